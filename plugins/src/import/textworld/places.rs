//! Where the facts put things. The containment tree follows them, for perception and as an index.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::game::{Fact, Game};
use super::house::{DOORWAY, INVENTORY, PLACES, PLAYER, ROOM, WAYS};

pub struct Places {
    predicates: Vec<usize>,
    pub player: usize,
    inventory: Option<usize>,
    /// Where each thing starts.
    pub parents: Vec<Option<usize>>,
    /// The things that can be in several places at once, or in one that the tree cannot hold. For
    /// any other, a fact that places it agrees with its parent.
    pub loose: FixedBitSet,
    /// The things that are ever somewhere, or have something in them.
    pub staged: FixedBitSet,
    /// For a room and a way, the room there and the door.
    pub exits: BTreeMap<(usize, &'static str), (usize, Option<usize>)>,
}

impl Places {
    /// Gives nothing if the player starts in no room.
    pub fn new(game: &Game) -> Option<Self> {
        let none = FixedBitSet::with_capacity(game.things.len());
        let mut places = Self {
            predicates: PLACES.iter().filter_map(|name| game.predicate(name, 2)).collect(),
            player: game.thing(PLAYER)?,
            inventory: game.thing(INVENTORY),
            parents: vec![None; game.things.len()],
            loose: none.clone(),
            staged: none.clone(),
            exits: exits(game),
        };
        let (mut rooms, mut holders) = (none.clone(), none);
        rooms.extend((0..game.things.len()).filter(|&thing| game.is_a(thing, ROOM)));
        holders.insert(places.player);
        for row in PLACES.iter().flat_map(|name| game.stated(name, 2)) {
            let (thing, holder) = (row[0], places.holder(row[1]));
            let mut above = std::iter::successors(Some(holder), |&it| places.parents[it]);
            if rooms[thing] || places.parents[thing].is_some() || above.any(|it| it == thing) {
                places.loose.insert(thing);
            } else {
                places.parents[thing] = Some(holder);
            }
            places.staged.insert(thing);
            holders.insert(holder);
        }
        places.follow_rules(game, &rooms, holders);
        places.staged.extend(game.stated(DOORWAY, 3).map(|row| row[1]));
        places.parents[places.player].is_some_and(|it| rooms[it]).then_some(places)
    }

    fn follow_rules(&mut self, game: &Game, rooms: &FixedBitSet, mut holders: FixedBitSet) {
        let moves = game.rules.iter().flat_map(|rule| rule.adds.iter().map(move |it| (rule, it)));
        let moves: Vec<_> = moves.filter(|it| self.placed(it.1).is_some()).collect();
        holders.extend(moves.iter().flat_map(|it| it.0.variables[it.1.terms[1]].domain.ones()));
        for (rule, fact) in moves {
            let [things, goals] = [0, 1].map(|at| &rule.variables[fact.terms[at]].domain);
            let count = |facts: &[Fact]| {
                facts.iter().filter(|it| self.placed(it) == Some(fact.terms[0])).count()
            };
            let multiplies = count(&rule.adds) > 1 || count(&rule.removes) == 0;
            let may_circle = !goals.is_subset(rooms);
            let escapes = |&it: &usize| multiplies || rooms[it] || (may_circle && holders[it]);
            self.loose.extend(things.ones().filter(escapes));
            self.staged.union_with(things);
        }
        self.staged |= &holders | rooms;
    }

    /// The term that a fact gives a place to, if it is that sort of fact.
    pub fn placed(&self, fact: &Fact) -> Option<usize> {
        self.predicates.contains(&fact.predicate).then(|| fact.terms[0])
    }

    /// The parent of what is in or on `thing`.
    pub fn holder(&self, thing: usize) -> usize {
        if Some(thing) == self.inventory { self.player } else { thing }
    }
}

fn exits(game: &Game) -> BTreeMap<(usize, &'static str), (usize, Option<usize>)> {
    let doors = game.stated(DOORWAY, 3).filter(|row| !game.is_a(row[1], ROOM));
    let doors: BTreeMap<_, _> = doors.map(|row| ((row[0], row[2]), row[1])).collect();
    let mut exits = BTreeMap::new();
    for [way, back] in WAYS {
        for row in game.stated(&format!("{way}_of"), 2) {
            if row.iter().all(|&thing| game.is_a(thing, ROOM)) {
                let exit = |from, to| (to, doors.get(&(from, to)).copied());
                exits.insert((row[1], way), exit(row[1], row[0]));
                exits.entry((row[0], back)).or_insert(exit(row[0], row[1]));
            }
        }
    }
    exits
}
