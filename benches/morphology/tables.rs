//! How each table's rows become questions. Rows for forms that games do not use are left out.

use wordglass::language::WordClass::{self, Adjective, Noun, Verb};

use super::regular;

pub struct Table {
    pub tag: &'static str,
    pub file: &'static str,
    pub row: fn(&[&str]) -> Option<Row>,
    /// The criterion of a regular word, as it is printed.
    pub regular: &'static str,
}

#[derive(Default)]
pub struct Row {
    pub class: WordClass,
    pub lemma: String,
    pub features: String,
    /// An adjective to put before the word.
    pub adjective: Option<String>,
    /// Whether to put an article before it.
    pub article: bool,
    /// The word that follows, which gives an onset.
    pub before: String,
    /// A fixed word that the table writes onto the form.
    pub suffix: &'static str,
    pub accepted: Vec<String>,
    pub regular: bool,
}

fn row(class: WordClass, lemma: &str, features: &str, form: &str, regular: bool) -> Row {
    let accepted = form.split('|').map(str::to_owned).collect();
    let (lemma, features) = (lemma.to_owned(), features.to_owned());
    Row { class, lemma, features, accepted, regular, ..Row::default() }
}

const fn table(
    tag: &'static str,
    file: &'static str,
    row: fn(&[&str]) -> Option<Row>,
    regular: &'static str,
) -> Table {
    Table { tag, file, row, regular }
}

const SPELT_OUT: &str = "not a letter or an abbreviation";

pub const TABLES: &[Table] = &[
    table(
        "en",
        "en_plurals_inflect.tsv",
        english_plural,
        "a common noun in -s, -es or -ies, but not after -o or -man",
    ),
    table("en", "en_a_an_inflect.txt", english_article, SPELT_OUT),
    table("en", "en_a_an_rosae.txt", english_article, SPELT_OUT),
    table("de", "de_adjectives.tsv", german_adjective, "takes endings, and keeps its consonants"),
    table(
        "de",
        "de_attested_np.tsv",
        german_phrase,
        "a strong singular, or a feminine plural in -(e)n",
    ),
    table(
        "es",
        "es_sigmorphon_dev.tsv",
        spanish_verb,
        "the stem of the infinitive and a model ending",
    ),
    table(
        "es",
        "rosae_rosaenlg-pluralize-es.tsv",
        spanish_plural,
        "a native ending, and no shift of stress",
    ),
    table(
        "es",
        "rosae_spanish-adjectives.tsv",
        spanish_adjective,
        "neither shortened nor a noun used as an adjective",
    ),
    table(
        "fr",
        "fr_sigmorphon_dev.tsv",
        french_verb,
        "first or second group, with its modern endings",
    ),
    table(
        "fr",
        "rosae_rosaenlg-pluralize-fr.tsv",
        french_plural,
        "-s; -x after -au and -eu; -al to -aux",
    ),
    table("fr", "rosae_french-adjectives.tsv", french_adjective, "the general rule for its ending"),
    table(
        "ja",
        "ja_unimorph_commands.tsv",
        japanese_verb,
        "godan or ichidan, and its spelling shows which",
    ),
];

fn english_plural(cells: &[&str]) -> Option<Row> {
    let &[lemma, forms] = cells else { return None };
    Some(row(Noun, lemma, "pl", forms, regular::english_plural(lemma, forms)))
}

fn english_article(cells: &[&str]) -> Option<Row> {
    let words = cells[0].split_once(' ')?.1;
    let plain = row(Noun, words, "indef sg", cells[0], regular::is_spelt_out(words));
    Some(Row { article: true, ..plain })
}

fn german_adjective(cells: &[&str]) -> Option<Row> {
    let &[lemma, case, article, gender, form] = cells else { return None };
    let article = match (article, gender) {
        // This is the ending after "keine" and "meine", which no name has.
        ("IND", "P") => return None,
        ("IND", _) => "indef",
        ("DEF", _) => "def",
        _ => "bare",
    };
    let case = case.to_lowercase().replace("akk", "acc");
    let agreement = if gender == "P" { "pl".into() } else { format!("sg {gender}") };
    let features = format!("{article} {case} {agreement}").to_lowercase();
    Some(row(Adjective, lemma, &features, form, regular::german_adjective(lemma, form)))
}

