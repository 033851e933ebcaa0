//! Polly's JSCoP files, which its `import-jscop` pass reads.

use super::{AccessKind, Scop};
use serde::Serialize;
use serde_json::{Value, json};
use std::hash::BuildHasher;

/// File systems allow 255 bytes.
const LONGEST_STEM: usize = 240;

/// The name that Polly gives the file, `FUNCTION___REGION.jscop`, made safe as one part of a path.
pub fn file_name(function: &str, region: &str) -> String {
    let stem = format!("{function}___{region}");
    let is_unsafe = |letter: char| matches!(letter, '/' | '\\' | ':') || letter.is_control();
    if stem.len() <= LONGEST_STEM && !stem.contains(is_unsafe) {
        return stem + ".jscop";
    }
    // The hash keeps apart the names that replacing and cutting would merge.
    let hash = rustc_hash::FxBuildHasher.hash_one(&stem);
    let mut safe = stem.replace(is_unsafe, "_");
    while safe.len() > LONGEST_STEM - 17 {
        safe.pop();
    }
    format!("{safe}-{hash:016x}.jscop")
}

/// When the optional list of arrays is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrays {
    /// As Polly writes it.
    Always,
    /// Only if all sizes are numbers: Polly's importer aborts on any other.
    IfImportable,
}

/// The content of the file. `lines` is the source file and range of lines, if the IR has them.
pub fn content(scop: &Scop, lines: Option<String>, listing: Arrays) -> Vec<u8> {
    let arrays = scop.arrays.iter().filter(|array| !array.sizes.is_empty()).map(|array| {
        let sizes = array.sizes.iter().map(|size| size.as_ref().map_or("*", |size| &size.expression));
        json!({ "name": array.name, "sizes": sizes.collect::<Vec<&str>>(), "type": array.element_type })
    });
    let statements = scop.statements.iter().map(|statement| {
        let accesses = statement.accesses.iter().map(|access| {
            let kind = if access.kind == AccessKind::Read { "read" } else { "write" };
            json!({ "kind": kind, "relation": access.relation })
        });
        json!({
            "accesses": accesses.collect::<Value>(),
            "domain": statement.domain,
            "name": statement.name,
            "schedule": statement.schedule,
        })
    });
    let mut document = json!({});
    let mut sizes = scop.arrays.iter().flat_map(|array| array.sizes.iter().flatten());
    if listing == Arrays::Always || sizes.all(|size| size.expression.parse::<i32>().is_ok()) {
        document["arrays"] = arrays.collect();
    }
    document["context"] = scop.context.as_str().into();
    if let Some(lines) = lines {
        document["location"] = lines.into();
    }
    document["name"] = scop.region.as_str().into();
    document["statements"] = statements.collect();
    let formatter = serde_json::ser::PrettyFormatter::with_indent(b"   ");
    let mut writer = serde_json::Serializer::with_formatter(Vec::new(), formatter);
    document.serialize(&mut writer).expect("a JSON value can be written to memory");
    writer.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(function: &str) -> String {
        file_name(function, "%a---%b")
    }

    #[test]
    fn names_stay_in_their_folder_and_apart() {
        assert_eq!(name("f"), "f___%a---%b.jscop");
        assert!(name("../x").starts_with(".._x___%a---%b-"));
        assert_ne!(name("a/b"), name("a\\b"));
        let long = "é".repeat(300);
        assert!(name(&long).len() <= 255);
        assert_ne!(name(&long), name(&(long.clone() + "x")));
    }
}
