//! Statements.

use super::expressions::arity;
use super::{Compiler, Source};
use crate::ids::ActionId;
use crate::rules::syntax::{Node, Shape, Statement};
use crate::rules::{Attempt, Body, Effect, Expr, Frame, Function, Operator, Type};
use crate::source::Fault;

impl Compiler<'_> {
    pub(super) fn statements(
        &mut self,
        source: Source<'_>,
        list: &[Statement],
    ) -> Result<Vec<Effect>, Fault> {
        let mut effects = Vec::new();
        for statement in list {
            self.nodes = 0;
            self.statement(source, statement, &mut effects)?;
        }
        Ok(effects)
    }

    fn block(&mut self, source: Source<'_>, list: &[Statement]) -> Result<Vec<Effect>, Fault> {
        self.scoped(|this| this.statements(source, list))
    }

    fn statement(
        &mut self,
        source: Source<'_>,
        statement: &Statement,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Fault> {
        let effect = match statement {
            Statement::Assign(target, operator, value) => {
                self.scoped(|this| this.assign(source, target, *operator, value, effects))?
            }
            Statement::Let(name, value) => match self.effect_call(source, value)? {
                Some((function, args)) => {
                    Effect::Call(function, args, Some(self.bind(source, name, function.returns)?))
                }
                None => {
                    let (value, holds) = self.infer(source, value)?;
                    Effect::Let(self.bind(source, name, holds)?, value)
                }
            },
            Statement::Call(node) => match self.effect_call(source, node)? {
                Some((function, args)) => Effect::Call(function, args, None),
                None => {
                    self.infer(source, node)?;
                    return Err(source.fault(&node.at, "this is a test, and does nothing alone"));
                }
            },
            Statement::Try(actor, call) => {
                Effect::Try(self.attempted(source, actor.as_ref(), call)?)
            }
            Statement::Show(node) => match self.infer(source, node)? {
                (Expr::Get(property, mut owner), Type::Text) if owner.len() < 2 => {
                    Effect::Show(owner.pop().unwrap_or(Expr::Constant(0)), property)
                }
                _ => return Err(source.fault(&node.at, "expected a property that holds a text")),
            },
            Statement::If(condition, yes, no) => Effect::If(
                self.expect(source, condition, Type::Flag)?,
                self.block(source, yes)?,
                self.block(source, no)?,
            ),
            Statement::For(binding, body) => self.scoped(|this| {
                let (slot, domain) = this.binding(source, binding)?;
                Ok(Effect::For(slot, domain, this.statements(source, body)?))
            })?,
            Statement::While(condition, body) => Effect::While(
                self.expect(source, condition, Type::Flag)?,
                self.block(source, body)?,
            ),
        };
        effects.push(effect);
        Ok(())
    }

    fn assign(
        &mut self,
        source: Source<'_>,
        target: &Node,
        operator: Option<Operator>,
        value: &Node,
        effects: &mut Vec<Effect>,
    ) -> Result<Effect, Fault> {
        let old = self.infer(source, target)?;
        if operator.is_some() && old.1 != Type::Number {
            return Err(source.fault(&target.at, format!("expected a number, found {}", old.1)));
        }
        let mut new = match self.effect_call(source, value)? {
            Some((function, args)) if function.returns == old.1 => {
                let slot = self.reserve(source, &value.at)?;
                effects.push(Effect::Call(function, args, Some(slot)));
                Expr::Slot(slot)
            }
            Some((function, _)) => {
                let cause = format!("expected {}, found {}", old.1, function.returns);
                return Err(source.fault(&value.at, cause));
            }
            None => self.expect_like(source, value, &old)?,
        };
        if let Some(operator) = operator {
            new = Expr::Binary(operator, [old.0.clone(), new].into());
        }
        match (old.0, self.cell(source, target)?) {
            (Expr::Slot(slot), _) if slot >= Frame::LOCALS => Ok(Effect::Let(slot, new)),
            (Expr::Get(..) | Expr::Flag(..), Some((property, args))) => {
                self.changed.push(property);
                Ok(Effect::Set(property, args, new))
            }
            _ => Err(source.fault(&target.at, "only a property, variable or relation can be set")),
        }
    }

    /// Compiles `node` if it calls a function that changes something.
    fn effect_call(
        &mut self,
        source: Source<'_>,
        node: &Node,
    ) -> Result<Option<(&'static Function, Vec<Expr>)>, Fault> {
        match &node.shape {
            Shape::Call(name, args)
                if Function::named(&name.text)
                    .is_some_and(|f| matches!(f.body, Body::Effect(_))) =>
            {
                self.function(source, name, args).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub(super) fn attempted(
        &mut self,
        source: Source<'_>,
        actor: Option<&Node>,
        call: &Node,
    ) -> Result<Attempt, Fault> {
        let actor = actor.map(|actor| self.expect(source, actor, Type::Thing)).transpose()?;
        let (action, args) = self.action_call(source, call)?;
        let roles = self.world.actions[action].roles.iter();
        let types: Vec<Type> = roles.map(|role| role.takes.type_in_rules()).collect();
        Ok(Attempt { actor, action, args: self.each(source, args, &types)? })
    }

    pub(super) fn action_call<'n>(
        &self,
        source: Source<'_>,
        call: &'n Node,
    ) -> Result<(ActionId, &'n [Node]), Fault> {
        let (name, args) = match &call.shape {
            Shape::Name(name) => (name, &[][..]),
            Shape::Call(name, args) => (name, &args[..]),
            _ => return Err(source.fault(&call.at, "expected an action, such as `take(thing)`")),
        };
        let action = self.action(source, name)?;
        let roles = &self.world.actions[action].roles;
        let required = roles.iter().rposition(|role| !role.optional).map_or(0, |last| last + 1);
        arity(source, name, args.len().clamp(required, roles.len()), args)?;
        Ok((action, args))
    }
}
