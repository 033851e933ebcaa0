//! Each pass on a small function `@f`, the last of its module.

use super::{extend, is_unoptimised, promote};
use crate::cfg::Structure;
use crate::ir::{Function, Module, Op, Printer, Style};
use crate::parse::{check, parse};

fn module(text: &str) -> Module {
    parse(text).unwrap().module
}

fn lines(module: &Module, function: &Function) -> Vec<String> {
    check(function).unwrap();
    let printer = Printer::new(module, function, Style::AsWritten);
    function.blocks.values().flat_map(|block| &block.insts).map(|&id| printer.instruction(id)).collect()
}

/// The extended function, without the jump from its new entry block if that is all it holds.
fn extended(text: &str) -> Vec<String> {
    let module = module(text);
    let mut lines = lines(&module, &extend(&module, module.functions.last().unwrap()));
    if lines[0].starts_with("br label") {
        lines.remove(0);
    }
    lines
}

#[track_caller]
fn assert_has(lines: &[String], wanted: &[&str], unwanted: &[&str]) {
    let text = lines.join("\n");
    wanted.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in\n{text}"));
    unwanted.iter().for_each(|part| assert!(!text.contains(part), "`{part}` in\n{text}"));
}

/// A loop over `%i` with `body`, in a function with some arguments.
fn in_loop(before: &str, body: &str) -> String {
    format!(
        "{before}
        define void @f(ptr %p, ptr %q, i32 %n, i32 %m) personality ptr null {{
        entry: br label %head
        head: %i = phi i32 [0, %entry], [%next, %latch]
          %more = icmp slt i32 %i, %n
          br i1 %more, label %body, label %done
        body: {body}
          br label %latch
        latch: %next = add nsw i32 %i, 1
          br label %head
        done: ret void
        }}"
    )
}

#[test]
fn promotion_names_and_orders_phis_as_llvm_does() {
    let module = module(
        "define i32 @f(i32 %n) {
        entry:
          %n.addr = alloca i32
          %sum = alloca i32
          %i = alloca i32
            #dbg_declare(ptr %i, !0, !DIExpression(), !0)
          store i32 %n, ptr %n.addr
          store i32 0, ptr %sum
          store i32 1, ptr %i
          br label %loop
        loop:
          %0 = load i32, ptr %i
          %1 = load i32, ptr %sum
          %2 = add i32 %1, %0
          store i32 %2, ptr %sum
          %3 = add i32 %0, 1
          store i32 %3, ptr %i
          %4 = load i32, ptr %n.addr
          %5 = icmp slt i32 %3, %4
          br i1 %5, label %loop, label %6
        6:
          ret i32 %2
        }
        !0 = !DILocalVariable(name: \"i\")",
    );
    assert!(is_unoptimised(&module, &module.functions[0]));
    let promoted = promote(&module, &module.functions[0]).unwrap();
    assert_eq!(
        lines(&module, &promoted)[1..],
        [
            "%sum.0 = phi i32 [ 0, %entry ], [ %0, %loop ]",
            "%i.0 = phi i32 [ 1, %entry ], [ %1, %loop ]",
            "%0 = add i32 %sum.0, %i.0",
            "%1 = add i32 %i.0, 1",
            "%2 = icmp slt i32 %1, %n",
            "br i1 %2, label %loop, label %3",
            "ret i32 %0",
        ]
    );
    let named: Vec<_> =
        promoted.variables.iter().map(|record| promoted.values[record.value].name.to_string()).collect();
    assert_eq!(named, ["i.0", "1"]);
    assert!(!is_unoptimised(&module, &promoted));
}

#[test]
fn a_slot_that_escapes_or_is_volatile_stays() {
    for access in ["store ptr %a, ptr %p", "call void %p(ptr %a)", "store volatile ptr null, ptr %a"] {
        let text = format!("define ptr @f(ptr %p) {{\n%a = alloca ptr\n{access}\n%v = load ptr, ptr %a\nret ptr %v }}");
        let module = module(&text);
        assert!(promote(&module, &module.functions[0]).is_none(), "{access}");
        assert_has(&extended(&text), &["alloca", "%v = load ptr, ptr %a"], &[]);
    }
}

