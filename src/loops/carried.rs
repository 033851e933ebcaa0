//! Decides a modelled loop by the dependences that it carries.
//!
//! Two accesses depend on each other across iterations if they touch one cell, one of them writes,
//! the outer counters are equal and the loop's own is not. No flow analysis is needed for that.

use super::registers::{self, Carried};
use super::{
    Accumulation, Dependence, DependenceKind, LoopVerdict, NestModel, Obstacle, Verdict, accumulation, obstacles,
    private,
};
use crate::affine::Facts;
use crate::arena::IndexMap;
use crate::cfg::LoopId;
use crate::ir::ValueId;
use crate::poly::{self, Dim, Map, Set};
use crate::scev::{Expr, Kind};
use crate::scop::{Access, ArrayId, ArrayKind};

/// Up to this many writes to one array, comparing all pairs of accesses is cheapest.
const FEW_WRITES: usize = 4;

/// An access to memory within the loop.
pub struct Touch<'s> {
    pub statement: usize,
    pub access: &'s Access,
    /// From the instances that run to their cells.
    pub cells: Map,
}

/// The verdict, or the accesses that may depend on each other without the model saying so.
pub fn decide(facts: Facts, nest: &NestModel, holds: &Set, id: LoopId) -> Result<LoopVerdict, Vec<Obstacle>> {
    let mut arrays: IndexMap<ArrayId, Vec<Touch>> = IndexMap::default();
    let mut position = 0;
    for (index, statement) in nest.scop.statements.iter().enumerate() {
        let Some(own) = statement.loops.iter().position(|&other| other == id) else { continue };
        position = own;
        for access in
            statement.accesses.iter().filter(|access| nest.scop.arrays[access.array].kind == ArrayKind::Memory)
        {
            let cells = access.relation.clone().intersect_domain(&statement.domain);
            arrays.entry(access.array).or_default().push(Touch { statement: index, access, cells });
        }
    }
    arrays.retain(|_, touches| touches.iter().any(|touch| touch.access.is_write()));
    let is_unwritten = |load| arrays.values().flatten().all(|touch| touch.access.value != load);
    let mut search = Search {
        facts,
        nest,
        holds,
        id,
        position,
        in_registers: Vec::new(),
        in_memory: IndexMap::default(),
        needed: Vec::new(),
    };
    let mut in_register = None;
    for carried in registers::carried(facts, id, is_unwritten) {
        match carried {
            Carried::Accumulation(accumulation) => search.in_registers.push(accumulation),
            Carried::Dependence(dependence) => in_register = in_register.or(Some(dependence)),
        }
    }
    let sequential =
        |dependence| Ok(LoopVerdict { dependence: Some(dependence), ..LoopVerdict::new(id, Verdict::Sequential) });
    if let Some(dependence) = in_register {
        return sequential(dependence);
    }

    let mut certain: Option<(DependenceKind, &Touch, &Touch, Map)> = None;
    let mut doubtful: Vec<ValueId> = Vec::new();
    let mut is_in_doubt = false;
    for (&array, touches) in &arrays {
        let mut is_private = None;
        for (source, sink) in search.candidates(touches) {
            let kind = match (source.access.is_write(), sink.access.is_write()) {
                (true, false) => DependenceKind::Flow,
                (false, true) => DependenceKind::Anti,
                (true, true) => DependenceKind::Output,
                (false, false) => continue,
            };
            let is_hidden =
                |touch: &Touch| nest.scop.coarsened.is_some() && nest.scop.statements[touch.statement].region.is_some();
            let is_exact = [source, sink].iter().all(|touch| touch.access.affine && !is_hidden(touch));
            if certain.as_ref().is_some_and(|(best, ..)| !is_exact || *best <= kind) {
                continue;
            }
            let Some(pairs) = search.conflicts(&source.cells, &sink.cells) else { continue };
            let base = nest.scop.arrays[array].base;
            let all = || touches.iter().collect::<Vec<_>>();
            if *is_private
                .get_or_insert_with(|| private::is_private(facts, &nest.scop, holds, (id, position), base, &all()))
            {
                break;
            }
            if search.only_accumulate(touches, [source, sink]) {
                continue;
            }
            if is_exact {
                certain = Some((kind, source, sink, pairs));
            } else {
                is_in_doubt = true;
                doubtful
                    .extend([source, sink].iter().filter(|touch| !touch.access.affine).map(|touch| touch.access.value));
            }
        }
    }
    if let Some((kind, source, sink, pairs)) = certain {
        return sequential(search.describe(kind, [source.access, sink.access], pairs));
    }
    if !doubtful.is_empty() {
        return Err(obstacles::of_accesses(facts, doubtful));
    }
    if let Some(why) = nest.scop.coarsened.clone().filter(|_| is_in_doubt) {
        return Err(vec![Obstacle::Coarsened(why)]);
    }
    let accumulations: Vec<Accumulation> = search.in_registers.into_iter().chain(search.needed).collect();
    Ok(LoopVerdict {
        verdict: if accumulations.is_empty() { Verdict::Parallel } else { Verdict::Reduction },
        accumulations,
        ..LoopVerdict::new(id, Verdict::Unknown)
    })
}

