//! How costs grow with the size of the world and the length of the line. It prints a row of a table
//! for each sort of work, or for those whose names hold the first argument.

mod worlds;

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use wordglass::driver::Wanted;
use wordglass::source::Folder;
use wordglass::world::Location;
use wordglass::{Game, PipelineSpec, Scratch, State, World};

use worlds::{actions, clutter, crowd, game, game_in, namesakes, rules, street};

type Work = Box<dyn FnMut()>;

/// The least time that the work took, on average, in any of five samples.
fn time(mut work: Work) -> Duration {
    let sample = |_| {
        let (start, mut runs) = (ProcessTime::now(), 0);
        while start.elapsed() < Duration::from_millis(40) {
            let batch = runs.max(1);
            (0..batch).for_each(|_| work());
            runs += batch;
        }
        start.elapsed() / runs
    };
    (0..5).map(sample).min().unwrap_or_default()
}

fn row(name: &str, sizes: &[usize], work: impl Fn(usize) -> Work) {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if wanted.is_none_or(|part| name.contains(&part)) {
        let cells = sizes.iter().map(|&size| format!("{size}: {:.1?}", time(work(size))));
        println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
}

/// Plays lines that must all be done, and observes after each. No observation can be reused.
fn steps(mut game: Game, lines: &'static [&str]) -> Work {
    let mut scratch = Scratch::default();
    Box::new(move || {
        for line in lines {
            let seed = game.state().seed() + 1;
            game.state_mut().reseed(seed);
            assert!(game.step(line, &mut scratch).unwrap().stage.is_none(), "{}", scratch.text(0));
            black_box(game.observe(0, Wanted::ALL, &mut scratch).unwrap());
        }
    })
}

/// Plays one line from the start.
fn line(mut game: Game, line: String) -> Work {
    let mut scratch = Scratch::default();
    Box::new(move || {
        black_box(game.step(&line, &mut scratch).unwrap());
        let world = game.world().clone();
        while game.state_mut().undo(&world) {}
    })
}

fn surroundings() {
    const APPLE: &[&str] = &["take apple", "drop apple"];
    const ALL: &[&str] = &["take all", "drop all"];
    const WALK: &[&str] = &["take old bababa", "east", "drop it", "undo", "undo", "undo"];
    let (in_view, standard) = ([50, 500, 5000], PipelineSpec::standard().unwrap());
    let filters = ["dim", "fog", "disguise", "noise", "drift", "invented-words"];
    let filtered = filters.iter().fold(standard, |spec, name| spec.with_named(name).unwrap());
    let hazy = |things| game_in(&World::parse(&clutter(things)).unwrap(), &filtered);
    let handful = |things| line(game(&namesakes(things)), "take all coins".to_owned());
    row("Take and drop, by things in view", &in_view, |n| steps(game(&clutter(n)), APPLE));
    row("The same, half of them namesakes", &in_view, |n| steps(game(&namesakes(n)), APPLE));
    row("\"Look\" through six filters", &in_view, |n| line(hazy(n), "look".to_owned()));
    row("\"Take all\" and \"drop all\"", &[10, 100, 1000, 10_000], |n| {
        steps(game(&clutter(n)), ALL)
    });
    row("\"Take all coins\", from as many baskets", &in_view, handful);
    row("\"Take coin\", which asks which", &in_view, |n| {
        line(game(&namesakes(n)), "take coin".into())
    });
    row("Take and drop, by observers", &[1, 10, 100, 1000], |n| steps(crowd(n), APPLE));
    row("Take and drop, by rules", &[10, 100, 1000], |n| steps(game(&rules(n)), APPLE));
    row("Take and drop, by listed actions", &[10, 100, 1000], |n| steps(game(&actions(n)), APPLE));
    row("Six steps, by things elsewhere", &[1000, 10_000, 100_000], |n| {
        steps(game(&street(n)), WALK)
    });
}

fn lines() {
    let hall = game_in(&World::load("hall").unwrap(), &PipelineSpec::standard().unwrap());
    let shapes = [
        ("A wordy command", "could you please ", "just very carefully ", "take the apple"),
        ("An ambiguous line", "put ", "key on table and coin in box and ", "apple on chair"),
        ("A list", "take ", "lamp, lamp oil, ", "apple"),
        ("A chain of commands", "", "take apple and drop it and ", "look"),
        ("A chain of orders", "bob, ", "take apple then drop it then ", "wait"),
        ("Unknown words", "give ", "xq zv ", "apple"),
        ("Exceptions and places", "drop ", "all but key on table to ", "bob"),
    ];
    for (name, start, middle, end) in shapes {
        row(&format!("{name}, by bytes"), &[160, 1600, 16_000], |bytes| {
            line(hall.clone(), [start, &middle.repeat(bytes / middle.len()), end].concat())
        });
    }
    for (name, typed) in [
        ("A misspelt verb", "tkae old bababa"),
        ("A misspelt name", "take old babbaa"),
        ("An unknown word", "take zebra"),
    ] {
        row(&format!("{name}, by names in the world"), &[100, 1000, 10_000], |names| {
            line(game(&street(names)), typed.to_owned())
        });
    }
}

fn files() {
    let sizes = [1000, 10_000, 100_000];
    row("Load, check and build a pipeline, by things", &sizes, |things| {
        let folder = Folder::Memory(vec![("world.toml".to_owned(), street(things))]);
        Box::new(move || {
            let world = Location::new(&folder, "world.toml").check(&[]).unwrap();
            black_box(game_in(&world, &PipelineSpec::standard().unwrap()));
        })
    });
    row("Save and load, by things", &sizes, |things| {
        let mut game = game(&street(things));
        game.step("take all. east. drop all", &mut Scratch::default()).unwrap();
        Box::new(move || drop(State::load(game.world(), &game.state().save(game.world())).unwrap()))
    });
}

fn main() {
    surroundings();
    lines();
    files();
}
