//! What a loop's number of iterations so far is in terms of the source's variables.

use crate::cfg::LoopId;
use crate::report::loops::Names;
use crate::scev::{Expr, Kind};
use crate::scop::Statement;

/// A variable that goes up or down by a constant in each iteration.
struct Counter<'a> {
    name: &'a str,
    value: Expr,
    start: Expr,
    step: i128,
}

/// For each dimension of the domain, such as `i`, `j - i - 1` or `n - k`; or else the model's own `i0`.
pub fn labels(names: &Names, statement: &Statement) -> Vec<String> {
    let label = |(at, &id): (usize, &LoopId)| {
        let in_ir = || names.counter(id).map_or(format!("i{at}"), |name| format!("i{at} = {}", bare(&name)));
        formula(names, id).unwrap_or_else(in_ir)
    };
    statement.loops.iter().enumerate().map(label).collect()
}

/// `i0 = i - 1, i1 = j`, for the dimensions that the source has names for.
pub fn legend(names: &Names, statement: &Statement) -> String {
    let known =
        statement.loops.iter().enumerate().filter_map(|(at, &id)| Some(format!("i{at} = {}", formula(names, id)?)));
    known.collect::<Vec<_>>().join(", ")
}

fn counter<'a>(names: &Names<'a>, id: LoopId) -> Option<Counter<'a>> {
    let facts = names.facts();
    let phis = facts.function.insts(facts.loops().header(id)).take_while(|(_, inst)| inst.is_phi());
    let counters = phis.filter(|&(phi, _)| facts.function.ty(phi).int_bits().is_some()).filter_map(|(phi, _)| {
        let (name, value) = (facts.module.variable_name(names.variable_of(phi)?)?, facts.scev.of(phi));
        let Kind::Rec(operands, own) = facts.scev.kind(value) else { return None };
        let step = facts.scev.as_constant(operands[1]).filter(|_| own == id && operands.len() == 2)?;
        Some(Counter { name, value, start: operands[0], step })
    });
    counters.min_by_key(|counter| counter.step.unsigned_abs())
}

fn formula(names: &Names, id: LoopId) -> Option<String> {
    let Counter { name, start, step, .. } = counter(names, id)?;
    let (variable, constant) = start_of(names, id, start);
    let distance = match (step > 0, variable) {
        (true, None) => plus(name.into(), -constant),
        (true, Some(variable)) => plus(format!("{name} - {variable}"), -constant),
        (false, None) => format!("{constant} - {name}"),
        (false, Some(variable)) => format!("{} - {name}", plus(variable, constant)),
    };
    Some(match step.unsigned_abs() {
        1 => distance,
        size if distance == name => format!("{name} / {size}"),
        size => format!("({distance}) / {size}"),
    })
}

/// A counter's first value as a term, if it has one, and a constant.
fn start_of(names: &Names, id: LoopId, start: Expr) -> (Option<String>, i128) {
    let (facts, scev) = (names.facts(), names.facts().scev);
    let beside_outer = |outer: Counter| {
        let gap = (scev.bits(outer.value) == scev.bits(start)).then(|| scev.minus(start, outer.value))??;
        Some((Some(outer.name.to_owned()), scev.as_constant(gap)?))
    };
    let from_outer = facts.loops_from(Some(id)).skip(1).find_map(|outer| beside_outer(counter(names, outer)?));
    from_outer.unwrap_or_else(|| match scev.kind(start) {
        Kind::Constant(value) => (None, value),
        Kind::Add(parts) if scev.as_constant(parts[0]).is_some() => {
            (Some(names.expression(scev.add(&parts[1..]))), scev.as_constant(parts[0]).unwrap_or(0))
        }
        _ => (Some(names.expression(start)), 0),
    })
}

fn plus(term: String, constant: i128) -> String {
    match constant {
        0 => term,
        1.. => format!("{term} + {constant}"),
        _ => format!("{term} - {}", constant.unsigned_abs()),
    }
}

fn bare(text: &str) -> &str {
    text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text)
}
