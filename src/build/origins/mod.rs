//! Where base pointers come from. That two of them do not overlap may be asked of a caller only if the code does not
//! itself derive one from the other, or both from a third.

mod contents;
mod ties;

use super::region::FlatRegion;
use crate::arena::{HashMap, HashSet, IndexSet};
use crate::ir::{BinaryOp, BlockId, CastOp, Const, GlobalId, GlobalKind, Inst, Op, OtherKind, Type, ValueId};
use crate::options::Fidelity;
use crate::scev::{Expr, Kind};
use std::cell::OnceCell;

/// Pointers whose comparison takes more steps count as related.
const MOST_STEPS: usize = 1024;
/// The longest chain of loads that is compared.
const LONGEST_CHAIN: usize = 8;

pub struct Origins<'a> {
    region: &'a FlatRegion<'a>,
    /// The first load that was seen of each place and type.
    loads: HashMap<(Expr, Type), ValueId>,
    /// The address of each access, with one name for all loads of a place.
    places: HashMap<ValueId, Expr>,
    writes: Option<contents::Writes>,
    tests: Option<Vec<ties::Test>>,
    stores_before: HashMap<ValueId, Vec<contents::Store>>,
    /// Nothing will test at run time whether the pointers are apart, so remote relations count too.
    is_strict: bool,
    /// The function makes pointers of numbers, so any wide number may be one.
    has_numeric_pointers: OnceCell<bool>,
    /// How many searches for what a pointer is a copy of are in progress.
    depth: usize,
}

impl<'a> Origins<'a> {
    pub fn new(region: &'a FlatRegion<'a>) -> Self {
        let (loads, places, writes, tests, stores_before, has_numeric_pointers) = Default::default();
        let is_strict = region.options.fidelity != Fidelity::Exact;
        Self { region, loads, places, writes, tests, stores_before, is_strict, has_numeric_pointers, depth: 0 }
    }

    /// Whether the two may be derived from one pointer at the same time. Two buffers that a loop around the region
    /// swaps have the same origins, but never at once; so two choices that are made together are followed together.
    pub fn are_related(&mut self, bases: [ValueId; 2]) -> bool {
        let is_fixed = !bases.iter().any(|&base| self.region.varies(base));
        let (mut pairs, mut next) = (IndexSet::from_iter([bases]), 0);
        while let Some(pair) = pairs.get_index(next).map(|pair| pair.map(|value| self.without_offsets(value))) {
            next += 1;
            if next > MOST_STEPS || self.are_one(pair) || next > 1 && self.is_strict && self.are_tied(pair, &[]) {
                return true;
            }
            let owners = self.owners(pair);
            if owners.is_some_and(|owners| self.are_tied(owners, &[])) {
                return true;
            }
            pairs.extend(owners.filter(|owners| owners.iter().any(|&owner| self.is_copy(owner))));
            let ([one, other], [ones, others]) = (pair, pair.map(|value| self.sources(value)));
            let is_paired = |own: &(Choice, ValueId), all: &[(Choice, ValueId)]| {
                is_fixed && own.0 != Choice::Always && all.iter().any(|other| other.0 == own.0)
            };
            // Whichever is chosen later may lead to a choice that is made together with the other.
            let is_later = |[one, other]: [ValueId; 2]| {
                let [one, other] = [one, other].map(|value| self.region.function.block_of(value));
                one.zip(other).is_some_and(|(one, other)| one != other && self.region.dominates(other, one))
            };
            let is_choice =
                |value| self.region.function.inst(value).is_some_and(|inst| matches!(inst.op, Op::Phi(_) | Op::Select));
            let waits = |[own, other]: [ValueId; 2]| is_choice(other) && is_later([other, own]);
            for own in &ones {
                if is_paired(own, &others) {
                    pairs.extend(others.iter().filter(|other| other.0 == own.0).map(|other| [own.1, other.1]));
                } else if !waits([one, other]) {
                    pairs.insert([own.1, other]);
                }
            }
            let unpaired = others.iter().filter(|own| !is_paired(own, &ones) && !waits([other, one]));
            pairs.extend(unpaired.map(|own| [one, own.1]));
        }
        false
    }

    /// Whether `end` is loaded from the same structure as `start`, and marks the end of its buffer, as in a vector.
    /// The code shows that by subtracting them, or by reaching back from `end` with one of `offsets`.
    pub fn is_end_of(&mut self, [end, start]: [ValueId; 2], offsets: impl FnOnce() -> Vec<Expr>) -> bool {
        let (function, scev) = (self.region.function, self.region.scev);
        let [Some(high), Some(low)] = [end, start].map(|load| self.region.is_load(load).then(|| self.place(load, 0)))
        else {
            return false;
        };
        let Some(gap) = scev.minus(high, low).and_then(|gap| scev.as_constant(gap)) else {
            return false;
        };
        let size = self.region.module.layout.alloc_size(function.ty(start)).map_or(0, i128::from);
        let is_next = gap == size;
        let reaches_back = |&offset: &Expr| match scev.kind(offset) {
            Kind::Rec(operands, _) if is_next => self.is_backward(operands[0]),
            _ => self.is_backward(offset),
        };
        if gap.abs() <= 2 * size && offsets().iter().any(reaches_back) {
            return true;
        }
        let insts = function.all_insts();
        let mut differences = insts.filter(|(_, inst)| inst.op == Op::Binary(BinaryOp::Sub));
        differences.any(|(_, inst)| {
            inst.operands.iter().zip([high, low]).all(|(&side, place)| {
                let cast = function.inst(side).filter(|inst| inst.op == Op::Cast(CastOp::PtrToInt));
                cast.is_some_and(|cast| {
                    self.region.is_load(cast.operands[0]) && self.place(cast.operands[0], 0) == place
                })
            })
        })
    }

