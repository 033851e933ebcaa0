//! Diagnostics with an excerpt of the input, which stays short however long the line is.

use super::output::{self, Label};
use crate::report::{Escaped, Lines};
use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents,
    Severity, SourceCode, SourceSpan, SpanContents,
};

/// The bytes shown on each side of a label, and the most that a label covers.
const MARGIN: usize = 60;

/// `FILE:LINE:COLUMN: message`, or without a position `FILE: message`.
pub fn summary(problem: &dyn Diagnostic, name: &str, text: &str) -> String {
    let labels: Vec<LabeledSpan> = problem.labels().into_iter().flatten().collect();
    match labels.iter().find(|label| label.primary()).or(labels.first()) {
        Some(label) => {
            let (line, column) = Lines::new(text).position(label.offset().min(text.len()));
            format!("{name}:{line}:{column}: {problem}")
        }
        None => format!("{name}: {problem}"),
    }
}

/// The whole message for standard error.
pub fn render(problem: &dyn Diagnostic, label: Label, name: &str, text: &str) -> String {
    let heading = output::labelled(label, summary(problem, name, text));
    let clean = |text: &dyn std::fmt::Display| Escaped(&text.to_string()).to_string();
    let mut excerpts = Excerpts::default();
    let labels: Vec<LabeledSpan> = (problem.labels().into_iter().flatten())
        .map(|label| LabeledSpan::new_with_span(label.label().map(|text| clean(&text)), excerpts.add(text, &label)))
        .collect();
    let mut plain = MietteDiagnostic::new(clean(&problem)).with_severity(Severity::Advice).with_labels(labels);
    plain.help = problem.help().map(|help| clean(&help));
    let report = miette::Report::new(plain).with_source_code(excerpts);
    heading + &without_heading(&report, output::stderr_has_colour())
}

/// A part of one line to point at.
pub struct Mark {
    /// From 1.
    pub line: usize,
    pub text: String,
    pub range: std::ops::Range<usize>,
    pub label: String,
}

/// Lines of the file `name` with their marks, for standard output.
pub fn draw(name: &str, mut marks: Vec<Mark>) -> String {
    marks.sort_by_key(|mark| (mark.line, mark.range.start));
    marks.dedup_by(|later, earlier| {
        let is_same = (later.line, &later.range) == (earlier.line, &earlier.range);
        if is_same {
            earlier.label = format!("{} and {}", earlier.label, later.label);
        }
        is_same
    });
    let (mut excerpts, mut labels) = (Excerpts::default(), Vec::new());
    let mut last: Option<(usize, usize, SourceSpan)> = None;
    for Mark { line, text, range, label } in marks {
        // Marks that are close on one line share its excerpt.
        let is_near = |&(on, at, _): &(usize, usize, SourceSpan)| {
            on == line && text.is_ascii() && range.end <= text.len().min(at + MARGIN)
        };
        let span = match last.filter(is_near) {
            Some((_, at, earlier)) => (earlier.offset() + range.start - at, range.len()).into(),
            None => {
                let span = excerpts.add(&text, &LabeledSpan::underline(range.clone()));
                excerpts.pieces.last_mut().into_iter().for_each(|piece| piece.line = line - 1);
                last = Some((line, range.start, span));
                span
            }
        };
        labels.push(LabeledSpan::new_with_span(Some(label), span));
    }
    let source = miette::NamedSource::new(Escaped(name).to_string(), excerpts);
    let report = miette::Report::new(MietteDiagnostic::new("excerpt").with_labels(labels)).with_source_code(source);
    without_heading(&report, output::on_stdout(anstyle::Style::new().bold()) != anstyle::Style::new())
}

fn without_heading(report: &miette::Report, has_colour: bool) -> String {
    let theme = if has_colour { GraphicalTheme::unicode() } else { GraphicalTheme::none() };
    let handler = GraphicalReportHandler::new_themed(theme).with_context_lines(0).with_wrap_lines(false);
    let mut body = String::new();
    // The heading says all that matters if the excerpt cannot be drawn.
    let _ = handler.render_report(&mut body, report.as_ref());
    // Our heading stands for miette's, which is its first line with any text.
    body.trim_start_matches('\n').split_once('\n').map_or("", |(_, rest)| rest).to_owned()
}

/// The surroundings of each label, laid end to end.
#[derive(Default)]
struct Excerpts {
    text: String,
    pieces: Vec<Piece>,
}

struct Piece {
    range: std::ops::Range<usize>,
    /// Both from 0.
    line: usize,
    column: usize,
}

impl Excerpts {
    /// Copies the surroundings of `label`, and gives its place in the copy.
    fn add(&mut self, text: &str, label: &LabeledSpan) -> SourceSpan {
        let boundary = |at: usize| (0..=at.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let first_line = |text: &'_ str| text.find(['\r', '\n']).unwrap_or(text.len());
        let start = boundary(label.offset());
        let end = start + first_line(&text[start..boundary(start + label.len().min(MARGIN))]);
        let before = &text[boundary(start.saturating_sub(MARGIN))..start];
        let before = before.rsplit('\n').next().unwrap_or(before);
        let after = &text[end..boundary(end + MARGIN)];
        let visible = |text: &str| text.replace('\t', " ").replace(char::is_control, "\u{fffd}");

        let (line, column) = Lines::new(text).position(start);
        let first = self.text.len();
        if column - 1 > before.len() {
            self.text.push('…');
        }
        self.text.push_str(&visible(before));
        let marked = visible(&text[start..end]);
        let span = (self.text.len(), marked.len()).into();
        self.text.push_str(&marked);
        self.text.push_str(&visible(&after[..first_line(after)]));
        self.text.push(if first_line(after) == after.len() && end + after.len() < text.len() { '…' } else { ' ' });
        self.pieces.push(Piece { range: first..self.text.len(), line: line - 1, column: column - 1 });
        span
    }
}

impl SourceCode for Excerpts {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let holds =
            |piece: &&Piece| piece.range.contains(&span.offset()) && span.offset() + span.len() < piece.range.end;
        let Piece { range, line, column } = self.pieces.iter().find(holds).ok_or(MietteError::OutOfBounds)?;
        let bytes = &self.text.as_bytes()[range.clone()];
        Ok(Box::new(MietteSpanContents::new(bytes, range.clone().into(), *line, *column, 1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_line_gives_a_short_excerpt() {
        let text = format!("first\n{}\x1bbad{}", "é".repeat(50_000), "x".repeat(50_000));
        let problem = MietteDiagnostic::new("no good").with_label(LabeledSpan::at(100_007..150_000, "here"));
        let message = render(&problem, Label::Error, "a.ll", &text);
        assert!(message.contains("a.ll:2:100002: no good"), "{message}");
        assert!(message.contains("é\u{fffd}badxx") && message.len() < 1500, "{message}");
    }
}
