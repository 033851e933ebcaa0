//! Decides a modelled loop by the dependences that it carries.
//!
//! Two accesses conflict across iterations if they touch one cell, one of them writes, the outer counters are equal
//! and the loop's own is not. A conflict makes the loop sequential only if nothing explains it away, and if an
//! example of it can really happen. For the outer loop of
//!
//! ```c
//! for (i = 0; i < n; i++) {
//!   for (j = 0; j < 8; j++) t[j] = a[i + h][j];
//!   for (j = 0; j < 8; j++) { a[i][j] = t[7 - j]; *s += t[j]; }
//! }
//! ```
//!
//! - `t` conflicts for all `i < i'`, but each read follows a write of its own iteration: it is `private`.
//! - `*s` conflicts too, but both accesses belong to one `accumulation`.
//! - `a` conflicts for `{ i -> i' : i' = i + h and 0 < h and i' < n }`. With `h` an argument, `symbols` finds the
//!   example `h = 1, n = 2`, and the loop is sequential. With `h = 2 << k` and `n = 1 << k` it proves that there is
//!   none, and the loop is a reduction. If it can do neither, the loop is unknown.

use super::registers::{self, Carried};
use super::sharing::Sharing;
use super::symbols::{Example, Outcome, Side, Symbols, always, never};
use super::{
    Condition, Dependence, DependenceKind, LoopVerdict, NestModel, Obstacle, Purpose, Supposition, Verdict, obstacles,
};
use crate::affine::Facts;
use crate::arena::{HashSet, IndexMap};
use crate::cfg::{Dominators, LoopId};
use crate::deps;
use crate::ir::{Op, ValueId};
use crate::poly::{self, Dim, Map, Set};
use crate::scev::Expr;
use crate::scop::{Access, ArrayId, ArrayKind, Premise};
use std::cell::OnceCell;
use std::rc::Rc;

/// Up to this many writes to one array, comparing all pairs of accesses is cheapest.
const FEW_WRITES: usize = 4;

/// A loop in a model of its nest.
pub struct Subject<'a, 's> {
    pub facts: Facts<'a>,
    pub post_dominators: &'s Dominators,
    pub is_optimised: bool,
    pub nest: &'s Rc<NestModel>,
    /// The parameters that meet the model's conditions.
    pub holds: &'s Set,
    pub id: LoopId,
    /// The loop's dimension.
    pub position: usize,
    /// The schedule of each statement.
    pub times: OnceCell<Vec<Map>>,
}

/// An access to memory within the loop.
pub struct Touch<'s> {
    pub statement: usize,
    pub access: &'s Access,
    /// From the instances that run to their cells.
    pub cells: Map,
    /// Its subscripts that are plainly constant.
    fixed: Vec<Option<i128>>,
    /// For a read, the instances and cells that no write of the same iteration surely precedes.
    pub exposed: OnceCell<Map>,
}

impl Touch<'_> {
    /// Constant subscripts tell most accesses of a long body apart, at no cost.
    pub fn may_meet(&self, other: &Touch) -> bool {
        self.fixed.iter().zip(&other.fixed).all(|pair| !matches!(pair, (Some(one), Some(other)) if one != other))
    }
}

/// What is found on the way to a verdict.
struct Search<'a, 's> {
    subject: &'s Subject<'a, 's>,
    symbols: Symbols<'a, 's>,
    arrays: &'s IndexMap<ArrayId, Vec<Touch<'s>>>,
    verdict: LoopVerdict,
    sharing: Sharing<'a, 's>,
    /// The parameters for which subscripts stay within their declared dimensions, and whether that was needed.
    declared: Option<Set>,
    needs_declared: bool,
    /// The accesses whose cells the model does not know, and that may conflict.
    doubtful: Vec<ValueId>,
    doubts: Vec<Obstacle>,
    /// Whether one of `doubtful` may conflict even under the verdict's suppositions.
    is_hopeless: bool,
}

