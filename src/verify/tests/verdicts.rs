//! A false verdict of each kind is handed to `verify`, most of them beside a loop of which it is true.

use super::{EFFORT, module};
use crate::affine::Facts;
use crate::ir::{Name, ValueId};
use crate::loops::{
    self, Accumulation, Condition, Dependence, DependenceKind, LoopVerdict, Operator, Order, Private, Purpose, Storage,
    Verdict,
};
use crate::options::Options;
use crate::poly::{Dim, Set};
use crate::scop::Premise;
use crate::verify::{Effort, Outcome, verdicts};

/// A function with one loop over `%i` from 0 to `%n`. The body sees `%a` and `%b`, the addresses of `A[i]` and
/// `B[i]`, and `%x`, which is `A[i]`. It computes `%t`, the next `%s`, and may set `%u`, the next `%r`.
#[derive(Clone, Copy)]
struct Case<'t> {
    body: &'t str,
    before: &'t str,
    after: &'t str,
    ty: &'t str,
    result: &'t str,
    /// On the two arrays, and on the function.
    array_attribute: &'t str,
    attribute: &'t str,
    globals: &'t str,
}

const PLAIN: Case = Case {
    body: "",
    before: "",
    after: "",
    ty: "i64",
    result: "%s",
    array_attribute: "noalias",
    attribute: "",
    globals: "",
};

/// A verdict in the making.
struct Claim<'c> {
    facts: Facts<'c>,
    verdict: LoopVerdict,
    /// The model that the analysis has of the loop.
    judged: &'c LoopVerdict,
}

impl Case<'_> {
    fn text(self) -> String {
        let Case { body, before, after, ty, result, array_attribute, attribute, globals } = self;
        let next =
            |name: &str, old: &str| if body.contains(&format!("{name} = ")) { name.into() } else { old.to_owned() };
        let (t, u, zero) = (next("%t", "%s"), next("%u", "%r"), if ty == "double" { "0.0" } else { "0" });
        format!(
            "define {ty} @f(i64 %n, i64 %k, i64 %l, ptr {array_attribute} %A, ptr {array_attribute} %B) {attribute} {{
            entry: {before}
              br label %head
            head: %i = phi i64 [0, %entry], [%next, %latch]
              %s = phi {ty} [{zero}, %entry], [{t}, %latch]
              %r = phi {ty} [{zero}, %entry], [{u}, %latch]
              %go = icmp slt i64 %i, %n
              br i1 %go, label %body, label %done
            body: %next = add nsw i64 %i, 1
              %a = getelementptr inbounds i64, ptr %A, i64 %i
              %b = getelementptr inbounds i64, ptr %B, i64 %i
              %x = load {ty}, ptr %a
              {body}
              br label %latch
            latch: br label %head
            done: {after}
              ret {ty} {result}
            }}
            {globals}"
        )
    }

    /// `verified`, or the kind of the mismatch and what was observed, for a verdict that `fill` gives its claims.
    fn outcome(self, verdict: Verdict, fill: impl Fn(&mut Claim<'_>)) -> String {
        let module = module(&self.text());
        let function = &module.functions[0];
        let outcome = loops::judge(&module, function, &Options::default(), |judgement| {
            let (facts, judged) = (judgement.facts, &judgement.loops[0]);
            let (conditions, reasons, accumulations, counters, privates) = Default::default();
            let (id, dependence, model) = (judged.id, None, None);
            let verdict = LoopVerdict {
                id,
                verdict,
                conditions,
                reasons,
                accumulations,
                counters,
                privates,
                dependence,
                model,
                parallel_if: Vec::new(),
                advice: None,
            };
            let mut claim = Claim { facts, verdict, judged };
            fill(&mut claim);
            verdicts(facts, &[claim.verdict], function, Effort { runs: 96, ..EFFORT }).remove(0).1
        });
        match outcome.unwrap() {
            Outcome::Verified { .. } => "verified".into(),
            Outcome::Skipped { reason } => format!("skipped: {reason}"),
            Outcome::Mismatch(mismatch) => format!("{}: {}: {}", mismatch.kind, mismatch.instance, mismatch.observed),
        }
    }
}

