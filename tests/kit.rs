//! The translator's kit: `translate`, `check`, and how locales are found and read.

use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;
use wordglass::language::{FolderLocale, RegisteredLocale, Template};
use wordglass::source::{Faults, Located, Sources};
use wordglass::world::Location;
use wordglass::{PipelineSpec, World};

use crate::cli::wordglass;
use crate::table::{HALL, Table, folder, pipeline};

const INN: &str = r#"include = "yard.toml"
bundles = "bells"
[rooms.inn]
description = "A fire crackles."
[things]
green_jug = { in = "inn" }
mug = { in = "inn" }
[actions.toast]
commands = "toast {thing}"
report = "{$actor} {-toast} {$thing}."
"#;
const YARD: &str = "things.'tür' = { name = 'hatch', in = 'inn', description = 'Low.' }\n";
const BELLS: &str = "actions.peal = { commands = 'peal', say = 'Bells.' }\n";
const WORDS: &str = r#"[nouns]
inn = "Gasthaus (n)"
jug = "Krug (m)"
mug = "Becher (m)"
hatch = "Luke (f)"
[adjectives]
green = "grün"
[verbs]
toast = "feiern {thing}"
peal = "bimmeln"
"#;
const MESSAGES: &str = r#"# inn-description = A fire crackles.
inn-description = Ein Feuer knistert.
tür-description = Niedrig.
toast = {$actor} {-feiern} {$thing}.
peal = Glocken.
"#;

/// A folder to work in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn inn() -> Self {
        let desk = Self::new();
        desk.write("world.toml", INN).write("yard.toml", YARD).write("bundles/bells.toml", BELLS);
        desk
    }

    fn german_inn() -> Self {
        let desk = Self::inn();
        desk.write("world.de.toml", WORDS).write("world.de.ftl", MESSAGES);
        desk
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    #[track_caller]
    fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{old} is not in {text}");
        self.write(name, text.replacen(old, new, 1))
    }

    /// Runs a command that must end with `status` and print each of `wanted`, and gives all it printed.
    #[track_caller]
    fn expect(&self, command: &str, status: i32, wanted: &[&str]) -> String {
        let (found, output, errors) = wordglass(self.0.path(), command, b"");
        let all = output + &errors;
        assert_eq!(found, status, "{command}:\n{all}");
        wanted
            .iter()
            .for_each(|text| assert!(all.contains(text), "{command}: no {text} in:\n{all}"));
        all
    }

    #[track_caller]
    fn play(&self, arguments: &str, lines: &str) -> String {
        let (status, output, errors) =
            wordglass(self.0.path(), &format!("run {arguments}"), lines.as_bytes());
        assert_eq!(status, 0, "{errors}");
        output
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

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

#[test]
fn tags_fall_back_in_any_spelling() {
    let reply = |tag| Table::at(&pipeline(&HALL, tag)).say("i");
    for (tag, same) in [
        ("de-LU", "de"),
        ("DE", "de"),
        ("de_ch", "de-CH"),
        ("de-CH-1996", "de-CH"),
        ("ja-Jpan-JP", "ja"),
        ("de-DE-u-co-phonebk", "de"),
        ("EN-x-pirate", "en"),
        ("fr-ca", "fr"),
    ] {
        assert_eq!(reply(tag), reply(same), "{tag}");
    }
    assert_eq!(pipeline(&HALL, "de_ch").language().tag, "de-CH");
    for tag in ["d", "deu-", "de--CH", "tlh", ""] {
        let error = PipelineSpec::standard().unwrap().locale(tag).build(&HALL).err().unwrap();
        assert!(error.to_string().contains(&format!("unknown locale `{tag}`")), "{error}");
    }
}

#[test]
fn a_world_without_the_players_language_says_so_at_the_start() {
    let files =
        folder(&[("world.toml", "rooms.inn = {}"), ("world.de-AT.toml", ""), ("world.fr.ftl", "")]);
    let world = Location::new(&files, "world.toml").load(&[]).unwrap();
    let opening = |tag| Table::at(&pipeline(&world, tag)).scratch.text(0).to_owned();
    for tag in ["ja", "de", "de-CH"] {
        let notice = format!("[This world has no translation into {tag}. It has: de-AT, en, fr.]");
        assert!(opening(tag).starts_with(&notice), "{}", opening(tag));
    }
    for tag in ["de-AT", "fr-CA", "en-AU"] {
        assert!(!opening(tag).contains("de-AT"), "{}", opening(tag));
    }
}

#[test]
fn a_folder_loads_in_the_library_as_on_the_command_line_however_it_was_saved() {
    let files = [
        ("grammar.toml", "[spellings]\nlarge = \"great\"\n"),
        ("words.toml", "[nouns]\nsuitcase = \"valise\"\n"),
        ("courtesy.toml", "fillers = [\"so\"]\n"),
        (
            "messages.ftl",
            "# Taking\ntake = {$actor} {-lift} {$thing ->\n    [pl] them\n   *[sg] {$thing}\n  }.\n\n  Grand.\n",
        ),
    ];
    let savers: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.trim_end().into(),
        |text| utf16(&text.replace('\n', "\r\n")),
    ];
    for save in savers {
        let desk = Desk::new();
        files.iter().for_each(|(name, text)| _ = desk.write(&format!("en_ie/{name}"), save(text)));
        let locale = FolderLocale::open(&desk.0.path().join("en_ie")).unwrap();
        let spec = PipelineSpec::standard().unwrap().with_locale(Arc::new(locale)).locale("en-IE");
        let reply = Table::at(&spec.build(&HALL).unwrap()).say("take the red valise so");
        assert_eq!(reply, "You lift the great red valise.\n\nGrand.");
        assert!(desk.play("hall --locale en_ie", "take the red valise so").contains(&reply));
    }
    let desk = Desk::new();
    desk.write("en-IE/messages.ftl", "# Old line ends\rwait = Grand.\r");
    assert!(desk.play("hall --locale en-IE", "wait").contains("Grand."));
    desk.write("en-IE/words.toml", b"\nnouns.door = 'dor\xe1s'\n");
    desk.expect("check en-IE", 1, &["words.toml:2: this is not UTF-8"]);
    assert!(
        FolderLocale::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("worlds").as_path()).is_err()
    );
}
