//! Reads an instruction's address as an array reference: fixed-size, parametric or flat.

use super::site::Site;
use super::statements::Draft;
use crate::detect::{CallKind, Transfer};
use crate::ir::{CastOp, Const, Inst, Op, Type, ValueId};
use crate::scev::Expr;
use crate::scop::{AccessKind, Cause, Dismissal};

/// The cells that an access names, still as expressions.
#[derive(Clone)]
pub struct Reference {
    pub kind: AccessKind,
    pub base: ValueId,
    /// The operand that the address comes from; none for a scalar or a call of unknown reach.
    pub pointer: Option<ValueId>,
    pub element: Type,
    /// In elements, except that a single subscript counts bytes.
    pub subscripts: Vec<Expr>,
    /// One for each subscript; the outermost is `None`.
    pub sizes: Vec<Option<Expr>>,
    pub reach: Reach,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The element at the subscripts.
    Element,
    /// This many bytes from the subscript on, or an unknown number.
    Bytes(Option<Expr>),
    /// Any element.
    Anywhere,
}

impl Reference {
    pub fn scalar(site: &Site, value: ValueId, kind: AccessKind) -> Self {
        let element = site.function.ty(value).clone();
        Self { kind, base: value, pointer: None, element, subscripts: Vec::new(), sizes: Vec::new(), reach: Reach::Element }
    }

    fn flat(kind: AccessKind, (base, offset): (ValueId, Expr), pointer: ValueId, element: Type, reach: Reach) -> Self {
        Self { kind, base, pointer: Some(pointer), element, subscripts: vec![offset], sizes: vec![None], reach }
    }

    pub fn is_affine(&self) -> bool {
        !matches!(self.reach, Reach::Anywhere | Reach::Bytes(None))
    }
}

pub fn whole_array(site: &Site, base: ValueId, kind: AccessKind) -> Reference {
    let origin = (base, site.scev.constant(64, 0));
    Reference { pointer: None, ..Reference::flat(kind, origin, base, site.function.ty(base).clone(), Reach::Anywhere) }
}

/// The references of a load, a store or a call.
pub fn references(site: &Site, draft: &Draft, id: ValueId, inst: &Inst) -> Result<Vec<Reference>, Dismissal> {
    let located = |&pointer: &ValueId| {
        site.base_and_offset(pointer, id).filter(|&(base, _)| site.function.constant(base) != Some(&Const::Zero))
    };
    match CallKind::of(site, inst) {
        None => Ok(element(site, draft, id, inst)?.into_iter().collect()),
        Some(CallKind::Transfer(Transfer { target, source, length })) => {
            let length = Some(site.seen_from(length, site.loop_of(id))).filter(|&length| site.is_affine(length, draft.scope));
            let sides = [(AccessKind::MustWrite, Some(target)), (AccessKind::Read, source)];
            let side = |(kind, pointer): (AccessKind, Option<ValueId>)| {
                Some(Reference::flat(kind, located(&pointer?)?, pointer?, Type::Int(8), Reach::Bytes(length)))
            };
            Ok(sides.into_iter().map_while(side).collect())
        }
        Some(CallKind::OnArguments { writes }) => {
            let kind = if writes { AccessKind::MayWrite } else { AccessKind::Read };
            let pointers = inst.arguments().iter().filter(|&&argument| site.function.ty(argument).is_ptr());
            Ok(pointers.filter_map(located).map(|(base, _)| whole_array(site, base, kind)).collect())
        }
        Some(_) => Ok(Vec::new()),
    }
}

fn element(site: &Site, draft: &Draft, id: ValueId, inst: &Inst) -> Result<Option<Reference>, Dismissal> {
    let Some(pointer) = inst.address() else { return Ok(None) };
    let Some((base, offset)) = site.base_and_offset(pointer, id) else { return Ok(None) };
    let kind = if matches!(inst.op, Op::Load(_)) { AccessKind::Read } else { AccessKind::MustWrite };
    let flat = Reference::flat(kind, (base, offset), pointer, site.accessed_type(id, inst).clone(), Reach::Element);
    let shaped = |subscripts: Vec<Expr>, inner_sizes: &[Expr]| {
        let sizes = [None].into_iter().chain(inner_sizes.iter().copied().map(Some)).collect();
        Ok(Some(Reference { subscripts, sizes, ..flat.clone() }))
    };

    if let Some((subscripts, sizes)) = fixed_dimensions(site, &flat, pointer)
        && subscripts.iter().all(|&subscript| site.is_affine(subscript, draft.scope))
    {
        return shaped(subscripts, &sizes);
    }
    if let Some(access) = site.record.shaped.get(&id)
        && let Some((&element_size, sizes)) = access.sizes.split_last()
    {
        if site.scev.as_constant(element_size) != site.module.layout.alloc_size(&flat.element).map(i128::from) {
            return Err(site.dismiss_at(Cause::ConflictingSizes, id));
        }
        return shaped(access.subscripts.clone(), sizes);
    }
    let hides_loop = |extent| site.counts_any(offset, |id| site.facts.area(extent).has_loop(id));
    if !draft.unit.region.is_some_and(hides_loop) && site.is_affine(offset, draft.scope) {
        return Ok(Some(flat));
    }
    let kind = if kind == AccessKind::Read { kind } else { AccessKind::MayWrite };
    Ok(Some(Reference { kind, reach: Reach::Anywhere, ..flat }))
}

/// The subscripts and inner sizes of one `getelementptr` into nested arrays, directly on the base.
fn fixed_dimensions(site: &Site, flat: &Reference, pointer: ValueId) -> Option<(Vec<Expr>, Vec<Expr>)> {
    let (function, scev, layout) = (site.function, site.scev, &site.module.layout);
    let uncast = |value| function.inst(value).filter(|inst| inst.op == Op::Cast(CastOp::BitCast)).map_or(value, |inst| inst.operands[0]);
    let Inst { op: Op::Gep(source), operands, .. } = function.inst(uncast(pointer))? else { return None };
    let [base, first, rest @ ..] = &operands[..] else { return None };
    let (mut ty, mut lengths) = (source, Vec::new());
    for _ in rest {
        let Type::Array(array) = ty else { return None };
        lengths.push(scev.constant(64, array.len.into()));
        ty = &array.element;
    }
    if uncast(*base) != flat.base || layout.alloc_size(ty) != layout.alloc_size(&flat.element) {
        return None;
    }
    // A leading zero only steps into the outermost array, whose size then does not matter.
    let skipped = usize::from(scev.as_constant(scev.of(*first)) == Some(0));
    let sizes = lengths.get(skipped..).filter(|sizes| !sizes.is_empty())?;
    Some((operands[1 + skipped..].iter().map(|&index| scev.of(index)).collect(), sizes.to_vec()))
}
