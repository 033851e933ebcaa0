//! The first pass: finds each top-level entity without reading it.
//!
//! Entities refer to each other in any order, and bodies are read in parallel, so all must be
//! located first. Bodies and metadata, which are nearly all of a file, are crossed with `memchr`.

use super::error::{ParseError, Result};
use super::lex::{self, Cursor, Key};
use super::types::skip_type;
use crate::arena::Idx;
use crate::ir::{MetadataId, Span};
use std::ops::Range;

#[derive(Default)]
pub(super) struct Index<'a> {
    pub layout: Option<(&'a str, Span)>,
    pub triple: &'a str,
    pub source_filename: &'a str,
    /// Each cursor is after `type`.
    pub types: Vec<(Key<'a>, Span, Cursor<'a>)>,
    /// Each cursor is at `{`.
    pub groups: Vec<(u32, Cursor<'a>)>,
    pub globals: Vec<Entity<'a>>,
    /// Each numbered node with its offset, sorted.
    pub nodes: Vec<(MetadataId, u32)>,
    pub named_nodes: Vec<(&'a str, MetadataId)>,
    /// The part of the file that holds all of these nodes.
    pub node_text: Option<Range<usize>>,
}

/// A global variable, alias, declaration or definition.
pub(super) struct Entity<'a> {
    /// From its first token up to its end or its body.
    pub head: Cursor<'a>,
    /// From `{` to `}`.
    pub body: Option<Cursor<'a>>,
}

pub(super) fn index(text: &str) -> Result<Index<'_>> {
    let mut index = Index::default();
    let mut cursor = Cursor::new(text, 0);
    while !cursor.is_done() {
        index.entity(&mut cursor)?;
    }
    index.nodes.sort_unstable();
    if let Some([_, (id, offset)]) = index.nodes.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        let span = Span { start: *offset, end: offset + 1 };
        return Err(ParseError::ill_formed(span, format!("`!{}` is defined twice", id.index())));
    }
    Ok(index)
}

impl<'a> Index<'a> {
    fn entity(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let start = *cursor;
        match cursor.peek() {
            b'!' => return self.node(cursor),
            b'%' => {
                let name = cursor.name(b'%')?;
                let span = cursor.since(start.at);
                cursor.expect(b'=')?;
                if !cursor.eat_word("type") {
                    let help = "an instruction must stand inside `define … { … }`; paste the whole function";
                    return Err(cursor.expected("`type`").with_help(help));
                }
                let definition = *cursor;
                if !cursor.eat_word("opaque") {
                    skip_type(cursor)?;
                }
                self.types.push((name, span, definition));
            }
            b'@' => {
                cursor.name(b'@')?;
                cursor.expect(b'=')?;
                skip_entity(cursor)?;
                self.globals.push(Entity { head: start.until(cursor.previous_end), body: None });
            }
            b'$' | b'^' => {
                if cursor.name(cursor.peek()).is_err() || !cursor.eat(b'=') {
                    return Err(start.expected("a comdat or summary entry"));
                }
                skip_entity(cursor)?;
            }
            _ => self.keyword_entity(cursor)?,
        }
        Ok(())
    }

    fn keyword_entity(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let start = *cursor;
        match cursor.word().unwrap_or_default() {
            "define" => {
                skip_header(cursor)?;
                let body = *cursor;
                cursor.skip_group()?;
                self.globals.push(Entity { head: start.until(body.at), body: Some(body.until(cursor.previous_end)) });
            }
            "declare" => {
                skip_entity(cursor)?;
                self.globals.push(Entity { head: start.until(cursor.previous_end), body: None });
            }
            "attributes" => {
                cursor.expect(b'#')?;
                let number = cursor.ordinal()?;
                cursor.expect(b'=')?;
                self.groups.push((number, *cursor));
                cursor.skip()?;
            }
            "source_filename" => self.source_filename = assigned_string(cursor)?,
            "target" if cursor.eat_word("triple") => self.triple = assigned_string(cursor)?,
            "target" => {
                cursor.expect_word("datalayout")?;
                self.layout = Some((assigned_string(cursor)?, cursor.since(start.at)));
            }
            "module" => {
                cursor.expect_word("asm")?;
                cursor.string()?;
            }
            "uselistorder" | "uselistorder_bb" | "deplibs" => skip_entity(cursor)?,
            _ => return Err(start.expected("a definition, declaration, global, type or metadata node")),
        }
        Ok(())
    }

    fn node(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let start = cursor.at;
        cursor.advance(1);
        if cursor.peek().is_ascii_digit() {
            let id = MetadataId::new(cursor.ordinal()? as usize);
            cursor.expect(b'=')?;
            self.nodes.push((id, cursor.at as u32));
        } else {
            let name = cursor.token(lex::metadata_name).ok_or_else(|| cursor.expected("a name or number"))?;
            cursor.expect(b'=')?;
            self.named_nodes.push((name, MetadataId::inline(cursor.at)));
        }
        let rest = cursor.rest();
        match memchr::memchr(b'\n', rest).map(|end| (end, rest[..end].trim_ascii_end(), &rest[end..])) {
            Some((end, [.., b')' | b'}'], [_, b'!', b'0'..=b'9', ..])) => cursor.advance(end),
            _ => {
                cursor.eat_word("distinct");
                skip_node(cursor)?;
            }
        }
        self.node_text.get_or_insert(start..start).end = cursor.previous_end;
        Ok(())
    }
}

/// Moves over `!{…}` or `!Kind(…)`.
pub(super) fn skip_node(cursor: &mut Cursor<'_>) -> Result<()> {
    cursor.expect(b'!')?;
    if cursor.word().is_some() {
        return cursor.parenthesised().map(drop);
    }
    if cursor.peek() == b'{' { cursor.skip_group() } else { Err(cursor.expected("a metadata node")) }
}

fn assigned_string<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str> {
    cursor.expect(b'=')?;
    cursor.string()
}

/// Moves to the brace that opens a body.
fn skip_header(cursor: &mut Cursor<'_>) -> Result<()> {
    while cursor.peek() != b'@' {
        if is_at_entity(*cursor) {
            return Err(cursor.expected("the name of the function"));
        }
        cursor.skip()?;
    }
    while cursor.peek() != b'{' {
        if is_at_entity(*cursor) || cursor.is_at_label() {
            return Err(cursor.expected("`{` and the body of the function"));
        }
        let has_constant = ["prefix", "prologue", "personality"].iter().any(|word| cursor.eat_word(word));
        if has_constant {
            skip_type(cursor)?;
        } else if cursor.peek() == b'!' {
            cursor.advance(1);
        }
        cursor.skip()?;
    }
    Ok(())
}

fn skip_entity(cursor: &mut Cursor<'_>) -> Result<()> {
    while !is_at_entity(*cursor) {
        cursor.skip()?;
    }
    Ok(())
}

/// Whether the file ends here, or the next entity starts.
fn is_at_entity(mut cursor: Cursor<'_>) -> bool {
    match cursor.peek() {
        sigil @ (b'%' | b'@' | b'$' | b'^') => cursor.name(sigil).is_ok() && cursor.peek() == b'=',
        b'!' => cursor.eat(b'!') && cursor.token(lex::metadata_name).is_some() && cursor.peek() == b'=',
        _ => match cursor.word() {
            Some("define" | "declare" | "attributes" | "source_filename" | "deplibs") => true,
            Some("module") => cursor.peek() != b':',
            Some("target") => cursor.peek() != b'(',
            Some(word) => word.starts_with("uselistorder"),
            None => cursor.is_done(),
        },
    }
}
