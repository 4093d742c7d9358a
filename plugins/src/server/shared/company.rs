//! Turns a world for one into a world for many, and brings characters on and off its stage.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use wordglass_core::engine::Turn;
use wordglass_core::language::Locale;
use wordglass_core::message::{Command, Datum, Halt, Happening};
use wordglass_core::rules::Frame;
use wordglass_core::source::Folder;
use wordglass_core::stage::{Buffers, GameCore};
use wordglass_core::state::{Cell, Conversation, Value};
use wordglass_core::world::{Location, Manner};
use wordglass_core::{ActionId, Error, Property, State, ThingId, World};

use super::chat::SPEECH;

static BUNDLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/server/bundles");

/// A world with the server's bundles, and the ids of what they declare.
pub struct Company {
    pub world: Arc<World>,
    pub join: ActionId,
    pub leave: ActionId,
    played: Property,
    entrance: Property,
    opened: Property,
    /// The variable that hides the player's id from the rules, so that it can mean whoever acts.
    player: Option<Property>,
    /// How the world's player stands at the start, beyond their kind.
    heritage: Vec<(Cell, Value)>,
}

impl Company {
    /// `plain` is the same world as its author wrote it.
    pub fn new(
        location: &Location,
        locales: &[Arc<dyn Locale>],
        plain: &World,
    ) -> Result<Self, Error> {
        let has = |action| plain.actions.id(action).is_some();
        let talks = ["order", "say", "whisper"].map(has);
        let speech = match talks {
            [true, true, true] if plain.properties.id("receptive").is_some() => Some("shared_talk"),
            [_, false, false] => Some("shared_speech"),
            _ => None,
        };
        let add = |place: Location, name| place.with_bundle(Folder::Embedded(&BUNDLES), name);
        let mut location = std::iter::once("shared").chain(speech).fold(location.clone(), add);
        // Where a world has several roles, its rules must go on telling them apart.
        let player = plain.partners.is_empty().then(|| plain.things.name(plain.player));
        if let Some(id) = player {
            let file = ("shared_player.toml".to_owned(), format!("variables.'{id}' = 'thing'"));
            location = location.with_bundle(Folder::Memory(vec![file]), "shared_player");
        }
        let mut world = Arc::into_inner(location.load(locales)?).expect("nothing shares it yet");
        for role in roles(&world).collect::<Vec<_>>() {
            // A name given in play replaces a proper one.
            let name = &mut world.kinds[world.start.thing(role).kind].name;
            name.manner = name.manner.with(Manner::PROPER, true);
        }
        for action in SPEECH.map(|id| world.actions.id(id)).into_iter().flatten() {
            // Chat must not run the timers down, or stop when the game ends.
            let action = &mut world.actions[action];
            action.meta = true;
            // A whisper to a misspelt name must not go to whoever seems likeliest.
            action.roles.iter_mut().for_each(|role| role.infer = false);
        }
        let action = |id| world.actions.id(id).expect("the bundle declares it");
        let property = |id| world.properties.id(id).expect("the bundle declares it");
        let cells = world.start.live_cells(&world).into_iter();
        let heritage = cells.filter(|cell| cell.things.contains(&world.player));
        Ok(Self {
            join: action("shared_join"),
            leave: action("shared_leave"),
            played: property("shared_played"),
            entrance: property("shared_entrance"),
            opened: property("shared_opened"),
            player: player.map(property),
            heritage: heritage.map(|cell| (cell, world.start.value(&world, cell))).collect(),
            world: world.into(),
        })
    }

    /// Readies a state that has just begun.
    pub fn prepare(&self, state: &mut State) {
        let entrance = state.room_of(self.world.player);
        state.set(&self.world, Cell::variable(self.entrance), entrance.value());
    }

    /// The characters of accounts.
    pub fn played<'a>(&'a self, state: &'a State) -> impl Iterator<Item = ThingId> + 'a {
        state.things().filter(|&thing| state.get(&self.world, self.played, thing) != 0)
    }

    /// Those, and the roles that nobody has yet.
    pub fn playable(&self, state: &State) -> Vec<ThingId> {
        self.played(state).chain(roles(&self.world)).collect()
    }

    /// Gives a newcomer one of the world's own roles or, once they are taken, a copy of its player.
    pub fn cast(&self, state: &mut State, name: &str) -> Option<ThingId> {
        let world = &*self.world;
        let free = roles(world).find(|&role| state.get(world, self.played, role) == 0);
        let character = free.or_else(|| {
            let copy = state.make(world, state.thing(world.player).kind)?;
            for &(cell, value) in &self.heritage {
                let things = cell.things.map(|it| if it == world.player { copy } else { it });
                state.set(world, Cell { things, ..cell }, value);
            }
            Some(copy)
        })?;
        state.set_label(world, character, name);
        state.set(world, Cell::of(self.played, character), 1);
        Some(character)
    }

    /// Makes `actor` the one whom rules mean by the player.
    pub fn focus(&self, state: &mut State, actor: ThingId) {
        self.player
            .iter()
            .for_each(|&it| state.set(&self.world, Cell::variable(it), actor.value()));
    }

    /// Shows someone who has entered where they are, after the opening if they are new.
    pub fn greet(
        &self,
        core: &dyn GameCore,
        turn: &mut Turn<'_>,
        is_new: bool,
    ) -> Result<(), Halt> {
        let (world, actor) = (turn.world, turn.issuer);
        if turn.state.variable(world, self.opened) == 0 {
            turn.set_variable(self.opened, 1);
            return Ok(core.open(turn)?);
        }
        for &(text, layout) in world.preface.iter().filter(|_| is_new) {
            let (scene, mut frame) = (turn.scene(), Frame::new(&turn.scene(), actor));
            let Some(saying) = world.texts[text].choose(&scene, &mut frame) else { continue };
            let values = saying.values.iter();
            let data =
                values.map(|(value, holds)| holds.datum(value.value(&scene, &mut frame), &scene));
            let data: Vec<Datum> = data.collect();
            turn.tell(actor, Happening::Told(saying.message, layout), data);
        }
        turn.tell(actor, Happening::Surroundings, []);
        Ok(())
    }
}

/// Has the character whose turn it is attempt an action with no roles.
pub fn attempt(
    action: ActionId,
) -> impl FnOnce(&dyn GameCore, &mut Turn<'_>, &mut Buffers) -> Result<(), Halt> {
    move |core, turn, buffers| {
        let (args, verb, cost, tentative, resumed, end, lends_verb) = Default::default();
        let command = Command {
            action,
            original: action,
            actor: turn.issuer,
            addressee: turn.issuer,
            args,
            verb,
            cost,
            tentative,
            resumed,
            end,
            lends_verb,
        };
        core.execute(turn, &[command], buffers).map(drop)
    }
}

/// Forgets what a player has typed.
pub fn forget(state: &mut State, player: ThingId) {
    *state.conversation_mut(player) = Conversation { player, ..Conversation::default() };
}

fn roles(world: &World) -> impl Iterator<Item = ThingId> {
    std::iter::once(world.player).chain(world.partners.iter().copied())
}
