//! Messages in Fluent syntax, reduced to what a lexical view needs.

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser;
use indexmap::IndexSet;

use super::masked::Masked;
use crate::ids::Span;
use crate::limits::NESTING;
use crate::source::{Fault, Faults, Located, SourceFile};

/// The wording of one message.
#[derive(Clone, Debug, Default)]
pub struct Template {
    /// Its pieces, in order.
    pub pieces: Vec<Piece>,
    /// Where it was written.
    pub span: Span,
}

/// A piece of a message.
#[derive(Clone, Debug)]
pub enum Piece {
    /// Fixed text.
    Text(String),
    /// `{$name}`, inside any functions that name features: `{INDEF(DAT($name))}`.
    Value(String, Vec<String>),
    /// `{-lemma}` or `{VERB("lemma")}`: a verb that agrees with its subject, or with the value
    /// that `{VERB("lemma", $name)}` names.
    Verb(String, Option<String>),
    /// `{AGREE("lemma", $name)}`: an adjective that agrees with a value.
    Adjective(String, String),
    /// `{UNIT($name, "metre")}`: a number of some unit, told in the local one.
    Measure(String, String),
    /// A choice by a value: its name, the cases by key, and the index of the default.
    Select(String, Vec<(String, Vec<Piece>)>, usize),
}

impl Template {
    /// A message that is only text.
    pub fn plain(text: &str) -> Self {
        Self { pieces: vec![Piece::Text(text.to_owned())], span: Span::default() }
    }

    /// Reads a text from a world file. Lines are joined, and a blank line starts a paragraph.
    pub fn parse_inline(text: &Located) -> Result<Self, Fault> {
        let fault = |cause: String| Fault::new(text.span, cause);
        check_nesting(text).map_err(fault)?;
        let (mut source, mut depth, mut blank) = (String::from("m = "), 0, false);
        for (index, line) in text.trim().lines().map(str::trim).enumerate() {
            if !line.is_empty() && index > 0 {
                source += match (depth, blank) {
                    (0, true) => r#"{"\u000A\u000A"}"#,
                    (0, false) => " ",
                    _ => "\n ",
                };
            }
            source += line;
            depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
            blank = line.is_empty();
        }
        let help = r#"write a value as {$name}, a verb as {-take}, and a brace as {"{"}; give an expression a name under `with`"#;
        let source = Masked::new(&source);
        let pieces = match parser::parse_runtime(source.as_str()) {
            _ if text.trim().is_empty() => Vec::new(),
            Ok(resource) => match resource.body.as_slice() {
                [Entry::Message(ast::Message { value: Some(pattern), .. })] => {
                    pieces(pattern, &source).map_err(|cause| fault(cause).help(help))?
                }
                _ => return Err(fault("the braces do not match".to_owned()).help(help)),
            },
            Err((_, errors)) => return Err(fault(errors[0].to_string()).help(help)),
        };
        Ok(Self { pieces, span: text.span })
    }

    /// Reads an `.ftl` file.
    pub fn parse_file(file: &SourceFile, faults: &mut Faults) -> Vec<(String, Self)> {
        let text: &str = &file.text;
        if let Err(cause) = check_nesting(text) {
            faults.push(Fault::new(Span::new(file.base, file.base), cause));
            return Vec::new();
        }
        let masked = Masked::new(text);
        let (resource, errors) =
            parser::parse_runtime(masked.as_str()).map_or_else(|both| both, |ok| (ok, Vec::new()));
        for error in errors {
            let at = error.pos.start.min(text.len());
            faults.push(Fault::syntax(file, at..at, error.to_string()));
        }
        let mut seen = rustc_hash::FxHashMap::default();
        let message = |entry| {
            let Entry::Message(ast::Message::<&str> { id, value: Some(pattern), .. }) = entry
            else {
                return None;
            };
            let (start, id) = (masked.position(id.name), masked.original(id.name));
            let span = Span::new(file.base + start, file.base + start + id.len());
            if let Some(other) = seen.insert(id, span) {
                faults.push(Fault::clash(span, other, "message", id));
            }
            let pieces =
                faults.keep(pieces(&pattern, &masked).map_err(|cause| Fault::new(span, cause)))?;
            Some((id.to_owned(), Self { pieces, span }))
        };
        resource.body.into_iter().filter_map(message).collect()
    }

