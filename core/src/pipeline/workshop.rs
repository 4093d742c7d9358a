//! What a spec builds its stage against.

use std::sync::Arc;

use super::Entry;
use crate::ids::{LexemeId, ThingId};
use crate::language::Language;
use crate::perception::Scene;
use crate::rules::{Compiler, Expr, Frame, Scope, Type};
use crate::source::{Error, Fault, Located, Sources};
use crate::state::Value;
use crate::world::World;

/// What a spec builds its stage against.
pub struct Workshop<'a> {
    /// The world.
    pub world: &'a Arc<World>,
    /// The language, with all that the filters have taught it.
    pub language: &'a Arc<Language>,
    /// The words that the objectifier knows, for the stages built after it.
    pub vocabulary: &'a dyn Fn() -> Vec<(String, Vec<LexemeId>)>,
    pub(super) entry: &'a Entry,
    /// The files that the entry points into.
    pub(super) sources: &'a Sources,
    /// If the world only stands in for another, the names that it lacks.
    pub(super) doubts: Option<&'a std::cell::RefCell<Vec<Error>>>,
}

/// An option that is written in the rule language. It can name `actor`, whose filter it is, and `it`.
#[derive(Debug)]
pub struct Formula(Expr);

impl Formula {
    /// Its value now.
    #[inline]
    pub fn value(&self, scene: &Scene<'_>, actor: ThingId, it: ThingId) -> Value {
        self.0.value(scene, &mut Frame::new(scene, actor).about(it))
    }

    /// Whether it is true now.
    #[inline]
    pub fn holds(&self, scene: &Scene<'_>, actor: ThingId, it: ThingId) -> bool {
        self.value(scene, actor, it) != 0
    }
}

impl Workshop<'_> {
    /// Reports a fault at the place where an option was written.
    pub fn fault(&self, option: &str, fault: Fault) -> Error {
        Fault { span: self.entry.span_of(option), other: None, ..fault }.report(self.sources)
    }

    /// Reports that an option names nothing among `known`.
    pub fn unknown<'n>(
        &self,
        option: &str,
        value: &str,
        known: impl IntoIterator<Item = &'n str>,
    ) -> Error {
        let error = self.fault(option, Fault::unknown(Default::default(), option, value, known));
        self.doubts.iter().for_each(|doubts| doubts.borrow_mut().push(error.clone()));
        error
    }

    /// Passes an option that is a share out of a hundred.
    pub fn percent(&self, option: &str, value: u32) -> Result<u32, Error> {
        let cause = || Fault::new(Default::default(), format!("`{option}` must be from 0 to 100"));
        if value <= 100 { Ok(value) } else { Err(self.fault(option, cause())) }
    }

    /// Compiles an option that is written in the rule language.
    pub fn formula(&self, option: &str, text: &str, holds: Type) -> Result<Formula, Error> {
        let text = Located { value: text.to_owned(), span: Default::default() };
        let compiled = Compiler::new(self.world, Scope::about("it")).typed(&text, holds);
        compiled.map(Formula).or_else(|fault| self.excuse(self.fault(option, fault)))
    }

    /// Whether the stage is a filter that failed for a name that the real world may have.
    pub(super) fn is_in_doubt(&self, error: &Error) -> bool {
        self.entry.spec.registration().slot.is_filter()
            && self.doubts.is_some_and(|doubts| doubts.borrow().contains(error))
    }

    fn excuse(&self, error: Error) -> Result<Formula, Error> {
        let doubts = self.doubts.filter(|_| error.to_string().starts_with("error: unknown "));
        doubts.ok_or_else(|| error.clone())?.borrow_mut().push(error);
        Ok(Formula(Expr::Constant(0)))
    }

    pub(super) fn condition(&self) -> Result<Option<Formula>, Error> {
        let compile = |when: &Located| {
            let compiled = Compiler::new(self.world, Scope::default()).typed(when, Type::Flag);
            let located = |fault| Fault { span: when.span, other: None, ..fault };
            compiled.map(Formula).or_else(|fault| self.excuse(located(fault).report(self.sources)))
        };
        self.entry.when.as_ref().map(compile).transpose()
    }
}
