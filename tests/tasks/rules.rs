//! What wins and loses each task.

use wordglass::PipelineSpec;
use wordglass::message::Outcome;

use super::Episode;

impl Episode {
    /// Plays a line for the first seat, and gives the reply.
    fn say(&mut self, line: &str) -> &str {
        self.play(0, line);
        self.scratch.text(0)
    }

    /// Plays a line that must be refused, and gives the reason.
    fn refusal(&mut self, seat: usize, line: &str) -> String {
        let report = self.play(seat, line);
        assert_eq!(report.outcome, Outcome::Refused, "{line}: {}", self.scratch.text(seat));
        report.reason(self.game.world()).unwrap().to_owned()
    }

    /// Follows the walkthrough up to the first line that starts with `verb`, and gives the rest of it.
    fn until(&mut self, verb: &str) -> Option<String> {
        for (seat, line) in self.walkthrough() {
            if let Some(rest) = line.strip_prefix(verb) {
                return Some(rest.to_owned());
            }
            self.play(seat, &line);
        }
        None
    }

    /// Plays a random listed command that starts with `verb`.
    fn guess(&mut self, verb: &str) {
        let mut actions = self.actions(0);
        actions.retain(|line| line.starts_with(verb));
        self.play(0, self.choose(0, &actions));
    }
}

#[test]
fn coin_has_the_things_and_limits_that_its_options_ask_for() {
    let doors = |episode: &Episode| {
        episode.game.state().all_links().iter().filter(|link| link.via.exists()).count()
    };
    assert!(doors(Episode::of("coin").begin(1)) > 0);
    assert_eq!(doors(Episode::of("coin:doors=false").begin(1)), 0);
    for limited in [true, false] {
        let mut episode =
            Episode::of(&format!("coin:rooms=1,distractors=7,limit_inventory={limited}"));
        let mut takes = episode.begin(1).actions(0);
        takes.retain(|line| line.starts_with("take") && line != "take coin");
        assert_eq!(takes.len(), 7);
        episode.say(&takes[0]);
        episode.say("take coin");
        assert_eq!(episode.game.won(), !limited);
    }
}

#[test]
fn tidy_scores_each_thing_once_and_only_at_its_home() {
    let mut episode = Episode::of("tidy:rooms=1");
    let put = episode.begin(3).until("put ").unwrap();
    let thing = put.split(' ').next().unwrap();
    episode.say("open all");
    let mut wrong = episode.actions(0);
    wrong.retain(|line| line.starts_with("put") && !line.ends_with(&put));
    assert!(episode.say(&wrong[0]).contains("no tidier"));
    episode.say(&format!("take {thing}"));
    assert_eq!(episode.game.score(), 1);
    assert!(episode.say(&format!("put {put}")).contains("3 more things"));
    assert_eq!(episode.refusal(0, &format!("take {thing}")), "settled");
    assert_eq!(episode.game.score(), 2);
}

#[test]
fn the_recipe_tells_all_that_the_walkthrough_does() {
    let mut episode = Episode::of("cooking:ingredients=5");
    for seed in 0..20 {
        let recipe = episode.begin(seed).say("read the cookbook").to_lowercase();
        for (_, line) in episode.walkthrough() {
            let (verb, food) = match line.split(' ').collect::<Vec<_>>()[..] {
                ["take", food] if food != "knife" => ("it calls for", food),
                [cut @ ("slice" | "dice" | "chop"), food] => (cut, food),
                ["cook", food, "with", "stove"] => ("fry", food),
                ["cook", food, "with", "oven"] => ("roast", food),
                ["cook", food, "with", "barbecue"] => ("grill", food),
                _ => continue,
            };
            let tells = |sentence: &str| sentence.starts_with(verb) && sentence.contains(food);
            assert!(recipe.split(". ").any(tells), "{line}: {recipe}");
        }
    }
}

#[test]
fn a_wrong_treatment_ruins_the_meal() {
    let mut episode = Episode::of("cooking:rooms=1");
    let food = (0..).find_map(|seed| episode.begin(seed).until("slice ")).unwrap();
    assert_eq!(episode.refusal(0, "prepare the meal"), "prepare-unready");
    for verb in ["dice", "chop", "eat"] {
        let mut fork = episode.fork();
        fork.say(&format!("{verb} the {food}"));
        assert!(fork.game.lost(), "{verb}");
    }
    let score = episode.game.score();
    episode.say(&format!("slice the {food} with the knife"));
    assert_eq!(episode.game.score(), score + 1);
    assert_eq!(episode.refusal(0, &format!("dice the sliced {food}")), "cuttable-already");

    let roast =
        |seed| Some(episode.begin(seed).until("cook ")?.strip_suffix(" with oven")?.to_owned());
    let food = (0..).find_map(roast).unwrap();
    assert_eq!(episode.refusal(0, &format!("grill the {food}")), "grill");
    for (verb, ruins) in [("fry", true), ("roast", false)] {
        let mut fork = episode.fork();
        assert_eq!(fork.play(0, &format!("{verb} the {food}")).outcome, Outcome::Done);
        assert_eq!(fork.game.lost(), ruins, "{verb}");
    }
}

