//! Reads conditions and effects.

use wordglass_core::source::Fault;

use super::read::{has_room, typed};
use super::tree::Tree;
use super::{Action, Atom, Condition, Effect, Pddl, Term, Variable};
use crate::import::alfworld::limits::{BOUND, DECLARATIONS};

/// The words of PDDL that start a list and are no predicate.
const KEYWORDS: &str = "and or not imply exists forall when = < <= > >= + - * / increase \
    decrease assign scale-up scale-down at over preference oneof probabilistic";

impl Pddl {
    /// Reads a typed list of variables, and some conditions on them.
    pub fn query<const N: usize>(
        &mut self,
        variables: &str,
        texts: [&str; N],
    ) -> Result<(Vec<usize>, Vec<Condition>), Fault> {
        let scope = self.variables(&Tree::parse(variables, 0)?, &[])?;
        let read = |text: &&str| self.condition(&Tree::parse(text, 0)?, &scope);
        let conditions = texts.iter().map(read).collect::<Result<_, _>>()?;
        Ok((scope, conditions))
    }

    pub(super) fn variables(
        &mut self,
        list: &Tree<'_>,
        scope: &[usize],
    ) -> Result<Vec<usize>, Fault> {
        let first = self.variables.len();
        for (count, (item, kind)) in (scope.len()..).zip(typed(list.list()?)?) {
            let name = item.name()?.strip_prefix('?');
            let name = name.ok_or_else(|| item.fault("a variable starts with `?`"))?.to_owned();
            has_room(self.variables.len(), DECLARATIONS, "variables", item)?;
            has_room(count, BOUND, "variables at once", item)?;
            let kind = self.type_of(kind)?;
            self.variables.push(Variable { name, kind });
        }
        Ok((first..self.variables.len()).collect())
    }

    pub(super) fn condition(
        &mut self,
        tree: &Tree<'_>,
        scope: &[usize],
    ) -> Result<Condition, Fault> {
        if tree.list()?.is_empty() {
            return Ok(Condition::default());
        }
        let (head, rest) = tree.split()?;
        let mut each = |parts: &[Tree<'_>]| -> Result<Vec<_>, Fault> {
            parts.iter().map(|part| self.condition(part, scope)).collect()
        };
        // Nothing is true of an object that this problem lacks.
        let never = Condition::Any(Vec::new());
        Ok(match head {
            "and" => Condition::All(each(rest)?),
            "or" => Condition::Any(each(rest)?),
            "not" => each(tree.operands::<1>()?)?.remove(0).negated(),
            "imply" => {
                let mut sides = each(tree.operands::<2>()?)?;
                Condition::Any(vec![sides.remove(0).negated(), sides.remove(0)])
            }
            "exists" | "forall" => {
                let ([list, body], wanted) = (tree.operands()?, head == "exists");
                let variables = self.variables(list, scope)?;
                let body = self.condition(body, &[scope, &variables].concat())?;
                quantified(wanted, variables, if wanted { body } else { body.negated() })
            }
            "=" => {
                let [left, right] = tree.operands()?;
                let sides = self.term(left, scope)?.zip(self.term(right, scope)?);
                sides.map_or(never, |sides| Condition::Same(true, sides.into()))
            }
            _ => self.atom(tree, scope)?.map_or(never, |atom| Condition::Fact(true, atom)),
        })
    }

    pub(super) fn effect(
        &mut self,
        tree: &Tree<'_>,
        when: Option<&Condition>,
        action: &mut Action,
    ) -> Result<(), Fault> {
        if tree.list()?.is_empty() {
            return Ok(());
        }
        let (adds, atom) = match tree.split()? {
            ("and", parts) => return parts.iter().try_for_each(|it| self.effect(it, when, action)),
            ("when", [condition, body]) if when.is_none() => {
                let condition = self.condition(condition, &action.parameters)?;
                return self.effect(body, Some(&condition), action);
            }
            ("increase", [function, _]) if function.split()?.0 == "total-cost" => return Ok(()),
            ("not", [atom]) => (false, atom),
            _ => (true, tree),
        };
        has_room(action.effects.len(), DECLARATIONS, "effects", tree)?;
        let atom = self.known_atom(atom, &action.parameters)?;
        action.effects.push(Effect { when: when.cloned(), adds, atom });
        Ok(())
    }

