//! Fills the roles of one command with things.

use super::Matcher;
use super::choose::Flaws;
use super::offerers::gather_offerers;
use super::select::{Pick, Selector, Trouble};
use crate::ids::{Role, Span, ThingId};
use crate::limits::ROLES;
use crate::message::{Argument, Command, Datum, Notice, Noun, PhraseId, Pronoun, Quantity, Stop};
use crate::perception::{Doubles, Scene};
use crate::rules::Frame;
use crate::state::flag;
use crate::world::{Action, Takes};

/// The role of the question "which of the things that offer this verb?", which spans actions.
pub(super) const OFFERER: Role = Role(0);

/// Buffers that are reused from one command to the next.
#[derive(Default)]
pub(super) struct Work {
    /// What `pool_of` perceives.
    perceived: Vec<ThingId>,
    pub pool_of: ThingId,
    /// What can fill the role at hand.
    pub pool: Vec<ThingId>,
    /// What the phrase at hand rules out.
    pub excluded: Vec<ThingId>,
    /// The things that fit the noun at hand.
    pub fitting: Vec<Pick>,
    pub met: Doubles,
    /// The results for all commands, end to end.
    pub picked: Vec<ThingId>,
}

/// What a command's phrases came to.
#[derive(Default)]
pub(super) struct Resolution {
    /// For each role, its things in [`Work::picked`].
    pub things: [Span; ROLES],
    pub problem: Option<Problem>,
    pub flaws: Flaws,
}

pub(super) enum Problem {
    Stop(Stop),
    /// With no options, the role is empty.
    Doubt {
        slot: usize,
        role: Role,
        item: u32,
        options: Span,
    },
}

/// `flaws` are those that the command has before any noun is resolved.
pub(super) fn resolve(
    scene: Scene<'_>,
    issuer: ThingId,
    continues: bool,
    command: &Command,
    flaws: Flaws,
    work: &mut Work,
) -> Resolution {
    let matcher = Matcher::new(scene, command.actor, issuer, command.addressee);
    let frame = Frame::new(&scene, command.actor).typed(issuer, command.action);
    let (action, found) =
        (&scene.world.actions[command.action], Resolution { flaws, ..Resolution::default() });
    Resolver { matcher: &matcher, command, action, frame, continues, work, found }.run()
}

struct Resolver<'a, 'w> {
    matcher: &'w Matcher<'a>,
    command: &'w Command,
    action: &'a Action,
    frame: Frame,
    continues: bool,
    work: &'w mut Work,
    found: Resolution,
}

