//! The generated research tasks.

use wordglass::{Game, Input, Scratch, World};

use crate::table::pipeline;

#[test]
fn walkthroughs_win() {
    for (world, locale) in [("coin", "en"), ("coin", "de"), ("cloak", "en"), ("cloak", "ja")] {
        let pipeline = pipeline(&World::load(world).unwrap(), locale);
        for seed in 0..20 {
            let (mut game, scratch) = (Game::new(&pipeline, seed), &mut Scratch::default());
            game.open(scratch).unwrap();
            for (seat, line) in game.walkthrough(scratch).unwrap() {
                game.play(Input { line: &line, seat, ..Input::default() }, scratch).unwrap();
            }
            assert!(game.won(), "{world} {locale} {seed}");
        }
    }
}
