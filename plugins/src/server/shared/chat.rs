//! Lets speech run to the end of the line, as it was typed.
//!
//! Alone, a player writes "say yes. go north" and means two commands. Among others, "say Wait. Drop
//! it!" must drop nothing. So the first few words of a line are also read with a blank in place of
//! the rest. If that is speech, the rest fills the blank, and the parser never sees it.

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
const BLANK: &str = " \"\u{fffc}\"";
/// The most words before the speech, as in "whisper to the tall old woman".
const HEAD: usize = 6;

/// Where a reading has its hearer. Of those that resolve equally well, the first here is taken.
#[derive(Clone, Copy, PartialEq)]
enum Hearer {
    /// The line is no chat, but an order or the like.
    Other,
    Before,
    After,
    None,
}

pub struct Chat {
    inner: Box<dyn Objectifier>,
    language: Arc<Language>,
    words: Role,
    speech: Vec<Sense>,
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
            shorthands: SHORTHANDS.iter().filter_map(|it| Some((it.0, sense(it.1)?))).collect(),
        }
    }

    fn shorthand(&self, clause: Span, said: &mut Utterance) -> Option<Reading> {
        let line = said.typed(clause).trim_start();
        let (rest, sense) =
            self.shorthands.iter().find_map(|it| Some((line.strip_prefix(it.0)?, it.1)))?;
        let phrase = words(rest, clause)?;
        let words = said.push(phrase);
        Some(Reading {
            verb: Verb { sense, ..Verb::default() },
            phrases: [(self.words, words)].into_iter().collect(),
            end: clause.end,
            ..Reading::default()
        })
    }

    /// The readings in which some first words are followed by speech, and by nothing else.
    fn with_blank(
        &self,
        clause: Clause<'_>,
        readings: &mut Readings,
        buffers: &mut Buffers,
    ) -> Vec<Reading> {
        let (line, first) = (std::mem::take(&mut readings.said.text), readings.list.len());
        let (mut rest, mut found) = (&line[clause.span.range()], Vec::new());
        for count in 1..=HEAD {
            let Some((_, after)) = rest.trim_start().split_once(' ') else { break };
            rest = after;
            let Some(phrase) = words(rest.strip_prefix("= ").unwrap_or(rest), clause.span) else {
                break;
            };
            // The head keeps its place in the line, so that its spans hold for both.
            let head =
                line[..clause.span.end as usize - rest.len()].trim_end_matches([' ', ':']).len();
            readings.said.text = [&line[..head], BLANK].concat();
            let span = Span::new(clause.span.start as usize, readings.said.text.len());
            let Utterance { phrases, nouns, terms, .. } = &readings.said;
            let marks = [phrases.len(), nouns.len(), terms.len()];
            self.inner.read(Clause { span, ..clause }, readings, buffers).ok();
            let mut own = readings.list.split_off(first);
            own.retain(|it| self.speech.contains(&it.verb.sense) && !it.tentative && !it.negated);
            let is_speech = !own.is_empty();
            let said = &mut readings.said;
            own.retain(|reading| {
                let fits = |&(role, phrase): &(Role, PhraseId)| match said.phrase(phrase).span {
                    own if role == self.words => own.start as usize > head,
                    own => own.end as usize <= head,
                };
                reading.lacking.is_empty()
                    && reading.end == span.end
                    && reading.phrases.iter().all(fits)
            });
            forget_after(head, marks, said);
            for reading in own {
                let Some(blank) = self.words_of(&reading) else { continue };
                said.phrases[blank.0 as usize] = phrase;
                found.push(Reading { end: clause.span.end, ..reading });
            }
            if count == 1 && !is_speech {
                break;
            }
        }
        (readings.said.text, readings.otherwise, readings.unread) = (line, None, None);
        found
    }

    /// Picks among the parser's own readings and those with a blank.
    fn merge(
        &self,
        mut own: Vec<Reading>,
        blanks: Vec<Reading>,
        said: &mut Utterance,
    ) -> Vec<Reading> {
        own.retain(|reading| !reading.tentative && reading.verb.span == blanks[0].verb.span);
        let is_open = blanks.iter().any(|reading| self.hearer(reading, said) == Hearer::None);
        // Quotation marks say where speech ends, and "tell Bob to go" is an order.
        if own.iter().any(|reading| quoted(reading, said).is_some())
            || !is_open && own.iter().any(|reading| self.hearer(reading, said) == Hearer::Other)
        {
            return own;
        }
        // Rules can ask what the words mean.
        for blank in blanks.iter().filter_map(|reading| self.words_of(reading)) {
            let mut texts = own.iter().filter_map(|reading| text_of(reading, said));
            let same = texts.find(|text| text.span.start == said.phrase(blank).span.start);
            said.phrases[blank.0 as usize].nouns = same.map_or_else(Span::default, |it| it.nouns);
        }
        let is_marked = |it: &Reading| {
            let starts = it.phrases.iter().map(|pair| said.phrase(pair.1).span.start);
            let between = Span { start: it.verb.span.end, end: starts.min().unwrap_or_default() };
            said.text.get(between.range()).is_some_and(|between| self.is_of_pattern(between))
        };
        let names_first = !is_open && blanks.iter().any(is_marked);
        own.retain(|reading| {
            let span = text_of(reading, said).map(|text| text.span);
            let (words, after) =
                span.map_or(("", ""), |it| (said.typed(it), &said.text[it.end as usize..]));
            let is_last = reading
                .phrases
                .iter()
                .all(|it| span.is_none_or(|span| said.phrase(it.1).span.start <= span.start));
            !reading.negated
                && reading.lacking.is_empty()
                && match self.hearer(reading, said) {
                    Hearer::Other => is_last,
                    // "Say yes to Bob" is for Bob, but "say I gave it to Bob" is for everyone.
                    Hearer::After => !(names_first || is_open && words.contains(' ')),
                    // Only a particle after the words shows an end that the blank has missed.
                    Hearer::Before | Hearer::None => self.is_of_pattern(after),
                }
        });
        own.extend(blanks);
        own.iter_mut().for_each(|reading| reading.cost = self.hearer(reading, said) as u8);
        own
    }

    fn words_of(&self, reading: &Reading) -> Option<PhraseId> {
        reading.phrases.iter().find(|pair| pair.0 == self.words).map(|pair| pair.1)
    }

    fn hearer(&self, reading: &Reading, said: &Utterance) -> Hearer {
        let start = |phrase| said.phrase(phrase).span.start;
        match reading.phrases.iter().find(|pair| pair.0 != self.words) {
            _ if !self.speech.contains(&reading.verb.sense) => Hearer::Other,
            Some(it) if self.words_of(reading).map(start) > Some(start(it.1)) => Hearer::Before,
            Some(_) => Hearer::After,
            None => Hearer::None,
        }
    }

    /// Whether text beside a phrase starts with a word of the verb's pattern.
    fn is_of_pattern(&self, text: &str) -> bool {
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
        let blanks = match clause.supplied {
            [] => self.with_blank(clause, readings, buffers),
            _ => Vec::new(),
        };
        let first = readings.list.len();
        let result = self.inner.read(clause, readings, buffers);
        let Readings { list, said, .. } = readings;
        // A verb inside quoted speech, as in 「こんにちは」と言う, is no command.
        let speeches = list[first..].iter().filter(|it| self.speech.contains(&it.verb.sense));
        if let Some(speech) = speeches.filter(|it| !it.tentative).find_map(|it| quoted(it, said)) {
            list.retain(|it| {
                it.verb.span.is_empty() || !speech.range().contains(&(it.verb.span.start as usize))
            });
        }
        if blanks.is_empty() || matches!(result, Err(Halt::Failed(_))) {
            return result;
        }
        let own = readings.list.split_off(first);
        readings.list.extend(self.merge(own, blanks, &mut readings.said));
        (readings.otherwise, readings.unread) = (None, None);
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

/// The end of a clause as a phrase, unless it is blank.
fn words(rest: &str, clause: Span) -> Option<Phrase> {
    let start = clause.end as usize - rest.trim_start().len();
    let span = Span::new(start, start + rest.trim().len());
    (!span.is_empty()).then_some(Phrase { span, is_text: true, ..Phrase::default() })
}

fn text_of(reading: &Reading, said: &Utterance) -> Option<Phrase> {
    reading.phrases.iter().map(|pair| said.phrase(pair.1)).find(|phrase| phrase.is_text)
}

/// A reading's words, if they stand between quotation marks.
fn quoted(reading: &Reading, said: &Utterance) -> Option<Span> {
    text_of(reading, said).map(|text| text.span).filter(|span| {
        said.text[..span.start as usize].trim_end().ends_with(QUOTES)
            && said.text[span.end as usize..].trim_start().starts_with(QUOTES)
    })
}

/// Empties the spans that point into a blank, among the phrases, nouns and terms from `marks` on.
/// Filters read them all, whether or not a reading has them.
fn forget_after(head: usize, marks: [usize; 3], said: &mut Utterance) {
    let phrases = said.phrases[marks[0]..].iter_mut().map(|phrase| &mut phrase.span);
    let nouns = said.nouns[marks[1]..].iter_mut().map(|noun| &mut noun.span);
    let terms = said.terms[marks[2]..].iter_mut().map(|term| &mut term.span);
    let stale = phrases.chain(nouns).chain(terms).filter(|span| span.end as usize > head);
    stale.for_each(|span| *span = Span::new(head, head));
}
