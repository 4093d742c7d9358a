//! What `check` finds in locales, translations and pipelines.

use super::*;

#[test]
fn a_whole_translation_has_no_notes() {
    let desk = Desk::german_inn();
    assert_eq!(
        desk.expect("check .", 0, &[]),
        ".: no faults (rooms: 1, things: 4, languages: de, en)\n"
    );
    assert!(desk.play(". --locale de", "untersuche die Luke").contains("Niedrig."));
    desk.edit("world.toml", "[things]", "[messages]\nwait = 'A log settles.'\n[things]");
    desk.expect("check .", 0, &["world.toml:6: de lacks the message `wait`"]);
}

#[test]
fn stale_messages_and_wrong_values_are_reported_together() {
    let desk = Desk::german_inn();
    desk.edit("world.toml", "A fire crackles.", "The fire is out.");
    desk.edit("world.de.ftl", "peal =", "peel =").edit("world.de.ftl", "{$thing}", "{$ding}");
    desk.edit("world.de.toml", "mug =", "cup =");
    desk.expect("check .", 1, &[
        "`inn-description` is stale: its original at ./world.toml:4 has changed\n --> ./world.de.ftl:1:1",
        "# inn-description = The fire is out.",
        "unknown value `ding`\n --> ./world.de.ftl:4:1",
        "unknown message `peel`\n --> ./world.de.ftl:5:1",
        "no name has the word `cup`\n --> ./world.de.toml:4:1",
        "de lacks the message `peal`",
    ]);
    desk.expect("translate de .", 0, &["(messages: 1)"]);
}

#[test]
fn a_comment_is_stale_only_if_its_words_differ() {
    let desk = Desk::german_inn();
    desk.edit(
        "world.de.ftl",
        "A fire crackles.\n",
        "A fire\r\n#\r\n#     crackles.\r\n# inn-description = Es brennt.\n",
    );
    desk.edit("world.de.ftl", "peal = Glocken.", "# peal = Chimes.").edit(
        "world.de.ftl",
        " {$thing}.",
        ".",
    );
    let notes = desk.expect(
        "check .",
        0,
        &["world.de.ftl:8: `peal` is stale", "world.de.ftl:7: `toast` leaves out $thing"],
    );
    assert!(!notes.contains("inn-description"), "{notes}");
}

#[test]
fn a_locales_stale_ids_and_missing_forms_are_listed() {
    let desk = Desk::new();
    desk.write("de-LI/messages.ftl", "wait = {$actor} {-warte}.\n");
    desk.write("de-LI/words.toml", "nouns.door = 'Pforte'\nverbs.yodel = 'jodeln'\n");
    desk.expect(
        "check de-LI",
        0,
        &[
            "words.toml:1: `Pforte` has no gender; give it one of m, f, n",
            "messages.ftl:1: no rule gives `sg second present` of `warte`",
            "words.toml:2: no bundle or task has the verb `yodel`",
        ],
    );
    desk.write("de-LI/messages.ftl", "\nwiat = Nun.\n# undone = Undone.\nundone = Zurück.\n");
    desk.expect(
        "check de-LI",
        1,
        &["unknown message `wiat`\n --> de-LI/messages.ftl:2:1", "`undone` is stale"],
    );

    desk.write("pt/grammar.toml", "[articles]\n'def sg m' = 'o'\n'def sg f, def pl f' = 'a'\n");
    let notes =
        desk.expect("check pt --all", 0, &["grammar.toml:3: pt has no article for `pl m nom def`"]);
    assert_eq!(notes.matches("no article").count(), 2, "{notes}");
}

#[test]
fn a_name_that_does_not_parse_back_is_a_fault() {
    let desk = Desk::german_inn();
    desk.edit("world.de.toml", "Luke (f)", "Becher (m)");
    desk.expect(
        "check .",
        1,
        &["den Becher” does not parse back to `mug`\n --> ./world.de.toml:4:"],
    );
    desk.expect("check . --locale en", 0, &[]);

    // Apart, each parses back. Hidden and offstage things are tried too.
    desk.edit("yard.toml", "in = 'inn'", "in = 'loft'").edit(
        "world.toml",
        "[things]",
        "exits.up = 'loft'\n[rooms.loft]\n[things]",
    );
    desk.expect("check .", 0, &["`tür` has the same name as `mug`"]);
    desk.edit("yard.toml", "in = 'loft'", "in = 'inn', hidden = true");
    desk.expect("check .", 1, &["does not parse back to `tür`"]);
    desk.edit("yard.toml", "in = 'inn',", "").edit(
        "world.de.toml",
        "hatch = \"Becher",
        "hatch = \"Dann",
    );
    desk.expect("check .", 1, &["den Dann” does not parse back to `tür`"]);
}

