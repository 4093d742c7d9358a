//! Properties, variables and relations.

use serde_json::Value as Json;

use super::{Builder, check_id};
use crate::ids::{Id, Property, Span};
use crate::limits::ROLES;
use crate::rules::{Expr, Scope, Type};
use crate::source::{Fault, Located};
use crate::state::Value;
use crate::world::file::{Given, Short, ThingEntry};
use crate::world::{PropertySpec, Storage, builtin};

impl Builder<'_> {
    pub(super) fn declare_properties(&mut self) {
        self.each_document(|this, document| {
            let file = &document.file;
            for (arity, table) in [(1, &file.properties), (0, &file.variables)] {
                for (name, default) in table {
                    this.declare_by_example(name, default, arity);
                }
            }
            for (name, relation) in file
                .relations
                .iter()
                .filter(|pair| !pair.1.of.is_empty() || pair.1.holds.is_empty())
            {
                if !(2..=ROLES).contains(&relation.of.len()) {
                    this.faults
                        .push(Fault::new(name.span, format!("a relation has 2 to {ROLES} places")));
                }
                this.declare(name, Type::Flag, relation.of.len().clamp(2, ROLES));
            }
        });
        // Each bundle that things name is also a flag, so that rules can ask who has it.
        self.each_document(|this, document| {
            let file = &document.file;
            let entries =
                file.kinds.values().chain(file.rooms.values()).chain(file.things.values());
            for bundle in entries.chain([&file.gives]).flat_map(|entry| entry.bundles.iter()) {
                this.declare_bundle_flag(bundle);
            }
            if let Some(name) = document.bundle.clone().filter(|_| file.gives.is_given()) {
                this.declare_bundle_flag(&Located { value: name, span: Span::default() });
            }
        });
    }

    fn declare_bundle_flag(&mut self, bundle: &Located) {
        let known = self.world.properties.id(bundle).map(|id| &self.world.properties[id]);
        if !known.is_some_and(|spec| spec.holds == Type::Flag && spec.arity == 1) {
            self.declare(bundle, Type::Flag, 1);
        }
    }

    fn declare_by_example(&mut self, name: &Located, default: &Located<Json>, arity: usize) {
        let mut choices = Vec::new();
        let (holds, value) = match &default.value {
            Json::Bool(truth) => (Type::Flag, Some(Value::from(*truth))),
            Json::Number(number) => (Type::Number, number.as_i64().and_then(|n| n.try_into().ok())),
            Json::String(word) if word == "thing" => (Type::Thing, Some(0)),
            Json::String(word) if word == "text" => (Type::Text, Some(0)),
            Json::String(id) => (Type::Thing, self.world.things.id(id).map(|thing| thing.value())),
            Json::Array(words) if words.iter().all(Json::is_string) => {
                choices.extend(
                    words.iter().filter_map(Json::as_str).map(|word| self.concept(word, false)),
                );
                (Type::Choice, choices.first().map(|choice| choice.0 as Value))
            }
            _ => (Type::Number, None),
        };
        if value.is_none() {
            let help = r#"give true or false, a whole number, "thing", a thing's id, "text", or a list of choices"#;
            self.faults.push(Fault::new(default.span, "this declares no type").help(help));
        }
        if ThingEntry::KEYS.contains(&name.as_str()) && arity == 1 {
            self.faults
                .push(Fault::new(name.span, format!("`{}` is a key of every thing", name.value)));
        }
        if let Some(property) = self.declare(name, holds, arity) {
            let spec = &mut self.world.properties[property];
            (spec.default, spec.choices) = (value.unwrap_or(0), choices);
        }
    }

    fn declare(&mut self, name: &Located, holds: Type, arity: usize) -> Option<Property> {
        self.faults.keep(check_id(name));
        if let Some(old) = self.world.properties.id(name) {
            let clash = Fault::clash(name.span, self.world.properties[old].span, "property", name);
            self.faults.push(clash);
            return None;
        }
        Some(self.allocate(name, name.span, holds, arity))
    }

    pub(super) fn allocate(
        &mut self,
        name: &str,
        span: Span,
        holds: Type,
        arity: usize,
    ) -> Property {
        let used = || self.world.properties.iter().map(|(_, spec)| spec.storage);
        let flags = used().filter(|storage| matches!(storage, Storage::Flag(_))).count();
        let storage = match (arity, holds) {
            (0, _) => {
                Storage::Variable(used().filter(|s| matches!(s, Storage::Variable(_))).count())
            }
            (1, Type::Flag) if flags < 64 => Storage::Flag(1 << flags),
            _ => Storage::Cell,
        };
        let spec = PropertySpec {
            holds,
            arity,
            default: 0,
            choices: Vec::new(),
            storage,
            changes: false,
            restless: false,
            span,
        };
        self.world.properties.insert(name, spec)
    }

    /// A wrong guess here costs only time, since reading a restless property is noted.
    pub(super) fn find_restless(&mut self) {
        let world = &mut *self.world;
        let gates = world.listed.iter().flat_map(|&action| &world.actions[action].gates);
        let cases = world.texts.iter().flat_map(|(_, text)| &text.cases);
        let in_texts = cases.flat_map(|(guard, sayings)| {
            let values = sayings.iter().flat_map(|saying| &saying.values);
            values.map(|value| &value.0).chain([guard])
        });
        let mut observed =
            rustc_hash::FxHashSet::from_iter([builtin::DESCRIPTION, builtin::APPEARANCE]);
        for expr in gates.map(|gate| &gate.guard).chain(in_texts) {
            expr.clone().walk(&mut |part| {
                if let Expr::Get(property, _) = part {
                    observed.insert(*property);
                }
            });
        }
        for id in (0..world.properties.len()).map(Property::at) {
            let spec = &mut world.properties[id];
            spec.restless = (spec.changes || id == builtin::TURNS)
                && matches!(spec.storage, Storage::Cell | Storage::Variable(_))
                && !observed.contains(&id);
        }
    }

    /// Checks the value that a thing or kind gives to a property. Texts take their ids from `owner`.
    pub(super) fn given_value(
        &mut self,
        owner: &str,
        name: &Located,
        given: &Given,
    ) -> Option<(Property, Value)> {
        let properties = &self.world.properties;
        let settable =
            |&id: &Property| properties[id].arity == 1 && !properties.name(id).starts_with('_');
        let Some(property) = properties.id(name).filter(settable) else {
            let known =
                properties.iter().map(|pair| pair.0).filter(settable).map(|id| properties.name(id));
            let mut fault = Fault::unknown(name.span, "key", name, known.chain(ThingEntry::KEYS));
            fault
                .help
                .get_or_insert_with(|| "declare a new property under [properties]; a key of the world goes above the first table".to_owned());
            self.faults.push(fault);
            return None;
        };
        let holds = properties[property].holds;
        let word = match given {
            Given::Words(text) if text.len() == 1 => match &text[0].value {
                Short::Plain(word) => Some(Located { value: word.clone(), span: text[0].span }),
                Short::Full(_) => None,
            },
            _ => None,
        };
        let value = match (holds, given, word) {
            (Type::Flag, Given::Flag(truth), _) => Value::from(truth.value),
            (Type::Number, Given::Number(number), _) => number.value,
            (Type::Thing, _, Some(id)) => self.find(|world| &world.things, "thing", &id)?.value(),
            (Type::Choice, _, Some(word)) => {
                let (concepts, choices) = (&self.world.concepts, &properties[property].choices);
                let found = concepts.id(&word).filter(|concept| choices.contains(concept));
                let known = choices.iter().map(|&choice| concepts.name(choice));
                self.faults
                    .keep(found.ok_or_else(|| Fault::unknown(word.span, "choice", &word, known)))?
                    .0 as Value
            }
            (Type::Text, Given::Words(text), _) => {
                let id = format!("{owner}-{}", name.value);
                let text = self.text(&id, text, &Scope::about("self"), &["self"]);
                self.world.texts.insert(&id, text).0 as Value
            }
            _ => {
                self.faults.push(Fault::new(name.span, format!("`{}` holds {holds}", name.value)));
                return None;
            }
        };
        Some((property, value))
    }
}

impl ThingEntry {
    /// Whether a bundle is one that things have, not only one that worlds have.
    pub(super) fn is_given(&self) -> bool {
        let lists = [
            &self.bundles,
            &self.synonyms,
            &self.offers.inside,
            &self.offers.beside,
            &self.offers.carried,
        ];
        !self.values.is_empty() || lists.iter().any(|list| !list.is_empty())
    }
}