impl<'a> Resolver<'a, '_> {
    fn run(mut self) -> Resolution {
        let (command, action) = (self.command, self.action);
        if self.work.pool_of != command.actor
            && action.roles.iter().any(|role| role.takes != Takes::Direction)
        {
            self.work.pool_of = command.actor;
            self.work.perceived.clear();
            self.matcher.perception.gather(&mut self.work.perceived);
        }
        if let Some(slot) = action.offerer {
            self.fill_pool(slot);
            self.found.flaws.ruled_out = self.work.pool.is_empty();
        }
        // What is likely for a list, or for an empty role, can depend on the other roles.
        let mut slots: arrayvec::ArrayVec<usize, ROLES> = (0..action.roles.len()).collect();
        slots.sort_unstable_by_key(|&slot| {
            let role = &action.roles[slot];
            (
                command.args[slot] == Argument::Missing,
                role.within.is_some(),
                role.takes == Takes::Things,
                slot,
            )
        });
        for slot in slots {
            let start = self.work.picked.len();
            match self.fill(slot) {
                Ok(()) => self.found.things[slot] = Span::new(start, self.work.picked.len()),
                Err(problem) => self.note(problem),
            }
            *self.frame.role(slot) =
                match (command.args[slot], &self.work.picked[self.found.things[slot].range()]) {
                    (Argument::Phrase(phrase), _) if action.roles[slot].takes.is_text() => {
                        phrase.value()
                    }
                    (_, [only]) => only.value(),
                    _ => 0,
                };
        }
        let flaws = &mut self.found.flaws;
        flaws.ruled_out |= command.tentative && flaws.unresolved;
        if flaws.unresolved {
            (flaws.fresh, flaws.short) = (command.resumed, Default::default());
        }
        self.found
    }

    /// Keeps the problem that the player should hear of first.
    #[cold]
    fn note(&mut self, new: Problem) {
        let urgency = |problem: &Problem| match problem {
            Problem::Stop(stop) => (0, stop.suspect.map_or(0, |word| word.start as usize)),
            Problem::Doubt { slot, options, .. } => (1 + u8::from(options.is_empty()), *slot),
        };
        self.found.flaws.unresolved |= matches!(new, Problem::Stop(_));
        if self.found.problem.as_ref().is_none_or(|old| urgency(&new) < urgency(old)) {
            self.found.problem = Some(new);
        }
    }

    fn fill_pool(&mut self, slot: usize) {
        let matcher @ Matcher { scene, perception, .. } = self.matcher;
        let (role, Work { pool, perceived, .. }) = (&self.action.roles[slot], &mut *self.work);
        pool.clear();
        if role.takes == Takes::Direction {
            pool.extend(&scene.world.directions);
        } else if self.action.offerer == Some(slot) {
            gather_offerers(scene, perception, perceived, self.command.action, pool);
        } else {
            pool.extend(&*perceived);
        }
        // Looking beyond what is perceived means searching the world, so it is done only at need.
        let at_hand = |item: &[Noun]| {
            let single = item[0].pronoun != Some(Pronoun::Everyone)
                && scene.said.terms(&item[0]).iter().all(|term| !term.plural);
            single
                && pool.iter().any(|&thing| matcher.fit(thing, item).is_some_and(|fit| fit.named))
        };
        if let (Some(also), Argument::Phrase(phrase)) = (&role.also, self.command.args[slot])
            && !scene.said.items(phrase).all(at_hand)
        {
            let mut frame = self.frame;
            pool.extend(scene.state.things().filter(|&thing| {
                *frame.role(slot) = thing.value();
                also.holds(scene, &mut frame) && !perception.perceives(thing)
            }));
        }
        if let Some(place) = self.place_of(slot) {
            self.work.pool.retain(|&thing| scene.state.is_within(thing, place));
        }
    }

    fn place_of(&mut self, slot: usize) -> Option<ThingId> {
        self.action.roles[slot]
            .within
            .map(|other| ThingId::of(*self.frame.role(other)))
            .filter(|place| place.exists())
    }

    #[inline]
    fn selector(&mut self, slot: usize) -> Selector<'a, '_> {
        Selector {
            matcher: self.matcher,
            action: self.action,
            slot,
            frame: self.frame,
            work: self.work,
            answering: false,
            unnamed: false,
            unlikely: false,
            inexact: false,
        }
    }

    fn fill(&mut self, slot: usize) -> Result<(), Problem> {
        let role = &self.action.roles[slot];
        let ask = Problem::Doubt { slot, role: role.role, item: 0, options: Span::default() };
        match self.command.args[slot] {
            Argument::Missing if role.optional => Ok(()),
            Argument::Missing if role.takes.is_text() => Err(ask),
            Argument::Phrase(_) if role.takes.is_text() => Ok(()),
            Argument::Thing(thing) => {
                self.work.picked.push(thing);
                Ok(())
            }
            Argument::Missing if self.action.offerer == Some(slot) => {
                self.fill_pool(slot);
                self.work.excluded.clear();
                let start = self.work.picked.len();
                self.item(slot, OFFERER, 0, &[Noun::default()], start, None)
            }
            Argument::Missing => {
                self.fill_pool(slot);
                let continues = self.continues;
                if self.selector(slot).infer(continues) { Ok(()) } else { Err(ask) }
            }
            Argument::Phrase(phrase) => {
                self.fill_pool(slot);
                self.phrase(slot, phrase)
            }
        }
    }

    fn phrase(&mut self, slot: usize, phrase: PhraseId) -> Result<(), Problem> {
        let (said, role) = (self.matcher.scene.said, &self.action.roles[slot]);
        let start = self.work.picked.len();
        self.work.excluded.clear();
        let counted = |item: &[Noun]| {
            if let Quantity::Count(count) = item[0].quantity { Some(count) } else { None }
        };
        let exceptions = said.items(phrase).filter(|item| item[0].excepted);
        for item in exceptions.clone().filter(|item| counted(item).is_none()) {
            if !self.selector(slot).exclude(item) {
                return Err(self.stop(slot, item, Trouble::Absent));
            }
        }
        if let Some(head) = said.items(phrase).next().filter(|item| item[0].pronoun.is_some()) {
            self.exclude_other_roles(slot, head);
        }
        let items = said.items(phrase).filter(|item| !item[0].excepted);
        let mut heads = items.clone().map(|item| &item[0]);
        let shared = heads.next().zip(heads.last()).map(|(first, last)| [first, last]);
        for (index, item) in (0..).zip(items) {
            self.item(slot, role.role, index, item, start, shared)?;
        }
        // "All but one" spares the last that fit.
        for (item, count) in exceptions.filter_map(|item| Some((item, counted(item)?))) {
            let picked = &mut self.work.picked;
            for _ in 0..count {
                let spared = picked[start..]
                    .iter()
                    .rposition(|&thing| self.matcher.fit(thing, item).is_some());
                let Some(spared) = spared else { break };
                picked.remove(start + spared);
            }
        }
        match self.work.picked.len() - start {
            0 => Err(Problem::Stop(
                Stop::refused(Notice::NothingSuitable).with(Datum::Thing(self.command.actor)),
            )),
            2.. if role.takes != Takes::Things => Err(Problem::Stop(
                Stop::refused(Notice::OnlyOne).with(Datum::Words(said.phrase(phrase).span)),
            )),
            _ => Ok(()),
        }
    }

    /// In "put the apple in it", "it" is not the apple. Nor is "him" ever the one who is spoken to.
    #[inline(never)]
    fn exclude_other_roles(&mut self, slot: usize, item: &[Noun]) {
        let Some(Pronoun::Recent { admits, .. }) = item[0].pronoun else { return };
        let (matcher, said) = (self.matcher, self.matcher.scene.said);
        self.work.excluded.push(self.command.addressee);
        for (other, argument) in self.command.args.iter().enumerate().filter(|pair| pair.0 != slot)
        {
            let Argument::Phrase(phrase) = *argument else { continue };
            let spelt_out = said.items(phrase).all(|item| item[0].pronoun.is_none())
                && !self.action.roles[other].takes.is_text();
            let taken = &self.work.picked[self.found.things[other].range()];
            let used = |thing: &ThingId| {
                taken.contains(thing)
                    || (taken.is_empty() && spelt_out && matcher.could_mean(phrase, *thing))
            };
            self.work.excluded.extend(matcher.recent(admits).map(|pair| pair.1).filter(used));
        }
    }

    fn item(
        &mut self,
        slot: usize,
        role: Role,
        index: u32,
        item: &[Noun],
        start: usize,
        shared: Option<[&Noun; 2]>,
    ) -> Result<(), Problem> {
        let choices = &self.matcher.scene.said.choices;
        let choice = choices
            .iter()
            .rfind(|choice| self.command.resumed && choice.role == role && choice.item == index);
        let before = self.work.picked.len();
        let mut selector = self.selector(slot);
        let result = match choice {
            Some(choice) => selector.answer(choice, item),
            None => selector.select(item, start, shared),
        };
        let Selector { unnamed, unlikely, inexact, .. } = selector;
        self.found.flaws.inexact = self.found.flaws.inexact.saturating_add(inexact.into());
        self.found.flaws.unnamed =
            self.found.flaws.unnamed.max(u8::from(unnamed && role != OFFERER));
        self.found.flaws.unlikely = self.found.flaws.unlikely.saturating_add(unlikely.into());
        self.found.flaws.ruled_out |= unnamed && self.command.cost > 0 && self.runs_on(&item[0]);
        if matches!(result, Err(Trouble::Ambiguous)) && self.settle_by_contents(slot, before) {
            return Ok(());
        }
        // A line that could be a command of its own is no muddled answer.
        self.found.flaws.ruled_out |=
            self.command.tentative && matches!(result, Err(Trouble::Muddled));
        result.map_err(|trouble| match trouble {
            Trouble::Ambiguous | Trouble::Muddled => Problem::Doubt {
                slot,
                role,
                item: index,
                options: Span::new(before, self.work.picked.len()),
            },
            Trouble::NoAnswer => {
                self.found.flaws.ruled_out = true;
                self.stop(slot, item, Trouble::Absent)
            }
            _ => self.stop(slot, item, trouble),
        })
    }

    /// Whether another role's words follow a noun's with nothing between. Mere adjectives there
    /// are the start of a longer name.
    fn runs_on(&self, noun: &Noun) -> bool {
        let said = self.matcher.scene.said;
        self.command.args.iter().any(|argument| {
            let Argument::Phrase(other) = *argument else { return false };
            said.text.get(noun.span.end as usize..said.phrase(other).span.start as usize)
                == Some(" ")
        })
    }

    /// In "take the apple from the box", the box is the one that the apple is seen in.
    #[cold]
    fn settle_by_contents(&mut self, slot: usize, options: usize) -> bool {
        let inner = self.action.roles.iter().position(|role| role.within == Some(slot));
        let Some(Argument::Phrase(phrase)) = inner.map(|inner| self.command.args[inner]) else {
            return false;
        };
        let (matcher, Work { perceived, picked, .. }) = (self.matcher, &mut *self.work);
        let holds = |&place: &ThingId| {
            perceived.iter().any(|&thing| {
                matcher.scene.state.is_within(thing, place) && matcher.could_mean(phrase, thing)
            })
        };
        let mut holders = picked[options..].iter().copied().filter(holds);
        let (Some(only), None) = (holders.next(), holders.next()) else { return false };
        picked.splice(options.., [only]);
        true
    }

    /// What the player is told never depends on whether an unperceived thing has these words.
    #[cold]
    fn stop(&mut self, slot: usize, item: &[Noun], trouble: Trouble) -> Problem {
        let (matcher, place) = (self.matcher, self.place_of(slot));
        let (said, perceived) = (matcher.scene.said, &self.work.perceived);
        let words = Datum::Words(item.iter().fold(item[0].span, |span, noun| span.join(noun.span)));
        let stop = |notice: Notice| Stop::refused(notice).with(Datum::Thing(self.command.actor));
        let here = self.action.roles[slot].takes != Takes::Direction
            && perceived.iter().any(|&thing| matcher.fit(thing, item).is_some());
        let nameable = || perceived.iter().chain(&self.work.pool);
        let mut terms = item.iter().flat_map(|noun| said.terms(noun));
        let suspect = terms.find(|term| {
            !term.optional && !nameable().any(|&thing| matcher.answers_to(thing, term))
        });
        let stop = match (trouble, place) {
            (Trouble::TooFew(count), _) => {
                stop(Notice::TooFew).with(Datum::Number(count as i32)).with(words)
            }
            (Trouble::Unsuitable, _) => stop(Notice::NothingSuitable),
            _ if item[0].pronoun.is_some() || matches!(trouble, Trouble::Unclear) => {
                Stop::refused(Notice::UnclearPronoun).with(words)
            }
            (_, Some(place)) => stop(Notice::NotThere).with(words).with(Datum::Thing(place)),
            _ if here && self.action.offerer == Some(slot) => stop(Notice::NotOffered).with(words),
            _ => stop(Notice::NotHere).with(words),
        };
        Problem::Stop(Stop { suspect: suspect.map(|term| term.span), ..stop })
    }
}

/// Whether a bare "all" could ever mean `thing`.
pub(super) fn is_object(scene: &Scene<'_>, actor: ThingId, thing: ThingId) -> bool {
    thing != actor && !scene.state.thing(thing).is(flag::ROOM)
}
