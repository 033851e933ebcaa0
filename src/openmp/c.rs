//! Scans C and C++.

use super::{Directive, Head, Outline};
use std::ops::Range;

/// Statements without braces that are nested deeper reach to the end of the file.
const DEEPEST: usize = 200;
const PAIRS: [&str; 19] =
    ["++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<=", ">=", "==", "!=", "&&", "||", "->", "::", "<<"];

pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$' || !byte.is_ascii()
}

struct Token {
    range: Range<usize>,
    /// For a bracket, the other one.
    partner: Option<usize>,
    /// For a `#pragma omp`, its position among the directives.
    directive: Option<usize>,
}

/// An `#if` that is open.
struct Conditional {
    is_on_openmp: bool,
    /// It is `#if 0`, or lies in one.
    is_dead: bool,
    /// The brackets that were open at its start, and at the end of each branch so far.
    before: Vec<Vec<usize>>,
    after: Vec<Vec<Vec<usize>>>,
    first_token: usize,
}

struct Scanner<'t> {
    text: &'t [u8],
    tokens: Vec<Token>,
    outline: Outline,
    /// Each open bracket, with those that stand for it in other branches of an `#if`.
    open: Vec<Vec<usize>>,
    conditionals: Vec<Conditional>,
}

pub fn scan(text: &[u8], start: usize) -> Outline {
    let mut scanner =
        Scanner { text, tokens: Vec::new(), outline: Outline::default(), open: Vec::new(), conditionals: Vec::new() };
    let mut at = start;
    while at < text.len() {
        scanner.outline.openings.push(at);
        let (tokens, end) = logical_line(text, at);
        scanner.line(tokens, end);
        at = end;
    }
    scanner.finish()
}

