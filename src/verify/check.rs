//! Compares one recorded execution with the model.

use super::interpreter::{Touch, object_of};
use super::membership::Members;
use super::model::{Access, Model};
use super::outcome::{Fault, Mismatch};
use super::trace::{Execution, Flow, Instance, Observed, Source};
use crate::analyze::Analysis;
use crate::arena::{HashMap, HashSet};
use crate::ir::{Printer, Style, ValueId};
use crate::poly::{Dim, Map, Set, Val};
use crate::report::AccessKind;
use crate::scop::{ArrayKind, Premise};
use smallvec::SmallVec;
use std::cell::RefCell;

/// A must-write of several cells is listed by isl, and so is checked for this many instances only.
const LISTED_WRITES: usize = 24;

type Cell = SmallVec<[i64; 4]>;
type Checked = Result<(), Box<Mismatch>>;

/// The pairs of instances in the schedule's order, by their statements; filled as needed.
pub type Orders = HashMap<(usize, usize), Option<Members>>;

pub struct Check<'c> {
    model: &'c Model<'c>,
    analysis: &'c Analysis<'c>,
    execution: &'c Execution,
    orders: &'c mut Orders,
    /// The sizes of each array's inner dimensions, if they are known.
    sizes: Vec<Option<Vec<i64>>>,
    /// Accesses as relations to flat element numbers, made as needed.
    flattened: RefCell<HashMap<*const Access, Members>>,
    written: HashSet<usize>,
}

fn points(set: &Set) -> Vec<Cell> {
    let coordinates = |point: crate::poly::Point| {
        (0..set.dim(Dim::Out))
            .map(|position| point.coordinate(Dim::Out, position).to_i128().unwrap_or(0) as i64)
            .collect()
    };
    set.points().into_iter().map(coordinates).collect()
}

/// The least point of `set`, or any if it has no least.
fn first_point(set: &Set) -> Option<Cell> {
    let set = if set.is_bounded() { set.clone().lexmin() } else { set.clone() };
    (!set.is_empty()).then(|| points(&Set::from_point(set.sample_point())).pop()).flatten()
}

