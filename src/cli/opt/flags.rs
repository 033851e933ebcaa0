//! `opt`'s command line, in today's spelling and in older ones.

use super::phases::{self, Phases, Selection};
use crate::ast::Threads;
use crate::cli::model_options::{self, ModelOptions};
use crate::cli::passes::PassFlags;
use crate::options::Options;
use crate::pipeline::{Pass, Recipe};
use clap::{Args, FromArgMatches};
use std::ffi::OsString;
use std::path::PathBuf;

/// What a command line asks for.
#[derive(Default)]
pub struct Request {
    pub input: Option<PathBuf>,
    pub options: Options,
    pub help: bool,
    pub version: bool,
    pub print: Print,
    pub detect_parallel: bool,
    pub threads: Threads,
    pub phases: Phases,
    /// The passes among those phases, in their order.
    pub recipe: Recipe,
    /// Where the module goes, if it is wanted; `-` is standard output.
    pub output: Option<PathBuf>,
    pub jscop_folder: Option<PathBuf>,
    /// What follows `.jscop` in the name of a file to import, with its dot.
    pub jscop_postfix: String,
    /// An `-aa-pipeline` that leaves analyses out, with the metadata that only those would read.
    pub unread_metadata: Vec<(String, &'static str)>,
}

/// The reports to print.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Print {
    pub detect: bool,
    /// Every region, with its model or `Invalid Scop!`.
    pub regions: bool,
    /// The models alone.
    pub models: bool,
    pub deps: bool,
    pub ast: bool,
    /// The phases that give an account of their work.
    pub phases: Phases,
    /// Each model that has a new schedule, on standard error.
    pub rescheduled: bool,
    /// With the headers of `-analyze`.
    pub old_headers: bool,
}

/// Flags that check, log or load something, or that name what is always on.
const WITHOUT_EFFECT: [&str; 20] = [
    "basic-aa",
    "basicaa",
    "disable-verify",
    "enable-new-pm",
    "f",
    "opaque-pointers",
    "polly-codegen-verify",
    "polly-detect-track-failures",
    "polly-detect-verify",
    "polly-on-isl-error-abort",
    "polly-remarks-minimal",
    "scoped-noalias",
    "scoped-noalias-aa",
    "tbaa",
    "verify",
    "verify-dom-info",
    "verify-each",
    "verify-loop-info",
    "verify-region-info",
    "verify-scev",
];

/// The state of reading one command line.
#[derive(Default)]
struct Reader {
    request: Request,
    /// The passes named as flags, which print under `-analyze`.
    analyses: Print,
    /// The options of the model and of the passes, as `analyze` spells them.
    model: Vec<String>,
    /// What reads those. Making it takes a tenth of a small run, so the model's switches do without.
    known: Option<clap::Command>,
    has_pass: bool,
    /// The passes, in the order in which they were named.
    steps: Vec<Step>,
    /// What flags add to the phases of `polly<default-opts>`, and take from them.
    added: Phases,
    taken: Phases,
    keeps_order: bool,
    no_tiles: bool,
    no_module: bool,
    is_text: bool,
    has_threads: bool,
    forces_threads: bool,
}

enum Step {
    Selection(Selection),
    Phase(Phases),
}

/// The options of the model and of the passes, for clap.
fn known_options() -> clap::Command {
    let model = ModelOptions::augment_args_for_update(clap::Command::new("opt"));
    PassFlags::augment_args(model.mut_args(|flag| flag.default_value(None)))
        .no_binary_name(true)
        .args_override_self(true)
        .disable_help_flag(true)
}

pub fn read(arguments: &[OsString]) -> Result<Request, String> {
    let mut reader = Reader::default();
    reader.request.options = Options::polly();
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        let text = argument.to_string_lossy();
        let Some(flag) = text.strip_prefix("--").or(text.strip_prefix('-')).filter(|flag| !flag.is_empty()) else {
            if let Some(first) = reader.request.input.replace(argument.into()) {
                return Err(format!("`opt` takes one input, not both {} and {text}", first.display()));
            }
            continue;
        };
        let (name, value) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
        let mut next = || rest.next().map(|value| value.to_string_lossy().into_owned());
        reader.flag(name, value, &mut next)?;
    }
    reader.finish()
}

