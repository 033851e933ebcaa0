//! Scans Fortran, in free and in fixed form.

use super::{Directive, Head, Outline};
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;

/// What follows in fixed form is a comment.
pub const LAST_COLUMN: usize = 72;

/// These match a statement in lower case without its blanks.
static DO: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[a-z]\w*:)?do(\d*),?(?:([a-z][\w$]*)=(.*)|(?:while|concurrent)\(.*)?$")
        .expect("the pattern is valid")
});
static END_DO: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^enddo\w*$").expect("the pattern is valid"));
/// Constructs that give things new names.
static UNRULY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[a-z]\w*:)?(?:block$|associate\(.*=>|select(?:type|rank)\()").expect("the pattern is valid")
});
static SELECT_CASE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:[a-z]\w*:)?selectcase\(").expect("the pattern is valid"));
/// The first statement of a procedure, without its parentheses. The group is its prefix.
static PROCEDURE: LazyLock<Regex> = LazyLock::new(|| {
    let words = "pure|impure|simple|elemental|recursive|non_recursive|module\
        |integer|real|double|precision|complex|logical|character|type|class";
    Regex::new(&format!(r"^((?:{words}|\*\d*)*)(?:subroutine|function)[a-z][\w$]*$")).expect("the pattern is valid")
});
static END_PROCEDURE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^end(?:(?:subroutine|function)[\w$]*)?$").expect("the pattern is valid"));

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Code,
    Directive,
    /// `!$ …`, which is code only under OpenMP.
    Conditional,
    /// `!dir$ …` and the like.
    Hint,
}

/// A statement or directive with its continuation lines, in lower case and without comments or strings.
struct Line {
    kind: Kind,
    range: Range<usize>,
    text: String,
    /// Something stands past the last column.
    is_cut: bool,
}

fn lines(text: &[u8], starts: &[usize], is_fixed: bool, outline: &mut Outline) -> Vec<Line> {
    let (mut all, mut is_continued, mut quote): (Vec<Line>, _, _) = (Vec::new(), false, None);
    for (number, &start) in starts.iter().enumerate() {
        let end = starts.get(number + 1).copied().unwrap_or(text.len());
        let whole = text[start..end].trim_ascii_end().to_ascii_lowercase();
        let line = if is_fixed { &whole[..whole.len().min(LAST_COLUMN)] } else { whole.trim_ascii_start() };
        let is_marked = line.first().is_some_and(|first| *first == b'!' || is_fixed && b"c*".contains(first));
        let (kind, mut rest) = match line {
            [b'#', rest @ ..] => {
                let rest = rest.trim_ascii_start();
                outline.is_renumbered |= rest.starts_with(b"line") || rest.first().is_some_and(u8::is_ascii_digit);
                let defined = rest.strip_prefix(b"define").unwrap_or_default().trim_ascii_start();
                let name = defined.split(|&byte| !super::c::is_word(byte)).next().filter(|name| !name.is_empty());
                outline.macros.extend(name.map(|name| String::from_utf8_lossy(name).into()));
                continue;
            }
            [_, b'$', b'o', b'm', b'p', rest @ ..] if is_marked => (Kind::Directive, rest),
            [_, b'$', b' ' | b'\t' | b'&', ..] if is_marked => (Kind::Conditional, &line[..0]),
            [_, b'$', ..] | [_, _, _, _, b'$', ..] if is_marked => (Kind::Hint, &line[..0]),
            _ if is_marked
                || line
                    .trim_ascii_start()
                    .first()
                    .is_none_or(|first| *first == b'!' && !(is_fixed && line.get(5) == Some(first))) =>
            {
                continue;
            }
            _ => (Kind::Code, line),
        };
        if is_fixed {
            let tab = rest.iter().take(6).position(|&byte| byte == b'\t');
            let mark = if kind == Kind::Code { tab.map_or(5, |tab| tab + 1) } else { 0 };
            is_continued = rest
                .get(mark)
                .is_some_and(|byte| if tab.is_some() { (b'1'..=b'9').contains(byte) } else { !b" 0".contains(byte) });
            rest = if is_continued { &rest[mark + 1..] } else { rest };
        } else if is_continued {
            rest = rest.trim_ascii_start().strip_prefix(b"&").unwrap_or(rest);
        }
        quote = quote.filter(|_| is_continued);
        let mut code = String::new();
        for &byte in rest {
            match (quote, byte) {
                (None, b'!') => break,
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, _) => code.push(char::from(byte)),
                (Some(open), _) => quote = quote.filter(|_| byte != open),
            }
        }
        let goes_on = !is_fixed && (code.trim_end().ends_with('&') || quote.is_some());
        let code = code.trim_end().trim_end_matches('&');
        let is_cut = is_fixed && whole.len() > LAST_COLUMN;
        // Blanks fill a line of fixed form, and part the words of a directive.
        let gap = if is_fixed && kind == Kind::Directive && whole.len() < LAST_COLUMN { " " } else { "" };
        let code = format!("{code}{gap}");
        match all.last_mut().filter(|last| is_continued && (last.kind == kind || kind != Kind::Directive)) {
            Some(last) => {
                last.text += &code;
                (last.range.end, last.is_cut) = (end, last.is_cut || is_cut)
            }
            None => {
                outline.openings.push(start);
                let indent = text[start..end].iter().take_while(|byte| b" \t".contains(byte)).count();
                all.push(Line { kind, range: start + indent..end, text: code, is_cut });
            }
        }
        is_continued = goes_on;
    }
    all
}

