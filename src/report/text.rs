//! The text report, in the format of Polly 22.

use super::{Access, AccessKind, Array, Escaped, Invariant, Scop, Size, Statement};
use std::fmt::{Display, Formatter, Result};

/// From `Function:` to the end of the statements.
impl Display for Scop {
    fn fmt(&self, out: &mut Formatter) -> Result {
        writeln!(out, "    Function: {}", Escaped(&self.function))?;
        writeln!(out, "    Region: {}", Escaped(&self.region))?;
        writeln!(out, "    Max Loop Depth:  {}", self.max_loop_depth)?;
        writeln!(out, "    Invariant Accesses: {{")?;
        for invariant in &self.invariant_accesses {
            match invariant {
                Invariant::Hoisted { access, execution_context } => {
                    write_access(out, access)?;
                    writeln!(out, "            Execution Context: {}", Escaped(execution_context))?;
                }
                Invariant::Unused { class_pointer } => {
                    writeln!(out, "            Class Pointer: {}", Escaped(class_pointer))?;
                }
            }
        }
        writeln!(out, "    }}")?;
        writeln!(out, "    Context:\n    {}", Escaped(&self.context))?;
        writeln!(out, "    Assumed Context:\n    {}", Escaped(&self.assumed_context))?;
        writeln!(out, "    Invalid Context:\n    {}", Escaped(&self.invalid_context))?;
        let defined = self.defined_behavior_context.as_deref().unwrap_or("<unavailable>");
        writeln!(out, "    Defined Behavior Context:\n    {}", Escaped(defined))?;
        for (index, parameter) in self.parameters.iter().enumerate() {
            writeln!(out, "    p{index}: {}", Escaped(&parameter.expression))?;
        }
        if !self.premises.is_empty() {
            writeln!(out, "    Premises {{")?;
            self.premises.iter().try_for_each(|premise| writeln!(out, "        {}", Escaped(premise)))?;
            writeln!(out, "    }}")?;
        }
        writeln!(out, "    Arrays {{")?;
        write_arrays(out, &self.arrays, |out, size| write!(out, "[{}]", Escaped(&size.expression)))?;
        writeln!(out, "    Arrays (Bounds as pw_affs) {{")?;
        write_arrays(out, &self.arrays, |out, size| write!(out, "[ {} ]", Escaped(&size.function)))?;
        writeln!(out, "    Alias Groups ({}):", self.alias_groups.len())?;
        if self.alias_groups.is_empty() {
            writeln!(out, "        n/a")?;
        }
        for group in &self.alias_groups {
            write!(out, "        [[")?;
            for footprint in group {
                write!(out, " <{}, {}>", Escaped(&footprint.min), Escaped(&footprint.max))?;
            }
            writeln!(out, " ]]")?;
        }
        Statements(&self.statements).fmt(out)
    }
}

/// The section `Statements { … }`.
pub struct Statements<'a>(pub &'a [Statement]);

impl Display for Statements<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        writeln!(out, "    Statements {{")?;
        for statement in self.0 {
            writeln!(out, "    \t{}", Escaped(&statement.name))?;
            writeln!(out, "            Domain :=\n                {};", Escaped(&statement.domain))?;
            writeln!(out, "            Schedule :=\n                {};", Escaped(&statement.schedule))?;
            for access in &statement.accesses {
                write_access(out, access)?;
            }
            if let Some(instructions) = &statement.instructions {
                writeln!(out, "            Instructions {{")?;
                for instruction in instructions {
                    writeln!(out, "                  {}", Escaped(instruction))?;
                }
                writeln!(out, "            }}")?;
            }
        }
        writeln!(out, "    }}")
    }
}

impl AccessKind {
    pub const ALL: [AccessKind; 3] = [Self::Read, Self::MustWrite, Self::MayWrite];

    /// The word that starts an access in the text report.
    pub fn keyword(self) -> &'static str {
        ["ReadAccess", "MustWriteAccess", "MayWriteAccess"][self as usize]
    }
}

pub(super) fn write_access(out: &mut Formatter, access: &Access) -> Result {
    let (keyword, scalar) = (access.kind.keyword(), u8::from(access.scalar));
    let reduction = Escaped(access.reduction.as_deref().unwrap_or("NONE"));
    writeln!(out, "            {keyword} :=\t[Reduction Type: {reduction}] [Scalar: {scalar}]")?;
    match &access.original_relation {
        Some(original) => {
            writeln!(out, "                {};\n           new: {};", Escaped(original), Escaped(&access.relation))
        }
        None => writeln!(out, "                {};", Escaped(&access.relation)),
    }
}

fn write_arrays(out: &mut Formatter, arrays: &[Array], write_size: fn(&mut Formatter, &Size) -> Result) -> Result {
    for array in arrays {
        write!(out, "        {} {}", Escaped(&array.element_type), Escaped(&array.name))?;
        for size in &array.sizes {
            match size {
                Some(size) => write_size(out, size)?,
                None => write!(out, "[*]")?,
            }
        }
        write!(out, ";")?;
        if let Some(origin) = &array.base_pointer_origin {
            write!(out, " [BasePtrOrigin: {}]", Escaped(origin))?;
        }
        writeln!(out, " // Element size {}", array.element_size)?;
    }
    writeln!(out, "    }}")
}
