//! How costs grow with the size of the world and the length of the line.

use criterion::{BenchmarkId, Criterion};
use wordglass::driver::Wanted;
use wordglass::source::Folder;
use wordglass::world::Location;
use wordglass::{Game, PipelineSpec, Scratch, World};

/// A row of rooms, each with ten things that have names and descriptions of their own.
fn world_of(things: usize) -> Folder {
    let rooms = (0..things / 10).map(|room| {
        format!(
            "[rooms.r{room}]\ndescription = 'Room {room}.'\nexits.west = 'r{}'\n",
            room.saturating_sub(1)
        )
    });
    let things = (0..things).map(|thing| format!("[things.t{thing}]\nname = 'old w{thing}'\nin = 'r{}'\ndescription = 'Thing {thing}.'\n", thing / 10));
    Folder::Memory(vec![("world.toml".to_owned(), rooms.chain(things).collect())])
}

fn game_of(folder: &Folder) -> Game {
    Game::new(
        &PipelineSpec::standard()
            .unwrap()
            .build(&Location::new(folder, "world.toml").check(&[]).unwrap())
            .unwrap(),
        0,
    )
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let (large, scratch) = (world_of(10_000), &mut Scratch::default());
    criterion.bench_function("load_and_check/10000", |bencher| bencher.iter(|| game_of(&large)));

    for things in [100, 100_000] {
        let mut game = game_of(&world_of(things));
        criterion.bench_function(&format!("six_steps_with_undo/{things}"), |bencher| {
            bencher.iter(|| {
                for line in ["take old w3", "east", "drop it", "undo", "undo", "undo"] {
                    assert!(game.step(line, scratch).unwrap().stage.is_none());
                    game.observe(0, Wanted::ALL, scratch).unwrap();
                }
            });
        });
    }

    let mut game = Game::new(
        &PipelineSpec::standard().unwrap().build(&World::load("hall").unwrap()).unwrap(),
        0,
    );
    let shapes = [
        ("ambiguous", "put ", "key on table and coin in box and ", "apple on chair"),
        ("list", "take ", "lamp, lamp oil, ", "apple"),
        ("chain", "", "take apple and drop it and ", "look"),
        ("order", "bob, ", "take apple then drop it then ", "wait"),
        ("unknown", "give ", "xq zv ", "apple"),
        ("excepting", "drop ", "all but key on table to ", "bob"),
    ];
    for (name, start, middle, end) in shapes {
        let mut group = criterion.benchmark_group(format!("line_{name}"));
        for bytes in [1_600, 16_000] {
            let line = [start, &middle.repeat(bytes / middle.len()), end].concat();
            group.bench_function(BenchmarkId::from_parameter(bytes), |bencher| {
                bencher.iter(|| {
                    game.reset(0);
                    game.step(&line, scratch).unwrap()
                });
            });
        }
    }
    criterion.final_summary();
}
