//! Calls values, expressions and loops what the source calls them, as far as debug information tells.

use crate::affine::Facts;
use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::ir::{
    BinaryOp, Const, GlobalId, GlobalKind, Inst, MetadataId, MetadataNode, Module, Op, Predicate, Type, ValueId,
};
use crate::scev::{Expr, Kind, MinMax};

/// Deeper parts of a description are left out.
const DEEPEST: usize = 6;

/// The members of `std::vector` in libstdc++ and libc++, as its users know them.
const INTERNALS: [(&str, &str); 6] = [
    ("._M_impl._M_start", ""),
    ("._M_impl._M_finish", ".end()"),
    ("->_M_impl._M_start", "->data()"),
    ("->_M_impl._M_finish", "->end()"),
    (".__begin_", ""),
    (".__end_", ".end()"),
];

pub struct Names<'a> {
    facts: Facts<'a>,
    /// The variable that each value holds, or that a stack slot is.
    variables: HashMap<ValueId, MetadataId>,
}

/// A symbol as its language spells it.
pub fn demangled(symbol: &str) -> String {
    if let Ok(name) = rustc_demangle::try_demangle(symbol) {
        return format!("{name:#}");
    }
    let parsed = symbol.starts_with("_Z").then(|| cpp_demangle::Symbol::new(symbol).ok()).flatten();
    parsed.and_then(|parsed| parsed.demangle().ok()).unwrap_or_else(|| symbol.to_owned())
}

impl<'a> Names<'a> {
    pub fn new(facts: Facts<'a>) -> Self {
        let mut variables = HashMap::default();
        for record in facts
            .function
            .variables
            .iter()
            .filter(|record| facts.module.is_own_variable(facts.function, record.variable))
        {
            variables.entry(record.value).or_insert(record.variable);
        }
        Self { facts, variables }
    }

