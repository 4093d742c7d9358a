//! Teaches a language the made-up words. Each depends on the seed and on its meaning alone, so that
//! no word gives away what else a world holds.

use rustc_hash::{FxHashMap, FxHashSet};
use wordglass_core::language::{
    Dice, Features, Language, Lexeme, Part, Piece, WordClass, write_like,
};
use wordglass_core::world::Manner;
use wordglass_core::{Concept, Error, LexemeId, World};

use super::InventedWords;
use crate::sounds::Sounds;

/// The words for each meaning. The objectifier must know them all before a game picks one.
const CHOICES: usize = 8;

struct Mint {
    sounds: Sounds,
    seed: u64,
    taken: FxHashSet<String>,
}

impl Mint {
    /// A stem that is no word yet. Stems grow as the locale's sounds run out.
    fn stem(&mut self, dice: &mut Dice) -> String {
        let mut stems = (0..).map(|tries| self.sounds.coin(dice, 3 + tries / 8));
        stems.find(|stem| self.taken.insert(stem.clone())).unwrap_or_default()
    }

    fn lexeme(&self, stem: &str, real: &Lexeme) -> Lexeme {
        let (mut lemma, class) = (String::new(), real.class);
        write_like(&real.lemma, &[stem, self.sounds.ending(class)].concat(), &mut lemma);
        let features = real.features & (Features::GENDERS | Features::BEFORE | Features::AFTER);
        Lexeme { lemma, class, features, coined: true, ..Lexeme::default() }
    }
}

pub fn teach(spec: &InventedWords, world: &World, language: &mut Language) -> Result<(), Error> {
    let taken = language.lexicon.iter().map(|pair| pair.1.lemma.to_lowercase()).collect();
    let mut mint = Mint { sounds: Sounds::of(language)?, seed: spec.seed.into(), taken };
    let names =
        world.kinds.iter().map(|pair| &pair.1.name).filter(|name| name.manner.has(Manner::PROPER));
    let proper: FxHashSet<Concept> = names.map(|name| name.noun).collect();
    for (concept, meaning) in world.concepts.iter().filter(|pair| !proper.contains(&pair.0)) {
        if !(meaning.noun || spec.adjectives && meaning.state.is_none()) {
            continue;
        }
        let mut dice = Dice::new(mint.seed, world.concepts.name(concept));
        for stem in (0..CHOICES).map(|_| mint.stem(&mut dice)).collect::<Vec<_>>() {
            for class in [WordClass::Noun, WordClass::Adjective] {
                let Some(real) = language.lexicon.printed(class, concept) else { continue };
                let word = language.lexicon.add(mint.lexeme(&stem, &language.lexicon[real]));
                language.lexicon.teach(word, concept);
            }
        }
    }
    if spec.verbs {
        rename_verbs(&mut mint, world, language);
    }
    Ok(())
}

/// A pattern keeps one verb. Replies use it too, if it is the one that the action list prints.
fn rename_verbs(mint: &mut Mint, world: &World, language: &mut Language) {
    let Language { patterns, lexicon, templates, .. } = language;
    let (mut made, mut printed) =
        (FxHashMap::<LexemeId, LexemeId>::default(), FxHashMap::default());
    let mut unprinted: FxHashSet<_> =
        world.listed.iter().map(|&id| world.actions[id].sense).collect();
    let in_story = |sense| world.senses[sense].iter().all(|&id| !world.actions[id].meta);
    for pattern in patterns.iter_mut().filter(|pattern| in_story(pattern.sense)) {
        for part in &mut pattern.parts {
            let Part::Verb(verbs) = part else { continue };
            let real = lexicon[verbs[0]].clone();
            let word = *made.entry(verbs[0]).or_insert_with(|| {
                let stem = mint.stem(&mut Dice::new(!mint.seed, &real.lemma));
                lexicon.add(mint.lexeme(&stem, &real))
            });
            printed.extend(
                unprinted.remove(&pattern.sense).then(|| (real.lemma, lexicon[word].lemma.clone())),
            );
            *verbs = vec![word];
        }
    }
    let mut pieces: Vec<&mut Piece> =
        templates.iter_mut().flat_map(|own| &mut own.0.pieces).collect();
    while let Some(piece) = pieces.pop() {
        match piece {
            Piece::Verb(lemma, _) if let Some(made) = printed.get(lemma) => lemma.clone_from(made),
            Piece::Select(_, cases, _) => {
                pieces.extend(cases.iter_mut().flat_map(|case| &mut case.1))
            }
            _ => {}
        }
    }
}
