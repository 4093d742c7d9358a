//! `map`: a world's rooms and exits as a drawing.

use std::io::Write;
use std::path::Path;

use petgraph::graphmap::DiGraphMap;

use super::Outcome;
use super::drawing::{self, Edge, Format, Node};
use crate::state::{Link, flag};
use crate::{Id, State, ThingId, World};

pub fn map(world: &Path, format: Format, seed: u64, out: &mut impl Write) -> Outcome {
    let world = World::load(world)?;
    let mut state = State::default();
    world.begin(&mut state, seed);
    let node = |_, &room: &ThingId| Node {
        id: format!("room{}", room.index()),
        label: state.id_of(&world, room),
        shaded: state.thing(room).is(flag::DARK),
    };
    let rooms = rooms(&world, &state).into_graph();
    drawing::write(&rooms.map(node, |_, edge| edge.clone()), format, out)
}

/// An exit and its way back are one line.
fn rooms(world: &World, state: &State) -> DiGraphMap<ThingId, Edge> {
    let mut rooms = DiGraphMap::<ThingId, Edge>::new();
    for room in state.things().filter(|&room| state.thing(room).is(flag::ROOM)) {
        rooms.add_node(room);
    }
    for &Link { room, way, via, to } in state.all_links().iter().filter(|link| link.way.exists()) {
        let way = world.things.name(way);
        if let Some(line) = rooms.edge_weight_mut(to, room).filter(|_| to != room) {
            line.back =
                Some(line.back.take().map_or(way.to_owned(), |back| format!("{back}, {way}")));
        } else if let Some(same) = rooms.edge_weight_mut(room, to) {
            same.label += &format!(", {way}");
        } else {
            let door = if via.exists() {
                format!("({}) ", state.id_of(world, via))
            } else {
                String::new()
            };
            rooms.add_edge(room, to, Edge { label: door + way, back: None });
        }
    }
    rooms
}
