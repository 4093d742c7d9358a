//! Turns actions into steps with no variables, no choices and no facts that never change.

use rustc_hash::FxHashMap;

use crate::import::alfworld::Definition;
use crate::import::alfworld::limits::GROUNDING;
use crate::import::alfworld::pddl::{Action, Atom, Condition, Effect, Pddl, Row, Survey, Term};

/// Twice the number of a fact, and one more if it is denied.
pub type Literal = usize;

/// What winning brings about.
pub const WON: Literal = 0;

/// Alternatives, each of which is literals that must all hold.
type Ways = Vec<Vec<Literal>>;

#[derive(Clone)]
pub struct Step {
    /// The action and the objects in its roles. A step that only wins has none.
    pub act: Option<(usize, Row)>,
    /// The objects of all its parameters.
    pub binding: Vec<usize>,
    pub needs: Vec<Literal>,
    pub makes: Vec<Literal>,
}

pub struct Ground {
    pub steps: Vec<Step>,
    /// For each fact, whether it is true at the start.
    pub start: Vec<bool>,
}

/// The limit on grounding was passed.
pub struct TooLarge;

struct Grounder<'a> {
    pddl: &'a Pddl,
    survey: &'a Survey,
    /// For each variable, its object for now.
    objects: Vec<usize>,
    facts: FxHashMap<(usize, Row), usize>,
    ground: Ground,
    work: usize,
}

impl Ground {
    pub(super) fn new(
        Definition { pddl, survey, scripts, .. }: &Definition,
    ) -> Result<Self, TooLarge> {
        let (objects, ground) =
            (vec![0; pddl.variables.len()], Self { steps: Vec::new(), start: vec![false] });
        let mut grounder =
            Grounder { pddl, survey, objects, facts: Default::default(), ground, work: 0 };
        for needs in grounder.ways(&pddl.goal)? {
            grounder.ground.steps.push(Step {
                act: None,
                binding: Vec::new(),
                needs,
                makes: vec![WON],
            });
        }
        let needs = pddl.actions.iter().flat_map(|action| {
            action.needs.iter().chain(action.effects.iter().flat_map(|effect| &effect.when))
        });
        let conditions: Vec<_> = needs.chain([&pddl.goal]).collect();
        let matters = |effect: &&Effect| {
            conditions.iter().any(|condition| condition.reads(|it| it == effect.atom.predicate))
        };
        for (index, action) in pddl.actions.iter().enumerate() {
            let effects: Vec<_> = action.effects.iter().filter(matters).collect();
            if !effects.is_empty() {
                grounder.action((index, action), &scripts[index].roles, &effects)?;
            }
        }
        Ok(grounder.ground)
    }
}

