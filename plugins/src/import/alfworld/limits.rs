//! The bounds on what a game file can ask for. Passing one gives a message that names it.

/// Levels of brackets in PDDL, and of rules inside rules in a grammar.
pub const NESTING: usize = 32;
/// Objects in a problem.
pub const OBJECTS: usize = 10_000;
/// Types, predicates, actions or variables in a domain and its problem.
pub const DECLARATIONS: usize = 1_000;
/// Variables bound at once in a condition or a text.
pub const BOUND: usize = 16;
/// Parts of one text, once the rules that it uses are written out.
pub const TEXT_PARTS: usize = 10_000;
/// Bindings tried and alternatives made while grounding a game for its walkthrough.
pub const GROUNDING: usize = 5_000_000;
/// Ground actions looked at in the search for a walkthrough.
pub const SEARCH: usize = 1_000_000_000;
