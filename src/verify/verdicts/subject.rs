//! One loop with its verdict, and the run of the function up to each of the loop's executions.

use crate::affine::Facts;
use crate::arena::HashSet;
use crate::ir::{BlockId, Function, Printer, Style, ValueId};
use crate::loops::LoopVerdict;
use crate::scev::Expr;
use crate::scop::Parameter;
use crate::verify::expression::Expression;
use crate::verify::interpreter::{Frame, Machine, Stop, Strict, World};
use crate::verify::model::Words;
use crate::verify::outcome::{Fault, Mismatch};
use crate::verify::trace::{Counters, Snapshot, region_blocks};
use crate::verify::{Effort, STEPS_PER_RUN, landmarks};

pub struct Subject<'a> {
    pub facts: Facts<'a>,
    pub verdict: &'a LoopVerdict,
    /// The function as the file has it.
    pub original: &'a Function,
    /// The parameters of the model behind the verdict, and the same as they are evaluated.
    pub symbols: &'a [Parameter],
    pub parameters: Vec<Expression>,
    pub header: BlockId,
    pub phis: Vec<ValueId>,
    pub effort: Effort,
    /// The region of that model, or else the loop, and its first block.
    region: HashSet<BlockId>,
    entry: BlockId,
    landmarks: Vec<i128>,
}

/// The start of one execution of the loop.
pub struct Arrival<'r, 'a, 'w> {
    pub machine: &'r mut Machine<'a, 'w>,
    pub frame: &'r Frame<'a>,
    pub counters: &'r Counters<'r>,
    /// The values that the expressions asked for had where the model's region began.
    pub values: &'r [i128],
}

/// What to do after an [`Arrival`].
#[derive(PartialEq)]
pub enum Next {
    /// Go on to the next execution.
    Watch,
    /// Only run the function to its end.
    Finish,
    Quit,
}

impl<'a> Subject<'a> {
    pub fn new(
        facts: Facts<'a>,
        verdict: &'a LoopVerdict,
        original: &'a Function,
        words: &Words,
        effort: Effort,
    ) -> Result<Self, String> {
        let (scop, header) = (verdict.model.as_ref().map(|(model, _)| &model.scop), facts.loops().header(verdict.id));
        let symbols = scop.map_or(&[][..], |scop| &scop.parameters);
        let own_blocks = || facts.loops().blocks(verdict.id).iter().copied().collect();
        let parameters = symbols.iter().map(|parameter| expression(facts, parameter.expr, words));
        Ok(Self {
            facts,
            verdict,
            original,
            symbols,
            parameters: parameters.collect::<Result<_, _>>()?,
            header,
            phis: facts.function.insts(header).take_while(|(_, inst)| inst.is_phi()).map(|(phi, _)| phi).collect(),
            effort,
            region: scop.map_or_else(own_blocks, |scop| region_blocks(facts.function, scop.extent)),
            entry: scop.map_or(header, |scop| scop.extent.entry),
            landmarks: landmarks(facts.function),
        })
    }

    pub fn holds_block(&self, block: BlockId) -> bool {
        self.facts.loops().contains_block(self.verdict.id, block)
    }

    /// Whether `value` is an instruction of the loop.
    pub fn defines(&self, value: ValueId) -> bool {
        self.facts.function.block_of(value).is_some_and(|block| self.holds_block(block))
    }

    pub fn instructions(&self) -> impl Iterator<Item = ValueId> {
        let blocks = self.facts.loops().blocks(self.verdict.id).iter();
        blocks.flat_map(|&block| self.facts.function.blocks[block].insts.iter().copied())
    }

    /// The value that a phi of the header gets from the loop.
    pub fn repeated(&self, phi: ValueId) -> Option<ValueId> {
        let mut inputs = self.facts.function.inst(phi)?.incoming();
        inputs.find(|&(_, from)| self.holds_block(from)).map(|(input, _)| input)
    }