fn outside_parentheses(text: &str) -> String {
    let mut depth = 0;
    let is_outside = |&letter: &char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && letter != ')'
    };
    text.chars().filter(is_outside).collect()
}

/// The dummy arguments that `statement` declares, if it makes them optional.
fn optional_names(statement: &str) -> Option<Vec<String>> {
    let plain = outside_parentheses(statement);
    let names = match plain.split_once("::") {
        Some((attributes, names)) => attributes.split(',').any(|one| one == "optional").then_some(names),
        None => plain.strip_prefix("optional").filter(|names| !names.contains('=')),
    };
    Some(names?.split(',').filter_map(|name| name.split(['*', '[']).next()).map(str::to_owned).collect())
}

/// How many procedures are open after `statement`, counted from the outermost pure one.
fn pure_depth(before: usize, statement: &str) -> usize {
    let is_pure = |prefix: &str| {
        !prefix.contains("impure") && ["pure", "simple", "elemental"].iter().any(|word| prefix.contains(word))
    };
    match PROCEDURE.captures(&outside_parentheses(statement)) {
        Some(start) => before + usize::from(before > 0 || is_pure(&start[1])),
        None => before.saturating_sub(usize::from(before > 0 && END_PROCEDURE.is_match(statement))),
    }
}

pub fn scan(text: &[u8], starts: &[usize], is_fixed: bool) -> Outline {
    let mut outline = Outline::default();
    // The open loops with their labels, the open regions, and the loop directives that wait for their loop.
    let mut loops: Vec<(usize, Option<u32>)> = Vec::new();
    let (mut regions, mut waiting): (Vec<usize>, Vec<usize>) = Default::default();
    let (mut previous, mut after_barrier, mut pure) = (Kind::Code, false, 0);
    // For each open construct, whether it renames variables; and the heads of `do concurrent`.
    let (mut scopes, mut concurrent): (Vec<bool>, Vec<usize>) = Default::default();
    for Line { kind, range, text, is_cut } in lines(text, starts, is_fixed, &mut outline) {
        if matches!(kind, Kind::Directive | Kind::Conditional) {
            let text = if kind == Kind::Conditional {
                "conditional".into()
            } else {
                text.trim_start().replacen("end", "end ", usize::from(text.trim_start().starts_with("end")))
            };
            let mut directive = Directive::new(&text.replace("paralleldo", "parallel do"), range.clone());
            (directive.follows_barrier, directive.is_cut) = (after_barrier, is_cut);
            after_barrier = directive.starts_team() && !directive.is("end")
                || directive.is_standalone() && directive.ends_in_barrier();
            if directive.is("end") {
                close(&mut outline.directives, &mut regions, &directive);
                continue;
            }
            if directive.is_loop() {
                waiting.push(outline.directives.len());
            } else if !directive.is_standalone() {
                regions.push(outline.directives.len());
            }
            outline.directives.push(directive);
        }
        let dense: String = text.split_whitespace().collect();
        for (position, statement) in
            dense.split(';').enumerate().filter(|(_, statement)| kind == Kind::Code && !statement.is_empty())
        {
            let body = statement.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let label: Option<u32> = statement[..statement.len() - body.len()].parse().ok();
            let has_top_comma = |bounds: regex_lite::Match| outside_parentheses(bounds.as_str()).contains(',');
            let head = DO.captures(body).filter(|head| head.get(3).is_none_or(has_top_comma));
            (after_barrier, pure) = (false, pure_depth(pure, body));
            if let Some(head) = head {
                let end: Option<u32> = head[1].parse().ok();
                let counter = match head.get(2) {
                    None => Err("OpenMP takes only `do` loops with a counter"),
                    _ if label.is_some() || dense.trim_end_matches(';').contains(';') => {
                        Err("its line holds a label or another statement")
                    }
                    _ if previous == Kind::Hint => Err("another directive stands before it"),
                    _ if scopes.contains(&true) => Err("it lies in a construct that renames variables"),
                    _ if pure > 0 || loops.iter().any(|open| concurrent.binary_search(&open.0).is_ok()) => {
                        Err("no threads may start in a pure procedure or a `do concurrent`")
                    }
                    _ if end.is_some() && loops.last().is_some_and(|outer| outer.1 == end) => {
                        Err("it shares its last statement with the loop around it")
                    }
                    Some(name) => Ok(Some(name.as_str().to_owned())),
                };
                waiting.drain(..).for_each(|at| outline.directives[at].statement = range.start);
                concurrent
                    .extend((head.get(2).is_none() && body.contains("concurrent(")).then_some(outline.heads.len()));
                loops.push((outline.heads.len(), end));
                outline.heads.push(Head {
                    range: range.start + position..range.end,
                    counter,
                    variable: head.get(2).map(|name| name.as_str().into()),
                });
            } else if body.starts_with("use") {
                let originals = body.split(',').filter_map(|item| Some(item.split_once("=>")?.1.to_owned()));
                outline.renamed.extend(originals);
            } else if let Some(names) = optional_names(body) {
                outline.optional.extend(names);
            } else if SELECT_CASE.is_match(body) {
                scopes.push(false);
            } else if UNRULY.is_match(body) {
                scopes.push(true);
                loops.iter().for_each(|open| {
                    outline.heads[open.0].counter = Err("it holds a construct that declares or renames variables")
                });
            } else if ["endblock", "endassociate", "endselect"].iter().any(|end| body.starts_with(end))
                && !body.contains('=')
            {
                scopes.pop();
            }
            let mut ends_one = END_DO.is_match(body);
            while let Some((head, _)) = loops.pop_if(|open| open.1.is_some() && open.1 == label || ends_one) {
                ends_one = false;
                outline.heads[head].range.end = range.end;
                for directive in outline
                    .directives
                    .iter_mut()
                    .filter(|own| own.statement == outline.heads[head].range.start && own.is_loop())
                {
                    (directive.range.end, after_barrier) = (range.end, directive.ends_in_barrier());
                }
            }
        }
        previous = kind;
    }
    outline
}

