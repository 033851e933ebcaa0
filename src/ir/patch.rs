//! A changed function, and what it adds to its module.
//!
//! Functions are patched in parallel against one shared module. So the ids of new globals and
//! nodes go on from the module's own and mean something only within their patch; the writer gives
//! them their final names and numbers.

use super::{
    Attribute, Attributes, Function, GlobalId, GlobalKind, Linkage, MemoryEffects, MetadataId, MetadataOperand, Module,
    Name, Type,
};
use crate::arena::{HashMap, Idx};
use smol_str::SmolStr;

#[derive(Clone)]
pub struct Patch<'m> {
    pub module: &'m Module,
    /// What is written in place of the module's function of the same name.
    pub function: Function,
    /// Its function attributes.
    pub attributes: Attributes,
    pub(super) globals: Vec<NewGlobal>,
    nodes: Vec<NewNode>,
    /// The new nodes that are not distinct.
    uniqued: HashMap<NewNode, MetadataId>,
}

#[derive(Clone, Debug)]
pub struct NewGlobal {
    /// For a definition only a wish: the writer makes it unique.
    pub name: SmolStr,
    /// The type of the function, or of the variable's content.
    pub ty: Type,
    pub kind: NewGlobalKind,
}

#[derive(Clone, Debug)]
pub enum NewGlobalKind {
    Declaration,
    /// Internal. It has no body until [`Patch::define`] gives it one.
    Function {
        attributes: Attributes,
        body: Option<Box<Function>>,
    },
}

/// A function that can be called.
#[derive(Clone, Debug)]
pub struct Callee {
    pub global: GlobalId,
    pub ty: Type,
}

/// The module uses a name for something else: a variable, a function of another type, or one of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTaken(pub GlobalId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NewNode {
    /// Empty for a tuple, else `DILocation` and so on.
    pub kind: &'static str,
    pub distinct: bool,
    /// Each with its label, which is empty in a tuple.
    pub members: Vec<(&'static str, Member)>,
}

/// A member of a new node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    Node(MetadataId),
    /// The node that holds this member, as at the start of a loop's id.
    Itself,
    String(SmolStr),
    Int {
        bits: u32,
        value: i128,
    },
    /// Anything else, as it is to be written.
    Text(SmolStr),
}

impl<'m> Patch<'m> {
    /// A patch that writes `function`, which was made from one of the module's, and adds nothing yet.
    pub fn new(module: &'m Module, function: Function) -> Self {
        let attributes = module.signature(&function).function.clone();
        Self { module, function, attributes, globals: Vec::new(), nodes: Vec::new(), uniqued: HashMap::default() }
    }

    pub fn retain_attributes(&mut self, keep: impl Fn(&Attribute) -> bool) {
        self.attributes =
            self.attributes.iter().filter(|attribute| keep(attribute)).cloned().collect::<Vec<_>>().into();
    }

    /// Gives the function `attribute`, in place of any of that name.
    pub fn set_attribute(&mut self, attribute: Attribute) {
        let others = self.attributes.iter().filter(|other| other.name != attribute.name).cloned();
        self.attributes = others.chain([attribute.clone()]).collect::<Vec<_>>().into();
    }

    /// Removes `optnone`, and the `noinline` that comes with it.
    pub fn allow_optimisation(&mut self) {
        if self.attributes.has("optnone") {
            self.retain_attributes(|attribute| !matches!(attribute.name.as_str(), "optnone" | "noinline"));
        }
    }

    /// Removes what becomes untrue once the function allocates or starts threads.
    pub fn allow_runtime_calls(&mut self) {
        self.retain_attributes(|Attribute { name, value }| {
            !matches!(name.as_str(), "nofree" | "nosync" | "norecurse" | "nocallback" | "speculatable")
                && MemoryEffects::of_attribute(name, value).is_none()
        });
    }

    /// The new globals with their ids.
    pub fn globals(&self) -> impl Iterator<Item = (GlobalId, &NewGlobal)> {
        (self.module.globals.len()..).map(GlobalId::new).zip(&self.globals)
    }

