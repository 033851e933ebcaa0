//! Brings every access into the final shape of its array, and assumes that it stays in bounds.

use super::arrays::{Arrays, size_expressions, space_of};
use super::model::{Model, RelatedAccess, UnfinishedStatement};
use super::region::FlatRegion;
use super::subscripts::Reach;
use super::translate::Translator;
use crate::arena::{HashMap, HashSet};
use crate::ir::{BlockId, Type};
use crate::options::{Capabilities, Fidelity};
use crate::poly::{Aff, Constraint, Dim, LocalSpace, Map, MultiAff, PwAff, Set, Val};
use crate::scev::{Expr, Kind, Scev};
use crate::scop::{AccessId, AccessKind, Array, ArrayId, AssumptionKind, Cause, Dismissal, Sign, Statement};

pub fn settle(translator: &mut Translator, model: &mut Model) -> Result<(), Dismissal> {
    let region = translator.region;
    if !region.options.has_parity() && !region.options.can(Capabilities::SHAPES_FROM_STRIDES) {
        agree_on_elements(region, model)?;
    }
    narrow_flat_elements(region, model);
    weaken_partial_writes(region, model);
    for related in model.statements.iter_mut().flat_map(|unfinished| &mut unfinished.accesses) {
        let array = &model.arrays.table[related.access.array];
        related.linear = related.linear.take().and_then(|subscripts| in_elements(region, subscripts, related, array));
        match related.linear.as_deref() {
            None => related.access.relation = in_array_shape(region, related, array)?,
            Some([only]) => {
                let named = Map::from_aff(only).set_tuple_id(Dim::In, related.access.relation.tuple_id(Dim::In));
                related.access.relation =
                    named.set_tuple_id(Dim::Out, &array.id).align_params(related.access.relation.space());
            }
            Some(_) => {}
        }
    }
    for array in model.arrays.table.ids().filter(|_| !region.options.can(Capabilities::SHAPES_FROM_STRIDES)) {
        move_stride_into_size(translator, model, array)?;
    }
    let (mut unborrowed, mut keys): (HashSet<RowKey>, HashMap<AccessId, RowKey>) = Default::default();
    for UnfinishedStatement { statement, accesses, .. } in &mut model.statements {
        for related in accesses {
            let array = &model.arrays.table[related.access.array];
            let key = row_key(region, statement, related, array);
            let is_settled = key.as_ref().is_some_and(|key| unborrowed.contains(key));
            if (is_settled || !borrow_from_outer(region, related, array, &statement.domain))
                && let Some(key) = key
            {
                unborrowed.insert(key.clone());
                keys.insert(related.access.id, key);
            }
        }
    }
    let mut bounded: HashSet<&RowKey> = HashSet::default();
    if !region.options.ignore_inbounds {
        let written: HashSet<ArrayId> =
            model.accesses().filter(|(_, r)| r.access.is_write()).map(|(_, r)| r.access.array).collect();
        for (unfinished, related) in model.accesses() {
            let array = &model.arrays.table[related.access.array];
            // Subscripts beyond a row still give the right address. Only a write makes it matter that two name one cell.
            let is_unbounded = region.options.can(Capabilities::SHAPES_FROM_STRIDES)
                && (related.reference.reach == Reach::Anywhere || !written.contains(&related.access.array));
            if array.sizes.len() > 1 && !is_unbounded || region.options.ignore_parameter_bounds {
                if keys.get(&related.access.id).is_some_and(|key| !bounded.insert(key)) {
                    continue;
                }
                let inside = in_bounds(region, &related.access.relation, array, &unfinished.statement.domain);
                translator.record(
                    AssumptionKind::InBounds,
                    Sign::Assumed,
                    inside,
                    region.function.values[related.access.value].span,
                    true,
                );
            }
        }
    }
    Ok(())
}

/// All that decides where an access leaves its rows: its block, and each inner subscript that may, with its size.
type RowKey = (BlockId, Vec<[Expr; 2]>);

