//! Writes out a grammar's rules where they are used, so that every fault is found before play.

use wordglass_core::Span;
use wordglass_core::limits::ROLES;
use wordglass_core::source::{Fault, Located};

use super::symbols::{Pattern, Symbol};
use super::{Document, Fact, List, Part, Piece, Query, Step, Text};
use crate::import::alfworld::limits::{BOUND, NESTING, TEXT_PARTS};
use crate::import::alfworld::pddl::{Action, Atom, Effect, Pddl, Survey, Term};

/// What the grammar has for one action.
pub struct Script {
    pub command: Vec<Piece>,
    /// The positions of the parameters that the command names.
    pub roles: Vec<usize>,
    pub feedback: Text,
    /// The positions of the parameters that the feedback depends on, but for the agent's.
    pub told: Vec<usize>,
}

pub struct Compiler<'a> {
    pddl: &'a Pddl,
    survey: &'a Survey,
    document: &'a Document,
    /// The predicates that some text asks about as `not_…`.
    pub undone: Vec<usize>,
    /// The name and type of each slot.
    scope: Vec<(&'a str, usize)>,
    /// A bit for each slot that the text at hand depends on.
    read: u32,
    parts: usize,
    /// Where the rules that are being written out stand, the innermost last.
    places: Vec<Span>,
}

impl<'a> Compiler<'a> {
    pub fn new(pddl: &'a Pddl, survey: &'a Survey, document: &'a Document) -> Self {
        let (undone, scope, read, parts, places) = Default::default();
        Self { pddl, survey, document, undone, scope, read, parts, places }
    }

    /// The opening. `start` is where to report that there is none.
    pub fn intro(&mut self, start: Span) -> Result<Text, Fault> {
        self.begin(&[], start);
        self.rule("intro")
    }

    /// What an action would tell, with no parameter given.
    pub fn preview(&mut self, action: &Action) -> Result<Text, Fault> {
        self.whole(&self.document.actions[&action.name].feedback, &[])
    }

    pub fn script(&mut self, action: &Action, agent: Option<usize>) -> Result<Script, Fault> {
        let lacking = || format!("the grammar has no action `{}`", action.name);
        let wording = self.document.actions.get(&action.name);
        let wording = wording.ok_or_else(|| Fault::new(action.span, lacking()))?;
        let (mut command, mut roles) = (Vec::new(), Vec::new());
        let template = self.whole(&wording.template, &action.parameters)?;
        if flatten(template, action, &mut command, &mut roles).is_none() {
            return Err(self.fault("a command that depends on the state is not supported".into()));
        }
        self.limit(roles.len(), ROLES, "things in a command")?;
        let feedback = self.whole(&wording.feedback, &action.parameters)?;
        let is_told = |&slot: &usize| self.read >> slot & 1 == 1 && Some(slot) != agent;
        let told: Vec<_> = (0..action.parameters.len()).filter(is_told).collect();
        self.limit(told.len(), ROLES, "parameters in a feedback, beside the agent")?;
        Ok(Script { command, roles, feedback, told })
    }

    fn begin(&mut self, parameters: &[usize], span: Span) {
        let variables = parameters.iter().map(|&parameter| &self.pddl.variables[parameter]);
        self.scope = variables.map(|variable| (variable.name.as_str(), variable.kind)).collect();
        (self.read, self.parts, self.places) = (0, 0, vec![span]);
    }

    fn whole(
        &mut self,
        text: &'a Located<Vec<Symbol>>,
        parameters: &[usize],
    ) -> Result<Text, Fault> {
        self.begin(parameters, text.span);
        self.text(text)
    }

    fn text(&mut self, symbols: &'a [Symbol]) -> Result<Text, Fault> {
        self.parts += 1 + symbols.len();
        self.limit(self.parts, TEXT_PARTS, "parts in a text")?;
        let mut parts = Vec::new();
        for symbol in symbols {
            match symbol {
                Symbol::Words(words) => parts.push(Part::Words(words.clone())),
                Symbol::Name(variable) => parts.push(Part::Name(self.slot(variable)?)),
                Symbol::Id(variable) => parts.push(Part::Id(self.slot(variable)?)),
                Symbol::Rule(name) => parts.extend(self.rule(name)?.0),
                Symbol::Each { body, given, .. } if given.is_empty() => {
                    parts.extend(self.text(body)?.0);
                }
                Symbol::Each { body, given, listed } => {
                    let outer = self.scope.len();
                    let (query, body) = (self.query(given)?, self.text(body)?);
                    self.scope.truncate(outer);
                    parts.push(Part::Each(query, body, listed.then(|| self.list()).transpose()?));
                }
            }
        }
        Ok(Text(parts))
    }

    fn list(&mut self) -> Result<List, Fault> {
        Ok(List {
            empty: self.rule("list_empty")?,
            separator: self.rule("list_separator")?,
            last_separator: self.rule("list_last_separator")?,
        })
    }

