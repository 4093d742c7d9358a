//! Picks the things that one noun means, from those that could fill its role.

use super::Matcher;
use super::matcher::Fit;
use super::resolve::{Work, is_object};
use crate::ids::ThingId;
use crate::message::{Noun, Pronoun, Quantity, Term};
use crate::rules::Frame;
use crate::world::{Action, RoleSpec, Takes};

/// A thing that fits, and how well. Earlier fields weigh more, so a thing's own noun outranks
/// another's adjective however unlikely the action.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pick {
    words: (bool, bool, u8),
    likelihood: usize,
    /// Whether the words are the very ones printed, whether they are its whole name, and how many
    /// of its places were named in full.
    exact: (bool, bool, u8),
    thing: std::cmp::Reverse<ThingId>,
}

impl Pick {
    fn ties_with(&self, other: &Self) -> bool {
        (self.words, self.likelihood, self.exact) == (other.words, other.likelihood, other.exact)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Trouble {
    Absent,
    /// "All" came to nothing.
    Unsuitable,
    /// It points back to something, and there is nothing there.
    Unclear,
    TooFew(usize),
    /// The options have been appended to [`Work::picked`].
    Ambiguous,
    /// The answer fits no option, and was meant to. The options have been appended again.
    Muddled,
    /// The line has nothing to do with the question.
    NoAnswer,
}

pub(super) struct Selector<'a, 'w> {
    pub matcher: &'w Matcher<'a>,
    pub action: &'a Action,
    pub slot: usize,
    pub frame: Frame,
    pub work: &'w mut Work,
    /// Whether the pool is the options of a question.
    pub answering: bool,
    /// Whether the best fit was by adjectives alone.
    pub unnamed: bool,
    /// Whether the best fit makes little sense in this role.
    pub unlikely: bool,
    /// Whether the words are only part of its name.
    pub inexact: bool,
}

impl<'a> Selector<'a, '_> {
    fn role(&self) -> &'a RoleSpec {
        &self.action.roles[self.slot]
    }

    /// How many of the role's conditions a thing meets, from the first on.
    fn likelihood(&mut self, thing: ThingId) -> usize {
        *self.frame.role(self.slot) = thing.value();
        self.role()
            .likely
            .iter()
            .take_while(|test| test.holds(&self.matcher.scene, &mut self.frame))
            .count()
    }

    /// Fills [`Work::fitting`] from the pool, best first, with only the best match of words.
    fn rank(&mut self, item: &[Noun], shared: Option<[&Noun; 2]>) {
        let (matcher, sieve) = (self.matcher, self.matcher.sieve(&item[0]));
        let source = self.role().within.map(|slot| ThingId::of(*self.frame.role(slot)));
        self.work.fitting.clear();
        let pool = std::mem::take(&mut self.work.pool);
        for &thing in &pool {
            if sieve(thing)
                && let Some(Fit { named, direct, padding, exact, borrowed, exact_places }) =
                    matcher.fit(thing, item)
                && shared.is_none_or(|list| matcher.has_noun_in(thing, list, &item[0]))
                && !self.work.excluded.contains(&thing)
            {
                let (words, likelihood) = ((named, direct, padding), self.likelihood(thing));
                let is_in_source = source == Some(matcher.scene.state.thing(thing).parent);
                let exact_places = exact_places + u8::from(is_in_source);
                self.work.fitting.push(Pick {
                    words,
                    likelihood,
                    exact: (!borrowed, exact, exact_places),
                    thing: std::cmp::Reverse(thing),
                });
            }
        }
        self.work.pool = pool;
        self.work.fitting.sort_unstable_by(|a, b| b.cmp(a));
        if let Some(&best) = self.work.fitting.first() {
            self.work.fitting.retain(|pick| pick.words == best.words);
            (self.unnamed, self.inexact) = (!best.words.0, !best.exact.1);
            self.unlikely = best.likelihood == 0 && !self.role().likely.is_empty();
        }
    }

    /// Rules out what follows "except". Tells whether anything fits it.
    pub fn exclude(&mut self, item: &[Noun]) -> bool {
        let earlier = std::mem::take(&mut self.work.excluded);
        self.rank(item, None);
        self.work.excluded = earlier;
        self.work.excluded.extend(self.work.fitting.iter().map(|pick| pick.thing.0));
        !self.work.fitting.is_empty()
    }

