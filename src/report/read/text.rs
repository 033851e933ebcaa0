//! The reader of text reports. Indentation and blank lines mean nothing to it.

use super::{ReadError, Stored, notation, respell};
use crate::report::{Access, AccessKind, Array, Footprint, Invariant, Parameter, Scop, Size, Statement};

/// What the lines between models start with, and last what the models do.
pub const OPENERS: [&str; 7] = [
    "Printing analysis '",
    "Invalid Scop!",
    "Detected Scops in Function ",
    "Valid Region for Scop: ",
    "File: ",
    "Function: ",
    "Statements {",
];

/// Stands for the contexts that the text of `split` lacks.
const ANY_PARAMETERS: &str = "{ : }";

type Result<T> = std::result::Result<T, ReadError>;

pub fn read(text: &str) -> Result<Stored> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut reader = Reader { lines: lines.peekable(), line: 1, set_lines: Vec::new() };
    let (mut stored, mut file) = (Stored::default(), None);
    while let Some(line) = reader.peek() {
        if let Some(path) = reader.take("File: ") {
            file = Some(path.to_owned());
        } else if line.starts_with("Function:") || line == "Statements {" {
            let only_statements = line == "Statements {";
            if !stored.scops.is_empty() && only_statements != stored.only_statements {
                reader.next("a model")?;
                return Err(reader.error("whole models and bare statements are mixed in this report"));
            }
            stored.only_statements = only_statements;
            stored.scops.push((file.clone(), reader.checked_scop(only_statements)?));
        } else if reader.next("a model")?.starts_with('#') || OPENERS.iter().any(|opener| line.starts_with(opener)) {
            continue;
        } else {
            return Err(reader.unexpected("`Function:`", line));
        }
    }
    Ok(stored)
}

struct Reader<I: Iterator> {
    lines: std::iter::Peekable<I>,
    /// The number of the last line taken.
    line: usize,
    /// The line of each of the current model's [`notation::pieces`].
    set_lines: Vec<usize>,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Reader<I> {
    fn peek(&mut self) -> Option<&'a str> {
        self.lines.peek().map(|&(_, line)| line)
    }

