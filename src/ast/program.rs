//! A generated loop nest with all that code generation needs to know about it.

use super::{idle, in_step};
use crate::arena::{HashMap, IndexMap};
use crate::deps::{Constraints, Copies, carried};
use crate::poly::{
    Aff, AstBuild, Dim, For, Id, Instance, Map, Node, Operator, PwAff, Set, Space, Term, UnionMap, Visitor,
};
use crate::schedule::{LoopPlan, Plan};
use crate::scop::{Access, AccessId, ArrayId, ArrayKind, Scop, Statement};

/// More levels than any schedule has.
const LEVELS: usize = 4 * crate::options::limits::LOOP_DEPTH;
/// Sets the counters' names apart from parameters of the same name.
const COUNTER_TAG: usize = 1 << 24;

pub struct Program<'p> {
    pub root: Node,
    /// By [`For::number`].
    pub loops: Vec<LoopFacts<'p>>,
    /// By [`Instance::number`].
    pub cells: Vec<HashMap<AccessId, Cell>>,
    /// See [`Plan::extents`].
    pub extents: HashMap<ArrayId, Vec<Term>>,
    /// By [`For::number`]: a test of the parameters, without which that loop would count through empty iterations.
    pub entry_tests: HashMap<usize, Term>,
}

#[derive(Default)]
pub struct LoopFacts<'p> {
    pub plan: Option<&'p LoopPlan>,
    /// If it has threads.
    pub copies: Copies,
    /// No iteration touches memory that another writes.
    pub is_independent: bool,
    /// Groups of accesses that touch one cell in all iterations, which nothing else in the loop touches. The first writes.
    pub held: Vec<Vec<AccessId>>,
}

/// What one access touches at one place of the code.
#[derive(Clone, PartialEq)]
pub struct Cell {
    pub array: ArrayId,
    pub subscripts: Vec<Term>,
    /// When the access is made, if not always.
    pub condition: Option<Term>,
}

impl<'p> Program<'p> {
    /// Generates the code for parameters in `context`. Without `constraints`, no loop counts as independent. Call this under a budget.
    pub fn new(scop: &Scop, context: &Set, plan: &'p Plan, constraints: Option<&Constraints>) -> Self {
        let counters = (0..LEVELS).map(|level| Id::new(&format!("c{level}"), COUNTER_TAG + level));
        let accesses = scop.statements.iter().flat_map(|statement| &statement.accesses);
        let is_in_memory =
            |access: &&Access| matches!(scop.arrays[access.array].kind, ArrayKind::Memory | ArrayKind::Buffer);
        let linear = accesses
            .filter(is_in_memory)
            .filter_map(|access| Some((access.id, access.relation.as_linear().filter(|_| access.affine)?)))
            .collect();
        let mut survey = Survey { scop, linear, counters: Vec::new(), times: Vec::new(), cells: Vec::new() };
        let root = AstBuild::new(context).with_counters(counters).generate(scop.schedule_tree(), &mut survey);
        let loops = survey.counters.iter().map(|_| LoopFacts::default()).collect();
        let mut walk = Walk { survey, plan, constraints, loops, marks: Vec::new(), around: Vec::new() };
        walk.node(&root);
        let terms = |sizes: &[PwAff]| sizes.iter().map(|size| AstBuild::new(context).term(size.clone())).collect();
        let extents = plan.extents.iter().map(|(buffer, sizes)| (*buffer, terms(sizes))).collect();
        let entry_tests = idle::tests(scop, context, &root);
        Self { root, loops: walk.loops, cells: walk.survey.cells, extents, entry_tests }
    }
}

struct Survey<'s> {
    scop: &'s Scop,
    /// The subscripts of the accesses that are linear functions.
    linear: HashMap<AccessId, Vec<Aff>>,
    counters: Vec<UnionMap>,
    times: Vec<Map>,
    cells: Vec<HashMap<AccessId, Cell>>,
}

