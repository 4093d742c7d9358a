//! Writes what a rule needs as conditions on its roles. The placeholders that its command does not
//! name are read off the containment tree or an index where they can be, and searched for elsewhere.

use std::collections::{BTreeMap, BTreeSet};

use super::Translation;
use crate::import::textworld::game::{Fact, rows};
use crate::import::textworld::limits::CONDITION;
use crate::import::textworld::rules::Rule;

/// The names of the roles.
pub const ROLES: [&str; 3] = ["item", "target", "tool"];

/// The most things that an index gives for one.
const FAN: usize = 4;

/// An expression, with a bit for each role that it reads.
#[derive(Clone)]
pub struct Code {
    pub text: String,
    pub roles: u8,
}

/// One thing that must hold.
pub struct Test<'a> {
    pub code: Code,
    /// The fact to blame if it does not.
    pub fact: Option<&'a Fact>,
}

#[derive(Clone, Copy)]
enum Need<'a> {
    Fact(&'a Fact),
    Typed(usize),
    Apart(usize, usize),
}

impl Need<'_> {
    fn variables(&self) -> Vec<usize> {
        match *self {
            Self::Fact(fact) => fact.terms.to_vec(),
            Self::Typed(variable) => vec![variable],
            Self::Apart(a, b) => vec![a, b],
        }
    }
}

/// A rule, part of the way to having a value for each placeholder.
#[derive(Clone)]
pub struct Join<'a> {
    translation: &'a Translation<'a>,
    rule: &'a Rule,
    pub values: Vec<Option<Code>>,
    needs: Vec<Need<'a>>,
}

pub fn all<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    joined(parts, " and ", "true")
}

pub fn any<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    joined(parts, " or ", "false")
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, word: &str, empty: &str) -> String {
    match Vec::from_iter(parts)[..] {
        [] => empty.to_owned(),
        [only] => only.to_owned(),
        ref parts => format!("({})", parts.join(word)),
    }
}

impl<'a> Join<'a> {
    pub fn new(translation: &'a Translation<'a>, rule: &'a Rule) -> Self {
        let (mut values, mut needs) =
            (Vec::new(), Vec::from_iter(rule.needs.iter().map(Need::Fact)));
        for (index, variable) in rule.variables.iter().enumerate() {
            let role = rule.roles.iter().position(|&it| it == index);
            let role = role.map(|slot| Code { text: ROLES[slot].to_owned(), roles: 1 << slot });
            let fixed = |it: usize| Code { text: translation.ids.things[it].clone(), roles: 0 };
            let value = role.or(variable.only().map(fixed));
            if value.is_none() {
                needs.insert(0, Need::Typed(index));
            }
            values.push(value);
            let overlaps = |&it: &usize| !rule.variables[it].domain.is_disjoint(&variable.domain);
            needs.extend((0..index).filter(overlaps).map(|other| Need::Apart(other, index)));
        }
        Self { translation, rule, values, needs }
    }

    /// That a placeholder's value is of its type.
    pub fn typed(&self, variable: usize) -> String {
        let (own, Translation { game, ids, .. }) =
            (&self.rule.variables[variable], self.translation);
        match own.only().filter(|&thing| game.is_constant(thing)) {
            Some(constant) => format!("({} == {})", self.text(variable), ids.things[constant]),
            None => format!("{}.{}", self.text(variable), ids.types[own.kind]),
        }
    }

