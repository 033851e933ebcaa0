//! The `opt` command: takes the command line of LLVM's `opt`, and prints what that would.

mod flags;
mod phases;

use super::analyze::{describe, jscop_file};
use super::deps::Subject;
use super::driver::{self, Finished, Task};
use super::inputs::{self, Input};
use super::output::Label;
use super::{Status, files, jscop, optimize, output, passes, snippet};
use crate::analyze::{Analysis, Depth, Outcome};
use crate::ast::{Parity, Threads};
use crate::cfg::LoopId;
use crate::ir::Style;
use crate::optimize::{Scheduler, Settings};
use crate::pipeline::{self, Pass, Recipe};
use crate::prepare;
use crate::report::dependences::NestReport;
use crate::report::passes::Account;
use crate::report::{self, Describer, Escaped, Purpose};
use crate::schedule::Tuning;
use crate::scop::Scop;
use flags::{Print, Request};
use phases::Phases;
use std::ffi::OsString;
use std::fmt::{self, Write};
use std::path::Path;

pub const HELP: &str = "\
Take the command line of LLVM's `opt`, and print what Polly 22 would

Usage: polly-rs opt [FLAGS] [FILE]

Flags take one dash or two. Without FILE, standard input is read. Any pass or flag that is not
implemented is refused, unless it cannot change the output.

What to run:
  -passes='polly-custom<PHASE;…>' Of prepare, detect, scops, deps, import-jscop, simplify-0, optree, delicm,
                                  simplify-1, dce, prune, opt-isl, export-jscop, ast and codegen
  -passes=polly                   Polly's default phases; polly<no-PHASE;…> leaves some out, and
                                  polly<no-default-opts> goes straight from the model to code
  -S, -o FILE                     Write the module, with the code that `polly-rs optimize` generates
  -polly-import-jscop-dir=DIR     Where JSCoP files are; -polly-import-jscop-postfix=WORD reads NAME.jscop.WORD

What to print:
  -polly-print-detect             The valid regions
  -polly-print-scops              The model of each region
  -polly-print-deps               The dependences
  -polly-print-PHASE              What import-jscop, simplify, optree, delicm or opt-isl has done
  -polly-print-ast                The loop nest; -polly-ast-detect-parallel marks parallel loops

Older spellings:
  -polly-PASS or -passes=polly-PASS with import-jscop, simplify, optree, delicm, dce, prune-unprofitable,
  opt-isl, export-jscop or codegen; they run in the order given, and print with -analyze or as print<polly-PASS>
  -analyze with -polly-detect, -polly-scops, -polly-function-scops, -polly-dependences or -polly-ast
  -passes='print<NAME>' with polly-detect, polly-function-scops, polly-dependences or polly-ast

Options:
  -polly-NAME[=VALUE] for each --NAME that `polly-rs analyze --help` lists for the model and the passes, but
  --prepare, with Polly's defaults: no LLVM names, no unprofitable SCoPs and no preparation.

Examples:
  polly-rs opt -passes='polly-custom<scops>' -polly-print-scops -disable-output gemm.ll
  polly-rs opt -polly-process-unprofitable -polly-scops -analyze < gemm.ll
  polly-rs opt -passes=polly -polly-tile-sizes=64,16 -S gemm.ll -o gemm.opt.ll
";

const SKIPPED: &str = ":: This is either because no useful optimizations could be applied (use \
-polly-process-unprofitable to enforce code generation) or because earlier passes such as dependence analysis timed \
out (use -polly-dependences-computeout=0 to set dependence analysis timeout to infinity)\n\n";

pub fn run(arguments: &[OsString]) -> Status {
    let request = match flags::read(arguments) {
        Ok(request) => request,
        Err(message) => return output::error(message),
    };
    if request.help || request.version {
        output::print(&if request.help { HELP.into() } else { format!("polly-rs {}\n", super::version()) });
        return Status::Success;
    }
    if let Some(folder) = request.input.as_deref().filter(|path| path.is_dir()) {
        return output::error(format_args!("{} is a folder; `polly-rs analyze` takes those", folder.display()));
    }
    let mut status = Status::Success;
    let inputs = inputs::expand(request.input.as_slice(), &mut status);
    inputs.first().map_or(status, |input| process(input, &request).err().unwrap_or_default())
}

