//! Splits a stack slot that is accessed only at constant offsets into one slot for each piece.
//!
//! Descriptors, iterators and small structures live in such slots. The ends of all accesses cut
//! the slot into pieces, and a copy between two slots carries each one's cuts to the other. Copies,
//! fills and accesses to aggregates are then done piece by piece, and promotion does the rest.

use super::promote::is_marker;
use crate::arena::{HashMap, IndexMap, IndexSet};
use crate::ir::{CastOp, Const, DataLayout, Editor, Flags, Inst, MemoryMode, Op, Type, Uses, ValueId, VariableRecord};
use std::collections::BTreeMap;

/// The most bytes in a slot that is split.
const LARGEST: u64 = 512;
/// The longest chain of copies along which cuts are carried.
const LONGEST_CHAIN: usize = 16;

/// A scalar in a type: its offset, its type and the indices that lead to it.
type Leaf = (u64, Type, Vec<u32>);

/// The scalars of `ty`, if it is small and each fills whole bytes.
fn leaves(layout: &DataLayout, ty: &Type) -> Option<Vec<Leaf>> {
    layout.store_size(ty).filter(|&size| size <= LARGEST)?;
    let (mut found, mut work) = (Vec::new(), vec![(0, ty, Vec::new())]);
    while let Some((offset, ty, path)) = work.pop() {
        let member = |(index, (at, ty))| (offset + at, ty, [&path[..], &[index]].concat());
        match ty {
            _ if layout.store_size(ty)? == 0 => {}
            Type::Struct(structure) => {
                work.extend((0..).zip(layout.field_offsets(structure).zip(&structure.fields)).map(member))
            }
            Type::Array(array) => {
                let stride = layout.alloc_size(&array.element)?;
                work.extend((0..).zip((0..array.len).map(|index| (index * stride, &array.element))).map(member));
            }
            Type::Vector(vector) if vector.element.is_ptr() => return None,
            _ if layout.size_bits(ty)? % 8 != 0 => return None,
            _ => found.push((offset, ty.clone(), path)),
        }
    }
    found.reverse();
    Some(found)
}

/// Whether `ty` is small and has no padding, so that a load and a store copy all its bytes.
pub fn is_dense(layout: &DataLayout, ty: &Type) -> bool {
    leaves(layout, ty).is_some_and(|leaves| {
        leaves.iter().map(|leaf| layout.store_size(&leaf.1)).sum::<Option<u64>>() == layout.alloc_size(ty)
    })
}

#[derive(Default)]
struct Slot {
    /// The slot's own address and those derived from it, with their offsets.
    addresses: Vec<(ValueId, u64)>,
    /// The instructions that use these, other than to derive more.
    users: Vec<ValueId>,
    /// Where each piece starts, with its type if that is known; the last entry is an end.
    cuts: BTreeMap<u64, Option<Type>>,
    /// The range of each scalar that is loaded or stored.
    scalars: Vec<(u64, u64)>,
}

/// What a `memcpy`, `memmove` or `memset` of constant length does.
struct Transfer {
    to: ValueId,
    /// `None` for a fill with zeros.
    from: Option<ValueId>,
    len: u64,
}

fn transfer(editor: &Editor<'_>, inst: &Inst) -> Option<Transfer> {
    let function = &editor.function;
    let (name, &[to, from, len, volatile]) = (editor.module.callee_name(function, inst)?, inst.arguments()) else {
        return None;
    };
    let len = u64::try_from(function.int(len)?).ok().filter(|&len| len <= LARGEST)?;
    let from = match name.split('.').collect::<Vec<_>>()[..] {
        _ if function.int(volatile) != Some(0) || inst.is_terminator() => return None,
        ["llvm", "memcpy" | "memmove", ..] => Some(from),
        ["llvm", "memset", ..] if function.int(from) == Some(0) => None,
        _ => return None,
    };
    Some(Transfer { to, from, len })
}

