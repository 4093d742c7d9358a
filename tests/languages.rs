//! One world in every language.

use crate::table::{HALL, Table, folder, pipeline};

const TAGS: [&str; 6] = ["en", "de", "es", "fr", "ja", "ru"];

#[test]
fn one_walkthrough_reaches_one_state_in_every_language() {
    let walks = [
        "take the brass key. unlock the door with it. open the door. Bob, give me the book. put it in the red suitcase. wear the jacket. take two coins. go north",
        "nimm den Messingschlüssel. schließ die Tür damit auf. öffne die Tür. Bob, gib mir das Buch. leg es in den roten Koffer. zieh die Jacke an. nimm zwei Münzen. geh nach Norden",
        "coge la llave de latón. abre la puerta con ella. Bob, dame el libro. mételo en la maleta roja. ponte la chaqueta. coge dos monedas. ve al norte",
        "prends la clé en laiton. déverrouille la porte avec la clé en laiton. ouvre la porte. Bob, donne-moi le livre. mets-le dans la valise rouge. enfile la veste. prends deux pièces. va au nord",
        "真鍮の鍵を取る。真鍮の鍵で扉を開ける。ボブ、本をください。本を赤いスーツケースに入れる。上着を着る。コインを二枚取る。北へ行く",
        "возьми латунный ключ. отопри дверь латунным ключом. открой дверь. Боб, дай мне книгу. положи её в красный чемодан. надень куртку. возьми две монеты. иди на север",
    ];
    let ends = TAGS.iter().zip(walks).map(|(tag, walk)| {
        let mut table = Table::at(&pipeline(&HALL, tag));
        walk.split(['.', '。']).for_each(|line| _ = table.done(line));
        table.holds("in player garden").holds("in book red_suitcase").holds("worn jacket").facts()
    });
    let ends: Vec<_> = ends.collect();
    assert!(ends.iter().all(|facts| *facts == ends[0]), "{ends:#?}");
}

#[test]
fn onlookers_each_read_their_own_language() {
    let mut table = Table::hall();
    let seats = TAGS.map(|tag| table.watch("alice", tag));
    table.done("Bob, take the lamp oil").done("Bob, put the oil on the chair");
    assert_eq!(
        seats.map(|seat| table.scratch.text(seat)),
        [
            "Bob puts the lamp oil on the chair.",
            "Bob legt das Lampenöl auf den Stuhl.",
            "Bob pone el aceite sobre la silla.",
            "Bob pose l'huile sur la chaise.",
            "ボブは油を椅子の上に置いた。",
            "Боб кладёт ламповое масло на стул."
        ]
    );
    table.done("Bob, give the book to Alice");
    assert_eq!(
        seats.map(|seat| table.scratch.text(seat)),
        [
            "Bob gives the book to you.",
            "Bob gibt dir das Buch.",
            "Bob te da el libro.",
            "Bob te donne le livre.",
            "ボブはあなたに本を渡した。",
            "Боб отдаёт книгу тебе."
        ]
    );
}

#[test]
fn several_people_share_one_reflexive() {
    let mut table = Table::of(
        "rooms.bath = {}\nthings.ann = { is = 'woman', name = 'Ann', in = 'bath', obedient = true }
        things.ben = { is = 'man', name = 'Ben', in = 'bath', obedient = true }
        actions.soap = { commands = 'soap', report = '{$actor} {-soap} {REFLEXIVE($actor)}.' }",
    );
    table.reads("Ann and Ben, soap", "Ann and Ben soap themselves.");
}

#[test]
fn a_name_can_hold_a_preposition_or_a_contraction() {
    for (tag, name, line) in [
        ("fr", "brosse à dents (f)", "prends la brosse à dents"),
        ("es", "cepillo del perro (m)", "coge el cepillo del perro"),
    ] {
        let files = [
            ("world.toml", "rooms.room = {}\nthings.brush.in = 'room'"),
            (&format!("world.{tag}.toml"), &format!("nouns.brush = '{name}'")),
        ];
        let world =
            wordglass::world::Location::new(&folder(&files), "world.toml").load(&[]).unwrap();
        Table::at(&pipeline(&world, tag)).done(line).holds("in brush player");
    }
}

#[test]
fn a_compound_answers_to_its_head_unless_that_names_something_else() {
    let words =
        "nouns = { suitcase = 'Reisekoffer (m)', glove = 'Handschuh (m)', shoe = 'Schuh (m)' }";
    let things = "rooms.room = {}\nthings.suitcase.in = 'room'\nthings.glove.in = 'room'\nthings.red_shoe.in = 'room'";
    let files = folder(&[("world.toml", things), ("world.de.toml", words)]);
    let world = wordglass::world::Location::new(&files, "world.toml").load(&[]).unwrap();
    let mut table = Table::at(&pipeline(&world, "de"));
    table
        .reads("nimm den Koffer", "Du nimmst den Reisekoffer.")
        .reads("nimm den Schuh", "Du nimmst den roten Schuh.");
}

#[test]
fn a_name_is_not_split_between_two_roles_at_its_adjective() {
    Table::at(&pipeline(&HALL, "ru")).stops("открой маленький красный чемодан", "not-here");
}

#[test]
fn the_showcase_is_won_alike_in_every_language() {
    let world = wordglass::World::load("lighthouse").unwrap();
    let ends = TAGS[..5].iter().map(|tag| {
        let mut table = Table::at(&pipeline(&world, tag));
        for (_, line) in table.game.walkthrough(&mut table.scratch).unwrap() {
            table.say(&line);
        }
        (table.game.won(), table.facts())
    });
    let ends: Vec<_> = ends.collect();
    assert!(ends.iter().all(|end| end.0 && *end == ends[0]));
}
