//! Which of Polly's phases a command line asks for: `-passes`, and the flags that were passes once.

use crate::pipeline::Pass;

bitflags::bitflags! {
    /// The phases that `polly<…>` and `polly-custom<…>` can switch, as far as they show.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Phases: u32 {
        const PREPARE = 1;
        const IMPORT = 1 << 1;
        const SIMPLIFY_FIRST = 1 << 2;
        const FORWARD = 1 << 3;
        const DELICM = 1 << 4;
        const SIMPLIFY_AGAIN = 1 << 5;
        const DCE = 1 << 6;
        const PRUNE = 1 << 7;
        const SCHEDULE = 1 << 8;
        const EXPORT = 1 << 9;
        const CODEGEN = 1 << 10;
        const PRINT_DETECT = 1 << 11;
        const PRINT_SCOPS = 1 << 12;
        const PRINT_DEPS = 1 << 13;

        const SIMPLIFY = Self::SIMPLIFY_FIRST.bits() | Self::SIMPLIFY_AGAIN.bits();
        const DEFAULT_OPTS = Self::PREPARE.bits() | Self::SIMPLIFY.bits() | Self::FORWARD.bits() | Self::DELICM.bits()
            | Self::PRUNE.bits() | Self::SCHEDULE.bits();
    }
}

/// One `polly<…>` or `polly-custom<…>`.
#[derive(Default)]
pub struct Selection {
    /// What `default-opts` and `end2end` stand for. Flags such as `-polly-enable-delicm` change these.
    usual: Phases,
    named: Phases,
    excluded: Phases,
}

impl Selection {
    /// `None` if `pass` is neither of the two.
    pub fn read(pass: &str) -> Option<Result<Self, String>> {
        let (name, list) = pass.strip_suffix('>').and_then(|pass| pass.split_once('<')).unwrap_or((pass, ""));
        let usual = match name {
            "polly" => Phases::DEFAULT_OPTS | Phases::CODEGEN,
            "polly-custom" => Phases::empty(),
            _ => return None,
        };
        Some(list.split(';').try_fold(Self { usual, ..Self::default() }, |all, word| all.with(word, name)))
    }

    fn with(mut self, word: &str, pass: &str) -> Result<Self, String> {
        let (name, is_on) = word.strip_prefix("no-").map_or((word, true), |name| (name, false));
        match (name, phase(name)) {
            ("default-opts", _) => self.usual.set(Phases::DEFAULT_OPTS, is_on),
            ("end2end", _) => self.usual.set(Phases::CODEGEN, is_on),
            // These run whenever something needs them, and show nothing by themselves.
            ("" | "detect" | "scops" | "deps" | "ast", _) if is_on => {}
            (_, Some(phase)) => {
                self.named.set(phase, is_on);
                self.excluded.set(phase, !is_on);
            }
            _ => return Err(format!("the phase `{word}` of {pass} is not implemented")),
        }
        Ok(self)
    }

    /// The phases that run, given those that flags add to the usual ones and take from them.
    pub fn phases(&self, added: Phases, taken: Phases) -> Phases {
        let usual = if self.usual.contains(Phases::DEFAULT_OPTS) { self.usual | added } else { self.usual };
        ((usual - taken) | self.named) - self.excluded
    }
}

fn phase(name: &str) -> Option<Phases> {
    Some(match name {
        "prepare" => Phases::PREPARE,
        "import-jscop" => Phases::IMPORT,
        "simplify" => Phases::SIMPLIFY,
        "simplify-0" => Phases::SIMPLIFY_FIRST,
        "optree" => Phases::FORWARD,
        "delicm" => Phases::DELICM,
        "simplify-1" => Phases::SIMPLIFY_AGAIN,
        "dce" => Phases::DCE,
        "prune" => Phases::PRUNE,
        "opt-isl" => Phases::SCHEDULE,
        "export-jscop" => Phases::EXPORT,
        "codegen" => Phases::CODEGEN,
        "print-detect" => Phases::PRINT_DETECT,
        "print-scops" => Phases::PRINT_SCOPS,
        "print-deps" => Phases::PRINT_DEPS,
        _ => return None,
    })
}

/// The phase that was a pass of this name, such as `polly-delicm`, before Polly 22.
pub fn of_old_pass(name: &str) -> Option<Phases> {
    match name.strip_prefix("polly-")? {
        "simplify" => Some(Phases::SIMPLIFY_FIRST),
        "prune-unprofitable" => Some(Phases::PRUNE),
        own @ ("prepare" | "import-jscop" | "optree" | "delicm" | "dce" | "opt-isl" | "export-jscop" | "codegen") => {
            phase(own)
        }
        _ => None,
    }
}

impl Phases {
    /// The passes among them, in Polly's order.
    pub fn passes(self) -> impl Iterator<Item = Pass> {
        let all = [
            (Self::SIMPLIFY_FIRST, Pass::Simplify),
            (Self::FORWARD, Pass::Forward),
            (Self::DELICM, Pass::Delicm),
            (Self::SIMPLIFY_AGAIN, Pass::Simplify),
            (Self::DCE, Pass::Dce),
            (Self::PRUNE, Pass::Prune),
            (Self::SCHEDULE, Pass::Schedule),
        ];
        all.into_iter().filter(move |(phase, _)| self.contains(*phase)).map(|(_, pass)| pass)
    }
}
