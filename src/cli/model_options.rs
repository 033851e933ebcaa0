//! Checks on the model options that can be made before any input is read.

use crate::options::Options;
use crate::poly::{self, Set};

/// Far more than any context that someone would type needs.
const CONTEXT_OPERATIONS: u64 = 1_000_000;

/// Says what is wrong with `options`. Their flags start with `prefix`.
pub fn validate(options: &Options, prefix: &str) -> Result<(), String> {
    for (flag, patterns) in [("only-func", &options.only_func), ("ignore-func", &options.ignore_func)] {
        for pattern in patterns {
            regex_lite::Regex::new(pattern)
                .map_err(|problem| format!("{prefix}{flag}: `{pattern}` is no regular expression: {problem}"))?;
        }
    }
    match options.context.as_deref() {
        Some(text) if !text.is_empty() && !is_parameter_set(text) => {
            Err(format!("{prefix}context: `{text}` is no set of parameter values, such as `[n] -> {{ : n > 0 }}`"))
        }
        _ => Ok(()),
    }
}

fn is_parameter_set(text: &str) -> bool {
    poly::budget(CONTEXT_OPERATIONS, || Set::read(text).space().is_params()) == Ok(true)
}
