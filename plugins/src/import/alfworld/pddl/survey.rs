//! What is true in every state of a game, worked out before it starts.

use fixedbitset::FixedBitSet;

use super::{Action, Atom, Condition, Effect, Pddl, Row, Term};

pub struct Survey {
    /// For each predicate, whether no action changes it.
    pub fixed: Vec<bool>,
    /// For each predicate, whether it has two places and never gives a first more than one second.
    pub single: Vec<bool>,
    /// For each place of each predicate, the objects that can ever stand there.
    pub places: Vec<Vec<FixedBitSet>>,
    /// For each variable, the objects with which its conditions can ever hold.
    pub candidates: Vec<FixedBitSet>,
    /// The objects that the facts at the start name. Only these are counted and numbered.
    pub stated: FixedBitSet,
    /// Those, and all others that can matter.
    pub used: FixedBitSet,
}

impl Survey {
    /// `queries` are more conditions that will be asked.
    pub fn new(pddl: &Pddl, queries: &[Condition]) -> Self {
        let (none, all) =
            (FixedBitSet::with_capacity(pddl.objects.len()), 0..pddl.predicates.len());
        let mut survey = Self {
            fixed: all.clone().map(|it| pddl.effects_on(it).next().is_none()).collect(),
            single: all.map(|it| is_single(pddl, it)).collect(),
            places: pddl.predicates.iter().map(|it| vec![none.clone(); it.arity]).collect(),
            candidates: vec![none.clone(); pddl.variables.len()],
            stated: none.clone(),
            used: none,
        };
        for (predicate, places) in pddl.predicates.iter().zip(&mut survey.places) {
            for (index, place) in places.iter_mut().enumerate() {
                place.extend(predicate.rows.iter().map(|row| row[index]));
                survey.stated.union_with(place);
            }
        }
        while pddl.actions.iter().filter(|action| survey.widen(pddl, action)).count() > 0 {}
        let of_actions = pddl.actions.iter().flat_map(|action| {
            action.needs.iter().chain(action.effects.iter().flat_map(|effect| &effect.when))
        });
        for condition in of_actions.chain([&pddl.goal]).chain(queries) {
            condition.walk(&mut |part| {
                if let Condition::Exists(_, variables, parts) = part {
                    survey.narrow(pddl, variables, parts);
                }
            });
            survey.note(&condition.terms());
        }
        for action in &pddl.actions {
            action.effects.iter().for_each(|effect| survey.note(&effect.atom.terms));
        }
        for objects in survey.candidates.iter().chain([&survey.stated]) {
            survey.used.union_with(objects);
        }
        survey
    }

    fn note(&mut self, terms: &[Term]) {
        for term in terms {
            if let &Term::Object(object) = term {
                self.used.insert(object);
            }
        }
    }

    /// Lets an action's effects add to the places. Tells whether any has grown.
    fn widen(&mut self, pddl: &Pddl, action: &Action) -> bool {
        self.narrow(pddl, &action.parameters, &action.needs);
        let mut grown = false;
        for Effect { atom, .. } in action.effects.iter().filter(|effect| effect.adds) {
            for (term, place) in atom.terms.iter().zip(&mut self.places[atom.predicate]) {
                let before = place.count_ones(..);
                match *term {
                    Term::Variable(variable) => place.union_with(&self.candidates[variable]),
                    Term::Object(object) => place.insert(object),
                }
                grown |= place.count_ones(..) > before;
            }
        }
        grown
    }

    fn narrow(&mut self, pddl: &Pddl, variables: &[usize], parts: &[Condition]) {
        for &variable in variables {
            let mut objects = FixedBitSet::with_capacity(pddl.objects.len());
            let fits =
                |&it: &usize| pddl.is_a(pddl.objects[it].kind, pddl.variables[variable].kind);
            objects.extend((0..pddl.objects.len()).filter(fits));
            parts.iter().for_each(|part| self.keep_possible(pddl, variable, part, &mut objects));
            self.candidates[variable] = objects;
        }
    }

    /// Takes out the objects with which, as `variable`, a condition can never hold.
    fn keep_possible(
        &self,
        pddl: &Pddl,
        variable: usize,
        condition: &Condition,
        objects: &mut FixedBitSet,
    ) {
        match condition {
            Condition::Fact(true, atom) => {
                if let Some(index) =
                    atom.terms.iter().position(|&it| it == Term::Variable(variable))
                {
                    objects.intersect_with(&self.at(pddl, atom, index));
                }
            }
            Condition::Exists(true, inner, _) if inner.iter().any(|&it| is_empty(pddl, it)) => {
                objects.clear();
            }
            Condition::All(parts) | Condition::Exists(true, _, parts) => {
                parts.iter().for_each(|part| self.keep_possible(pddl, variable, part, objects));
            }
            Condition::Any(parts) => {
                let before = objects.clone();
                objects.clear();
                for part in parts {
                    let mut kept = before.clone();
                    self.keep_possible(pddl, variable, part, &mut kept);
                    objects.union_with(&kept);
                }
            }
            _ => {}
        }
    }

    /// The objects that can stand at one place of an atom.
    fn at(&self, pddl: &Pddl, atom: &Atom, index: usize) -> FixedBitSet {
        if !self.fixed[atom.predicate] {
            return self.places[atom.predicate][index].clone();
        }
        let fits = |row: &&Row| {
            let mut pairs = atom.terms.iter().zip(*row);
            pairs.all(|(&term, &own)| !matches!(term, Term::Object(named) if named != own))
        };
        let mut objects = FixedBitSet::with_capacity(pddl.objects.len());
        objects
            .extend(pddl.predicates[atom.predicate].rows.iter().filter(fits).map(|it| it[index]));
        objects
    }
}

/// Whether a variable's type has no objects.
fn is_empty(pddl: &Pddl, variable: usize) -> bool {
    !pddl.objects.iter().any(|object| pddl.is_a(object.kind, pddl.variables[variable].kind))
}

/// It starts so, and an action only ever takes away the second that it knows of, or swaps it.
fn is_single(pddl: &Pddl, predicate: usize) -> bool {
    let keeps = |(action, effect): (&Action, &Effect)| {
        let mut own = action.effects.iter().filter(|it| it.atom.predicate == predicate);
        let swapped = |old: &Effect| !old.adds && old.atom.terms[0] == effect.atom.terms[0];
        effect.when.is_none()
            && match effect.adds {
                true => own.clone().filter(|it| it.adds).count() == 1 && own.any(swapped),
                false => action.requires(&effect.atom),
            }
    };
    let declared = &pddl.predicates[predicate];
    declared.arity == 2
        && declared.rows.windows(2).all(|pair| pair[0][0] != pair[1][0])
        && pddl.effects_on(predicate).all(keeps)
}
