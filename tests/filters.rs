//! Each shipped filter and view, as a player meets it.

use std::collections::BTreeSet;
use std::sync::Arc;

use wordglass::{Pipeline, PipelineSpec, World};

use crate::table::{HALL, Table};

const INN: &str = r#"
rooms.inn.exits = { north = "yard", east = { to = "snug", door = "door" } }
rooms.yard.exits.north = "lane"
rooms.lane = {}
rooms.snug = {}
things.door.is = "door"
things.alice = { is = "woman", name = "Alice", guise = "tall woman", in = "inn", obedient = true }
things.bob = { is = "man", name = "Bob", in = "yard" }
things.carl = { is = "man", name = "Carl", in = "snug" }
things.dora = { is = "woman", name = "Dora", in = "lane" }
things.mask = { is = "clothing", guise = "masked figure", in = "alice" }
things.orange = { in = "inn" }
"#;

const SPEECH: &str = "one two three four five six seven eight nine ten eleven twelve";

fn stack(world: &Arc<World>, locale: &str, stages: &[&str]) -> Arc<Pipeline> {
    let spec = crate::table::spec(locale);
    stages
        .iter()
        .try_fold(spec, |spec, stage| spec.with_named(stage))
        .unwrap()
        .build(world)
        .unwrap()
}

fn hall(stages: &[&str]) -> Table {
    Table::at(&stack(&HALL, "en", stages))
}

fn inn(stages: &[&str]) -> Table {
    Table::at(&stack(&World::parse(INN).unwrap(), "en", stages))
}

/// What a character with these filters reads when the player types a line.
fn overheard(actor: &str, stages: &[&str], line: &str) -> String {
    let mut table = inn(&[]);
    let pipeline = stack(table.game.world(), "en", stages);
    let seat = table.game.watch(table.game.character(actor).unwrap(), &pipeline).unwrap();
    table.done(line).scratch.text(seat).to_owned()
}

fn caught(text: &str) -> usize {
    let words: Vec<&str> = text.split(|letter: char| !letter.is_alphabetic()).collect();
    SPEECH.split(' ').filter(|word| words.contains(word)).count()
}

#[test]
fn darkness_yields_to_a_lamp_and_blindness_does_not() {
    let lit = "not room(actor).dark and turns > 0";
    for (filter, first, then) in
        [("dark", "pitch dark", "On the table"), ("blind", "nothing at all", "nothing at all")]
    {
        let mut table = hall(&[&format!("{filter}:when={lit}")]);
        table.done("take lamp").mentions("look", first).stops("take apple", "not-here");
        table.done("turn on lamp").mentions("look", then);
    }
}

#[test]
fn dim_light_takes_a_colour_and_leaves_the_fruit() {
    inn(&["dim"]).reads("take the orange", "You take the orange.");
}

#[test]
fn fog_blurs_all_that_is_not_in_hand() {
    let mut table = hall(&["fog"]);
    table.mentions("look", "A woman and a man are here. On the table are four keys");
    table.stops("take brass key", "not-here").stops("examine Alice", "not-here");
    table.reads(
        "examine the man",
        "You cannot make out much of the man. The man is carrying a book.",
    );
    table.reads("take key", "You take the key.").reads("drop brass key", "You drop the brass key.");
    hall(&["fog:far=it.animate"]).done("take brass key").stops("greet Alice", "not-here");
}

#[test]
fn a_stranger_is_named_only_once_introduced_and_a_mask_hides_a_friend() {
    let mut table = inn(&["disguise", "strangers"]);
    table.stops("Alice, wait", "not-here").mentions("look", "A tall woman is here.");
    table.mentions("introduce myself", "You now know Alice by name.").done("Alice, wear the mask");
    table.stops("examine Alice", "not-here").stops("examine woman", "not-here");
    table.reads("figure, take off the mask", "The masked figure takes off the mask.");
    table.done("examine Alice").done("undo").done("undo").stops("examine Alice", "not-here");
}

