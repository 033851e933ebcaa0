//! The body of one function: its blocks, and the names of its values.

use super::error::{ParseError, Result};
use super::globals::Head;
use super::lex::{Cursor, Key};
use super::reader::Reader;
use super::well_formed;
use crate::arena::{HashMap, Idx, Table};
use crate::ir::{
    Block, BlockId, Const, Function, GlobalId, GlobalKind, Header, Inst, Name, Span, Spelling, Type, Value, ValueId,
    ValueKind,
};
use smol_str::SmolStr;

/// Reads one body.
pub(super) struct Body<'a, 's, 'r> {
    pub reader: &'r mut Reader<'a, 's>,
    pub function: Function,
    pub result: Type,
    /// Named values. One that is used but not yet defined is a named constant.
    values: HashMap<Key<'a>, ValueId>,
    undefined_values: usize,
    constants: HashMap<(Type, Const), ValueId>,
    /// Blocks are numbered by first mention while they are read, and by position afterwards.
    labels: HashMap<Key<'a>, BlockId>,
    positions: Table<BlockId, (Option<BlockId>, Span)>,
    next_number: u32,
    has_gaps: bool,
    /// How many debug records know the instruction that follows them.
    anchored: usize,
    /// The typed-pointer constants among the operands of the instruction being read.
    pub written: Vec<(usize, (Type, SmolStr))>,
}

pub(super) fn read<'a>(
    reader: &mut Reader<'a, '_>,
    global: GlobalId,
    head: &Head<'a>,
    text: Cursor<'a>,
) -> Result<Function> {
    reader.move_to(text);
    let GlobalKind::Function { ty: Type::Function(ty), .. } = &head.global.kind else {
        return Err(text.expected("no body"));
    };
    // About one value for each line.
    let expected_values = text.rest().len() / 64;
    let function = Function {
        guards: Vec::new(),
        hints: Vec::new(),
        promoted: Vec::new(),
        global,
        span: Span { start: head.global.span.start, end: (text.at + text.rest().len()) as u32 },
        header: Header { attributes: head.attributes, end: text.at as u32 },
        subprogram: head.debug,
        arguments: Vec::new(),
        values: Vec::with_capacity(expected_values / 2).into(),
        blocks: Table::default(),
        variables: Vec::new(),
        metadata: head.metadata.clone(),
        debug_nodes: Vec::new(),
        debug_records: Vec::new(),
        wrapped: Vec::new(),
        written: HashMap::default(),
    };
    let mut body = Body {
        reader,
        function,
        result: ty.result.clone(),
        values: HashMap::with_capacity_and_hasher(expected_values, Default::default()),
        undefined_values: 0,
        constants: HashMap::default(),
        labels: HashMap::default(),
        positions: Table::default(),
        next_number: 0,
        has_gaps: false,
        anchored: 0,
        written: Vec::new(),
    };
    for (index, parameter) in head.parameters.iter().enumerate() {
        let id =
            body.define(parameter.key.clone(), ValueKind::Argument(index), parameter.ty.clone(), parameter.span)?;
        body.function.arguments.push(id);
    }
    body.cursor().expect(b'{')?;
    while body.function.blocks.is_empty()
        || !(body.cursor().eat(b'}') || body.cursor().peek_word() == "uselistorder" && !body.cursor().is_at_label())
    {
        body.block()?;
    }
    body.finish()
}

