//! isl's scheduler, and the reshaping of the bands that it gives.

use super::binding::{Pointer, take_string};
use super::{Dim, Schedule, ScheduleNode, Space, UnionMap, UnionSet, Val, context};
use std::ffi::{c_char, c_int};

object!(
    /// What a schedule must keep in order, should keep close, and should run at the same time.
    ScheduleConstraints = "schedule_constraints"
);
object!(MultiVal = "multi_val");

unsafe extern "C" {
    fn isl_options_set_schedule_outer_coincidence(context: usize, on: c_int) -> c_int;
    fn isl_options_set_schedule_maximize_band_depth(context: usize, on: c_int) -> c_int;
    fn isl_options_set_schedule_max_constant_term(context: usize, limit: c_int) -> c_int;
    fn isl_options_set_schedule_max_coefficient(context: usize, limit: c_int) -> c_int;
    fn isl_options_set_schedule_serialize_sccs(context: usize, on: c_int) -> c_int;
    fn isl_options_set_tile_scale_tile_loops(context: usize, on: c_int) -> c_int;
    fn isl_printer_to_str(context: usize) -> Pointer;
    fn isl_printer_set_yaml_style(printer: Pointer, style: c_int) -> Pointer;
    fn isl_printer_print_schedule(printer: Pointer, schedule: Pointer) -> Pointer;
    fn isl_printer_get_str(printer: Pointer) -> *mut c_char;
    fn isl_printer_free(printer: Pointer) -> Pointer;
}

/// How the scheduler searches.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// Insist that the outermost loop of each band is parallel.
    pub outer_coincidence: bool,
    /// Prefer deep bands to fusion.
    pub maximize_band_depth: bool,
    /// Let statements share a loop even if no cycle of dependences joins them.
    pub fuses: bool,
    /// -1 for no limit.
    pub max_constant_term: i32,
    pub max_coefficient: i32,
}

methods!(ScheduleConstraints = "schedule_constraints" {
    fn on_domain(instances: UnionSet) -> ScheduleConstraints;
    fn set_validity(self, pairs: UnionMap) -> ScheduleConstraints;
    fn set_proximity(self, pairs: UnionMap) -> ScheduleConstraints;
    fn set_coincidence(self, pairs: UnionMap) -> ScheduleConstraints;
    fn compute_schedule(self) -> Schedule;
});

impl ScheduleConstraints {
    pub fn solve(self, search: Search) -> Schedule {
        // SAFETY: the context lives as long as the thread.
        unsafe {
            isl_options_set_schedule_outer_coincidence(context::raw(), search.outer_coincidence.into());
            isl_options_set_schedule_maximize_band_depth(context::raw(), search.maximize_band_depth.into());
            isl_options_set_schedule_serialize_sccs(context::raw(), (!search.fuses).into());
            isl_options_set_schedule_max_constant_term(context::raw(), search.max_constant_term);
            isl_options_set_schedule_max_coefficient(context::raw(), search.max_coefficient);
        }
        self.compute_schedule()
    }
}

methods!(MultiVal = "multi_val" {
    fn zero(space: Space) -> MultiVal;
    fn set_val(self, position: usize, value: Val) -> MultiVal;
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    Band,
    Leaf,
    /// Its children run one after the other, in a fixed order or in any.
    Sequence,
    Other,
}

methods!(ScheduleNode = "schedule_node" {
    fn type_number(&self) -> usize = "get_type";
    fn n_children(&self) -> usize;
    fn parent(self) -> ScheduleNode;
    /// From the instances that reach this node to their values in the bands above it.
    fn counters(&self) -> UnionMap = "get_prefix_schedule_union_map";
    fn band_space(&self) -> Space = "band_get_space";
    fn is_permutable(&self) -> bool = "band_get_permutable";
    fn band_tile(self, sizes: MultiVal) -> ScheduleNode;
    fn band_set_ast_build_options(self, options: UnionSet) -> ScheduleNode;
});

impl ScheduleNode {
    pub fn kind(&self) -> NodeKind {
        match self.type_number() {
            0 if !context::has_failed() => NodeKind::Band,
            6 => NodeKind::Leaf,
            9 | 10 => NodeKind::Sequence,
            _ => NodeKind::Other,
        }
    }

    /// Makes this band count tiles, above a band that counts within a tile. `size` gives each member's.
    pub fn tiled(self, size: impl Fn(usize) -> u32) -> ScheduleNode {
        // SAFETY: the context lives as long as the thread.
        unsafe { isl_options_set_tile_scale_tile_loops(context::raw(), 0) };
        let space = self.band_space();
        let sizes = (0..space.dim(Dim::SET))
            .fold(MultiVal::zero(&space), |sizes, member| sizes.set_val(member, Val::int(size(member).into())));
        self.band_tile(sizes)
    }

    /// Has the code for this band list its iterations one by one.
    pub fn unrolled(self) -> ScheduleNode {
        self.band_set_ast_build_options(UnionSet::read("{ unroll[member] }"))
    }

    /// The band with one loop for all its statements, however their bounds differ.
    pub fn undivided(self) -> ScheduleNode {
        self.band_set_ast_build_options(UnionSet::read("{ atomic[member] }"))
    }
}

impl Schedule {
    /// The tree as a YAML document.
    pub fn to_yaml(&self) -> String {
        const BLOCK_STYLE: c_int = 0;
        // SAFETY: isl only reads the tree, gives the string to us, and accepts null throughout.
        context::unlimited(|| unsafe {
            let printer = isl_printer_set_yaml_style(isl_printer_to_str(context::raw()), BLOCK_STYLE);
            let printer = isl_printer_print_schedule(printer, self.0);
            let text = take_string(isl_printer_get_str(printer));
            isl_printer_free(printer);
            text
        })
    }
}
