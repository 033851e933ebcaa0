//! Reads an instruction's address as an array reference: fixed-size, parametric or flat.

use super::region::FlatRegion;
use super::statements::Draft;
use crate::detect::{CallKind, Shaped, Transfer};
use crate::ir::{CastOp, Const, Inst, Op, Type, ValueId};
use crate::options::{Capabilities, Fidelity};
use crate::scev::Expr;
use crate::scop::{AccessKind, Cause, Dismissal, Premise};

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
    /// The positions of subscripts that are not affine, and may be anywhere in their dimension.
    pub vague: Vec<usize>,
    /// Affine casts whose restrictions the subscripts need.
    pub casts: Vec<Expr>,
    /// The other casts that they look through.
    pub unchecked_casts: Vec<Expr>,
    pub premises: Vec<Premise>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The element at the subscripts.
    Element,
    /// This many bytes from the subscript on, or an unknown number.
    Bytes(Option<Expr>),
    /// This many elements from the subscripts on.
    Run(Expr),
    /// Any element.
    Anywhere,
}

impl Reference {
    fn new(kind: AccessKind, base: ValueId, element: Type) -> Self {
        let (subscripts, sizes, vague, casts, unchecked_casts, premises) = Default::default();
        Self {
            kind,
            base,
            pointer: None,
            element,
            subscripts,
            sizes,
            reach: Reach::Element,
            vague,
            casts,
            unchecked_casts,
            premises,
        }
    }

    pub fn scalar(region: &FlatRegion, value: ValueId, kind: AccessKind) -> Self {
        Self::new(kind, value, region.function.ty(value).clone())
    }

    fn flat(kind: AccessKind, (base, offset): (ValueId, Expr), pointer: ValueId, element: Type, reach: Reach) -> Self {
        Self {
            pointer: Some(pointer),
            subscripts: vec![offset],
            sizes: vec![None],
            reach,
            ..Self::new(kind, base, element)
        }
    }

    pub fn is_affine(&self) -> bool {
        !matches!(self.reach, Reach::Anywhere | Reach::Bytes(None)) && self.vague.is_empty()
    }

    /// The same access, no longer certain to write.
    fn uncertain(self) -> Self {
        Self { kind: if self.kind == AccessKind::Read { self.kind } else { AccessKind::MayWrite }, ..self }
    }

    fn anywhere(self) -> Self {
        Self { reach: Reach::Anywhere, ..self.uncertain() }
    }
}

pub fn whole_array(region: &FlatRegion, base: ValueId, kind: AccessKind) -> Reference {
    let origin = (base, region.scev.constant(64, 0));
    Reference {
        pointer: None,
        ..Reference::flat(kind, origin, base, region.function.ty(base).clone(), Reach::Anywhere)
    }
}

/// The references of a load, a store or a call.
pub fn references(region: &FlatRegion, draft: &Draft, id: ValueId, inst: &Inst) -> Result<Vec<Reference>, Dismissal> {
    let references = plain_references(region, draft, id, inst)?;
    Ok(references.into_iter().map(|reference| by_strides(region, draft, id, reference)).collect())
}

fn is_exact(region: &FlatRegion, draft: &Draft, expr: Expr) -> bool {
    let hides_loop = |extent| region.counts_any(expr, |id| region.facts.area(extent).has_loop(id));
    !draft.unit.region.is_some_and(hides_loop) && region.is_affine(expr, draft.scope)
}

/// A flat reference in the shape that its array's strides show.
pub fn by_strides(region: &FlatRegion, draft: &Draft, id: ValueId, flat: Reference) -> Reference {
    if !region.options.can(Capabilities::SHAPES_FROM_STRIDES) {
        return flat;
    }
    let flat = if region.record.open_tests.is_empty() { flat } else { flat.uncertain() };
    let element_of = |shaped: &Shaped| {
        let size = shaped.sizes.last().and_then(|&size| region.scev.as_constant(size)).unwrap_or(1);
        let is_own = region.module.layout.alloc_size(&flat.element).map(i128::from) == Some(size);
        if is_own { flat.element.clone() } else { Type::Int(size as u32 * 8) }
    };
    let Some(shaped) = region.record.shaped.get(&(id, flat.base)).filter(|_| flat.pointer.is_some()) else {
        let length = if let Reach::Bytes(length) = flat.reach { length } else { Some(flat.subscripts[0]) };
        let base_moves = region.varies(flat.base);
        let is_known = !base_moves
            && length.is_some_and(|length| [length, flat.subscripts[0]].iter().all(|&e| is_exact(region, draft, e)));
        // Every access to a shaped array must count in its elements.
        return match region
            .record
            .shaped_bases
            .get(&flat.base)
            .and_then(|&id| region.record.shaped.get(&(id, flat.base)))
        {
            Some(other) => Reference { element: element_of(other), pointer: None, ..flat.clone() }.anywhere(),
            None if is_known => flat,
            // The range of an offset bounds neither a transfer nor an access whose base moves.
            None if base_moves || matches!(flat.reach, Reach::Bytes(_)) => {
                Reference { pointer: None, ..flat }.anywhere()
            }
            None => flat.anywhere(),
        };
    };
    let (rank, run) = (shaped.subscripts.len(), shaped.run.filter(|&run| region.scev.as_constant(run) != Some(1)));
    let sizes: Vec<Option<Expr>> =
        (0..rank).map(|at| (at > 0 && shaped.sizes.len() == rank).then(|| shaped.sizes[at - 1])).collect();
    let is_vague = |&at: &usize| {
        !is_exact(region, draft, shaped.subscripts[at])
            || at + 1 == rank && run.is_some_and(|run| !is_exact(region, draft, run))
    };
    let vague: Vec<usize> = (0..rank).filter(is_vague).collect();
    // No test before the region can tell where data will put a subscript.
    if region.options.fidelity == Fidelity::Exact && !vague.is_empty() {
        return Reference { element: element_of(shaped), pointer: None, ..flat.clone() }.anywhere();
    }
    let (casts, unchecked): (Vec<Expr>, Vec<Expr>) =
        shaped.casts.iter().partition(|&&cast| is_exact(region, draft, cast));
    let premises = [
        (!unchecked.is_empty()).then_some(Premise::NoOverflow(id)),
        vague.iter().any(|&at| sizes[at].is_some()).then_some(Premise::WithinRow(id)),
        (shaped.sizes.len() < rank).then_some(Premise::DistinctCells(flat.base)),
    ];
    let reference = Reference {
        element: element_of(shaped),
        subscripts: shaped.subscripts.clone(),
        sizes,
        reach: run.map_or(Reach::Element, Reach::Run),
        vague,
        casts,
        unchecked_casts: unchecked,
        premises: premises.into_iter().flatten().collect(),
        ..flat
    };
    if reference.vague.is_empty() { reference } else { reference.uncertain() }
}

