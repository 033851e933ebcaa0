//! `loops --check-pragmas`.

use crate::cli::inputs::Input;
use crate::cli::{Status, output, texts};
use crate::openmp::{self, Surroundings};
use crate::report::Escaped;
use crate::report::loops::{Loop, Pragma, Standing};
use anstyle::AnsiColor;

/// The findings for those of `inputs` that were `judged`.
pub fn check(inputs: &[Input], judged: &[Input], loops: &[Loop], status: &mut Status) -> Vec<Pragma> {
    let (with_directives, mut found) = (texts::with_directives(inputs), Vec::new());
    let surroundings = Surroundings(&with_directives);
    let mut mains = Vec::new();
    for input in judged {
        match texts::of(input) {
            Ok(text) => {
                found.extend(openmp::check(&text, &input.name, surroundings, loops));
                mains.push(text.path);
            }
            Err(failed) => status.raise(failed),
        }
    }
    let is_header = |text: &&openmp::Text| {
        !mains.contains(&text.path)
            && judged.iter().filter_map(Input::member).any(|member| member.files().contains(&text.path))
    };
    let here = std::env::current_dir().unwrap_or_default();
    for header in with_directives.iter().filter(is_header).filter(|header| !header.is_renumbered()) {
        let name = header.path.strip_prefix(&here).unwrap_or(&header.path).display().to_string();
        found.extend(openmp::check(header, &name, surroundings, loops));
    }
    if found.iter().any(|pragma| pragma.standing == Standing::Wrong) {
        status.raise(Status::Failed);
    }
    found
}

pub fn text(pragmas: &[Pragma]) -> String {
    let words = |standing| match standing {
        Standing::Safe => ("safe", "safe", AnsiColor::Green),
        Standing::Conditional => ("safe if", "safe under conditions", AnsiColor::Cyan),
        Standing::Undecided => ("cannot tell:", "undecided", AnsiColor::Magenta),
        Standing::Wrong => ("wrong:", "wrong", AnsiColor::Red),
    };
    let mut out = String::new();
    for Pragma { file, line, directive, standing, reasons } in pragmas {
        let (word, _, colour) = words(*standing);
        let (style, joint) = (
            output::on_stdout(colour.on_default().bold()),
            if *standing == Standing::Conditional { ", and " } else { "; " },
        );
        let line = format!(
            "{}:{line}: {}: {style}{word}{style:#} {}",
            Escaped(file),
            Escaped(directive),
            Escaped(&reasons.join(joint))
        );
        out += &format!("{}\n", line.trim_end());
    }
    let counted = [Standing::Safe, Standing::Conditional, Standing::Undecided, Standing::Wrong]
        .map(|standing| (pragmas.iter().filter(|pragma| pragma.standing == standing).count(), words(standing).1));
    out + &super::text::tally(pragmas.len(), "loop directive", &counted)
}
