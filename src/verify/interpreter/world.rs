//! Everything that a function does not compute itself: arguments, the first contents of memory,
//! and the results of functions without a body.
//!
//! All of it follows from a seed and from *what* is asked for, not from when. Two functions that
//! run in one world therefore see the same, even if they ask in another order.

use super::{Datum, Stop};
use crate::arena::{HashMap, HashSet};
use crate::ir::{DataLayout, Type, fold};
use std::hash::{BuildHasher, Hash};

/// Objects lie this many address bits apart, with their address in the middle: for 64-bit and for 32-bit pointers.
const WIDE_SPACING: u32 = 40;
const NARROW_SPACING: u32 = 23;

/// The ranges that integers are drawn from, one for each run in turn.
const RANGES: [(i64, i64); 8] = [(2, 5), (1, 4), (3, 9), (0, 2), (-2, 6), (1, 1), (4, 4), (0, 20)];

/// How pointers that may overlap are made to.
#[derive(Clone, Debug)]
pub struct Overlap {
    /// The objects that they point into: the key of a global's name, or any other number.
    pub pools: Vec<u64>,
    /// They lie up to `reach` times `grain` bytes past the address of one.
    pub grain: u64,
    pub reach: u64,
    /// How many in four pointers are placed so.
    pub share: u8,
}

pub struct World {
    seed: u64,
    /// What integers are drawn from, both ends included.
    pub range: (i64, i64),
    /// Whether floating-point numbers use all their bits, so that sums depend on their order.
    pub is_rough: bool,
    /// Whether some of them are NaN.
    pub has_nans: bool,
    /// Whether a pointer in memory that follows another marks the end of its array, as in a `std::vector`.
    pub has_ranges: bool,
    pub overlap: Option<Overlap>,
    /// The value for the next integer that is made up, and those that were made up so.
    pub(super) wish: Option<i128>,
    granted: HashMap<u64, i128>,
    /// The objects of pointers that could as well point elsewhere, and those that nothing else may point into.
    movable: HashSet<u64>,
    exclusive: HashSet<u64>,
    /// An object, and the address that its pointer gets in place of it.
    moved: Option<(u64, u64)>,
    /// The objects that other pointers were placed in.
    shared: HashSet<u64>,
    /// Numbers that the function compares with. Now and then an integer is drawn from next to these.
    landmarks: Vec<i128>,
    objects: HashMap<u64, u64>,
    /// How many narrow and wide objects there are.
    counts: [u64; 2],
    stack: HashSet<u64>,
    /// The bytes of memory that were looked at before anything was written there.
    pub(super) initial: HashMap<u64, u8>,
}

/// A number that stands for `what`.
pub fn key(what: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(what)
}

/// Which object an address lies in.
pub fn object_of(address: u64) -> u64 {
    let spacing = if address >> WIDE_SPACING == 0 { NARROW_SPACING } else { WIDE_SPACING };
    address >> spacing << spacing
}

/// The address that was given out for `object`.
pub fn middle_of(object: u64) -> u64 {
    object | 1 << (if object >> WIDE_SPACING == 0 { NARROW_SPACING } else { WIDE_SPACING } - 1)
}

impl World {
    /// The world of run number `run`. Early runs get plain small numbers, later ones also `landmarks`.
    pub fn new(seed: u64, run: usize, landmarks: &[i128]) -> Self {
        Self {
            seed: key((seed, run)),
            range: RANGES[run % RANGES.len()],
            is_rough: false,
            has_nans: false,
            has_ranges: false,
            overlap: None,
            wish: None,
            granted: HashMap::default(),
            movable: HashSet::default(),
            exclusive: HashSet::default(),
            moved: None,
            shared: HashSet::default(),
            landmarks: if run / RANGES.len() % 2 == 1 { landmarks.to_vec() } else { Vec::new() },
            objects: HashMap::default(),
            counts: [0; 2],
            stack: HashSet::default(),
            initial: HashMap::default(),
        }
    }

    pub fn random(&self, what: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(key((self.seed, what)))
    }

    /// The address of the object `what`, which overlaps no other.
    pub(super) fn object(&mut self, what: u64, pointer_bits: u32) -> Result<u64, Stop> {
        if let Some(&address) = self.objects.get(&key((what, pointer_bits))) {
            return Ok(address);
        }
        let (spacing, count, room) = match pointer_bits {
            32 => (NARROW_SPACING, &mut self.counts[0], 1 << (31 - NARROW_SPACING)),
            64 => (WIDE_SPACING, &mut self.counts[1], 1 << (60 - WIDE_SPACING)),
            _ => return Err(Stop::Unsupported(format!("{pointer_bits}-bit pointers"))),
        };
        *count += 1;
        let address = (*count < room).then_some(*count << spacing | 1 << (spacing - 1)).ok_or(Stop::Limit)?;
        self.objects.insert(key((what, pointer_bits)), address);
        Ok(address)
    }

    pub(super) fn stack_object(&mut self, what: u64, pointer_bits: u32) -> Result<u64, Stop> {
        self.object(what, pointer_bits).inspect(|&address| _ = self.stack.insert(object_of(address)))
    }

    pub fn is_stack(&self, address: u64) -> bool {
        self.stack.contains(&object_of(address))
    }

    pub(super) fn exists(&self, object: u64) -> bool {
        let (spacing, count) =
            if object >> WIDE_SPACING == 0 { (NARROW_SPACING, self.counts[0]) } else { (WIDE_SPACING, self.counts[1]) };
        (1..=count).contains(&(object >> spacing))
    }

