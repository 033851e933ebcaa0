//! Metadata, kept as text and read one node at a time.
//!
//! Debug information is most of a `-g` file and little of it is ever wanted, so the parser only
//! notes where each node starts. Whatever is malformed inside a node reads as `Other`.

use super::{GlobalId, MetadataId, unescape};
use crate::arena::{HashMap, Idx};
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while1};
use nom::character::complete::{char, i128, multispace0, multispace1, u32};
use nom::combinator::{all_consuming, map_opt, opt};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{IResult, Offset, Parser};
use smol_str::SmolStr;
use std::sync::OnceLock;

/// A tuple `!{…}`, or a specialised node such as `!DILocation(…)`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MetadataNode {
    /// Empty for a tuple, else `DILocation` and so on.
    pub kind: SmolStr,
    pub distinct: bool,
    /// The members of a tuple.
    pub operands: Vec<MetadataOperand>,
    /// The labelled fields of a specialised node.
    pub fields: Vec<(SmolStr, MetadataOperand)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MetadataOperand {
    Node(MetadataId),
    String(SmolStr),
    /// Sign-extended from `bits`, which is 128 for a number without a type.
    Int {
        bits: u32,
        value: i128,
    },
    Null,
    Other,
}

impl MetadataOperand {
    pub fn node(&self) -> Option<MetadataId> {
        if let Self::Node(id) = self { Some(*id) } else { None }
    }

    pub fn string(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    pub fn int(&self) -> Option<i128> {
        if let Self::Int { value, .. } = self { Some(*value) } else { None }
    }
}

impl MetadataNode {
    pub fn is_location(&self) -> bool {
        self.kind == "DILocation"
    }

    /// Whether LLVM writes this node in place, and gives it no number.
    pub fn is_unnumbered(&self) -> bool {
        matches!(self.kind.as_str(), "DIExpression" | "DIArgList")
    }

    /// The string that a tuple starts with, such as the name of a hint for a loop.
    pub fn name(&self) -> Option<&str> {
        self.operands.first()?.string()
    }

    pub fn field(&self, label: &str) -> Option<&MetadataOperand> {
        self.fields.iter().find(|(name, _)| name == label).map(|(_, value)| value)
    }

    /// The nodes that this one mentions.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = MetadataId> {
        self.operands.iter().chain(self.fields.iter().map(|(_, value)| value)).filter_map(MetadataOperand::node)
    }
}

impl MetadataId {
    /// Node numbers and text offsets stay below this; an id from here on is an offset.
    pub const LIMIT: usize = 1 << 31;

    /// The node written in place at `offset` of the file.
    pub fn inline(offset: usize) -> Self {
        Self::new(Self::LIMIT + offset)
    }

    /// The `N` of `!N`.
    pub fn number(self) -> Option<usize> {
        Some(self.index()).filter(|&number| number < Self::LIMIT)
    }
}

/// One byte of the key of a table that grows through shared references.
#[derive(Debug, Default)]
struct Level<T>(OnceLock<Box<[T]>>);

impl<T: Default> Level<T> {
    fn at(&self, byte: u8) -> &T {
        &self.0.get_or_init(|| (0..256).map(|_| T::default()).collect())[usize::from(byte)]
    }
}

type Cache = Level<Level<Level<Level<OnceLock<Box<MetadataNode>>>>>>;

/// All metadata of a module.
#[derive(Debug, Default)]
pub struct Metadata {
    /// The part of the file that holds nodes, and its offset.
    text: String,
    start: usize,
    /// Each numbered node with its offset in the file, sorted.
    numbered: Vec<(MetadataId, u32)>,
    cache: Cache,
    twins: OnceLock<HashMap<MetadataId, MetadataId>>,
    /// Each `!name = !{…}`, in source order.
    pub named: Vec<(SmolStr, MetadataId)>,
    /// The attachments of global variables, sorted by variable.
    pub of_globals: Vec<(GlobalId, SmolStr, MetadataId)>,
}

impl Metadata {
    /// `text` starts at `start` in the file and holds every node; `numbered` is sorted.
    pub fn new(text: String, start: usize, numbered: Vec<(MetadataId, u32)>) -> Self {
        Self { text, start, numbered, ..Self::default() }
    }

    /// The number that `!llvm.module.flags` gives for `name`.
    pub fn module_flag(&self, name: &str) -> Option<i128> {
        let lists = self.named.iter().filter(|(own, _)| own == "llvm.module.flags").map(|&(_, id)| self.as_written(id));
        let flags: Vec<MetadataId> = lists.flat_map(|list| list.children().collect::<Vec<_>>()).collect();
        flags.into_iter().find_map(|id| match &self.as_written(id).operands[..] {
            [_, own, value] if own.string() == Some(name) => value.int(),
            _ => None,
        })
    }

    /// The text from the start of a node on.
    fn source(&self, id: MetadataId) -> Option<&str> {
        let offset = match self.numbered.get(id.index()) {
            Some(&(found, offset)) if found == id => offset as usize,
            _ if id.number().is_none() => id.index() - MetadataId::LIMIT,
            _ => self.numbered[self.numbered.binary_search_by_key(&id, |entry| entry.0).ok()?].1 as usize,
        };
        self.text.get(offset.checked_sub(self.start)?..)
    }

    /// The first number above those of the file's nodes.
    pub fn next_number(&self) -> usize {
        self.numbered.last().map_or(0, |entry| entry.0.index() + 1)
    }

    /// The text of a node that is written in place.
    pub fn inline_text(&self, id: MetadataId) -> &str {
        let whole = |text| Some((text, self.read(text).ok()?.0));
        // Reading stops before the closing bracket.
        self.source(id)
            .and_then(whole)
            .and_then(|(text, rest)| text.get(..=text.offset(skip_comments(rest))))
            .unwrap_or("!{}")
    }

