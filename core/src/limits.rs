//! Every bound on input and on work. Passing one gives a message that names it.

/// Bytes in one line of input.
pub const LINE_BYTES: usize = 64 * 1024;
/// Commands carried out for one line, orders and repeats included.
pub const COMMANDS_PER_LINE: usize = 10_000;
/// Orders inside orders ("tell Bob to tell Alice to ...").
pub const ORDER_DEPTH: u8 = 8;
/// Typos corrected in one line.
pub const CORRECTIONS: usize = 100;
/// Places and owners nested in one noun phrase ("the key in the box on the table").
pub const QUALIFIERS: usize = 16;
/// Roles of one action, and arguments of one relation.
pub const ROLES: usize = 3;
/// Ways to type the words between two roles of a command pattern.
pub const SPELLINGS: usize = 4096;
/// Adjectives in one name.
pub const ADJECTIVES: usize = 6;
/// Values that one message can mention.
pub const MESSAGE_VALUES: usize = 16;
/// Names bound at once in one rule. Eight are left for `let`, loops and quantifiers.
pub const SLOTS: usize = 16;
/// Units of work in one command: remaps, attempts, statements and steps of a quantifier.
pub const FUEL: u32 = 5_000_000;
/// Actions that are under way inside one another.
pub const ATTEMPT_DEPTH: usize = 48;
/// Levels of brackets, operators and definitions in one expression, or of braces in a text.
pub const NESTING: usize = 48;
/// Nodes in one expression, once its definitions are written out.
pub const EXPRESSION_NODES: usize = 10_000;
/// Things in one game, those made in play included.
pub const THINGS: usize = 2_000_000;
/// Bytes in one world, pipeline, locale or save file.
pub const FILE_BYTES: u64 = 64 * 1024 * 1024;
/// Bytes in all the files of one world.
pub const WORLD_BYTES: usize = 1024 * 1024 * 1024;
/// Turns that can be undone.
pub const UNDO_TURNS: usize = 1_000;
