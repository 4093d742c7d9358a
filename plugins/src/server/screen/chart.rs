//! The map of the places that a player has seen. It is drawn from the phrases that they were told,
//! so it holds no room, name or exit that they have not read of.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use wordglass_core::message::{Layout, Mark, Phrases};
use wordglass_core::state::flag;
use wordglass_core::{Game, Scene, ThingId};

use super::links::names;

#[derive(Default)]
pub struct Chart {
    /// In the order in which they were seen.
    pub places: Vec<Place>,
    by_room: HashMap<String, usize>,
    /// Nothing while the player cannot see where they are.
    pub here: Option<usize>,
}

/// Rooms and ways go by their ids, so that a place outlives an edit of the world.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub room: String,
    /// The name as it was read, unless it was seen so clearly that any language can name it.
    pub seen_as: Option<String>,
    /// Each with the place that it led to, once it has been taken.
    pub ways: Vec<(String, Option<usize>)>,
}

impl Chart {
    pub fn add(&mut self, place: Place) -> usize {
        self.by_room.insert(place.room.clone(), self.places.len());
        self.places.push(place);
        self.places.len() - 1
    }

    /// Takes in what a seat was told. Gives the places that changed, if it was told of any room.
    pub fn note(&mut self, game: &Game, seat: usize, phrases: &Phrases) -> Option<Vec<usize>> {
        let is_heading = |mark: &(u32, Mark)| mark.1 == Mark::Start(Layout::Heading);
        phrases.marks.iter().any(is_heading).then_some(())?;
        let (world, state) = (game.world(), game.state());
        let ways_in = |marks| -> Vec<String> {
            let ways = names(marks).filter(|name| state.thing(name.thing).is(flag::DIRECTION));
            ways.map(|name| state.id_of(world, name.thing)).collect()
        };
        let mut sections = phrases.marks.split(is_heading);
        let (mut taken, mut changed) = (ways_in(sections.next()?), Vec::new());
        for marks in sections {
            let heading = marks.split(|mark| matches!(mark.1, Mark::Start(_))).next()?;
            let room = names(heading).find(|name| state.thing(name.thing).is(flag::ROOM));
            let (from, told) = (self.here.take(), ways_in(marks));
            if let Some(room) = room {
                let seen_as = (!is_clear(game, seat, room.thing))
                    .then(|| phrases.text[room.words].to_owned());
                let to = self.visit(state.id_of(world, room.thing), seen_as, &told, &mut changed);
                self.here = Some(to);
                // The way that was named last led here, unless a rule moved the player on.
                if let Some((from, way)) = from.zip(taken.last())
                    && leads(game, &self.places[from].room, way, room.thing)
                {
                    changed.extend(self.places[from].learn(way, Some(to)).then_some(from));
                }
            }
            taken = told;
        }
        changed.sort_unstable();
        changed.dedup();
        Some(changed)
    }

    fn visit(
        &mut self,
        room: String,
        seen_as: Option<String>,
        ways: &[String],
        changed: &mut Vec<usize>,
    ) -> usize {
        let index = self.by_room.get(&room).copied().unwrap_or_else(|| {
            changed.push(self.places.len());
            self.add(Place { room, seen_as: seen_as.clone(), ways: Vec::new() })
        });
        let (before, place) = (self.places[index].clone(), &mut self.places[index]);
        place.seen_as = before.seen_as.as_ref().and(seen_as);
        ways.iter().for_each(|way| _ = place.learn(way, None));
        changed.extend((*place != before).then_some(index));
        index
    }
}

impl Place {
    /// Tells whether that is news.
    fn learn(&mut self, way: &str, to: Option<usize>) -> bool {
        match self.ways.iter_mut().find(|known| known.0 == way) {
            Some(known) => to.is_some() && std::mem::replace(&mut known.1, to) != to,
            None => {
                self.ways.push((way.to_owned(), to));
                true
            }
        }
    }
}

/// The thing that has an id, if the world still does.
pub fn find(game: &Game, id: &str) -> Option<ThingId> {
    game.state().thing_of(game.world(), id)
}

fn leads(game: &Game, from: &str, way: &str, to: ThingId) -> bool {
    let ends = find(game, from).zip(find(game, way));
    ends.is_some_and(|(from, way)| game.state().exit(from, way).to == to)
}

/// Whether a room shows to a seat by its whole name, and one that cannot change.
fn is_clear(game: &Game, seat: usize, room: ThingId) -> bool {
    let ((said, fuel), seat) = (Default::default(), &game.seats()[seat]);
    let (world, state) = (&**game.world(), game.state());
    let scene = Scene { world, state, viewer: Some(seat), said: &said, fuel: &fuel };
    let look = scene.perception(seat.actor).look_if(true, room);
    let own = &world.kinds[state.thing(room).kind].name;
    (look.name(world).noun, &look.adjectives(world)) == (own.noun, &own.adjectives)
        && look.label(&scene, room).is_none()
}
