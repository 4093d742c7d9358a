//! Messages, bound to one language's features and to the positions of their values.

use icu_plurals::PluralCategory;
use rustc_hash::FxHashMap;
use wordglass_core::language::{Features, Language, Lexeme, Piece, Template, WordClass};
use wordglass_core::source::{Fault, Faults};
use wordglass_core::{Concept, Span, World};

pub enum Step {
    Text(Box<str>),
    /// The next word starts a sentence.
    Capital,
    /// A value, with the position of the subject that it would be a reflexive of.
    Value {
        index: usize,
        features: Features,
        subject: Option<usize>,
    },
    /// A verb or an adjective, with the position of the value that it agrees with.
    Agreeing {
        forms: usize,
        subject: Option<usize>,
    },
    /// A number, with the position of its local unit.
    Measure {
        index: usize,
        unit: usize,
    },
    Select {
        index: usize,
        cases: Vec<(Key, Vec<Step>)>,
        default: usize,
    },
}

impl Step {
    /// A bit for each value that any of `steps` reads.
    pub fn values_used(steps: &[Self]) -> u32 {
        let bit = |index: &usize| 1u32 << index;
        let used = steps.iter().map(|step| match step {
            Self::Text(_) | Self::Capital => 0,
            Self::Value { index, subject, .. } => bit(index) | subject.as_ref().map_or(0, bit),
            Self::Agreeing { subject, .. } => subject.as_ref().map_or(0, bit),
            Self::Measure { index, .. } => bit(index),
            Self::Select { index, cases, .. } => {
                cases.iter().fold(bit(index), |used, case| used | Self::values_used(&case.1))
            }
        });
        used.fold(0, |all, used| all | used)
    }
}

/// The forms of a word that agrees, by person, number and gender.
pub struct Forms([[[String; 3]; 2]; 3]);

impl Forms {
    const PERSONS: [Features; 3] = [Features::FIRST, Features::SECOND, Features::THIRD];
    const GENDERS: [Features; 3] = [Features::FEMININE, Features::NEUTER, Features::MASCULINE];

    fn new(inflect: impl Fn(Features) -> String, gendered: bool) -> Self {
        Self(Self::PERSONS.map(|person| {
            [Features::SINGULAR, Features::PLURAL].map(|number| match gendered {
                true => Self::GENDERS.map(|gender| inflect(person | number | gender)),
                false => std::array::repeat(inflect(person | number)),
            })
        }))
    }

    #[inline]
    pub fn get(&self, features: Features) -> &str {
        let among = |all: [Features; 3]| all.iter().position(|&one| features.has(one)).unwrap_or(2);
        let number = usize::from(features.has(Features::PLURAL));
        &self.0[among(Self::PERSONS)][number][among(Self::GENDERS)]
    }
}

/// All that the key of a variant could stand for. The value decides which applies.
pub struct Key {
    pub number: Option<i32>,
    pub category: Option<PluralCategory>,
    pub features: Option<Features>,
    pub concept: Option<Concept>,
}

pub struct Binder<'a> {
    world: &'a World,
    language: &'a Language,
    tense: Features,
    faults: &'a mut Faults,
    pub agreeing: Vec<Forms>,
    lemmas: FxHashMap<(WordClass, String, bool), usize>,
}

/// Where the binding of one message stands.
#[derive(Clone, Copy)]
struct Context<'a> {
    values: &'a [String],
    span: Span,
    /// Whether it is in another language, whose features and verbs this one does not know.
    borrowed: bool,
    subject: Option<usize>,
    starts_sentence: bool,
}

impl<'a> Binder<'a> {
    pub fn new(
        world: &'a World,
        language: &'a Language,
        tense: Features,
        faults: &'a mut Faults,
    ) -> Self {
        Self { world, language, tense, faults, agreeing: Vec::new(), lemmas: FxHashMap::default() }
    }

    pub fn message(
        &mut self,
        (template, borrowed): &(Template, bool),
        values: &[String],
    ) -> Vec<Step> {
        let mut context = Context {
            values,
            span: template.span,
            borrowed: *borrowed,
            subject: None,
            starts_sentence: true,
        };
        self.pieces(&template.pieces, &mut context)
    }

