//! The content of a report. It is all text and numbers, so it can leave the thread that made it.
//!
//! The doc comments here are the descriptions in the published JSON Schema.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The version of the JSON formats.
pub const SCHEMA: u32 = 1;

/// The output of `polly-rs analyze --format json` and `polly-rs split --format json`.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Report {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    pub files: Vec<File>,
}

/// What was found in one input.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct File {
    pub path: String,
    /// The models, in source order.
    pub scops: Vec<Scop>,
    /// The regions that are no static control part.
    pub rejected: Vec<Refusal>,
    /// The regions that passed detection and still have no model.
    pub dismissed: Vec<Refusal>,
    /// Why the file, or one of its functions, could not be analyzed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
}

/// A region without a model.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Refusal {
    pub function: String,
    pub region: String,
    /// A stable code, such as `non-affine-access`.
    pub reason: String,
    pub message: String,
    /// The instruction to blame, or else the region's entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

/// A place in the `.ll` file. Lines and columns count from 1.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Location {
    pub line: usize,
    pub column: usize,
    /// Present if the IR has debug information.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<SourceLocation>,
}

/// A place in the program that the IR was compiled from.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct SourceLocation {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

/// The model of one static control part. Sets, maps and functions are in isl's notation.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Scop {
    pub function: String,
    /// The entry and exit blocks, as in `%for.cond---%for.end`.
    pub region: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    pub max_loop_depth: usize,
    pub invariant_accesses: Vec<Invariant>,
    /// What is known about the parameters.
    pub context: String,
    /// The model holds only for parameters in this set.
    pub assumed_context: String,
    /// The model holds only for parameters outside this set.
    pub invalid_context: String,
    /// The parameters for which the code has defined behaviour; null if that set is too complex.
    pub defined_behavior_context: Option<String>,
    /// The conditions that make up the assumed and invalid contexts.
    pub assumptions: Vec<Assumption>,
    /// What else a model made with `--extended` assumes, in words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub premises: Vec<String>,
    pub parameters: Vec<Parameter>,
    pub arrays: Vec<Array>,
    /// Each lists arrays that are assumed not to overlap. Only its first may be read-only.
    pub alias_groups: Vec<Vec<Footprint>>,
    pub statements: Vec<Statement>,
}

/// A load of an unchanging value, made once before the region.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Invariant {
    Hoisted {
        access: Access,
        /// The parameters for which the load is made.
        execution_context: String,
    },
    /// A load that no statement executes.
    Unused { class_pointer: String },
}

/// One condition on the parameters.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Assumption {
    /// A stable code, such as `in-bounds`.
    pub kind: String,
    /// True if the parameters must be outside the set, false if inside.
    pub restriction: bool,
    pub set: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

/// A value that is fixed while the region runs.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Parameter {
    /// The name in the text report.
    pub name: String,
    /// The name in this document's sets, where isl could not read `name`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub isl_name: Option<String>,
    /// The value, as a scalar-evolution expression.
    pub expression: String,
}

/// Memory behind one base pointer, or a scalar that passes between statements.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Array {
    pub name: String,
    /// The name in this document's sets, where isl could not read `name`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub isl_name: Option<String>,
    pub element_type: String,
    /// In bytes.
    pub element_size: u64,
    /// One for each dimension, so none for a scalar. Null stands for an unknown extent.
    pub sizes: Vec<Option<Size>>,
    /// The array from which the base pointer is loaded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base_pointer_origin: Option<String>,
}

/// The extent of one dimension, in elements.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Size {
    /// As a scalar-evolution expression.
    pub expression: String,
    /// As a function of the parameters.
    pub function: String,
}

/// The first cell of an array that is accessed, and the one after the last.
#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Footprint {
    pub array: String,
    pub min: String,
    pub max: String,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Statement {
    pub name: String,
    /// The name in this document's sets, where isl could not read `name`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub isl_name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// The instances that run.
    pub domain: String,
    /// From instances to times, which are ordered lexicographically.
    pub schedule: String,
    pub accesses: Vec<Access>,
    /// Present with `--print-instructions`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instructions: Option<Vec<String>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema, PartialEq, Serialize)]
pub struct Access {
    pub kind: AccessKind,
    pub array: String,
    /// The operator of the reduction that the access is part of.
    pub reduction: Option<String>,
    pub scalar: bool,
    /// From instances to cells. It means something only within the statement's domain.
    pub relation: String,
    /// The relation that the program has, if a pass has replaced it; empty for a load that a pass has added.
    /// `relation` may then leave out instances, which make no access.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original_relation: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, JsonSchema, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AccessKind {
    Read,
    MustWrite,
    MayWrite,
}