#[test]
fn speech_carries_by_its_voice() {
    let heard = |actor, stages, verb: &str| overheard(actor, stages, &verb.replace('_', SPEECH));
    assert_eq!(heard("bob", &[], "shout _"), format!("Someone shouts, “{SPEECH}”"));
    for (actor, stages, verb) in [
        ("bob", &[][..], "say _"),
        ("dora", &["echo"], "shout _"),
        ("bob", &["deaf", "echo"], "shout _"),
    ] {
        assert_eq!(heard(actor, stages, verb), "", "{actor} {verb}");
    }
    for (actor, stages, verb) in
        [("carl", &[][..], "shout _"), ("bob", &["echo"], "say _"), ("alice", &["noise"], "say _")]
    {
        assert!((1..12).contains(&caught(&heard(actor, stages, verb))), "{actor} {verb}");
    }
    assert_eq!(caught(&heard("alice", &["noise"], "shout _")), 12);
    assert_eq!(heard("alice", &["blind"], "say _"), format!("Someone says, “{SPEECH}”"));
    assert_eq!(heard("alice", &["deaf"], "say _ ” 42 :-)"), "The player says, “…”");
}

#[test]
fn a_gag_stops_speech_and_orders_and_nothing_else() {
    let mut table = hall(&["gag"]);
    for line in [
        "say hello",
        "Bob, go down",
        "tell Bob to wait",
        "go down, Bob",
        "ask Bob for the book",
        "yell",
    ] {
        table.stops(line, "speechless");
    }
    assert!(table.actions().iter().all(|action| !action.starts_with("ask")));
    table.done("give the apple to Bob").done("take the lamp and the jacket").done("score");
}

#[test]
fn a_tongue_is_garbled_alike_each_time_and_less_with_skill() {
    let heard = |options: &str, words: &str| {
        overheard("alice", &[&format!("tongues:{options}")], &format!("say {words}"))
    };
    let known = [0, 30, 70, 100].map(|skill| caught(&heard(&format!("skill={skill}"), SPEECH)));
    assert!(known[0] == 0 && known[1] < known[2] && known[3] == 12, "{known:?}");
    let word = heard("skill=0", "five").replace("The player says, “", "").replace('”', "");
    assert_eq!(heard("skill=0", SPEECH).split(' ').nth(7), Some(&*word));
    assert!(!heard("skill=0,tongue=other", "five").contains(&word));
    assert_eq!(caught(&heard("skill=0,speakers=it.female", SPEECH)), 12);
    hall(&["tongues:skill=20"])
        .stops("Bob, go down", "not-followed")
        .holds("in bob hall")
        .reads("Bob, hello", "You greet Bob.")
        .mentions("say who goes there?", "there?”");
}

#[test]
fn confusion_sends_some_steps_astray() {
    let arrivals = |filter: &str| {
        let mut table = inn(&[filter]);
        let rooms = (0..20).map(|seed| {
            table.game.reset(seed);
            table.say("north");
            table.facts().into_iter().find(|fact| fact.starts_with("in player")).unwrap()
        });
        Vec::from_iter(rooms.collect::<BTreeSet<_>>())
    };
    assert_eq!(arrivals("confusion"), ["in player snug", "in player yard"]);
    assert_eq!(arrivals("confusion:percent=0"), ["in player yard"]);
    assert!(!hall(&["confusion:percent=100"]).say("look").contains("You can go down"));
}

#[test]
fn invented_words_replace_the_real_ones_in_every_language() {
    for locale in HALL.languages() {
        let real = Table::at(&stack(&HALL, locale, &[])).actions();
        for filter in ["invented-words", "invented-words:verbs,adjectives,seed=4"] {
            let mut table = Table::at(&stack(&HALL, locale, &[filter]));
            let made = table.actions();
            assert!(made.len() == real.len() && made[7] != real[7], "{made:?}");
            table.say(&real[7]);
            table.holds("on apple table").done(&made[7]).holds("in apple player");
            table.game.reset(2);
            assert_ne!(table.actions(), made);
        }
    }
    let look = hall(&["invented-words"]).say("look");
    assert!(
        look.contains("Alice and Bob") && !look.contains("skeleton") && !look.contains("hall"),
        "{look}"
    );
}

