//! `opt`'s command line, in today's spelling and in older ones.

use crate::cli::model_options::{self, ModelOptions};
use crate::options::Options;
use clap::Args;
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
    pub export: bool,
    pub jscop_folder: Option<PathBuf>,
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
    /// The model options, as `analyze` spells them.
    model: Vec<String>,
    has_pass: bool,
    no_module: bool,
    /// A flag that asks for the module itself.
    wants_module: Option<String>,
}

pub fn read(arguments: &[OsString]) -> Result<Request, String> {
    let known = ModelOptions::augment_args_for_update(clap::Command::new("opt"))
        .no_binary_name(true)
        .args_override_self(true)
        .disable_help_flag(true)
        .mut_args(|flag| flag.default_value(None));
    let mut reader = Reader::default();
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
        reader.flag(name, value, &mut next, &known)?;
    }
    reader.finish(known)
}

impl Reader {
    fn flag(
        &mut self,
        name: &str,
        value: Option<&str>,
        next: &mut dyn FnMut() -> Option<String>,
        known: &clap::Command,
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
            "S" => self.wants_module = switch()?.then(|| "-S".into()),
            "o" => match text()?.as_str() {
                "/dev/null" | "NUL" => self.no_module = true,
                path => self.wants_module = Some(format!("-o {path}")),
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
            "polly-export" | "polly-export-jscop" => request.export = switch()?,
            "polly-import-jscop-dir" => request.jscop_folder = Some(text()?.into()),
            "polly-detect" => self.analyses.detect = switch()?,
            "polly-scops" => self.analyses.regions = switch()?,
            "polly-function-scops" => self.analyses.models = switch()?,
            "polly-dependences" => self.analyses.deps = switch()?,
            "polly-ast" => self.analyses.ast = switch()?,
            _ if WITHOUT_EFFECT.contains(&name) => drop(switch()?),
            _ => {
                // `-polly-prepare` is a pass of Polly's, and unrelated to our option of that name.
                let own = name.strip_prefix("polly-").filter(|&own| own != "prepare");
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
                "" | "module" | "function" | "scop" | "verify" | "polly-custom" => {}
                "print<polly-detect>" => print.detect = true,
                "print<polly-function-scops>" => print.models = true,
                "print<polly-dependences>" => print.deps = true,
                "print<polly-ast>" => print.ast = true,
                "polly-export-jscop" => self.request.export = true,
                _ => match pass.strip_prefix("polly-custom<").and_then(|rest| rest.strip_suffix('>')) {
                    Some(phases) => phases.split(';').try_for_each(|phase| self.phase(phase))?,
                    None => return Err(format!("the pass `{pass}` is not implemented")),
                },
            }
        }
        Ok(())
    }

    fn phase(&mut self, phase: &str) -> Result<(), String> {
        let print = &mut self.request.print;
        match phase {
            // A phase runs whenever something prints it, and shows nothing otherwise.
            "" | "detect" | "scops" | "deps" | "ast" => {}
            "print-detect" => print.detect = true,
            "print-scops" => print.regions = true,
            "print-deps" => print.deps = true,
            "export-jscop" => self.request.export = true,
            _ => return Err(format!("the phase `{phase}` of polly-custom is not implemented")),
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

    fn finish(self, known: clap::Command) -> Result<Request, String> {
        let mut request = self.request;
        if request.help || request.version {
            return Ok(request);
        }
        let (print, analyses) = (&mut request.print, self.analyses);
        if let Some(flag) = self.wants_module.filter(|_| !self.no_module && !print.old_headers) {
            return Err(format!("{flag} asks for the module, and writing IR is not implemented; add -disable-output"));
        }
        if print.old_headers {
            print.detect |= analyses.detect;
            print.regions |= analyses.regions;
            print.models |= analyses.models;
            print.deps |= analyses.deps;
            print.ast |= analyses.ast;
        }
        if !self.has_pass && !request.export && *print == Print::default() && analyses == Print::default() {
            return Err("nothing to do; try -passes='polly-custom<scops>' -polly-print-scops".into());
        }
        let explain = |problem: clap::Error| {
            let text = problem.to_string().replace("'--", "'-polly-");
            let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
            lines.map(str::trim).collect::<Vec<&str>>().join(" ")
        };
        let matches = known.try_get_matches_from(self.model).map_err(explain)?;
        request.options = Options::clone(&*ModelOptions::over(Options::polly(), &matches).map_err(explain)?);
        model_options::validate(&request.options, "-polly-")?;
        Ok(request)
    }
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
    fn what_is_not_implemented_is_refused_by_name() {
        for (line, name) in [
            ("-polly-codegen", "-polly-codegen"),
            ("-polly-prepare", "-polly-prepare"),
            ("-passes=mem2reg,polly-custom<scops>", "mem2reg"),
            ("-passes=polly-custom<scops;delicm>", "delicm"),
            ("-polly-print-scops -S", "-S"),
            ("-polly-print-scops -aa-pipeline=", "-aa-pipeline"),
            ("-polly-print-scops -polly-stmt-granularity=fine", "-polly-stmt-granularity"),
            ("-polly-print-scops -polly-only-func=(", "-polly-only-func"),
        ] {
            let message = parse(line).err().unwrap();
            assert!(message.contains(name), "{line}: {message}");
        }
    }
}
