//! Reads the sections of a domain and a problem.

use wordglass_core::limits::ROLES;
use wordglass_core::source::{Fault, SourceFile};

use super::tree::Tree;
use super::{Action, Object, Pddl, Predicate, ROOT, Term, Type};
use crate::import::alfworld::limits::{DECLARATIONS, OBJECTS};

impl Pddl {
    pub fn read(domain: &SourceFile, problem: &SourceFile) -> Result<Self, Fault> {
        // PDDL ignores case, and lowering ASCII moves nothing.
        let texts = [domain, problem].map(|file| file.text.to_ascii_lowercase());
        let trees = [Tree::parse(&texts[0], domain.base)?, Tree::parse(&texts[1], problem.base)?];
        let (_, mut sections) = definition(&trees[0], "domain")?;
        let (name, of_problem) = definition(&trees[1], "problem")?;
        sections.extend(of_problem);
        let types = vec![Type { name: "object".to_owned(), parent: ROOT }];
        let mut pddl = Self { name: name.to_owned(), types, ..Self::default() };
        let mut take = |keys: &[&str]| -> Vec<_> {
            sections.extract_if(.., |section| keys.contains(&section.0)).map(|it| it.1).collect()
        };
        // Costs change nothing that a player can see.
        take(&[":requirements", ":domain", ":functions", ":metric"]);
        for section in take(&[":types"]) {
            pddl.declare_types(&section.items[1..])?;
        }
        for section in take(&[":predicates"]) {
            section.items[1..].iter().try_for_each(|item| pddl.declare_predicate(item))?;
        }
        // The domain names objects that only the problem declares, so those come first.
        pddl.declare_objects(&take(&[":constants", ":objects"]), [domain, problem])?;
        let (actions, facts, goals) = (take(&[":action"]), take(&[":init"]), take(&[":goal"]));
        if let Some((_, unknown)) = sections.first() {
            return Err(unknown.unsupported());
        }
        actions.into_iter().try_for_each(|action| pddl.declare_action(action))?;
        facts.iter().flat_map(|it| &it.items[1..]).try_for_each(|fact| pddl.add_fact(fact))?;
        for predicate in &mut pddl.predicates {
            predicate.rows.sort_unstable();
            predicate.rows.dedup();
        }
        let [goal] = goals[..] else { return Err(trees[1].fault("a problem needs one `:goal`")) };
        let [goal] = goal.operands()?;
        pddl.goal = pddl.condition(goal, &[])?;
        Ok(pddl)
    }

