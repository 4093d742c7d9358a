//! The generated research tasks: what holds for all of them. `tasks/` has the rules of each.

mod rules;

use std::collections::BTreeSet;

use wordglass::driver::Wanted;
use wordglass::language::RegisteredLocale;
use wordglass::message::Outcome;
use wordglass::state::{Stream, flag};
use wordglass::{Game, Input, PipelineSpec, Report, Scratch, State, ThingId, World};

const TASKS: [&str; 5] = ["coin", "tidy", "cooking", "errand", "relay"];
const SPLITS: [&str; 3] = ["train", "dev", "test"];

/// A game with a seat for each of its players.
struct Episode {
    game: Game,
    scratch: Scratch,
}

impl Episode {
    fn of(task: &str) -> Self {
        Self::through(task, &[PipelineSpec::standard().unwrap()])
    }

    /// The players take the pipelines in turn.
    fn through(task: &str, specs: &[PipelineSpec]) -> Self {
        let world = World::load(task).unwrap();
        let pipelines: Vec<_> = specs.iter().map(|spec| spec.build(&world).unwrap()).collect();
        let mut game = Game::new(&pipelines[0], 0);
        for (&partner, pipeline) in world.partners.iter().zip(pipelines.iter().cycle().skip(1)) {
            game.watch(partner, pipeline).unwrap();
        }
        Self { game, scratch: Scratch::default() }
    }

    fn begin(&mut self, seed: u64) -> &mut Self {
        self.game.reset(seed);
        self.game.open(&mut self.scratch).unwrap();
        self
    }

    fn fork(&self) -> Self {
        Self { game: self.game.clone(), scratch: Scratch::default() }
    }

    fn play(&mut self, seat: usize, line: &str) -> Report {
        self.game.play(Input { line, seat, ..Input::default() }, &mut self.scratch).unwrap()
    }

    fn walkthrough(&mut self) -> Vec<(usize, String)> {
        let (world, seed) = (&self.game.world().id, self.game.state().seed());
        let found = self.game.walkthrough(&mut self.scratch);
        found.unwrap_or_else(|error| panic!("{world}, seed {seed}: {error}"))
    }

    fn actions(&mut self, seat: usize) -> Vec<String> {
        let seen = self.game.observe(seat, Wanted::ACTIONS, &mut self.scratch).unwrap();
        seen.actions.iter().map(str::to_owned).collect()
    }

    fn facts(&self) -> Vec<Vec<String>> {
        self.game.state().facts(self.game.world())
    }

    fn is_over(&self) -> bool {
        self.game.won() || self.game.lost()
    }

    /// The `draw`th random choice for this seed.
    fn choose<'a>(&self, draw: usize, items: &'a [String]) -> &'a String {
        &items[self.game.state().random(Stream::Filters, draw as u64, items.len() as u32) as usize]
    }

    /// Every thing but rooms, directions and characters that is in play.
    fn objects(&self) -> impl Iterator<Item = ThingId> {
        let state = self.game.state();
        let things = state.things().filter(|&thing| state.thing(thing).parent.exists());
        things.filter(|&thing| !state.thing(thing).is(flag::ANIMATE))
    }
}

/// A walkthrough is played as it is made, and is an error unless it wins. This makes 1,002: half
/// with the default options and half with extreme ones, and a third in each split.
fn always_solvable(task: &str, extremes: [&str; 3]) {
    let mut seeds = 0..;
    for (split, extreme) in SPLITS.into_iter().zip(extremes) {
        for options in ["", extreme] {
            let mut episode = Episode::of(&format!("{task}:split={split},{options}"));
            for seed in seeds.by_ref().take(167) {
                episode.game.reset(seed);
                episode.walkthrough();
            }
            for (seat, line) in episode.walkthrough() {
                let before = episode.game.score();
                assert_eq!(episode.play(seat, &line).outcome, Outcome::Done, "{line}");
                assert!(episode.game.score() >= before, "{line}");
            }
            assert!(episode.game.won() && episode.game.score() > 0, "{split} {options}");
        }
    }
}

#[test]
fn coin_is_always_solvable() {
    let least = "rooms=1,doors=false,limit_inventory=false";
    always_solvable("coin", [least, "distractors=10", "rooms=1,distractors=10"]);
}

#[test]
fn tidy_is_always_solvable() {
    let most = "rooms=6,items=10,doors=true,limit_inventory=true";
    always_solvable("tidy", ["rooms=1,items=1", most, "rooms=1,items=10"]);
}

