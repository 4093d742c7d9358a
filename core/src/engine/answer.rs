//! Picks the things that the answer to "which one?" means.

use super::resolve::Work;
use super::select::{Selector, Trouble};
use crate::ids::ThingId;
use crate::message::{Choice, Noun, Quantity, Term};

impl Selector<'_, '_> {
    /// Narrows the options of a question by its answer. An answer that leaves doubt asks again.
    #[cold]
    pub fn answer(&mut self, choice: &Choice, original: &[Noun]) -> Result<(), Trouble> {
        let (matcher, said, start) =
            (self.matcher, self.matcher.scene.said, self.work.picked.len());
        self.answering = true;
        let whole_pool = self.work.pool.clone();
        let Work { pool, met: offered, .. } = &mut *self.work;
        offered.clear();
        choice.options.iter().for_each(|&option| _ = offered.meet(&matcher.perception, option));
        pool.retain(|&thing| offered.has(&matcher.perception, thing));
        let options = self.work.pool.clone();
        let items = said.items(choice.answer);
        let mut result = if options.is_empty() { Err(Trouble::Absent) } else { Ok(()) };
        for item in items.clone().filter(|item| item[0].excepted) {
            self.exclude(item);
        }
        let mut wanted = items.clone().filter(|item| !item[0].excepted).peekable();
        if wanted.peek().is_none() {
            result = result.and_then(|()| self.select(original, start, None));
        }
        for item in wanted {
            let by_position = match item[0].quantity {
                Quantity::Nth(index) => Some(choice.options.get(index as usize)),
                Quantity::Last => Some(choice.options.last()),
                _ => None,
            };
            result = result.and_then(|()| match by_position {
                Some(option) if !said.has_words(&item[0]) => {
                    self.work.picked.push(
                        *option.filter(|option| options.contains(option)).ok_or(Trouble::Absent)?,
                    );
                    Ok(())
                }
                None if item[0].quantity == Quantity::All
                    && item.len() == 1
                    && !said.has_words(&item[0]) =>
                {
                    let Work { picked, excluded, .. } = &mut *self.work;
                    picked.extend(options.iter().filter(|option| !excluded.contains(option)));
                    Ok(())
                }
                // "In the blue one" may only repeat the preposition of the command.
                _ => match self.select(item, start, None) {
                    Err(Trouble::Absent) if item.len() > 1 && item[0].span.is_empty() => {
                        self.select(&item[1..], start, None)
                    }
                    result => result,
                },
            });
        }
        self.work.pool = whole_pool;
        if matches!(result, Err(Trouble::Absent | Trouble::Unsuitable | Trouble::TooFew(_)))
            && !options.is_empty()
        {
            self.work.picked.truncate(start);
            result = self.stray_answer(choice, &options);
        }
        (self.unnamed, self.unlikely, self.inexact) = (false, false, false);
        result
    }

    /// An answer that fits no option may name another thing, or be a muddled try.
    #[inline(never)]
    fn stray_answer(&mut self, choice: &Choice, options: &[ThingId]) -> Result<(), Trouble> {
        let (matcher, said, start) =
            (self.matcher, self.matcher.scene.said, self.work.picked.len());
        let items = said.items(choice.answer);
        if let [item] = items.clone().collect::<Vec<_>>()[..]
            && choice.role != crate::Role(0)
            && self
                .work
                .pool
                .iter()
                .any(|&thing| matcher.fit(thing, item).is_some_and(|fit| fit.named))
        {
            return self.select(item, start, None);
        }
        let related = |noun: &Noun| {
            let fits = |term: &Term| {
                term.optional || options.iter().any(|&thing| matcher.answers_to(thing, term))
            };
            noun.terms.is_empty() || said.terms(noun).iter().any(fits)
        };
        if !items.flatten().any(related) {
            return Err(Trouble::NoAnswer);
        }
        self.work.picked.extend(choice.options.iter().filter(|option| options.contains(option)));
        Err(Trouble::Muddled)
    }
}
