//! Rewritten functions, right and wrong, beside their original.

use super::{EFFORT, module};
use crate::ir::Name;
use crate::verify::{Comparison, Effort, Outcome, optimized};

/// A loop `name` from 0 to `%n`, entered from `from`, with `body` over `%name.i`.
fn counted(name: &str, from: &str, body: &str) -> String {
    let body = body.replace('$', &format!("%{name}."));
    format!(
        "br label %{name}
        {name}: %{name}.i = phi i64 [0, %{from}], [%{name}.next, %{name}.body]
          %{name}.go = icmp slt i64 %{name}.i, %n
          br i1 %{name}.go, label %{name}.body, label %{name}.end
        {name}.body: {body}
          %{name}.next = add nsw i64 %{name}.i, 1
          br label %{name}
        {name}.end:"
    )
}

/// `B[index] = A[index] + 1`.
fn copy(index: &str) -> String {
    format!(
        "$k = {index}
        $a = getelementptr double, ptr %A, i64 $k
        $b = getelementptr double, ptr %B, i64 $k
        $x = load double, ptr $a
        $y = fadd double $x, 1.0
        store double $y, ptr $b"
    )
}

fn function(body: &str) -> String {
    format!("define void @f(i64 %n, ptr %A, ptr %B) {{ entry: {body}\n ret void }}")
}

fn compare(old: &str, new: &str) -> Comparison {
    let declarations = "declare void @show(ptr)\ndeclare ptr @malloc(i64)\ndeclare void @free(ptr)
        declare double @sqrt(double)\ndeclare void @abort() noreturn\ndeclare i32 @omp_get_thread_num()
        declare void @GOMP_parallel(ptr, ptr, i32, i32)\n!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}\n";
    let [old, new] = [old, new].map(|text| module(&format!("{text}\n{declarations}")));
    optimized(&old, &new, &Name::Text("f".into()), Effort { runs: 64, ..EFFORT })
}

/// What was observed in the mismatch, or else `same`.
fn observed(old: &str, new: &str) -> String {
    match compare(old, new).outcome {
        Outcome::Mismatch(mismatch) => mismatch.observed,
        Outcome::Verified { .. } => "same".into(),
        Outcome::Skipped { reason } => reason,
    }
}

#[test]
fn a_reversed_loop_needs_its_overlap_check() {
    let forward = counted("old", "original", &copy("add i64 $i, 0"));
    let backward = counted("new", "polly.start", &format!("$j = xor i64 $i, -1\n{}", copy("add i64 $j, %n")));
    let versioned = |check: &str| {
        function(&format!(
            "%A.end = getelementptr double, ptr %A, i64 %n
            %B.end = getelementptr double, ptr %B, i64 %n
            %below = icmp ule ptr %A.end, %B
            %above = icmp ule ptr %B.end, %A
            %apart = {check}
            br i1 %apart, label %polly.start, label %original
            polly.start: {backward} ret void
            original: {forward}"
        ))
    };
    let old = function(&format!("br label %original\noriginal: {forward}"));
    let Comparison { outcome, coverage } = compare(&old, &versioned("or i1 %below, %above"));
    let Outcome::Verified { executions, .. } = outcome else { panic!("{outcome:?}") };
    assert!(0 < coverage.new_runs && coverage.new_runs < executions, "both sides of the check run");
    assert!(observed(&old, &versioned("or i1 %below, true")).starts_with("it ends as"));
    assert!(observed(&old, &versioned("and i1 %below, false")).contains("took the new code"));
}

#[test]
fn each_way_to_differ_is_seen() {
    let load = "%x = load double, ptr %A\n%y = load double, ptr %B\n";
    let sum = |order: &str| format!("{load}{order}\nstore double %t, ptr %A");
    let plain = &sum("%s = fadd double %x, %y\n%t = fadd double %s, %y");
    let show = |value: u8| format!("%0 = alloca i8\nstore i8 {value}, ptr %0\ncall void @show(ptr %0)");
    let root = |callee: &str| format!("{load}%r = call double @{callee}(double %x)\nstore double %r, ptr %B");
    let buffer = |end: &str| format!("%m = call ptr @malloc(i64 8)\nstore i64 0, ptr %m\n{end}\n{plain}");
    let cases: [(&str, &str, &str); 20] = [
        (plain, &sum("%s = fadd double %y, %x\n%t = fadd double %y, %s"), "same"),
        (plain, &sum("%s = fadd double %y, %y\n%t = fadd double %s, %x"), "it ends as"),
        (plain, &format!("%z = load i8, ptr %B\n%w = load i32, ptr %A\n{plain}"), "same"),
        (plain, &format!("%z = load i128, ptr %B, align 8\n{plain}"), "beyond all that the original does"),
        (plain, &format!("{plain}\n%z = load double, ptr %B\nstore double %z, ptr %B"), "it ends as"),
        (plain, &format!("%z = load double, ptr %B, align 16\n{plain}"), "lacks the alignment"),
        (plain, &format!("%z = sdiv i64 1, %n\n{plain}"), "undefined behaviour"),
        (plain, &format!("%z = alloca i8\nstore i16 0, ptr %z\n{plain}"), "does not exist"),
        (plain, &format!("{plain}\n%z = alloca i64\n%w = load i64, ptr %z\nstore i64 %w, ptr %A"), "poison"),
        (plain, &format!("{plain}\ncall void @abort()"), "@abort()"),
        (plain, "br label %on\non: br label %on\nnever:", "it still runs"),
        (plain, &buffer("call void @free(ptr %m)"), "same"),
        (plain, &buffer(""), "it ends as"),
        (
            plain,
            &plain.replace("%B\n", "%B, !alias.scope !0\n").replace("%t, ptr %A", "%t, ptr %A, !noalias !0"),
            "scopes",
        ),
        (&show(1), &format!("%more = alloca i8\n{}", show(1)), "same"),
        (&show(1), &show(2), "other contents"),
        (&show(1), "", "no call"),
        (&root("sqrt"), &root("sqrt"), "same"),
        (&root("sqrt"), &root("llvm.sqrt.f64"), "it is not written"),
        ("%z = sdiv i64 1, 0", plain, "the run has undefined behaviour"),
    ];
    for (old, new, expected) in cases {
        let [old, new] = [old, new].map(function);
        let observed = observed(&old, &new);
        assert!(observed.contains(expected), "{new}\n{observed}");
    }
}

#[test]
fn threads_run_in_turn_and_may_not_race() {
    let old = function("store i24 0, ptr %A, align 1");
    let new = |more: &str| {
        function("call void @GOMP_parallel(ptr @work, ptr %A, i32 0, i32 0)")
            + &format!(
                "define void @work(ptr %A) {{
                %thread = call i32 @omp_get_thread_num()
                %own = getelementptr i8, ptr %A, i32 %thread
                store i8 0, ptr %own
                {more}
                ret void }}"
            )
    };
    assert_eq!(observed(&old, &new("")), "same");
    assert_eq!(observed(&old, &new("store i8 0, ptr %A")), "it races with another thread for byte 0 of %A");
}