fn process(input: &Input, request: &Request) -> Result<(), Status> {
    let text = input.read().map_err(|problem| {
        output::eprint(&snippet::render(&*problem, Label::Error, &input.name, ""));
        Status::BadInput
    })?;
    let Print { detect, regions, models, deps, ast, phases, rescheduled, .. } = request.print;
    let writes_code = request.output.is_some() && request.phases.contains(Phases::CODEGEN);
    let uses_files = request.phases.contains(Phases::EXPORT) || request.phases.contains(Phases::IMPORT) && !writes_code;
    let needs_model = regions || models || deps || ast || rescheduled || !phases.is_empty() || uses_files;
    let work = |task: &Task| {
        let mut done = Done::default();
        let is_accepted = (needs_model || detect || writes_code) && uses_all_metadata(task, request);
        if is_accepted && (needs_model || detect) {
            let split = request
                .phases
                .contains(Phases::PREPARE)
                .then(|| prepare::split_entry(task.source.module, task.function));
            let depth = if needs_model { Depth::Model } else { Depth::Detect };
            let analysis = task.analyze_as(split.as_ref().unwrap_or(task.function), &request.options, depth);
            // Writing to a string cannot fail.
            let _ = print(task, &analysis, request, &mut done);
        }
        done
    };
    let (Finished { results, .. }, mut status) = driver::run_text(&input.name, &text, work);
    output::print(&results.iter().map(|done| done.text.as_str()).collect::<String>());
    output::eprint(&results.iter().map(|done| done.log.as_str()).collect::<String>());
    for file in results.into_iter().flat_map(|done| done.exports) {
        let path = request.folder().join(file.name);
        match files::write_file(&path, &file.content) {
            Ok(()) => output::eprint(&format!("{} to '{}'.\n\n", file.notice, Escaped(&path.to_string_lossy()))),
            Err(message) => status.raise(output::error(message)),
        }
    }
    if status != Status::Success {
        return Err(status);
    }
    let Some(path) = &request.output else { return Ok(()) };
    let new = if writes_code { optimize::rewrite(&input.name, &text, &request.settings()?)?.text } else { None };
    optimize::write(path, new.as_ref().unwrap_or(&text))
}

impl Request {
    fn folder(&self) -> &Path {
        self.jscop_folder.as_deref().unwrap_or(Path::new("."))
    }

    /// For generating code. That has a model of its own, without Polly's weaknesses, and its schedule comes last.
    fn settings(&self) -> Result<Settings, Status> {
        let (schedules, passes): (Vec<Pass>, _) = self.recipe.passes.iter().partition(|&&pass| pass == Pass::Schedule);
        let scheduler = if schedules.is_empty() { Scheduler::Original } else { Scheduler::Polly };
        let imports = self.phases.contains(Phases::IMPORT).then(|| jscop::folder(self.folder(), &self.jscop_postfix));
        Ok(Settings {
            recipe: Recipe { passes, ..self.recipe.clone() },
            imports: imports.transpose()?,
            splits_entry: self.phases.contains(Phases::PREPARE),
            ..Settings::with_model(&self.options, scheduler, Tuning { always: true, ..Tuning::default() })
        })
    }
}

/// What came of one function.
#[derive(Default)]
struct Done {
    text: String,
    /// For standard error.
    log: String,
    exports: Vec<Export>,
}

struct Export {
    notice: String,
    name: String,
    content: Vec<u8>,
}

/// Refuses a function with alias metadata that the requested `-aa-pipeline` would not read.
fn uses_all_metadata(task: &Task, request: &Request) -> bool {
    let function = task.function;
    let has = |kind: &str| {
        function.values.ids().any(|id| function.inst(id).is_some_and(|inst| inst.attachment(kind).is_some()))
    };
    let unread = request.unread_metadata.iter().find(|(_, kind)| has(kind));
    if let Some((refusal, kind)) = unread {
        task.error(format_args!("{refusal} for code with !{kind} metadata"));
    }
    unread.is_none()
}

