//! Flags, files, threads and exit codes.

mod analyze;
mod annotate;
mod cc;
mod check;
mod deps;
mod diff;
mod driver;
mod dump;
mod files;
mod inputs;
mod jscop;
mod loops;
mod model_options;
mod opt;
mod optimize;
mod output;
mod passes;
mod plot;
mod project;
mod report;
mod schema;
mod snippet;
mod sources;
mod status;
mod texts;
mod threads;
mod verify;

use crate::options::Options;
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches};
use status::Status;
use std::ffi::OsString;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  clang -S -emit-llvm -fno-discard-value-names gemm.c
  polly-rs loops gemm.ll                       say which loops are parallel, and why
  polly-rs annotate gemm.c -o threaded.c       put OpenMP pragmas on them
  polly-rs optimize gemm.ll -o fast.ll         generate faster code for them
  polly-rs cc -O3 gemm.c -o gemm               compile with that, in one step
  polly-rs report gemm.ll -o gemm.html         show the loops on a page, with pictures
  polly-rs analyze gemm.ll                     print the model of each loop nest
  polly-rs deps gemm.ll                        print its dependences
  polly-rs diff old.ll new.ll                  say how two models differ
  polly-rs check --snapshots golden kernels/   compare models with golden files

Exit codes: 0 success, 1 a requested check failed, 2 bad input or usage, 3 internal error.";

/// Says which loops are parallel, makes loop nests faster, and prints the polyhedral model that Polly would
#[derive(clap::Parser)]
#[command(name = "polly-rs", after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use [default: one for each core]
    #[arg(short, long, global = true, value_name = "N", help_heading = "General options")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Stop isl's work on a function after this long (0: never). A last resort: the budgets end it sooner
    #[arg(long, global = true, value_name = "SECONDS", help_heading = "General options")]
    #[arg(default_value_t = driver::DEFAULT_SECONDS, value_parser = seconds)]
    time_limit: f64,
    /// When to use colour; `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help_heading = "General options")]
    color: ColorChoice,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| *seconds >= 0.0).ok_or("write a number of seconds, such as 10 or 0.5")
}

