//! Expressions.

use super::{Compiler, Scope, Source};
use crate::ids::{Id, KindId, Property};
use crate::limits::{EXPRESSION_NODES, NESTING};
use crate::rules::syntax::{Binding, Name, Node, Reach, Shape};
use crate::rules::{Body, Domain, Expr, Function, Operator, Quantifier, Query, Type};
use crate::source::Fault;
use crate::state::Value;
use crate::world::Storage;

type Typed = Result<(Expr, Type), Fault>;

fn constant(id: impl Id, holds: Type) -> (Expr, Type) {
    (Expr::Constant(id.index() as Value), holds)
}

impl Compiler<'_> {
    pub(super) fn expect(
        &mut self,
        source: Source<'_>,
        node: &Node,
        wanted: Type,
    ) -> Result<Expr, Fault> {
        let world = self.world;
        // Kinds, actions and timers may share a name with a thing, so the wanted type decides.
        if let Shape::Name(name) = &node.shape {
            let bound = self.scope.get(&name.text).is_some_and(|bound| bound.1 == wanted);
            match wanted {
                _ if bound => {}
                Type::Kind => return Ok(constant(self.kind(source, name)?, wanted).0),
                Type::Action => return Ok(constant(self.action(source, name)?, wanted).0),
                Type::Timer => {
                    let timers = world.properties.names().filter_map(|n| n.strip_prefix("_timer "));
                    let timer = world.properties.id(&format!("_timer {}", name.text));
                    let timer = timer.ok_or_else(|| source.unknown("timer", name, timers))?;
                    return Ok(constant(timer, wanted).0);
                }
                _ => {}
            }
        }
        match self.infer(source, node)? {
            (expr, found) if found == wanted => Ok(expr),
            (expr, Type::Thing | Type::Text | Type::Words) if wanted == Type::Flag => {
                Ok(Expr::Binary(Operator::Unequal, [expr, Expr::Constant(0)].into()))
            }
            (_, found) => {
                let help = (wanted == Type::Words).then(|| {
                    "to compare words with a thing, write `means(words, thing)`".to_owned()
                });
                Err(Fault {
                    help,
                    ..source.fault(&node.at, format!("expected {wanted}, found {found}"))
                })
            }
        }
    }

    /// Like `expect`, and a quoted choice must be one that `model` can have.
    pub(super) fn expect_like(
        &mut self,
        source: Source<'_>,
        node: &Node,
        model: &(Expr, Type),
    ) -> Result<Expr, Fault> {
        if let (Shape::Quoted(text), (Expr::Get(property, _), Type::Choice)) = (&node.shape, model)
        {
            let choices = &self.world.properties[*property].choices;
            let choices = choices.iter().map(|&choice| self.world.concepts.name(choice));
            if !choices.clone().any(|choice| choice == text) {
                return Err(Fault::unknown(source.span(&node.at), "choice", text, choices));
            }
        }
        self.expect(source, node, model.1)
    }

    pub(super) fn infer(&mut self, source: Source<'_>, node: &Node) -> Typed {
        (self.depth, self.nodes) = (self.depth + 1, self.nodes + 1);
        if self.depth > 2 * NESTING || self.nodes > EXPRESSION_NODES {
            let cause = format!(
                "with its definitions written out, this passes {EXPRESSION_NODES} parts or {} levels",
                2 * NESTING
            );
            return Err(source.fault(&node.at, cause).help("a definition cannot use itself"));
        }
        let typed = self.shape(source, node);
        self.depth -= 1;
        typed
    }

    fn shape(&mut self, source: Source<'_>, node: &Node) -> Typed {
        let flag = |expr| Ok((expr, Type::Flag));
        match &node.shape {
            Shape::Number(number) => Ok((Expr::Constant(*number), Type::Number)),
            Shape::Quoted(text) => match self.world.concepts.id(text) {
                Some(concept) => Ok(constant(concept, Type::Choice)),
                None => Err(source
                    .fault(&node.at, format!("no property has the choice `{text}`"))
                    .help("write ids without quotes")),
            },
            Shape::Name(name) => self.name(source, name),
            Shape::Property(..) => self.get(source, node),
            Shape::Call(name, args) => self.call(source, node, name, args),
            Shape::Is(thing, kind) => flag(Expr::Is(
                self.expect(source, thing, Type::Thing)?.into(),
                self.kind(source, kind)?,
            )),
            Shape::Not(inner) => flag(match self.expect(source, inner, Type::Flag)? {
                Expr::Binary(Operator::Unequal, sides) => Expr::Binary(Operator::Equal, sides),
                Expr::Binary(Operator::Equal, sides) => Expr::Binary(Operator::Unequal, sides),
                once => Expr::Not(once.into()),
            }),
            Shape::And(parts) => flag(Expr::And(self.tests(source, parts)?)),
            Shape::Or(parts) => flag(Expr::Or(self.tests(source, parts)?)),
            Shape::Binary(operator @ (Operator::Equal | Operator::Unequal), sides) => {
                let left = self.infer(source, &sides[0])?;
                let right = match (&sides[1].shape, left.1) {
                    (Shape::Quoted(words), Type::Words) => {
                        let says = Expr::Says(left.0.into(), words.clone());
                        let equal = *operator == Operator::Equal;
                        return flag(if equal { says } else { Expr::Not(says.into()) });
                    }
                    _ => self.expect_like(source, &sides[1], &left)?,
                };
                if left.0 == right && matches!(right, Expr::Slot(_)) {
                    let help = "a role hides a thing with the same id, so rename the thing";
                    return Err(source
                        .fault(&node.at, "this compares something with itself")
                        .help(help));
                }
                flag(Expr::Binary(*operator, [left.0, right].into()))
            }
            Shape::Binary(operator, sides) => {
                use Operator::{AtLeast, AtMost, Greater, Less};
                let left = self.expect(source, &sides[0], Type::Number)?;
                let right = self.expect(source, &sides[1], Type::Number)?;
                let compares = matches!(operator, Less | AtMost | Greater | AtLeast);
                let result = if compares { Type::Flag } else { Type::Number };
                Ok((Expr::Binary(*operator, [left, right].into()), result))
            }
            Shape::If(parts) => {
                let condition = self.expect(source, &parts[0], Type::Flag)?;
                let (yes, holds) = self.infer(source, &parts[1])?;
                Ok((
                    Expr::If([condition, yes, self.expect(source, &parts[2], holds)?].into()),
                    holds,
                ))
            }
            Shape::Quantified(quantifier, binding, body) => self.scoped(|this| {
                let (slot, domain) = this.binding(source, binding)?;
                let (wanted, result) = match quantifier {
                    Quantifier::Some | Quantifier::All => (Type::Flag, Type::Flag),
                    Quantifier::Count => (Type::Flag, Type::Number),
                    Quantifier::First => (Type::Flag, Type::Thing),
                    Quantifier::Sum => (Type::Number, Type::Number),
                };
                let body = this.expect(source, body, wanted)?;
                if let (Quantifier::Some, Domain::In(of), Expr::Constant(1)) =
                    (quantifier, &domain, &body)
                {
                    return flag(Expr::Where(Query::Holds, [of.clone(), Expr::Constant(0)].into()));
                }
                Ok((Expr::Quantified(*quantifier, slot, domain.into(), body.into()), result))
            }),
        }
    }

    /// The parts of `and` or `or`, which take anything but zero as true without being told.
    fn tests(&mut self, source: Source<'_>, nodes: &[Node]) -> Result<Vec<Expr>, Fault> {
        let bare = |test| match test {
            Expr::Binary(Operator::Unequal, sides) if sides[1] == Expr::Constant(0) => {
                sides[0].clone()
            }
            other => other,
        };
        Ok(self.each(source, nodes, &[Type::Flag])?.into_iter().map(bare).collect())
    }

    /// Compiles a list against a list of types, whose last is repeated as needed.
    pub(super) fn each(
        &mut self,
        source: Source<'_>,
        nodes: &[Node],
        types: &[Type],
    ) -> Result<Vec<Expr>, Fault> {
        let types = types.iter().chain(types.last().into_iter().cycle());
        nodes.iter().zip(types).map(|(node, &wanted)| self.expect(source, node, wanted)).collect()
    }

    pub(super) fn binding(
        &mut self,
        source: Source<'_>,
        binding: &Binding,
    ) -> Result<(usize, Domain), Fault> {
        let domain = match (binding.range, &binding.of.shape) {
            (Reach::In, _) => Domain::In(self.expect(source, &binding.of, Type::Thing)?),
            (Reach::Within, _) => Domain::Within(self.expect(source, &binding.of, Type::Thing)?),
            (Reach::Of, Shape::Name(kind)) => Domain::Of(self.kind(source, kind)?),
            (Reach::Of, _) => return Err(source.fault(&binding.of.at, "expected a kind")),
        };
        Ok((self.bind(source, &binding.name, Type::Thing)?, domain))
    }

    fn name(&mut self, source: Source<'_>, name: &Name) -> Typed {
        let (world, text) = (self.world, name.text.as_str());
        let variable = world.properties.id(text).filter(|&id| world.properties[id].arity == 0);
        if let Some((mut bound, holds)) = self.scope.get(text) {
            bound.walk(&mut |_| self.nodes += 1);
            Ok((bound, holds))
        } else if let Ok(truth) = text.parse::<bool>() {
            Ok((Expr::Constant(truth.into()), Type::Flag))
        } else if let Some(variable) = variable {
            Ok((Expr::Get(variable, Vec::new()), world.properties[variable].holds))
        } else if let Some(thing) = world.things.id(text) {
            Ok(constant(thing, Type::Thing))
        } else if world.definitions.get(text).is_some_and(|found| found.params.is_empty()) {
            self.expand(source, name, &[])
        } else {
            let variables = world.properties.iter().filter(|(_, spec)| spec.arity == 0);
            let known = self.scope.names.iter().map(|entry| entry.0.as_str());
            let known = known.chain(variables.map(|(id, _)| world.properties.name(id)));
            Err(source.unknown("name", name, known.chain(world.things.names())))
        }
    }

    /// The cell that a property, variable or relation names, if `node` is one.
    pub(super) fn cell(
        &mut self,
        source: Source<'_>,
        node: &Node,
    ) -> Result<Option<(Property, Vec<Expr>)>, Fault> {
        let properties = &self.world.properties;
        let (name, args) = match &node.shape {
            Shape::Name(name) => (name, &[][..]),
            Shape::Property(owner, name) => (name, std::slice::from_ref(&**owner)),
            Shape::Call(name, args) if args.len() > 1 => (name, &args[..]),
            _ => return Ok(None),
        };
        let fitting = |&id: &Property| properties[id].arity == args.len();
        match properties.id(&name.text).filter(fitting).filter(|_| !name.text.starts_with('_')) {
            Some(property) => Ok(Some((property, self.each(source, args, &[Type::Thing])?))),
            None if args.len() == 1 => {
                let known = properties.iter().map(|pair| pair.0).filter(fitting);
                Err(source.unknown("property", name, known.map(|id| properties.name(id))))
            }
            None => Ok(None),
        }
    }

    fn get(&mut self, source: Source<'_>, node: &Node) -> Typed {
        let cell = self.cell(source, node)?;
        let (property, mut args) =
            cell.ok_or_else(|| source.fault(&node.at, "expected a property"))?;
        let spec = &self.world.properties[property];
        Ok(match spec.storage {
            Storage::Flag(bit) => (Expr::Flag(args.remove(0).into(), bit), Type::Flag),
            _ => (Expr::Get(property, args), spec.holds),
        })
    }

    fn call(&mut self, source: Source<'_>, node: &Node, name: &Name, args: &[Node]) -> Typed {
        let world = self.world;
        if world.definitions.contains_key(&name.text) {
            return self.expand(source, name, args);
        }
        if let Some(relation) = world.properties.id(&name.text)
            && world.properties[relation].arity > 1
        {
            arity(source, name, world.properties[relation].arity, args)?;
            return self.get(source, node);
        }
        if let Some(&(_, query, count, holds)) = Query::ALL.iter().find(|it| it.0 == name.text) {
            arity(source, name, count, args)?;
            let mut things = self.each(source, args, &[Type::Thing])?.into_iter();
            return Ok((
                Expr::Where(
                    query,
                    [(); 2].map(|()| things.next().unwrap_or(Expr::Constant(0))).into(),
                ),
                holds,
            ));
        }
        let (function, args) = self.function(source, name, args)?;
        if let Body::Effect(_) = function.body {
            let cause =
                format!("`{}` changes the game, so it cannot be part of an expression", name.text);
            let help = format!("in `do`, write `let x = {}(...)` first", name.text);
            return Err(source.fault(&name.at, cause).help(help));
        }
        Ok((Expr::Call(function, args), function.returns))
    }

    pub(super) fn function(
        &mut self,
        source: Source<'_>,
        name: &Name,
        args: &[Node],
    ) -> Result<(&'static Function, Vec<Expr>), Fault> {
        let world = self.world;
        let Some(function) = Function::named(&name.text) else {
            let relations = world.properties.iter().filter(|(_, spec)| spec.arity > 1);
            let mut known: Vec<&str> = Function::all().map(|function| function.name).collect();
            known.extend(Query::ALL.map(|query| query.0));
            known.extend(world.definitions.keys().map(String::as_str));
            known.extend(relations.map(|(id, _)| world.properties.name(id)));
            known.sort_unstable();
            let fault = source.unknown("function", name, known.into_iter());
            let is_action = world.actions.id(&name.text).is_some();
            return Err(if is_action {
                fault.help("to attempt an action, put `try` before it")
            } else {
                fault
            });
        };
        arity(source, name, function.params.len(), args)?;
        Ok((function, self.each(source, args, function.params)?))
    }

    fn expand(&mut self, source: Source<'_>, name: &Name, args: &[Node]) -> Typed {
        let definition = &self.world.definitions[&name.text];
        arity(source, name, definition.params.len(), args)?;
        let mut inner = Scope { next_slot: self.scope.next_slot, ..Scope::default() };
        for (param, arg) in definition.params.iter().zip(args) {
            let (value, holds) = self.infer(source, arg)?;
            inner.define(param, value, holds);
        }
        let outer = std::mem::replace(&mut self.scope, inner);
        let body = self.infer(Source::new(self.world, &definition.source), &definition.body);
        self.scope = outer;
        body
    }

    /// A declared kind, or the kind that a declared thing is the only one of.
    fn kind(&self, source: Source<'_>, name: &Name) -> Result<KindId, Fault> {
        let kinds = &self.world.kinds;
        let kind = kinds.id(&name.text).or_else(|| kinds.id(&format!("#{}", name.text)));
        kind.ok_or_else(|| source.unknown("kind", name, kinds.names()))
    }

    pub(super) fn action(&self, source: Source<'_>, name: &Name) -> Result<crate::ActionId, Fault> {
        let actions = &self.world.actions;
        actions.id(&name.text).ok_or_else(|| source.unknown("action", name, actions.names()))
    }
}

pub(super) fn arity(
    source: Source<'_>,
    name: &Name,
    wanted: usize,
    args: &[Node],
) -> Result<(), Fault> {
    if args.len() == wanted {
        return Ok(());
    }
    let plural = if wanted == 1 { "" } else { "s" };
    let cause = format!("`{}` takes {wanted} argument{plural}, not {}", name.text, args.len());
    Err(source.fault(&name.at, cause))
}
