//! Ties `grammar/llvm-ir.ebnf` to the parser, by running the grammar itself.

use super::parse;
use crate::ir::{Flags, Keyword, OtherKind};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const GRAMMAR: &str = include_str!("../../grammar/llvm-ir.ebnf");
const EXAMPLES: &str = include_str!("../../grammar/examples.ll");

enum Term {
    Rule(&'static str),
    /// With its quotes.
    Literal(&'static str),
    Pattern(Regex),
    Sequence(Vec<Term>),
    Choice(Vec<Term>),
    Repeat(Box<Term>, usize),
    Except(Box<Term>, Box<Term>),
}

type Tokens = VecDeque<&'static str>;

fn tokens() -> Tokens {
    let uncommented = GRAMMAR.split("(* ").map(|part| part.split_once(" *)").map_or(part, |(_, rest)| rest));
    uncommented.flat_map(str::split_whitespace).collect()
}

/// Reads alternatives, and the token that closes them.
fn choice(tokens: &mut Tokens) -> Term {
    let mut alternatives = vec![Vec::new()];
    loop {
        match tokens.pop_front().unwrap() {
            ";" | ")" | "]" | "}" => return Term::Choice(alternatives.into_iter().map(Term::Sequence).collect()),
            "|" => alternatives.push(Vec::new()),
            "-" => {
                let (sequence, next) = (alternatives.last_mut().unwrap(), tokens.pop_front().unwrap());
                let wanted = sequence.pop().unwrap();
                sequence.push(Term::Except(wanted.into(), term(next, tokens).into()));
            }
            token => alternatives.last_mut().unwrap().push(term(token, tokens)),
        }
    }
}

fn term(token: &'static str, tokens: &mut Tokens) -> Term {
    match token.as_bytes()[0] {
        b'(' => choice(tokens),
        b'[' => Term::Repeat(choice(tokens).into(), 1),
        b'{' => Term::Repeat(choice(tokens).into(), usize::MAX),
        b'"' => Term::Literal(token),
        b'/' => Term::Pattern(Regex::new(&format!("^({})", &token[1..token.len() - 1])).unwrap()),
        _ => Term::Rule(token),
    }
}

struct Grammar {
    rules: BTreeMap<&'static str, Term>,
    space: Regex,
}

impl Grammar {
    fn new() -> Self {
        let (mut tokens, mut rules) = (tokens(), BTreeMap::new());
        while let Some(name) = tokens.pop_front() {
            assert_eq!(tokens.pop_front(), Some("="), "after {name}");
            rules.insert(name, choice(&mut tokens));
        }
        Self { rules, space: Regex::new(r"^(\s|;.*|/\*.*?\*/)*").unwrap() }
    }

    fn skip_space<'a>(&self, text: &'a str) -> &'a str {
        &text[self.space.find(text).unwrap().end()..]
    }

    /// What follows a match of `term`. `used` gains the rules and literals that took part.
    fn matches<'a>(&self, term: &Term, text: &'a str, used: &mut Vec<&'static str>) -> Option<&'a str> {
        let before = used.len();
        let rest = match term {
            Term::Rule(name) => self.matches(&self.rules[name], text, used).inspect(|_| used.push(name)),
            Term::Literal(quoted) => {
                let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
                let literal = quoted.trim_matches('"');
                let rest = text
                    .strip_prefix(literal)
                    .filter(|rest| !(literal.ends_with(is_name) && rest.starts_with(is_name)));
                rest.map(|rest| self.skip_space(rest)).inspect(|_| used.push(quoted))
            }
            Term::Pattern(pattern) => pattern.find(text).map(|found| self.skip_space(&text[found.end()..])),
            Term::Sequence(terms) => terms.iter().try_fold(text, |text, term| self.matches(term, text, used)),
            Term::Choice(terms) => terms.iter().find_map(|term| self.matches(term, text, used)),
            Term::Repeat(term, most) => std::iter::successors(Some(text), |text| self.matches(term, text, used))
                .take(most.saturating_add(1))
                .last(),
            Term::Except(wanted, unwanted) => match self.matches(unwanted, text, &mut Vec::new()) {
                Some(_) => None,
                None => self.matches(wanted, text, used),
            },
        };
        if rest.is_none() {
            used.truncate(before);
        }
        rest
    }

    /// What is left of `text` after a module.
    fn rest<'a>(&self, text: &'a str, used: &mut Vec<&'static str>) -> &'a str {
        self.matches(&Term::Rule("module"), self.skip_space(text), used).unwrap()
    }
}

#[test]
fn the_examples_parse_and_use_the_whole_grammar() {
    let parsed = parse(EXAMPLES).unwrap();
    assert_eq!((parsed.module.functions.len(), parsed.warnings.len()), (8, 0));

    let (grammar, mut used) = (Grammar::new(), Vec::new());
    assert_eq!(grammar.rest(EXAMPLES, &mut used), "");
    let used: BTreeSet<_> = used.into_iter().collect();
    let literals = tokens().into_iter().filter(|token| token.starts_with('"'));
    let unused: Vec<_> = grammar.rules.keys().copied().chain(literals).filter(|part| !used.contains(part)).collect();
    // These two only ever say where a list ends.
    assert_eq!(unused, ["entity_start", "function_suffix"]);
}

#[test]
fn the_grammar_has_the_keywords_of_the_parser() {
    for keyword in Flags::KEYWORDS.map(|(keyword, _)| keyword).iter().chain(OtherKind::WORDS) {
        assert!(tokens().contains(&format!("\"{keyword}\"").as_str()), "{keyword}");
    }
}

#[test]
fn both_refuse_the_same_slips() {
    let grammar = Grammar::new();
    for (right, wrong) in [
        ("%3 = mul i32 %2, %y", "%3 = mul i32 %2 %y"),
        ("%3 = mul i32 %2, %y", "%3 = times i32 %2, %y"),
        ("icmp slt", "icmp olt"),
        ("fence seq_cst", "fence"),
        ("  ret i32 %fixed\n", ""),
        ("[ 0, %entry ]", "[ 0 ]"),
        ("float %7 to double", "float %7, double"),
        ("br label %never", "br %never"),
        ("%handle = type opaque", "%handle = opaque"),
        ("external addrspace(1) externally_initialized global", "external variable"),
    ] {
        let text = EXAMPLES.replacen(right, wrong, 1);
        assert!(parse(&text).is_err(), "the parser accepts {wrong}");
        assert_ne!(grammar.rest(&text, &mut Vec::new()), "", "the grammar accepts {wrong}");
    }
}
