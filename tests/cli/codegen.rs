//! The code that `optimize` generates, read as text and run by `verify --optimized`.

use crate::formats::conforms;
use crate::support::{pipe, read, run, run_in, write};
use regex_lite::Regex;
use serde_json::Value;

const KERNELS: &str = "testdata/codegen/kernels.ll";
const ALWAYS: &str = "--always --schedule original";

fn optimized(function: &str) -> String {
    run(&format!("optimize {ALWAYS} --only-func ^{function}$ {KERNELS}")).exits(0)
}

/// The instructions of the blocks whose labels start with `label`.
fn lines_of<'a>(module: &'a str, label: &str) -> Vec<&'a str> {
    let blocks = module.split("\n\n").filter(|block| block.starts_with(label));
    blocks.flat_map(|block| block.lines().skip(1)).collect()
}

#[track_caller]
fn line_with<'a>(lines: &[&'a str], part: &str) -> &'a str {
    lines.iter().find(|line| line.contains(part)).unwrap_or_else(|| panic!("no `{part}` in {lines:#?}"))
}

/// The definition of the node that `line` has as its attachment of this kind.
#[track_caller]
fn attached<'a>(module: &'a str, line: &str, kind: &str) -> &'a str {
    let id = &Regex::new(&format!(r"!{kind} (!\d+)")).unwrap().captures(line).expect(line)[1];
    module.lines().find_map(|next| next.strip_prefix(&format!("{id} = "))).unwrap()
}

/// What `verify` says of a function whose new code it has reached, and found to do the same.
#[track_caller]
fn verified(file: &str, function: &str) -> Value {
    let line = format!(
        "verify --optimized {ALWAYS} --executions 6 --steps 4000 --format json --only-func ^{function}$ {file}"
    );
    let report = run(&line).json();
    assert_eq!(report["verified"], 1, "{function}: {report}");
    let own = report["functions"][0].clone();
    assert!(own["coverage"]["regions_reached"].as_u64() > Some(0), "{own}");
    own
}

#[track_caller]
fn takes_both_sides(report: &Value) {
    assert!(report["executions"].as_u64() > report["coverage"]["new_runs"].as_u64(), "{report}");
}

#[test]
fn a_check_chooses_between_the_new_code_and_the_original() {
    let module = optimized("scale");
    for label in ["polly.split_new_and_old", "polly.start", "polly.exiting", "polly.merge_new_and_old", "for.body"] {
        assert!(module.contains(&format!("\n{label}:")), "{label}: {module}");
    }
    line_with(&lines_of(&module, "polly.check"), "@llvm.sadd.with.overflow.i64");
    let report = verified(KERNELS, "scale");
    assert!(report["coverage"]["overlapping_runs"].as_u64() > Some(0), "{report}");
    takes_both_sides(&report);
}

#[test]
fn verify_notices_a_check_that_always_passes() {
    let folder = tempfile::tempdir().unwrap();
    let failing = Regex::new(r"br i1 \S+, (label %polly\.\S+, label %polly\.original)").unwrap();
    write(folder.path().join("old.ll"), read(KERNELS));
    write(folder.path().join("new.ll"), &*failing.replace_all(&optimized("scale"), "br i1 true, $1"));
    assert!(run_in(&folder, "verify --optimized --against new.ll old.ll").exits(1).contains("mismatch: rewrite"));
}

#[test]
fn scalars_cross_statements_in_slots_and_are_merged_afterwards() {
    let module = optimized("sum");
    let statements = lines_of(&module, "polly.stmt.");
    assert!(line_with(&statements, "load double, ptr %total").contains(".phiops"));
    assert!(line_with(&lines_of(&module, "polly.merge_new_and_old"), "phi double").contains("%polly.exiting"));
    verified(KERNELS, "sum");
}

#[test]
fn a_statement_keeps_its_own_branches() {
    line_with(&lines_of(&optimized("clip"), "polly.stmt."), "br i1 %p_");
    verified(KERNELS, "clip");
}

#[test]
fn an_invariant_load_is_made_once_and_only_where_the_original_makes_it() {
    let module = optimized("optional");
    line_with(&lines_of(&module, "polly.preload.exec"), "load i64, ptr %count");
    assert!(!lines_of(&module, "polly.stmt.").iter().any(|line| line.contains("ptr %count")));
    verified(KERNELS, "optional");
}

#[test]
fn alignment_flags_and_debug_locations_are_kept() {
    let text = read(KERNELS).replace("fadd double", "fadd nsz double");
    let module = pipe(text, &format!("optimize {ALWAYS} --only-func unaligned -")).exits(0);
    let (old, new) = (lines_of(&module, "for.body"), lines_of(&module, "polly.stmt."));
    for part in ["load double", "fadd nsz double", "store double"] {
        let line = line_with(&new, part);
        assert!(part.starts_with("fadd") || line.contains("align 1,"), "{line}");
        assert!(
            old.iter().any(|own| own.contains(part) && attached(&module, own, "dbg") == attached(&module, line, "dbg"))
        );
    }
}

