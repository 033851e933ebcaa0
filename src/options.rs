//! Everything that can change a result: Polly's options, our own, and the fixed limits.

/// How a block is cut into statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Granularity {
    /// One statement for each block, cut only after `!polly_split_after`.
    Bb,
    /// One statement for each group of instructions that share no scalar.
    ScalarIndep,
    /// Also cut after each store.
    Store,
}

/// When stack slots are promoted to registers before the analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prepare {
    /// In functions that look unoptimised.
    Auto,
    /// In every function.
    Always,
    /// Never; `optnone` functions are skipped, as Polly skips them.
    Never,
}

/// Which dependences are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DependenceType {
    /// Only those that no write in between hides.
    ValueBased,
    /// All between accesses to one cell.
    MemoryBased,
}

/// What the ends of a dependence are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DependenceLevel {
    /// Statement instances.
    Statement,
    /// Statement instances, each with an array.
    Reference,
    /// Statement instances, each with an access.
    Access,
}

bitflags::bitflags! {
    /// What a model can express that Polly's cannot.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Capabilities: u32 {
        /// The function is simplified first: small calls are inlined, and conditions untangled.
        const SIMPLIFIED_IR = 1;
        /// An exit from a loop that never returns becomes a condition.
        const EXITS_AS_CONDITIONS = 1 << 1;
        /// The parts of a dismissed region are tried.
        const PARTS_OF_DISMISSED = 1 << 2;
        /// The functions of libm touch no array.
        const PURE_LIBM = 1 << 3;
        /// Intrinsics that only advise the optimiser are ignored.
        const IGNORED_HINTS = 1 << 4;
        /// Any inner loop whose control is not affine can be part of one statement.
        const OPAQUE_LOOPS = 1 << 5;
        /// A loop that steps by a parameter has its number of trips as a parameter.
        const COUNTED_TRIPS = 1 << 6;
        /// Loads that the region does not change are parameters and base pointers, wherever they stand.
        const LOADED_PARAMETERS = 1 << 7;
        /// Whatever stands still in the region is a parameter: any expression, a flag, a pointer that is compared.
        const FIXED_VALUES = 1 << 8;
        /// Arrays get their shapes from the strides of their offsets, and any address is accepted.
        const SHAPES_FROM_STRIDES = 1 << 9;
        /// Integers below 32 bits wrap exactly.
        const NARROW_WRAPPING = 1 << 10;
        /// The context holds what the branches above the region, and promises about bits, say.
        const GUARDING_BRANCHES = 1 << 11;
        /// Loops and statements that write nothing stay in the model.
        const IDLE_LOOPS = 1 << 12;
        /// If the conditions are too much for isl, the branches are hidden in statements.
        const COARSENING = 1 << 13;
        /// No alias groups are built: whoever uses the model keeps its arrays apart.
        const SEPARATE_ARRAYS = 1 << 14;
        /// Each pair of arrays that may overlap is a premise.
        const OVERLAP_PREMISES = 1 << 15;
    }
}

/// What a model is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fidelity {
    /// Printing what Polly prints. This is the one switch for the weaknesses of Polly that we reproduce.
    Polly,
    /// Verdicts: it is right wherever its premises hold, and the program's behaviour is defined.
    Sound,
    /// Generating code: it is built from IR that may be compiled, and leaves no effect or condition out.
    Exact,
}

/// Hands the macro `then` each option that a flag sets: its name, its help and its default.
macro_rules! with_options {
    ($then:ident) => {
        $then! {
            switches {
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
    };
}
pub(crate) use with_options;

macro_rules! declare {
    (
        switches { $($(#[$switch_doc:meta])* $switch:ident = $on:literal,)* }
        numbers { $($(#[$number_doc:meta])* $number:ident = $amount:literal,)* }
        choices { $($(#[$choice_doc:meta])* $choice:ident: $kind:ident = $variant:ident,)* }
        lists { $($(#[$list_doc:meta])* $list:ident,)* }
        texts { $($(#[$text_doc:meta])* $text:ident,)* }
    ) => {
        /// The options of one run. The defaults are those of `analyze`; see [`Options::polly`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Options {
            $($(#[$choice_doc])* pub $choice: $kind,)*
            $($(#[$list_doc])* pub $list: Vec<String>,)*
            $($(#[$text_doc])* pub $text: Option<String>,)*
            $($(#[$switch_doc])* pub $switch: bool,)*
            $($(#[$number_doc])* pub $number: u64,)*
            pub capabilities: Capabilities,
            pub fidelity: Fidelity,
            /// Names the parts of a block `X`, `X1`, `X2`…, as `split` does.
            pub number_parts: bool,
        }

        impl Default for Options {
            fn default() -> Self {
                Self {
                    $($switch: $on,)*
                    $($number: $amount,)*
                    $($choice: $kind::$variant,)*
                    $($list: Vec::new(),)*
                    $($text: None,)*
                    capabilities: Capabilities::empty(),
                    fidelity: Fidelity::Polly,
                    number_parts: false,
                }
            }
        }
    };
}

with_options!(declare);

impl Options {
    /// The defaults of `opt`.
    pub fn polly() -> Self {
        Self { use_llvm_names: false, process_unprofitable: false, prepare: Prepare::Never, ..Self::default() }
    }

    /// These options with every capability, and with Polly's own options that those build on.
    pub fn with_all_capabilities(&self) -> Self {
        Self {
            capabilities: Capabilities::all(),
            fidelity: Fidelity::Sound,
            allow_nonaffine: true,
            allow_nonaffine_loops: true,
            allow_modref_calls: true,
            invariant_load_hoisting: true,
            // A call under a condition is ordinary code. Only checks that never return are assumed to pass.
            allow_error_blocks: false,
            ..self.clone()
        }
    }

    /// The larger of the budgets for a model and for its dependences (0: no limit). All attempts at a nest share it.
    pub fn nest_computeout(&self) -> u64 {
        let (model, dependences) = (self.model_computeout, self.dependences_computeout);
        if model == 0 || dependences == 0 { 0 } else { model.max(dependences) }
    }

    pub fn can(&self, capability: Capabilities) -> bool {
        self.capabilities.contains(capability)
    }

    /// Whether to do as Polly does even where that is wrong.
    pub fn has_parity(&self) -> bool {
        self.fidelity == Fidelity::Polly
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
    /// The same with [`NARROW_WRAPPING`](super::Capabilities::NARROW_WRAPPING).
    pub const NARROW_BITS: u32 = 30;
    /// A loop whose constant backedge-taken count is at most this does not count as profitable.
    pub const SHORT_LOOP: i128 = 8;
    /// A division under which awkward coefficients have more bits together is a hash, and not affine.
    pub const HASH_BITS: u32 = 24;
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
