//! Whole text reports, and `opt`'s spellings.

use crate::support::*;

#[test]
fn kernels() {
    for name in ["gemm", "jacobi", "trisolve", "row_sums"] {
        snapshot(&format!("analyze-{name}"), &run(&format!("analyze testdata/kernels/{name}.ll")).exits(0));
    }
}

#[test]
fn split_numbers_the_parts_and_keeps_the_file_s_spelling() {
    snapshot("split", &run("split --print-instructions testdata/ir/split.ll").exits(0));
}

#[test]
fn opt_prints_every_phase() {
    let line = "opt -passes=polly-custom<ast> -polly-print-detect -polly-print-scops -polly-print-deps -polly-print-ast \
                -polly-ast-detect-parallel -polly-print-instructions -disable-output testdata/kernels/jacobi-O1.ll";
    snapshot("opt-jacobi", &run(line).exits(0));
}

#[test]
fn opt_hoists_a_loaded_bound() {
    let line = "opt -passes=polly-custom<scops> -polly-print-scops -polly-invariant-load-hoisting \
                -polly-process-unprofitable -polly-use-llvm-names -disable-output testdata/ir/loaded_bound.ll";
    snapshot("opt-loaded-bound", &run(line).exits(0));
}

#[test]
fn older_spellings_print_the_same_models() {
    let file = "testdata/kernels/gemm-O1.ll";
    let today = run(&format!("opt -passes=polly-custom<scops> -polly-print-scops -disable-output {file}")).exits(0);
    assert!(today.contains("Max Loop Depth:  3"));
    assert_eq!(pipe(read(file), "opt --polly-scops -basicaa -analyze").exits(0), today);
    let models: String = today.split_inclusive('\n').filter(|line| line.starts_with(' ')).collect();
    assert_eq!(run(&format!("opt -passes print<polly-function-scops> -S -o /dev/null {file}")).exits(0), models);
}

#[test]
fn opt_skips_optnone_functions_as_polly_does() {
    assert_eq!(run("opt -polly-print-scops -polly-print-detect testdata/kernels/gemm.ll").exits(0), "");
}

#[test]
fn a_reduced_alias_pipeline_is_taken_only_where_it_changes_nothing() {
    let line = "opt -aa-pipeline=basic-aa -polly-process-unprofitable -polly-print-detect";
    assert!(run(&format!("{line} testdata/ir/split.ll")).exits(0).contains("Valid Region for Scop: body => exit"));
    run(&format!("{line} testdata/kernels/gemm-O1.ll")).refuses("-aa-pipeline=basic-aa is not implemented");
}

#[test]
fn loops_without_a_model_are_counted() {
    let done = run("analyze testdata/kernels/gather.ll");
    assert!(done.stderr.contains("1 loop of 2 got no model"), "{done:?}");
    assert_eq!(run("analyze testdata/kernels/gemm.ll").stderr, "");
}

#[test]
fn bad_options_are_refused_before_any_input_is_read() {
    run("analyze --only-func ( missing.ll").refuses("--only-func: `(` is no regular expression");
    run("analyze --context {[i]} missing.ll").refuses("--context");
    run("analyze --format jscop missing.ll").refuses("--output");
}

#[test]
fn help_version_and_completions() {
    assert!(run("--version").exits(0).contains("(isl-"));
    assert!(run("completions bash").exits(0).contains("--stmt-granularity"));
    for command in ["", "analyze", "split", "deps", "ast", "diff", "check", "opt"] {
        assert!(run(&format!("{command} --help")).exits(0).contains("Examples:"), "{command}");
    }
}
