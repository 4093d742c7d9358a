//! Measures the locales' paradigms against public inflection tables.
//!
//! `cargo bench --bench morphology -- TABLES_DIR [LOCALES_DIR] [--misses TAG]`

mod regular;
mod tables;

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use wordglass::World;
use wordglass::language::{Features, FolderLocale, Language, Lexeme, Locale, WordClass};
use wordglass::source::Faults;

use tables::{Row, TABLES};

type Outcome<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: morphology TABLES_DIR [LOCALES_DIR] [--misses TAG]";

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

fn run() -> Outcome<()> {
    let (mut folders, mut misses) = (Vec::new(), None);
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--misses" => misses = Some(arguments.next().ok_or(USAGE)?),
            _ => folders.push(argument),
        }
    }
    // A bare `cargo bench` runs every benchmark, and this one has nothing to read.
    let Some(tables) = folders.first().map(Path::new) else {
        println!("{USAGE}");
        return Ok(());
    };
    let locales = folders.get(1).map(Path::new);
    println!("| Locale | Table | All rows | Regular words | Regular means |");
    println!("|---|---|---|---|---|");
    let mut missed = Vec::new();
    for table in TABLES.iter().filter(|t| misses.as_ref().is_none_or(|tag| tag == t.tag)) {
        let path = tables.join(table.file);
        let text =
            std::fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
        let speaker = match Speaker::new(table.tag, locales) {
            Ok(speaker) => speaker,
            Err(error) => {
                eprintln!("{}: not measured: {error}", table.file);
                continue;
            }
        };
        let (mut all, mut regular) = (Score::default(), Score::default());
        let cells = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        for row in cells.filter_map(|cells| (table.row)(&cells)) {
            let made = speaker.say(&row).unwrap_or_else(|error| format!("({error})"));
            let right = row.accepted.iter().any(|form| form.to_lowercase() == made.to_lowercase());
            all.count(right);
            if row.regular {
                regular.count(right);
            }
            if !right {
                let sort = if row.regular { "regular" } else { "irregular" };
                let (lemma, features, wanted) = (&row.lemma, &row.features, row.accepted.join("|"));
                missed.push(format!("{sort}\t{lemma}\t{features}\tmade {made}\twanted {wanted}"));
            }
        }
        println!("| {} | {} | {all} | {regular} | {} |", table.tag, table.file, table.regular);
    }
    if misses.is_some() {
        missed.sort_by_key(|miss| !miss.starts_with("regular"));
        println!("\n{}", missed.join("\n"));
    }
    Ok(())
}

#[derive(Default)]
struct Score {
    right: u32,
    rows: u32,
}

impl Score {
    fn count(&mut self, right: bool) {
        self.right += u32::from(right);
        self.rows += 1;
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let percent = 100.0 * f64::from(self.right) / f64::from(self.rows.max(1));
        write!(f, "{percent:.1}% ({}/{})", self.right, self.rows)
    }
}

struct Speaker(Language);

impl Speaker {
    fn new(tag: &str, locales: Option<&Path>) -> Outcome<Self> {
        let (tag, extra) = match locales {
            // Under its own tag the folder would be laid over the embedded locale, not replace it.
            Some(locales) => {
                let folder = FolderLocale::open(&locales.join(tag))?;
                (
                    "und",
                    vec![Arc::new(FolderLocale { tag: "und".into(), ..folder }) as Arc<dyn Locale>],
                )
            }
            None => (tag, Vec::new()),
        };
        Ok(Self(Language::new(&*World::parse("rooms.room = {}")?, tag, &extra)?))
    }

    /// The form that the row asks for, with its adjective and article if it has them.
    fn say(&self, row: &Row) -> Outcome<String> {
        let Language { grammar, inflection, features: names, .. } = &self.0;
        let features = names.parse(&row.features, Default::default()).map_err(|e| e.cause)?;
        let features = features | self.onset(&row.before);
        let mut words =
            inflection.inflect(grammar, &self.word(row.class, &row.lemma, features), features);
        if let Some(adjective) = &row.adjective {
            let adjective = self.word(WordClass::Adjective, adjective, features);
            words = format!("{} {words}", inflection.inflect(grammar, &adjective, features));
        }
        if row.article {
            let articles = names.cells(&grammar.articles, &mut Faults::default());
            let article = articles.get(features | self.onset(&words)).ok_or("no article")?;
            words = format!("{article} {words}");
        }
        Ok(words + row.suffix)
    }

    /// The word that a translator gets by writing the bare lemma, and a noun's gender.
    fn word(&self, class: WordClass, lemma: &str, features: Features) -> Lexeme {
        let lexicon = &self.0.lexicon;
        let known = lexicon.find(class, lemma).map(|word| &lexicon[word]);
        let gender = features & Features::GENDERS;
        let known = known.filter(|word| class != WordClass::Noun || word.features.has(gender));
        known.cloned().unwrap_or_else(|| Lexeme { lemma: lemma.into(), class, ..Lexeme::default() })
    }

    fn onset(&self, words: &str) -> Features {
        let words = words.to_lowercase();
        let onsets = self.0.grammar.onsets.iter();
        let listed =
            onsets.flat_map(|(name, starts)| starts.iter().map(move |start| (start, name)));
        let longest = listed.filter(|onset| words.starts_with(onset.0)).max_by_key(|o| o.0.len());
        longest.and_then(|onset| self.0.features.get(onset.1)).unwrap_or_default()
    }
}
