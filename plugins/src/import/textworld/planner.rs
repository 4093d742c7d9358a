//! Finds a walkthrough: the file's own if that wins, and otherwise by a search for one quest after
//! another. It only proposes, since the driver plays each walkthrough before it hands it out.

use std::cell::Cell;
use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashSet;
use wordglass_core::World;
use wordglass_core::message::Act;
use wordglass_core::state::State;
use wordglass_core::world::{Generator, Solution};

use super::Loaded;
use super::game::{Fact, Game, rows};
use super::limits::SEARCH;
use super::rules::Rule;

/// Every seed gives the same game.
#[derive(Debug)]
pub struct Planner;

impl Generator for Planner {
    fn generate(&self, _: &World, _: &mut State) {}

    fn solve(&self, world: &World, _: &State) -> Solution {
        let loaded = Loaded::of(world).ok_or("this is no TextWorld game")?;
        let search = Search { loaded, game: &loaded.game, work: Cell::new(0) };
        let plan = search.follow().or_else(|| search.plan()).ok_or_else(|| {
            format!("no way to win `{}` was found within the limit of {SEARCH} steps", world.id)
        })?;
        Ok(plan.acts.into_iter().map(|act| (world.player, act)).collect())
    }
}

/// A game after some commands, none of which has lost it.
#[derive(Clone)]
struct Moment {
    /// Only those that can change.
    facts: BTreeSet<Fact>,
    /// For each quest, whether it was won, once it is settled.
    quests: Vec<Option<bool>>,
    acts: Vec<Act>,
}

/// A command, with the rule that it runs and the thing for each placeholder.
struct Move<'a> {
    act: Act,
    rule: &'a Rule,
    things: Vec<usize>,
}

struct Search<'a> {
    loaded: &'a Loaded,
    game: &'a Game,
    work: Cell<usize>,
}

fn ground(fact: &Fact, things: &[usize]) -> Fact {
    Fact { terms: fact.terms.iter().map(|&term| things[term]).collect(), ..*fact }
}

impl<'a> Search<'a> {
    /// It passes over the lines that are not admissible, as the reference does.
    fn follow(&self) -> Option<Moment> {
        let mut moment = self.start()?;
        for line in &self.game.walkthrough {
            if self.goal(&moment).is_none() {
                break;
            }
            let is_meant = |it: &Move<'_>| self.loaded.phrasebook.line(it.act) == line.trim();
            if let Some(step) = self.moves(&moment).into_iter().find(is_meant) {
                moment = self.after(&moment, &step)?;
            }
        }
        self.goal(&moment).is_none().then_some(moment)
    }

