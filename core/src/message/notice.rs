//! The messages of the framework itself. Every locale words them; a world may reword them.

use crate::ids::MessageId;

macro_rules! notices {
    ($($(#[$doc:meta])* $variant:ident $name:literal ($($value:ident),*),)*) => {
        /// A message that every world has. Its id doubles as the `reason` of a stop.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Notice {
            $($(#[$doc])* $variant,)*
        }

        impl Notice {
            /// The id and the value names of each notice, in order.
            pub const ALL: &[(&str, &[&str])] = &[$(($name, &[$(stringify!($value)),*]),)*];
        }
    };
}

notices! {
    /// The line held no command.
    EmptyLine "empty-line" (),
    /// The line passed the limit of length.
    LongLine "long-line" (limit),
    /// The line passed the limit of commands.
    LongChain "long-chain" (limit),
    /// A phrase passed the limit of qualifiers.
    DeepPhrase "deep-phrase" (limit),
    /// Orders passed the limit of nesting.
    DeepOrder "deep-order" (limit),
    /// No word of the clause is a verb.
    UnknownVerb "unknown-verb" (words),
    /// The verb is known, and the rest does not fit it.
    UnknownGrammar "unknown-grammar" (verb, words),
    /// The player said not to.
    Negated "negated" (),
    /// The command was aborted, or the question dropped.
    Aborted "aborted" (),
    /// A failed command had others after it.
    RestDropped "rest-dropped" (words),
    /// A misspelt word was put right.
    Corrected "corrected" (typed, words),
    /// A word may be misspelt.
    Suggestion "suggestion" (typed, words),
    /// Nothing perceivable fits a phrase.
    NotHere "not-here" (actor, words),
    /// Nothing in a given place fits a phrase.
    NotThere "not-there" (actor, words, place),
    /// A pronoun points at nothing perceivable.
    UnclearPronoun "unclear-pronoun" (words),
    /// "All" came to nothing.
    NothingSuitable "nothing-suitable" (actor),
    /// There are fewer things than were asked for.
    TooFew "too-few" (actor, count, words),
    /// Several things were named for a role that takes one.
    OnlyOne "only-one" (words),
    /// The rules had nothing to say.
    NothingHappens "nothing-happens" (actor),
    /// The thing named does not offer the command.
    NotOffered "not-offered" (actor, words),
    /// The character cannot speak.
    Speechless "speechless" (actor),
    /// An order was given in a tongue that the two do not share well enough.
    NotFollowed "not-followed" (actor),
    /// An order was carried out where its giver could not see.
    OrderDone "order-done" (actor),
    /// An order failed where its giver could not see why.
    OrderFailed "order-failed" (actor),
    /// The rules ran out of fuel, and the turn was rolled back.
    OutOfFuel "out-of-fuel" (chain),
    /// The game has ended.
    GameOver "game-over" (),
    /// The game has just been won.
    Won "won" (score, turns),
    /// The game has just been lost.
    Lost "lost" (score, turns),
    /// The last turn was undone.
    Undone "undone" (),
    /// No turn can be undone.
    NothingToUndo "nothing-to-undo" (),
    /// No command can be repeated.
    NothingToRepeat "nothing-to-repeat" (),
    /// No word can be corrected.
    NothingToCorrect "nothing-to-correct" (),
    /// The game was saved.
    Saved "saved" (name),
    /// The game was restored.
    Restored "restored" (name),
    /// A transcript was started.
    Recording "recording" (name),
    /// The transcript was ended.
    NotRecording "not-recording" (),
    /// A file could not be read or written.
    FileFailed "file-failed" (name, cause),
    /// This game has no access to files.
    NoFiles "no-files" (),
    /// The world is shared, so no player can turn it back or touch its files.
    Shared "shared-world" (),
    /// The world has no translation into the player's language.
    Untranslated "untranslated" (wanted, languages),
    /// Words of a stage's own, shown as they are.
    Verbatim "verbatim" (words),
    /// Which of several things is meant?
    AskWhich "ask-which" (thing, options),
    /// What should fill an empty role?
    AskWhat "ask-what" (command),
    /// Another character asks which.
    RelayWhich "relay-which" (actor, thing, options),
    /// Another character asks what.
    RelayWhat "relay-what" (actor, command),
    /// The heading of a room.
    RoomTitle "room-title" (room),
    /// The heading when the observer is in or on something.
    RoomTitleWithin "room-title-within" (room, place, on),
    /// The heading of a room that cannot be seen.
    DarkTitle "dark-title" (),
    /// The description of a room that cannot be seen.
    Dark "dark" (actor),
    /// The description of a room, for someone who cannot see.
    Unseeing "unseeing" (actor),
    /// The things in a room.
    ThingsHere "things-here" (actor, things),
    /// The characters in a room.
    PeopleHere "people-here" (things),
    /// The things in a container.
    ThingsIn "things-in" (place, things),
    /// The things on a supporter.
    ThingsOn "things-on" (place, things),
    /// The things that have been pushed up to another.
    ThingsNear "things-near" (place, things),
    /// What a character carries.
    Carrying "carrying" (actor, things),
    /// What a character wears.
    Wearing "wearing" (actor, things),
    /// A character has nothing.
    EmptyHanded "empty-handed" (actor),
    /// A container has nothing in it.
    NothingIn "nothing-in" (place),
    /// A supporter has nothing on it.
    NothingOn "nothing-on" (place),
    /// The ways out that have no door.
    Exits "exits" (actor, ways),
    /// A way out through a door.
    DoorExit "door-exit" (way, door, open),
    /// The name of a thing told apart by its container or room.
    NameIn "name-in" (thing, place),
    /// The name of a thing told apart by its supporter.
    NameOn "name-on" (thing, place),
    /// The name of a thing told apart by its carrier.
    NameOwned "name-owned" (thing, place),
}

impl From<Notice> for MessageId {
    fn from(notice: Notice) -> Self {
        Self(notice as u32)
    }
}
