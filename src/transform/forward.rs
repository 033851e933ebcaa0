//! Operand-tree forwarding: a statement computes a value itself, in place of reading it from another statement.
//!
//! The tree's inner nodes are instructions that may be repeated. Its leaves are values that are at hand anywhere,
//! and values that some cell of memory is known to hold. Since a definition dominates its uses, every node of the
//! tree still has, at the statement, the value that went into the root.

use super::contents::{Clock, History};
use super::values::Values;
use super::{hides_a_loop, withdraw_reductions};
use crate::affine::Facts;
use crate::arena::{HashMap, HashSet, Idx};
use crate::build;
use crate::ir::{Op, ValueId};
use crate::poly::{self, Dim, Failure, Id, Map, Set, Space};
use crate::scop::{Access, AccessId, AccessKind, Array, ArrayId, ArrayKind, Scop, StatementId, Use};

/// Where code is generated, a larger tree is not copied: a chain of statements would grow with its square.
const LARGEST_TREE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Forwarding {
    /// Find out what memory holds, so that loads can be forwarded too.
    pub reads_memory: bool,
    /// Know that a phi has the value of the input that it takes.
    pub sees_through_phis: bool,
    /// isl operations for each question about memory (0: no limit). After one that needs more, none is asked.
    pub max_operations: u64,
}

