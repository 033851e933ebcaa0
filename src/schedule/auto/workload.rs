//! What the scheduler knows of a model, as plain numbers: its loops, their guessed trips, and what each statement does.
//!
//! The model counts every loop from 0. Here a loop has the *natural* coordinate that its subscripts show. In
//! `for (p…) for (r = p + 1…) M[r][p]`, the counters are `(i0, i1)` and the coordinates are `(i0, i0 + i1 + 1)`, so
//! that swapping the two loops means what it does in the source.

use super::work::Work;
use crate::affine::Facts;
use crate::arena::{HashMap, IndexMap};
use crate::cfg::LoopId;
use crate::deps::Constraints;
use crate::poly::{Aff, Dim, LocalSpace, Space, Val};
use crate::scop::{Access, ArrayId, ArrayKind, Scop, Statement, Step};
use smallvec::{SmallVec, smallvec};
use std::cell::Cell;

/// A loop with at most this many trips is unrolled by LLVM.
const SHORT: f64 = 8.0;
/// The guessed trips of a loop that slides a window, as `k` in `a[i + k]`, and of one that no subscript shows.
const WINDOW: f64 = 9.0;
const STEPS: f64 = 64.0;
/// The guessed length of a dimension, by the number of dimensions of its array.
const LENGTHS: [f64; 4] = [4e6, 1500.0, 200.0, 60.0];
/// A subscript with a larger factor counts as irregular, so that no arithmetic on factors overflows.
const LARGEST_FACTOR: i64 = 1 << 20;

pub type Factors = SmallVec<[i64; 6]>;

/// A linear function of a statement's coordinates.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Linear {
    pub factors: Factors,
    pub constant: i64,
}

impl Linear {
    pub fn zero(dims: usize) -> Self {
        Self { factors: smallvec![0; dims], constant: 0 }
    }

    pub fn unit(dims: usize, position: usize) -> Self {
        Self { factors: (0..dims).map(|at| i64::from(at == position)).collect(), constant: 0 }
    }

    /// This plus `times` times `other`, which may have fewer coordinates.
    pub fn plus(mut self, times: i64, other: &Linear) -> Self {
        let add = |own: &mut i64, more: i64| *own = own.saturating_add(times.saturating_mul(more));
        self.factors.iter_mut().zip(&other.factors).for_each(|(own, &more)| add(own, more));
        add(&mut self.constant, other.constant);
        self
    }
}

pub struct Workload<'a> {
    pub scop: &'a Scop,
    /// In the order of the program.
    pub items: Vec<Item<'a>>,
    pub ties: Vec<Tie>,
    /// The most trips that any loop is taken to have, while smaller sizes are being weighed.
    pub longest: Cell<f64>,
}

pub struct Item<'a> {
    pub statement: &'a Statement,
    /// Each coordinate as a function of the counters.
    basis: Vec<Linear>,
    pub trips: Vec<f64>,
    /// Whether each loop's trips are a constant.
    pub is_counted: Vec<bool>,
    pub references: Vec<Reference<'a>>,
    pub work: Work,
}

pub struct Reference<'a> {
    pub access: &'a Access,
    /// Short rows of a fixed length are folded into the dimension before them.
    pub subscripts: Vec<Linear>,
    /// False if nothing is known of the subscripts.
    pub is_linear: bool,
    pub bytes: f64,
    /// Whether the last dimension is known to have no gaps.
    pub is_dense: bool,
    /// The greatest power of two that divides the bytes of a row, if their number is known.
    pub row_alignment: Option<f64>,
}

/// The statements that pass a scalar among them.
pub struct Tie {
    pub members: Vec<usize>,
    pub writers: Vec<usize>,
    /// The scalar is private to each iteration of this many outermost loops.
    pub depth: usize,
}

impl Reference<'_> {
    pub fn array(&self) -> ArrayId {
        self.access.array
    }

    pub fn varies_with(&self, dim: usize) -> bool {
        !self.is_linear || self.subscripts.iter().any(|subscript| subscript.factors[dim] != 0)
    }

    /// Whether successive values of `dim` touch neighbouring cells.
    pub fn runs_along(&self, dim: usize) -> bool {
        self.stride_along(dim) == Some(1)
    }

    /// The cells from one value of `dim` to the next, if those stay in one row.
    pub fn stride_along(&self, dim: usize) -> Option<i64> {
        let (last, outer) = self.subscripts.split_last().filter(|_| self.is_linear)?;
        outer.iter().all(|subscript| subscript.factors[dim] == 0).then(|| last.factors[dim].saturating_abs())
    }
}