/// The bytes that a `getelementptr` adds, if they are constant.
fn constant_offset(editor: &Editor<'_>, inst: &Inst, mut ty: &Type) -> Option<i128> {
    let (layout, mut offset) = (&editor.module.layout, 0i128);
    for (position, &index) in inst.operands[1..].iter().enumerate() {
        let index = i128::from(i32::try_from(editor.function.int(index)?).ok()?);
        let (step, inner) = match ty {
            _ if position == 0 => (index * i128::from(layout.alloc_size(ty)?), ty),
            Type::Array(array) => (index * i128::from(layout.alloc_size(&array.element)?), &array.element),
            Type::Struct(structure) => {
                (layout.field_offset(structure, index as usize).into(), ty.member(index as u64)?)
            }
            _ => return None,
        };
        (offset, ty) = (offset + step, inner);
    }
    Some(offset)
}

impl Slot {
    /// The accesses to `alloca`, if they are all known.
    fn of(editor: &Editor<'_>, uses: &Uses, alloca: ValueId, size: u64) -> Option<Slot> {
        let (function, layout) = (&editor.function, &editor.module.layout);
        let (mut slot, mut work) = (Slot::default(), vec![(alloca, 0)]);
        while let Some((address, offset)) = work.pop() {
            slot.addresses.push((address, offset));
            for &user in uses.users(address) {
                let inst = function.inst(user).filter(|inst| !inst.flags.contains(Flags::VOLATILE))?;
                let accessed = match &inst.op {
                    Op::Gep(ty) if function.ty(user).is_ptr() => {
                        let derived = u64::try_from(i128::from(offset) + constant_offset(editor, inst, ty)?).ok();
                        work.push((user, derived.filter(|&derived| derived <= size)?));
                        continue;
                    }
                    Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) if function.ty(user).is_ptr() => {
                        work.push((user, offset));
                        continue;
                    }
                    Op::Load(MemoryMode { atomic: None, .. }) => leaves(layout, function.ty(user))?,
                    Op::Store(MemoryMode { atomic: None, .. }) if inst.operands[0] != address => {
                        leaves(layout, function.ty(inst.operands[0]))?
                    }
                    _ if is_marker(editor.module, function, inst) => Vec::new(),
                    _ => {
                        slot.cut(offset, None);
                        slot.cut(offset + transfer(editor, inst)?.len, None);
                        Vec::new()
                    }
                };
                for (at, ty, _) in accessed {
                    let (start, end) = (offset + at, offset + at + layout.store_size(&ty)?);
                    slot.scalars.push((start, end));
                    slot.cut(start, Some(ty));
                    slot.cut(end, None);
                }
                slot.users.push(user);
            }
        }
        slot.scalars.sort_unstable();
        slot.scalars.dedup();
        (slot.cuts.keys().all(|&cut| cut <= size) && slot.is_whole()).then_some(slot)
    }

    /// Adds a cut, and says whether that told anything new. Of several types, a pointer wins.
    fn cut(&mut self, at: u64, ty: Option<Type>) -> bool {
        let is_new = !self.cuts.contains_key(&at);
        let known = self.cuts.entry(at).or_default();
        let is_better = ty.as_ref().is_some_and(|ty| known.as_ref().is_none_or(|known| ty.is_ptr() && !known.is_ptr()));
        if is_better {
            *known = ty;
        }
        is_new || is_better
    }

    /// Whether no cut goes through a scalar.
    fn is_whole(&self) -> bool {
        self.scalars.iter().all(|&(start, end)| self.cuts.range(start + 1..end).next().is_none())
    }
}

