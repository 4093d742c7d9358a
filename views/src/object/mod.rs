//! One observer's account of events.

mod figures;
mod places;

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::limits::MESSAGE_VALUES;
use wordglass_core::message::{
    Account, Arg, Datum, Events, Figure, Happening, Layout, Mention, Notice, StageError, Suggestion,
};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{Buffers, ObjectView, Outbound};
use wordglass_core::world::{Manner, Takes};
use wordglass_core::{ActionId, Error, Perception, Scene, Span, ThingId, register};

use figures::Work;

/// Turns events into language-free frames, and joins like ones ("Alice and Bob go north").
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Frames {}

register!("frames" => Frames);

impl StageSpec for Frames {
    type Stage = dyn ObjectView;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

struct Viewer<'a, 'w> {
    scene: Scene<'a>,
    perception: Perception<'a>,
    account: &'w mut Account,
    work: &'w mut Work,
    /// The facets that were lost on the observer when the event at hand happened.
    veiled: u32,
}

impl ObjectView for Frames {
    fn view(
        &self,
        context: Outbound<'_>,
        events: &Events,
        account: &mut Account,
        buffers: &mut Buffers,
    ) -> Result<(), StageError> {
        let (scene, perception) = (context.scene, context.scene.perception(context.observer));
        let mut viewer = Viewer { scene, perception, account, work: buffers.get(0), veiled: 0 };
        viewer.work.forget_figures();
        let mut looks = events
            .noticed_by(context.observer)
            .filter(|told| told.0.happening == Happening::Surroundings)
            .count();
        let mut noticed = events.noticed_by(context.observer).peekable();
        while let Some((event, data, witness)) = noticed.next() {
            viewer.veil(witness.senses.veiled);
            let things = || {
                data.iter().map(|datum| {
                    if let Datum::Thing(thing) = datum { *thing } else { ThingId::NOTHING }
                })
            };
            match event.happening {
                Happening::Told(message, layout) => {
                    let mut args = viewer.args(data, witness.unseen, &events.quotes);
                    let mut varying = None;
                    viewer.work.things.clear();
                    while let Some((_, next, _)) = noticed.next_if(|(other, next, seen)| {
                        let place = sole_difference(data, next, &events.quotes)
                            .filter(|&place| varying.is_none_or(|old| old == place));
                        let alike = other.happening == event.happening
                            && seen.unseen == 0
                            && witness.unseen == 0
                            && place.is_some();
                        varying = if alike { place } else { varying };
                        alike
                    }) {
                        viewer.work.things.extend(varying.and_then(|place| {
                            if let Datum::Thing(thing) = next[place] { Some(thing) } else { None }
                        }));
                    }
                    if let Some(place) = varying {
                        viewer.work.things.splice(..0, things().nth(place));
                        viewer.work.things.sort_by_key(|&thing| thing != context.observer);
                        args[place] = viewer.list();
                    }
                    viewer.account.push(message, layout, &args);
                }
                // The state is that after all the events, so on a journey only the last room is shown.
                Happening::Surroundings if looks > 1 => looks -= 1,
                Happening::Surroundings => viewer.surroundings(),
                Happening::Contents => things().for_each(|thing| viewer.inspect(thing)),
                Happening::Which(action, slot) => {
                    viewer.which(action, slot, &things().collect::<Vec<_>>())
                }
                Happening::What(action, slot) => {
                    viewer.what(action, slot, &things().collect::<Vec<_>>())
                }
                Happening::Possibilities => viewer.possibilities(events),
                Happening::Section => viewer.account.push(Notice::Verbatim, Layout::Section, &[]),
            }
        }
        Ok(())
    }
}

/// The position of the one thing in which two lists of values differ.
fn sole_difference(a: &[Datum], b: &[Datum], quotes: &str) -> Option<usize> {
    let differ = |&index: &usize| match (a[index], b[index]) {
        (Datum::Words(first), Datum::Words(second)) => {
            quotes[first.range()] != quotes[second.range()]
        }
        (first, second) => first != second,
    };
    let mut differences = (0..a.len().min(b.len())).filter(differ);
    let things = |&index: &usize| matches!((a[index], b[index]), (Datum::Thing(a), Datum::Thing(b)) if a.exists() && b.exists());
    differences.next().filter(things).filter(|_| differences.next().is_none())
}

impl Viewer<'_, '_> {
    fn args(&mut self, data: &[Datum], unseen: u16, quotes: &str) -> ArrayVec<Arg, MESSAGE_VALUES> {
        let args = (0..).zip(data).map(|(bit, &datum)| match datum {
            Datum::Thing(thing) if unseen >> bit & 1 == 1 || !thing.exists() => {
                let animate =
                    self.scene.state.thing(thing).is(wordglass_core::state::flag::ANIMATE);
                let unknown = self.blank(Manner::UNKNOWN.with(Manner::ANIMATE, animate));
                self.account.mention(unknown)
            }
            Datum::Thing(thing) => self.one(thing),
            Datum::Number(number) => Arg::Number(number),
            Datum::Concept(concept) => Arg::Concept(concept, None),
            Datum::Words(words) => {
                Arg::Words(Span::append(&mut self.account.quotes, &quotes[words.range()]))
            }
        });
        args.collect()
    }

