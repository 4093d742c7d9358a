//! The wrapping that language models and chat windows put around a command.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wordglass_core::message::Halt;
use wordglass_core::pipeline::{StageSpec, Workshop};
use wordglass_core::stage::{CulturalFilter, Filter, Inbound};
use wordglass_core::{Error, register};

/// Strips Markdown, enclosing quotes and tags, list bullets, and labels such as "Action:".
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Markup {
    /// The labels that a command can follow. All before the last of them is dropped.
    pub labels: Vec<String>,
}

register!("markup" => Markup, example = r#"markup:labels=["action","move"]"#);

impl Default for Markup {
    fn default() -> Self {
        let labels = [
            "action",
            "act",
            "command",
            "cmd",
            "input",
            "answer",
            "response",
            "move",
            "player",
            "user",
            "assistant",
            "output",
            "step",
            "choice",
            "decision",
            "reply",
            "next",
            "turn",
        ];
        Self { labels: labels.map(str::to_owned).into() }
    }
}

impl StageSpec for Markup {
    type Stage = dyn CulturalFilter;

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(self.clone()))
    }
}

impl CulturalFilter for Markup {}

impl Filter for Markup {
    fn line(&self, _: &mut Inbound<'_>, line: &mut String) -> Result<(), Halt> {
        let is_plain = |character: char| {
            matches!(character, 'a'..='z' | ' ')
                || character.is_alphanumeric()
                || "'’-".contains(character)
        };
        if line.chars().all(is_plain) && line.starts_with(char::is_alphabetic) {
            return Ok(());
        }
        let command = without_aside(unwrap(self.after_label(unwrap(line))))
            .replace("->", ". ")
            .replace(['→', '⇒'], ". ");
        // Whatever is quoted inside the command is speech, and keeps its symbols.
        let mut quoted = false;
        let bare = command.chars().filter_map(|character| {
            quoted ^= matches!(character, '"' | '“' | '”' | '「' | '」');
            match character {
                _ if quoted => Some(character),
                '*' | '`' | '~' => None,
                '[' | ']' | '(' | ')' | '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'.. => {
                    Some(' ')
                }
                _ => Some(character),
            }
        });
        *line = bare.collect();
        Ok(())
    }
}

impl Markup {
    /// A label counts if it ends a heading of up to three words, such as "My next action 2:".
    fn after_label<'a>(&self, line: &'a str) -> &'a str {
        let labelled = |&(colon, _): &(usize, &str)| {
            let heading =
                line[..colon].rsplit(['.', '!', '?', ':', ',']).next().unwrap_or_default();
            let unquoted = line[..colon].matches(['"', '“', '”']).count().is_multiple_of(2);
            let mut words = heading
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .rev()
                .skip_while(|word| word.parse::<u32>().is_ok() || *word == "is");
            words.next().is_some_and(|word| {
                self.labels.iter().any(|label| label.eq_ignore_ascii_case(word))
            }) && words.count() < 3
                && unquoted
        };
        line.rmatch_indices(':')
            .take(32)
            .find(labelled)
            .map_or(line, |(colon, _)| &line[colon + 1..])
    }
}

/// Takes off bullets, and whatever encloses the whole text.
fn unwrap(mut text: &str) -> &str {
    const PAIRS: [(char, char); 9] = [
        ('"', '"'),
        ('“', '”'),
        ('\'', '\''),
        ('‘', '’'),
        ('„', '“'),
        ('「', '」'),
        ('[', ']'),
        ('(', ')'),
        ('{', '}'),
    ];
    // Real wrappings are few, and a bound keeps a line of nothing but brackets quick.
    for _ in 0..8 {
        text = text
            .trim()
            .trim_start_matches(['>', '#', '•', '-', '–', '$', '/', '*', '`', ' '])
            .trim_end_matches(['*', '`']);
        let body = text.trim_end_matches(['.', '!']);
        let enclosed = PAIRS.iter().find_map(|&(open, close)| {
            body.strip_prefix(open)?
                .strip_suffix(close)
                .filter(|inner| open == '\'' || !inner.contains(close))
        });
        let numbered = || {
            text.split_once(['.', ')'])
                .filter(|(number, rest)| number.parse::<u8>().is_ok() && rest.starts_with(' '))
                .map(|parts| parts.1)
        };
        let tagged = || Some(text.strip_prefix('<')?.split_once('>')?.1.rsplit_once("</")?.0);
        match enclosed.or_else(numbered).or_else(tagged) {
            Some(inner) => text = inner,
            None => break,
        }
    }
    text
}

/// Drops a remark in brackets at the end, unless it is short enough to be part of a name or could
/// be holding something back.
fn without_aside(text: &str) -> &str {
    let Some((command, aside)) =
        text.trim_end_matches('.').strip_suffix(')').and_then(|open| open.rsplit_once(" ("))
    else {
        return text;
    };
    let restricts = |word: &str| {
        ["not", "but", "except", "only", "don't", "without"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word))
    };
    if aside.split_whitespace().count() > 3 && !aside.split_whitespace().any(restricts) {
        command
    } else {
        text
    }
}
