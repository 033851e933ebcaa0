//! A reported model, read from its text and tied to the function that it describes.
//!
//! Every claim comes from the report. A report does not say which blocks a statement is, or which
//! pointer an array is; that alone is taken, by name, from our own model of the same region.

use super::expression::{Expression, Vocabulary};
use super::membership::Members;
use crate::arena::{HashMap, HashSet};
use crate::ir::{BlockId, DataLayout, Function, Module, Printer, Style, ValueId};
use crate::poly::{Dim, Map, Set, UnionMap, Val};
use crate::report::{self, AccessKind, Invariant};
use crate::scop::{self, ArrayKind, Premise, Scop};

pub struct Model<'a> {
    pub report: report::Scop,
    pub own: &'a Scop,
    /// The names of the parameters in the sets.
    pub names: Vec<String>,
    pub parameters: Vec<Expression>,
    /// The parameters that the model is for, and those of them with defined behaviour.
    pub valid: Members,
    pub defined: Members,
    pub statements: Vec<Statement<'a>>,
    pub arrays: Vec<Array>,
    /// The cells that are read before the region, each with the parameters for which they are.
    pub hoisted: Vec<Access>,
    pub hoisted_loads: HashSet<ValueId>,
    /// The instances between which a value may flow, by the statements of both ends.
    pub flows: HashMap<(usize, usize), Members>,
}

pub struct Statement<'a> {
    pub name: String,
    pub own: &'a scop::Statement,
    pub domain: Set,
    pub instances: Members,
    pub schedule: Map,
    pub accesses: Vec<Access>,
}

pub struct Access {
    pub kind: AccessKind,
    pub array: usize,
    pub relation: Map,
    pub pairs: Members,
    /// Whether each instance has at most one cell.
    pub is_single: bool,
}

pub struct Array {
    pub name: String,
    pub kind: ArrayKind,
    pub base: ValueId,
    pub element_size: u64,
    /// How many of those bytes no store writes.
    pub padding: u64,
    pub dimensions: usize,
    /// The sizes of all dimensions but the outermost; `None` if one is unknown, so that cells have no address.
    pub sizes: Option<Vec<Map>>,
}

/// The values and blocks of a function by the names that reports give them.
pub struct Words {
    values: HashMap<String, (ValueId, u32)>,
    /// Constants that are more than a name.
    constants: Vec<(String, ValueId, u32)>,
    blocks: HashMap<String, BlockId>,
}

impl Words {
    pub fn new(module: &Module, function: &Function) -> Self {
        let (layout, printer) = (&module.layout, Printer::new(module, function, Style::AsWritten));
        let in_blocks = function.blocks.values().flat_map(|block| block.insts.iter().copied());
        let others = function.values.ids().filter(|&id| function.inst(id).is_none() && function.int(id).is_none());
        let (mut values, mut constants) = (HashMap::default(), Vec::new());
        for id in others.chain(in_blocks).filter(|&id| function.ty(id).is_ptr() || function.ty(id).int_bits().is_some())
        {
            let bits = layout.size_bits(function.ty(id)).unwrap_or(0) as u32;
            let text = printer.operand(id);
            if text.starts_with(['%', '@']) {
                values.insert(text, (id, bits));
            } else {
                constants.push((Printer::new(module, function, Style::Opt).operand(id), id, bits));
                constants.push((text, id, bits));
            }
        }
        Self { values, constants, blocks: function.blocks.ids().map(|block| (printer.block(block), block)).collect() }
    }
}

/// The `%name` or `@name` that `text` starts with.
fn leading_name(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['%', '@'])?;
    let len = match rest.strip_prefix('"') {
        Some(quoted) => quoted.find('"')? + 2,
        None => {
            rest.find(|letter: char| !letter.is_ascii_alphanumeric() && !"-._".contains(letter)).unwrap_or(rest.len())
        }
    };
    Some(&text[..=len])
}

