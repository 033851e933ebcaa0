//! OpenMP in the text of a source file: which directives it has, whether they are right, and which it could have.
//!
//! The text is bytes in any encoding that keeps ASCII. It is scanned, not parsed: the compiler has said where the loops
//! are and what they do, and only the shape of their heads and the reach of each directive are read here.

mod annotate;
mod c;
mod check;
mod directive;
mod fortran;

pub use annotate::{Annotation, Plan};
pub use check::check;

use crate::report::loops::{Helper, Loop};
use directive::Directive;
use std::ops::Range;
use std::path::PathBuf;

const RESTLESS: &str = "its bounds have an effect or read what it writes, and each thread would compute them";
const EXPOSED: &str = "it does not overwrite what its head reads";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    C,
    FreeFortran,
    FixedFortran,
}

/// A loop as the text has it.
#[derive(Debug)]
pub struct Head {
    pub range: Range<usize>,
    /// The variable that it counts, which a range-based loop has not, or why OpenMP takes no such head.
    pub counter: Result<Option<String>, &'static str>,
    /// That of a Fortran `do` in any case. A directive around the loop makes it private.
    pub variable: Option<String>,
}

/// What a scan finds, in the order of the text.
#[derive(Debug, Default)]
struct Outline {
    heads: Vec<Head>,
    directives: Vec<Directive>,
    /// The starts of the lines before which another line can be put.
    openings: Vec<usize>,
    /// What a Fortran `use` imports under another name.
    renamed: Vec<String>,
    /// The dummy arguments that any Fortran procedure calls `optional`.
    optional: Vec<String>,
    /// What the file defines with `#define`.
    macros: Vec<String>,
    /// `#line` makes the compiler's positions useless.
    is_renumbered: bool,
    /// Macros may stand for directives.
    has_hidden_directives: bool,
}

pub struct Text {
    /// The real path.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    syntax: Syntax,
    lines: Vec<usize>,
    outline: Outline,
}

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

impl Text {
    pub fn new(path: PathBuf, bytes: Vec<u8>, syntax: Syntax) -> Self {
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        let first = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let lines: Vec<usize> =
            [first].into_iter().chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect();
        let outline = match syntax {
            Syntax::C => c::scan(&bytes, first),
            _ => fortran::scan(&bytes, &lines, syntax == Syntax::FixedFortran),
        };
        Self { path, bytes, syntax, lines, outline }
    }

    pub fn may_have_directives(&self) -> bool {
        !self.outline.directives.is_empty() || self.outline.has_hidden_directives
    }

    pub fn is_renumbered(&self) -> bool {
        self.outline.is_renumbered
    }

    /// From 1.
    fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|&start| start <= offset).max(1)
    }

    /// With its line end.
    fn line(&self, number: usize) -> &[u8] {
        let start = |index: usize| self.lines.get(index).copied().unwrap_or(self.bytes.len());
        &self.bytes[start(number.saturating_sub(1))..start(number)]
    }

    fn offset(&self, line: u32, column: u32) -> Option<usize> {
        let start = if line == 1 { 0 } else { *self.lines.get((line as usize).checked_sub(1)?)? };
        Some(start + (column as usize).saturating_sub(1))
    }

    /// Where `judged` starts, if it is a statement of this file.
    fn start_of(&self, judged: &Loop) -> Option<usize> {
        let start = &judged.in_source.as_ref().filter(|own| own.path == self.path)?.start;
        if self.syntax == Syntax::C {
            return self.offset(start.line, start.column).filter(|&at| at < self.bytes.len());
        }
        let heads = &self.outline.heads;
        let first = heads.get(heads.partition_point(|head| self.line_of(head.range.start) < start.line as usize))?;
        (self.line_of(first.range.start) == start.line as usize).then_some(first.range.start)
    }

    fn head_at(&self, start: usize) -> Option<&Head> {
        let heads = &self.outline.heads;
        heads.binary_search_by_key(&start, |head| head.range.start).ok().map(|at| &heads[at])
    }

    fn directives_in(&self, range: Range<usize>) -> &[Directive] {
        let before = |offset| self.outline.directives.partition_point(|directive| directive.range.start < offset);
        &self.outline.directives[before(range.start)..before(range.end.max(range.start))]
    }

    /// The constructs that hold `offset`, the innermost first.
    fn around(&self, offset: usize) -> impl Iterator<Item = &Directive> {
        self.directives_in(0..offset).iter().rev().filter(move |directive| directive.range.contains(&offset))
    }

    /// Whether the text picks `name` from a namespace in `range`, or imports it under another name anywhere.
    fn redirects(&self, range: Range<usize>, name: &str) -> bool {
        let bytes = &self.bytes[range];
        let is_picked = |at: usize| {
            bytes[at..].split(|&byte| !c::is_word(byte)).find(|word| !word.is_empty()) == Some(name.as_bytes())
        };
        self.outline.renamed.iter().any(|other| other == name) || memchr::memmem::find_iter(bytes, b"::").any(is_picked)
    }

    /// Whether `name` stands in `range` as a word.
    fn mentions(&self, range: Range<usize>, name: &str) -> bool {
        let mut words = self.bytes[range].split(|&byte| !c::is_word(byte));
        words.any(|word| {
            word == name.as_bytes() || self.syntax != Syntax::C && word.eq_ignore_ascii_case(name.as_bytes())
        })
    }
}

/// The files of a project that have directives, for what reaches from one into another.
#[derive(Clone, Copy)]
pub struct Surroundings<'t>(pub &'t [Text]);

impl Surroundings<'_> {
    fn directives(&self) -> impl Iterator<Item = &Directive> {
        self.0.iter().flat_map(|text| &text.outline.directives)
    }

    fn is_threadprivate(&self, name: &str) -> bool {
        self.directives().any(|directive| directive.lists("threadprivate", name))
    }

    /// Whether `helper` may run one of the `chosen` directives. One without a place may be any function of another file.
    fn may_run(&self, helper: &Helper, caller: &Text, chosen: impl Fn(&Directive) -> bool) -> bool {
        self.0.iter().any(|text| {
            let is_its = |directive: &&Directive| match helper {
                Helper::At(path, lines) => *path == text.path && lines.contains(&text.line_of(directive.range.start)),
                Helper::Elsewhere => text.path != caller.path,
            };
            text.outline.directives.iter().filter(is_its).any(&chosen)
        })
    }
}
