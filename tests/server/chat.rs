//! Speech is passed on as it was typed, to those whom it is for.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::hall;

#[test]
fn speech_runs_to_the_end_of_the_line() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    for words in [
        "Wait. Take the apple!",
        "I gave it to Ben",
        "to be or not to be",
        "go north, Bob",
        "and *you* (really)? next: :-)",
        "\"unclosed. take all",
        "...",
        "<script>alert(1)</script> &amp; {$actor} {-take} {\"x\"} %s",
    ] {
        for verb in ["say ", "'"] {
            ada.reads(&format!("{verb}{words}"), &format!("You say, “{words}”"));
            assert_eq!(ben.news(), format!("Ada says, “{words}”"));
        }
        ada.says(&format!("emote {words}\r\n:{words}"));
        assert_eq!(ben.news(), format!("Ada {words} Ada {words}"));
    }
    ada.reads("inventory", "You are carrying nothing.");
    ada.reads("say \"Mine\". take the apple", "You say, “Mine” You take the apple.");
    ada.reads("say yes to Ben", "You say to Ben, “yes”");
    ada.reads(
        "tell Bob to take the lamp. drop the apple",
        "Bob takes the lamp. You drop the apple.",
    );
}

#[test]
fn a_whisper_reaches_only_the_one_named_first() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben, mut cleo] = server.players(["Ada", "Ben", "Cleo"]);
    for (line, words) in [
        ("whisper to Ben give it to Cleo", "give it to Cleo"),
        ("whisper Ben give it to Cleo. Now", "give it to Cleo. Now"),
        ("whisper ben = hush", "hush"),
        ("whisper meet me later to Ben", "meet me later"),
    ] {
        ada.says(line);
        assert_eq!(ben.news(), format!("Ada whispers to you, “{words}”"));
        assert_eq!(cleo.news(), "Ada whispers to Ben, “…”");
    }
    for line in ["whisper Cloe a secret", "whisper to Cloe give it to Ben"] {
        ada.reads(line, "You cannot see any “Cloe” here.");
    }
    assert_eq!(ben.news(), "");
}

#[test]
fn every_language_can_say_whisper_and_emote() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    for (tag, lines) in [
        ("de", ["sag: Eins. Zwei", "flüstere Ben Eins. Zwei", "mime Eins. Zwei", "wer"]),
        ("es", ["di Eins. Zwei", "susurra a Ben Eins. Zwei", "emote Eins. Zwei", "quién"]),
        ("fr", ["dis Eins. Zwei", "chuchote à Ben Eins. Zwei", "mime Eins. Zwei", "qui"]),
        (
            "ja",
            [
                "「Eins. Zwei」と言う",
                "Benに「Eins. Zwei」とささやく",
                "「Eins. Zwei」とエモート",
                "誰",
            ],
        ),
    ] {
        ada.is_told(&format!("language {tag}\r\n{}", lines.join("\r\n")), "Ada, Ben");
        let heard = "Ada says, “Eins. Zwei” Ada whispers to you, “Eins. Zwei” Ada Eins. Zwei";
        assert_eq!(ben.news(), heard, "{tag}");
    }
    ada.reads("「こんにちは」と言う", "あなたは「こんにちは」と言った。");
}

#[test]
fn filters_apply_to_chat() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ben.says("filter deaf");
    ada.says("say a secret");
    assert_eq!(ben.news(), "Ada says, “…”");
    ada.says("filter gag");
    ada.reads("say hi", "You cannot speak.").reads("'hi", "You cannot speak.");
}

#[test]
fn terminal_codes_in_speech_never_reach_a_terminal() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.says("say a\x1b[2J\x07\x01\x05\u{9b}31m\u{202e}\u{2028}z");
    let heard = ben.news();
    assert!(heard.starts_with("Ada says, “a") && heard.ends_with("z”"), "{heard:?}");
    assert!(!heard.contains(|it: char| it.is_control() || "\u{202e}\u{2028}".contains(it)));
}

#[test]
fn no_line_that_starts_as_chat_changes_the_world_or_breaks_a_stage() {
    let (mut server, _dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    let pieces = [
        "to", "the", "Ada", "all", "take", "apple", "and", "then", ".", ",", "not", "it", "é",
        "日本", "=", ":", "'s", "please", "!", "go", "down", "",
    ];
    let words = prop::collection::vec(prop::sample::select(pieces.to_vec()), 2..9);
    let verbs = ["say", "shout", "emote", "whisper", "whisper to", "say to", "tell", "answer"];
    let mut runner = TestRunner::deterministic();
    let mut line = |verbs: &[&'static str]| {
        let both = (prop::sample::select(verbs.to_vec()), &words);
        let (verb, words) = both.new_tree(&mut runner).unwrap().current();
        format!("{verb} x {}\r\n", words.join(" "))
    };
    let before = ada.says("look");
    ada.says(&(0..300).map(|_| line(&verbs[..3])).collect::<String>());
    assert_eq!(ada.says("look"), before);
    ada.says(&(0..600).map(|_| line(&verbs).replace(" x ", " ")).collect::<String>());
    assert_eq!(server.kill(), "");
}