fn indexed(name: &str, indices: &[i64]) -> String {
    format!("{name}[{}]", indices.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
}

impl<'c> Check<'c> {
    /// Run it within a budget.
    pub fn run(
        model: &'c Model<'c>,
        analysis: &'c Analysis<'c>,
        execution: &'c Execution,
        orders: &'c mut Orders,
    ) -> Checked {
        let size =
            |function: &Map| first_point(&model.at(function.clone().range(), &execution.parameters))?.first().copied();
        let sizes = |functions: &Vec<Map>| functions.iter().map(size).collect();
        let sizes = model.arrays.iter().map(|array| array.sizes.as_ref().and_then(sizes)).collect();
        let accesses = model.statements.iter().flat_map(|statement| &statement.accesses);
        let written = accesses.filter(|access| access.kind != AccessKind::Read).map(|access| access.array).collect();
        let mut check = Self { model, analysis, execution, orders, sizes, flattened: RefCell::default(), written };
        if let Some(test) = execution.failed_check {
            return check.mismatch(Fault::Check, check.printer().instruction(test), "the check passes", "it fails");
        }
        check.domains()?;
        check.order()?;
        check.completeness()?;
        let arrays = check.addresses()?;
        check.must_writes()?;
        check.memory_flows(&arrays)?;
        execution.flows.iter().try_for_each(|flow| check.register_flow(flow))?;
        check.results()
    }

    fn name(&self, instance: usize) -> String {
        let Instance { statement, iteration } = &self.execution.instances[instance];
        indexed(&self.model.statements[*statement].name, iteration)
    }

    fn printer(&self) -> Printer<'c> {
        Printer::new(self.analysis.facts().module, self.analysis.facts().function, Style::AsWritten)
    }

    fn mismatch(
        &self,
        kind: Fault,
        instance: String,
        expected: impl Into<String>,
        observed: impl Into<String>,
    ) -> Checked {
        let parameters = self.model.report.parameters.iter().zip(&self.execution.parameters);
        let parameters = parameters.map(|(parameter, value)| (parameter.name.clone(), value.to_string())).collect();
        Err(Box::new(Mismatch { kind, parameters, instance, expected: expected.into(), observed: observed.into() }))
    }

    fn holds(&self, set: &Members, parts: &[&[i64]]) -> bool {
        set.contains(&self.execution.parameters, parts)
    }

    /// What `relation` gives for an instance.
    fn image(&self, relation: &Map, instance: usize) -> Set {
        let iteration = self.execution.instances[instance].iteration.iter().enumerate();
        let only = iteration.fold(Set::universe(relation.space().domain()), |set, (at, &value)| {
            set.fix_val(Dim::Out, at, Val::small(value))
        });
        self.model.at(only.apply(relation), &self.execution.parameters)
    }

    fn domain(&self, statement: usize) -> Set {
        self.model.at(self.model.statements[statement].domain.clone(), &self.execution.parameters)
    }

    /// Each instance that ran is in its domain.
    fn domains(&self) -> Checked {
        let is_outside =
            |next: &Instance| !self.holds(&self.model.statements[next.statement].instances, &[&next.iteration]);
        let Some(outside) = self.execution.instances.iter().position(is_outside) else { return Ok(()) };
        let domain = self.domain(self.execution.instances[outside].statement).coalesce();
        self.mismatch(Fault::Domain, self.name(outside), format!("only {domain} runs"), "it runs")
    }

    fn is_before(&mut self, first: usize, second: usize) -> bool {
        let (model, [a, b]) = (self.model, [first, second].map(|instance| &self.execution.instances[instance]));
        let order = self.orders.entry((a.statement, b.statement)).or_insert_with(|| {
            let [earlier, later] = [a, b].map(|instance| model.statements[instance.statement].schedule.clone());
            let by_time = Map::lex_lt(earlier.space().range());
            Members::of_map(&earlier.apply_range(by_time).apply_range(later.reverse()), &model.names)
        });
        order.as_ref().is_some_and(|order| order.contains(&self.execution.parameters, &[&a.iteration, &b.iteration]))
    }

    fn demand_order(&mut self, first: usize, second: usize) -> Checked {
        if first == second || self.is_before(first, second) {
            return Ok(());
        }
        let time = |instance: usize| {
            self.image(&self.model.statements[self.execution.instances[instance].statement].schedule, instance)
        };
        let expected = format!("its time {} is not after {}, that of {}", time(second), time(first), self.name(first));
        self.mismatch(Fault::Order, self.name(second), expected, format!("it runs after {}", self.name(first)))
    }

    /// Blocks run in the schedule's order, and within a block the accesses to memory do.
    fn order(&mut self) -> Checked {
        let execution = self.execution;
        let mut previous = None;
        for group in &execution.groups {
            let first = group.clone().reduce(|first, next| if self.is_before(next, first) { next } else { first });
            previous.zip(first).map_or(Ok(()), |(last, first)| self.demand_order(last, first))?;
            previous = group.clone().reduce(|last, next| if self.is_before(last, next) { next } else { last });
        }
        let accessors: Vec<usize> = execution.accesses.iter().filter_map(|access| access.instance).collect();
        accessors.windows(2).try_for_each(|pair| self.demand_order(pair[0], pair[1]))
    }

    /// Each instance of each domain ran, up to the time at which the recording ends.
    fn completeness(&self) -> Checked {
        let (model, execution) = (self.model, self.execution);
        let mut ran = vec![Vec::new(); model.statements.len()];
        execution.instances.iter().for_each(|instance| ran[instance.statement].push(&instance.iteration[..]));
        let until = match execution.instances.last() {
            _ if execution.is_complete => None,
            Some(last) => Some(self.image(&model.statements[last.statement].schedule, execution.instances.len() - 1)),
            None => return Ok(()),
        };
        for (index, (statement, mut ran)) in model.statements.iter().zip(ran).enumerate() {
            let mut due = self.domain(index);
            if let Some(until) = until.as_ref().filter(|_| !due.is_empty()) {
                let times = Map::lex_le(until.space()).intersect_range(until).domain();
                due = due.intersect(
                    model.at(statement.schedule.clone().intersect_range(times).domain(), &execution.parameters),
                );
                let members = Members::of_set(&due, &[]).unwrap_or_default();
                ran.retain(|iteration| members.contains(&[], &[iteration]));
            }
            if let Some(missing) = first_missing(due, &ran) {
                return self.mismatch(Fault::Domain, indexed(&statement.name, &missing), "it runs", "it does not run");
            }
        }
        Ok(())
    }

    /// The cell of `array` that holds `address`, and how many of its bytes lie from there on.
    fn cell(&self, array: usize, address: u64) -> Option<(Cell, u64)> {
        let (shape, offset) = (&self.model.arrays[array], address.wrapping_sub(self.execution.bases[array]) as i64);
        let size = i64::try_from(shape.element_size).ok()?;
        let (mut index, mut cell) = (offset.div_euclid(size), Cell::new());
        for &extent in self.sizes[array].as_ref()?.iter().rev() {
            // Rows without elements cannot be counted, so the whole distance lies in the first.
            let (outer, inner) =
                if extent > 0 { (index.div_euclid(extent), index.rem_euclid(extent)) } else { (0, index) };
            cell.push(inner);
            index = outer;
        }
        cell.extend((shape.dimensions > 0).then_some(index));
        cell.reverse();
        (shape.dimensions > 0 || index == 0).then(|| (cell, (size - offset.rem_euclid(size)) as u64))
    }

    /// The arrays whose base lies in the same object as `address`.
    fn arrays_at(&self, address: u64) -> impl Iterator<Item = usize> {
        let is_there = move |&array: &usize| {
            self.model.arrays[array].kind == ArrayKind::Memory
                && object_of(self.execution.bases[array]) == object_of(address)
        };
        (0..self.model.arrays.len()).filter(is_there)
    }

    fn place(&self, address: u64) -> String {
        let named = self.arrays_at(address).next().map(|array| match self.cell(array, address) {
            Some((cell, _)) => indexed(&self.model.arrays[array].name, &cell),
            None => self.model.arrays[array].name.clone(),
        });
        named.unwrap_or_else(|| "memory that is no array of the model".into())
    }

    /// Whether a cell of `access` is at `address`, whatever its subscripts. If so, how many of its bytes lie from there on.
    ///
    /// Subscripts beyond their dimensions give a cell two names, which is harmless only if nothing writes the array.
    fn holds_flat(&self, access: &Access, iteration: &[i64], address: u64) -> Option<u64> {
        let sizes = self.sizes[access.array]
            .as_ref()
            .filter(|sizes| !sizes.is_empty() && !self.written.contains(&access.array))?;
        let mut flattened = self.flattened.borrow_mut();
        let pairs = flattened.entry(std::ptr::from_ref(access)).or_insert_with(|| {
            let cell: Vec<String> = (0..=sizes.len()).map(|position| format!("o{position}")).collect();
            let index = sizes
                .iter()
                .zip(&cell[1..])
                .fold(cell[0].clone(), |outer, (size, inner)| format!("{size} * ({outer}) + {inner}"));
            let flatten = Map::read(&format!("{{ [{}] -> [{index}] }}", cell.join(", ")));
            Members::of_map(&access.relation.clone().reset_tuple_id(Dim::Out).apply_range(flatten), &self.model.names)
                .unwrap_or_default()
        });
        let size = i64::try_from(self.model.arrays[access.array].element_size).ok()?;
        let offset = address.wrapping_sub(self.execution.bases[access.array]) as i64;
        self.holds(pairs, &[iteration, &[offset.div_euclid(size)]]).then_some((size - offset.rem_euclid(size)) as u64)
    }

    /// The array through which `accesses` cover all of `touch`, or the first address that none does.
    fn cover<'s>(
        &self,
        touch: Touch,
        iteration: &[i64],
        accesses: impl Iterator<Item = &'s Access> + Clone,
    ) -> Result<usize, u64> {
        let (mut done, mut found) = (0, 0);
        while done < touch.len {
            let address = touch.address.wrapping_add(done);
            let covers = |access: &Access| {
                let is_own = object_of(self.execution.bases[access.array]) == object_of(address);
                let len = if self.model.arrays[access.array].sizes.is_none() {
                    is_own.then_some(touch.len)
                } else if is_own || access.is_single || self.arrays_at(address).next().is_none() {
                    let cell = self
                        .cell(access.array, address)
                        .filter(|(cell, _)| self.holds(&access.pairs, &[iteration, cell]));
                    cell.map(|(_, len)| len).or_else(|| self.holds_flat(access, iteration, address))
                } else {
                    // Any address is some cell of any array, but this one is another's, and the access does not name it.
                    None
                };
                Some((access.array, len?))
            };
            let (array, len) = accesses.clone().find_map(covers).ok_or(address)?;
            (found, done) = (array, done + len);
        }
        Ok(found)
    }

    /// The accesses to memory of the statement of `instance`.
    fn accesses(&self, instance: usize, is_write: bool) -> impl Iterator<Item = &'c Access> + Clone + use<'c> {
        let model = self.model;
        let all = model.statements[self.execution.instances[instance].statement].accesses.iter();
        all.filter(move |access| {
            (access.kind != AccessKind::Read) == is_write && model.arrays[access.array].kind == ArrayKind::Memory
        })
    }

    /// Whether the run breaks the premise that this subscript does not overflow: the element is not
    /// the model's, but a small multiple of 2^32 elements away from it.
    fn has_overflowed(&self, inst: ValueId, instance: usize, touch: Touch) -> bool {
        const MOST_WRAPS: i64 = 64;
        let is_covered = |wraps: i64| {
            let address = touch.address.wrapping_add_signed((wraps << 32).wrapping_mul(touch.len as i64));
            self.cover(
                Touch { address, ..touch },
                &self.execution.instances[instance].iteration,
                self.accesses(instance, touch.is_write),
            )
            .is_ok()
        };
        self.model.own.premises.contains(&Premise::NoOverflow(inst))
            && !is_covered(0)
            && (-MOST_WRAPS..=MOST_WRAPS).any(is_covered)
    }

    /// Each byte that was touched is in an access relation. Gives the array of each observed access.
    fn addresses(&self) -> Result<Vec<Option<usize>>, Box<Mismatch>> {
        let array = |&Observed { instance, inst, touch }: &Observed| {
            let covered = match instance {
                _ if self.model.own.premises.contains(&Premise::WithinRow(inst)) => return Ok(None),
                Some(instance) if self.has_overflowed(inst, instance, touch) => return Ok(None),
                Some(instance) => {
                    let accesses = self.accesses(instance, touch.is_write);
                    self.cover(touch, &self.execution.instances[instance].iteration, accesses)
                }
                None if self.model.hoisted_loads.contains(&inst) => self.cover(touch, &[], self.model.hoisted.iter()),
                None if touch.is_write => Err(touch.address),
                // A statement that only reads is left out of a model.
                None => return Ok(None),
            };
            covered.map(Some).or_else(|address| self.stray(instance, inst, touch.is_write, address).map(|()| None))
        };
        self.execution.accesses.iter().map(array).collect()
    }

    fn stray(&self, instance: Option<usize>, inst: ValueId, is_write: bool, address: u64) -> Checked {
        let verb = if is_write { "writes" } else { "reads" };
        let observed = format!("`{}` {verb} {}", self.printer().instruction(inst), self.place(address));
        let Some(instance) = instance else {
            return self.mismatch(Fault::Access, "no statement".into(), "no such access", observed);
        };
        let cells: Vec<String> = self
            .accesses(instance, is_write)
            .map(|access| self.image(&access.relation, instance).to_string())
            .collect();
        let cells = if cells.is_empty() { "no memory".into() } else { cells.join(", ") };
        self.mismatch(Fault::Access, self.name(instance), format!("it {verb} {cells}"), observed)
    }

    /// Each instance wrote every cell that it must.
    fn must_writes(&self) -> Checked {
        let mut writes: HashMap<usize, Vec<Touch>> = HashMap::default();
        for access in self.execution.accesses.iter().filter(|access| access.touch.is_write) {
            access.instance.into_iter().for_each(|instance| writes.entry(instance).or_default().push(access.touch));
        }
        let mut listed: HashMap<usize, usize> = HashMap::default();
        for (instance, Instance { statement, iteration }) in self.execution.instances.iter().enumerate() {
            let touches = writes.get(&instance).map_or(&[][..], Vec::as_slice);
            let certain = self.accesses(instance, true).filter(|access| access.kind == AccessKind::MustWrite);
            for access in certain.filter(|access| self.model.arrays[access.array].sizes.is_some()) {
                let written = || touches.iter().flat_map(|&touch| self.whole_cells(access.array, touch));
                if access.is_single && written().any(|cell| self.holds(&access.pairs, &[iteration, &cell])) {
                    continue;
                }
                let count = listed.entry(*statement).or_default();
                *count += 1;
                if !access.is_single && *count > LISTED_WRITES {
                    continue;
                }
                let cells: HashSet<Cell> =
                    written().filter(|cell| self.holds(&access.pairs, &[iteration, cell])).collect();
                let cells: Vec<&[i64]> = cells.iter().map(|cell| &cell[..]).collect();
                if let Some(missing) = first_missing(self.image(&access.relation, instance), &cells) {
                    let expected = format!("it writes {}", indexed(&self.model.arrays[access.array].name, &missing));
                    return self.mismatch(Fault::MustWrite, self.name(instance), expected, "it does not");
                }
            }
        }
        Ok(())
    }

    /// The cells of `array` that lie wholly within `touch`, but for padding.
    fn whole_cells(&self, array: usize, touch: Touch) -> impl Iterator<Item = Cell> {
        let size = self.model.arrays[array].element_size;
        let skipped = self.cell(array, touch.address).map_or(touch.len, |(_, len)| len % size);
        let count = (touch.len.saturating_sub(skipped) + self.model.arrays[array].padding.min(size - 1)) / size;
        (0..count)
            .filter_map(move |index| Some(self.cell(array, touch.address.wrapping_add(skipped + index * size))?.0))
    }

    fn is_dependence(&self, source: usize, sink: usize) -> bool {
        let [from, to] = [source, sink].map(|instance| &self.execution.instances[instance]);
        let pairs = self.model.flows.get(&(from.statement, to.statement));
        source == sink || pairs.is_some_and(|pairs| self.holds(pairs, &[&from.iteration, &to.iteration]))
    }

    fn missing_flow(&self, source: usize, sink: usize, what: &str) -> Checked {
        let source = self.name(source);
        self.mismatch(
            Fault::Flow,
            self.name(sink),
            format!("no dependence on {source}"),
            format!("it gets {what} from {source}"),
        )
    }

    /// Each byte that was read came from before the region, or along a dependence.
    fn memory_flows(&self, arrays: &[Option<usize>]) -> Checked {
        let accesses = &self.execution.accesses;
        let mut last_writes: HashMap<u64, usize> = HashMap::default();
        for (position, read) in accesses.iter().enumerate().filter(|&(position, _)| arrays[position].is_some()) {
            if read.touch.is_write {
                last_writes.extend(read.touch.bytes().map(|address| (address, position)));
                continue;
            }
            let mut previous = None;
            for (address, &write) in
                read.touch.bytes().filter_map(|address| Some((address, last_writes.get(&address)?)))
            {
                let is_excused =
                    || arrays[write] != arrays[position] && self.may_assume_apart([write, position], arrays);
                match (accesses[write].instance, read.instance) {
                    _ if previous.replace(write) == Some(write) || is_excused() => {}
                    (Some(source), Some(sink)) if !self.is_dependence(source, sink) => {
                        return self.missing_flow(source, sink, &self.place(address));
                    }
                    (Some(source), None) => {
                        let expected = format!("{} keeps its value", self.place(address));
                        return self.mismatch(
                            Fault::Flow,
                            self.name(source),
                            expected,
                            "it writes that before a hoisted load reads it",
                        );
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Whether the model, the user or the IR says that two accesses do not overlap, whatever their subscripts.
    fn may_assume_apart(&self, accesses: [usize; 2], arrays: &[Option<usize>]) -> bool {
        let is_listed = |group: &[crate::report::Footprint], access: usize| {
            arrays[access]
                .is_some_and(|array| group.iter().any(|footprint| footprint.array == self.model.arrays[array].name))
        };
        let is_annotated = |&access: &usize| {
            let inst = self.analysis.facts().function.inst(self.execution.accesses[access].inst);
            inst.is_some_and(|inst| {
                ["tbaa", "noalias", "alias.scope"].iter().any(|kind| inst.attachment(kind).is_some())
            })
        };
        if arrays[accesses[0]] == arrays[accesses[1]] {
            return arrays[accesses[0]].is_some_and(|array| self.model.arrays[array].sizes.is_none());
        }
        let bases = accesses.map(|access| arrays[access].map(|array| self.model.arrays[array].base));
        let is_premise = |premise: &Premise| matches!(*premise, Premise::Disjoint(a, b) if bases.contains(&Some(a)) && bases.contains(&Some(b)));
        self.analysis.facts().options.ignore_aliasing
            || self.model.own.premises.iter().any(is_premise)
            || accesses.iter().all(is_annotated)
            || self
                .model
                .report
                .alias_groups
                .iter()
                .any(|group| accesses.iter().all(|&access| is_listed(group, access)))
    }

    /// A register passes along a dependence; the input of a phi along two, by way of the block that it comes from.
    fn register_flow(&mut self, flow: &Flow) -> Checked {
        let printer = self.printer();
        let value = || printer.operand(flow.value);
        let source = match flow.source {
            Source::Instance(source) => Some(source),
            Source::Given => None,
            Source::Lost => {
                return self.mismatch(
                    Fault::Flow,
                    self.name(flow.sink),
                    format!("no statement computes {}", value()),
                    "it uses that",
                );
            }
        };
        // Dependences that come from the accesses alone also point backwards, so the order decides among senders.
        let last = match flow.via.clone() {
            Some(mut senders) => senders.find(|&sender| {
                let is_reached = source.is_none_or(|source| {
                    source == sender || (self.is_dependence(source, sender) && self.is_before(source, sender))
                });
                is_reached && self.is_dependence(sender, flow.sink)
            }),
            None => source.filter(|&source| self.is_dependence(source, flow.sink)),
        };
        match (last, source) {
            (Some(last), _) => self.demand_order(last, flow.sink),
            (None, Some(source)) => self.missing_flow(source, flow.sink, &value()),
            (None, None) => {
                let observed = format!("a phi of it gets {} from there", value());
                self.mismatch(Fault::Flow, self.name(flow.sink), "no dependence on the block before it", observed)
            }
        }
    }

    /// A register that a statement computed, and that code after the region uses, is written by some statement.
    fn results(&self) -> Checked {
        let Execution { escaping, .. } = self.execution;
        let writes = self
            .model
            .statements
            .iter()
            .flat_map(|statement| &statement.accesses)
            .filter(|access| access.kind != AccessKind::Read);
        let written: HashSet<ValueId> = writes
            .map(|access| &self.model.arrays[access.array])
            .filter(|array| array.kind != ArrayKind::Memory)
            .map(|array| array.base)
            .collect();
        match escaping.iter().find(|(value, user, _)| !written.contains(value) && !written.contains(user)) {
            Some(&(value, _, source)) => {
                let value = self.printer().operand(value);
                self.mismatch(
                    Fault::Flow,
                    self.name(source),
                    format!("it does not write {value}"),
                    "code after the region uses that",
                )
            }
            None => Ok(()),
        }
    }
}

/// A point of `due` that is not among `present`, which are distinct points of it.
fn first_missing(due: Set, present: &[&[i64]]) -> Option<Cell> {
    if present.is_empty() {
        return first_point(&due);
    }
    // `due` may be vast or endless, but within the box around what is present it can be counted.
    let within = (0..due.dim(Dim::Out)).fold(due.clone(), |set, position| {
        let coordinates = || present.iter().map(|point| point[position]);
        let [low, high] = [coordinates().min(), coordinates().max()].map(|bound| Val::small(bound.unwrap_or(0)));
        set.lower_bound_val(Dim::Out, position, low).upper_bound_val(Dim::Out, position, high)
    });
    if within.count().to_i128() == Some(present.len() as i128) {
        return first_point(&due.subtract(within));
    }
    let present: HashSet<&[i64]> = present.iter().copied().collect();
    points(&within).into_iter().filter(|point| !present.contains(&point[..])).min()
}
