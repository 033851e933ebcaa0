//! Instructions: an operation, its operands, and its flags and metadata.

use super::{Atomic, BlockId, CallForm, FloatPredicate, MetadataId, OtherKind, Signature, Type, ValueId};
use smallvec::SmallVec;
use smol_str::SmolStr;

/// An instruction, or the body of a constant expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inst {
    pub op: Op,
    /// In the order of the text; each [`Op`] documents its own.
    pub operands: SmallVec<[ValueId; 4]>,
    pub flags: Flags,
    /// The `!dbg` attachment.
    pub debug_location: Option<MetadataId>,
    /// The other attachments, by kind without the `!`.
    pub metadata: Vec<(SmolStr, MetadataId)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// Operands: the result, if any.
    Ret,
    Br(BlockId),
    /// Operands: the condition. Targets: true, false.
    CondBr([BlockId; 2]),
    /// Operands: the value, then each case's constant. Targets: the default, then each case's.
    Switch(Vec<BlockId>),
    Unreachable,
    /// Operands: left, right.
    Binary(BinaryOp),
    FNeg,
    Freeze,
    Cast(CastOp),
    ICmp(Predicate),
    FCmp(FloatPredicate),
    /// Operands: the condition, the true value, the false value.
    Select,
    /// Holds the incoming block of each operand.
    Phi(Vec<BlockId>),
    /// Operands: the element count, if one is written.
    Alloca {
        ty: Type,
        align: Option<u64>,
    },
    /// Operands: the address.
    Load(MemoryMode),
    /// Operands: the value, the address.
    Store(MemoryMode),
    /// Holds the source element type. Operands: the base, then the indices.
    Gep(Type),
    /// `call`, `invoke` or `callbr`. Operands: the arguments, bundle operands, and last the callee.
    Call(Box<Call>),
    /// Operands: the aggregate.
    ExtractValue(Vec<u32>),
    /// Operands: the aggregate, the new member.
    InsertValue(Vec<u32>),
    ExtractElement,
    InsertElement,
    ShuffleVector,
    /// Any other instruction: `atomicrmw`, `fence`, `landingpad`, `resume`, `indirectbr`…
    Other(Box<OtherOp>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    FAdd,
    Sub,
    FSub,
    Mul,
    FMul,
    UDiv,
    SDiv,
    FDiv,
    URem,
    SRem,
    FRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastOp {
    Trunc,
    ZExt,
    SExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    FpTrunc,
    FpExt,
    PtrToInt,
    PtrToAddr,
    IntToPtr,
    BitCast,
    AddrSpaceCast,
}

/// The relation that an `icmp` tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Predicate {
    Eq,
    Ne,
    Ugt,
    Uge,
    Ult,
    Ule,
    Sgt,
    Sge,
    Slt,
    Sle,
}

impl Predicate {
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Ugt | Self::Uge | Self::Ult | Self::Ule)
    }

    /// The relation that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        use Predicate::*;
        [Ne, Eq, Ule, Ult, Uge, Ugt, Sle, Slt, Sge, Sgt][self as usize]
    }

    /// The relation with its operands exchanged.
    pub fn swapped(self) -> Self {
        use Predicate::*;
        [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge][self as usize]
    }
}

/// The qualifiers of a load or store. `volatile` is among the [`Flags`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoryMode {
    /// As written; `None` means the type's ABI alignment.
    pub align: Option<u64>,
    pub atomic: Option<Box<Atomic>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// The callee's function type.
    pub ty: Type,
    pub argument_count: usize,
    pub attributes: Signature,
    /// Each operand bundle's tag and number of operands.
    pub bundles: Vec<(SmolStr, usize)>,
    /// Empty for `call`; normal then unwind for `invoke`; default then indirect for `callbr`.
    pub targets: Vec<BlockId>,
    pub form: CallForm,
    /// The calling convention, or empty.
    pub convention: SmolStr,
    /// The position and text of the argument that only the file's older form of an intrinsic takes.
    pub dropped: Option<(usize, SmolStr)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OtherOp {
    pub kind: OtherKind,
    pub targets: Vec<BlockId>,
    /// The instruction from its keyword on, for printing, with a mark in place of each operand and target.
    pub text: String,
}

impl OtherOp {
    /// Whether it may leave the function by unwinding.
    pub fn unwinds_to_caller(&self) -> bool {
        self.kind == OtherKind::Resume || self.text.ends_with("unwind to caller")
    }

    /// Stands for the next operand, with its type.
    pub const TYPED_OPERAND: char = '\u{1}';
    /// Stands for the next operand, without its type.
    pub const OPERAND: char = '\u{2}';
    /// Stands for the next target.
    pub const TARGET: char = '\u{3}';
    /// Stands for the type of the result.
    pub const RESULT: char = '\u{4}';
}

