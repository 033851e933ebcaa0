//! The text of the globals and nodes that a patch adds.

use super::links::PatchLinks;
use super::typed;
use crate::arena::Idx;
use crate::ir::{Links, Member, MetadataId, Name, NewGlobal, NewGlobalKind, NewNode, Printer, Type, escape};

impl PatchLinks<'_> {
    pub fn additions(&self) -> String {
        let mut out = String::new();
        for ((_, own), (name, written)) in self.patch.globals().zip(self.globals) {
            // Of several patches that declare one function, the first writes it.
            if std::ptr::eq(own, *written) {
                out += &format!("\n{}\n", self.new_global(name, own));
            }
        }
        let ids = (self.writer.module.metadata.next_number()..).map(MetadataId::new);
        for (position, (id, node)) in ids.zip(self.patch.nodes()).enumerate() {
            out +=
                &format!("{}{} = {}\n", if position == 0 { "\n" } else { "" }, self.node(id), self.new_node(id, node));
        }
        out
    }

    fn type_text(&self, ty: &Type) -> String {
        if self.writer.module.has_typed_pointers { format!("{:#}", typed::spelt(ty)) } else { ty.to_string() }
    }

    fn new_global(&self, name: &Name, new: &NewGlobal) -> String {
        let (result, parameters) = match &new.ty {
            Type::Function(ty) => (self.type_text(&ty.result), &ty.parameters[..]),
            content => (self.type_text(content), &[][..]),
        };
        match &new.kind {
            NewGlobalKind::Function { attributes, body: Some(body) } => {
                let function = self.spelt(body);
                let printer = Printer::linked(self.writer.module, &function, self);
                let parameters: Vec<String> = function.arguments.iter().map(|&id| printer.typed(id)).collect();
                let debug = function.subprogram.map(|id| format!(" !dbg {}", self.node(id))).unwrap_or_default();
                let (attributes, body) = (printer.attributes(attributes), self.body(&function));
                format!("define internal {result} @{name}({}){attributes}{debug} {body}", parameters.join(", "))
            }
            _ => {
                let parameters: Vec<String> = parameters.iter().map(|ty| self.type_text(ty)).collect();
                format!("declare {result} @{name}({})", parameters.join(", "))
            }
        }
    }

    fn new_node(&self, id: MetadataId, node: &NewNode) -> String {
        let is_tuple = node.kind.is_empty();
        let member = |(label, member): &(&str, Member)| {
            let text = match member {
                Member::Node(other) => self.node(*other),
                Member::Itself => self.node(id),
                Member::String(text) => format!("{}\"{}\"", if is_tuple { "!" } else { "" }, escape(text)),
                Member::Int { bits: 1, value } => format!("i1 {}", *value != 0),
                Member::Int { bits, value } => format!("i{bits} {value}"),
                Member::Text(text) => text.to_string(),
            };
            if is_tuple { text } else { format!("{label}: {text}") }
        };
        let members = node.members.iter().map(member).collect::<Vec<_>>().join(", ");
        let distinct = if node.distinct { "distinct " } else { "" };
        if is_tuple { format!("{distinct}!{{{members}}}") } else { format!("{distinct}!{}({members})", node.kind) }
    }
}