pub fn run(editor: &mut Editor<'_>) -> bool {
    let (function, layout) = (&editor.function, &editor.module.layout);
    let small = |(id, inst): (ValueId, &Inst)| match &inst.op {
        Op::Alloca { ty, .. } if inst.operands.iter().all(|&count| function.int(count) == Some(1)) => {
            Some((id, layout.alloc_size(ty).filter(|&size| size <= LARGEST)?))
        }
        _ => None,
    };
    let allocas: Vec<_> = function.insts(function.entry()).filter_map(small).collect();
    if allocas.is_empty() {
        return false;
    }
    let uses = Uses::new(function);
    let mut slots: IndexMap<ValueId, Slot> =
        allocas.into_iter().filter_map(|(id, size)| Some((id, Slot::of(editor, &uses, id, size)?))).collect();
    let places = |slots: &IndexMap<ValueId, Slot>| {
        let all = slots.iter().flat_map(|(&alloca, slot)| {
            slot.addresses.iter().map(move |&(address, offset)| (address, (alloca, offset)))
        });
        all.collect::<HashMap<_, _>>()
    };
    let known = places(&slots);
    let copy = |user: &ValueId| {
        let Transfer { to, from, len } = transfer(editor, editor.inst(*user))?;
        Some((*known.get(&to)?, *known.get(&from?)?, len))
    };
    let copies: Vec<_> = slots.values().flat_map(|slot| &slot.users).filter_map(copy).collect();
    let is_settled = (0..LONGEST_CHAIN).any(|_| !share_cuts(&mut slots, &copies));
    if !is_settled {
        copies.iter().flat_map(|(to, from, _)| [to.0, from.0]).for_each(|alloca| _ = slots.swap_remove(&alloca));
    }
    slots.retain(|_, slot| slot.is_whole());

    let mut splitter = Splitter { places: places(&slots), pieces: HashMap::default(), editor };
    splitter.add_pieces(&slots);
    let users: IndexSet<ValueId> = slots.values().flat_map(|slot| slot.users.iter().copied()).collect();
    users.into_iter().for_each(|user| splitter.expand(user));
    slots.values().flat_map(|slot| &slot.addresses).for_each(|&(address, _)| editor.remove(address));
    editor.commit()
}

/// A slot, and an offset in it.
type Place = (ValueId, u64);

/// Carries the cuts at either end of each copy to the other end, and says whether any was new.
fn share_cuts(slots: &mut IndexMap<ValueId, Slot>, copies: &[(Place, Place, u64)]) -> bool {
    let mut changed = false;
    for &(to, from, len) in copies.iter().chain(copies.iter().rev()) {
        for ((source, start), (target, base)) in [(to, from), (from, to)] {
            let cuts: Vec<_> =
                slots[&source].cuts.range(start..start + len).map(|(at, ty)| (at - start + base, ty.clone())).collect();
            cuts.into_iter().for_each(|(at, ty)| changed |= slots[&target].cut(at, ty));
        }
    }
    changed
}

struct Splitter<'e, 'm> {
    editor: &'e mut Editor<'m>,
    /// Where each address points.
    places: HashMap<ValueId, Place>,
    /// The new slots of each old one by offset, with their types.
    pieces: HashMap<ValueId, BTreeMap<u64, (ValueId, Type)>>,
}

impl Splitter<'_, '_> {
    fn add_pieces(&mut self, slots: &IndexMap<ValueId, Slot>) {
        let layout = &self.editor.module.layout;
        for (&alloca, slot) in slots {
            let mut pieces = BTreeMap::new();
            for ((&start, ty), &end) in slot.cuts.iter().zip(slot.cuts.keys().skip(1)) {
                let fitting = ty.clone().filter(|ty| layout.store_size(ty) == Some(end - start));
                let ty = fitting.unwrap_or(Type::Int(8 * (end - start) as u32));
                let name = format!("{}.at{start}", self.editor.stem(alloca));
                pieces.insert(start, (self.editor.add_slot(&ty, &name, alloca), ty));
            }
            self.pieces.insert(alloca, pieces);
        }
        // A variable's name goes to its only piece, or to the pointer that it starts with.
        for VariableRecord { value, is_address, .. } in &mut self.editor.function.variables {
            let Some(pieces) = self.pieces.get(value).filter(|_| *is_address) else { continue };
            if let Some((first, _)) = pieces.get(&0).filter(|(_, ty)| pieces.len() == 1 || ty.is_ptr()) {
                *value = *first;
            }
        }
    }

