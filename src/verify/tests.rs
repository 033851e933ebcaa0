//! The interpreter's results, and the checks that no stored report can falsify.

mod optimized;
mod verdicts;

use super::interpreter::{Datum, Machine, Stop, World};
use super::original::{self, Agreement, Behaviour};
use super::outcome::Fault;
use super::{Claim, Effort, Outcome, models};
use crate::analyze::{Analysis, Depth};
use crate::ir::{Function, Module, Style};
use crate::options::Options;
use crate::parse::parse;
use crate::report::{Describer, Purpose};

const EFFORT: Effort = Effort { seed: 0, runs: 32, executions: 8, steps: 2000 };

fn module(text: &str) -> Module {
    parse(text).unwrap().module
}

fn behaviour(module: &Module, function: &Function, world: &mut World) -> Behaviour {
    let mut machine = Machine::new(module, world, 1000);
    let mut frame = machine.start(function).unwrap();
    let stop = std::iter::repeat_with(|| machine.step(&mut frame)).find_map(Result::err).unwrap();
    Behaviour::of(machine, stop)
}

fn fault(outcome: &Outcome) -> Option<Fault> {
    match outcome {
        Outcome::Mismatch(mismatch) => Some(mismatch.kind),
        Outcome::Verified { .. } => None,
        Outcome::Skipped { reason } => panic!("{reason}"),
    }
}

#[test]
fn the_interpreter_follows_the_rules_of_llvm() {
    let (value, poison) = (|bits| Stop::Returned(Datum::Bits(bits)), Stop::Returned(Datum::Poison));
    for (body, expected) in [
        ("%r = add i8 127, 1", value(-128)),
        ("%r = add nsw i8 127, 1", poison.clone()),
        ("%r = sub nuw i8 0, 1", poison.clone()),
        ("%r = udiv i8 -2, 2", value(127)),
        ("%r = srem i8 -7, 2", value(-1)),
        ("%r = sdiv i8 -128, -1", Stop::Undefined),
        ("%r = lshr exact i8 3, 1", poison.clone()),
        ("%r = select i1 true, i8 1, i8 poison", value(1)),
        ("%r = fptosi double -2.5 to i8", value(-2)),
        ("%c = fcmp ult double 0x7FF8000000000000, 0.0\n%r = zext i1 %c to i8", value(1)),
        ("%r = call i8 @llvm.usub.sat.i8(i8 1, i8 2)", value(0)),
        ("%r = call i8 @llvm.sadd.sat.i8(i8 100, i8 100)", value(127)),
        ("%v = bitcast i16 258 to <2 x i8>\n%r = extractelement <2 x i8> %v, i8 1", value(1)),
        (
            "store {i8, i16} {i8 1, i16 770}, ptr %p\n%q = getelementptr i8, ptr %p, i8 3\n%r = load i8, ptr %q",
            value(3),
        ),
        (
            "%a = alloca i8\ncall void @llvm.memcpy.p0.p0.i8(ptr %a, ptr %p, i8 1, i1 false)\n%x = load i8, ptr %a\n%y = load i8, ptr %p\n%r = sub i8 %x, %y",
            value(0),
        ),
        ("%r = load i8, ptr %p, !range !{i8 50, i8 51}", value(50)),
        ("br i1 poison, label %a, label %a\na: %r = freeze i8 0", Stop::Undefined),
        ("%r = call i8 @f(ptr %p)", Stop::Limit),
        ("%r = call i8 %p() noreturn", Stop::Aborted),
    ] {
        let module = module(&format!("define i8 @f(ptr %p) {{\n{body}\nret i8 %r }}"));
        assert_eq!(behaviour(&module, &module.functions[0], &mut World::new(0, 0, &[])).stop, expected, "{body}");
    }
}

