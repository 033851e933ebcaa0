//! The extended model's array shapes, read from the strides by which offsets move.
//!
//! An offset is `Σ stride_k · subscript_k`. Strides are products of parameters (`i*n + j`), sizes
//! of nested array types, or large constants. If each divides the one before, their quotients are
//! the array's sizes. If not, as with a Fortran descriptor, the dimensions have no sizes.
//!
//! Take the floats `a[(i*m + j)*p + k]` and `a[((i - 1)*m + j)*p + k + 1]`, with counters `i`, `j` and `k` from 0.
//!
//! 1. Their offsets expand to `4mp·i + 4p·j + 4·k` and `4mp·i + 4p·j + 4·k - 4mp + 4`.
//! 2. The parameters that multiply a counter give the strides `4mp` and `4p`. What is left gives the element, 4.
//! 3. Each stride divides the one before, so the array is `[*][m][p]`.
//! 4. Dividing each offset by the strides in turn gives the subscripts `[i][j][k]` and `[i - 1][j][k + 1]`.
//!
//! The subscripts give the right address in any case. They name different cells only while the inner ones stay within
//! their sizes, which the builder then assumes.

use super::check::{Check, Shaped};
use super::polynomial::{Atom, Atoms, Monomial, Polynomial, quotient};
use super::{CallKind, Transfer};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, Inst, Op, Type, ValueId};
use crate::options::limits;
use crate::scev::{Expr, Kind, Scev};

/// A constant stride that no type backs is a dimension only from this many elements on.
const SHORTEST_ROW: i128 = 8;
/// A constant this close to a row's end, in elements, is a step back from the next row's start.
const STENCIL_REACH: i128 = 8;

/// Wider accesses cover several elements, so that an element is always an integer type.
const WIDEST_ELEMENT: i128 = 8;

/// A Fortran descriptor has this many bytes for each dimension, and among them the stride at this offset.
const DESCRIPTOR_DIMENSION: i128 = 24;
const DESCRIPTOR_STRIDE: i128 = 16;

/// A stride in bytes.
#[derive(Clone, PartialEq)]
struct Stride {
    atoms: Monomial,
    factor: i128,
}

