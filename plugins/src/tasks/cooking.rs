//! `cooking`: following written instructions.

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::Deserialize;
use wordglass_core::state::Value;
use wordglass_core::world::{Generator, Solution, TaskSpec};
use wordglass_core::{ActionId, KindId, Property, State, ThingId, World};

use super::dice::Deck;
use super::house::{Design, House, ROOMS};
use super::options::{Between, Split};
use super::plan::{Moves, first_of};
use super::{Loaded, find};

/// Each way to cut: its action, and the choice that it leaves.
const CUTS: [(&str, &str); 3] = [("slice", "sliced"), ("dice", "diced"), ("chop", "chopped")];
/// Each way to cook: its appliance, and the choice that it leaves.
const HEATS: [(&str, &str); 3] = [("stove", "fried"), ("oven", "roasted"), ("barbecue", "grilled")];
/// The most fixtures in a room.
const FIXTURES: usize = 7;
/// How often a recipe has an ingredient cut, and how often cooked, where it can be.
const TREATMENT_PERCENT: usize = 75;

/// Read a recipe, gather its ingredients, cut and cook them, and eat the meal.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many rooms there are.
    rooms: Between<1, ROOMS>,
    /// How many foods the recipe calls for.
    ingredients: Between<1, 5>,
    /// How many other foods there are.
    distractors: Between<0, 10>,
    /// Whether some exits have doors, which start closed.
    doors: bool,
    /// Whether the player can carry only two things more than the recipe has ingredients.
    limit_inventory: bool,
    /// Which things and houses the games have.
    split: Split,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rooms: Between(ROOMS),
            ingredients: Between(3),
            distractors: Between(10),
            doors: true,
            limit_inventory: true,
            split: Split::Train,
        }
    }
}

#[derive(Debug)]
struct Cooking {
    design: Design,
    moves: Moves,
    ingredients: usize,
    distractors: usize,
    cuts: Vec<(ActionId, Value)>,
    heats: Vec<(KindId, Value)>,
    counter: KindId,
    cookbook: ThingId,
    knife: ThingId,
    meal: ThingId,
    read: ActionId,
    cook: ActionId,
    prepare: ActionId,
    eat: ActionId,
    count: Property,
    preparable: Property,
    needed: Property,
    wanted_cutting: Property,
    wanted_cooking: Property,
}

impl TaskSpec for Options {
    fn build(&self, world: &World) -> Loaded<Box<dyn Generator>> {
        let mut design = Design::new(world, self.split, self.rooms.0, self.doors)?;
        design.load = if self.limit_inventory { self.ingredients.0 + 2 } else { 0 };
        design.fixtures = FIXTURES;
        let (thing, kind) = (|name| find(&world.things, name), |name| find(&world.kinds, name));
        let action = |name| find(&world.actions, name);
        let property = |name| find(&world.properties, name);
        let choice = |name| find(&world.concepts, name).map(|concept| concept.0 as Value);
        let cuts = CUTS.iter().map(|cut| Ok((action(cut.0)?, choice(cut.1)?)));
        let heats = HEATS.iter().map(|heat| Ok((kind(heat.0)?, choice(heat.1)?)));
        Ok(Box::new(Cooking {
            design,
            moves: Moves::new(world)?,
            ingredients: self.ingredients.0,
            distractors: self.distractors.0,
            cuts: cuts.collect::<Loaded<_>>()?,
            heats: heats.collect::<Loaded<_>>()?,
            counter: kind("counter")?,
            cookbook: thing("cookbook")?,
            knife: thing("knife")?,
            meal: thing("meal")?,
            read: action("read")?,
            cook: action("cook_with")?,
            prepare: action("prepare")?,
            eat: action("eat")?,
            count: property("ingredients")?,
            preparable: property("preparable")?,
            needed: property("needed")?,
            wanted_cutting: property("wanted_cutting")?,
            wanted_cooking: property("wanted_cooking")?,
        }))
    }
}

impl Generator for Cooking {
    fn generate(&self, world: &World, state: &mut State) {
        let mut house = self.design.around_kitchen(world, state);
        let counter = house.fixture(self.counter).unwrap_or_default();
        house.put(world.player, self.design.kitchen);
        house.put(self.cookbook, counter);
        house.put(self.knife, counter);
        let stocks =
            house.dice.draw(self.ingredients + self.distractors, &self.design.catalogue.foods);
        let foods = stocks.iter().map(|stock| {
            let place = house.fixture(stock.home).unwrap_or(counter);
            house.make(stock.kind, place)
        });
        // Lists follow the order of making, which must not give the recipe away.
        let foods: Deck<_> = foods.collect();
        for food in house.dice.draw(self.ingredients, foods) {
            house.set(self.needed, food, 1);
            if house.state.get(world, self.preparable, food) != 0 {
                self.prescribe(&mut house, food);
            }
        }
        house.set(self.count, ThingId::NOTHING, self.ingredients as Value);
    }

    fn solve(&self, world: &World, start: &State) -> Solution {
        let mut plan = self.moves.plan(world, start);
        plan.act(self.read, &[self.cookbook]);
        let needed = || start.things().filter(|&food| start.get(world, self.needed, food) != 0);
        let cut = |food| with_value(&self.cuts, start.get(world, self.wanted_cutting, food));
        if needed().any(|food| cut(food).is_some()) {
            plan.fetch(self.knife);
        }
        let mut missing = needed().collect();
        while let Some(food) = plan.nearest(&mut missing) {
            plan.fetch(food);
            cut(food).into_iter().for_each(|action| plan.act(action, &[food]));
        }
        // The barbecue comes first, since the rest is done in the kitchen.
        for &(appliance, heat) in self.heats.iter().rev() {
            for food in needed().filter(|&food| start.get(world, self.wanted_cooking, food) == heat)
            {
                let appliance = first_of(start, appliance);
                plan.approach(appliance);
                plan.act(self.cook, &[food, appliance]);
            }
        }
        plan.approach(self.design.kitchen);
        plan.act(self.prepare, &[]);
        plan.act(self.eat, &[self.meal]);
        Ok(plan.steps)
    }
}

impl Cooking {
    /// Chooses how the recipe treats a food, using only appliances that the house has.
    fn prescribe(&self, house: &mut House<'_>, food: ThingId) {
        if house.dice.chance(TREATMENT_PERCENT) {
            let (_, cut) = self.cuts[house.dice.below(self.cuts.len())];
            house.set(self.wanted_cutting, food, cut);
        }
        if house.dice.chance(TREATMENT_PERCENT) {
            let heats: ArrayVec<_, { HEATS.len() }> =
                self.heats.iter().filter(|heat| house.has(heat.0)).collect();
            let (_, heat) = *heats[house.dice.below(heats.len())];
            house.set(self.wanted_cooking, food, heat);
        }
    }
}

fn with_value(cuts: &[(ActionId, Value)], value: Value) -> Option<ActionId> {
    cuts.iter().find(|cut| cut.1 == value).map(|cut| cut.0)
}