impl<'a> Body<'a, '_, '_> {
    #[inline]
    pub fn cursor(&mut self) -> &mut Cursor<'a> {
        &mut self.reader.cursor
    }

    fn block(&mut self) -> Result<()> {
        let start = self.cursor().at;
        let label = self.cursor().label()?;
        let label_span = self.cursor().since(start);
        let key = self.claim(label, label_span)?;
        let (name, position) = (key.name(), BlockId::new(self.function.blocks.len()));
        let mention = self.mention(key, label_span);
        if self.positions[mention].0.replace(position).is_some() {
            return Err(ParseError::ill_formed(label_span, format!("the block `%{name}` is defined twice")));
        }
        let mut insts = Vec::new();
        while !self.statement(position, &mut insts)? {}
        // A block without a label is shown by its first instruction.
        let span = if label_span.end > label_span.start { label_span } else { self.function.values[insts[0]].span };
        self.function.blocks.push(Block { name, span, insts, inlined_from: None });
        Ok(())
    }

    /// Reads an instruction or debug record, and says whether it ends the block.
    fn statement(&mut self, block: BlockId, insts: &mut Vec<ValueId>) -> Result<bool> {
        let start = self.cursor().at;
        let key = match self.cursor().peek() {
            b'#' => return self.debug_record().map(|()| false),
            b'%' => Some(self.cursor().name(b'%')?),
            _ => None,
        };
        if key.is_some() {
            self.cursor().expect(b'=')?;
        }
        self.written.clear();
        let Some((mut inst, ty)) = self.instruction()? else { return Ok(false) };
        self.attachments(&mut inst)?;
        let (span, is_terminator) = (self.cursor().since(start), inst.is_terminator());
        let kind = ValueKind::Inst { inst, block };
        let id = match (&ty, key) {
            (Type::Void, None) => self.function.values.push(Value { kind, ty, name: Name::None, span }),
            (Type::Void, Some(_)) => {
                return Err(ParseError::ill_formed(span, "this instruction has no result to name"));
            }
            (_, key) => self.define(key, kind, ty, span)?,
        };
        if !self.written.is_empty() {
            self.function.written.extend(self.written.drain(..).map(|(index, written)| ((id, index), written)));
        }
        self.function.debug_records[self.anchored..].iter_mut().for_each(|record| record.before = id);
        self.anchored = self.function.debug_records.len();
        insts.push(id);
        Ok(is_terminator)
    }

    pub fn attachments(&mut self, inst: &mut Inst) -> Result<()> {
        while self.cursor().eat(b',') {
            self.reader.attachment(&mut inst.debug_location, &mut inst.metadata)?;
        }
        Ok(())
    }

    /// The name of a new value or block; without one it takes the next number.
    #[inline]
    fn claim(&mut self, key: Option<Key<'a>>, span: Span) -> Result<Key<'a>> {
        let number = match key {
            Some(Key::Text(text)) if !text.is_empty() => return Ok(Key::Text(text)),
            Some(Key::Number(number)) => number,
            _ => self.next_number,
        };
        if number < self.next_number {
            let message = format!("`%{number}` is out of order: the next free number is {}", self.next_number);
            return Err(ParseError::ill_formed(span, message));
        }
        self.has_gaps |= number > self.next_number;
        self.next_number = number + 1;
        Ok(Key::Number(number))
    }

    #[inline]
    fn define(&mut self, key: Option<Key<'a>>, kind: ValueKind, ty: Type, span: Span) -> Result<ValueId> {
        let key = self.claim(key, span)?;
        let (name, new) = (key.name(), ValueId::new(self.function.values.len()));
        let id = *self.values.entry(key).or_insert(new);
        if id == new {
            return Ok(self.function.values.push(Value { kind, ty, name, span }));
        }
        let earlier = &mut self.function.values[id];
        if !matches!(earlier.kind, ValueKind::Const(_)) {
            return Err(ParseError::ill_formed(span, format!("`%{name}` is defined twice")));
        }
        if earlier.ty != ty {
            return Err(mismatch(earlier.span, &format!("%{name}"), &ty, &earlier.ty));
        }
        (earlier.kind, earlier.span) = (kind, span);
        if matches!(ty, Type::Ptr { spelling: Spelling(Some(_)), .. }) {
            earlier.ty = ty;
        }
        self.undefined_values -= 1;
        Ok(id)
    }

    /// `%name`, used as a value of type `ty`.
    #[inline]
    pub fn local(&mut self, ty: &Type) -> Result<ValueId> {
        let start = self.cursor().at;
        let key = self.cursor().name(b'%')?;
        let span = self.cursor().since(start);
        let Some(&id) = self.values.get(&key) else {
            let kind = ValueKind::Const(Const::Poison);
            let id = self.function.values.push(Value { kind, ty: ty.clone(), name: key.name(), span });
            self.values.insert(key, id);
            self.undefined_values += 1;
            return Ok(id);
        };
        let known = &mut self.function.values[id].ty;
        if known != ty {
            return Err(mismatch(span, &format!("%{}", key.name()), known, ty));
        }
        // The type of an address is written only where it is used.
        if let (Type::Ptr { spelling: Spelling(None), .. }, Type::Ptr { spelling: Spelling(Some(_)), .. }) =
            (&*known, ty)
        {
            *known = ty.clone();
        }
        Ok(id)
    }

    pub fn intern(&mut self, ty: &Type, constant: Const, start: usize) -> ValueId {
        let (values, span) = (&mut self.function.values, self.reader.cursor.since(start));
        *self.constants.entry((ty.clone(), constant)).or_insert_with_key(|(ty, constant)| {
            values.push(Value { kind: ValueKind::Const(constant.clone()), ty: ty.clone(), name: Name::None, span })
        })
    }

    fn mention(&mut self, key: Key<'a>, span: Span) -> BlockId {
        *self.labels.entry(key).or_insert_with(|| self.positions.push((None, span)))
    }

    /// `%name`, used as a block.
    pub fn block_name(&mut self) -> Result<BlockId> {
        let start = self.cursor().at;
        let key = self.cursor().name(b'%')?;
        let span = self.cursor().since(start);
        Ok(self.mention(key, span))
    }

    /// `label %name`.
    pub fn target(&mut self) -> Result<BlockId> {
        self.cursor().expect_word("label")?;
        self.block_name()
    }

    fn finish(self) -> Result<Function> {
        let Self { mut function, labels, positions, .. } = self;
        let is_undefined = |value: &&Value| matches!(value.kind, ValueKind::Const(_)) && value.name != Name::None;
        if let Some(value) = (self.undefined_values > 0).then(|| function.values.values().find(is_undefined)).flatten()
        {
            return Err(ParseError::ill_formed(value.span, format!("`%{}` is not defined", value.name)));
        }
        if positions.len() > function.blocks.len() {
            let undefined = labels.iter().filter(|(_, id)| positions[**id].0.is_none()).min_by_key(|(_, id)| **id);
            if let Some((key, &id)) = undefined {
                return Err(ParseError::ill_formed(
                    positions[id].1,
                    format!("the block `%{}` is not defined", key.name()),
                ));
            }
        }
        for value in function.values.values_mut() {
            if let ValueKind::Inst { inst, .. } = &mut value.kind {
                for block in inst.blocks_mut() {
                    *block = positions[*block].0.unwrap_or(*block);
                }
            }
        }
        well_formed::check(&function)?;
        if self.has_gaps {
            function.renumber();
        }
        Ok(function)
    }
}

#[cold]
pub(super) fn mismatch(span: Span, what: &str, actual: &Type, wanted: &Type) -> ParseError {
    ParseError::ill_formed(span, format!("`{what}` has the type `{actual}`, but is used as `{wanted}`"))
}
