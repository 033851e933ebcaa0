//! What the exact passes keep that the assuming ones lose. Each looks at the written text of `@f`, the last function.

use super::{exact, extend, guards};
use crate::ir::{Function, Module, Op, Patch};
use crate::parse::parse;
use crate::write::Writer;

fn after(text: &str, passes: fn(&Module, &Function) -> Function) -> String {
    let module = parse(text).unwrap().module;
    let (writer, patch) =
        (Writer::new(&module, text), Patch::new(&module, passes(&module, module.functions.last().unwrap())));
    writer.check(&patch).unwrap();
    let out = writer.write(&[patch]);
    parse(&out).unwrap_or_else(|error| panic!("{error}\n{out}"));
    out[out.rfind("define ").unwrap()..].to_owned()
}

/// Asserts that `part` is in the exact function, and not in the extended one.
#[track_caller]
fn assert_kept(text: &str, part: &str) {
    let (exact, extended) = (after(text, exact), after(text, extend));
    assert!(exact.contains(part), "no `{part}` in\n{exact}");
    assert!(!extended.contains(part), "`{part}` in\n{extended}");
}

#[track_caller]
fn assert_gone(text: &str, part: &str) {
    let exact = after(text, exact);
    assert!(text.contains(part) && !exact.contains(part), "`{part}` in\n{exact}");
}

#[test]
fn a_select_and_a_freeze_stay_unless_their_operand_is_defined() {
    let function =
        |attribute: &str, body: &str| format!("define i1 @f(i1 %a, i1 {attribute} %b) {{\n%c = {body}\nret i1 %c\n}}");
    for (body, keyword) in [("select i1 %a, i1 %b, i1 false", "select"), ("freeze i1 %b", "freeze")] {
        assert_kept(&function("", body), keyword);
        assert_gone(&function("noundef", body), keyword);
    }
    let bounds = "define i1 @f(i32 %i, i32 noundef %m) {\n%a = icmp sge i32 %i, 0\n%b = icmp slt i32 %i, %m\n\
                  %c = select i1 %a, i1 %b, i1 false\nret i1 %c\n}";
    assert_gone(bounds, "select");
}

#[test]
fn new_loads_keep_their_alignment() {
    let minimum = "define i32 @f(ptr %p, ptr %q, ptr %r) {\n%a = load i32, ptr %p, align 1\n%b = load i32, ptr %q, align 1\n\
                   %c = icmp slt i32 %a, %b\nstore i32 0, ptr %r\n%m = select i1 %c, ptr %p, ptr %q\n\
                   %v = load i32, ptr %m, align 1\nret i32 %v\n}";
    assert_kept(minimum, "%v. = load i32, ptr %p, align 1");
    let by_value = "define i64 @g(ptr byval(i64) align 32 %v) {\ncall void @h(ptr %v)\nret i64 0\n}\ndeclare void @h(ptr)\n\
                    define i64 @f(ptr %p) optnone noinline {\n%v = call i64 @g(ptr byval(i64) align 32 %p)\nret i64 %v\n}";
    assert_kept(by_value, "alloca i64, align 32");
    assert_kept(by_value, "load i64, ptr %p, align 1");
    let carried = "define void @f(ptr %p, i1 %c) {\nentry: %first = load i32, ptr %p, align 16\nbr label %loop\n\
                   loop: %v = phi i32 [%first, %entry], [%w, %loop]\n%w = add i32 %v, 1\nstore i32 %w, ptr %p, align 2\n\
                   br i1 %c, label %loop, label %done\ndone: ret void\n}";
    assert_kept(carried, "load i32, ptr %p, align 2");
}

#[test]
fn what_is_shared_or_speculated_promises_no_more_than_before() {
    let loads = "define i32 @f(ptr %p) {\n%a = load i32, ptr %p, !range !0\n%b = load i32, ptr %p\nret i32 %b\n\
                 }\n!0 = !{i32 0, i32 2}";
    assert_gone(&loads.replace("ret i32 %b", "%c = freeze i32 %a\n%d = xor i32 %c, %b\nret i32 %d"), "!range");
    let arm = "define float @f(i1 %c, float %x) {\nentry: br i1 %c, label %yes, label %end\n\
               yes: %y = call noundef float @llvm.fabs.f32(float noundef %x)\nbr label %end\n\
               end: %z = phi float [%y, %yes], [0.0, %entry]\nret float %z\n}";
    assert_gone(arm, "noundef");
}