#[test]
fn a_descriptor_copied_through_slots_becomes_loads_of_its_fields() {
    let lines = extended(
        "define double @f(ptr %view) {
          %a = alloca { i64, ptr, i64 }
          %b = alloca [24 x i8]
          call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %view, i64 24, i1 false)
          call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 24, i1 false)
          %field = getelementptr i8, ptr %b, i64 8
          %data = load ptr, ptr %field
          %x = load double, ptr %data
          ret double %x
        }",
    );
    assert_has(
        &lines,
        &["getelementptr inbounds i8, ptr %view, i64 8", "load ptr"],
        &["alloca", "memcpy", "load i64", "inttoptr"],
    );
}

#[test]
fn aggregates_and_fills_are_split_but_overlapping_accesses_are_not() {
    let with = |fill: &str, ty: &str| {
        extended(&format!(
            "define {ty} @f(i32 %n) {{
              %a = alloca {{ i32, i32 }}
              %whole = insertvalue {{ i32, i32 }} {{ i32 5, i32 undef }}, i32 %n, 1
              {fill}
              %second = getelementptr i32, ptr %a, i64 1
              %v = load {ty}, ptr %second
              ret {ty} %v
            }}"
        ))
    };
    let store = "store { i32, i32 } %whole, ptr %a";
    assert_eq!(with(store, "i32"), ["ret i32 %n"]);
    assert_has(&with(store, "float"), &["bitcast i32 %n to float"], &["alloca"]);
    assert_has(&with(store, "i16"), &["alloca", "%v = load i16"], &[]);
    assert_eq!(with("call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 false)", "i32"), ["ret i32 0"]);
}

#[test]
fn idioms_are_simplified() {
    let result =
        |ty: &str, body: &str| extended(&format!("define {ty} @f(i64 %x, i1 %a, i1 %b) {{\n{body}\nret {ty} %r }}"));
    assert_eq!(result("i8", "%s = mul i8 100, 3\n%r = lshr i8 %s, 2"), ["ret i8 11"]);
    assert_eq!(result("i8", "%r = sdiv i8 -128, -1")[0], "%r = sdiv i8 -128, -1");
    assert_eq!(result("i1", "%r = select i1 %a, i1 %b, i1 false")[0], "%r = and i1 %a, %b");
    assert_eq!(result("i1", "%r = select i1 %a, i1 true, i1 %b")[0], "%r = or i1 %a, %b");
    assert_eq!(result("i1", "%c = icmp ult i64 %x, 3\n%r = xor i1 %c, true")[0], "%r = icmp uge i64 %x, 3");
    let expected = "%w = zext i1 %a to i64\n%e = call i64 @llvm.expect.i64(i64 %w, i64 0)\n%r = icmp ne i64 %e, 0";
    assert_eq!(result("i1", expected), ["ret i1 %a"]);
    assert_has(
        &result("i64", "%s = shl i64 %x, 32\n%t = add i64 %s, -4294967296\n%r = ashr exact i64 %t, 32"),
        &["trunc i64 %x to i32", ", -1\n", "%r = sext i32"],
        &["ashr", "shl"],
    );
    assert_eq!(result("i64", "%r = freeze i64 %x"), ["ret i64 %x"]);
    assert_has(&result("i64", "%s = add nsw i64 %x, 1\n%r = freeze i64 %s"), &["freeze"], &[]);
}

#[test]
fn a_load_is_reused_only_if_nothing_writes_in_between() {
    let loads = |between: &str| {
        let body =
            format!("%a = load i8, ptr %p\n{between}\n%b = load i8, ptr %p\n%s = add i8 %a, %b\nstore i8 %s, ptr %q");
        extended(&in_loop("", &body)).iter().filter(|line| line.contains("load i8")).count()
    };
    assert_eq!([loads(""), loads("store i8 0, ptr %q"), loads("call void %q()")], [1, 2, 2]);
}

#[test]
fn a_conditional_expression_becomes_a_select_unless_it_could_trap() {
    let with = |arm: &str| {
        extended(&in_loop(
            "",
            &format!(
                "%x = load i32, ptr %p
                %c = icmp sgt i32 %x, %m
                br i1 %c, label %yes, label %join
                yes: %y = {arm}
                br label %join
                join: %r = phi i32 [%y, %yes], [%m, %body]
                store i32 %r, ptr %q"
            ),
        ))
    };
    assert_has(&with("load i32, ptr %p"), &["%r.sel = select i1 %c, i32 %x, i32 %m"], &["br i1 %c"]);
    assert_has(&with("load i32, ptr %q"), &["br i1 %c"], &["select"]);
    assert_has(&with("sdiv i32 1, %x"), &["br i1 %c"], &["select"]);
}