    /// A question that the observer's own command raises is the framework's; another's is speech.
    fn ask(&mut self, actor: ThingId, [own, relayed]: [Notice; 2], args: &[Arg]) {
        if actor == self.perception.observer || self.perception.perceives(actor) {
            self.account.push(own, Layout::Sentence, args);
        } else {
            let args = [&[self.one(actor)], args].concat();
            self.account.push(relayed, Layout::Sentence, &args);
        }
    }

    /// Each option is given every adjective in which the options differ, and a place if need be.
    fn which(&mut self, action: ActionId, slot: usize, things: &[ThingId]) {
        let [actor, options @ ..] = things else { return };
        let figures: Vec<Figure> = options.iter().map(|&option| self.describe(option)).collect();
        let Some(first) = figures.first() else { return };
        let common = |figure: &Figure| {
            figure.noun == first.noun && !figure.wording.manner.has(Manner::PROPER)
        };
        let one_noun = figures.iter().all(common) && first.label.is_empty();
        let mut shared = first.adjectives.clone();
        shared.retain(|word| {
            one_noun && figures.iter().all(|figure| figure.adjectives.contains(word))
        });
        let head = match one_noun {
            true => self.add(Figure {
                thing: ThingId::NOTHING,
                adjectives: ArrayVec::new(),
                ..first.clone()
            }),
            false => self.blank(Manner::ELIDED),
        };
        self.find_namesakes(options);
        let mut mentions = vec![Mention { figure: head, count: 1 }];
        for mut figure in figures {
            figure.place = self.place_of(figure.thing, 0);
            figure.adjectives.retain(|word| !shared.contains(word));
            let elided = one_noun && (!figure.adjectives.is_empty() || figure.place.is_some());
            figure.wording.manner = figure.wording.manner.with(Manner::ELIDED, elided);
            if !elided {
                figure.adjectives = self.describe(figure.thing).adjectives;
            }
            mentions.push(Mention { figure: self.add(figure), count: 1 });
        }
        let start = self.account.mentions.len();
        self.account.mentions.extend(mentions);
        let spans =
            [Span::new(start, start + 1), Span::new(start + 1, self.account.mentions.len())];
        self.ask(
            *actor,
            [Notice::AskWhich, Notice::RelayWhich],
            &spans.map(|span| Arg::Options(span, action, slot)),
        );
    }

    fn what(&mut self, action: ActionId, slot: usize, things: &[ThingId]) {
        let [actor, filled @ ..] = things else { return };
        let mut figures = std::array::from_fn(|index| {
            filled.get(index).filter(|thing| thing.exists()).map(|&thing| self.figure(thing))
        });
        let role = &self.scene.world.actions[action].roles[slot];
        figures[slot] = Some(
            self.blank(
                Manner::ASKED
                    .with(Manner::ANIMATE, role.person)
                    .with(Manner::WAY, role.takes == Takes::Direction),
            ),
        );
        self.ask(
            *actor,
            [Notice::AskWhat, Notice::RelayWhat],
            &[Arg::Gap(Suggestion { action, figures }, slot)],
        );
    }

    fn possibilities(&mut self, events: &Events) {
        let mut perceived = std::mem::take(&mut self.work.things);
        perceived.clear();
        self.perception.gather(&mut perceived);
        self.find_namesakes(&perceived);
        self.work.things = perceived;
        self.account.suggestions.reserve(events.acts.len());
        for act in &events.acts {
            let figures = act.things.map(|thing| thing.exists().then(|| self.told_apart(thing, 0)));
            self.account.suggestions.push(Suggestion { action: act.action, figures });
        }
    }
}
