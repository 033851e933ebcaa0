//! JSON and JSCoP.

use crate::support::*;
use serde_json::{Value, json};

pub fn conforms(name: &str, document: &Value) -> bool {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("schema.json", serde_json::from_str(&read(&format!("schema/{name}.json"))).unwrap()).unwrap();
    let schema = compiler.compile("schema.json", &mut schemas).unwrap();
    schemas.validate(document, schema).is_ok()
}

#[test]
fn the_published_schemas_are_those_of_the_types() {
    for name in ["report", "loops", "deps", "ast", "diff", "verify", "optimize"] {
        assert_eq!(
            run(&format!("schema {name}")).exits(0),
            read(&format!("schema/{name}.json")),
            "run `just snapshots`"
        );
    }
}

#[test]
fn documents_conform_to_their_schemas() {
    for (name, command) in [
        ("report", "analyze --print-instructions --invariant-load-hoisting"),
        ("report", "split"),
        ("deps", "deps"),
        ("deps", "deps --dependences-computeout 1"),
        ("ast", "ast"),
    ] {
        let mut document = run(&format!("{command} --format json testdata/kernels testdata/ir")).json();
        assert!(conforms(name, &document), "{command}");
        document["files"][0]["scops"][0]["region"] = json!(7);
        assert!(!conforms(name, &document), "{command}");
    }
    assert!(conforms("verify", &run("verify --extended --format json testdata/kernels/row_sums.ll").json()));
    assert!(conforms("loops", &run("loops --format json testdata/kernels testdata/ir").json()));
    let differences = run("diff --format json testdata/kernels/gemm.ll testdata/kernels/gemm-O1.ll").exits(1);
    assert!(conforms("diff", &serde_json::from_str(&differences).unwrap()));
}

#[test]
fn a_rejected_region_has_its_reason_and_both_locations() {
    let document = run("analyze --format json testdata/kernels/gather.ll").json();
    let rejected = document["files"][0]["rejected"].as_array().unwrap();
    let location = &rejected.iter().find(|region| region["reason"] == "non-affine-access").unwrap()["location"];
    assert_eq!((&location["source"]["file"], &location["source"]["line"]), (&json!("gather.c"), &json!(9)));
    let text = read("testdata/kernels/gather.ll");
    assert!(text.lines().nth(location["line"].as_u64().unwrap() as usize - 1).unwrap().contains("load double"));
}

#[test]
fn sets_use_names_that_isl_can_read() {
    let document = run("analyze --format json testdata/ir/odd_names.ll").json();
    let scop = &document["files"][0]["scops"][0];
    let names = scop["parameters"].as_array().unwrap().iter().map(|own| [&own["name"], &own["isl_name"]]);
    let mut names: Vec<_> = names.map(|pair| pair.map(|name| name.as_str().unwrap_or(""))).collect();
    names.sort();
    assert_eq!(names, [["2nd", "_2nd"], ["a_b", ""], ["a_b'", "a_b_2"], ["and", "_and"], ["i0", ""]]);
    let statement = &scop["statements"][0];
    assert_eq!((&statement["name"], &statement["isl_name"]), (&json!("Stmt_the-body"), &json!("Stmt_the_body")));
    assert!(statement["domain"].as_str().unwrap().ends_with("{ Stmt_the_body[i0'] : 0 <= i0' < _and }"));
}

#[test]
fn a_file_that_fails_is_in_the_document() {
    let document: Value = serde_json::from_str(&pipe("define", "analyze --format json").exits(2)).unwrap();
    assert!(document["files"][0]["errors"][0].as_str().unwrap().starts_with("<stdin>:1:"));
}

#[test]
fn jscop_files_stay_in_their_folder() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("a.ll"), oddest_names());
    let listed = run_in(&folder, "analyze --format jscop -o out a.ll").exits(0);
    assert!(listed.starts_with("out/.._odd names___%head---%exit-") && folder.path().join(listed.trim_end()).is_file());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
    write(folder.path().join("b.ll"), oddest_names());
    run_in(&folder, "analyze --format jscop -o out a.ll b.ll").refuses("holds a SCoP of a.ll already");
}

#[test]
fn opt_exports_jscop() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("a.ll"), read("testdata/ir/split.ll"));
    run_in(&folder, "opt -passes=polly-custom<export-jscop> -polly-process-unprofitable -disable-output a.ll").exits(0);
    snapshot("jscop", &std::fs::read_to_string(folder.path().join("scale_and_copy___%body---%exit.jscop")).unwrap());
}

#[test]
fn arrays_are_listed_only_where_polly_can_import_the_list() {
    for (kernel, is_listed) in [("jacobi", true), ("gemm", false)] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path().join("a.ll"), read(&format!("testdata/kernels/{kernel}.ll")));
        let path = run_in(&folder, "analyze --format jscop -o . a.ll").exits(0);
        let text = std::fs::read_to_string(folder.path().join(path.trim_end())).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&text).unwrap().get("arrays").is_some(), is_listed);
    }
}