/// An access, with its offset and extent in bytes.
struct Expanded {
    id: ValueId,
    offset: Polynomial,
    length: Polynomial,
    casts: Vec<Expr>,
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Check<'_, '_> {
    pub(super) fn shape_all_by_strides(&mut self) {
        for base in self.bases.keys().copied().collect::<Vec<_>>() {
            self.shape_by_strides(base);
        }
    }

    /// Records subscripts for the accesses through `base`, if its offsets show a shape.
    fn shape_by_strides(&mut self, base: ValueId) -> Option<()> {
        let (scev, offsets) = (self.area.facts.scev, self.bases[&base].offsets.clone());
        let bits = scev.bits(offsets.first()?.1);
        let mut atoms = Atoms::new(scev, bits);
        let mut accesses = Vec::new();
        for &(id, offset) in &offsets {
            let length = self.extent_of(id, bits).and_then(|length| atoms.expand(self.with_first_loads(length)));
            let mut casts = std::mem::take(&mut atoms.casts);
            let offset = atoms.expand(self.with_first_loads(offset));
            casts.append(&mut atoms.casts);
            accesses.extend(offset.zip(length).map(|(offset, length)| Expanded { id, offset, length, casts }));
        }
        // A call that both reads and writes this array has two offsets, but only one record.
        if accesses.windows(2).any(|pair| pair[0].id == pair[1].id) {
            return None;
        }
        let mut moves: Vec<bool> = atoms.list.iter().map(|&atom| self.is_moving(atom)).collect();
        let factors: Vec<Expr> = accesses.iter().flat_map(|access| self.written_factors(access.id)).collect();
        name_sum_strides(&mut atoms, &mut accesses, &moves, &factors);
        moves.resize(atoms.list.len(), false);

        let element = accesses
            .iter()
            .flat_map(|access| &access.length.0)
            .fold(WIDEST_ELEMENT, |all, (_, bytes)| gcd(all, *bytes));
        let mut strides = parametric_strides(&accesses, &moves);
        // Members of an element that is a number of bytes away from the next need a row of bytes.
        let constant = |access: &Expanded| access.offset.0.iter().find(|term| term.0.is_empty()).map(|term| term.1);
        let element = match &strides[..] {
            [only] if accesses.iter().any(|access| constant(access) != constant(&accesses[0])) => {
                gcd(element, only.factor)
            }
            _ => element,
        };
        let is_nested = strides.windows(2).all(|pair| divides(&pair[1], &pair[0]))
            && strides.iter().all(|stride| stride.factor % element == 0);
        if strides.is_empty() {
            strides = self.constant_strides(base, &accesses, &atoms, element);
        }
        if strides.is_empty() {
            return None;
        }
        let rests = accesses.iter().flat_map(|access| &access.offset.0).filter(|(monomial, _)| {
            strides.iter().all(|stride| stride.atoms.is_empty() || quotient(monomial, &stride.atoms).is_none())
        });
        let element = rests.fold(element, |all, (_, bytes)| gcd(all, *bytes));
        strides.push(Stride { atoms: Vec::new(), factor: element });

        let size = |pair: &[Stride]| {
            Polynomial::term(
                quotient(&pair[0].atoms, &pair[1].atoms).unwrap_or_default(),
                pair[0].factor / pair[1].factor,
            )
        };
        let mut sizes: Vec<Expr> =
            strides.windows(2).filter(|_| is_nested).map(|pair| atoms.expression(&size(pair))).collect();
        if !sizes.iter().all(|&size| self.require_affine(size, None)) {
            return None;
        }
        sizes.push(scev.constant(bits, element));
        let split: Vec<Option<Vec<Polynomial>>> =
            accesses.iter().map(|access| subscripts(&access.offset, &strides, &moves)).collect();
        // Without sizes nothing bounds the last subscript, so it may only pick a member of an element.
        let is_member = |subscripts: &Vec<Polynomial>| {
            subscripts.last() == split.iter().flatten().next().and_then(|first| first.last())
                && subscripts
                    .last()
                    .is_some_and(|last| last.0.iter().all(|(monomial, _)| monomial.iter().all(|&atom| !moves[atom])))
        };
        // In `a[i*k] = a[i*l]`, nothing suggests that `k` and `l` are two dimensions of one array.
        let spans_all = |subscripts: &Vec<Polynomial>| {
            let moving = |subscript: &Polynomial| -> Monomial {
                subscript.0.iter().flat_map(|term| &term.0).copied().filter(|&atom| moves[atom]).collect()
            };
            let own: Vec<Monomial> = subscripts[..subscripts.len() - 1].iter().map(moving).collect();
            let is_alone = |atom: &usize| own.iter().filter(|other| other.contains(atom)).count() == 1;
            own.iter().all(|atoms| atoms.iter().any(is_alone))
        };
        let are_dimensions = || split.iter().flatten().any(spans_all) || self.are_of_one_descriptor(&strides, &atoms);
        if !(is_nested || split.iter().flatten().all(is_member) && are_dimensions()) {
            return None;
        }
        for (access, subscripts) in accesses.iter().zip(&split) {
            let Some(subscripts) = subscripts else { continue };
            let run = Polynomial(
                access.length.0.iter().map(|(monomial, bytes)| (monomial.clone(), bytes / element)).collect(),
            );
            // A product of parameters is a new parameter, which no bound on a subscript could relate to them.
            if subscripts[1..].iter().chain([&run]).flat_map(|part| &part.0).any(|(monomial, _)| monomial.len() > 1) {
                continue;
            }
            let (scope, run) = (self.area.loop_of(access.id), atoms.expression(&run));
            let subscripts: Vec<Expr> = subscripts.iter().map(|subscript| atoms.expression(subscript)).collect();
            // Data may be trusted to keep a subscript in its row. A bound that is merely not affine may
            // run over it in every execution, as `i <= (t + 1) * b` does.
            let is_unread = |id| self.record.boxed_loops.contains(&id) && !self.ends_on_data(id);
            if subscripts[1..].iter().any(|&inner| self.area.counts_any(inner, is_unread)) {
                continue;
            }
            for &part in subscripts.iter().chain([&run]) {
                self.require_affine(part, scope);
            }
            let bytes = |stride: &Stride| atoms.expression(&Polynomial::term(stride.atoms.clone(), stride.factor));
            let strides = strides.iter().filter(|_| !is_nested).map(bytes).collect();
            let shaped =
                Shaped { subscripts, sizes: sizes.clone(), strides, run: Some(run), casts: access.casts.clone() };
            self.record.shaped.insert((access.id, base), shaped);
            self.record.shaped_bases.insert(base, access.id);
        }
        Some(())
    }

    /// What the program multiplies by on its way to the address of an access, without casts.
    fn written_factors(&mut self, id: ValueId) -> Vec<Expr> {
        let (function, scev) = (self.area.function, self.area.scev);
        let (mut pending, mut factors) = (Vec::from_iter(function.inst(id).and_then(Inst::address)), Vec::new());
        for _ in 0..limits::EXPRESSION_DEPTH {
            let Some(value) = pending.pop() else { break };
            match function.inst(value) {
                Some(Inst { op: Op::Binary(BinaryOp::Mul), operands, .. }) => {
                    factors.extend(operands.iter().map(|&own| uncast(scev, self.with_first_loads(scev.of(own)))));
                }
                Some(Inst { op: Op::Binary(BinaryOp::Add) | Op::Cast(_) | Op::Gep(_), operands, .. }) => {
                    pending.extend(operands.iter().filter(|&&own| Scev::is_analyzable(function.ty(own))))
                }
                _ => {}
            }
        }
        factors
    }

    /// Whether the strides are loaded from where a Fortran descriptor keeps those of its dimensions.
    fn are_of_one_descriptor(&self, strides: &[Stride], atoms: &Atoms) -> bool {
        let (area, scev) = (self.area, self.area.scev);
        let descriptor = |stride: &Stride| {
            let (&[atom], 1) = (&stride.atoms[..], stride.factor) else { return None };
            let Atom::Value(value) = atoms.list[atom] else { return None };
            let Kind::Opaque(load) = scev.kind(value) else { return None };
            let (base, offset) = area.base_and_offset(area.function.inst(load)?.address()?, load)?;
            scev.as_constant(offset).map(|offset| (base, offset % DESCRIPTOR_DIMENSION))
        };
        let first = descriptor(&strides[0]);
        strides[..strides.len() - 1].iter().all(|stride| descriptor(stride) == first)
            && first.is_some_and(|(_, offset)| offset == DESCRIPTOR_STRIDE)
    }

    /// The number of bytes that an access covers.
    fn extent_of(&self, id: ValueId, bits: u32) -> Option<Expr> {
        let (area, inst) = (self.area, self.area.function.inst(id)?);
        match CallKind::of(&area, inst) {
            Some(CallKind::Transfer(Transfer { length, .. })) => Some(area.seen_from(length, area.loop_of(id))),
            _ => Some(area.scev.constant(bits, area.module.layout.alloc_size(area.accessed_type(id, inst))?.into())),
        }
    }

    /// Whether a test that ends the loop depends on a value that the region loads or computes.
    fn ends_on_data(&self, id: LoopId) -> bool {
        let (area, function) = (self.area, self.area.function);
        let is_data = |value: ValueId| {
            let loaded = |part| matches!(area.scev.kind(part), Kind::Opaque(value) if area.has_value(value) && !self.record.invariant_loads.contains(&value));
            !Scev::is_analyzable(function.ty(value)) || area.scev.any(area.scev.of(value), loaded)
        };
        let mut tests: Vec<ValueId> = area
            .loops()
            .exiting_blocks(id)
            .iter()
            .filter_map(|&block| function.terminator(block).1.operands.first().copied())
            .collect();
        for _ in 0..limits::EXPRESSION_DEPTH {
            match tests.pop().map(|test| (test, function.inst(test))) {
                Some((_, Some(Inst { op: Op::Binary(_) | Op::ICmp(_) | Op::Select, operands, .. }))) => {
                    tests.extend(operands)
                }
                Some((value, _)) if is_data(value) => return true,
                _ => {}
            }
        }
        false
    }

    /// Whether an atom can be part of a subscript only, and not of a stride.
    fn is_moving(&self, atom: Atom) -> bool {
        let Atom::Value(value) = atom else { return true };
        let is_fixed =
            self.area.affine(value, None).is_some_and(|affine| affine.loads.is_subset(&self.record.invariant_loads));
        !is_fixed || self.area.counts_any(value, |_| true)
    }

    /// The sizes of the array types that the accesses index, or else the large steps of their counters.
    fn constant_strides(&self, base: ValueId, accesses: &[Expanded], atoms: &Atoms, element: i128) -> Vec<Stride> {
        let mut sizes: Vec<i128> = accesses.iter().flat_map(|access| self.row_sizes(access.id, base)).collect();
        if sizes.is_empty() {
            let is_counter =
                |atom: usize| matches!(atoms.list[atom], Atom::Counter(id) if !self.record.boxed_loops.contains(&id));
            let is_plain = |(monomial, _): &(Monomial, i128)| {
                monomial.iter().all(|&atom| is_counter(atom) || !self.is_moving(atoms.list[atom]))
            };
            if !accesses.iter().flat_map(|access| &access.offset.0).all(is_plain) {
                return Vec::new();
            }
            for access in accesses {
                let counted =
                    access.offset.0.iter().filter(|(monomial, _)| matches!(monomial[..], [atom] if is_counter(atom)));
                let steps: Vec<i128> = counted.map(|(_, step)| step.abs()).collect();
                sizes.extend(steps.iter().filter(|&&step| steps.iter().any(|&inner| step >= inner * SHORTEST_ROW)));
            }
        }
        sizes.sort_unstable();
        let mut nested = vec![element];
        for size in sizes {
            nested.extend(nested.last().is_some_and(|&last| size > last && size % last == 0).then_some(size));
        }
        nested[1..].iter().rev().map(|&factor| Stride { atoms: Vec::new(), factor }).collect()
    }

    /// The size of each array type that a varying index steps over, on the way from `base` to an access.
    fn row_sizes(&self, id: ValueId, base: ValueId) -> Vec<i128> {
        let (function, layout) = (self.area.function, &self.area.module.layout);
        let (mut sizes, mut pointer) =
            (Vec::new(), function.inst(id).and_then(|inst| inst.address().or(inst.arguments().first().copied())));
        while let Some(gep) = pointer.filter(|&pointer| pointer != base).and_then(|pointer| function.operation(pointer))
        {
            let Op::Gep(source) = &gep.op else { break };
            let mut stepped = Some(source);
            for &index in &gep.operands[1..] {
                stepped = match stepped {
                    Some(ty @ Type::Array(array)) => {
                        // Compilers spell an element of any type as an array of bytes.
                        let is_row = function.int(index).is_none() && (array.element != Type::Int(8) || array.len > 16);
                        sizes.extend(layout.alloc_size(ty).filter(|_| is_row).map(i128::from));
                        Some(&array.element)
                    }
                    _ => None,
                };
            }
            pointer = Some(gep.operands[0]);
        }
        sizes
    }
}

fn divides(inner: &Stride, outer: &Stride) -> bool {
    quotient(&outer.atoms, &inner.atoms).is_some() && outer.factor % inner.factor == 0
}

/// The part of a monomial that stays fixed, if it also has a part that moves.
fn stride_atoms(monomial: &[usize], moves: &[bool]) -> Option<Monomial> {
    let fixed: Monomial = monomial.iter().copied().filter(|&atom| !moves[atom]).collect();
    (fixed.len() < monomial.len()).then_some(fixed)
}

fn uncast(scev: &Scev, expr: Expr) -> Expr {
    match scev.kind(expr) {
        Kind::SExt(inner) | Kind::ZExt(inner) => uncast(scev, inner),
        _ => expr,
    }
}

/// Rows of `m + 1` elements expand to `m·i + i`. Where a sum is the only way in which a parameter
/// multiplies a counter, it becomes an atom of its own.
///
/// A walk along the diagonal of rows of `m` expands to the same, but there `m` itself is among the program's `factors`.
fn name_sum_strides(atoms: &mut Atoms, accesses: &mut [Expanded], moves: &[bool], factors: &[Expr]) {
    for parameter in (0..moves.len()).filter(|&atom| !moves[atom]) {
        if matches!(atoms.list[parameter], Atom::Value(own) if factors.contains(&uncast(atoms.scev, own))) {
            continue;
        }
        let mut sums: Vec<Polynomial> = Vec::new();
        for (access, counter) in accesses
            .iter()
            .flat_map(|access| (0..moves.len()).filter(|&atom| moves[atom]).map(move |atom| (access, atom)))
        {
            let step: Vec<_> = access
                .offset
                .0
                .iter()
                .filter_map(|(monomial, factor)| Some((quotient(monomial, &[counter])?, *factor)))
                .collect();
            let Some(&(_, lead)) = step.iter().find(|(monomial, _)| monomial[..] == [parameter]) else { continue };
            let is_linear = step.iter().all(|(monomial, factor)| monomial.len() <= 1 && factor % lead == 0);
            let mut sum: Vec<_> =
                step.into_iter().map(|(monomial, factor)| (monomial, factor / lead)).filter(|_| is_linear).collect();
            sum.sort();
            sums.push(Polynomial(sum));
        }
        let Some(sum) = sums.first().filter(|first| first.0.len() > 1 && sums.iter().all(|other| other == *first))
        else {
            continue;
        };
        let others = sum
            .0
            .iter()
            .filter(|(monomial, _)| monomial[..] != [parameter])
            .map(|(monomial, factor)| (monomial.clone(), -factor));
        let Some(value) = atoms.atom(Atom::Value(atoms.expression(sum))).plus(Polynomial(others.collect())) else {
            continue;
        };
        for access in accesses.iter_mut() {
            access.offset = access.offset.substituted(parameter, &value).unwrap_or_else(|| access.offset.clone());
        }
    }
}

/// The products of parameters that multiply something that moves, outermost first.
fn parametric_strides(accesses: &[Expanded], moves: &[bool]) -> Vec<Stride> {
    let moves = |monomial: &[usize]| stride_atoms(monomial, moves).filter(|atoms| !atoms.is_empty());
    let terms = || accesses.iter().flat_map(|access| &access.offset.0);
    let mut strides: Vec<Stride> = Vec::new();
    for atoms in terms().filter_map(|(monomial, _)| moves(monomial)) {
        strides.extend(strides.iter().all(|stride| stride.atoms != atoms).then_some(Stride { atoms, factor: 0 }));
    }
    strides.sort_by_key(|stride| std::cmp::Reverse(stride.atoms.len()));
    for (monomial, factor) in terms() {
        if let Some(stride) = strides.iter_mut().find(|stride| quotient(monomial, &stride.atoms).is_some()) {
            stride.factor = gcd(stride.factor, *factor);
        }
    }
    strides.retain(|stride| stride.factor != 0);
    strides
}

/// Divides `offset` by each stride in turn.
fn subscripts(offset: &Polynomial, strides: &[Stride], moves: &[bool]) -> Option<Vec<Polynomial>> {
    let element = strides.last()?.factor;
    let (mut rest, mut subscripts) = (offset.clone(), Vec::new());
    for (at, stride) in strides.iter().enumerate() {
        let nearest = |factor: i128| (factor + stride.factor / 2).div_euclid(stride.factor);
        let terms = rest.0.iter().filter(|(monomial, _)| !monomial.is_empty());
        let growth = terms.map(|(_, factor)| factor - nearest(*factor) * stride.factor).filter(|&own| own > 0).max();
        // An inner subscript makes up for less than its own row, so `a[i][last][j]` is not `a[i + 1][-1][j]`.
        let rows = strides[at..].iter().map(|inner| inner.factor);
        let made_up = growth.and_then(|growth| rows.filter(|&row| row > growth).min());
        // The same holds for whole rows where a parameter picks the row, as in `a[i][n - 3][k]`.
        let row = strides.get(at + 1).map_or(element, |inner| inner.factor);
        let picks_row =
            |(monomial, factor): &(Monomial, i128)| matches!(monomial[..], [atom] if !moves[atom]) && *factor == row;
        let reach = if rest.0.iter().any(picks_row) { (STENCIL_REACH * row).min(stride.factor / 2) } else { 0 };
        let reach = reach.max(STENCIL_REACH * element);
        let mut subscript = Polynomial::default();
        for (monomial, factor) in &mut rest.0 {
            let Some(atoms) = quotient(monomial, &stride.atoms) else { continue };
            let steps_back = made_up.is_some_and(|row| (-*factor).rem_euclid(stride.factor) <= reach.min(row - 1));
            let whole =
                if monomial.is_empty() && !steps_back { factor.div_euclid(stride.factor) } else { nearest(*factor) };
            *factor -= whole * stride.factor;
            subscript = subscript.plus(Polynomial::term(atoms, whole))?;
        }
        rest.0.retain(|&(_, factor)| factor != 0);
        subscripts.push(subscript);
    }
    let is_linear =
        |(monomial, _): &(Monomial, i128)| stride_atoms(monomial, moves).is_none_or(|fixed| fixed.is_empty());
    (rest.0.is_empty() && subscripts.iter().flat_map(|subscript| &subscript.0).all(is_linear)).then_some(subscripts)
}