impl Reader {
    fn flag(
        &mut self,
        name: &str,
        value: Option<&str>,
        next: &mut dyn FnMut() -> Option<String>,
    ) -> Result<(), String> {
        let mut text = || value.map(String::from).or_else(&mut *next).ok_or_else(|| format!("-{name} needs a value"));
        let switch = || match value {
            None | Some("" | "1" | "true" | "True" | "TRUE") => Ok(true),
            Some("0" | "false" | "False" | "FALSE") => Ok(false),
            Some(other) => Err(format!("-{name} takes true or false, not `{other}`")),
        };
        let request = &mut self.request;
        match name {
            "h" | "help" | "help-hidden" => request.help = true,
            "version" => request.version = true,
            "p" | "passes" => self.pipeline(&text()?)?,
            "aa-pipeline" => self.alias_pipeline(&text()?)?,
            "analyze" => request.print.old_headers = switch()?,
            "disable-output" => self.no_module |= switch()?,
            "S" => self.is_text = switch()?,
            "o" => match text()?.as_str() {
                "/dev/null" | "NUL" => self.no_module = true,
                path => request.output = Some(path.into()),
            },
            "load" | "load-pass-plugin" => {
                let plugin = text()?;
                if !plugin.contains("Polly") {
                    return Err(format!("-{name} {plugin}: plugins are not implemented"));
                }
            }
            "polly-print-detect" => request.print.detect = switch()?,
            "polly-print-scops" => request.print.regions = switch()?,
            "polly-print-function-scops" => request.print.models = switch()?,
            "polly-print-deps" | "polly-print-dependences" => request.print.deps = switch()?,
            "polly-print-ast" => request.print.ast = switch()?,
            "polly-ast-detect-parallel" => request.detect_parallel = switch()?,
            "polly-print-import-jscop" => request.print.phases.set(Phases::IMPORT, switch()?),
            "polly-print-simplify" => request.print.phases.set(Phases::SIMPLIFY_FIRST, switch()?),
            "polly-print-optree" => request.print.phases.set(Phases::FORWARD, switch()?),
            "polly-print-delicm" => request.print.phases.set(Phases::DELICM, switch()?),
            "polly-print-opt-isl" => request.print.phases.set(Phases::SCHEDULE, switch()?),
            "polly-optimized-scops" => request.print.rescheduled = switch()?,
            "polly-parallel" => self.has_threads = switch()?,
            "polly-parallel-force" => self.forces_threads = switch()?,
            "polly-export" => request.phases.set(Phases::EXPORT, switch()?),
            "polly-import" => request.phases.set(Phases::IMPORT, switch()?),
            "polly-run-dce" => self.added.set(Phases::DCE, switch()?),
            "polly-enable-simplify" => self.taken.set(Phases::SIMPLIFY, !switch()?),
            "polly-enable-optree" => self.taken.set(Phases::FORWARD, !switch()?),
            "polly-enable-delicm" => self.taken.set(Phases::DELICM, !switch()?),
            "polly-enable-prune-unprofitable" => self.taken.set(Phases::PRUNE, !switch()?),
            "polly-optimizer" => self.taken.set(Phases::SCHEDULE, one_of(name, &text()?, &["isl", "none"])? > 0),
            "polly-code-generation" => {
                self.taken.set(Phases::CODEGEN, one_of(name, &text()?, &["full", "ast", "none"])? > 0);
            }
            "polly-vectorizer" => drop(one_of(name, &text()?, &["none"])?),
            // The schedule never follows a pattern or a pragma, so these can only be turned off.
            "polly-pattern-matching-based-opts" | "polly-matmul-opt" | "polly-tc-opt" | "polly-pragma-based-opts"
                if !switch()? => {}
            "polly-loopfusion-greedy" if !switch()? => {}
            "polly-reschedule" => self.keeps_order = !switch()?,
            "polly-postopts" => self.no_tiles = !switch()?,
            "polly-import-jscop-postfix" => {
                request.jscop_postfix =
                    Some(text()?).filter(|own| !own.is_empty()).map_or_else(String::new, |own| format!(".{own}"));
            }
            "polly-import-jscop-dir" => request.jscop_folder = Some(text()?.into()),
            "polly-detect" => self.analyses.detect = switch()?,
            "polly-scops" => self.analyses.regions = switch()?,
            "polly-function-scops" => self.analyses.models = switch()?,
            "polly-dependences" => self.analyses.deps = switch()?,
            "polly-ast" => self.analyses.ast = switch()?,
            _ if WITHOUT_EFFECT.contains(&name) => drop(switch()?),
            _ => {
                // This comes first: `-polly-prepare` is a pass of Polly's, and unrelated to our option of that name.
                if let Some(phase) = phases::of_old_pass(name) {
                    self.analyses.phases.set(phase, switch()?);
                    self.steps.extend(switch()?.then_some(Step::Phase(phase)));
                    return Ok(());
                }
                let own = name.strip_prefix("polly-");
                if let Some(option) = own.and_then(|own| model_options::switch(&mut request.options, own)) {
                    *option = switch()?;
                    return Ok(());
                }
                let known = self.known.get_or_insert_with(known_options);
                let flag = own.and_then(|own| known.get_arguments().find(|flag| flag.get_long() == Some(own)));
                let (Some(own), Some(flag)) = (own, flag) else {
                    return Err(format!("-{name} is not implemented; `polly-rs opt --help` lists what is"));
                };
                let value = if flag.is_require_equals_set() { switch()?.to_string() } else { text()? };
                self.model.push(format!("--{own}={value}"));
            }
        }
        Ok(())
    }

