//! What the fuzz targets run. Each function panics if it finds a fault, and ignores bad input.

use crate::analyze::{Analysis, Depth, Outcome};
use crate::deps::Dependences;
use crate::ir::{Function, Module, Patch, Style};
use crate::optimize::{Imports, Obstruction, Scheduler, Settings, Speller};
use crate::options::Options;
use crate::pipeline::{Pass, Unfit};
use crate::poly::Failure;
use crate::report::{self, Describer, Lines, Purpose};
use crate::schedule::Tuning;
use crate::scop::{Cause, Scop};
use crate::verify::{self, Effort};
use crate::write::{Unwritable, Writer};
use crate::{ast, compare, loops, parse, prepare};

/// The kernels into which JSCoP files are read.
const KERNELS: [&str; 3] = [
    include_str!("../testdata/kernels/gemm-O1.ll"),
    include_str!("../testdata/kernels/jacobi.ll"),
    include_str!("../testdata/kernels/trisolve.ll"),
];

fn small_budgets() -> Options {
    Options { model_computeout: 200_000, dependences_computeout: 60_000, ast_computeout: 60_000, ..Options::default() }
}

fn unless_internal<T>(result: Result<T, Failure>) -> Option<T> {
    assert!(!matches!(result, Err(Failure::Isl(_))), "{:?}", result.as_ref().err());
    result.ok()
}

/// What the exact passes make of a function that can be written must be well-formed, and be read again.
fn write_back(module: &Module, text: &str) {
    let writer = Writer::new(module, text);
    let patched = |function: &Function| {
        writer.check(&Patch::new(module, function.clone())).ok()?;
        let patch = Patch::new(module, prepare::exact(module, function));
        let checked = writer.check(&patch);
        assert!(!matches!(checked, Err(Unwritable::Malformed(_))), "{checked:?}");
        checked.ok().map(|()| patch)
    };
    let written = writer.write(&module.functions.iter().filter_map(patched).collect::<Vec<_>>());
    if let Err(error) = parse::parse(&written) {
        panic!("{error} in\n{written}");
    }
}

/// Parses IR, and takes it through the model, its dependences, its loop nest, the verdicts and the writer.
/// Says whether it parsed.
pub fn pipeline(bytes: &[u8]) -> bool {
    let Ok(text) = parse::decode(bytes.to_vec()) else { return false };
    let Ok(parsed) = parse::parse(&text) else { return false };
    let (module, lines) = (&parsed.module, &Lines::new(&text));
    write_back(module, &text);
    // The input's length picks among the options, so that the fuzzer explores those too.
    let is_on = |bit: u32| bytes.len() >> bit & 1 == 1;
    let options = &Options {
        print_instructions: true,
        invariant_load_hoisting: is_on(2),
        allow_nonaffine: is_on(3),
        allow_nonaffine_loops: is_on(3),
        allow_modref_calls: is_on(4),
        ..small_budgets()
    };
    let options = &if is_on(0) && is_on(1) { options.with_all_capabilities() } else { options.clone() };
    for function in &module.functions {
        let analysis = &Analysis::new(module, function, options, Depth::Model);
        for region in &analysis.regions {
            if let Outcome::Dismissed(dismissal) = &region.outcome {
                assert!(!matches!(dismissal.cause, Cause::Internal(_)), "{}", dismissal.cause);
            }
        }
        let describer = Describer::new(analysis, Style::AsWritten, Purpose::Data(lines));
        for scop in analysis.scops() {
            unless_internal(describer.scop(scop));
            let dependences = unless_internal(Dependences::compute(scop, analysis.facts().options));
            unless_internal(ast::generate(scop, dependences.as_ref(), analysis.facts().options, None));
        }
        let verdicts = loops::judge(module, function, options, |judged| report::loops::describe(judged, "", lines));
        for reason in verdicts.iter().flatten().flat_map(|verdict| &verdict.reasons) {
            assert_ne!(reason.code, Cause::Internal(String::new()).code(), "{}", reason.message);
        }
    }
    true
}

