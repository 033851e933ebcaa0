//! Polly's passes, its schedule and JSCoP files, in reports and in generated code.

use crate::support::{pipe, read, run, run_in, write};

const KERNELS: &str = "testdata/passes/kernels.ll";

#[test]
fn forwarding_recomputes_a_factor_where_it_is_used() {
    let model = |flags: &str| run(&format!("analyze --only-func outer {flags} {KERNELS}")).exits(0);
    assert!(model("").contains("[Scalar: 1]"));
    let after = model("--after forward");
    assert!(after.contains("new: [n] -> { Stmt_for_body4[i0, i1] -> MemRef_x[i0] }"), "{after}");
    assert!(!after.contains("[Scalar: 1]"), "{after}");
}

#[test]
fn a_load_is_not_forwarded_past_a_store_to_one_of_its_bytes() {
    let patched = read("testdata/passes/patched.ll");
    let forwards = |text: &str| {
        let line = "opt -passes=polly-custom<optree> -polly-print-optree -polly-process-unprofitable";
        pipe(text, line).exits(0).contains("Known loads forwarded: 1")
    };
    assert!(!forwards(&patched));
    assert!(forwards(&patched.replace("%cell, i64 1", "%cell, i64 -1")));
    assert!(
        pipe(&patched, "verify --optimized --always --schedule original --passes all").exits(0).contains("1 verified")
    );
}

#[test]
fn a_tree_with_very_many_paths_is_forwarded_node_by_node() {
    let doublings: String = (0..36).map(|k| format!("%v{} = fadd double %v{k}, %v{k}\n", k + 1)).collect();
    let text = format!(
        "define void @f(i64 %n, ptr %a) {{
        entry: br label %head
        head: %i = phi i64 [0, %entry], [%next, %use]
          %v0 = sitofp i64 %i to double
          {doublings}br label %use
        use: store double %v36, ptr %a
          %next = add nsw i64 %i, 1
          %more = icmp slt i64 %next, %n
          br i1 %more, label %head, label %exit
        exit: ret void }}"
    );
    let account = pipe(text, "opt -polly-optree -analyze -polly-process-unprofitable").exits(0);
    assert!(account.contains("Instructions copied: 37"), "{account}");
}

#[test]
fn delicm_keeps_a_sum_in_the_cell_that_it_ends_in() {
    let after = run(&format!("analyze --only-func row_sums --after delicm {KERNELS}")).exits(0);
    assert_eq!(after.matches("new: [n] -> { Stmt_for_body4[i0, i1] -> MemRef_sums[i0] }").count(), 2, "{after}");
    let nest = |flags: &str| run(&format!("ast --only-func row_sums {flags} {KERNELS}")).exits(0);
    assert!(!nest("").contains("known-parallel") && nest("--after delicm").contains("known-parallel"));
}

#[test]
fn dce_drops_the_instances_that_are_overwritten() {
    let flags = "--always --schedule original --passes dce --dce-precise-steps 0 --only-func overwritten";
    let nest = run(&format!("optimize --print-schedule {flags} {KERNELS}")).exits(0);
    assert!(nest.contains("c0 <= min(1, n - 1)"), "{nest}");
    assert!(run(&format!("verify --optimized {flags} {KERNELS}")).exits(0).contains("1 verified"));
}

#[test]
fn the_schedule_takes_its_tile_sizes_and_fuses_only_on_request() {
    let nest = |flags: &str| run(&format!("ast --after schedule {flags} {KERNELS}")).exits(0);
    assert!(nest("--only-func outer --tile-sizes 8,4").contains("Stmt_for_body4(8 * c0 + c2, 4 * c1 + c3);"));
    let outer_loops = |flags: &str| nest(&format!("--only-func row_sums {flags}")).matches("for (int c0 ").count();
    assert_eq!([outer_loops(""), outer_loops("--opt-fusion max")], [2, 1]);
}

