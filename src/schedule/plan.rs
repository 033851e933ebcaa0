//! How the loops of a schedule are to be run, beyond their order.

use crate::poly::{Id, PwAff, Set, UnionMap};
use crate::scop::ArrayId;

/// Goes with a model whose schedule tree has a [`Plan::mark`] above the band of each loop that it names.
#[derive(Clone, Default)]
pub struct Plan {
    pub loops: Vec<LoopPlan>,
    /// The parameters for which the new code is worth running, if not for all.
    pub pays: Option<Set>,
    /// The estimated instructions from which a loop is shared among threads.
    pub thread_work: u64,
    /// The width of the vectors that the lanes are meant for.
    pub vector_bits: usize,
    /// The buffers whose sizes depend on the parameters, with the elements of each dimension.
    pub extents: Vec<(ArrayId, Vec<PwAff>)>,
}

#[derive(Clone)]
pub struct LoopPlan {
    /// The number of bands above its own.
    pub level: usize,
    /// From the instances in it to the counters of the loops around them, its own last.
    pub counters: UnionMap,
    /// The same with the whole time within one iteration after those.
    pub inner_times: Option<UnionMap>,
    pub jam: Option<Jam>,
    pub has_threads: bool,
    /// The buffers that are filled anew in each iteration. Each lane and each thread has its own.
    pub buffers: Vec<ArrayId>,
}

/// Several successive iterations, the *lanes*, run in step: each statement for all of them, then the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jam {
    /// How often each statement is written out.
    pub copies: usize,
    /// The lanes of each copy, as one vector; 1 for scalar code.
    pub width: usize,
    /// False if later lanes may depend on earlier ones.
    pub is_parallel: bool,
}

impl Jam {
    pub fn lanes(self) -> usize {
        self.copies * self.width
    }
}

const MARK: &str = "plan";

impl Plan {
    /// Adds a loop, and gives the mark for its band.
    pub fn mark(&mut self, planned: LoopPlan) -> Id {
        self.loops.push(planned);
        Id::new(MARK, self.loops.len())
    }

    pub fn is_mark(mark: &Id) -> bool {
        *mark == Id::new(MARK, mark.tag())
    }

    /// The loop that `mark` stands for, if it is one of this plan's.
    pub fn marked(&self, mark: &Id) -> Option<&LoopPlan> {
        self.loops.get(mark.tag().checked_sub(1)?).filter(|_| Self::is_mark(mark))
    }
}