struct Search<'a, 's> {
    facts: Facts<'a>,
    nest: &'s NestModel,
    holds: &'s Set,
    id: LoopId,
    /// The loop's dimension.
    position: usize,
    in_registers: Vec<Accumulation>,
    /// For each load that was looked at.
    in_memory: IndexMap<ValueId, Option<Accumulation>>,
    /// Those in memory that several iterations share.
    needed: Vec<Accumulation>,
}

impl Search<'_, '_> {
    /// The pairs of accesses that may conflict, in order. Where there are many, each access is first
    /// compared with a hull of all that the iterations write, so that independent ones cost one test.
    fn candidates<'t>(
        &self,
        touches: &'t [Touch<'t>],
    ) -> impl Iterator<Item = (&'t Touch<'t>, &'t Touch<'t>)> + use<'t> {
        let by_iteration = |touch: &Touch| {
            let inner = touch.cells.dim(Dim::In).saturating_sub(self.position + 1);
            touch.cells.clone().project_out(Dim::In, self.position + 1, inner).reset_tuple_id(Dim::In)
        };
        let writes = || touches.iter().filter(|touch| touch.access.is_write());
        let hull = |all: Map, next: Map| Map::from_basic_map(all.union(next).remove_divs().simple_hull());
        let written = (writes().count() > FEW_WRITES).then(|| writes().map(by_iteration).reduce(hull)).flatten();
        let meets = |touch: &Touch, written: &Map| {
            let cells = by_iteration(touch);
            self.conflicts(written, &cells).or_else(|| self.conflicts(&cells, written)).is_some()
        };
        let is_suspect: Vec<bool> =
            touches.iter().map(|touch| written.as_ref().is_none_or(|written| meets(touch, written))).collect();
        let suspects: Vec<usize> = (0..touches.len()).filter(|&at| is_suspect[at]).collect();
        (0..touches.len())
            .flat_map(move |source| {
                let sinks = if is_suspect[source] { (0..touches.len()).collect() } else { suspects.clone() };
                sinks.into_iter().map(move |sink| (&touches[source], &touches[sink]))
            })
            .take_while(|_| !poly::has_failed())
    }

    /// The pairs of instances in which `sink` touches, in a later iteration, a cell that `source` touched.
    fn conflicts(&self, source: &Map, sink: &Map) -> Option<Map> {
        let pairs = source.clone().apply_range(sink.clone().reverse());
        let same_outer = (0..self.position).fold(pairs, |pairs, outer| pairs.equate(Dim::In, outer, Dim::Out, outer));
        let later = same_outer.order_lt(Dim::In, self.position, Dim::Out, self.position);
        Some(later)
            .filter(|later| !later.is_empty())
            .map(|later| later.intersect_params(self.holds))
            .filter(|later| !later.is_empty())
    }

    /// An access's address, with one name for all loads of an invariant value.
    fn address(&self, access: ValueId) -> Option<Expr> {
        let (facts, scev) = (self.facts, self.facts.scev);
        let address = facts.seen_from(facts.function.inst(access)?.address()?, facts.loop_of(access));
        Some(scev.rewrite(address, &mut |part| match scev.kind(part) {
            Kind::Opaque(load) => self.nest.record.first_loads.get(&load).map(|&first| scev.opaque(first)),
            _ => None,
        }))
    }

    /// Whether the order of the two accesses does not matter, as both accumulate in the same way.
    fn only_accumulate(&mut self, touches: &[Touch], pair: [&Touch; 2]) -> bool {
        let values = pair.map(|touch| touch.access.value);
        if self.in_registers.iter().any(|kept| values.iter().all(|value| kept.stores.contains(value))) {
            return true;
        }
        let facts = self.facts;
        for touch in touches.iter().filter(|touch| facts.is_load(touch.access.value)) {
            let load = touch.access.value;
            if !self.in_memory.contains_key(&load) {
                let is_meant = touch.access.affine || self.is_data_dependent(load);
                let found =
                    is_meant.then(|| accumulation::in_memory(facts, self.id, load, |access| self.address(access)));
                self.in_memory.insert(load, found.flatten());
            }
        }
        let owner = |value: ValueId| {
            self.in_memory.values().flatten().find(|found| found.source == value || found.stores.contains(&value))
        };
        let [Some(one), Some(other)] = values.map(owner) else { return false };
        if one.operator != other.operator || facts.function.ty(one.source) != facts.function.ty(other.source) {
            return false;
        }
        for found in [one, other] {
            if self.needed.iter().all(|known| known.source != found.source) {
                self.needed.push(found.clone());
            }
        }
        true
    }

    /// Whether a load picks its cell by data, as a histogram does. An address that is merely too
    /// hard for the model may well differ in every iteration, and is not called a reduction.
    fn is_data_dependent(&self, load: ValueId) -> bool {
        let (facts, record) = (self.facts, &self.nest.record);
        let Some((base, offset)) =
            facts.function.inst(load).and_then(|inst| facts.base_and_offset(inst.address()?, load))
        else {
            return false;
        };
        let varies =
            |value: ValueId| facts.area(record.extent).has_value(value) && !record.invariant_loads.contains(&value);
        let is_inside =
            |value: ValueId| facts.loop_of(value).is_some_and(|inner| facts.loops().contains(self.id, inner));
        let is_fixed_load =
            |value: ValueId| self.address(value).is_some_and(|address| !facts.counts_any(address, |_| true));
        let is_data = |part| matches!(facts.scev.kind(part), Kind::Opaque(value) if varies(value) && is_inside(value) && !is_fixed_load(value));
        !varies(base)
            && facts.scev.any(offset, is_data)
            && !facts.counts_any(offset, |id| record.boxed_loops.contains(&id))
    }

    fn describe(&self, kind: DependenceKind, [source, sink]: [&Access; 2], pairs: Map) -> Dependence {
        let own_only = |map: Map, tuple: Dim| {
            let inner = map.dim(tuple).saturating_sub(self.position + 1);
            map.project_out(tuple, self.position + 1, inner).project_out(tuple, 0, self.position)
        };
        let iterations = own_only(own_only(pairs, Dim::In), Dim::Out).reset_tuple_id(Dim::In).reset_tuple_id(Dim::Out);
        let count = iterations.dim(Dim::Param);
        let distances = iterations.clone().deltas().project_out(Dim::Param, 0, count);
        let is_distance_constant = distances.is_singleton();
        let distance = distances.lexmin().sample_point().coordinate(Dim::SET, 0).to_i128().unwrap_or(1);

        // The example takes small parameters if it can, and then the earliest iterations.
        let all = iterations.wrap();
        let within = |bound: i32| {
            (0..count)
                .fold(all.clone(), |set, at| set.lower_bound(Dim::Param, at, 0).upper_bound(Dim::Param, at, bound))
        };
        let small = [4, 16, 1024].into_iter().map(within).find(|set| !set.is_empty()).unwrap_or_else(|| all.clone());
        let sample = small.sample_point();
        let fixed =
            (0..count).fold(all.clone(), |set, at| set.fix_val(Dim::Param, at, sample.coordinate(Dim::Param, at)));
        let first = fixed.lexmin().sample_point();
        let example = [0, 1].map(|at| first.coordinate(Dim::SET, at).to_i128().unwrap_or_default());
        let matters = all.gist_params(self.holds);
        let named = |parameter: &crate::scop::Parameter| {
            let space = matters.space();
            let at = space
                .find_dim_by_id(Dim::Param, &parameter.id)
                .filter(|&at| matters.involves_dims(Dim::Param, at, 1))?;
            let at = sample.space().find_dim_by_id(Dim::Param, &space.dim_id(Dim::Param, at))?;
            Some((parameter.expr, sample.coordinate(Dim::Param, at).to_i128()?))
        };
        let parameters = self.nest.scop.parameters.iter().filter_map(named).collect();
        let through = self.nest.scop.arrays[source.array].base;
        Dependence {
            kind,
            through,
            in_register: false,
            source: source.value,
            sink: sink.value,
            distance,
            is_distance_constant,
            example,
            outer: Vec::new(),
            parameters,
            inputs: Vec::new(),
        }
    }
}