impl Visitor for Survey<'_> {
    fn enter(&mut self, place: &AstBuild) -> usize {
        self.counters.push(place.schedule());
        self.counters.len() - 1
    }

    fn leave(&mut self) {}

    /// Only a replaced relation is needed for certain: any other address can be computed as the program does.
    fn instance(&mut self, place: &AstBuild) -> usize {
        let times = Map::from_union_map(place.schedule());
        let statement = self.scop.statement_named(&times.tuple_id(Dim::In));
        let replaced =
            statement.into_iter().flat_map(|statement| &statement.accesses).filter(|access| access.original.is_some());
        let cell = |access: &Access| {
            let (all, cells) = (times.clone().range(), access.relation.clone().apply_domain(&times));
            let made = cells.clone().domain();
            let is_total = all.is_subset(&made);
            let (condition, subscripts) = match (is_total, made.is_empty()) {
                (true, _) if self.linear.contains_key(&access.id) => return None,
                (false, true) => (Some(Term::Int(0)), Vec::new()),
                _ => {
                    let (function, within) = (cells.clone().lexmin_pw_multi_aff(), place.clone().restrict(&made));
                    let subscripts = (0..cells.dim(Dim::Out)).map(|position| within.term(function.pw_aff(position)));
                    ((!is_total).then(|| place.clone().restrict(&all).condition(&made)), subscripts.collect())
                }
            };
            Some((access.id, Cell { array: access.array, subscripts, condition }))
        };
        let cells = replaced.filter_map(cell).collect();
        self.cells.push(cells);
        self.times.push(times.flatten_range());
        self.cells.len() - 1
    }
}

/// `function` of the counters of `instance`.
fn substituted(function: &Aff, instance: &Instance) -> Option<Term> {
    let space = function.domain_space();
    let parameters = (0..function.dim(Dim::Param))
        .map(|at| (function.coefficient(Dim::Param, at), Term::Name(space.dim_id(Dim::Param, at))));
    let counters =
        instance.counters.iter().enumerate().map(|(at, counter)| (function.coefficient(Dim::In, at), counter.clone()));
    let mut sum = Term::Int(function.constant_term().to_i128()?);
    for (factor, term) in parameters.chain(counters).filter(|(factor, _)| !factor.is_zero()) {
        let product = if factor.is_one() { term } else { Term::of(Operator::Mul, Term::Int(factor.to_i128()?), term) };
        sum = if sum == Term::Int(0) { product } else { Term::of(Operator::Add, product, sum) };
    }
    Some(sum)
}

/// Finds each loop's plan and facts, and the cells of linear accesses.
struct Walk<'s, 'p> {
    survey: Survey<'s>,
    plan: &'p Plan,
    constraints: Option<&'s Constraints>,
    loops: Vec<LoopFacts<'p>>,
    marks: Vec<&'p LoopPlan>,
    /// The plan of each loop around the current place.
    around: Vec<Option<&'p LoopPlan>>,
}

