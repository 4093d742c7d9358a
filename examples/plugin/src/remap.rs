//! A global remap, which rewrites a command before its nouns are resolved: to eat a drink is to
//! drink it.

use wordglass::filters::{RegisteredRemap, Remap};
use wordglass::prelude::*;
use wordglass::{ActionId, Property};

struct Thirst {
    eat: ActionId,
    drink: ActionId,
    drinkable: Property,
}

inventory::submit!(RegisteredRemap(|world| {
    let (eat, drink) = (world.actions.id("eat")?, world.actions.id("drink")?);
    Some(Box::new(Thirst { eat, drink, drinkable: world.properties.id("drinkable")? }))
}));

impl Remap for Thirst {
    fn name(&self) -> &str {
        "thirst"
    }

    fn remap(&self, scene: Scene<'_>, issuer: ThingId, command: &Command) -> Option<Command> {
        let [Argument::Phrase(phrase), ..] = command.args else { return None };
        if command.action != self.eat {
            return None;
        }
        // Only what is perceived may count, or a hidden drink would change the reply.
        let matcher = Matcher::new(scene, command.actor, issuer, command.addressee);
        let mut things = Vec::new();
        scene.perception(command.actor).gather(&mut things);
        things.retain(|&thing| matcher.could_mean(phrase, thing));
        let is_drink = |&thing: &ThingId| scene.state.get(scene.world, self.drinkable, thing) != 0;
        (!things.is_empty() && things.iter().all(is_drink))
            .then_some(Command { action: self.drink, ..*command })
    }
}