/// Ends the region that `end` names. The `nowait` of a loop stands on its end.
fn close(directives: &mut [Directive], regions: &mut Vec<usize>, end: &Directive) {
    let is_named = |own: &Directive| own.words == end.words[1..];
    if let Some(position) = regions.iter().rposition(|&at| is_named(&directives[at])) {
        directives[regions[position]].range.end = end.range.end;
        regions.truncate(position);
    } else if let Some(own) =
        directives.iter_mut().rfind(|own| is_named(own)).filter(|_| end.clause("nowait").is_some())
    {
        own.add("nowait");
    }
}

#[cfg(test)]
mod tests {
    use crate::openmp::{Syntax, Text};

    fn heads(text: &str, syntax: Syntax) -> Vec<(usize, usize, Option<String>)> {
        let text = Text::new("".into(), text.into(), syntax);
        let lines = |head: &crate::openmp::Head| {
            (text.line_of(head.range.start), text.line_of(head.range.end - 1), head.counter.clone().ok().flatten())
        };
        text.outline.heads.iter().map(lines).collect()
    }

    #[test]
    fn loops_are_found_in_both_forms() {
        let free = "rows: DO I = 1, &\n  & f(n, m) ! do k = 1, 2\n do while (x)\n  dox = f(1, 2); print *, 'end do'\n enddo\nend do rows\n";
        assert_eq!(heads(free, Syntax::FreeFortran), [(1, 6, Some("i".into())), (3, 5, None)]);
        let fixed = "C     DO 5 K=1,2\n      DO 10 J = 1,\n     &  N\n      DO10I=1,M\n   10 A(I,J) = 0\n";
        assert_eq!(heads(fixed, Syntax::FixedFortran), [(2, 5, Some("j".into())), (4, 5, None)]);
    }

