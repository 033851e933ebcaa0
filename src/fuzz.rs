//! What the fuzz targets run. Each function panics if it finds a fault, and ignores bad input.

use crate::analyze::{Analysis, Depth, Outcome};
use crate::deps::Dependences;
use crate::ir::{Function, Module, Patch, Style};
use crate::options::Options;
use crate::poly::Failure;
use crate::report::{self, Describer, Lines, Purpose};
use crate::scop::Cause;
use crate::write::{Unwritable, Writer};
use crate::{ast, compare, loops, parse, prepare};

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
        model_computeout: 200_000,
        dependences_computeout: 30_000,
        ast_computeout: 30_000,
        ..Options::default()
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

    fn survives(samples: &[String], target: fn(&[u8]) -> bool) {
        let mut random = fastrand::Rng::with_seed(7);
        let accepted = (0..300).filter(|round| target(&mutated(&samples[round % samples.len()], &mut random))).count();
        assert!((30..290).contains(&accepted), "{accepted} of 300 were accepted");
    }

    #[test]
    fn mutated_ir_is_refused_or_analyzed() {
        survives(&[files("testdata/kernels"), files("testdata/ir")].concat(), pipeline);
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
    fn mutated_reports_are_refused_or_read() {
        survives(&files("golden"), reader);
    }
}