    /// The members of a tuple, each with its text.
    pub(super) fn members(&self, id: MetadataId) -> Vec<(MetadataOperand, &str)> {
        let mut members = Vec::new();
        let mut rest = self.source(id).and_then(|text| Some(text.split_once('{')?.1));
        while let Some((item, after)) = rest.map(|text| split_item(skip_comments(text))) {
            members.extend((!item.is_empty()).then(|| (self.operand(item), item)));
            rest = skip_comments(after).strip_prefix(',');
        }
        members
    }

    pub(super) fn node(&self, id: MetadataId) -> &MetadataNode {
        let [a, b, c, d] = (id.index() as u32).to_be_bytes();
        self.cache.at(a).at(b).at(c).at(d).get_or_init(|| {
            let node = self.as_written(id);
            Box::new(if node.kind.is_empty() {
                unified(node, self.twins.get_or_init(|| self.find_twins()))
            } else {
                node
            })
        })
    }

    fn as_written(&self, id: MetadataId) -> MetadataNode {
        self.source(id).and_then(|text| self.read(text).ok()).unwrap_or_default().1
    }

    /// The first of the equal tuples that start with a string, for each of the others.
    ///
    /// LLVM holds equal nodes to be one. Only an edited file repeats a node, but two copies of a type
    /// of the aliasing rules must not pass for two types.
    fn find_twins(&self) -> HashMap<MetadataId, MetadataId> {
        const DEEPEST: usize = 32;
        let is_named = |id: &MetadataId| self.source(*id).is_some_and(|text| text.starts_with("!{!\""));
        let named: Vec<_> =
            self.numbered.iter().map(|entry| entry.0).filter(is_named).map(|id| (id, self.as_written(id))).collect();
        let mut twins = HashMap::default();
        for _ in 0..DEEPEST {
            let (mut firsts, mut changed) = (HashMap::default(), false);
            for (id, node) in &named {
                let first = *firsts.entry(unified(node.clone(), &twins)).or_insert(*id);
                changed |= first != *id && twins.insert(*id, first) != Some(first);
            }
            if !changed {
                break;
            }
        }
        twins
    }

    fn read<'a>(&self, text: &'a str) -> IResult<&'a str, MetadataNode, ()> {
        let word = || take_while1(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let (text, distinct) = delimited(multispace0, opt(tag("distinct")), multispace0).parse(text)?;
        let (mut text, kind) =
            delimited(char('!'), opt(word()), (multispace0, alt((char('{'), char('('))))).parse(text)?;
        let mut node =
            MetadataNode { kind: kind.unwrap_or_default().into(), distinct: distinct.is_some(), ..Default::default() };
        loop {
            let (item, rest) = split_item(skip_comments(text));
            let (value, label) = opt(terminated(word(), (char(':'), multispace0))).parse(item)?;
            match label {
                Some(label) => node.fields.push((label.into(), self.operand(value))),
                None if !item.is_empty() => node.operands.push(self.operand(item)),
                None => {}
            }
            match skip_comments(rest).strip_prefix(',') {
                Some(rest) => text = rest,
                None => return Ok((rest, node)),
            }
        }
    }

    fn operand(&self, item: &str) -> MetadataOperand {
        let int = |bits: u32, value: i128| {
            let unused = 128 - bits.clamp(1, 128);
            MetadataOperand::Int { bits, value: value << unused >> unused }
        };
        let number = alt((i128, tag("true").map(|_| 1), tag("false").map(|_| 0)));
        let parsed: IResult<&str, MetadataOperand, ()> = all_consuming(alt((
            map_opt(preceded(char('!'), u32), |number| MetadataId::new(number as usize).number())
                .map(|number| MetadataOperand::Node(MetadataId::new(number))),
            delimited((opt(char('!')), char('"')), take_till(|c| c == '"'), char('"'))
                .map(|text| MetadataOperand::String(unescape(text).into())),
            separated_pair(preceded(char('i'), u32), multispace1, number).map(|(bits, value)| int(bits, value)),
            i128.map(|value| int(128, value)),
            tag("null").map(|_| MetadataOperand::Null),
        )))
        .parse(item);
        match parsed {
            Ok((_, operand)) => operand,
            Err(_) if item.starts_with('!') && item.ends_with([')', '}']) => {
                MetadataOperand::Node(MetadataId::inline(self.start + self.text.as_str().offset(item)))
            }
            Err(_) if item.starts_with("DW_") => MetadataOperand::String(item.into()),
            Err(_) => MetadataOperand::Other,
        }
    }
}

fn unified(mut tuple: MetadataNode, twins: &HashMap<MetadataId, MetadataId>) -> MetadataNode {
    for operand in &mut tuple.operands {
        if let MetadataOperand::Node(id) = operand {
            *id = *twins.get(id).unwrap_or(id);
        }
    }
    tuple
}

fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        match text.strip_prefix(';') {
            Some(comment) => text = comment.split_once('\n').map_or("", |(_, rest)| rest),
            None => return text,
        }
    }
}

/// Cuts `text` before the first comma, comment or closing bracket that is outside brackets and strings.
fn split_item(text: &str) -> (&str, &str) {
    let (mut depth, mut quoted) = (0u32, false);
    let end = text.bytes().position(|byte| {
        match byte {
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b',' | b';' | b')' | b'}' | b']' | b'>' if depth == 0 => return true,
            b'(' | b'{' | b'[' | b'<' => depth += 1,
            b')' | b'}' | b']' | b'>' => depth -= 1,
            _ => {}
        }
        false
    });
    let (item, rest) = text.split_at(end.unwrap_or(text.len()));
    (item.trim_ascii_end(), rest)
}