#[test]
fn cooking_is_always_solvable() {
    let least = "rooms=1,ingredients=1,distractors=0,doors=false,limit_inventory=false";
    always_solvable("cooking", [least, "ingredients=5", "rooms=2,ingredients=5"]);
}

#[test]
fn errand_is_always_solvable() {
    let least = "rooms=1,requests=1,candidates=2";
    always_solvable("errand", [least, "rooms=11,requests=5,doors=true", "rooms=1,requests=5"]);
}

#[test]
fn relay_is_always_solvable() {
    let least = "rooms=1,requests=1,candidates=2";
    always_solvable("relay", [least, "rooms=11,requests=5,doors=true", "rooms=1,requests=5"]);
}

#[test]
fn every_player_gets_the_same_game_and_a_listed_walkthrough() {
    let standard = PipelineSpec::standard().unwrap();
    let locales = RegisteredLocale::all();
    let mut specs: Vec<_> = locales.iter().map(|it| standard.clone().locale(it.tag())).collect();
    for filter in ["invented-words", "invented-words:adjectives=true,verbs=true"] {
        specs.push(standard.clone().with_named(filter).unwrap());
    }
    for task in TASKS {
        let mut english = Episode::of(task);
        for spec in &specs {
            let mut episode = Episode::through(task, std::slice::from_ref(spec));
            for seed in 0..3 {
                assert_eq!(episode.begin(seed).facts(), english.begin(seed).facts());
                for (seat, line) in episode.walkthrough() {
                    assert!(episode.actions(seat).contains(&line), "{task} {seed}: {line}");
                    episode.play(seat, &line);
                }
                assert!(episode.game.won(), "{task} {seed}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_game_on_every_platform() {
    let walkthroughs = TASKS.map(|task| {
        let lines = Episode::of(task).begin(7).walkthrough().into_iter().map(|line| line.1);
        format!("{task}: {}", lines.collect::<Vec<_>>().join(", "))
    });
    insta::assert_snapshot!(walkthroughs.join("\n"));
}

#[test]
fn splits_are_varied_and_share_no_thing() {
    let tasks = ["coin:distractors=5", "tidy:", "cooking:", "errand:", "relay:"];
    for task in tasks {
        let [train, dev, test] = SPLITS.map(|split| {
            let mut episode = Episode::of(&format!("{task},split={split}"));
            let (world, mut nouns) = (episode.game.world().clone(), BTreeSet::new());
            let fixed = world.properties.id("fixed").unwrap();
            for seed in 0..200 {
                episode.game.reset(seed);
                let state = episode.game.state();
                let loose = episode.objects().filter(|&thing| state.get(&world, fixed, thing) == 0);
                let noun = |thing| world.kinds[state.thing(thing).kind].name.noun;
                nouns.extend(loose.map(|thing| world.concepts.name(noun(thing)).to_owned()));
            }
            &nouns - &["coin", "cookbook", "knife", "basket"].map(str::to_owned).into()
        });
        assert!(train.is_disjoint(&dev) && train.is_disjoint(&test) && dev.is_disjoint(&test));
        let least = if task.starts_with(['e', 'r']) { 6 } else { 16 };
        assert!([train, dev, test].iter().all(|nouns| nouns.len() >= least), "{task}");
    }
}

/// Rooms, objects, and the mean numbers of actions and of characters in a reply and a description.
fn sizes(task: &str) -> [f64; 5] {
    const GAMES: u64 = 150;
    let (mut episode, mut totals, mut steps) = (Episode::of(task), [0; 5], 0);
    for seed in 0..GAMES {
        let state = episode.begin(seed).game.state();
        totals[0] += state.all_links().chunk_by(|a, b| a.room == b.room).count();
        totals[1] += episode.objects().count();
        for step in 0..50 {
            if episode.is_over() {
                break;
            }
            let actions = episode.actions(0);
            episode.play(0, episode.choose(step, &actions));
            totals[2] += actions.len();
            totals[3] += episode.scratch.text(0).chars().count();
            let seen = episode.game.observe(0, Wanted::ALL, &mut episode.scratch).unwrap();
            totals[4] += seen.look.chars().count();
            steps += 1;
        }
    }
    std::array::from_fn(|index| totals[index] as f64 / if index < 2 { GAMES } else { steps } as f64)
}

#[test]
fn default_games_are_as_large_as_those_of_textworld_express() {
    let peers = [
        ("coin", [11., 55., 8.2, 183., 513.]),
        ("tidy", [3., 26., 8.8, 185., 530.]),
        ("cooking", [11., 68., 25.8, 97., 577.]),
    ];
    let measured = peers.map(|(task, _)| sizes(task));
    println!("{measured:.1?}");
    for ((task, theirs), ours) in peers.iter().zip(measured) {
        assert!(ours.iter().zip(theirs).all(|pair| pair.0 >= pair.1), "{task}: {ours:.1?}");
    }
}

#[test]
fn every_listed_action_is_done_when_typed() {
    let crowded = ["coin:distractors=10", "tidy:rooms=1,items=10,split=dev,limit_inventory=true"];
    for task in TASKS.into_iter().chain(crowded) {
        let mut episode = Episode::of(task);
        for seed in 0..4 {
            // Following the walkthrough first reaches states that a random walk seldom does.
            let mut script = episode.begin(seed).walkthrough();
            script.truncate(script.len() * seed as usize / 3);
            script.pop();
            for step in 0..script.len() + 12 {
                let seat =
                    script.get(step).map_or(step % episode.game.seats().len(), |line| line.0);
                let (actions, start) = (episode.actions(seat), episode.game.clone());
                for (line, act) in
                    actions.iter().zip(start.clone().acts(seat, &mut episode.scratch).unwrap())
                {
                    let report = episode.play(seat, line);
                    let outcome = (report.outcome, report.act.map(|done| done.action));
                    assert_eq!(outcome, (Outcome::Done, Some(act.action)), "{task} {seed}: {line}");
                    episode.game = start.clone();
                }
                let line = script.get(step).map_or(episode.choose(step, &actions), |line| &line.1);
                episode.play(seat, line);
                if episode.is_over() {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_game_survives_saving_forking_and_restarting() {
    for task in TASKS {
        let mut episode = Episode::of(task);
        let (start, lines) = (episode.begin(5).facts(), episode.walkthrough());
        let (first, rest) = lines.split_at(lines.len() / 2);
        first.iter().for_each(|(seat, line)| _ = episode.play(*seat, line));
        assert_eq!(episode.walkthrough(), lines);
        let (world, mut loaded) = (episode.game.world(), episode.fork());
        let save = episode.game.state().save(world);
        *loaded.begin(6).game.state_mut() = State::load(world, &save).unwrap();
        let mut copies = [loaded, episode.fork()];
        for (seat, line) in rest {
            episode.play(*seat, line);
            for copy in &mut copies {
                copy.play(*seat, line);
                assert_eq!(copy.scratch.text(*seat), episode.scratch.text(*seat), "{task}");
            }
        }
        for mut copy in copies {
            assert!(copy.game.won(), "{task}");
            copy.play(0, "restart");
            assert_eq!(copy.facts(), start, "{task}");
        }
    }
}

#[test]
fn a_new_game_allocates_nothing() {
    for task in TASKS {
        let mut game = Episode::of(task).game;
        let mut deal = || (0..50).for_each(|seed| game.reset(seed));
        deal();
        assert_eq!(allocation_counter::measure(deal).count_total, 0, "{task}");
    }
}

#[test]
fn a_wrong_option_is_told_what_is_valid() {
    for (task, valid) in [
        ("coin:rooms=12", "from 1 to 11"),
        ("coin:rooms=-1", "from 1 to 11"),
        ("tidy:items=many", "from 1 to 10"),
        ("cooking:ingredients=0", "from 1 to 5"),
        ("cooking:doors=2", "boolean"),
        ("errand:split=other", "train, dev, test"),
        ("errand:colour=red", "rooms, requests, candidates, doors, split"),
        ("relay:candidates=3", "from 1 to 2"),
    ] {
        let error = World::load(task).unwrap_err().to_string().replace('`', "");
        assert!(error.contains(valid), "{error}");
    }
}

#[test]
fn another_world_has_its_transcript_for_a_walkthrough() {
    for locale in ["en", "de", "ja"] {
        let spec = PipelineSpec::standard().unwrap().locale(locale);
        let mut episode = Episode::through("cloak", &[spec]);
        for (seat, line) in episode.begin(0).walkthrough() {
            episode.play(seat, &line);
        }
        assert!(episode.game.won(), "{locale}");
    }
}

#[test]
fn a_missing_walkthrough_or_seat_is_named() {
    for (world, cause) in [("hall", "no transcripts/win.txt"), ("relay", "a seat for `porter`")] {
        let game = Game::new(&crate::table::pipeline(&World::load(world).unwrap(), "en"), 0);
        let error = game.walkthrough(&mut Scratch::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
