//! Follows the address of a variable through unoptimised code.
//!
//! A clause gives a new meaning to a name within the loop's text. A pointer that was made before the loop, or a helper
//! that names the variable itself, would still reach the old one.

use crate::arena::{HashMap, IndexSet};
use crate::ir::{CastOp, Const, Function, GlobalId, Module, Op, ValueId};

/// The longest chain of calls that an address is followed through.
const DEEPEST: usize = 16;

/// The functions with a body that those of `start` are or call, directly or not.
pub fn callees(module: &Module, start: impl Iterator<Item = GlobalId>) -> IndexSet<GlobalId> {
    let has_body = |id: &GlobalId| module.body(*id).is_some();
    let (mut found, mut next): (IndexSet<GlobalId>, _) = (start.filter(has_body).collect(), 0);
    while let Some(body) = found.get_index(next).and_then(|&id| module.body(id)) {
        found.extend(globals(body).map(|(_, id)| id).filter(has_body));
        next += 1;
    }
    found
}

/// Each global that `function` names, with its constant.
pub fn globals(function: &Function) -> impl Iterator<Item = (ValueId, GlobalId)> {
    function.values.ids().filter_map(|value| match function.constant(value)? {
        Const::Global(id) => Some((value, *id)),
        _ => None,
    })
}

/// The global that a constant is the address of, or of a part of.
pub fn global_behind(function: &Function, mut value: ValueId) -> Option<GlobalId> {
    loop {
        value = match function.constant(value)? {
            Const::Global(id) => return Some(*id),
            Const::Expr(inst) => *inst.operands.first()?,
            _ => return None,
        };
    }
}

/// Where an address ends up, the least troubling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// It is only loaded from and stored to.
    Used,
    Returned,
    Kept,
}

/// How a use of the address counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Irrelevant,
    /// The address must not be left in any variable.
    Before,
    Inside,
}

type Users = HashMap<ValueId, Vec<ValueId>>;

pub struct Tracker<'m> {
    module: &'m Module,
    users: HashMap<GlobalId, std::rc::Rc<Users>>,
    arguments: HashMap<(GlobalId, usize), Fate>,
    depth: usize,
}

impl<'m> Tracker<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, users: HashMap::default(), arguments: HashMap::default(), depth: 0 }
    }

    /// The instructions and constant expressions that use each value.
    pub fn users(&mut self, function: &Function) -> std::rc::Rc<Users> {
        let find = || {
            let mut users = Users::default();
            for (user, inst) in function.values.ids().filter_map(|id| Some((id, function.operation(id)?))) {
                inst.operands.iter().for_each(|&operand| users.entry(operand).or_default().push(user));
            }
            users.into()
        };
        self.users.entry(function.global).or_insert_with(find).clone()
    }

    /// The fate of `root` in a function all of which runs on behalf of the loop.
    pub fn in_helper(&mut self, function: &Function, root: ValueId) -> Fate {
        self.follow(function, root, &|_| Zone::Inside, &|_| true)
    }

    /// The address may pass through the stack slots that are `transient`.
    pub fn follow(
        &mut self,
        function: &Function,
        root: ValueId,
        zone: &dyn Fn(ValueId) -> Zone,
        transient: &dyn Fn(ValueId) -> bool,
    ) -> Fate {
        let all = self.users(function);
        let users = |value: ValueId| all.get(&value).into_iter().flatten().copied();
        let is_plain_slot = |slot: ValueId| {
            let accesses = |user| {
                function.inst(user).is_some_and(|inst| {
                    inst.address() == Some(slot) && (inst.operands.len() == 1 || inst.operands[0] != slot)
                })
            };
            function.inst(slot).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. })) && users(slot).all(accesses)
        };
        let (mut pointers, mut next, mut fate) = (IndexSet::from_iter([root]), 0, Fate::Used);
        while let Some(&pointer) = pointers.get_index(next) {
            next += 1;
            for (user, inst) in users(pointer).filter_map(|user| Some((user, function.operation(user)?))) {
                let place = if function.inst(user).is_some() { zone(user) } else { Zone::Before };
                let is_older = pointer != root && function.inst(pointer).is_some() && zone(pointer) != Zone::Inside;
                match &inst.op {
                    _ if place == Zone::Irrelevant => {}
                    _ if place == Zone::Inside && is_older => return Fate::Kept,
                    Op::Gep(_) | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) | Op::Phi(_) | Op::Select => {
                        _ = pointers.insert(user)
                    }
                    Op::Load(_) | Op::ICmp(_) => {}
                    Op::Store(_) if inst.operands[0] != pointer => {}
                    Op::Store(_)
                        if place == Zone::Inside && is_plain_slot(inst.operands[1]) && transient(inst.operands[1]) =>
                    {
                        let loads = users(inst.operands[1]).filter(|&load| zone(load) == Zone::Inside);
                        pointers.extend(loads.filter(|&load| function.ty(load).is_ptr()));
                    }
                    Op::Ret => fate = Fate::Returned,
                    Op::Call(_) => {
                        let callee = self.module.callee(function, inst);
                        for (position, _) in inst.arguments().iter().enumerate().filter(|(_, given)| **given == pointer)
                        {
                            match callee.map_or(Fate::Returned, |callee| self.as_argument(callee, position)) {
                                Fate::Kept => return Fate::Kept,
                                Fate::Returned if function.ty(user).is_ptr() => _ = pointers.insert(user),
                                _ => {}
                            }
                        }
                    }
                    _ => return Fate::Kept,
                }
            }
        }
        fate
    }

    /// A pointer that comes back from a function without a body by another way is an array of its own to the verdict,
    /// which then states that the two do not overlap.
    fn as_argument(&mut self, callee: GlobalId, position: usize) -> Fate {
        let Some(body) = self.module.body(callee) else { return Fate::Returned };
        let Some(&argument) = body.arguments.get(position).filter(|_| self.depth < DEEPEST) else { return Fate::Kept };
        if let Some(&known) = self.arguments.get(&(callee, position)) {
            return known;
        }
        self.arguments.insert((callee, position), Fate::Kept);
        self.depth += 1;
        let fate = self.in_helper(body, argument);
        self.depth -= 1;
        self.arguments.insert((callee, position), fate);
        fate
    }
}