fn german_phrase(cells: &[&str]) -> Option<Row> {
    let &[article, adjective, noun, tags, phrase] = cells else { return None };
    let tag = |name: &str| tags.split('|').find_map(|tag| tag.strip_prefix(name));
    let (case, gender) = (tag("Case=")?, tag("Gender=").map_or("", |gender| &gender[..1]));
    let &[_, adjective_form, noun_form] = phrase.split(' ').collect::<Vec<_>>().as_slice() else {
        return None;
    };
    if regular::is_german_degree(adjective, adjective_form) {
        return None;
    }
    let number = if tag("Number=")? == "Plur" { "pl" } else { "sg" };
    let article = if article == "der" { "def" } else { "indef" };
    let features = format!("{article} {case} {number} {gender}").to_lowercase();
    let is_regular = regular::german_adjective(adjective, adjective_form)
        && regular::german_noun(noun, noun_form, &features);
    let mut row = row(Noun, noun, &features, phrase, is_regular);
    // Both genitives are right: "des Reichs" and "des Reiches".
    if case == "Gen" && noun_form.strip_prefix(noun) == Some("s") {
        row.accepted.push(format!("{}es", &phrase[..phrase.len() - 1]));
    }
    Some(Row { adjective: Some(adjective.to_owned()), article: true, ..row })
}

/// The features for the UniMorph tags of a Romance verb. The infinitive is the lemma.
fn romance(tags: &str) -> Option<String> {
    let features = match tags.split(';').collect::<Vec<_>>().as_slice() {
        ["V", "IND", "PRS", person, number] => {
            let person = ["first", "second", "third"].get(person.parse::<usize>().ok()? - 1)?;
            format!("present {person} {number}")
        }
        ["V", "POS", "IMP", "2", number] => format!("imperative {number}"),
        ["V", "POS", "IMP", "3", number] => format!("imperative formal {number}"),
        _ => return None,
    };
    Some(features.to_lowercase())
}

/// Rows with a reflexive pronoun are left out, because patterns and messages supply it.
fn romance_verb(cells: &[&str], is_regular: fn(&str, &str) -> bool) -> Option<Row> {
    let &[lemma, form, tags] = cells else { return None };
    let reflexive = lemma.ends_with("rse")
        || form.contains([' ', '’'])
        || form.ends_with("-toi")
        || form.ends_with("-vous");
    (!reflexive).then_some(row(Verb, lemma, &romance(tags)?, form, is_regular(lemma, form)))
}

fn spanish_verb(cells: &[&str]) -> Option<Row> {
    romance_verb(cells, regular::spanish_verb)
}

fn french_verb(cells: &[&str]) -> Option<Row> {
    romance_verb(cells, regular::french_verb)
}

fn spanish_plural(cells: &[&str]) -> Option<Row> {
    let &[_, lemma, form] = cells else { return None };
    Some(row(Noun, lemma, "pl", form, regular::spanish_plural(lemma, form)))
}

fn french_plural(cells: &[&str]) -> Option<Row> {
    let &[_, lemma, form] = cells else { return None };
    Some(row(Noun, lemma, "pl", form, regular::french_plural(lemma, form)))
}

fn agreement(gender: &str, number: &str) -> String {
    format!("{} {}", gender.to_lowercase(), if number == "P" { "pl" } else { "sg" })
}

fn spanish_adjective(cells: &[&str]) -> Option<Row> {
    let &[test, lemma, gender, number, form] = cells else { return None };
    let features =
        agreement(gender, number) + if test.ends_with("Before") { " before" } else { "" };
    Some(row(Adjective, lemma, &features, form, regular::spanish_adjective(lemma, form, &features)))
}

fn french_adjective(cells: &[&str]) -> Option<Row> {
    let &[_, lemma, gender, number, form, ref noun @ ..] = cells else { return None };
    let features = agreement(gender, number);
    let is_regular = regular::french_adjective(lemma, form, &features);
    let before = if let [noun, "True"] = noun { (*noun).to_owned() } else { String::new() };
    Some(Row { before, ..row(Adjective, lemma, &features, form, is_regular) })
}

/// Honorific and humble rows are left out: they are other verbs.
fn japanese_verb(cells: &[&str]) -> Option<Row> {
    let &[lemma, form, tags] = cells else { return None };
    let (features, suffix) = match tags {
        "V;PRS;IPFV" => ("plain", ""),
        "V;IMP;OBLIG" => ("imperative", ""),
        "V;IMP;OBLIG;POL" => ("masu nasai", ""),
        "V;IMP;OBLIG;NEG" => ("plain negative", ""),
        "V;IMP;COL" => ("te linking", ""),
        "V;IMP;POL" => ("te linking", "ください"),
        "V;IMP;NEG;COL" => ("nai negative linking", ""),
        "V;IMP;POL;NEG" => ("nai negative linking", "ください"),
        _ => return None,
    };
    Some(Row { suffix, ..row(Verb, lemma, features, form, regular::japanese_verb(lemma)) })
}
