//! The work that the benchmarks share.

use wordglass::driver::Wanted;
use wordglass::{Game, PipelineSpec, Scratch, World};

/// Steps in an episode, as TextWorldExpress counts them.
pub const EPISODE: usize = 50;

/// Plays random valid actions as text. Each step gives the reply, the description of the room, the
/// inventory and the action list, and every fiftieth starts a new game.
pub struct Walker {
    game: Game,
    scratch: Scratch,
    next: String,
    dice: u64,
    steps: usize,
    /// Totals of actions listed, and of the bytes in replies and in descriptions.
    pub sizes: [usize; 3],
}

impl Walker {
    pub fn new(world: &str, locale: &str) -> Self {
        let world = World::load(world).unwrap();
        let game =
            Game::new(&PipelineSpec::standard().unwrap().locale(locale).build(&world).unwrap(), 0);
        Self {
            game,
            scratch: Scratch::default(),
            next: String::new(),
            dice: 1,
            steps: 0,
            sizes: [0; 3],
        }
    }

    #[inline(never)]
    pub fn step(&mut self) {
        if self.steps.is_multiple_of(EPISODE) {
            self.game.reset(self.steps as u64);
            self.observe();
        }
        self.steps += 1;
        let report = self.game.step(&self.next, &mut self.scratch).unwrap();
        assert_eq!(report.outcome, wordglass::message::Outcome::Done, "{}", self.next);
        self.sizes[1] += self.scratch.text(0).len();
        let [actions, look] = self.observe();
        self.sizes[0] += actions;
        self.sizes[2] += look;
    }

    fn observe(&mut self) -> [usize; 2] {
        let seen = self.game.observe(0, Wanted::ALL, &mut self.scratch).unwrap();
        self.dice = self.dice.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        seen.actions
            .get((self.dice >> 33) as usize % seen.actions.len())
            .clone_into(&mut self.next);
        std::hint::black_box(seen.inventory);
        [seen.actions.len(), seen.look.len()]
    }
}
