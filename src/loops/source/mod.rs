//! A verdict in the source's terms: what the loop does to each variable, and what keeps a clause from saying so.
//!
//! A verdict is about registers and arrays, after preparation. In the function as it was written, each variable is a
//! stack slot or a global. This joins the two, for unoptimised code with debug information.

mod addresses;
mod bounds;
mod declarations;
mod operators;
mod spelling;
mod variables;
mod wrapping;

pub use bounds::Bounds;
pub use declarations::Statement;

use super::{Condition, LoopVerdict, Operator};
use crate::affine::Facts;
use crate::arena::{HashMap, IndexSet};
use crate::cfg::{LoopId, Structure};
use crate::ir::{BlockId, CallForm, Function, GlobalId, Inst, MetadataId, Op, SourceLocation, Span, ValueId};
use addresses::Tracker;
use spelling::Speller;

pub struct InSource {
    pub start: SourceLocation,
    pub end: SourceLocation,
    /// Where the array of the verdict's dependence is made, if the function makes it.
    pub carrier: Option<SourceLocation>,
    /// Those from outside the body that the loop sets, but for arrays whose cells the iterations keep apart.
    pub variables: Vec<Variable>,
    /// For each condition of the verdict, a test that could stand before the loop; an empty one if it holds anyway.
    pub tests: Vec<Option<String>>,
    /// The named arrays that it writes.
    pub filled: Vec<String>,
    pub bounds: Bounds,
    pub may_not_run: bool,
    /// It has one iteration at most.
    pub is_single: bool,
    /// Its counter's step may be 0, by which OpenMP would divide even if the loop never ran.
    pub may_not_step: bool,
    /// A failed check would leave it by an exception or a `longjmp`.
    pub may_unwind: bool,
    /// The functions with a body that the loop runs.
    pub helpers: Vec<GlobalId>,
    /// The globals that the loop or one of those names.
    pub globals: Vec<GlobalId>,
}

pub struct Variable {
    /// `Err` has a phi, an access or a base pointer that is no variable which could be named.
    pub name: Result<String, ValueId>,
    pub role: Role,
    /// Where its block starts; `None` if all threads would share it anyway.
    pub scope: Option<SourceLocation>,
    /// Every iteration writes it.
    pub is_always_set: bool,
    /// The phis of the header that carry it, or its parts.
    pub phis: Vec<ValueId>,
    /// Its last value is read before any other loop may set it.
    pub is_read_at_once: bool,
    /// It is an array whose cells a table picks, so that no two iterations need share one.
    pub is_scattered: bool,
    pub hindrance: Option<Hindrance>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The head tests and steps it, and the body leaves it alone.
    Counter {
        is_last: bool,
    },
    /// With its step, if that can be written.
    Linear(Option<String>),
    Private {
        is_first: bool,
        is_last: bool,
        is_sure: bool,
    },
    Reduction {
        combiner: Combiner,
        reassociates: bool,
        depends_on_nans: bool,
        starts_infinite: bool,
        /// The source may skip a test once the result is known.
        may_skip: bool,
    },
    /// It accumulates in a way that no operator of OpenMP does.
    Accumulator(Operator),
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combiner {
    Add,
    Mul,
    And,
    Or,
    Xor,
    Min,
    Max,
    All,
    Any,
}

/// Why no clause gives a variable its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// It lies behind a pointer, is part of something else, or has no name before the loop.
    Unnamed,
    /// A pointer to it may outlive an iteration or be older than the loop.
    Aliased,
    NamedByHelper,
    /// Before the loop, its name may mean another variable.
    Hidden,
    /// To copy it would run code.
    Object,
    Large,
    /// It is a dummy array whose declaration fixes no size.
    Unsized,
    NoOperator,
    /// It follows a minimum or maximum.
    Follows,
    /// Other cells of it are used in other ways.
    Mixed,
    LeftEarly,
    Step,
    InBounds,
    /// It is the counter and is read after the loop, which may not run at all.
    CounterRead,
    /// It is linear and is read after a Fortran loop, which may not run at all.
    LinearRead,
    /// It is the counter and may pass the end of its type, while OpenMP counts the trips in advance.
    Wraps,
    /// It is the counter and an `enum`.
    Enumeration,
    Unclear,
}

/// Of a loop that tests first.
fn trips(facts: Facts, id: LoopId) -> Option<i128> {
    facts.scev.as_constant(facts.scev.backedge_count(id)?)
}

fn may_not_run(facts: Facts, id: LoopId) -> bool {
    trips(facts, id).is_none_or(|trips| trips < 1)
}

/// A function as it was written.
pub struct Written<'a> {
    facts: Facts<'a>,
    function: &'a Function,
    structure: Structure,
    /// The instruction at each span.
    insts: HashMap<Span, ValueId>,
    /// The variables that live at each address.
    homes: HashMap<ValueId, IndexSet<MetadataId>>,
    tracker: Tracker<'a>,
}

impl<'a> Written<'a> {
    /// `facts` are about `function` after preparation.
    pub fn new(facts: Facts<'a>, function: &'a Function) -> Self {
        let insts = function.blocks.values().flat_map(|block| &block.insts).map(|&id| (function.values[id].span, id));
        let mut homes: HashMap<_, IndexSet<_>> = HashMap::default();
        for record in function.variables.iter().filter(|record| record.is_address) {
            homes.entry(record.value).or_default().insert(record.variable);
        }
        Self {
            facts,
            function,
            structure: Structure::new(function),
            insts: insts.collect(),
            homes,
            tracker: Tracker::new(facts.module),
        }
    }

