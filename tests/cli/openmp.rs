//! Sources as input, `annotate` and `loops --check-pragmas`. A script that prints stored IR stands in for the compiler.
#![cfg(unix)]

use crate::support::{Run, read, run_in, snapshot, write};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use tempfile::TempDir;

/// A folder with a source of `testdata/openmp`, and a compiler for it that runs `with_openmp` when it gets `-fopenmp`.
fn project(source: &str, with_openmp: &str) -> TempDir {
    let (folder, stem) = (tempfile::tempdir().unwrap(), source.split('.').next().unwrap());
    write(folder.path().join(source), read(&format!("testdata/openmp/{source}")));
    write(folder.path().join("stored.ll"), read(&format!("testdata/openmp/{stem}.ll")));
    let script =
        format!("#!/bin/sh\nif [ \"$1\" = -fopenmp ]; then\nfor file; do :; done\n{with_openmp}\nfi\ncat stored.ll\n");
    write(folder.path().join("compiler"), script);
    fs::set_permissions(folder.path().join("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

fn run(folder: &TempDir, line: &str) -> Run {
    run_in(folder, &format!("{line} --clang ./compiler --flang ./compiler"))
}

#[test]
fn each_loop_gets_its_directive_or_a_note() {
    let folder = project("clauses.c", "");
    snapshot("annotate-c", &run(&folder, "annotate clauses.c --diff").exits(0));
    let reassociated = run(&folder, "annotate clauses.c --diff --reassociate").exits(0);
    assert!(reassociated.contains("+  #pragma omp parallel for reduction(+: sum)\n"), "{reassociated}");
    snapshot("annotate-fortran", &run(&project("columns.f", ""), "annotate columns.f -o -").exits(0));
}

#[test]
fn a_directive_that_would_change_the_meaning_is_a_note() {
    for (source, mark) in [("traps.cpp", " // "), ("dummies.f90", " ! ")] {
        let annotated = run(&project(source, ""), &format!("annotate {source} -o -")).exits(0);
        let lines: Vec<&str> = annotated.lines().map(str::trim).collect();
        let heads = (1..lines.len()).filter(|&at| lines[at].starts_with("for ") || lines[at].starts_with("do "));
        assert!(heads.clone().count() >= 5, "{annotated}");
        for at in heads {
            let mut added =
                lines[..at].iter().rev().take_while(|line| line.contains("omp ") || line.contains("polly-rs:"));
            let wanted = lines[at].split_once(mark).unwrap().1;
            assert!(added.any(|line| line.contains(wanted)), "{}\n{annotated}", lines[at]);
        }
    }
}

#[test]
fn every_other_byte_stays() {
    let folder = project("clauses.c", "");
    let saved = [b"\xef\xbb\xbf// \xe9", read("testdata/openmp/clauses.c").trim_end().replace('\n', "\r\n").as_bytes()]
        .concat();
    write(folder.path().join("clauses.c"), &saved);
    run(&folder, "annotate clauses.c -o clauses.c").refuses("is an input");
    run(&folder, "annotate clauses.c --in-place").exits(0);
    let annotated = fs::read(folder.path().join("clauses.c")).unwrap();
    let is_ours = |line: &&[u8]| {
        ["#pragma omp", "/* polly-rs:"].iter().any(|start| line.trim_ascii().starts_with(start.as_bytes()))
    };
    let (added, kept): (Vec<&[u8]>, Vec<&[u8]>) = annotated.split_inclusive(|&byte| byte == b'\n').partition(is_ours);
    assert_eq!(kept.concat(), saved);
    assert!(added.len() > 10 && added.iter().all(|line| line.ends_with(b"\r\n")));
}

#[test]
fn loops_under_directives_are_left_alone() {
    assert_eq!(run(&project("pragmas.c", ""), "annotate pragmas.c --diff").exits(0), "");
}

#[test]
fn a_directive_that_the_compiler_refuses_becomes_a_note() {
    let refuse =
        "line=$(grep -n 'omp.*linear' \"$file\") && { echo \"$file:${line%%:*}:3: error: not */ this\" >&2; exit 1; }";
    let annotated = run(&project("clauses.c", refuse), "annotate clauses.c -o -").exits(0);
    assert!(
        !annotated.contains("linear") && annotated.contains("refuses a directive here: not * / this */"),
        "{annotated}"
    );
    assert!(annotated.contains("#pragma omp parallel for private(j, t)"), "{annotated}");

    let folder = project("clauses.c", "echo 'error: no OpenMP' >&2; exit 1");
    run(&folder, "annotate clauses.c -o new.c").refuses("no OpenMP");
    assert!(!folder.path().join("new.c").exists());
}

#[test]
fn annotate_takes_only_sources_and_one_place_for_the_result() {
    let folder = project("clauses.c", "");
    run(&folder, "annotate stored.ll --diff").refuses("takes only C, C++ and Fortran");
    run(&folder, "annotate clauses.c").refuses("--in-place");
    run(&folder, "annotate absent.c --diff").refuses("absent.c");
    run_in(&folder, "loops clauses.c --clang ./absent").refuses("cannot run");
    write(folder.path().join("clauses.c"), "#line 7\n");
    run(&folder, "annotate clauses.c --diff").refuses("#line");
}

#[test]
fn each_directive_gets_the_finding_that_it_deserves() {
    let (folder, source) = (project("pragmas.c", ""), read("testdata/openmp/pragmas.c"));
    let report: serde_json::Value =
        serde_json::from_str(&run(&folder, "loops --check-pragmas --format json pragmas.c").exits(1)).unwrap();
    let found = report["pragmas"].as_array().unwrap().iter();
    let found: Vec<_> = found.map(|one| (one["line"].as_u64().unwrap(), one["standing"].as_str().unwrap())).collect();
    let labelled = (1..).zip(source.lines()).filter(|line| line.1.starts_with("#pragma"));
    assert_eq!(
        found,
        labelled.filter_map(|(number, line)| Some((number, line.split_once("// ")?.1))).collect::<Vec<_>>()
    );
    snapshot("check-pragmas", &run(&folder, "loops --check-pragmas pragmas.c").exits(1));
    assert_eq!(run(&folder, "loops --check-pragmas pragmas.c --only-func regions").code, 0);
}

#[test]
fn the_golden_file_of_a_source_keeps_its_extension() {
    let folder = project("clauses.c", "");
    run(&folder, "check --loops --snapshots golden clauses.c --update").exits(0);
    let golden = fs::read_to_string(folder.path().join("golden/clauses.c.loops")).unwrap();
    assert!(golden.contains("scalars, loop 2\n  parallel\n  lastprivate(last)\n  linear(k: 3)\n"), "{golden}");
    assert_eq!(run(&folder, "check --loops --snapshots golden clauses.c").exits(0), "1 unchanged\n");
}
