//! Function bodies: values and blocks.

use super::{FloatKind, GlobalId, Inst, MetadataId, Name, Span, Type};
use crate::arena::{HashMap, Idx, Table, index_type};
use smallvec::SmallVec;
use smol_str::SmolStr;

index_type! {
    /// An argument, instruction or constant of one function.
    ValueId
}
index_type! {
    /// A basic block. Indices follow the order of the text, and the entry block is the first.
    BlockId
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Holds the name and the attributes.
    pub global: GlobalId,
    pub span: Span,
    pub header: Header,
    /// The `!dbg` attachment.
    pub subprogram: Option<MetadataId>,
    pub arguments: Vec<ValueId>,
    pub values: Table<ValueId, Value>,
    pub blocks: Table<BlockId, Block>,
    /// Which source variable each value holds, from debug records and debug intrinsics.
    pub variables: Vec<VariableRecord>,
    /// The attachments of the definition other than `!dbg`.
    pub metadata: Vec<(SmolStr, MetadataId)>,
    /// The nodes that each debug record mentions, with the record's offset in the text.
    pub debug_nodes: Vec<(u32, MetadataId)>,
    /// The debug records and calls of debug intrinsics. Those before one instruction are in order.
    pub debug_records: Vec<DebugRecord>,
    /// Each operand `metadata T %x` of a call, which is a constant, with its `%x`.
    pub wrapped: Vec<(ValueId, ValueId)>,
    /// The type and text of constant operands that are typed pointers, by user and position.
    /// Interning and folding lose both, and only printing needs them.
    pub written: HashMap<(ValueId, usize), (Type, SmolStr)>,
    /// The checks that preparation took out.
    pub guards: Vec<Guard>,
    /// The same for the branches to a bare `unreachable`, which are no checks.
    pub hints: Vec<Guard>,
    /// The stack slots that were put in registers for a verdict.
    pub promoted: Vec<Promoted>,
}

/// A stack slot, or a piece of one, that is gone. Spans tell its instructions in the function as it was written; an
/// inlined one has the span of its call.
#[derive(Clone, Debug)]
pub struct Promoted {
    pub slot: Span,
    pub stores: Vec<Span>,
    /// The blocks in which its values met, each with the phi, unless there was only one value.
    pub joins: Vec<(Span, Option<ValueId>)>,
}

/// Where the text of a definition can be changed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    /// The function attributes before and after `align`.
    pub attributes: [Span; 2],
    /// The offset of the brace that opens the body.
    pub end: u32,
}

/// A debug record. It stays text, but for its place and the local values that it mentions.
#[derive(Clone, Debug)]
pub struct DebugRecord {
    pub span: Span,
    /// The instruction that follows. A record whose instruction is in no block is not written.
    pub before: ValueId,
    /// Each value with the text, type included, that it takes the place of.
    pub values: SmallVec<[(Span, ValueId); 1]>,
    pub role: RecordRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordRole {
    /// It declares that a whole variable lives at its value.
    Home,
    /// It was a `Home`, and now gives the variable's value from here on.
    Promoted,
    Other,
}

/// A check whose failure never returns, and whose branch now always goes on.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    pub branch: ValueId,
    /// What the branch or `switch` went by.
    pub tested: ValueId,
    /// The condition, and the value with which it passed.
    pub test: Option<(ValueId, bool)>,
}

/// Says that `value` is the source variable `variable`, or with `is_address` that it points to it.
#[derive(Clone, Copy, Debug)]
pub struct VariableRecord {
    pub value: ValueId,
    pub variable: MetadataId,
    pub is_address: bool,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub name: Name,
    pub span: Span,
    /// Phis first and the terminator last; never empty.
    pub insts: Vec<ValueId>,
    /// The function that `prepare` copied this block from, by inlining a call of it.
    pub inlined_from: Option<GlobalId>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: ValueKind,
    pub ty: Type,
    pub name: Name,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ValueKind {
    /// The argument at this position.
    Argument(usize),
    /// An instruction in `block`. One that a pass removed stays here, but in no block's list.
    Inst {
        inst: Inst,
        block: BlockId,
    },
    Const(Const),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Const {
    /// Sign-extended from the type's width, so `i1 true` is -1.
    Int(i128),
    /// The bits of a `half`, `bfloat`, `float` or `double` widened to an `f64`.
    Float(u64),
    /// A null pointer, or `zeroinitializer` of an aggregate or vector.
    Zero,
    Undef,
    Poison,
    Global(GlobalId),
    /// The members of a vector, array or structure.
    Aggregate(Vec<ValueId>),
    /// A constant expression; its operands are constants.
    Expr(Box<Inst>),
    /// Anything else, in normal form: wider numbers, strings, inline assembly, metadata, `none`.
    Other(SmolStr),
}

impl Const {
    /// The value of type `ty` whose bits are all zero.
    pub fn zero(ty: &Type) -> Self {
        match ty {
            Type::Int(_) => Const::Int(0),
            Type::Float(FloatKind::X86Fp80) => Const::Other("0xK00000000000000000000".into()),
            Type::Float(FloatKind::Fp128) => Const::Other("0xL00000000000000000000000000000000".into()),
            Type::Float(FloatKind::PpcFp128) => Const::Other("0xM00000000000000000000000000000000".into()),
            Type::Float(_) => Const::Float(0),
            _ => Const::Zero,
        }
    }

    /// The operand `metadata !N`.
    pub fn of_node(node: MetadataId) -> Self {
        Const::Other(smol_str::format_smolstr!("!{}", node.index()))
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Const::Int(0) | Const::Float(0) | Const::Zero)
    }
}

impl Function {
    pub fn entry(&self) -> BlockId {
        BlockId::new(0)
    }

