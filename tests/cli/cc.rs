//! `polly-rs cc`, with a script in the place of clang.
#![cfg(unix)]

use crate::support::{Run, read, run_in, write};
use std::os::unix::fs::PermissionsExt;
use tempfile::TempDir;

/// Its sources are IR, and it compiles by copying. It notes each call in `calls`.
const CLANG: &str = r#"#!/bin/sh
echo "$*" >> calls
case "$*" in
  -###*-c*) echo " \"$0\" \"-cc1\" \"-emit-obj\" \"$2\" \"-o\" \"k.o\" \"-x\" \"c\" \"k.c\"" >&2; exit ;;
  -###*) exit ;;
  *"-x ir"*) [ -e back-end-fails ] && { echo "error: no" >&2; exit 1; } ;;
  -cc1*) grep -q wrong k.c && { echo "k.c:1:1: error: wrong" >&2; exit 1; } ;;
  *) exit 7 ;;
esac
while [ $# -gt 0 ]; do
  case $1 in -o) out=$2 ;; -x) source=$3 ;; esac
  shift
done
cp "$source" "$out"
"#;

fn project(source: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("k.c"), source);
    write(folder.path().join("clang"), CLANG);
    std::fs::set_permissions(folder.path().join("clang"), PermissionsExt::from_mode(0o755)).unwrap();
    folder
}

fn kernels() -> String {
    read("testdata/schedule/kernels.ll")
}

fn cc(folder: &TempDir, line: &str) -> (Run, String) {
    let done = run_in(folder, &format!("cc --clang ./clang {line}"));
    (done, std::fs::read_to_string(folder.path().join("k.o")).unwrap_or_default())
}

#[test]
fn clang_finishes_from_the_new_code() {
    let (done, object) = cc(&project(&read("testdata/kernels/gemm.ll")), "--remarks -O2 -c k.c");
    assert!(done.code == 0 && done.stderr.contains("k.c: in gemm: new code"), "{done:?}");
    assert!(object.contains("polly.start"));
}

#[test]
fn a_build_without_optimisation_is_clang_s_own() {
    let (done, object) = cc(&project(&kernels()), "-O0 -c k.c");
    assert_eq!((done.code, object.as_str()), (7, ""));
}

#[test]
fn a_file_with_nothing_to_gain_is_compiled_from_its_source() {
    let source = "define void @f() {\n  ret void\n}\n";
    let folder = project(source);
    let (done, object) = cc(&folder, "-O2 -c k.c");
    assert_eq!((done.code, done.stderr.as_str(), object.as_str()), (0, "", source));
    let calls = std::fs::read_to_string(folder.path().join("calls")).unwrap();
    assert_eq!(calls.lines().last(), Some("-cc1 -emit-obj -O2 -o k.o -x c k.c"));
}

#[test]
fn a_file_without_functions_gets_no_warning() {
    let (done, object) = cc(&project("@g = global i32 0\n"), "-O2 -c k.c");
    assert_eq!((done.code, done.stderr.as_str(), object.as_str()), (0, "", "@g = global i32 0\n"));
}

#[test]
fn the_build_goes_on_with_a_warning_if_we_fail() {
    for (source, marker) in
        [("define no IR at all\n".to_owned(), "other"), (read("testdata/kernels/gemm.ll"), "back-end-fails")]
    {
        let folder = project(&source);
        write(folder.path().join(marker), "");
        let (done, object) = cc(&folder, "-O2 -c k.c");
        assert!(done.code == 0 && done.stderr.contains("k.c has clang's own code"), "{done:?}");
        assert_eq!(object, source);
    }
}

#[test]
fn an_error_in_the_source_is_reported_once() {
    let (done, object) = cc(&project("wrong"), "-O2 -c k.c");
    assert_eq!((done.code, done.stderr.as_str(), object.as_str()), (1, "k.c:1:1: error: wrong\n", ""));
}

#[test]
fn what_compiles_no_source_is_passed_through() {
    let folder = project("");
    assert_eq!(cc(&folder, "a.o b.o -o program").0.code, 7);
    run_in(&folder, "cc --clang ./missing k.c").refuses("cannot run ./missing");
}
