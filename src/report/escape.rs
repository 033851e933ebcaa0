//! Keeps text from the input on its line, and away from the terminal's controls.

use std::fmt;

/// Shows text with each control character written as LLVM writes it, such as `\1B`.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.0;
        if rest.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte)) {
            return formatter.write_str(rest);
        }
        while let Some((at, control)) = rest.char_indices().find(|(_, letter)| letter.is_control()) {
            write!(formatter, "{}\\{:02X}", &rest[..at], u32::from(control))?;
            rest = &rest[at + control.len_utf8()..];
        }
        formatter.write_str(rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_controls_change() {
        assert_eq!(Escaped("a\x1b[2J\né\u{9b}").to_string(), "a\\1B[2J\\0Aé\\9B");
    }
}
