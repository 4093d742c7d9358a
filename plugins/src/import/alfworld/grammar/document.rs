//! The file that holds a grammar: blocks of rules in JSON, and the texts of each action.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use wordglass_core::Span;
use wordglass_core::source::{Fault, Located, SourceFile};

use super::symbols::{Pattern, Symbol, condition, symbols};

#[derive(Default)]
pub struct Document {
    /// Each rule's alternatives, of which the first whose condition holds is used.
    pub rules: FxHashMap<String, Located<Vec<Alternative>>>,
    /// By the action's name in lower case.
    pub actions: FxHashMap<String, Wording>,
}

pub type Alternative = (Vec<Pattern>, Vec<Symbol>);

/// How an action is asked for, and what is told of it.
pub struct Wording {
    pub template: Located<Vec<Symbol>>,
    pub feedback: Located<Vec<Symbol>>,
}

#[derive(Deserialize)]
struct Written {
    rhs: String,
    #[serde(default)]
    condition: String,
}

struct Reader<'a> {
    file: &'a SourceFile,
    at: usize,
    document: Document,
}

impl Document {
    pub fn read(file: &SourceFile) -> Result<Self, Fault> {
        let mut reader = Reader { file, at: 0, document: Self::default() };
        while !reader.rest().is_empty() {
            match reader.word()? {
                ("action", _) => reader.action()?,
                ("grammar", _) => reader.rules()?,
                (other, span) => return Err(unsupported(other, span)),
            }
        }
        Ok(reader.document)
    }
}

impl<'a> Reader<'a> {
    fn action(&mut self) -> Result<(), Fault> {
        let ((name, span), mut template, mut feedback) = (self.word()?, None, None);
        self.expect("{")?;
        while self.expect("}").is_err() {
            match self.word()? {
                ("template", _) => template = Some(self.text()?),
                ("feedback", _) => feedback = Some(self.text()?),
                ("grammar", _) => self.rules()?,
                // The reference reads past it too.
                ("pddl", _) => drop(self.value("\"\"\"")?),
                (other, span) => return Err(unsupported(other, span)),
            }
        }
        let lacking = || Fault::new(span, format!("`{name}` needs a template and a feedback"));
        let (template, feedback) = template.zip(feedback).ok_or_else(lacking)?;
        self.document.actions.insert(name.to_lowercase(), Wording { template, feedback });
        Ok(())
    }

    fn text(&mut self) -> Result<Located<Vec<Symbol>>, Fault> {
        let (text, span) = self.value("\"")?;
        Ok(Located { value: symbols(text).map_err(|cause| Fault::new(span, cause))?, span })
    }

    fn rules(&mut self) -> Result<(), Fault> {
        let (block, span) = self.value("\"\"\"")?;
        let at = |start: usize, length: usize| {
            Span::new(span.start as usize + start, span.start as usize + start + length)
        };
        let uncommented =
            |line: &'a str| if line.trim_start().starts_with('#') { "" } else { line };
        let json = block.split('\n').map(uncommented).collect::<Vec<_>>().join("\n");
        let rules = serde_json::from_str::<std::collections::BTreeMap<String, Vec<Written>>>(&json);
        // JSON keeps no positions, so a rule is taken to be where its name is first quoted.
        let marks: Vec<usize> = block.match_indices('"').map(|mark| mark.0).collect();
        let between = marks.windows(2).rev().map(|pair| (&block[pair[0] + 1..pair[1]], pair[0]));
        let quoted: std::collections::HashMap<&str, usize> = between.collect();
        for (name, alternatives) in
            rules.map_err(|it| json_fault(&it, block, span.start as usize))?
        {
            let span = at(quoted.get(name.as_str()).copied().unwrap_or(0), name.len() + 2);
            let read = |it: &Written| Ok((condition(&it.condition)?, symbols(&it.rhs)?));
            let value = alternatives.iter().map(read).collect::<Result<_, String>>();
            let value = value.map_err(|cause| Fault::new(span, cause))?;
            self.document.rules.insert(name, Located { value, span });
        }
        Ok(())
    }

    /// The text in `:: "text";`.
    fn value(&mut self, quote: &str) -> Result<(&'a str, Span), Fault> {
        self.expect("::")?;
        let opening = self.expect(quote)?;
        let length = self.file.text[self.at..].find(quote);
        let value = self.take(length.ok_or_else(|| Fault::new(opening, "this is never closed"))?);
        self.take(quote.len());
        self.expect(";").map(|_| value)
    }

    fn word(&mut self) -> Result<(&'a str, Span), Fault> {
        let rest = self.rest();
        match rest.find(|c: char| !c.is_alphanumeric() && !"_-/".contains(c)).unwrap_or(rest.len())
        {
            0 => Err(self.missing("a name")),
            length => Ok(self.take(length)),
        }
    }

    fn expect(&mut self, mark: &str) -> Result<Span, Fault> {
        match self.rest().starts_with(mark) {
            true => Ok(self.take(mark.len()).1),
            false => Err(self.missing(&format!("`{mark}`"))),
        }
    }

    fn missing(&mut self, what: &str) -> Fault {
        let ending = if self.rest().is_empty() { ", but the text ends" } else { "" };
        Fault::new(self.take(0).1, format!("expected {what}{ending}"))
    }

    /// What is left, after any space and comments.
    fn rest(&mut self) -> &'a str {
        let mut rest = self.file.text[self.at..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |line| line.1).trim_start();
        }
        self.at = self.file.text.len() - rest.len();
        rest
    }

    fn take(&mut self, length: usize) -> (&'a str, Span) {
        let (start, base) = (self.at, self.file.base);
        self.at += length;
        (&self.file.text[start..self.at], Span::new(base + start, base + self.at))
    }
}

fn unsupported(word: &str, span: Span) -> Fault {
    Fault::new(span, format!("`{word}` is not supported here"))
}

/// Places an error in a JSON text that starts at position `base`.
fn json_fault(error: &serde_json::Error, text: &str, base: usize) -> Fault {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (at, cause) = (base + at.min(text.len()), error.to_string());
    Fault::new(Span::new(at, at), cause.split(" at line ").next().unwrap_or_default())
}
