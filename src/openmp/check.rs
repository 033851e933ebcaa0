//! Holds each loop directive against the verdict of its loop.
//!
//! A directive is wrong only if the fault is certain for a team of several threads, and safe only if nothing is in doubt.

use super::{Directive, EXPOSED, Head, RESTLESS, Surroundings, Syntax, Text};
use crate::ir::SourceLocation;
use crate::loops::{Bounds, Combiner, Role};
use crate::report::loops::{self as words, InSource, Loop, Pragma, Standing, Variable, VerdictWord};

/// The findings for the loop directives of `text`, which `file` names.
pub fn check(text: &Text, file: &str, surroundings: Surroundings, loops: &[Loop]) -> Vec<Pragma> {
    let placed: Vec<(usize, &Loop)> =
        loops.iter().filter_map(|judged| Some((text.start_of(judged)?, judged))).collect();
    let one = |directive: &Directive| {
        let mut case = Case::new(text, surroundings, directive);
        case.run(&placed);
        let Case { faults, doubts, conditions, .. } = case;
        let (standing, mut reasons) = match (faults.is_empty(), doubts.is_empty(), conditions.is_empty()) {
            (false, ..) => (Standing::Wrong, faults),
            (_, false, _) => (Standing::Undecided, doubts),
            (.., false) => (Standing::Conditional, conditions),
            _ => (Standing::Safe, Vec::new()),
        };
        let mut seen = crate::arena::HashSet::default();
        reasons.retain(|reason| seen.insert(reason.clone()));
        Pragma {
            file: file.into(),
            line: text.line_of(directive.range.start),
            directive: directive.words.join(" "),
            standing,
            reasons,
        }
    };
    text.outline.directives.iter().filter(|directive| directive.is_loop()).map(one).collect()
}

struct Case<'t> {
    text: &'t Text,
    surroundings: Surroundings<'t>,
    directive: &'t Directive,
    /// The constructs around it, the innermost first, up to the one that starts its threads.
    outer: Vec<&'t Directive>,
    team: Option<&'t Directive>,
    /// Only the lanes of a vector share the iterations.
    is_simd: bool,
    /// Why a fault may be none.
    excuse: Option<&'static str>,
    faults: Vec<String>,
    doubts: Vec<String>,
    conditions: Vec<String>,
}

impl<'t> Case<'t> {
    fn new(text: &'t Text, surroundings: Surroundings<'t>, directive: &'t Directive) -> Self {
        let mut outer: Vec<&Directive> =
            text.around(directive.range.start).filter(|_| !directive.starts_team()).collect();
        let team = outer.iter().position(|other| other.starts_team()).map(|position| {
            outer.truncate(position + 1);
            outer[position]
        });
        let team = directive.starts_team().then_some(directive).or(team);
        let (faults, doubts, conditions) = Default::default();
        Self {
            text,
            surroundings,
            directive,
            outer,
            team,
            is_simd: directive.words == ["simd"],
            excuse: None,
            faults,
            doubts,
            conditions,
        }
    }

    fn fault(&mut self, fault: String) {
        match self.excuse {
            Some(excuse) => self.doubts.push(format!("{fault}, but {excuse}")),
            None => self.faults.push(fault),
        }
    }