    /// Whether one place is counted from the end of a buffer and the other from its start.
    fn are_in_one_span(&mut self, places: [Expr; 2]) -> bool {
        let scev = self.region.scev;
        let bases = places.map(|place| scev.pointer_base(place));
        let [Kind::Opaque(end), Kind::Opaque(start)] = bases.map(|base| scev.kind(base)) else { return false };
        end != start && self.is_end_of([end, start], || Vec::from_iter(scev.minus(places[0], bases[0])))
    }

    /// Whether `offset` is negative when its counters and parameters are positive.
    fn is_backward(&self, offset: Expr) -> bool {
        let scev = self.region.scev;
        match scev.kind(offset) {
            Kind::Constant(value) => value < 0,
            Kind::Add(parts) | Kind::Rec(parts, _) => {
                parts.iter().all(|&part| scev.as_constant(part) == Some(0) || self.is_backward(part))
            }
            Kind::Mul(parts) => parts.iter().filter(|&&part| self.is_backward(part)).count() % 2 == 1,
            Kind::SExt(inner) => self.is_backward(inner),
            _ => false,
        }
    }

    fn without_offsets(&self, pointer: ValueId) -> ValueId {
        let source = |&value: &ValueId| {
            let inst = self.region.function.operation(value)?;
            matches!(inst.op, Op::Gep(_) | Op::Cast(_) | Op::Freeze | Op::ExtractValue(_)).then(|| inst.operands[0])
        };
        std::iter::successors(Some(pointer), source).take(MOST_STEPS).last().unwrap_or(pointer)
    }

    /// The values that `value` may be a copy or an offset of.
    fn sources(&mut self, value: ValueId) -> Vec<(Choice, ValueId)> {
        let function = self.region.function;
        let Some(inst) = function.operation(value) else { return Vec::new() };
        let always = |&input: &ValueId| (Choice::Always, input);
        let mut sources: Vec<(Choice, ValueId)> = match (&inst.op, &inst.operands[..]) {
            (Op::Phi(_), _) => {
                inst.incoming().map(|(input, from)| (Choice::Edge(from, function.block_of(value)), input)).collect()
            }
            (Op::Select, &[test, yes, no]) => vec![(Choice::Test(test, true), yes), (Choice::Test(test, false), no)],
            (Op::Binary(_) | Op::InsertValue(_), sides) => sides.iter().map(always).collect(),
            (Op::ExtractElement, [vector, _]) => vec![always(vector)],
            (Op::InsertElement | Op::ShuffleVector, [parts @ .., _]) => parts.iter().map(always).collect(),
            (Op::Call(_), _) if !self.allocates(inst) => {
                let mut given =
                    Vec::from_iter(inst.arguments().iter().copied().filter(|&argument| self.is_address(argument)));
                given.extend(self.held_by(value, &given));
                given.iter().map(always).collect()
            }
            (Op::Load(_) | Op::Other(_), [_, ..]) if self.address(value).is_some() => {
                let stored =
                    |store: contents::Store| Some((Choice::Edge(function.block_of(store.id)?, None), store.value));
                let given = self.given_with(value);
                self.stores_before(value).into_iter().filter_map(stored).chain(given.iter().map(always)).collect()
            }
            _ => Vec::new(),
        };
        let is_nothing = |input| {
            matches!(function.constant(input), Some(Const::Int(_) | Const::Zero | Const::Undef | Const::Poison))
        };
        sources.retain(|&(choice, input)| choice != Choice::Always || !is_nothing(input));
        sources
    }

    /// The address of a load, a store or an exchange.
    fn address(&self, access: ValueId) -> Option<ValueId> {
        let inst = self.region.function.inst(access)?;
        match &inst.op {
            Op::Other(other) if matches!(other.kind, OtherKind::AtomicRmw | OtherKind::CmpXchg) => {
                inst.operands.first().copied()
            }
            _ => inst.address(),
        }
    }

    fn place(&mut self, access: ValueId, depth: usize) -> Expr {
        if let Some(&known) = self.places.get(&access) {
            return known;
        }
        let place = self.named(self.address(access).unwrap_or(access), access, depth);
        self.places.insert(access, place);
        place
    }