    fn next(&mut self, expected: &str) -> Result<&'a str> {
        let (number, line) =
            self.lines.next().ok_or_else(|| self.error(format!("the report ends before {expected}")))?;
        self.line = number;
        Ok(line)
    }

    /// The rest of the next line, if it starts with `prefix`.
    fn take(&mut self, prefix: &str) -> Option<&'a str> {
        let (number, line) = self.lines.next_if(|(_, line)| line.starts_with(prefix))?;
        self.line = number;
        Some(line[prefix.len()..].trim_start())
    }

    /// Takes the next line if it is `whole`.
    fn take_line(&mut self, whole: &str) -> bool {
        self.peek() == Some(whole) && self.take(whole).is_some()
    }

    fn expect(&mut self, prefix: &str) -> Result<&'a str> {
        if let Some(rest) = self.take(prefix) {
            return Ok(rest);
        }
        let expected = format!("`{prefix}`");
        let found = self.next(&expected)?;
        Err(self.unexpected(&expected, found))
    }

    fn error(&self, message: impl Into<String>) -> ReadError {
        ReadError { line: self.line, message: message.into() }
    }

    fn unexpected(&self, expected: &str, found: &str) -> ReadError {
        self.error(format!("expected {expected}, found `{}`", found.chars().take(60).collect::<String>()))
    }

    /// Notes that `text`, on the current line, is isl notation.
    fn set(&mut self, text: &str) -> String {
        self.set_lines.push(self.line);
        text.trim_end_matches(';').trim().replace('\t', " ")
    }

    fn set_below(&mut self, heading: &str) -> Result<String> {
        self.expect(heading)?;
        let text = self.next("a set")?;
        Ok(self.set(text))
    }

    fn checked_scop(&mut self, only_statements: bool) -> Result<Scop> {
        self.set_lines.clear();
        let mut scop = Scop::default();
        if only_statements {
            [scop.context, scop.assumed_context, scop.invalid_context] = [ANY_PARAMETERS; 3].map(|set| self.set(set));
        } else {
            self.preamble(&mut scop)?;
        }
        self.expect("Statements {")?;
        while !self.take_line("}") {
            scop.statements.push(self.statement()?);
        }
        respell::respell(&mut scop);
        respell::unescape(&mut scop);
        notation::check(&mut scop).map_err(|(position, _, message)| ReadError {
            line: self.set_lines.get(position).copied().unwrap_or(self.line),
            message,
        })?;
        Ok(scop)
    }

    /// Everything before the statements.
    fn preamble(&mut self, scop: &mut Scop) -> Result<()> {
        scop.function = self.expect("Function:")?.into();
        scop.region = self.expect("Region:")?.into();
        let depth = self.expect("Max Loop Depth:")?;
        scop.max_loop_depth = depth.parse().map_err(|_| self.unexpected("a number", depth))?;
        self.expect("Invariant Accesses: {")?;
        while !self.take_line("}") {
            scop.invariant_accesses.push(self.invariant()?);
        }
        scop.context = self.set_below("Context:")?;
        scop.assumed_context = self.set_below("Assumed Context:")?;
        scop.invalid_context = self.set_below("Invalid Context:")?;
        if self.take_line("Defined Behavior Context:") && !self.take_line("<unavailable>") {
            let text = self.next("a set")?;
            scop.defined_behavior_context = Some(self.set(text));
        }
        while let Some(expression) = self.take(&format!("p{}:", scop.parameters.len())) {
            scop.parameters.push(Parameter { name: String::new(), isl_name: None, expression: expression.into() });
        }
        if self.take_line("Premises {") {
            while !self.take_line("}") {
                scop.premises.push(self.next("`}`")?.into());
            }
        }
        scop.arrays = self.arrays()?;
        let count = self.expect("Alias Groups (")?;
        let line = self.line;
        while let Some(members) = self.take("[[") {
            scop.alias_groups.push(self.alias_group(members)?);
        }
        if count != format!("{}):", scop.alias_groups.len()) {
            return Err(ReadError { line, message: format!("{} alias groups follow", scop.alias_groups.len()) });
        }
        self.take_line("n/a");
        Ok(())
    }

    fn invariant(&mut self) -> Result<Invariant> {
        if let Some(pointer) = self.take("Class Pointer:") {
            return Ok(Invariant::Unused { class_pointer: pointer.into() });
        }
        let Some(access) = self.access()? else {
            let found = self.next("`}`")?;
            return Err(self.unexpected("an access or `}`", found));
        };
        let context = self.expect("Execution Context:")?;
        Ok(Invariant::Hoisted { access, execution_context: self.set(context) })
    }

    /// Both lists of arrays.
    fn arrays(&mut self) -> Result<Vec<Array>> {
        let mut arrays = Vec::new();
        self.expect("Arrays {")?;
        while !self.take_line("}") {
            let line = self.next("`}`")?;
            arrays.push(array(line).ok_or_else(|| self.unexpected("an array or `}`", line))?);
        }
        self.expect("Arrays (Bounds as pw_affs) {")?;
        for first in &mut arrays {
            let line = self.next("an array")?;
            let outline = |array: &Array| {
                let sizes = array
                    .sizes
                    .iter()
                    .map(|size| size.as_ref().map(|_| Size { expression: String::new(), function: String::new() }));
                Array { sizes: sizes.collect(), ..array.clone() }
            };
            let second = array(line).filter(|second| outline(second) == outline(first));
            let second =
                second.ok_or_else(|| self.unexpected(&format!("{} as in the list above", first.name), line))?;
            for (size, bound) in first.sizes.iter_mut().flatten().zip(second.sizes.iter().flatten()) {
                size.function = self.set(&bound.expression);
            }
        }
        self.expect("}")?;
        Ok(arrays)
    }

    /// `<MIN, MAX> <MIN, MAX> ]]`.
    fn alias_group(&mut self, members: &str) -> Result<Vec<Footprint>> {
        let fault = self.unexpected("`<FIRST, END>` for each array, then `]]`", members);
        let members = members.strip_suffix("]]").and_then(|members| members.trim().strip_suffix("}>"));
        let mut footprint = |member: &str| {
            let (min, max) = member.trim_start().strip_prefix('<')?.split_once("},")?;
            let array = min.split_once('{')?.1.split_once('[').map_or("", |(name, _)| name.trim()).into();
            Some(Footprint { array, min: self.set(&format!("{min}}}")), max: self.set(&format!("{max}}}")) })
        };
        members.and_then(|members| members.split("}>").map(&mut footprint).collect()).ok_or(fault)
    }

    fn statement(&mut self) -> Result<Statement> {
        let name = self.next("`}`")?;
        if !name.starts_with("Stmt") {
            return Err(self.unexpected("a statement, an access or `}`", name));
        }
        let (domain, schedule) = (self.set_below("Domain :=")?, self.set_below("Schedule :=")?);
        let mut statement = Statement { name: name.into(), domain, schedule, ..Statement::default() };
        while let Some(access) = self.access()? {
            statement.accesses.push(access);
        }
        if self.take_line("Instructions {") {
            let instructions = statement.instructions.insert(Vec::new());
            while !self.take_line("}") {
                instructions.push(self.next("`}`")?.into());
            }
        }
        Ok(statement)
    }

    fn access(&mut self) -> Result<Option<Access>> {
        let Some((kind, rest)) = AccessKind::ALL.into_iter().find_map(|kind| Some((kind, self.take(kind.keyword())?)))
        else {
            return Ok(None);
        };
        let (reduction, scalar) = match rest.split_whitespace().collect::<Vec<&str>>()[..] {
            [":=", "[Reduction", "Type:", operator, "[Scalar:", scalar @ ("0]" | "1]")] if operator.ends_with(']') => {
                (Some(&operator[..operator.len() - 1]).filter(|&operator| operator != "NONE"), scalar == "1]")
            }
            _ => return Err(self.unexpected("`:= [Reduction Type: …] [Scalar: …]`", rest)),
        };
        let first = self.next("a map")?;
        let (relation, original) = self.take("new:").map_or((first, None), |new| (new.trim(), Some(first)));
        let original_relation = original.map(|text| text.trim_end_matches(';').to_owned());
        let target = relation.split_once('{').and_then(|(_, body)| body.split_once("->")?.1.split_once('['));
        // An empty relation may be printed without its tuples.
        let array = target.map_or("", |(name, _)| name.trim()).into();
        let (reduction, relation) = (reduction.map(String::from), self.set(relation));
        Ok(Some(Access { kind, array, reduction, scalar, relation, original_relation, location: None }))
    }
}