    pub fn describe(&mut self, verdict: &LoopVerdict) -> Option<InSource> {
        let (facts, function) = (self.facts, self.function);
        let (statement, own) = (Statement::of(facts, verdict.id)?, self.own_loop(verdict.id)?);
        let insts = self.structure.loops.blocks(own).iter().flat_map(|&block| function.insts(block));
        let operands = insts.flat_map(|(_, inst)| &inst.operands);
        let mut globals: IndexSet<GlobalId> =
            operands.filter_map(|&value| addresses::global_behind(function, value)).collect();
        let helpers = addresses::callees(facts.module, globals.iter().copied());
        let bodies = helpers.iter().filter_map(|&helper| facts.module.body(helper));
        let of_helpers: IndexSet<GlobalId> = bodies.flat_map(addresses::globals).map(|(_, id)| id).collect();
        globals.extend(&of_helpers);

        let (settled, nest) = (self.settled(own), verdict.model.as_ref().map(|(nest, _)| &**nest));
        let speller = Speller { facts, id: verdict.id, statement: &statement, nest, settled: &settled, only: None };
        let test = |condition: &Condition| match condition {
            Condition::Parameters { allowed, .. } if verdict.dependence.is_none() => speller.condition(allowed),
            _ => None,
        };
        let variables = variables::of(self, own, verdict, &speller, &of_helpers);
        let heads =
            || variables.iter().filter(|one| matches!(one.role, Role::Counter { .. })).flat_map(|one| &one.phis);
        let mut counters = verdict.counters.iter().filter(|counter| heads().any(|&phi| phi == counter.phi));
        Some(InSource {
            may_not_run: may_not_run(facts, verdict.id),
            is_single: trips(facts, verdict.id).is_some_and(|trips| (0..=1).contains(&trips)),
            may_not_step: counters.any(|counter| !facts.scev.is_known_non_zero(counter.step)),
            start: statement.start.clone(),
            end: statement.end.clone(),
            carrier: verdict.dependence.as_ref().and_then(|dependence| self.birthplace(dependence.through)),
            tests: verdict.conditions.iter().map(test).collect(),
            bounds: bounds::of(self, [verdict.id, own], &statement),
            filled: variables::filled(self, own, verdict, &speller),
            may_unwind: self.may_unwind(&statement),
            variables,
            helpers: helpers.into_iter().collect(),
            globals: globals.into_iter().collect(),
        })
    }

    /// The loop that preparation made `id` of.
    fn own_loop(&self, id: LoopId) -> Option<LoopId> {
        let (loops, span) = (&self.structure.loops, self.facts.function.blocks[self.facts.loops().header(id)].span);
        loops.ids().find(|&own| self.function.blocks[loops.header(own)].span == span)
    }

    /// The block that declares the array at `base`, or the call that gives it.
    fn birthplace(&self, base: ValueId) -> Option<SourceLocation> {
        let (module, inst) = (self.facts.module, self.facts.function.inst(base)?);
        match inst.op {
            Op::Alloca { .. } => {
                module.location(declarations::scopes(module, *self.homes.get(&base)?.first()?).next()?)
            }
            Op::Call(_) => module.source_location(inst),
            _ => None,
        }
    }

    fn block_at(&self, span: Span) -> Option<BlockId> {
        self.function.block_of(*self.insts.get(&span)?)
    }

    /// The variables that are set once, before the loop, with their values.
    fn settled(&self, own: LoopId) -> Vec<(ValueId, MetadataId)> {
        let (prepared, header) = (self.facts.function, self.structure.loops.header(own));
        let is_before = |store: Span| {
            self.block_at(store).is_some_and(|block| self.structure.dominators.strictly_dominates(block, header))
        };
        let once = prepared.promoted.iter().filter(|slot| matches!(slot.stores[..], [store] if is_before(store)));
        let variables: IndexSet<MetadataId> =
            once.filter_map(|slot| self.homes.get(self.insts.get(&slot.slot)?)).flatten().copied().collect();
        let records =
            prepared.variables.iter().filter(|record| !record.is_address && variables.contains(&record.variable));
        records.map(|record| (record.value, record.variable)).collect()
    }

    /// The calls that fail a check lie outside the natural loop, but within its statement or a helper.
    fn may_unwind(&self, statement: &Statement) -> bool {
        let (module, function) = (self.facts.module, self.function);
        let insts =
            |body: &'a Function| body.blocks.ids().flat_map(move |block| body.insts(block)).map(|found| found.1);
        let unwinds = |body: &Function, inst: &Inst| {
            let may_throw = inst.call_form() == Some(CallForm::Invoke)
                || !module.call_has(body, inst, "nounwind") && !module.signature(body).function.has("nounwind");
            module.call_has(body, inst, "noreturn")
                && (may_throw || module.callee_name(body, inst).is_some_and(|name| name.contains("longjmp")))
        };
        if module.is_fortran(function) || self.facts.function.guards.is_empty() {
            return false;
        }
        let own: Vec<&Inst> = insts(function).filter(|inst| statement.holds(inst)).collect();
        let helpers = addresses::callees(module, own.iter().filter_map(|inst| module.callee(function, inst)));
        let mut bodies = helpers.iter().filter_map(|&helper| module.body(helper));
        own.iter().any(|inst| unwinds(function, inst)) || bodies.any(|body| insts(body).any(|inst| unwinds(body, inst)))
    }
}
