//! Writes values and conditions as expressions that mean the same on the line before the loop, or not at all.

use super::declarations::{self, Class, Shape, Statement};
use crate::affine::Facts;
use crate::alias::{Location, Tags};
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::ir::{Const, GlobalKind, Inst, MetadataId, Op, Type, ValueId};
use crate::loops::NestModel;
use crate::poly::{self, AstBuild, Operator, Set, Term};
use crate::scev::{Expr, Kind};

/// isl operations for writing one condition.
const OPERATIONS: u64 = 1_000_000;
/// A longer test is left to a comment.
const LONGEST: usize = 400;
const DEEPEST: usize = 8;

pub struct Speller<'a, 's> {
    pub facts: Facts<'a>,
    pub id: LoopId,
    pub statement: &'s Statement<'a>,
    pub nest: Option<&'s NestModel>,
    /// Each variable that is set once, before the loop, with its value.
    pub settled: &'s [(ValueId, MetadataId)],
    /// If given, no other local variable is named.
    pub only: Option<&'s IndexSet<MetadataId>>,
}

impl Speller<'_, '_> {
    fn is_fortran(&self) -> bool {
        self.facts.module.is_fortran(self.facts.function)
    }

    /// The test for parameters in `allowed`. It is empty if it only compares a variable with itself.
    pub fn condition(&self, allowed: &Set) -> Option<String> {
        let term = || AstBuild::new(&Set::universe(allowed.space())).condition(allowed);
        let term = poly::budget(OPERATIONS, term).ok().filter(|term| matches!(term, Term::Op(..)))?;
        self.term(&term, false).filter(|text| text.len() <= LONGEST)
    }

    /// Arithmetic is done in 64 bits, where it must be `wide`.
    fn term(&self, term: &Term, wide: bool) -> Option<String> {
        let (operator, operands) = match term {
            Term::Int(value) => {
                return i32::try_from(*value)
                    .ok()
                    .map(|value| if value < 0 && wide { format!("({value})") } else { value.to_string() });
            }
            Term::Huge(_) => return None,
            Term::Name(id) => {
                let parameter = self.nest?.scop.parameters.iter().find(|parameter| parameter.id == *id)?;
                return self.expression(parameter.expr, wide, 0);
            }
            Term::Op(operator, operands) => (*operator, operands),
        };
        let word = |c, fortran| if self.is_fortran() { fortran } else { c };
        let joined = |between: &str, wide: bool| {
            Some(operands.iter().map(|operand| self.term(operand, wide)).collect::<Option<Vec<_>>>()?.join(between))
        };
        let parts = || operands.iter().map(|operand| self.term(operand, false)).collect::<Option<Vec<_>>>();
        Some(match operator {
            Operator::And => {
                parts()?.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(word(" && ", " .and. "))
            }
            Operator::Or if parts()?.contains(&String::new()) => String::new(),
            Operator::Eq | Operator::Le | Operator::Ge if parts()?.windows(2).all(|pair| pair[0] == pair[1]) => {
                String::new()
            }
            Operator::Or => format!("({})", joined(word(" || ", " .or. "), false)?),
            Operator::Eq => joined(" == ", false)?,
            Operator::Le => joined(" <= ", false)?,
            Operator::Lt => joined(" < ", false)?,
            Operator::Ge => joined(" >= ", false)?,
            Operator::Gt => joined(" > ", false)?,
            Operator::Negate => format!("(-{})", joined("", true)?),
            Operator::Add => format!("({})", joined(" + ", true)?),
            Operator::Sub => format!("({})", joined(" - ", true)?),
            Operator::Mul => joined(" * ", true)?,
            _ => return None,
        })
    }

    /// The step of a `linear` clause, in the variables that the loop has `used`. clang hands no other to the threads,
    /// which would step by garbage.
    pub fn step(&self, step: Expr, used: &IndexSet<MetadataId>) -> Option<String> {
        let (scev, speller) = (self.facts.scev, Speller { only: Some(used), ..*self });
        let mut holders = self.settled.iter().map(|entry| entry.0).filter(|&value| {
            self.facts.function.ty(value).int_bits().is_some_and(|bits| bits <= scev.bits(step))
                && scev.as_constant(step).is_none()
                && scev.sext(scev.of(value), scev.bits(step)) == step
        });
        holders.find_map(|value| speller.integer(value, false)).or_else(|| speller.expression(step, false, 0))
    }

    fn expression(&self, expr: Expr, wide: bool, depth: usize) -> Option<String> {
        let scev = self.facts.scev;
        let joined = |parts: &[Expr], between: &str| {
            let parts = parts.iter().map(|&part| self.expression(part, true, depth + 1));
            Some(format!("({})", parts.collect::<Option<Vec<_>>>()?.join(between)))
        };
        match scev.kind(expr) {
            _ if depth > DEEPEST => None,
            Kind::Constant(value) => self.term(&Term::Int(value), wide),
            Kind::SExt(inner) => self.expression(inner, wide, depth + 1),
            Kind::Add(parts) => joined(&parts, " + "),
            Kind::Mul(parts) => joined(&parts, " * "),
            Kind::Opaque(value) => self.integer(value, wide),
            _ => None,
        }
    }

