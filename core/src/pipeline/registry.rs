//! How a stage becomes known by name. Built-in stages register exactly as a stranger's do.

use super::Workshop;
use crate::language::Language;
use crate::source::Error;
use crate::stage::{
    Analyser, CulturalFilter, EnvironmentalFilter, GameCore, LexicalView, ObjectView, Objectifier,
    Repair, Slot, TextualView,
};
use crate::world::World;

/// The options of a stage, as written in a pipeline file. Its doc comment is the stage's summary.
///
/// Derive `Serialize`, `Deserialize` and `JsonSchema`, implement this, and call
/// [`register!`](crate::register).
pub trait StageSpec {
    /// The trait of its slot, such as `dyn EnvironmentalFilter`.
    type Stage: ?Sized + Slotted;

    /// The filters that it must precede on the way in, if they are present.
    const BEFORE: &[&str] = &[];

    /// The filters that it must follow on the way in, if they are present.
    const AFTER: &[&str] = &[];

    /// The laws that its very purpose breaks. The tests of the laws leave it out of those.
    const BREAKS: &[Law] = &[];

    /// The name of the [importer](crate::world::Importer) whose games are all that it works with.
    const FORMAT: Option<&str> = None;

    /// Adds its words to the language, before any stage is built.
    fn teach(&self, _world: &World, _language: &mut Language) -> Result<(), Error> {
        Ok(())
    }

    /// Builds the stage.
    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error>;
}

/// What every pipeline promises, unless one of its stages says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// What a player is shown parses back, for that player, to the thing meant.
    Mirror,
    /// What a player cannot perceive changes nothing that they read.
    NoLeak,
    /// World, pipeline, seed and inputs fix every byte of output.
    Replay,
    /// Language, dialect, onlookers and rendering never change what a command does.
    OneGame,
    /// No input can panic, hang or be cut short in silence.
    Bounded,
}

impl Law {
    /// All five.
    pub const ALL: [Self; 5] =
        [Self::Mirror, Self::NoLeak, Self::Replay, Self::OneGame, Self::Bounded];
}

impl std::fmt::Display for Law {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(["Mirror", "No leak", "Replay", "One game", "Bounded"][*self as usize])
    }
}

/// A stage trait, which knows its slot.
pub trait Slotted {
    /// The slot.
    const SLOT: Slot;

    /// Files a stage under that slot.
    fn wrap(stage: Box<Self>) -> Built;
}

macro_rules! slots {
    ($($slot:ident: $stage:ident,)*) => {
        /// A stage of any slot.
        #[allow(missing_docs)]
        pub enum Built {
            $($slot(Box<dyn $stage>),)*
        }

        $(impl Slotted for dyn $stage {
            const SLOT: Slot = Slot::$slot;

            fn wrap(stage: Box<Self>) -> Built {
                Built::$slot(stage)
            }
        })*
    };
}

slots! {
    Objectifier: Objectifier,
    Cultural: CulturalFilter,
    Environmental: EnvironmentalFilter,
    Analyser: Analyser,
    Core: GameCore,
    ObjectView: ObjectView,
    LexicalView: LexicalView,
    TextualView: TextualView,
    Repairs: Repair,
}

/// Any [`StageSpec`], found by its name. [`register!`](crate::register) implements it.
#[typetag::serde]
pub trait Spec: Send + Sync {
    /// Its entry in the registry.
    fn registration(&self) -> &'static Registration;

    /// See [`StageSpec::teach`].
    fn teach(&self, world: &World, language: &mut Language) -> Result<(), Error>;

    /// See [`StageSpec::build`].
    fn build(&self, workshop: &Workshop<'_>) -> Result<Built, Error>;
}

/// What the registry knows about a stage.
pub struct Registration {
    /// Its `type` in pipeline files.
    pub name: &'static str,
    /// Where it goes.
    pub slot: Slot,
    /// A use of it, in the form `name:key=value`.
    pub example: &'static str,
    /// The JSON Schema of its options, whose description is its summary.
    pub schema: fn() -> serde_json::Value,
    /// See [`StageSpec::BEFORE`].
    pub before: &'static [&'static str],
    /// See [`StageSpec::AFTER`].
    pub after: &'static [&'static str],
    /// See [`StageSpec::BREAKS`].
    pub breaks: &'static [Law],
    /// See [`StageSpec::FORMAT`].
    pub format: Option<&'static str>,
}

inventory::collect!(Registration);

impl Registration {
    /// Describes a spec type. [`register!`](crate::register) calls this.
    pub const fn of<S: StageSpec + schemars::JsonSchema>(
        name: &'static str,
        example: &'static str,
    ) -> Self {
        let schema = || schemars::schema_for!(S).to_value();
        Self {
            name,
            slot: S::Stage::SLOT,
            example,
            schema,
            before: S::BEFORE,
            after: S::AFTER,
            breaks: S::BREAKS,
            format: S::FORMAT,
        }
    }

    /// Every registered stage, by slot and name.
    pub fn all() -> Result<Vec<&'static Self>, Error> {
        let mut all: Vec<&Self> = inventory::iter::<Self>.into_iter().collect();
        all.sort_by_key(|entry| entry.name);
        if let Some(twins) = all.windows(2).find(|pair| pair[0].name == pair[1].name) {
            return Err(Error::new(format!("two crates register the stage `{}`", twins[0].name)));
        }
        all.sort_by_key(|entry| entry.slot);
        Ok(all)
    }
}

/// Registers a [`StageSpec`] under a name, with an example of its use:
/// `register!("dim" => Dim, example = "dim:facet=size");`
#[macro_export]
macro_rules! register {
    ($name:literal => $spec:ty) => {
        $crate::register!($name => $spec, example = $name);
    };
    ($name:literal => $spec:ty, example = $example:literal) => {
        const _: () = {
            use $crate::pipeline::{Built, Registration, Slotted, Spec, StageSpec, Workshop};
            use $crate::typetag;

            const ENTRY: Registration = Registration::of::<$spec>($name, $example);
            $crate::inventory::submit!(ENTRY);

            #[typetag::serde(name = $name)]
            impl Spec for $spec {
                fn registration(&self) -> &'static Registration {
                    &ENTRY
                }

                fn teach(
                    &self,
                    world: &$crate::World,
                    language: &mut $crate::language::Language,
                ) -> ::std::result::Result<(), $crate::Error> {
                    StageSpec::teach(self, world, language)
                }

                fn build(&self, workshop: &Workshop<'_>) -> ::std::result::Result<Built, $crate::Error> {
                    StageSpec::build(self, workshop).map(Slotted::wrap)
                }
            }
        };
    };
}