impl Claim<'_> {
    fn value(&self, name: &str) -> ValueId {
        let function = self.facts.function;
        let insts = function.blocks.values().flat_map(|block| &block.insts);
        let mut all = function.arguments.iter().chain(insts).copied();
        all.find(|&id| function.values[id].name == Name::Text(name.into())).unwrap_or_else(|| panic!("no %{name}"))
    }

    /// The loop's stores, in order.
    fn stores(&self) -> Vec<ValueId> {
        let blocks = self.facts.loops().blocks(self.verdict.id).iter();
        let insts = blocks.flat_map(|&block| self.facts.function.insts(block));
        insts.filter(|(_, inst)| matches!(inst.op, crate::ir::Op::Store(_))).map(|(id, _)| id).collect()
    }

    /// Says that the phi or load `source` accumulates, through all stores of the loop.
    fn accumulates(&mut self, source: &str, operator: Operator) -> &mut Accumulation {
        let (source, stores) = (self.value(source), self.stores());
        let sums = &mut self.verdict.accumulations;
        sums.push(Accumulation {
            operator,
            source,
            update: source,
            stores,
            reassociates: false,
            depends_on_nans: false,
        });
        sums.last_mut().unwrap()
    }

    fn private(&mut self, storage: fn(ValueId) -> Storage, name: &str, is_last: bool) {
        self.verdict.privates.push(Private {
            storage: storage(self.value(name)),
            is_first: false,
            is_last,
            is_left_early: false,
        });
    }

    fn apart(&mut self, one: ValueId, other: &str) {
        self.verdict.conditions.push(Condition::Premise(Premise::Disjoint(one, self.value(other))));
    }

    /// Says that in iteration `second`, `sink` reads what the first store, or else the phi `through`, has from iteration 0.
    fn flows(&mut self, through: &str, sink: &str, second: i128, inputs: &[(&str, i128)]) -> &mut Dependence {
        let (through, sink) = (self.value(through), self.value(sink));
        let in_register = !self.facts.function.ty(through).is_ptr();
        let inputs: Vec<_> = inputs.iter().map(|&(name, value)| (self.value(name), value)).collect();
        let dependence = Dependence {
            kind: DependenceKind::Flow,
            through,
            in_register,
            source: if in_register { through } else { self.stores()[0] },
            sink,
            distance: second,
            is_distance_constant: true,
            example: [0, second],
            outer: Vec::new(),
            parameters: inputs.iter().map(|&(input, value)| (self.facts.scev.of(input), value)).collect(),
            inputs,
        };
        self.verdict.dependence.insert(dependence)
    }
}

#[track_caller]
fn says(outcome: String, start: &str, part: &str) {
    assert!(outcome.starts_with(start) && outcome.contains(part), "{outcome}");
}

#[track_caller]
fn holds(outcome: String) {
    assert_eq!(outcome, "verified");
}

fn body(body: &str) -> Case<'_> {
    Case { body, ..PLAIN }
}

fn parallel(case: Case<'_>) -> String {
    case.outcome(Verdict::Parallel, |_| {})
}

fn reduction(case: Case<'_>, source: &str, operator: Operator) -> String {
    case.outcome(Verdict::Reduction, |claim| _ = claim.accumulates(source, operator))
}

#[test]
fn iterations_that_meet_are_not_parallel() {
    let shift = |to: &str| parallel(body(&format!("%to = getelementptr i64, ptr %A, i64 {to}\nstore i64 %x, ptr %to")));
    holds(shift("%i"));
    says(shift("%next"), "verdict", "reads what");
    says(shift("-1"), "verdict", "writes what");
    holds(parallel(body("store i64 %s, ptr %b\n%t = add i64 %s, 3")));
    says(parallel(body("store i64 %s, ptr %b\n%t = add i64 %s, %x")), "verdict", "reversed");
    says(parallel(body("%t = add i64 %s, %x")), "verdict", "ends as");
}

#[test]
fn a_reduction_shows_no_partial_value_and_has_its_operator() {
    let sum = "%t = add i64 %s, %x\n";
    holds(reduction(body(sum), "s", Operator::Add));
    says(reduction(body(sum), "s", Operator::Xor), "verdict", "shuffled");
    holds(reduction(body(&format!("{sum}store i64 %t, ptr %B")), "s", Operator::Add));
    says(reduction(body(&format!("{sum}store i64 %s, ptr %B")), "s", Operator::Add), "verdict", "reversed");
    says(reduction(body(&format!("{sum}store i64 %t, ptr %b")), "s", Operator::Add), "verdict", "reversed");
    let previous = Case { result: "%r", ..body("%t = add i64 %s, %x\n%u = xor i64 %s, 1") };
    let claims = |claim: &mut Claim<'_>| {
        claim.accumulates("s", Operator::Add);
        claim.private(Storage::Register, "r", true);
    };
    says(previous.outcome(Verdict::Reduction, claims), "verdict", "reversed");
}