/// `TYPE NAME[*][SIZE]; [BasePtrOrigin: NAME] // Element size N`. Each size is taken for an expression.
fn array(line: &str) -> Option<Array> {
    let (declaration, bytes) = line.rsplit_once("// Element size")?;
    let (declaration, origin) = declaration.rsplit_once(';')?;
    let origin = match origin.trim() {
        "" => None,
        origin => Some(origin.strip_prefix("[BasePtrOrigin:")?.strip_suffix(']')?.trim().to_owned()),
    };
    let (element_type, rest) = declaration.split_at(declaration.find(" MemRef")?);
    let (name, mut rest) = rest.split_at(rest.find('[').unwrap_or(rest.len()));
    let mut sizes = Vec::new();
    while !rest.is_empty() {
        let (mut depth, mut is_quoted) = (0_isize, false);
        let end = rest.bytes().position(|byte| {
            is_quoted ^= byte == b'"';
            depth += if is_quoted { 0 } else { isize::from(byte == b'[') - isize::from(byte == b']') };
            depth == 0
        })?;
        let size = rest.strip_prefix('[')?.get(..end - 1)?.trim();
        sizes.push((size != "*").then(|| Size { expression: size.into(), function: String::new() }));
        rest = &rest[end + 1..];
    }
    Some(Array {
        name: name.trim().into(),
        isl_name: None,
        element_type: element_type.into(),
        element_size: bytes.trim().parse().ok()?,
        sizes,
        base_pointer_origin: origin,
    })
}
