//! Types, and the definitions of named ones.

use super::error::{INTEGER_WIDTH, NESTING, ParseError, Result, TYPE_SIZE};
use super::lex::{Cursor, Key};
use super::reader::Reader;
use crate::arena::HashMap;
use crate::ir::{ArrayType, FloatKind, FunctionType, Keyword, Name, Span, Spelling, StructType, Type, VectorType};
use std::sync::{Arc, OnceLock};

/// The named types of a file. Each is read when it is first needed.
#[derive(Default)]
pub(super) struct NamedTypes<'a> {
    definitions: HashMap<Name, Definition<'a>>,
}

struct Definition<'a> {
    text: Cursor<'a>,
    resolved: OnceLock<(Type, Measure)>,
}

/// What a walk over a type costs.
#[derive(Clone, Copy, Default)]
struct Measure {
    depth: usize,
    fields: usize,
}

impl<'a> NamedTypes<'a> {
    pub fn define(&mut self, key: &Key<'a>, span: Span, text: Cursor<'a>) -> Result<()> {
        match self.definitions.insert(key.name(), Definition { text, resolved: OnceLock::new() }) {
            Some(_) => Err(ParseError::ill_formed(span, format!("the type `%{}` is defined twice", key.name()))),
            None => Ok(()),
        }
    }

    /// Measures a type whose members are within the limits, stopping once it is past them.
    fn measure(&self, ty: &Type) -> Measure {
        let members = match ty {
            Type::Struct(structure) => {
                match self.definitions.get(&structure.name).and_then(|named| named.resolved.get()) {
                    Some((_, measure)) => return *measure,
                    None => &structure.fields[..],
                }
            }
            Type::Array(array) => std::slice::from_ref(&array.element),
            Type::Function(function) => &function.parameters,
            _ => return Measure::default(),
        };
        let mut total = Measure::default();
        for member in members {
            let Measure { depth, fields } = self.measure(member);
            total = Measure { depth: total.depth.max(depth + 1), fields: total.fields + fields + 1 };
            if total.fields > TYPE_SIZE.most {
                break;
            }
        }
        total
    }
}

fn is_opaque_keyword(word: &str) -> bool {
    matches!(word, "label" | "metadata" | "token" | "x86_amx" | "x86_mmx")
}

/// Whether `word` starts a type.
pub(super) fn is_type_keyword(word: &str) -> bool {
    matches!(word.as_bytes(), [b'i', b'0'..=b'9', ..] | b"ptr" | b"void" | b"target")
        || FloatKind::from_keyword(word).is_some()
        || is_opaque_keyword(word)
}

/// Whether values of `ty` can be stored, passed and selected.
pub(super) fn is_first_class(ty: &Type) -> bool {
    !matches!(ty, Type::Void | Type::Function(_))
}

/// Whether `ty` takes up some amount of memory, be it a multiple of `vscale`.
pub(super) fn is_sized(ty: &Type) -> bool {
    match ty {
        Type::Void | Type::Function(_) => false,
        Type::Other(text) => !matches!(text.as_str(), "label" | "metadata" | "token"),
        Type::Struct(structure) => !structure.opaque,
        _ => true,
    }
}

/// Moves over a type without reading it. If it is a typed pointer, gives the place of its last suffix.
pub(super) fn skip_type<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Cursor<'a>>> {
    if !matches!(cursor.peek(), b'%' | b'[' | b'{' | b'<') && !is_type_keyword(cursor.peek_word()) {
        return Err(cursor.expected("a type"));
    }
    cursor.skip()?;
    let mut pointer = None;
    loop {
        let suffix = *cursor;
        let has_space = cursor.eat_word("addrspace");
        if has_space || cursor.peek() == b'(' {
            cursor.parenthesised()?;
            pointer = None;
        }
        if cursor.eat(b'*') {
            pointer = Some(if has_space { suffix } else { Cursor::new("", 0) });
        } else if cursor.at == suffix.at {
            return Ok(pointer);
        }
    }
}