fn print(task: &Task, analysis: &Analysis, request: &Request, done: &mut Done) -> fmt::Result {
    if analysis.regions.is_empty() {
        return Ok(());
    }
    let (print, out) = (request.print, &mut done.text);
    let describer = Describer::new(analysis, Style::Opt, Purpose::Text);
    let function = describer.function();
    let function = Escaped(&function);
    let title = |extent| Escaped(&describer.region_title(extent)).to_string();
    let write_model =
        |out: &mut String, scop: Option<&Scop>| match scop.and_then(|scop| describe(task, &describer, scop)) {
            Some(model) => write!(out, "{model}"),
            None => writeln!(out, "Invalid Scop!"),
        };
    let regions = || {
        analysis.regions.iter().rev().map(|region| match &region.outcome {
            Outcome::Modelled(scop) => (region.extent, Some(&**scop)),
            _ => (region.extent, None),
        })
    };
    let scops = || regions().filter_map(|(_, scop)| scop);

    if print.detect {
        if print.old_headers {
            let pass = "Polly - Detect static control parts (SCoPs)";
            writeln!(out, "Printing analysis '{pass}' for function '{function}':")?;
        } else {
            writeln!(out, "Detected Scops in Function {function}")?;
        }
        analysis.detected.iter().try_for_each(|&extent| writeln!(out, "Valid Region for Scop: {}", title(extent)))?;
        writeln!(out)?;
    }
    if print.regions {
        for (extent, scop) in regions() {
            let pass = "Polly - Create polyhedral description of Scops";
            writeln!(out, "Printing analysis '{pass}' for region: '{}' in function '{function}':", title(extent))?;
            write_model(out, scop)?;
        }
    }
    if print.models {
        if print.old_headers {
            let pass = "Polly - Create polyhedral description of all Scops of a function";
            writeln!(out, "Printing analysis '{pass}' for function '{function}':")?;
        }
        scops().try_for_each(|scop| write_model(out, Some(scop)))?;
    }
    for scop in scops() {
        if print.deps {
            if print.old_headers {
                let (pass, region) = ("Polly - Calculate dependences", title(scop.extent));
                writeln!(done.text, "Printing analysis '{pass}' for region: '{region}' in function '{function}':")?;
            }
            let mut subject = Subject::new(task, &describer, analysis.facts().options, scop);
            let dependences = subject.dependences(DEPENDENCE_BUDGET);
            write!(done.text, "{}", subject.dependence_report(dependences.as_ref(), false))?;
        }
        Printer { task, analysis, describer: &describer, request, done }.phases(scop)?;
    }
    Ok(())
}

const DEPENDENCE_BUDGET: &str = "-polly-dependences-computeout";

/// Takes one model through the phases that follow the dependences.
struct Printer<'a, 'b> {
    task: &'a Task<'a>,
    analysis: &'a Analysis<'b>,
    describer: &'a Describer<'b>,
    request: &'a Request,
    done: &'a mut Done,
}

impl Printer<'_, '_> {
    fn phases(&mut self, scop: &Scop) -> fmt::Result {
        let (task, request) = (self.task, self.request);
        let imported = if request.phases.contains(Phases::IMPORT) { self.import(scop)? } else { Some(scop.clone()) };
        let Some(scop) = &imported else { return Ok(()) };
        let stages = passes::run(task, self.analysis.facts(), scop, &request.recipe);
        for stage in &stages {
            let is_printed = request.print.phases.passes().any(|pass| pass == stage.pass);
            if let Some(pass) = report::passes::title(stage.pass).filter(|_| is_printed)
                && let Some(model) = describe(task, &self.describer.with_instructions(), &stage.scop)
            {
                self.heading(pass, scop)?;
                write!(self.done.text, "{}", Account { stage, model: &model })?;
            }
        }
        let is_rescheduled = stages.iter().any(|stage| stage.pass == Pass::Schedule && stage.has_changed());
        let unscheduled = stages.iter().rfind(|stage| stage.pass != Pass::Schedule).map_or(scop, |stage| &stage.scop);
        let scop = stages.last().map_or(scop, |last| &last.scop);
        if is_rescheduled && request.print.rescheduled {
            self.done.log.extend(describe(task, self.describer, scop).map(|model| model.to_string()));
        }
        if request.phases.contains(Phases::EXPORT)
            && let Some((name, content)) = jscop_file(task, self.analysis, scop, report::jscop::Arrays::Always)
        {
            let notice = format!("Writing JScop {}", self.place(scop));
            self.done.exports.push(Export { notice, name, content });
        }
        if request.print.ast { self.nest(scop, unscheduled, is_rescheduled) } else { Ok(()) }
    }

