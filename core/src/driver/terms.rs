//! What a line may do, where the game is not one player's alone.

use crate::limits::COMMANDS_PER_LINE;
use crate::message::Request;

/// The terms on which a line is played. The default is a game for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Whether others play too, so that nothing may turn the game back or touch a file.
    pub shared: bool,
    /// Whether commands take no turn, because the host [lets time pass](super::Game::intervene).
    pub clocked: bool,
    /// The most commands that are carried out, orders and repeats included.
    pub commands: usize,
}

impl Default for Terms {
    fn default() -> Self {
        Self { shared: false, clocked: false, commands: COMMANDS_PER_LINE }
    }
}

impl Terms {
    pub(super) fn forbid(self, request: Request) -> bool {
        use Request::{Again, Correct, Order, Quit};
        self.shared && !matches!(request, Order(..) | Again | Correct(_) | Quit)
    }
}