    /// All that must hold, but for the types of the roles, split as finely as can be.
    pub fn tests(&mut self) -> Vec<Test<'a>> {
        let mut tests = self.drain();
        while let Some((variable, value)) = self.determined() {
            self.values[variable] = Some(value);
            tests.extend(self.drain());
        }
        while !self.needs.is_empty() {
            tests.push(self.split_off().exists());
        }
        tests
    }

    /// Statements that name a thing for each open placeholder: the first that the reference finds.
    pub fn choose(&mut self) -> Vec<String> {
        let mut statements = Vec::new();
        while let Some(first) = self.values.iter().position(Option::is_none) {
            let determined = self.determined().map(|(variable, value)| (variable, value.text));
            let (variable, value) = determined.unwrap_or_else(|| (first, self.first(first)));
            let name = self.name(variable);
            statements.push(format!("let {} = {value}", name.text));
            self.values[variable] = Some(name);
            self.drain();
        }
        statements
    }

    /// The cell that holds a fact.
    pub fn cell(&self, fact: &Fact) -> String {
        self.translation.cell(fact, |term| self.text(term))
    }

    pub fn text(&self, variable: usize) -> &str {
        self.values[variable].as_ref().map_or("nothing", |value| &value.text)
    }

    /// The parent of what is in or on a placeholder's value.
    pub fn holder(&self, variable: usize) -> &str {
        let Translation { ids, places, .. } = self.translation;
        let only = self.rule.variables[variable].only();
        let other = only.map(|it| places.holder(it)).filter(|&holder| Some(holder) != only);
        other.map_or(self.text(variable), |holder| &ids.things[holder])
    }

    fn name(&self, variable: usize) -> Code {
        let name = &self.rule.variables[variable].name;
        Code { text: self.translation.ids.variables[name].clone(), roles: 0 }
    }

    fn open(&self, need: &Need<'_>) -> Vec<usize> {
        need.variables().into_iter().filter(|&it| self.values[it].is_none()).collect()
    }

    fn roles(&self, need: &Need<'_>) -> u8 {
        let values = need.variables().into_iter().filter_map(|it| self.values[it].as_ref());
        values.fold(0, |roles, value| roles | value.roles)
    }

    /// Takes out the needs whose placeholders all have values.
    fn drain(&mut self) -> Vec<Test<'a>> {
        let (ready, rest): (Vec<_>, _) = self.needs.iter().partition(|it| self.open(it).is_empty());
        self.needs = rest;
        let tests = ready.iter().map(|need| {
            let (text, fact) = match *need {
                Need::Fact(fact) => (self.holds(fact), Some(fact)),
                Need::Typed(variable) => (self.typed(variable), None),
                Need::Apart(a, b) => (format!("({} != {})", self.text(a), self.text(b)), None),
            };
            Test { code: Code { text, roles: self.roles(need) }, fact }
        });
        tests.collect()
    }

    /// The tree rules out most things faster than the relation does.
    fn holds(&self, fact: &Fact) -> String {
        let Some(thing) = self.translation.places.placed(fact) else { return self.cell(fact) };
        let (parent, holder) =
            (format!("parent({})", self.text(thing)), self.holder(fact.terms[1]));
        if parent == holder {
            return self.cell(fact);
        }
        let there = format!("{parent} == {holder}");
        let loose = self.is_loose(thing).then(|| format!("{}.loose", self.text(thing)));
        all([&*any([&*there].into_iter().chain(loose.as_deref())), &self.cell(fact)])
    }

    fn is_loose(&self, variable: usize) -> bool {
        !self.rule.variables[variable].domain.is_disjoint(&self.translation.places.loose)
    }

    /// Takes out one need, and all that share an open placeholder with it, however indirectly.
    fn split_off(&mut self) -> Self {
        let mut linked = BTreeSet::from_iter(self.open(&self.needs[0]));
        let touches = |need: &Need<'_>, linked: &BTreeSet<usize>| {
            self.open(need).iter().any(|it| linked.contains(it))
        };
        for _ in 0..self.values.len() {
            let near = self.needs.iter().filter(|need| touches(need, &linked));
            linked = near.flat_map(|need| self.open(need)).collect();
        }
        let (needs, rest) = self.needs.iter().partition(|need| touches(need, &linked));
        self.needs = rest;
        Self { needs, ..self.clone() }
    }

    /// That the needs, which are all linked, can be met.
    fn exists(&self) -> Test<'a> {
        let open = || self.needs.iter().flat_map(|need| self.open(need));
        let indexed = open().find_map(|variable| Some((variable, self.candidates(variable)?)));
        let text = match indexed {
            Some((variable, values)) => {
                let ways = values.into_iter().map(|value| self.given(variable, value));
                any(within_limit(ways).iter().map(String::as_str))
            }
            None => self.seek(open().min().unwrap_or_default()),
        };
        let fact = self.facts().next();
        let roles = self.needs.iter().fold(0, |roles, need| roles | self.roles(need));
        Test { code: Code { text, roles }, fact }
    }

    /// A search is spared where the placeholder holds a thing that turns out not to be loose.
    fn seek(&self, variable: usize) -> String {
        let held = self.facts().filter(|fact| fact.terms.get(1) == Some(&variable));
        let mut held =
            held.filter_map(|it| self.values[self.translation.places.placed(it)?].clone());
        let search = self.search("some", variable);
        let Some(Code { text, roles }) = held.next() else { return search };
        let direct = self.given(variable, Code { text: format!("parent({text})"), roles });
        format!("(if {text}.loose then {search} else {direct})")
    }

    fn facts(&self) -> impl Iterator<Item = &'a Fact> {
        self.needs.iter().filter_map(|need| match need {
            Need::Fact(fact) => Some(*fact),
            _ => None,
        })
    }

    /// That the needs can be met with this value for a placeholder.
    fn given(&self, variable: usize, value: Code) -> String {
        let mut join = self.clone();
        join.values[variable] = Some(value);
        all(join.tests().iter().map(|test| test.code.text.as_str()))
    }

    fn search(&self, quantifier: &str, variable: usize) -> String {
        let (name, among) =
            (self.name(variable), self.translation.among(&self.rule.variables[variable]));
        format!("({quantifier} {} {among}: {})", name.text, self.given(variable, name.clone()))
    }

    /// The first thing for a placeholder with which the needs can be met.
    fn first(&self, variable: usize) -> String {
        let Some(values) = self.candidates(variable) else { return self.search("first", variable) };
        values.into_iter().rev().fold("nothing".to_owned(), |otherwise, value| {
            let fits = self.given(variable, value.clone());
            format!("(if {fits} then {} else {otherwise})", value.text)
        })
    }

    /// An open placeholder that only one thing could fill.
    fn determined(&self) -> Option<(usize, Code)> {
        (0..self.values.len()).filter(|&it| self.values[it].is_none()).find_map(|variable| {
            let [only] = self.candidates(variable)?.try_into().ok()?;
            Some((variable, only))
        })
    }

    /// A few values, in order, among which a placeholder's must be.
    fn candidates(&self, variable: usize) -> Option<Vec<Code>> {
        let Translation { game, places, .. } = self.translation;
        let mut indexes = Vec::new();
        for fact in self.facts() {
            let Some(to) = fact.terms.iter().position(|&it| it == variable) else { continue };
            for (from, &term) in fact.terms.iter().enumerate() {
                let Some(Code { text, roles }) = self.values[term].clone() else { continue };
                if places.placed(fact) == Some(term) && !self.is_loose(term) {
                    return Some(vec![Code { text: format!("parent({text})"), roles }]);
                }
                if !game.predicates[fact.predicate].changes {
                    let index = Index { predicate: fact.predicate, from, to };
                    indexes.push((index.width(self.translation), index, text, roles));
                }
            }
        }
        let (width, index, text, roles) = indexes.into_iter().min().filter(|it| it.0 <= FAN)?;
        self.translation.indexes.borrow_mut().insert(index);
        let value = |rank| Code { text: format!("{text}.{}", index.id(rank)), roles };
        Some((0..width).map(value).collect())
    }
}

/// Stops writing alternatives that are bound to be refused for their length.
fn within_limit(parts: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::<String>::new();
    for part in parts {
        kept.push(part);
        if kept.iter().map(String::len).sum::<usize>() > CONDITION {
            break;
        }
    }
    kept
}

/// Properties that lead from the things in one position of an unchanging predicate to those in
/// another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Index {
    predicate: usize,
    from: usize,
    to: usize,
}

impl Index {
    pub fn id(self, rank: usize) -> String {
        format!("index-p{}-f{}-t{}-n{rank}", self.predicate, self.from, self.to)
    }

    pub fn entries(self, translation: &Translation<'_>) -> BTreeMap<usize, BTreeSet<usize>> {
        let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
        for Fact { terms, .. } in rows(&translation.game.start, self.predicate) {
            entries.entry(terms[self.from]).or_default().insert(terms[self.to]);
        }
        entries
    }

    /// How many properties it takes.
    pub fn width(self, translation: &Translation<'_>) -> usize {
        self.entries(translation).values().map(BTreeSet::len).max().unwrap_or_default()
    }
}