#[test]
fn a_minimum_by_reference_becomes_one_by_value() {
    let with = |other: &str| {
        extended(&format!(
            "define i32 @f(ptr %p, ptr %q, i32 %n) {{
              %a = alloca i32
              store i32 %n, ptr %a
              %x = load i32, ptr %p
              %y = load i32, ptr %a
              %c = icmp slt i32 %x, %y
              %least = select i1 %c, ptr {other}, ptr %a
              %r = load i32, ptr %least
              ret i32 %r
            }}"
        ))
    };
    assert_has(&with("%p"), &["%r = select i1 %c, i32 %x, i32 %n"], &["alloca"]);
    assert_has(&with("%q"), &["%r = load i32, ptr %least"], &[]);
}

#[test]
fn a_short_circuit_becomes_two_branches() {
    let lines = extended(&in_loop(
        "",
        "%a = icmp slt i32 %i, %m
        br i1 %a, label %right, label %both
        right: %v = load i32, ptr %p
        %b = icmp ne i32 %v, 0
        br label %both
        both: %c = phi i1 [false, %body], [%b, %right]
        %w = phi i32 [undef, %body], [%v, %right]
        br i1 %c, label %then, label %latch
        then: store i32 %w, ptr %q",
    ));
    assert_has(&lines, &["br i1 %a", "br i1 %b, label %then", "store i32 %v, ptr %q"], &["phi i1", "alloca"]);
}

#[test]
fn checked_arithmetic_becomes_a_comparison() {
    let with = |name: &str, right: &str, on_overflow: &str| {
        extended(&format!(
            "define i8 @f(i8 %x, i8 %y) {{
              %both = call {{ i8, i1 }} @llvm.{name}.with.overflow.i8(i8 %x, i8 {right})
              %r = extractvalue {{ i8, i1 }} %both, 0
              %over = extractvalue {{ i8, i1 }} %both, 1
              br i1 %over, label %bad, label %good
            bad: {on_overflow}
            good: ret i8 %r
            }}"
        ))
    };
    assert_has(&with("sadd", "5", "unreachable"), &["%r = add nsw i8 %x, 5", "icmp sgt i8 %x, 122"], &["call"]);
    assert_has(&with("ssub", "5", "unreachable"), &["icmp slt i8 %x, -123"], &["sgt"]);
    assert_has(&with("umul", "3", "unreachable"), &["%r = mul nuw i8 %x, 3", "icmp ugt i8 %x, 85"], &["call"]);
    assert_has(&with("usub", "%y", "unreachable"), &["icmp ult i8 %x, %y"], &["call"]);
    assert_has(&with("uadd", "%y", "ret i8 %r"), &["%r = add i8 %x, %y", "zext i8 %y to i16", ", 255"], &["call"]);
}

#[test]
fn small_functions_are_inlined_with_the_position_of_their_call() {
    let callees = "define internal i32 @twice(i32 %x) noinline optnone { %r = shl i32 %x, 1\n ret i32 %r }
        define void @set(ptr %p, i32 %x) { %v = call i32 @twice(i32 %x)\n store i32 %v, ptr %p, !noalias !0\n ret void }
        !0 = !{}\n!1 = !DILocation(line: 4)";
    let text = in_loop(callees, "call void @set(ptr %q, i32 %i), !dbg !1");
    assert_has(&extended(&text), &["shl i32 %i, 1, !dbg !1", "ptr %q, !dbg !1"], &["call", "noalias"]);
    let module = module(&text);
    let function = extend(&module, &module.functions[2]);
    let mut insts = function.all_insts();
    let span = function.values[insts.find(|(_, inst)| matches!(inst.op, Op::Store(_))).unwrap().0].span;
    assert!(text[span.start as usize..].starts_with("call void @set"));

    let invoke = "invoke void @set(ptr %q, i32 %i) to label %fine unwind label %pad
        pad: %e = landingpad i32 cleanup\n resume i32 %e\n fine:";
    assert_has(&extended(&in_loop(callees, invoke)), &["store"], &["invoke", "landingpad"]);
}

#[test]
fn recursive_and_replaceable_functions_stay_calls() {
    for callee in [
        "define weak void @g(ptr %p) { store i8 0, ptr %p\n ret void }",
        "define void @g(ptr %p) { call void @g(ptr %p)\n ret void }",
    ] {
        assert_has(&extended(&in_loop(callee, "call void @g(ptr %q)")), &["call void @g(ptr %q)"], &[]);
    }
}

