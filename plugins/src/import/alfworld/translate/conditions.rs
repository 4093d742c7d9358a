//! Writes PDDL conditions in the rule language.
//!
//! A quantifier searches the whole world, so variables are got rid of where they can be. One that a
//! single-valued predicate gives becomes that property, and one with few candidates is written out.

use std::fmt::{self, Display};

use super::Translation;
use crate::import::alfworld::pddl::{Atom, Condition, Row, Term};

/// How many copies of a condition are written out in place of quantifiers.
const COPIES: usize = 64;

/// A condition in the rule language. Its text can stand as an operand.
pub enum Test {
    Always(bool),
    When(String),
}

/// What stands for a variable.
#[derive(Clone, Default)]
pub struct Value {
    pub text: String,
    /// The object, if it is always the same.
    object: Option<usize>,
    /// The role that it is, or that it is a property of.
    pub role: Option<usize>,
}

pub struct Writer<'a> {
    translation: &'a Translation<'a>,
    pub values: Vec<Option<Value>>,
    /// How many copies of the condition at hand are being written.
    copies: usize,
}

/// A condition that is being taken apart: some values of the variables must meet all the parts.
#[derive(Clone)]
pub struct Open<'c> {
    pub variables: Vec<usize>,
    pub parts: Vec<&'c Condition>,
}

impl<'a> Writer<'a> {
    pub fn new(translation: &'a Translation<'a>) -> Self {
        Self { translation, values: vec![None; translation.game.pddl.variables.len()], copies: 1 }
    }

    /// Lets a name stand for a variable.
    pub fn name(&mut self, variable: usize, text: &str) -> &mut Value {
        self.values[variable].insert(Value { text: text.to_owned(), ..Value::default() })
    }

    pub fn value(&self, term: Term) -> Value {
        match term {
            Term::Variable(variable) => self.values[variable].clone().unwrap_or_default(),
            Term::Object(object) => {
                let text = self.translation.ids.objects[object].clone();
                Value { text, object: Some(object), role: None }
            }
        }
    }

    pub fn test(&mut self, condition: &Condition) -> Test {
        match condition {
            Condition::Fact(truth, atom) => self.fact(atom).wanted(*truth),
            Condition::Same(truth, sides) => match sides.map(|side| self.value(side)) {
                [a, b] if a.text == b.text => Test::Always(*truth),
                [a, b] if a.object.and(b.object).is_some() => Test::Always(!truth),
                [a, b] => Test::When(format!("({} == {})", a.text, b.text)).wanted(*truth),
            },
            Condition::Exists(truth, variables, parts) => {
                let open = Open { variables: variables.clone(), parts: parts.iter().collect() };
                self.exists(open).wanted(*truth)
            }
            Condition::All(parts) => Test::all(parts.iter().map(|part| self.test(part))),
            Condition::Any(parts) => Test::any(parts.iter().map(|part| self.test(part))),
        }
    }

    fn fact(&self, atom: &Atom) -> Test {
        let (game, id) = (self.translation.game, &self.translation.ids.predicates[atom.predicate]);
        let row: Option<Row> = atom.terms.iter().map(|&term| self.value(term).object).collect();
        match row.filter(|_| game.survey.fixed[atom.predicate]) {
            Some(row) => Test::Always(game.pddl.predicates[atom.predicate].starts_true(&row)),
            None if game.survey.single[atom.predicate] => {
                let second = self.value(atom.terms[1]).text;
                Test::When(format!("({} == {second})", self.cell(id, &atom.terms[..1])))
            }
            None => Test::When(self.cell(id, &atom.terms)),
        }
    }

    /// A variable, a property or a relation, by the number of terms.
    pub fn cell(&self, id: &str, terms: &[Term]) -> String {
        let texts: Vec<String> = terms.iter().map(|&term| self.value(term).text).collect();
        match &texts[..] {
            [] => id.to_owned(),
            [owner] => format!("{owner}.{id}"),
            _ => format!("{id}({})", texts.join(", ")),
        }
    }

    /// Whether what stands for a variable is a thing of its type.
    pub fn is_typed(&self, variable: usize) -> Test {
        Test::When(self.cell(self.kind(variable), &[Term::Variable(variable)]))
    }