#[test]
fn a_reduction_in_memory_loads_one_whole_cell_once() {
    let add = |at: &str, more: &str| {
        let text = format!(
            "%cell = getelementptr i8, ptr %B, i64 {at}\n%old = load i64, ptr %cell, align 1
            %part = add i64 %x, {more}\n%new = add i64 %old, %part\nstore i64 %new, ptr %cell, align 1"
        );
        reduction(body(&text), "old", Operator::Add)
    };
    holds(add("%k", "1"));
    says(add("%k", "%old"), "verdict", "reversed");
    says(add("%i", "1"), "verdict", "reads what");
}

#[test]
fn a_maximum_keeps_to_one_order() {
    let widest = |compared: &str| {
        let text = format!(
            "%low = trunc i64 %x to i8\n%byte = sub i8 %low, 3\n%seen = {compared} i8 %byte to i64
            %kept = sext i8 %byte to i64\n%more = icmp sgt i64 %seen, %s\n%t = select i1 %more, i64 %kept, i64 %s"
        );
        reduction(body(&text), "s", Operator::Max(Order::Signed))
    };
    holds(widest("sext"));
    says(widest("zext"), "verdict", "ends as");
    let largest = |depends_on_nans: bool| {
        let case =
            Case { ty: "double", ..body("%keep = fcmp ogt double %s, %x\n%t = select i1 %keep, double %s, double %x") };
        case.outcome(Verdict::Reduction, |claim| {
            claim.accumulates("s", Operator::Max(Order::Float)).depends_on_nans = depends_on_nans;
        })
    };
    holds(largest(true));
    says(largest(false), "verdict", "ends as");
}

#[test]
fn a_flag_is_set_to_one_value() {
    let flag = |value: &str| {
        let text = format!("%hit = icmp sgt i64 %x, 2\n%t = select i1 %hit, i64 {value}, i64 %s");
        body(&text).outcome(Verdict::Reduction, |claim| _ = claim.accumulates("s", Operator::Set(claim.value("k"))))
    };
    holds(flag("%k"));
    says(flag("%next"), "verdict", "ends as");
}

#[test]
fn arrays_overlap_unless_a_condition_forbids_it() {
    let copy = Case { array_attribute: "", ..body("store i64 %x, ptr %b") };
    says(parallel(copy), "verdict", "no condition keeps apart");
    holds(copy.outcome(Verdict::Parallel, |claim| claim.apart(claim.value("A"), "B")));
    holds(parallel(Case { array_attribute: "noalias", ..copy }));
}

#[test]
fn the_tags_of_dummy_arguments_hold_for_one_call() {
    let step = |root: &str| {
        let globals = format!(
            "define internal void @step(ptr %p, ptr %q) {{
              %v = load i64, ptr %q, !tbaa !3
              store i64 %v, ptr %p, !tbaa !4
              ret void }}
            !0 = !{{!\"{root}\"}}\n!1 = !{{!\"q\", !0, i64 0}}\n!2 = !{{!\"p\", !0, i64 0}}
            !3 = !{{!1, !1, i64 0}}\n!4 = !{{!2, !2, i64 0}}"
        );
        parallel(Case { array_attribute: "", globals: &globals, ..body("call void @step(ptr %b, ptr %a)") })
    };
    says(step("Flang function root _QPstep"), "verdict", "no condition keeps apart");
    holds(step("Simple C/C++ TBAA"));
}

#[test]
fn a_condition_that_the_code_breaks_is_reported() {
    let globals = "declare ptr @strchr(ptr, i32)\n@held = global ptr null";
    let outcome = |before: &str| {
        let text = "%q = getelementptr i64, ptr %Q, i64 %next\nstore i64 %x, ptr %q";
        let case = Case { before, globals, array_attribute: "", ..body(text) };
        case.outcome(Verdict::Parallel, |claim| claim.apart(claim.value("Q"), "A"))
    };
    holds(outcome("%Q = call ptr @strchr(ptr %B, i32 44)"));
    for before in [
        "%Q = call ptr @strchr(ptr %A, i32 44)",
        "%Q = call ptr @llvm.ptrmask.p0.i64(ptr %A, i64 -8)",
        "store ptr %A, ptr @held\n%Q = load volatile ptr, ptr @held",
    ] {
        says(outcome(before), "condition", "one array in every run");
    }
    let loaded = |second: u8, element: i8| {
        let before = format!(
            "%P = load ptr, ptr %B\n%field = getelementptr ptr, ptr %B, i64 {second}\n%Q = load volatile ptr, ptr %field"
        );
        let text = format!(
            "%p = getelementptr i64, ptr %P, i64 %i\n%q = getelementptr i64, ptr %Q, i64 {element}
            %y = load i64, ptr %q\nstore i64 %y, ptr %p"
        );
        Case { before: &before, ..body(&text) }.outcome(Verdict::Parallel, |claim| claim.apart(claim.value("P"), "Q"))
    };
    // One pointer loaded twice, the last element of a vector, and two unrelated pointers.
    says(loaded(0, 1), "condition", "one array in every run");
    says(loaded(1, -1), "condition", "one array in every run");
    holds(loaded(2, 1));
}

