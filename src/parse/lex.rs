//! The tokens, as nom parsers over bytes, and a cursor that reads them in sequence.

use super::error::{NESTING, NUMBERING, ParseError, Result};
use crate::ir::{Name, Span, unescape};
use memchr::{memchr, memchr3, memrchr2};
use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while, take_while1};
use nom::character::complete::{char, digit0, digit1, hex_digit0, hex_digit1, one_of, u64};
use nom::combinator::{not, opt, recognize, rest};
use nom::sequence::terminated;
use nom::{IResult, Parser};
use std::borrow::Cow;

type Token<'a> = IResult<&'a [u8], &'a [u8], ()>;

/// Which bytes a keyword, label or unquoted name may hold.
const NAME_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte] = (byte as u8).is_ascii_alphanumeric() || matches!(byte as u8, b'-' | b'$' | b'.' | b'_');
        byte += 1;
    }
    table
};

fn is_name_byte(byte: u8) -> bool {
    NAME_BYTES[usize::from(byte)]
}

fn word(input: &[u8]) -> Token<'_> {
    take_while1(is_name_byte)(input)
}

fn string(input: &[u8]) -> Token<'_> {
    recognize((char('"'), take_until("\""), char('"'))).parse(input)
}

fn comment(input: &[u8]) -> Token<'_> {
    alt((recognize((char(';'), alt((take_until("\n"), rest)))), recognize((tag("/*"), take_until("*/"), tag("*/")))))
        .parse(input)
}

/// A decimal or hexadecimal integer.
pub(super) fn integer(input: &[u8]) -> Token<'_> {
    let number = alt((recognize((opt(char('-')), digit1)), recognize((one_of("us"), tag("0x"), hex_digit1))));
    terminated(number, not(word)).parse(input)
}

pub(super) fn float(input: &[u8]) -> Token<'_> {
    let exponent = (one_of("eE"), opt(one_of("+-")), digit1);
    let decimal = recognize((opt(one_of("+-")), digit1, char('.'), digit0, opt(exponent)));
    let power = (one_of("pP"), opt(one_of("+-")), digit1);
    let hexadecimal = recognize((opt(one_of("+-")), tag("0x"), hex_digit1, char('.'), hex_digit0, power));
    let bits = recognize((alt((tag("f0x"), recognize((tag("0x"), opt(one_of("KLMHR")))))), hex_digit1));
    let with_payload = recognize((opt(char('s')), tag("nan(0x"), hex_digit1, char(')')));
    let special = recognize((one_of("+-"), alt((tag("inf"), tag("qnan"), with_payload))));
    alt((decimal, hexadecimal, bits, special)).parse(input)
}

/// The kind of an attachment, or the name of named metadata, after its `!`.
pub(super) fn metadata_name(input: &[u8]) -> Token<'_> {
    take_while1(|byte| is_name_byte(byte) || byte == b'\\')(input)
}

/// A name that borrows from the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key<'a> {
    Number(u32),
    Text(Cow<'a, str>),
}

impl Key<'_> {
    pub fn name(&self) -> Name {
        match self {
            Key::Number(number) => Name::Number(*number),
            Key::Text(text) => Name::Text(text.as_ref().into()),
        }
    }
}

