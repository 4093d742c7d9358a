//! One observer's account of events.

mod figures;
mod joining;
mod places;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::message::{
    Account, Arg, Datum, Event, Events, Figure, Happening, Layout, Mention, Notice, Percept,
    Speech, StageError, Suggestion, Witness,
};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{Buffers, ObjectView, Outbound};
use wordglass_core::state::{Stream, flag};
use wordglass_core::world::{Manner, Takes, builtin};
use wordglass_core::{
    ActionId, Error, Look, MessageId, Perception, Scene, Span, ThingId, register,
};

use figures::Work;

/// Turns events into language-free frames, and joins like ones ("Alice and Bob go north").
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Frames {
    /// Whether a room's description is told again on every return to it, or only on `look`.
    pub detail: Detail,
}

/// How much is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Detail {
    Brief,
    #[default]
    Full,
}

register!("frames" => Frames, example = "frames:detail=brief");

impl StageSpec for Frames {
    type Stage = dyn ObjectView;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(self.clone()))
    }
}

struct Viewer<'a, 'w> {
    scene: Scene<'a>,
    perception: Perception<'a>,
    account: &'w mut Account,
    work: &'w mut Work,
    /// The facets that were lost on the observer when the event at hand happened.
    veiled: u32,
    /// Whether everything looks as it is.
    is_plain: bool,
    /// See [`Events::addressees`].
    addressees: &'w [(usize, ThingId, Look)],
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
        let (work, addressees) = (buffers.get(0), &events.addressees);
        let mut viewer =
            Viewer { scene, perception, account, work, veiled: 0, is_plain: false, addressees };
        viewer.work.turn_to(scene.state);
        let surveys =
            |event: &Event| matches!(event.happening, Happening::Surroundings | Happening::Glance);
        let (mut noticed, mut later) = (events.noticed_by(context.seat()).peekable(), false);
        while let Some(told @ (event, data, witness)) = noticed.next() {
            viewer.recall(witness);
            let things = || data.iter().map(Datum::thing);
            // What happens as time passes starts a paragraph.
            let first_later = !std::mem::replace(&mut later, event.later) && event.later;
            match event.happening {
                Happening::Told(message, layout) => {
                    let (layout, args) = (
                        if first_later { Layout::Paragraph } else { layout },
                        viewer.account.args.len(),
                    );
                    viewer.note_looks(data, &events.looks[witness.looks.range()]);
                    viewer.tell(
                        message,
                        layout,
                        data.iter().copied(),
                        witness.unseen,
                        &events.quotes,
                    );
                    if let Some((place, things)) = viewer.join(events, told, &mut noticed) {
                        viewer.account.args[args + place] = things;
                    }
                    viewer.note_speech(event, witness);
                }
                // The state is that after all the events, so on a journey only the last room is shown.
                Happening::Surroundings | Happening::Glance
                    if noticed.clone().any(|told| surveys(told.0)) => {}
                Happening::Surroundings => viewer.surroundings(Detail::Full),
                Happening::Glance => viewer.surroundings(self.detail),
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

impl Viewer<'_, '_> {
    /// Makes the latest percept speech, if its event is.
    fn note_speech(&mut self, event: &Event, witness: &Witness) {
        if let Some(percept) = self.account.percepts.last_mut().filter(|_| event.speaker.exists()) {
            percept.speech = Some(self.account.speeches.len() as u32);
            let turn = self.scene.state.variable(self.scene.world, builtin::TURNS);
            let seed = self.scene.state.random(Stream::Narration, turn as u64, u32::MAX).into();
            let (speaker, caught) = (event.speaker, witness.caught);
            self.account.speeches.push(Speech { speaker, caught, seed, rewording: None });
        }
    }

    /// Adds a percept.
    #[inline(always)]
    fn tell(
        &mut self,
        message: MessageId,
        layout: Layout,
        data: impl Iterator<Item = Datum>,
        unseen: u16,
        quotes: &str,
    ) {
        let start = self.account.args.len();
        for (bit, datum) in data.enumerate() {
            let arg = match datum {
                Datum::Thing(thing) if unseen >> bit & 1 == 1 || !thing.exists() => {
                    self.unknown(thing)
                }
                Datum::Thing(thing) => self.one(thing),
                Datum::Number(number) => Arg::Number(number),
                Datum::Concept(concept) => Arg::Concept(concept, None),
                Datum::Words(words) => {
                    Arg::Words(Span::append(&mut self.account.quotes, &quotes[words.range()]))
                }
            };
            self.account.args.push(arg);
        }
        let args = Span::new(start, self.account.args.len());
        self.account.percepts.push(Percept { message, layout, args, speech: None });
    }

    #[cold]
    fn unknown(&mut self, thing: ThingId) -> Arg {
        let animate = self.scene.state.thing(thing).is(flag::ANIMATE);
        let unknown = self.blank(Manner::UNKNOWN.with(Manner::ANIMATE, animate));
        self.account.mention(unknown)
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
    #[cold]
    fn which(&mut self, action: ActionId, slot: usize, things: &[ThingId]) {
        let [actor, options @ ..] = things else { return };
        self.see_through_another(options);
        let figures: Vec<Figure> = options.iter().map(|&option| self.describe(option)).collect();
        let Some(first) = figures.first() else { return };
        let common = |figure: &Figure| {
            figure.noun == first.noun && !figure.wording.manner.has(Manner::PROPER)
        };
        let one_noun = figures.iter().all(common) && first.label.is_empty();
        let mut shared = first.adjectives;
        shared.retain(|word| {
            one_noun && figures.iter().all(|figure| figure.adjectives.contains(word))
        });
        let head = match one_noun {
            true => self.add(Figure {
                thing: ThingId::NOTHING,
                adjectives: Default::default(),
                ..*first
            }),
            false => {
                let people =
                    figures.iter().all(|figure| figure.wording.manner.has(Manner::ANIMATE));
                self.blank(Manner::ELIDED.with(Manner::ANIMATE, people))
            }
        };
        // Two places may need telling apart too.
        let places = options.iter().flat_map(|&option| self.scene.state.ancestors(option));
        let places = places.filter(|&place| self.perception.perceives(place));
        self.find_namesakes(&options.iter().copied().chain(places).collect::<Vec<_>>());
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

    #[cold]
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
            let mut figures = [None; _];
            for (figure, &thing) in figures.iter_mut().zip(&act.things).filter(|it| it.1.exists()) {
                *figure = Some(self.told_apart(thing, 0));
            }
            self.account.suggestions.push(Suggestion { action: act.action, figures });
        }
    }
}