#[test]
fn an_argument_passed_by_value_is_copied() {
    let callee = "define i32 @g(ptr byval(i32) %p) { %v = load i32, ptr %p\n store i32 7, ptr %p\n ret i32 %v }";
    let lines = extended(&in_loop(callee, "%r = call i32 @g(ptr byval(i32) %p)\n store i32 %r, ptr %q"));
    assert_has(&lines, &["load i32, ptr %p"], &["call", "store i32 7"]);
}

#[test]
fn an_inlined_loop_is_marked() {
    let callee = in_loop("", "store i32 %i, ptr %p").replace("@f", "@g");
    let module = module(&in_loop(&callee, "call void @g(ptr %p, ptr %q, i32 %m, i32 0)"));
    let function = extend(&module, &module.functions[1]);
    let loops = Structure::new(&function).loops;
    let origins: Vec<_> =
        loops.ids().map(|id| (loops.depth(id), function.blocks[loops.header(id)].inlined_from)).collect();
    assert_eq!(origins, [(2, Some(module.functions[0].global)), (1, None)]);
}

#[test]
fn loops_get_a_preheader_one_latch_and_their_own_exits() {
    let module = module(
        "define void @f(ptr %p, i32 %n, i1 %c) {
        entry: br i1 %c, label %head, label %done
        head: %i = phi i32 [0, %entry], [%one, %a], [%two, %b]
          %one = add i32 %i, 1
          %two = add i32 %i, 2
          %v = load volatile i32, ptr %p
          switch i32 %v, label %done [i32 0, label %a  i32 1, label %b]
        a: br i1 %c, label %head, label %fail
        b: br i1 %c, label %fail, label %head
        fail: %why = phi i32 [1, %a], [2, %b]
          call void %p(i32 %why)
          unreachable
        done: ret void
        }",
    );
    let mut editor = super::Editor::new(&module, &module.functions[0]);
    super::loop_form::run(&mut editor, super::Rigour::Assuming);
    let function = editor.function;
    assert_has(&lines(&module, &function), &["call void %p(i32 2)", "phi i32 [ 1, %a ]\n"], &[]);
    let Structure { cfg, loops, .. } = Structure::new(&function);
    let [id] = loops.ids().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(loops.latches(id).len(), 1);
    assert!(cfg.predecessors(loops.header(id)).iter().all(|&source| function.successors(source).len() == 1));
    assert!(loops.exit_blocks(id).iter().all(|&exit| cfg.predecessors(exit).len() == 1));
    assert_eq!(
        loops.exit_blocks(id).iter().filter(|&&exit| function.terminator(exit).1.op == Op::Unreachable).count(),
        2
    );
    assert_eq!(function.blocks[loops.header(id)].span, module.functions[0].blocks.values().nth(1).unwrap().span);
}

#[test]
fn invariant_arithmetic_is_hoisted_but_not_loads_or_divisions() {
    let body =
        "%a = mul i32 %n, %m\n%b = sdiv i32 %a, %m\n%c = load i32, ptr %p\n%d = add i32 %b, %c\nstore i32 %d, ptr %q";
    let lines = extended(&in_loop("", body));
    let at = |part: &str| lines.iter().position(|line| line.contains(part)).unwrap();
    assert!(at("mul") < at("phi") && at("phi") < at("sdiv") && at("phi") < at("load"));
}

#[test]
fn constant_branches_are_decided_unless_that_loses_a_loop() {
    let decided = extended(&in_loop("", "br i1 false, label %never, label %latch\nnever: store i8 0, ptr %p"));
    assert_has(&decided, &["%i = phi"], &["store"]);
    let kept = extended(&in_loop("", "store i8 0, ptr %p").replace("br i1 %more", "br i1 false"));
    assert_has(&kept, &["%i = phi", "store"], &[]);
}

#[test]
fn what_a_loop_carries_stays_even_if_unused() {
    let text = in_loop("", "%dead = add i32 %n, %i\n%s2 = sub i32 %i, %s")
        .replace("%more =", "%s = phi i32 [0, %entry], [%s2, %latch]\n%more =");
    assert_has(&extended(&text), &["%s2 = sub"], &["%dead"]);
}

#[test]
fn every_kind_of_instruction_survives_the_passes() {
    let module = module(include_str!("../../grammar/examples.ll"));
    let all: Vec<String> =
        module.functions.iter().flat_map(|function| lines(&module, &extend(&module, function))).collect();
    assert_has(&all, &["indirectbr", "callbr", "catchswitch", "landingpad", "cmpxchg", "musttail call"], &[]);
}