    fn integer(&self, value: ValueId, wide: bool) -> Option<String> {
        let (name, Shape { class, bits, .. }) = self.value(value)?;
        // The model reads every integer as signed.
        let signed = match (class, bits) {
            _ if self.facts.function.ty(value).int_bits().map(i128::from) != Some(bits) => return None,
            (Class::Signed, _) => name,
            (Class::Unsigned | Class::Integer, 32) if !self.is_fortran() => format!("(int){name}"),
            (Class::Unsigned | Class::Integer, 64) if !self.is_fortran() => format!("(long long){name}"),
            _ => return None,
        };
        Some(match (wide && bits < 64, self.is_fortran()) {
            (false, _) => signed,
            (true, false) => format!("(long long){signed}"),
            (true, true) => format!("(0_8 + {signed})"),
        })
    }

    /// A variable, or an element of a global array, that holds `value` when the loop starts.
    pub fn value(&self, value: ValueId) -> Option<(String, Shape)> {
        let (facts, module, function) = (self.facts, self.facts.module, self.facts.function);
        let local = |variable: MetadataId| {
            let name = module.variable_name(variable).filter(|name| self.is_free(name, Some(variable)))?;
            let is_visible = (self.statement.follows(variable) || module.metadata(variable).field("arg").is_some())
                && self.only.is_none_or(|only| only.contains(&variable));
            Some((name.to_owned(), Shape::of_variable(module, variable)))
                .filter(|(_, shape)| is_visible && !shape.is_array)
        };
        if let Some(found) = self.settled.iter().filter(|entry| entry.0 == value).find_map(|entry| local(entry.1)) {
            return Some(found);
        }
        let load =
            function.inst(value).filter(|inst| matches!(inst.op, Op::Load(_)) && self.is_current(value, inst))?;
        let (base, offset) = facts.base_and_offset(load.address()?, value)?;
        let offset = facts.scev.as_constant(offset)?;
        if let Some(&Const::Global(id)) = function.constant(base) {
            // Fortran would take a name that is not imported for a new variable.
            let (name, shape) = declarations::global(self.statement, id)
                .filter(|found| !self.is_fortran() && self.is_free(&found.0, None))?;
            return match &module.globals[id].kind {
                GlobalKind::Variable { ty: Type::Int(_), .. } if offset == 0 => Some((name, shape)),
                GlobalKind::Variable { ty: Type::Array(array), .. } if matches!(array.element, Type::Int(_)) => {
                    let index = (8 * offset)
                        .checked_div(shape.bits)
                        .filter(|index| (0..i128::from(array.len)).contains(index))?;
                    (index * shape.bits == 8 * offset).then(|| (format!("{name}[{index}]"), shape))
                }
                _ => None,
            };
        }
        let record =
            function.variables.iter().find(|record| record.value == base && record.is_address && offset == 0)?;
        // A dummy argument may be optional.
        let is_read = |&latch| function.block_of(value).is_some_and(|block| facts.dominates(block, latch));
        local(record.variable).filter(|_| facts.loops().latches(self.id).iter().all(is_read))
    }

    /// Whether no variable but `meant` may answer to `name`.
    pub fn is_free(&self, name: &str, meant: Option<MetadataId>) -> bool {
        let module = self.facts.module;
        let is_around = |variable| {
            declarations::scopes(module, self.statement.node)
                .any(|scope| declarations::scopes(module, variable).next() == Some(scope))
        };
        let hides = |variable: MetadataId| match module.variable_name(variable) {
            // A member may hide a global.
            Some("this") => meant.is_none(),
            other => other == Some(name) && Some(variable) != meant && is_around(variable),
        };
        let is_static =
            |id| module.globals[id].name.text() != Some(name) && module.global_source_name(id) == Some(name);
        let statics = super::addresses::globals(self.facts.function).filter(|&(_, id)| is_static(id)).count();
        !self.facts.function.variables.iter().any(|record| hides(record.variable))
            && statics <= usize::from(meant.is_none())
    }

    /// Whether the cell of `load` holds the same when the loop starts.
    fn is_current(&self, load: ValueId, inst: &Inst) -> bool {
        let (facts, function, header) = (self.facts, self.facts.function, self.facts.loops().header(self.id));
        if self.nest.is_some_and(|nest| nest.record.invariant_loads.contains(&load)) {
            return true;
        }
        let Some(home) = function.block_of(load).filter(|&home| facts.dominates(home, header)) else { return false };
        let location = Location { pointer: inst.operands[0], size: None, tags: Tags::of(inst) };
        let since = facts.blocks_before([header], home).into_iter().flat_map(|block| function.insts(block));
        since
            .filter(|&(other, _)| !facts.precedes(other, load))
            .all(|(other, _)| !facts.alias.may_write(other, location))
    }
}
