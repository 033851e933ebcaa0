//! Reads and evaluates a parameter as a report prints it, such as `(1 + (sext i32 %n to i64))<nsw>`.
//!
//! Going by the text makes stored reports checkable, and keeps scalar evolution out of its own check.

use crate::ir::{BinaryOp, BlockId, ValueId, fold};

const DEEPEST: usize = 256;

pub enum Expression {
    Number(i128),
    /// With its width.
    Value(ValueId, u32),
    /// From and to these widths; `true` extends by the sign.
    Cast(Box<Expression>, u32, u32, bool),
    /// Joined by this operator.
    Chain(Operator, Vec<Expression>),
    /// The start and the steps, over the loop with this header.
    Recurrence(Vec<Expression>, BlockId),
}

#[derive(Clone, Copy)]
pub enum Operator {
    Binary(BinaryOp),
    Extreme { is_signed: bool, is_max: bool },
}

const OPERATORS: [(&str, Operator); 8] = [
    (" + ", Operator::Binary(BinaryOp::Add)),
    (" * ", Operator::Binary(BinaryOp::Mul)),
    (" /u ", Operator::Binary(BinaryOp::UDiv)),
    (" smax ", Operator::Extreme { is_signed: true, is_max: true }),
    (" smin ", Operator::Extreme { is_signed: true, is_max: false }),
    (" umax ", Operator::Extreme { is_signed: false, is_max: true }),
    (" umin ", Operator::Extreme { is_signed: false, is_max: false }),
    (" umin_seq ", Operator::Extreme { is_signed: false, is_max: false }),
];

/// What the words of an expression mean in one function.
pub trait Vocabulary {
    /// The value that `text` starts with, its width, and the length of its name.
    fn value(&self, text: &str) -> Option<(ValueId, u32, usize)>;
    /// The same for a block.
    fn block(&self, text: &str) -> Option<(BlockId, usize)>;
}

/// The state of a run, as far as an expression asks for it.
pub trait State {
    fn value(&mut self, value: ValueId) -> i128;
    /// The number of the present iteration, from 0.
    fn iteration(&self, header: BlockId) -> i64;
}

struct Reader<'a, V> {
    rest: &'a str,
    vocabulary: &'a V,
}

impl<V: Vocabulary> Reader<'_, V> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn skip_flags(&mut self) {
        while ["<nuw>", "<nsw>", "<nw>"].iter().any(|flag| self.eat(flag)) {}
    }

    fn number(&mut self) -> Option<i128> {
        let (rest, number) = nom::character::complete::i128::<_, ()>(self.rest).ok()?;
        self.rest = rest;
        Some(number)
    }

    /// The width of an integer type; a pointer takes that of the value.
    fn width(&mut self) -> Option<Option<u32>> {
        if self.eat("ptr") {
            return (!self.eat(" addrspace(") || (self.number().is_some() && self.eat(")"))).then_some(None);
        }
        let bits = self.eat("i").then(|| self.number())??;
        (1..=128).contains(&bits).then_some(Some(bits as u32))
    }

    fn expression(&mut self, depth: usize) -> Option<Expression> {
        let inner = Some(depth + 1).filter(|&depth| depth < DEEPEST)?;
        if let Some(cast) =
            ["(sext ", "(zext ", "(trunc ", "(ptrtoint ", "(ptrtoaddr "].into_iter().find(|cast| self.eat(cast))
        {
            let from = self.width()?;
            let operand = self.eat(" ").then(|| self.expression(inner))??;
            let (from, to) = (from.or(operand.width())?, self.eat(" to ").then(|| self.width())???);
            return self.eat(")").then(|| Expression::Cast(operand.into(), from, to, cast == "(sext "));
        }
        if self.eat("(") {
            let mut operands = vec![self.expression(inner)?];
            let (word, operator) = OPERATORS.into_iter().find(|(word, _)| self.rest.starts_with(word))?;
            while self.eat(word) {
                operands.push(self.expression(inner)?);
            }
            self.eat(")").then(|| self.skip_flags())?;
            return Some(Expression::Chain(operator, operands));
        }
        if self.eat("{") {
            let mut operands = vec![self.expression(inner)?];
            while self.eat(",+,") {
                operands.push(self.expression(inner)?);
            }
            self.eat("}").then(|| self.skip_flags())?;
            let (header, len) = self.eat("<").then(|| self.vocabulary.block(self.rest))??;
            self.rest = &self.rest[len..];
            return self.eat(">").then_some(Expression::Recurrence(operands, header));
        }
        let word = [("true", -1), ("false", 0), ("null", 0)].into_iter().find(|(word, _)| self.eat(word));
        if let Some(number) = word.map(|(_, number)| number).or_else(|| self.number()) {
            return Some(Expression::Number(number));
        }
        let (value, bits, len) = self.vocabulary.value(self.rest).filter(|&(_, bits, _)| bits <= 128)?;
        self.rest = &self.rest[len..];
        Some(Expression::Value(value, bits))
    }
}

