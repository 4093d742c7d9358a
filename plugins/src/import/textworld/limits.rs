//! The bounds on a game. Passing one gives a message that names it.

/// Types in the logic.
pub const TYPES: usize = 256;
/// Rules in the logic.
pub const RULES: usize = 1_000;
/// Things in a game.
pub const THINGS: usize = 10_000;
/// Facts on one side of a rule, once its aliases are written out.
pub const FACTS: usize = 64;
/// Aliases inside one another.
pub const ALIASES: usize = 16;
/// Placeholders of one rule that its command does not name, and that several things could fill.
pub const HIDDEN: usize = 7;
/// Bytes of one rule's condition in the rule language.
pub const CONDITION: usize = 32_000;
/// Wordings that the conditions in one description come to.
pub const WORDINGS: usize = 256;
/// Facts that the search for a walkthrough looks at.
pub const SEARCH: usize = 50_000_000;
