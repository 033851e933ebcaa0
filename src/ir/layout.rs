//! The data layout: sizes, alignments and offsets of types on the target.

use super::{FloatKind, StructType, Type};

/// The rules of one `target datalayout` string. Sizes and alignments are in bytes unless named bits.
#[derive(Clone, Debug)]
pub struct DataLayout {
    pub big_endian: bool,
    /// The address space of functions.
    pub program_address_space: u32,
    /// The address space that `addrspace("A")` names.
    pub stack_address_space: u32,
    /// The address space that `addrspace("G")` names.
    pub global_address_space: u32,
    /// The widths of the target's integer registers.
    pub native_widths: Vec<u32>,
    /// Sorted by width, as are `floats` and `vectors`.
    ints: Vec<(u32, Alignment)>,
    floats: Vec<(u32, Alignment)>,
    vectors: Vec<(u32, Alignment)>,
    aggregate: Alignment,
    /// Sorted by address space, from 0.
    pointers: Vec<(u32, Pointer)>,
}

#[derive(Clone, Copy, Debug)]
struct Alignment {
    abi: u64,
    preferred: u64,
}

#[derive(Clone, Copy, Debug)]
struct Pointer {
    bits: u32,
    index_bits: u32,
    align: Alignment,
}

/// The size and ABI alignment of a type, found in one walk.
#[derive(Clone, Copy)]
struct Shape {
    bits: Option<u64>,
    align: u64,
}

impl Shape {
    fn alloc_size(self) -> Option<u64> {
        self.bits?.div_ceil(8).checked_next_multiple_of(self.align)
    }
}

const fn aligned(bytes: u64) -> Alignment {
    Alignment { abi: bytes, preferred: bytes }
}

impl Default for DataLayout {
    fn default() -> Self {
        Self {
            big_endian: false,
            program_address_space: 0,
            stack_address_space: 0,
            global_address_space: 0,
            native_widths: Vec::new(),
            ints: vec![(8, aligned(1)), (16, aligned(2)), (32, aligned(4)), (64, Alignment { abi: 4, preferred: 8 })],
            floats: vec![(16, aligned(2)), (32, aligned(4)), (64, aligned(8)), (128, aligned(16))],
            vectors: vec![(64, aligned(8)), (128, aligned(16))],
            aggregate: Alignment { abi: 1, preferred: 8 },
            pointers: vec![(0, Pointer { bits: 64, index_bits: 64, align: aligned(8) })],
        }
    }
}

fn set<T>(table: &mut Vec<(u32, T)>, key: u32, item: T) {
    match table.binary_search_by_key(&key, |entry| entry.0) {
        Ok(at) => table[at].1 = item,
        Err(at) => table.insert(at, (key, item)),
    }
}

fn find<T: Copy>(table: &[(u32, T)], key: u32) -> Option<T> {
    table.binary_search_by_key(&key, |entry| entry.0).ok().map(|at| table[at].1)
}

