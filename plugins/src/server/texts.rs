//! The server's own words. A language that has none gets the English ones.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use wordglass_core::language::{Piece, Template, falls_back_to};
use wordglass_core::source::{Faults, Sources};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/server/texts");
static ALL: LazyLock<Vec<Texts>> = LazyLock::new(|| FILES.files().map(Texts::read).collect());

/// The values of a text, by name.
pub type Values<'a> = &'a [(&'a str, &'a (dyn Display + Sync))];

pub struct Texts {
    tag: String,
    templates: BTreeMap<String, Template>,
}

impl Texts {
    pub fn of(tag: &str) -> &'static Self {
        ALL.iter().find(|texts| falls_back_to(tag, &texts.tag)).unwrap_or_else(|| Self::of("en"))
    }

    fn read(file: &include_dir::File<'_>) -> Self {
        let (mut sources, mut faults) = (Sources::default(), Faults::default());
        let tag = file.path().with_extension("").display().to_string();
        let source = sources.add(&tag, file.contents_utf8().unwrap_or_default());
        let templates = Template::parse_file(&source, &mut faults).into_iter().collect();
        faults.finish(&sources).expect("the shipped texts have no faults");
        Self { tag, templates }
    }

    pub fn get(&self, id: &str, values: Values<'_>) -> String {
        let mut text = String::new();
        for piece in &self.templates[id].pieces {
            match piece {
                Piece::Text(words) => text += words,
                Piece::Value(name, _) => {
                    let given = values.iter().filter(|value| value.0 == name);
                    given.for_each(|value| _ = write!(text, "{}", value.1));
                }
                _ => {}
            }
        }
        text
    }

    /// Whether `typed` is the server's command `word`, in English or in this language.
    pub fn is_word(&self, typed: &str, word: &str) -> bool {
        let own = self.templates.get(&format!("word-{word}")).map(|own| &own.pieces[..]);
        typed == word
            || matches!(own, Some([Piece::Text(all)]) if all.split(' ').any(|own| own == typed))
    }

    /// The labels of the web page.
    pub fn of_page(&self) -> BTreeMap<&str, String> {
        let ids = self.templates.keys();
        ids.filter_map(|id| Some((id.strip_prefix("page-")?, self.get(id, &[])))).collect()
    }
}