#[test]
fn a_condition_leaves_ordinary_runs_in_and_hides_nothing() {
    let up_to = |most: i32| {
        body("store i64 %x, ptr %b").outcome(Verdict::Parallel, |claim| {
            claim.verdict.model = claim.judged.model.clone();
            let all = Set::universe(claim.judged.model.as_ref().unwrap().1.space());
            let allowed = all.upper_bound(Dim::Param, 0, most);
            claim.verdict.conditions.push(Condition::Parameters { purpose: Purpose::Sign, allowed });
        })
    };
    holds(up_to(100));
    says(up_to(1), "condition", "from iteration 3");
    let strided = |stride: &str| {
        let text = format!(
            "%ik = mul nsw i64 %i, %k\n%il = mul nsw i64 %i, {stride}\n%to = getelementptr i64, ptr %B, i64 %ik
            %from = getelementptr i64, ptr %B, i64 %il\n%y = load i64, ptr %from\n%z = add i64 %y, 1\nstore i64 %z, ptr %to"
        );
        let distinct = |claim: &mut Claim<'_>| {
            claim.verdict.conditions.push(Condition::Premise(Premise::DistinctCells(claim.value("B"))));
        };
        body(&text).outcome(Verdict::Parallel, distinct)
    };
    holds(strided("%k"));
    says(strided("%l"), "verdict", "in iteration");
}

#[test]
fn a_private_array_takes_nothing_in_and_lets_nothing_out() {
    let (before, write) = (
        "%T = alloca [8 x i64]\n%j = and i64 %k, 7\n%cell = getelementptr i64, ptr %T, i64 %j\nstore i64 0, ptr %cell",
        "store i64 %x, ptr %cell\n",
    );
    let read = "%j2 = urem i64 %k, 8\n%same = getelementptr i64, ptr %T, i64 %j2\n%y = load volatile i64, ptr %same\nstore i64 %y, ptr %b\n";
    let outcome = |text: &str, is_read_after: bool, is_last: bool| {
        let case = Case { before, after: "%kept = load i64, ptr %cell", ..body(text) };
        let case = if is_read_after { Case { result: "%kept", ..case } } else { Case { after: "", ..case } };
        case.outcome(Verdict::Parallel, |claim| claim.private(Storage::Memory, "T", is_last))
    };
    holds(outcome(&format!("{write}{read}"), false, false));
    let revived = format!("{read}call void @llvm.lifetime.start.p0(ptr %T)\n{write}");
    says(outcome(&revived, false, false), "verdict", "undefined");
    holds(outcome(&format!("{write}{read}"), true, true));
    says(outcome(&format!("{write}{read}"), true, false), "verdict", "ends as");
}

