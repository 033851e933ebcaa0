//! The `schema` command: JSON Schemas, generated from the types that write the documents.

use super::diff::Differences;
use super::verify::Verification;
use super::{Status, output};
use crate::report::Report;
use crate::report::dependences::{DependenceReport, Listing, NestReport};
use schemars::generate::SchemaSettings;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Document {
    /// The JSON of `analyze` and `split`
    Report,
    Loops,
    Deps,
    Ast,
    Diff,
    Verify,
    /// The remarks of `optimize`
    Optimize,
}

pub fn print(document: Document) -> Status {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    output::print_json(&match document {
        Document::Report => generator.into_root_schema_for::<Report>(),
        Document::Loops => generator.into_root_schema_for::<crate::report::loops::LoopReport>(),
        Document::Deps => generator.into_root_schema_for::<Listing<DependenceReport>>(),
        Document::Ast => generator.into_root_schema_for::<Listing<NestReport>>(),
        Document::Verify => generator.into_root_schema_for::<Verification>(),
        Document::Optimize => generator.into_root_schema_for::<crate::report::remarks::Remarks>(),
        Document::Diff => generator.into_root_schema_for::<Differences>(),
    });
    Status::Success
}
