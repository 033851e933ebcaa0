//! The text of one function.

use super::links::PatchLinks;
use super::{edited, result_type, typed};
use crate::arena::{HashMap, Table};
use crate::ir::{
    Const, DebugRecord, Editor, Function, Links, Name, Op, Printer, RecordRole, Span, Type, ValueId, ValueKind,
};

impl PatchLinks<'_> {
    /// `function` in the terms of the dialect, and numbered without gaps. Its blocks keep their ids.
    pub fn spelt(&self, function: &Function) -> Function {
        let (module, dialect) = (self.writer.module, &self.writer.dialect);
        let mut editor = Editor::new(module, function);
        editor.function.written.clear();
        forget_removed(&mut editor);
        if module.has_typed_pointers {
            typed::retype(&mut editor, self, &result_type(self.patch, function));
        }
        let mut function = editor.finish();
        for value in function.values.values_mut() {
            match &mut value.kind {
                ValueKind::Const(constant @ Const::Poison) if !dialect.has_poison => *constant = Const::Undef,
                ValueKind::Inst { inst, .. } => {
                    inst.flags = dialect.flags(&inst.op, inst.flags);
                    if value.name == Name::None && value.ty != Type::Void {
                        value.name = Name::Number(0);
                    }
                }
                _ => {}
            }
        }
        function.renumber();
        for (wrapper, local) in function.wrapped.clone() {
            let text = Printer::linked(module, &function, self).typed(local);
            function.values[wrapper].kind = ValueKind::Const(Const::Other(text.into()));
        }
        function
    }

    /// The text that the patched `function` takes the place of, and its own.
    pub fn definition(&self, function: &Function) -> (Span, String) {
        let Self { writer, patch, .. } = self;
        let (text, printer) = (writer.text, Printer::linked(writer.module, function, self));
        let (mut edits, mut replaced) = (Vec::new(), function.span);
        for argument in function.arguments.iter().map(|&id| &function.values[id]) {
            let written = argument.span.of(text);
            let stem = written.trim_end_matches(|letter: char| letter.is_ascii_digit());
            // A parameter that is only `%7` is one of a numbered type.
            if matches!(argument.name, Name::Number(_)) && stem.ends_with('%') && stem.len() > 1 {
                edits.push((argument.span, format!("{stem}{}", argument.name)));
            }
        }
        if patch.attributes != writer.module.signature(function).function {
            let [first, second] = function.header.attributes;
            let space = if first.start == first.end { " " } else { "" };
            edits.push((first, format!("{space}{}{space}", printer.attributes(&patch.attributes).trim_start())));
            edits.extend((second.start < second.end).then(|| (second, String::new())));
            // The comment that lists the old attributes goes with them.
            let above = text[..replaced.start as usize].trim_end_matches(['\r', '\n']);
            let line = above.rfind('\n').map_or(0, |end| end + 1);
            if above[line..].starts_with("; Function Attrs:") && !above[line..].contains(['\r', '"']) {
                replaced.start = line as u32;
            }
        }
        let header = edited(text, Span { start: function.span.start, end: function.header.end }, edits);
        (replaced, header + &self.body(function))
    }

    /// From `{` to `}`.
    pub fn body(&self, function: &Function) -> String {
        let printer = Printer::linked(self.writer.module, function, self);
        let mut records: HashMap<ValueId, Vec<&DebugRecord>> = HashMap::default();
        function.debug_records.iter().for_each(|record| records.entry(record.before).or_default().push(record));
        let mut out = String::from("{\n");
        for (block, own) in function.blocks.iter() {
            let gap = if block == function.entry() { "" } else { "\n" };
            match own.name {
                Name::Number(_) if block == function.entry() => {}
                Name::Number(number) if self.writer.dialect.lacks_numeric_labels => {
                    out += &format!("\n; <label>:{number}:\n");
                }
                _ => out += &format!("{gap}{}:\n", own.name),
            }
            let mut pending = Vec::new();
            for (id, inst) in function.insts(block) {
                pending.extend(records.remove(&id).unwrap_or_default());
                if !inst.is_phi() && !inst.is_pad() {
                    pending.drain(..).for_each(|record| out += &self.record(record, &printer));
                }
                out += "  ";
                out += &printer.instruction(id);
                out.extend(self.missing_location(function, id));
                out.push('\n');
            }
        }
        out + "}"
    }

    fn record(&self, record: &DebugRecord, printer: &Printer<'_>) -> String {
        let values = record.values.iter().map(|&(span, value)| (span, printer.typed(value)));
        let mut text = edited(self.writer.text, record.span, values.collect());
        if record.role == RecordRole::Promoted {
            text = text.replacen("declare", "value", 1);
        }
        format!("{}{text}\n", if text.starts_with('#') { "    " } else { "  " })
    }

    /// Between two functions with debug information, a call must have a location. Line 0 stands for none.
    fn missing_location(&self, function: &Function, id: ValueId) -> Option<String> {
        let inst = function.inst(id).filter(|inst| matches!(inst.op, Op::Call(_)) && inst.debug_location.is_none())?;
        let (scope, &Const::Global(callee)) = (function.subprogram?, function.constant(*inst.operands.last()?)?) else {
            return None;
        };
        let body = match self.patch.global(callee) {
            Some(_) => self.patch.functions().find(|new| new.global == callee),
            None => self.writer.module.body(callee),
        };
        body?.subprogram.map(|_| format!(", !dbg !DILocation(line: 0, scope: {})", self.node(scope)))
    }
}

/// Has metadata mention `poison` in place of each value that is gone.
fn forget_removed(editor: &mut Editor<'_>) {
    let function = &mut editor.function;
    let mut exists: Table<ValueId, bool> = function.placed();
    function.values.ids().filter(|&id| function.constant(id).is_some()).for_each(|id| exists[id] = true);
    function.arguments.iter().for_each(|&id| exists[id] = true);
    let (mut records, mut wrapped) =
        (std::mem::take(&mut function.debug_records), std::mem::take(&mut function.wrapped));
    records.retain(|record| record.role != RecordRole::Home || record.values.iter().all(|&(_, slot)| exists[slot]));
    let mentioned = records.iter_mut().flat_map(|record| &mut record.values).map(|(_, value)| value);
    for value in mentioned.chain(wrapped.iter_mut().map(|(_, value)| value)).filter(|value| !exists[**value]) {
        *value = editor.constant(&editor.function.ty(*value).clone(), Const::Poison);
    }
    (editor.function.debug_records, editor.function.wrapped) = (records, wrapped);
}
