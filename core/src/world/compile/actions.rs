//! Actions, their roles and remaps.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::{Builder, check_id};
use crate::ids::{ActionId, Role};
use crate::language::Pattern;
use crate::limits::ROLES;
use crate::rules::{Expr, Frame, Scope, Type};
use crate::source::{Fault, Located};
use crate::world::file::{ActionEntry, RemapEntry};
use crate::world::{Action, Remap, RoleSpec};

/// The entry that defines an action, and the document that holds it.
pub(super) type Declared<'a> = (usize, &'a Located, &'a ActionEntry);

impl<'a> Builder<'a> {
    /// In the order of their ids. A replacement keeps the place of what it replaces.
    pub(super) fn action_entries(&mut self) -> Vec<Declared<'a>> {
        let mut entries: IndexMap<&str, Declared<'a>> = IndexMap::new();
        for (index, document) in self.documents.iter().enumerate() {
            for (id, entry) in &document.file.actions {
                let old = entries.insert(id, (index, id, entry));
                if let Some(old) = old.filter(|_| !entry.replace) {
                    let help = "add rules to the existing action, or set `replace = true` to take its place";
                    self.faults.push(Fault::clash(id.span, old.1.span, "action", id).help(help));
                }
            }
        }
        entries.into_values().collect()
    }

    pub(super) fn declare_actions(&mut self) {
        let files = self.documents.iter().map(|document| &document.file);
        let things = files.flat_map(|file| {
            file.kinds
                .values()
                .chain(file.rooms.values())
                .chain(file.things.values())
                .chain([&file.gives])
        });
        let offers = things
            .flat_map(|thing| [&thing.offers.inside, &thing.offers.beside, &thing.offers.carried]);
        let offered: FxHashSet<&Located> = offers.flat_map(|names| names.iter()).collect();
        for (document, id, entry) in self.action_entries() {
            self.faults.keep(check_id(id));
            let verb = entry.verb.as_ref().unwrap_or(id);
            let sense = self.world.senses.intern(verb);
            let mut action = Action {
                span: id.span,
                of_world: entry.replace || self.documents[document].bundle.is_none(),
                sense,
                meta: entry.meta,
                spoken: entry.spoken,
                ..Action::default()
            };
            action.off = self.documents.iter().any(|document| document.file.off.contains(id));
            let mut names: Vec<&str> = entry.roles.keys().map(|name| name.as_str()).collect();
            let mut spoken: Vec<&str> =
                entry.commands.iter().flat_map(|command| Pattern::role_names(command)).collect();
            let own = offered.contains(id) || entry.offerer.is_some();
            let offerer = own.then(|| entry.offerer.as_ref().map_or("self", |role| role.as_str()));
            action.names_offerer = offerer.is_some_and(|name| spoken.contains(&name));
            // The order of the commands comes first, so that details can be given in any order.
            spoken.append(&mut names);
            for name in spoken.into_iter().chain(offerer) {
                let role = self.world.roles.intern(name);
                if action.slot(role).is_none()
                    && action.roles.try_push(self.role(role, name, entry)).is_err()
                {
                    self.faults.push(Fault::new(
                        id.span,
                        format!("an action can have at most {ROLES} roles"),
                    ));
                }
            }
            action.offerer = offerer.and_then(|name| action.slot(self.world.roles.id(name)?));
            let action = self.world.actions.insert(id, action);
            self.world.senses[sense].push(action);
            let verbs = &mut self.world.translations[document].glossary.verbs;
            verbs.entry(verb.clone()).or_default().0.extend(entry.commands.iter().cloned());
        }
        // These come after the actions' own commands, since the first that fits is printed.
        self.each_document(|this, document| {
            let verbs = &mut this.world.translations[this.current].glossary.verbs;
            for (verb, more) in &document.file.words.verbs {
                verbs.entry(verb.clone()).or_default().0.extend(more.iter().cloned());
            }
        });
    }

    fn role(&self, role: Role, name: &str, entry: &ActionEntry) -> RoleSpec {
        let details = entry.roles.iter().find(|pair| pair.0.as_str() == name).map(|pair| pair.1);
        details.map_or(RoleSpec { role, ..RoleSpec::default() }, |details| RoleSpec {
            role,
            takes: details.takes,
            optional: details.optional,
            person: details.person,
            infer: !details.ask && !details.likely.is_empty(),
            ..RoleSpec::default()
        })
    }

    /// An author often writes the verb that players type, so that gets the actions which it means.
    pub(super) fn action_named(&mut self, name: &Located) -> Option<ActionId> {
        let entries =
            if self.world.actions.id(name).is_some() { Vec::new() } else { self.action_entries() };
        let starts = |command: &Located| {
            command
                .split(' ')
                .next()
                .is_some_and(|verbs| verbs.split('|').any(|verb| verb == name.value))
        };
        let meant: Vec<&str> = entries
            .iter()
            .filter(|entry| entry.2.commands.iter().any(starts))
            .map(|entry| entry.1.as_str())
            .collect();
        if meant.is_empty() {
            return self.find(|world| &world.actions, "action", name);
        }
        let fault = Fault::new(name.span, format!("unknown action `{}`", name.value));
        self.faults.push(fault.help(format!("players type that word for: {}", meant.join(", "))));
        None
    }

    pub(super) fn scope_of(&self, action: ActionId) -> Scope {
        let roles = self.world.actions[action].roles.iter();
        Scope::of_roles(
            roles.map(|spec| (self.world.roles.name(spec.role), spec.takes.type_in_rules())),
        )
    }

    pub(super) fn slot_named(&self, action: ActionId, name: &str) -> Option<usize> {
        self.world.actions[action].slot(self.world.roles.id(name)?)
    }

    pub(super) fn define_roles(&mut self, action: ActionId, entry: &ActionEntry) {
        for (name, details) in &entry.roles {
            let Some(slot) = self.slot_named(action, name) else { continue };
            let scope = self.scope_of(action).with("it", Frame::ROLES + slot, Type::Thing);
            let mut condition =
                |text: &Located| self.compiled(&scope, |c| c.typed(text, Type::Flag));
            let likely = details.likely.iter().filter_map(&mut condition).collect();
            let all = details.all.as_ref().and_then(&mut condition);
            let also = details.also.as_ref().and_then(&mut condition);
            let within = details.within.as_ref().and_then(|other| {
                let known = self.world.actions[action]
                    .roles
                    .iter()
                    .map(|spec| self.world.roles.name(spec.role));
                let found = self.slot_named(action, other).filter(|&found| found != slot);
                self.faults
                    .keep(found.ok_or_else(|| Fault::unknown(other.span, "role", other, known)))
            });
            let spec = &mut self.world.actions[action].roles[slot];
            *spec = RoleSpec { likely, all, also, within, ..spec.clone() };
        }
    }

    pub(super) fn define_remap(&mut self, name: &Located, entry: &RemapEntry) -> Option<Remap> {
        let from = self.find(|world| &world.actions, "action", &entry.from)?;
        let roles = self.world.actions[from].roles.iter();
        let scope =
            Scope::of_roles(roles.map(|spec| (self.world.roles.name(spec.role), Type::Words)));
        let mut optional = |text: &Option<Located>, wanted, default| match text {
            Some(text) => self.compiled(&scope, |c| c.typed(text, wanted)),
            None => Some(default),
        };
        let guard = optional(&entry.guard, Type::Flag, Expr::TRUE);
        let actor = optional(&entry.actor, Type::Thing, Expr::Slot(Frame::ACTOR));
        let (to, args) = self.compiled(&scope, |c| c.remapped(&entry.to))?;
        let (id, priority) = (self.world.rules.id(name)?, entry.priority.unwrap_or(100));
        Some(Remap { id, priority, from, guard: guard?, to, args, actor: actor? })
    }

    pub(super) fn list_actions(&mut self, main: usize) {
        let entries = self.action_entries();
        let named = self.documents[main].file.listed.as_ref().map(|names| {
            let found =
                names.iter().filter_map(|name| self.find(|world| &world.actions, "action", name));
            found.collect::<Vec<_>>()
        });
        let listed =
            self.world.actions.iter().zip(entries).filter(|((id, action), (_, _, entry))| {
                let wordless =
                    action.roles.iter().all(|role| role.optional || !role.takes.is_text());
                let wanted = named
                    .as_ref()
                    .map_or(entry.listed.unwrap_or(!action.meta), |named| named.contains(id));
                wanted && wordless && !action.off && !entry.commands.is_empty()
            });
        self.world.listed = listed.map(|((id, _), _)| id).collect();
    }
}
