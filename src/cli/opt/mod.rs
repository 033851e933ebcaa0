//! The `opt` command: takes the command line of LLVM's `opt`, and prints what that would.

mod flags;

use super::analyze::{describe, jscop_file};
use super::deps::Subject;
use super::driver::{self, Task};
use super::inputs;
use super::{Status, files, output};
use crate::analyze::{Analysis, Depth, Outcome};
use crate::ast::Parity;
use crate::cfg::LoopId;
use crate::ir::Style;
use crate::report::dependences::NestReport;
use crate::report::{Describer, Escaped, Purpose, jscop};
use crate::scop::Scop;
use flags::{Print, Request};
use std::ffi::OsString;
use std::fmt::{self, Write};
use std::path::Path;

pub const HELP: &str = "\
Take the command line of LLVM's `opt`, and print what Polly 22 would

Usage: polly-rs opt [FLAGS] [FILE]

Flags take one dash or two. Without FILE, standard input is read. Any pass or flag that is not
implemented is refused, unless it cannot change the output.

What to print:
  -passes='polly-custom<PHASE>'   PHASE is detect, scops, deps, ast or export-jscop
  -polly-print-detect             The valid regions
  -polly-print-scops              The model of each region
  -polly-print-deps               The dependences
  -polly-print-ast                The loop nest; -polly-ast-detect-parallel marks parallel loops
  -polly-import-jscop-dir=DIR     Where export-jscop writes

Older spellings:
  -analyze with -polly-detect, -polly-scops, -polly-function-scops, -polly-dependences or -polly-ast
  -passes='print<NAME>' with polly-detect, polly-function-scops, polly-dependences or polly-ast

Model options:
  -polly-NAME[=VALUE] for each --NAME of `polly-rs analyze --help` but --prepare, with Polly's
  defaults: no LLVM names, no unprofitable SCoPs and no preparation.

Examples:
  polly-rs opt -passes='polly-custom<scops>' -polly-print-scops -disable-output gemm.ll
  polly-rs opt -polly-process-unprofitable -polly-scops -analyze < gemm.ll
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
    let Print { regions, models, deps, ast, .. } = request.print;
    let depth = if regions || models || deps || ast || request.export { Depth::Model } else { Depth::Detect };
    let work = |task: &Task| {
        let mut done = Done::default();
        if (depth == Depth::Model || request.print.detect) && uses_all_metadata(task, &request) {
            // Writing to a string cannot fail.
            let _ = print(task, &task.analyze(&request.options, depth), &request, &mut done);
        }
        done
    };
    let mut status = Status::Success;
    let inputs = inputs::expand(request.input.as_slice(), &mut status);
    let analyzed = driver::run(&inputs, work, |_, finished| {
        output::print(&finished.results.iter().map(|done| done.text.as_str()).collect::<String>());
        for file in finished.results.into_iter().flat_map(|done| done.exports) {
            let path = request.jscop_folder.as_deref().unwrap_or(Path::new(".")).join(file.name);
            match files::write_file(&path, &file.content) {
                Ok(()) => output::eprint(&format!("{} to '{}'.\n\n", file.notice, Escaped(&path.to_string_lossy()))),
                Err(message) => status.raise(output::error(message)),
            }
        }
    });
    status.max(analyzed)
}

/// What came of one function.
#[derive(Default)]
struct Done {
    text: String,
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
        let mut subject = Subject::new(task, &describer, analysis.facts().options, scop);
        let judges_loops = print.ast && request.detect_parallel;
        let dependences = (print.deps || judges_loops).then(|| subject.dependences("-polly-dependences-computeout"));
        let dependences = dependences.flatten();
        if print.deps {
            if print.old_headers {
                let (pass, region) = ("Polly - Calculate dependences", title(scop.extent));
                writeln!(out, "Printing analysis '{pass}' for region: '{region}' in function '{function}':")?;
            }
            write!(out, "{}", subject.dependence_report(dependences.as_ref(), false))?;
        }
        if request.export
            && let Some((name, content)) = jscop_file(task, analysis, scop, jscop::Arrays::Always)
        {
            let notice =
                format!("Writing JScop '{}' in function '{function}'", Escaped(&describer.region(scop.extent)));
            done.exports.push(Export { notice, name, content });
        }
        if print.ast {
            let (pass, region) = ("Polly - Generate an AST of the SCoP (isl)", title(scop.extent));
            writeln!(out, "Printing analysis '{pass}'{region}' in function '{function}':")?;
            // Polly generates code only where it could gain from that.
            if judges_loops || analysis.facts().options.process_unprofitable || !scop.alias_groups.is_empty() {
                let parity = Parity { has_metadata: &|id| has_loop_metadata(analysis, id) };
                let nest = subject.nest_report(dependences.as_ref().filter(|_| judges_loops), Some(parity));
                write!(out, "{}", subject.listed(nest))?;
            } else {
                write!(out, "{}{SKIPPED}", subject.listed(NestReport { nest: None }))?;
            }
        }
    }
    Ok(())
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
