//! Faults that do not keep a world from loading, but that an author would want to know of.

use petgraph::graphmap::DiGraphMap;
use petgraph::visit::Dfs;
use rustc_hash::{FxHashMap, FxHashSet};

use super::World;
use crate::ids::{Property, ThingId};
use crate::rules::{Effect, Expr, Rule, Type};
use crate::source::{Fault, Faults};
use crate::state::flag;

impl World {
    pub(super) fn lint(&self, faults: &mut Faults) {
        let mentioned = self.things_in_effects();
        self.lint_rooms(&mentioned, faults);
        self.lint_names(faults);
        self.lint_remaps(faults);
        let (said, fuel) = Default::default();
        let scene = crate::Scene {
            world: self,
            state: &self.start,
            viewer: None,
            said: &said,
            fuel: &fuel,
        };
        let frame = crate::rules::Frame::new(&scene, self.player);
        for (condition, cause) in &self.lints {
            // A rule that changes the thing may well put the matter right in play.
            let suspects = self.start.things().filter(|thing| !mentioned.contains(thing));
            for thing in suspects.filter(|&thing| condition.holds(&scene, &mut frame.about(thing)))
            {
                faults.push(Fault::new(
                    self.things[thing],
                    format!("`{}` {cause}", self.things.name(thing)),
                ));
            }
        }
    }

    fn lint_rooms(&self, mentioned: &FxHashSet<ThingId>, faults: &mut Faults) {
        let state = &self.start;
        let exits = state.all_links().iter().filter(|link| link.way.exists());
        let mut map: DiGraphMap<ThingId, ()> = exits.map(|link| (link.room, link.to)).collect();
        // A rule that names a room may move the player there, or open a way to it.
        for &entrance in mentioned.iter().chain([&state.room_of(self.player)]) {
            map.add_edge(ThingId::NOTHING, entrance, ());
        }
        let mut walk = Dfs::new(&map, ThingId::NOTHING);
        while walk.next(&map).is_some() {}
        for room in state
            .things()
            .filter(|room| state.thing(*room).is(flag::ROOM) && !walk.discovered.contains(room))
        {
            let fault = Fault::new(
                self.things[room],
                format!("room `{}` cannot be reached", self.things.name(room)),
            );
            faults.push(fault.help(
                "lead an exit to it, or write a rule that connects it or moves the player there",
            ));
        }
    }

    fn lint_names(&self, faults: &mut Faults) {
        let state = &self.start;
        let mut seen: FxHashMap<_, ThingId> = FxHashMap::default();
        let homes = state.things().map(|thing| (state.thing(thing).parent, thing));
        let visits = state.all_links().iter().map(|link| (link.room, link.via));
        for (place, thing) in homes.chain(visits).filter(|pair| pair.0.exists() && pair.1.exists())
        {
            let kind = &self.kinds[state.thing(thing).kind];
            let twin = *seen.entry((place, kind.name.noun, kind.name.adjectives)).or_insert(thing);
            if self.kinds[state.thing(twin).kind].named_by != kind.named_by {
                let (name, other) = (self.things.name(thing), self.things.name(twin));
                let fault = Fault::new(
                    self.things[thing],
                    format!("no player could tell `{name}` from `{other}`"),
                );
                let fault = fault.help(
                    "give one an adjective or, if they are identical, use `count` or a named kind",
                );
                faults.push(Fault { other: Some(self.things[twin]), ..fault });
            }
        }
    }

    /// A cycle with conditions may never be followed, so it is left to be caught in play.
    fn lint_remaps(&self, faults: &mut Faults) {
        let certain = self.remaps.iter().filter(|remap| matches!(remap.guard, Expr::Constant(1)));
        let graph: DiGraphMap<_, _> =
            certain.map(|remap| (remap.from, remap.to, remap.id)).collect();
        for ring in petgraph::algo::kosaraju_scc(&graph) {
            let inside =
                graph.all_edges().filter(|edge| ring.contains(&edge.0) && ring.contains(&edge.1));
            let remaps: Vec<_> = inside.map(|edge| *edge.2).collect();
            if let Some(&first) = remaps.first() {
                let names: Vec<&str> = remaps.iter().map(|&remap| self.rules.name(remap)).collect();
                faults.push(Fault::new(
                    self.rules[first],
                    format!("these remaps form a cycle: {}", names.join(", ")),
                ));
            }
        }
    }

    /// The things that the world's rules change or move to by name, and those that properties name.
    fn things_in_effects(&self) -> FxHashSet<ThingId> {
        let of_actions = self.actions.iter().flat_map(|(_, action)| {
            [&action.gates, &action.carry_out, &action.after_done, &action.after_refused]
                .into_iter()
                .flatten()
        });
        let rules = of_actions.chain(&self.opening).chain(&self.every_turn);
        let mut effects: Vec<&Effect> =
            rules.flat_map(|rule: &std::sync::Arc<Rule>| &rule.effects).collect();
        let mut named: Vec<&Expr> = Vec::new();
        let holds_thing = |property: &Property| self.properties[*property].holds == Type::Thing;
        while let Some(effect) = effects.pop() {
            match effect {
                Effect::Set(property, things, value) => {
                    named.extend(things.iter().chain(holds_thing(property).then_some(value)))
                }
                Effect::Call(function, args, _) => {
                    named.extend(
                        args.iter()
                            .zip(function.params)
                            .filter(|arg| *arg.1 == Type::Thing)
                            .map(|arg| arg.0),
                    );
                }
                Effect::If(_, yes, no) => effects.extend(yes.iter().chain(no)),
                Effect::For(_, _, body) | Effect::While(_, body) => effects.extend(body),
                Effect::Let(..) | Effect::Try(_) | Effect::Show(..) => {}
            }
        }
        let constants = named.into_iter().filter_map(|expr| match expr {
            Expr::Constant(value) => Some(*value),
            _ => None,
        });
        let values = self
            .kinds
            .iter()
            .flat_map(|(_, kind)| &kind.values)
            .filter(|pair| holds_thing(&pair.0));
        let rooms = values
            .map(|pair| ThingId::of(pair.1))
            .filter(|&thing| self.start.thing(thing).is(flag::ROOM));
        constants.map(ThingId::of).chain(rooms).collect()
    }
}
