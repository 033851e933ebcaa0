//! Global variables, aliases, and the heads of functions.

use super::attributes::Place;
use super::error::Result;
use super::lex::Key;
use super::reader::Reader;
use super::types::is_first_class;
use super::upgrade;
use crate::ir::{FunctionType, Global, GlobalKind, Linkage, MetadataId, Signature, Span, Type};
use smol_str::SmolStr;
use std::sync::Arc;

/// A global, without its body or initial value.
pub(super) struct Head<'a> {
    pub key: Key<'a>,
    pub global: Global,
    /// Whether it is marked as one that the dynamic linker cannot replace.
    pub is_dso_local: bool,
    pub parameters: Vec<Parameter<'a>>,
    /// The text of a function's attributes.
    pub attributes: [Span; 2],
    pub debug: Option<MetadataId>,
    pub metadata: Vec<(SmolStr, MetadataId)>,
}

pub(super) struct Parameter<'a> {
    pub key: Option<Key<'a>>,
    pub ty: Type,
    pub span: Span,
}

impl<'a> Reader<'a, '_> {
    pub fn head(&mut self) -> Result<Head<'a>> {
        let start = self.cursor.at;
        let mut words = self.cursor;
        let is_dso_local =
            std::iter::from_fn(|| words.word()).any(|word| matches!(word, "dso_local" | "hidden" | "protected"));
        let (mut debug, mut metadata, mut parameters) = (None, Vec::new(), Vec::new());
        let mut attributes = Default::default();
        let (key, mut global) = if self.cursor.peek() == b'@' {
            self.variable()?
        } else {
            self.cursor.word();
            while self.cursor.peek() == b'!' {
                self.attachment(&mut debug, &mut metadata)?;
            }
            self.function(&mut parameters, &mut attributes)?
        };
        // The rest is an initial value, a section and the like, of which few parts matter.
        while !self.cursor.is_done() {
            if matches!(self.cursor.rest(), [b'!', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..]) {
                self.attachment(&mut debug, &mut metadata)?;
            } else if !self.cursor.eat_word("align") {
                self.cursor.skip()?;
            } else if let GlobalKind::Variable { align, .. } = &mut global.kind {
                *align = Some(self.alignment()?);
            }
        }
        global.span = self.cursor.since(start);
        Ok(Head { key, global, is_dso_local, parameters, attributes, debug, metadata })
    }

    /// The words before `global` or a calling convention. Gives the linkage, and whether it marks a declaration.
    fn qualifiers(&mut self) -> Result<(Linkage, bool)> {
        let mut found = (Linkage::External, false);
        loop {
            match self.cursor.peek_word() {
                "private" | "internal" => found.0 = Linkage::Local,
                "linkonce_odr" | "weak_odr" | "available_externally" => found.0 = Linkage::Odr,
                "weak" | "linkonce" | "common" | "appending" => found.0 = Linkage::Interposable,
                "extern_weak" => found = (Linkage::ExternWeak, true),
                "external" => found.1 = true,
                "dso_local" | "dso_preemptable" | "default" | "hidden" | "protected" | "dllimport" | "dllexport"
                | "thread_local" | "unnamed_addr" | "local_unnamed_addr" => {}
                _ => return Ok(found),
            }
            self.cursor.word();
            if self.cursor.peek() == b'(' {
                self.cursor.skip_group()?;
            }
        }
    }

    fn variable(&mut self) -> Result<(Key<'a>, Global)> {
        let key = self.cursor.name(b'@')?;
        self.cursor.expect(b'=')?;
        let (linkage, is_declaration) = self.qualifiers()?;
        let mut address_space = self.address_space()?.unwrap_or(0);
        let is_set_elsewhere = self.cursor.eat_word("externally_initialized");
        let (start, mut aliased, mut aliasee) = (self.cursor, None, None);
        let kind = match self.cursor.word() {
            Some(keyword @ ("global" | "constant")) => {
                let ty = self.type_that_is("the type of a value", is_first_class)?;
                if !is_declaration && (self.cursor.is_done() || self.cursor.peek() == b',') {
                    return Err(self.cursor.expected("an initial value"));
                }
                let initialized = !is_declaration && !is_set_elsewhere;
                GlobalKind::Variable { ty, initialized, is_constant: keyword == "constant", align: None }
            }
            Some("alias" | "ifunc") => {
                aliased = Some(self.ty()?);
                self.cursor.expect(b',')?;
                if let Ok(Type::Ptr { address_space: space, .. }) = self.ty() {
                    address_space = space;
                }
                aliasee = { self.cursor }.name(b'@').ok().map(|key| key.name());
                GlobalKind::Alias
            }
            _ => return Err(start.expected("`global`, `constant`, `alias` or `ifunc`")),
        };
        let global = Global { name: key.name(), span: Span::default(), address_space, linkage, kind, aliased, aliasee };
        Ok((key, global))
    }

    fn function(&mut self, parameters: &mut Vec<Parameter<'a>>, spans: &mut [Span; 2]) -> Result<(Key<'a>, Global)> {
        let (linkage, _) = self.qualifiers()?;
        self.convention()?;
        let mut attributes = Signature { result: self.attributes(Place::Result)?, ..Signature::default() };
        let result = self.type_that_is("a result type", |ty| !matches!(ty, Type::Function(_)))?;
        let key = self.cursor.name(b'@')?;
        self.cursor.expect(b'(')?;
        let mut variadic = false;
        while !variadic && self.cursor.next_item(parameters.is_empty(), b')')? {
            let start = self.cursor.at;
            variadic = self.cursor.eat_word("...");
            if variadic {
                self.cursor.expect(b')')?;
            } else {
                let ty = self.type_that_is("the type of a value", is_first_class)?;
                attributes.parameters.push(self.attributes(Place::Parameter)?);
                let key = (self.cursor.peek() == b'%').then(|| self.cursor.name(b'%')).transpose()?;
                parameters.push(Parameter { key, ty, span: self.cursor.since(start) });
            }
        }
        self.qualifiers()?;
        let address_space = self.address_space()?.unwrap_or(self.scope.module.layout.program_address_space);
        let start = self.cursor.at;
        attributes.function = self.attributes(Place::Function)?;
        spans[0] = self.cursor.since(start);
        if self.cursor.eat_word("align") {
            self.alignment()?;
            let start = self.cursor.at;
            let more = self.attributes(Place::Function)?;
            spans[1] = self.cursor.since(start);
            attributes.function = attributes.function.iter().chain(more.iter()).cloned().collect::<Vec<_>>().into();
        }
        let parameters = parameters.iter().map(|parameter| parameter.ty.clone()).collect();
        let mut ty = FunctionType { result, parameters, variadic };
        let name = key.name();
        upgrade::declaration(name.text().unwrap_or_default(), &mut ty, &mut attributes);
        let kind = GlobalKind::Function { ty: Type::Function(Arc::new(ty)), attributes, body: None };
        Ok((key, Global { name, span: Span::default(), address_space, linkage, kind, aliased: None, aliasee: None }))
    }
}