    /// The names of the values that it uses, each once, in order.
    pub fn values(&self) -> Vec<&str> {
        fn collect<'a>(pieces: &'a [Piece], names: &mut IndexSet<&'a str>) {
            for piece in pieces {
                if let Piece::Value(name, _)
                | Piece::Select(name, ..)
                | Piece::Verb(_, Some(name))
                | Piece::Adjective(_, name)
                | Piece::Measure(name, _) = piece
                {
                    names.insert(name);
                }
                if let Piece::Select(_, cases, _) = piece {
                    cases.iter().for_each(|case| collect(&case.1, names));
                }
            }
        }
        let mut names = IndexSet::new();
        collect(&self.pieces, &mut names);
        names.into_iter().collect()
    }
}

/// The Fluent parser recurses without a bound of its own.
fn check_nesting(text: &str) -> Result<(), String> {
    let (mut braces, mut brackets) = (0usize, 0usize);
    for byte in text.bytes() {
        match byte {
            b'{' => braces += 1,
            b'}' => (braces, brackets) = (braces.saturating_sub(1), 0),
            b'(' if braces > 0 => brackets += 1,
            _ => {}
        }
        if braces + brackets > NESTING {
            return Err(format!("braces nest more than {NESTING} levels deep"));
        }
    }
    Ok(())
}

fn pieces(pattern: &ast::Pattern<&str>, source: &Masked<'_>) -> Result<Vec<Piece>, String> {
    let mut all: Vec<Piece> = Vec::new();
    for element in &pattern.elements {
        let piece = match element {
            PatternElement::TextElement { value } => Piece::Text(source.original(value).into()),
            PatternElement::Placeable { expression } => placeable(expression, source)?,
        };
        match (all.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => text.push_str(&more),
            (_, piece) => all.push(piece),
        }
    }
    Ok(all)
}

fn placeable(expression: &Expression<&str>, source: &Masked<'_>) -> Result<Piece, String> {
    match expression {
        Expression::Inline(inner) => inline(inner, source),
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let case = |variant: &ast::Variant<&str>| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                Ok((key.to_owned(), pieces(&variant.value, source)?))
            };
            let cases = variants.iter().map(case).collect::<Result<_, String>>()?;
            let default = variants.iter().position(|variant| variant.default).unwrap_or(0);
            Ok(Piece::Select(source.original(id.name).into(), cases, default))
        }
        Expression::Select { .. } => Err("only a $value can choose between variants".to_owned()),
    }
}

fn inline(expression: &InlineExpression<&str>, source: &Masked<'_>) -> Result<Piece, String> {
    match expression {
        InlineExpression::StringLiteral { value } => Ok(Piece::Text(
            fluent_syntax::unicode::unescape_unicode_to_string(source.original(value)).into_owned(),
        )),
        InlineExpression::NumberLiteral { value } => Ok(Piece::Text((*value).to_owned())),
        InlineExpression::VariableReference { id } => {
            Ok(Piece::Value(source.original(id.name).into(), Vec::new()))
        }
        InlineExpression::TermReference { id, .. } => {
            Ok(Piece::Verb(source.original(id.name).into(), None))
        }
        InlineExpression::Placeable { expression } => placeable(expression, source),
        InlineExpression::MessageReference { id, .. } => {
            Err(format!("`{{{0}}}` should be the value `{{${0}}}` or the verb `{{-{0}}}`", id.name))
        }
        InlineExpression::FunctionReference { id, arguments } => {
            let arguments: Result<Vec<_>, _> =
                arguments.positional.iter().map(|argument| inline(argument, source)).collect();
            function(id.name, &arguments?)
        }
    }
}

fn function(name: &str, arguments: &[Piece]) -> Result<Piece, String> {
    use Piece::{Text, Value};
    Ok(match (name, arguments) {
        ("VERB", [Text(lemma)]) => Piece::Verb(lemma.clone(), None),
        ("VERB", [Text(lemma), Value(of, _)]) => Piece::Verb(lemma.clone(), Some(of.clone())),
        ("AGREE", [Text(lemma), Value(of, _)]) => Piece::Adjective(lemma.clone(), of.clone()),
        ("UNIT", [Value(amount, _), Text(unit)]) => Piece::Measure(amount.clone(), unit.clone()),
        ("VERB" | "AGREE", _) => return Err(format!(r#"write {name}("lemma", $value)"#)),
        ("UNIT", _) => return Err(r#"write UNIT($value, "metre")"#.to_owned()),
        (feature, [Value(value, features)]) => {
            let feature = if feature == "A" { "indef".into() } else { feature.to_lowercase() };
            Value(value.clone(), [&features[..], &[feature]].concat())
        }
        _ => return Err(format!("{name} takes one $value")),
    })
}
