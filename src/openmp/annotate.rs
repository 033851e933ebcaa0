//! Decides which loops get a directive and which a note, and writes those lines.

use super::{Directive, EXPOSED, Head, RESTLESS, Surroundings, Syntax, Text, fortran};
use crate::arena::HashMap;
use crate::loops::{Bounds, Role};
use crate::report::Escaped;
use crate::report::loops::{self as words, InSource, Loop, VerdictWord};
use std::collections::BTreeMap;
use std::ops::Range;

/// Each of our comments starts so.
const SIGNATURE: &str = "polly-rs:";
const WIDTH: usize = 100;

pub struct Plan<'p> {
    pub text: &'p Text,
    pub surroundings: Surroundings<'p>,
    pub loops: &'p [Loop],
    pub reassociates: bool,
    /// The loops, by their first line, whose directive the compiler has refused, with its message.
    pub refused: HashMap<usize, String>,
}

/// What is done about one loop.
pub struct Annotation {
    /// The loop's lines, from 1.
    pub lines: Range<usize>,
    /// Why it gets no directive.
    pub note: Option<String>,
    /// What goes before its first line, each with its line end. It is empty if the note is there already or fits nowhere.
    pub added: Vec<Vec<u8>>,
    /// How many lines of an earlier note that replaces.
    pub removed: usize,
}

#[derive(PartialEq)]
struct Pragma {
    clauses: Vec<String>,
    assumptions: Vec<String>,
}

