//! What the parser reports: errors, warnings, and the limits that it enforces.

use crate::ir::Span;
use miette::{Diagnostic, SourceSpan};
use thiserror::Error;

pub(super) type Result<T> = std::result::Result<T, ParseError>;

/// Why a file was refused. The caller attaches the source.
#[derive(Clone, Debug, Error, Diagnostic)]
#[error(transparent)]
#[diagnostic(transparent)]
pub struct ParseError(Box<Refusal>);

#[derive(Clone, Debug, Error)]
#[error("{message}")]
struct Refusal {
    code: &'static str,
    message: String,
    span: Option<Span>,
    help: Option<String>,
}

fn source_span(span: Span) -> SourceSpan {
    (span.start as usize..span.end as usize).into()
}

impl Diagnostic for Refusal {
    fn code(&self) -> Option<Box<dyn std::fmt::Display + '_>> {
        Some(Box::new(self.code))
    }

    fn help(&self) -> Option<Box<dyn std::fmt::Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = miette::LabeledSpan> + '_>> {
        Some(Box::new(std::iter::once(miette::LabeledSpan::at(source_span(self.span?), "here"))))
    }
}

impl ParseError {
    fn new(code: &'static str, span: Option<Span>, message: String) -> Self {
        Self(Box::new(Refusal { code, message, span, help: None }))
    }

    /// The file is no textual IR at all.
    pub(super) fn foreign(message: &str) -> Self {
        Self::new("input::not_ir", None, message.into())
    }

    pub(super) fn syntax(span: Span, message: impl Into<String>) -> Self {
        Self::new("input::syntax", Some(span), message.into())
    }

    /// The text follows the grammar, but means nothing.
    pub(super) fn ill_formed(span: Span, message: impl Into<String>) -> Self {
        Self::new("input::ill_formed", Some(span), message.into())
    }

    pub(super) fn limit(span: Option<Span>, limit: Limit) -> Self {
        let Limit { name, most, unit } = limit;
        Self::new("input::limit", span, format!("the limit on {name} is exceeded: at most {most} {unit}"))
    }

    pub(super) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }
}

/// Something that the file lacks, and that the analysis can do without.
#[derive(Clone, Debug, Error, Diagnostic)]
#[error("{message}")]
#[diagnostic(severity(Warning), code(input::incomplete))]
pub struct ParseWarning {
    message: String,
    #[label("first used here")]
    span: SourceSpan,
    #[help]
    help: &'static str,
}

impl ParseWarning {
    pub(super) fn new(span: Span, message: String, help: &'static str) -> Self {
        Self { message, span: source_span(span), help }
    }
}

/// A bound on the input, far above what compilers write.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub name: &'static str,
    pub most: usize,
    pub unit: &'static str,
}

pub const FILE_SIZE: Limit = Limit { name: "file size", most: 1 << 30, unit: "bytes" };
pub const NESTING: Limit = Limit { name: "nesting", most: 256, unit: "levels in a type, constant or node" };
pub const TYPE_SIZE: Limit = Limit { name: "type size", most: 1 << 18, unit: "fields, nested ones included" };
pub const INTEGER_WIDTH: Limit = Limit { name: "integer width", most: 1 << 16, unit: "bits" };
pub const NUMBERING: Limit = Limit { name: "numbering", most: (1 << 31) - 1, unit: "as the number of a value or node" };
