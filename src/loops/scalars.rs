//! Decides whether a value really flows through a phi of the header.
//!
//! `if (c) t = x; … if (c) y = t;` gives `t` a phi, and a path on which the old `t` reaches `y`. But that path needs
//! `!c` and `c`. So for each use this computes the condition under which it sees the old value, and asks whether an
//! iteration can meet it after an earlier one has set the variable.

use super::registers::Carried;
use super::symbols::{Outcome, Side, Symbols, always, never};
use super::{Dependence, DependenceKind, Obstacle, Private, Storage};
use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::ir::{BlockId, Inst, Op, ValueId};
use crate::poly::Set;

/// How many phis and selects are looked through for one question. Beyond that, a value may be old or new.
const FUEL: usize = 64;

/// What the header's `phi` carries. `repeated` is its input from the last iteration.
pub fn follow<'a>(
    facts: Facts<'a>,
    id: LoopId,
    [phi, repeated]: [ValueId; 2],
    symbols: &mut Symbols<'a, '_>,
    holds: &Set,
) -> Carried {
    let (function, loops) = (facts.function, facts.loops());
    let (header, latch) = (loops.header(id), loops.latches(id)[0]);
    let (mut copies, mut next) = (IndexSet::from_iter([phi]), 0);
    let (mut uses, mut used_after) = (IndexSet::default(), IndexSet::default());
    while let Some(&copy) = copies.get_index(next) {
        next += 1;
        for &user in facts.uses.users(copy).iter().rev().filter(|&&user| user != phi) {
            match function.inst(user).zip(function.block_of(user)) {
                _ if !facts.is_in_loop(user, id) => _ = used_after.insert(copy),
                Some((inst, block)) if inst.is_phi() && block == header => _ = uses.insert((copy, user, latch)),
                Some((inst, _)) if inst.is_phi() || inst.op == Op::Select && inst.operands[0] != copy => {
                    copies.insert(user);
                }
                Some((_, block)) => _ = uses.insert((copy, user, block)),
                None => {}
            }
        }
    }
    // A check that was taken out is no user any more.
    for guard in function.guards.iter().filter(|guard| copies.contains(&guard.tested)) {
        let block = function.block_of(guard.branch).filter(|&block| loops.contains_block(id, block));
        match block {
            Some(block) => _ = uses.insert((guard.tested, guard.branch, block)),
            None => _ = used_after.insert(guard.tested),
        }
    }
    // The use of another phi of the header after the loop is that one's own.
    let is_own = |value: ValueId| {
        facts.is_in_loop(value, id)
            && (function.block_of(value) != Some(header) || !function.inst(value).is_some_and(Inst::is_phi))
    };
    let is_last = !used_after.is_empty()
        || facts.uses.users(repeated).iter().any(|&user| is_own(repeated) && !facts.is_in_loop(user, id));
    let mut flow = Flow { facts, symbols, copies, entered: Vec::new(), fuel: 0, is_strict: false };
    let frame = flow.symbols.two_iterations().intersect(flow.seen(repeated, latch, Age::New, Side::Earlier));
    let source = if facts.is_in_loop(repeated, id) { repeated } else { phi };
    let mut private = Private { storage: Storage::Register(phi), is_first: false, is_last, is_left_early: false };
    let mut undecided = None;

    // After a loop that tests before it sets the variable, the phi is what the last whole iteration passed on.
    let tests = facts.blocks_before(loops.exiting_blocks(id).iter().copied(), header);
    let is_set_in_test = function.block_of(repeated).is_some_and(|block| tests.contains(&block))
        && !function.inst(repeated).is_some_and(|inst| inst.is_phi() && function.block_of(repeated) == Some(header));
    let tests_first = !tests.contains(&latch) && !is_set_in_test;
    let hands_on = |copy: ValueId| copy == repeated || copy == phi && tests_first;
    let exits = used_after.iter().filter(|&&copy| !hands_on(copy));
    let at_exit = exits.map(|&copy| (copy, copy, function.block_of(copy).unwrap_or(header)));
    for (copy, sink, block) in uses.into_iter().chain(at_exit) {
        let sees_old = flow.seen(copy, block, Age::Old, Side::Later);
        let mut outcome = flow.symbols.decide(&frame.clone().intersect(&sees_old), holds, None);
        if matches!(outcome, Outcome::Happens(_)) {
            flow.is_strict = true;
            let surely =
                flow.seen(copy, block, Age::Old, Side::Later).intersect(flow.symbols.is_chosen(sink, Side::Later));
            flow.is_strict = false;
            outcome = match flow.symbols.decide(&frame.clone().intersect(surely), holds, None) {
                Outcome::Impossible => Outcome::Undecided,
                other => other,
            };
        }
        // A header that only tests hands on the last value, which is no flow between iterations.
        let is_last_value = sink == phi && facts.tests_first(id);
        match outcome {
            Outcome::Happens(example) if !is_last_value && !flow.symbols.only_keeps_bits(sink) => {
                return Carried::Dependence(Dependence::new(DependenceKind::Flow, phi, true, [source, sink], example));
            }
            Outcome::Happens(_) | Outcome::Undecided => {
                undecided = undecided.or(Some(Obstacle::Undecided { source, sink }))
            }
            Outcome::Impossible => private.is_first |= !flow.symbols.is_plainly_impossible(sees_old),
        }
    }
    // If the last iteration may leave the variable alone, its final value is that of whichever sets it last.
    if used_after.iter().any(|&copy| hands_on(copy)) {
        let keeps = flow.seen(repeated, latch, Age::Old, Side::Later);
        private.is_first |= !flow.symbols.is_plainly_impossible(keeps.clone());
        if !matches!(flow.symbols.decide(&frame.clone().intersect(keeps), holds, None), Outcome::Impossible) {
            private.is_left_early = true;
            let sets = flow.seen(repeated, latch, Age::New, Side::Later);
            match flow.symbols.decide(&frame.intersect(sets), holds, None) {
                Outcome::Happens(example) => {
                    return Carried::Dependence(Dependence::new(
                        DependenceKind::Output,
                        phi,
                        true,
                        [source; 2],
                        example,
                    ));
                }
                Outcome::Undecided => undecided = undecided.or(Some(Obstacle::Undecided { source, sink: source })),
                Outcome::Impossible => {}
            }
        }
    }
    undecided.map_or(Carried::Private(private), Carried::Undecided)
}

