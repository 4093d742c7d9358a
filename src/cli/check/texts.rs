//! What a translation lacks, what has gone stale, and the values that its messages use.

use super::{Edition, Report};
use crate::Span;
use crate::cli::kit::{Catalogue, Item, Layers, Sort, comments, place, squeeze};
use crate::language::Piece;
use crate::source::{Fault, Faults, SourceFile};
use crate::world::{Location, Task};

/// The game plays without these, in the author's words.
pub fn missing<'a>(items: impl Iterator<Item = &'a Item>, layers: &Layers, report: &mut Report) {
    let (lacking, tag): (Vec<&Item>, _) =
        (items.filter(|item| layers.lacks(item)).collect(), &layers.tag);
    for items in lacking.chunk_by(|a, b| a.sort == b.sort) {
        let sort = items[0].sort;
        let note = |item: &&Item| {
            (item.place.clone(), format!("{tag} lacks the {} `{}`", sort.singular(), item.id))
        };
        report.list(items.iter().map(note).collect(), |left| {
            format!("{tag} lacks {left} more {}", sort.plural())
        });
    }
}

/// Loading skips a locale's message for an id that nothing has, since the world at hand is not all.
pub fn unknown_ids(catalogue: &Catalogue, layers: &Layers, report: &mut Report) {
    let messages =
        layers.list.iter().filter(|layer| layer.of_locale).flat_map(|layer| &layer.messages);
    let mut unknown: Vec<_> =
        messages.filter(|(id, _)| catalogue.find(Sort::Message, id).is_none()).collect();
    let verbs = layers
        .list
        .iter()
        .filter(|layer| layer.of_locale)
        .flat_map(|layer| layer.glossary.verbs.keys());
    let mut idle: Vec<_> = verbs.filter(|id| catalogue.find(Sort::Verb, id).is_none()).collect();
    for task in Task::all() {
        if let Some(Ok(world)) = (unknown.len() + idle.len() > 0)
            .then(|| Location::new(&(task.folder)(), task.file).load(&[]))
        {
            unknown.retain(|(id, _)| world.messages.id(id).is_none());
            idle.retain(|id| world.senses.id(id).is_none());
        }
    }
    let mut faults = Faults::default();
    for (id, template) in unknown {
        let known = catalogue.0.iter().filter(|item| item.sort == Sort::Message);
        faults.push(Fault::unknown(
            template.span,
            "message",
            id,
            known.map(|item| item.id.as_str()),
        ));
    }
    report.faults(faults, &layers.sources);
    // A locale can offer verbs to worlds that define them.
    let note = |id: &crate::source::Located| {
        (place(&layers.sources, id.span), format!("no bundle or task has the verb `{}`", id.value))
    };
    report.list(idle.into_iter().map(note).collect(), |left| format!("nor {left} more verbs"));
}

/// A comment that no longer matches shows that the message under it translates an older text.
pub fn stale_comments<'a>(
    files: impl Iterator<Item = &'a SourceFile>,
    catalogue: &Catalogue,
    layers: &Layers,
    report: &mut Report,
) {
    for file in files.filter(|file| crate::source::file_key(&file.name).ends_with(".ftl")) {
        let (all, mut faults) = (comments::read(&file.text), Faults::default());
        for comment in &all {
            let Some(item) = catalogue.find(Sort::Message, comment.id) else { continue };
            // Another comment with this id may be a wording that the translator has set aside.
            let same_id = || all.iter().filter(|other| other.id == comment.id);
            if same_id().any(|other| squeeze(&other.original) == squeeze(&item.original)) {
                continue;
            }
            let span = Span::new(file.base + comment.range.start, file.base + comment.range.end);
            let cause =
                format!("`{}` is stale: its original at {} has changed", item.id, item.place);
            let messages = || layers.list.iter().flat_map(|layer| &layer.messages);
            let in_file = |span| layers.sources.file(span).is_some_and(|own| own.base == file.base);
            if messages().any(|(id, template)| *id == item.id && in_file(template.span)) {
                let new = comments::write(item, &item.id);
                let help =
                    format!("revise the message, and then make the comment:\n{}", new.trim_end());
                faults.push(Fault::new(span, cause).help(help));
            } else {
                let help = "delete the comment, and run `wordglass translate` again";
                report.note(&place(&layers.sources, span), format!("{cause}; {help}"));
            }
        }
        report.faults(faults, &layers.sources);
    }
}

/// Tells whether every message uses only values that it has.
pub fn values(catalogue: &Catalogue, edition: &Edition<'_>, report: &mut Report) -> bool {
    let Edition { world, layers, .. } = edition;
    let (mut faults, mut sound, mut dropped) = (Faults::default(), true, Vec::new());
    let mut seen = std::collections::HashSet::new();
    for layer in layers.list.iter().rev() {
        for (id, template) in layer.messages.iter().rev().filter(|message| seen.insert(&message.0))
        {
            let Some(given) = world.messages.id(id).map(|id| &world.messages[id]) else { continue };
            let used = template.values();
            let wrong: Vec<_> =
                used.iter().filter(|name| !given.iter().any(|own| own == *name)).collect();
            for name in &wrong {
                faults.push(Fault::unknown(
                    template.span,
                    "value",
                    name,
                    given.iter().map(String::as_str),
                ));
            }
            sound &= wrong.is_empty();
            let original = catalogue
                .find(Sort::Message, id)
                .filter(|_| wrong.is_empty() && edition.concerns(layer));
            // Many languages leave the actor unsaid, and a thing's own text can name it in words.
            let printed = original.into_iter().flat_map(|item| printed(&item.template.pieces));
            for name in
                printed.filter(|name| !used.contains(name) && !["actor", "self"].contains(name))
            {
                dropped.push((
                    template.span,
                    format!("`{id}` leaves out ${name}, which the original shows"),
                ));
            }
        }
    }
    dropped.sort_by_key(|note| note.0.start);
    dropped.dedup();
    let dropped = dropped.into_iter().map(|(span, text)| (place(&layers.sources, span), text));
    report.list(dropped.collect(), |left| format!("{} leaves out {left} more values", layers.tag));
    report.faults(faults, &layers.sources);
    sound
}

/// The values that a message always shows.
fn printed(pieces: &[Piece]) -> impl Iterator<Item = &str> {
    pieces.iter().filter_map(|piece| match piece {
        Piece::Value(name, features) if !features.iter().any(|own| own == "pronoun") => {
            Some(name.as_str())
        }
        Piece::Measure(name, _) => Some(name.as_str()),
        _ => None,
    })
}
