//! Paradigms: from a lemma and features to a form.

use std::sync::Arc;

use super::{Cells, FeatureNames, Features, Grammar, Lexeme, Locale, WordClass};
use crate::source::{Fault, Faults, Many};

/// Pairs of an ending and its replacement, longest ending first.
type Endings = Vec<(String, String)>;

/// The inflection rules of a language.
///
/// Each class of word has blocks of rules, which apply in turn. In a block the features choose one
/// list, and in that list the longest matching ending is replaced. An irregular form takes the place
/// of the first block.
#[derive(Clone)]
pub struct Inflection {
    blocks: [Vec<Cells<Endings>>; 3],
    locales: Vec<Arc<dyn Locale>>,
}

impl Inflection {
    pub(super) fn new(
        grammar: &Grammar,
        names: &FeatureNames,
        locales: &[Arc<dyn Locale>],
        faults: &mut Faults,
    ) -> Self {
        let blocks = [WordClass::Noun, WordClass::Adjective, WordClass::Verb].map(|class| {
            let blocks = grammar.inflection.get(&class).into_iter().flatten().map(|block| {
                let lists: Vec<_> =
                    block.iter().map(|(key, rules)| (key, endings(rules, faults))).collect();
                names.cells(lists, faults)
            });
            blocks.collect()
        });
        Self { blocks, locales: locales.to_vec() }
    }

    /// Whether there are rules for `features`, and none of them fits a word with no listed forms.
    pub fn lacks(&self, grammar: &Grammar, lexeme: &Lexeme, features: Features) -> bool {
        let all = features | lexeme.features;
        let head = lexeme.lemma.split(' ').next().unwrap_or_default();
        let lists = || self.blocks[lexeme.class as usize].iter().filter_map(|block| block.get(all));
        lists().next().is_some()
            && !all.has(Features::FIXED)
            && lexeme.forms.iter().next().is_none()
            && lists().flatten().all(|rule| !head.ends_with(&rule.0))
            && self.inflect(grammar, lexeme, features) == lexeme.lemma
    }

    /// The form of `lexeme` that has `features`.
    pub fn inflect(&self, grammar: &Grammar, lexeme: &Lexeme, features: Features) -> String {
        let features = features | lexeme.features;
        if let Some(form) = self.locales.iter().rev().find_map(|own| own.inflect(lexeme, features))
        {
            return form;
        }
        if features.has(Features::FIXED) {
            return lexeme.lemma.clone();
        }
        let irregular = lexeme.forms.get(features);
        let mut words: Vec<&str> = irregular.unwrap_or(&lexeme.lemma).split(' ').collect();
        let head = match lexeme.class {
            WordClass::Verb => 0,
            _ if features.has(Features::POSSESSIVE) => words.len() - 1,
            _ => grammar.head_of(&words),
        };
        let mut form = words[head].to_owned();
        for block in self.blocks[lexeme.class as usize].iter().skip(irregular.is_some().into()) {
            let mut rules = block.get(features).into_iter().flatten();
            if let Some((ending, replacement)) = rules.find(|rule| form.ends_with(&rule.0)) {
                form.replace_range(form.len() - ending.len().., replacement);
            }
        }
        words[head] = &form;
        words.join(" ")
    }
}

fn endings(rules: &Many, faults: &mut Faults) -> Endings {
    let mut endings = Endings::new();
    for rule in rules.iter() {
        match rule.split_once('>') {
            Some((ending, replacement)) => {
                endings.push((ending.to_owned(), replacement.to_owned()))
            }
            None => {
                faults.push(Fault::new(rule.span, "expected `ending>replacement`, such as `y>ies`"))
            }
        }
    }
    endings.sort_by_key(|rule| std::cmp::Reverse(rule.0.len()));
    endings
}
