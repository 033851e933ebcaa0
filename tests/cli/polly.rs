//! Corners of Polly's model, and its flags. Each expected text is what `opt-22` prints, unless the test
//! says that Polly differs.

use crate::support::*;

const BELOW_N: &str = "icmp slt i64 %next, %n";
const ANY_N: &str = "[n] -> {  : -9223372036854775808 <= n <= 9223372036854775807 }";

/// A rotated loop over `%i`, which goes on while `test` holds of `%next`.
fn nest(before: &str, body: &str, test: &str) -> String {
    format!(
        "declare void @llvm.assume(i1)
        declare void @report()
        define void @f(ptr %A, ptr %B, i64 %n, i64 %m) {{
        entry:
          {before}
          br label %head
        head:
          %i = phi i64 [ 0, %entry ], [ %next, %latch ]
          {body}
          br label %latch
        latch:
          %next = add nsw i64 %i, 1
          %again = {test}
          br i1 %again, label %head, label %exit
        exit:
          ret void
        }}"
    )
}

/// `A[index] = 0`
fn clear(index: &str) -> String {
    format!("%to = getelementptr i8, ptr %A, i64 {index}\nstore i8 0, ptr %to")
}

/// `A[index] = B[i]`
fn copy(index: &str) -> String {
    let load = "%from = getelementptr i8, ptr %B, i64 %i\n%v = load i8, ptr %from";
    format!("{load}\n%to = getelementptr i8, ptr %A, i64 {index}\nstore i8 %v, ptr %to")
}

/// The line below `heading` in the report, or `None` if there is no model.
fn below(heading: &str, module: &str, flags: &str) -> Option<String> {
    let command = "opt -passes=polly-custom<scops> -polly-print-scops -disable-output -polly-process-unprofitable";
    let report = pipe(module, &format!("{command} -polly-use-llvm-names {flags}")).exits(0);
    report.lines().map(str::trim).skip_while(|line| !line.starts_with(heading)).nth(1).map(String::from)
}

#[test]
fn a_promise_about_masked_bits_is_ignored() {
    let promising = |value: &str| {
        let promise = format!("%low = and i64 %n, 3\n%ok = icmp ne i64 {value}, 0\ncall void @llvm.assume(i1 %ok)");
        below("Context:", &nest(&promise, &clear("%i"), BELOW_N), "").unwrap()
    };
    assert_eq!(promising("%n"), ANY_N.replace(" }", " and (n > 0 or n < 0) }"));
    assert_eq!(promising("%low"), ANY_N);
}

#[test]
fn a_remainder_counts_in_a_footprint_with_all_its_values() {
    let module = nest("", &format!("%r = srem i64 %i, 3\n{}", copy("%r")), BELOW_N);
    let group = below("Alias Groups", &module, "").unwrap();
    assert!(group.ends_with("<[n] -> { MemRef_A[(0)] }, [n] -> { MemRef_A[(3)] }> ]]"), "{group}");
}

#[test]
fn an_endless_run_leaves_no_first_iteration_behind() {
    let module = nest("%low = and i64 %n, 3", &clear("%i"), "icmp ne i64 %next, %low");
    assert_eq!(
        below("Domain", &module, "").unwrap(),
        "[n] -> { Stmt_head[i0] : i0 >= 0 and -3 + n <= 4*floor((-1 + n)/4) < n - i0 };"
    );
    assert_eq!(below("Defined Behavior", &module, "").unwrap(), ANY_N.replace(" }", " and 4*floor((n)/4) < n }"));
}

#[test]
fn a_given_context_applies_only_if_it_names_the_parameters() {
    let with = |flag| below("Context:", &nest("", &clear("%i"), BELOW_N), flag).unwrap();
    assert_eq!(with("-polly-context=[n]->{:n>=7}"), "[n] -> {  : 7 <= n <= 9223372036854775807 }");
    assert_eq!(with("-polly-context=[m]->{:m>=7}"), ANY_N);
}

#[test]
fn only_the_named_region_is_modelled() {
    let with = |flag| below("Function:", &nest("", &clear("%i"), BELOW_N), flag);
    assert_eq!(with("-polly-only-region=head").unwrap(), "Region: %head---%exit");
    assert_eq!(with("-polly-only-region=other"), None);
}

#[test]
fn error_blocks_can_be_forbidden() {
    let check = "%bad = icmp eq i64 %m, 5\nbr i1 %bad, label %fail, label %work";
    let body = format!("{check}\nfail:\ncall void @report()\nbr label %work\nwork:\n{}", clear("%i"));
    let with = |flag| below("Invalid Context:", &nest("", &body, BELOW_N), flag);
    assert_eq!(with("").unwrap(), "[m, n] -> {  : m = 5 }");
    assert_eq!(with("-polly-allow-error-blocks=false"), None);
}

#[test]
fn unsigned_operations_can_be_forbidden() {
    let with = |flag| below("Invalid Context:", &nest("", &clear("%i"), "icmp ult i64 %next, %n"), flag);
    assert_eq!(with("").unwrap(), "[n] -> {  : n < 0 }");
    assert_eq!(with("-polly-allow-unsigned-operations=false"), None);
}

#[test]
fn wrapping_can_be_ignored() {
    let module = nest("", &format!("%k = add i64 %i, %m\n{}", clear("%k")), BELOW_N);
    let with = |flag| below("Invalid Context:", &module, flag).unwrap();
    assert_eq!(with(""), "[n, m] -> {  : m >= 9223372036854775809 - n }");
    assert_eq!(with("-polly-ignore-integer-wrapping"), "[n, m] -> {  : false }");
}

#[test]
fn an_alias_group_beyond_its_budget_dismisses_the_region() {
    let with = |flag| below("Context:", &nest("", &copy("%i"), BELOW_N), flag);
    assert_eq!(with("").unwrap(), ANY_N);
    assert_eq!(with("-polly-analysis-computeout=1"), None);
}

#[test]
fn a_footprint_without_bounds_dismisses_the_region_unless_it_needs_no_check() {
    let module = nest("", &format!("%square = mul i64 %i, %i\n{}", copy("%square")), BELOW_N);
    let region = |module: &str| below("Function:", module, "-polly-allow-nonaffine");
    assert_eq!(region(&module), None);
    assert_eq!(region(&module.replace("@f(ptr %A", "@f(ptr noalias %A")).unwrap(), "Region: %head---%exit");
}

/// Polly differs: it takes both stores for must-writes of 16 bytes.
#[test]
fn a_store_does_not_write_the_padding_of_its_type() {
    let stored_beside = |other: &str, heading: &str| {
        let body = format!("store <3 x float> zeroinitializer, ptr %A\n%v = load {other}, ptr %A");
        below(heading, &nest("", &body, BELOW_N), "")
    };
    let cells = |last: u32| Some(format!("[n] -> {{ Stmt_head[i0] -> MemRef_A[o0] : 0 <= o0 <= {last} }};"));
    assert_eq!(stored_beside("float", "MustWriteAccess"), cells(2));
    assert_eq!(stored_beside("double", "MayWriteAccess"), cells(1));
    assert_eq!(stored_beside("double", "MustWriteAccess"), None);
    assert!(stored_beside("<3 x float>", "MustWriteAccess").is_some());
}
