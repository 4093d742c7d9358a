//! The objectifier that every shipped locale uses. For each clause it:
//!
//! 1. splits the text into [tokens], and folds fixed phrases such as "in front of";
//! 2. finds where the [clause] ends, and whether someone is being addressed;
//! 3. tries the [sentence](sentences) rewrites;
//! 4. [fits](fitting) the tokens to each [frame](frames) of the verb, with its [clitics] written out;
//! 5. reads each [phrase](phrases) as a list of nouns.
//!
//! No step asks whether a word names anything in the world. A hidden thing and a made-up word
//! therefore parse alike.

mod boundaries;
mod clause;
mod clitics;
mod fitting;
mod frames;
mod orders;
mod phrases;
mod readings;
mod sentences;
mod tokens;
mod vocabulary;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::language::{Class, Language};
use wordglass_core::message::{Clause, Halt, PhraseId, Readings};
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::source::Faults;
use wordglass_core::stage::{Buffers, Objectifier};
use wordglass_core::{Error, LexemeId, Span, register};

use clause::Reader;
use frames::Frames;
use sentences::Sentence;
use vocabulary::Vocabulary;

/// Reads commands by the locale's word order and the patterns of each verb.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Patterns {}

register!("patterns" => Patterns);

impl StageSpec for Patterns {
    type Stage = dyn Objectifier;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        let (language, mut faults) = (workshop.language.clone(), Faults::default());
        let mut vocabulary = Vocabulary::new(&language, &mut faults);
        let frames = Frames::new(workshop.world, &language, &mut vocabulary);
        let sentences = Sentence::all(&language, &mut vocabulary, &mut faults);
        vocabulary.add_lexicon(workshop.world, &language, &frames, &mut faults);
        faults.finish(&language.sources)?;
        Ok(Box::new(Parser { language, vocabulary, frames, sentences }))
    }
}

struct Parser {
    language: Arc<Language>,
    vocabulary: Vocabulary,
    frames: Frames,
    sentences: Vec<Sentence>,
}

impl Objectifier for Parser {
    fn read(
        &self,
        clause: Clause<'_>,
        readings: &mut Readings,
        buffers: &mut Buffers,
    ) -> Result<(), Halt> {
        let work: &mut clause::Work = buffers.get(0);
        work.offered.clear();
        work.offered.extend(
            self.frames
                .offered
                .iter()
                .filter(|pair| clause.offered.contains(&pair.0))
                .map(|pair| pair.1),
        );
        Ok(Reader::new(self, clause.span, readings, work).clause(clause.supplied)?)
    }

    fn read_answer(
        &self,
        span: Span,
        readings: &mut Readings,
        buffers: &mut Buffers,
    ) -> Option<(PhraseId, u32)> {
        Reader::new(self, span, readings, buffers.get(0)).answer()
    }

    fn assent(&self, line: &str) -> Option<bool> {
        let tokens =
            tokens::all(&self.vocabulary, &self.language.grammar, line, Span::new(0, line.len()));
        let has = |class| tokens.iter().any(|token| token.is(class));
        let plain = tokens.iter().all(|token| {
            token.is(Class::Yes) || token.is(Class::No) || token.is_padding() || token.ends_clause()
        });
        (plain && has(Class::Yes) != has(Class::No)).then(|| has(Class::Yes))
    }

    fn vocabulary(&self) -> Vec<(String, Vec<LexemeId>)> {
        self.vocabulary.correctable()
    }
}
