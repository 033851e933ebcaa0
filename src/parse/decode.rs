//! Turns the bytes of a file into text, and names files that are no textual IR.

use super::error::{FILE_SIZE, ParseError, Result};
use crate::ir::Span;

/// The first bytes of binary files that are given by mistake, with what they are and what to do.
const BINARIES: [(&[&[u8]], &str, &str); 3] = [
    (&[b"BC\xC0\xDE", b"\xDE\xC0\x17\x0B"], "LLVM bitcode", "turn it into text with `llvm-dis FILE.bc -o FILE.ll`"),
    (
        &[b"\x7fELF", b"\xCF\xFA\xED\xFE", b"\0asm", b"!<arch>\n", b"MZ\x90"],
        "a program, object file or library",
        "compile its source with `clang -S -emit-llvm FILE.c -o FILE.ll`",
    ),
    (&[b"\x1f\x8b", b"\x28\xB5\x2F\xFD", b"\xFD7zXZ", b"PK\x03\x04"], "a compressed file", "unpack it first"),
];

/// How the lines of source files start, with their language and the command that compiles them.
const SOURCES: [(&[&str], &str, &str); 4] = [
    (
        &[
            "#include", "#define", "#pragma", "#if", "void ", "int ", "static ", "double ", "float ", "typedef ",
            "template", "extern ",
        ],
        "C or C++ source",
        "clang -S -emit-llvm -g FILE.c -o FILE.ll",
    ),
    (&["fn ", "pub fn ", "use ", "#[", "#![", "impl"], "Rust source", "rustc --emit=llvm-ir -g FILE.rs"),
    (&["subroutine ", "program ", "implicit none", "end do"], "Fortran source", "flang -S -emit-llvm -g FILE.f90"),
    (&[".text", ".file", ".section", ".globl"], "assembly", "clang -S -emit-llvm FILE.c -o FILE.ll"),
];

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. Stray bytes become U+FFFD.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    if bytes.len() > FILE_SIZE.most {
        return Err(ParseError::limit(None, FILE_SIZE));
    }
    if let Some((_, kind, help)) = BINARIES.iter().find(|(marks, ..)| marks.iter().any(|mark| bytes.starts_with(mark)))
    {
        return Err(ParseError::foreign(&format!("this is {kind}, not textual LLVM IR")).with_help(*help));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.bytes().take(64).any(|byte| byte == 0) {
        return Err(ParseError::foreign("this is a binary file, or UTF-16 without a byte order mark")
            .with_help("save textual LLVM IR as UTF-8"));
    }
    let mut line_ends = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes()).map(|at| text.as_bytes()[at]);
    if line_ends.next() == Some(b'\r') && line_ends.next() == Some(b'\r') && line_ends.next() != Some(b'\n') {
        return Err(ParseError::foreign("the lines of this file end in a carriage return alone")
            .with_help("save it with LF or CRLF line ends"));
    }
    // Text that needed no change keeps its buffer.
    if text.as_ptr() == bytes.as_ptr() && text.len() == bytes.len() {
        return String::from_utf8(bytes).map_err(|_| ParseError::foreign("this is not UTF-8"));
    }
    Ok(text.into_owned())
}

/// The error for `text`, which does not parse, if it is source code.
pub(super) fn as_source_code(text: &str) -> Option<ParseError> {
    let lines: Vec<String> = text.lines().take(200).map(|line| line.trim_start().chars().take(20).collect()).collect();
    let has =
        |starts: &[&str]| lines.iter().any(|line| starts.iter().any(|start| line.to_lowercase().starts_with(start)));
    if has(&["define ", "declare ", "target ", "; moduleid", "source_filename", "%"]) {
        return None;
    }
    let (_, kind, command) = SOURCES.iter().find(|(starts, ..)| has(starts))?;
    Some(
        ParseError::foreign(&format!("this looks like {kind}, not LLVM IR"))
            .with_help(format!("make the IR with `{command}`")),
    )
}

/// The error for `text`, which does not parse, if it holds the IR that several passes printed.
pub(super) fn as_dump_of_passes(text: &str) -> Option<ParseError> {
    let mut headings = memchr::memmem::find_iter(text.as_bytes(), b"*** IR Dump ")
        .filter(|&at| matches!(text[..at].trim_end_matches([';', ' ']).as_bytes(), [] | [.., b'\n']))
        .map(|at| (at, text[at..].lines().next().unwrap_or_default()));
    // One pass may have printed several functions, each `on` another.
    let pass = |heading: &str| heading.split(" on ").next().unwrap_or_default().to_owned();
    let (_, first) = headings.next()?;
    let (at, heading) = headings.find(|&(_, heading)| heading == first || pass(heading) != pass(first))?;
    let span = Span { start: at as u32, end: (at + heading.len()) as u32 };
    Some(ParseError::syntax(span, "this file holds the IR after several passes, and a second dump starts here").with_help(
        "keep one dump, from its `*** IR Dump` line to the next; `-print-module-scope` makes each a whole module",
    ))
}