impl<'a> Reader<'a, '_> {
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        let (start, word) = (self.cursor, self.cursor.peek_word());
        let common = match word {
            "ptr" => {
                self.findings.has_opaque_pointer = true;
                Type::ptr(0)
            }
            "i1" => Type::Int(1),
            "i8" => Type::Int(8),
            "i16" => Type::Int(16),
            "i32" => Type::Int(32),
            "i64" => Type::Int(64),
            "void" => Type::Void,
            "double" => Type::Float(FloatKind::Double),
            _ => return self.cached_type(),
        };
        self.cursor.advance(word.len());
        if matches!(self.cursor.rest(), [b'*' | b'(', ..] | [b'a', b'd', ..]) {
            self.cursor = start;
            return self.cached_type();
        }
        Ok(common)
    }

    /// A type for which `allowed` holds, which `kind` describes.
    #[inline]
    pub fn type_that_is(&mut self, kind: &str, allowed: impl Fn(&Type) -> bool) -> Result<Type> {
        let start = self.cursor.at;
        let ty = self.ty()?;
        if allowed(&ty) { Ok(ty) } else { Err(wrong_type(self.cursor.since(start), kind, &ty)) }
    }

    fn cached_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        let pointer = skip_type(&mut self.cursor)?;
        let (text, end) = (self.cursor.text_since(start.at), self.cursor);
        if let Some(ty) = self.type_cache.get(text) {
            return Ok(ty.clone());
        }
        // What a pointer points to is never read, which is also what ends recursion between named types.
        let ty = if let Some(suffix) = pointer {
            self.cursor = suffix;
            self.findings.has_typed_pointer = true;
            let address_space = self.address_space()?.unwrap_or(0);
            Type::Ptr { address_space, spelling: Spelling(Some(Arc::new(text.to_owned()))) }
        } else {
            self.cursor = start;
            self.descend()?;
            let ty = self.suffixed_type(end.at)?;
            self.ascend();
            self.within_limits(&ty, end.since(start.at))?;
            ty
        };
        self.cursor = end;
        self.type_cache.insert(text, ty.clone());
        Ok(ty)
    }

    fn within_limits(&self, ty: &Type, span: Span) -> Result<Measure> {
        match self.scope.types.measure(ty) {
            measure if measure.depth > NESTING.most => Err(ParseError::limit(Some(span), NESTING)),
            measure if measure.fields > TYPE_SIZE.most => Err(ParseError::limit(Some(span), TYPE_SIZE)),
            measure => Ok(measure),
        }
    }

    /// A type that is no typed pointer, and that ends at `end`.
    fn suffixed_type(&mut self, end: usize) -> Result<Type> {
        let start = self.cursor;
        // The parameters of a function type are the last group, unless that belongs to a keyword.
        let (mut scan, mut parameters) = (start, None);
        while scan.at < end {
            let takes_group = scan.eat_word("addrspace") || scan.eat_word("target");
            parameters = (!takes_group && scan.peek() == b'(').then_some(scan);
            scan.skip()?;
        }
        let Some(parameters) = parameters else {
            let ty = self.plain_type()?;
            return if self.cursor.at < end { Err(self.cursor.expected("the end of the type")) } else { Ok(ty) };
        };
        self.cursor = start.until(parameters.at);
        let result = self.type_that_is("a result type", |ty| !matches!(ty, Type::Function(_)))?;
        self.cursor = parameters;
        self.cursor.expect(b'(')?;
        let mut function = FunctionType { result, parameters: Vec::new(), variadic: false };
        while !function.variadic && self.cursor.next_item(function.parameters.is_empty(), b')')? {
            function.variadic = self.cursor.eat_word("...");
            if function.variadic {
                self.cursor.expect(b')')?;
            } else {
                function.parameters.push(self.type_that_is("the type of a value", is_first_class)?);
            }
        }
        Ok(Type::Function(Arc::new(function)))
    }

    fn plain_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        match self.cursor.peek() {
            b'%' => return self.named_type(),
            _ if self.is_at_structure() => return self.structure(Name::None),
            b'[' | b'<' => return self.sequence(),
            _ => {}
        }
        match self.cursor.word().unwrap_or_default() {
            "void" => Ok(Type::Void),
            "ptr" => Ok(Type::ptr(self.address_space()?.unwrap_or(0))),
            "target" => Ok(Type::Other(Arc::new(format!("target({})", self.cursor.parenthesised()?)))),
            "x86_mmx" => Ok(Type::Vector(Arc::new(VectorType { len: 1, scalable: false, element: Type::Int(64) }))),
            word if is_opaque_keyword(word) => Ok(Type::Other(Arc::new(word.to_owned()))),
            word => match (FloatKind::from_keyword(word), word.strip_prefix('i').map(str::parse::<u128>)) {
                (Some(kind), _) => Ok(Type::Float(kind)),
                (_, Some(Ok(bits))) if bits > INTEGER_WIDTH.most as u128 => {
                    Err(ParseError::limit(Some(self.cursor.since(start.at)), INTEGER_WIDTH))
                }
                (_, Some(Ok(bits @ 1..))) => Ok(Type::Int(bits as u32)),
                _ => Err(start.expected("a type")),
            },
        }
    }

    pub fn is_at_structure(&self) -> bool {
        let mut cursor = self.cursor;
        cursor.eat(b'<');
        cursor.peek() == b'{'
    }

    fn structure(&mut self, name: Name) -> Result<Type> {
        let packed = self.cursor.eat(b'<');
        self.cursor.expect(b'{')?;
        let mut fields = Vec::new();
        while self.cursor.next_item(fields.is_empty(), b'}')? {
            fields.push(self.type_that_is("the type of a value", is_first_class)?);
        }
        if packed {
            self.cursor.expect(b'>')?;
        }
        Ok(Type::Struct(Arc::new(StructType { name, fields, packed, opaque: false })))
    }

    /// An array or vector type.
    fn sequence(&mut self) -> Result<Type> {
        if self.cursor.eat(b'[') {
            let len = self.cursor.number()?;
            self.cursor.expect(b'x')?;
            let element = self.type_that_is("the type of a value", is_first_class)?;
            self.cursor.expect(b']')?;
            return Ok(Type::Array(Arc::new(ArrayType { len, element })));
        }
        self.cursor.expect(b'<')?;
        let scalable = self.cursor.eat_word("vscale");
        if scalable {
            self.cursor.expect(b'x')?;
        }
        let start = self.cursor;
        let len =
            Some(self.cursor.number()?).filter(|&len| len > 0).ok_or_else(|| start.expected("a length above 0"))?;
        self.cursor.expect(b'x')?;
        let is_scalar = |ty: &Type| matches!(ty, Type::Int(_) | Type::Float(_) | Type::Ptr { .. } | Type::Other(_));
        let element = self.type_that_is("a number or pointer type", is_scalar)?;
        self.cursor.expect(b'>')?;
        Ok(Type::Vector(Arc::new(VectorType { len, scalable, element })))
    }

    fn named_type(&mut self) -> Result<Type> {
        let start = self.cursor.at;
        let name = self.cursor.name(b'%')?.name();
        let span = self.cursor.since(start);
        let Some(definition) = self.scope.types.definitions.get(&name) else {
            return Err(ParseError::ill_formed(span, format!("the type `%{name}` is not defined"))
                .with_help(format!("its layout decides the addresses, so add the line `%{name} = type …`")));
        };
        if let Some((ty, _)) = definition.resolved.get() {
            return Ok(ty.clone());
        }
        let resume = std::mem::replace(&mut self.cursor, definition.text);
        let is_pointer = skip_type(&mut { definition.text }).is_ok_and(|pointer| pointer.is_some());
        let ty = if self.cursor.eat_word("opaque") {
            Type::Struct(Arc::new(StructType { name, fields: Vec::new(), packed: false, opaque: true }))
        } else if self.is_at_structure() && !is_pointer {
            self.structure(name)?
        } else {
            self.ty()?
        };
        self.cursor = resume;
        let measure = self.within_limits(&ty, span)?;
        Ok(definition.resolved.get_or_init(|| (ty, measure)).0.clone())
    }

    /// `addrspace(N)`, if that is next.
    pub fn address_space(&mut self) -> Result<Option<u32>> {
        if !self.cursor.eat_word("addrspace") {
            return Ok(None);
        }
        self.cursor.expect(b'(')?;
        let (start, layout) = (self.cursor, &self.scope.module.layout);
        let space = match self.cursor.string() {
            Ok("A") => layout.stack_address_space,
            Ok("G") => layout.global_address_space,
            Ok("P") => layout.program_address_space,
            Ok(_) => return Err(start.expected("an address space")),
            Err(_) => self.cursor.number()?,
        };
        self.cursor.expect(b')')?;
        Ok(Some(space))
    }
}

#[cold]
pub(super) fn wrong_type(span: Span, kind: &str, found: &Type) -> ParseError {
    ParseError::ill_formed(span, format!("expected {kind}, found `{}`", found.to_string().escape_debug()))
}
