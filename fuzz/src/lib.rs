//! What the fuzz targets do with whatever was accepted: they play it.

use std::sync::Arc;

use wordglass::driver::Wanted;
use wordglass::source::Folder;
use wordglass::world::Location;
use wordglass::{Game, PipelineSpec, Scratch, State, World};

/// Compiles one file, whose name tells its format.
pub fn load(name: &str, text: String) -> Option<Arc<World>> {
    Location::new(&Folder::Memory(vec![(name.to_owned(), text)]), name).load(&[]).ok()
}

/// Opens a world with its own pipeline, and plays some of the actions that it lists.
pub fn explore(world: &Arc<World>) -> Option<Game> {
    let pipeline = PipelineSpec::of(world).and_then(|spec| spec.build(world)).ok()?;
    let (mut game, scratch) = (Game::new(&pipeline, 1), &mut Scratch::default());
    game.open(scratch).unwrap();
    wander(&mut game, scratch);
    Some(game)
}

/// Plays some of the listed actions. The state that they lead to must survive a save.
pub fn wander(game: &mut Game, scratch: &mut Scratch) {
    for turn in 0..4 {
        let seen = game.observe(0, Wanted::ALL, scratch).unwrap();
        let actions: Vec<String> = seen.actions.iter().map(str::to_owned).collect();
        let Some(action) = actions.iter().cycle().nth(turn * 7) else { break };
        game.step(action, scratch).unwrap();
    }
    survives_a_save(game);
}

/// Panics unless a save of the game opens with the same facts.
pub fn survives_a_save(game: &Game) {
    let (world, state) = (game.world(), game.state());
    assert_eq!(State::load(world, &state.save(world)).unwrap().facts(world), state.facts(world));
}
