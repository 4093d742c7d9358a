//! The translator's kit: `translate`, `check`, and how locales are found and read.

mod checking;
mod skeletons;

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
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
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

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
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
    pub fn expect(&self, command: &str, status: i32, wanted: &[&str]) -> String {
        let (found, output, errors) = wordglass(self.0.path(), command, b"");
        let all = output + &errors;
        assert_eq!(found, status, "{command}:\n{all}");
        wanted
            .iter()
            .for_each(|text| assert!(all.contains(text), "{command}: no {text} in:\n{all}"));
        all
    }

    #[track_caller]
    pub fn play(&self, arguments: &str, lines: &str) -> String {
        let (status, output, errors) =
            wordglass(self.0.path(), &format!("run {arguments}"), lines.as_bytes());
        assert_eq!(status, 0, "{errors}");
        output
    }
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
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