impl<'s> Walk<'s, '_> {
    fn node(&mut self, node: &Node) {
        match node {
            Node::Block(members) => members.iter().for_each(|member| self.node(member)),
            Node::If { then, otherwise, .. } => {
                std::iter::once(then).chain(otherwise).for_each(|branch| self.node(branch))
            }
            Node::Mark(mark, marked) => {
                let outer = self.marks.len();
                self.marks.extend(self.plan.marked(mark));
                self.node(marked);
                self.marks.truncate(outer);
            }
            Node::For(header) => self.for_loop(header),
            Node::Instance(instance) => {
                for access in self.statement(instance).into_iter().flat_map(|statement| &statement.accesses) {
                    let linear = self.survey.linear.get(&access.id);
                    if let Some(subscripts) =
                        linear.and_then(|all| all.iter().map(|one| substituted(one, instance)).collect())
                    {
                        let cell = Cell { array: access.array, subscripts, condition: None };
                        self.survey.cells[instance.number].entry(access.id).or_insert(cell);
                    }
                }
            }
        }
    }

    fn statement(&self, instance: &Instance) -> Option<&'s Statement> {
        self.survey.scop.statement_named(&instance.statement)
    }

    fn for_loop(&mut self, header: &For) {
        let plan = self.marks.iter().copied().find(|planned| COUNTER_TAG + planned.level == header.counter.tag());
        // isl may move the first or the last statements of a loop out of it, and their scalars must not be those of a lane.
        let (scop, counters) = (self.survey.scop, &self.survey.counters[header.number]);
        let copies = plan.zip(self.constraints).and_then(|(planned, constraints)| match planned.jam {
            Some(jam) => (constraints.has_private_scalars(counters)
                && (jam.is_parallel
                    || in_step::keeps_order(header, self.around.len(), &self.survey.times, constraints)))
            .then(Copies::default),
            None => constraints.copies(scop, counters),
        });
        let plan = plan.filter(|_| copies.is_some());
        self.around.push(plan);
        self.node(&header.body);
        self.around.pop();
        let jams = || self.around.iter().map(|planned| planned.and_then(|planned| planned.jam));
        let in_step: Vec<usize> =
            jams().enumerate().filter(|(_, jam)| jam.is_some_and(|jam| !jam.is_parallel)).map(|(at, _)| at).collect();
        let counters = &self.survey.counters[header.number];
        let is_regular = counters.maps().iter().all(|map| map.dim(Dim::Out) == self.around.len() + 1);
        let has_vectors = jams().chain([plan.and_then(|planned| planned.jam)]).flatten().any(|jam| jam.width > 1);
        // The constraints do not know the buffers of a plan, which each iteration of such a loop fills anew.
        let fills = |instance: &&Instance| self.statement(instance).is_some_and(|own| own.loops.is_empty());
        let instances = header.body.instances();
        let refills = !self.plan.extents.is_empty() && instances.iter().any(fills) && !instances.iter().all(fills);
        // One iteration holds all lanes of the loops that run in step around it.
        let is_independent = is_regular
            && !has_vectors
            && !refills
            && self.constraints.is_some_and(|constraints| {
                carried(&constraints.memory, &in_step.iter().rev().fold(counters.clone(), |all, &at| without(all, at)))
                    .is_none()
            });
        let may_hold = is_regular && in_step.is_empty() && jams().any(|jam| jam.is_some()) && plan.is_none();
        let held = if may_hold { self.held(header, &without(counters.clone(), self.around.len())) } else { Vec::new() };
        self.loops[header.number] = LoopFacts { plan, copies: copies.unwrap_or_default(), is_independent, held };
    }

    /// `runs` maps the instances in the loop to the counters around it.
    fn held(&self, header: &For, runs: &UnionMap) -> Vec<Vec<AccessId>> {
        let Some((chain, instances)) = header.perfect_nest() else { return Vec::new() };
        let moves = |term: &Term| term.mentions(&|name| chain.iter().any(|inner| inner.counter == *name));
        let mut uses: IndexMap<AccessId, (&Statement, &Access, Option<&Cell>)> = IndexMap::default();
        for instance in instances {
            let Some(statement) = self.statement(instance) else { return Vec::new() };
            for access in &statement.accesses {
                if uses
                    .insert(access.id, (statement, access, self.survey.cells[instance.number].get(&access.id)))
                    .is_some()
                {
                    return Vec::new();
                }
            }
        }
        let together = runs.clone().apply_range(runs.clone().reverse());
        let mut groups: Vec<Vec<AccessId>> = Vec::new();
        for &(statement, write, cell) in
            uses.values().filter(|(statement, access, _)| access.is_write() && statement.region.is_none())
        {
            let Some(cell) = cell.filter(|cell| cell.condition.is_none() && !cell.subscripts.iter().any(moves)) else {
                continue;
            };
            let (same, others): (Vec<_>, Vec<_>) =
                (uses.values().filter(|(_, other, _)| other.array == write.array && other.id != write.id))
                    .partition(|(owner, _, own)| *own == Some(cell) && owner.region.is_none());
            let cells =
                |statement: &Statement, access: &Access| access.relation.clone().intersect_domain(&statement.domain);
            let meets = |&&(owner, other, _): &&(&Statement, &Access, _)| {
                !UnionMap::from_map(cells(statement, write).apply_range(cells(owner, other).reverse()))
                    .intersect(&together)
                    .is_empty()
            };
            if !groups.iter().flatten().any(|&id| id == write.id) && !others.iter().any(meets) {
                groups.push([write.id].into_iter().chain(same.iter().map(|(_, other, _)| other.id)).collect());
            }
        }
        groups
    }
}

fn without(counters: UnionMap, position: usize) -> UnionMap {
    let shorter = counters.maps().into_iter().map(|map| map.flatten_range().project_out(Dim::Out, position, 1usize));
    shorter.fold(UnionMap::empty(Space::for_params(0)), UnionMap::add_map)
}
