//! A game's rules, with the things that can fill each placeholder, and the commands that they share.

use fixedbitset::FixedBitSet;
use wordglass_core::Span;
use wordglass_core::limits::ROLES;
use wordglass_core::source::{Fault, Located};

use super::game::{Fact, Game, rows};
use super::house::{HOUSE, PLAYER, ROOM};
use super::limits::HIDDEN;
use super::logic::{self, Logic, Pattern, Placeholder};
use crate::import::literal::Piece;

pub struct Rule {
    pub name: String,
    pub span: Span,
    /// Its placeholders, in the order of their first mention. No two stand for the same thing.
    pub variables: Vec<Variable>,
    pub needs: Vec<Fact>,
    pub adds: Vec<Fact>,
    pub removes: Vec<Fact>,
    /// The placeholders that its command names, in order.
    pub roles: Vec<usize>,
}

pub struct Variable {
    pub name: String,
    pub kind: usize,
    /// The things of its type that no unchanging fact rules out.
    pub domain: FixedBitSet,
}

/// A template without the names of its placeholders: "take {} from {}".
pub struct Command {
    pub pieces: Vec<Piece>,
    /// The first of these that applies is the one that runs.
    pub rules: Vec<usize>,
}

impl Variable {
    pub fn only(&self) -> Option<usize> {
        self.domain.minimum().filter(|_| self.domain.count_ones(..) == 1)
    }
}

impl Rule {
    fn is_possible(&self) -> bool {
        self.variables.iter().all(|variable| !variable.domain.is_clear())
    }
}

impl Command {
    pub fn roles(&self) -> usize {
        self.pieces.iter().filter(|piece| matches!(piece, Piece::Role(_))).count()
    }
}

impl Game {
    pub fn add_rules(&mut self, logic: &Logic) -> Result<(), Fault> {
        for verb in &HOUSE.verbs {
            let template = Located { value: verb.template.clone(), span: Span::default() };
            self.command(split(&template)?.0);
        }
        let rules = logic.rules.iter().map(|rule| self.rule(rule));
        let mut rules = rules.collect::<Result<Vec<_>, _>>()?;
        rules.retain(Rule::is_possible);
        for fact in rules.iter().flat_map(|rule| rule.adds.iter().chain(&rule.removes)) {
            self.predicates[fact.predicate].changes = true;
        }
        rules.iter_mut().for_each(|rule| self.narrow(rule));
        for mut rule in rules.into_iter().filter(Rule::is_possible) {
            let template = logic.commands.iter().find(|command| command.0.value == rule.name);
            let (_, template) = template.ok_or_else(|| {
                Fault::new(rule.span, format!("the rule `{}` has no command", rule.name))
            })?;
            let (pieces, names) = split(template)?;
            for name in names {
                rule.roles.push(self.role(&rule, name, template.span)?);
            }
            let open =
                |it: &usize| !rule.roles.contains(it) && rule.variables[*it].only().is_none();
            if (0..rule.variables.len()).filter(open).count() > HIDDEN {
                let cause = format!("a command can leave out at most {HIDDEN} of its placeholders");
                return Err(Fault::new(rule.span, cause));
            }
            let command = self.command(pieces);
            self.commands[command].rules.push(self.rules.len());
            self.rules.push(rule);
        }
        Ok(())
    }

    fn command(&mut self, pieces: Vec<Piece>) -> usize {
        self.commands.iter().position(|known| known.pieces == pieces).unwrap_or_else(|| {
            self.commands.push(Command { pieces, rules: Vec::new() });
            self.commands.len() - 1
        })
    }

    fn rule(&mut self, rule: &logic::Rule) -> Result<Rule, Fault> {
        let mut variables = Vec::new();
        let needs = self.side(&rule.before, &mut variables)?;
        let after = self.side(&rule.after, &mut variables)?;
        let without = |all: &[Fact], others: &[Fact]| {
            all.iter().filter(|fact| !others.contains(fact)).cloned().collect()
        };
        let (adds, removes) = (without(&after, &needs), without(&needs, &after));
        let Located { value: name, span } = rule.name.clone();
        Ok(Rule { name, span, variables, needs, adds, removes, roles: Vec::new() })
    }

