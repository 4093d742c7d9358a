//! Genders, articles, pronouns and verb forms that the game will ask for, and not get.

use super::{Edition, Report};
use crate::Span;
use crate::cli::kit::place;
use crate::language::{Features, Language, Lexeme, Part, Piece, WordClass};
use crate::source::{Faults, Located};
use crate::state::flag;
use crate::world::Manner;

pub fn check(edition: &Edition<'_>, language: &Language, report: &mut Report) {
    let mut notes = Vec::new();
    if edition.of_locale {
        tables(language, &mut notes);
    }
    let place = |(span, text)| (place(&edition.layers.sources, span), text);
    notes.extend(genders(edition, language).into_iter().chain(verbs(edition, language)).map(place));
    report.list(notes, |left| format!("{} lacks {left} more forms", language.tag));
}

/// Each feature of a set, alone.
pub fn each(features: Features) -> impl Iterator<Item = Features> + Clone {
    (0..64).map(|bit| Features(1 << bit)).filter(move |&one| features.has(one))
}

/// All the features that some of these keys ask for.
pub fn asked<'a>(language: &Language, keys: impl Iterator<Item = &'a Located>) -> Features {
    let names = keys.flat_map(|key| key.split([' ', ',']));
    names.filter_map(|name| language.features.get(name)).fold(Features(0), |all, one| all | one)
}

/// The keys of the rules for a class of word.
pub fn rule_keys(language: &Language, class: WordClass) -> impl Iterator<Item = &Located> {
    language.grammar.inflection.get(&class).into_iter().flatten().flat_map(|block| block.keys())
}

/// The genders that nouns have. Pronouns for men and women do not count.
pub fn genders_of(language: &Language) -> Features {
    let rules = [WordClass::Noun, WordClass::Adjective]
        .into_iter()
        .flat_map(|class| rule_keys(language, class));
    let asked = asked(language, language.grammar.articles.keys().chain(rules)) & Features::GENDERS;
    // Rules tend to name only the feminine, and leave the masculine as what remains.
    if asked == Features(0) { asked } else { asked | Features::MASCULINE }
}

fn genders(edition: &Edition<'_>, language: &Language) -> Vec<(Span, String)> {
    let (world, genders, mut lexicon) =
        (edition.world, genders_of(language), language.lexicon.clone());
    let layers = edition
        .layers
        .list
        .iter()
        .filter(|layer| edition.concerns(layer) && genders != Features(0));
    // A character has a sex, and a proper name no article. Other words are only typed.
    let needs_gender = |key: &str| {
        let Some(concept) = world.concepts.id(key) else { return true };
        let noun = world.concepts[concept].parts.as_ref().map_or(concept, |parts| parts.0);
        let mut bearers =
            world.kinds.iter().map(|pair| pair.1).filter(|kind| kind.name.noun == noun);
        bearers.any(|kind| {
            (kind.named_by.0 != 0 || world.generator.is_some())
                && kind.flags & (flag::MALE | flag::FEMALE) == 0
                && !kind.name.manner.has(Manner::PROPER)
        })
    };
    let mut notes = Vec::new();
    for (key, entries) in layers.flat_map(|layer| &layer.glossary.nouns) {
        let Some(entry) = entries.first() else { continue };
        let Ok(word) = lexicon.entry(WordClass::Noun, entry, &language.features) else { continue };
        let Lexeme { lemma, features, .. } = &lexicon[word];
        if !features.meets(Features::GENDERS | Features::PLURAL | Features::PROPER)
            && needs_gender(key)
        {
            let all = language.features.show(genders).replace(' ', ", ");
            notes.push((
                entry.span,
                format!("`{lemma}` has no gender; give it one of {all}, as in \"{lemma} (m)\""),
            ));
        }
    }
    notes
}

