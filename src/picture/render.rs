//! The templates. They escape every value but the project's own styles and script, and finished pictures.

use super::layout::Layout;
use crate::report::Escaped;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};
use serde::Serialize;
use std::sync::LazyLock;

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_auto_escape_callback(|_| AutoEscape::Html);
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    for (name, text) in [
        ("picture_style", include_str!("templates/picture.css")),
        ("page_style", include_str!("templates/page.css")),
        ("arrowheads", include_str!("templates/arrowheads.svg")),
    ] {
        templates.add_global(name, Value::from_safe_string(text.into()));
    }
    let scripts = [
        include_str!("templates/common.js"),
        include_str!("templates/listing.js"),
        include_str!("templates/figures.js"),
        include_str!("templates/page.js"),
    ];
    templates.add_global("scripts", Value::from_iter(scripts.map(|text| Value::from_safe_string(text.into()))));
    for (name, text) in [
        ("picture", include_str!("templates/picture.svg")),
        ("nest", include_str!("templates/nest.html")),
        ("page", include_str!("templates/page.html")),
    ] {
        templates.add_template(name, text).expect("the templates are valid");
    }
    templates
});

pub fn picture(layout: &Layout, standalone: bool) -> String {
    fill("picture", context! { it => Value::from(Serde(layout)), standalone })
}

pub fn html(template: &str, content: &impl Serialize) -> String {
    fill(template, context! { it => Value::from(Serde(content)) })
}

fn fill(template: &str, values: Value) -> String {
    let text = TEMPLATES.get_template(template).and_then(|template| template.render(values));
    let text = text.expect("the templates fit their data");
    // XML has no way to hold control characters, or the last two of the basic plane.
    text.split('\n')
        .map(|line| Escaped(line).to_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}") + "\n")
        .collect()
}