/// A long body has hundreds of accesses, but few keys. Polly's model takes each access on its own.
fn row_key(region: &FlatRegion, statement: &Statement, related: &RelatedAccess, array: &Array) -> Option<RowKey> {
    let (scev, reference) = (region.scev, &related.reference);
    let is_plain = region.options.fidelity == Fidelity::Sound
        && reference.reach == Reach::Element
        && reference.vague.is_empty()
        && reference.subscripts.len() == array.sizes.len()
        && array.sizes.len() > 1
        && region.module.layout.alloc_size(&reference.element) == Some(array.element_size);
    let rows =
        reference.subscripts.iter().zip(&array.sizes).skip(1).map(|(&own, size)| Some([own, size.as_ref()?.expr]));
    let may_leave = |row: &[Expr; 2]| !matches!(row.map(|expr| scev.as_constant(expr)), [Some(own), Some(size)] if (0..size).contains(&own));
    let rows = is_plain.then(|| rows.collect::<Option<Vec<_>>>())??;
    Some((statement.blocks[0], rows.into_iter().filter(may_leave).collect()))
}

/// Subscripts and sizes count elements, so they are wrong for an access that sees other elements, or parts of them.
fn agree_on_elements(region: &FlatRegion, model: &Model) -> Result<(), Dismissal> {
    let disagrees = |(_, RelatedAccess { access, reference, .. }): &(_, &RelatedAccess)| {
        let Array { sizes, element_size, .. } = &model.arrays.table[access.array];
        sizes.len() > 1
            && (region.module.layout.alloc_size(&reference.element) != Some(*element_size)
                || matches!(reference.subscripts[..], [bytes] if !is_multiple(region.scev, bytes, (*element_size).max(1), &mut 10_000)))
    };
    model
        .accesses()
        .find(disagrees)
        .map_or(Ok(()), |(_, odd)| Err(region.dismiss_at(Cause::Misaligned, odd.access.value)))
}

/// Halves a flat array's element until it divides every offset.
fn narrow_flat_elements(region: &FlatRegion, model: &mut Model) {
    for related in model.statements.iter().flat_map(|unfinished| &unfinished.accesses) {
        let array = &model.arrays.table[related.access.array];
        if array.sizes.len() == 1 {
            let mut size = array.element_size;
            while size > 1 && !is_multiple(region.scev, related.reference.subscripts[0], size, &mut 10_000) {
                size /= 2;
            }
            model.arrays.admit_element(region, related.access.array, &Type::Int(u32::try_from(size * 8).unwrap_or(8)));
        }
    }
}

/// A store of a padded type, such as `i24`, leaves part of its last element as it was. That element is surely
/// overwritten only if no other access can see the rest.
fn weaken_partial_writes(region: &FlatRegion, model: &mut Model) {
    let bytes = |related: &RelatedAccess| region.module.layout.store_size(&related.reference.element).unwrap_or(0);
    let rest = |related: &RelatedAccess, arrays: &Arrays| {
        bytes(related).checked_rem(arrays.table[related.access.array].element_size).unwrap_or(0)
    };
    if model.accesses().all(|(_, related)| rest(related, &model.arrays) == 0) {
        return;
    }
    let mut widths: HashMap<ArrayId, HashSet<u64>> = HashMap::default();
    for (_, related) in model.accesses() {
        widths.entry(related.access.array).or_default().insert(bytes(related));
    }
    for related in model.statements.iter_mut().flat_map(|unfinished| &mut unfinished.accesses) {
        if related.access.is_write() && rest(related, &model.arrays) != 0 && widths[&related.access.array].len() > 1 {
            related.access.kind = AccessKind::MayWrite;
        }
    }
}

/// Whether `expr` is plainly a multiple of `size`. Each step of the walk spends `fuel`.
fn is_multiple(scev: &Scev, expr: Expr, size: u64, fuel: &mut usize) -> bool {
    let Some(left) = fuel.checked_sub(1) else { return false };
    *fuel = left;
    match scev.kind(expr) {
        Kind::Mul(factors) => factors.iter().any(|&factor| is_multiple(scev, factor, size, fuel)),
        Kind::Add(parts) | Kind::Rec(parts, _) | Kind::MinMax(_, parts) => {
            parts.iter().all(|&part| is_multiple(scev, part, size, fuel))
        }
        Kind::Constant(value) => value % i128::from(size) == 0,
        _ => {
            let size = scev.constant(scev.bits(expr), size.into());
            scev.mul(&[scev.udiv(expr, size), size]) == expr
        }
    }
}

