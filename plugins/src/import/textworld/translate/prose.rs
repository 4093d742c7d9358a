//! Turns a text with Inform 7's markup into the variants of a text of ours. The markup is read,
//! never run: a condition that is not understood is false, and any other tag is left out.

use super::join::all;
use super::{Translation, quoted};
use crate::import::textworld::house::WAYS;
use crate::import::textworld::limits::WORDINGS;

/// Words, and all that must hold for them to be said. The first that applies is used.
type Wording = (Vec<String>, String);

impl Translation<'_> {
    /// The text as a TOML value, if it says anything. `own` is the thing that it is about.
    pub(super) fn prose(&self, text: &str, own: usize) -> Result<Option<String>, String> {
        let mut wordings: Vec<Wording> = vec![Default::default()];
        // Inform's conditions do not nest, so a text is a row of choices.
        for mut choice in self.choices(text, own) {
            choice.push(Default::default());
            choice.truncate(1 + choice.iter().take_while(|branch| !branch.0.is_empty()).count());
            if wordings.len() * choice.len() > WORDINGS {
                return Err(format!("its conditions come to more than {WORDINGS} wordings"));
            }
            let longer = wordings.iter().flat_map(|(tests, words)| {
                choice.iter().map(move |it| ([&tests[..], &it.0].concat(), words.clone() + &it.1))
            });
            wordings = longer.collect();
        }
        let variants = wordings.iter().map(|(tests, words)| match &tests[..] {
            [] => quoted(&literal(words)),
            _ => {
                let guard = all(tests.iter().map(String::as_str));
                format!("{{ if = '{guard}', text = {} }}", quoted(&literal(words)))
            }
        });
        let is_silent = wordings.iter().all(|wording| wording.1.trim().is_empty());
        Ok((!is_silent).then(|| format!("[{}]", variants.collect::<Vec<_>>().join(", "))))
    }

    fn choices(&self, text: &str, own: usize) -> Vec<Vec<Wording>> {
        let mut choices = vec![vec![Wording::default()]];
        for (index, part) in text.split('[').enumerate() {
            let (tag, words) = part.split_once(']').filter(|_| index > 0).unwrap_or(("", part));
            let tag: Vec<&str> = tag.split_whitespace().collect();
            let (mut insert, last) = ("", choices.len() - 1);
            match &tag[..] {
                ["if" | "If", test @ ..] => choices.push(vec![self.branch(test, own)]),
                ["else" | "otherwise", "if", test @ ..] => {
                    choices[last].push(self.branch(test, own))
                }
                ["else" | "otherwise"] => choices[last].push(Wording::default()),
                ["end", "if"] => choices.push(vec![Wording::default()]),
                ["noun"] => insert = self.game.things[own].label(),
                ["line" | "paragraph", "break"] => insert = "\n",
                ["'"] | ["apostrophe"] => insert = "'",
                ["quotation", "mark"] => insert = "\"",
                [.., "list", "of", "things", _, _, _] => insert = "some things",
                _ => {}
            }
            if let Some(branch) = choices.last_mut().and_then(|choice| choice.last_mut()) {
                branch.1.extend([insert, words]);
            }
        }
        choices
    }

    fn branch(&self, test: &[&str], own: usize) -> Wording {
        let parts = test.split(|&word| word == "and").map(|part| {
            let words: Vec<_> = part.iter().copied().filter(|&word| word != "the").collect();
            self.condition(&words, own).unwrap_or_else(|| "false".to_owned())
        });
        (parts.collect(), String::new())
    }

    fn condition(&self, words: &[&str], own: usize) -> Option<String> {
        let id = |name| self.game.thing(name).map(|thing| &self.ids.things[thing]);
        let state = |thing: &String, name| {
            Some(format!("{thing}.{}", self.ids.predicates[self.game.predicate(name, 1)?]))
        };
        let is_full = |name| Some(format!("(some item in {}: true)", id(name)?));
        match *words {
            [name] => state(&self.ids.things[own], name),
            ["there", "is", "something", "in" | "on", thing] => is_full(thing),
            ["there", "is", "nothing", "in" | "on", thing] | [thing, "contains", "nothing"] => {
                Some(format!("not {}", is_full(thing)?))
            }
            [thing, "is", "not", name] => Some(format!("not {}", state(id(thing)?, name)?)),
            [thing, "is", name] => state(id(thing)?, name),
            _ => None,
        }
    }
}

/// A room's text without its lists of furniture and exits, which our views make from the facts.
pub fn without_lists(text: &str) -> String {
    let is_list = |paragraph: &str| {
        let mut words = paragraph.split(|c: char| !c.is_alphabetic());
        paragraph.contains("[if") || words.any(|word| WAYS.iter().any(|way| way[0] == word))
    };
    let kept = text.split("\n\n").enumerate().filter(|it| it.0 == 0 || !is_list(it.1));
    kept.map(|it| it.1).collect::<Vec<_>>().join("\n\n")
}

/// A text of ours that says just these words, line for line.
fn literal(words: &str) -> String {
    let lines = words.lines().map(|line| {
        let words = line.split(|c: char| c.is_whitespace() || c.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let escaped =
            |c: char| if "{}".contains(c) { format!("{{\"{c}\"}}") } else { c.to_string() };
        line.chars().map(escaped).collect::<String>()
    });
    let lines: Vec<_> = lines.collect();
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    let paragraphs = paragraphs.map(|lines| format!("{{\"\"}}{}", lines.join("{\"\\u000A\"}")));
    paragraphs.reduce(|a, b| format!("{a}\n\n{b}")).unwrap_or_else(|| "{\"\"}".to_owned())
}