impl Plan<'_> {
    /// In the order of the text.
    pub fn annotations(&self) -> Vec<Annotation> {
        let text = self.text;
        // A template has a verdict for each instance.
        let mut places: BTreeMap<usize, Vec<(&Loop, &InSource)>> = BTreeMap::new();
        for judged in self.loops {
            if let Some((start, own)) = text.start_of(judged).zip(judged.in_source.as_ref()) {
                places.entry(start).or_default().push((judged, own));
            }
        }
        let (mut annotations, mut covered): (Vec<Annotation>, usize) = (Vec::new(), 0);
        for (start, instances) in places {
            let head = text.head_at(start);
            let last = &instances[0].1.end;
            let stated = text.offset(last.line, last.column).filter(|_| text.syntax == Syntax::C).map(|end| end + 1);
            let range =
                start..stated.or(head.map(|head| head.range.end)).unwrap_or(start).clamp(start + 1, text.bytes.len());
            let range = start..head.map_or(range.end, |head| {
                head.range
                    .end
                    .min(text.lines.get(text.line_of(range.end - 1)).copied().unwrap_or(usize::MAX))
                    .max(range.end)
            });
            let is_free =
                |(judged, _): &(&Loop, _)| matches!(judged.verdict, VerdictWord::Parallel | VerdictWord::Reduction);
            if start < covered
                || !instances.iter().any(is_free)
                || text.around(start).next().is_some()
                || !text.directives_in(range.clone()).is_empty()
            {
                continue;
            }
            let line = text.line_of(start);
            let decide = || {
                let head = head.ok_or("a macro writes it")?;
                const DIFFERENT: &str = "its instances differ";
                instances.iter().all(is_free).then_some(()).ok_or(DIFFERENT)?;
                let pragmas = instances.iter().map(|&(judged, own)| self.pragma(head, range.clone(), judged, own));
                let mut pragmas: Vec<Pragma> = pragmas.collect::<Result<_, _>>()?;
                pragmas.dedup();
                let [first] = <[Pragma; 1]>::try_from(pragmas).map_err(|_| DIFFERENT)?;
                if !self.is_opening(line) || !text.bytes[text.lines[line - 1]..start].trim_ascii().is_empty() {
                    return Err("it does not start its line".into());
                }
                self.refused
                    .get(&line)
                    .map_or(Ok(first), |message| Err(format!("the compiler refuses a directive here: {message}")))
            };
            let (decided, earlier): (Result<Pragma, String>, _) = (decide(), self.earlier_note(line));
            let mut annotation =
                Annotation { lines: line..text.line_of(range.end - 1) + 1, note: None, added: Vec::new(), removed: 0 };
            match decided {
                Ok(pragma) => {
                    (covered, annotation.removed, annotation.added) =
                        (range.end, earlier, self.pragma_lines(line, pragma))
                }
                Err(why) => {
                    let is_noted = earlier > 0 || annotations.last().is_some_and(|last| last.lines.start == line);
                    if !is_noted && self.is_opening(line) {
                        annotation.added = self.comment(line, &format!("parallel, but {why}"));
                    }
                    annotation.note = Some(why);
                }
            }
            annotations.push(annotation);
        }
        annotations
    }

    /// The lines that would go above this one loop, without indentation, or why it can have none.
    pub fn directive_of(&self, judged: &Loop) -> Result<String, String> {
        let text = self.text;
        let (start, own) = text.start_of(judged).zip(judged.in_source.as_ref()).ok_or("the source does not show it")?;
        let head = text.head_at(start).ok_or("a macro writes it")?;
        if text.around(start).next().is_some() || !text.directives_in(head.range.clone()).is_empty() {
            return Err("its nest has a directive already".into());
        }
        let mut pragma = self.pragma(head, head.range.clone(), judged, own)?;
        let rounded = own.variables.iter().filter(|one| matches!(one.role, Role::Reduction { reassociates: true, .. }));
        pragma.assumptions.extend(rounded.map(|one| format!("{} may be rounded differently", one.name)));
        let line = text.line_of(start);
        let indent = self.like(line, "").iter().take_while(|byte| b" \t".contains(byte)).count();
        let lines = self.pragma_lines(line, pragma);
        let lines = lines.iter().map(|own| String::from_utf8_lossy(own[indent..].trim_ascii_end()));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Whether `line` continues no comment, string or other line.
    fn is_opening(&self, line: usize) -> bool {
        self.text.outline.openings.binary_search(&self.text.lines[line - 1]).is_ok()
    }

    /// The number of lines of our comment above `line`.
    fn earlier_note(&self, line: usize) -> usize {
        let (start, end) = self.comment_marks();
        let is_ours = |&above: &usize| {
            let own = self.text.line(above).trim_ascii();
            own.starts_with(format!("{start}{SIGNATURE}").as_bytes())
                && own.ends_with(end.as_bytes())
                && memchr::memmem::find_iter(own, b"*/").count() <= 1
        };
        (1..line).rev().take_while(is_ours).count()
    }

    fn pragma(&self, head: &Head, range: Range<usize>, judged: &Loop, own: &InSource) -> Result<Pragma, String> {
        let (text, counter) = (self.text, head.counter.clone()?);
        let is_counted = |variable: &&words::Variable| match &counter {
            Some(name) => variable.name == *name,
            None => variable.name.starts_with("__begin"),
        };
        let counted =
            own.variables.iter().find(is_counted).filter(|variable| matches!(variable.role, Role::Counter { .. }));
        if counted.is_none()
            || own.variables.iter().filter(|variable| matches!(variable.role, Role::Counter { .. })).count() > 1
        {
            return Err("its counter is not one that only its head steps".into());
        }
        if let Some(hindrance) = own.variables.iter().find_map(|variable| variable.hindrance.clone()) {
            return Err(hindrance);
        }
        let heads = &text.outline.heads;
        let inner = heads[heads.partition_point(|other| other.range.start <= range.start)..].iter();
        for other in inner.take_while(|other| text.syntax != Syntax::C && other.range.start < range.end) {
            match &other.variable {
                Some(name) if own.variables.iter().all(|variable| variable.name != *name) => {
                    return Err(format!("OpenMP would make {name} private, whose value may be needed afterwards"));
                }
                _ => {}
            }
        }
        if own.bounds == Bounds::Restless {
            return Err(RESTLESS.into());
        }
        if own.may_unwind {
            return Err("an exception or a jump may leave it, which OpenMP forbids".into());
        }
        let is_threads_own = |name: &&String| self.surroundings.is_threadprivate(name);
        if let Some(name) = own.thread_locals.first().or(own.globals.iter().find(is_threads_own)) {
            return Err(format!("each thread has its own {name}"));
        }
        let binds_to_caller =
            |directive: &Directive| !directive.starts_team() && directive.words != ["simd"] && !directive.is("declare");
        if own.helpers.iter().any(|helper| self.surroundings.may_run(helper, text, binds_to_caller)) {
            return Err("a function that it calls may have directives of its own".into());
        }
        let (mut variables, mut assumptions, mut tests) = (own.variables.clone(), Vec::new(), Vec::new());
        for (condition, test) in judged.conditions.iter().map(|condition| (&condition.text, &condition.test)) {
            match test {
                Some(test) if !tests.contains(test) => tests.push(test.clone()),
                Some(_) => {}
                None => assumptions.push(words::without_lines(condition)),
            }
        }
        assumptions.extend(own.may_not_step.then(|| "its step is not 0, even if it never runs".into()));
        assumptions.extend((own.bounds == Bounds::Exposed).then(|| EXPOSED.into()));
        let is_fortran = text.syntax != Syntax::C;
        for variable in &mut variables {
            let name = &variable.name;
            let is_unmentioned = || !text.mentions(range.clone(), name) && counter.is_some();
            if variable.scope.is_none() && (is_unmentioned() || text.redirects(range.clone(), name)) {
                return Err(format!("it reaches {name} by another name"));
            }
            if variable.scope.is_none() && text.outline.optional.contains(name) {
                return Err(format!("each thread needs its own {name}, which may be absent"));
            }
            match &mut variable.role {
                Role::Reduction { reassociates: true, .. } if !self.reassociates => {
                    return Err(format!("another order would round {name} differently; --reassociate allows that"));
                }
                Role::Reduction { depends_on_nans, starts_infinite, may_skip, .. } => {
                    assumptions
                        .extend(may_skip.then(|| format!("each iteration may make its test, whatever {name} is")));
                    assumptions.extend(depends_on_nans.then(|| format!("{name} meets no NaN")));
                    assumptions.extend(starts_infinite.then(|| format!("{name} meets a finite value")));
                }
                // If the test fails, one thread runs the loop on its copies, and any value may pass in or out.
                Role::Private { is_first, is_last, is_sure: false } if !tests.is_empty() => {
                    (*is_first, *is_last) = (true, true)
                }
                // GCC copies the last value out even if no iteration has set it.
                Role::Private { is_first, is_last: true, .. } if own.may_not_run => *is_first = true,
                // clang multiplies the step by an iteration's number, which may be an `unsigned`.
                Role::Linear(Some(step)) if variable.is_wide && !is_fortran && step != "1" => {
                    *step = if step.parse::<i64>().is_ok() { format!("{step}LL") } else { format!("(long long){step}") }
                }
                _ => {}
            }
        }
        let mut clauses = words::grouped(&words::clauses(&variables, is_fortran));
        clauses.extend(
            (!tests.is_empty()).then(|| format!("if({})", tests.join(if is_fortran { " .and. " } else { " && " }))),
        );
        Ok(Pragma { clauses, assumptions })
    }

    fn comment_marks(&self) -> (&'static str, &'static str) {
        if self.text.syntax == Syntax::C { ("/* ", " */") } else { ("! ", "") }
    }

    /// `content` with the indentation and the line end of `line`.
    fn like(&self, line: usize, content: &str) -> Vec<u8> {
        let (own, before) = (self.text.line(line), self.text.line(line.saturating_sub(1).max(1)));
        let indent =
            own.iter().take_while(|byte| self.text.syntax != Syntax::FixedFortran && b" \t".contains(byte)).count();
        let end = [own, before]
            .into_iter()
            .find_map(|line| ["\r\n", "\n", "\r"].into_iter().find(|end| line.ends_with(end.as_bytes())));
        // Fortran's lines have a limit.
        let indent = if self.text.syntax == Syntax::C { indent } else { indent.min(WIDTH / 4) };
        [&own[..indent], content.as_bytes(), end.unwrap_or("\n").as_bytes()].concat()
    }

    /// The words of `content`, in lines that leave room for a few marks.
    fn wrapped(&self, content: &str) -> Vec<String> {
        let room = match self.text.syntax {
            Syntax::C => WIDTH + WIDTH / 4,
            Syntax::FreeFortran => WIDTH - 12,
            Syntax::FixedFortran => fortran::LAST_COLUMN - 12,
        };
        let mut lines: Vec<String> = Vec::new();
        for word in content.split(' ') {
            match lines.last_mut().filter(|last| last.len() + 1 + word.len() <= room) {
                Some(last) => *last += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
        lines
    }

    fn comment(&self, line: usize, content: &str) -> Vec<Vec<u8>> {
        let (start, end) = self.comment_marks();
        // No name may end the comment or continue its line, and the file's encoding is not known.
        let plain = Escaped(content)
            .to_string()
            .replace('…', "...")
            .replace(|letter: char| !letter.is_ascii() || letter == '\\', "?");
        let plain = plain.replace("*/", "* /").replace("/*", "/ *").replace("??", "? ?");
        self.wrapped(&plain).iter().map(|part| self.like(line, &format!("{start}{SIGNATURE} {part}{end}"))).collect()
    }

    fn pragma_lines(&self, line: usize, Pragma { clauses, assumptions }: Pragma) -> Vec<Vec<u8>> {
        let mut lines: Vec<Vec<u8>> =
            assumptions.iter().flat_map(|one| self.comment(line, &format!("assumes that {one}"))).collect();
        let clauses: String = clauses.iter().map(|clause| format!(" {clause}")).collect();
        if self.text.syntax == Syntax::C {
            lines.push(self.like(line, &format!("#pragma omp parallel for{clauses}")));
            return lines;
        }
        let parts = self.wrapped(&format!("parallel do{clauses}"));
        for (position, part) in parts.iter().enumerate() {
            let goes_on = self.text.syntax == Syntax::FreeFortran && position + 1 < parts.len();
            lines.push(self.like(
                line,
                &format!("!$omp{} {part}{}", if position > 0 { "&" } else { "" }, if goes_on { " &" } else { "" }),
            ));
        }
        lines
    }

    /// The text with `annotations`.
    pub fn apply(&self, annotations: &[Annotation]) -> Vec<u8> {
        let (text, mut result, mut copied) = (self.text, Vec::new(), 0);
        for Annotation { lines, added, removed, .. } in annotations.iter().filter(|one| !one.added.is_empty()) {
            result.extend(&text.bytes[copied..text.lines[lines.start - 1 - removed]]);
            result.extend(added.iter().flatten());
            copied = text.lines[lines.start - 1];
        }
        result.extend(&text.bytes[copied..]);
        result
    }
}