    pub fn kind(&self, variable: usize) -> &'a str {
        &self.translation.ids.types[self.translation.game.pddl.variables[variable].kind]
    }

    /// Takes out each part that needs no search, and gives it with its test.
    pub fn settle<'c>(&mut self, open: &mut Open<'c>) -> Vec<(&'c Condition, Test)> {
        let mut settled = Vec::new();
        loop {
            let is_ready = |part: &&Condition| {
                !part.mentions_any(&open.variables) || self.gives(part, &open.variables).is_some()
            };
            let Some(index) = open.parts.iter().position(is_ready) else { return settled };
            let part = open.parts.remove(index);
            let test = match self.gives(part, &open.variables) {
                Some((variable, value)) => {
                    open.variables.retain(|&other| other != variable);
                    self.values[variable] = Some(value);
                    self.is_typed(variable)
                }
                None => self.test(part),
            };
            settled.push((part, test));
        }
    }

    /// The one of `unknown` that a part leaves no choice for, and its value.
    fn gives(&self, part: &Condition, unknown: &[usize]) -> Option<(usize, Value)> {
        let Condition::Fact(true, Atom { predicate, terms }) = part else { return None };
        let [owner, Term::Variable(variable)] = terms[..] else { return None };
        let is_known = !matches!(owner, Term::Variable(owner) if unknown.contains(&owner));
        let follows = self.translation.game.survey.single[*predicate] && is_known;
        (follows && unknown.contains(&variable)).then(|| {
            let text = self.cell(&self.translation.ids.predicates[*predicate], &[owner]);
            (variable, Value { text, object: None, role: self.value(owner).role })
        })
    }

    pub fn exists(&mut self, mut open: Open<'_>) -> Test {
        let (ids, candidates) = (self.translation.ids, &self.translation.game.survey.candidates);
        let settled = Test::all(self.settle(&mut open).into_iter().map(|pair| pair.1));
        // One that another would give is left until that other is known.
        let is_given = |variable: usize| {
            let single = |it: usize| self.translation.game.survey.single[it];
            open.parts.iter().any(|part| {
                matches!(part, Condition::Fact(true, atom)
                    if single(atom.predicate) && atom.terms[1] == Term::Variable(variable))
            })
        };
        let count = |variable: usize| candidates[variable].count_ones(..);
        let Some(&next) = open.variables.iter().min_by_key(|&&it| (is_given(it), count(it))) else {
            return settled;
        };
        open.variables.retain(|&other| other != next);
        let outer = self.copies;
        if outer * count(next) > COPIES {
            let (id, kind) = (&ids.variables[next], self.kind(next));
            self.name(next, id);
            let search = format!("(some {id} of {kind}: {})", self.exists(open));
            return Test::all([settled, Test::When(search)]);
        }
        self.copies *= count(next);
        let each = Test::any(candidates[next].ones().map(|object| {
            self.values[next] = Some(self.value(Term::Object(object)));
            self.exists(open.clone())
        }));
        self.copies = outer;
        Test::all([settled, each])
    }
}

impl Test {
    pub fn all(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::join(tests, true, " and ")
    }

    fn any(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::join(tests, false, " or ")
    }

    fn join(tests: impl IntoIterator<Item = Self>, neutral: bool, word: &str) -> Self {
        let mut texts = Vec::new();
        for test in tests {
            match test {
                Self::Always(truth) if truth == neutral => {}
                Self::Always(_) => return test,
                Self::When(text) => texts.push(text),
            }
        }
        match texts.len() {
            0 => Self::Always(neutral),
            1 => Self::When(texts.remove(0)),
            _ => Self::When(format!("({})", texts.join(word))),
        }
    }

    /// Itself, or its opposite.
    pub fn wanted(self, truth: bool) -> Self {
        match self {
            Self::Always(own) => Self::Always(own == truth),
            Self::When(text) if !truth => Self::When(format!("(not {text})")),
            same => same,
        }
    }
}

impl Display for Test {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always(truth) => truth.fmt(out),
            Self::When(text) => text.fmt(out),
        }
    }
}
