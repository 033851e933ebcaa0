//! Debug records in both their spellings, and other operands of the type `metadata`.

use super::attributes::Place;
use super::body::Body;
use super::error::Result;
use super::index::skip_node;
use super::types::is_first_class;
use crate::arena::Idx;
use crate::ir::{Const, DebugRecord, Inst, RecordRole, Span, Type, ValueId, VariableRecord};
use smallvec::SmallVec;

/// Local values, each with its text.
type Mentions = SmallVec<[(Span, ValueId); 1]>;

impl Body<'_, '_, '_> {
    /// An operand of a call after its type, `metadata`.
    pub fn metadata_operand(&mut self, ty: &Type) -> Result<ValueId> {
        let start = self.cursor().at;
        let local = self.metadata_value(&mut Mentions::new())?;
        let text = self.cursor().text_since(start).into();
        let id = self.intern(ty, Const::Other(text), start);
        self.function.wrapped.extend(local.map(|local| (id, local)));
        Ok(id)
    }

    /// What follows the type `metadata`. Gives the value that it wraps, if that is a local one.
    fn metadata_value(&mut self, mentions: &mut Mentions) -> Result<Option<ValueId>> {
        match self.cursor().rest() {
            [b'!', b'0'..=b'9', ..] => _ = self.reader.node()?,
            [b'!', b'"', ..] => {
                self.cursor().advance(1);
                self.cursor().string()?;
            }
            rest if rest.starts_with(b"!DIArgList(") => self.argument_list(mentions)?,
            [b'!', ..] => skip_node(self.cursor())?,
            _ => {
                let start = self.cursor().at;
                let ty = self.reader.type_that_is("the type of a value", is_first_class)?;
                let is_local = self.cursor().peek() == b'%';
                let local = Some(self.value(&ty)?).filter(|_| is_local);
                mentions.extend(local.map(|local| (self.reader.cursor.since(start), local)));
                return Ok(local);
            }
        }
        Ok(None)
    }

    /// `!DIArgList(…)`, of which only the local values are read.
    fn argument_list(&mut self, mentions: &mut Mentions) -> Result<()> {
        self.cursor().advance("!DIArgList(".len());
        let mut is_first = true;
        while self.cursor().next_item(std::mem::take(&mut is_first), b')')? {
            let start = self.cursor().at;
            let ty = self.reader.type_that_is("the type of a value", is_first_class)?;
            if self.cursor().peek() == b'%' {
                let local = self.local(&ty)?;
                mentions.push((self.cursor().since(start), local));
            }
            while !matches!(self.cursor().peek(), b',' | b')') {
                self.cursor().skip()?;
            }
        }
        Ok(())
    }

    /// `#dbg_kind(…)`.
    pub fn debug_record(&mut self) -> Result<()> {
        let start = *self.cursor();
        self.cursor().advance(1);
        let kind = self.cursor().word().and_then(|word| word.strip_prefix("dbg_"));
        self.debug_arguments(kind.ok_or_else(|| start.expected("an instruction"))?, start.at)
    }

    /// `@llvm.dbg.kind(…)` and the rest of its call.
    pub fn debug_intrinsic(&mut self, inst: &mut Inst, start: usize) -> Result<()> {
        self.cursor().advance("@llvm.dbg.".len());
        let kind = self.cursor().word().unwrap_or_default();
        self.debug_arguments(kind, start)?;
        self.reader.attributes(Place::Call)?;
        self.attachments(inst)?;
        self.function.debug_nodes.extend(inst.debug_location.map(|location| (start as u32, location)));
        if let Some(record) = self.function.debug_records.last_mut() {
            record.span = self.reader.cursor.since(start);
        }
        Ok(())
    }

    /// Keeps the record, and notes which variable a value or an address is, unless an expression computes the variable from it.
    fn debug_arguments(&mut self, kind: &str, start: usize) -> Result<()> {
        let (mut variable, mut value, mut is_first, mut is_plain) = (None, None, true, true);
        let mut is_address = matches!(kind, "declare" | "addr");
        let (mut values, mut role) = (Mentions::new(), RecordRole::Other);
        self.cursor().expect(b'(')?;
        while self.cursor().next_item(std::mem::take(&mut is_first), b')')? {
            self.cursor().eat_word("metadata");
            let rest = self.cursor().rest();
            if matches!(rest, [b'!', b'0'..=b'9', ..]) {
                let node = self.reader.node()?;
                self.function.debug_nodes.extend(node.map(|node| (start as u32, node)));
                variable = variable.or(Some(node));
            } else if rest.starts_with(b"!DIExpression(") {
                let expression = if rest.starts_with(b"!DIExpression()") {
                    self.cursor().advance("!DIExpression()".len());
                    ""
                } else {
                    self.cursor().advance("!DIExpression".len());
                    self.cursor().parenthesised()?
                };
                if let (Some(value), Some(Some(variable))) = (value.take(), variable) {
                    if kind == "declare" && expression.is_empty() {
                        role = RecordRole::Home;
                    }
                    // A pointer at the start of a slice or view is best called by that variable's name.
                    let is_start =
                        expression.starts_with("DW_OP_LLVM_fragment, 0,") && self.function.ty(value).is_ptr();
                    let is_indirect = expression == "DW_OP_deref" && !is_address;
                    is_plain &= expression.is_empty() || is_start || is_indirect;
                    if is_plain {
                        self.function.variables.push(VariableRecord {
                            value,
                            variable,
                            is_address: is_address || is_indirect,
                        });
                    }
                }
                // What follows in an assignment is the variable's address.
                is_address = true;
            } else {
                value = self.metadata_value(&mut values)?.or(value);
            }
        }
        // The instruction that follows is filled in once it is read.
        let span = self.cursor().since(start);
        self.function.debug_records.push(DebugRecord { span, before: ValueId::new(0), values, role });
        Ok(())
    }
}