    /// Appends what `item` means. What earlier items of the phrase picked starts at `start`.
    pub fn select(
        &mut self,
        item: &[Noun],
        start: usize,
        shared: Option<[&Noun; 2]>,
    ) -> Result<(), Trouble> {
        let (noun, said) = (&item[0], self.matcher.scene.said);
        if let (Some(Pronoun::Recent { admits, group, .. }), Quantity::The) =
            (noun.pronoun, noun.quantity)
            && let Some(result) = self.antecedent(admits, group)
        {
            return result;
        }
        self.rank(item, None);
        let ends_in_plural =
            |[_, last]: [&Noun; 2]| matches!(said.terms(last), [_, .., Term { plural: true, .. }]);
        // An item can borrow the noun of the first or last in its list.
        // "The skeleton and the gold key" holds no skeleton key, but "the skeleton and gold keys" does.
        if shared.is_some_and(|list| self.unnamed || ends_in_plural(list)) {
            self.rank(item, shared);
            self.unnamed = false;
            if self.work.fitting.is_empty() {
                self.rank(item, None);
            }
        }
        let terms = said.terms(noun);
        let bare = noun.pronoun.is_none() && !said.has_words(noun);
        self.unnamed &= !bare;
        self.inexact &= !bare && noun.quantity == Quantity::The;
        if self.work.fitting.is_empty() {
            return Err(if bare && item.len() == 1 {
                Trouble::Unsuitable
            } else {
                Trouble::Absent
            });
        }
        if bare
            && item.len() == 1
            && matches!(noun.quantity, Quantity::Count(_) | Quantity::Other)
            && !self.answering
        {
            self.keep_like_the_latest()?;
        }
        let Work { fitting, picked, .. } = &mut *self.work;
        fitting.retain(|pick| !picked[start..].contains(&pick.thing.0));
        let plural = terms.iter().any(|term| term.plural)
            || matches!(
                noun.pronoun,
                Some(Pronoun::Everyone | Pronoun::Recent { group: true, .. })
            );
        match noun.quantity {
            _ if fitting.is_empty() => Ok(()),
            Quantity::All if bare => self.everything(item.len() > 1),
            Quantity::The if plural && self.role().takes == Takes::Things => {
                self.take(Quantity::All)
            }
            Quantity::Other if plural => self.others(Quantity::All),
            quantity => self.take(quantity),
        }
    }

    /// "One more" and "the other one" mean things with the noun of those last spoken of.
    #[inline(never)]
    fn keep_like_the_latest(&mut self) -> Result<(), Trouble> {
        let Matcher { scene, perception, issuer, .. } = *self.matcher;
        let talk = scene.state.conversation(issuer).ok_or(Trouble::Unclear)?;
        let latest = talk
            .group
            .last()
            .filter(|_| talk.fresh == 0)
            .or(talk.recent.first())
            .ok_or(Trouble::Unclear)?;
        self.work
            .fitting
            .retain(|pick| perception.name(pick.thing.0).noun == perception.name(*latest).noun);
        if self.work.fitting.is_empty() { Err(Trouble::Unclear) } else { Ok(()) }
    }

    /// Picks from [`Work::fitting`], which is not empty.
    fn take(&mut self, quantity: Quantity) -> Result<(), Trouble> {
        let Work { fitting, picked, .. } = &mut *self.work;
        let best = fitting[0];
        match quantity {
            Quantity::Count(count) if count as usize > fitting.len() => {
                return Err(Trouble::TooFew(fitting.len()));
            }
            Quantity::Count(count) => fitting.truncate(count as usize),
            Quantity::All => {
                fitting.retain(|pick| pick.likelihood.min(1) == best.likelihood.min(1))
            }
            // In "the first aid kit", the word is part of the name.
            Quantity::Nth(_) | Quantity::Last | Quantity::Other if best.words.2 > 0 => {
                return self.take(Quantity::The);
            }
            Quantity::Nth(_) | Quantity::Last => {
                fitting.sort_unstable_by_key(|pick| pick.thing.0);
                let index = if let Quantity::Nth(index) = quantity {
                    index as usize
                } else {
                    fitting.len() - 1
                };
                picked.push(fitting.get(index).ok_or(Trouble::TooFew(fitting.len()))?.thing.0);
                return Ok(());
            }
            Quantity::Other => return self.others(Quantity::The),
            Quantity::The => {
                // The action list prints a whole name, which must not lose to part of a likelier one.
                let (scene, frame) = (&self.matcher.scene, self.frame);
                let is_listed = |pick: &&Pick| {
                    pick.exact > best.exact
                        && scene.world.listed.contains(&frame.action())
                        && self.action.screen.admits(self.slot, pick.thing.0, scene, frame)
                };
                let best = *fitting.iter().find(is_listed).unwrap_or(&best);
                fitting.retain(|pick| pick.ties_with(&best));
                return self.one();
            }
        }
        fitting.sort_unstable_by_key(|pick| pick.thing.0);
        picked.extend(fitting.iter().map(|pick| pick.thing.0));
        Ok(())
    }

    /// The same, without the one that was last spoken of.
    #[inline(never)]
    fn others(&mut self, quantity: Quantity) -> Result<(), Trouble> {
        let fitting = &mut self.work.fitting;
        let latest = self
            .matcher
            .recent(u16::MAX)
            .map(|pair| pair.1)
            .find(|&thing| fitting.iter().any(|pick| pick.thing.0 == thing));
        fitting.retain(|pick| Some(pick.thing.0) != latest);
        if fitting.is_empty() { Err(Trouble::Absent) } else { self.take(quantity) }
    }

