//! The state that the grammar's productions share.

use super::error::{NESTING, ParseError, Result};
use super::index::skip_node;
use super::lex::{self, Cursor, Key};
use super::types::NamedTypes;
use crate::arena::{HashMap, Idx};
use crate::ir::{Attributes, GlobalId, MetadataId, Module, Span, Type};
use smol_str::SmolStr;
use std::ops::Range;

/// What the top level of the file defines.
#[derive(Default)]
pub(super) struct Scope<'a> {
    /// The layout and the globals; bodies and metadata are added last.
    pub module: Module,
    pub types: NamedTypes<'a>,
    pub groups: HashMap<u32, Attributes>,
    pub globals: HashMap<Key<'a>, GlobalId>,
    /// The numbered nodes, sorted.
    pub nodes: Vec<(MetadataId, u32)>,
}

/// What some text mentions that the top level does not define, and how it writes pointers.
#[derive(Default)]
pub(super) struct Findings<'a> {
    pub missing_groups: Vec<(u32, Span)>,
    pub missing_nodes: Vec<(u32, Span)>,
    pub missing_globals: Vec<MissingGlobal<'a>>,
    /// Metadata nodes written in place.
    pub inline_nodes: Vec<Range<usize>>,
    pub has_typed_pointer: bool,
    pub has_opaque_pointer: bool,
}

pub(super) struct MissingGlobal<'a> {
    pub key: Key<'a>,
    pub span: Span,
    pub address_space: u32,
    /// The type that it is called with, if it is.
    pub called: Option<Type>,
}

impl<'a> Findings<'a> {
    pub fn append(&mut self, mut other: Findings<'a>) {
        self.missing_groups.append(&mut other.missing_groups);
        self.missing_nodes.append(&mut other.missing_nodes);
        self.missing_globals.append(&mut other.missing_globals);
        self.inline_nodes.append(&mut other.inline_nodes);
        self.has_typed_pointer |= other.has_typed_pointer;
        self.has_opaque_pointer |= other.has_opaque_pointer;
    }
}

/// Reads types, attributes and attachments. One reader serves many entities, so that its caches pay.
pub(super) struct Reader<'a, 's> {
    pub cursor: Cursor<'a>,
    pub scope: &'s Scope<'a>,
    pub findings: Findings<'a>,
    /// Compound types by their text.
    pub type_cache: HashMap<&'a str, Type>,
    /// Lists of attributes by their text.
    pub attribute_cache: HashMap<&'a str, Attributes>,
    depth: usize,
}

impl<'a, 's> Reader<'a, 's> {
    pub fn new(scope: &'s Scope<'a>) -> Self {
        Self {
            cursor: Cursor::new("", 0),
            scope,
            findings: Findings::default(),
            type_cache: HashMap::default(),
            attribute_cache: HashMap::default(),
            depth: 0,
        }
    }

    /// Starts on another entity.
    pub fn move_to(&mut self, cursor: Cursor<'a>) {
        (self.cursor, self.depth) = (cursor, 0);
    }

    /// Enters a nested type or constant.
    pub fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth <= NESTING.most {
            return Ok(());
        }
        let span = Span { start: self.cursor.at as u32, end: self.cursor.at as u32 };
        Err(ParseError::limit(Some(span), NESTING).with_help("a type that contains itself nests without end"))
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    /// `!N`, or a node in place. `None` if the file lacks the node.
    pub fn node(&mut self) -> Result<Option<MetadataId>> {
        let start = self.cursor.at;
        if !matches!(self.cursor.rest(), [b'!', b'0'..=b'9', ..]) {
            self.cursor.eat_word("distinct");
            skip_node(&mut self.cursor)?;
            self.findings.inline_nodes.push(start..self.cursor.previous_end);
            return Ok(Some(MetadataId::inline(start)));
        }
        self.cursor.at += 1;
        let number = self.cursor.ordinal()?;
        let (id, nodes) = (MetadataId::new(number as usize), &self.scope.nodes);
        let is_dense = nodes.last().is_some_and(|last| last.0.index() + 1 == nodes.len());
        if (is_dense && id.index() < nodes.len()) || nodes.binary_search_by_key(&id, |entry| entry.0).is_ok() {
            return Ok(Some(id));
        }
        self.findings.missing_nodes.push((number, self.cursor.since(start)));
        Ok(None)
    }

    /// `!kind !N`, which goes to `debug` if the kind is `dbg` and else to `others`.
    pub fn attachment(
        &mut self,
        debug: &mut Option<MetadataId>,
        others: &mut Vec<(SmolStr, MetadataId)>,
    ) -> Result<()> {
        self.cursor.expect(b'!')?;
        let kind = self.cursor.token(lex::metadata_name).ok_or_else(|| self.cursor.expected("a kind of metadata"))?;
        match (kind, self.node()?) {
            ("dbg", node) => *debug = node,
            (_, Some(node)) => others.push((kind.into(), node)),
            // This mark says all by its presence.
            ("polly_split_after", None) => {
                let missing = self.findings.missing_nodes.last();
                others.extend(missing.map(|(number, _)| (kind.into(), MetadataId::new(*number as usize))));
            }
            (_, None) => {}
        }
        Ok(())
    }
}