impl DataLayout {
    /// Reads a layout string. The error is the part that is not understood.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let mut layout = Self::default();
        for part in text.split('-').filter(|part| !part.is_empty()) {
            layout.apply(part).ok_or(part)?;
        }
        Ok(layout)
    }

    /// The layout of a file that names only its target triple.
    pub fn for_triple(triple: &str) -> Self {
        let architecture = triple.split('-').next().unwrap_or_default();
        let is = |prefix: &str| architecture.starts_with(prefix);
        let text = match architecture {
            "x86_64" | "x86_64h" | "amd64" if triple.ends_with("x32") => "p:32:32-i64:64-i128:128-f80:128-n8:16:32:64",
            "x86_64" | "x86_64h" | "amd64" => "p270:32:32-p271:32:32-i64:64-i128:128-f80:128-n8:16:32:64",
            "i386" | "i486" | "i586" | "i686" if triple.contains("windows") || triple.contains("win32") => {
                "p:32:32-i64:64-i128:128-f80:128-n8:16:32-a:0:32"
            }
            "i386" | "i486" | "i586" | "i686" => "p:32:32-i128:128-f64:32:64-f80:32-n8:16:32",
            "aarch64_32" | "arm64_32" | "wasm32" => "p:32:32-i64:64-i128:128-n32:64",
            "aarch64" | "arm64" | "arm64e" | "riscv64" | "wasm64" | "loongarch64" | "powerpc64le" | "ppc64le"
            | "mips64el" => "i64:64-i128:128-n32:64",
            "aarch64_be" | "powerpc64" | "ppc64" | "mips64" | "sparcv9" => "E-i64:64-i128:128-n32:64",
            "riscv32" | "mipsel" | "loongarch32" => "p:32:32-i64:64-n32",
            "powerpc" | "ppc" | "mips" | "sparc" => "E-p:32:32-i64:64-n32",
            "hexagon" => "p:32:32-a:0-i64:64-n16:32",
            "s390x" => "E-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
            "nvptx" => "p:32:32-i64:64-i128:128-i256:256-n16:32:64",
            "nvptx64" => "p6:32:32-i64:64-i128:128-i256:256-n16:32:64",
            "amdgcn" => {
                "p2:32:32-p3:32:32-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-n32:64-A5-G1"
            }
            _ if (is("arm") || is("thumb")) && triple.contains("apple") => {
                "p:32:32-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32"
            }
            _ if is("arm") || is("thumb") => "p:32:32-i64:64-v128:64:128-a:0:32-n32",
            _ => "",
        };
        Self::parse(text).unwrap_or_default()
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let (letter, rest) = part.split_at_checked(1)?;
        if matches!(letter, "m" | "S" | "F" | "s") || part.starts_with("ni") {
            return Some(());
        }
        let number = |text: &str| if text.is_empty() { Some(0) } else { text.parse().ok().filter(|&n| n < 1 << 24) };
        let numbers: Vec<u32> = rest.trim_start_matches(['u', 'e']).split(':').map(number).collect::<Option<_>>()?;
        let alignment = |at: usize| {
            let bytes = |bits: u32| Some(u64::from(bits / 8).max(1)).filter(|bytes| bytes.is_power_of_two());
            let abi = bytes(*numbers.get(at)?)?;
            Some(Alignment { abi, preferred: numbers.get(at + 1).map_or(Some(abi), |&bits| bytes(bits))? })
        };
        match letter {
            "e" | "E" => self.big_endian = letter == "E",
            "P" => self.program_address_space = numbers[0],
            "A" => self.stack_address_space = numbers[0],
            "G" => self.global_address_space = numbers[0],
            "n" => self.native_widths = numbers,
            "i" => set(&mut self.ints, numbers[0], alignment(1)?),
            "f" => set(&mut self.floats, numbers[0], alignment(1)?),
            "v" => set(&mut self.vectors, numbers[0], alignment(1)?),
            "a" => self.aggregate = alignment(1)?,
            "p" => {
                let bits = *numbers.get(1).filter(|bits| (1..=1024).contains(*bits))?;
                let index_bits = Some(*numbers.get(4).unwrap_or(&bits)).filter(|index| (1..=bits).contains(index))?;
                set(&mut self.pointers, numbers[0], Pointer { bits, index_bits, align: alignment(2)? });
            }
            _ => return None,
        }
        Some(())
    }

    fn pointer(&self, address_space: u32) -> Pointer {
        find(&self.pointers, address_space).unwrap_or(self.pointers[0].1)
    }

    pub fn pointer_bits(&self, address_space: u32) -> u32 {
        self.pointer(address_space).bits
    }

    /// The width of address arithmetic.
    pub fn index_bits(&self, address_space: u32) -> u32 {
        self.pointer(address_space).index_bits
    }

    /// `None` for a type that is unsized, scalable or beyond 2^64 bits; likewise for the other sizes.
    pub fn size_bits(&self, ty: &Type) -> Option<u64> {
        self.shape(ty).bits
    }

    /// The bytes that a store may overwrite.
    pub fn store_size(&self, ty: &Type) -> Option<u64> {
        Some(self.size_bits(ty)?.div_ceil(8))
    }

    /// The distance between neighbours in an array.
    pub fn alloc_size(&self, ty: &Type) -> Option<u64> {
        self.shape(ty).alloc_size()
    }

    pub fn abi_align(&self, ty: &Type) -> u64 {
        self.shape(ty).align
    }

    /// The alignment of a stack slot that states none.
    pub fn preferred_align(&self, ty: &Type) -> u64 {
        match ty {
            Type::Array(array) => self.preferred_align(&array.element),
            Type::Struct(_) => self.abi_align(ty).max(self.aggregate.preferred),
            _ => self.scalar(ty).1.preferred,
        }
    }

    /// Where field `index` starts.
    pub fn field_offset(&self, structure: &StructType, index: usize) -> u64 {
        self.field_offsets(structure).nth(index).unwrap_or(0)
    }

    /// Where each field starts.
    pub fn field_offsets<'a>(&'a self, structure: &'a StructType) -> impl Iterator<Item = u64> + 'a {
        structure.fields.iter().scan(0u64, |end, field| {
            let shape = self.shape(field);
            let start = if structure.packed { *end } else { end.checked_next_multiple_of(shape.align)? };
            *end = start.saturating_add(shape.alloc_size().unwrap_or(0));
            Some(start)
        })
    }

    fn shape(&self, ty: &Type) -> Shape {
        match ty {
            Type::Array(array) => {
                let element = self.shape(&array.element);
                let bits = element.alloc_size().and_then(|size| size.checked_mul(array.len)?.checked_mul(8));
                Shape { bits, align: element.align }
            }
            Type::Struct(structure) => {
                let (mut end, mut align) = ((!structure.opaque).then_some(0u64), 1);
                for field in &structure.fields {
                    let shape = self.shape(field);
                    let field_align = if structure.packed { 1 } else { shape.align };
                    align = align.max(field_align);
                    end =
                        end.and_then(|end| end.checked_next_multiple_of(field_align)?.checked_add(shape.alloc_size()?));
                }
                let bits = end.and_then(|end| end.checked_next_multiple_of(align)?.checked_mul(8));
                Shape { bits, align: if structure.packed { 1 } else { align.max(self.aggregate.abi) } }
            }
            _ => {
                let (bits, align) = self.scalar(ty);
                Shape { bits, align: align.abi }
            }
        }
    }

    /// The bits and alignment of anything but an array or structure.
    fn scalar(&self, ty: &Type) -> (Option<u64>, Alignment) {
        let listed_or_natural = |table: &[(u32, Alignment)], bits: u64| {
            let listed = u32::try_from(bits).ok().and_then(|bits| find(table, bits));
            listed.unwrap_or(aligned(bits.div_ceil(8).next_power_of_two()))
        };
        match ty {
            Type::Int(bits) => {
                let wide_enough = self.ints.partition_point(|entry| entry.0 < *bits);
                (Some(u64::from(*bits)), self.ints[wide_enough.min(self.ints.len() - 1)].1)
            }
            Type::Float(kind) => {
                let bits = match kind {
                    FloatKind::Half | FloatKind::BFloat => 16,
                    FloatKind::Float => 32,
                    FloatKind::Double => 64,
                    FloatKind::X86Fp80 => 80,
                    FloatKind::Fp128 | FloatKind::PpcFp128 => 128,
                };
                (Some(bits), listed_or_natural(&self.floats, bits))
            }
            Type::Ptr { address_space, .. } => {
                let pointer = self.pointer(*address_space);
                (Some(u64::from(pointer.bits)), pointer.align)
            }
            Type::Vector(vector) => {
                let bits = self.scalar(&vector.element).0.map(|bits| bits * u64::from(vector.len));
                (bits.filter(|_| !vector.scalable), listed_or_natural(&self.vectors, bits.unwrap_or(8)))
            }
            _ => (None, aligned(1)),
        }
    }
}