    /// Picks one of [`Work::fitting`] if it makes no difference which, and otherwise offers them.
    fn one(&mut self) -> Result<(), Trouble> {
        let Matcher { scene, perception, .. } = self.matcher;
        let Work { fitting, picked, met, .. } = &mut *self.work;
        if let [only] = fitting[..] {
            picked.push(only.thing.0);
            return Ok(());
        }
        fitting.sort_unstable_by_key(|pick| pick.thing.0);
        let things = || fitting.iter().map(|pick| pick.thing.0);
        let origin = |thing| scene.world.kinds[perception.look(thing).kind].named_by;
        let together = |a, b| perception.are_together(a, b);
        let first = fitting[0].thing.0;
        if things().all(|other| {
            perception.are_namesakes(first, other)
                && (origin(first) == origin(other) || together(first, other))
        }) {
            let admitted = |&thing: &ThingId| {
                thing != self.frame.actor()
                    && self.action.screen.admits(self.slot, thing, scene, self.frame)
            };
            picked.push(things().find(admitted).unwrap_or(first));
            return Ok(());
        }
        met.clear();
        picked.extend(things().filter(|&thing| met.meet(perception, thing) == thing));
        Err(Trouble::Ambiguous)
    }

    /// A bare "all" takes only what makes sense.
    #[inline(never)]
    fn everything(&mut self, qualified: bool) -> Result<(), Trouble> {
        let (role, scene, actor) = (self.role(), self.matcher.scene, self.frame.actor());
        self.work.fitting.retain(|pick| {
            *self.frame.role(self.slot) = pick.thing.0.value();
            is_object(&scene, actor, pick.thing.0)
                && (pick.likelihood > 0 || role.likely.is_empty())
                && (qualified
                    || role.all.as_ref().is_none_or(|test| test.holds(&scene, &mut self.frame)))
        });
        if self.work.fitting.is_empty() {
            Err(Trouble::Unsuitable)
        } else {
            self.take(Quantity::All)
        }
    }

    /// Picks what a pronoun last meant. Gives nothing if it has meant nothing yet.
    #[inline(never)]
    fn antecedent(&mut self, admits: u16, group: bool) -> Option<Result<(), Trouble>> {
        let talk = self.matcher.scene.state.conversation(self.matcher.issuer)?;
        let excluded = std::mem::take(&mut self.work.excluded);
        let mut recent = self.matcher.recent(admits).filter(|pair| !excluded.contains(&pair.1));
        // What is acted on must be what was just named. Where it goes may have been named earlier.
        let reach =
            if self.slot == 0 || group && !talk.group.is_empty() { talk.fresh } else { usize::MAX };
        let fresh = recent
            .clone()
            .take_while(|pair| pair.0 < reach)
            .find(|pair| self.likelihood(pair.1) > 0);
        let single = fresh.or_else(|| recent.next());
        self.work.excluded = excluded;
        let use_group =
            group && !talk.group.is_empty() && single.is_none_or(|pair| pair.0 >= talk.fresh);
        let single = single.map(|pair| pair.1);
        self.unlikely = !use_group
            && !self.role().likely.is_empty()
            && single.is_some_and(|thing| self.likelihood(thing) == 0);
        let meant =
            if use_group { &talk.group[..] } else { std::slice::from_ref(single.as_ref()?) };
        let Work { pool, picked, excluded, .. } = &mut *self.work;
        let start = picked.len();
        pool.sort_unstable();
        let is_here = |thing| pool.binary_search(thing).is_ok();
        picked.extend(meant.iter().filter(|&thing| is_here(thing) && !excluded.contains(thing)));
        Some(if picked.len() > start { Ok(()) } else { Err(Trouble::Absent) })
    }

    /// Fills an empty role, with what has just been named or with the only likely thing.
    #[inline(never)]
    pub fn infer(&mut self, continues: bool) -> bool {
        self.work.excluded.clear();
        let (role, latest) = (self.role(), self.matcher.recent(1).next().map(|pair| pair.1));
        let unused =
            |thing: &ThingId| !self.frame.0[Frame::ROLES..Frame::LOCALS].contains(&thing.value());
        let is_implied = if self.slot == 0 { continues } else { !role.likely.is_empty() };
        if let Some(thing) =
            latest.filter(|thing| is_implied && unused(thing) && self.work.pool.contains(thing))
            && self.likelihood(thing) >= role.likely.len().min(1)
        {
            self.work.picked.push(thing);
            return true;
        }
        if !role.infer {
            return false;
        }
        self.rank(&[Noun::default()], None);
        let best = self.work.fitting.first().map_or(0, |best| best.likelihood.max(1));
        self.work.fitting.retain(|pick| pick.likelihood == best);
        !self.work.fitting.is_empty() && self.one().is_ok()
    }
}
