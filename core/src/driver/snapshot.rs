//! What each stage made of a line, with names in place of ids. Made only when someone asks.
//!
//! A word in quotes is one of the player's language. `#word` is a concept, and a bare id a thing.

use serde_json::{Map, Value, json};

use super::Change;
use crate::ids::{ActionId, Concept, LexemeId, RuleId, Span, ThingId};
use crate::language::Language;
use crate::message::{
    Account, Arg, Argument, Command, Datum, Events, Happening, Link, Mark, Noun, Outcome, PhraseId,
    Phrases, Pronoun, Quantity, Readings, Stop, Term, Utterance,
};
use crate::stage::Slot;
use crate::state::State;
use crate::world::{Manner, World};

/// Is shown each stage's value, in order, both ways, with what the filters did to bring it about.
pub type Tracer<'a> = dyn FnMut(Slot, &dyn erased_serde::Serialize, &[Change]) + 'a;

#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub language: &'a Language,
    pub seats: &'a [crate::pipeline::Seat],
}

impl Names<'_> {
    pub fn readings(self, readings: &Readings) -> Value {
        let list = readings.list.iter().map(|reading| {
            let mut fields = Map::new();
            let verb = reading.verb.lexeme.map(|verb| self.lexeme(verb));
            fields.insert(
                "verb".into(),
                verb.unwrap_or_else(|| format!("#{}", self.world.senses.name(reading.verb.sense)))
                    .into(),
            );
            for &(role, phrase) in &reading.phrases {
                fields.insert(
                    self.world.roles.name(role).into(),
                    self.phrase(&readings.said, phrase).into(),
                );
            }
            self.add_answers(&mut fields, &readings.said, reading.resumed);
            fields.extend(
                [("negated", reading.negated), ("tentative", reading.tentative)]
                    .into_iter()
                    .filter(|flag| flag.1)
                    .map(|flag| (flag.0.into(), true.into())),
            );
            fields
        });
        list.collect()
    }

    pub fn commands(self, commands: &[Command], said: &Utterance) -> Value {
        let list = commands.iter().map(|command| {
            let mut fields = Map::new();
            fields.insert("actor".into(), self.thing(command.actor).into());
            fields.insert("action".into(), self.world.actions.name(command.action).into());
            for (role, argument) in
                self.world.actions[command.action].roles.iter().zip(command.args)
            {
                let value = match argument {
                    Argument::Missing if role.optional => continue,
                    Argument::Missing => "?".to_owned(),
                    Argument::Phrase(phrase) => self.phrase(said, phrase),
                    Argument::Thing(thing) => self.thing(thing),
                };
                fields.insert(self.world.roles.name(role.role).into(), value.into());
            }
            self.add_answers(&mut fields, said, command.resumed);
            if command.original != command.action {
                fields.insert(
                    "remapped_from".into(),
                    self.world.actions.name(command.original).into(),
                );
            }
            fields
        });
        list.collect()
    }

    fn add_answers(self, fields: &mut Map<String, Value>, said: &Utterance, resumed: bool) {
        for choice in said.choices.iter().filter(|_| resumed) {
            fields.insert(
                format!("which {}", self.world.roles.name(choice.role)).trim().into(),
                self.phrase(said, choice.answer).into(),
            );
        }
    }

    pub fn stop(self, stop: &Stop) -> Value {
        let mut value =
            json!({ "outcome": stop.outcome, "stopped": self.world.messages.name(stop.message) });
        if let Some(words) = &stop.note {
            value["words"] = format!("“{words}”").into();
        }
        value
    }

    pub fn events(
        self,
        events: &Events,
        outcome: Option<Outcome>,
        refusal: Option<RuleId>,
    ) -> Value {
        let mut fields = Map::new();
        fields.extend(outcome.map(|outcome| ("outcome".into(), json!(outcome))));
        fields
            .extend(refusal.map(|rule| ("refused_by".into(), self.world.rules.name(rule).into())));
        fields.extend(self.happenings(events, 0, 0));
        fields.into()
    }

    /// What the world did on its own turn, from the given event and rule on.
    pub fn later_events(self, events: &Events, told: usize, fired: usize) -> Value {
        Map::from_iter(self.happenings(events, told, fired)).into()
    }

    fn happenings(self, events: &Events, told: usize, fired: usize) -> [(String, Value); 2] {
        let list =
            events.list[told..].iter().filter(|event| !event.witnesses.is_empty()).map(|event| {
                let data = events.data[event.data.range()].iter().map(|&datum| match datum {
                    Datum::Thing(thing) => self.thing(thing),
                    Datum::Number(number) => number.to_string(),
                    Datum::Concept(concept) => self.concept(concept),
                    Datum::Words(words) => format!("“{}”", &events.quotes[words.range()]),
                });
                let role = |action: ActionId, slot: usize| {
                    self.world.roles.name(self.world.actions[action].roles[slot].role)
                };
                let name = match event.happening {
                    Happening::Told(message, _) => self.world.messages.name(message).to_owned(),
                    Happening::Which(action, slot) => format!("which {}", role(action, slot)),
                    Happening::What(action, slot) => format!("what {}", role(action, slot)),
                    other => format!("{other:?}").to_lowercase(),
                };
                let witnesses = events.witnesses[event.witnesses.range()].iter();
                let witnesses: Vec<String> =
                    witnesses.map(|witness| self.thing(self.seats[witness.seat].actor)).collect();
                json!({ "event": name, "about": data.collect::<Vec<_>>(), "witnesses": witnesses })
            });
        let rules = events.fired[fired..].iter().map(|&rule| self.world.rules.name(rule));
        [("rules".into(), rules.collect()), ("events".into(), list.collect())]
    }

    pub fn percepts(self, account: &Account) -> Vec<Value> {
        let things = |span: Span| -> Vec<String> {
            let mentions = account.mentions[span.range()].iter();
            let counted = |count| if count == 1 { String::new() } else { format!("{count} × ") };
            mentions
                .map(|mention| counted(mention.count) + &self.figure(account, mention.figure))
                .collect()
        };
        let percepts = account.percepts.iter().map(|percept| {
            let mut fields = Map::from_iter([(
                "message".into(),
                self.world.messages.name(percept.message).into(),
            )]);
            for (name, arg) in
                self.world.messages[percept.message].iter().zip(&account.args[percept.args.range()])
            {
                fields.insert(
                    name.clone(),
                    match *arg {
                        Arg::Things(span) => things(span).join(", "),
                        Arg::Options(span, ..) => things(span).join(" | "),
                        Arg::Gap(command, _) => self.world.actions.name(command.action).to_owned(),
                        Arg::Number(number) => number.to_string(),
                        Arg::Concept(concept, word) => {
                            word.map_or_else(|| self.concept(concept), |word| self.lexeme(word))
                        }
                        Arg::Words(words) => format!("“{}”", &account.quotes[words.range()]),
                    }
                    .into(),
                );
            }
            fields.into()
        });
        percepts.collect()
    }

    fn figure(self, account: &Account, index: u32) -> String {
        let figure = &account.figures[index as usize];
        let (wording, manner) = (&figure.wording, figure.wording.manner);
        let mut words: Vec<String> = if wording.noun == LexemeId(0) {
            figure.adjectives.iter().chain([&figure.noun]).map(|&word| self.concept(word)).collect()
        } else {
            wording
                .adjectives
                .iter()
                .chain([&wording.noun])
                .map(|&word| self.lexeme(word))
                .collect()
        };
        if manner.has(Manner::ELIDED) {
            words.pop();
        }
        words
            .extend(figure.place.map(|(_, place)| format!("(at {})", self.figure(account, place))));
        match () {
            () if manner.has(Manner::READER) => "self".to_owned(),
            () if manner.has(Manner::UNKNOWN) || manner.has(Manner::ASKED) => "?".to_owned(),
            () => words.join(" "),
        }
    }

    fn phrase(self, said: &Utterance, id: PhraseId) -> String {
        let phrase = said.phrase(id);
        if phrase.is_text {
            return format!("“{}”", said.typed(phrase.span));
        }
        let item = |item: &[Noun]| {
            item.iter().map(|noun| self.noun(said, noun)).collect::<Vec<_>>().join(" ")
        };
        said.items(id).map(item).collect::<Vec<_>>().join(", ")
    }

    fn noun(self, said: &Utterance, noun: &Noun) -> String {
        let link = noun.qualifies.map(|link| match link {
            Link::Place => "at:",
            Link::Near => "near:",
            Link::Owner => "owner:",
        });
        let quantity = match noun.quantity {
            Quantity::The => None,
            Quantity::Count(count) => Some(format!("{count} ×")),
            Quantity::Nth(index) => Some(format!("no. {}", index + 1)),
            other => Some(format!("{other:?}").to_lowercase()),
        };
        let pronoun = noun.pronoun.map(|pronoun| match pronoun {
            Pronoun::Agreeing(features) => {
                format!("pronoun({})", self.language.features.show(features))
            }
            Pronoun::Recent { .. } => "pronoun".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        });
        let marks = link.into_iter().chain(noun.excepted.then_some("not")).map(str::to_owned);
        let terms =
            said.terms(noun).iter().filter(|term| !term.optional).map(|term| self.term(said, term));
        marks.chain(quantity).chain(pronoun).chain(terms).collect::<Vec<_>>().join(" ")
    }

    fn term(self, said: &Utterance, term: &Term) -> String {
        let lexemes = term.lexemes.iter().map(|&word| self.lexeme(word));
        let mut words: Vec<String> =
            lexemes.chain(term.concepts.iter().map(|&word| self.concept(word))).collect();
        words.dedup();
        let shown = if words.is_empty() {
            format!("“{}”?", said.typed(term.span))
        } else {
            words.join("/")
        };
        if term.plural { shown + "(pl)" } else { shown }
    }

    fn lexeme(self, word: LexemeId) -> String {
        format!("‘{}’", self.language.lexicon[word].lemma)
    }

    pub fn concept(self, concept: Concept) -> String {
        format!("#{}", self.world.concepts.name(concept).replace(' ', "+"))
    }

    pub fn thing(self, thing: ThingId) -> String {
        self.state.id_of(self.world, thing)
    }
}

/// The words of each percept from mark `first` on, cut wherever a mark is set.
pub(super) fn phrases(phrases: &Phrases, first: usize) -> Value {
    let marks = &phrases.marks[first..];
    let ends = marks.iter().skip(1).map(|mark| mark.0 as usize).chain([phrases.text.len()]);
    let mut percepts: Vec<Vec<&str>> = Vec::new();
    for (&(start, mark), end) in marks.iter().zip(ends) {
        if matches!(mark, Mark::Start(_)) {
            percepts.push(Vec::new());
        }
        let words = phrases.text[start as usize..end].trim();
        percepts
            .last_mut()
            .into_iter()
            .for_each(|percept| percept.extend((!words.is_empty()).then_some(words)));
    }
    json!(percepts)
}