impl Dependence {
    pub(super) fn new(
        kind: DependenceKind,
        through: ValueId,
        in_register: bool,
        [source, sink]: [ValueId; 2],
        example: Example,
    ) -> Self {
        let Example { iterations, outer, parameters, inputs, distance, is_distance_constant } = example;
        Self {
            kind,
            through,
            in_register,
            source,
            sink,
            distance,
            is_distance_constant,
            example: iterations,
            outer,
            parameters,
            inputs,
        }
    }
}

impl Subject<'_, '_> {
    /// The verdict with the conditions that it adds to the model's, or why there is none.
    pub fn decide(&self) -> Result<LoopVerdict, Vec<Obstacle>> {
        let (facts, scop) = (self.facts, &self.nest.scop);
        let mut arrays: IndexMap<ArrayId, Vec<Touch>> = IndexMap::default();
        for (index, statement) in scop.statements.iter().enumerate().filter(|(_, next)| next.loops.contains(&self.id)) {
            for access in statement.accesses.iter().filter(|access| scop.arrays[access.array].kind == ArrayKind::Memory)
            {
                let cells = access.relation.clone().intersect_domain(&statement.domain);
                let fixed =
                    (0..cells.dim(Dim::Out)).map(|at| access.relation.fixed_value(Dim::Out, at).to_i128()).collect();
                arrays.entry(access.array).or_default().push(Touch {
                    statement: index,
                    access,
                    cells,
                    fixed,
                    exposed: OnceCell::new(),
                });
            }
        }
        let written = || arrays.values().filter(|touches| is_written(touches));
        let is_unwritten = |load| written().flatten().all(|touch| touch.access.value != load);
        let mut search = Search {
            subject: self,
            symbols: Symbols::new(facts, self.post_dominators, self.nest, self.id, &is_unwritten),
            arrays: &arrays,
            verdict: LoopVerdict::new(self.id, Verdict::Unknown),
            sharing: Sharing::new(self),
            declared: None,
            needs_declared: false,
            doubtful: Vec::new(),
            doubts: Vec::new(),
            is_hopeless: false,
        };
        for (phi, _) in facts.function.insts(facts.loops().header(self.id)).take_while(|(_, inst)| inst.is_phi()) {
            match registers::carried(self, phi, &mut search.symbols, &is_unwritten) {
                Some(Carried::Accumulation(accumulation)) => search.verdict.accumulations.push(accumulation),
                Some(Carried::Counter(counter)) => search.verdict.counters.push(counter),
                Some(Carried::Private(private)) => search.verdict.privates.push(private),
                Some(Carried::Undecided(obstacle)) => search.doubts.push(obstacle),
                Some(Carried::Dependence(dependence)) => {
                    search.verdict.dependence = Some(dependence);
                    return search.finish();
                }
                None => {}
            }
        }
        written().for_each(|touches| search.array(touches));
        search.finish()
    }

    /// The pairs of accesses that may conflict, in order. Where there are many, each access is first
    /// compared with a hull of all that the iterations write, so that independent ones cost one test.
    fn candidates(&self, touches: &[Touch]) -> impl Iterator<Item = [usize; 2]> + use<> {
        let writes = || touches.iter().filter(|touch| touch.access.is_write());
        let hull = |all: Map, next: Map| Map::from_basic_map(all.union(next).remove_divs().simple_hull());
        let written = (writes().count() > FEW_WRITES)
            .then(|| writes().map(|write| self.by_iteration(write)).reduce(hull))
            .flatten();
        let meets = |touch: &Touch, written: &Map| {
            let cells = self.by_iteration(touch);
            self.conflicts(written, &cells).or_else(|| self.conflicts(&cells, written)).is_some()
        };
        let is_suspect: Vec<bool> =
            touches.iter().map(|touch| written.as_ref().is_none_or(|written| meets(touch, written))).collect();
        let (count, suspects): (usize, Vec<usize>) =
            (touches.len(), (0..touches.len()).filter(|&at| is_suspect[at]).collect());
        (0..count)
            .flat_map(move |source| {
                let sinks = if is_suspect[source] { (0..count).collect() } else { suspects.clone() };
                sinks.into_iter().map(move |sink| [source, sink])
            })
            .take_while(|_| !poly::has_failed())
    }

