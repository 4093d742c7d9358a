//! The comments that a translation's files still need, and where they go.

use std::io::Write;
use std::path::PathBuf;

use super::draft::Draft;
use crate::cli::Outcome;
use crate::cli::kit::{Entry, Item, Layers, Sort, comments, is_own, squeeze};
use crate::source::{Faults, Sources, parse_toml};

/// How many names are shown beside a word.
const NAMES: usize = 4;

const MESSAGES: &str = r#"### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {-lemma} is a
### verb. Its subject is the name right before it, or the one in {NOM($thing)}; other names are `acc`.
### {AGREE("lemma", $thing)} is an adjective that agrees with that name. The text of a rule can always
### use $actor, and that of a thing $self too. Indent every line of a message but the first.
"#;

const WORDS: &str = r#"# Write each entry under its comment, with the same key. In a list, the first is printed and all are
# understood.
#
# A word is a lemma, and then its features and irregular forms: "Buch (n; pl = Bücher)". One noun can
# stand for adjectives and a noun together, under a key such as "brass key". A verb's pattern keeps
# the roles of the original, in any order and with any case: "geben {person:dat} {thing}".
"#;

pub struct Skeleton<'a> {
    /// The items that no file has an entry or a comment for.
    items: Vec<Item>,
    layers: &'a Layers,
}

impl<'a> Skeleton<'a> {
    pub fn new(mut items: Vec<Item>, layers: &'a Layers, files: &[Draft]) -> Self {
        // A world's own bundle can have a translation beside it.
        let is_done = |entry: Entry<'_>| is_own(entry.layer) && entry.layer.tag == layers.tag;
        items.retain(|item| !layers.entry(item).is_some_and(is_done));
        for file in files {
            let is_ftl = file
                .path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"));
            let (comments, name) = (comments::read(&file.text), file.path.canonicalize().ok());
            let is_this = |span| {
                let source = layers.sources.file(span).map(|source| PathBuf::from(&source.name));
                source.is_some_and(|source| name.is_some() && source.canonicalize().ok() == name)
            };
            items.retain(|item| {
                let dotted = format!("{}.{}", item.sort.plural(), key(item));
                let commented = comments.iter().any(|comment| match item.sort {
                    Sort::Message => is_ftl && comment.id == item.id,
                    sort => {
                        comment.id == dotted
                            || (comment.id == item.id && comment.table == sort.plural())
                    }
                });
                !commented && !layers.entry(item).is_some_and(|entry| is_this(entry.span))
            });
        }
        Self { items, layers }
    }

    pub fn write(&self, words: PathBuf, messages: PathBuf, out: &mut impl Write) -> Outcome {
        for (path, head, sorts) in
            [(words, WORDS, &Sort::WORDS[..]), (messages, MESSAGES, &[Sort::Message])]
        {
            let mut file = Draft::open(path)?;
            let (shown, mut counts) = (file.path.display().to_string(), Vec::new());
            if file.is_new() {
                file.text = head.to_owned();
            }
            for &sort in sorts {
                let items: Vec<&Item> =
                    self.items.iter().filter(|item| item.sort == sort).collect();
                if !items.is_empty() {
                    self.add(&mut file, sort, &items)?;
                    counts.push(format!("{}: {}", sort.plural(), items.len()));
                }
            }
            if counts.is_empty() && !file.is_new() {
                writeln!(out, "Nothing to add to {shown}")?;
                continue;
            }
            file.save()?;
            let done = if file.is_new() { "Wrote" } else { "Added to" };
            let counts = if counts.is_empty() { "empty".into() } else { counts.join(", ") };
            writeln!(out, "{done} {shown} ({counts})")?;
        }
        Ok(())
    }

    fn add(&self, file: &mut Draft, sort: Sort, items: &[&Item]) -> Outcome {
        let (at, heading, prefix) = match sort {
            Sort::Message => (file.text.len(), String::new(), String::new()),
            _ => spot(file, sort.plural())?,
        };
        let (mut lines, mut source) = (heading, "");
        for item in items {
            let from =
                item.place.rsplit(['/', '\\']).next().and_then(|file| file.split(':').next());
            let from = from.unwrap_or_default();
            if sort == Sort::Message && std::mem::replace(&mut source, from) != from {
                lines += &format!("\n## {from}\n");
            }
            lines += "\n";
            lines.extend(self.hints(item).map(|hint| format!("# {hint}\n")));
            lines += &comments::write(item, &format!("{prefix}{}", key(item)));
        }
        file.insert(at, &lines);
        Ok(())
    }

    fn hints(&self, item: &Item) -> impl Iterator<Item = String> {
        let used = item.template.values();
        let unused = item.values.iter().filter(|name| {
            !["actor", "self"].contains(&name.as_str()) && !used.contains(&name.as_str())
        });
        let unused: Vec<String> = unused.map(|name| format!("${name}")).collect();
        let names = item.names.iter().take(NAMES).map(String::as_str);
        let names: Vec<&str> = names.chain((item.names.len() > NAMES).then_some("…")).collect();
        let usage = match item.sort {
            Sort::Message if !unused.is_empty() => {
                Some(format!("Can also use {}", unused.join(", ")))
            }
            Sort::Noun if names.is_empty() => Some("Only typed, never printed".to_owned()),
            Sort::Noun | Sort::Adjective if !names.is_empty() && names != [&item.id] => {
                Some(format!("As in {}", names.join(", ")))
            }
            _ => None,
        };
        let inherited = self
            .layers
            .entry(item)
            .filter(|entry| entry.text != item.original && !entry.layer.is_original);
        let inherited = inherited
            .map(|entry| format!("For now, from {}: {}", entry.layer.tag, squeeze(&entry.text)));
        usage.into_iter().chain(inherited)
    }
}

fn key(item: &Item) -> String {
    let bare = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    match item.sort == Sort::Message || item.id.chars().all(bare) {
        true => item.id.clone(),
        false => serde_json::json!(item.id).to_string(),
    }
}

/// Where new keys of a TOML table can stand, with the heading and the prefix that they need there.
fn spot(file: &Draft, table: &str) -> Result<(usize, String, String), crate::Error> {
    let (mut sources, mut faults) = (Sources::default(), Faults::default());
    let source = sources.add(&file.path.display().to_string(), &file.text);
    let exists =
        parse_toml(&source, &mut faults).is_some_and(|root| root.get_ref().get(table).is_some());
    faults.finish(&sources)?;
    let (mut headers, mut at, mut last_filled) = (Vec::new(), 0, 0);
    for line in file.text.split_inclusive('\n') {
        headers.extend(comments::header(line).map(|name| (name, last_filled)));
        at += line.len();
        last_filled = if line.trim().is_empty() { last_filled } else { at };
    }
    let end_before = |index: usize| headers.get(index).map_or(at, |header| header.1);
    Ok(match headers.iter().position(|header| header.0 == table) {
        Some(index) => (end_before(index + 1), String::new(), String::new()),
        None if exists => (end_before(0), String::new(), format!("{table}.")),
        None => (at, format!("\n[{table}]\n"), String::new()),
    })
}