/// Linear subscripts in the array's elements, if the access is one whole element and has the array's rank.
fn in_elements(region: &FlatRegion, subscripts: Vec<Aff>, related: &RelatedAccess, array: &Array) -> Option<Vec<Aff>> {
    let is_one_element = array.element_size > 0
        && region.module.layout.alloc_size(&related.reference.element) == Some(array.element_size);
    match &subscripts[..] {
        _ if subscripts.len() != array.sizes.len() || !is_one_element => None,
        [bytes] => Some(bytes.clone().scale_down_val(Val::int(array.element_size.into())))
            .filter(|index| index.denominator().is_one())
            .map(|index| vec![index]),
        _ => Some(subscripts),
    }
}

/// Gives a relation the array's rank and element size.
fn in_array_shape(region: &FlatRegion, related: &RelatedAccess, array: &Array) -> Result<Map, Dismissal> {
    let (space, rank, reference) = (space_of(array), array.sizes.len(), &related.reference);
    let mut relation = related.access.relation.clone();
    if rank == 0 {
        return Ok(relation);
    }
    if rank > 1 && reference.reach == Reach::Anywhere && region.options.can(Capabilities::SHAPES_FROM_STRIDES) {
        return Ok(Map::between(relation.space().domain(), space));
    }
    let missing = rank - reference.subscripts.len();
    // Polly counts a type's padding too, which for a read only adds dependences.
    let width = if related.access.is_write() || !region.options.has_parity() {
        region.module.layout.store_size(&reference.element).unwrap_or(0)
    } else {
        region.module.layout.alloc_size(&reference.element).unwrap_or(0)
    };
    if array.element_size == 0 {
        return Err(region.dismiss_at(Cause::Misaligned, related.access.value));
    }
    let padding = (0..rank).fold(Map::between(relation.space().range(), space.clone()), |map, position| {
        if position < missing {
            map.fix(Dim::Out, position, 0)
        } else {
            map.equate(Dim::In, position - missing, Dim::Out, position)
        }
    });
    relation = relation.apply_range(padding);
    if reference.subscripts.len() == 1 {
        relation = relation.floordiv_val(Val::int(array.element_size.into()));
    }
    if missing > 0 {
        relation = relation.apply_range(carry_into_outer(region.scev, array)).detect_equalities();
    }
    if let Some((first, last)) = possible_elements(region, related, array) {
        let cells = relation.clone().range().lower_bound_val(Dim::SET, 0, Val::int(first)).upper_bound_val(
            Dim::SET,
            0,
            Val::int(last),
        );
        relation = relation.intersect_range(cells);
    }
    if width > array.element_size {
        // A wide access covers several elements of the innermost dimension.
        let same_row = (0..rank - 1).fold(Map::universe(space.map_from_set()), |map, position| {
            map.equate(Dim::In, position, Dim::Out, position)
        });
        let ahead = |sign: i64, slack: u64| {
            Constraint::inequality(LocalSpace::new(same_row.space()))
                .set_constant(Val::int(slack.into()))
                .set_coefficient(Dim::In, rank - 1, Val::small(sign))
                .set_coefficient(Dim::Out, rank - 1, Val::small(-sign))
        };
        relation = relation.apply_range(
            same_row
                .clone()
                .add_constraint(ahead(1, width.div_ceil(array.element_size) - 1))
                .add_constraint(ahead(-1, 0)),
        );
    }
    Ok(relation)
}

