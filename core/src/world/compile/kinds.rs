//! Kinds and the things that have them: names, defaults, bundles and offers.

use std::borrow::Cow;

use petgraph::graph::DiGraph;

use super::{Builder, check_id};
use crate::ids::{Concept, Id, KindId, Property, Span, ThingId};
use crate::language::Class;
use crate::limits::{ADJECTIVES, THINGS};
use crate::source::{Fault, Located};
use crate::state::{Value, flag};
use crate::world::file::ThingEntry;
use crate::world::{Kind, Manner, Name, Position, Storage};

/// A kind, room or thing as it was declared.
pub(super) struct Member<'a> {
    pub id: Located,
    pub entry: Cow<'a, ThingEntry>,
    pub kind: KindId,
    /// The things that it stands for: none for a kind, several if it has a count.
    pub things: Span,
    pub document: usize,
    is_room: bool,
}

impl Member<'_> {
    /// A kind that is declared in the same place.
    pub fn stand_in(&self, kind: KindId, entry: ThingEntry) -> Member<'static> {
        let (id, entry, things) = (self.id.clone(), Cow::Owned(entry), Span::default());
        Member { id, entry, kind, things, document: self.document, is_room: false }
    }

    pub fn things(&self) -> impl Iterator<Item = ThingId> + use<> {
        self.things.range().map(ThingId::at)
    }
}

/// What one bundle gave a kind, to tell a clash from an override.
struct Gift<'a> {
    bundle: &'a str,
    span: Span,
    property: Property,
    value: Value,
}

