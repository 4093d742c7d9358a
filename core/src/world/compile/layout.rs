//! The state in which a game starts: where things are, and how rooms connect.

use super::Builder;
use super::kinds::Member;
use crate::ids::{Span, ThingId};
use crate::limits::ROLES;
use crate::source::{Fault, Located};
use crate::state::{Cell, Link, State, flag};
use crate::world::builtin;
use crate::world::file::{ExitEntry, Short};

impl Builder<'_> {
    pub(super) fn lay_out(&mut self, cast: &[Member<'_>], main: usize) {
        let mut state = State::empty(self.world);
        for member in cast {
            for _ in member.things() {
                state.make(self.world, member.kind);
            }
        }
        self.world.directions =
            state.things().filter(|&t| state.thing(t).is(flag::DIRECTION)).collect();
        for member in cast {
            self.place(&mut state, member);
        }
        let mut links = self.exits(&mut state, cast);
        for member in cast {
            for room in member
                .entry
                .also_in
                .iter()
                .filter_map(|room| self.room(&state, room))
                .collect::<Vec<_>>()
            {
                links.extend(member.things().map(|via| Link { room, via, ..Link::default() }));
            }
        }
        // In order, each is appended and none has to be moved.
        links.sort_unstable();
        for link in links {
            if link.via.exists() && !state.thing(link.via).parent.exists() {
                state.place(self.world, link.via, link.room);
            }
            state.connect(self.world, link);
        }
        for thing in state.things() {
            let near = self.world.default_value(state.thing(thing).kind, builtin::NEAR);
            state.set(self.world, Cell::of(builtin::NEAR, thing), near);
        }
        self.place_player(&mut state, main);
        self.each_document(|this, document| {
            for (name, relation) in &document.file.relations {
                relation.holds.iter().for_each(|row| this.relate(&mut state, name, row));
            }
        });
        for thing in state.things() {
            let mut next = Some(state.thing(thing).kind);
            while let Some(kind) = next.map(|kind| &mut self.world.kinds[kind]) {
                kind.members.push(thing);
                next = kind.parent;
            }
        }
        self.world.start = state;
    }

    fn place(&mut self, state: &mut State, member: &Member<'_>) {
        let entry = &member.entry;
        let mut places = [&entry.inside, &entry.on, &entry.part_of].into_iter().flatten();
        let Some(named) = places.next() else { return };
        let fault = |cause: String| Fault::new(named.span, cause);
        if places.next().is_some() {
            return self.faults.push(fault("give only one of `in`, `on` and `part_of`".to_owned()));
        }
        if member.things.is_empty() {
            return self
                .faults
                .push(fault("a kind is in no place; only its things are".to_owned()));
        }
        let Some(parent) = self.find(|world| &world.things, "thing", named) else { return };
        let is_part =
            entry.part_of.is_some() || self.world.kinds[member.kind].flags & flag::PART != 0;
        let (needed, what) = match entry.on {
            Some(_) => (flag::SUPPORTER, "supporter"),
            None => (flag::ROOM | flag::CONTAINER | flag::ANIMATE, "room, container or character"),
        };
        if !is_part && !state.thing(parent).is(needed) {
            let help = "use `in` for rooms, containers and characters, `on` for supporters, and `part_of` for parts";
            self.faults.push(fault(format!("`{}` is no {what}", named.value)).help(help));
        }
        for thing in member.things() {
            let worn = state.thing(thing).is(flag::WORN);
            if !state.place(self.world, thing, parent) {
                let ring = std::iter::once(parent).chain(state.ancestors(parent));
                let ring: Vec<&str> = ring.map(|thing| self.world.things.name(thing)).collect();
                return self.faults.push(fault(
                    if state.thing(thing).is(flag::ROOM | flag::DIRECTION) {
                        "a room or direction cannot be inside anything".to_owned()
                    } else {
                        format!("these would be inside one another: {}", ring.join(", "))
                    },
                ));
            }
            state.set(self.world, Cell::of(builtin::WORN, thing), worn.into());
            state.set(self.world, Cell::of(builtin::PART, thing), is_part.into());
        }
    }

    fn room(&mut self, state: &State, name: &Located) -> Option<ThingId> {
        let room = self.world.things.id(name).filter(|&room| state.thing(room).is(flag::ROOM));
        if room.is_none() {
            let rooms = state.things().filter(|&room| state.thing(room).is(flag::ROOM));
            let names = rooms.map(|room| self.world.things.name(room));
            self.faults.push(Fault::unknown(name.span, "room", name, names));
        }
        room
    }

    /// The exits as written, and the way back wherever none is written.
    fn exits(&mut self, state: &mut State, cast: &[Member<'_>]) -> Vec<Link> {
        let (mut links, mut returns, mut joined) =
            (Vec::new(), Vec::new(), rustc_hash::FxHashSet::default());
        for member in cast {
            for (direction, exit) in &member.entry.exits {
                let ExitEntry { to, door, one_way } = match &exit.value {
                    Short::Plain(to) => ExitEntry { to: to.clone(), ..ExitEntry::default() },
                    Short::Full(exit) => exit.clone(),
                };
                let room = member.things().next().filter(|&room| state.thing(room).is(flag::ROOM));
                let room = self
                    .faults
                    .keep(room.ok_or_else(|| Fault::new(direction.span, "only a room has exits")));
                let way = self
                    .world
                    .things
                    .id(direction)
                    .filter(|way| self.world.directions.contains(way));
                let ways = self.world.directions.iter().map(|&way| self.world.things.name(way));
                let way =
                    self.faults.keep(way.ok_or_else(|| {
                        Fault::unknown(direction.span, "direction", direction, ways)
                    }));
                let to = self.room(state, &Located { value: to, span: exit.span });
                let via = door
                    .and_then(|door| self.find(|world| &world.things, "thing", &door))
                    .unwrap_or_default();
                let (Some(room), Some(way), Some(to)) = (room, way, to) else { continue };
                links.push(Link { room, way, via, to });
                joined.extend((!one_way).then_some((room, to)));
                let back = ThingId::of(state.get(self.world, builtin::OPPOSITE, way));
                returns.extend((back.exists() && !one_way).then_some(Link {
                    room: to,
                    way: back,
                    via,
                    to: room,
                }));
                if via.exists() && !state.thing(via).parent.exists() {
                    state.place(self.world, via, room);
                }
            }
        }
        let mut ways: rustc_hash::FxHashSet<_> =
            links.iter().map(|link| (link.room, link.way)).collect();

        returns.retain(|back| {
            !joined.contains(&(back.room, back.to)) && ways.insert((back.room, back.way))
        });
        [links, returns].concat()
    }

    fn place_player(&mut self, state: &mut State, main: usize) {
        let (player, file) = (self.world.player, &self.documents[main].file);
        let start = match &file.start {
            Some(start) => self.room(state, start),
            None if state.thing(player).parent.exists() => None,
            None => state.things().find(|&room| state.thing(room).is(flag::ROOM)),
        };
        if let Some(start) = start {
            state.place(self.world, player, start);
        } else if player.exists() && file.start.is_none() && !state.room_of(player).exists() {
            let span = if self.world.things[player] == Span::default() {
                self.documents[main].span
            } else {
                self.world.things[player]
            };
            self.faults.push(
                Fault::new(span, "the player is in no room")
                    .help("declare one, such as [rooms.hall]"),
            );
        }
    }

    fn relate(&mut self, state: &mut State, name: &Located, row: &Located<Vec<Located>>) {
        let Some(property) = self.find(|world| &world.properties, "relation", name) else { return };
        let arity = self.world.properties[property].arity;
        if row.len() != arity || arity < 2 {
            return self.faults.push(Fault::new(row.span, format!("expected {arity} things")));
        }
        let mut things = [ThingId::NOTHING; ROLES];
        for (thing, id) in things.iter_mut().zip(row.iter()) {
            *thing = self.find(|world| &world.things, "thing", id).unwrap_or_default();
        }
        state.set(self.world, Cell { property, things }, 1);
    }
}