    fn pieces(&mut self, pieces: &[Piece], context: &mut Context<'_>) -> Vec<Step> {
        let mut steps = Vec::new();
        for (at, piece) in pieces.iter().enumerate() {
            if !matches!(piece, Piece::Text(_) | Piece::Select(..))
                && std::mem::take(&mut context.starts_sentence)
            {
                steps.push(Step::Capital);
            }
            let rest = &pieces[at + 1..];
            steps.extend(match piece {
                Piece::Text(text) => {
                    let words = text.trim_end_matches([
                        ' ', '\n', '"', '“', '”', '„', '(', ')', '¿', '¡', '«', '»', '\u{a0}',
                        '\u{202f}',
                    ]);
                    let ends_sentence =
                        words.ends_with(['.', '!', '?']) && words.len() < text.len();
                    context.starts_sentence = ends_sentence
                        || text.ends_with("\n\n")
                        || (words.is_empty() && context.starts_sentence);
                    // So does reported speech.
                    context.starts_sentence |=
                        text.trim_end().ends_with(['“', '„', '«']) && words.ends_with([',', ':']);
                    Some(Step::Text(self.language.grammar.respell(text).into()))
                }
                Piece::Value(name, forms) => self.value(name, forms, rest, context),
                Piece::Verb(lemma, of) => {
                    let subject = of
                        .as_ref()
                        .map_or_else(|| subject(rest, context), |of| self.index(of, context));
                    Some(Step::Agreeing {
                        forms: self.forms(WordClass::Verb, lemma, context),
                        subject,
                    })
                }
                Piece::Adjective(lemma, of) => {
                    let forms = self.forms(WordClass::Adjective, lemma, context);
                    Some(Step::Agreeing { forms, subject: self.index(of, context) })
                }
                Piece::Measure(name, base) => self.measure(name, base, context),
                Piece::Select(name, cases, default) => self.index(name, context).map(|index| {
                    let before = *context;
                    let cases = cases.iter().map(|(key, pieces)| {
                        *context = before;
                        (self.key(key), self.pieces(pieces, context))
                    });
                    Step::Select { index, cases: cases.collect(), default: *default }
                }),
            });
        }
        steps
    }

    fn index(&mut self, name: &str, context: &Context<'_>) -> Option<usize> {
        let found = context.values.iter().position(|value| value == name);
        let known = context.values.iter().map(String::as_str);
        self.faults.keep(found.ok_or_else(|| Fault::unknown(context.span, "value", name, known)))
    }

    /// A value that stands right before a verb is its subject.
    fn value(
        &mut self,
        name: &str,
        forms: &[String],
        rest: &[Piece],
        context: &mut Context<'_>,
    ) -> Option<Step> {
        let (index, names) = (self.index(name, context)?, &self.language.features);
        let known = forms.iter().filter(|form| !context.borrowed || names.get(form).is_some());
        let features = self
            .faults
            .keep(names.parse(&known.cloned().collect::<Vec<_>>().join(" "), context.span))?;
        let leads_verb =
            matches!(rest, [Piece::Text(gap), Piece::Verb(_, None), ..] if gap.trim().is_empty());
        let features =
            if leads_verb { features.or_default(names.cases, Features::SUBJECT) } else { features };
        let subject = context.subject.filter(|&subject| {
            subject != index && !features.meets(Features::SUBJECT | Features::POSSESSIVE)
        });
        if features.has(Features::SUBJECT) {
            context.subject = Some(index);
        }
        Some(Step::Value { index, features, subject })
    }

    fn measure(&mut self, name: &str, base: &str, context: &Context<'_>) -> Option<Step> {
        let units = &self.language.units;
        let unknown = || {
            let mut known: Vec<&str> = units.iter().map(|unit| unit.base.as_str()).collect();
            known.dedup();
            Fault::unknown(context.span, "unit", base, known)
        };
        let unit = self
            .faults
            .keep(units.iter().position(|unit| unit.base == base).ok_or_else(unknown))?;
        Some(Step::Measure { index: self.index(name, context)?, unit })
    }

    fn forms(&mut self, class: WordClass, lemma: &str, context: &Context<'_>) -> usize {
        *self.lemmas.entry((class, lemma.to_owned(), context.borrowed)).or_insert_with(|| {
            let Language { lexicon, inflection, grammar, .. } = self.language;
            let features = if context.borrowed { Features::FIXED } else { Features::default() };
            let regular = Lexeme { lemma: lemma.to_owned(), class, features, ..Lexeme::default() };
            let lexeme = lexicon.find(class, lemma).map_or(&regular, |known| &lexicon[known]);
            let form = if class == WordClass::Verb { self.tense } else { Features::SUBJECT };
            let inflect =
                |features| grammar.respell(&inflection.inflect(grammar, lexeme, features | form));
            self.agreeing.push(Forms::new(inflect, form != Features::PRESENT));
            self.agreeing.len() - 1
        })
    }

    fn key(&self, key: &str) -> Key {
        Key {
            number: key.parse().ok().or(key.parse::<bool>().ok().map(i32::from)),
            category: PluralCategory::get_for_cldr_string(key),
            features: self.language.features.get(key),
            concept: self.world.concepts.id(key),
        }
    }
}

/// A verb with no subject before it agrees with one that follows, or else with the actor.
fn subject(rest: &[Piece], context: &Context<'_>) -> Option<usize> {
    let position = |name: &str| context.values.iter().position(|value| value == name);
    let sentence = rest.iter().take_while(
        |piece| !matches!(piece, Piece::Text(text) if text.contains(['.', '!', '?', ',', ';'])),
    );
    let following = sentence.take(4).find_map(|piece| match piece {
        Piece::Value(name, forms) if forms.iter().any(|form| form == "nom") => position(name),
        _ => None,
    });
    following.or(context.subject).or_else(|| position("actor"))
}