    /// The changed function, then the new ones.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        let new = self.globals.iter().filter_map(|global| match &global.kind {
            NewGlobalKind::Function { body, .. } => body.as_deref(),
            _ => None,
        });
        std::iter::once(&self.function).chain(new)
    }

    /// The global `id`, if it is a new one.
    pub fn global(&self, id: GlobalId) -> Option<&NewGlobal> {
        self.globals.get(id.index().checked_sub(self.module.globals.len())?)
    }

    pub(super) fn add_global(&mut self, name: &str, ty: Type, kind: NewGlobalKind) -> GlobalId {
        self.globals.push(NewGlobal { name: name.into(), ty, kind });
        GlobalId::new(self.module.globals.len() + self.globals.len() - 1)
    }

    /// The external function or intrinsic `name`, declared unless the module has it.
    ///
    /// An intrinsic is named as for opaque pointers, such as `llvm.memset.p0.i64`.
    pub fn declare(&mut self, name: &str, result: Type, parameters: &[Type]) -> Result<Callee, NameTaken> {
        let ty = Type::function(result, parameters.to_vec());
        let is_typed = self.module.has_typed_pointers && name.starts_with("llvm.");
        let is_pointer = |part: &str| is_typed && part.strip_prefix('p').is_some_and(|n| n.parse::<u32>().is_ok());
        let parts = name.split('.').map(|part| if is_pointer(part) { format!("{part}i8") } else { part.to_owned() });
        let name = parts.collect::<Vec<_>>().join(".");
        if let Some(global) = self.module.global_named(&Name::Text(name.as_str().into())) {
            let own = &self.module.globals[global];
            return match &own.kind {
                GlobalKind::Function { ty: stated, .. } if *stated == ty && own.linkage != Linkage::Local => {
                    Ok(Callee { global, ty: stated.clone() })
                }
                _ => Err(NameTaken(global)),
            };
        }
        let known = self.globals().find(|(_, new)| new.name == name && matches!(new.kind, NewGlobalKind::Declaration));
        match known {
            Some((global, new)) if new.ty == ty => Ok(Callee { global, ty }),
            Some((global, _)) => Err(NameTaken(global)),
            None => Ok(Callee { global: self.add_global(&name, ty.clone(), NewGlobalKind::Declaration), ty }),
        }
    }

    /// The new nodes, whose numbers go on from the module's.
    pub fn nodes(&self) -> &[NewNode] {
        &self.nodes
    }

    /// The node `id`, if it is a new one.
    pub fn node(&self, id: MetadataId) -> Option<&NewNode> {
        self.nodes.get(id.number()?.checked_sub(self.module.metadata.next_number())?)
    }

    pub fn add_node(&mut self, node: NewNode) -> MetadataId {
        let new = MetadataId::new(self.module.metadata.next_number() + self.nodes.len());
        let id = if node.distinct { new } else { *self.uniqued.entry(node.clone()).or_insert(new) };
        if id == new {
            self.nodes.push(node);
        }
        id
    }

    /// `!{…}`.
    pub fn tuple(&mut self, members: impl IntoIterator<Item = Member>) -> MetadataId {
        self.add_node(NewNode { kind: "", distinct: false, members: unlabelled(members) })
    }

    /// `distinct !{…}`: an access group if empty; a loop's id or an alias scope if it starts with [`Member::Itself`].
    pub fn distinct(&mut self, members: impl IntoIterator<Item = Member>) -> MetadataId {
        self.add_node(NewNode { kind: "", distinct: true, members: unlabelled(members) })
    }

    /// The members of a tuple, be it the module's or new, to make another from.
    pub fn members(&self, id: MetadataId) -> Vec<Member> {
        if let Some(node) = self.node(id) {
            return node.members.iter().map(|(_, member)| member.clone()).collect();
        }
        let member = |(operand, text): (MetadataOperand, &str)| match operand {
            MetadataOperand::Node(other) if other == id => Member::Itself,
            MetadataOperand::Node(other) => Member::Node(other),
            _ => Member::Text(text.into()),
        };
        self.module.metadata.members(id).into_iter().map(member).collect()
    }
}

fn unlabelled(members: impl IntoIterator<Item = Member>) -> Vec<(&'static str, Member)> {
    members.into_iter().map(|member| ("", member)).collect()
}