bitflags::bitflags! {
    /// The keywords that qualify an instruction.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        const NUW = 1;
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const SAMESIGN = 1 << 5;
        /// Always set together with `NUSW`.
        const INBOUNDS = 1 << 6;
        const NUSW = 1 << 7;
        const VOLATILE = 1 << 8;
        const REASSOC = 1 << 9;
        const NNAN = 1 << 10;
        const NINF = 1 << 11;
        const NSZ = 1 << 12;
        const ARCP = 1 << 13;
        const CONTRACT = 1 << 14;
        const AFN = 1 << 15;
        /// All seven fast-math flags.
        const FAST = 0x7f << 9;
        const INALLOCA = 1 << 16;
        const SWIFTERROR = 1 << 17;
        /// A `musttail` call passes on the caller's variable arguments.
        const ELLIPSIS = 1 << 18;
    }
}

impl Inst {
    /// An instruction without flags or metadata.
    pub fn new(op: Op, operands: &[ValueId]) -> Self {
        Self { op, operands: operands.into(), flags: Flags::empty(), debug_location: None, metadata: Vec::new() }
    }

    pub fn is_phi(&self) -> bool {
        matches!(self.op, Op::Phi(_))
    }

    /// Whether unwinding lands on this, so that only phis may come before it.
    pub fn is_pad(&self) -> bool {
        self.other_kind().is_some_and(OtherKind::is_pad)
    }

    pub fn call_form(&self) -> Option<CallForm> {
        if let Op::Call(call) = &self.op { Some(call.form) } else { None }
    }

    pub fn other_kind(&self) -> Option<OtherKind> {
        if let Op::Other(other) = &self.op { Some(other.kind) } else { None }
    }

    /// Whether this goes to its targets by their addresses, so that its edges cannot be split.
    pub fn is_indirect_branch(&self) -> bool {
        self.call_form() == Some(CallForm::CallBr) || self.other_kind() == Some(OtherKind::IndirectBr)
    }

    /// Whether `!polly_split_after` ends a statement here.
    pub fn ends_statement(&self) -> bool {
        self.attachment("polly_split_after").is_some()
    }

    pub fn is_terminator(&self) -> bool {
        match &self.op {
            Op::Ret | Op::Br(_) | Op::CondBr(_) | Op::Switch(_) | Op::Unreachable => true,
            Op::Call(call) => !call.targets.is_empty(),
            Op::Other(other) => other.kind.is_terminator(),
            _ => false,
        }
    }

    /// The blocks that a terminator may go to, with repeats, in LLVM's successor order.
    pub fn targets(&self) -> &[BlockId] {
        match &self.op {
            Op::Br(target) => std::slice::from_ref(target),
            Op::CondBr(targets) => targets,
            Op::Switch(targets) => targets,
            Op::Call(call) => &call.targets,
            Op::Other(other) => &other.targets,
            _ => &[],
        }
    }

    /// The targets of a terminator, or the incoming blocks of a phi.
    pub fn blocks_mut(&mut self) -> &mut [BlockId] {
        match &mut self.op {
            Op::Br(target) => std::slice::from_mut(target),
            Op::CondBr(targets) => targets,
            Op::Switch(blocks) | Op::Phi(blocks) => blocks,
            Op::Call(call) => &mut call.targets,
            Op::Other(other) => &mut other.targets,
            _ => &mut [],
        }
    }

    /// The inputs of a phi with the blocks that they come from; nothing for other instructions.
    pub fn incoming(&self) -> impl Iterator<Item = (ValueId, BlockId)> + '_ {
        let blocks: &[BlockId] = if let Op::Phi(blocks) = &self.op { blocks } else { &[] };
        self.operands.iter().copied().zip(blocks.iter().copied())
    }

    /// The arguments of a call; nothing for other instructions.
    pub fn arguments(&self) -> &[ValueId] {
        match &self.op {
            Op::Call(call) => &self.operands[..call.argument_count],
            _ => &[],
        }
    }

    /// The address of a load or store.
    pub fn address(&self) -> Option<ValueId> {
        match self.op {
            Op::Load(_) => Some(self.operands[0]),
            Op::Store(_) => Some(self.operands[1]),
            _ => None,
        }
    }

    /// The attachment `!kind`.
    pub fn attachment(&self, kind: &str) -> Option<MetadataId> {
        self.metadata.iter().find(|(name, _)| name == kind).map(|(_, node)| *node)
    }

    /// Attaches `node` as `!kind`, in place of any other.
    pub fn attach(&mut self, kind: &str, node: MetadataId) {
        self.detach(kind);
        self.metadata.push((kind.into(), node));
    }

    pub fn detach(&mut self, kind: &str) {
        self.metadata.retain(|(name, _)| name != kind);
    }
}