#[derive(Clone, Copy, PartialEq)]
enum Age {
    /// What the phi had when the iteration started.
    Old,
    New,
}

struct Flow<'a, 'f, 's> {
    facts: Facts<'a>,
    symbols: &'f mut Symbols<'a, 's>,
    /// The phi, and the phis and selects that may pass its value on.
    copies: IndexSet<ValueId>,
    /// The phis of inner loops that stand for their first input for now.
    entered: Vec<ValueId>,
    fuel: usize,
    /// An inner loop must pass the value on in its first iteration, and have no other before it is left, as in an example.
    is_strict: bool,
}

impl Flow<'_, '_, '_> {
    /// A condition that is met if `block` runs and finds a `value` of this age.
    fn seen(&mut self, value: ValueId, block: BlockId, age: Age, side: Side) -> Set {
        self.fuel = FUEL;
        self.symbols.guard(block, side).intersect(self.has_age(value, block, age, side))
    }

    fn has_age(&mut self, value: ValueId, user: BlockId, age: Age, side: Side) -> Set {
        let facts = self.facts;
        let plain = |own: Age| if own == age { always() } else { never() };
        let (inst, block) =
            match (self.copies.get_index_of(&value), facts.function.inst(value), facts.function.block_of(value)) {
                (Some(0), ..) => return plain(Age::Old),
                (Some(_), Some(inst), Some(block)) => (inst, block),
                _ => return plain(Age::New),
            };
        let Some(fuel) = self.fuel.checked_sub(1) else { return always() };
        self.fuel = fuel;
        if let Some(inner) = facts.loop_headed_by(block).filter(|_| inst.is_phi()) {
            return self.in_inner_loop((value, inst), inner, user, age, side);
        }
        let mut any = never();
        // What follows an inner loop sees its last iteration.
        let is_after = facts.loops().innermost(block).is_some_and(|own| !facts.loops().contains_block(own, user));
        let onward = if self.is_strict && is_after { user } else { block };
        if let (Op::Select, &[test, yes, no]) = (&inst.op, &inst.operands[..]) {
            for (input, outcome) in [(yes, true), (no, false)] {
                any = any
                    .union(self.has_age(input, onward, age, side).intersect(self.symbols.truth(test, outcome, side)));
            }
        }
        for (input, from) in inst.incoming() {
            // A phi after an inner loop sees that loop's last iteration.
            any = any.union(self.has_age(input, onward, age, side).intersect(self.symbols.edge(from, block, side)));
        }
        any.coalesce()
    }

    /// Whether the loop can go round once and then leave, with just one run of its body.
    fn is_counted_first(&self, id: LoopId) -> bool {
        self.facts.tests_first(id) && self.facts.scev.backedge_count(id).is_some()
    }

    /// In its first iteration, the phi of an inner loop is its first input. In a later one it has this age only if
    /// some iteration can pass such a value on, given that first input.
    fn in_inner_loop(&mut self, (phi, inst): (ValueId, &Inst), id: LoopId, user: BlockId, age: Age, side: Side) -> Set {
        let (loops, mut any) = (self.facts.loops(), never());
        let is_entered = self.entered.contains(&phi);
        for (input, from) in inst.incoming() {
            let is_repeated = loops.contains_block(id, from);
            let passed = match (is_repeated, is_entered) {
                (false, _) => self.has_age(input, from, age, side),
                (true, true) => continue,
                (true, false) if self.is_strict && !loops.contains_block(id, user) && !self.is_counted_first(id) => {
                    continue;
                }
                (true, false) => {
                    self.entered.push(phi);
                    let passed = self.has_age(input, from, age, side).intersect(self.symbols.guard(from, side));
                    self.entered.pop();
                    let passed =
                        if self.is_strict { self.symbols.in_first_iteration(passed, id, side) } else { passed };
                    match self
                        .facts
                        .scev
                        .backedge_count(id)
                        .filter(|_| self.is_strict && !loops.contains_block(id, user))
                    {
                        Some(count) => passed.intersect(self.symbols.is_one(count, side)),
                        None => self.symbols.in_any_iteration(passed, id),
                    }
                }
            };
            let when = if is_entered { always() } else { self.symbols.is_first(id, user, !is_repeated, side) };
            any = any.union(passed.intersect(when));
        }
        any.coalesce()
    }
}
