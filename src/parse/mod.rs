//! Reads textual LLVM IR, as LLVM 7 and later write it. `grammar/llvm-ir.ebnf` states what is accepted.
//!
//! [`index`] locates the top-level entities. Attribute groups and the heads of globals are read
//! next, and then the function bodies, which are independent. Metadata is only located.

mod addresses;
mod attributes;
mod audit;
mod body;
mod calls;
mod constants;
mod decode;
mod error;
mod floats;
mod globals;
#[cfg(test)]
mod grammar_tests;
mod index;
mod instructions;
mod lex;
mod opaque;
mod reader;
mod records;
#[cfg(test)]
mod tests;
mod types;
mod typing;
mod upgrade;
mod well_formed;

pub use addresses::{BlockAddress, block_addresses};
pub use audit::audit;
pub use decode::decode;
pub use error::{FILE_SIZE, ParseError, ParseWarning};
#[cfg(test)]
pub use well_formed::check;

use crate::arena::IndexSet;
use crate::ir::{
    DataLayout, Function, FunctionType, Global, GlobalId, GlobalKind, Linkage, Metadata, Module, Signature, Span, Type,
    unescape,
};
use error::Result;
use globals::Head;
use index::Index;
use lex::Cursor;
use rayon::prelude::*;
use reader::{Findings, MissingGlobal, Reader, Scope};
use std::sync::Arc;

/// Bodies are read in runs of about this many bytes; a file with one run starts no threads.
const RUN_BYTES: usize = 1 << 19;

/// A module, and what its file lacked.
#[derive(Debug)]
pub struct Parsed {
    pub module: Module,
    pub warnings: Vec<ParseWarning>,
}

/// A function whose body is still to be read.
struct Definition<'a> {
    global: GlobalId,
    head: Head<'a>,
    body: Cursor<'a>,
}

/// Reads a module and checks that it is well-formed.
pub fn parse(text: &str) -> Result<Parsed> {
    if text.len() > FILE_SIZE.most {
        return Err(ParseError::limit(None, FILE_SIZE));
    }
    read(text).map_err(|error| decode::as_dump_of_passes(text).unwrap_or(error))
}

fn read(text: &str) -> Result<Parsed> {
    let mut index = index::index(text).map_err(|error| decode::as_source_code(text).unwrap_or(error))?;
    let mut scope = open_scope(&mut index)?;
    let (definitions, mut findings) = declare(&index, &mut scope)?;
    let (mut functions, mut in_bodies) = read_bodies(&scope, &definitions)?;
    let missing_globals = std::mem::take(&mut in_bodies.missing_globals);
    if !missing_globals.is_empty() {
        missing_globals.iter().for_each(|missing| assume_global(&mut scope, missing));
        functions.clear();
        (functions, in_bodies) = read_bodies(&scope, &definitions)?;
    }
    findings.append(in_bodies);

    let ranges = findings.inline_nodes.iter().cloned().chain(index.node_text);
    let range = ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
    let mut metadata = Metadata::new(text[range.clone()].to_owned(), range.start, scope.nodes);
    metadata.named = index.named_nodes.iter().map(|&(name, id)| (name.into(), id)).collect();
    metadata.of_globals = std::mem::take(&mut scope.module.metadata.of_globals);
    if metadata.module_flag("SemanticInterposition").is_some_and(|value| value != 0) {
        for definition in definitions.iter().filter(|definition| !definition.head.is_dso_local) {
            let linkage = &mut scope.module.globals[definition.global].linkage;
            *linkage = if *linkage == Linkage::External { Linkage::Interposable } else { *linkage };
        }
    }
    let has_typed_pointers = findings.has_typed_pointer && !findings.has_opaque_pointer;
    Ok(Parsed {
        module: Module { functions, metadata, has_typed_pointers, ..scope.module },
        warnings: warnings(&findings, &missing_globals),
    })
}

/// The target, the types and the attribute groups.
fn open_scope<'a>(index: &mut Index<'a>) -> Result<Scope<'a>> {
    let mut scope = Scope { nodes: std::mem::take(&mut index.nodes), ..Scope::default() };
    scope.module.triple = unescape(index.triple).into_owned();
    scope.module.source_filename = unescape(index.source_filename).into_owned();
    scope.module.layout = match index.layout {
        Some((layout, span)) if !layout.is_empty() => DataLayout::parse(layout).map_err(|part| {
            ParseError::ill_formed(span, format!("`{}` is no part of a data layout", part.escape_debug()))
        })?,
        _ => DataLayout::for_triple(index.triple),
    };
    for (key, span, text) in &index.types {
        scope.types.define(key, *span, *text)?;
    }
    let mut reader = Reader::new(&scope);
    let group = |&(number, text): &(u32, Cursor<'a>)| {
        reader.move_to(text);
        Ok((number, reader.attribute_group()?))
    };
    scope.module.groups = index.groups.iter().map(group).collect::<Result<_>>()?;
    scope.groups = scope.module.groups.iter().cloned().collect();
    Ok(scope)
}