    /// Replaces one access to split slots by accesses to their pieces.
    fn expand(&mut self, user: ValueId) {
        let inst = self.editor.inst(user).clone();
        let layout = &self.editor.module.layout;
        match (&inst.op, &inst.operands[..]) {
            (Op::Load(_), &[address]) => {
                let ty = self.editor.function.ty(user).clone();
                let mut whole = self.editor.constant(&ty, Const::Poison);
                for (offset, part, path) in leaves(layout, &ty).unwrap_or_default() {
                    let value = self.load(user, address, offset, &part);
                    whole = if path.is_empty() {
                        value
                    } else {
                        self.editor.insert(user, Op::InsertValue(path), &[whole, value], &ty)
                    };
                }
                return self.editor.replace(user, whole);
            }
            (Op::Store(_), &[whole, address]) => {
                for (offset, part, path) in leaves(layout, self.editor.function.ty(whole)).unwrap_or_default() {
                    let value = if path.is_empty() {
                        whole
                    } else {
                        self.editor.insert(user, Op::ExtractValue(path), &[whole], &part)
                    };
                    self.store(user, value, address, offset);
                }
            }
            _ => transfer(self.editor, &inst).into_iter().for_each(|transfer| self.copy(user, &transfer)),
        }
        self.editor.remove(user);
    }

    fn copy(&mut self, user: ValueId, transfer: &Transfer) {
        let Some(&(alloca, start)) = self.places.get(&transfer.to).or_else(|| self.places.get(&transfer.from?)) else {
            return;
        };
        let parts: Vec<_> = self.pieces[&alloca]
            .range(start..start + transfer.len)
            .map(|(at, (_, ty))| (at - start, ty.clone()))
            .collect();
        // All is read before anything is written, since the two ranges may overlap.
        let read = |(offset, ty): (u64, Type)| match transfer.from {
            Some(from) => (offset, self.load(user, from, offset, &ty)),
            None => (offset, self.editor.constant(&ty, Const::zero(&ty))),
        };
        let values: Vec<_> = parts.into_iter().map(read).collect();
        values.into_iter().for_each(|(offset, value)| self.store(user, value, transfer.to, offset));
    }

    /// The address of what lies `offset` after `base`, and the type in which it is held if that is a piece.
    fn locate(&mut self, anchor: ValueId, base: ValueId, offset: u64) -> (ValueId, Option<Type>, MemoryMode) {
        if let Some((alloca, start)) = self.places.get(&base) {
            let (piece, ty) = &self.pieces[alloca][&(start + offset)];
            return (*piece, Some(ty.clone()), MemoryMode::default());
        }
        let (ty, distance) = (self.editor.function.ty(base).clone(), self.editor.int(&Type::Int(64), offset.into()));
        let mut address = base;
        if offset > 0 {
            address = self.editor.insert(anchor, Op::Gep(Type::Int(8)), &[base, distance], &ty);
            self.editor.inst_mut(address).flags = Flags::INBOUNDS | Flags::NUSW;
        }
        (address, None, MemoryMode { align: Some(1), atomic: None })
    }

    fn load(&mut self, anchor: ValueId, base: ValueId, offset: u64, ty: &Type) -> ValueId {
        let (address, held, mode) = self.locate(anchor, base, offset);
        let value = self.editor.insert(anchor, Op::Load(mode), &[address], held.as_ref().unwrap_or(ty));
        self.reinterpret(anchor, value, ty)
    }

    fn store(&mut self, anchor: ValueId, value: ValueId, base: ValueId, offset: u64) {
        let (address, held, mode) = self.locate(anchor, base, offset);
        let value = held.map_or(value, |held| self.reinterpret(anchor, value, &held));
        self.editor.insert(anchor, Op::Store(mode), &[value, address], &Type::Void);
    }

    /// The bits of `value` as another type of the same size.
    fn reinterpret(&mut self, anchor: ValueId, mut value: ValueId, to: &Type) -> ValueId {
        let from = self.editor.function.ty(value).clone();
        if from == *to {
            return value;
        }
        let bits = Type::Int(self.editor.module.layout.size_bits(to).unwrap_or(0) as u32);
        if from != bits {
            value = self.editor.insert(
                anchor,
                Op::Cast(if from.is_ptr() { CastOp::PtrToInt } else { CastOp::BitCast }),
                &[value],
                &bits,
            );
        }
        if *to != bits {
            value = self.editor.insert(
                anchor,
                Op::Cast(if to.is_ptr() { CastOp::IntToPtr } else { CastOp::BitCast }),
                &[value],
                to,
            );
        }
        value
    }
}
