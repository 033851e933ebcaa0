//! Synthetic memory: every address can be read, and holds a plausible value of the type first asked for.

use super::world::key;
use super::{Datum, Machine, Stop, members};
use crate::ir::{Type, fold};

/// The most bytes in one copy or fill.
const LONGEST_TRANSFER: u64 = 1 << 16;

/// The content of one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Byte(u8),
    Poison,
    /// Whatever that address held at first. A copy moves these without deciding them.
    Initial(u64),
}

/// One access to memory.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub address: u64,
    pub len: u64,
    pub is_write: bool,
}

impl Touch {
    pub fn bytes(&self) -> impl Iterator<Item = u64> + use<> {
        let address = self.address;
        (0..self.len).map(move |offset| address.wrapping_add(offset))
    }
}

impl Machine<'_, '_> {
    /// The width of a type that is one number, or `None` for one with members.
    fn scalar_bits(&self, ty: &Type) -> Option<u32> {
        let bits = self.module.layout.size_bits(ty).filter(|&bits| bits <= 128)?;
        matches!(ty, Type::Int(_) | Type::Float(_) | Type::Ptr { .. }).then_some(bits as u32)
    }

    /// How far byte `index` of a number of `len` bytes is shifted.
    fn shift(&self, index: u64, len: u64) -> u64 {
        8 * if self.module.layout.big_endian { len - 1 - index } else { index }
    }

    pub fn cell(&self, address: u64) -> Cell {
        let unwritten = || self.strict.as_ref().map_or(Cell::Initial(address), |strict| strict.unwritten(address));
        self.cells.get(&address).copied().unwrap_or_else(unwritten)
    }

    fn put(&mut self, address: u64, cell: Cell) {
        self.cells.insert(address, cell);
        if self.strict.is_none() && !self.world.is_stack(address) {
            self.written.push((address, cell));
        }
    }

    pub(super) fn touch(&mut self, address: u64, len: u64, is_write: bool) -> Result<Touch, Stop> {
        let touch = Touch { address, len, is_write };
        if len > LONGEST_TRANSFER {
            return Err(Stop::Limit);
        }
        self.steps += len / 8;
        self.check_bounds(touch)?;
        // The slots of callees are their own affair.
        if len > 0 && !self.callee_slots.contains(&super::object_of(address)) {
            self.touches.push(touch);
        }
        Ok(touch)
    }

    /// The value at `address`. If that is yet to be invented, an integer gets one in `range`.
    pub fn load(&mut self, address: u64, ty: &Type, range: Option<(i128, i128)>) -> Result<Datum, Stop> {
        let Some(bits) = self.scalar_bits(ty) else {
            let members = members(&self.module.layout, ty)?.into_iter();
            let loaded = members.map(|(offset, member)| self.load(address.wrapping_add(offset), &member, None));
            return loaded.collect::<Result<_, _>>().map(Datum::List);
        };
        let (len, mut value, mut invented) = (u64::from(bits.div_ceil(8)), 0, None);
        for index in 0..len {
            let byte = match self.cell(address.wrapping_add(index)) {
                Cell::Byte(byte) => byte,
                Cell::Poison => {
                    let is_unwritten = !self.cells.contains_key(&address.wrapping_add(index));
                    self.strict.iter_mut().for_each(|strict| strict.has_read_unwritten |= is_unwritten);
                    return Ok(Datum::Poison);
                }
                Cell::Initial(origin) => {
                    self.used_undefined |= self.world.is_stack(origin);
                    if invented.is_none() && !self.world.initial.contains_key(&origin) {
                        let layout = &self.module.layout;
                        invented = match self.world.range_end(layout, ty, origin)? {
                            Some(end) => end.bits(),
                            None => self.world.invent(layout, ty, key(("memory", origin)), range)?.bits(),
                        };
                    }
                    let byte = (invented.unwrap_or(0) >> self.shift(index, len)) as u8;
                    *self.world.initial.entry(origin).or_insert(byte)
                }
            };
            value |= i128::from(byte) << self.shift(index, len);
        }
        Ok(Datum::Bits(fold::wrap(value, bits)))
    }

    pub fn store(&mut self, address: u64, ty: &Type, value: &Datum) -> Result<(), Stop> {
        let Some(bits) = self.scalar_bits(ty) else {
            let mut members = members(&self.module.layout, ty)?.into_iter().enumerate();
            return members.try_for_each(|(index, (offset, ty))| {
                self.store(address.wrapping_add(offset), &ty, &value.member(index))
            });
        };
        let len = u64::from(bits.div_ceil(8));
        for index in 0..len {
            let byte = value.bits().map(|value| (fold::unsigned(value, bits) >> self.shift(index, len)) as u8);
            self.put(address.wrapping_add(index), byte.map_or(Cell::Poison, Cell::Byte));
        }
        Ok(())
    }

    pub(super) fn copy(&mut self, to: u64, from: u64, len: u64) -> Result<(), Stop> {
        let cells: Vec<Cell> = self.touch(from, len, false)?.bytes().map(|address| self.cell(address)).collect();
        self.touch(to, len, true)?.bytes().zip(cells).for_each(|(address, cell)| self.put(address, cell));
        Ok(())
    }

    pub(super) fn fill(&mut self, to: u64, cell: Cell, len: u64) -> Result<(), Stop> {
        self.touch(to, len, true)?.bytes().for_each(|address| self.put(address, cell));
        Ok(())
    }

    /// The bits of `value` as another type, by way of a scratch slot.
    pub(super) fn reinterpret(&mut self, value: &Datum, from: &Type, to: &Type) -> Result<Datum, Stop> {
        if self.scalar_bits(from).and(self.scalar_bits(to)).is_some() {
            return Ok(value.clone());
        }
        let scratch = self.world.stack_object(key("scratch"), 64)?;
        self.store(scratch, from, value)?;
        self.load(scratch, to, None)
    }
}

impl super::World {
    /// The byte that `cell` is, unless it is poison, undefined, or was never looked at.
    pub fn byte(&self, cell: Cell) -> Option<u8> {
        match cell {
            Cell::Byte(byte) => Some(byte),
            Cell::Initial(origin) if !self.is_stack(origin) => self.initial.get(&origin).copied(),
            Cell::Initial(_) | Cell::Poison => None,
        }
    }
}