#[test]
fn drifting_words_are_all_understood() {
    let (mut table, mut commands) = (hall(&["drift:turns=1"]), BTreeSet::new());
    for _ in 0..20 {
        let command = table.actions()[0].clone();
        table.fork().done(&command).holds("in red_suitcase player");
        commands.insert(command);
        table.done("wait");
    }
    let nouns: Vec<_> = commands.iter().filter_map(|command| command.rsplit(' ').next()).collect();
    assert_eq!(nouns, ["bag", "case", "suitcase", "valise"]);
}

#[test]
fn typos_follow_the_seed() {
    let mut table = hall(&["typos:percent=100"]);
    let mut reply = |seed| {
        table.game.reset(seed);
        table.say("examine skeleton")
    };
    let replies = [1, 2, 1].map(&mut reply);
    assert!(replies[0] == replies[2] && replies[0] != replies[1], "{replies:?}");
    hall(&["typos:percent=0"]).reads("take apple", "You take the apple.");
}

#[test]
fn a_word_of_several_meanings_is_settled_by_context_or_a_question() {
    let deck = |things: &str| {
        Table::at(&stack(
            &World::parse(&format!("rooms.deck = {{}}\n{things}")).unwrap(),
            "en-AU",
            &[],
        ))
    };
    let things = r#"things.suitcase = { is = "box", in = "deck" }
        things.wine = { is = "drink", name = "port", synonyms = "wine", in = "deck" }
        things.side = { is = "scenery", noun = "port#side", synonyms = "side", in = "deck" }"#;
    deck(things)
        .reads("examine port", "Which one (the suitcase, the wine or the side)?")
        .mentions("the wine", "the wine");
    deck(things)
        .done("drink port")
        .lacks("in wine player")
        .lacks("in wine deck")
        .done("open port")
        .holds("open suitcase");
    let mut table = deck("things.suitcase.in = 'deck'\nthings.port.in = 'deck'");
    table
        .done("take port")
        .holds("in port player")
        .reads("take suitcase", "You take the suitcase.");
}

#[test]
fn each_dialect_reads_and_writes_its_own_units() {
    let world = World::parse(
        r#"rooms.field.description = "A grey field."
        variables.depth = 0
        actions.bore = { commands = "bore {length}", roles.length.takes = "words", do = "depth = number(length)", with.n = "depth", say = 'It is {UNIT($n, "metre")} deep.' }"#,
    );
    let at = |locale| Table::at(&stack(world.as_ref().unwrap(), locale, &[]));
    at("en-GB")
        .reads("bore ten feet", "It is 3 metres deep.")
        .reads("bore 1 metre", "It is 1 metre deep.");
    at("en-US").reads("bore 3 meters", "It is 10 feet deep.").mentions("look", "gray");
}

#[test]
fn a_pronoun_is_used_only_where_nothing_else_fits() {
    let mut table = hall(&["messages:pronouns"]);
    table.reads("examine lamp", "You see nothing special about the lamp. It is switched off.");
    table.done("put apple in red suitcase").done("close red suitcase").done("Bob, wear the jacket");
    table.mentions("look", "Bob is carrying a book. He is wearing a jacket.");
    table.mentions("look", "In the glass box is a ruby.");
}

#[test]
fn a_brief_view_describes_a_room_once_and_on_request() {
    let mut table = hall(&["frames:detail=brief"]);
    table.done("take brass key").mentions("north", "walled garden");
    assert!(!table.say("south").contains("stone hall"));
    table.mentions("look", "stone hall");
}