/// The tokens up to the next line end that no comment, string or backslash hides, and where the next line starts.
fn logical_line(text: &[u8], mut at: usize) -> (Vec<Range<usize>>, usize) {
    let line_end = |at: usize| match &text[at.min(text.len())..] {
        [b'\r', b'\n', ..] => Some(at + 2),
        [b'\r' | b'\n', ..] => Some(at + 1),
        _ => None,
    };
    let splice = |at: usize| {
        let blanks = || text[at + 1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        (text[at] == b'\\').then(|| line_end(at + 1 + blanks()))?
    };
    let past = |from: usize, end: &[u8]| {
        memchr::memmem::find(&text[from..], end).map_or(text.len(), |found| from + found + end.len())
    };
    // Up to `quote`, or to the end of the line.
    let along = |mut at: usize, quote: Option<u8>| {
        while at < text.len() && line_end(at).is_none() {
            if Some(text[at]) == quote {
                return at + 1;
            }
            at = splice(at).unwrap_or(at + 1 + usize::from(quote.is_some() && text[at] == b'\\'));
        }
        at.min(text.len())
    };
    let mut tokens = Vec::new();
    while at < text.len() {
        if let Some(next) = line_end(at) {
            return (tokens, next);
        }
        let (end, is_token) = match &text[at..] {
            _ if splice(at).is_some() => (splice(at).unwrap_or(at + 1), false),
            [b'/', b'*', ..] => (past(at + 2, b"*/"), false),
            [b'/', b'/', ..] => (along(at, None), false),
            &[quote @ (b'"' | b'\''), ..] => (along(at + 1, Some(quote)), true),
            rest @ &[first, ..] if is_word(first) => {
                let length = rest
                    .iter()
                    .take_while(|&&byte| is_word(byte) || first.is_ascii_digit() && matches!(byte, b'\'' | b'.'))
                    .count();
                let is_raw =
                    matches!(&rest[..length], b"R" | b"LR" | b"uR" | b"UR" | b"u8R") && rest.get(length) == Some(&b'"');
                match rest[length..].iter().take(18).position(|&byte| byte == b'(').filter(|_| is_raw) {
                    Some(open) => {
                        (past(at + length + open, &[b")", &rest[length + 1..length + open], b"\""].concat()), true)
                    }
                    None => (at + length, true),
                }
            }
            rest if PAIRS.iter().any(|pair| rest.starts_with(pair.as_bytes())) || rest.starts_with(b">>") => {
                (at + 2, true)
            }
            rest => (at + 1, !rest[0].is_ascii_whitespace() && rest[0] != 0x0b),
        };
        tokens.extend(is_token.then_some(at..end));
        at = end;
    }
    (tokens, text.len())
}

impl Scanner<'_> {
    fn line(&mut self, tokens: Vec<Range<usize>>, end: usize) {
        let text = self.text;
        let word = |at: usize| tokens.get(at).map_or(&[][..], |range| &text[range.clone()]);
        let has = |wanted: &[u8]| (0..tokens.len()).any(|at| word(at) == wanted);
        let is_dead = self.conditionals.last().is_some_and(|open| open.is_dead);
        self.outline.has_hidden_directives |= !is_dead
            && (2..tokens.len()).any(|at| {
                word(at - 2) == b"_Pragma" && (word(at).starts_with(b"\"omp") || !word(at).starts_with(b"\""))
            });
        match (word(0), word(1)) {
            (b"#", b"if" | b"ifdef" | b"ifndef") => self.conditionals.push(Conditional {
                is_on_openmp: has(b"_OPENMP") && word(1) != b"ifndef" && !has(b"!") && !has(b"&&"),
                is_dead: is_dead || tokens.len() == 3 && word(2) == b"0",
                before: self.open.clone(),
                after: Vec::new(),
                first_token: self.tokens.len(),
            }),
            (b"#", b"else" | b"elif" | b"elifdef" | b"elifndef" | b"endif") => self.end_branch(word(1) == b"endif"),
            _ if is_dead => {}
            (b"#", b"pragma") => {
                let directive = (word(2) == b"omp").then_some(self.outline.directives.len());
                if directive.is_some() {
                    let words: Vec<_> = (3..tokens.len()).map(|at| String::from_utf8_lossy(word(at))).collect();
                    self.outline.directives.push(Directive::new(&words.join(" "), tokens[0].start..end));
                }
                self.tokens.push(Token { range: tokens[0].start..end, partner: None, directive });
            }
            (b"#", b"define") => self.outline.macros.push(String::from_utf8_lossy(word(2)).into()),
            (b"#", second) => {
                self.outline.is_renumbered |= second == b"line" || second.first().is_some_and(u8::is_ascii_digit)
            }
            _ => tokens.iter().for_each(|range| self.push(range.clone())),
        }
    }

    fn end_branch(&mut self, is_last: bool) {
        let Some(mut conditional) = self.conditionals.pop() else { return };
        for token in self.tokens[conditional.first_token..].iter().rev().map_while(|token| token.directive) {
            self.outline.directives[token].is_optional |= !conditional.is_on_openmp;
        }
        if is_last {
            for other in conditional.after {
                let opened = self.open.iter_mut().zip(other).skip(conditional.before.len());
                opened.for_each(|(own, more)| own.extend(more));
            }
            return;
        }
        conditional.after.push(std::mem::replace(&mut self.open, conditional.before.clone()));
        (conditional.is_on_openmp, conditional.is_dead) =
            (false, self.conditionals.last().is_some_and(|open| open.is_dead));
        self.conditionals.push(conditional);
    }

    fn push(&mut self, range: Range<usize>) {
        let (own, mut partner) = (self.tokens.len(), None);
        match self.text[range.start] {
            b'(' | b'[' | b'{' => self.open.push(vec![own]),
            b')' | b']' | b'}' => {
                for opener in self.open.pop().unwrap_or_default() {
                    (self.tokens[opener].partner, partner) = (Some(own), Some(opener));
                }
            }
            _ => {}
        }
        self.tokens.push(Token { range, partner, directive: None });
    }

    fn word(&self, at: usize) -> &[u8] {
        self.tokens.get(at).map_or(&[], |token| &self.text[token.range.clone()])
    }

    /// The token after this one, or after its brackets.
    fn next(&self, at: usize) -> usize {
        self.tokens.get(at).and_then(|token| token.partner).unwrap_or(at).max(at) + 1
    }

    /// The token after the statement that starts at `at`.
    fn after_statement(&self, mut at: usize, depth: usize) -> usize {
        let inner = |at: usize| self.after_statement(at, depth + 1);
        let directive = self.tokens.get(at).and_then(|token| token.directive).map(|at| &self.outline.directives[at]);
        match self.word(at) {
            _ if depth > DEEPEST || at >= self.tokens.len() => self.tokens.len(),
            _ if directive.is_some_and(Directive::is_standalone) => at + 1,
            [b'#', ..] => inner(at + 1),
            b"{" => self.next(at),
            b"for" | b"while" | b"switch" => inner(self.next(at + 1)),
            b"do" => inner(inner(at + 1)),
            b"if" => loop {
                at = inner(self.next(at + 1 + usize::from(self.word(at + 1) == b"constexpr")));
                match (self.word(at), self.word(at + 1)) {
                    (b"else", b"if") => at += 1,
                    (b"else", _) => break inner(at + 1),
                    _ => break at,
                }
            },
            _ => {
                while !matches!(self.word(at), b"" | b";" | b"}") {
                    at = self.next(at);
                }
                at + usize::from(self.word(at) == b";")
            }
        }
    }

    fn end_of_statement(&self, at: usize) -> usize {
        self.tokens[self.after_statement(at, 0).clamp(at + 1, self.tokens.len()) - 1].range.end
    }

    fn finish(mut self) -> Outline {
        for at in 0..self.tokens.len() {
            let start = self.tokens[at].range.start;
            let counter = match self.word(at) {
                b"for" => Some(self.counter(at)),
                b"while" | b"do" => Some(Err("OpenMP takes only `for` loops")),
                _ => None,
            };
            let head = counter.map(|counter| Head { range: start..self.end_of_statement(at), counter, variable: None });
            self.outline.heads.extend(head);
            let Some(own) = self.tokens[at].directive else { continue };
            let first = (at..self.tokens.len()).find(|&next| !self.word(next).starts_with(b"#"));
            let (before, end) = (at.checked_sub(1).map(|before| &self.tokens[before]), self.end_of_statement(at));
            let opens_team =
                |token: &Token| token.directive.is_some_and(|other| self.outline.directives[other].starts_team());
            let follows_barrier = before.is_some_and(|before| {
                let ends_here = |other: &&Directive| other.range.end == before.range.end;
                opens_team(before)
                    || at >= 2 && self.word(at - 1) == b"{" && opens_team(&self.tokens[at - 2])
                    || self.outline.directives[..own].iter().find(ends_here).is_some_and(Directive::ends_in_barrier)
            });
            let directive = &mut self.outline.directives[own];
            (directive.range.end, directive.follows_barrier) = (end, follows_barrier);
            directive.statement = first.map_or(end, |first| self.tokens[first].range.start);
        }
        self.outline
    }

    /// The variable of the `for` at `at`, if the head has one of OpenMP's forms.
    fn counter(&self, at: usize) -> Result<Option<String>, &'static str> {
        const IRREGULAR: &str = "its head does not start, test and step one counter as OpenMP wants";
        let ends_condition = |before: usize| {
            let keyword = self.tokens[before].partner.and_then(|open| open.checked_sub(1));
            keyword.is_some_and(|keyword| matches!(self.word(keyword), b"if" | b"for" | b"while" | b"constexpr"))
        };
        let before = at.checked_sub(1).ok_or(IRREGULAR)?;
        match self.word(before) {
            b";" | b"{" | b"}" | b":" | b"else" | b"do" => {}
            b")" if ends_condition(before) => {}
            [b'#', ..] if self.tokens[before].directive.is_some() => {}
            _ => return Err("another pragma, an attribute or a macro stands before it"),
        }
        let close = self.next(at + 1) - 1;
        let top: Vec<usize> = std::iter::successors(Some(at + 2), |&next| Some(self.next(next)))
            .take_while(|&next| next < close)
            .collect();
        let parts: Vec<&[usize]> = top.split(|&next| self.word(next) == b";").collect();
        let find = |part: &[usize], words: &[&str]| {
            part.iter().position(|&next| words.iter().any(|word| word.as_bytes() == self.word(next)))
        };
        let [start, test, step] = match parts[..] {
            [whole] if find(whole, &[":"]).is_some() => return Ok(None),
            [start, test, step] if !test.is_empty() && !step.is_empty() => [start, test, step],
            _ => return Err(IRREGULAR),
        };
        let equals = find(start, &["="]).filter(|&equals| equals > 0).ok_or(IRREGULAR)?;
        let name = self.word(start[equals - 1]);
        let is_counter = |part: &[usize]| matches!(part, &[only] if self.word(only) == name);
        let all = |part: &[usize]| part.first().zip(part.last()).map_or(0..0, |(&first, &last)| first..self.next(last));
        let is_plain = |part: &[usize]| {
            let is_member = |next: usize| matches!(self.word(next - 1), b"." | b"->");
            let is_change = |word: &[u8]| {
                matches!(word, b"++" | b"--" | b"=") || matches!(word, [first, b'='] if !b"<>=!".contains(first))
            };
            !part.is_empty()
                && find(part, &[","]).is_none()
                && all(part).all(|next| (self.word(next) != name || is_member(next)) && !is_change(self.word(next)))
        };
        let is_operand = |part: &[usize]| {
            is_plain(part) && find(part, &["&&", "||", "?", "&", "|", "^", "==", "!="]).is_none_or(|at| at == 0)
        };
        let relation = find(test, &["<", "<=", ">", ">=", "!="]).ok_or(IRREGULAR)?;
        let (left, right) = (&test[..relation], &test[relation + 1..]);
        let is_unit = matches!(step, &[one, other] if [[one, other], [other, one]].iter().any(|pair| {
            self.word(pair[0]) == name && matches!(self.word(pair[1]), b"++" | b"--")
        }));
        let is_stepped = is_counter(&step[..1])
            && match (step.get(1).map(|&next| self.word(next)), step.len()) {
                (Some(b"+=" | b"-="), _) => is_plain(&step[2..]),
                (Some(b"="), 5..) => {
                    is_counter(&step[2..3]) && matches!(self.word(step[3]), b"+" | b"-") && is_plain(&step[4..])
                }
                _ => false,
            };
        let is_regular = is_word(name[0])
            && is_plain(&start[equals + 1..])
            && (is_counter(left) && is_operand(right) || is_counter(right) && is_operand(left))
            && (is_unit || is_stepped && self.word(test[relation]) != b"!=");
        if is_regular { Ok(Some(String::from_utf8_lossy(name).into())) } else { Err(IRREGULAR) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counter(head: &str) -> Option<String> {
        scan(format!("{{ for ({head}) x; }}").as_bytes(), 0).heads.remove(0).counter.ok().flatten()
    }

    #[test]
    fn only_canonical_heads_have_a_counter() {
        for head in [
            "i = 0; i < n; i++",
            "int i = f(a, b); s->i >= i; --i",
            "T *i = a; i != a + n; ++i",
            "i = 0; i <= n; i = i + k",
        ] {
            assert_eq!(counter(head).as_deref(), Some("i"), "{head}");
        }
        let others = [
            "; i < n; i++",
            "i = 0, k = 0; i < n; i++",
            "i = 0; i < n; i++, k++",
            "i = 0; i < n && ok; i++",
            "i = 0; i + 1 < n; i++",
            "i = 0; i < n - i; i++",
            "i = k++; i < n; i++",
            "i = 0; i != n; i += 2",
            "i = 1; i < n; i *= 2",
            "i = 0; i < (m = n); i++",
            ";;",
        ];
        for head in others {
            assert_eq!(counter(head), None, "{head}");
        }
    }

    #[test]
    fn a_directive_reaches_to_the_end_of_its_statement() {
        let text = "#pragma omp parallel /* a\n b */ \\\n private(x)\nif (a) for (;;) { \"}\"; R\"x()\" })x\"; } else\n\
            #if A\n while (b) {\n#else\n while (c) {\n#endif\n '}'; } // }\nrest;\n#if 0\n#pragma omp for\n#endif\n";
        let outline = scan(text.as_bytes(), 0);
        assert_eq!(outline.directives.len(), 1);
        assert!(outline.directives[0].copies("x"));
        assert_eq!(&text[outline.directives[0].range.end..][..6], " // }\n");
        assert!(!outline.openings.contains(&text.find(" b */").unwrap()));
    }

    #[test]
    fn no_prefix_of_a_file_is_a_problem() {
        let text = "#pragma omp for\nfor (i = 0; i < n; i++) do { R\"(\"\\ \n'\\'' /* */ } while (0); else ) ] }\n#else\n#endif\nfor";
        assert!(
            (0..=text.len()).all(|end| scan(&text.as_bytes()[..end], 0).heads.iter().all(|head| head.range.end <= end))
        );
    }
}
