//! The code of a statement that has branches of its own: a copy of its blocks.

use super::emitter::INDEX;
use super::statement::Frame;
use super::{Generator, Outcome, Refusal};
use crate::arena::HashMap;
use crate::detect::Walk;
use crate::ir::{BinaryOp, BlockId, Inst, ValueId};
use crate::scop::Statement;

impl<'a> Generator<'a, '_> {
    /// `frame` holds the scalars that the statement reads.
    pub fn region_statement(&mut self, statement: &'a Statement, frame: &mut Frame<'a>) -> Outcome {
        let (facts, function, entry) = (self.facts, self.facts.function, statement.blocks[0]);
        let extent = statement.region.ok_or(Refusal::NoExit)?;
        let order = Walk::over_blocks(function, extent).reverse_postorder;
        let starts: HashMap<BlockId, BlockId> =
            order.iter().map(|&block| (block, self.out.add_block(&self.block_name(block)))).collect();
        let exit = self.out.add_block(&format!("{}.exit", self.block_name(entry)));
        // Each value that the statement passes on waits in a slot until its end.
        let writes = self.scalar_writes(statement);
        let waiting: Vec<ValueId> = writes
            .iter()
            .map(|write| self.out.build().slot(function.ty(write.value).clone(), None, "polly.result"))
            .collect();

        let before = self.out.block();
        self.out.fall_into(starts[&entry]);
        let own_loop = facts.loop_headed_by(entry).filter(|&id| facts.area(extent).has_loop(id));
        let (mut phis, mut count) = (Vec::new(), None);
        if let Some(id) = own_loop {
            let [zero, one] = [0, 1].map(|value| self.out.int(&INDEX, value));
            let counter = self.out.build().phi(INDEX, &[(zero, before)], "polly.iteration");
            (frame.own_loop, count) =
                (Some((id, counter)), Some((counter, self.out.wrapping(BinaryOp::Add, counter, one))));
        }
        let mut ends: HashMap<BlockId, BlockId> = HashMap::default();
        for &block in &order {
            self.out.go_to(starts[&block]);
            frame.expanded.clear();
            let members = if block == entry { &statement.instructions } else { &function.blocks[block].insts };
            for (id, inst) in function.insts(block).take_while(|(_, inst)| inst.is_phi()) {
                let start = frame.values.get(&id).filter(|_| block == entry).map(|&start| (start, before));
                if block != entry || start.is_some() && own_loop.is_some() {
                    let name = format!("polly.{}", self.out.editor.stem(id));
                    let copy = self.out.build().phi(function.ty(id).clone(), start.as_slice(), &name);
                    frame.values.insert(id, copy);
                    phis.push((copy, inst));
                }
            }
            let (terminator, inst) = function.terminator(block);
            members.iter().filter(|&&id| id != terminator).try_for_each(|&id| self.instruction(id, frame))?;
            for (write, &slot) in writes.iter().zip(&waiting) {
                let is_defined_here = write.inputs.is_empty()
                    && function.block_of(write.value).filter(|home| starts.contains_key(home)).unwrap_or(entry)
                        == block;
                let passed = write.inputs.iter().find(|&&(_, from)| from == block).map(|&(input, _)| input);
                if let Some(value) = passed.or(is_defined_here.then_some(write.value)) {
                    let value = self.value(value, frame)?;
                    self.out.build().store(value, slot, None);
                }
            }
            let operands =
                inst.operands.iter().map(|&operand| self.value(operand, frame)).collect::<Outcome<Vec<_>>>()?;
            let mut copy = Inst {
                operands: operands[..].into(),
                metadata: super::statement::lasting_metadata(inst, true),
                ..inst.clone()
            };
            for target in copy.blocks_mut() {
                *target = if Some(*target) == extent.exit {
                    exit
                } else {
                    *starts.get(target).ok_or(Refusal::Value(terminator))?
                };
                if let Some((counter, next)) = count.filter(|_| *target == starts[&entry]) {
                    self.out.editor.add_input(counter, next, self.out.block());
                }
            }
            self.out.build().push(copy, crate::ir::Type::Void, "");
            ends.insert(block, self.out.block());
        }
        for (copy, phi) in phis {
            let mut inputs: HashMap<BlockId, ValueId> = HashMap::default();
            for (input, end) in phi.incoming().filter_map(|(input, from)| Some((input, *ends.get(&from)?))) {
                self.out.go_to(end);
                frame.expanded.clear();
                let value = self.value(input, frame)?;
                self.out.editor.add_input(copy, *inputs.entry(end).or_insert(value), end);
            }
        }
        self.out.go_to(exit);
        frame.expanded.clear();
        for (write, slot) in writes.into_iter().zip(waiting) {
            let value = self.out.build().load(function.ty(write.value).clone(), slot, None, "");
            self.write(write, value, frame)?;
        }
        Ok(())
    }
}