    fn side(&mut self, side: &[Pattern], known: &mut Vec<Variable>) -> Result<Vec<Fact>, Fault> {
        let mut facts = Vec::new();
        for Pattern { name, places } in side {
            let terms = places.iter().map(|place| self.variable(place, known, name.span));
            let fact = self.fact(name, &terms.collect::<Result<Vec<_>, _>>()?, name.span)?;
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
        Ok(facts)
    }

    fn variable(
        &self,
        Placeholder { name, kind }: &Placeholder,
        known: &mut Vec<Variable>,
        at: Span,
    ) -> Result<usize, Fault> {
        let constant = self.thing(name).filter(|&it| name == kind && self.is_constant(it));
        let kind = self.types.find(kind, at)?;
        match known.iter().position(|variable| variable.name == *name) {
            Some(index) if known[index].kind == kind => return Ok(index),
            Some(_) => return Err(Fault::new(at, format!("`{name}` has two types"))),
            None => {}
        }
        let mut domain = FixedBitSet::with_capacity(self.things.len());
        domain.extend((0..self.things.len()).filter(|&thing| match constant {
            Some(constant) => thing == constant,
            None => !self.is_constant(thing) && self.types.is_a(self.things[thing].kind, kind),
        }));
        known.push(Variable { name: name.clone(), kind, domain });
        Ok(known.len() - 1)
    }

    fn narrow(&self, rule: &mut Rule) {
        for need in rule.needs.iter().filter(|it| !self.predicates[it.predicate].changes) {
            let fits = |row: &&Fact| {
                let mut pairs = need.terms.iter().zip(&row.terms);
                pairs.all(|(&term, &thing)| rule.variables[term].domain[thing])
            };
            let fitting: Vec<_> = rows(&self.start, need.predicate).filter(fits).collect();
            for (position, &term) in need.terms.iter().enumerate() {
                let domain = &mut rule.variables[term].domain;
                domain.clear();
                domain.extend(fitting.iter().map(|row| row.terms[position]));
            }
        }
    }

    fn role(&self, rule: &Rule, name: &str, at: Span) -> Result<usize, Fault> {
        let names = rule.variables.iter().map(|variable| variable.name.as_str());
        let role = names.clone().position(|own| own == name);
        let role = role.ok_or_else(|| Fault::unknown(at, "placeholder", name, names))?;
        let unfit = |thing| self.is_a(thing, ROOM) || self.things[thing].id == PLAYER;
        let what = if rule.roles.contains(&role) {
            "one placeholder twice"
        } else if rule.needs.iter().all(|need| !need.terms.contains(&role)) {
            "a placeholder that is only right of `->`"
        } else if rule.variables[role].domain.ones().any(unfit) {
            "a room or the player"
        } else {
            return Ok(role);
        };
        Err(Fault::new(at, format!("a command that names {what} is not supported")))
    }
}

/// The pieces of a template, and the names of its placeholders.
fn split(template: &Located) -> Result<(Vec<Piece>, Vec<&str>), Fault> {
    let fault = |cause: &str| Err(Fault::new(template.span, cause));
    let (mut pieces, mut names, mut rest) = (Vec::new(), Vec::new(), template.as_str());
    if !rest.starts_with(char::is_alphabetic) {
        return fault("a command that does not start with a word is not supported");
    }
    while let Some((words, after)) = rest.split_once('{') {
        let Some((name, after)) = after.split_once('}') else { return fault("a `{` is left open") };
        if names.len() == ROLES {
            return fault(&format!("a command can name at most {ROLES} things"));
        }
        pieces.extend([Piece::Words(words.to_owned()), Piece::Role(names.len())]);
        names.push(name);
        rest = after;
    }
    pieces.extend((!rest.is_empty()).then(|| Piece::Words(rest.to_owned())));
    Ok((pieces, names))
}
