//! How much of what is said reaches a listener. All amounts are shares of the words, out of 100.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Perception;
use crate::ids::ThingId;
use crate::state::flag;

/// What is lost on the way into the next room.
const NEXT_ROOM: i32 = 100;
/// What is lost through a closed door or container.
const CLOSED: i32 = 50;

/// How loudly something is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Voice {
    /// Only those in its roles catch the words.
    Whisper,
    /// It fills the room.
    #[default]
    Normal,
    /// It carries to the next room.
    Shout,
}

impl Perception<'_> {
    /// The share of a speaker's words that the observer catches. Someone who is `addressed` is
    /// within earshot, or could not have been.
    pub fn catches(&self, speaker: ThingId, voice: Voice, addressed: bool) -> u8 {
        if speaker == self.observer {
            return 100;
        }
        let volume = match voice {
            Voice::Whisper if !addressed => 0,
            Voice::Whisper | Voice::Normal => 100,
            Voice::Shout => 200,
        };
        let loss = if addressed { Some(0) } else { self.loss_from(speaker) };
        loss.map_or(0, |loss| {
            (volume - loss).saturating_add(self.senses.hearing).clamp(0, 100) as u8
        })
    }

    fn loss_from(&self, speaker: ThingId) -> Option<i32> {
        let state = self.scene.state;
        let (here, there) = (state.room_of(self.observer), state.room_of(speaker));
        let shut_in = CLOSED * i32::from(self.scene.barrier(self.observer, speaker).exists());
        if here == there {
            return here.exists().then_some(shut_in);
        }
        let ways = state.links(there).iter().filter(|link| link.way.exists() && link.to == here);
        let closed = |door: ThingId| door.exists() && !state.thing(door).is(flag::OPEN);
        ways.map(|link| NEXT_ROOM + shut_in + CLOSED * i32::from(closed(link.via))).min()
    }
}
