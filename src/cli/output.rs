//! Standard output, standard error and files.

use super::Status;
use crate::report::Escaped;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Writes results. A closed pipe ends the program quietly, with `status`.
pub fn print_or_exit(text: &str, status: Status) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(problem) if problem.kind() == ErrorKind::BrokenPipe => std::process::exit(status as i32),
        Err(problem) => std::process::exit(error(format_args!("cannot write the output: {problem}")) as i32),
    }
}

/// Writes results. A closed pipe ends the program quietly.
pub fn print(text: &str) {
    print_or_exit(text, Status::Success);
}

/// Writes an account of work that must go on even if nobody reads it.
pub fn print_if_read(text: &str) {
    let _ = io::stdout().write_all(text.as_bytes());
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

/// Replaces the file at `path` as a whole or not at all, making its folder if needed.
pub fn write_file(path: &Path, content: &[u8]) -> Result<(), String> {
    let write = || -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Opened by hand, since a temporary file would otherwise be private to its owner.
        let mut file = tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
        file.write_all(content)?;
        file.persist(path).map(drop).map_err(|problem| problem.error)
    };
    write().map_err(|problem| format!("cannot write {}: {problem}", path.display()))
}