impl Vocabulary for Words {
    fn value(&self, text: &str) -> Option<(ValueId, u32, usize)> {
        match leading_name(text) {
            Some(name) => self.values.get(name).map(|&(id, bits)| (id, bits, name.len())),
            None => self
                .constants
                .iter()
                .find(|known| text.starts_with(&known.0))
                .map(|known| (known.1, known.2, known.0.len())),
        }
    }

    fn block(&self, text: &str) -> Option<(BlockId, usize)> {
        leading_name(text).and_then(|name| Some((*self.blocks.get(name)?, name.len())))
    }
}

/// The position among `own` of each of `reported`. Under another way of naming, positions must do.
fn pair(reported: &[&str], own: &[&str], kind: &str) -> Result<Vec<usize>, String> {
    let mut positions: HashMap<&str, Vec<usize>> = HashMap::default();
    own.iter().enumerate().rev().for_each(|(position, name)| positions.entry(name).or_default().push(position));
    let by_name = reported.iter().map(|name| positions.get_mut(name).and_then(Vec::pop).ok_or(name));
    match by_name.collect() {
        Ok(positions) => Ok(positions),
        Err(_) if reported.len() == own.len() => Ok((0..own.len()).collect()),
        Err(name) => Err(format!("nothing in the region is known as the {kind} {name}")),
    }
}

impl<'a> Model<'a> {
    /// `flows` are the model's flow dependences. Without them, any write may reach any later read of its cell.
    /// The error says why the model cannot be checked. Run it within a budget.
    pub fn new(
        report: report::Scop,
        own: &'a Scop,
        flows: Option<&str>,
        words: &Words,
        layout: &DataLayout,
    ) -> Result<Self, String> {
        let in_sets = |name: &String, other: &Option<String>| other.as_ref().unwrap_or(name).clone();
        let names: Vec<String> = report.parameters.iter().map(|next| in_sets(&next.name, &next.isl_name)).collect();
        let read = |next: &report::Parameter| {
            Expression::read(&next.expression, words)
                .ok_or_else(|| format!("the parameter {} cannot be evaluated", next.expression))
        };
        let valid = Set::read(&report.context).intersect(Set::read(&report.assumed_context));
        let valid = valid.subtract(Set::read(&report.invalid_context));
        let defined = report.defined_behavior_context.as_ref().map_or_else(|| valid.clone(), |text| Set::read(text));
        let mut model = Self {
            own,
            parameters: report.parameters.iter().map(read).collect::<Result<_, _>>()?,
            valid: members(&valid, &names)?,
            defined: members(&defined, &names)?,
            statements: Vec::new(),
            arrays: arrays(&report, own, layout)?,
            hoisted: Vec::new(),
            hoisted_loads: own
                .invariant_classes
                .iter()
                .flat_map(|class| &class.accesses)
                .map(|access| access.value)
                .collect(),
            flows: HashMap::default(),
            names,
            report,
        };
        let arrays: HashMap<String, usize> =
            model.report.arrays.iter().map(|next| in_sets(&next.name, &next.isl_name)).zip(0..).collect();
        model.statements = model.read_statements(&arrays)?;
        for invariant in &model.report.invariant_accesses {
            if let Invariant::Hoisted { access, execution_context } = invariant {
                let Access { array, relation, .. } = model.read_access(access, &arrays)?;
                let cells = relation.range().intersect_params(Set::read(execution_context));
                let (pairs, relation) = (members(&cells, &model.names)?, Map::from_domain(cells).reverse());
                model.hoisted.push(Access { kind: AccessKind::Read, array, relation, pairs, is_single: false });
            }
        }
        let statements: HashMap<String, usize> =
            model.report.statements.iter().map(|next| in_sets(&next.name, &next.isl_name)).zip(0..).collect();
        for map in flows.map_or_else(|| model.writes_to_reads(), UnionMap::read).maps() {
            let end = |tuple: Dim| statements.get(&map.tuple_id(tuple).name()?).copied();
            if let Some(ends) = end(Dim::In).zip(end(Dim::Out)) {
                model.flows.insert(ends, members(&map.clone().wrap(), &model.names)?);
            }
        }
        Ok(model)
    }