    pub fn world(&self, run: usize) -> World {
        let mut world = World::new(self.effort.seed, run, &self.landmarks);
        world.has_ranges = run % 3 == 1;
        world.has_nans = run % 5 == 4;
        world
    }

    pub fn machine<'w>(&self, world: &'w mut World) -> Machine<'a, 'w> {
        Machine::new(self.facts.module, world, self.effort.steps * STEPS_PER_RUN)
    }

    /// Runs the function, shows `visit` each execution of the loop with the values of `wanted`, and says how the run ended.
    pub fn run(
        &self,
        machine: &mut Machine<'a, '_>,
        wanted: &[&Expression],
        mut visit: impl FnMut(Arrival<'_, 'a, '_>) -> Next,
    ) -> Stop {
        let mut follow = || -> Result<std::convert::Infallible, Stop> {
            let (mut frame, mut counters) = (machine.start(self.facts.function)?, Counters::new(self.facts.loops()));
            let (mut values, mut next, mut deadline) = (Vec::new(), Next::Watch, u64::MAX);
            while next != Next::Quit && machine.steps < deadline {
                let Some(left) = machine.step(&mut frame)?.left.filter(|_| next == Next::Watch) else { continue };
                counters.follow(left, frame.block);
                if frame.block == self.entry && !self.region.contains(&left) {
                    let mut state = Snapshot::new(machine, &frame, &counters, &self.region);
                    values = wanted.iter().map(|expression| expression.evaluate(&mut state)).collect();
                    state.stop.map_or(Ok(()), Err)?;
                }
                if frame.block == self.header && !self.holds_block(left) && values.len() == wanted.len() {
                    next = visit(Arrival { machine, frame: &frame, counters: &counters, values: &values });
                    deadline = deadline.min(machine.steps + self.effort.steps);
                }
            }
            Err(Stop::Limit)
        };
        let Err(stop) = follow();
        stop
    }

    /// A strict run of the function as the file has it: how it ends, and whether it reads a slot that nothing wrote.
    pub fn run_strictly(&self, world: &mut World) -> (Stop, bool) {
        let mut machine = self.machine(world);
        machine.strict = Some(Box::new(Strict::with_bounded_globals()));
        let end = machine.start(self.original).and_then(|mut frame| machine.run(&mut frame));
        (end.map_or_else(|stop| stop, Stop::Returned), machine.strict.is_some_and(|strict| strict.has_read_unwritten))
    }

    fn printer(&self) -> Printer<'a> {
        Printer::new(self.facts.module, self.facts.function, Style::AsWritten)
    }

    pub fn name(&self, value: ValueId) -> String {
        self.printer().operand(value)
    }

    pub fn quote(&self, inst: ValueId) -> String {
        format!("`{}`", self.printer().instruction(inst).trim())
    }

    /// `values` starts with those of the model's parameters.
    pub fn mismatch(&self, kind: Fault, values: &[i128], finding: Finding) -> Box<Mismatch> {
        let names = self.symbols.iter().map(|parameter| text(self.facts, parameter.expr));
        let Finding { instance, expected, observed } = finding;
        let parameters = names.zip(values.iter().map(i128::to_string)).collect();
        Box::new(Mismatch { kind, parameters, instance, expected, observed })
    }
}

/// A [`Mismatch`] but for its kind and parameters.
pub struct Finding {
    pub instance: String,
    pub expected: String,
    pub observed: String,
}

pub fn text(facts: Facts<'_>, expr: Expr) -> String {
    facts.scev.display(expr, &Printer::new(facts.module, facts.function, Style::AsWritten)).to_string()
}

pub fn expression(facts: Facts<'_>, expr: Expr, words: &Words) -> Result<Expression, String> {
    let text = text(facts, expr);
    Expression::read(&text, words).ok_or_else(|| format!("the parameter {text} cannot be evaluated"))
}