    pub fn is_shared(&self, address: u64) -> bool {
        self.shared.contains(&object_of(address))
    }

    /// A pointer of type `ty` to an object of its own.
    pub(super) fn pointer(&mut self, layout: &DataLayout, ty: &Type, what: u64) -> Result<Datum, Stop> {
        let space = if let Type::Ptr { address_space, .. } = ty { *address_space } else { 0 };
        Ok(Datum::Bits(self.object(what, layout.pointer_bits(space))?.into()))
    }

    /// A pointer to an object that no other pointer may lead into.
    pub(super) fn exclusive_pointer(&mut self, layout: &DataLayout, ty: &Type, what: u64) -> Result<Datum, Stop> {
        let pointer = self.pointer(layout, ty, what)?;
        self.exclusive.extend(pointer.bits().map(|address| object_of(address as u64)));
        Ok(pointer)
    }

    /// Whether the inputs could have been such that these two objects overlap.
    pub fn may_join(&self, one: u64, other: u64) -> bool {
        [one, other].iter().any(|object| self.movable.contains(object))
            && ![one, other].iter().any(|object| self.exclusive.contains(object))
    }

    /// `fresh`, which is this world before its run, with one pointer moved so that these two addresses are one.
    pub fn joining(&self, mut fresh: World, one: u64, other: u64) -> Option<World> {
        let (from, to) =
            [(one, other), (other, one)].into_iter().find(|pair| self.movable.contains(&object_of(pair.0)))?;
        fresh.moved = Some((object_of(from), middle_of(object_of(from)).wrapping_add(to.wrapping_sub(from))));
        fresh.shared.insert(object_of(to));
        // The objects keep their addresses, in whatever order they are met now.
        (fresh.objects, fresh.counts) = (self.objects.clone(), self.counts);
        Some(fresh)
    }

    /// The pointer that memory holds at first at `address`, if it is one of the two that delimit an array.
    pub(super) fn range_end(&mut self, layout: &DataLayout, ty: &Type, address: u64) -> Result<Option<Datum>, Stop> {
        const ELEMENT: i64 = 8;
        if !self.has_ranges || !ty.is_ptr() || address != middle_of(object_of(address)) + 8 {
            return Ok(None);
        }
        let start = self.invent(layout, ty, key(("memory", address - 8)), None)?.bits();
        let len = self.random(key(("length", address))).i64(self.range.0.max(1)..=self.range.1.max(1));
        Ok(start.map(|start| Datum::Bits(start + i128::from(ELEMENT * len))))
    }

    /// A value of type `ty` for `what`. An integer lies in `range`, which is half-open and may wrap.
    pub(super) fn invent(
        &mut self,
        layout: &DataLayout,
        ty: &Type,
        what: u64,
        range: Option<(i128, i128)>,
    ) -> Result<Datum, Stop> {
        let mut random = self.random(what);
        if let Some(wish) = self.wish.take() {
            self.granted.entry(what).or_insert(wish);
        }
        Ok(match ty {
            Type::Int(bits @ ..=128) if self.granted.contains_key(&what) => {
                Datum::Bits(fold::wrap(self.granted[&what], *bits))
            }
            Type::Int(1) => Datum::Bits(-i128::from(random.bool())),
            Type::Int(bits @ ..=128) => {
                let mut value = random.i64(self.range.0..=self.range.1).into();
                if !self.landmarks.is_empty() && random.u8(..3) == 0 {
                    value = self.landmarks[random.usize(..self.landmarks.len())].wrapping_add(random.i128(-1..=1));
                }
                if let Some((low, high)) = range.filter(|&range| !is_within(value, range, *bits)) {
                    let len = fold::unsigned(high.wrapping_sub(low), *bits);
                    value = low.wrapping_add(random.u128(..len.clamp(1, 4)) as i128);
                }
                Datum::Bits(fold::wrap(value, *bits))
            }
            Type::Float(kind) if self.has_nans && random.u8(..5) == 0 => Datum::from_float(*kind, f64::NAN),
            Type::Float(kind) if self.is_rough => Datum::from_float(*kind, random.f64() * 6.0 - 2.0),
            Type::Float(kind) => Datum::from_float(*kind, f64::from(random.i8(-8..=16)) / 4.0),
            Type::Ptr { address_space, .. } => {
                let Some(overlap) = self.overlap.as_ref().filter(|overlap| random.u8(..4) < overlap.share) else {
                    let address = self.object(what, layout.pointer_bits(*address_space))?;
                    self.movable.insert(object_of(address));
                    let moved = self.moved.filter(|&(object, _)| object == object_of(address));
                    return Ok(Datum::Bits(moved.map_or(address, |(_, to)| to).into()));
                };
                let pool = random.choice(&overlap.pools).copied().unwrap_or(0);
                let offset = overlap.grain * random.u64(..=overlap.reach);
                let address = self.object(pool, layout.pointer_bits(*address_space))?;
                self.shared.insert(object_of(address));
                Datum::Bits((address + offset).into())
            }
            _ => {
                let members = super::members(layout, ty)?.into_iter();
                let invented = members.map(|(offset, member)| self.invent(layout, &member, key((what, offset)), None));
                Datum::List(invented.collect::<Result<_, _>>()?)
            }
        })
    }
}

/// Whether `value` lies in the half-open, possibly wrapping range.
pub(super) fn is_within(value: i128, (low, high): (i128, i128), bits: u32) -> bool {
    fold::unsigned(value.wrapping_sub(low), bits) < fold::unsigned(high.wrapping_sub(low), bits)
}