    #[test]
    fn no_loop_takes_a_directive_where_threads_may_not_start() {
        let takes = |before: &str, after: &str| {
            heads(&format!("{before}\ndo i = 1, n\nend do\n{after}\n"), Syntax::FreeFortran).pop().unwrap().2.is_some()
        };
        assert!(!takes("pure subroutine s(a)", "end"));
        assert!(!takes("real(kind(1d0)) elemental function f(x) result(y)", "end"));
        assert!(!takes("pure subroutine s(g)\ninterface\nsubroutine g\nend subroutine\nend interface", "end"));
        assert!(!takes("do concurrent (j = 1:n)", "end do"));
        assert!(!takes("associate (u => t)\nselect case (k)\nend select", "end associate"));
        assert!(takes("impure elemental subroutine s(a)", "end"));
        assert!(takes("subroutine s(g)\ninterface\npure subroutine g\nend subroutine g\nend interface", "end"));
        assert!(takes("do concurrent (j = 1:n)\nend do\nselect case (k)\ncase (1)", "end select"));
    }

    #[test]
    fn a_line_end_of_fixed_form_parts_the_words_of_a_directive() {
        let source = format!(
            "C$OMP PARALLEL DO\nC$OMP&PRIVATE(T)\nC$OMP{:>67}\nC$OMP PARALLEL DO{:>60}\n",
            "BARRIER", "PRIVATE(T)"
        );
        let text = Text::new("".into(), source.into(), Syntax::FixedFortran);
        let [continued, full, long] = &text.outline.directives[..] else { panic!() };
        assert!(continued.is_loop() && continued.copies("t"));
        assert_eq!([continued, full, long].map(|own| own.is_cut), [false, false, true]);
    }

    #[test]
    fn regions_end_at_their_end() {
        let source = "!$omp parallel &\n!$omp& private(t)\n!$OMP DO\ndo i = 1, n\nend do\n!$omp enddo nowait\n!$omp end parallel\nx = 1\n";
        let text = Text::new("".into(), source.into(), Syntax::FreeFortran);
        let [team, share] = &text.outline.directives[..] else { panic!() };
        assert!(team.copies("t") && share.follows_barrier && !share.ends_in_barrier());
        assert_eq!([team, share].map(|own| text.line_of(own.range.end - 1)), [7, 5]);
    }
}
