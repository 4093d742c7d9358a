//! What happens where two words meet: "an" before a vowel, "im" for "in dem", "d'" for "de".

use rustc_hash::FxHashMap;
use wordglass_core::language::{Features, Language, write_like};
use wordglass_core::message::{Mark, Phrases};

pub struct Joins {
    /// Beginnings of words, longest first, and the feature that each gives.
    onsets: Vec<(String, Features)>,
    /// Every feature that an onset can give.
    pub onset_features: Features,
    vowel: Option<Features>,
    /// What each word does before the next.
    words: FxHashMap<String, Join>,
}

#[derive(Default)]
struct Join {
    /// The articles that it merges with, and the result.
    contractions: Vec<(String, String)>,
    elided: Option<String>,
}

impl Joins {
    pub fn new(language: &Language) -> Self {
        let Language { grammar, lexicon, features: names, .. } = language;
        let feature = |name: &str| names.get(name).unwrap_or_default();
        let onset_features = grammar.onsets.keys().fold(Features(0), |all, key| all | feature(key));
        // A word that states its own onset, as "hache" must, is the longest beginning that fits it.
        let own = lexicon.iter().map(|(_, word)| (&word.lemma, word.features & onset_features));
        let listed = grammar
            .onsets
            .iter()
            .flat_map(|(name, starts)| starts.iter().map(move |start| (start, feature(name))));
        let all = own.filter(|own| own.1 != Features(0)).chain(listed);
        let mut onsets: Vec<_> = all.map(|(start, onset)| (start.to_lowercase(), onset)).collect();
        onsets.sort_by_key(|onset| std::cmp::Reverse(onset.0.len()));

        let mut words = FxHashMap::<String, Join>::default();
        for (apart, merged) in &grammar.contractions {
            let (first, second) = apart.split_once(' ').unwrap_or((apart, ""));
            for spell in [str::to_owned, capitalised] {
                let join = words.entry(spell(first)).or_default();
                join.contractions.push((second.to_owned(), spell(merged)));
            }
        }
        for (whole, elided) in &grammar.elisions {
            for spell in [str::to_owned, capitalised] {
                words.entry(spell(whole)).or_default().elided = Some(spell(elided));
            }
        }
        Self { onsets, onset_features, vowel: names.get("vowel"), words }
    }

    /// The feature that `words` get from how they begin.
    pub fn onset(&self, words: &str) -> Features {
        let letters = || words.chars().flat_map(char::to_lowercase);
        let Some(first) = letters().next() else { return Features(0) };
        let begins = |start: &str| {
            start.starts_with(first) && start.chars().eq(letters().take(start.chars().count()))
        };
        self.onsets.iter().find(|onset| begins(&onset.0)).map_or(Features(0), |onset| onset.1)
    }

    /// [`join`](Self::join), for text that has marks.
    #[inline]
    pub fn attach<'n>(&self, next: &'n str, out: &mut Phrases) -> &'n str {
        // The words that join a list are not in the text, so what seems to precede an item does not.
        if self.words.is_empty()
            || matches!(out.marks.last(), Some(&(at, Mark::Item { .. } | Mark::Start(_))) if at as usize == out.text.len())
        {
            return next;
        }
        let rest = self.join(&mut out.text, next);
        for (at, _) in out.marks.iter_mut().rev().take(2) {
            *at = out.text.floor_char_boundary(*at as usize) as u32;
        }
        rest
    }

    /// Where the last word of `text` starts and what it does, if it can merge with another.
    fn last_word(&self, text: &str) -> Option<(usize, &Join)> {
        let before = text.strip_suffix(' ')?;
        let start = before.trim_end_matches(char::is_alphabetic).len();
        // In "prends-le avec", the pronoun belongs to the word before it.
        self.words
            .get(&before[start..])
            .filter(|_| !before[..start].ends_with('-'))
            .map(|join| (start, join))
    }

    pub fn can_join(&self, text: &str) -> bool {
        self.last_word(text).is_some()
    }

    /// Lets the last word of `text` merge with the start of `next`. Gives what is left of `next`.
    pub fn join<'n>(&self, text: &mut String, next: &'n str) -> &'n str {
        let Some((start, join)) = self.last_word(text) else { return next };
        let merges = |(article, merged): &'_ (String, String)| {
            let rest = next.strip_prefix(article.as_str())?;
            (rest.is_empty() || rest.starts_with(' ')).then_some(rest).inspect(|_| {
                text.replace_range(start.., merged);
            })
        };
        if let Some(rest) = join.contractions.iter().find_map(merges) {
            let words = rest.trim_start();
            text.push_str(&rest[..rest.len() - words.len()]);
            return words;
        }
        if let Some(elided) = join.elided.as_ref().filter(|_| Some(self.onset(next)) == self.vowel)
        {
            text.replace_range(start.., elided);
        }
        next
    }
}

fn capitalised(word: &str) -> String {
    let mut out = String::new();
    write_like("A", word, &mut out);
    out
}
