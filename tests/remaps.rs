use wordglass::engine::Matcher;
use wordglass::filters::{RegisteredRemap, Remap};
use wordglass::message::{Argument, Command};
use wordglass::{ActionId, Scene, ThingId, World};

use crate::table::Table;

const WAITING_ROOM: &str = r#"
    rooms.surgery = {}
    things.aspirin = { is = "food", in = "surgery" }
    things.bench = { is = "seat", synonyms = "seat", in = "surgery" }
    things.camera = { in = "surgery" }
    things.picture = { is = "topic", synonyms = "photo" }
    things.cough_syrup = { is = "drink", in = "surgery" }

    [actions.photograph]
    do = "score += 1"
    say = "Click."

    [remaps]
    aspirin = { from = "take", if = "means(thing, aspirin)", to = "eat(thing)" }
    seat = { from = "take", if = "thing == 'the seat'", to = "enter(bench)" }
    picture = { from = "take", if = "means(thing, picture)", to = "photograph" }
"#;

#[test]
fn take_can_mean_other_things() {
    Table::of(WAITING_ROOM)
        .mentions("take aspirin", "You eat the aspirin.")
        .reads("take a picture", "Click.")
        .reads("take The  Seat", "You get onto the bench.")
        .done("stand")
        .reads("take a seat", "You get onto the bench.")
        .reads("take camera", "You take the camera.");
}

#[test]
fn a_remap_sees_an_answer_too() {
    Table::of(WAITING_ROOM).stops("take", "ask-what").mentions("aspirin", "You eat the aspirin.");
}

#[test]
fn priority_comes_first_then_declaration_and_the_scan_starts_again() {
    let more = r#"
        late = { from = "take", if = "means(thing, camera)", to = "eat(thing)" }
        early = { from = "take", if = "means(thing, camera)", to = "wear(thing)", priority = 50 }
        tied = { from = "take", if = "means(thing, camera)", to = "drink(thing)", priority = 50 }
        chained = { from = "wear", to = "photograph", priority = 1 }
    "#;
    Table::of(&format!("{WAITING_ROOM}{more}")).reads("take camera", "Click.");
}

#[test]
fn a_later_remap_sees_an_inserted_thing() {
    let more = r#"
        default = { from = "wear", if = "not thing", to = "wear(camera)" }
        strap = { from = "wear", if = "means(thing, camera)", to = "take(thing)" }
    "#;
    Table::of(&format!("{WAITING_ROOM}{more}")).reads("wear", "You take the camera.");
}

#[test]
fn a_cycle_is_named() {
    let back = r#"undose = { from = "eat", to = "take(thing)" }"#;
    Table::of(&format!("{WAITING_ROOM}{back}"))
        .mentions("take aspirin", "aspirin → undose")
        .stops("take aspirin", "out-of-fuel")
        .holds("in aspirin surgery");
}

#[test]
fn give_me_becomes_a_request_and_your_stays_bobs() {
    Table::hall()
        .done("take small key. give gold key to bob")
        .reads("Bob, give me your key", "Bob gives the gold key to you.");
    Table::hall().reads("bob, tell me about the ruby", "Bob has nothing to say about that.");
}

#[test]
fn an_object_can_remap_after_resolution() {
    Table::hall()
        .mentions("look in room", "A wide stone hall.")
        .mentions("examine hall", "A wide stone hall.");
}

/// Taking the syrup is drinking it.
struct Dose {
    take: ActionId,
    drink: ActionId,
    syrup: ThingId,
}

impl Remap for Dose {
    fn name(&self) -> &str {
        "dose"
    }

    fn remap(&self, scene: Scene<'_>, issuer: ThingId, command: &Command) -> Option<Command> {
        let Argument::Phrase(phrase) = command.args[0] else { return None };
        let matcher = Matcher::new(scene, command.actor, issuer, command.addressee);
        (command.action == self.take && matcher.could_mean(phrase, self.syrup))
            .then_some(Command { action: self.drink, ..*command })
    }
}

fn dose(world: &World) -> Option<Box<dyn Remap>> {
    let (take, drink) = (world.actions.id("take")?, world.actions.id("drink")?);
    Some(Box::new(Dose { take, drink, syrup: world.things.id("cough_syrup")? }))
}

wordglass::inventory::submit!(RegisteredRemap(dose));

#[test]
fn a_remap_can_be_a_registered_object() {
    Table::of(WAITING_ROOM).reads("take the syrup", "You drink the cough syrup.");
}
