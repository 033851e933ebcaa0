//! Copies the cells that the lanes of a loop read again and again into a buffer, in the order in which they are read.

use super::lower::{Placed, values};
use super::tree::Head;
use super::workload::{Item, Reference};
use crate::arena::Idx;
use crate::poly::{Aff, Dim, Id, LocalSpace, PwAff, Val};
use crate::schedule::Plan;
use crate::scop::{Access, AccessId, AccessKind, Array, ArrayId, ArrayKind, Scop, Statement};

pub struct Request<'a> {
    pub item: &'a Item<'a>,
    pub member: usize,
    pub reference: &'a Reference<'a>,
    pub path: &'a [&'a Head],
    /// Of the loop that packs.
    pub depth: usize,
    pub placed: &'a Placed,
}

/// A statement that fills `buffer`. Its counters are those of the loops down to the one that packs, and then its own.
pub struct Packed {
    pub buffer: ArrayId,
    pub placed: Placed,
}

/// One dimension of a buffer.
struct Axis {
    subscript: Aff,
    extent: PwAff,
}

impl Request<'_> {
    fn axis(&self, at: usize) -> Option<Axis> {
        let (Placed { domain, counters }, row) = (self.placed, self.path[at].row(self.member));
        let tile = self.path.iter().filter(|head| head.row(self.member) == row).filter_map(|head| head.tile).min();
        if let Some(size) = tile {
            let extent = PwAff::constant(crate::poly::Set::universe(domain.space().params()), Val::small(size));
            return Some(Axis { subscript: counters[at].clone().mod_val(Val::small(size)), extent });
        }
        let least = Some(domain.min_val(&counters[at]))
            .filter(|least| least.to_i128().is_some_and(|least| least.abs() < 1 << 20))?;
        let subscript = counters[at].clone().add_constant_val(least.neg());
        let counts = values(domain, &[subscript.clone().add_constant(1)]).range();
        counts.is_bounded().then(|| Axis { subscript, extent: counts.dim_max(0usize) })
    }
}

/// Adds the buffer and its statement to `scop`, and has the reference read the buffer.
pub fn pack(request: &Request, scop: &mut Scop, plan: &mut Plan) -> Option<Packed> {
    let Request { item, member, reference, path, depth, placed } = *request;
    let moves = |&at: &usize| path[at].point(member).is_some_and(|dim| reference.varies_with(dim));
    let inner: Vec<usize> = (depth + 1..path.len()).filter(moves).collect();
    let axes: Vec<Axis> = inner.iter().map(|&at| request.axis(at)).collect::<Option<_>>()?;
    let (access, number) = (reference.access, plan.extents.len());
    let name = format!("Pack{number}");
    let id = Id::new(&name, scop.statements.iter().map(|statement| statement.id.tag()).max()? + 1);

    let counters: Vec<Aff> = (0..=depth).chain(inner).map(|at| placed.counters[at].clone()).collect();
    let instances = values(&placed.domain, &counters).set_tuple_id(Dim::Out, id.clone()).reverse();
    let source = instances.clone().apply_range(access.relation.clone());
    source.is_single_valued().then_some(())?;

    let array_name = format!("Packed{number}_{}", scop.arrays[access.array].name);
    let array_id = Id::new(&array_name, scop.arrays.len() + 1);
    let subscripts: Vec<Aff> = axes.iter().map(|axis| axis.subscript.clone()).collect();
    let cells = values(&crate::poly::Set::universe(placed.domain.space()), &subscripts)
        .set_tuple_id(Dim::Out, array_id.clone());
    let buffer = scop.arrays.push(Array {
        name: array_name,
        id: array_id,
        kind: ArrayKind::Buffer,
        sizes: vec![None; axes.len()],
        strides: Vec::new(),
        origin: None,
        ..scop.arrays[access.array].clone()
    });
    plan.extents.push((buffer, axes.into_iter().map(|axis| axis.extent).collect()));

    let free = scop.statements.iter().flat_map(|statement| &statement.accesses).map(|own| own.id.index()).max()? + 1;
    let original = Some((access.array, source.clone()));
    let read = Access { id: AccessId::new(free), relation: source, original, reduction: None, ..access.clone() };
    let relation = instances.clone().apply_range(cells.clone());
    let original = Some((buffer, relation.clone()));
    let write = Access {
        id: AccessId::new(free + 1),
        kind: AccessKind::MustWrite,
        array: buffer,
        relation,
        original,
        ..read.clone()
    };
    let domain = instances.domain().coalesce();
    scop.statements.push(Statement {
        name,
        id,
        loops: Vec::new(),
        instructions: vec![access.value],
        domain: domain.clone(),
        accesses: vec![read, write],
        ..item.statement.clone()
    });
    let own =
        scop.statements.iter_mut().flat_map(|statement| &mut statement.accesses).find(|own| own.id == access.id)?;
    own.original = Some((own.array, std::mem::replace(&mut own.relation, cells)));
    own.array = buffer;

    let counter = |at: usize| Aff::variable(LocalSpace::new(domain.space()), Dim::SET, at);
    Some(Packed { buffer, placed: Placed { counters: (0..counters.len()).map(counter).collect(), domain } })
}
