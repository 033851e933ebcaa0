//! Takes from a project's flags those that say what the source means.

use super::Language;
use std::ffi::OsString;

/// These choose an output, or instrument or optimise the code. Each is followed by a value.
const DROPPED_WITH_VALUE: [&str; 11] = [
    "-o",
    "--output",
    "-MF",
    "-MT",
    "-MQ",
    "-MJ",
    "-mllvm",
    "-dumpdir",
    "--serialize-diagnostics",
    "--emit",
    "--out-dir",
];
const DROPPED: [&str; 10] =
    ["-c", "-S", "-E", "-v", "-###", "-pg", "-p", "-fsyntax-only", "--coverage", "-pedantic-errors"];
const DROPPED_PREFIXES: [&str; 33] = [
    "-O",
    "-M",
    "-Werror",
    "-Wp,-M",
    "-Wp,-D_FORTIFY_SOURCE",
    "-D_FORTIFY_SOURCE",
    "--output=",
    "--emit=",
    "--out-dir=",
    "-emit-",
    "-save-",
    "--save-temps",
    "-flto",
    "-fwhole-program",
    "-fsanitize",
    "-fprofile",
    "-fcs-profile",
    "-fcoverage",
    "-ftest-coverage",
    "-finstrument-functions",
    "-fxray",
    "-ftime-",
    "-fproc-stat-report",
    "-fstack-usage",
    "-fsave-optimization-record",
    "-foptimization-record",
    "-fdebug-prefix-map",
    "-ffile-prefix-map",
    "-fdebug-compilation-dir",
    "-ffile-compilation-dir",
    "-fdiagnostics-",
    "-fcolor-diagnostics",
    "-fpass-plugin",
];
/// The value of each of these is no flag, however it starts.
const KEPT_WITH_VALUE: [&str; 8] = ["-D", "-U", "-I", "-include", "-isystem", "-iquote", "-Xclang", "-Xpreprocessor"];

/// OpenMP 4.5. For later versions, `omp.h` needs a compiler that obeys the pragmas.
const OPENMP_MACRO: &str = "-D_OPENMP=201511";

/// `flags` without those that would write files or change the loops.
///
/// `-fopenmp` only leaves its macro, so that a loop under a pragma stays in its function as it is written.
pub fn meaningful(flags: &[OsString], language: Language) -> Vec<OsString> {
    let (mut kept, mut rest) = (Vec::new(), flags.iter());
    while let Some(flag) = rest.next() {
        let text = &*flag.to_string_lossy();
        let is_debugging = text.starts_with("-g") && !text.starts_with("-gcc");
        match text {
            _ if KEPT_WITH_VALUE.contains(&text) => kept.extend([flag].into_iter().chain(rest.next()).cloned()),
            _ if DROPPED_WITH_VALUE.contains(&text) => drop(rest.next()),
            _ if DROPPED.contains(&text) || DROPPED_PREFIXES.iter().any(|prefix| text.starts_with(prefix)) => {}
            _ if is_debugging || text.starts_with("-o") || text.starts_with("-fopenmp-") => {}
            _ if text == "-fopenmp" || text.starts_with("-fopenmp=") => kept.push(OPENMP_MACRO.into()),
            // New modules go to a folder of ours. The project's may hold some that are needed.
            "-J" | "-module-dir" if language == Language::Fortran => {
                kept.extend(["-I".into()].into_iter().chain(rest.next().cloned()));
            }
            _ if language == Language::Fortran && text.starts_with("-J") => {
                kept.push(format!("-I{}", &text[2..]).into())
            }
            _ => kept.push(flag.clone()),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_writes_files_or_changes_loops_is_dropped() {
        let flags = "-O3 -c -o a.o -MD -MF a.d -I -old -DN=4 -g3 -std=c11 -fopenmp -flto=thin -Werror -save-temps";
        let kept = meaningful(&flags.split(' ').map(OsString::from).collect::<Vec<_>>(), Language::C);
        assert_eq!(kept, ["-I", "-old", "-DN=4", "-std=c11", OPENMP_MACRO]);
    }
}
