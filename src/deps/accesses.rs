//! A SCoP's accesses as the flow analysis takes them.
//!
//! The analysis relates instances. To tell the accesses of one instance apart, it is *tagged*:
//! `Stmt[i]` becomes `[Stmt[i] -> tag]`, which runs at the same time.

use crate::arena::HashSet;
use crate::options::{DependenceLevel, Options};
use crate::poly::{Dim, Id, Map, MultiAff, Schedule, Set, UnionMap, UnionSet};
use crate::scop::{AccessKind, ArrayId, Scop, Statement};

pub struct Accesses {
    pub reads: UnionMap,
    pub must_writes: UnionMap,
    pub may_writes: UnionMap,
    /// The order of the instances, tagged or not.
    pub schedule: Schedule,
    /// Whether some instances are tagged with their cells, as all accesses to a reduction's array are.
    pub has_reductions: bool,
    /// The other instances, with the tags of the requested level.
    pub plain_instances: UnionSet,
}

impl Accesses {
    pub fn new(scop: &Scop, options: &Options) -> Self {
        let level = options.dependences_analysis_level;
        let reduced: HashSet<ArrayId> = (scop.statements.iter().flat_map(|statement| &statement.accesses))
            .filter(|access| options.dependences_use_reductions && access.reduction.is_some())
            .map(|access| access.array)
            .collect();
        let none = UnionMap::empty(scop.parameter_space());
        let (mut reads, mut must_writes, mut may_writes, mut cells) = (none.clone(), none.clone(), none.clone(), none);
        let mut plain = UnionSet::empty(scop.parameter_space());
        let mut serial = 0;
        for statement in &scop.statements {
            for (position, access) in statement.accesses.iter().enumerate() {
                let mut relation = access.relation.clone().intersect_domain(&statement.domain);
                serial += 1;
                let tag = match level {
                    DependenceLevel::Statement => None,
                    DependenceLevel::Reference => Some(scop.arrays[access.array].id.clone()),
                    DependenceLevel::Access => Some(Id::new(&access_name(statement, position), serial)),
                };
                if reduced.contains(&access.array) {
                    cells = cells.add_map(&relation);
                    relation = relation.range_map();
                } else if let Some(tag) = tag {
                    relation = tagged(relation, &tag);
                    plain = plain.add_set(tagged(Map::from_domain(&statement.domain), &tag).domain());
                }
                match access.kind {
                    AccessKind::Read => reads = reads.add_map(relation),
                    AccessKind::MustWrite => must_writes = must_writes.add_map(relation),
                    AccessKind::MayWrite => may_writes = may_writes.add_map(relation),
                }
            }
            if level == DependenceLevel::Statement && !reduced.is_empty() {
                plain = plain.add_set(&statement.domain);
            }
        }

        let has_reductions = !reduced.is_empty();
        let mut schedule = scop.schedule_tree();
        if has_reductions || level != DependenceLevel::Statement {
            plain = plain.intersect_params(&scop.assumed);
            let to_instances = match level {
                DependenceLevel::Statement => plain.clone().identity_function(),
                _ => plain.clone().unwrap().domain_function(),
            };
            schedule = schedule.pullback(cells.coalesce().domain_function().union_add(to_instances));
        }
        let [reads, must_writes, may_writes] = [reads, must_writes, may_writes].map(UnionMap::coalesce);
        Self { reads, must_writes, may_writes, schedule, has_reductions, plain_instances: plain }
    }

    pub fn writes(&self) -> UnionMap {
        self.must_writes.clone().union(&self.may_writes)
    }
}

/// Such as `Stmt_body_Read0`.
fn access_name(statement: &Statement, position: usize) -> String {
    let kind = match statement.accesses[position].kind {
        AccessKind::Read => "Read",
        AccessKind::MustWrite => "Write",
        AccessKind::MayWrite => "MayWrite",
    };
    format!("{}_{kind}{position}", statement.name)
}

/// `S -> A` gives `[S -> tag[]] -> A`.
fn tagged(relation: Map, tag: &Id) -> Map {
    let pairs = Map::from_domain(Set::universe(relation.space().domain())).set_tuple_id(Dim::Out, tag);
    relation.preimage_domain(MultiAff::domain_map(pairs.space()))
}
