//! Expressions, their interner, and walks over them.

use super::{Int, Scev, Sign};
use crate::arena::{HashMap, HashSet, Table, index_type};
use crate::cfg::LoopId;
use crate::ir::{Flags, Type, ValueId};
use ethnum::I256;
use smallvec::{SmallVec, smallvec};
use std::rc::Rc;

index_type! {
    /// An interned expression: equal indices are equal expressions.
    Expr
}

pub(super) type Exprs = SmallVec<[Expr; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The signed value.
    Constant(i128),
    Trunc(Expr),
    ZExt(Expr),
    SExt(Expr),
    PtrToInt(Expr),
    Add(Rc<[Expr]>),
    Mul(Rc<[Expr]>),
    UDiv(Expr, Expr),
    /// The start, the step, the step's step and so on.
    Rec(Rc<[Expr]>, LoopId),
    MinMax(MinMax, Rc<[Expr]>),
    Opaque(ValueId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MinMax {
    SMax,
    UMax,
    SMin,
    UMin,
    /// An unsigned minimum that looks no further than its first zero.
    SequentialUMin,
}

bitflags::bitflags! {
    /// The ways in which an expression is known not to overflow.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct NoWrap: u8 {
        /// A recurrence never comes round to its start again.
        const NW = 1;
        const NUW = 2;
        const NSW = 4;
    }
}

impl NoWrap {
    pub(super) const NONE: Self = Self::empty();
    pub(super) const BOTH: Self = Self::NUW.union(Self::NSW);

    pub(super) fn of(sign: Sign) -> Self {
        sign.pick(Self::NUW, Self::NSW)
    }

    pub(super) fn written(flags: Flags) -> Self {
        Self::NUW.when(flags.contains(Flags::NUW)) | Self::NSW.when(flags.contains(Flags::NSW))
    }

    pub(super) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl Kind {
    fn operands(&self) -> Exprs {
        match self {
            Kind::Constant(_) | Kind::Opaque(_) => Exprs::new(),
            Kind::Trunc(e) | Kind::ZExt(e) | Kind::SExt(e) | Kind::PtrToInt(e) => smallvec![*e],
            Kind::UDiv(a, b) => smallvec![*a, *b],
            Kind::Add(list) | Kind::Mul(list) | Kind::Rec(list, _) | Kind::MinMax(_, list) => Exprs::from_slice(list),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Identity {
    kind: Kind,
    bits: u32,
    /// The upper half of a constant. Only overflow proofs make constants that need it.
    high: i128,
}

pub(super) struct Node {
    identity: Identity,
    pointer: bool,
    has_recurrence: bool,
    pub flags: NoWrap,
    pub height: u32,
    /// The number of nodes when written out as a tree.
    pub size: u32,
    pub users: SmallVec<[Expr; 4]>,
}

#[derive(Default)]
pub(super) struct Store {
    pub nodes: Table<Expr, Node>,
    index: HashMap<Identity, Expr>,
    pub recurrences: HashMap<LoopId, Vec<Expr>>,
}

/// A recurrence with a start and a step that does not vary in its loop.
#[derive(Clone, Copy)]
pub(super) struct Linear {
    pub expr: Expr,
    pub start: Expr,
    pub step: Expr,
    pub of: LoopId,
}

impl Scev<'_> {
    fn insert(&self, identity: Identity) -> Expr {
        let store = &mut *self.store.borrow_mut();
        if let Some(&known) = store.index.get(&identity) {
            return known;
        }
        let operands = identity.kind.operands();
        let parts = || operands.iter().map(|&operand| &store.nodes[operand]);
        let node = Node {
            pointer: match identity.kind {
                Kind::Opaque(value) => self.function.ty(value).is_ptr(),
                Kind::Add(_) | Kind::Rec(..) | Kind::MinMax(..) => parts().any(|part| part.pointer),
                _ => false,
            },
            has_recurrence: matches!(identity.kind, Kind::Rec(..)) || parts().any(|part| part.has_recurrence),
            flags: NoWrap::BOTH.when(matches!(identity.kind, Kind::MinMax(..))),
            height: 1 + parts().map(|part| part.height).max().unwrap_or(0),
            size: parts().fold(1, |size, part| size.saturating_add(part.size)),
            users: SmallVec::new(),
            identity: identity.clone(),
        };
        let id = store.nodes.push(node);
        for operand in operands {
            if !matches!(store.nodes[operand].identity.kind, Kind::Constant(_)) {
                store.nodes[operand].users.push(id);
            }
        }
        if let Kind::Rec(_, of) = identity.kind {
            store.recurrences.entry(of).or_default().push(id);
        }
        store.index.insert(identity, id);
        id
    }

    /// The node exactly as given, without folding.
    pub(super) fn intern(&self, kind: Kind, bits: u32) -> Expr {
        self.insert(Identity { kind, bits, high: 0 })
    }

    pub(super) fn interned(&self, kind: &Kind, bits: u32) -> Option<Expr> {
        self.store.borrow().index.get(&Identity { kind: kind.clone(), bits, high: 0 }).copied()
    }

    pub fn constant(&self, bits: u32, value: i128) -> Expr {
        self.number_of_width(bits, Int::new(bits, value))
    }

    pub(super) fn number(&self, value: Int) -> Expr {
        self.number_of_width(value.bits(), value)
    }

    pub(super) fn number_of_width(&self, bits: u32, value: Int) -> Expr {
        let (high, low) = value.signed().into_words();
        self.insert(Identity { kind: Kind::Constant(low), bits, high })
    }

    /// A constant as wide as `e`.
    pub(super) fn like(&self, e: Expr, value: i128) -> Expr {
        self.constant(self.bits(e), value)
    }

    pub fn opaque(&self, value: ValueId) -> Expr {
        self.intern(Kind::Opaque(value), self.type_bits(self.function.ty(value)))
    }

    pub(super) fn type_bits(&self, ty: &Type) -> u32 {
        self.facts.width(ty).unwrap_or(1)
    }

    pub fn kind(&self, e: Expr) -> Kind {
        self.store.borrow().nodes[e].identity.kind.clone()
    }

    pub fn operands(&self, e: Expr) -> SmallVec<[Expr; 4]> {
        self.store.borrow().nodes[e].identity.kind.operands()
    }

    /// The width; for a pointer, that of its offsets.
    pub fn bits(&self, e: Expr) -> u32 {
        self.store.borrow().nodes[e].identity.bits
    }

    pub fn is_pointer(&self, e: Expr) -> bool {
        self.store.borrow().nodes[e].pointer
    }

    pub fn has_recurrence(&self, e: Expr) -> bool {
        self.store.borrow().nodes[e].has_recurrence
    }

    pub fn flags(&self, e: Expr) -> NoWrap {
        self.store.borrow().nodes[e].flags
    }

    pub(super) fn never_wraps(&self, e: Expr, sign: Sign) -> bool {
        self.flags(e).contains(NoWrap::of(sign))
    }

    pub fn as_constant(&self, e: Expr) -> Option<i128> {
        match self.store.borrow().nodes[e].identity {
            Identity { kind: Kind::Constant(low), high, .. } if high == low >> 127 => Some(low),
            _ => None,
        }
    }

    pub(super) fn int(&self, e: Expr) -> Option<Int> {
        match self.store.borrow().nodes[e].identity {
            Identity { kind: Kind::Constant(low), bits, high } => {
                Some(Int::from_unsigned(bits, I256::from_words(high, low).as_u256()))
            }
            _ => None,
        }
    }

    pub(super) fn is_constant(&self, e: Expr) -> bool {
        matches!(self.store.borrow().nodes[e].identity.kind, Kind::Constant(_))
    }

    pub(super) fn is_zero(&self, e: Expr) -> bool {
        self.as_constant(e) == Some(0)
    }

    pub(super) fn is_one(&self, e: Expr) -> bool {
        self.int(e).is_some_and(Int::is_one)
    }

    pub(super) fn as_opaque(&self, e: Expr) -> Option<ValueId> {
        if let Kind::Opaque(value) = self.kind(e) { Some(value) } else { None }
    }

    pub(super) fn as_sum(&self, e: Expr) -> Option<Rc<[Expr]>> {
        if let Kind::Add(terms) = self.kind(e) { Some(terms) } else { None }
    }

    pub(super) fn as_product(&self, e: Expr) -> Option<Rc<[Expr]>> {
        if let Kind::Mul(factors) = self.kind(e) { Some(factors) } else { None }
    }

    pub(super) fn as_rec(&self, e: Expr) -> Option<(Rc<[Expr]>, LoopId)> {
        if let Kind::Rec(parts, of) = self.kind(e) { Some((parts, of)) } else { None }
    }

    pub(super) fn is_rec(&self, e: Expr) -> bool {
        self.as_rec(e).is_some()
    }

    pub(super) fn as_linear(&self, expr: Expr) -> Option<Linear> {
        let (parts, of) = self.as_rec(expr)?;
        (parts.len() == 2).then(|| Linear { expr, start: parts[0], step: parts[1], of })
    }

    /// Reads `e` as a constant plus one other term.
    pub(super) fn as_offset(&self, e: Expr) -> Option<(Int, Expr)> {
        let terms = self.as_sum(e).filter(|terms| terms.len() == 2)?;
        Some((self.int(terms[0])?, terms[1]))
    }

    /// Reads `e` as a constant times one other factor.
    pub(super) fn as_scaled(&self, e: Expr) -> Option<(Int, Expr)> {
        let factors = self.as_product(e).filter(|factors| factors.len() == 2)?;
        Some((self.int(factors[0])?, factors[1]))
    }

    /// Reads `e` as one term minus another.
    pub(super) fn as_difference(&self, e: Expr) -> Option<(Expr, Expr)> {
        let &[a, b] = &*self.as_sum(e)? else { return None };
        let negated = |e| self.as_scaled(e).filter(|(scale, _)| scale.is_all_ones()).map(|pair| pair.1);
        negated(a).map(|a| (b, a)).or_else(|| negated(b).map(|b| (a, b)))
    }

    /// Shows `visit` each subexpression once, and looks inside those for which it returns true.
    pub(super) fn walk(&self, e: Expr, mut visit: impl FnMut(Expr) -> bool) {
        let mut seen = HashSet::default();
        let mut pending: SmallVec<[Expr; 8]> = SmallVec::new();
        pending.extend(visit(e).then_some(e));
        while let Some(next) = pending.pop() {
            pending.extend(self.operands(next).into_iter().filter(|&part| seen.insert(part) && visit(part)));
        }
    }

    /// Whether `test` holds for `e` or any part of it.
    pub fn any(&self, e: Expr, mut test: impl FnMut(Expr) -> bool) -> bool {
        let mut found = false;
        self.walk(e, |part| {
            found = found || test(part);
            !found
        });
        found
    }

    /// Replaces the outermost parts for which `replace` has an answer. Recurrences keep their flags.
    pub fn rewrite(&self, e: Expr, replace: &mut dyn FnMut(Expr) -> Option<Expr>) -> Expr {
        self.rewrite_keeping(e, NoWrap::NONE, replace, &mut HashMap::default())
    }

    /// As [`Self::rewrite`], with sums and products keeping their flags among `kept`.
    pub(super) fn rewrite_keeping(
        &self,
        e: Expr,
        kept: NoWrap,
        replace: &mut dyn FnMut(Expr) -> Option<Expr>,
        done: &mut HashMap<Expr, Expr>,
    ) -> Expr {
        if let Some(&known) = done.get(&e) {
            return known;
        }
        let result = replace(e).unwrap_or_else(|| {
            let kept_here = if self.is_rec(e) { NoWrap::all() } else { kept };
            self.map_operands(e, kept_here, |part| self.rewrite_keeping(part, kept, replace, done))
        });
        done.insert(e, result);
        result
    }

    /// Builds `e` anew from changed operands, keeping its flags among `kept`.
    pub(super) fn map_operands(&self, e: Expr, kept: NoWrap, change: impl FnMut(Expr) -> Expr) -> Expr {
        let old = self.operands(e);
        let new: Exprs = old.iter().copied().map(change).collect();
        if new == old {
            return e;
        }
        let (bits, flags) = (self.bits(e), self.flags(e) & kept);
        match self.kind(e) {
            Kind::Constant(_) | Kind::Opaque(_) => e,
            Kind::Trunc(_) => self.trunc(new[0], bits),
            Kind::ZExt(_) => self.zext(new[0], bits),
            Kind::SExt(_) => self.sext(new[0], bits),
            Kind::PtrToInt(_) => self.as_integer(new[0]).unwrap_or(e),
            Kind::Add(_) => self.add_with(&new, flags),
            Kind::Mul(_) => self.mul_with(&new, flags),
            Kind::UDiv(..) => self.udiv(new[0], new[1]),
            Kind::Rec(_, of) => self.rec(&new, of, flags),
            Kind::MinMax(which, _) => self.min_max(which, &new),
        }
    }

    /// The pointer that `e` is an offset from; an integer is its own base.
    pub fn pointer_base(&self, mut e: Expr) -> Expr {
        while self.is_pointer(e) && matches!(self.kind(e), Kind::Add(_) | Kind::Rec(..)) {
            let Some(inner) = self.operands(e).into_iter().find(|&part| self.is_pointer(part)) else { break };
            e = inner;
        }
        e
    }
}