    /// From the iterations of the loop and those around it to the cells that `touch` has in them.
    pub(super) fn by_iteration(&self, touch: &Touch) -> Map {
        let inner = touch.cells.dim(Dim::In).saturating_sub(self.position + 1);
        touch.cells.clone().project_out(Dim::In, self.position + 1, inner).reset_tuple_id(Dim::In)
    }

    /// Those of `pairs` that go to a later iteration of one run of the loop.
    pub(super) fn in_order(&self, pairs: Map) -> Map {
        deps::carried_by(pairs, self.position)
    }

    /// The pairs of instances in which `sink` touches, in a later iteration, a cell that `source` touched.
    pub(super) fn conflicts(&self, source: &Map, sink: &Map) -> Option<Map> {
        Some(self.in_order(source.clone().apply_range(sink.clone().reverse())))
            .filter(|later| !later.is_empty())
            .map(|later| later.intersect_params(self.holds))
            .filter(|later| !later.is_empty())
    }

    /// Whether the model has instances of `touch` that a branch on data may leave out.
    fn is_hidden(&self, touch: &Touch) -> bool {
        self.nest.scop.statements[touch.statement].region.is_some() || !self.nest.record.open_tests.is_empty()
    }

    fn offset(&self, touch: &Touch) -> Option<Expr> {
        let pointer = self.facts.function.inst(touch.access.value)?.address()?;
        Some(self.facts.base_and_offset(pointer, touch.access.value)?.1)
    }
}

fn is_written(touches: &[Touch]) -> bool {
    touches.iter().any(|touch| touch.access.is_write())
}