#[test]
fn calls_mean_what_the_language_reference_says() {
    let errno = |claim: &mut Claim<'_>| {
        claim.verdict.conditions.push(Condition::Premise(Premise::ErrnoUnused(claim.value("y"))));
    };
    let call = |attributes: &str| {
        let text = format!("%y = call double @sqrt(double %x) {attributes}\nstore double %y, ptr %b");
        Case { ty: "double", globals: "declare double @sqrt(double)", ..body(&text) }.outcome(Verdict::Parallel, errno)
    };
    holds(call(""));
    says(call("nobuiltin"), "verdict", "may have an effect");
    let opaque = |attributes: &str| {
        let globals = format!("declare i64 @g(i64) memory(none) {attributes}");
        parallel(Case { globals: &globals, ..body("%y = call i64 @g(i64 %x)\nstore i64 %y, ptr %b") })
    };
    holds(opaque("nounwind willreturn"));
    for attributes in ["nounwind", "willreturn", "nounwind willreturn convergent"] {
        says(opaque(attributes), "verdict", "may have an effect");
    }
    let log = Case { globals: "declare i64 @log(i64)", ..body("%y = call i64 @log(i64 %x)") };
    says(log.outcome(Verdict::Parallel, errno), "verdict", "may have an effect");
    let hook = |linkage: &str, flags: &str| {
        let globals = format!("define {linkage} i64 @hook(i64 %v) {{ ret i64 %v }}\n{flags}");
        parallel(Case { globals: &globals, ..body("%y = call i64 @hook(i64 %x)\nstore i64 %y, ptr %b") })
    };
    let interposition = "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"SemanticInterposition\", i32 1}";
    holds(hook("dso_local", interposition));
    says(hook("", interposition), "verdict", "may have an effect");
    says(hook("weak", ""), "verdict", "may have an effect");
    let globals = "declare i64 @first(ptr byval([2 x i64])) nounwind willreturn memory(none)";
    let by_value = "%y = call i64 @first(ptr byval([2 x i64]) %b)\nstore i64 %y, ptr %b";
    says(parallel(Case { globals, ..body(by_value) }), "verdict", "writes what");
    let to_null = body("call void @llvm.memcpy.p0.p0.i64(ptr null, ptr %a, i64 8, i1 false)");
    says(parallel(Case { attribute: "null_pointer_is_valid", ..to_null }), "verdict", "writes what");
}

#[test]
fn an_alias_is_its_target() {
    let shift = |target: &str| {
        let globals = format!(
            "@G = global [99 x i64] zeroinitializer\n@H = global [99 x i64] zeroinitializer\n@other = alias [99 x i64], ptr {target}"
        );
        let text = "%from = getelementptr i64, ptr @G, i64 %i\n%to = getelementptr i64, ptr @other, i64 %next
            %y = load i64, ptr %from\nstore i64 %y, ptr %to";
        parallel(Case { globals: &globals, ..body(text) })
    };
    holds(shift("@H"));
    says(shift("@G"), "verdict", "reads what");
}

/// `A[i + distance] = A[i]`.
const SHIFT: &str = "%at = add nsw i64 %i, %distance\n%to = getelementptr i64, ptr %A, i64 %at\nstore i64 %x, ptr %to";

#[test]
fn an_example_has_parameters_that_go_together() {
    let outcome = |before: &str, inputs: &[(&str, i128)], distance: i128| {
        Case { before, ..body(SHIFT) }.outcome(Verdict::Sequential, |claim| {
            let stated = (claim.facts.scev.of(claim.value("distance")), distance);
            claim.flows("A", "x", distance, inputs).parameters.push(stated);
        })
    };
    let (product, half) = ("%distance = mul nsw i64 %n, %k", "%distance = ashr i64 %k, 1");
    holds(outcome(half, &[("n", 40), ("k", 62)], 31));
    says(outcome(product, &[("n", 2), ("k", 1)], 1), "example", "other values");
    says(outcome(half, &[("n", 2), ("k", 4)], 1), "example", "other values");
    says(outcome("%distance = shl i64 2, %k", &[("n", 2), ("k", 0)], 1), "example", "other values");
    says(outcome(product, &[("n", 2), ("k", 1)], 2), "example", "no iteration 2");
    let twice = "%first = load volatile i64, ptr %B\n%distance = load i64, ptr %B";
    says(outcome(twice, &[("n", 2), ("first", 2), ("distance", 1)], 1), "example", "other values");
    let promised = "%distance = add nsw i64 %k, 1\n%far = icmp sge i64 %distance, %n\ncall void @llvm.assume(i1 %far)";
    says(outcome(promised, &[("n", 2), ("k", 0)], 1), "example", "undefined behaviour");
}

#[test]
fn an_example_keeps_to_declared_dimensions() {
    let outcome = |distance: i128| {
        let text = format!(
            "%at = add nsw i64 %i, {distance}\n%to = getelementptr [37 x i64], ptr %B, i64 %k, i64 %at
            %from = getelementptr [37 x i64], ptr %B, i64 %k, i64 %i\n%y = load i64, ptr %from\nstore i64 %y, ptr %to"
        );
        body(&text).outcome(Verdict::Sequential, |claim| _ = claim.flows("B", "y", distance, &[("n", distance + 1)]))
    };
    holds(outcome(36));
    says(outcome(37), "example", "past a declared dimension");
}

