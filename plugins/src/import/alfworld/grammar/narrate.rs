//! Words a text from the state of a game.

use std::ops::ControlFlow;

use wordglass_core::state::Cell;
use wordglass_core::{Id, Property, Scene, ThingId};

use super::{Fact, Part, Step, Text};
use crate::import::alfworld::limits::BOUND;
use crate::import::alfworld::pddl::Pddl;

/// Where a world keeps a predicate.
#[derive(Clone, Copy)]
pub struct Relation {
    pub property: Property,
    /// Whether it is a property of the first thing, which holds the second.
    pub single: bool,
    /// The relation of the facts that actions have made false, if a text asks for it.
    pub undone: Option<Property>,
}

/// What ties the texts of a game to its world.
pub struct Narrator {
    /// For each predicate.
    pub relations: Vec<Relation>,
    /// For each object, its thing, or nothing if it cannot matter.
    pub things: Vec<ThingId>,
    /// For each thing, its object.
    pub objects: Vec<usize>,
    /// For each thing, its name.
    pub names: Vec<String>,
}

type Slots = [ThingId; BOUND];

struct Telling<'a> {
    narrator: &'a Narrator,
    pddl: &'a Pddl,
    scene: &'a Scene<'a>,
}

impl Narrator {
    /// Appends a text. `given` are the parameters that it depends on, each with its slot.
    pub fn tell(
        &self,
        pddl: &Pddl,
        scene: &Scene<'_>,
        text: &Text,
        given: impl IntoIterator<Item = (usize, ThingId)>,
        out: &mut String,
    ) {
        let mut slots = Slots::default();
        given.into_iter().for_each(|(slot, thing)| slots[slot] = thing);
        Telling { narrator: self, pddl, scene }.write(text, &mut slots, out);
    }
}

impl Telling<'_> {
    fn write(&self, text: &Text, slots: &mut Slots, out: &mut String) {
        let Narrator { names, objects, .. } = self.narrator;
        for part in &text.0 {
            let words = match part {
                Part::Words(words) => words,
                Part::Name(slot) => &names[slots[*slot].index()],
                Part::Id(slot) => &self.pddl.objects[objects[slots[*slot].index()]].id,
                Part::Choice(choices) => {
                    let mut any = |_: &mut Slots| ControlFlow::Break(());
                    let found =
                        choices.iter().find(|it| self.solve(&it.0, slots, &mut any).is_break());
                    found.into_iter().for_each(|choice| self.write(&choice.1, slots, out));
                    continue;
                }
                Part::Each(query, body, list) => {
                    // An answer is written once the next is found, when it is known not to be the last.
                    let (mut waiting, mut written) = (None, false);
                    let mut write = |mut answer: Slots, last: bool| {
                        if let Some(list) = list.as_ref().filter(|_| written) {
                            let separator =
                                if last { &list.last_separator } else { &list.separator };
                            self.write(separator, &mut { answer }, out);
                        }
                        self.write(body, &mut answer, out);
                        written = true;
                    };
                    let _ = self.solve(query, slots, &mut |answer| {
                        waiting.replace(*answer).into_iter().for_each(|it| write(it, false));
                        ControlFlow::Continue(())
                    });
                    match (waiting, list) {
                        (Some(answer), _) => write(answer, true),
                        (None, Some(list)) => self.write(&list.empty, slots, out),
                        (None, None) => {}
                    }
                    continue;
                }
            };
            if self.scene.fuel.burn(words.len() as u32) {
                out.push_str(words);
            }
        }
    }

    /// Visits each answer, in the order of the objects' ids, until `visit` has had enough.
    fn solve(
        &self,
        steps: &[Step],
        slots: &mut Slots,
        visit: &mut dyn FnMut(&mut Slots) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Narrator { relations, things, objects, .. } = self.narrator;
        let Scene { world, state, fuel, .. } = *self.scene;
        let Some((step, rest)) = steps.split_first() else { return visit(slots) };
        let mut with = |slot: usize, thing: ThingId, slots: &mut Slots| {
            if !fuel.burn(1) || slots[..slot].contains(&thing) {
                return ControlFlow::Continue(());
            }
            slots[slot] = thing;
            self.solve(rest, slots, visit)
        };
        match *step {
            Step::Try(slot, ref all) => {
                all.iter().try_for_each(|&it| with(slot, things[it], slots))
            }
            Step::Follow { slot, predicate, from, kind } => {
                let thing =
                    ThingId::of(state.get(world, relations[predicate].property, slots[from]));
                let fits = |thing: ThingId| {
                    self.pddl.is_a(self.pddl.objects[objects[thing.index()]].kind, kind)
                };
                match thing.exists() && fits(thing) {
                    true => with(slot, thing, slots),
                    false => ControlFlow::Continue(()),
                }
            }
            Step::Test(ref fact) if self.holds(fact, slots) => self.solve(rest, slots, visit),
            Step::Test(_) => ControlFlow::Continue(()),
        }
    }

    fn holds(&self, fact: &Fact, slots: &Slots) -> bool {
        let (Scene { world, state, .. }, relation) =
            (*self.scene, self.narrator.relations[fact.predicate]);
        let things = std::array::from_fn(|place| {
            fact.slots.get(place).map_or(ThingId::NOTHING, |&it| slots[it])
        });
        match relation.undone.filter(|_| fact.undone) {
            Some(property) => state.value(world, Cell { property, things }) != 0,
            None if relation.single => {
                state.get(world, relation.property, things[0]) == things[1].value()
            }
            None => state.value(world, Cell { property: relation.property, things }) != 0,
        }
    }
}
