//! The flags of Polly's passes, and running those passes for a report.

use super::driver::Task;
use crate::affine::Facts;
use crate::options::{Fidelity, Options};
use crate::pipeline::{self, Pass, Recipe, Stage};
use crate::poly::Search;
use crate::report::passes;
use crate::schedule::polly::{self, Tiling};
use crate::scop::Scop;
use crate::transform::{Forwarding, Mapping};
use clap::{ArgAction, ValueEnum};
use std::borrow::Cow;

/// Declares the flags. Each has Polly's name, and the default that [`Recipe::default`] has.
macro_rules! flags {
    (
        switches { $($(#[$switch_doc:meta])* $switch:ident $switch_name:literal = $($switch_path:tt).+ $([$level:literal].$last:ident)?,)* }
        values { $($(#[$value_doc:meta])* $value:ident $value_name:literal: $ty:ty = $default:expr, $parser:expr;)* }
        sizes { $($(#[$sizes_doc:meta])* $sizes:ident $sizes_name:literal,)* }
    ) => {
        #[derive(Clone, clap::Args)]
        #[command(next_help_heading = "Options of Polly's passes")]
        pub struct PassFlags {
            $($(#[$switch_doc])*
            #[arg(long = $switch_name, action = ArgAction::Set, num_args = 0..=1, require_equals = true,
                  value_name = "BOOL", hide_possible_values = true, default_missing_value = "true", hide_short_help = true,
                  default_value_t = Recipe::default().$($switch_path).+$([$level].$last)?)]
            $switch: bool,)*
            $($(#[$value_doc])*
            #[arg(long = $value_name, value_name = "VALUE", allow_negative_numbers = true, hide_short_help = true,
                  default_value_t = $default, value_parser = $parser)]
            $value: $ty,)*
            $($(#[$sizes_doc])*
            #[arg(long = $sizes_name, value_name = "LIST", value_delimiter = ',', hide_short_help = true,
                  value_parser = size())]
            $sizes: Vec<u32>,)*
        }
    };
}

flags! {
    switches {
        /// Forward loads, by what memory is known to hold
        optree_analyze_known "optree-analyze-known" = forwarding.reads_memory,
        /// For that, take a phi as the input that it gets
        optree_normalize_phi "optree-normalize-phi" = forwarding.sees_through_phis,
        /// Let DeLICM leave out writes that no read follows
        delicm_partial_writes "delicm-partial-writes" = mapping.partial_writes,
        /// Give those writes cells too; not where code is generated
        delicm_overapproximate_writes "delicm-overapproximate-writes" = mapping.overapproximate_writes,
        /// Let a scalar share a cell that holds the same value
        delicm_compute_known "delicm-compute-known" = mapping.knows_contents,
        /// Tile the innermost bands of Polly's schedule
        tiling "tiling" = scheduling.tilings[0].is_on,
        /// Tile those tiles
        second_level_tiling "2nd-level-tiling" = scheduling.tilings[1].is_on,
        /// Tile once more, and unroll those tiles
        register_tiling "register-tiling" = scheduling.tilings[2].is_on,
    }
    values {
        /// isl operations for each question that forwarding asks about memory (0: no limit)
        optree_max_ops "optree-max-ops": u64 = Forwarding::default().max_operations, clap::value_parser!(u64);
        /// isl operations for each step of DeLICM (0: no limit)
        delicm_max_ops "delicm-max-ops": u64 = Mapping::default().max_operations, clap::value_parser!(u64);
        /// Exact steps of dead-code elimination between two widenings; -1 also widens first
        dce_precise_steps "dce-precise-steps": i32 = Recipe::default().dce_precise_steps, limit();
        /// isl operations for the scheduler (0: no limit)
        schedule_computeout "schedule-computeout": u64 = scheduling().computeout, clap::value_parser!(u64);
        /// Insist that each band starts with a parallel loop
        opt_outer_coincidence "opt-outer-coincidence": String = word(scheduling().search.outer_coincidence), YES_OR_NO;
        /// Prefer deep bands to fusion
        opt_maximize_bands "opt-maximize-bands": String = word(scheduling().search.maximize_band_depth), YES_OR_NO;
        /// Whether statements share a loop only if they must, or wherever they can
        opt_fusion "opt-fusion": String = String::from("min"), ["min", "max"];
        /// Simplify the dependences before scheduling
        opt_simplify_deps "opt-simplify-deps": String = word(scheduling().simplify_dependences), YES_OR_NO;
        /// The dependences whose ends the scheduler keeps close
        opt_optimize_only "opt-optimize-only": String = String::from("all"), ["all", "raw"];
        /// The greatest constant in the schedule (-1: no limit)
        opt_max_constant_term "opt-max-constant-term": i32 = scheduling().search.max_constant_term, limit();
        /// The greatest coefficient in the schedule (-1: no limit)
        opt_max_coefficient "opt-max-coefficient": i32 = scheduling().search.max_coefficient, limit();
        /// The size of a tile where --tile-sizes gives none
        default_tile_size "default-tile-size": u32 = scheduling().tilings[0].default_size, size();
        /// The same for the second level
        second_level_default_tile_size "2nd-level-default-tile-size": u32 = scheduling().tilings[1].default_size, size();
        /// The same for register tiles
        register_default_tile_size "register-tiling-default-tile-size": u32 = scheduling().tilings[2].default_size, size();
    }
    sizes {
        /// The size of a tile in each loop of a band, outermost first
        tile_sizes "tile-sizes",
        /// The same for the second level
        second_level_tile_sizes "2nd-level-tile-sizes",
        /// The same for register tiles
        register_tile_sizes "register-tile-sizes",
    }
}

const YES_OR_NO: [&str; 2] = ["yes", "no"];

fn word(is_on: bool) -> String {
    YES_OR_NO[usize::from(!is_on)].into()
}

fn scheduling() -> polly::Settings {
    polly::Settings::default()
}

fn size() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(i32::MAX))
}

fn limit() -> clap::builder::RangedI64ValueParser<i32> {
    clap::value_parser!(i32).range(-1..)
}

impl PassFlags {
    pub fn recipe(&self, passes: Vec<Pass>) -> Recipe {
        let tiling = |is_on, sizes: &[u32], default_size| Tiling { is_on, sizes: sizes.into(), default_size };
        Recipe {
            passes,
            forwarding: Forwarding {
                reads_memory: self.optree_analyze_known,
                sees_through_phis: self.optree_normalize_phi,
                max_operations: self.optree_max_ops,
            },
            mapping: Mapping {
                partial_writes: self.delicm_partial_writes,
                overapproximate_writes: self.delicm_overapproximate_writes,
                knows_contents: self.delicm_compute_known,
                max_operations: self.delicm_max_ops,
            },
            dce_precise_steps: self.dce_precise_steps,
            scheduling: polly::Settings {
                computeout: self.schedule_computeout,
                search: Search {
                    outer_coincidence: self.opt_outer_coincidence == "yes",
                    maximize_band_depth: self.opt_maximize_bands == "yes",
                    fuses: self.opt_fusion == "max",
                    max_constant_term: self.opt_max_constant_term,
                    max_coefficient: self.opt_max_coefficient,
                },
                only_flow_is_close: self.opt_optimize_only == "raw",
                simplify_dependences: self.opt_simplify_deps == "yes",
                tilings: [
                    tiling(self.tiling, &self.tile_sizes, self.default_tile_size),
                    tiling(
                        self.second_level_tiling,
                        &self.second_level_tile_sizes,
                        self.second_level_default_tile_size,
                    ),
                    tiling(self.register_tiling, &self.register_tile_sizes, self.register_default_tile_size),
                ],
            },
        }
    }
}

/// A pass that can run before code is generated.
#[derive(Clone, Copy, ValueEnum)]
pub enum PassFlag {
    /// Remove writes, instructions and statements without effect
    Simplify,
    /// Recompute or reload values where they are used
    Forward,
    /// Keep scalars in unused cells of arrays
    Delicm,
    /// Remove the instances whose results are overwritten unread
    Dce,
    /// Leave a region as it is if scalars still tie its statements
    Prune,
    /// Simplify, forward, delicm, simplify, dce
    All,
    /// No pass
    None,
}

impl PassFlag {
    pub fn passes(self) -> Vec<Pass> {
        match self {
            PassFlag::Simplify => vec![Pass::Simplify],
            PassFlag::Forward => vec![Pass::Forward],
            PassFlag::Delicm => vec![Pass::Delicm],
            PassFlag::Dce => vec![Pass::Dce],
            PassFlag::Prune => vec![Pass::Prune],
            PassFlag::All => Pass::BEFORE_SCHEDULING.into_iter().chain([Pass::Dce]).collect(),
            PassFlag::None => Vec::new(),
        }
    }
}

/// The flags of a report that can show a model after some passes.
#[derive(clap::Args)]
pub struct After {
    /// Show the model as it is after this pass, and after those that Polly runs before it
    #[arg(long, value_enum, value_name = "PASS")]
    after: Option<Milestone>,
    #[command(flatten)]
    flags: PassFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Milestone {
    /// Writes, instructions and statements without effect are gone
    Simplify,
    /// Statements compute for themselves what they can, and the model is simplified again
    Forward,
    /// Scalars live in unused cells of arrays, and the model is simplified again
    Delicm,
    /// isl's scheduler has ordered the instances, and the innermost bands are tiled
    Schedule,
}

impl After {
    pub fn recipe(&self) -> Recipe {
        self.flags.recipe(match self.after {
            None => Vec::new(),
            Some(Milestone::Simplify) => vec![Pass::Simplify],
            Some(Milestone::Forward) => vec![Pass::Simplify, Pass::Forward, Pass::Simplify],
            Some(Milestone::Delicm) => Pass::BEFORE_SCHEDULING.into(),
            Some(Milestone::Schedule) => Pass::BEFORE_SCHEDULING.into_iter().chain([Pass::Schedule]).collect(),
        })
    }
}

/// Runs the passes, and reports each that fails.
pub fn run(task: &Task, facts: Facts, scop: &Scop, recipe: &Recipe) -> Vec<Stage> {
    let stages = pipeline::run(facts, scop, recipe);
    for Stage { pass, effect, .. } in &stages {
        let flag = match pass {
            Pass::Delicm => "--delicm-max-ops",
            Pass::Dce => "--dependences-computeout",
            Pass::Schedule => "--schedule-computeout or --dependences-computeout",
            _ => "--model-computeout",
        };
        task.within_budget(effect.clone(), &format!("{} is left out", passes::name(*pass)), flag);
    }
    stages
}

/// The model after the recipe's passes. They take none of the liberties that `opt` takes to print what Polly does.
pub fn after<'s>(task: &Task, facts: Facts, scop: &'s Scop, recipe: &Recipe) -> Transformed<'s> {
    let (schedules, passes) = recipe.passes.iter().partition(|&&pass| pass == Pass::Schedule);
    let last = |facts, scop: &Scop, passes| {
        run(task, facts, scop, &Recipe { passes, ..recipe.clone() }).pop().map(|last| last.scop)
    };
    let exact = Options { fidelity: Fidelity::Exact, ..facts.options.clone() };
    let unscheduled = last(Facts { options: &exact, ..facts }, scop, passes).map_or(Cow::Borrowed(scop), Cow::Owned);
    Transformed { scheduled: last(facts, &unscheduled, schedules), unscheduled }
}

pub struct Transformed<'s> {
    /// Still in the program's order.
    pub unscheduled: Cow<'s, Scop>,
    scheduled: Option<Scop>,
}

impl Transformed<'_> {
    pub fn scop(&self) -> &Scop {
        self.scheduled.as_ref().unwrap_or(&self.unscheduled)
    }
}