    fn declare_types(&mut self, items: &[Tree<'_>]) -> Result<(), Fault> {
        for (item, parent) in typed(items)? {
            let (kind, parent) = (self.intern_type(item)?, self.type_of(parent)?);
            if kind != ROOT && self.is_a(parent, kind) {
                return Err(item.fault(format!("type `{}` refines itself", item.word)));
            }
            self.types[kind].parent = parent;
        }
        Ok(())
    }

    /// A type that is never declared has no objects. ALFWorld's domain relies on that: it has
    /// `location,` with a stray comma, and so nothing that lies about can be examined.
    pub(super) fn type_of(&mut self, name: Option<&Tree<'_>>) -> Result<usize, Fault> {
        name.map_or(Ok(ROOT), |name| self.intern_type(name))
    }

    fn intern_type(&mut self, item: &Tree<'_>) -> Result<usize, Fault> {
        let name = item.name()?;
        if let Some(known) = self.kind(name) {
            return Ok(known);
        }
        has_room(self.types.len(), DECLARATIONS, "types", item)?;
        self.types.push(Type { name: name.to_owned(), parent: ROOT });
        Ok(self.types.len() - 1)
    }

    fn declare_predicate(&mut self, item: &Tree<'_>) -> Result<(), Fault> {
        let (name, places) = item.split()?;
        let arity = typed(places)?.len();
        has_room(self.predicates.len(), DECLARATIONS, "predicates", item)?;
        if arity > ROLES {
            return Err(item.fault(format!("`{name}` has more than {ROLES} places")));
        }
        if self.predicate(name).is_some() {
            return Err(item.fault(format!("predicate `{name}` is defined twice")));
        }
        self.predicates.push(Predicate { name: name.to_owned(), arity, rows: Vec::new() });
        Ok(())
    }

    fn declare_objects(
        &mut self,
        sections: &[&Tree<'_>],
        files: [&SourceFile; 2],
    ) -> Result<(), Fault> {
        let mut declared = Vec::new();
        for section in sections {
            declared.extend(typed(&section.items[1..])?);
        }
        declared.sort_by_key(|pair| pair.0.word);
        for (item, kind) in declared {
            let (id, at) = (item.name()?.to_owned(), item.span.start as usize);
            has_room(self.objects.len(), OBJECTS, "objects", item)?;
            if let Some(control) = id.chars().find(|letter| !letter.is_ascii_graphic()) {
                return Err(item.fault(format!("a name cannot have {control:?} in it")));
            }
            if self.object_ids.insert(id.clone(), self.objects.len()).is_some() {
                return Err(item.fault(format!("object `{id}` is defined twice")));
            }
            let file = files[usize::from(at >= files[1].base)];
            let written = file.text[at - file.base..][..id.len()].to_owned();
            let kind = self.type_of(kind)?;
            self.objects.push(Object { id, written, kind });
        }
        Ok(())
    }

    fn declare_action(&mut self, section: &Tree<'_>) -> Result<(), Fault> {
        let [_, name, fields @ ..] = &section.items[..] else {
            return Err(section.fault("this action has no name"));
        };
        has_room(self.actions.len(), DECLARATIONS, "actions", name)?;
        if self.actions.iter().any(|old| old.name == name.word) {
            return Err(name.fault(format!("action `{}` is defined twice", name.word)));
        }
        let (parameters, needs, effects) = Default::default();
        let (name, span) = (name.name()?.to_owned(), name.span);
        let mut action = Action { name, span, parameters, needs, effects };
        for field in fields.chunks(2) {
            match (field[0].word, field.get(1)) {
                (":parameters", Some(list)) => action.parameters = self.variables(list, &[])?,
                (":precondition", Some(needs)) => {
                    action.needs = self.condition(needs, &action.parameters)?.conjuncts();
                }
                (":effect", Some(effect)) => self.effect(effect, None, &mut action)?,
                (key, None) => return Err(field[0].fault(format!("`{key}` has no value"))),
                _ => return Err(field[0].unsupported()),
            }
        }
        action.needs.extend(action.must_change());
        self.actions.push(action);
        Ok(())
    }

    fn add_fact(&mut self, item: &Tree<'_>) -> Result<(), Fault> {
        // The value of a function is a cost.
        if item.split()?.0 != "=" {
            let atom = self.known_atom(item, &[])?;
            let row = atom.terms.iter().map(|&(Term::Object(it) | Term::Variable(it))| it);
            self.predicates[atom.predicate].rows.push(row.collect());
        }
        Ok(())
    }
}

type Sections<'t, 'a> = Vec<(&'a str, &'t Tree<'a>)>;

/// The name and the sections of `(define (WHAT NAME) …)`.
fn definition<'t, 'a>(
    tree: &'t Tree<'a>,
    what: &str,
) -> Result<(&'a str, Sections<'t, 'a>), Fault> {
    match tree.split()? {
        ("define", [head, sections @ ..]) if head.split()?.0 == what => {
            let [name] = head.operands()?;
            let keyed = sections.iter().map(|section| Ok((section.split()?.0, section)));
            Ok((name.name()?, keyed.collect::<Result<_, Fault>>()?))
        }
        _ => Err(tree.fault(format!("expected `(define ({what} NAME) …)`"))),
    }
}

type Typed<'t, 'a> = Vec<(&'t Tree<'a>, Option<&'t Tree<'a>>)>;

/// The names of a list such as `a b - type c`, each with its type.
pub(super) fn typed<'t, 'a>(mut items: &'t [Tree<'a>]) -> Result<Typed<'t, 'a>, Fault> {
    let mut names = Vec::new();
    while let Some(dash) = items.iter().position(|item| item.word == "-") {
        let kind = items.get(dash + 1).ok_or_else(|| items[dash].fault("a type must follow"))?;
        names.extend(items[..dash].iter().map(|item| (item, Some(kind))));
        items = &items[dash + 2..];
    }
    names.extend(items.iter().map(|item| (item, None)));
    Ok(names)
}

pub(super) fn has_room(count: usize, most: usize, what: &str, at: &Tree<'_>) -> Result<(), Fault> {
    if count < most { Ok(()) } else { Err(at.fault(format!("the limit is {most} {what}"))) }
}
