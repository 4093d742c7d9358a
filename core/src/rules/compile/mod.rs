//! Resolves the names in rules, and checks their types.

mod expressions;
mod statements;

use std::ops::Range;

use super::syntax::{self, Name, Node, Shape, SyntaxError};
use super::{Attempt, Effect, Expr, Frame, Type};
use crate::ids::{ActionId, Property, Span};
use crate::limits::SLOTS;
use crate::source::{Fault, Located};
use crate::world::World;

/// A named expression, which is written out wherever it is used.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    pub params: Vec<String>,
    body: Node,
    pub source: Located,
}

impl Definition {
    /// Parses `name(a, b)` and its body.
    pub fn parse(world: &World, head: &Located, body: &Located) -> Result<(String, Self), Fault> {
        let param = |node: Node| match node.shape {
            Shape::Name(name) => Some(name.text),
            _ => None,
        };
        let (name, params) = match Source::new(world, head).expression()?.shape {
            Shape::Name(name) => (name.text, Some(Vec::new())),
            Shape::Call(name, params) => (name.text, params.into_iter().map(param).collect()),
            _ => (String::new(), None),
        };
        let params =
            params.ok_or_else(|| Fault::new(head.span, "expected `name` or `name(a, b)`"))?;
        let parsed = Source::new(world, body).expression()?;
        Ok((name, Self { params, body: parsed, source: body.clone() }))
    }
}

/// The names that a rule can use besides the world's.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    names: Vec<(String, Expr, Type)>,
    next_slot: usize,
}

impl Default for Scope {
    fn default() -> Self {
        let scope = Self { names: Vec::new(), next_slot: Frame::LOCALS };
        scope
            .with("actor", Frame::ACTOR, Type::Thing)
            .with("issuer", Frame::ISSUER, Type::Thing)
            .with("action", Frame::ACTION, Type::Action)
            .with("origin", Frame::ORIGIN, Type::Thing)
            .with("typed", Frame::TYPED, Type::Flag)
    }
}

impl Scope {
    /// The scope in which `name` is the thing spoken of.
    pub fn about(name: &str) -> Self {
        Self::default().with(name, Frame::ROLES, Type::Thing)
    }

    /// The scope of an action's roles. `thing` and `other` stand for the first two.
    pub fn of_roles<'a>(roles: impl Iterator<Item = (&'a str, Type)> + Clone) -> Self {
        let mut scope = Self::default();
        for (slot, alias) in ["thing", "other"].into_iter().enumerate() {
            match roles.clone().nth(slot) {
                Some((_, Type::Thing)) => {
                    scope = scope.with(alias, Frame::ROLES + slot, Type::Thing)
                }
                _ => scope.define(alias, Expr::Constant(0), Type::Thing),
            }
        }
        roles
            .enumerate()
            .fold(scope, |scope, (slot, role)| scope.with(role.0, Frame::ROLES + slot, role.1))
    }

    pub fn with(mut self, name: &str, slot: usize, holds: Type) -> Self {
        self.define(name, Expr::Slot(slot), holds);
        self
    }

    pub fn define(&mut self, name: &str, value: Expr, holds: Type) {
        self.names.push((name.to_owned(), value, holds));
    }

    fn get(&self, name: &str) -> Option<(Expr, Type)> {
        let found = self.names.iter().rfind(|entry| entry.0 == name)?;
        Some((found.1.clone(), found.2))
    }
}

/// A string from a file, and where its characters lie.
#[derive(Clone, Copy)]
struct Source<'a> {
    world: &'a World,
    text: &'a Located,
}

impl<'a> Source<'a> {
    fn new(world: &'a World, text: &'a Located) -> Self {
        Self { world, text }
    }

    /// Points at a part of the string, or at all of it if escapes hide where that part is.
    fn span(self, part: &Range<usize>) -> Span {
        let whole = self.text.span;
        let found = self.world.sources.file(whole).and_then(|file| {
            let written =
                &file.text[whole.start as usize - file.base..whole.end as usize - file.base];
            written.find(&self.text.value)
        });
        found.map_or(whole, |offset| {
            let base = whole.start as usize + offset;
            Span::new(base + part.start, base + part.end)
        })
    }

    fn fault(self, part: &Range<usize>, cause: impl Into<String>) -> Fault {
        Fault::new(self.span(part), cause)
    }