    /// `pointer` as `user` sees it, with one name for all loads of a place.
    fn named(&mut self, pointer: ValueId, user: ValueId, depth: usize) -> Expr {
        let (region, scev) = (self.region, self.region.scev);
        scev.rewrite(region.seen_from(pointer, region.loop_of(user)), &mut |part| match scev.kind(part) {
            Kind::Opaque(load) if region.is_load(load) && depth < LONGEST_CHAIN => {
                let key = (self.place(load, depth + 1), region.function.ty(load).clone());
                Some(scev.opaque(*self.loads.entry(key).or_insert(load)))
            }
            _ => None,
        })
    }

    /// Whether two values are one pointer, or may be without any help from the caller.
    fn are_one(&mut self, pair @ [one, other]: [ValueId; 2]) -> bool {
        let (region, function, scev) = (self.region, self.region.function, self.region.scev);
        if self.is_strict && self.start_as_one(pair) {
            return true;
        }
        if pair.iter().all(|&value| region.is_load(value) || self.is_strict && self.address(value).is_some()) {
            let [here, there] = pair.map(|load| self.place(load, 0));
            let is_over = |load: ValueId| {
                let own = region.loop_of(load).filter(|&id| !region.loops().contains_block(id, region.extent.entry));
                self.is_strict && !region.has_value(load) && own.is_some()
            };
            let is_roaming = pair.iter().any(|&load| region.varies(load) || is_over(load));
            return here == there
                || is_roaming && scev.pointer_base(here) == scev.pointer_base(there)
                || self.is_strict
                    && (self.read_copies(pair)
                        || self.may_coincide([here, there])
                        || self.are_in_one_span([here, there])
                        || self.are_in_one_span([there, here]));
        }
        // What an alias stands for is not read from the file.
        let kinds = pair.map(|value| self.global(value).map(|id| &region.module.globals[id].kind));
        one == other && matches!(function.constant(one), None | Some(Const::Global(_) | Const::Expr(_)))
            || self.is_strict && pair.iter().all(|&address| function.int(address).is_some_and(|address| address != 0))
            || matches!(kinds, [Some(GlobalKind::Alias), Some(_)] | [Some(_), Some(GlobalKind::Alias)])
            || self.may_fetch(one, other)
            || self.may_fetch(other, one)
    }

    fn global(&self, value: ValueId) -> Option<GlobalId> {
        if let Const::Global(id) = self.region.function.constant(value)? { Some(*id) } else { None }
    }

    /// Whether `call` may return `other`, having found it through an argument or a global that its callee names.
    fn may_fetch(&mut self, call: ValueId, other: ValueId) -> bool {
        let (region, function, scev) = (self.region, self.region.function, self.region.scev);
        let Some(inst) = function.inst(call).filter(|inst| matches!(inst.op, Op::Call(_)) && !self.allocates(inst))
        else {
            return false;
        };
        let mut holders = vec![other];
        while let Some(&load) = holders.last().filter(|&&last| region.is_load(last) && holders.len() < LONGEST_CHAIN) {
            let Kind::Opaque(holder) = scev.kind(scev.pointer_base(self.place(load, 0))) else { break };
            holders.push(holder);
        }
        let mut arguments = inst.arguments().iter().filter(|&&argument| function.ty(argument).is_ptr());
        let named = self.globals_of(inst);
        // These hand out the library's own buffer.
        const SHARING: [&str; 7] = ["asctime", "ctime", "getenv", "gmtime", "localtime", "setlocale", "strerror"];
        let name = region.module.callee_name(function, inst).filter(|name| self.is_strict && SHARING.contains(name));
        let is_same_query = function.inst(other).is_some_and(|second| {
            name.is_some() && name == region.module.callee_name(function, second)
                || second.operands == inst.operands && !region.module.effects(function, inst).writes()
                || !self.allocates(second) && !self.globals_of(second).is_disjoint(&named)
        });
        is_same_query
            || arguments.any(|&argument| holders[1..].contains(&self.without_offsets(argument)))
            || holders.iter().filter_map(|&holder| self.global(holder)).any(|id| named.contains(&id))
    }

    /// The variables that the callee of `inst` names, if it has a body.
    fn globals_of(&self, inst: &Inst) -> HashSet<GlobalId> {
        let module = self.region.module;
        let body = module.callee(self.region.function, inst).and_then(|callee| module.body(callee));
        let variable = |constant: &Const| match *constant {
            Const::Global(id) if !matches!(module.globals[id].kind, GlobalKind::Function { .. }) => Some(id),
            _ => None,
        };
        body.into_iter().flat_map(|body| body.values.ids().filter_map(|id| variable(body.constant(id)?))).collect()
    }

    /// Whether a call gives new memory, by its attributes or as a wrapper of one that has them.
    fn allocates(&self, inst: &Inst) -> bool {
        let (module, function) = (self.region.module, self.region.function);
        let body = module.callee(function, inst).and_then(|callee| module.body(callee));
        module.result_attribute(function, inst, "noalias").is_some()
            || body.is_some_and(|body| {
                let mut insts = body.all_insts();
                insts.any(|(_, inner)| module.result_attribute(body, inner, "noalias").is_some())
            })
    }
}

/// When a pointer has one of its sources.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Always,
    /// After this block: for a phi, on the way to that one.
    Edge(BlockId, Option<BlockId>),
    Test(ValueId, bool),
}