/// Reads a report, which must then equal itself, and compares it with a sound one, so that isl
/// reads its sets. Says whether it was read.
pub fn reader(bytes: &[u8]) -> bool {
    let Ok(text) = parse::decode(bytes.to_vec()) else { return false };
    let Ok(stored) = report::read::read(&text) else { return false };
    assert!(compare::compare([&stored, &stored], ["A", "B"]).is_empty());
    let sound = report::read::read(include_str!("../golden/testdata/kernels/gemm.scops"));
    compare::compare([&sound.unwrap_or_else(|_| panic!("the golden file is unreadable")), &stored], ["A", "B"]);
    true
}

/// Gives each function new code. That must be well-formed, be read again, and compute what the old code does, unless a
/// JSCoP file has changed its accesses. Says whether there is any.
fn rewrite(module: &Module, text: &str, settings: &Settings) -> bool {
    let (writer, lines) = (Writer::new(module, text), Lines::new(text));
    let (mut patches, mut equivalent) = (Vec::new(), Vec::new());
    for function in &module.functions {
        let Some(mut optimized) = crate::optimize::function(module, function, settings) else { continue };
        report::remarks::of(&optimized, "", &lines);
        for (_, obstruction) in &optimized.failed {
            match obstruction {
                Obstruction::Dismissed(why) => assert!(!matches!(why.cause, Cause::Internal(_)), "{}", why.cause),
                Obstruction::Unfit(scop, why) => explain(scop, why),
                _ => {}
            }
        }
        let Some(patch) = optimized.patch.take() else { continue };
        match writer.check(&patch) {
            Ok(()) => patches.push(patch),
            Err(Unwritable::LostBlock(_) | Unwritable::ObsoleteType) => continue,
            Err(fault) => panic!("{fault:?}"),
        }
        if optimized.regions.iter().all(|new| new.changes.imported_accesses == 0) {
            equivalent.push(module.function_name(function));
        }
    }
    if patches.is_empty() {
        return false;
    }
    let written = writer.write(&patches);
    let new = parse::parse(&written).unwrap_or_else(|error| panic!("{error} in\n{written}")).module;
    for name in equivalent {
        let effort = Effort { seed: 0, runs: 12, executions: 4, steps: 3000 };
        if let verify::Outcome::Mismatch(found) = verify::optimized(module, &new, name, effort).outcome {
            panic!("{name}: {}: expected {}, observed {} in\n{written}", found.kind, found.expected, found.observed);
        }
    }
    true
}

/// Parses IR and optimises it. Says whether it got new code.
pub fn optimize(bytes: &[u8]) -> bool {
    let Ok(text) = parse::decode(bytes.to_vec()) else { return false };
    let Ok(parsed) = parse::parse(&text) else { return false };
    let is_on = |bit: u32| bytes.len() >> bit & 1 == 1;
    let scheduler = [Scheduler::Auto, Scheduler::Original, Scheduler::Auto, Scheduler::Polly][bytes.len() % 4];
    let tuning = Tuning { always: is_on(2) || is_on(3), parallel: is_on(4), ..Tuning::default() };
    let mut settings = Settings::new(&small_budgets(), scheduler, tuning);
    if is_on(5) {
        settings.recipe.passes = Pass::BEFORE_SCHEDULING.into();
    }
    rewrite(&parsed.module, &text, &settings)
}

fn spelling(scop: &Scop) -> Speller {
    let names = report::Names::readable(scop);
    Box::new(move |id| names.of(id).or_else(|| id.name()).unwrap_or_default())
}

/// Puts the refusal of a JSCoP file into words.
fn explain(scop: &Scop, why: &Unfit) {
    match why {
        Unfit::Faulty(fault) => drop(report::read::jscop::in_words(fault)),
        Unfit::Illegal(violation) => drop(report::remarks::violation(scop, violation)),
        Unfit::Isl(failure) => drop(unless_internal::<()>(Err(failure.clone()))),
    }
}

