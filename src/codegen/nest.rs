//! The loops and branches of the new code.

use super::arithmetic::Number;
use super::emitter::INDEX;
use super::{Generator, Outcome};
use crate::ir::{BinaryOp, Flags, Member, MetadataId, Predicate, ValueId};
use crate::poly::{For, Node, Term};

/// The first and the last value of a counter.
pub type Range = [Number; 2];

impl<'a> Generator<'a, '_> {
    pub fn node(&mut self, node: &'a Node) -> Outcome {
        match node {
            Node::Block(members) => members.iter().try_for_each(|member| self.node(member)),
            Node::Mark(_, marked) => self.node(marked),
            Node::If { condition, .. } if self.differs_by_lane(condition) => self.divergent_branch(node),
            Node::If { condition, then, otherwise } => {
                let condition = self.condition(condition)?;
                self.branch(
                    condition,
                    |this| this.node(then),
                    |this| otherwise.iter().try_for_each(|node| this.node(node)),
                )
            }
            Node::For(header) => {
                let test = self.program.entry_tests.get(&header.number);
                let has_work = test.map_or(Ok(self.out.truth(true)), |test| self.condition(test))?;
                self.branch(has_work, |this| this.whole_loop(node, header), |_| Ok(()))
            }
            Node::Instance(instance) => self.instance(node, instance),
        }
    }

    fn whole_loop(&mut self, node: &'a Node, header: &'a For) -> Outcome {
        if header.bounds().any(|bound| self.differs_by_lane(bound)) {
            return self.divergent_loop(node, header);
        }
        let range = [self.number(&header.start)?, self.last_value(header)?];
        self.for_loop(header, range)
    }

    pub fn branch(
        &mut self,
        condition: ValueId,
        then: impl FnOnce(&mut Self) -> Outcome,
        otherwise: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        match self.out.as_int(condition) {
            Some(0) => return otherwise(self),
            Some(_) => return then(self),
            None => {}
        }
        let [yes, no] = ["polly.then", "polly.else"].map(|name| self.out.add_block(name));
        self.out.build().branch(condition, yes, no);
        self.out.go_to(yes);
        then(self)?;
        let end_of_yes = self.out.block();
        self.out.go_to(no);
        otherwise(self)?;
        let merge = self.out.add_block("polly.merge");
        self.out.editor.at_end(end_of_yes).jump(merge);
        self.out.fall_into(merge);
        Ok(())
    }

    pub fn last_value(&mut self, header: &For) -> Outcome<Number> {
        let Some((end, is_strict)) = &header.end else { return self.number(&header.start) };
        let end = self.number(end)?;
        self.plus(end, -i128::from(*is_strict))
    }

    /// The iterations of `header` in `range`, as its plan says.
    pub fn for_loop(&mut self, header: &'a For, range: Range) -> Outcome {
        match self.program.loops[header.number].plan {
            _ if header.end.is_none() => self.with_counter(header, range[0], |this| this.node(&header.body)),
            Some(planned) if planned.has_threads && self.threads.is_some() && self.lanes.is_empty() => {
                self.in_threads(header, planned, range)
            }
            _ => self.in_one_thread(header, range),
        }
    }

    pub fn in_one_thread(&mut self, header: &'a For, range: Range) -> Outcome {
        match self.program.loops[header.number].plan.and_then(|planned| Some((planned, planned.jam?))) {
            Some((planned, jam)) => self.jammed_loop(header, planned, jam, range),
            None => self.holding_cells(header, range, |this| {
                this.iterate(header, range, header.step, |this| this.node(&header.body)).map(drop)
            }),
        }
    }

    pub fn with_counter<T>(
        &mut self,
        header: &For,
        value: Number,
        body: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        self.names.push((header.counter.clone(), value));
        let result = body(self);
        self.names.pop();
        result
    }

    /// A loop with the counter of `header`, and with what LLVM should know about it. Gives the first value that it leaves out.
    pub fn iterate(
        &mut self,
        header: &For,
        range: Range,
        step: i128,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome<Number> {
        let mut hints = Vec::new();
        let group =
            (self.program.loops[header.number].is_independent && !self.is_cold).then(|| self.out.patch.distinct([]));
        if let Some(group) = group {
            hints.push(
                self.out.patch.tuple([Member::String("llvm.loop.parallel_accesses".into()), Member::Node(group)]),
            );
        }
        let has_own_lanes = self.program.loops[header.number].plan.is_some_and(|planned| planned.jam.is_some());
        hints.extend(self.restraints(self.is_cold || has_own_lanes || self.vector_width() > 1, !self.lanes.is_empty()));
        let (outer, step) = (self.groups.len(), self.constant(step)?);
        self.groups.extend(group);
        let next = self.counted_loop(range, step, hints, |this, counter| this.with_counter(header, counter, body));
        self.groups.truncate(outer);
        next
    }

    /// Hints that keep LLVM from vectorising a loop, or from unrolling it by a guess.
    pub fn restraints(&mut self, is_finished: bool, is_unrolled: bool) -> Vec<MetadataId> {
        let vectorised = is_finished.then(|| {
            self.out.patch.tuple([Member::String("llvm.loop.isvectorized".into()), Member::Int { bits: 32, value: 1 }])
        });
        let name = if self.is_cold { "llvm.loop.unroll.disable" } else { "llvm.loop.unroll.runtime.disable" };
        let unrolled = (is_finished || is_unrolled).then(|| self.out.patch.tuple([Member::String(name.into())]));
        vectorised.into_iter().chain(unrolled).collect()
    }

    /// `for (counter = first; counter <= last; counter += step)`, with a positive step. Gives the counter's value after it.
    pub fn counted_loop(
        &mut self,
        [first, last]: Range,
        step: Number,
        hints: Vec<MetadataId>,
        body: impl FnOnce(&mut Self, Number) -> Outcome,
    ) -> Outcome<Number> {
        let runs = self.test(Predicate::Sle, first, last);
        if self.out.as_int(runs) == Some(0) {
            return Ok(first);
        }
        let (guard, [preheader, header]) =
            (self.out.block(), ["polly.loop_preheader", "polly.loop_header"].map(|name| self.out.add_block(name)));
        self.out.go_to(preheader);
        self.out.fall_into(header);
        let counter = Number {
            value: self.out.build().phi(INDEX, &[(first.value, preheader)], "polly.indvar"),
            low: first.low,
            high: last.high,
        };
        body(self, counter)?;
        let high = i64::try_from(counter.high + step.high).map_err(|_| super::Refusal::Overflow)?.into();
        let next = self.out.build().binary(BinaryOp::Add, Flags::NSW, counter.value, step.value, "polly.indvar_next");
        let goes_on = self.out.build().compare(Predicate::Sle, next, last.value, "polly.loop_cond");
        let (latch, exit) = (self.out.block(), self.out.add_block("polly.loop_exit"));
        let back_edge = self.out.build().branch(goes_on, header, exit);
        self.out.editor.add_input(counter.value, next, latch);
        let hints: Vec<Member> = [Member::Itself].into_iter().chain(hints.into_iter().map(Member::Node)).collect();
        if hints.len() > 1 {
            let id = self.out.patch.distinct(hints);
            self.out.editor.inst_mut(back_edge).attach("llvm.loop", id);
        }
        self.out.go_to(guard);
        self.out.build().branch(runs, preheader, exit);
        self.out.go_to(exit);
        let value = self.out.build().phi(INDEX, &[(first.value, guard), (next, latch)], "");
        Ok(Number { value, low: first.low, high: first.high.max(high) })
    }

    pub fn differs_by_lane(&self, term: &Term) -> bool {
        term.mentions(&|name| self.lanes.iter().any(|lanes| lanes.counter == *name))
    }
}
