//! Finds the `blockaddress` constants of a file, which tie text outside a function to its blocks.

use super::lex::Cursor;
use crate::ir::{Name, Span};
use memchr::{memchr, memchr3, memmem};

pub struct BlockAddress {
    pub function: Name,
    pub block: Name,
    /// The block's name with its `%`.
    pub span: Span,
}

/// All of them, in order.
pub fn block_addresses(text: &str) -> Vec<BlockAddress> {
    const KEYWORD: &str = "blockaddress";
    let (bytes, mut found, mut at) = (text.as_bytes(), Vec::new(), 0);
    if memmem::find(bytes, KEYWORD.as_bytes()).is_none() {
        return found;
    }
    while let Some(next) = bytes.get(at..).and_then(|rest| memchr3(b'"', b';', b'(', rest)).map(|next| at + next) {
        at = next + 1;
        if bytes[next] != b'(' {
            let end = if bytes[next] == b'"' { b'"' } else { b'\n' };
            at += memchr(end, &bytes[at..]).unwrap_or(bytes.len()) + 1;
        } else if text[..next].trim_ascii_end().ends_with(KEYWORD) {
            found.extend(operands(Cursor::new(text, at)));
        }
    }
    found
}

fn operands(mut cursor: Cursor<'_>) -> Option<BlockAddress> {
    let function = cursor.name(b'@').ok()?.name();
    cursor.expect(b',').ok()?;
    let start = cursor.at;
    let block = cursor.name(b'%').ok()?.name();
    Some(BlockAddress { function, block, span: cursor.since(start) })
}
