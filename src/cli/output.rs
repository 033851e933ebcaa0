//! Standard output and standard error.

use super::Status;
use crate::report::Escaped;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// Writes results. A closed pipe ends the program quietly, with `status`.
pub fn print_or_exit(text: &str, status: Status) {
    write_or_exit(text.as_bytes(), status);
}

/// The same for what may be in any encoding.
pub fn print_bytes(bytes: &[u8]) {
    write_or_exit(bytes, Status::Success);
}

fn write_or_exit(bytes: &[u8], status: Status) {
    let mut stdout = io::stdout().lock();
    if let Err(problem) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        std::process::exit(written(Err(problem)).max(status) as i32);
    }
}

/// Reports a failed write to standard output, unless its reader has just left.
pub fn written(result: io::Result<()>) -> Status {
    match result {
        Err(problem) if problem.kind() != ErrorKind::BrokenPipe => {
            error(format_args!("cannot write the output: {problem}"))
        }
        _ => Status::Success,
    }
}

/// Writes results. A closed pipe ends the program quietly.
pub fn print(text: &str) {
    print_or_exit(text, Status::Success);
}

/// Writes an account of work that must go on even if nobody reads it.
pub fn print_if_read(text: &str) {
    if written(io::stdout().write_all(text.as_bytes())) != Status::Success {
        std::process::exit(Status::BadInput as i32);
    }
}

pub fn print_json(document: &impl serde::Serialize) {
    print(&json(document));
}

pub fn json(document: &impl serde::Serialize) -> String {
    let text = serde_json::to_string_pretty(document).expect("reports hold only text, numbers and lists");
    // JSON lets these controls stand as they are, but terminals obey them.
    let is_raw_control = |letter: char| ('\u{7f}'..='\u{9f}').contains(&letter);
    let mut escaped = String::with_capacity(text.len() + 1);
    for piece in text.split_inclusive(is_raw_control) {
        escaped.push_str(piece);
        if piece.ends_with(is_raw_control) {
            let control = escaped.pop().map_or(0, u32::from);
            escaped.push_str(&format!("\\u{control:04x}"));
        }
    }
    escaped + "\n"
}

/// Writes diagnostics that are already formatted.
pub fn eprint(text: &str) {
    // Nothing is left to tell the user with if this fails.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Reports bad input or usage.
pub fn error(message: impl Display) -> Status {
    eprint(&labelled(Label::Error, message));
    Status::BadInput
}

pub fn note(message: impl Display) {
    eprint(&labelled(Label::Note, message));
}

#[derive(Clone, Copy)]
pub enum Label {
    Error,
    Warning,
    Note,
}

/// One line for standard error, such as `error: …`.
pub fn labelled(label: Label, message: impl Display) -> String {
    let (word, colour) = match label {
        Label::Error => ("error", AnsiColor::Red),
        Label::Warning => ("warning", AnsiColor::Yellow),
        Label::Note => ("note", AnsiColor::Cyan),
    };
    let style = if stderr_has_colour() { colour.on_default().bold() } else { Style::new() };
    format!("{style}{word}:{style:#} {}\n", Escaped(&message.to_string()))
}

pub fn stderr_has_colour() -> bool {
    AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

/// `style` if standard output takes colour, else none.
pub fn on_stdout(style: Style) -> Style {
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never { Style::new() } else { style }
}

/// `1 loop`, `2 loops`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
