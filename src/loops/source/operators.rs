//! Picks the operator of OpenMP that does to a variable what an accumulation does.

use super::declarations::{Class, Shape};
use super::{Combiner, Hindrance, Role};
use crate::affine::Facts;
use crate::cfg::LoopId;
use crate::ir::{Const, Type};
use crate::loops::{Accumulation, Operator, Order};

/// The role of a variable of `shape` that is, or whose elements are, what all of `found` accumulate into.
pub fn role(facts: Facts, id: LoopId, found: &[&Accumulation], shape: Shape) -> Result<Role, Hindrance> {
    let first = combiner(facts, id, found[0], shape)?;
    for other in &found[1..] {
        (combiner(facts, id, other, shape)? == first).then_some(()).ok_or(Hindrance::NoOperator)?;
    }
    let is_infinite = |found: &&Accumulation| {
        let start = start(facts, id, found);
        matches!(start, Some(&Const::Float(bits)) if f64::from_bits(bits).is_infinite())
    };
    Ok(Role::Reduction {
        combiner: first,
        reassociates: found.iter().any(|one| one.reassociates),
        depends_on_nans: found.iter().any(|one| one.depends_on_nans),
        starts_infinite: found.iter().any(is_infinite),
        may_skip: matches!(first, Combiner::All | Combiner::Any)
            && !facts.module.is_fortran(facts.function)
            && found.iter().any(|one| *facts.function.ty(one.update) == Type::Int(1)),
    })
}

fn start<'a>(facts: Facts<'a>, id: LoopId, found: &Accumulation) -> Option<&'a Const> {
    let mut inputs = facts.function.inst(found.source)?.incoming();
    facts.function.constant(inputs.find(|&(_, from)| !facts.loops().contains_block(id, from))?.0)
}

fn combiner(facts: Facts, id: LoopId, found: &Accumulation, shape: Shape) -> Result<Combiner, Hindrance> {
    let function = facts.function;
    let start = if let Some(&Const::Int(start)) = start(facts, id, found) { Some(start) } else { None };
    let ty = function.inst(found.source).map_or(&Type::Void, |inst| facts.accessed_type(found.source, inst));
    let bits = facts.module.layout.alloc_size(ty).map_or(0, |bytes| 8 * i128::from(bytes));
    let is_whole = bits == shape.bits && matches!(ty, Type::Float(_)) == (shape.class == Class::Float);
    let is_integer = matches!(shape.class, Class::Signed | Class::Unsigned | Class::Integer);
    let is_logical = shape.class == Class::Boolean || *function.ty(found.update) == Type::Int(1);
    let ordered = |order| {
        matches!(
            (order, shape.class),
            (Order::Signed, Class::Signed) | (Order::Unsigned, Class::Unsigned) | (Order::Float, Class::Float)
        )
    };
    Ok(match found.operator {
        Operator::Follows(_) => return Err(Hindrance::Follows),
        Operator::Add if shape.class == Class::Complex && matches!(ty, Type::Float(_)) && 2 * bits == shape.bits => {
            Combiner::Add
        }
        _ if !is_whole => return Err(Hindrance::NoOperator),
        // `&&` and `||` would turn any other number into 1, even if no iteration had touched it.
        _ if is_logical && shape.class != Class::Boolean && !(is_integer && matches!(start, Some(0 | 1))) => {
            return Err(Hindrance::NoOperator);
        }
        Operator::And if is_logical => Combiner::All,
        Operator::Or if is_logical => Combiner::Any,
        Operator::Set(to) if is_logical && function.int(to) == Some(1) => Combiner::Any,
        Operator::Set(to) if is_logical && function.int(to) == Some(0) => Combiner::All,
        _ if is_logical => return Err(Hindrance::NoOperator),
        Operator::Add if is_integer || shape.class == Class::Float => Combiner::Add,
        Operator::Mul if is_integer || shape.class == Class::Float => Combiner::Mul,
        Operator::And if is_integer => Combiner::And,
        Operator::Or if is_integer => Combiner::Or,
        Operator::Xor if is_integer => Combiner::Xor,
        Operator::Min(order) if ordered(order) => Combiner::Min,
        Operator::Max(order) if ordered(order) => Combiner::Max,
        Operator::Set(to) if is_integer => match (start, function.int(to)) {
            (_, Some(0)) => Combiner::And,
            (Some(0), _) => Combiner::Or,
            (Some(from), Some(to)) if shape.class == Class::Signed || from.min(to) >= 0 => {
                if to > from {
                    Combiner::Max
                } else {
                    Combiner::Min
                }
            }
            _ => return Err(Hindrance::NoOperator),
        },
        _ => return Err(Hindrance::NoOperator),
    })
}
