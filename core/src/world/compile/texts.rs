//! Inline texts, which become messages, and the translations beside them.

use super::Builder;
use crate::language::{Template, Translation};
use crate::limits::MESSAGE_VALUES;
use crate::rules::{Expr, Saying, Scope, Text, Type};
use crate::source::{Fault, Located};
use crate::world::file::{self, Short};
use crate::world::gather::Document;

impl Builder<'_> {
    /// Compiles a text whose messages are `id`, `id-2` and so on. Besides the actor and the values
    /// that it uses, translators are given those in `offered`.
    pub(super) fn text(
        &mut self,
        id: &str,
        text: &file::Text,
        scope: &Scope,
        offered: &[&str],
    ) -> Text {
        let (mut cases, mut count) = (Vec::new(), 0);
        for case in text.iter() {
            let (guard, wordings) = match &case.value {
                Short::Plain(words) => {
                    (None, vec![Located { value: words.clone(), span: case.span }])
                }
                Short::Full(variant) => (variant.guard.as_ref(), variant.text.to_vec()),
            };
            if cases.last().is_some_and(|last: &(Expr, _)| matches!(last.0, Expr::Constant(1))) {
                let help = r#"give the one before an `if`, or write { text = ["a", "b"] } to pick at random"#;
                self.faults
                    .push(Fault::new(case.span, "this text can never be reached").help(help));
            }
            let guard = guard.map(|guard| {
                self.compiled(scope, |c| c.typed(guard, Type::Flag)).unwrap_or(Expr::Constant(0))
            });
            let sayings = wordings.iter().filter_map(|wording| {
                count += 1;
                let id = if count == 1 { id.to_owned() } else { format!("{id}-{count}") };
                self.saying(&id, wording, scope, offered)
            });
            cases.push((guard.unwrap_or(Expr::TRUE), sayings.collect()));
        }
        Text { cases }
    }

    fn saying(
        &mut self,
        id: &str,
        wording: &Located,
        scope: &Scope,
        offered: &[&str],
    ) -> Option<Saying> {
        let message = match self.written.get(id) {
            // A rule for several actions is compiled for each, and has one message.
            Some(&(span, _)) if span == wording.span => self.world.messages.id(id)?,
            Some(&(span, _)) => {
                self.faults.push(Fault::clash(wording.span, span, "message", id));
                return None;
            }
            None => self.declare_message(id, wording, &[&["actor"], offered].concat())?,
        };
        let value = |name: &String| {
            let name = Located { value: name.clone(), span: wording.span };
            let value = crate::rules::Compiler::new(self.world, scope.clone()).value(&name)?;
            if matches!(value.1, Type::Text | Type::Action) {
                return Err(Fault::new(
                    name.span,
                    format!("`{}` is {}, which a text cannot show", name.value, value.1),
                ));
            }
            Ok(value)
        };
        let values = self.world.messages[message].iter().map(value).collect::<Result<_, _>>();
        Some(Saying { message, values: self.faults.keep(values)?, used: self.written[id].1 })
    }

    fn declare_message(
        &mut self,
        id: &str,
        wording: &Located,
        given: &[&str],
    ) -> Option<crate::MessageId> {
        let template = self.faults.keep(Template::parse_inline(wording))?;
        let used = template.values().into_iter().filter(|name| !given.contains(name));
        let values = given.iter().copied().chain(used).take(MESSAGE_VALUES + 1);
        let values: Vec<String> = values.map(str::to_owned).collect();
        if values.len() > MESSAGE_VALUES {
            let cause = format!("a text can have at most {MESSAGE_VALUES} values");
            let help = format!("those that it is given count too: {}, …", values.join(", "));
            self.faults.push(Fault::new(wording.span, cause).help(help));
            return None;
        }
        let used = (0..)
            .zip(&values)
            .map(|(bit, name)| u16::from(template.values().contains(&name.as_str())) << bit)
            .sum();
        self.written.insert(id.to_owned(), (wording.span, used));
        self.world.translations[self.current].messages.push((id.to_owned(), template));
        Some(self.world.messages.insert(id, values))
    }

    pub(super) fn read_translations(&mut self, document: &Document) {
        for (id, wording) in &document.file.messages {
            if self.world.messages.id(id).is_some() {
                let template = self.faults.keep(Template::parse_inline(wording));
                self.world.translations[self.current]
                    .messages
                    .extend(template.map(|t| (id.value.clone(), t)));
            } else if document.bundle.is_some() {
                self.declare_message(id, wording, &[]);
            } else {
                self.find(|world| &world.messages, "message", id);
            }
        }
        for (tag, file) in &document.beside {
            let mut translation = Translation {
                tag: tag.clone(),
                of_world: document.bundle.is_none(),
                bundle: document.bundle.clone(),
                ..Translation::default()
            };
            translation.read(file, self.faults);
            for (id, template) in &translation.messages {
                self.find(
                    |world| &world.messages,
                    "message",
                    &Located { value: id.clone(), span: template.span },
                );
            }
            translation.glossary.nouns.keys().for_each(|key| self.declare_compound(key));
            self.world.translations.push(translation);
        }
        document.file.words.nouns.keys().for_each(|key| self.declare_compound(key));
    }

    /// A key such as "brass key" lets one word stand for a noun with its adjectives.
    fn declare_compound(&mut self, key: &str) {
        let concepts = &mut self.world.concepts;
        let words: Vec<&str> = key.split_whitespace().collect();
        let parts = (1..words.len()).find_map(|head| {
            let adjectives: Option<Vec<_>> =
                words[..head].iter().map(|word| concepts.id(word)).collect();
            concepts.id(&words[head..].join(" ")).zip(adjectives)
        });
        if parts.is_some() && concepts.id(key).is_none() {
            concepts.insert(key, crate::world::Meaning { parts, noun: true, ..Default::default() });
        }
    }
}
