//! The `schema` command: JSON Schemas, generated from the types that write the documents.

use super::diff::Differences;
use super::verify::Verification;
use super::{Status, output};
use crate::report::Report;
use crate::report::dependences::{DependenceReport, Listing, NestReport};
use schemars::schema_for;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Document {
    /// The JSON of `analyze` and `split`
    Report,
    Loops,
    Deps,
    Ast,
    Diff,
    Verify,
}

pub fn print(document: Document) -> Status {
    output::print_json(&match document {
        Document::Report => schema_for!(Report),
        Document::Loops => schema_for!(crate::report::loops::LoopReport),
        Document::Deps => schema_for!(Listing<DependenceReport>),
        Document::Ast => schema_for!(Listing<NestReport>),
        Document::Verify => schema_for!(Verification),
        Document::Diff => schema_for!(Differences),
    });
    Status::Success
}
