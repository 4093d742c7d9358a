//! What ALFWorld calls its objects: `Mug_bar__plus_01_dot_70` is "mug 2".

use rustc_hash::FxHashMap;

use super::pddl::{Object, Pddl, Survey};

/// What parts the class of an object from its position.
const BAR: &str = "_bar_";
/// A basin's id starts like that of the sink or tub that it belongs to.
const BASIN: &str = "basin";

pub struct Name {
    pub noun: String,
    /// What tells it from others of its class. An id with no position has none.
    pub number: Option<usize>,
}

impl Name {
    /// The name of each object. Those of a class are counted down in the order of their ids.
    pub fn all(pddl: &Pddl, survey: &Survey) -> Vec<Self> {
        let mut counts = FxHashMap::<String, usize>::default();
        let named = pddl.objects.iter().enumerate().rev().map(|(index, Object { id, .. })| {
            let class = id.split_once(BAR).filter(|_| survey.stated[index]).map(|parts| parts.0);
            let marks = [("_minus_", "-"), ("_plus_", "+"), ("_dot_", "."), ("_comma_", ",")];
            let noun = class.unwrap_or(id).to_owned();
            let mut noun = marks.iter().fold(noun, |noun, mark| noun.replace(mark.0, mark.1));
            let number = class.map(|_| {
                noun += if id.contains(BASIN) { BASIN } else { "" };
                *counts.entry(noun.clone()).and_modify(|count| *count += 1).or_insert(1)
            });
            Self { noun, number }
        });
        let mut names: Vec<Self> = named.collect();
        names.reverse();
        names
    }

    /// As the reference prints it, with a space even where no number follows.
    pub fn printed(&self) -> String {
        format!("{} {}", self.noun, self.number.map(|it| it.to_string()).unwrap_or_default())
    }

    /// What else people call it, going by the capitals in its id: "desk lamp" and "lamp".
    pub fn synonyms(&self, object: &Object) -> Vec<String> {
        let class = object.written.split(BAR).find(|part| part.eq_ignore_ascii_case(&self.noun));
        let class = class.unwrap_or_default().as_bytes();
        let is_lower = |at: usize| class.get(at).is_some_and(u8::is_ascii_lowercase);
        let starts_word =
            |&at: &usize| class[at].is_ascii_uppercase() && (is_lower(at - 1) || is_lower(at + 1));
        let mut phrase = self.noun.clone();
        (1..class.len()).rev().filter(starts_word).for_each(|at| phrase.insert(at, ' '));
        let Some((rest, last)) = phrase.rsplit_once(' ') else { return Vec::new() };
        let whole = (last == BASIN).then_some(rest);
        [phrase.as_str(), last].into_iter().chain(whole).map(str::to_owned).collect()
    }
}
