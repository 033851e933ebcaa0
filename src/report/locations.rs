//! From byte offsets to lines and columns.

use std::sync::OnceLock;

/// The lines of a text, indexed when the first position is asked for.
pub struct Lines<'a> {
    text: &'a str,
    breaks: OnceLock<Vec<usize>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, breaks: OnceLock::new() }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The text from `offset` to the end of its line, cut short if that is very far.
    pub fn rest_of_line(&self, offset: usize) -> &'a str {
        const LONGEST: usize = 400;
        let rest = self.text.get(offset..).unwrap_or_default();
        let end = rest.char_indices().find(|&(at, letter)| at >= LONGEST || matches!(letter, '\r' | '\n'));
        &rest[..end.map_or(rest.len(), |(at, _)| at)]
    }

    /// The line of this number, from 1, cut short if it is very long.
    pub fn line(&self, number: usize) -> Option<&'a str> {
        let start = if number == 1 { 0 } else { self.breaks().get(number.checked_sub(2)?)? + 1 };
        Some(self.rest_of_line(start))
    }

    fn breaks(&self) -> &[usize] {
        self.breaks.get_or_init(|| memchr::memchr_iter(b'\n', self.text.as_bytes()).collect())
    }

    /// The line and the column, in bytes, both from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let breaks = self.breaks();
        let line = breaks.partition_point(|&at| at < offset);
        let start = line.checked_sub(1).map_or(0, |before| breaks[before] + 1);
        (line + 1, offset - start + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_break_belongs_to_the_line_it_ends() {
        let lines = Lines::new("ab\n\ncd");
        assert_eq!([0, 2, 3, 5].map(|offset| lines.position(offset)), [(1, 1), (1, 3), (2, 1), (3, 2)]);
    }
}
