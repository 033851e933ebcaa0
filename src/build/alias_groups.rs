//! Groups the arrays that may overlap, and finds the footprints that a run-time check would compare.

use super::model::{Model, RelatedAccess, UnfinishedStatement};
use super::region::FlatRegion;
use crate::alias::AliasSets;
use crate::arena::{HashMap, HashSet, Idx};
use crate::ir::ValueId;
use crate::poly::{self, Aff, Dim, LocalSpace, PwAff, Set, Space, UnionMap, Val};
use crate::scop::{AliasGroup, ArrayId, Cause, Dismissal, Footprint, Uncheckable};

type Member<'m> = (&'m UnfinishedStatement, &'m RelatedAccess);

pub struct Grouping {
    pub groups: Vec<AliasGroup>,
    /// The base pointers that the checks need before the region.
    pub bases: Vec<ValueId>,
}

pub fn build(region: &FlatRegion, model: &Model) -> Result<Grouping, Dismissal> {
    let written: HashSet<ArrayId> =
        model.accesses().filter(|(_, r)| r.access.is_write()).map(|(_, r)| r.access.array).collect();
    let mut grouping = Grouping { groups: Vec::new(), bases: Vec::new() };
    let needs_check = |members: &Vec<Member>| {
        let mut arrays = members.iter().map(|(_, related)| related.access.array);
        arrays.clone().any(|array| written.contains(&array))
            && arrays.next().is_some_and(|first| arrays.any(|other| other != first))
    };
    let candidates = overlapping(region, model).into_iter().filter(needs_check).collect();
    for members in split_by_parameters(candidates).into_iter().filter(needs_check) {
        if let Some((_, related)) = members.iter().find(|(_, related)| !related.access.affine) {
            return Err(region.dismiss_at(Cause::AliasCheck(Uncheckable::NotAffine), related.access.value));
        }
        grouping.bases.extend(members.iter().map(|(_, related)| related.reference.base));
        let group = poly::budget(region.options.analysis_computeout, || group(region, model, &members, &written));
        let group = group.unwrap_or_else(|failure| Err(Cause::of_failure(failure, "--analysis-computeout")));
        grouping.groups.push(group.map_err(|cause| region.dismiss_at(cause, members[0].1.access.value))?);
    }
    Ok(grouping)
}

/// The accesses of each set of pointers that may alias. For Polly, a pointer counts by its last access alone.
fn overlapping<'m>(region: &FlatRegion, model: &'m Model) -> Vec<Vec<Member<'m>>> {
    let mut sets = AliasSets::new(region.alias);
    let mut by_pointer: HashMap<ValueId, Vec<Member>> = HashMap::default();
    for (unfinished, related) in model.accesses().filter(|(_, related)| related.is_memory()) {
        if let Some(pointer) = related.reference.pointer {
            let accesses = by_pointer.entry(pointer).or_default();
            if region.options.has_parity() {
                accesses.clear();
            }
            accesses.push((unfinished, related));
        }
        sets.add_instruction(related.access.value);
    }
    let members = |pointers: Vec<ValueId>| {
        pointers.iter().filter_map(|pointer| by_pointer.get(pointer)).flatten().copied().collect()
    };
    sets.sets().filter(|set| !set.is_must_alias()).map(|set| members(set.pointers())).collect()
}

/// Accesses that never run under the same parameters need not be compared.
fn split_by_parameters(mut groups: Vec<Vec<Member>>) -> Vec<Vec<Member>> {
    let mut next = 0;
    while next < groups.len() {
        let (mut running, mut last): (Option<Set>, Option<(&UnfinishedStatement, bool)>) = (None, None);
        let (together, apart): (Vec<Member>, Vec<Member>) = groups[next].iter().partition(|&&(unfinished, _)| {
            if let Some((_, true)) = last.filter(|&(previous, _)| std::ptr::eq(previous, unfinished)) {
                return true;
            }
            let own = unfinished.statement.domain.clone().params();
            let meets = running.as_ref().is_none_or(|running| !running.is_disjoint(&own));
            if meets {
                running = Some(running.take().into_iter().fold(own, Set::union));
            }
            last = Some((unfinished, meets));
            meets
        });
        groups[next] = together;
        groups.extend((apart.len() > 1).then_some(apart));
        next += 1;
    }
    groups
}

fn group(
    region: &FlatRegion,
    model: &Model,
    members: &[Member],
    written: &HashSet<ArrayId>,
) -> Result<AliasGroup, Cause> {
    let arrays: HashSet<ArrayId> = members.iter().map(|(_, related)| related.access.array).collect();
    if arrays.len() as u64 > region.options.rtc_max_arrays_per_group {
        return Err(Cause::AliasCheck(Uncheckable::TooManyArrays));
    }
    let domains = model.domains();
    let footprints = |are_written: bool| {
        let accesses = members
            .iter()
            .map(|(_, related)| &related.access)
            .filter(|access| written.contains(&access.array) == are_written);
        let relations = accesses.fold(UnionMap::empty(Space::for_params(0)), |all, access| {
            // Parity: a shared union is copied into a table of another size, which decides the order of its parts.
            all.clone().union(UnionMap::from_map(&access.relation))
        });
        // The report lists the arrays in isl's order.
        let cells = relations.intersect_domain(&domains).range().sets();
        cells.into_iter().map(|cells| footprint(region, cells)).collect::<Result<Vec<_>, _>>()
    };
    Ok(AliasGroup { written: footprints(true)?, read_only: footprints(false)? })
}

fn footprint(region: &FlatRegion, cells: Set) -> Result<Footprint, Cause> {
    let array = ArrayId::new(cells.tuple_id().tag().saturating_sub(1));
    let mut cells = cells.remove_divs().tidy();
    if cells.disjuncts() as u64 > region.options.rtc_max_array_disjuncts {
        cells = Set::from_basic_set(cells.simple_hull());
    }
    let involved = (0..cells.dim(Dim::Param)).filter(|&position| cells.involves_dims(Dim::Param, position, 1)).count();
    if involved as u64 > region.options.rtc_max_parameters {
        return Err(Cause::AliasCheck(Uncheckable::TooManyParameters));
    }
    if !cells.is_bounded() {
        return Err(Cause::AliasCheck(Uncheckable::Unbounded));
    }
    let innermost = cells.dim(Dim::SET).saturating_sub(1);
    let extremes = poly::optional(|| (cells.clone().lexmin_pw_multi_aff(), cells.lexmax_pw_multi_aff()));
    let (min, max) = extremes.ok_or(Cause::AliasCheck(Uncheckable::NoExtremes))?;
    let (min, max) = (min.coalesce(), max.coalesce());
    let last = max.pw_aff(innermost);
    let one = Aff::constant(LocalSpace::new(last.domain_space()), Val::small(1));
    Ok(Footprint { array, min, max: max.set_pw_aff(innermost, last.add(PwAff::from_aff(one))) })
}