    /// Which values are instructions in a block's list.
    pub fn placed(&self) -> Table<ValueId, bool> {
        let mut placed = Table::filled(self.values.len(), false);
        self.blocks.values().flat_map(|block| &block.insts).for_each(|&id| placed[id] = true);
        placed
    }

    pub fn ty(&self, value: ValueId) -> &Type {
        &self.values[value].ty
    }

    /// The instruction that `value` is, if it is one.
    pub fn inst(&self, value: ValueId) -> Option<&Inst> {
        match &self.values[value].kind {
            ValueKind::Inst { inst, .. } => Some(inst),
            _ => None,
        }
    }

    pub fn inst_mut(&mut self, value: ValueId) -> Option<&mut Inst> {
        match &mut self.values[value].kind {
            ValueKind::Inst { inst, .. } => Some(inst),
            _ => None,
        }
    }

    /// Numbers the unnamed arguments, blocks and results from 0 without gaps, as LLVM prints them.
    pub fn renumber(&mut self) {
        let mut next = 0;
        let mut number = |name: &mut Name| {
            if let Name::Number(number) = name {
                *number = next;
                next += 1;
            }
        };
        for &argument in &self.arguments {
            number(&mut self.values[argument].name);
        }
        for block in self.blocks.values_mut() {
            number(&mut block.name);
            for &id in &block.insts {
                number(&mut self.values[id].name);
            }
        }
    }

    /// The instruction or constant expression that `value` is.
    pub fn operation(&self, value: ValueId) -> Option<&Inst> {
        match &self.values[value].kind {
            ValueKind::Inst { inst, .. } => Some(inst),
            ValueKind::Const(Const::Expr(inst)) => Some(inst),
            _ => None,
        }
    }

    /// The block of an instruction.
    pub fn block_of(&self, value: ValueId) -> Option<BlockId> {
        match self.values[value].kind {
            ValueKind::Inst { block, .. } => Some(block),
            _ => None,
        }
    }

    pub fn constant(&self, value: ValueId) -> Option<&Const> {
        match &self.values[value].kind {
            ValueKind::Const(constant) => Some(constant),
            _ => None,
        }
    }

    /// The signed value of an integer constant.
    pub fn int(&self, value: ValueId) -> Option<i128> {
        match self.constant(value) {
            Some(Const::Int(int)) => Some(*int),
            _ => None,
        }
    }

    /// The node that an operand `metadata !N` names.
    pub fn metadata_operand(&self, value: ValueId) -> Option<MetadataId> {
        let Const::Other(text) = self.constant(value)? else { return None };
        let number = text.strip_prefix('!')?.parse().ok()?;
        (number < MetadataId::LIMIT).then(|| MetadataId::new(number))
    }

    /// The instructions of `block`, in order.
    pub fn insts(&self, block: BlockId) -> impl DoubleEndedIterator<Item = (ValueId, &Inst)> {
        self.blocks[block].insts.iter().filter_map(|&id| Some((id, self.inst(id)?)))
    }

    /// The instructions of all blocks.
    pub fn all_insts(&self) -> impl Iterator<Item = (ValueId, &Inst)> {
        self.blocks.ids().flat_map(|block| self.insts(block))
    }

    pub fn terminator(&self, block: BlockId) -> (ValueId, &Inst) {
        self.insts(block).next_back().expect("the parser admits no empty block")
    }

    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        self.terminator(block).1.targets()
    }
}
