//! A function together with the analyses that borrow it.

use super::{Branches, Facts};
use crate::alias::Alias;
use crate::cfg::Structure;
use crate::ir::{Function, Inst, Module, Uses, ValueId};
use crate::options::Options;
use crate::scev::Scev;
use std::borrow::Cow;

/// The owner of everything that [`Facts`] refers to.
pub struct Subject<'m>(Cell<'m>);

struct Eager<'m> {
    module: &'m Module,
    function: Cow<'m, Function>,
    structure: Structure,
    uses: Uses,
    assumes: Vec<ValueId>,
    options: Options,
}

struct Lazy<'a> {
    scev: Scev<'a>,
    alias: Alias<'a>,
}

self_cell::self_cell!(
    struct Cell<'m> {
        owner: Eager<'m>,
        #[covariant]
        dependent: Lazy,
    }
);

impl<'m> Subject<'m> {
    pub fn new(module: &'m Module, function: Cow<'m, Function>, options: Options) -> Self {
        let is_assume = |(_, inst): &(ValueId, &Inst)| {
            module.callee_name(&function, inst) == Some("llvm.assume") && inst.arguments().len() == 1
        };
        let assumes = function.all_insts().filter(is_assume).map(|(id, _)| id).collect();
        let (structure, uses) = (Structure::new(&function), Uses::new(&function));
        Self(Cell::new(Eager { module, function, structure, uses, assumes, options }, |eager| {
            let Eager { module, function, structure, uses, .. } = eager;
            Lazy {
                scev: Scev::new(module, function, structure, uses),
                alias: Alias::new(module, function, structure, uses),
            }
        }))
    }

    pub fn facts(&self) -> Facts<'_> {
        let Eager { module, function, structure, uses, assumes, options } = self.0.borrow_owner();
        let Lazy { scev, alias } = self.0.borrow_dependent();
        Facts { module, function, structure, uses, scev, alias, assumes, options, branches: Branches::default() }
    }
}