    /// Most quests need no thing moved but those that they mention, so that is tried first.
    fn plan(&self) -> Option<Moment> {
        let (mut moment, places) = (self.start()?, &self.loaded.places);
        while let Some(quest) = self.goal(&moment) {
            let wanted = self.game.quests[quest].wins.iter().flatten().flat_map(|it| &it.terms);
            let wanted: Vec<_> = wanted.copied().chain([places.player]).collect();
            let is_apt = |step: &Move<'_>| {
                let mut moved = step.rule.removes.iter().filter_map(|fact| places.placed(fact));
                moved.all(|term| wanted.contains(&step.things[term]))
            };
            moment = self
                .reach(&moment, quest, is_apt)
                .or_else(|| self.reach(&moment, quest, |_| true))?;
        }
        Some(moment)
    }

    /// Breadth first, keeping only the moments in which some two facts hold together for the first time.
    fn reach(
        &self,
        from: &Moment,
        quest: usize,
        is_apt: impl Fn(&Move<'_>) -> bool,
    ) -> Option<Moment> {
        let (mut queue, mut seen) = (VecDeque::from([from.clone()]), FxHashSet::default());
        while let Some(moment) = queue.pop_front() {
            for step in self.moves(&moment).iter().filter(|step| is_apt(step)) {
                let Some(next) = self.after(&moment, step) else { continue };
                if next.quests[quest] == Some(true) {
                    return Some(next);
                }
                let known = seen.len();
                for added in step.rule.adds.iter().map(|fact| ground(fact, &step.things)) {
                    seen.extend(next.facts.iter().map(|other| (added.clone(), other.clone())));
                }
                queue.extend((seen.len() > known).then_some(next));
            }
        }
        None
    }

    /// The first quest that must still be won.
    fn goal(&self, moment: &Moment) -> Option<usize> {
        let mut quests = self.game.quests.iter().zip(&moment.quests);
        quests.position(|(quest, result)| quest.is_required() && *result != Some(true))
    }

    fn start(&self) -> Option<Moment> {
        let facts = self.game.start.iter().filter(|it| self.game.predicates[it.predicate].changes);
        let quests = vec![None; self.game.quests.len()];
        self.judge(Moment { facts: facts.cloned().collect(), quests, acts: Vec::new() })
    }

    fn after(&self, moment: &Moment, Move { act, rule, things }: &Move<'_>) -> Option<Moment> {
        self.spend(moment.facts.len() + moment.acts.len())?;
        let mut next = moment.clone();
        for fact in &rule.removes {
            next.facts.remove(&ground(fact, things));
        }
        next.facts.extend(rule.adds.iter().map(|fact| ground(fact, things)));
        next.acts.push(*act);
        self.judge(next)
    }

    /// Gives nothing if the game is lost.
    fn judge(&self, mut moment: Moment) -> Option<Moment> {
        for (index, quest) in self.game.quests.iter().enumerate().filter(|it| !it.1.optional) {
            let holds = |fact: &Fact| self.source(&moment, fact).contains(fact);
            let happens = |events: &[Vec<Fact>]| events.iter().any(|it| it.iter().all(holds));
            match moment.quests[index] {
                None if happens(&quest.fails) => return None,
                None if happens(&quest.wins) => moment.quests[index] = Some(true),
                _ => {}
            }
        }
        Some(moment)
    }

    fn source<'m>(&'m self, moment: &'m Moment, fact: &Fact) -> &'m BTreeSet<Fact> {
        if self.game.predicates[fact.predicate].changes { &moment.facts } else { &self.game.start }
    }

    fn spend(&self, work: usize) -> Option<()> {
        self.work.set(self.work.get() + work);
        (self.work.get() <= SEARCH).then_some(())
    }

    fn moves(&self, moment: &Moment) -> Vec<Move<'a>> {
        let mut moves = Vec::<Move<'_>>::new();
        for (command, &action) in self.game.commands.iter().zip(&self.loaded.actions) {
            for rule in command.rules.iter().map(|&rule| &self.game.rules[rule]) {
                let things = rule.variables.iter().map(|it| it.only().unwrap_or(OPEN)).collect();
                self.bind(moment, rule, &rule.needs, things, &mut |things| {
                    let mut roles = rule.roles.iter().map(|&it| self.loaded.things[things[it]]);
                    let roles = std::array::from_fn(|_| roles.next().unwrap_or_default());
                    let act = Act { action, things: roles };
                    if moves.iter().all(|earlier| earlier.act != act) {
                        moves.push(Move { act, rule, things });
                    }
                });
            }
        }
        moves
    }

    /// Visits the ways to fill the open placeholders, in the reference's order. Once the roles are
    /// filled only the first way counts. It tells whether there was one.
    fn bind(
        &self,
        moment: &Moment,
        rule: &Rule,
        needs: &[Fact],
        things: Vec<usize>,
        visit: &mut impl FnMut(Vec<usize>),
    ) -> bool {
        let [need, rest @ ..] = needs else {
            return complete(rule, things).map(visit).is_some();
        };
        let (is_named, mut found) = (rule.roles.iter().all(|&it| things[it] != OPEN), false);
        for row in rows(self.source(moment, need), need.predicate) {
            if (found && is_named) || self.spend(1).is_none() {
                break;
            }
            if let Some(things) = unify(rule, need, row, &things) {
                found |= self.bind(moment, rule, rest, things, visit);
            }
        }
        found
    }
}

/// A placeholder that has no thing yet.
const OPEN: usize = usize::MAX;

/// Fills the placeholders that only the rule's effects mention.
fn complete(rule: &Rule, mut things: Vec<usize>) -> Option<Vec<usize>> {
    while let Some(open) = things.iter().position(|&thing| thing == OPEN) {
        things[open] = rule.variables[open].domain.ones().find(|it| !things.contains(it))?;
    }
    Some(things)
}

fn unify(rule: &Rule, need: &Fact, row: &Fact, things: &[usize]) -> Option<Vec<usize>> {
    let pairs = || need.terms.iter().copied().zip(row.terms.iter().copied());
    pairs().all(|(term, thing)| [OPEN, thing].contains(&things[term])).then_some(())?;
    let mut things = things.to_vec();
    for (term, thing) in pairs() {
        let is_free = things[term] == OPEN && !things.contains(&thing);
        (things[term] == thing || (is_free && rule.variables[term].domain[thing])).then_some(())?;
        things[term] = thing;
    }
    Some(things)
}
