//! Generated code as C, laid out as isl lays it out.

use super::Escaped;
use crate::poly::{For, Node, Operator, Term};
use crate::schedule::Plan;
use std::fmt::{self, Display, Formatter, Write};

/// The code of `root`, indented by `indent` spaces. `notes` gives the lines to put before each loop.
pub fn as_c(root: &Node, indent: usize, notes: &mut dyn FnMut(&For) -> Vec<String>) -> String {
    let mut writer = Writer { text: String::new(), indent, notes };
    writer.node(root);
    writer.text
}

struct Writer<'a> {
    text: String,
    indent: usize,
    notes: &'a mut dyn FnMut(&For) -> Vec<String>,
}

impl Writer<'_> {
    /// Starts a line.
    fn start(&mut self, words: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{:1$}{words}", "", self.indent);
    }

    fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent += 2;
        write(self);
        self.indent -= 2;
    }

    fn node(&mut self, node: &Node) {
        match node {
            Node::Block(_) => {
                self.start("{\n");
                self.indented(|writer| writer.members(node));
                self.start("}\n");
            }
            Node::If { .. } => {
                self.start("");
                self.branches(node, false);
            }
            Node::For(header) => self.for_loop(header),
            Node::Mark(mark, marked) if Plan::is_mark(mark) => self.node(marked),
            Node::Mark(mark, marked) => {
                self.start(format_args!("// {}\n", Escaped(&mark.name().unwrap_or_default())));
                self.node(marked);
            }
            Node::Instance(instance) => {
                let name = instance.statement.name().unwrap_or_default();
                self.start(format_args!("{}({});\n", Escaped(&name), listed(&instance.counters)));
            }
        }
    }

    /// `node` within braces that are there already.
    fn members(&mut self, node: &Node) {
        match node {
            Node::Block(members) => members.iter().for_each(|member| self.members(member)),
            _ => self.node(node),
        }
    }

    fn for_loop(&mut self, header: &For) {
        for note in (self.notes)(header) {
            self.start(format_args!("{}\n", Escaped(&note)));
        }
        let (For { start, end, step, body, .. }, counter) = (header, Term::Name(header.counter.clone()));
        let Some((end, is_strict)) = end else {
            self.start("{\n");
            self.indented(|writer| {
                writer.start(format_args!("int {counter} = {start};\n"));
                writer.members(body);
            });
            return self.start("}\n");
        };
        let test = Term::of(if *is_strict { Operator::Lt } else { Operator::Le }, counter.clone(), end.clone());
        self.start(format_args!("for (int {counter} = {start}; {test}; {counter} += {step})"));
        self.body(body, false);
    }

    /// An `if`, on a line that is started. After an `else`, its body has braces.
    fn branches(&mut self, node: &Node, follows_else: bool) {
        let Node::If { condition, then, otherwise } = node else { return self.body(node, false) };
        let _ = write!(self.text, "{}if ({condition})", if follows_else { " " } else { "" });
        let Some(otherwise) = otherwise else { return self.body(then, follows_else) };
        self.braced(then);
        self.text += " else";
        match **otherwise {
            Node::If { .. } => self.branches(otherwise, true),
            _ => self.body(otherwise, true),
        }
    }

    fn body(&mut self, node: &Node, has_braces: bool) {
        let needs_braces = match node {
            Node::Block(_) | Node::Mark(..) => true,
            Node::For(header) => header.end.is_none(),
            Node::If { otherwise, .. } => otherwise.is_some(),
            Node::Instance(_) => false,
        };
        if has_braces || needs_braces {
            self.braced(node);
            self.text += "\n";
        } else {
            self.text += "\n";
            self.indented(|writer| writer.node(node));
        }
    }

    fn braced(&mut self, node: &Node) {
        self.text += " {\n";
        self.indented(|writer| writer.members(node));
        self.start("}");
    }
}

fn listed(terms: &[Term]) -> String {
    terms.iter().map(Term::to_string).collect::<Vec<_>>().join(", ")
}

/// The symbol of an operator, and how loosely it binds.
fn notation(operator: Operator) -> (&'static str, u8) {
    use Operator::*;
    match operator {
        Call | Cell => ("", 0),
        Member => (".", 0),
        Max => ("max", 0),
        Min => ("min", 0),
        FloorDiv => ("floord", 0),
        Negate => ("-", 1),
        AddressOf => ("&", 1),
        Mul => ("*", 2),
        ExactDiv | NaturalDiv => ("/", 2),
        NaturalRem | TestedRem => ("%", 2),
        Add => ("+", 3),
        Sub => ("-", 3),
        Le => ("<=", 4),
        Lt => ("<", 4),
        Ge => (">=", 4),
        Gt => (">", 4),
        Eq => ("==", 5),
        And => ("&&", 6),
        Or => ("||", 7),
        Select => ("?", 8),
    }
}

/// `operand`, in parentheses where C needs them, and where products, quotients or `&&` within `||` read better so.
fn operand(outer: Operator, operand: &Term, groups_this_way: bool) -> String {
    let &Term::Op(inner, _) = operand else { return operand.to_string() };
    let (outside, inside) = (notation(outer).1, notation(inner).1);
    let mixes_products = inside == notation(Operator::Mul).1 && (outer, inner) != (Operator::Mul, Operator::Mul);
    let is_wrapped = inside > outside
        || inside == outside && (!groups_this_way || mixes_products)
        || matches!(outer, Operator::Add | Operator::Sub)
            && matches!(inner, Operator::ExactDiv | Operator::NaturalRem | Operator::TestedRem)
        || (outer, inner) == (Operator::Or, Operator::And);
    if is_wrapped { format!("({operand})") } else { operand.to_string() }
}

impl Display for Term {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (operator, operands) = match self {
            Term::Int(value) => return write!(out, "{value}"),
            Term::Huge(digits) => return out.write_str(digits),
            Term::Name(name) => return Escaped(&name.name().unwrap_or_default()).fmt(out),
            Term::Op(operator, operands) => (*operator, &operands[..]),
        };
        let (symbol, _) = notation(operator);
        match (operator, operands) {
            (Operator::Call, [callee, arguments @ ..]) => write!(out, "{callee}({})", listed(arguments)),
            (Operator::Cell, [array, subscripts @ ..]) => {
                write!(out, "{array}")?;
                subscripts.iter().try_for_each(|subscript| write!(out, "[{subscript}]"))
            }
            (Operator::Max | Operator::Min | Operator::FloorDiv, [first, rest @ ..]) => {
                write!(out, "{}{first}", format!("{symbol}(").repeat(rest.len()))?;
                rest.iter().try_for_each(|next| write!(out, ", {next})"))
            }
            (Operator::Member, [whole, member]) => write!(out, "{whole}.{member}"),
            (_, [only]) => write!(out, "{symbol}{}", operand(operator, only, true)),
            (_, [left, right]) => {
                write!(out, "{} {symbol} {}", operand(operator, left, true), operand(operator, right, false))
            }
            (_, [condition, yes, no]) => write!(out, "{condition} ? {yes} : {no}"),
            _ => Ok(()),
        }
    }
}
