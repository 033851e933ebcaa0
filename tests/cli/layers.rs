//! Each module imports only those that `src/lib.rs` declares before it.

use crate::support::{ROOT, read};
use regex_lite::Regex;
use std::path::Path;

/// The top-level modules that `code` names, outside its tests.
fn imports(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let (path, inner) = (Regex::new(r"crate::(\w+|\{[^;]*)").unwrap(), Regex::new(r"::(\{[^{}]*\}|\w+)").unwrap());
    let mut names = Vec::new();
    for found in path.captures_iter(&code) {
        let heads = inner.replace_all(&found[1], "");
        names.extend(heads.split(['{', '}', ',']).map(str::trim).filter(|name| !name.is_empty()).map(String::from));
    }
    names
}

#[test]
fn imports_are_found_in_every_form() {
    let code = "use crate::a::B;\nuse crate::{c::{D, E}, f};\n// crate::g\nfn h() { crate::i::j() }";
    assert_eq!(imports(code), ["a", "c", "f", "i"]);
}

#[test]
fn modules_import_only_earlier_ones() {
    let lib = read("src/lib.rs");
    let declaration = Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap();
    let order: Vec<_> = declaration.captures_iter(&lib).map(|found| found[1].to_owned()).collect();
    let source = Path::new(ROOT).join("src");
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&source).unwrap();
        if path.extension().is_none_or(|extension| extension != "rs")
            || ["lib.rs", "main.rs", "tests.rs"].iter().any(|name| path.ends_with(name))
        {
            continue;
        }
        let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let layer = order.iter().position(|name| name == module).unwrap_or_else(|| panic!("{module} is not declared"));
        let code = std::fs::read_to_string(entry.path()).unwrap();
        for import in imports(&code) {
            assert!(order[..=layer].contains(&import), "{} imports the later module {import}", path.display());
            checked += 1;
        }
        assert!(module == "poly" || !code.contains("isl_rs"), "{} uses isl", path.display());
    }
    assert!(checked > 100);
}