#[test]
fn separate_arrays_get_scopes_and_only_independent_loops_are_marked() {
    let module = optimized("scale");
    let statement = lines_of(&module, "polly.stmt.");
    let [load, store] = ["load double", "store double"].map(|part| line_with(&statement, part));
    assert_ne!(attached(&module, load, "alias.scope"), attached(&module, store, "alias.scope"));
    assert_eq!(attached(&module, load, "alias.scope"), attached(&module, store, "noalias"));
    assert!(store.contains("!llvm.access.group") && module.contains("llvm.loop.parallel_accesses"));

    assert_eq!(optimized("flat").matches("llvm.loop.parallel_accesses").count(), 1, "only the inner loop");
    assert!(!optimized("checked").contains("llvm.loop.parallel_accesses"));
    let sum = optimized("sum");
    assert!(!sum.contains("reassoc") && !sum.contains("llvm.loop.vectorize"));
}

#[test]
fn flat_subscripts_structs_vectors_and_descriptors_are_reached() {
    verified(KERNELS, "flat");
    verified(KERNELS, "negate");
    verified("testdata/codegen/containers.ll", "add");
    verified("testdata/loops/arrays.ll", "shape2_");
}

#[test]
fn a_check_that_could_fail_sends_the_run_to_the_original() {
    assert!(!lines_of(&optimized("checked"), "polly.").iter().any(|line| line.contains("@abort")));
    takes_both_sides(&verified(KERNELS, "checked"));
    takes_both_sides(&verified("testdata/loops/slices.ll", "reversed"));
}

#[test]
fn calls_keep_their_order_unless_they_set_errno_alike() {
    for (function, is_independent) in [("roots", true), ("logarithms", false)] {
        let nest = run(&format!("optimize {ALWAYS} --print-schedule --only-func {function} {KERNELS}")).exits(0);
        assert_eq!(nest.contains("// independent"), is_independent, "{nest}");
        verified(KERNELS, function);
    }
}

#[test]
fn each_nest_gets_a_remark() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("in.ll"), read(KERNELS));
    let line = format!("optimize {ALWAYS} --only-func scale|sum|noisy --ignore-func sum in.ll -o out.ll");
    let told = run_in(&folder, &line).stderr;
    let [new, kept] = told.lines().collect::<Vec<_>>()[..] else { panic!("{told}") };
    assert_eq!(new, "kernels.c:6:3: in scale: new code: 1 statement in the original order [original]");
    assert!(kept.starts_with("kernels.c:75:3: in noisy: unchanged: ") && kept.ends_with("[call]"), "{kept}");

    assert_eq!(run_in(&folder, &format!("{line} --format json --remarks told.json")).stderr, "");
    let told: Value = serde_json::from_slice(&std::fs::read(folder.path().join("told.json")).unwrap()).unwrap();
    assert!(conforms("optimize", &told));
    let remarks = told["remarks"].as_array().unwrap().iter();
    let outcomes: Vec<_> = remarks.map(|remark| (remark["function"].as_str(), remark["optimized"].as_bool())).collect();
    assert_eq!(outcomes, [(Some("scale"), Some(true)), (Some("noisy"), Some(false))]);
}

#[test]
fn a_function_that_cannot_be_written_stays_as_it_is() {
    let good = read("testdata/ir/split.ll");
    let function = &good[good.find("define").unwrap()..good.find("\n!0").unwrap()];
    let old = function.replace("@scale_and_copy(", "@old(x86_mmx %unused, ");
    let result = pipe(format!("{old}{good}"), &format!("optimize {ALWAYS} -"));
    assert!(result.stderr.contains("in function old: it is written unchanged"), "{result:?}");
    let module = result.exits(0);
    assert!(module.starts_with(&old) && module.contains("polly.start"), "{module}");
}

#[test]
fn a_module_without_new_code_is_copied() {
    assert_eq!(optimized("noisy"), read(KERNELS));
}

#[test]
fn a_string_that_is_not_utf8_is_refused() {
    let with = |line: &[u8]| pipe([line, read("testdata/ir/split.ll").as_bytes()].concat(), "optimize -");
    with(b"@name = constant [1 x i8] c\"\xe9\"\n").refuses("<stdin>:1: this line is not UTF-8");
    assert_eq!(with(b"; \"caf\xe9\"\n").code, 0);
}

#[test]
fn opt_writes_the_module_only_as_text() {
    let (text, flags) = (read("testdata/ir/split.ll"), "-polly-process-unprofitable");
    assert!(pipe(&text, &format!("opt -S -passes=polly<no-default-opts> {flags}")).exits(0).contains("polly.start"));
    assert_eq!(pipe(&text, &format!("opt -S -passes=polly-custom<scops> {flags}")).exits(0), text);
    pipe(&text, &format!("opt -polly-codegen {flags}")).refuses("-S");
}

#[test]
fn an_outer_loop_does_not_run_around_an_empty_one() {
    // `verify` reports new code that takes far more steps than the original.
    verified(KERNELS, "guarded");
}

#[test]
fn nothing_is_loaded_through_a_pointer_that_the_check_has_not_loaded() {
    takes_both_sides(&verified(KERNELS, "second_way"));
}