#[test]
fn an_errand_is_won_by_asking_and_then_answering_the_parser() {
    let mut episode = Episode::of("errand:rooms=1,requests=1");
    for question in [
        "which one?",
        "Which one do you mean?",
        "neighbour, which one?",
        "ask the neighbour about the colour",
        "what colour is it?",
        "say which one?",
    ] {
        let answer = episode.begin(question.len() as u64).say(question).to_owned();
        let name = answer.strip_prefix("“I mean the ").and_then(|rest| rest.split_once(','));
        let (colour, noun) = name.expect(&answer).0.split_once(' ').unwrap();
        assert_eq!(episode.play(0, &format!("take the {noun}")).outcome, Outcome::Question);
        episode.say(&format!("the {colour} one"));
        episode.say("give it to her");
        assert!(episode.game.won(), "{question}");
    }
}

#[test]
fn a_guess_at_an_errand_is_right_one_time_in_six() {
    let (mut episode, mut wins) = (Episode::of("errand:rooms=1,requests=1"), 0);
    for seed in 0..300 {
        episode.begin(seed).guess("take");
        assert_eq!(episode.game.score(), 0);
        episode.guess("give");
        assert!(episode.is_over());
        wins += usize::from(episode.game.won());
    }
    assert!((30..=70).contains(&wins), "{wins}");
}

#[test]
fn a_porter_who_is_told_nothing_is_right_one_time_in_six() {
    let (mut episode, mut by_position) = (Episode::of("relay:rooms=1"), [0; 6]);
    for seed in 0..300 {
        let mut takes = episode.begin(seed).actions(1);
        takes.retain(|line| line.starts_with("take"));
        let start = episode.game.clone();
        for (line, rights) in takes.iter().zip(&mut by_position) {
            assert_eq!(line.split(' ').count(), 2, "{line} names a colour");
            episode.game = start.clone();
            episode.play(1, line);
            *rights += usize::from(!episode.game.lost());
        }
    }
    assert_eq!(by_position.iter().sum::<usize>(), 300);
    assert!(by_position.iter().all(|rights| (30..=70).contains(rights)), "{by_position:?}");
}

#[test]
fn neither_in_a_relay_can_do_the_part_of_the_other() {
    let mut episode = Episode::of("relay:rooms=1");
    let name = episode.begin(2).until("point at ").unwrap();
    let noun = name.rsplit(' ').next().unwrap();
    assert_eq!(episode.refusal(0, &format!("take {noun}")), "hands-off");
    assert_eq!(episode.refusal(0, &format!("porter, take {noun}")), "disobey");
    episode.say(&format!("say the {noun}"));
    assert!(episode.scratch.text(1).contains(noun));
    episode.play(1, &format!("take {noun}"));
    assert_eq!(episode.refusal(1, &format!("put {noun} in basket")), "packer");
}

#[test]
fn pointing_names_the_thing_in_the_porters_own_language() {
    let specs = ["de", "ja"].map(|tag| PipelineSpec::standard().unwrap().locale(tag));
    let mut episode = Episode::through("relay:rooms=1,requests=1", &specs);
    let take = episode.game.world().actions.id("take").unwrap();
    for seed in 0..10 {
        let lines = episode.begin(seed).walkthrough();
        let [(0, point), (1, right), ..] = &lines[..] else { panic!("{lines:?}") };
        let mut listed =
            episode.game.acts(1, &mut episode.scratch).unwrap().into_iter().zip(episode.actions(1));
        let (_, wrong) = listed.find(|(act, line)| act.action == take && line != right).unwrap();
        // Where two commands to take differ, there is the noun.
        let start = right.chars().zip(wrong.chars()).take_while(|(a, b)| a == b).count();
        let end = right.chars().rev().zip(wrong.chars().rev()).take_while(|(a, b)| a == b).count();
        let noun: String = right.chars().take(right.chars().count() - end).skip(start).collect();
        episode.play(0, point);
        assert!(!noun.is_empty() && episode.scratch.text(1).contains(&noun), "{right}");
    }
}