/// Reads a JSCoP file into the model of the kernel that it names, to be printed and to be given new code.
/// Says whether it got any.
pub fn jscop(bytes: &[u8]) -> bool {
    let Ok(text) = parse::decode(bytes.to_vec()) else { return false };
    let Ok(file) = report::read::jscop::description("fuzzed", &text) else { return false };
    let options = &Options { process_unprofitable: true, ..small_budgets() };
    let import = |kernel: &&str| {
        let module = &parse::parse(kernel).unwrap_or_else(|error| panic!("{error}")).module;
        let analysis = &Analysis::new(module, &module.functions[0], options, Depth::Model);
        let describer = Describer::new(analysis, Style::Opt, Purpose::Text);
        let scops = analysis.scops();
        let Some(scop) = scops.iter().find(|scop| text.contains(&describer.region(scop.extent))) else { return false };
        match crate::pipeline::import(analysis.facts(), scop, &file, &spelling(scop)) {
            Ok(new) => drop(unless_internal(describer.scop(&new.scop))),
            Err(why) => explain(scop, &why),
        }
        let files = [(String::new(), Ok(file.clone()))].into_iter().collect();
        let imports = Some(Imports { files, file_name: |_, _| String::new(), spelling });
        let tuning = Tuning { always: true, ..Tuning::default() };
        rewrite(module, kernel, &Settings { imports, ..Settings::with_model(options, Scheduler::Original, tuning) })
    };
    KERNELS.iter().any(import)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(folder: &str) -> Vec<String> {
        let entries = walkdir::WalkDir::new(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).sort_by_file_name();
        let paths = entries.into_iter().map(|entry| entry.unwrap().into_path());
        let wanted = paths.filter(|path| path.is_file() && path.extension().is_none_or(|ending| ending != "c"));
        wanted.map(|path| std::fs::read_to_string(path).unwrap()).collect()
    }

    /// `text` with one word replaced by another of its kind or by an extreme number, a line lost, or its end cut off.
    fn mutated(text: &str, random: &mut fastrand::Rng) -> Vec<u8> {
        let mut words: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
        let at = random.usize(..words.len());
        let alike: Vec<&str> =
            words.iter().copied().filter(|word| word.bytes().next() == words[at].bytes().next()).collect();
        match random.u8(..8) {
            0 => words.truncate(at),
            1 => drop(words.drain(at..(at + 6).min(words.len()))),
            2 => words[at] = ["0 ", "-1 ", "2147483647 ", "-9223372036854775808 "][random.usize(..4)],
            _ => words[at] = alike[random.usize(..alike.len())],
        }
        words.concat().into_bytes()
    }

    fn survives(samples: &[String], rounds: usize, target: fn(&[u8]) -> bool) {
        let mut random = fastrand::Rng::with_seed(7);
        let accepted =
            (0..rounds).filter(|round| target(&mutated(&samples[round % samples.len()], &mut random))).count();
        assert!((rounds / 10..rounds - 10).contains(&accepted), "{accepted} of {rounds} were accepted");
    }

    #[test]
    fn mutated_ir_is_refused_or_analyzed() {
        survives(&[files("testdata/kernels"), files("testdata/ir")].concat(), 300, pipeline);
    }

    #[test]
    fn every_form_of_the_grammar_is_written_back() {
        let examples = include_str!("../grammar/examples.ll");
        let mut random = fastrand::Rng::with_seed(7);
        let mutants = (0..1000).filter_map(|_| String::from_utf8(mutated(examples, &mut random)).ok());
        let written = |text: String| parse::parse(&text).ok().map(|parsed| write_back(&parsed.module, &text));
        assert!(written(examples.into()).is_some());
        assert!(mutants.filter_map(written).count() > 100);
    }

    #[test]
    fn mutated_ir_keeps_its_meaning_when_optimised() {
        survives(&files("testdata/kernels"), 60, optimize);
    }

    #[test]
    fn mutated_jscop_files_are_refused_or_applied() {
        let samples = files("testdata/jscop");
        assert!(samples.iter().all(|sample| jscop(sample.as_bytes())));
        survives(&samples, 60, jscop);
    }

    #[test]
    fn mutated_reports_are_refused_or_read() {
        survives(&files("golden"), 300, reader);
    }
}
