//! Reads reports back: our JSON, and the text of `analyze`, `split`, `opt` and Polly.
//!
//! Either way the result is as in JSON: isl has read every set in it, under the names of `isl_name`.

pub mod jscop;
mod notation;
mod respell;
mod text;

use super::{Lines, Refusal, Report, SCHEMA, Scop};
use crate::scop::Cause;

/// The models in a report.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// Each with the file that it is from, if the report says.
    pub scops: Vec<(Option<String>, Scop)>,
    /// The text of `split`: the models have nothing but statements, and parameters without expressions.
    pub only_statements: bool,
    pub gaps: Vec<Gap>,
}

/// A region whose model is missing or coarse because a budget ran out.
#[derive(Clone, Debug)]
pub struct Gap {
    pub function: String,
    pub region: String,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct ReadError {
    /// From 1.
    pub line: usize,
    pub message: String,
}

/// Whether `text` starts as a report does. If not, it may be IR.
pub fn is_report(text: &str) -> bool {
    let first = text.trim_start();
    first.starts_with(['{', '#']) || text::OPENERS.iter().any(|opener| first.starts_with(opener))
}

pub fn read(text: &str) -> Result<Stored, ReadError> {
    if text.trim_start().starts_with('{') { json(text) } else { text::read(text) }
}

fn json(text: &str) -> Result<Stored, ReadError> {
    #[derive(serde::Deserialize)]
    struct Version {
        schema: u32,
    }
    let explain = |problem: serde_json::Error| ReadError {
        line: problem.line().max(1),
        message: format!("this is no report of `analyze --format json`: {problem}"),
    };
    // A value's line is found again by its text, which costs nothing until there is an error.
    let at = |needle: &str, message: String| ReadError {
        line: Lines::new(text)
            .position(text.find(needle).or_else(|| text.find(needle.split('\\').next()?)).unwrap_or(0))
            .0,
        message,
    };
    let Version { schema } = serde_json::from_str(text).map_err(explain)?;
    if schema != SCHEMA {
        return Err(at("\"schema\"", format!("the report has schema {schema}, and this version reads {SCHEMA}")));
    }
    let report: Report = serde_json::from_str(text).map_err(explain)?;
    let mut stored = Stored::default();
    for file in report.files {
        if let Some(error) = file.errors.first() {
            return Err(at("\"errors\"", format!("the report is incomplete, as its analysis failed: {error}")));
        }
        let spent = file.dismissed.into_iter().filter(|refusal| refusal.reason == Cause::BUDGET_CODE);
        stored.gaps.extend(spent.map(|Refusal { function, region, message, .. }| Gap {
            function,
            region,
            cause: message,
        }));
        for mut scop in file.scops {
            notation::check(&mut scop)
                .map_err(|(_, set, message)| at(&serde_json::Value::from(set).to_string(), message))?;
            stored.scops.push((Some(file.path.clone()), scop));
        }
    }
    Ok(stored)
}