    fn place(&self, scop: &Scop) -> String {
        let (region, function) = (self.describer.region(scop.extent), self.describer.function());
        Escaped(&format!("'{region}' in function '{function}'")).to_string()
    }

    fn heading(&mut self, pass: &str, scop: &Scop) -> fmt::Result {
        let (region, function) = (self.describer.region_title(scop.extent), self.describer.function());
        let line = format!("Printing analysis '{pass}' for region: '{region}' in function '{function}':");
        writeln!(self.done.text, "{}", Escaped(&line))
    }

    /// The model as its JSCoP file has it. A file that is missing or refused is reported.
    fn import(&mut self, scop: &Scop) -> Result<Option<Scop>, fmt::Error> {
        let name = jscop::file_name(self.analysis, scop.extent) + &self.request.jscop_postfix;
        let file = jscop::read(&self.request.folder().join(name)).map_err(|message| (message, Status::BadInput));
        let imported = file.and_then(|file| {
            let imported = pipeline::import(self.analysis.facts(), scop, &file, &jscop::spelling(scop));
            Ok((imported.map_err(|why| jscop::explain(&file, scop, &why))?, file.path))
        });
        let Ok((new, path)) = imported.map_err(|problem| self.task.refuse(problem)) else { return Ok(None) };
        let place = self.place(scop);
        writeln!(self.done.log, "Reading JScop {place} from '{}'.", Escaped(&path))?;
        if self.request.print.phases.contains(Phases::IMPORT)
            && let Some(model) = describe(self.task, self.describer, &new.scop)
        {
            self.heading("Polly - Print Scop import result", scop)?;
            write!(self.done.text, "{model}")?;
            for relation in &new.changed {
                writeln!(self.done.text, "New access function '{}' detected in JSCOP file", Escaped(relation))?;
            }
        }
        Ok(Some(new.scop))
    }

    fn nest(&mut self, scop: &Scop, unscheduled: &Scop, is_rescheduled: bool) -> fmt::Result {
        let (options, threads, out) = (self.analysis.facts().options, self.request.threads, &mut self.done.text);
        let (region, function) = (self.describer.region_title(scop.extent), self.describer.function());
        let pass = "Polly - Generate an AST of the SCoP (isl)";
        writeln!(out, "Printing analysis '{pass}'{}' in function '{}':", Escaped(&region), Escaped(&function))?;
        let mut subject = Subject::new(self.task, self.describer, options, scop).scheduled_from(unscheduled);
        let judges_loops = self.request.detect_parallel || threads != Threads::None;
        // Polly generates code only where it could gain from that.
        if !(judges_loops || is_rescheduled || options.process_unprofitable || !scop.alias_groups.is_empty()) {
            return write!(out, "{}{SKIPPED}", subject.listed(NestReport { nest: None }));
        }
        let dependences = judges_loops.then(|| subject.dependences(DEPENDENCE_BUDGET)).flatten();
        let parity = Parity { has_metadata: &|id| has_loop_metadata(self.analysis, id), threads };
        let nest = subject.nest_report(dependences.as_ref(), Some(parity));
        write!(out, "{}", subject.listed(nest))
    }
}

/// Whether all of a loop's back edges have one `!llvm.loop` node, which names itself as such nodes do.
fn has_loop_metadata(analysis: &Analysis, id: LoopId) -> bool {
    let latches = analysis.facts().structure.loops.latches(id).iter();
    let mut nodes = latches.map(|&latch| analysis.facts().function.terminator(latch).1.attachment("llvm.loop"));
    nodes.next().flatten().is_some_and(|first| {
        nodes.all(|node| node == Some(first))
            && analysis.facts().module.metadata(first).children().next() == Some(first)
    })
}
