//! Lets speech run to the end of the line, as it was typed.
//!
//! Alone, a player writes "say yes. go north" and means two commands. Among others, "say Wait. Drop
//! it!" must drop nothing. Words in quotation marks still end where the marks do.

use std::sync::Arc;

use wordglass_core::language::{Class, Language};
use wordglass_core::message::{Clause, Halt, Phrase, PhraseId, Reading, Readings, Utterance, Verb};
use wordglass_core::stage::{Buffers, Objectifier};
use wordglass_core::{LexemeId, Role, Sense, Span, World};

/// The actions whose words are chat.
pub const SPEECH: [&str; 4] = ["say", "shout", "whisper", "shared_emote"];
/// What a line can start with, in any language.
const SHORTHANDS: [(char, &str); 2] = [('\'', "say"), (':', "shared_emote")];
const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '「', '」'];

pub struct Chat {
    inner: Box<dyn Objectifier>,
    language: Arc<Language>,
    words: Role,
    speech: Vec<Sense>,
    order: Option<Sense>,
    shorthands: Vec<(char, Sense)>,
}

impl Chat {
    pub fn new(inner: Box<dyn Objectifier>, world: &World, language: Arc<Language>) -> Self {
        let sense = |action| Some(world.actions[world.actions.id(action)?].sense);
        Self {
            inner,
            language,
            words: world.roles.id("words").unwrap_or_default(),
            speech: SPEECH.into_iter().filter_map(sense).collect(),
            order: sense("order"),
            shorthands: SHORTHANDS.iter().filter_map(|it| Some((it.0, sense(it.1)?))).collect(),
        }
    }

    fn shorthand(&self, clause: Span, said: &mut Utterance) -> Option<Reading> {
        let line = said.typed(clause).trim_start();
        let (rest, sense) =
            self.shorthands.iter().find_map(|it| Some((line.strip_prefix(it.0)?, it.1)))?;
        let span = trimmed(&said.text, clause.end as usize - rest.len(), clause)?;
        let phrase = said.push(Phrase { span, is_text: true, ..Phrase::default() });
        Some(Reading {
            verb: Verb { sense, ..Verb::default() },
            phrases: [(self.words, phrase)].into_iter().collect(),
            end: clause.end,
            ..Reading::default()
        })
    }

    fn words_of(&self, reading: &Reading) -> Option<PhraseId> {
        reading.phrases.iter().find(|pair| pair.0 == self.words).map(|pair| pair.1)
    }

    /// Gives a reading's words all the rest of the line, if they are the last of it.
    fn run_on(&self, reading: &mut Reading, clause: Span, said: &mut Utterance) -> Option<()> {
        let others = reading.phrases.iter().filter(|pair| pair.0 != self.words);
        let ends = others.map(|pair| said.phrase(pair.1).span.end);
        let mut start = ends.fold(reading.verb.span.end, u32::max) as usize;
        if let Some(own) = self.words_of(reading).map(|words| said.phrase(words).span) {
            let before = said.text.get(start..own.start as usize)?;
            let after = said.text.get(own.end as usize..clause.end as usize)?;
            if is_quoted(said, own) || self.starts_with_pattern(after) {
                return None;
            }
            start += if self.starts_with_pattern(before) { before.len() } else { 0 };
        } else if !reading.phrases.is_empty() {
            return None;
        }
        let rest = said.text.get(start..clause.end as usize)?.trim_start();
        let separated = [": ", ", ", "= "].iter().find_map(|mark| rest.strip_prefix(mark));
        let start = clause.end as usize - separated.unwrap_or(rest).len();
        let span = trimmed(&said.text, start, clause)?;
        let words = self.words_of(reading).unwrap_or_else(|| {
            let words = said.push(Phrase { is_text: true, ..Phrase::default() });
            reading.phrases.push((self.words, words));
            words
        });
        said.phrases[words.0 as usize].span = span;
        reading.lacking.retain(|role| *role != self.words);
        (reading.end, reading.lends_verb) = (clause.end, false);
        Some(())
    }

    /// Whether text beside the words starts with a word of the verb's own, such as a particle.
    fn starts_with_pattern(&self, text: &str) -> bool {
        let word = text.trim_start().split(|letter: char| !letter.is_alphabetic()).next();
        let grammar = &self.language.grammar;
        word.filter(|word| !word.is_empty())
            .is_some_and(|word| !grammar.is_any(&word.to_lowercase(), &[Class::And, Class::Then]))
    }
}

impl Objectifier for Chat {
    fn read(
        &self,
        clause: Clause<'_>,
        readings: &mut Readings,
        buffers: &mut Buffers,
    ) -> Result<(), Halt> {
        if let Some(reading) = self.shorthand(clause.span, &mut readings.said) {
            readings.list.push(reading);
            return Ok(());
        }
        let first = readings.list.len();
        self.inner.read(clause, readings, buffers)?;
        let Readings { list, said, .. } = readings;
        let is_speech = |it: &Reading| self.speech.contains(&it.verb.sense) && !it.tentative;
        if !list[first..].iter().any(is_speech) {
            return Ok(());
        }
        let mut own = list.split_off(first);
        let is_order = |reading: &Reading| Some(reading.verb.sense) == self.order;
        let is_directed = |it: &Reading| it.phrases.iter().any(|pair| pair.0 != self.words);
        let ordering = own.iter().any(|reading| is_order(reading) && !reading.tentative);
        let mut has_whole = false;
        for reading in own.iter_mut().filter(|it| is_speech(it) && !(ordering && is_directed(it))) {
            let ran_on = self.run_on(reading, clause.span, said).is_some();
            has_whole |= ran_on && !is_directed(reading) && reading.lacking.is_empty();
        }
        // "Say yes to Bob" is for Bob, but "say I gave it to Bob" is for everyone.
        let is_cut = |reading: &Reading| {
            let span = self.words_of(reading).map(|words| said.phrase(words).span);
            span.is_some_and(|span| {
                let is_last = trimmed(&said.text, span.end as usize, clause.span).is_none();
                !is_last && !is_quoted(said, span) && said.typed(span).contains(' ')
            })
        };
        own.retain(|it| !(has_whole && (it.tentative || is_speech(it) && is_cut(it))));
        list.append(&mut own);
        Ok(())
    }

    fn read_answer(
        &self,
        span: Span,
        readings: &mut Readings,
        buffers: &mut Buffers,
    ) -> Option<(PhraseId, u32)> {
        self.inner.read_answer(span, readings, buffers)
    }

    fn is_literal(&self) -> bool {
        self.inner.is_literal()
    }

    fn assent(&self, line: &str) -> Option<bool> {
        self.inner.assent(line)
    }

    fn vocabulary(&self) -> Vec<(String, Vec<LexemeId>)> {
        self.inner.vocabulary()
    }
}

/// The rest of a clause without the spaces around it, unless that is nothing.
fn trimmed(text: &str, start: usize, clause: Span) -> Option<Span> {
    let rest = text.get(start..clause.end as usize)?.trim_start();
    let start = clause.end as usize - rest.len();
    (!rest.is_empty()).then(|| Span::new(start, start + rest.trim_end().len()))
}

fn is_quoted(said: &Utterance, words: Span) -> bool {
    let (before, after) = (&said.text[..words.start as usize], &said.text[words.end as usize..]);
    before.trim_end().ends_with(QUOTES) && after.trim_start().starts_with(QUOTES)
}