#[test]
fn json_holds_the_plain_text_and_speech_stays_text() {
    fn flatten(span: &serde_json::Value) -> String {
        let inner = span.get("spans").unwrap_or(span).as_array();
        inner.map_or_else(
            || span.as_str().unwrap().to_owned(),
            |all| all.iter().map(flatten).collect(),
        )
    }
    let (mut plain, mut json) = (hall(&[]), hall(&["json"]));
    for line in
        ["look", "take ruby", r#"say "}],{"style":"name \ x"#, "take suitcase", "tkae apple"]
    {
        assert_eq!(flatten(&serde_json::from_str(&json.say(line)).unwrap()), plain.say(line));
    }
}

#[test]
fn wrapping_goes_by_display_width() {
    let look = |locale, view, line| Table::at(&stack(&HALL, locale, &[view])).say(line);
    let widest = |text: &str| text.lines().map(|line| line.chars().count()).max().unwrap();
    let plain = look("en", "plain:width=30", "look");
    assert_eq!((widest(&plain), widest(&look("ja", "plain:width=30", "見る"))), (30, 15));
    assert_eq!(
        anstream::adapter::strip_str(&look("en", "ansi:width=30", "look")).to_string(),
        plain
    );
}

#[test]
fn a_wrong_option_is_reported_at_its_line() {
    for (option, cause) in [
        ("type = 'dim'\nfacet = 'color'", "colour, size"),
        ("type = 'noise'\npercent = 101", "from 0 to 100"),
        ("type = 'tongues'\nskill = [1]", "or an expression"),
        ("type = 'fog'\nfar = 'it.distnat'", "`distant`"),
        ("type = 'gag'\nwhen = 'actor.drunk'", "`drunk`"),
        ("type = 'gag'\nloud = true", "has no options"),
        ("type = 'gag'\nbefore = 'dmi'", "unknown filter"),
    ] {
        let spec =
            PipelineSpec::parse(&format!("extends = 'default'\n[[environmental]]\n{option}"));
        let error = spec.and_then(|spec| spec.build(&HALL)).err().unwrap().to_string();
        assert!(error.contains("pipeline.toml:4") && error.contains(cause), "{error}");
    }
    let world = World::parse("rooms.a = {}\nfilters = [{ type = 'dim', facet = 'x' }]").unwrap();
    let error = PipelineSpec::standard().unwrap().build(&world).err().unwrap();
    assert!(error.to_string().contains("world.toml:2"), "{error}");
}

#[test]
fn filters_are_inserted_repeated_removed_and_written_back() {
    let world = World::parse(&format!("filters = ['strangers', 'gag']\n{INN}")).unwrap();
    let text = "extends = 'default'\nremove = 'gag'\ncultural = [{ type = 'typos', percent = 0, before = 'courtesy' }, 'drift']
        environmental = ['dim', { type = 'dim', id = 'far', facet = 'size', when = 'turns > 0', before = 'dim' }]";
    let spec = PipelineSpec::parse(text).unwrap().in_world(&world);
    let names: Vec<&str> = spec.ordered().unwrap().into_iter().map(|entry| entry.name()).collect();
    assert_eq!(
        names[1..9],
        ["markup", "typos", "courtesy", "drift", "dialect", "far", "dim", "strangers"]
    );
    let again = PipelineSpec::parse(&spec.to_toml().unwrap()).unwrap();
    assert_eq!(again.in_world(&world).to_toml(), spec.to_toml());
    Table::at(&again.build(&world).unwrap()).mentions("greet woman", "greet the tall woman");

    let circle = PipelineSpec::parse(
        "extends = 'default'\ncultural = { type = 'drift', after = 'dialect' }",
    );
    assert!(
        circle
            .unwrap()
            .build(&world)
            .err()
            .unwrap()
            .to_string()
            .contains("must each come before another")
    );
}

#[test]
fn only_witnesses_are_told_however_many_play() {
    let rooms = (0..40)
        .map(|n| format!("rooms.r{n} = {{}}\nthings.p{n} = {{ is = 'person', in = 'r{n}' }}\n"));
    let mut table = Table::of(&format!("{INN}{}", rooms.collect::<String>()));
    let pipeline = table.game.seats()[0].pipeline.clone();
    for actor in ["alice", "bob", "carl", "dora"]
        .map(str::to_owned)
        .into_iter()
        .chain((0..40).map(|n| format!("p{n}")))
    {
        table.game.watch(table.game.character(&actor).unwrap(), &pipeline).unwrap();
    }
    for (line, told) in [
        ("take orange", &[0, 1][..]),
        ("shout hi", &[0, 1, 2, 3]),
        ("open door", &[0, 1, 3]),
        ("north", &[0, 1, 2]),
    ] {
        assert_eq!(table.done(line).scratch.told(), told, "{line}");
    }
    assert_eq!(table.scratch.text(3), "");
}