fn plain_references(region: &FlatRegion, draft: &Draft, id: ValueId, inst: &Inst) -> Result<Vec<Reference>, Dismissal> {
    let located = |&pointer: &ValueId| {
        let is_valid = |null| !region.options.has_parity() && region.alias.is_null_valid(null);
        region
            .base_and_offset(pointer, id)
            .filter(|&(base, _)| region.function.constant(base) != Some(&Const::Zero) || is_valid(base))
    };
    match CallKind::of(region, inst) {
        None => Ok(element(region, draft, id, inst)?.into_iter().collect()),
        Some(CallKind::Transfer(Transfer { target, source, length })) => {
            let length = Some(region.seen_from(length, region.loop_of(id)))
                .filter(|&length| region.is_affine(length, draft.scope));
            let sides = [(AccessKind::MustWrite, Some(target)), (AccessKind::Read, source)];
            let side = |(kind, pointer): (AccessKind, Option<ValueId>)| {
                Some(Reference::flat(kind, located(&pointer?)?, pointer?, Type::Int(8), Reach::Bytes(length)))
            };
            Ok(sides.into_iter().map_while(side).collect())
        }
        Some(CallKind::OnArguments { writes }) => {
            // Parity: Polly lists no read for a call that may write.
            let reads = !writes || !region.options.has_parity();
            let kinds = [reads.then_some(AccessKind::Read), writes.then_some(AccessKind::MayWrite)];
            let pointers = inst.arguments().iter().filter(|&&argument| region.function.ty(argument).is_ptr());
            let accesses = |(base, _)| kinds.into_iter().flatten().map(move |kind| whole_array(region, base, kind));
            Ok(pointers.filter_map(located).flat_map(accesses).collect())
        }
        Some(_) => Ok(Vec::new()),
    }
}

fn element(region: &FlatRegion, draft: &Draft, id: ValueId, inst: &Inst) -> Result<Option<Reference>, Dismissal> {
    let Some(pointer) = inst.address() else { return Ok(None) };
    let Some((base, offset)) = region.base_and_offset(pointer, id) else { return Ok(None) };
    let kind = if matches!(inst.op, Op::Load(_)) { AccessKind::Read } else { AccessKind::MustWrite };
    let flat = Reference::flat(kind, (base, offset), pointer, region.accessed_type(id, inst).clone(), Reach::Element);
    if region.options.can(Capabilities::SHAPES_FROM_STRIDES) {
        return Ok(Some(flat));
    }
    let shaped = |subscripts: Vec<Expr>, inner_sizes: &[Expr]| {
        let sizes = [None].into_iter().chain(inner_sizes.iter().copied().map(Some)).collect();
        Ok(Some(Reference { subscripts, sizes, ..flat.clone() }))
    };

    if let Some((subscripts, sizes)) = fixed_dimensions(region, &flat, pointer)
        && subscripts.iter().all(|&subscript| region.is_affine(subscript, draft.scope))
    {
        return shaped(subscripts, &sizes);
    }
    if let Some(access) = region.record.shaped.get(&(id, base))
        && let Some((&element_size, sizes)) = access.sizes.split_last()
    {
        if region.scev.as_constant(element_size) != region.module.layout.alloc_size(&flat.element).map(i128::from) {
            return Err(region.dismiss_at(Cause::ConflictingSizes, id));
        }
        return shaped(access.subscripts.clone(), sizes);
    }
    Ok(Some(if is_exact(region, draft, offset) { flat } else { flat.anywhere() }))
}

/// The subscripts and inner sizes of one `getelementptr` into nested arrays, directly on the base.
fn fixed_dimensions(region: &FlatRegion, flat: &Reference, pointer: ValueId) -> Option<(Vec<Expr>, Vec<Expr>)> {
    let (function, scev, layout) = (region.function, region.scev, &region.module.layout);
    let uncast = |value| {
        function.inst(value).filter(|inst| inst.op == Op::Cast(CastOp::BitCast)).map_or(value, |inst| inst.operands[0])
    };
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
