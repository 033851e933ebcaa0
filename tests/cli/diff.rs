//! `diff`, and the readers of reports.

use crate::support::*;

#[test]
fn every_form_of_a_model_is_the_same() {
    let options = "--print-instructions --invariant-load-hoisting";
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("odd.ll"), oddest_names());
    for file in samples().into_iter().chain([folder.path().join("odd.ll").display().to_string()]) {
        for command in ["analyze", "analyze --format json"] {
            let report = run(&format!("{command} {options} {file}")).exits(0);
            assert_eq!(pipe(&report, &format!("diff {options} - {file}")).exits(0), "", "{command} {file}");
        }
    }
}

#[test]
fn reports_of_opt_and_of_split_are_read() {
    let file = "testdata/kernels/trisolve-O1.ll";
    let report =
        run(&format!("opt -polly-print-scops -polly-use-llvm-names -polly-print-instructions {file}")).exits(0);
    assert!(report.contains("Invalid Scop!"));
    pipe(&report, &format!("diff --print-instructions - {file}")).exits(0);
    let changed = pipe(report.replace("fdiv", "fmul"), &format!("diff --print-instructions - {file}")).exits(1);
    assert!(changed.contains("changed instruction"), "{changed}");
    pipe(report.replace("fdiv", "fmul"), &format!("diff - {file}")).exits(0);
    pipe(run(&format!("split {file}")).exits(0), &format!("diff --stmt-granularity bb - {file}")).exits(0);
}

#[test]
fn a_changed_bound_is_one_difference_with_a_witness() {
    let longer = read("testdata/ir/split.ll").replace("1024", "1025").replace(", !polly_split_after !0", "");
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("a.ll"), longer.replace("1025", "1024"));
    write(folder.path().join("b.ll"), longer);
    assert_eq!(
        run_in(&folder, "diff a.ll b.ll").exits(1),
        "function scale_and_copy, region %body---%exit\n  changed domain of Stmt_body\n    \
         A: { Stmt_body[i0] : 0 <= i0 <= 1023 }\n    B: { Stmt_body[i0] : 0 <= i0 <= 1024 }\n    \
         Stmt_body[1024] runs only in B\n"
    );
}

#[test]
fn changed_assumptions_and_lost_scops_are_listed() {
    let file = "testdata/kernels/gemm.ll";
    let found = pipe(read(file).replace("ptr noundef %A", "ptr noalias %A"), &format!("diff - {file}")).exits(1);
    assert!(found.contains("added assumption that MemRef_A, MemRef_C do not overlap"), "{found}");
    let file = "testdata/kernels/row_sums.ll";
    let unassuming = run(&format!("analyze --ignore-integer-wrapping {file}")).exits(0);
    let found = pipe(unassuming, &format!("diff - {file}")).exits(1);
    assert!(
        found.contains("changed assumption (invalid context)") && found.contains("only B is invalid when n = "),
        "{found}"
    );
    assert!(pipe("", &format!("diff {file} -")).exits(1).contains("removed SCoP"));
}

#[test]
fn a_damaged_report_is_refused_with_its_line() {
    let file = "testdata/ir/split.ll";
    let diff = |report: String| pipe(report, &format!("diff - {file}"));
    let text = run(&format!("analyze {file}")).exits(0);
    let line = text.lines().position(|line| line.contains("1023")).unwrap() + 1;
    diff(text.replace("<= 1023", "<= <")).refuses(&format!("<stdin>:{line}: this is no isl set"));
    diff(text.replace("1023", "2^99999999999")).refuses(&format!("<stdin>:{line}: `^`"));
    diff(text.replace("1023", &"(".repeat(10_000))).refuses("nested brackets");
    diff(text.replace("[i0] -> MemRef_B", "[i0, i1] -> MemRef_B"))
        .refuses("does not start from its statement's domain");
    diff(text.trim_end().trim_end_matches('}').into()).refuses("the report ends before `}`");
    let json = run(&format!("analyze --format json {file}")).exits(0);
    let line = json.lines().position(|line| line.contains("1023")).unwrap() + 1;
    diff(json.replace("<= 1023", "<= <")).refuses(&format!("<stdin>:{line}: this is no isl set"));
    diff(json.replace("\"schema\": 1", "\"schema\": 2")).refuses("<stdin>:2: the report has schema 2");
    diff(json.replace("\"domain\"", "\"dominion\"")).refuses("missing field `domain`");
}

#[test]
fn no_damage_to_a_report_crashes_the_reader() {
    let file = "testdata/ir/odd_names.ll";
    for (seed, command) in [(1, "analyze"), (2, "analyze --format json")] {
        let clean: Vec<char> = run(&format!("{command} {file}")).exits(0).chars().collect();
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..60 {
            let mut text = clean.clone();
            let (at, from) = (rng.usize(..clean.len() - 20), rng.usize(..clean.len() - 20));
            text.splice(at..at + rng.usize(0..20), clean[from..from + rng.usize(0..20)].iter().copied());
            let done = pipe(String::from_iter(text), &format!("diff - {file}"));
            assert!(done.code < 2 || done.code == 2 && done.stderr.contains("<stdin>:"), "{done:#?}");
        }
    }
}

#[test]
fn premises_are_shown_read_back_and_compared() {
    let folder = tempfile::tempdir().unwrap();
    let module = read("testdata/ir/split.ll").replace("fmul double %old, 2.0", "call double @sqrt(double %old)");
    write(folder.path().join("a.ll"), module + "declare double @sqrt(double)\n");
    let text = run_in(&folder, "analyze --extended a.ll").exits(0);
    let premise = text.split_once("Premises {\n").unwrap().1.lines().next().unwrap().trim();
    for command in ["analyze --format json", "deps", "ast"] {
        assert!(run_in(&folder, &format!("{command} --extended a.ll")).exits(0).contains(premise), "{command}");
    }
    write(folder.path().join("same.txt"), &text);
    run_in(&folder, "diff --extended same.txt a.ll").exits(0);
    write(folder.path().join("fewer.txt"), text.replace(premise, ""));
    assert!(run_in(&folder, "diff --extended fewer.txt a.ll").exits(1).contains("added premise"));
}