impl<'a> Builder<'a> {
    /// Gives ids to all kinds and things. The result is indexed by kind, less one.
    pub(super) fn declare_things(&mut self, main: usize) -> Vec<Member<'a>> {
        let mut cast = Vec::new();
        self.each_document(|this, document| {
            let file = &document.file;
            for (id, entry) in &file.kinds {
                this.declare_member(&mut cast, id, Cow::Borrowed(entry), 0, false);
            }
            for (table, is_room) in [(&file.rooms, true), (&file.things, false)] {
                for (id, entry) in table {
                    let count = entry.count.as_ref().map_or(1, |count| count.value.max(1));
                    this.declare_member(&mut cast, id, Cow::Borrowed(entry), count, is_room);
                }
            }
        });
        self.current = main;
        let file = &self.documents[main].file;
        let unnamed = Located { value: "player".to_owned(), span: Span::default() };
        if file.player.is_none() && self.world.things.id(&unnamed).is_none() {
            let person = self
                .world
                .kinds
                .id("person")
                .map(|_| Located { value: "person".into(), ..unnamed });
            let entry = ThingEntry { is: person, ..ThingEntry::default() };
            self.declare_member(&mut cast, &unnamed, Cow::Owned(entry), 1, false);
        }
        let player =
            self.find(|world| &world.things, "thing", file.player.as_ref().unwrap_or(&unnamed));
        self.world.player = player.unwrap_or_default();
        let partners = file.partners.iter();
        self.world.partners =
            partners.filter_map(|id| self.find(|world| &world.things, "thing", id)).collect();
        cast
    }

    fn declare_member(
        &mut self,
        cast: &mut Vec<Member<'a>>,
        id: &Located,
        entry: Cow<'a, ThingEntry>,
        count: usize,
        is_room: bool,
    ) {
        self.faults.keep(check_id(id));
        let (what, name) = if count == 0 {
            ("kind", id.value.clone())
        } else {
            ("thing", format!("#{}", id.value))
        };
        if let Some(old) = self.world.kinds.id(&name) {
            return self.faults.push(Fault::clash(
                id.span,
                cast[old.index() - 1].id.span,
                what,
                id,
            ));
        }
        if let Some(count) = entry.count.as_ref().filter(|count| count.value == 0) {
            self.faults.push(Fault::new(count.span, "the count must be at least 1"));
        }
        let first = self.world.things.len();
        if count > THINGS - first.min(THINGS) {
            return self
                .faults
                .push(Fault::new(id.span, format!("a world can have at most {THINGS} things")));
        }
        for number in 1..=count {
            let name = if entry.count.is_some() {
                format!("{}_{number}", id.value)
            } else {
                id.value.clone()
            };
            match self.world.things.id(&name) {
                Some(old) => {
                    self.faults.push(Fault::clash(id.span, self.world.things[old], what, &name))
                }
                None => drop(self.world.things.insert(&name, id.span)),
            }
        }
        let (kind, things) =
            (self.world.kinds.intern(&name), Span::new(first, self.world.things.len()));
        cast.push(Member { id: id.clone(), entry, kind, things, document: self.current, is_room });
    }

    pub(super) fn define_kinds(&mut self, cast: &[Member<'a>]) {
        let mut parents = Vec::with_capacity(cast.len());
        for member in cast {
            let usual = self.world.kinds.id(if member.is_room { "room" } else { "thing" });
            parents.push(match &member.entry.is {
                Some(parent) => self.find(|world| &world.kinds, "kind", parent),
                None => usual.filter(|&usual| usual != member.kind),
            });
        }
        let mut graph = DiGraph::<(), ()>::new();
        let nodes: Vec<_> = cast.iter().map(|_| graph.add_node(())).collect();
        for (child, parent) in parents.iter().enumerate() {
            graph.extend_with_edges(parent.map(|parent| (nodes[child], nodes[parent.index() - 1])));
        }
        // Components come parents first, and a component of several is a cycle.
        for ring in petgraph::algo::kosaraju_scc(&graph) {
            let index = ring[0].index();
            let circular = ring.len() > 1 || parents[index] == Some(cast[index].kind);
            if circular {
                let names: Vec<&str> =
                    ring.iter().map(|node| cast[node.index()].id.as_str()).collect();
                let cause = format!("these kinds refine one another: {}", names.join(", "));
                self.faults.push(Fault::new(cast[index].id.span, cause));
            }
            for index in ring.iter().map(|node| node.index()) {
                self.define_kind(&cast[index], parents[index].filter(|_| !circular));
            }
        }
        self.define_guises(cast);
        let mut bearers = rustc_hash::FxHashMap::default();
        for kind in (1..self.world.kinds.len()).map(KindId::at) {
            let name = &mut self.world.kinds[kind].name;
            name.first_bearer = *bearers.entry((name.noun, name.adjectives)).or_insert(kind);
            let words = name.adjectives.iter().chain(&name.synonyms);
            name.bits = words.fold(name.noun.bit(), |bits, word| bits | word.bit());
        }
    }

    fn define_kind(&mut self, member: &Member<'a>, parent: Option<KindId>) {
        self.current = member.document;
        let mut kind =
            parent.map_or_else(|| self.bare_kind(), |parent| self.world.kinds[parent].clone());
        kind.parent = parent;
        kind.flags |= if member.is_room { flag::ROOM } else { 0 };
        let mut gifts = Vec::new();
        for bundle in member.entry.bundles.iter() {
            self.give_bundle(&mut kind, bundle, &mut gifts, &member.entry);
        }
        let is_kind = member.things.is_empty();
        let owner =
            if is_kind { format!("kind-{}", member.id.value) } else { member.id.value.clone() };
        for (name, given) in &member.entry.values {
            if let Some((property, value)) = self.given_value(&owner, name, given) {
                self.give(&mut kind, property, value);
            }
        }
        self.add_offers(&mut kind, &member.entry);
        self.name(&mut kind, member);
        if kind.flags & flag::CONTAINER != 0 && kind.flags & flag::SUPPORTER != 0 {
            let fault =
                Fault::new(member.id.span, "a thing cannot be both container and supporter");
            self.faults.push(fault.help("make one of them a part of the other, with `part_of`"));
        }
        self.world.concepts[kind.name.noun].plural |= kind.name.manner.has(Manner::PLURAL);
        self.world.has_offers |= !kind.offers.is_empty();
        self.world.kinds[member.kind] = kind;
    }

    fn bare_kind(&self) -> Kind {
        let defaults = self.world.properties.iter().map(|(_, spec)| match spec.storage {
            Storage::Flag(bit) if spec.default != 0 => bit,
            _ => 0,
        });
        Kind { flags: defaults.sum(), ..Kind::default() }
    }

    fn give(&self, kind: &mut Kind, property: Property, value: Value) {
        if let Storage::Flag(bit) = self.world.properties[property].storage {
            kind.flags = if value == 0 { kind.flags & !bit } else { kind.flags | bit };
        } else {
            kind.values.retain(|pair| pair.0 != property);
            kind.values.push((property, value));
        }
    }

    fn give_bundle(
        &mut self,
        kind: &mut Kind,
        bundle: &Located,
        gifts: &mut Vec<Gift<'a>>,
        own: &ThingEntry,
    ) {
        let named = |(_, document): &(usize, &crate::world::gather::Document)| {
            document.bundle.as_ref() == Some(bundle)
        };
        let Some((index, document)) = self.documents.iter().enumerate().find(named) else { return };
        let (Some(name), Some(marker)) =
            (document.bundle.as_deref(), self.world.properties.id(bundle))
        else {
            return;
        };
        if gifts.iter().any(|gift| gift.bundle == name) {
            return;
        }
        let (gives, earlier) = (&document.file.gives, gifts.len());
        gifts.push(Gift { bundle: name, span: bundle.span, property: marker, value: 1 });
        self.give(kind, marker, 1);
        gives.bundles.iter().for_each(|needed| self.give_bundle(kind, needed, gifts, own));
        let outer = std::mem::replace(&mut self.current, index);
        for (key, given) in &gives.values {
            let Some((property, value)) = self.given_value(&format!("bundle-{name}"), key, given)
            else {
                continue;
            };
            let rival = gifts[..earlier]
                .iter()
                .find(|gift| gift.property == property && gift.value != value);
            if let Some(rival) = rival.filter(|_| own.values.iter().all(|pair| pair.0 != *key)) {
                let cause = format!(
                    "bundles `{}` and `{name}` give `{}` different values",
                    rival.bundle, key.value
                );
                let fault = Fault { other: Some(rival.span), ..Fault::new(key.span, cause) };
                self.faults.push(
                    fault.help("settle it by setting the property on the thing that has both"),
                );
            }
            gifts.push(Gift { bundle: name, span: key.span, property, value });
            self.give(kind, property, value);
        }
        self.add_offers(kind, gives);
        kind.name.synonyms.extend(gives.synonyms.iter().map(|word| self.concept(word, true)));
        self.current = outer;
    }

    fn add_offers(&mut self, kind: &mut Kind, entry: &ThingEntry) {
        let offers = &entry.offers;
        for (position, actions) in [
            (Position::Inside, &offers.inside),
            (Position::Beside, &offers.beside),
            (Position::Carrying, &offers.carried),
        ] {
            let found =
                actions.iter().filter_map(|name| self.find(|world| &world.actions, "action", name));
            kind.offers.extend(found.map(|action| (action, position)));
        }
    }

    /// A thing with no name of its own takes its kind's, or else its id. A kind falls back on its id
    /// too, for the things that are made of it in play.
    pub(super) fn name(&mut self, kind: &mut Kind, member: &Member<'_>) {
        let entry = &*member.entry;
        let grammar = self.grammars[self.current].clone();
        let written = entry.noun.as_ref().or(entry.name.as_ref());
        if written.is_some() || kind.named_by == KindId(0) {
            let text = written
                .map_or_else(|| member.id.replace(['_', '-'], " "), |text| text.value.clone());
            let mut words: Vec<&str> = text.split_whitespace().collect();
            if words.len() > 1 && grammar.is_any(words[0], &[Class::Article, Class::Any]) {
                words.remove(0);
            }
            // "Alice" and "Hall of Mirrors" are proper names, and "Persian rug" is not.
            let capital = grammar.syntax().capitals_are_proper
                && words
                    .get(grammar.head_of(&words))
                    .is_some_and(|head| !head.starts_with(char::is_lowercase))
                && words[0].starts_with(char::is_uppercase);
            let inherited = kind.named_by == KindId(0) && kind.name.manner.has(Manner::PROPER);
            let proper = entry.proper.unwrap_or(capital || inherited);
            let whole = entry.noun.is_some() || (proper && capital) || words.is_empty();
            let head = grammar.head_of(&words);
            let (adjectives, noun) = match grammar.syntax().noun_first {
                _ if whole => (&[][..], &words[..]),
                true => (&words[1..], &words[..1]),
                false => words.split_at(head),
            };
            if noun.is_empty() {
                self.faults
                    .push(Fault::new(written.unwrap_or(&member.id).span, "the name is empty"));
            }
            let Name { manner, synonyms, .. } = std::mem::take(&mut kind.name);
            let (noun, manner) =
                (self.concept(&noun.join(" "), true), manner.with(Manner::PROPER, proper));
            kind.name = Name { noun, synonyms, manner, ..Name::default() };
            self.add_adjectives(
                kind,
                member,
                adjectives.iter().map(|word| word.trim_end_matches(',')),
            );
            kind.named_by = if written.is_some() || !member.things.is_empty() {
                member.kind
            } else {
                KindId(0)
            };
        }
        if !entry.adjectives.is_empty() {
            kind.named_by = member.kind;
            self.add_adjectives(kind, member, entry.adjectives.iter().map(|word| word.as_str()));
        }
        kind.name.synonyms.extend(entry.synonyms.iter().map(|word| self.concept(word, true)));
        for (manner, given) in [
            (Manner::PROPER, entry.proper),
            (Manner::MASS, entry.mass),
            (Manner::PLURAL, entry.plural),
        ] {
            kind.name.manner =
                given.map_or(kind.name.manner, |on| kind.name.manner.with(manner, on));
        }
    }

    fn add_adjectives<'w>(
        &mut self,
        kind: &mut Kind,
        member: &Member<'_>,
        words: impl Iterator<Item = &'w str>,
    ) {
        for word in words {
            if kind.name.adjectives.try_push(self.concept(word, false)).is_some() {
                let fault = Fault::new(
                    member.id.span,
                    format!("a name can have at most {ADJECTIVES} adjectives"),
                );
                return self
                    .faults
                    .push(fault.help("to keep a long name whole, give it as `noun`"));
            }
        }
    }

    pub(super) fn concept(&mut self, word: &str, as_noun: bool) -> Concept {
        let concept = self.world.concepts.intern(word.trim());
        let meaning = &mut self.world.concepts[concept];
        *if as_noun { &mut meaning.noun } else { &mut meaning.adjective } = true;
        concept
    }
}
