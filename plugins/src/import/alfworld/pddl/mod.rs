//! A PDDL domain and its problem. Types, predicates, objects and variables are known by position.

mod formulas;
mod read;
mod survey;
mod tree;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use wordglass_core::Span;
use wordglass_core::limits::ROLES;

pub use survey::Survey;

/// The type that every other refines.
pub const ROOT: usize = 0;

/// The arguments of a fact.
pub type Row = ArrayVec<usize, ROLES>;

#[derive(Default)]
pub struct Pddl {
    /// The name of the problem.
    pub name: String,
    pub types: Vec<Type>,
    pub predicates: Vec<Predicate>,
    /// Sorted by id, which is the order of every list in the game.
    pub objects: Vec<Object>,
    /// Each parameter and quantified variable, wherever it is declared.
    pub variables: Vec<Variable>,
    pub actions: Vec<Action>,
    pub goal: Condition,
    object_ids: FxHashMap<String, usize>,
}

pub struct Type {
    pub name: String,
    pub parent: usize,
}

pub struct Predicate {
    pub name: String,
    pub arity: usize,
    /// What it holds of at the start. Sorted.
    pub rows: Vec<Row>,
}

pub struct Object {
    /// In lower case.
    pub id: String,
    pub written: String,
    pub kind: usize,
}

pub struct Variable {
    pub name: String,
    pub kind: usize,
}

pub struct Action {
    pub name: String,
    pub span: Span,
    pub parameters: Vec<usize>,
    /// All must hold.
    pub needs: Vec<Condition>,
    pub effects: Vec<Effect>,
}

pub struct Effect {
    pub when: Option<Condition>,
    /// Whether the atom becomes true.
    pub adds: bool,
    pub atom: Atom,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Term {
    Variable(usize),
    Object(usize),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Atom {
    pub predicate: usize,
    pub terms: ArrayVec<Term, ROLES>,
}

/// A formula with its negations moved inwards. Each flag is the truth that is asked for.
#[derive(Clone, PartialEq, Eq)]
pub enum Condition {
    Fact(bool, Atom),
    Same(bool, [Term; 2]),
    /// Whether some values of the variables meet all the conditions.
    Exists(bool, Vec<usize>, Vec<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Default for Condition {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl Pddl {
    pub fn is_a(&self, mut kind: usize, ancestor: usize) -> bool {
        while kind != ancestor && kind != ROOT {
            kind = self.types[kind].parent;
        }
        kind == ancestor
    }

    pub fn predicate(&self, name: &str) -> Option<usize> {
        self.predicates.iter().position(|predicate| predicate.name == name)
    }

    pub fn kind(&self, name: &str) -> Option<usize> {
        self.types.iter().position(|kind| kind.name == name)
    }

    /// Each effect on a predicate, with its action.
    pub fn effects_on(&self, predicate: usize) -> impl Iterator<Item = (&Action, &Effect)> {
        let all = self.actions.iter().flat_map(|it| it.effects.iter().map(move |own| (it, own)));
        all.filter(move |pair| pair.1.atom.predicate == predicate)
    }
}

impl Predicate {
    pub fn starts_true(&self, row: &Row) -> bool {
        self.rows.binary_search(row).is_ok()
    }
}

impl Action {
    /// Whether it cannot be done unless `atom` is true.
    pub fn requires(&self, atom: &Atom) -> bool {
        self.needs.iter().any(|need| matches!(need, Condition::Fact(true, own) if own == atom))
    }

    /// Whether it can change the truth of a condition.
    pub fn affects(&self, condition: &Condition) -> bool {
        condition.reads(|read| self.effects.iter().any(|it| it.atom.predicate == read))
    }
}

impl Condition {
    pub fn negated(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::negated).collect();
        match self {
            Self::Fact(truth, atom) => Self::Fact(!truth, atom),
            Self::Same(truth, terms) => Self::Same(!truth, terms),
            Self::Exists(truth, variables, parts) => Self::Exists(!truth, variables, parts),
            Self::All(parts) => Self::Any(each(parts)),
            Self::Any(parts) => Self::All(each(parts)),
        }
    }

    /// The conditions that together make this one.
    pub fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::conjuncts).collect(),
            Self::Any(mut parts) if parts.len() == 1 => parts.remove(0).conjuncts(),
            single => vec![single],
        }
    }

    /// Calls `visit` on this condition and on every one inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        if let Self::Exists(_, _, parts) | Self::All(parts) | Self::Any(parts) = self {
            parts.iter().for_each(|part| part.walk(visit));
        }
    }

    /// Whether any predicate in it passes `test`.
    pub fn reads(&self, test: impl Fn(usize) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |part| found |= matches!(part, Self::Fact(_, atom) if test(atom.predicate)));
        found
    }

    pub fn terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        self.walk(&mut |part| match part {
            Self::Fact(_, atom) => terms.extend(&atom.terms),
            Self::Same(_, sides) => terms.extend(sides),
            _ => {}
        });
        terms
    }

    pub fn mentions_any(&self, variables: &[usize]) -> bool {
        self.terms().iter().any(|term| matches!(term, Term::Variable(it) if variables.contains(it)))
    }
}