    /// The loops that `directive` shares out.
    fn heads_of(&self, directive: &Directive) -> &'t [Head] {
        let depth = |clause| directive.clause(clause).map_or(1, |count| count.parse().unwrap_or(usize::MAX));
        let heads = &self.text.outline.heads;
        let Ok(first) = heads.binary_search_by_key(&directive.statement, |head| head.range.start) else { return &[] };
        let nested =
            heads[first..].windows(2).take_while(|pair| pair[0].range.contains(&pair[1].range.start)).count() + 1;
        &heads[first..first + nested.min(depth("collapse").max(depth("ordered")).max(1))]
    }

    /// A macro of a header is known only by its capitals, and by no variable of that name being used.
    fn may_hide_clauses(&self, directive: &Directive) -> bool {
        let is_macro = |name: &str| {
            self.text.outline.macros.iter().any(|defined| defined == name)
                || !name.contains(char::is_lowercase)
                    && !self.text.mentions(directive.statement..directive.range.end, name)
        };
        directive.is_cut || directive.has_strange_clause() || directive.copied().any(is_macro)
    }

    fn run(&mut self, placed: &[(usize, &Loop)]) {
        let (text, directive, heads) = (self.text, self.directive, self.heads_of(self.directive));
        let is_limited = |other: &Directive| {
            ["num_threads", "num_teams", "thread_limit", "safelen"]
                .iter()
                .any(|clause| other.clause(clause) == Some("1"))
                || other.clause("if").is_some()
        };
        let inner = text.directives_in(directive.statement..directive.range.end);
        self.excuse = if inner.iter().any(|other| !other.is_loop())
            || self.surroundings.0.iter().any(|other| other.outline.has_hidden_directives)
        {
            Some("the loop may synchronise its threads")
        } else if is_limited(directive) || !self.is_simd && self.team.is_some_and(is_limited) {
            Some("a clause may leave it to one thread")
        } else if [directive].into_iter().chain(self.team).any(|other| self.may_hide_clauses(other)) {
            Some("a macro or a line that is too long may hide a clause")
        } else if directive.is_optional {
            Some("the preprocessor may leave the directive out")
        } else {
            directive
                .clause("collapse")
                .filter(|count| count.parse::<usize>().is_err())
                .map(|_| "the number of its loops is not written out")
        };
        if heads.is_empty() {
            self.doubts.push("no loop follows it in the text".into());
        }
        for head in heads {
            let mut instances = placed.iter().filter(|place| place.0 == head.range.start).peekable();
            if instances.peek().is_none() {
                self.doubts.push("the compiler made no loop of it with these flags".into());
            }
            for (judged, own) in instances.filter_map(|(_, judged)| Some((judged, judged.in_source.as_ref()?))) {
                self.one_loop(head, judged, own);
            }
        }
        let is_repeated = |other: &Directive| (other.starts_team() || other.is("task")) && !other.is_loop();
        let mut beyond = text.around(self.team.filter(|_| !self.is_simd).unwrap_or(directive).range.start);
        let is_shared_out =
            text.around(directive.range.start).next().is_some_and(|other| other.is_loop() || other.is("single"));
        if !self.is_simd
            && !directive.starts_team()
            && (!directive.follows_barrier || !directive.ends_in_barrier() || self.team.is_none())
        {
            self.doubts.push(
                "its iterations are independent, but no barrier is seen to part it from the code around it".into(),
            );
        } else if !is_shared_out && beyond.any(is_repeated) {
            self.doubts.push("its iterations are independent, but several threads may each run all of them".into());
        } else if self.team.is_some_and(|team| {
            text.directives_in(team.range.clone()).iter().any(|other| other.is("task") || other.is("sections"))
        }) {
            self.doubts
                .push("its iterations are independent, but the tasks or sections of its region are not judged".into());
        }
    }

    /// Whether each thread has its own `name` whatever the directive says. Its block starts at `scope`.
    fn is_per_thread(&self, name: &str, scope: Option<&SourceLocation>) -> bool {
        let is_in_team = |scope: &SourceLocation| {
            let start = self.text.offset(scope.line, scope.column).filter(|_| scope.column > 0);
            self.team.is_none_or(|team| start.is_some_and(|start| team.range.contains(&start)))
        };
        !self.is_simd
            && (self.surroundings.is_threadprivate(name)
                || self.outer.iter().any(|other| other.copies(name))
                || scope.is_some_and(is_in_team))
    }

    fn one_loop(&mut self, head: &Head, judged: &Loop, own: &InSource) {
        let directive = self.directive;
        let may_lock = judged
            .reasons
            .iter()
            .any(|reason| ["call", "volatile-or-atomic", "unknown-instruction"].contains(&reason.code.as_str()));
        if may_lock
            || own
                .helpers
                .iter()
                .any(|helper| self.surroundings.may_run(helper, self.text, |other| !other.is("declare")))
        {
            self.excuse = self.excuse.or(Some("what it calls may synchronise its threads"));
        }
        self.excuse = self.excuse.or(own.is_single.then_some("it has only one iteration"));
        match (&judged.dependence, judged.verdict) {
            (Some(dependence), _) => {
                let (name, message) =
                    (&dependence.through, judged.reasons.iter().find(|reason| reason.code == "dependence"));
                let message = message
                    .map_or_else(String::new, |reason| format!("it covers a {}", reason.message))
                    .replace("a anti", "an anti")
                    .replace("a output", "an output");
                let scope = own
                    .variables
                    .iter()
                    .find(|variable| variable.name == *name)
                    .map_or(&own.carrier, |variable| &variable.scope);
                let reach = directive
                    .clause("safelen")
                    .filter(|_| self.is_simd)
                    .map(|lanes| lanes.parse::<i128>().unwrap_or(0));
                if directive.copies(name)
                    || self.is_per_thread(name, scope.as_ref())
                    || own.thread_locals.contains(name)
                {
                    self.doubts.push(format!(
                        "iterations depend on each other through {name}, of which each thread may have its own"
                    ));
                } else if reach.is_some_and(|lanes| dependence.example[1] - dependence.example[0] >= lanes) {
                    self.doubts.push(format!(
                        "iterations depend on each other through {name}, though perhaps only beyond safelen"
                    ));
                } else {
                    self.fault(message);
                }
            }
            (None, VerdictWord::Unknown) if !judged.parallel_if.is_empty() => {
                self.doubts.push(format!("it is parallel only if {}", judged.parallel_if.join(" and ")))
            }
            (None, VerdictWord::Unknown) => self.doubts.extend(
                judged
                    .reasons
                    .first()
                    .map_or(Some("the loop has no verdict".into()), |reason| Some(reason.message.clone())),
            ),
            (None, _) => self.conditions.extend(
                judged
                    .conditions
                    .iter()
                    .filter(|condition| condition.code != "no-overflow")
                    .map(|condition| condition.text.clone()),
            ),
        }
        match own.bounds {
            Bounds::Restless if !self.is_simd => self.doubts.push(RESTLESS.into()),
            Bounds::Exposed if !self.is_simd => self.conditions.push(EXPOSED.into()),
            _ => {}
        }
        let is_lost = |name: &&String| {
            directive.lists("firstprivate", name) && own.variables.iter().all(|variable| variable.name != **name)
        };
        let lost = own.filled.iter().find(is_lost).filter(|_| judged.dependence.is_none());
        self.doubts.extend(lost.map(|name| format!("each thread fills its own copy of {name}")));
        let is_counter =
            |head: &Head, name: &str| head.counter.as_ref().is_ok_and(|counter| counter.as_deref() == Some(name));
        let inner = self.text.directives_in(directive.statement..directive.range.end);
        for variable in &own.variables {
            let name = variable.name.as_str();
            let counts = |directive| {
                self.heads_of(directive)
                    .iter()
                    .any(|head| is_counter(head, name) || head.counter.is_err() && self.opens(head, name))
            };
            let counts_a_do = (self.text.outline.heads.iter())
                .any(|other| head.range.contains(&other.range.start) && other.variable.as_deref() == Some(name));
            if counts(directive)
                || counts_a_do
                || matches!(variable.role, Role::Counter { .. })
                || name.starts_with("__begin")
            {
                continue;
            }
            if inner.iter().any(|other| other.copies(name) || other.is_loop() && counts(other))
                && !directive.copies(name)
            {
                self.doubts.push(format!("{name} is private only in a construct inside the loop"));
            } else if !directive.copies(name)
                && (self.is_per_thread(name, variable.scope.as_ref()) || own.thread_locals.contains(&variable.name))
            {
                let is_scratch = matches!(variable.role, Role::Private { is_first: false, is_last: false, .. });
                self.doubts.extend((!is_scratch).then(|| {
                    format!("each thread has its own {name}, whose value the code around the loop must get right")
                }));
            } else {
                self.one_variable(variable, judged.dependence.is_some());
            }
        }
        let is_hidden = |(name, _): &(&str, &str)| {
            own.variables.iter().all(|variable| variable.name != *name) && self.text.mentions(head.range.clone(), name)
        };
        for clause in
            ["private", "lastprivate", "reduction"].into_iter().filter(|_| head.range.start == directive.statement)
        {
            let mut hidden =
                directive.items(clause).filter(|item| is_hidden(item) && !directive.lists("firstprivate", item.0));
            let doubt = |(name, _)| format!("{clause}({name}) hides a variable that the loop does not use in that way");
            self.doubts.extend(hidden.next().filter(|_| judged.dependence.is_none()).map(doubt));
        }
    }

    /// Whether the first clause of an irregular head names the variable.
    fn opens(&self, head: &Head, name: &str) -> bool {
        let end = self.text.bytes[head.range.clone()].iter().position(|&byte| byte == b';');
        end.is_some_and(|end| self.text.mentions(head.range.start..head.range.start + end, name))
    }

    fn one_variable(&mut self, variable: &Variable, is_sequential: bool) {
        let (directive, name) = (self.directive, variable.name.as_str());
        let listed = |clause| directive.items(clause).find(|item| item.0 == name).map(|item| item.1);
        let needed =
            words::grouped(&words::clauses(std::slice::from_ref(variable), self.text.syntax != Syntax::C)).join(" ");
        let (lacks, may_lack) = (format!("it lacks {needed}"), format!("it may need {needed}"));
        if !directive.copies(name) {
            return match &variable.role {
                _ if variable.is_scattered => {
                    self.doubts.push(format!("it is parallel only if no two iterations pick the same cell of {name}"))
                }
                _ if !variable.is_named
                    && (!directive.starts_team()
                        || directive
                            .clause("firstprivate")
                            .or(directive.clause("private"))
                            .or(directive.clause("reduction"))
                            .is_some_and(|list| list.contains(name.trim_start_matches('*')))) =>
                {
                    self.doubts.push(format!("the iterations share {name}, unless each thread has its own"));
                }
                _ if !variable.is_named => self.fault(format!("all threads write {name}")),
                // Compilers keep such a scalar apart for each lane.
                Role::Private { .. } | Role::Linear(_) | Role::Unclear if self.is_simd => {
                    self.doubts.push(format!("the lanes share {name}"))
                }
                Role::Private { is_sure: true, is_first, is_last }
                    if !variable.is_always_set && (*is_first || *is_last) =>
                {
                    self.doubts.push(may_lack)
                }
                Role::Unclear if !variable.is_always_set || is_sequential => {
                    self.doubts.push(format!("the threads share {name}, which the loop sets"))
                }
                Role::Unclear | Role::Accumulator(_) => self.fault(format!("all threads write {name}")),
                _ => self.fault(lacks),
            };
        }
        if directive.copied().all(|item| item != name) && directive.copied().any(|item| item.starts_with('/')) {
            self.doubts.push(format!("{name} is private only if it lies in a common block that is"));
        }
        if directive.reduces_a_section(name) {
            self.conditions.push(format!("the section of {name} holds every cell that the loop updates"));
        }
        if variable.is_leaky {
            self.doubts.extend(variable.hindrance.clone());
        }
        match (&variable.role, listed("reduction"), listed("linear")) {
            (Role::Private { is_first, is_last, is_sure }, None, None) => {
                let lacks_last = *is_last && listed("lastprivate").is_none();
                if lacks_last && *is_sure && variable.is_always_set && variable.is_read_at_once {
                    self.fault(lacks);
                } else if lacks_last
                    || *is_first && listed("firstprivate").is_none()
                    || *is_last && variable.hindrance.is_some()
                {
                    self.doubts.push(may_lack);
                }
            }
            (&Role::Reduction { combiner, .. }, Some(operator), _) => {
                let (own, given) =
                    (words::operator(combiner, self.text.syntax != Syntax::C), operator.replace('-', "+"));
                let is_arithmetic = |operator: &str| ["+", "*", "min", "max"].contains(&operator);
                if given != own
                    && is_arithmetic(&given)
                    && (matches!(combiner, Combiner::Add | Combiner::Mul)
                        || given.starts_with('m') && own.starts_with('m'))
                {
                    self.fault(format!("it reduces {name} with {operator}, but the loop does with {own}"));
                } else if given != own {
                    self.doubts.push(may_lack);
                }
            }
            (Role::Linear(Some(step)), _, Some(given)) if step == given || step == "1" && given.is_empty() => {}
            (Role::Linear(Some(step)), _, Some(given))
                if step.parse::<i64>().is_ok() && (given.is_empty() || given.parse::<i64>().is_ok()) =>
            {
                self.fault(lacks)
            }
            (Role::Reduction { .. } | Role::Linear(_), None, None) if directive.starts_team() && variable.is_named => {
                self.fault(lacks)
            }
            _ => self.doubts.push(format!("it is unclear whether its clause for {name} does what the loop does")),
        }
    }
}
