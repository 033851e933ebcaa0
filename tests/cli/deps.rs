//! `deps` and `ast`.

use crate::support::*;
use serde_json::json;

#[test]
fn whole_reports() {
    for command in ["deps", "ast"] {
        for name in ["jacobi", "row_sums"] {
            snapshot(&format!("{command}-{name}"), &run(&format!("{command} testdata/kernels/{name}.ll")).exits(0));
        }
    }
}

#[test]
fn a_matrix_product_depends_only_along_its_innermost_loop() {
    let document = run("deps --format json testdata/kernels/gemm.ll").json();
    let distances = &document["files"][0]["scops"][0]["dependences"]["raw"]["distances"];
    assert_eq!(distances.as_array().unwrap().len(), 1);
    assert_eq!(distances[0]["vector"], json!([{"min": 0, "max": 0}, {"min": 0, "max": 0}, {"min": 1, "max": 1}]));
    let memory_based = run("deps --dependences-analysis-type memory-based testdata/kernels/gemm.ll").exits(0);
    assert!(memory_based.contains(": (0, 0, >=1)"), "{memory_based}");
    let nest = run("ast --format json testdata/kernels/gemm.ll").json();
    let loops = nest["files"][0]["scops"][0]["nest"]["loops"].as_array().unwrap();
    assert_eq!(loops.iter().map(|each| each["parallel"].as_bool().unwrap()).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn finer_levels_keep_the_other_dependences_of_a_scop_with_a_reduction() {
    let module = "define void @f(ptr noalias %sum, ptr noalias %A) {
        entry:
          br label %body
        body:
          %i = phi i64 [ 0, %entry ], [ %next, %body ]
          %next = add nsw i64 %i, 1
          %here = getelementptr inbounds i32, ptr %A, i64 %i
          %there = getelementptr inbounds i32, ptr %A, i64 %next
          %value = load i32, ptr %here
          store i32 %value, ptr %there
          %old = load i32, ptr %sum
          %new = add i32 %old, %value
          store i32 %new, ptr %sum
          %more = icmp slt i64 %next, 100
          br i1 %more, label %body, label %exit
        exit:
          ret void
        }";
    for level in ["statement-wise", "reference-wise", "access-wise"] {
        let text = pipe(module, &format!("deps --dependences-analysis-level {level}")).exits(0);
        assert!(
            text.contains("RAW Stmt_body -> Stmt_body: (1)") && text.contains("Reduction Stmt_body -> Stmt_body: (1)"),
            "{text}"
        );
        assert!(!pipe(module, &format!("ast --dependences-analysis-level {level}")).exits(0).contains("parallel"));
    }
}

#[test]
fn a_spent_budget_names_its_flag_and_marks_no_loop() {
    let done = run("deps --dependences-computeout 10 testdata/kernels/gemm.ll");
    assert!(done.stderr.contains("budget of 10 operations is spent; --dependences-computeout raises it"), "{done:?}");
    assert!(done.exits(0).contains("RAW dependences:\n\t\tn/a"));
    let nest = run("ast --dependences-computeout 10 testdata/kernels/gemm.ll").exits(0);
    assert!(nest.contains("for (int c2") && !nest.contains("#pragma"), "{nest}");
}