impl Search<'_, '_> {
    /// Weighs the conflicts on one array. A flow dependence is the best example, and an output dependence the worst.
    fn array(&mut self, touches: &[Touch]) {
        let (subject, scop) = (self.subject, &self.subject.nest.scop);
        let base = scop.arrays[touches[0].access.array].base;
        let (mut may_be_private, mut overwrites): (_, Vec<[usize; 2]>) = (true, Vec::new());
        let (doubts, mut is_read) = (self.doubts.len() + self.doubtful.len(), false);
        for at in subject.candidates(touches) {
            let pair = at.map(|at| &touches[at]);
            let kind = match pair.map(|touch| touch.access.is_write()) {
                [true, false] => DependenceKind::Flow,
                [false, true] => DependenceKind::Anti,
                [true, true] => DependenceKind::Output,
                [false, false] => continue,
            };
            if !pair[0].may_meet(pair[1]) {
                continue;
            }
            let is_coarse =
                |touch: &Touch| scop.coarsened.is_some() && scop.statements[touch.statement].region.is_some();
            let is_exact = pair.iter().all(|touch| touch.access.affine && !is_coarse(touch));
            if self.verdict.dependence.as_ref().is_some_and(|best| !is_exact || best.kind <= kind) {
                continue;
            }
            let Some(pairs) = subject.conflicts(&pair[0].cells, &pair[1].cells) else { continue };
            is_read |= kind != DependenceKind::Output;
            if std::mem::take(&mut may_be_private) {
                // A cell that mirrors an accumulator holds a partial value, which no read may see.
                let mirrors = |touch: &Touch| {
                    self.verdict.accumulations.iter().any(|found| found.stores.contains(&touch.access.value))
                };
                let scratch = || subject.scratch(base, touches).filter(|_| !touches.iter().any(mirrors));
                if let Some(private) = subject.fresh_object(base, touches).or_else(scratch) {
                    return self.verdict.privates.push(private);
                }
            }
            if pairs.intersect_params(self.declared()).is_empty() {
                self.needs_declared = true;
                continue;
            }
            if self.sharing.only_accumulate(touches, pair, &mut self.verdict.accumulations) {
                continue;
            }
            if !is_exact {
                let was_hopeless = self.is_hopeless || !self.doubts.is_empty();
                match (!was_hopeless).then(|| self.by_offsets(pair)).flatten() {
                    Some(None) => continue,
                    Some(Some(new)) if !self.verdict.parallel_if.contains(&new) => self.verdict.parallel_if.push(new),
                    Some(_) => {}
                    None => self.is_hopeless = true,
                }
                self.doubtful.extend(pair.iter().filter(|touch| !touch.access.affine).map(|touch| touch.access.value));
                let is_vague = pair.iter().any(|touch| !touch.access.affine);
                self.doubts.extend(scop.coarsened.clone().filter(|_| !is_vague).map(Obstacle::Coarsened));
            } else if kind == DependenceKind::Output {
                overwrites.push(at);
            } else {
                self.conflict(kind, touches, pair, pair.map(|touch| subject.exposed(touch, touches)));
            }
        }
        // A cell that all iterations write and read may be scratch that could not be shown to be. To overwrite that
        // is no dependence.
        let is_local = subject.facts.function.inst(base).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }));
        let is_in_doubt = self.doubts.len() + self.doubtful.len() > doubts;
        for pair in overwrites.into_iter().map(|at| at.map(|at| &touches[at])) {
            if self.verdict.dependence.is_some() {
                break;
            }
            self.conflict(DependenceKind::Output, touches, pair, pair.map(|touch| &touch.cells));
            let moves = |touch: &&Touch| touch.access.relation.involves_dims(Dim::In, subject.position, 1);
            if is_read
                && (is_local || is_in_doubt || !pair.iter().any(moves))
                && self.verdict.dependence.take().is_some()
            {
                return self.doubts.push(Obstacle::Scratch { store: pair[0].access.value });
            }
        }
    }

    /// Whether the offsets themselves show that `pair` never meets, and what has to be supposed for that.
    fn by_offsets(&mut self, pair: [&Touch; 2]) -> Option<Option<Supposition>> {
        let (subject, facts) = (self.subject, self.subject.facts);
        let [one, other] = pair.map(|touch| {
            let (access, base) = (touch.access.value, subject.nest.scop.arrays[touch.access.array].base);
            let size = facts.module.layout.store_size(facts.accessed_type(access, facts.function.inst(access)?));
            let moves = facts.is_in_loop(base, subject.id) && !subject.nest.record.invariant_loads.contains(&base);
            subject.offset(touch).zip(size).filter(|_| !moves)
        });
        let (offsets, sizes) = ([one?.0, other?.0], [one?.1, other?.1]);
        let mut question = self.question(pair, pair.map(|touch| &touch.cells));
        question = question.intersect(self.symbols.overlap(offsets, sizes));
        let sides = || pair.into_iter().zip([Side::Earlier, Side::Later]);
        for (touch, side) in sides() {
            question = question.intersect(self.guard(touch, side));
        }
        if self.symbols.refutes(&question, subject.holds, offsets) {
            return Some(None);
        }
        if !subject.is_optimised {
            let inside = sides().fold(question.clone(), |all, (touch, side)| {
                all.intersect(self.symbols.in_declared(touch.access.value, side))
            });
            if !question.is_subset(&inside) && self.symbols.refutes(&inside, subject.holds, offsets) {
                let premises = pair.map(|touch| Condition::Premise(Premise::WithinRow(touch.access.value)));
                self.verdict.conditions.extend(premises);
                return Some(None);
            }
        }
        self.symbols.supposition_against(&question, subject.holds, offsets).map(Some)
    }

    /// Looks for an example of a conflict. `cells` are those of the pair that no earlier write of their iteration hides.
    fn conflict(&mut self, kind: DependenceKind, touches: &[Touch], pair: [&Touch; 2], cells: [&Map; 2]) {
        let (subject, values) = (self.subject, pair.map(|touch| touch.access.value));
        let undecided = Obstacle::Undecided { source: values[0], sink: values[1] };
        let offsets = subject.offset(pair[0]).zip(subject.offset(pair[1])).map(<[Expr; 2]>::from);
        let whole = self.question(pair, pair.map(|touch| &touch.cells));
        let holds = subject.holds.clone().intersect(self.declared());

        // The example's read must not find a value of its own iteration.
        let mut shown = if kind == DependenceKind::Output { whole.clone() } else { self.question(pair, cells) };
        let mut is_trimmed = !shown.is_equal(&whole);
        for (read, side) in
            pair.into_iter().zip([Side::Earlier, Side::Later]).filter(|(touch, _)| !touch.access.is_write())
        {
            let loops = &subject.nest.scop.statements[read.statement].loops;
            for write in touches
                .iter()
                .filter(|write| write.access.is_write() && (subject.is_hidden(write) || !write.access.affine))
            {
                let unwritten = read.cells.clone().subtract(subject.written_before(write, read, subject.position + 1));
                let covered = read.cells.clone().subtract(unwritten).domain();
                // Whichever of its own iterations the write happens in, it hides the cell.
                let mut guard = self.guard(write, side);
                let own = subject.facts.loops_from(subject.facts.loop_of(write.access.value));
                if let Some(inner) = own.take_while(|&id| id != subject.id).last() {
                    guard = self.symbols.in_any_iteration(guard, inner);
                }
                let covered = self.symbols.of_instances(covered, loops, side).intersect(guard);
                is_trimmed |= !covered.is_empty();
                shown = shown.subtract(covered);
            }
        }
        let mut outcome = self.symbols.decide(&shown, &holds, offsets);
        if matches!(outcome, Outcome::Happens(_)) {
            let [earlier, later] =
                [Side::Earlier, Side::Later].map(|side| self.symbols.in_declared(values[side as usize], side));
            let in_bounds = shown.clone().intersect(earlier).intersect(later);
            let in_bounds = in_bounds.intersect(self.use_of(pair[0], Side::Earlier));
            let in_bounds = in_bounds.intersect(self.use_of(pair[1], Side::Later));
            if !shown.is_subset(&in_bounds) {
                outcome = match self.symbols.decide(&in_bounds, &holds, offsets) {
                    Outcome::Impossible => Outcome::Undecided,
                    other => other,
                };
            }
        }
        // Other bits of the cell may be all that is kept of it.
        let keeps_bits = |touch: &Touch| {
            let is_kept = |&user: &ValueId| self.symbols.only_keeps_bits(user);
            self.symbols.stores_some_bits(touch.access.value)
                || !touch.access.is_write()
                    && !touch.access.relation.involves_dims(Dim::In, subject.position, 1)
                    && matches!(subject.facts.uses.users(touch.access.value), [user] if is_kept(user))
        };
        match outcome {
            Outcome::Happens(_) if pair.into_iter().any(keeps_bits) => self.doubts.push(undecided),
            Outcome::Happens(example) => {
                let through = subject.nest.scop.arrays[pair[0].access.array].base;
                self.verdict.dependence = Some(Dependence::new(kind, through, false, values, example));
            }
            Outcome::Impossible
                if !is_trimmed || matches!(self.symbols.decide(&whole, &holds, offsets), Outcome::Impossible) =>
            {
                self.needs_declared = self.needs_declared
                    || !subject.holds.is_subset(&holds)
                        && !matches!(self.symbols.decide(&whole, subject.holds, offsets), Outcome::Impossible);
            }
            Outcome::Impossible => {
                self.doubts.push(Obstacle::Scratch { store: values[usize::from(kind == DependenceKind::Anti)] })
            }
            Outcome::Undecided => self.doubts.push(undecided),
        }
    }

    /// That the accesses of `pair` both happen, in this order of iterations, and meet in one of `cells`.
    fn question(&mut self, pair: [&Touch; 2], [source, sink]: [&Map; 2]) -> Set {
        let subject = self.subject;
        let pairs = subject.in_order(source.clone().apply_range(sink.clone().reverse()));
        let loops = pair.map(|touch| &subject.nest.scop.statements[touch.statement].loops[..]);
        let mut question = self.symbols.of_pairs(pairs.wrap(), loops);
        for (touch, side) in
            pair.into_iter().zip([Side::Earlier, Side::Later]).filter(|(touch, _)| subject.is_hidden(touch))
        {
            question = question.intersect(self.guard(touch, side));
        }
        question
    }

    fn guard(&mut self, touch: &Touch, side: Side) -> Set {
        let facts = self.subject.facts;
        self.symbols
            .guard(facts.function.block_of(touch.access.value).unwrap_or(facts.loops().header(self.subject.id)), side)
    }

    /// That the value of a read is used. In optimised code it may be read ahead of the branch that asks for it.
    fn use_of(&mut self, touch: &Touch, side: Side) -> Set {
        let (facts, id, load) = (self.subject.facts, self.subject.id, touch.access.value);
        let is_under_branch = |&user: &ValueId| {
            facts.loop_of(user) == facts.loop_of(load)
                && facts.function.block_of(user) != facts.function.block_of(load)
                && facts.function.inst(user).is_some_and(|inst| !inst.is_phi())
        };
        let users = facts.uses.users(load);
        let is_ahead = self.subject.is_optimised && facts.is_load(load) && facts.is_in_loop(load, id);
        if !is_ahead || users.is_empty() || !users.iter().all(is_under_branch) {
            return if facts.is_load(load) { self.symbols.is_chosen(load, side) } else { always() };
        }
        let blocks = users.iter().filter_map(|&user| facts.function.block_of(user));
        blocks.fold(never(), |any, block| any.union(self.symbols.guard(block, side))).coalesce()
    }

    /// Bounds that would leave the loop less than two iterations are not meant to be kept.
    fn declared(&mut self) -> Set {
        let (subject, arrays) = (self.subject, self.arrays);
        let find = || {
            let all = Set::universe(subject.holds.space());
            let Some(domain) = subject.nest.domain_of(subject.id) else { return all };
            let second = 1 + i32::from(subject.facts.tests_first(subject.id));
            let repeats =
                domain.clone().lower_bound(Dim::SET, subject.position, second).params().intersect(subject.holds);
            let counted = arrays.values().flat_map(|touches| {
                let is_written = is_written(touches);
                touches.iter().filter(move |touch| is_written || !subject.is_hidden(touch))
            });
            let mut met = HashSet::default();
            let narrow = |all: Set, touch: &Touch| {
                for is_whole in [false, true] {
                    let Some(bounds) = subject.declared_bounds(touch, is_whole) else { break };
                    let demand = subject.demand(touch, &bounds);
                    if demand.as_ref().is_some_and(|demand| met.contains(demand)) {
                        break;
                    }
                    let Some(within) = subject.within_declared(touch, &bounds, &all, is_whole) else {
                        met.extend(demand);
                        break;
                    };
                    let within = within.intersect(&all).coalesce();
                    if !touch.cells.clone().intersect_params(&repeats).intersect_params(&within).is_empty() {
                        met.extend(demand);
                        return within;
                    }
                }
                all
            };
            counted.fold(all, narrow)
        };
        self.declared.get_or_insert_with(find).clone()
    }

    fn finish(self) -> Result<LoopVerdict, Vec<Obstacle>> {
        let Search { subject, mut verdict, doubtful, mut doubts, .. } = self;
        let mut holds = subject.holds.clone();
        if let Some(dependence) = verdict.dependence {
            verdict = LoopVerdict { dependence: Some(dependence), ..LoopVerdict::new(subject.id, Verdict::Sequential) };
        } else if !doubtful.is_empty() && (self.is_hopeless || !doubts.is_empty()) {
            return Err(obstacles::of_accesses(subject.facts, doubtful));
        } else if !doubts.is_empty() {
            doubts.truncate(1);
            return Err(doubts);
        } else {
            verdict.verdict = if verdict.accumulations.is_empty() { Verdict::Parallel } else { Verdict::Reduction };
            if !doubtful.is_empty() {
                (verdict.verdict, verdict.reasons) =
                    (Verdict::Unknown, obstacles::of_accesses(subject.facts, doubtful));
            }
            if let Some(declared) = self.declared.filter(|_| self.needs_declared) {
                let allowed = subject.simplified(declared);
                holds = holds.intersect(&allowed).coalesce();
                verdict.conditions.push(Condition::Parameters { purpose: Purpose::Declared, allowed });
            }
            verdict.conditions.extend(self.symbols.assumes_no_overflow.then_some(Condition::NoOverflow));
        }
        Ok(LoopVerdict { model: Some((subject.nest.clone(), holds)), ..verdict })
    }
}