impl Expression {
    pub fn read(text: &str, vocabulary: &impl Vocabulary) -> Option<Self> {
        let mut reader = Reader { rest: text.trim(), vocabulary };
        reader.expression(0).filter(|_| reader.rest.is_empty())
    }

    /// `None` if it holds only numbers, whose width the text does not give.
    fn width(&self) -> Option<u32> {
        match self {
            Expression::Number(_) => None,
            Expression::Value(_, bits) | Expression::Cast(_, _, bits, _) => Some(*bits),
            Expression::Chain(_, operands) | Expression::Recurrence(operands, _) => {
                operands.iter().find_map(Self::width)
            }
        }
    }

    pub fn has_recurrence(&self) -> bool {
        match self {
            Expression::Number(_) | Expression::Value(..) => false,
            Expression::Cast(operand, ..) => operand.has_recurrence(),
            Expression::Chain(_, operands) => operands.iter().any(Self::has_recurrence),
            Expression::Recurrence(..) => true,
        }
    }

    /// The signed value.
    pub fn evaluate(&self, state: &mut impl State) -> i128 {
        self.in_width(self.width().unwrap_or(64), state)
    }

    fn in_width(&self, bits: u32, state: &mut impl State) -> i128 {
        let mut all =
            |operands: &[Expression]| operands.iter().map(|operand| operand.in_width(bits, state)).collect::<Vec<_>>();
        let value = match self {
            Expression::Number(number) => *number,
            Expression::Value(value, _) => state.value(*value),
            Expression::Cast(operand, from, _, true) => operand.in_width(*from, state),
            Expression::Cast(operand, from, _, false) => fold::unsigned(operand.in_width(*from, state), *from) as i128,
            Expression::Chain(operator, operands) => {
                let apply = |a: i128, b: i128| match *operator {
                    Operator::Binary(op) => fold::binary(op, bits, a, b).unwrap_or(0),
                    Operator::Extreme { is_signed, is_max } => {
                        let is_less = if is_signed { a < b } else { (a as u128) < b as u128 };
                        if is_less == is_max { b } else { a }
                    }
                };
                all(operands).into_iter().reduce(apply).unwrap_or(0)
            }
            Expression::Recurrence(operands, header) => {
                let terms = all(operands);
                let weights = binomials(state.iteration(*header).max(0) as u64, terms.len());
                dot(terms.iter(), weights.iter())
            }
        };
        fold::wrap(value, bits)
    }
}

fn dot<'a>(left: impl Iterator<Item = &'a i128>, right: impl Iterator<Item = &'a i128>) -> i128 {
    left.zip(right).fold(0, |sum, (a, b)| sum.wrapping_add(a.wrapping_mul(*b)))
}

/// The first `count` coefficients of (1 + x)^n. Found by squaring, as no division is exact once numbers wrap.
fn binomials(n: u64, count: usize) -> Vec<i128> {
    let mut row: Vec<i128> = (0..count).map(|k| i128::from(k == 0)).collect();
    for bit in (0..u64::BITS - n.leading_zeros()).rev() {
        for k in (0..count).rev() {
            row[k] = dot(row[..=k].iter(), row[..=k].iter().rev());
        }
        if n >> bit & 1 == 1 {
            (1..count).rev().for_each(|k| row[k] = row[k].wrapping_add(row[k - 1]));
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use super::binomials;

    #[test]
    fn a_recurrence_is_evaluated_without_replaying_its_iterations() {
        assert_eq!(binomials(0, 3), [1, 0, 0]);
        assert_eq!(binomials(5, 7), [1, 5, 10, 10, 5, 1, 0]);
        assert_eq!(binomials(1 << 50, 3), [1, 1 << 50, (1 << 49) * ((1 << 50) - 1)]);
    }
}