    pub fn facts(&self) -> Facts<'a> {
        self.facts
    }

    /// The variable that `value` holds, or that it is the stack slot of.
    pub fn variable_of(&self, value: ValueId) -> Option<MetadataId> {
        self.variables.get(&value).copied()
    }

    pub fn value(&self, value: ValueId) -> String {
        self.describe(value, 0)
    }

    /// A name for each of `values`. Those that would share one are told apart by their lines, or else are counted.
    pub fn distinct(&self, values: &[ValueId]) -> HashMap<ValueId, String> {
        let mut names: Vec<String> = values.iter().map(|&value| self.value(value)).collect();
        // A pointer in memory has the name of what it points to.
        let loaded: Vec<String> = values
            .iter()
            .zip(&names)
            .filter(|(value, _)| self.facts.is_load(**value))
            .map(|pair| pair.1.clone())
            .collect();
        let holder = if self.facts.module.is_fortran(self.facts.function) { "descriptor of" } else { "pointer" };
        for (_, name) in
            values.iter().zip(&mut names).filter(|(value, name)| !self.facts.is_load(**value) && loaded.contains(name))
        {
            *name = format!("the {holder} {name}");
        }
        for is_by_line in [true, false] {
            let before = names.clone();
            for (at, name) in
                names.iter_mut().enumerate().filter(|(_, name)| before.iter().filter(|other| other == name).count() > 1)
            {
                *name += &match self.line(values[at]) {
                    line if is_by_line => line.map(|line| format!(" on line {line}")).unwrap_or_default(),
                    _ => format!(" (no. {})", before[..=at].iter().filter(|other| *other == name).count()),
                };
            }
        }
        values.iter().copied().zip(names).collect()
    }

    fn line(&self, value: ValueId) -> Option<u32> {
        Some(self.facts.module.source_location(self.facts.function.inst(value)?)?.line)
    }

    /// The function that a call calls.
    pub fn callee(&self, call: ValueId) -> String {
        let name =
            self.facts.function.inst(call).and_then(|inst| self.facts.module.callee_name(self.facts.function, inst));
        name.map_or_else(|| "a function pointer".into(), demangled)
    }

    /// The array that a load, a store or a `memset` accesses.
    pub fn array_of(&self, access: ValueId) -> String {
        let pointer =
            self.facts.function.inst(access).and_then(|inst| inst.address().or(inst.arguments().first().copied()));
        let pointer = pointer.filter(|&pointer| self.facts.function.ty(pointer).is_ptr());
        pointer
            .and_then(|pointer| self.facts.base_and_offset(pointer, access))
            .map_or_else(|| "memory".into(), |(base, _)| self.value(base))
    }

    /// What an accumulation or a phi carries: the variable, or for a load the cell.
    pub fn carried(&self, source: ValueId) -> String {
        let copies =
            self.facts.function.inst(source).into_iter().flat_map(|inst| inst.incoming()).map(|(input, _)| input);
        let named = [source].into_iter().chain(copies).find_map(|value| self.variable(value));
        named.map_or_else(|| self.value(source), str::to_owned)
    }

    pub fn expression(&self, expr: Expr) -> String {
        self.spell(expr, 0)
    }

    fn variable(&self, value: ValueId) -> Option<&'a str> {
        self.facts.module.variable_name(*self.variables.get(&value)?)
    }

    pub fn global(&self, id: GlobalId) -> String {
        let module = self.facts.module;
        let home = module.global_variable(id).and_then(|variable| module.metadata(variable).field("scope")?.node());
        if let Some(block) = home.map(|home| module.metadata(home)).filter(|home| home.kind == "DICommonBlock") {
            let name = block.field("name").and_then(|name| name.string()).filter(|name| !name.starts_with("__"));
            return format!("common /{}/", name.unwrap_or_default());
        }
        module.global_source_name(id).map_or_else(
            || module.globals[id].name.text().map_or_else(|| format!("@{}", module.globals[id].name), demangled),
            str::to_owned,
        )
    }

    fn describe(&self, value: ValueId, depth: usize) -> String {
        let function = self.facts.function;
        if let Some(name) = self.variable(value) {
            return name.to_owned();
        }
        let derived = match (function.constant(value), function.inst(value)) {
            (Some(&Const::Global(id)), _) => Some(self.global(id)),
            (Some(Const::Int(int)), _) => Some(int.to_string()),
            (Some(Const::Zero), _) => Some("null".into()),
            (Some(_), _) => Some("a constant".into()),
            (_, Some(inst)) if depth < DEEPEST => match inst.op {
                Op::Load(_) => self.cell(value, inst.operands[0], depth + 1),
                Op::Cast(_) | Op::Freeze => Some(self.describe(inst.operands[0], depth + 1)),
                _ if function.subprogram.is_some() => self.computation(value, inst, depth + 1),
                _ => None,
            },
            _ => None,
        };
        let unnamed = || match (function.inst(value).map(|inst| &inst.op), self.line(value)) {
            _ if function.subprogram.is_none() => None,
            (None, _) => {
                function.arguments.iter().position(|&own| own == value).map(|at| format!("argument {}", at + 1))
            }
            (Some(Op::Alloca { .. }), _) => Some("a temporary".into()),
            (_, line) => Some(line.map_or("a computed value".into(), |line| format!("the value on line {line}"))),
        };
        let own = || function.values[value].name.text().map(String::from);
        derived.or_else(unnamed).or_else(own).unwrap_or_else(|| self.in_ir(value))
    }

    /// A value that no variable holds, by how it is made.
    fn computation(&self, value: ValueId, inst: &Inst, depth: usize) -> Option<String> {
        let part = |operand: ValueId| self.describe(operand, depth);
        Some(match (&inst.op, &inst.operands[..]) {
            (Op::Call(_), _) => format!("{}(…)", self.callee(value).split('(').next()?),
            (Op::Gep(_), &[base, ..]) => part(base),
            (Op::Select, &[_, yes, no]) if self.facts.function.int(no) == Some(0) && self.is_sign_test(inst, yes) => {
                format!("max({}, 0)", part(yes))
            }
            (Op::Binary(operator), &[left, right]) => {
                let sign = match operator {
                    BinaryOp::Add => "+",
                    BinaryOp::Sub => "-",
                    BinaryOp::Mul => "*",
                    BinaryOp::SDiv | BinaryOp::UDiv => "/",
                    BinaryOp::SRem | BinaryOp::URem => "%",
                    BinaryOp::Shl => "<<",
                    BinaryOp::AShr | BinaryOp::LShr => ">>",
                    BinaryOp::And => "&",
                    _ => return None,
                };
                format!("({} {sign} {})", part(left), part(right))
            }
            _ => return None,
        })
    }

    fn is_sign_test(&self, select: &Inst, value: ValueId) -> bool {
        let function = self.facts.function;
        function.inst(select.operands[0]).is_some_and(|test| {
            test.op == Op::ICmp(Predicate::Sgt)
                && test.operands[0] == value
                && function.int(test.operands[1]) == Some(0)
        })
    }

    /// What the IR calls a value.
    fn in_ir(&self, value: ValueId) -> String {
        match self.facts.function.constant(value) {
            Some(&Const::Global(id)) => format!("@{}", self.facts.module.globals[id].name),
            _ => format!("%{}", self.facts.function.values[value].name),
        }
    }

    /// The cell that `load` reads: a global, a member such as `g->n`, or an element such as `a[i]`.
    fn cell(&self, load: ValueId, pointer: ValueId, depth: usize) -> Option<String> {
        let (base, offset) = self.facts.base_and_offset(pointer, load)?;
        let (owner, bytes) = (self.describe(base, depth), self.facts.scev.as_constant(offset));
        let is_object = self.facts.function.constant(base).is_some()
            || self.facts.function.inst(base).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }))
            || self.facts.function.variables.iter().any(|record| record.value == base && record.is_address);
        let member = bytes
            .zip(self.variables.get(&base))
            .and_then(|(bytes, &variable)| member_path(self.facts.module, variable, bytes * 8));
        if let Some(field) = bytes.and_then(|bytes| self.in_descriptor(base, bytes, &owner)) {
            return Some(field);
        }
        let size = self.facts.module.layout.alloc_size(self.facts.function.ty(load)).map_or(1, i128::from).max(1);
        Some(match (member, bytes) {
            (Some(path), _) => INTERNALS.iter().fold(owner + &path, |name, (inner, plain)| name.replace(inner, plain)),
            (None, Some(0)) if self.is_global_array(base) => format!("{owner}[0]"),
            (None, Some(0)) if is_object => owner,
            (None, Some(0)) => format!("*{owner}"),
            (None, Some(bytes)) => format!("{owner}[{}]", bytes / size),
            (None, None) => format!("{owner}[…]"),
        })
    }

    fn is_global_array(&self, base: ValueId) -> bool {
        let (module, function) = (self.facts.module, self.facts.function);
        let Some(&Const::Global(id)) = function.constant(base) else { return false };
        matches!(module.globals[id].kind, GlobalKind::Variable { ty: Type::Array(_), .. })
            && !module.is_fortran(function)
    }

    /// What the Fortran descriptor at `base` keeps `bytes` from its start, of the array `owner`.
    fn in_descriptor(&self, base: ValueId, bytes: i128, owner: &str) -> Option<String> {
        /// Its head, and each dimension.
        const PART: i128 = 24;
        let module = self.facts.module;
        let variable = match self.facts.function.constant(base) {
            Some(&Const::Global(id)) => module.global_variable(id),
            _ => self.variable_of(base),
        };
        module.metadata(module.metadata(variable?).field("type")?.node()?).field("dataLocation")?;
        let field = ["lbound", "size", "stride"].get(usize::try_from(bytes % PART / 8).ok()?)?;
        (bytes >= PART).then(|| format!("{field}({owner}, {})", bytes / PART))
    }

    fn spell(&self, expr: Expr, depth: usize) -> String {
        let scev = self.facts.scev;
        let joined = |parts: &[Expr], between: &str| {
            parts.iter().map(|&part| self.spell(part, depth + 1)).collect::<Vec<_>>().join(between)
        };
        match scev.kind(expr) {
            Kind::Constant(value) => value.to_string(),
            Kind::Opaque(value) => self.describe(value, depth),
            _ if depth > DEEPEST => "…".into(),
            Kind::Trunc(inner) | Kind::ZExt(inner) | Kind::SExt(inner) | Kind::PtrToInt(inner) => {
                self.spell(inner, depth)
            }
            Kind::Add(parts) => format!("({})", joined(&parts, " + ").replace("+ -1*", "- ").replace("+ -", "- ")),
            Kind::Mul(parts) => joined(&parts, "*"),
            Kind::UDiv(dividend, divisor) => format!("({})", joined(&[dividend, divisor], " / ")),
            Kind::MinMax(MinMax::SMax | MinMax::UMax, parts) => format!("max({})", joined(&parts, ", ")),
            Kind::MinMax(_, parts) => format!("min({})", joined(&parts, ", ")),
            Kind::Rec(operands, id) => {
                let counted = match scev.as_constant(operands[1]) {
                    Some(1) => self.iteration(id),
                    _ => format!("{}*{}", self.spell(operands[1], depth + 1), self.iteration(id)),
                };
                if scev.as_constant(operands[0]) == Some(0) {
                    counted
                } else {
                    format!("({} + {counted})", self.spell(operands[0], depth + 1))
                }
            }
        }
    }

    /// The number of an enclosing loop's current iteration, from 0.
    fn iteration(&self, id: LoopId) -> String {
        self.counter(id).unwrap_or_else(|| format!("iteration{}", self.facts.loops().depth(id)))
    }

    /// The variable that counts the loop.
    pub fn variable_of_loop(&self, id: LoopId) -> Option<String> {
        let (function, scev) = (self.facts.function, self.facts.scev);
        let phis = function.insts(self.facts.loops().header(id)).take_while(|(_, inst)| inst.is_phi());
        let mut counters = phis.filter(|&(phi, _)| {
            function.ty(phi).int_bits().is_some() && matches!(scev.kind(scev.of(phi)), Kind::Rec(..))
        });
        counters.find_map(|(phi, _)| self.variable(phi).map(String::from))
    }

    /// The same in terms of a variable that goes up by one, if the loop has one.
    pub fn counter(&self, id: LoopId) -> Option<String> {
        let (function, scev) = (self.facts.function, self.facts.scev);
        let phis = function.insts(self.facts.loops().header(id)).take_while(|(_, inst)| inst.is_phi());
        let from_counter = |(phi, _)| {
            let Kind::Rec(operands, _) = scev.kind(scev.of(function.ty(phi).int_bits().and(Some(phi))?)) else {
                return None;
            };
            let start = scev.as_constant(operands[0]).filter(|_| scev.as_constant(operands[1]) == Some(1))?;
            Some(if start == 0 { self.carried(phi) } else { format!("({} - {start})", self.carried(phi)) })
        };
        phis.filter_map(from_counter).next()
    }
}