/// Adds the globals to `scope`.
fn declare<'a>(index: &Index<'a>, scope: &mut Scope<'a>) -> Result<(Vec<Definition<'a>>, Findings<'a>)> {
    let mut reader = Reader::new(scope);
    let mut heads = Vec::with_capacity(index.globals.len());
    for entity in &index.globals {
        reader.move_to(entity.head);
        heads.push(reader.head()?);
    }
    let (findings, mut definitions) = (reader.findings, Vec::new());
    let mut variables = Vec::new();
    for (head, entity) in heads.into_iter().zip(&index.globals) {
        // Calls of these become debug records.
        if entity.body.is_none() && head.global.name.text().is_some_and(|name| name.starts_with("llvm.dbg.")) {
            continue;
        }
        let global = scope.module.globals.push(head.global.clone());
        if scope.globals.insert(head.key.clone(), global).is_some() {
            return Err(ParseError::ill_formed(head.global.span, format!("`@{}` is defined twice", head.global.name)));
        }
        match (&mut scope.module.globals[global].kind, entity.body) {
            (GlobalKind::Function { body: position, .. }, Some(body)) => {
                *position = Some(definitions.len());
                definitions.push(Definition { global, head, body });
            }
            (GlobalKind::Variable { .. }, _) => {
                variables.push((global, entity.head));
                let attachments = head.debug.map(|node| ("dbg".into(), node)).into_iter().chain(head.metadata);
                scope.module.metadata.of_globals.extend(attachments.map(|(kind, node)| (global, kind, node)));
            }
            _ => {}
        }
    }
    for (global, text) in variables {
        let pointees = pointees(scope, text);
        scope.module.pointees.extend((!pointees.is_empty()).then_some((global, pointees)));
    }
    Ok((definitions, findings))
}

/// The globals that the `definition` of a variable names after itself.
fn pointees<'a>(scope: &Scope<'a>, definition: Cursor<'a>) -> Vec<GlobalId> {
    let sigils = definition.rest().iter().enumerate().skip(1).filter(|(_, byte)| **byte == b'@');
    let named = |(offset, _)| {
        let mut name = definition;
        name.advance(offset);
        scope.globals.get(&name.name(b'@').ok()?).copied()
    };
    sigils.filter_map(named).collect()
}

/// Reads every body. The error is the first in the file, however many threads there are.
fn read_bodies<'a>(scope: &Scope<'a>, definitions: &[Definition<'a>]) -> Result<(Vec<Function>, Findings<'a>)> {
    let read_run = |run: &&[Definition<'a>]| {
        let mut reader = Reader::new(scope);
        let read = |next: &Definition<'a>| body::read(&mut reader, next.global, &next.head, next.body);
        let functions = run.iter().map(read).collect::<Result<Vec<_>>>()?;
        Ok((functions, reader.findings))
    };
    let runs: Vec<_> = definitions.chunk_by(|a, b| a.body.at / RUN_BYTES == b.body.at / RUN_BYTES).collect();
    let results: Vec<Result<_>> =
        if runs.len() > 1 { runs.par_iter().map(read_run).collect() } else { runs.iter().map(read_run).collect() };
    let (mut functions, mut findings) = (Vec::with_capacity(definitions.len()), Findings::default());
    for result in results {
        let (read, found) = result?;
        functions.extend(read);
        findings.append(found);
    }
    Ok((functions, findings))
}

/// Declares a global that the file only uses. Nothing is assumed of it, not even that it is distinct from others.
fn assume_global<'a>(scope: &mut Scope<'a>, missing: &MissingGlobal<'a>) {
    let MissingGlobal { key, span, address_space, called } = missing;
    scope.globals.entry(key.clone()).or_insert_with(|| {
        let name = key.name();
        let kind = if let Some(Type::Function(called)) = called {
            let mut ty =
                FunctionType { result: called.result.clone(), parameters: called.parameters.clone(), ..**called };
            let mut attributes = Signature::default();
            upgrade::declaration(name.text().unwrap_or_default(), &mut ty, &mut attributes);
            GlobalKind::Function { ty: Type::Function(Arc::new(ty)), attributes, body: None }
        } else {
            GlobalKind::Alias
        };
        scope.module.globals.push(Global {
            name,
            span: *span,
            address_space: *address_space,
            linkage: Linkage::External,
            kind,
            aliased: None,
            aliasee: None,
        })
    });
}

/// One warning for each kind of thing that is missing.
fn warnings(findings: &Findings<'_>, globals: &[MissingGlobal<'_>]) -> Vec<ParseWarning> {
    const MOST_LISTED: usize = 8;
    let warning = |kind: &str, help: &'static str, mut uses: Vec<(Span, String)>| {
        uses.sort();
        let names: IndexSet<&str> = uses.iter().map(|(_, name)| name.as_str()).collect();
        let mut list = names.iter().take(MOST_LISTED).copied().collect::<Vec<_>>().join(", ");
        if names.len() > MOST_LISTED {
            list += &format!(" and {} more", names.len() - MOST_LISTED);
        }
        Some(ParseWarning::new(uses.first()?.0, format!("the file uses {kind} that it does not define: {list}"), help))
    };
    let numbered = |sigil: char, uses: &[(u32, Span)]| {
        uses.iter().map(|(number, span)| (*span, format!("{sigil}{number}"))).collect()
    };
    // LLVM, too, lets intrinsics go undeclared.
    let globals = globals.iter().map(|missing| (missing.span, format!("@{}", missing.key.name())));
    let globals = globals.filter(|(_, name)| !name.starts_with("@llvm.")).collect();
    [
        warning("globals", "such a function may do anything, and such a variable may overlap any other", globals),
        warning(
            "attribute groups",
            "they count as empty, so calls may look less pure than they are",
            numbered('#', &findings.missing_groups),
        ),
        warning(
            "metadata",
            "the analysis goes on without it, and may know less about aliasing and source lines",
            numbered('!', &findings.missing_nodes),
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}
