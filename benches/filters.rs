//! What an idle filter adds to a turn, and what players who are elsewhere add.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use wordglass::{Game, PipelineSpec, Scratch, World};

/// Copies of one filter, so that its cost stands out from that of the turn.
const COPIES: usize = 50;
const ROUNDS: usize = 25;

/// For each game, the least time that a turn took. They take turns, so that noise hits all alike.
fn turn_times(games: &mut [Game], lines: [&str; 2]) -> Vec<f64> {
    const TURNS: usize = 2000;
    let (mut best, mut scratch) = (vec![Duration::MAX; games.len()], Vec::new());
    scratch.resize_with(games.len(), Scratch::default);
    for _ in 0..ROUNDS {
        for ((game, scratch), best) in games.iter_mut().zip(&mut scratch).zip(&mut best) {
            let start = ProcessTime::now();
            for line in lines.iter().cycle().take(TURNS) {
                black_box(game.step(line, scratch).unwrap());
            }
            *best = start.elapsed().min(*best);
        }
    }
    best.iter().map(|time| time.as_nanos() as f64 / TURNS as f64).collect()
}

fn idle_filters() {
    let (world, standard) = (World::load("hall").unwrap(), PipelineSpec::standard().unwrap());
    // The first have nothing to do for these lines. The others would, and are switched off.
    let mut stages = ["deaf", "noise", "echo", "gag", "confusion", "tongues", "courtesy"]
        .map(|name| format!("{name}:"))
        .to_vec();
    stages.extend(["dim", "fog", "typos"].map(|name| format!("{name}:when=actor.hidden,")));
    let stacked = stages.iter().map(|stage| {
        (0..COPIES).fold(standard.clone(), |spec, id| {
            spec.with_named(&format!("{stage}id=n{id}")).unwrap()
        })
    });
    let specs = std::iter::once(standard.clone()).chain(stacked);
    let mut games: Vec<Game> =
        specs.map(|spec| Game::new(&spec.build(&world).unwrap(), 0)).collect();
    let times = turn_times(&mut games, ["take apple", "drop apple"]);
    println!("a turn with no filter: {:.0} ns", times[0]);
    for (stage, time) in stages.iter().zip(&times[1..]) {
        println!(
            "  {:<30} {:>5.1} ns",
            stage.trim_end_matches([':', ',']),
            (time - times[0]) / COPIES as f64
        );
    }
}

fn crowd(near: usize, far: usize) -> Game {
    let place = |n: usize| if n < near { "home".to_owned() } else { format!("r{}", n % 100) };
    let rooms = (0..100).map(|n| format!("rooms.r{n} = {{}}\n"));
    let people = (0..near + far)
        .map(|n| format!("things.p{n} = {{ is = 'person', in = '{}' }}\n", place(n)));
    let text: String = rooms.chain(people).collect();
    let world =
        World::parse(&format!("rooms.home = {{}}\nthings.apple.in = 'home'\n{text}")).unwrap();
    let pipeline = PipelineSpec::standard().unwrap().build(&world).unwrap();
    let mut game = Game::new(&pipeline, 0);
    for n in 0..near + far {
        game.watch(game.character(&format!("p{n}")).unwrap(), &pipeline).unwrap();
    }
    game
}

fn main() {
    idle_filters();
    let sizes = [(1, 0), (1, 100), (1, 10_000), (10, 0), (10, 10_000), (100, 0)];
    let times =
        turn_times(&mut sizes.map(|(near, far)| crowd(near, far)), ["take apple", "drop apple"]);
    for ((near, far), time) in sizes.iter().zip(times) {
        println!("{near:>3} onlookers, {far:>5} players elsewhere: {time:>6.0} ns a turn");
    }
}
