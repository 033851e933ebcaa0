//! The `optimize` command, and the way from the text of a module to that of its optimised form.

use super::analyze::TextOrJson;
use super::driver::{self, Source};
use super::inputs::Input;
use super::model_options::ModelOptions;
use super::output::{self, Label};
use super::passes::{PassFlag, PassFlags};
use super::{Status, files, jscop, snippet, threads};
use crate::optimize::{self, Scheduler, Settings};
use crate::options::Options;
use crate::pipeline::Pass;
use crate::report::remarks::{self, Remark, Remarks};
use crate::report::{self, Lines};
use crate::schedule::Tuning;
use crate::write::{Unwritable, Writer};
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Examples:
  polly-rs optimize gemm.ll -o gemm.opt.ll
  polly-rs optimize --print-schedule gemm.ll
  polly-rs optimize --always --schedule original gemm.ll -o gemm.opt.ll
  polly-rs optimize --format json --remarks gemm.json gemm.ll -o gemm.opt.ll";

#[derive(clap::Args)]
pub struct Optimize {
    /// A .ll file, or `-` for standard input
    #[arg(value_name = "IN.ll")]
    path: PathBuf,
    /// Where to write the module [default: standard output]
    #[arg(short, long, value_name = "OUT.ll")]
    output: Option<PathBuf>,
    /// Print each new loop nest as C; the module is then written only with -o
    #[arg(long)]
    print_schedule: bool,
    /// Write the remarks to this file, not to standard error
    #[arg(long, value_name = "FILE")]
    remarks: Option<PathBuf>,
    /// The form of the remarks
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    #[command(flatten)]
    flags: OptimizerFlags,
    #[command(flatten)]
    pub options: ModelOptions,
}

/// The flags that every command which generates code takes.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Optimiser options")]
pub struct OptimizerFlags {
    /// Who orders the new code
    #[arg(long, value_enum, default_value_t = ScheduleFlag::Auto)]
    schedule: ScheduleFlag,
    /// Generate code for every SCoP, whether or not it pays, and run it for every size
    #[arg(long)]
    pub always: bool,
    /// Share loops among threads; the program then needs libgomp or libomp
    #[arg(long)]
    pub parallel: bool,
    /// The width of a vector [default: from each function's target features]
    #[arg(long, value_name = "BITS", value_parser = vector_bits)]
    vector_bits: Option<usize>,
    /// The sizes of the three caches that one thread can count on [default: 32K,512K,8M]
    #[arg(long, value_name = "L1,L2,L3", value_parser = caches)]
    caches: Option<[u64; 3]>,
    /// Take the schedules from the files that `analyze --format jscop` wrote to this folder
    #[arg(long, value_name = "DIR")]
    jscop: Option<PathBuf>,
    /// Run these passes on each model first, in this order [default: Polly's with `--schedule polly`, and with `auto` where they pay]
    #[arg(long, value_enum, value_name = "LIST", value_delimiter = ',')]
    passes: Option<Vec<PassFlag>>,
    #[command(flatten)]
    pass_flags: PassFlags,
}

fn vector_bits(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|bits| [0, 64, 128, 256, 512].contains(bits))
        .ok_or("write 64, 128, 256 or 512, or 0 for none")
}

fn caches(text: &str) -> Result<[u64; 3], &'static str> {
    let bytes = |size: &str| {
        let unit =
            |(letter, shift): (char, u32)| Some((size.strip_suffix([letter, letter.to_ascii_lowercase()])?, shift));
        let (number, shift) = [('K', 10), ('M', 20)].into_iter().find_map(unit).unwrap_or((size, 0));
        number.parse::<u32>().ok().filter(|&number| number > 0).map(|number| u64::from(number) << shift)
    };
    let sizes = text.split(',').map(bytes).collect::<Option<Vec<u64>>>().filter(|sizes| sizes.is_sorted());
    sizes.and_then(|sizes| sizes.try_into().ok()).ok_or("write three sizes, the smallest first, such as 48K,2M,16M")
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ScheduleFlag {
    /// The order that our cost model expects to be fastest
    Auto,
    /// The program's own order
    Original,
    /// Polly's: isl's scheduler, then tiles
    Polly,
}

impl OptimizerFlags {
    pub fn settings(&self, options: &Options) -> Result<Settings, Status> {
        let scheduler = match self.schedule {
            ScheduleFlag::Auto if self.jscop.is_none() => Scheduler::Auto,
            ScheduleFlag::Auto | ScheduleFlag::Original => Scheduler::Original,
            ScheduleFlag::Polly => Scheduler::Polly,
        };
        let passes = match &self.passes {
            Some(named) => named.iter().flat_map(|flag| flag.passes()).collect(),
            None if scheduler != Scheduler::Polly => Vec::new(),
            None => Pass::BEFORE_SCHEDULING.into_iter().chain((!self.always).then_some(Pass::Prune)).collect(),
        };
        let tuning =
            Tuning { always: self.always, parallel: self.parallel, vector_bits: self.vector_bits, caches: self.caches };
        let imports = self.jscop.as_ref().map(|folder| jscop::folder(folder, "")).transpose()?;
        let new = if imports.is_some() { Settings::with_model } else { Settings::new };
        let is_open = scheduler == Scheduler::Auto && self.passes.is_none();
        let second_recipe = is_open.then(|| self.pass_flags.recipe(Pass::BEFORE_SCHEDULING.into()));
        Ok(Settings {
            recipe: self.pass_flags.recipe(passes),
            second_recipe,
            imports,
            ..new(options, scheduler, tuning)
        })
    }
}

