//! The model under construction: statements with domains, and accesses with relations.

use super::accesses::{Plan, Planned};
use super::arrays::Arrays;
use super::domains::Domains;
use super::region::{FlatRegion, Unit};
use super::statements::{Draft, Partition};
use super::subscripts::{Reach, Reference};
use super::translate::Translator;
use crate::arena::{HashMap, Idx};
use crate::detect::CallKind;
use crate::ir::BlockId;
use crate::poly::{self, Aff, Dim, Id, Map, Set, Space, UnionMap, UnionSet};
use crate::scev::Expr;
use crate::scop::{Access, AccessId, ArrayKind, Dismissal, Statement, StatementId};

pub struct Model {
    pub arrays: Arrays,
    pub statements: Vec<UnfinishedStatement>,
    access_count: usize,
}

/// A statement, with what later phases need beyond the finished form.
pub struct UnfinishedStatement {
    /// Its accesses stay empty until [`UnfinishedStatement::finish`].
    pub statement: Statement,
    pub unit: Unit,
    pub accesses: Vec<RelatedAccess>,
    /// The instances for which its model does not hold. Only hoisting needs it.
    pub invalid: Option<Set>,
    /// It calls a `--debug-func`, and stays whatever it accesses.
    pub is_kept: bool,
}

/// An access that has its relation, with the reference that this was made from.
pub struct RelatedAccess {
    pub access: Access,
    pub reference: Reference,
    /// Its subscripts, while the relation is just those linear functions.
    pub linear: Option<Vec<Aff>>,
    /// The instances for which the subscripts' translation does not hold. Only hoisting needs it.
    pub invalid: Option<Set>,
}

impl RelatedAccess {
    pub fn is_memory(&self) -> bool {
        !self.reference.subscripts.is_empty()
    }
}

impl UnfinishedStatement {
    pub fn finish(self) -> Statement {
        Statement { accesses: self.accesses.into_iter().map(|related| related.access).collect(), ..self.statement }
    }

    /// The relation of `access` for the instances that run.
    pub fn exact(&self, access: &RelatedAccess) -> Map {
        access.access.relation.clone().intersect_domain(&self.statement.domain)
    }
}

impl Model {
    /// Keeps the statements that can run and access something, and relates their accesses.
    pub fn new(
        translator: &mut Translator,
        partition: &Partition,
        plan: Plan,
        domains: &Domains,
    ) -> Result<Self, Dismissal> {
        let region = translator.region;
        let mut model = Model { arrays: Arrays::default(), statements: Vec::new(), access_count: 0 };
        for phi in plan.exit_phis {
            model.arrays.with_element(region, phi, ArrayKind::ExitPhi, region.function.ty(phi));
        }
        let mut solid: HashMap<BlockId, bool> = HashMap::default();
        for (draft, planned) in partition.drafts.iter().zip(plan.accesses).take_while(|_| !poly::has_failed()) {
            let is_kept = has_debug_call(region, draft);
            let domain = domains.of_block.get(&draft.unit.entry);
            let Some(domain) = domain.filter(|domain| (is_kept || !planned.is_empty()) && !domain.is_empty()) else {
                continue;
            };
            let id = Id::new(&draft.name, model.statements.len() + 1);
            let is_solid = *solid.entry(draft.unit.entry).or_insert_with(|| domain.is_solid());
            let mut loops: Vec<_> = region.own_loops(draft.scope).collect();
            loops.reverse();
            let statement = Statement {
                key: StatementId::new(model.statements.len()),
                name: draft.name.clone(),
                domain: domain.clone().set_tuple_id(&id),
                id,
                blocks: draft.blocks.clone(),
                region: draft.unit.region,
                loops,
                instructions: draft.instructions.clone(),
                accesses: Vec::new(),
            };
            let accesses = planned
                .into_iter()
                .map(|access| model.relate(translator, (&statement, is_solid), access))
                .collect::<Result<_, _>>()?;
            let invalid =
                domains.invalid.get(&draft.unit.entry).filter(|_| region.options.invariant_load_hoisting).cloned();
            model.statements.push(UnfinishedStatement { statement, unit: draft.unit, accesses, invalid, is_kept });
        }
        Ok(model)
    }