#[derive(clap::Subcommand)]
enum Command {
    /// Say of each loop whether it is parallel, and if not, why not
    #[command(after_help = loops::EXAMPLES)]
    Loops(loops::Loops),
    /// Put OpenMP directives on the parallel loops of a source file
    #[command(after_help = annotate::EXAMPLES)]
    Annotate(annotate::Annotate),
    /// Write the module back with new, faster code for its loop nests
    #[command(after_help = optimize::EXAMPLES)]
    Optimize(optimize::Optimize),
    /// Compile C and C++ as clang does, with faster code for their loop nests
    Cc(Box<cc::Cc>),
    /// Write a web page of the loops, with pictures of their domains and dependences
    #[command(after_help = report::EXAMPLES)]
    Report(report::Report),
    /// Draw one statement's iteration domain and dependences as SVG
    #[command(after_help = plot::EXAMPLES)]
    Plot(plot::Plot),
    /// Print the model of each SCoP
    #[command(after_help = analyze::EXAMPLES)]
    Analyze(analyze::Analyze),
    /// Print the statements, with blocks cut only at `!polly_split_after`
    #[command(after_help = analyze::SPLIT_EXAMPLES)]
    Split(analyze::Split),
    /// Print the dependences of each SCoP, with their distance vectors
    #[command(after_help = deps::EXAMPLES)]
    Deps(deps::Arguments),
    /// Print the loop nest that each SCoP's schedule gives, with parallel loops marked
    #[command(after_help = deps::AST_EXAMPLES)]
    Ast(deps::Arguments),
    /// Run each function on made-up inputs, and check its models against what it does
    #[command(after_help = verify::EXAMPLES)]
    Verify(verify::Verify),
    /// Say how two models differ in meaning
    #[command(after_help = diff::EXAMPLES)]
    Diff(diff::Diff),
    /// Compare the models of files with their golden files
    #[command(after_help = check::EXAMPLES)]
    Check(check::Check),
    /// Take the command line of LLVM's `opt`, and print what Polly 22 would
    #[command(override_help = opt::HELP, disable_help_flag = true)]
    Opt {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Print the JSON Schema of a command's `--format json`
    Schema { document: schema::Document },
    /// Print a script that completes this program's command line
    #[command(
        after_help = "Example:\n  polly-rs completions bash > ~/.local/share/bash-completion/completions/polly-rs"
    )]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn options(&self) -> Option<&Options> {
        match self {
            Command::Loops(command) => Some(&command.options),
            Command::Annotate(command) => Some(&command.options),
            Command::Optimize(command) => Some(&command.options),
            Command::Report(command) => Some(&command.options),
            Command::Plot(command) => Some(&command.options),
            Command::Analyze(command) => Some(&command.options),
            Command::Split(command) => Some(&command.options),
            Command::Deps(command) | Command::Ast(command) => Some(&command.options),
            Command::Verify(command) => Some(&command.options),
            Command::Diff(command) => Some(&command.options),
            Command::Check(command) => Some(&command.options),
            Command::Cc(_) | Command::Opt { .. } | Command::Schema { .. } | Command::Completions { .. } => None,
        }
    }

    fn run(self, matches: &ArgMatches) -> Status {
        if let Some(Err(message)) = self.options().map(|options| model_options::validate(options, "--")) {
            return output::error(message);
        }
        match self {
            Command::Loops(command) => command.run(),
            Command::Annotate(command) => command.run(),
            Command::Optimize(command) => command.run(),
            Command::Cc(_) => output::error("write `cc` first, before any option"),
            Command::Report(command) => command.run(),
            Command::Plot(command) => command.run(),
            Command::Analyze(command) => command.run(),
            Command::Split(command) => command.run(),
            Command::Deps(command) => command.deps(),
            Command::Ast(command) => command.ast(),
            Command::Verify(command) => command.run(),
            Command::Diff(command) => command.run(),
            Command::Check(command) => command.run(matches),
            Command::Opt { arguments } => opt::run(&arguments),
            Command::Schema { document } => schema::print(document),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "polly-rs", &mut script);
                output::print(&String::from_utf8_lossy(&script));
                Status::Success
            }
        }
    }
}

fn version() -> &'static str {
    static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    TEXT.get_or_init(|| format!("{} ({})", env!("CARGO_PKG_VERSION"), crate::poly::version()))
}

/// Runs the command line of this process and returns its exit code.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let is_wrapped = arguments.get(1).is_some_and(|command| command == "cc");
    threads::run_main(is_wrapped, || dispatch(&arguments)).unwrap_or_else(|message| {
        output::error(format_args!("internal error: {message}"));
        ExitCode::from(Status::Internal as u8)
    })
}

fn dispatch(arguments: &[OsString]) -> ExitCode {
    let status = match arguments.get(1).and_then(|command| command.to_str()) {
        // `opt` is run once for each small file, so it does without the tree of all commands.
        Some("opt") => opt::run(&arguments[2..]),
        Some("cc") => return cc::run(&arguments[2..]),
        Some("dump") => {
            let rest: Vec<String> = arguments[2..].iter().map(|next| next.to_string_lossy().into_owned()).collect();
            return dump::run(&rest);
        }
        _ => {
            let matches = match Cli::command().version(version()).try_get_matches_from(arguments) {
                Ok(matches) => matches,
                Err(help) if !help.use_stderr() => return ExitCode::from(output::written(help.print()) as u8),
                Err(problem) => problem.exit(),
            };
            let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|problem| problem.exit());
            threads::set_jobs(cli.jobs.map_or(0, usize::from));
            driver::set_time_limit(cli.time_limit);
            match cli.color {
                ColorChoice::Auto => {}
                ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
                ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
            }
            cli.command.run(matches.subcommand().map_or(&matches, |(_, own)| own))
        }
    };
    ExitCode::from(status as u8)
}
