//! The orders that `--schedule auto` chooses, and the threads of `--parallel`.

use crate::support::run;

const KERNELS: &str = "testdata/schedule/kernels.ll";

fn remark(function: &str, flags: &str) -> String {
    let done = run(&format!("optimize {flags} --only-func ^{function}$ {KERNELS}"));
    assert_eq!(done.code, 0, "{done:?}");
    done.stderr
}

fn module(function: &str, flags: &str) -> String {
    run(&format!("optimize {flags} --only-func ^{function}$ {KERNELS}")).exits(0)
}

/// Runs the new code beside the old in the interpreter.
#[track_caller]
fn does_the_same(function: &str, flags: &str) {
    let line = "verify --optimized --always --executions 8 --steps 20000 --format json";
    let report = run(&format!("{line} {flags} --only-func ^{function}$ {KERNELS}")).json();
    assert_eq!(report["verified"], 1, "{function}: {report}");
}

#[track_caller]
fn chooses(function: &str, flags: &str, words: &[&str]) {
    let said = remark(function, &format!("--always {flags}"));
    assert!(words.iter().all(|word| said.contains(word)), "{said}");
    does_the_same(function, flags);
}

#[test]
fn a_product_gets_vectors_register_tiles_and_a_packed_operand() {
    chooses("product", "", &["as vectors", "jammed", "packed an operand", "tiled"]);
    assert!(module("product", "").contains("<2 x double>"));
    assert!(module("product", "--vector-bits 512").contains("<8 x double>"));
    assert!(!module("product", "--vector-bits 0").contains(" x double>"));
}

#[test]
fn freestanding_code_calls_no_malloc() {
    let freestanding = crate::support::read(KERNELS).replace("attributes #0 = {", "attributes #0 = { \"no-builtins\"");
    let new = crate::support::pipe(freestanding, "optimize --only-func ^product$ -").exits(0);
    assert!(new.contains("polly.start") && !new.contains("@malloc"));
    assert!(module("product", "").contains("@malloc"));
}

#[test]
fn loops_are_swapped_for_unit_stride_and_a_good_order_stays() {
    chooses("columns", "", &["interchanged"]);
    assert!(remark("rows", "").contains("[no-gain]"));
    assert_eq!(module("rows", ""), crate::support::read(KERNELS));
}

#[test]
fn small_sizes_go_to_the_original_unless_always() {
    let least = |flags: &str| {
        let text = module("columns", flags);
        let check = text.split("polly.split_new_and_old:").nth(1).unwrap().split("\npolly.start").next().unwrap();
        let bounds = regex_lite::Regex::new(r"icmp sle i64 (\d+), ").unwrap();
        bounds.captures_iter(check).map(|found| found[1].parse::<u64>().unwrap()).max().unwrap_or(0)
    };
    assert!(least("") >= 16 && least("--always") <= 1);
}

#[test]
fn a_stencil_is_tiled_in_time() {
    chooses("heat", "", &["skewed", "tiled"]);
    let nest = run(&format!("optimize --print-schedule --only-func ^heat$ {KERNELS}")).exits(0);
    assert!(nest.matches("for (").count() >= 4, "{nest}");
}

#[test]
fn the_rows_of_a_recurrence_run_in_step() {
    chooses("sweep", "", &["skewed", "jammed a loop by 4"]);
    does_the_same("edged", "");
}

#[test]
fn a_loop_is_split_at_the_pivot() {
    chooses("paths", "", &["split a loop"]);
}

#[test]
fn a_store_under_a_branch_stays_scalar_where_masked_stores_are_slow() {
    let with = |features: &str| {
        let text = crate::support::read(KERNELS).replace("+cmov,", &format!("{features},+cmov,"));
        crate::support::pipe(text, "optimize --only-func ^widest$ -").stderr
    };
    assert!(with("+avx").contains("split a loop"));
    assert!(with("+avx,+sse4a,+avx512vl").contains("split a loop"));
    assert!(with("+avx,+sse4a").contains("[no-gain]"));
}

#[test]
fn threads_share_a_loop_or_a_wavefront() {
    chooses("rows", "--parallel", &["independent loop among threads"]);
    chooses("sweep", "--parallel", &["wavefronts"]);
    does_the_same("heat", "--parallel");
    assert!(module("rows", "--parallel").contains("@GOMP_parallel("));
    assert!(!module("product", "").contains("GOMP"));
}

#[test]
fn threads_have_their_own_integer_accumulators_and_scratch_arrays() {
    for function in ["total", "least", "mirror"] {
        chooses(function, "--parallel", &["their own accumulators or scratch space"]);
    }
    let text = module("total", "--parallel --always");
    let outlined = text.split("define internal").nth(1).unwrap();
    assert!(outlined.contains("= add i32") && !outlined.contains("add nsw i32"), "{outlined}");
}

#[test]
fn a_sum_whose_order_shows_gets_no_threads() {
    for function in ["real_total", "running"] {
        assert!(!module(function, "--parallel --always").contains("GOMP"), "{function}");
    }
}

#[test]
fn a_scalar_reaches_a_statement_of_the_last_iteration() {
    does_the_same("last", "--parallel");
}

#[test]
fn a_triangle_has_the_rows_of_its_array() {
    let model = run(&format!("analyze --extended --only-func ^upper$ {KERNELS}")).exits(0);
    assert!(model.contains("MemRef_b[i0, i0 + i1]"), "{model}");
}

#[test]
fn few_rows_run_in_step_where_they_compete_for_the_same_sets_of_the_cache() {
    assert!(remark("spread_rows", "").contains("ran 32 iterations"));
    let crowded = remark("crowded_rows", "");
    assert!(crowded.contains("jammed a loop by 8") && !crowded.contains("as vectors"), "{crowded}");
}

#[test]
fn short_rows_that_follow_each_other_keep_their_order() {
    assert!(remark("short_rows", "").contains("[no-gain]"));
}

#[test]
fn a_flat_loop_over_a_matrix_is_left_out_of_the_region_that_has_its_rows() {
    let said = remark("cleared", "");
    assert!(said.contains("unchanged") && said.contains("packed an operand"), "{said}");
}
