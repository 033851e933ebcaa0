//! Everything that can change a result: Polly's options, our own, and the fixed limits.

use clap::{ArgAction, ValueEnum};

/// How a block is cut into statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Granularity {
    /// One statement for each block, cut only after `!polly_split_after`.
    Bb,
    /// One statement for each group of instructions that share no scalar.
    ScalarIndep,
    /// Also cut after each store.
    Store,
}

/// When stack slots are promoted to registers before the analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Prepare {
    /// In functions that look unoptimised.
    Auto,
    /// In every function.
    Always,
    /// Never; `optnone` functions are skipped, as Polly skips them.
    Never,
}

/// Which dependences are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum DependenceType {
    /// Only those that no write in between hides.
    ValueBased,
    /// All between accesses to one cell.
    MemoryBased,
}

/// What the ends of a dependence are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum DependenceLevel {
    /// Statement instances.
    #[value(name = "statement-wise")]
    Statement,
    /// Statement instances, each with an array.
    #[value(name = "reference-wise")]
    Reference,
    /// Statement instances, each with an access.
    #[value(name = "access-wise")]
    Access,
}

/// Declares each option once: its field, its long flag and its default.
macro_rules! options {
    (
        switches { $($(#[$switch_doc:meta])* $switch:ident = $on:literal,)* }
        numbers { $($(#[$number_doc:meta])* $number:ident = $amount:literal,)* }
        choices { $($(#[$choice_doc:meta])* $choice:ident: $kind:ident = $variant:ident,)* }
        lists { $($(#[$list_doc:meta])* $list:ident,)* }
        texts { $($(#[$text_doc:meta])* $text:ident,)* }
    ) => {
        /// The options of one run. The defaults are those of `analyze`; see [`Options::polly`].
        #[derive(Clone, Debug, PartialEq, Eq, clap::Args)]
        #[command(next_help_heading = "Model options")]
        pub struct Options {
            $($(#[$choice_doc])*
            #[arg(long, value_enum, default_value_t = $kind::$variant)]
            pub $choice: $kind,)*
            $($(#[$list_doc])*
            #[arg(long, value_delimiter = ',', value_name = "LIST")]
            pub $list: Vec<String>,)*
            $($(#[$text_doc])*
            #[arg(long, value_name = "TEXT")]
            pub $text: Option<String>,)*
            $($(#[$switch_doc])*
            #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, value_name = "BOOL",
                  hide_possible_values = true, default_missing_value = "true", default_value_t = $on)]
            pub $switch: bool,)*
            $($(#[$number_doc])*
            #[arg(long, value_name = "N", default_value_t = $amount)]
            pub $number: u64,)*
            /// Names the parts of a block `X`, `X1`, `X2`…, as `split` does.
            #[arg(skip)]
            pub number_parts: bool,
            /// Models no branch inside a loop body exactly: the second try after a region was too complex.
            #[arg(skip)]
            pub hide_branches: bool,
            /// Lets a branch on data go both ways if it leads to a loop. Domains then hold more than runs, which only a verdict can use.
            #[arg(skip)]
            pub open_branches: bool,
        }

        impl Default for Options {
            fn default() -> Self {
                Self {
                    $($switch: $on,)*
                    $($number: $amount,)*
                    $($choice: $kind::$variant,)*
                    $($list: Vec::new(),)*
                    $($text: None,)*
                    number_parts: false,
                    hide_branches: false,
 open_branches: false,
                }
            }
        }
    };
}

options! {
    switches {
        /// Model more than Polly does: bounds checks, libm calls, invariant loads, more array shapes
        extended = false,
        /// List each statement's instructions
        print_instructions = false,
        /// Name statements, arrays and parameters after their LLVM values
        use_llvm_names = true,
        /// Keep SCoPs that Polly would not try to optimise
        process_unprofitable = true,
        /// Count statements that write scalars as not worth optimising
        unprofitable_scalar_accs = false,
        /// Let a SCoP be a whole function
        detect_full_functions = false,
        /// Model a non-affine subscript as an access to the whole array
        allow_nonaffine = false,
        /// Model a region with a non-affine branch as one statement
        allow_nonaffine_branches = true,
        /// Let such a region hold loops
        allow_nonaffine_loops = false,
        /// Model calls that only read memory, or only touch their arguments
        allow_modref_calls = false,
        /// Let one array be accessed with elements of different sizes
        allow_differing_element_types = true,
        /// Assume that blocks which look like error handling never run
        allow_error_blocks = true,
        /// Model unsigned comparisons, divisions and extensions
        allow_unsigned_operations = true,
        /// Assume that every pointer argument can be read
        allow_dereference_of_all_function_parameters = false,
        /// Model reads of scalars that are defined before the SCoP
        analyze_read_only_scalars = true,
        /// Recover the dimensions of arrays
        delinearize = true,
        /// Mark reductions
        detect_reductions = true,
        /// Do not mark products as reductions
        disable_multiplicative_reductions = false,
        /// Treat loads of unchanging values as parameters
        invariant_load_hoisting = false,
        /// Assume that different arrays never overlap
        ignore_aliasing = false,
        /// Accept arrays that may overlap, and list them as alias groups
        use_runtime_alias_checks = true,
        /// Assume that subscripts stay within their dimensions, without saying when
        ignore_inbounds = false,
        /// Assume that integers never wrap, without saying when
        ignore_integer_wrapping = false,
        /// Leave the parameters' ranges out of the context
        ignore_parameter_bounds = false,
        /// Keep folded subscripts even where they need more disjuncts
        precise_fold_accesses = false,
        /// Keep in-bounds assumptions exact, however complex
        precise_inbounds = false,
        /// List reduction dependences apart from the others
        dependences_use_reductions = true,
    }
    numbers {
        /// isl operations for each alias group (0: no limit)
        analysis_computeout = 800_000,
        /// isl operations for the dependences of each SCoP (0: no limit)
        dependences_computeout = 500_000,
        /// isl operations for building each SCoP (0: no limit)
        model_computeout = 5_000_000,
        /// isl operations for generating each loop nest (0: no limit)
        ast_computeout = 500_000,
        /// Instructions per loop that make a single loop profitable
        detect_profitability_min_per_loop_insts = 100_000_000,
        /// Arrays in one alias group
        rtc_max_arrays_per_group = 20,
        /// Parameters in one array's footprint in an alias group
        rtc_max_parameters = 8,
        /// Disjuncts in such a footprint before its hull is taken
        rtc_max_array_disjuncts = 8,
    }
    choices {
        /// When to promote stack slots to registers first
        prepare: Prepare = Auto,
        /// How to cut blocks into statements
        stmt_granularity: Granularity = ScalarIndep,
        /// Which dependences to compute
        dependences_analysis_type: DependenceType = ValueBased,
        /// What the ends of a dependence are
        dependences_analysis_level: DependenceLevel = Statement,
    }
    lists {
        /// Analyze only functions that match one of these regular expressions
        only_func,
        /// Skip functions that match one of these regular expressions
        ignore_func,
        /// Allow calls to these functions whatever their effects
        debug_func,
    }
    texts {
        /// Accept only regions whose entry block's name contains this
        only_region,
        /// Further constraints on the parameters, as an isl set
        context,
    }
}

impl Options {
    /// The defaults of `opt`.
    pub fn polly() -> Self {
        Self { use_llvm_names: false, process_unprofitable: false, prepare: Prepare::Never, ..Self::default() }
    }

    /// These options with all that `extended` implies.
    pub fn effective(&self) -> Self {
        if !self.extended {
            return self.clone();
        }
        Self {
            allow_nonaffine: true,
            allow_nonaffine_loops: true,
            allow_modref_calls: true,
            invariant_load_hoisting: true,
            // A call under a condition is ordinary code. Only checks that never return are assumed to pass.
            allow_error_blocks: false,
            ..self.clone()
        }
    }
}

/// Limits that no flag changes.
pub mod limits {
    /// A condition, its complement or a domain with this many disjuncts dismisses the SCoP.
    pub const DOMAIN_DISJUNCTS: usize = 20;
    /// More pieces in one translated expression dismiss the SCoP.
    pub const EXPRESSION_PIECES: usize = 100;
    /// With more disjuncts in the context, a parameter's wrapped range gives plain bounds only.
    pub const CONTEXT_DISJUNCTS: usize = 4;
    /// With more disjuncts, the defined-behavior context is unavailable.
    pub const DEFINED_BEHAVIOR_DISJUNCTS: usize = 8;
    /// A load whose footprint has more dimensions and divs, over all its disjuncts, is not hoisted.
    pub const HOISTED_DIMENSIONS: usize = 9;
    /// Integers up to this width are modelled with exact modular arithmetic.
    pub const MODULAR_BITS: u32 = 7;
    /// The same in the extended model.
    pub const EXTENDED_MODULAR_BITS: u32 = 30;
    /// A loop whose constant backedge-taken count is at most this does not count as profitable.
    pub const SHORT_LOOP: i128 = 8;
    /// An expression or condition nested more deeply is not affine.
    pub const EXPRESSION_DEPTH: usize = 200;
    /// isl operations for reading `--context`.
    pub const USER_CONTEXT_OPERATIONS: u64 = 1_000_000;
    /// A region of the extended model with more arrays is dismissed.
    pub const EXTENDED_ARRAYS: usize = 256;
    /// How many blocks above a region the extended model looks for conditions that guard it.
    pub const GUARDING_BLOCKS: usize = 32;
    /// A region with more parameters is dismissed. isl's work grows with their cube, its count of operations does not.
    pub const PARAMETERS: usize = 64;
    /// With more loads flowing into one value, none is part of a reduction.
    pub const REDUCTION_INPUTS: usize = 256;
    /// Detection looks at each instruction this often on average, beyond [`DETECTION_ALLOWANCE`] in all.
    pub const DETECTION_ROUNDS: usize = 32;
    pub const DETECTION_ALLOWANCE: usize = 2_000_000;
    /// How many of the loops around a loop `loops` takes into its model.
    pub const ENCLOSING_LOOPS: usize = 8;
    /// A region with a deeper loop nest is rejected.
    pub const LOOP_DEPTH: usize = 32;
}
