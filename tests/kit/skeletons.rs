//! What `translate` writes.

use super::*;

#[test]
fn a_worlds_skeleton_covers_its_included_files_and_bundles_and_plays() {
    let desk = Desk::inn();
    desk.expect("translate de .", 0, &["nouns: 4, adjectives: 1, verbs: 2", "messages: 4"]);
    let (words, messages) = (desk.read("world.de.toml"), desk.read("world.de.ftl"));
    for comment in [
        "# As in green jug\n# jug = \"jug\"\n",
        "# toast = \"toast {thing}\"\n",
        "# peal = \"peal\"\n",
    ] {
        assert!(words.contains(comment), "{words}");
    }
    for comment in [
        "# toast = {$actor} {-toast} {$thing}.\n",
        "# tür-description = Low.\n",
        "# peal = Bells.\n",
    ] {
        assert!(messages.contains(comment), "{messages}");
    }
    desk.expect(
        "check .",
        0,
        &[
            "world.toml:4: de lacks the message `inn-description`",
            "yard.toml:1: de lacks the noun `hatch`",
            "world.toml:6: de lacks the noun `jug`",
            "bells.toml:1: de lacks the verb `peal`",
        ],
    );
    assert!(desk.play(". --locale de", "warte").contains("A fire crackles."));
}

#[test]
fn a_second_run_adds_only_what_is_new_and_keeps_every_line() {
    let desk = Desk::german_inn();
    desk.write("world.de.toml", format!("\u{feff}{}", WORDS.trim_end().replace('\n', "\r\n")));
    let before = ["world.de.toml", "world.de.ftl"].map(|name| desk.read(name));
    desk.expect(
        "translate de .",
        0,
        &["Nothing to add to ./world.de.toml", "Nothing to add to ./world.de.ftl"],
    );
    assert_eq!(desk.read("world.de.toml"), before[0]);

    desk.edit("world.toml", "[things]", "[things]\nspoon = { in = 'inn', description = 'Bent.' }");
    desk.expect("translate DE .", 0, &["(nouns: 1)", "(messages: 1)"]);
    let words = desk.read("world.de.toml");
    assert_eq!(words.replace("\r\n# spoon = \"spoon\"\r\n", ""), before[0]);
    assert_eq!(
        desk.read("world.de.ftl"),
        format!("{MESSAGES}\n## world.toml\n\n# spoon-description = Bent.\n")
    );
    desk.expect("translate de .", 0, &[]);
    assert_eq!(desk.read("world.de.toml"), words);

    desk.edit("world.de.toml", "# spoon = \"spoon\"", "spoon = 'Löffel (m)'");
    assert!(desk.play(". --locale de", "nimm den Löffel").contains("Du nimmst den Löffel."));
}

#[test]
fn what_a_bundles_own_translation_has_is_not_repeated() {
    let desk = Desk::inn();
    desk.write("bundles/bells.de.ftl", "peal = Glocken.\n").expect("translate de .", 0, &[]);
    assert!(!desk.read("world.de.ftl").contains("peal"));
    assert!(!desk.expect("check .", 0, &["the verb `peal`"]).contains("the message `peal`"));
}

#[test]
fn new_keys_fit_the_style_and_the_name_of_an_old_file() {
    let desk = Desk::inn();
    desk.write("world.de_at.toml", "nouns.jug = 'Krug (m)'\n[verbs]\n")
        .write("world.de-AT.ftl", utf16("peal = Glocken.\n"));
    desk.expect("translate de-at .", 0, &["Added to ./world.de_at.toml"]);
    desk.edit("world.de_at.toml", "# nouns.mug = \"mug\"", "nouns.mug = 'Häferl (n)'");
    let played = desk.play(". --locale de-AT", "nimm das Häferl\npeal");
    assert!(played.contains("Du nimmst das Häferl.") && played.contains("Glocken."), "{played}");
    assert!(
        std::fs::read(desk.0.path().join("world.de-AT.ftl"))
            .unwrap()
            .starts_with(&utf16("peal = Glocken.\n"))
    );
    assert_eq!(desk.expect("translate de-AT .", 0, &[]).matches("Nothing to add").count(), 2);
}