impl Default for Forwarding {
    fn default() -> Self {
        Self { reads_memory: true, sees_through_phis: false, max_operations: 1_000_000 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ForwardingCounts {
    pub instructions: usize,
    pub loads: usize,
    pub reloads: usize,
    pub read_only: usize,
    pub trees: usize,
    pub statements: usize,
}

/// Runs under the budget of `--model-computeout`.
pub fn forward(facts: Facts, scop: &Scop, settings: Forwarding) -> Result<(Scop, ForwardingCounts), Failure> {
    poly::budget(facts.options.model_computeout, || {
        let all = scop.accesses().map(|(_, access)| access);
        let hoisted = scop.invariant_classes.iter().flat_map(|class| &class.accesses);
        let mut pass = Pass {
            facts,
            old: scop,
            settings,
            values: Values::new(facts, scop),
            memory: if settings.reads_memory { Memory::Unread } else { Memory::Unknown },
            positions: scop.statements.iter().map(|statement| statement.key).zip(0..).collect(),
            next_access: all.chain(hoisted).map(|access| access.id.index() + 1).max().unwrap_or(0),
            new: scop.clone(),
            counts: ForwardingCounts::default(),
        };
        (0..scop.statements.len()).for_each(|target| pass.statement(target));
        withdraw_reductions(facts, &mut pass.new);
        (pass.new, pass.counts)
    })
}

/// A value, with the position of the statement whose view of it counts.
type Node = (ValueId, usize);

/// How the target gets the value of a node.
enum Step {
    AtHand,
    ReadOnly,
    Copy,
    /// A copy of the load, which reads these cells.
    Load(ArrayId, Map),
    /// A scalar read of these cells, at the statement's start.
    Reload(ArrayId, Map),
}

enum Memory {
    Unread,
    Known(Clock, History),
    Unknown,
}

struct Pass<'a> {
    facts: Facts<'a>,
    /// Forwarding changes no value and no cell, so all knowledge is about this model.
    old: &'a Scop,
    settings: Forwarding,
    values: Values<'a>,
    memory: Memory,
    positions: HashMap<StatementId, usize>,
    next_access: usize,
    new: Scop,
    counts: ForwardingCounts,
}

impl Pass<'_> {
    fn statement(&mut self, target: usize) {
        let (old, before) = (self.old, self.counts.trees);
        for read in old.statements[target].accesses.iter().filter(|access| !access.is_write()) {
            let is_scalar = |now: &Access| now.id == read.id && self.new.arrays[now.array].kind.is_register();
            if !self.new.statements[target].accesses.iter().any(is_scalar) {
                continue;
            }
            let Some(steps) = self.plan(read.value, target) else { continue };
            match steps.last() {
                Some((_, Step::Copy | Step::Load(..))) => {
                    self.new.statements[target].accesses.retain(|access| access.id != read.id);
                }
                Some((_, Step::Reload(..))) => {}
                _ => continue,
            }
            steps.into_iter().rev().for_each(|(value, step)| self.prepend(target, value, step));
            self.counts.trees += 1;
        }
        self.counts.statements += usize::from(self.counts.trees > before);
    }

    /// The steps for the whole tree of `root`, each node once and after its operands.
    fn plan(&mut self, root: ValueId, target: usize) -> Option<Vec<(ValueId, Step)>> {
        let (mut steps, mut seen) = (Vec::new(), HashSet::default());
        let mut pending: Vec<(Node, Option<Step>)> = vec![((root, target), None)];
        while let Some((node, decided)) = pending.pop() {
            match decided {
                Some(step) => steps.push((node.0, step)),
                None if !seen.insert(node) => {}
                None if seen.len() > LARGEST_TREE && !self.facts.options.has_parity() => return None,
                None => {
                    let (step, operands) = self.decide(node, target)?;
                    pending.push((node, Some(step)));
                    pending.extend(operands.into_iter().rev().map(|operand| (operand, None)));
                }
            }
        }
        Some(steps)
    }

    /// The step for one node, and the nodes that it needs.
    fn decide(&mut self, (value, user): Node, target: usize) -> Option<(Step, Vec<Node>)> {
        let (facts, new) = (self.facts, &self.new);
        let source = match new.use_of(facts, &new.statements[user], value) {
            Use::Constant | Use::Hoisted => return Some((Step::AtHand, Vec::new())),
            Use::ReadOnly(_) => return Some((Step::ReadOnly, Vec::new())),
            Use::Synthesizable => {
                let is_at_hand = matches!(new.use_of(facts, &new.statements[target], value), Use::Synthesizable);
                return is_at_hand.then_some((Step::AtHand, Vec::new()));
            }
            Use::Own => user,
            Use::Passed(_) => self.positions[&self.values.home(value)?.key],
        };
        let inst = facts.function.inst(value)?;
        let operands = || inst.operands.iter().map(|&operand| (operand, source)).collect();
        // Each freeze of one poison value may choose another.
        if facts.module.is_speculatable(facts.function, inst) && (inst.op != Op::Freeze || facts.options.has_parity()) {
            return Some((Step::Copy, operands()));
        }
        let (array, cells) = self.cells_holding(value, target)?;
        // A copy in a block that runs again would see the statement's own writes.
        let runs_once = facts.options.has_parity() || !hides_a_loop(facts, &self.old.statements[target]);
        let is_copied = facts.is_load(value) && runs_once;
        Some(if is_copied { (Step::Load(array, cells), operands()) } else { (Step::Reload(array, cells), Vec::new()) })
    }

    /// One cell for each instance of `target` that holds `value` when it starts.
    fn cells_holding(&mut self, value: ValueId, target: usize) -> Option<(ArrayId, Map)> {
        let (facts, scop, limit) = (self.facts, self.old, self.settings.max_operations);
        if matches!(self.memory, Memory::Unread) {
            let read = poly::budget(limit, || {
                let clock = Clock::new(scop);
                if self.settings.sees_through_phis {
                    self.values.look_through_phis(|reader, writers| clock.flows(reader, writers));
                }
                let history = History::new(facts, scop, &clock, &self.values);
                Memory::Known(clock, history)
            });
            self.memory = read.unwrap_or(Memory::Unknown);
        }
        let Memory::Known(clock, history) = &self.memory else { return None };
        let (user, source) = (&scop.statements[target], self.values.home(value)?);
        let found = poly::budget(limit, || {
            let wanted = self.values.computed_by(source, value, user);
            let needed = user.domain.clone().intersect_params(&scop.context);
            history.cells_holding(clock, user, &wanted).maps().into_iter().find_map(|cells| {
                let (id, array) = scop.arrays.iter().find(|(_, array)| array.id == cells.tuple_id(Dim::Out))?;
                let is_usable = array.origin.is_none() || !facts.options.has_parity();
                (is_usable && needed.is_subset(&cells.clone().domain())).then(|| (id, cells.lexmin().tidy()))
            })
        });
        found.inspect_err(|_| self.memory = Memory::Unknown).ok()?
    }

    fn prepend(&mut self, target: usize, value: ValueId, step: Step) {
        match step {
            Step::AtHand => {}
            Step::ReadOnly if !self.facts.options.analyze_read_only_scalars => {}
            Step::ReadOnly => {
                self.scalar_read(target, value);
                self.counts.read_only += 1;
            }
            Step::Copy => {
                self.new.statements[target].instructions.insert(0, value);
                self.counts.instructions += 1;
            }
            Step::Load(array, cells) => {
                if self.new.scalar_access(&self.new.statements[target], value, ArrayKind::Memory, false).is_none() {
                    let nothing = Map::from_domain_and_range(Set::empty(cells.space().domain()), cells.clone().range());
                    let read = self.read(value, array, nothing);
                    self.new.statements[target].accesses.insert(0, read);
                    self.redirect(target, 0, array, cells);
                }
                self.new.statements[target].instructions.insert(0, value);
                self.counts.loads += 1;
            }
            Step::Reload(array, cells) => {
                let position = self.scalar_read(target, value);
                self.redirect(target, position, array, cells);
                self.counts.reloads += 1;
            }
        }
    }

    fn redirect(&mut self, target: usize, position: usize, array: ArrayId, cells: Map) {
        let statement = &mut self.new.statements[target];
        statement.accesses[position].redirect(array, cells, &statement.domain, &self.old.context);
    }

    fn read(&mut self, value: ValueId, array: ArrayId, relation: Map) -> Access {
        let (id, kind, inputs, casts) = (AccessId::new(self.next_access), AccessKind::Read, Vec::new(), Vec::new());
        self.next_access += 1;
        Access { id, kind, array, value, relation, affine: true, reduction: None, original: None, inputs, casts }
    }

    /// The position of the target's read of a register or a phi, which is added if there is none.
    fn scalar_read(&mut self, target: usize, value: ValueId) -> usize {
        let is_it = |read: &Access| read.value == value && !read.is_write() && self.new.role(read).is_register();
        if let Some(position) = self.new.statements[target].accesses.iter().position(is_it) {
            return position;
        }
        let array = self.new.find_array(value, ArrayKind::Value).unwrap_or_else(|| self.add_register(value));
        let cell = Space::for_set(0, 0).set_tuple_id(Dim::SET, &self.new.arrays[array].id);
        let read = self.read(value, array, Map::between(self.old.statements[target].domain.space(), cell));
        self.new.statements[target].accesses.push(read);
        self.new.statements[target].accesses.len() - 1
    }

    fn add_register(&mut self, base: ValueId) -> ArrayId {
        let (number, kind, element) = (self.new.arrays.len(), ArrayKind::Value, self.facts.function.ty(base).clone());
        let name = build::array_name(&self.facts, base, kind, number);
        let element_size = self.facts.module.layout.alloc_size(&element).unwrap_or(0);
        let (id, sizes, strides) = (Id::new(&name, number + 1), Vec::new(), Vec::new());
        self.new.arrays.push(Array { name, id, kind, base, element, element_size, sizes, strides, origin: None })
    }
}