impl Item<'_> {
    pub fn dims(&self) -> usize {
        self.trips.len()
    }

    pub fn is_short(&self, dim: usize) -> bool {
        self.trips[dim] <= SHORT
    }

    pub fn instances(&self) -> f64 {
        self.trips.iter().product()
    }

    /// `function` in terms of the counters.
    pub fn in_counters(&self, function: &Linear) -> Linear {
        let start = Linear { constant: function.constant, ..Linear::zero(self.dims()) };
        function.factors.iter().zip(&self.basis).fold(start, |sum, (&factor, own)| sum.plus(factor, own))
    }

    pub fn aff(&self, function: &Linear) -> Aff {
        as_aff(&self.in_counters(function), self.statement.domain.space())
    }

    fn in_coordinates(&self, mut rest: Linear) -> Linear {
        let mut factors: Factors = smallvec![0; self.dims()];
        for dim in (0..self.dims()).rev() {
            factors[dim] = rest.factors[dim];
            rest = rest.plus(-factors[dim], &self.basis[dim]);
        }
        Linear { factors, constant: rest.constant }
    }
}

pub fn as_aff(function: &Linear, space: Space) -> Aff {
    let start = Aff::constant(LocalSpace::new(space), Val::small(function.constant));
    let terms = function.factors.iter().enumerate().filter(|&(_, &factor)| factor != 0);
    terms.fold(start, |sum, (at, &factor)| sum.with_factor(Dim::In, at, Val::small(factor)))
}

/// The subscripts in terms of the counters, without their parameters.
fn subscripts_of(access: &Access) -> Option<Vec<Linear>> {
    let small = |value: Val| i64::try_from(value.to_i128()?).ok().filter(|own| own.abs() <= LARGEST_FACTOR);
    let linear = |aff: &Aff| {
        let factors = (0..aff.dim(Dim::In)).map(|at| small(aff.coefficient(Dim::In, at))).collect::<Option<_>>()?;
        Some(Linear { factors, constant: small(aff.constant_term()).unwrap_or(0) })
    };
    access.relation.as_linear().filter(|_| access.affine)?.iter().map(linear).collect()
}

fn in_order<'a>(scop: &'a Scop, steps: &[Step], all: &mut Vec<&'a Statement>) {
    for step in steps {
        match step {
            Step::Statement(domain) => all.extend(scop.statement_named(&domain.tuple_id())),
            Step::Loop(_, body) => in_order(scop, body, all),
        }
    }
}

type Subscripted<'a> = (&'a Statement, Vec<(&'a Access, Option<Vec<Linear>>)>);

/// The natural coordinate of the loop `id`, and a guess at its trips.
fn survey_loop(all: &[Subscripted], id: LoopId, dim: usize) -> (Linear, f64) {
    let own = || all.iter().filter(|(statement, _)| statement.loops.get(dim) == Some(&id));
    let accesses = || {
        own()
            .flat_map(|(_, accesses)| accesses)
            .filter_map(|(access, subscripts)| Some((*access, subscripts.as_ref()?)))
    };
    let is_last = |subscript: &&Linear| {
        subscript.factors[dim].abs() == 1 && subscript.factors[dim + 1..].iter().all(|&inner| inner == 0)
    };
    let shown =
        accesses().flat_map(|(access, subscripts)| subscripts.iter().filter(is_last).map(move |one| (access, one)));
    let best = shown
        .min_by_key(|(access, one)| (one.factors.iter().filter(|&&factor| factor != 0).count(), !access.is_write()));
    let natural = best.map_or(Linear::unit(dim + 1, dim), |(_, one)| Linear::zero(dim + 1).plus(one.factors[dim], one));

    let slides = |one: &Linear| {
        is_last(&one)
            && natural.factors[..dim].iter().all(|&outer| outer == 0)
            && one.factors[..dim].iter().any(|&outer| outer != 0)
    };
    let users = || accesses().filter(|(_, subscripts)| subscripts.iter().any(|one| one.factors[dim] != 0));
    let is_window =
        users().all(|(access, _)| !access.is_write()) && users().any(|(_, subscripts)| subscripts.iter().any(slides));
    let depth = own().map(|(statement, _)| statement.loops.len()).max().unwrap_or(1);
    let guess = match users().map(|(_, subscripts)| subscripts.len()).max() {
        None => STEPS,
        // A window in one dimension is a filter, which is often long.
        Some(rank) if is_window => {
            if rank == 1 {
                STEPS
            } else {
                WINDOW
            }
        }
        Some(1) if depth > 2 => LENGTHS[1],
        Some(rank) => LENGTHS[rank.min(LENGTHS.len()) - 1],
    };
    let longest = own().max_by_key(|(statement, _)| statement.loops.len()).map(|(statement, _)| &statement.domain);
    let is_fixed = longest.is_some_and(|domain| {
        domain.dim(Dim::Param) == 0 || !domain.involves_dims(Dim::Param, 0usize, domain.dim(Dim::Param))
    });
    let bound = longest
        .and_then(|domain| domain.clone().dim_max_val(dim).to_i128())
        .map_or(f64::INFINITY, |last| last.max(0) as f64 + 1.0);
    let trips = if is_fixed && bound.is_finite() || bound < 4.0 * guess { bound } else { guess };
    (if trips <= 2.0 * WINDOW { Linear::unit(dim + 1, dim) } else { natural }, trips)
}

impl<'a> Workload<'a> {
    pub fn new(facts: Facts, scop: &'a Scop, constraints: &Constraints) -> Self {
        let mut statements = Vec::new();
        in_order(scop, &scop.order.steps, &mut statements);
        let subscripted = |statement: &'a Statement| {
            let own = statement.accesses.iter().filter(|access| scop.arrays[access.array].kind == ArrayKind::Memory);
            (statement, own.map(|access| (access, subscripts_of(access))).collect())
        };
        let all: Vec<Subscripted> = statements.into_iter().map(subscripted).collect();
        let mut loops: HashMap<LoopId, (Linear, f64)> = HashMap::default();
        let mut item = |(statement, accesses): &Subscripted<'a>| {
            let own = statement.loops.iter().enumerate();
            let (basis, trips) =
                own.map(|(dim, &id)| loops.entry(id).or_insert_with(|| survey_loop(&all, id, dim)).clone()).unzip();
            let count = |&id: &LoopId| facts.scev.as_constant(facts.scev.backedge_count(id)?);
            let is_counted = statement.loops.iter().map(|id| count(id).is_some()).collect();
            let work = Work::of(facts, scop, statement);
            let mut item = Item { statement, basis, trips, is_counted, references: Vec::new(), work };
            item.references = accesses
                .iter()
                .map(|(access, subscripts)| reference(facts, scop, &item, access, subscripts.clone()))
                .collect();
            item
        };
        let items: Vec<Item> = all.iter().map(&mut item).collect();
        Self { scop, ties: ties(&items, constraints), items, longest: Cell::new(f64::INFINITY) }
    }
}