#[test]
fn each_pass_keeps_the_results() {
    for flags in ["original --passes simplify", "original --passes forward", "original --passes delicm", "polly"] {
        let line = format!("verify --optimized --always --executions 4 --schedule {flags} {KERNELS}");
        assert!(run(&line).exits(0).contains("3 verified"), "{flags}");
    }
}

#[test]
fn a_schedule_from_a_file_is_followed_only_if_it_is_legal() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("shift.ll"), read("testdata/passes/shift.ll"));
    let path = folder.path().join(run_in(&folder, "analyze --format jscop -o scops shift.ll").exits(0).trim());
    let exported = std::fs::read_to_string(&path).unwrap();
    let with = |time: &str, command: &str| {
        write(path.clone(), exported.replace("-> [i0, i1] }", &format!("-> {time} }}")));
        run_in(&folder, &format!("{command} --jscop scops shift.ll"))
    };
    assert!(with("[i1, i0]", "optimize --print-schedule").exits(0).contains("Stmt_for_body3(c1, c0);"));
    assert!(with("[i1, i0]", "verify --optimized").exits(0).contains("1 verified"));

    let illegal = with("[-i1, i0]", "optimize -o new.ll");
    let witness = "with n = 3, Stmt_for_body3[0, 1] reads what Stmt_for_body3[0, 0] writes";
    assert!(illegal.code == 1 && illegal.stderr.contains(witness), "{illegal:?}");
    assert_eq!(with("[i0]", "optimize -o new.ll").code, 1, "two dependent instances at one time");
    for malformed in ["[i1 i0]", "[i1, i0] : i0 > 0", "[i1, i0]\""] {
        with(malformed, "optimize -o new.ll").refuses(".jscop:18:");
    }
    assert!(!folder.path().join("new.ll").exists());
}

#[test]
fn a_register_is_not_overwritten_at_the_time_at_which_it_is_read() {
    let (folder, flags) = (tempfile::tempdir().unwrap(), "--stmt-granularity bb split.ll");
    write(folder.path().join("split.ll"), read("testdata/ir/split.ll"));
    let path = folder.path().join(run_in(&folder, &format!("analyze --format jscop -o scops {flags}")).exits(0).trim());
    let exported = std::fs::read_to_string(&path).unwrap();
    let with = |second: &str| {
        write(path.clone(), exported.replace("-> [i0, 0]", "-> [2i0]").replace("-> [i0, 1]", second));
        run_in(&folder, &format!("verify --optimized --executions 1 --jscop scops {flags}"))
    };
    assert!(with("-> [2i0 + 1]").exits(0).contains("1 verified"));
    let tied = with("-> [2i0 + 2]");
    assert!(tied.code == 1 && tied.stderr.contains("Stmt_body[1] overwrites what Stmt_body_b[0] reads"), "{tied:?}");
}

#[test]
fn opt_generates_each_part_of_a_split_block_in_its_own_alias_scope() {
    let text = read("testdata/ir/split.ll").replace("noalias ", "");
    let flags = "-polly-process-unprofitable -polly-stmt-granularity=bb";
    let new = |passes: &str| pipe(&text, &format!("opt -S {flags} {passes}")).exits(0);
    let module = new("-polly-codegen");
    assert_eq!(module, new("-passes=polly<no-default-opts>"));
    assert_eq!(module, new("-passes=polly-custom<codegen>"));
    let scopes: Vec<Vec<&str>> = (module.split("\n\n").filter(|block| block.starts_with("polly.stmt.")))
        .map(|block| block.lines().filter(|line| line.starts_with("  store ") && !line.contains(".s2a")))
        .map(|stores| {
            stores.map(|store| store.split(", ").find(|part| part.starts_with("!alias.scope")).unwrap()).collect()
        })
        .collect();
    assert!(matches!(&scopes[..], [one, other] if one.len() == 1 && other.len() == 1 && one != other), "{module}");
}