    /// Reads a list of passes. Those that only say what the inner ones run on are dropped.
    fn pipeline(&mut self, passes: &str) -> Result<(), String> {
        self.has_pass = true;
        for pass in passes.split([',', '(', ')']).map(str::trim) {
            let print = &mut self.request.print;
            match pass {
                "" | "module" | "function" | "scop" | "verify" => {}
                "print<polly-detect>" => print.detect = true,
                "print<polly-function-scops>" => print.models = true,
                "print<polly-dependences>" => print.deps = true,
                "print<polly-ast>" => print.ast = true,
                _ => {
                    let printed = pass.strip_prefix("print<").and_then(|rest| rest.strip_suffix('>'));
                    let old = phases::of_old_pass(printed.unwrap_or(pass));
                    print.phases.extend(old.filter(|_| printed.is_some()));
                    let step = old.map(|phase| Ok(Step::Phase(phase)));
                    let step = step.or_else(|| Some(Selection::read(pass)?.map(Step::Selection)));
                    self.steps.push(step.ok_or_else(|| format!("the pass `{pass}` is not implemented"))??);
                }
            }
        }
        Ok(())
    }

    fn alias_pipeline(&mut self, list: &str) -> Result<(), String> {
        let analyses: Vec<&str> = list.split(',').collect();
        let refusal = format!("-aa-pipeline={list} is not implemented");
        if analyses == ["default"] {
            return Ok(());
        }
        let is_ours = |name: &&str| ["basic-aa", "tbaa", "scoped-noalias-aa"].contains(name);
        if !analyses.contains(&"basic-aa") || !analyses.iter().all(is_ours) {
            return Err(refusal);
        }
        for (analysis, metadata) in [("tbaa", "tbaa"), ("scoped-noalias-aa", "alias.scope")] {
            if !analyses.contains(&analysis) {
                self.request.unread_metadata.push((refusal.clone(), metadata));
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Request, String> {
        let mut request = self.request;
        if request.help || request.version {
            return Ok(request);
        }
        let (print, analyses) = (&mut request.print, self.analyses);
        let mut steps: Vec<Phases> = (self.steps.iter())
            .map(|step| match step {
                Step::Selection(selection) => selection.phases(self.added, self.taken),
                Step::Phase(phase) => *phase,
            })
            .collect();
        // Before Polly 22, the flag that prints a pass also ran it.
        if !self.has_pass {
            steps.push(print.phases - Phases::from_iter(steps.iter().copied()));
        }
        request.phases.extend(steps.iter().copied());
        print.detect |= request.phases.contains(Phases::PRINT_DETECT);
        print.regions |= request.phases.contains(Phases::PRINT_SCOPS);
        print.deps |= request.phases.contains(Phases::PRINT_DEPS);
        request.threads = match (self.has_threads, self.forces_threads) {
            (false, _) => Threads::None,
            (true, false) => Threads::AroundLoops,
            (true, true) => Threads::All,
        };
        let generates = request.phases.contains(Phases::CODEGEN);
        match &request.output {
            _ if self.no_module || print.old_headers => request.output = None,
            None if self.is_text => request.output = Some("-".into()),
            None if !generates => {}
            _ if self.is_text => {}
            _ => return Err("writing bitcode is not implemented; add -S for text, or -disable-output".into()),
        }
        if generates && request.output.is_some() && self.has_threads {
            return Err("-polly-parallel is not implemented for generated code; see `polly-rs optimize --help`".into());
        }
        if print.old_headers {
            print.detect |= analyses.detect;
            print.regions |= analyses.regions;
            print.models |= analyses.models;
            print.deps |= analyses.deps;
            print.ast |= analyses.ast;
            print.phases |= analyses.phases;
        }
        if !self.has_pass
            && request.phases.is_empty()
            && request.output.is_none()
            && *print == Print::default()
            && analyses == Print::default()
        {
            return Err("nothing to do; try -passes='polly-custom<scops>' -polly-print-scops".into());
        }
        let explain = |problem: clap::Error| {
            let text = problem.to_string().replace("'--", "'-polly-");
            let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
            lines.map(str::trim).collect::<Vec<&str>>().join(" ")
        };
        if let Some(known) = self.known {
            let matches = known.try_get_matches_from(self.model).map_err(explain)?;
            request.options = Options::clone(&*ModelOptions::over(request.options, &matches).map_err(explain)?);
            request.recipe = PassFlags::from_arg_matches(&matches).map_err(explain)?.recipe(Vec::new());
        }
        model_options::validate(&request.options, "-polly-")?;
        let has_work = |pass: &Pass| match pass {
            Pass::Prune => !request.options.process_unprofitable,
            Pass::Schedule => !self.keeps_order,
            _ => true,
        };
        request.recipe.passes = steps.into_iter().flat_map(Phases::passes).filter(has_work).collect();
        request.recipe.scheduling.tilings.iter_mut().for_each(|tiling| tiling.is_on &= !self.no_tiles);
        Ok(request)
    }
}

/// The position of `value` among the `words` that are implemented for a flag.
fn one_of(flag: &str, value: &str, words: &[&str]) -> Result<usize, String> {
    let found = words.iter().position(|word| *word == value);
    found.ok_or_else(|| format!("-{flag}={value} is not implemented; it takes {}", words.join(" or ")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Granularity;

    fn parse(line: &str) -> Result<Request, String> {
        read(&line.split(' ').map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn flags_change_only_their_own_default() {
        let request = parse(
            "-polly-scops --analyze -polly-stmt-granularity bb --polly-delinearize=0 -polly-only-func=f,g \
             -polly-only-func=h -polly-ignore-aliasing -polly-ignore-aliasing=false a.ll",
        );
        let Request { options, print, input, .. } = request.unwrap();
        let only_func = vec!["f".into(), "g".into(), "h".into()];
        let expected = Options { stmt_granularity: Granularity::Bb, delinearize: false, only_func, ..Options::polly() };
        assert_eq!(options, expected);
        assert!(print.regions && !print.detect);
        assert_eq!(input, Some("a.ll".into()));
    }

    #[test]
    fn the_defaults_are_the_same_with_and_without_clap() {
        let [plain, parsed] = ["", " -polly-opt-fusion=min"]
            .map(|more| parse(&format!("-S -passes=polly -polly-process-unprofitable{more}")).unwrap());
        assert_eq!(plain.options, Options { process_unprofitable: true, ..Options::polly() });
        assert_eq!(plain.options, parsed.options);
        assert_eq!(format!("{:?}", plain.recipe), format!("{:?}", parsed.recipe));
    }

    #[test]
    fn phases_keep_their_order_and_old_passes_that_of_the_line() {
        use Pass::*;
        for (line, passes) in [
            ("-S -passes=polly", &[Simplify, Forward, Delicm, Simplify, Prune, Schedule][..]),
            ("-S -passes=polly<no-simplify> -polly-enable-delicm=0 -polly-run-dce", &[Forward, Dce, Prune, Schedule]),
            ("-S -passes=polly<no-default-opts;delicm> -polly-run-dce", &[Delicm]),
            ("-passes=polly-custom<opt-isl;prune;optree> -polly-process-unprofitable", &[Forward, Schedule]),
            ("-polly-delicm -polly-simplify -polly-optree -analyze", &[Delicm, Simplify, Forward]),
            ("-passes=scop(polly-dce,print<polly-simplify>)", &[Dce, Simplify]),
            ("-polly-print-optree -disable-output", &[Forward]),
        ] {
            assert_eq!(parse(line).unwrap().recipe.passes, passes, "{line}");
        }
    }

    #[test]
    fn what_is_not_implemented_is_refused_by_name() {
        for (line, name) in [
            ("-polly-codegen", "bitcode"),
            ("-polly-mse", "-polly-mse"),
            ("-polly-print-scops -polly-process_unprofitable", "-polly-process_unprofitable"),
            ("-passes=polly -S -polly-vectorizer=stripmine", "-polly-vectorizer"),
            ("-passes=polly -S -polly-tile-sizes=8,0", "-polly-tile-sizes"),
            ("-passes=mem2reg,polly-custom<scops>", "mem2reg"),
            ("-passes=polly-custom<scops;mse>", "mse"),
            ("-polly-print-scops -o a.bc", "-S"),
            ("-polly-print-scops -aa-pipeline=", "-aa-pipeline"),
            ("-polly-print-scops -polly-stmt-granularity=fine", "-polly-stmt-granularity"),
            ("-polly-print-scops -polly-only-func=(", "-polly-only-func"),
        ] {
            let message = parse(line).err().unwrap();
            assert!(message.contains(name), "{line}: {message}");
        }
    }
}