/// Splits subscripts that exceed a constant dimension by quotient and remainder, innermost first.
fn carry_into_outer(scev: &Scev, array: &Array) -> Map {
    let space = space_of(array);
    let mut subscripts: Vec<Aff> =
        (0..array.sizes.len()).map(|position| Aff::variable(LocalSpace::new(&space), Dim::SET, position)).collect();
    for (position, size) in array.sizes.iter().enumerate().rev() {
        if let Some(size) = size.as_ref().and_then(|size| scev.as_constant(size.expr)).filter(|&size| size > 0) {
            let whole = subscripts[position].clone();
            subscripts[position] = whole.clone().mod_val(Val::int(size));
            subscripts[position - 1] = whole.scale_down_val(Val::int(size)).floor().add(&subscripts[position - 1]);
        }
    }
    let identity = MultiAff::identity(space.map_from_set());
    Map::from_multi_aff(
        subscripts
            .into_iter()
            .enumerate()
            .fold(identity, |all, (position, subscript)| all.set_aff(position, subscript)),
    )
}

/// The first and last element that a non-affine load or store can reach, from its offset's range.
fn possible_elements(region: &FlatRegion, related: &RelatedAccess, array: &Array) -> Option<(i128, i128)> {
    let scev = region.scev;
    let address = scev.of(related.reference.pointer.filter(|_| related.reference.reach == Reach::Anywhere)?);
    let range = scev.signed_range(scev.minus(address, scev.pointer_base(address))?);
    let passes_zero = range.signed_lower() < 0 && range.signed_upper() >= 0;
    let size = i128::from(array.element_size);
    (!range.is_full() && !range.is_sign_wrapped() && !passes_zero)
        .then(|| (range.signed_min() / size, range.signed_max() / size))
}

/// If all outer subscripts are multiples of one stride, divides them by it and multiplies the
/// innermost size: `A[2i][j]` in rows of `m` is `A[i][j]` in rows of `2m`.
fn move_stride_into_size(translator: &mut Translator, model: &mut Model, id: ArrayId) -> Result<(), Dismissal> {
    let (array, scev) = (&model.arrays.table[id], translator.region.scev);
    let rank = array.sizes.len();
    if rank < 2 {
        return Ok(());
    }
    let has_unit_stride = |(_, related): (_, &RelatedAccess)| {
        let outermost = related.linear.as_ref().filter(|_| related.access.array == id).map(|subscripts| &subscripts[0]);
        outermost.is_some_and(|outermost| {
            (0..outermost.dim(Dim::In)).any(|counter| outermost.coefficient(Dim::In, counter).is_one())
        })
    };
    if model.accesses().any(has_unit_stride) {
        return Ok(());
    }
    let accessed = model.relations(|related| related.access.array == id).range();
    let cells = accessed.extract_set(space_of(array).align_params(accessed.space()));
    let Some(stride) = stride_of(&cells, 0).filter(|&stride| stride > 1) else { return Ok(()) };
    let mut division = Map::universe(space_of(array).map_from_set());
    for position in 0..rank - 1 {
        let divisor = match stride_of(&cells, position) {
            None => 1,
            Some(own) if own == stride => stride,
            Some(_) => return Ok(()),
        };
        let quotient = Constraint::equality(LocalSpace::new(division.space()))
            .set_coefficient(Dim::Out, position, Val::int(divisor))
            .set_coefficient(Dim::In, position, Val::small(-1));
        division = division.add_constraint(quotient);
    }
    let division = division.equate(Dim::In, rank - 1, Dim::Out, rank - 1);
    if !cells.is_subset(&division.clone().domain()) {
        return Ok(());
    }
    let mut sizes = size_expressions(array);
    sizes[rank - 1] = sizes[rank - 1].map(|size| scev.mul(&[size, scev.constant(scev.bits(size), stride)]));
    for related in model
        .statements
        .iter_mut()
        .flat_map(|unfinished| &mut unfinished.accesses)
        .filter(|related| related.access.array == id)
    {
        (related.access.relation, related.linear) = (related.access.relation.clone().apply_range(&division), None);
    }
    // No instruction computes the new size, so it cannot overflow.
    let logged = translator.log.len();
    model.arrays.set_sizes(translator, id, &sizes)?;
    translator.log.truncate(logged);
    Ok(())
}