/// `->a.b`: the member that starts `bits` into what the variable is or points to.
fn member_path(module: &Module, variable: MetadataId, mut bits: i128) -> Option<String> {
    let follow = |node: &MetadataNode, label: &str| Some(module.metadata(node.field(label)?.node()?));
    let number = |node: &MetadataNode, label: &str| node.field(label).and_then(|field| field.int()).unwrap_or(0);
    let is_static = |member: &MetadataNode| member.field("size").is_none() && member.field("name").is_some();
    let (mut ty, mut path, mut joint) = (follow(module.metadata(variable), "type")?, String::new(), ".");
    for _ in 0..4 * DEEPEST {
        let tag = ty.field("tag").and_then(|tag| tag.string()).unwrap_or_default();
        let is_pointer = tag.contains("pointer") || tag.contains("reference");
        if let Some(elements) = follow(ty, "elements") {
            let members = elements
                .children()
                .map(|id| module.metadata(id))
                .filter(|member| member.kind == "DIDerivedType" && !is_static(member));
            let Some(member) = members
                .filter(|member| {
                    number(member, "offset") <= bits
                        && member.field("extraData").is_none_or(|_| member.field("name").is_none())
                })
                .last()
            else {
                break;
            };
            bits -= number(member, "offset");
            if let Some(name) = member.field("name").and_then(|name| name.string()) {
                path += std::mem::replace(&mut joint, ".");
                path += name;
            }
            ty = follow(member, "baseType")?;
        } else if let Some(inner) = follow(ty, "baseType").filter(|_| !is_pointer || path.is_empty()) {
            (ty, joint) = (inner, if tag.contains("pointer") { "->" } else { joint });
        } else {
            break;
        }
    }
    (bits == 0 && !path.is_empty()).then_some(path)
}