/// A position in the file, always at the start of a token or at the end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    /// The file from its start up to where this cursor must stop.
    text: &'a str,
    pub at: usize,
    /// Where the last token ended.
    pub previous_end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        let mut cursor = Self { text, at, previous_end: at };
        cursor.advance(0);
        cursor
    }

    /// This cursor, stopping at `end`.
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end.max(self.at)], ..self }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte, or 0 at the end.
    pub fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    pub fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// Whether the next token is the first of its line.
    pub fn starts_line(&self) -> bool {
        self.text.as_bytes()[self.previous_end..self.at].contains(&b'\n')
    }

    /// Moves over `len` bytes, then over spaces and comments.
    #[inline]
    pub fn advance(&mut self, len: usize) {
        self.at += len;
        self.previous_end = self.at;
        loop {
            match self.peek() {
                b' ' | b'\n' | b'\t' | b'\r' => self.at += 1,
                b';' | b'/' if self.skip_comment() => {}
                _ => return,
            }
        }
    }

    fn skip_comment(&mut self) -> bool {
        comment(self.rest()).map(|(_, comment)| self.at += comment.len()).is_ok()
    }

    /// Reads the token that `parser` recognises, if that is next.
    #[inline]
    pub fn token(&mut self, mut parser: impl FnMut(&'a [u8]) -> Token<'a>) -> Option<&'a str> {
        let len = parser(self.rest()).ok()?.1.len();
        let token = &self.text[self.at..self.at + len];
        self.advance(len);
        Some(token)
    }

    /// The span from `start` to the end of the last token.
    pub fn since(&self, start: usize) -> Span {
        Span { start: start as u32, end: self.previous_end.max(start) as u32 }
    }

    pub fn text_since(&self, start: usize) -> &'a str {
        &self.text[start..self.previous_end.max(start)]
    }

    /// The error for a place where `wanted` should have been.
    #[cold]
    pub fn expected(&self, wanted: &str) -> ParseError {
        if self.is_done() {
            let last = self.text[..self.previous_end].char_indices().next_back().map_or(0, |(at, _)| at);
            return ParseError::syntax(self.since(last), format!("expected {wanted}, but nothing follows"));
        }
        let token = recognize((opt(one_of("%@!#")), word)).parse(self.rest()).map_or(1, |(_, token)| token.len());
        let found: String = self.text[self.at..].chars().take(token.min(60)).collect();
        let span = Span { start: self.at as u32, end: (self.at + found.len()) as u32 };
        ParseError::syntax(span, format!("expected {wanted}, found `{}`", found.escape_debug()))
    }

    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected_byte(byte)) }
    }

    #[cold]
    fn expected_byte(&self, byte: u8) -> ParseError {
        self.expected(&format!("`{}`", char::from(byte)))
    }

    /// The next word, or nothing.
    #[inline]
    pub fn peek_word(&self) -> &'a str {
        let len = take_while::<_, _, ()>(is_name_byte)(self.rest()).map_or(0, |(_, word)| word.len());
        &self.text[self.at..self.at + len]
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.token(word)
    }

    /// Reads `keyword` if it is next, and is not a label.
    #[inline]
    pub fn eat_word(&mut self, keyword: &str) -> bool {
        let after = self.rest().strip_prefix(keyword.as_bytes());
        let found = after.is_some_and(|after| after.first().is_none_or(|&byte| !is_name_byte(byte) && byte != b':'));
        if found {
            self.advance(keyword.len());
        }
        found
    }

    pub fn expect_word(&mut self, keyword: &str) -> Result<()> {
        if self.eat_word(keyword) { Ok(()) } else { Err(self.expected(&format!("`{keyword}`"))) }
    }

    /// Reads a comma, unless it starts the attachments.
    #[inline]
    pub fn eat_list_comma(&mut self) -> bool {
        let before = *self;
        let found = self.eat(b',') && self.peek() != b'!';
        if !found {
            *self = before;
        }
        found
    }

    /// Before each item of a bracketed list: reads the comma, or the closing bracket.
    pub fn next_item(&mut self, is_first: bool, close: u8) -> Result<bool> {
        if self.eat(close) {
            return Ok(false);
        }
        if is_first || self.eat(b',') {
            Ok(true)
        } else {
            Err(self.expected(&format!("`,` or `{}`", char::from(close))))
        }
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let parsed = u64::<_, ()>(self.rest()).ok().and_then(|(rest, number)| Some((rest, T::try_from(number).ok()?)));
        let (rest, number) = parsed.ok_or_else(|| self.expected("a number in range"))?;
        self.advance(self.rest().len() - rest.len());
        Ok(number)
    }

    /// The number of a value, block or node.
    #[inline]
    pub fn ordinal(&mut self) -> Result<u32> {
        let start = self.at;
        match self.number::<usize>()? {
            number if number <= NUMBERING.most => Ok(number as u32),
            _ => Err(ParseError::limit(Some(self.since(start)), NUMBERING)),
        }
    }

    /// What stands between quotes, with its escapes.
    pub fn string(&mut self) -> Result<&'a str> {
        match self.token(string) {
            Some(quoted) => Ok(&quoted[1..quoted.len() - 1]),
            None if self.peek() == b'"' => Err(self.unclosed()),
            None => Err(self.expected("a string")),
        }
    }

    /// A name after `sigil`.
    #[inline]
    pub fn name(&mut self, sigil: u8) -> Result<Key<'a>> {
        if self.peek() != sigil {
            return Err(self.expected(&format!("a name that starts with `{}`", char::from(sigil))));
        }
        self.at += 1;
        if self.peek().is_ascii_digit() { self.ordinal().map(Key::Number) } else { self.text_name() }
    }

    fn text_name(&mut self) -> Result<Key<'a>> {
        if self.peek() == b'"' {
            return Ok(Key::Text(unescape(self.string()?)));
        }
        self.word().map(|word| Key::Text(word.into())).ok_or_else(|| self.expected("a name"))
    }

    pub fn is_at_label(&self) -> bool {
        terminated(alt((word, string)), char(':')).parse(self.rest()).is_ok()
    }

    /// Reads `name:` if that is next.
    pub fn label(&mut self) -> Result<Option<Key<'a>>> {
        if !self.is_at_label() {
            return Ok(None);
        }
        let is_number = (digit1::<_, ()>, char(':')).parse(self.rest()).is_ok();
        let key = if is_number { Key::Number(self.ordinal()?) } else { self.text_name()? };
        self.expect(b':')?;
        Ok(Some(key))
    }

    #[cold]
    fn unclosed(&self) -> ParseError {
        let span = Span { start: self.at as u32, end: self.at as u32 + 1 };
        ParseError::syntax(span, format!("this `{}` is never closed", char::from(self.peek())))
            .with_help("the file may have been cut off")
    }

    /// Moves over the bracket that is next and all up to its partner, without reading it.
    pub fn skip_group(&mut self) -> Result<()> {
        let open = self.peek();
        let close = if open == b'(' { b')' } else { open + 2 };
        let bytes = self.text.as_bytes();
        let (mut at, mut depth) = (self.at + 1, 1);
        while depth > 0 {
            let found = at + memchr3(open, close, b'"', &bytes[at..]).ok_or_else(|| self.unclosed())?;
            let in_comment = memrchr2(b'\n', b';', &bytes[at..found]).is_some_and(|last| bytes[at + last] == b';');
            at = found + 1;
            if in_comment || bytes[found] == b'"' {
                at += memchr(if in_comment { b'\n' } else { b'"' }, &bytes[at..]).ok_or_else(|| self.unclosed())? + 1;
            } else {
                depth += if bytes[found] == open { 1 } else { -1 };
            }
            if depth > NESTING.most as isize {
                return Err(ParseError::limit(Some(Span { start: found as u32, end: at as u32 }), NESTING));
            }
        }
        self.advance(at - self.at);
        Ok(())
    }

    /// Moves over one token, or over a bracketed group.
    pub fn skip(&mut self) -> Result<()> {
        match self.peek() {
            b'(' | b'[' | b'{' | b'<' => self.skip_group(),
            b'"' => self.string().map(drop),
            b'%' | b'@' => self.name(self.peek()).map(drop),
            b',' | b'=' | b'*' | b'!' | b'#' | b':' | b'|' | b'+' | b'\\' => self.expect(self.peek()),
            _ => self.word().map(drop).ok_or_else(|| self.expected("a keyword, name or number")),
        }
    }

    /// Reads `(…)` and gives what stands inside.
    pub fn parenthesised(&mut self) -> Result<&'a str> {
        if self.peek() != b'(' {
            return Err(self.expected_byte(b'('));
        }
        let start = self.at;
        self.skip_group()?;
        Ok(self.text[start + 1..self.previous_end - 1].trim_ascii())
    }
}
