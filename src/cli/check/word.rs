//! `check --word`: the forms of one word.

use std::io::Write;

use super::Folders;
use super::forms::{asked, each, genders_of, rule_keys};
use crate::World;
use crate::cli::Outcome;
use crate::cli::kit::Layers;
use crate::language::{Features, Language, Lexeme, WordClass};
use crate::source::{Located, Sources};

const CLASSES: [(WordClass, &str); 3] =
    [(WordClass::Noun, "noun"), (WordClass::Adjective, "adjective"), (WordClass::Verb, "verb")];

pub fn table(
    world: &World,
    tag: &str,
    folders: &Folders,
    entry: &str,
    out: &mut impl Write,
) -> Outcome {
    let mut language = Language::new(world, tag, folders)?;
    let Language { lexicon, features: names, .. } = &mut language;
    // The lexicon has only the words of this world, and the locale knows more.
    for layer in Layers::new(world, tag, folders)?.list {
        for (class, table) in [
            (WordClass::Noun, layer.glossary.nouns),
            (WordClass::Adjective, layer.glossary.adjectives),
        ] {
            table
                .values()
                .flat_map(|entries| entries.iter())
                .for_each(|known| _ = lexicon.entry(class, known, names));
        }
    }
    let mut sources = Sources::default();
    let file = sources.add("--word", entry);
    let entry = Located {
        value: file.text.to_string(),
        span: (file.base..file.base + file.text.len()).into(),
    };
    let lemma = entry.split(['(', '（']).next().unwrap_or_default().trim();
    if lemma.is_empty() {
        return Err(crate::cli::Failure::Usage(crate::Error::new("`--word` needs a lemma")));
    }
    let known = CLASSES.map(|(class, _)| lexicon.find(class, lemma).is_some());
    let mut words = Vec::new();
    for ((class, name), is_known) in CLASSES.into_iter().zip(known) {
        let word = lexicon.entry(class, &entry, names).map_err(|fault| fault.report(&sources))?;
        // Only a noun has a gender. A new word without one could be of any class.
        let fits = match lexicon[word].features.meets(Features::GENDERS) {
            true => class == WordClass::Noun,
            false => is_known || !known.contains(&true),
        };
        words.extend(fits.then_some((word, name, is_known)));
    }
    let tables = words.into_iter().map(|(word, class, is_known)| {
        let word = &language.lexicon[word];
        let features = language.features.show(word.features);
        let details = [class, &features, if is_known { "" } else { "not in the lexicon" }];
        let details: Vec<&str> = details.into_iter().filter(|detail| !detail.is_empty()).collect();
        format!("{} ({})\n{}", word.lemma, details.join(", "), forms(&language, word))
    });
    Ok(write!(out, "{}", tables.collect::<Vec<_>>().join("\n"))?)
}

/// A grid of the features that the rules tell apart, and then any other forms that they name.
fn forms(language: &Language, word: &Lexeme) -> String {
    let Language { grammar, features: names, .. } = language;
    let irregular = word.forms.iter().fold(Features(0), |all, cell| all | cell.0);
    let asked = asked(language, rule_keys(language, word.class)) | irregular;
    let axis = |group: Features| {
        if asked.meets(group) { each(group).collect() } else { vec![Features(0)] }
    };
    let cross = |firsts: Vec<Features>, seconds: Vec<Features>| -> Vec<Features> {
        firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| first | second)).collect()
    };
    let numbers = || each(Features::NUMBERS).collect::<Vec<_>>();
    let (rows, columns) = match word.class {
        WordClass::Noun => (axis(names.cases), numbers()),
        WordClass::Adjective => (
            cross(
                axis(Features::DEFINITE | Features::INDEFINITE | Features::BARE),
                axis(names.cases),
            ),
            cross(
                numbers(),
                if genders_of(language) == Features(0) {
                    vec![Features(0)]
                } else {
                    axis(genders_of(language))
                },
            ),
        ),
        WordClass::Verb => (
            cross(
                each(asked & (Features::PRESENT | Features::PAST)).collect(),
                axis(Features::PERSONS),
            ),
            numbers(),
        ),
    };
    let form = |features| grammar.respell(&language.inflection.inflect(grammar, word, features));
    let mut grid = vec![
        [Features(0)].iter().chain(&columns).map(|&column| names.show(column)).collect::<Vec<_>>(),
    ];
    for &row in &rows {
        grid.push(
            std::iter::once(names.show(row))
                .chain(columns.iter().map(|&column| form(row | column)))
                .collect(),
        );
    }
    grid.retain(|_| !rows.is_empty());
    let in_grid = rows.iter().chain(&columns).fold(Features::GENDERS, |all, &one| all | one);
    let typed = grammar.typed.get(&word.class).into_iter().flatten();
    let typed = typed.filter_map(|set| names.parse(set, set.span).ok());
    let printed = (word.class == WordClass::Verb).then_some(Features::COMMAND);
    let mut others: Vec<Features> = Vec::new();
    for features in printed.into_iter().chain(typed).chain(word.forms.iter().map(|cell| cell.0)) {
        others.extend((!in_grid.has(features) && !others.contains(&features)).then_some(features));
    }
    grid.extend(others.into_iter().map(|features| vec![names.show(features), form(features)]));
    align(&grid)
}

fn align(grid: &[Vec<String>]) -> String {
    let width = |text: &String| textwrap::core::display_width(text);
    let widest =
        |column| grid.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("  {cell}{}", " ".repeat(widest(column) - width(cell))));
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    grid.iter().map(line).collect()
}