/// A module after optimisation.
pub struct Rewritten {
    /// `None` if no function has changed.
    pub text: Option<String>,
    pub remarks: Vec<Remark>,
}

/// Optimises the module `text`, which messages call `name`. A function in which anything fails stays as it is, with a warning.
pub fn rewrite(name: &str, text: &str, settings: &Settings) -> Result<Rewritten, Status> {
    // The bytes that a replacement character stands for are lost, and would be missing from the output.
    if let Some(line) = text.contains('\u{fffd}').then(|| text.lines().position(has_lost_bytes)).flatten() {
        return Err(output::error(format_args!(
            "{name}:{}: this line is not UTF-8, and could not be written back",
            line + 1
        )));
    }
    let module = driver::parsed(name, text)?;
    settings.imports.iter().for_each(|imports| jscop::expect_files(imports, &module, name));
    let (source, writer) =
        (Source { name, lines: Lines::new(text), module: &module, input: None }, Writer::new(&module, text));
    let (results, status) = driver::run_source(&source, |task| {
        let work = || {
            let mut optimized = optimize::function(task.source.module, task.function, settings)?;
            settings.imports.iter().for_each(|imports| jscop::review(task, imports, &optimized));
            let patch = optimized.patch.take().map(|patch| writer.check(&patch).map(|()| patch)).transpose();
            Some((patch, remarks::of(&optimized, name, &task.source.lines)))
        };
        let problem = match threads::catch(work) {
            Ok(None) => return (None, Vec::new()),
            Ok(Some((Ok(patch), remarks))) => return (patch, remarks),
            Ok(Some((Err(unwritable), _))) => in_words(&unwritable),
            Err(message) => format!("internal error: {message}"),
        };
        task.warn(format_args!("it is written unchanged: {problem}"));
        (None, Vec::new())
    });
    if status != Status::Success {
        return Err(status);
    }
    let (patches, remarks): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let patches: Vec<_> = patches.into_iter().flatten().collect();
    Ok(Rewritten { text: (!patches.is_empty()).then(|| writer.write(&patches)), remarks: remarks.concat() })
}

fn has_lost_bytes(line: &str) -> bool {
    let in_strings = line.split('"').skip(1).step_by(2);
    !line.trim_start().starts_with(';') && in_strings.into_iter().any(|string| string.contains('\u{fffd}'))
}

fn in_words(problem: &Unwritable) -> String {
    match problem {
        Unwritable::Malformed(error) => format!("internal error: the new code is not well-formed: {error}"),
        Unwritable::Undefined => "internal error: the new code uses something that is not defined".into(),
        Unwritable::LostBlock(name) => format!("the module takes the address of its block {name}"),
        Unwritable::ObsoleteType => "it uses the type x86_mmx".into(),
    }
}

impl Optimize {
    pub fn run(self) -> Status {
        self.try_run().err().unwrap_or_default()
    }

    fn try_run(&self) -> Result<(), Status> {
        let input = Input::new(&self.path);
        let text = input.read().map_err(|problem| {
            output::eprint(&snippet::render(&*problem, Label::Error, &input.name, ""));
            Status::BadInput
        })?;
        let Rewritten { text: new, remarks } = rewrite(&input.name, &text, &self.flags.settings(&self.options)?)?;
        let nests =
            remarks.iter().filter_map(|remark| Some(format!("// {}\n{}", remark.place(), remark.schedule.as_ref()?)));
        let nests = if self.print_schedule { nests.collect::<Vec<_>>().join("\n") } else { String::new() };
        let account = match self.format {
            TextOrJson::Text => remarks.iter().map(|remark| format!("{remark}\n")).collect(),
            TextOrJson::Json => output::json(&Remarks { schema: report::SCHEMA, remarks }),
        };
        match &self.remarks {
            Some(path) if path != Path::new("-") && files::was_read(path) => {
                return Err(output::error(format_args!("--remarks {} is an input", path.display())));
            }
            Some(path) => write(path, &account)?,
            None => output::eprint(&account),
        }
        match &self.output {
            Some(path) => write(path, new.as_ref().unwrap_or(&text))?,
            None if self.print_schedule => {}
            None => output::print(new.as_ref().unwrap_or(&text)),
        }
        output::print(&nests);
        Ok(())
    }
}

pub fn write(path: &Path, text: &str) -> Result<(), Status> {
    if path == Path::new("-") {
        output::print(text);
        return Ok(());
    }
    files::write_file(path, text.as_bytes()).map_err(output::error)
}
