//! The flags that set the model options, and the checks on them that can be made before any input is read.

use crate::options::{DependenceLevel, DependenceType, Granularity, Options, Prepare, with_options};
use crate::poly::{self, Set};
use clap::{ArgAction, ArgMatches, Args, Command, FromArgMatches};

/// The model options of a command line.
#[derive(Clone, Debug)]
pub struct ModelOptions {
    /// `--extended` was given, and the options have every capability.
    pub extended: bool,
    options: Options,
}

impl std::ops::Deref for ModelOptions {
    type Target = Options;
    fn deref(&self) -> &Options {
        &self.options
    }
}

impl std::ops::DerefMut for ModelOptions {
    fn deref_mut(&mut self) -> &mut Options {
        &mut self.options
    }
}

impl ModelOptions {
    /// `defaults`, changed by the flags that `matches` holds.
    pub fn over(defaults: Options, matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Flags::from(defaults);
        flags.update_from_arg_matches(matches)?;
        Ok(flags.into())
    }
}

impl FromArgMatches for ModelOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Flags::from_arg_matches(matches).map(Self::from)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::over(self.options.clone(), matches).map(|updated| *self = updated)
    }
}

impl Args for ModelOptions {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}

macro_rules! flags {
    (
        switches { $($(#[$switch_doc:meta])* $switch:ident = $on:literal,)* }
        numbers { $($(#[$number_doc:meta])* $number:ident = $amount:literal,)* }
        choices { $($(#[$choice_doc:meta])* $choice:ident: $kind:ident = $variant:ident,)* }
        lists { $($(#[$list_doc:meta])* $list:ident,)* }
        texts { $($(#[$text_doc:meta])* $text:ident,)* }
    ) => {
        #[derive(clap::Args)]
        #[command(next_help_heading = "Model options")]
        struct Flags {
            $($(#[$choice_doc])*
            #[arg(long, value_enum, default_value_t = $kind::$variant)]
            $choice: $kind,)*
            $($(#[$list_doc])*
            #[arg(long, value_delimiter = ',', value_name = "LIST")]
            $list: Vec<String>,)*
            $($(#[$text_doc])*
            #[arg(long, value_name = "TEXT")]
            $text: Option<String>,)*
            /// Model more than Polly does: bounds checks, libm calls, invariant loads, more array shapes
            #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, value_name = "BOOL",
                  hide_possible_values = true, default_missing_value = "true", default_value_t = false)]
            extended: bool,
            $($(#[$switch_doc])*
            #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, value_name = "BOOL",
                  hide_possible_values = true, default_missing_value = "true", default_value_t = $on)]
            $switch: bool,)*
            $($(#[$number_doc])*
            #[arg(long, value_name = "N", default_value_t = $amount)]
            $number: u64,)*
        }

        /// The option that is turned on or off by the flag called `name`.
        pub fn switch<'o>(options: &'o mut Options, name: &str) -> Option<&'o mut bool> {
            match name.replace('-', "_").as_str() {
                _ if name.contains('_') => None,
                $(stringify!($switch) => Some(&mut options.$switch),)*
                _ => None,
            }
        }

        impl From<Options> for Flags {
            fn from(options: Options) -> Self {
                let Options { $($choice,)* $($list,)* $($text,)* $($switch,)* $($number,)* .. } = options;
                Self { $($choice,)* $($list,)* $($text,)* $($switch,)* $($number,)* extended: false }
            }
        }

        impl From<Flags> for ModelOptions {
            fn from(flags: Flags) -> Self {
                let Flags { $($choice,)* $($list,)* $($text,)* $($switch,)* $($number,)* extended } = flags;
                let options = Options { $($choice,)* $($list,)* $($text,)* $($switch,)* $($number,)* ..Options::default() };
                Self { extended, options: if extended { options.with_all_capabilities() } else { options } }
            }
        }
    };
}

with_options!(flags);

/// Gives the variants of the core's enums their words on the command line, and their help.
macro_rules! values {
    ($($kind:ty { $($variant:ident = $word:literal: $help:literal,)* })*) => {$(
        impl clap::ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
                Some(match self {
                    $(Self::$variant => clap::builder::PossibleValue::new($word).help($help),)*
                })
            }
        }
    )*};
}

values! {
    Granularity {
        Bb = "bb": "One statement for each block, cut only after `!polly_split_after`",
        ScalarIndep = "scalar-indep": "One statement for each group of instructions that share no scalar",
        Store = "store": "Also cut after each store",
    }
    Prepare {
        Auto = "auto": "In functions that look unoptimised",
        Always = "always": "In every function",
        Never = "never": "Never; `optnone` functions are skipped, as Polly skips them",
    }
    DependenceType {
        ValueBased = "value-based": "Only those that no write in between hides",
        MemoryBased = "memory-based": "All between accesses to one cell",
    }
    DependenceLevel {
        Statement = "statement-wise": "Statement instances",
        Reference = "reference-wise": "Statement instances, each with an array",
        Access = "access-wise": "Statement instances, each with an access",
    }
}

/// Far more than any context that someone would type needs.
const CONTEXT_OPERATIONS: u64 = 1_000_000;

/// Says what is wrong with `options`. Their flags start with `prefix`.
pub fn validate(options: &Options, prefix: &str) -> Result<(), String> {
    for (flag, patterns) in [("only-func", &options.only_func), ("ignore-func", &options.ignore_func)] {
        for pattern in patterns {
            regex_lite::Regex::new(pattern)
                .map_err(|problem| format!("{prefix}{flag}: `{pattern}` is no regular expression: {problem}"))?;
        }
    }
    match options.context.as_deref() {
        Some(text) if !text.is_empty() && !is_parameter_set(text) => {
            Err(format!("{prefix}context: `{text}` is no set of parameter values, such as `[n] -> {{ : n > 0 }}`"))
        }
        _ => Ok(()),
    }
}

fn is_parameter_set(text: &str) -> bool {
    poly::budget(CONTEXT_OPERATIONS, || Set::read(text).space().is_params()) == Ok(true)
}