    fn read_statements(&self, arrays: &HashMap<String, usize>) -> Result<Vec<Statement<'a>>, String> {
        let reported: Vec<&str> = self.report.statements.iter().map(|next| next.name.as_str()).collect();
        let own: Vec<&str> = self.own.statements.iter().map(|next| next.name.as_str()).collect();
        let read = |(reported, position): (&report::Statement, usize)| {
            let (own, domain) = (&self.own.statements[position], Set::read(&reported.domain));
            if domain.dim(Dim::Out) != own.loops.len() {
                return Err(format!("{} is in {} loops, and its domain is not", reported.name, own.loops.len()));
            }
            Ok(Statement {
                name: reported.name.clone(),
                own,
                instances: members(&domain, &self.names)?,
                domain,
                schedule: Map::read(&reported.schedule),
                accesses: reported
                    .accesses
                    .iter()
                    .map(|access| self.read_access(access, arrays))
                    .collect::<Result<_, _>>()?,
            })
        };
        self.report.statements.iter().zip(pair(&reported, &own, "statement")?).map(read).collect()
    }

    fn read_access(&self, access: &report::Access, arrays: &HashMap<String, usize>) -> Result<Access, String> {
        let relation = Map::read(&access.relation);
        let array = relation.tuple_id(Dim::Out).name().and_then(|name| arrays.get(&name).copied());
        let array = array.filter(|&array| self.arrays[array].dimensions == relation.dim(Dim::Out));
        let array = array.ok_or_else(|| format!("the access {} fits no array", access.relation))?;
        let pairs = members(&relation.clone().wrap(), &self.names)?;
        Ok(Access { kind: access.kind, array, pairs, is_single: relation.is_single_valued(), relation })
    }

    fn writes_to_reads(&self) -> UnionMap {
        let none = || UnionMap::read("{ }");
        let (mut writes, mut reads) = (none(), none());
        for access in self.statements.iter().flat_map(|statement| &statement.accesses) {
            let all = if access.kind == AccessKind::Read { &mut reads } else { &mut writes };
            *all = all.clone().add_map(&access.relation);
        }
        writes.apply_range(reads.reverse())
    }

    /// `set` at the given values of the parameters, and without those.
    pub fn at(&self, set: Set, values: &[i128]) -> Set {
        let count = set.dim(Dim::Param);
        let fixed = (0..count).fold(set, |set, position| {
            let name = set.dim_id(Dim::Param, position).name();
            match self.names.iter().position(|known| Some(known) == name.as_ref()) {
                Some(index) => set.fix_val(Dim::Param, position, Val::int(values[index])),
                None => set,
            }
        });
        fixed.project_out(Dim::Param, 0, count)
    }
}

pub fn members(set: &Set, names: &[String]) -> Result<Members, String> {
    Members::of_set(set, names).ok_or_else(|| "a set has an unknown parameter, or a number beyond 256 bits".into())
}

fn arrays(report: &report::Scop, own: &Scop, layout: &DataLayout) -> Result<Vec<Array>, String> {
    let is_strided = |base: ValueId| own.premises.contains(&Premise::DistinctCells(base));
    let own: Vec<&scop::Array> = own.arrays.values().collect();
    let reported: Vec<&str> = report.arrays.iter().map(|array| array.name.as_str()).collect();
    let positions = pair(&reported, &own.iter().map(|array| array.name.as_str()).collect::<Vec<_>>(), "array")?;
    let read = |(array, position): (&report::Array, usize)| Array {
        name: array.name.clone(),
        kind: own[position].kind,
        base: own[position].base,
        element_size: array.element_size.max(1),
        padding: own[position]
            .element_size
            .saturating_sub(layout.store_size(&own[position].element).unwrap_or(u64::MAX)),
        dimensions: array.sizes.len(),
        sizes: array
            .sizes
            .iter()
            .skip(1)
            .map(|size| Some(Map::read(&size.as_ref()?.function)))
            .collect::<Option<_>>()
            .filter(|_| !is_strided(own[position].base)),
    };
    Ok(report.arrays.iter().zip(positions).map(read).collect())
}