    fn rule(&mut self, name: &str) -> Result<Text, Fault> {
        let rule = self.document.rules.get(name);
        let rule = rule.ok_or_else(|| self.fault(format!("the grammar has no rule `{name}`")))?;
        self.limit(self.places.len(), NESTING, "rules inside one another")?;
        self.places.push(rule.span);
        let mut choices = Vec::new();
        for (condition, symbols) in rule.iter() {
            let outer = self.scope.len();
            let query = self.query(condition)?;
            self.scope.truncate(outer);
            choices.push((query, self.text(symbols)?));
            if condition.is_empty() {
                self.places.pop();
                let only = choices.len() == 1;
                return Ok(if only {
                    choices.remove(0).1
                } else {
                    Text(vec![Part::Choice(choices)])
                });
            }
        }
        Err(self.fault(format!("`{name}` needs an alternative with no condition")))
    }

    /// Leaves the variables that it binds in scope.
    fn query(&mut self, patterns: &'a [Pattern]) -> Result<Query, Fault> {
        self.limit(patterns.len(), NESTING, "parts in a condition")?;
        let mut steps = Vec::new();
        for pattern in patterns {
            let mut fact = self.fact(pattern)?;
            for (place, [name, kind]) in pattern.variables.iter().enumerate() {
                let unknown = || self.fault(format!("unknown type `{kind}`"));
                let variable = (name.as_str(), self.pddl.kind(kind).ok_or_else(unknown)?);
                let known = self.scope.iter().position(|&old| old == variable);
                if known.is_none() {
                    steps.push(self.bind(variable, &fact, place)?);
                }
                let slot = known.unwrap_or(self.scope.len() - 1);
                self.read |= 1 << slot;
                fact.slots.push(slot);
            }
            steps.push(Step::Test(fact));
        }
        Ok(steps)
    }

    fn bind(
        &mut self,
        (name, kind): (&'a str, usize),
        fact: &Fact,
        place: usize,
    ) -> Result<Step, Fault> {
        let (slot, predicate) = (self.scope.len(), fact.predicate);
        // No two variables stand for one object, so it depends on the others of its type.
        let rivals = (0..).zip(&self.scope).filter(|(_, old)| old.1 == kind);
        rivals.for_each(|(rival, _)| self.read |= 1 << rival);
        self.scope.push((name, kind));
        self.limit(self.scope.len(), BOUND, "variables at once")?;
        if place == 1 && self.survey.single[predicate] && !fact.undone {
            return Ok(Step::Follow { slot, predicate, from: fact.slots[0], kind });
        }
        let fits = |&object: &usize| self.pddl.is_a(self.pddl.objects[object].kind, kind);
        Ok(Step::Try(slot, self.survey.places[predicate][place].ones().filter(fits).collect()))
    }

    /// The reference's narrator is told of effects, not of states. It agrees with the state only
    /// where each effect is sure to happen, and each undoing is of a fact that was true.
    fn fact(&mut self, pattern: &Pattern) -> Result<Fact, Fault> {
        let name = pattern.predicate.strip_prefix("not_").unwrap_or(&pattern.predicate);
        let fitting = |&it: &usize| self.pddl.predicates[it].arity == pattern.variables.len();
        let unknown = || format!("no predicate `{name}` has {} places", pattern.variables.len());
        let predicate = self.pddl.predicate(name).filter(fitting);
        let predicate = predicate.ok_or_else(|| self.fault(unknown()))?;
        let undone = name != pattern.predicate;
        let unsure = |(action, effect): &(&Action, &Effect)| {
            effect.when.is_some() || (undone && !effect.adds && !action.requires(&effect.atom))
        };
        if let Some((Action { name: action, .. }, _)) = self.pddl.effects_on(predicate).find(unsure)
        {
            let asked = &pattern.predicate;
            let cause =
                format!("`{asked}` is not supported, as `{action}` may or may not change it");
            return Err(self.fault(cause));
        }
        if undone && !self.undone.contains(&predicate) {
            self.undone.push(predicate);
        }
        Ok(Fact { predicate, undone, slots: Vec::new() })
    }

    fn slot(&mut self, name: &str) -> Result<usize, Fault> {
        let slot = self.scope.iter().rposition(|variable| variable.0 == name);
        let slot = slot.ok_or_else(|| self.fault(format!("unknown variable `{name}`")))?;
        self.read |= 1 << slot;
        Ok(slot)
    }

    fn limit(&self, count: usize, most: usize, what: &str) -> Result<(), Fault> {
        if count <= most { Ok(()) } else { Err(self.fault(format!("the limit is {most} {what}"))) }
    }

    fn fault(&self, cause: String) -> Fault {
        Fault::new(self.places.last().copied().unwrap_or_default(), cause)
    }
}

/// Makes a command of a text. A condition in it must be one that the action requires anyway.
fn flatten(
    text: Text,
    action: &Action,
    out: &mut Vec<Piece>,
    roles: &mut Vec<usize>,
) -> Option<()> {
    let is_required = |step: &Step| {
        let Step::Test(Fact { predicate, undone: false, slots }) = step else { return false };
        let terms = slots.iter().map(|&slot| Term::Variable(action.parameters[slot])).collect();
        action.requires(&Atom { predicate: *predicate, terms })
    };
    for part in text.0 {
        match part {
            Part::Words(words) => out.push(Piece::Words(words)),
            Part::Name(slot) if !roles.contains(&slot) => {
                out.push(Piece::Role(roles.len()));
                roles.push(slot);
            }
            Part::Each(query, body, _) if query.iter().all(is_required) => {
                flatten(body, action, out, roles)?;
            }
            _ => return None,
        }
    }
    Some(())
}
