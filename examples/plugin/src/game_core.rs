//! Another game core. It keeps the world's map and words, and runs none of its rules.

use wordglass::ActionId;
use wordglass::prelude::*;
use wordglass::state::{Link, flag};

/// The player is a ghost, who can look and drift through any door, and do nothing else.
#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
struct Ghost {}

register!("ghost" => Ghost);

impl StageSpec for Ghost {
    type Stage = dyn GameCore;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let action = |id| {
            workshop
                .world
                .actions
                .id(id)
                .ok_or_else(|| Error::new(format!("a ghost needs the action `{id}`")))
        };
        Ok(Box::new(Haunting { look: action("look")?, go: action("go")? }))
    }
}

struct Haunting {
    look: ActionId,
    go: ActionId,
}

impl GameCore for Haunting {
    fn open(&self, turn: &mut Turn<'_>) -> Result<(), StageError> {
        turn.tell(turn.issuer, Happening::Surroundings, []);
        Ok(())
    }

    fn execute(
        &self,
        turn: &mut Turn<'_>,
        commands: &[Command],
        _: &mut Buffers,
    ) -> Result<Verdict, Halt> {
        let (scene, ghost) = (turn.scene(), turn.issuer);
        let matcher = Matcher::new(scene, ghost, ghost, ghost);
        let exit_for = |command: &Command| match command.args[0] {
            Argument::Missing if command.action == self.look => Some(Link::default()),
            Argument::Phrase(way) if command.action == self.go => {
                exits(scene, ghost).find(|exit| matcher.could_mean(way, exit.way))
            }
            _ => None,
        };
        let found =
            commands.iter().enumerate().find_map(|(at, command)| Some((at, exit_for(command)?)));
        let (command, exit) = found.ok_or_else(|| Stop::saying("A ghost cannot do that."))?;
        if exit.to.exists() {
            turn.state.place(turn.world, ghost, exit.to);
        }
        turn.tell(ghost, Happening::Surroundings, []);
        Ok(Verdict {
            command,
            act: Some(act(commands[command].action, exit.way)),
            ..Verdict::default()
        })
    }

    fn offer(&self, scene: Scene<'_>, ghost: ThingId, events: &mut Events, _: &mut Buffers) {
        events.acts.push(act(self.look, ThingId::NOTHING));
        events.acts.extend(exits(scene, ghost).map(|exit| act(self.go, exit.way)));
    }
}

fn exits(scene: Scene<'_>, ghost: ThingId) -> impl Iterator<Item = Link> {
    let links = scene.state.links(scene.state.room_of(ghost)).iter().copied();
    links.filter(move |link| link.way.exists() && !scene.state.thing(link.via).is(flag::HIDDEN))
}

fn act(action: ActionId, way: ThingId) -> Act {
    Act { action, things: [way, ThingId::NOTHING, ThingId::NOTHING] }
}