fn tables(language: &Language, notes: &mut Vec<(String, String)>) {
    let Language { grammar, features: names, sources, tag, .. } = language;
    let genders = genders_of(language);
    let of_things = if genders == Features(0) { Features::NEUTER } else { genders };
    let cross = |firsts: Vec<Features>, seconds: Features| -> Vec<Features> {
        firsts
            .into_iter()
            .flat_map(|first| each(seconds).map(move |second| first | second))
            .collect()
    };
    let singular = Features::THIRD | Features::SINGULAR;
    // Many languages have no indefinite plural, and some no articles at all.
    let determiners = asked(language, grammar.articles.keys());
    let articles =
        each(determiners & (Features::DEFINITE | Features::INDEFINITE | Features::WHICH))
            .map(|one| one | singular);
    let plural = determiners
        .has(Features::DEFINITE)
        .then_some(Features::DEFINITE | Features::THIRD | Features::PLURAL);
    let articles = cross(cross(articles.chain(plural).collect(), of_things), names.cases);
    let persons = [Features::FIRST, Features::SECOND]
        .map(|person| person | Features::SINGULAR | Features::ANIMATE | Features::NEUTER);
    let others =
        [Features::UNKNOWN, Features::ASKED].map(|sort| sort | singular | Features::NEUTER);
    let third = cross(
        vec![singular | Features::PRONOUN],
        of_things | Features::MASCULINE | Features::FEMININE,
    );
    // Where a third person has no pronoun its name serves, which is only clumsy for the main cases.
    let third = cross(third, Features::SUBJECT | Features::OBJECT);
    let pronouns = [cross([persons, others].concat(), names.cases), third].concat();
    for (what, table, needed) in
        [("article", &grammar.articles, articles), ("pronoun", &grammar.pronouns, pronouns)]
    {
        let cells = names.cells(table, &mut Faults::default());
        let file = sources.files().iter().rfind(|file| file.name.ends_with("grammar.toml"));
        let heading =
            file.map(|file| file.base + file.text.find(&format!("[{what}s]")).unwrap_or(0));
        let span = table.keys().last().map(|key| key.span).or(heading.map(|at| Span::new(at, at)));
        for features in needed.into_iter().filter(|&features| cells.get(features).is_none()) {
            let idle = Features::PRONOUN | Features::ANIMATE;
            let idle = if features.has(Features::THIRD) { idle } else { idle | Features::NEUTER };
            let idle = if what == "article" { idle | Features::THIRD } else { idle };
            let text = format!("{tag} has no {what} for `{}`", names.show(features.without(idle)));
            notes.push((place(sources, span.unwrap_or_default()), text));
        }
    }
}

fn verbs(edition: &Edition<'_>, language: &Language) -> Vec<(Span, String)> {
    let Language { lexicon, inflection, grammar, features: names, .. } = language;
    let persons = [
        Features::SECOND | Features::SINGULAR,
        Features::THIRD | Features::SINGULAR,
        Features::THIRD | Features::PLURAL,
    ];
    let layers = || edition.layers.list.iter().filter(|layer| edition.concerns(layer));
    let mut wanted: Vec<(Span, &str, Features)> = Vec::new();
    for (_, template) in layers().flat_map(|layer| &layer.messages) {
        let mut pieces: Vec<&Piece> = template.pieces.iter().collect();
        while let Some(piece) = pieces.pop() {
            match piece {
                Piece::Verb(lemma, _) => wanted.extend(
                    persons.map(|own| (template.span, lemma.as_str(), own | Features::PRESENT)),
                ),
                Piece::Select(_, cases, _) => pieces.extend(cases.iter().flat_map(|case| &case.1)),
                _ => {}
            }
        }
    }
    for (sense, patterns) in layers().flat_map(|layer| &layer.glossary.verbs) {
        let first =
            language.patterns.iter().find(|own| edition.world.senses.id(sense) == Some(own.sense));
        // A command that is done to nothing is often no verb, as "inventory" is not.
        let takes_thing = |part: &Part| matches!(part, Part::Slot(_, takes, _) if !takes.is_text());
        let parts = first
            .filter(|own| own.parts.iter().any(takes_thing))
            .into_iter()
            .flat_map(|own| &own.parts);
        for part in parts {
            if let (Part::Verb(verbs), Some(text)) = (part, patterns.first()) {
                let lemma = lexicon[verbs[0]].lemma.as_str();
                wanted.extend(text.contains(lemma).then_some((
                    text.span,
                    lemma,
                    Features::COMMAND,
                )));
            }
        }
    }
    let mut seen = std::collections::HashSet::new();
    let lacking = wanted.into_iter().filter(|&(_, lemma, features)| {
        let regular =
            Lexeme { lemma: lemma.to_owned(), class: WordClass::Verb, ..Lexeme::default() };
        let verb = lexicon.find(WordClass::Verb, lemma).map_or(&regular, |known| &lexicon[known]);
        inflection.lacks(grammar, verb, features) && seen.insert(lemma)
    });
    let help = "add an ending rule, or list it in `verb_forms`";
    lacking
        .map(|(span, lemma, features)| {
            (span, format!("no rule gives `{}` of `{lemma}`; {help}", names.show(features)))
        })
        .collect()
}