#[test]
fn a_callee_for_another_target_or_floating_point_mode_stays_a_call() {
    let module = |attribute: &str| {
        format!(
            "define float @g(float %x) {attribute} {{\n%y = fadd float %x, %x\nret float %y\n}}\n\
             define float @f(float %x) optnone noinline \"target-features\"=\"+sse,+avx\" {{\n\
             %y = call float @g(float %x)\nret float %y\n}}"
        )
    };
    assert_gone(&module(r#""target-features"="+sse""#), "call float @g");
    assert_kept(&module(r#""target-features"="+fma""#), "call float @g");
    assert_kept(&module(r#""denormal-fp-math"="preserve-sign""#), "call float @g");
}

#[test]
fn a_function_that_calls_setjmp_keeps_its_slots() {
    let text = "declare i32 @setjmp(ptr) returns_twice\ndefine i32 @f(ptr %p) {\n%v = alloca i32\nstore i32 1, ptr %v\n\
                call i32 @setjmp(ptr %p)\n%w = load i32, ptr %v\nret i32 %w\n}";
    assert_kept(text, "alloca");
}

#[test]
fn a_promoted_variable_keeps_its_debug_records() {
    let text = |record: &str| {
        format!(
            "define i32 @f(i32 %n) {{\n%v = alloca i32\n{record}\nstore i32 %n, ptr %v\n%m = load i32, ptr %v\n\
             %k = add i32 %m, 1\nstore i32 %k, ptr %v\nret i32 %k\n}}\n!0 = !{{}}\n!1 = !{{}}"
        )
    };
    let records = after(&text("#dbg_declare(ptr %v, !0, !DIExpression(), !1)"), exact);
    let wanted = "    #dbg_value(i32 %n, !0, !DIExpression(), !1)\n  %k = add i32 %n, 1\n    #dbg_value(i32 %k, !0, !DIExpression(), !1)\n  ret";
    assert!(records.contains(wanted) && !records.contains("declare"), "{records}");
    let calls = after(
        &text("call void @llvm.dbg.declare(metadata ptr %v, metadata !0, metadata !DIExpression()), !dbg !1"),
        exact,
    );
    assert!(
        calls.contains("call void @llvm.dbg.value(metadata i32 %k, metadata !0, metadata !DIExpression()), !dbg !1"),
        "{calls}"
    );
    assert!(calls.ends_with("declare void @llvm.dbg.value(metadata, metadata, metadata)\n"), "{calls}");
}

#[test]
fn checks_stay_and_leave_a_copy_with_the_same_ids() {
    let text = "declare void @abort() noreturn\ndefine void @f(ptr %p, i64 %n, i64 %len) {\nentry: br label %loop\n\
                loop: %i = phi i64 [0, %entry], [%next, %body]\n%fits = icmp ult i64 %i, %len\n\
                br i1 %fits, label %body, label %fail\nfail: call void @abort()\nunreachable\n\
                body: %at = getelementptr i8, ptr %p, i64 %i\nstore i8 0, ptr %at\n%next = add i64 %i, 1\n\
                %more = icmp ult i64 %next, %n\nbr i1 %more, label %loop, label %done\ndone: ret void\n}";
    assert_kept(text, "call void @abort()");
    let module = parse(text).unwrap().module;
    let checked = exact(&module, &module.functions[0]);
    let guarded = guards(&module, &checked);
    let [branch] = guarded.branches[..] else { panic!("{:?}", guarded.branches) };
    assert!(matches!(checked.inst(branch).unwrap().op, Op::CondBr(_)));
    assert!(matches!(guarded.function.inst(branch).unwrap().op, Op::Br(_)));
    assert_eq!(guarded.function.guards[0].branch, branch);
    let lists = |function: &Function| function.blocks.values().map(|block| block.insts.clone()).collect::<Vec<_>>();
    assert_eq!(lists(&guarded.function), lists(&checked));
    assert_eq!(guarded.function.values.len(), checked.values.len());
}