    pub(super) fn known_atom(&self, tree: &Tree<'_>, scope: &[usize]) -> Result<Atom, Fault> {
        self.atom(tree, scope)?.ok_or_else(|| {
            let lacking =
                tree.items[1..].iter().find(|it| matches!(self.term(it, scope), Ok(None)));
            let lacking = lacking.unwrap_or(tree);
            lacking.fault(format!("unknown object `{}`", lacking.word))
        })
    }

    /// Gives nothing if it names an object that the problem lacks.
    fn atom(&self, tree: &Tree<'_>, scope: &[usize]) -> Result<Option<Atom>, Fault> {
        let (name, args) = tree.split()?;
        let Some(predicate) = self.predicate(name) else {
            let known = self.predicates.iter().map(|it| it.name.as_str());
            return Err(match KEYWORDS.split(' ').any(|keyword| keyword == name) {
                true => tree.unsupported(),
                false => Fault::unknown(tree.items[0].span, "predicate", name, known),
            });
        };
        let arity = self.predicates[predicate].arity;
        if args.len() != arity {
            return Err(tree.fault(format!("`{name}` takes {arity}, not {} items", args.len())));
        }
        let terms: Result<Option<_>, _> = args.iter().map(|arg| self.term(arg, scope)).collect();
        Ok(terms?.map(|terms| Atom { predicate, terms }))
    }

    fn term(&self, tree: &Tree<'_>, scope: &[usize]) -> Result<Option<Term>, Fault> {
        let Some(name) = tree.name()?.strip_prefix('?') else {
            return Ok(self.object_ids.get(tree.word).copied().map(Term::Object));
        };
        let found = scope.iter().rfind(|&&variable| self.variables[variable].name == name);
        let found = found.ok_or_else(|| tree.fault(format!("unknown variable `?{name}`")))?;
        Ok(Some(Term::Variable(*found)))
    }
}

/// Quantifiers inside one another become one, so that their variables can go in any order.
fn quantified(truth: bool, mut variables: Vec<usize>, body: Condition) -> Condition {
    let mut parts = Vec::new();
    for part in body.conjuncts() {
        match part {
            Condition::Exists(true, more, inner) if variables.len() + more.len() <= BOUND => {
                variables.extend(more);
                parts.extend(inner);
            }
            other => parts.push(other),
        }
    }
    Condition::Exists(truth, variables, parts)
}

impl Action {
    /// The reference leaves out an action whose precondition already says all that it would bring
    /// about, such as going to where one is. This is the condition that rules that out, if any can.
    pub(super) fn must_change(&self) -> Option<Condition> {
        let mut idle = Vec::new();
        for Effect { when, adds, atom } in &self.effects {
            let needed = self.needs.iter().filter_map(|need| match need {
                Condition::Fact(truth, known) if truth == adds => Some(known),
                _ => None,
            });
            let restored = self.effects.iter().filter(|it| it.adds && !adds).map(|it| &it.atom);
            let same = |other: &Atom| {
                let pairs = atom.terms.iter().zip(&other.terms);
                Condition::All(pairs.map(|(&a, &b)| Condition::Same(true, [a, b])).collect())
            };
            let alike = needed.chain(restored).filter(|it| it.predicate == atom.predicate);
            let ways: Vec<_> = alike.map(same).collect();
            if ways.is_empty() || when.is_some() {
                return None;
            }
            idle.push(Condition::Any(ways));
        }
        Some(Condition::All(idle).negated())
    }
}