#[test]
fn choosing_the_counter_is_an_assignment() {
    let last_found = body("%set = icmp sgt i64 %x, 2\n%t = select i1 %set, i64 %i, i64 %s");
    holds(
        last_found
            .outcome(Verdict::Sequential, |claim| claim.flows("s", "t", 1, &[("n", 2)]).kind = DependenceKind::Output),
    );
}

#[test]
fn an_input_that_the_example_leaves_open_may_lead_to_it() {
    let rare = body(
        "%twice = shl i64 %k, 1\n%is = icmp eq i64 %twice, 2468642\nbr i1 %is, label %using, label %on
        using: %y = mul i64 %s, 3\nstore i64 %y, ptr %b\nbr label %on\non: %t = add i64 %x, 1",
    );
    let with =
        |inputs: &[(&str, i128)]| rare.outcome(Verdict::Sequential, |claim| _ = claim.flows("s", "y", 1, inputs));
    says(with(&[("n", 2)]), "skipped", "");
    holds(with(&[("n", 2), ("k", 1_234_321)]));
    says(with(&[("n", 2), ("k", 5)]), "example", "whichever way");
}

#[test]
fn an_example_may_need_one_way_after_the_other() {
    // Iteration 0 must set the scalar, and iteration 1 must not. Made-up data sends both the same way.
    let outcome = body(
        "%twice = shl i64 %x, 1\n%rare = icmp eq i64 %twice, 2468642
        %sign = and i64 %k, 1\n%odd = icmp eq i64 %sign, 1\n%set = xor i1 %odd, %rare
        br i1 %set, label %setting, label %using\nsetting: %new = add i64 %x, 1\nbr label %on
        using: %y = mul i64 %s, 3\nstore i64 %y, ptr %b\nbr label %on\non: %t = phi i64 [%new, %setting], [%s, %using]",
    )
    .outcome(Verdict::Sequential, |claim| _ = claim.flows("s", "y", 1, &[("n", 2)]));
    says(outcome, "skipped", "");
}

#[test]
fn an_example_has_a_value_that_flows() {
    let scalar = |test: &str| {
        let text = format!(
            "%set = icmp sgt i64 %x, 2\n%t = select i1 %set, i64 %x, i64 %s\n%low = add i64 %x, -1\n%use = icmp {test}
            br i1 %use, label %using, label %on\nusing: %y = mul i64 %t, 3\nstore i64 %y, ptr %b\nbr label %on\non:"
        );
        body(&text).outcome(Verdict::Sequential, |claim| _ = claim.flows("s", "y", 1, &[("n", 2)]))
    };
    holds(scalar("slt i64 %low, 2"));
    says(scalar("sgt i64 %low, 1"), "example", "whichever way");

    let inner = "br label %inner
        inner: %j = phi i64 [0, %body], [%j.next, %work]\n%t = phi i64 [%s, %body], [%y, %work]
        %more = icmp slt i64 %j, %k\nbr i1 %more, label %work, label %on
        work: %y = add i64 %x, %j\n%j.next = add nsw i64 %j, 1\nbr label %inner\non:";
    let passed_on = body(inner).outcome(Verdict::Sequential, |claim| _ = claim.flows("s", "t", 1, &[("n", 2)]));
    says(passed_on, "example", "whichever way");

    let (write, read) = ("store i64 %x, ptr %B\n", "%y = load volatile i64, ptr %B\nstore i64 %y, ptr %a\n");
    let scratch = |first: &str, second: &str| {
        let text = format!(
            "%set = icmp sgt i64 %x, 2\nbr i1 %set, label %using, label %on\nusing: {first}{second}br label %on\non:"
        );
        body(&text).outcome(Verdict::Sequential, |claim| {
            let stores = claim.stores();
            claim.flows("B", "y", 1, &[("n", 2)]).source = stores[usize::from(first == read)];
        })
    };
    holds(scratch(read, write));
    says(scratch(write, read), "example", "whichever way");

    let globals = "define internal i64 @local(i64 %v, i64 %at) {
        %T = alloca [2 x i64]
        %cell = getelementptr [2 x i64], ptr %T, i64 0, i64 %at
        %old = load i64, ptr %cell
        store i64 %v, ptr %T
        ret i64 %old }";
    let callee = Case {
        globals,
        attribute: "noinline optnone",
        ..body("%y = call i64 @local(i64 %x, i64 %k)\nstore i64 %y, ptr %b")
    };
    let stale = callee.outcome(Verdict::Sequential, |claim| _ = claim.flows("T.i", "old.i", 1, &[("n", 2), ("k", 0)]));
    says(stale, "example", "whichever way");
}