/// The stride of one subscript over all cells, or `None` if it is always 0.
fn stride_of(cells: &Set, position: usize) -> Option<i128> {
    let inner = cells.dim(Dim::SET).saturating_sub(position + 1);
    let alone = cells.clone().project_out(Dim::SET, 0, position).project_out(Dim::SET, 1, inner);
    let hull = alone.lower_bound(Dim::SET, 0, 0).affine_hull();
    if hull.dim(Dim::Div) == 1 {
        return Some(hull.div(0).denominator().to_i128().filter(|&stride| stride <= i128::from(i32::MAX)).unwrap_or(1));
    }
    let hull = Set::from_basic_set(hull);
    (!hull.clone().fix(Dim::SET, 0, 0).is_equal(&hull)).then_some(1)
}

/// In parametric dimensions a negative subscript borrows from the next outer one: `[i][-1]` is
/// `[i-1][m-1]`. Says whether the relation may have changed.
fn borrow_from_outer(region: &FlatRegion, related: &mut RelatedAccess, array: &Array, domain: &Set) -> bool {
    let own_sizes = &related.reference.sizes;
    if own_sizes.get(1).copied().flatten().is_none_or(|size| {
        region.scev.as_constant(size).is_some() && !region.options.can(Capabilities::SHAPES_FROM_STRIDES)
    }) {
        return false;
    }
    let (original, rank) = (&related.access.relation, array.sizes.len());
    let is_never_negative =
        |inner: usize| original.clone().upper_bound(Dim::Out, inner, -1).intersect_domain(domain).is_empty();
    let is_sound = region.options.fidelity == Fidelity::Sound;
    if (is_sound || related.linear.is_some() && domain.disjuncts() == 1) && (1..rank).all(is_never_negative) {
        return false;
    }
    // To borrow in only some instances would split the relation.
    let is_split = |inner: usize| {
        !is_never_negative(inner)
            && !original.clone().lower_bound(Dim::Out, inner, 0).intersect_domain(domain).is_empty()
    };
    if is_sound && !region.options.precise_fold_accesses && original.disjuncts() == 1 && is_split(rank - 1) {
        return false;
    }
    let mut folded = original.clone();
    for inner in (rank + 1 - own_sizes.len()..rank).rev() {
        let Some(size) = &array.sizes[inner] else { return false };
        if !size.function.is_whole() {
            return false;
        }
        let size = size.function.clone().add_dims(Dim::In, rank).set_tuple_id(Dim::In, &array.id);
        let space = original.space().range().align_params(size.domain_space());
        let subscript = |position| Aff::variable(LocalSpace::new(&space), Dim::SET, position);
        let unchanged = MultiAff::identity(space.clone().map_from_set());
        let borrowing = unchanged.clone().set_aff(inner - 1, subscript(inner - 1).add_constant(-1));
        let borrowing = borrowing.set_aff(inner, subscript(inner).add(size.into_whole().align_params(&space)));
        let kept = Map::from_multi_aff(unchanged).lower_bound(Dim::In, inner, 0);
        folded = folded.apply_range(kept.union(Map::from_multi_aff(borrowing).upper_bound(Dim::In, inner, -1)));
    }
    let folded = folded.gist_domain(domain);
    let is_taken = region.options.precise_fold_accesses || folded.disjuncts() <= original.disjuncts();
    if is_taken {
        (related.access.relation, related.linear) = (folded, None);
    }
    is_taken
}

/// The parameter values for which no subscript but the outermost leaves its dimension.
fn in_bounds(region: &FlatRegion, relation: &Map, array: &Array, domain: &Set) -> Set {
    let space = relation.space().range();
    let mut outside = Set::empty(&space);
    for (position, size) in
        array.sizes.iter().enumerate().filter_map(|(position, size)| Some((position, size.as_ref()?)))
    {
        let subscript = PwAff::from_aff(Aff::variable(LocalSpace::new(&space), Dim::SET, position));
        let zero = PwAff::from_aff(Aff::constant(LocalSpace::new(&space), Val::small(0)));
        let size = size.function.clone().add_dims(Dim::In, array.sizes.len()).set_tuple_id(Dim::In, &array.id);
        outside = outside.union(subscript.clone().lt_set(zero).union(size.le_set(subscript)));
    }
    let inside = outside.apply(relation.clone().reverse()).intersect(domain).params().remove_divs().complement();
    if region.options.precise_inbounds { inside } else { inside.gist_params(domain.clone().params()) }
}
