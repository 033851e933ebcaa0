//! Source positions and names, from debug information.

use super::{Function, GlobalId, Inst, MetadataId, MetadataNode, Module};

/// A place in a source file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceLocation {
    /// As the compiler was given it: absolute, or relative to `directory`.
    pub file: String,
    pub directory: String,
    /// From 1.
    pub line: u32,
    /// From 1, or 0 if unknown.
    pub column: u32,
    /// Of the file as it was compiled, in hexadecimal: MD5, SHA-1 or SHA-256.
    pub checksum: Option<String>,
}

/// Where a chain of scopes or inlined calls is cut off, since a malformed one may be a cycle.
const LONGEST_CHAIN: usize = 1024;

fn number(node: &MetadataNode, label: &str) -> u32 {
    node.field(label).and_then(|field| u32::try_from(field.int()?).ok()).unwrap_or(0)
}

fn text<'a>(node: &'a MetadataNode, label: &str) -> Option<&'a str> {
    node.field(label)?.string().filter(|text| !text.is_empty())
}

impl Module {
    fn follow(&self, node: &MetadataNode, label: &str) -> Option<&MetadataNode> {
        Some(self.metadata(node.field(label)?.node()?))
    }

    fn chain<'a>(&'a self, first: &'a MetadataNode, label: &'a str) -> impl Iterator<Item = &'a MetadataNode> {
        std::iter::successors(Some(first), move |node| self.follow(node, label)).take(LONGEST_CHAIN)
    }

    /// The position that a location, subprogram or variable states.
    fn position(&self, node: &MetadataNode) -> Option<SourceLocation> {
        let line = Some(number(node, "line")).filter(|&line| line > 0)?;
        let file = self.chain(node, "scope").find_map(|scope| self.follow(scope, "file"))?;
        Some(SourceLocation {
            file: text(file, "filename")?.to_owned(),
            directory: text(file, "directory").unwrap_or_default().to_owned(),
            line,
            column: number(node, "column"),
            checksum: text(file, "checksum").map(String::from),
        })
    }

    /// The position of a `DILocation` in the function that holds it: for inlined code, that of the call.
    pub fn location(&self, location: MetadataId) -> Option<SourceLocation> {
        self.position(self.chain(self.metadata(location), "inlinedAt").last()?)
    }

    /// The user's own line for `inst`, not that of an inlined callee.
    pub fn source_location(&self, inst: &Inst) -> Option<SourceLocation> {
        self.location(inst.debug_location?)
    }

    /// The `DILocation` at which a loop starts, from the `!llvm.loop` of the branch that closes it.
    pub fn loop_start(&self, latch: &Inst) -> Option<MetadataId> {
        self.metadata(latch.attachment("llvm.loop")?).children().find(|&id| self.metadata(id).is_location())
    }

    /// Whether the `!llvm.loop` of the branch that closes a loop has the hint `name`.
    pub fn has_loop_hint(&self, latch: &Inst, name: &str) -> bool {
        let hints = latch.attachment("llvm.loop").into_iter().flat_map(|id| self.metadata(id).children());
        hints.map(|hint| self.metadata(hint).name()).any(|own| own == Some(name))
    }

    /// The source name of a local or global variable.
    pub fn variable_name(&self, variable: MetadataId) -> Option<&str> {
        let node = self.metadata(variable);
        text(self.follow(node, "var").unwrap_or(node), "name")
    }

    /// Whether a local variable belongs to `function` itself, and not to a callee inlined into it.
    pub fn is_own_variable(&self, function: &Function, variable: MetadataId) -> bool {
        let is_own = |node: &MetadataNode| node.field("scope").and_then(|scope| scope.node()) == function.subprogram;
        function.subprogram.is_some() && self.chain(self.metadata(variable), "scope").any(is_own)
    }

    /// The source name of a function, without its namespace.
    pub fn subprogram_name(&self, function: &Function) -> Option<&str> {
        text(self.metadata(function.subprogram?), "name")
    }

    /// Whether debug information says that `function` was written in Fortran.
    pub fn is_fortran(&self, function: &Function) -> bool {
        let unit = function.subprogram.and_then(|subprogram| self.follow(self.metadata(subprogram), "unit"));
        unit.and_then(|unit| text(unit, "language")).is_some_and(|language| language.contains("Fortran"))
    }

    /// The source name of a global variable.
    pub fn global_source_name(&self, global: GlobalId) -> Option<&str> {
        self.variable_name(self.global_variable(global)?)
    }

    /// The variable that a global is.
    pub fn global_variable(&self, global: GlobalId) -> Option<MetadataId> {
        let all = &self.metadata.of_globals;
        let mut own = all[all.partition_point(|entry| entry.0 < global)..].iter().take_while(|entry| entry.0 == global);
        let attached = own.find(|entry| entry.1 == "dbg")?.2;
        Some(self.metadata(attached).field("var").and_then(|variable| variable.node()).unwrap_or(attached))
    }
}