    fn unknown<'n>(self, what: &str, name: &Name, known: impl Iterator<Item = &'n str>) -> Fault {
        let known = known.filter(|name| !name.starts_with(['_', '#']) && !name.is_empty());
        Fault::unknown(self.span(&name.at), what, &name.text, known)
    }

    fn syntax(self, error: SyntaxError) -> Fault {
        let foreign = self.text[error.at..].starts_with(['=', '&', '|', '!']);
        let help = foreign.then(|| "conditions use `==`, `!=`, `and`, `or` and `not`".to_owned());
        Fault { help, ..self.fault(&(error.at..error.at), error.cause) }
    }

    fn expression(self) -> Result<Node, Fault> {
        syntax::parse_expression(self.text).map_err(|error| self.syntax(error))
    }
}

/// Compiles the strings of one rule, which share its local names.
pub(crate) struct Compiler<'a> {
    world: &'a World,
    pub scope: Scope,
    /// The properties that the statements so far change.
    pub changed: Vec<Property>,
    depth: usize,
    nodes: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(world: &'a World, scope: Scope) -> Self {
        Self { world, scope, changed: Vec::new(), depth: 0, nodes: 0 }
    }

    /// An expression of any type.
    pub fn value(&mut self, text: &Located) -> Result<(Expr, Type), Fault> {
        let source = self.start(text);
        self.infer(source, &source.expression()?)
    }

    /// An expression of one type.
    pub fn typed(&mut self, text: &Located, wanted: Type) -> Result<Expr, Fault> {
        let source = self.start(text);
        self.expect(source, &source.expression()?, wanted)
    }

    /// A list of statements.
    pub fn effects(&mut self, text: &Located) -> Result<Vec<Effect>, Fault> {
        let source = self.start(text);
        let parsed = syntax::parse_statements(text).map_err(|error| source.syntax(error))?;
        self.statements(source, &parsed)
    }

    /// An action with its arguments, such as `open(door)`.
    pub fn attempt(&mut self, text: &Located) -> Result<Attempt, Fault> {
        let source = self.start(text);
        self.attempted(source, None, &source.expression()?)
    }

    /// The same for a remap, where words can stand for a thing.
    pub fn remapped(&mut self, text: &Located) -> Result<(ActionId, Vec<(Expr, Type)>), Fault> {
        let source = self.start(text);
        let node = source.expression()?;
        let (action, args) = self.action_call(source, &node)?;
        let args = args.iter().zip(&self.world.actions[action].roles).map(|(arg, role)| match self
            .infer(
            source, arg,
        )? {
            words @ (_, Type::Words) => Ok(words),
            _ => Ok((self.expect(source, arg, role.takes.type_in_rules())?, Type::Thing)),
        });
        Ok((action, args.collect::<Result<_, Fault>>()?))
    }

    fn start<'s>(&mut self, text: &'s Located) -> Source<'s>
    where
        'a: 's,
    {
        (self.depth, self.nodes) = (0, 0);
        Source::new(self.world, text)
    }

    fn reserve(&mut self, source: Source<'_>, at: &Range<usize>) -> Result<usize, Fault> {
        if self.scope.next_slot == SLOTS {
            let most = SLOTS - Frame::LOCALS;
            return Err(source.fault(at, format!("a rule can bind at most {most} names at once")));
        }
        self.scope.next_slot += 1;
        Ok(self.scope.next_slot - 1)
    }

    fn bind(&mut self, source: Source<'_>, name: &Name, holds: Type) -> Result<usize, Fault> {
        let slot = self.reserve(source, &name.at)?;
        self.scope.define(&name.text, Expr::Slot(slot), holds);
        Ok(slot)
    }

    /// Forgets afterwards the names that `inner` binds.
    fn scoped<T>(&mut self, inner: impl FnOnce(&mut Self) -> T) -> T {
        let (names, slot) = (self.scope.names.len(), self.scope.next_slot);
        let result = inner(self);
        self.scope.names.truncate(names);
        self.scope.next_slot = slot;
        result
    }
}

impl std::fmt::Display for Type {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Self::Flag => "true or false",
            Self::Number => "a number",
            Self::Thing => "a thing",
            Self::Choice => "a choice",
            Self::Text => "a text",
            Self::Words => "typed words",
            Self::Action => "an action",
            Self::Kind => "a kind",
            Self::Timer => "a timer",
        })
    }
}