#[test]
fn a_shipped_world_or_a_task_is_copied_first() {
    let desk = Desk::new();
    desk.expect(
        "translate pt cloak",
        0,
        &["Copied the world to cloak", "There is no locale `pt` yet"],
    );
    desk.expect("test cloak", 0, &[]);
    desk.edit("cloak/world.pt.ftl", "\n# title", "\ntitle = Capa\n# title");
    desk.expect("translate pt cloak", 0, &["Nothing to add"]);
    assert!(desk.read("cloak/world.pt.ftl").contains("title = Capa"));
    desk.expect(
        "translate pt coin:rooms=3 --into mine",
        0,
        &["Copied the world to mine", ".pt.toml (nouns: "],
    );
    desk.expect("translate en cloak", 2, &["is written in `en`"]);
    desk.expect("translate portuguese!", 2, &["is no language tag"]);
}

#[test]
fn a_fresh_locale_passes_and_plays() {
    let desk = Desk::inn();
    desk.edit("world.toml", "[things]", "[variables]\ndepth = 3\n[things]");
    desk.edit("world.toml", "A fire crackles.", "It is {UNIT($depth, \\\"metre\\\")} long.");
    desk.expect("translate pt", 0, &["pt/grammar.toml", "pt/words.toml", "pt/messages.ftl"]);
    desk.expect("translate pt .", 0, &["--locale ./pt"]);
    let notes = desk.expect(
        "check pt",
        0,
        &["pt lacks the verb `look`", "more messages (--all", "no pronoun for `sg first nom`"],
    );
    assert!(notes.lines().count() < 50, "{notes}");
    assert!(
        desk.expect("check pt --all", 0, &["pt lacks the message `empty-line`"]).lines().count()
            > 500
    );
    desk.expect("check .", 0, &["no locale `pt` is registered"]);
    desk.expect(
        "check . --locale pt --locale de",
        0,
        &["pt lacks the noun `jug`", "no translation into `de`"],
    );
    assert!(desk.play(". --locale pt", "take jug").contains("It is 3 m long."));
    desk.expect(
        "translate pt",
        0,
        &["Nothing to add to pt/words.toml", "Nothing to add to pt/messages.ftl"],
    );
}

#[test]
fn a_dialect_shows_its_language_and_plays_as_it() {
    let desk = Desk::new();
    desk.expect("translate de_li", 0, &["de-LI/grammar.toml"]);
    assert!(desk.read("de-LI/messages.ftl").contains("# For now, from de: "));
    assert!(!desk.expect("check de-LI", 0, &[]).contains("lacks"));
    let [dialect, language] =
        ["de-LI", "de"].map(|tag| desk.play(&format!("hall --locale {tag}"), "nimm alles"));
    assert_eq!(dialect, language);
}

#[test]
fn every_original_reads_back_as_it_was_written() {
    let odd = [
        "",
        "{\" \"}a{\" \"}",
        "a\n\n[b]\n\n* c\n\n.d {\"{\"}\\ \"",
        "{$n ->\n[1] {\"\"}\n*[other] {$m ->\n*[f] a{\" \"}\n}\n}\n\n{A(DAT($m))}",
    ];
    let odd = odd.map(|text| {
        Template::parse_inline(&Located { value: text.into(), span: Default::default() }).unwrap()
    });
    let world = World::load("lighthouse").unwrap();
    let shipped = RegisteredLocale::all().into_iter().map(|locale| pipeline(&HALL, locale.tag()));
    let languages: Vec<_> = shipped.chain([pipeline(&world, "en")]).collect();
    let templates = languages.iter().flat_map(|pipeline| &pipeline.language().templates);
    for template in templates.map(|pair| &pair.0).chain(&odd) {
        let file = Sources::default().add("a.ftl", &format!("a = {template}\n"));
        let read = Template::parse_file(&file, &mut Faults::default());
        let pieces =
            |template: &Template| format!("{:?}", template.pieces).replace("Text(\"\")", "");
        assert_eq!(read.first().map(|read| pieces(&read.1)), Some(pieces(template)), "{template}");
    }
}
