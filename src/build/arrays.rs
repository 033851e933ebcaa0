//! The arrays of a model, whose element types and dimensions settle as accesses are seen.

use super::names;
use super::region::FlatRegion;
use super::translate::Translator;
use crate::arena::{HashMap, Idx, Table};
use crate::ir::{Type, ValueId};
use crate::poly::{Dim, Id, Space};
use crate::scev::Expr;
use crate::scop::{Array, ArrayId, ArrayKind, Cause, Dismissal, Size};

#[derive(Default)]
pub struct Arrays {
    pub table: Table<ArrayId, Array>,
    by_base: HashMap<(ValueId, ArrayKind), ArrayId>,
}

pub fn space_of(array: &Array) -> Space {
    Space::for_set(0, array.sizes.len()).set_tuple_id(Dim::SET, &array.id)
}

pub fn size_expressions(array: &Array) -> Vec<Option<Expr>> {
    array.sizes.iter().map(|size| size.as_ref().map(|size| size.expr)).collect()
}

impl Arrays {
    pub fn find(&self, base: ValueId, kind: ArrayKind) -> Option<ArrayId> {
        self.by_base.get(&(base, kind)).copied()
    }

    /// The array of `base`, made or updated to hold elements of type `element`.
    pub fn with_element(&mut self, region: &FlatRegion, base: ValueId, kind: ArrayKind, element: &Type) -> ArrayId {
        if let Some(id) = self.find(base, kind) {
            self.admit_element(region, id, element);
            return id;
        }
        let name = names::array(region, base, kind, self.table.len());
        let id = ArrayId::new(self.table.len());
        self.table.push(Array {
            id: Id::new(&name, id.index() + 1),
            name,
            kind,
            base,
            element: element.clone(),
            element_size: region.module.layout.alloc_size(element).unwrap_or(0),
            sizes: Vec::new(),
            strides: region.strides(base).filter(|_| kind == ArrayKind::Memory).unwrap_or_default(),
            origin: self.loaded_from(region, base).filter(|_| kind == ArrayKind::Memory),
        });
        self.by_base.insert((base, kind), id);
        id
    }

    fn loaded_from(&self, region: &FlatRegion, base: ValueId) -> Option<ArrayId> {
        let address = region.function.inst(base).filter(|_| region.has_value(base))?.address()?;
        self.find(region.base_and_offset(address, base)?.0, ArrayKind::Memory)
    }

    /// Elements of differing sizes give an integer type whose size divides both.
    pub fn admit_element(&mut self, region: &FlatRegion, id: ArrayId, element: &Type) {
        let (array, layout) = (&mut self.table[id], &region.module.layout);
        let size = layout.alloc_size(element).unwrap_or(0);
        if size != array.element_size && size != 0 {
            let (mut divisor, mut rest) = (size, array.element_size);
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            array.element = Type::Int(u32::try_from(divisor * 8).unwrap_or(8));
            array.element_size = layout.alloc_size(&array.element).unwrap_or(1);
        }
    }

    /// Takes on `sizes` if they add outer dimensions. The dimensions in common must agree.
    pub fn admit_sizes(
        &mut self,
        translator: &mut Translator,
        id: ArrayId,
        sizes: &[Option<Expr>],
        access: ValueId,
    ) -> Result<(), Dismissal> {
        let known = size_expressions(&self.table[id]);
        let conflicts = |(new, old): (&Option<Expr>, &Option<Expr>)| new.is_some() && old.is_some() && new != old;
        if sizes.iter().rev().zip(known.iter().rev()).any(conflicts) {
            return Err(translator.region.dismiss_at(Cause::ConflictingSizes, access));
        }
        if sizes.len() > known.len() { self.set_sizes(translator, id, sizes) } else { Ok(()) }
    }

    pub fn set_sizes(
        &mut self,
        translator: &mut Translator,
        id: ArrayId,
        sizes: &[Option<Expr>],
    ) -> Result<(), Dismissal> {
        let mut size = |expr| Ok(Size { expr, function: translator.translate(expr, None)?.function });
        self.table[id].sizes = sizes.iter().map(|expr| expr.map(&mut size).transpose()).collect::<Result<_, _>>()?;
        Ok(())
    }
}