#[test]
fn a_command_that_does_not_parse_back_is_a_fault() {
    let desk = Desk::german_inn();
    desk.edit("world.de.toml", "feiern {thing}", "nehmen {thing}");
    desk.expect(
        "check .",
        1,
        &["in de, “nimm den ", "does not parse back to the action `t", "world.de.toml:9:"],
    );

    // An author can take a standard verb's words on purpose, and then a translator can too.
    let desk = Desk::german_inn();
    desk.edit(
        "world.toml",
        "[actions.toast]",
        "[actions.rest]\ncommands = 'wait'\nsay = 'Zzz.'\n[actions.toast]",
    );
    desk.edit("world.de.toml", "[verbs]", "[verbs]\nrest = 'warten'");
    desk.expect("check .", 0, &[]);

    let desk = Desk::inn();
    desk.edit("world.toml", "[things]", "[actions.carve]\ncommands = 'carve {text} on {thing}'\nroles.text.takes = 'words'\nsay = 'No.'\n[things]");
    desk.expect("check .", 0, &[]);
    desk.edit("world.toml", "[things]", "[words.rewrites]\ncarve = 'qq'\n[things]");
    desk.expect("check .", 1, &["does not parse back to the action `carve`"]);
}

#[test]
fn the_shipped_languages_pass() {
    for locale in RegisteredLocale::all().iter().filter(|locale| !locale.tag().contains('-')) {
        Desk::new().expect(&format!("check {}", locale.tag()), 0, &["no faults"]);
    }
}

#[test]
fn the_shipped_worlds_pass() {
    for name in ["hall", "lighthouse"] {
        Desk::new().expect(&format!("check {name}"), 0, &["no faults"]);
    }
}

#[test]
fn a_word_has_a_table() {
    let desk = Desk::german_inn();
    let table = |command: &str| {
        desk.expect(command, 0, &[]).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let book = "sg pl nom Buch Bücher acc Buch Bücher dat Buch Büchern gen Buches Bücher";
    assert!(table("check de --word Buch(n)").ends_with(book));
    assert!(table("check de --word nehmen").contains("second present nimmst nehmt"));
    assert!(table("check de --word rot").contains("nom indef roter rote rotes"));
    assert!(
        table("check . --locale de --word Krug").starts_with("Krug (noun, m) sg pl nom Krug Krüge")
    );
    let unknown = table("check en-AU --word berry");
    assert!(unknown.contains("berry berries") && unknown.contains("past berried"), "{unknown}");
    desk.expect("check de --word Buch(neuter)", 1, &["unknown feature `neuter`"]);
}

#[test]
fn a_pipeline_is_checked_with_or_without_a_world() {
    let desk = Desk::inn();
    desk.write("p.toml", "extends = 'default'\nenvironmental = [{ type = 'dim', facet = 'smell', when = 'actor == bob' }]\n");
    desk.expect(
        "check p.toml",
        0,
        &["unknown name `bob`, unless a world has it", "unknown facet `smell`, unless"],
    );
    desk.expect("check p.toml --world .", 1, &["unknown name `bob`\n --> p.toml:2:"]);
    desk.expect("check p.toml --world hall", 1, &["unknown facet `smell`"]);
    desk.edit("p.toml", "smell", "size").expect("check p.toml --world hall", 0, &["no faults"]);
    desk.edit("p.toml", "== bob", "==").expect("check p.toml", 1, &["p.toml:2:"]);
    desk.expect("check hall --draw", 2, &["need a pipeline"]);

    desk.edit(
        "world.toml",
        "[rooms.inn]",
        "filters = [{ type = 'blind', when = 'mug.hiden' }]\n[rooms.inn]",
    );
    desk.expect("check default --world .", 1, &["world.toml:3:"]);
    desk.edit("world.toml", "hiden", "hidden").expect(
        "check default --world . --draw",
        0,
        &["when mug.hidden"],
    );
}

#[test]
fn a_pipeline_is_drawn_in_and_out() {
    let desk = Desk::new();
    let filters = r#"[{ type = 'dim', when = "score < 3 and actor != \n nothing" }, { type = 'blind', after = 'dim' }]"#;
    desk.write("p.toml", format!("extends = 'default'\nenvironmental = {filters}\n"));
    let text = desk.expect("check p.toml --draw", 0, &[]);
    let names = text.lines().filter_map(|line| line.split_whitespace().nth(2));
    let names: Vec<&str> = names.filter(|name| ["dim", "blind", "rules"].contains(name)).collect();
    assert_eq!(names, ["dim", "blind", "rules", "blind", "dim"]);
    assert_eq!(text.matches("when score < 3 and actor != nothing\n").count(), 2);
    desk.expect("check p.toml --draw dot", 0, &["digraph", r"environmental: dim\nwhen score < 3"]);
    desk.expect("check p.toml --draw mermaid", 0, &["flowchart", "dim<br>when score #lt; 3"]);
    desk.expect("check p.toml --draw svg", 0, &["<svg", "when score &lt; 3"]);
}
