//! New functions that take over code from the function of a patch.

use super::{
    Attribute, Attributes, Callee, Editor, Function, Member, MetadataId, NewGlobalKind, NewNode, Patch, Span, Type,
    Value, ValueKind,
};
use crate::arena::{HashMap, Idx, Table};
use smol_str::format_smolstr;

/// The keyword attributes that say how to compile code, and not what a function does.
const INHERITED: &str = "nounwind uwtable mustprogress strictfp null_pointer_is_valid optsize minsize noimplicitfloat \
    noredzone nocf_check vscale_range ssp sspstrong sspreq safestack shadowcallstack speculative_load_hardening \
    denormal_fpenv convergent";

fn is_inherited(attribute: &Attribute) -> bool {
    /// These tie a function to its own name or callers.
    const OWN: [&str; 4] = ["\"alloc-family\"", "\"wasm-export-name\"", "\"interrupt\"", "\"fmv-features\""];
    let name = attribute.name.as_str();
    if name.starts_with('"') {
        return !OWN.contains(&name);
    }
    name.starts_with("sanitize_") || INHERITED.split_ascii_whitespace().any(|word| word == name)
}

impl<'m> Patch<'m> {
    /// Starts an internal function with the target attributes of the patched one, and an empty entry block.
    ///
    /// Each `ValueId` that `parent` has now means the same in the new function: its constants can
    /// be used as they are, and its instructions, which are in no block there, can be copied.
    pub fn outline(
        &mut self,
        parent: &Function,
        name: &str,
        result: Type,
        parameters: &[(Type, &str)],
    ) -> (Callee, Editor<'m>) {
        let ty = Type::function(result, parameters.iter().map(|(ty, _)| ty.clone()).collect());
        let attributes: Attributes =
            self.attributes.iter().filter(|&own| is_inherited(own)).cloned().collect::<Vec<_>>().into();
        let global = self.add_global(name, ty.clone(), NewGlobalKind::Function { attributes, body: None });
        let empty = Function {
            global,
            span: parent.span,
            header: Default::default(),
            subprogram: None,
            arguments: Vec::new(),
            values: parent.values.clone(),
            blocks: Table::default(),
            variables: Vec::new(),
            metadata: Vec::new(),
            debug_nodes: Vec::new(),
            debug_records: Vec::new(),
            wrapped: parent.wrapped.clone(),
            written: HashMap::default(),
            guards: Vec::new(),
            hints: Vec::new(),
            promoted: Vec::new(),
        };
        let mut editor = Editor::new(self.module, &empty);
        for (index, (ty, name)) in parameters.iter().enumerate() {
            let (kind, name) = (ValueKind::Argument(index), editor.fresh_name(name));
            let argument = editor.add_value(Value { kind, ty: ty.clone(), name, span: Span::default() });
            editor.function.arguments.push(argument);
        }
        editor.add_block("polly.par.setup", Span::default());
        (Callee { global, ty }, editor)
    }

    /// Adds the finished body of a function from [`Patch::outline`].
    ///
    /// Its debug locations, which are the patched function's, move to a subprogram of its own.
    pub fn define(&mut self, editor: Editor<'m>) {
        let mut function = editor.finish();
        let index = function.global.index() - self.module.globals.len();
        let subprogram = self.subprogram(&self.globals[index].name.clone());
        function.subprogram = subprogram;
        let mut loops = HashMap::default();
        let ids: Vec<_> = function.blocks.values().flat_map(|block| block.insts.iter().copied()).collect();
        for id in ids {
            let Some(inst) = function.inst_mut(id) else { continue };
            inst.debug_location = inst.debug_location.zip(subprogram).map(|(old, scope)| self.relocated(old, scope));
            if let Some(old) = inst.attachment("llvm.loop") {
                inst.attach("llvm.loop", *loops.entry(old).or_insert_with(|| self.relocated_loop(old, subprogram)));
            }
        }
        if let NewGlobalKind::Function { body, .. } = &mut self.globals[index].kind {
            *body = Some(Box::new(function));
        }
    }

    /// An artificial subprogram beside that of the patched function, if that has one.
    fn subprogram(&mut self, name: &str) -> Option<MetadataId> {
        let parent = self.module.metadata(self.function.subprogram?);
        let unit = parent.field("unit")?.node()?;
        let line = parent.field("line").and_then(|line| line.int()).unwrap_or(0);
        let types = vec![("types", Member::Node(self.tuple([])))];
        let ty = self.add_node(NewNode { kind: "DISubroutineType", distinct: false, members: types });
        let mut members = vec![("name", Member::String(name.into()))];
        if let Some(file) = parent.field("file").and_then(|file| file.node()) {
            members.extend([("scope", Member::Node(file)), ("file", Member::Node(file)), ("line", number(line))]);
        }
        members.extend([
            ("type", Member::Node(ty)),
            ("flags", Member::Text("DIFlagArtificial".into())),
            ("isLocal", Member::Text("true".into())),
            ("isDefinition", Member::Text("true".into())),
            ("unit", Member::Node(unit)),
        ]);
        Some(self.add_node(NewNode { kind: "DISubprogram", distinct: true, members }))
    }

    /// The user's own line and column of `location`, in `scope`.
    fn relocated(&mut self, location: MetadataId, scope: MetadataId) -> MetadataId {
        let (line, column) = self.module.location(location).map_or((0, 0), |place| (place.line, place.column));
        let members =
            vec![("line", number(line.into())), ("column", number(column.into())), ("scope", Member::Node(scope))];
        self.add_node(NewNode { kind: "DILocation", distinct: false, members })
    }

    fn relocated_loop(&mut self, id: MetadataId, scope: Option<MetadataId>) -> MetadataId {
        let (old, module) = (self.members(id), self.module);
        let moved = |member: &Member| match member {
            Member::Node(node) if module.metadata(*node).is_location() => {
                Some(Member::Node(self.relocated(*node, scope?)))
            }
            other => Some(other.clone()),
        };
        let new: Vec<Member> = old.iter().filter_map(moved).collect();
        if new == old { id } else { self.distinct(new) }
    }
}

fn number(value: i128) -> Member {
    Member::Text(format_smolstr!("{value}"))
}