fn reference<'a>(
    facts: Facts,
    scop: &Scop,
    item: &Item,
    access: &'a Access,
    subscripts: Option<Vec<Linear>>,
) -> Reference<'a> {
    let (array, is_linear) = (&scop.arrays[access.array], subscripts.is_some());
    let mut subscripts: Vec<Linear> = subscripts.into_iter().flatten().map(|one| item.in_coordinates(one)).collect();
    let mut cells = 1;
    for size in array.sizes.iter().skip(1).rev().filter(|_| is_linear) {
        let Some(size @ 1..=16) =
            size.as_ref().and_then(|size| facts.scev.as_constant(size.expr)).filter(|_| cells <= 16)
        else {
            break;
        };
        let (Some(last), Some(before)) = (subscripts.pop(), subscripts.pop()) else { break };
        cells *= size as i64;
        subscripts.push(last.plus(cells, &before));
    }
    let row = array
        .sizes
        .iter()
        .skip(subscripts.len().saturating_sub(1))
        .map(|size| facts.scev.as_constant(size.as_ref()?.expr));
    let zeros = row.map(|size| size.map(|size| size.trailing_zeros())).sum::<Option<u32>>();
    let row_alignment = zeros.map(|zeros| f64::from(zeros + array.element_size.trailing_zeros()).exp2());
    let (bytes, is_dense) = (array.element_size as f64, array.strides.is_empty());
    Reference { access, subscripts, is_linear, bytes, is_dense, row_alignment }
}

fn ties(items: &[Item], constraints: &Constraints) -> Vec<Tie> {
    let mut users: IndexMap<ArrayId, Tie> = IndexMap::default();
    for (at, item) in items.iter().enumerate() {
        for access in item
            .statement
            .accesses
            .iter()
            .filter(|access| constraints.scalars.iter().any(|scalar| scalar.array == access.array))
        {
            let tie = users.entry(access.array).or_insert(Tie { members: Vec::new(), writers: Vec::new(), depth: 0 });
            tie.members.extend((tie.members.last() != Some(&at)).then_some(at));
            tie.writers.extend(access.is_write().then_some(at));
        }
    }
    for scalar in constraints.scalars.iter().filter(|scalar| !scalar.is_live_out && scalar.live_in.is_empty()) {
        if let Some(tie) = users.get_mut(&scalar.array) {
            let loops = |member: usize| &items[member].statement.loops;
            let is_shared =
                |(dim, id): &(usize, &LoopId)| tie.members.iter().all(|&member| loops(member).get(*dim) == Some(*id));
            tie.depth = loops(tie.members[0]).iter().enumerate().take_while(is_shared).count();
        }
    }
    users.into_values().collect()
}
