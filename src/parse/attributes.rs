//! Attributes and calling conventions.
//!
//! Any word may be an attribute, so that kinds newer than this parser are kept. A list therefore
//! ends at the first word that can start what follows it.

use super::constants::is_constant_keyword;
use super::error::{ParseError, Result};
use super::instructions::is_opcode;
use super::lex::Cursor;
use super::reader::Reader;
use super::types::is_type_keyword;
use crate::ir::{Attribute, AttributeValue, Attributes};
use smol_str::{SmolStr, format_smolstr};

/// Where a list of attributes stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Before a result type.
    Result,
    /// Between a type and its value or name.
    Parameter,
    /// After the arguments of a call.
    Call,
    /// After the parameters of a function, or in a group.
    Function,
}

impl Place {
    fn continues(self, cursor: &Cursor<'_>) -> bool {
        let word = match cursor.rest() {
            [b'"', ..] => return self != Place::Call || !cursor.is_at_label(),
            [b'#', b'0'..=b'9', ..] => return matches!(self, Place::Call | Place::Function),
            [b'a'..=b'z', ..] => cursor.peek_word(),
            _ => return false,
        };
        match self {
            Place::Result => !is_type_keyword(word) && word != "addrspace",
            Place::Parameter => !is_constant_keyword(word) && !is_type_keyword(word),
            Place::Call => !cursor.starts_line() && !is_opcode(word) && word != "to" && !cursor.is_at_label(),
            Place::Function => !matches!(
                word,
                "section" | "partition" | "comdat" | "align" | "gc" | "prefix" | "prologue" | "personality"
            ),
        }
    }
}

impl Reader<'_, '_> {
    #[inline]
    pub fn attributes(&mut self, place: Place) -> Result<Attributes> {
        if place.continues(&self.cursor) { self.attribute_list(place) } else { Ok(Attributes::default()) }
    }

    fn attribute_list(&mut self, place: Place) -> Result<Attributes> {
        let start = self.cursor;
        while place.continues(&self.cursor) {
            skip_attribute(&mut self.cursor)?;
        }
        let (text, end) = (self.cursor.text_since(start.at), self.cursor);
        if let Some(attributes) = self.attribute_cache.get(text) {
            return Ok(attributes.clone());
        }
        self.cursor = start;
        let mut list = Vec::new();
        while self.cursor.at < end.at {
            let at = self.cursor.at;
            if self.cursor.eat(b'#') {
                let number = self.cursor.ordinal()?;
                match self.scope.groups.get(&number) {
                    Some(group) => list.extend(group.iter().cloned()),
                    None => self.findings.missing_groups.push((number, self.cursor.since(at))),
                }
            } else {
                list.push(self.attribute()?);
            }
        }
        Ok(self.attribute_cache.entry(text).or_insert(list.into()).clone())
    }

    /// `{ … }` after `attributes #N =`.
    pub fn attribute_group(&mut self) -> Result<Attributes> {
        self.cursor.expect(b'{')?;
        let mut list = Vec::new();
        while !self.cursor.eat(b'}') {
            list.push(self.attribute()?);
        }
        Ok(list.into())
    }

    fn attribute(&mut self) -> Result<Attribute> {
        let start = self.cursor.at;
        if self.cursor.peek() == b'"' {
            self.cursor.string()?;
            let name = self.cursor.text_since(start).into();
            let text = if self.cursor.eat(b'=') { self.cursor.string()? } else { "" };
            let value = if text.is_empty() { AttributeValue::None } else { AttributeValue::Text(text.into()) };
            return Ok(Attribute { name, value });
        }
        let name = self.cursor.word().ok_or_else(|| self.cursor.expected("an attribute"))?;
        let value = match name {
            "nocapture" => {
                return Ok(Attribute { name: "captures".into(), value: AttributeValue::Text("none".into()) });
            }
            _ if self.cursor.eat(b'=') => AttributeValue::Int(self.cursor.number()?),
            "align" if self.cursor.peek() != b'(' => AttributeValue::Int(self.cursor.number()?),
            _ if self.cursor.peek() != b'(' => AttributeValue::None,
            "byval" | "byref" | "sret" | "inalloca" | "preallocated" | "elementtype" | "range" => {
                self.cursor.expect(b'(')?;
                let value = if name == "range" { self.range()? } else { AttributeValue::Type(self.ty()?) };
                self.cursor.expect(b')')?;
                value
            }
            _ => {
                let text = self.cursor.parenthesised()?;
                text.parse().map_or_else(|_| AttributeValue::Text(text.into()), AttributeValue::Int)
            }
        };
        Ok(Attribute { name: name.into(), value })
    }

    fn range(&mut self) -> Result<AttributeValue> {
        let start = self.cursor.at;
        let bits = self.type_that_is("an integer type", |ty| ty.int_bits().is_some())?.int_bits().unwrap_or(1);
        let low = self.integer(bits)?;
        self.cursor.expect(b',')?;
        Ok(match (low, self.integer(bits)?) {
            (Some(low), Some(high)) => AttributeValue::Range { bits, low, high },
            _ => AttributeValue::Text(self.cursor.text_since(start).into()),
        })
    }

    /// A calling convention if one is next, in normal form; the default is empty.
    pub fn convention(&mut self) -> Result<SmolStr> {
        const FAMILIES: [&str; 6] = ["ptx_", "spir_", "amdgpu_", "aarch64_", "riscv_", "cheriot_"];
        let (start, word) = (self.cursor.at, self.cursor.peek_word());
        if matches!(word.as_bytes(), b"cc" | [b'c', b'c', b'0'..=b'9', ..]) {
            self.cursor.advance(2);
            return Ok(match self.cursor.number::<u32>()? {
                0 => SmolStr::default(),
                8 => "fastcc".into(),
                9 => "coldcc".into(),
                number => format_smolstr!("cc{number}"),
            });
        }
        if !word.ends_with("cc") && !FAMILIES.iter().any(|family| word.starts_with(family)) {
            return Ok(SmolStr::default());
        }
        skip_attribute(&mut self.cursor)?;
        Ok(if word == "ccc" { "" } else { self.cursor.text_since(start) }.into())
    }

    /// The number after `align`.
    pub fn alignment(&mut self) -> Result<u64> {
        let start = self.cursor.at;
        let align = Some(self.cursor.number::<u64>()?).filter(|align| align.is_power_of_two());
        align.ok_or_else(|| ParseError::ill_formed(self.cursor.since(start), "an alignment must be a power of two"))
    }
}

fn skip_attribute(cursor: &mut Cursor<'_>) -> Result<()> {
    if cursor.eat(b'#') {
        return cursor.ordinal().map(drop);
    }
    let is_align = cursor.eat_word("align");
    if !is_align {
        cursor.skip()?;
    }
    if cursor.eat(b'=') || is_align || cursor.peek() == b'(' { cursor.skip() } else { Ok(()) }
}
