//! The parameters of a model, in the order of their first translation.

use super::names;
use super::region::FlatRegion;
use crate::affine::split_constant_factor;
use crate::arena::{HashMap, IndexMap};
use crate::ir::{Type, ValueId};
use crate::poly::{Dim, Id, Space};
use crate::scev::{Expr, Kind};
use crate::scop::Parameter;

pub struct Parameters<'a> {
    region: &'a FlatRegion<'a>,
    ids: IndexMap<Expr, Id>,
    /// Required loads of one address and type, each kind with its first load.
    pub load_classes: IndexMap<(Expr, Type), ValueId>,
    /// The first load of its class, for each later one.
    representatives: HashMap<ValueId, ValueId>,
}

impl<'a> Parameters<'a> {
    pub fn new(region: &'a FlatRegion<'a>) -> Self {
        let (mut load_classes, mut representatives) = (IndexMap::default(), HashMap::default());
        for &load in &region.record.invariant_loads {
            let Some(address) = region.function.inst(load).and_then(|inst| inst.address()) else { continue };
            let first =
                *load_classes.entry((region.scev.of(address), region.function.ty(load).clone())).or_insert(load);
            let first = region.record.first_loads.get(&load).copied().unwrap_or(first);
            representatives.extend((first != load).then_some((load, first)));
        }
        Self { region, ids: IndexMap::default(), load_classes, representatives }
    }

    /// The first required load of the same value.
    pub fn representative(&self, load: ValueId) -> ValueId {
        self.representatives.get(&load).copied().unwrap_or(load)
    }

    /// `expr` with each invariant load replaced by the first of its class.
    fn canonical(&self, expr: Expr) -> Expr {
        if self.representatives.is_empty() {
            return expr;
        }
        let scev = self.region.scev;
        scev.rewrite(expr, &mut |part| match scev.kind(part) {
            Kind::Opaque(value) => self.representatives.get(&value).map(|&first| scev.opaque(first)),
            _ => None,
        })
    }

    /// The parameter of which `expr` is a constant multiple.
    pub fn key(&self, expr: Expr) -> Expr {
        self.canonical(split_constant_factor(self.region.scev, expr).1)
    }

    pub fn add(&mut self, expr: Expr) {
        let (key, number) = (self.key(expr), self.ids.len());
        self.ids.entry(key).or_insert_with(|| Id::new(&names::parameter(self.region, key, number), number + 1));
    }

    pub fn id(&self, expr: Expr) -> Option<&Id> {
        self.ids.get(&self.canonical(expr))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Expr, &Id)> {
        self.ids.iter().map(|(&expr, id)| (expr, id))
    }

    pub fn space(&self) -> Space {
        let ids = self.ids.values().enumerate();
        ids.fold(Space::for_params(self.ids.len()), |space, (position, id)| space.set_dim_id(Dim::Param, position, id))
    }

    pub fn finish(self) -> Vec<Parameter> {
        self.ids.into_iter().map(|(expr, id)| Parameter { id, expr, flags: self.region.scev.flags_now(expr) }).collect()
    }
}