#[test]
fn a_preparation_that_changes_the_meaning_is_caught() {
    let agrees = |stored: &str, extra: &str, result: &str| {
        let module = module(&format!(
            "define i8 @original(ptr %p, i8 %n) {{ %x = add i8 %n, %n\n store i8 %x, ptr %p\n ret i8 %n }}
             define i8 @prepared(ptr %p, i8 %n) {{ %x = {stored}\n store i8 %x, ptr %p\n {extra}\n ret i8 {result} }}"
        ));
        let mut world = World::new(0, 0, &[]);
        let prepared = behaviour(&module, &module.functions[1], &mut world);
        matches!(original::compare(&module, &module.functions[0], &mut world, &prepared), Agreement::Same)
    };
    assert!(agrees("shl i8 %n, 1", "", "%n"));
    assert!(!agrees("shl i8 %n, 2", "", "%n"));
    assert!(!agrees("shl i8 %n, 1", "store i8 0, ptr %p", "%n"));
    assert!(!agrees("shl i8 %n, 1", "", "%x"));
}

/// A loop with `body`, which sees `%here`, the address of `A[i]`, and computes the next `%s`.
fn kernel(body: &str) -> Module {
    module(&format!(
        "define i64 @f(i64 %n, i64 %m, ptr %A) {{
        entry: br label %head
        head: %i = phi i64 [0, %entry], [%next, %latch]
          %s = phi i64 [1, %entry], [%t, %latch]
          %go = icmp slt i64 %i, %n
          br i1 %go, label %body, label %done
        body: %here = getelementptr inbounds i64, ptr %A, i64 %i
          %next = add nsw i64 %i, 1
          {body}
          br label %latch
        latch: br label %head
        done: ret i64 %s
        }}"
    ))
}

/// The outcome for our own model of `module`, after `falsify`.
fn outcome_with(module: &Module, extended: bool, falsify: impl Fn(&mut Claim<'_>)) -> Outcome {
    let function = &module.functions[0];
    let options = if extended { Options::default().with_all_capabilities() } else { Options::default() };
    let analysis = &Analysis::new(module, function, &options, Depth::Model);
    let own = analysis.scops()[0];
    let report = Describer::new(analysis, Style::AsWritten, Purpose::Text).scop(own).unwrap();
    let mut claim = Claim { report, own, flows: None };
    falsify(&mut claim);
    models(analysis, function, vec![claim], EFFORT).remove(0)
}

#[test]
fn a_flow_through_memory_needs_its_dependence() {
    let module = kernel(
        "%x = load i64, ptr %here\n%to = getelementptr i64, ptr %here, i64 2\nstore i64 %x, ptr %to\n%t = add i64 %s, 1",
    );
    let with = |distance: i32| {
        let flows = format!("{{ Stmt_body[i] -> Stmt_body[i + {distance}] }}");
        fault(&outcome_with(&module, false, |claim| claim.flows = Some(flows.clone())))
    };
    assert_eq!([with(2), with(1)], [None, Some(Fault::Flow)]);
}

#[test]
fn the_counter_of_a_loop_within_one_statement_needs_no_dependence() {
    let module = module(
        "define void @f(i64 %n, ptr %A) {
        entry: %any = icmp sgt i64 %n, 0
          br i1 %any, label %before, label %done
        before: br label %head
        head: %i = phi i64 [0, %before], [%next, %body]
          %here = getelementptr inbounds i32, ptr %A, i64 %i
          %x = load i32, ptr %here
          %zero = icmp eq i32 %x, 0
          br i1 %zero, label %done, label %body
        body: store i32 1, ptr %here
          %next = add nuw nsw i64 %i, 1
          %last = icmp eq i64 %next, %n
          br i1 %last, label %done, label %head
        done: ret void
        }",
    );
    assert_eq!(fault(&outcome_with(&module, true, |_| {})), None);
}

#[test]
fn assumptions_must_make_the_checks_pass() {
    let module = kernel(
        "%fits = icmp slt i64 %i, %m
        br i1 %fits, label %fine, label %fail
        fail: call void @llvm.trap()
        unreachable
        fine: store i64 0, ptr %here
        %t = add i64 %s, 1",
    );
    assert_eq!(fault(&outcome_with(&module, true, |_| {})), None);
    let unconditional = outcome_with(&module, true, |claim| {
        claim.report.assumed_context = "{ : }".into();
        claim.report.invalid_context = "{ : false }".into();
    });
    assert_eq!(fault(&unconditional), Some(Fault::Check));
}