    fn relate(
        &mut self,
        translator: &mut Translator,
        (statement, is_solid): (&Statement, bool),
        planned: Planned,
    ) -> Result<RelatedAccess, Dismissal> {
        let Planned { array_kind, value, reference, inputs } = planned;
        let region = translator.region;
        for &size in reference.sizes.iter().flatten() {
            translator.translate(size, None)?;
        }
        let array = self.arrays.with_element(region, reference.base, array_kind, &reference.element);
        self.arrays.admit_sizes(translator, array, &reference.sizes, value)?;

        let dimensions = statement.loops.len();
        let mut invalid = region.options.invariant_load_hoisting.then(|| Set::empty(Space::for_set(0, dimensions)));
        let (mut functions, mut linear) = (Vec::new(), None);
        let mut as_map = |expr: Expr| -> Result<Map, Dismissal> {
            let translated = translator.translate(expr, Some(statement.blocks[0]))?;
            invalid = invalid
                .take()
                .map(|set| set.union(statement.domain.clone().reset_tuple_id().intersect(translated.invalid)));
            functions.push(translated.function.as_linear());
            Ok(Map::from_pw_aff(translated.function))
        };
        let named =
            |map: Map| map.set_tuple_id(Dim::In, &statement.id).set_tuple_id(Dim::Out, &self.arrays.table[array].id);
        let relation = match reference.reach {
            Reach::Anywhere => Map::between(statement.domain.space(), Space::for_set(0, 1))
                .set_tuple_id(Dim::Out, &self.arrays.table[array].id),
            Reach::Bytes(length) => {
                named(stretch(as_map(reference.subscripts[0])?, length.map(&mut as_map).transpose()?))
            }
            Reach::Element | Reach::Run(_) => {
                let mut all = Map::universe(Space::for_map(0, dimensions, 0));
                for (position, &subscript) in reference.subscripts.iter().enumerate() {
                    let cells = match (reference.vague.contains(&position), reference.sizes[position], reference.reach)
                    {
                        (true, None, _) => Map::universe(Space::for_map(0, dimensions, 1)),
                        (true, Some(size), _) => stretch(as_map(region.scev.constant(64, 0))?, Some(as_map(size)?)),
                        (_, _, Reach::Run(run)) if position + 1 == reference.sizes.len() => {
                            stretch(as_map(subscript)?, Some(as_map(run)?))
                        }
                        _ => as_map(subscript)?,
                    };
                    all = all.flat_range_product(cells);
                }
                reference.casts.iter().try_for_each(|&cast| as_map(cast).map(drop))?;
                if is_solid && reference.reach == Reach::Element && reference.vague.is_empty() {
                    linear = functions.into_iter().take(reference.subscripts.len()).collect();
                }
                if linear.is_some() {
                    named(all).align_params(statement.domain.space())
                } else {
                    named(all).gist_domain(&statement.domain)
                }
            }
        };
        let casts = reference.unchecked_casts.clone();
        let (id, kind, affine) = (AccessId::new(self.access_count), reference.kind, reference.is_affine());
        self.access_count += 1;
        let access =
            Access { id, kind, array, value, relation, affine, reduction: None, original: None, inputs, casts };
        Ok(RelatedAccess { access, reference, linear, invalid })
    }

    pub fn domains(&self) -> UnionSet {
        self.statements
            .iter()
            .fold(UnionSet::empty(Space::for_params(0)), |all, next| all.add_set(&next.statement.domain))
    }

    /// Every access, with its statement.
    pub fn accesses(&self) -> impl Iterator<Item = (&UnfinishedStatement, &RelatedAccess)> {
        self.statements.iter().flat_map(|unfinished| unfinished.accesses.iter().map(move |access| (unfinished, access)))
    }

    /// The union of the exact relations of the `chosen` accesses.
    pub fn relations(&self, chosen: impl Fn(&RelatedAccess) -> bool) -> UnionMap {
        let exact =
            self.accesses().filter(|(_, access)| chosen(access)).map(|(unfinished, access)| unfinished.exact(access));
        exact.fold(UnionMap::empty(Space::for_params(0)), UnionMap::add_map).coalesce()
    }

    /// Simplifies all sets under `context`, and gives them its parameters.
    pub fn align(&mut self, context: &Set) {
        let space = context.space();
        let aligned = |set: Set| set.gist_params(context).align_params(&space);
        let is_solid = context.is_solid();
        let mut of_block: HashMap<BlockId, Set> = HashMap::default();
        for unfinished in &mut self.statements {
            for related in &mut unfinished.accesses {
                related.invalid = related.invalid.take().map(aligned);
                let relation = related.access.relation.clone();
                related.access.relation =
                    if is_solid && related.linear.is_some() { relation } else { relation.gist_params(context) }
                        .align_params(&space);
            }
            unfinished.invalid = unfinished.invalid.take().map(Set::tidy).map(aligned);
            let Statement { domain, id, .. } = &mut unfinished.statement;
            *domain = of_block
                .entry(unfinished.unit.entry)
                .or_insert_with(|| aligned(domain.clone().tidy()))
                .clone()
                .set_tuple_id(&*id);
        }
    }
}

/// `{ i -> start(i) + k : 0 <= k < length(i) }`, without the upper bound if the length is unknown.
fn stretch(start: Map, length: Option<Map>) -> Map {
    let steps = match length {
        Some(length) => length.clone().apply_range(Map::lex_gt(length.space().range())),
        None => Map::universe(start.space()),
    };
    let steps = steps.lower_bound(Dim::Out, 0, 0).align_params(start.space());
    let start = start.align_params(steps.space());
    steps.sum(start)
}

fn has_debug_call(region: &FlatRegion, draft: &Draft) -> bool {
    let is_debug =
        |id: &_| region.function.inst(*id).is_some_and(|inst| CallKind::of(region, inst) == Some(CallKind::Debug));
    let hidden = draft.blocks[1..].iter().flat_map(|&block| &region.function.blocks[block].insts);
    !region.options.debug_func.is_empty() && draft.instructions.iter().chain(hidden).any(is_debug)
}
