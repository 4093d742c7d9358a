//! Files and lines as people's editors and systems leave them work like clean ones, or get a message
//! with the file, the line and the cause.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use unicode_normalization::UnicodeNormalization;
use wordglass::World;

use crate::cli::wordglass;
use crate::kit::{Desk, utf16};
use crate::table::Table;

const CAFE: [(&str, &str); 7] = [
    (
        "café/world.toml",
        r#"include = "entrée.toml"
bundles = "sésame"
properties."brûlé" = false
rooms."café" = { description = "It is naïve." }
things."zoë" = { is = "person", name = "Zoë", in = "café" }
things."rené" = { is = "person", name = "René", in = "café" }
"#,
    ),
    ("café/entrée.toml", r#"things."éclair" = { in = "café", synonyms = "gâteau" }"#),
    (
        "café/bundles/sésame.toml",
        r#"actions.utter = { commands = "intone {words}", roles.words.takes = "words", say = "No." }
rules."voilà" = { instead = "utter", if = "words == 'sésame'", do = "éclair.brûlé = true", say = "Voilà." }
"#,
    ),
    ("café/world.de.toml", "nouns.'éclair' = 'Gebäck (n)'\nverbs.utter = 'äußern {words}'\n"),
    ("café/world.de.ftl", "café-description = Es ist schön.\nvoilà = Öffne dich.\n"),
    ("café/transcripts/a.txt", "#! --as zoë --pipeline 'très sombre.toml'\n> take éclair\n"),
    (
        "café/très sombre.toml",
        "extends = 'default'\nenvironmental = { type = 'dim', when = 'éclair.brûlé' }\n",
    ),
];

const OPTIONS: &str = "café --facts --as zoë --watch rené:de --filter fog:when=éclair.brûlé";
const LINES: &str = "take gâteau\nintone sésame\ngive éclair to René\nsave\nrestore café\n";

type Form = fn(&str) -> String;

const COMPOSED: Form = |text| text.nfc().collect();
const DECOMPOSED: Form = |text| text.nfd().collect();

fn cafe(name: Form, content: impl Fn(&str) -> Vec<u8>) -> Desk {
    let desk = Desk::new();
    CAFE.iter().for_each(|file| _ = desk.write(&name(file.0), content(file.1)));
    desk
}

fn clean_play() -> String {
    let played = cafe(COMPOSED, |text| text.into()).play(OPTIONS, LINES);
    for words in ["Es ist schön", "Gebäck", "Voilà", r#"["brûlé","éclair"]"#, "from café.wgsave"]
    {
        assert!(played.contains(words), "{words}: {played}");
    }
    played
}

#[test]
fn decomposed_accents_in_any_one_place_change_nothing() {
    let clean = clean_play();
    for place in 0..CAFE.len() + 3 {
        let form = |at: usize| if at == place { DECOMPOSED } else { COMPOSED };
        let desk = Desk::new();
        for (at, (name, text)) in (3..).zip(CAFE) {
            desk.write(&form(0)(name), form(at)(text));
        }
        assert_eq!(desk.play(&form(1)(OPTIONS), &form(2)(LINES)), clean, "{place}");
    }
    Table::of("rooms.hall = {}\nthings.\"e\\u0301clair\" = { in = 'hall' }")
        .done("take éclair")
        .holds("in éclair player");
}

#[test]
fn a_transcript_passes_however_it_is_saved() {
    let desk = cafe(DECOMPOSED, |text| text.into());
    let name = DECOMPOSED("café/transcripts/a.txt");
    desk.expect("test café --bless", 0, &["blessed"]);
    let blessed = desk.read(&name);
    assert!(blessed.contains("You take the éclair."), "{blessed}");
    desk.write(&DECOMPOSED("café/transcripts/._a.txt"), b"\0\x05\x16\x07\xff");
    for saved in [DECOMPOSED(&blessed).into(), blessed.replace('\n', "\r").into(), utf16(&blessed)]
    {
        desk.write(&name, saved).expect("test café", 0, &["1 passed"]);
    }
    desk.write(&name, "# Dim.\n#! --filter dimm\n").expect("test café", 1, &["a.txt:2", "`dim`"]);
    desk.write(&name, "#! --as 'zoë\n").expect("test café", 1, &["a.txt:1", "quote"]);
    // Blessing would find no command in it, and write it back empty.
    desk.write(&name, &utf16("> wait\n")[2..]).expect("test café --bless", 1, &["a.txt:1", "NUL"]);
}

#[test]
fn line_ends_and_the_letter_case_of_file_names_change_nothing() {
    let clean = clean_play();
    assert_eq!(cafe(COMPOSED, |text| text.replace('\n', "\r").into()).play(OPTIONS, LINES), clean);
    let shouted: Form = |name| {
        name.replace("world.de.ftl", "World.DE.FTL")
            .replace("de.toml", "de.TOML")
            .replace("entr", "Entr")
    };
    assert_eq!(cafe(shouted, |text| text.into()).play(OPTIONS, LINES), clean);

    let desk = Desk::new();
    desk.write("en-IE/Words.TOML", "nouns.apple = 'pippin'")
        .write("en-IE/Messages.FTL", "wait = Grand.");
    desk.write("en-IE/Courtesy.toml", include_str!("../plugins/locales/en-AU/courtesy.toml"));
    desk.write("en-IE/._Messages.ftl", b"\0\x05\x16\x07\xff");
    let played = desk.play("hall --locale en-IE", "righto take pippin\nwait");
    assert!(played.contains("You take the pippin.") && played.contains("Grand."), "{played}");
}

#[test]
fn standard_input_is_read_however_it_was_saved() {
    let (desk, lines) = (Desk::new(), "take apple\nsay café\ni\n");
    for command in ["run hall", "play hall"] {
        let play = |input: &[u8]| wordglass(desk.0.path(), command, input);
        let clean = play(lines.as_bytes());
        assert!(clean.1.contains("You are carrying an apple."), "{clean:?}");
        assert_eq!(play(&utf16(&lines.replace('\n', "\r\n"))), clean);
        assert_eq!(play(format!("\u{feff}{lines}").as_bytes()), clean);
        assert_eq!(play(lines.replace('\n', "\r").as_bytes()), clean);
    }
    assert_eq!(desk.play("hall --json", "take\rapple\ndrop\rapple").lines().count(), 3);
}

#[test]
fn a_first_line_shorter_than_a_byte_order_mark_is_answered_at_once() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordglass"));
    command.args(["run", "hall", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"z\n").unwrap();
    let reply = BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    assert!(reply.contains("Time passes."), "{reply}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn rules_take_curly_quotes_any_space_and_ids_in_any_script() {
    Table::of(
        "rooms.hall = {}\nthings.'बत्ती' = { in = 'hall' }
        actions.utter = { commands = 'utter {words}', roles.words.takes = 'words', say = 'No.' }
        rules.a = { instead = 'take', if = 'thing\u{a0}==\u{3000}बत्ती', say = 'Hot.' }
        rules.b = { instead = 'utter', if = 'words == ‘one’ or words == “ไม้”', say = 'Yes.' }",
    )
    .reads("take बत्ती", "Hot.")
    .reads("utter one", "Yes.")
    .reads("utter ไม้", "Yes.")
    .reads("utter ไม่", "No.");
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    for (line, help) in [
        ("title = “Hall”", "(U+201C) in place of a straight quote"),
        ("title\u{a0}= 'Hall'", "(U+00A0) in place of a plain space"),
        ("title =\u{a0}'Hall'", "(U+00A0) in place of a plain space"),
        ("title ＝ 'Hall'", "(U+FF1D) in place of `=`"),
    ] {
        let report = World::parse(&format!("rooms.hall = {{}}\n{line}")).unwrap_err().to_string();
        assert!(report.contains("world.toml:2") && report.contains(help), "{report}");
    }
}

#[test]
fn slips_in_a_translation_are_not_printed_to_players() {
    let with = |name: &str, text: &str| {
        let desk = Desk::new();
        desk.write("world.toml", "title = 'T'\nrooms.hall = {}\nthings.cup = { in = 'hall' }");
        desk.write(name, text);
        desk
    };
    for (name, text, cause) in [
        ("world.de.ftl", "\ntitle\u{a0}= A", "U+00A0"),
        ("world.de.ftl", "title = A\ntitle = B", "`title` is defined twice"),
        ("world.de.ftl", "\ntitle = A\0", "NUL"),
        ("world.de.toml", "[nouns]\ncup = ''", "the word is empty"),
        ("world.de.toml", "[nouns]\ncup = ' (f)'", "the word is empty"),
    ] {
        with(name, text).expect("run . --locale de", 1, &[&format!("{name}:2"), cause]);
    }
    let wide = with("world.de.toml", "nouns.cup = 'Tasse（f）'").play(". --locale de", "");
    assert!(wide.contains("eine Tasse."), "{wide}");
}