impl Grounder<'_> {
    fn action(
        &mut self,
        (index, action): (usize, &Action),
        roles: &[usize],
        effects: &[&Effect],
    ) -> Result<(), TooLarge> {
        self.bind(&action.parameters, &action.needs, &mut |this| {
            let binding: Vec<_> = action.parameters.iter().map(|&it| this.objects[it]).collect();
            let act = Some((index, roles.iter().map(|&it| binding[it]).collect()));
            let step = |needs| Step {
                act: act.clone(),
                binding: binding.clone(),
                needs,
                makes: Vec::new(),
            };
            let mut steps: Vec<Step> = this.all(&action.needs)?.into_iter().map(step).collect();
            for effect in effects {
                steps = this.split(steps, effect)?;
            }
            for step in &mut steps {
                // What is both undone and made is made.
                let all = step.makes.clone();
                step.makes.retain(|&it| it % 2 == 0 || !all.contains(&(it - 1)));
            }
            this.ground.steps.extend(steps);
            Ok(())
        })
    }

    /// Gives steps an effect. One with a condition makes a step for each way that it can turn out.
    fn split(&mut self, mut steps: Vec<Step>, effect: &Effect) -> Result<Vec<Step>, TooLarge> {
        let made = self.literal(&effect.atom, effect.adds);
        let Some(condition) = &effect.when else {
            steps.iter_mut().for_each(|step| step.makes.push(made));
            return Ok(steps);
        };
        let mut cases = Vec::new();
        for (condition, made) in
            [(condition.clone(), Some(made)), (condition.clone().negated(), None)]
        {
            let ways = self.ways(&condition)?;
            for step in &steps {
                for needs in self.product(std::slice::from_ref(&step.needs), &ways)? {
                    let makes = step.makes.iter().copied().chain(made).collect();
                    cases.push(Step { needs, makes, ..step.clone() });
                }
            }
        }
        Ok(cases)
    }

    /// Visits each way to give the variables objects that no unchanging part rules out.
    fn bind(
        &mut self,
        variables: &[usize],
        parts: &[Condition],
        visit: &mut dyn FnMut(&mut Self) -> Result<(), TooLarge>,
    ) -> Result<(), TooLarge> {
        let mut order = variables.to_vec();
        order.sort_by_key(|&variable| self.survey.candidates[variable].count_ones(..));
        let mut levels: Vec<_> = order.iter().map(|&variable| (variable, Vec::new())).collect();
        for part in parts {
            let last = order.iter().rposition(|&variable| part.mentions_any(&[variable]));
            if let (Some(last), Condition::Fact(truth, atom)) = (last, part)
                && self.survey.fixed[atom.predicate]
            {
                levels[last].1.push((*truth, atom));
            }
        }
        self.descend(&levels, visit)
    }

    fn descend(
        &mut self,
        levels: &[(usize, Vec<(bool, &Atom)>)],
        visit: &mut dyn FnMut(&mut Self) -> Result<(), TooLarge>,
    ) -> Result<(), TooLarge> {
        let [(variable, tests), deeper @ ..] = levels else { return visit(self) };
        for object in self.survey.candidates[*variable].ones() {
            self.spend(1)?;
            self.objects[*variable] = object;
            if tests.iter().all(|&(truth, atom)| self.starts_true(atom) == truth) {
                self.descend(deeper, visit)?;
            }
        }
        Ok(())
    }

    fn ways(&mut self, condition: &Condition) -> Result<Ways, TooLarge> {
        let known = |truth: bool| vec![Vec::new(); truth.into()];
        Ok(match condition {
            Condition::Fact(truth, atom) if self.survey.fixed[atom.predicate] => {
                known(self.starts_true(atom) == *truth)
            }
            Condition::Fact(truth, atom) => vec![vec![self.literal(atom, *truth)]],
            Condition::Same(truth, [a, b]) => known((self.object(*a) == self.object(*b)) == *truth),
            Condition::All(parts) => self.all(parts)?,
            Condition::Any(parts) => {
                parts.iter().map(|part| self.ways(part)).collect::<Result<Vec<_>, _>>()?.concat()
            }
            Condition::Exists(wanted, variables, parts) => {
                let (mut ways, denial) = (known(!wanted), Condition::All(parts.clone()).negated());
                self.bind(variables, parts, &mut |this| {
                    if *wanted {
                        ways.extend(this.all(parts)?);
                    } else {
                        let denied = this.ways(&denial)?;
                        ways = this.product(&ways, &denied)?;
                    }
                    Ok(())
                })?;
                ways
            }
        })
    }

    fn all(&mut self, parts: &[Condition]) -> Result<Ways, TooLarge> {
        parts.iter().try_fold(vec![Vec::new()], |so_far, part| {
            let ways = if so_far.is_empty() { Vec::new() } else { self.ways(part)? };
            self.product(&so_far, &ways)
        })
    }

    /// Each way of the one with each of the other, unless they contradict.
    fn product(&mut self, left: &[Vec<Literal>], right: &[Vec<Literal>]) -> Result<Ways, TooLarge> {
        self.spend(left.len().saturating_mul(right.len()))?;
        let pairs = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
        let agreeing = pairs.filter(|(a, b)| b.iter().all(|it| !a.contains(&(it ^ 1))));
        let joined = |(a, b): (&Vec<Literal>, &Vec<Literal>)| {
            a.iter().chain(b.iter().filter(|it| !a.contains(it))).copied().collect()
        };
        Ok(agreeing.map(joined).collect())
    }

    fn literal(&mut self, atom: &Atom, truth: bool) -> Literal {
        let next = self.ground.start.len();
        let fact = *self.facts.entry((atom.predicate, self.row(atom))).or_insert(next);
        if fact == next {
            self.ground.start.push(self.starts_true(atom));
        }
        2 * fact + usize::from(!truth)
    }

    fn starts_true(&self, atom: &Atom) -> bool {
        self.pddl.predicates[atom.predicate].starts_true(&self.row(atom))
    }

    fn row(&self, atom: &Atom) -> Row {
        atom.terms.iter().map(|&term| self.object(term)).collect()
    }

    fn object(&self, term: Term) -> usize {
        match term {
            Term::Variable(variable) => self.objects[variable],
            Term::Object(object) => object,
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), TooLarge> {
        self.work = self.work.saturating_add(work);
        if self.work <= GROUNDING { Ok(()) } else { Err(TooLarge) }
    }
}
