//! The properties that every world has, after the [flags](crate::state::flag).

use super::{PropertySpec, Storage, World};
use crate::ids::{Property, Span};
use crate::rules::Type;
use crate::state::flag;

const fn of_flag(bit: u64) -> Property {
    Property(bit.trailing_zeros())
}

pub(crate) const LABELLED: Property = of_flag(flag::LABELLED);
pub(crate) const SHARED: Property = of_flag(flag::SHARED);
pub(crate) const APPROACHED: Property = of_flag(flag::APPROACHED);
pub(crate) const WORN: Property = of_flag(flag::WORN);
pub(crate) const PART: Property = of_flag(flag::PART);

macro_rules! builtins {
    ($($(#[$doc:meta])* $constant:ident $name:literal $holds:ident $storage:expr,)*) => {
        #[allow(clippy::upper_case_acronyms)]
        enum Order {
            $($constant,)*
        }
        $(
            $(#[$doc])*
            pub const $constant: Property =
                Property(flag::NAMES.len() as u32 + Order::$constant as u32);
        )*
        const OTHERS: &[(&str, Type, Storage)] = &[$(($name, Type::$holds, $storage),)*];
    };
}

builtins! {
    /// The score.
    SCORE "score" Number Storage::Variable(0),
    /// How many turns have passed.
    TURNS "turns" Number Storage::Variable(1),
    /// One once the game is won, and minus one once it is lost.
    ENDING "_ending" Number Storage::Variable(2),
    /// How many random numbers the rules have drawn.
    ROLLS "_rolls" Number Storage::Variable(3),
    /// What a thing has been pushed up to.
    NEAR "near" Thing Storage::Near,
    /// Which of the names given in play a thing has.
    LABEL "_label" Number Storage::Cell,
    /// The reverse of a direction.
    OPPOSITE "opposite" Thing Storage::Cell,
    /// What a room or thing looks like.
    DESCRIPTION "description" Text Storage::Cell,
    /// A sentence that stands for a thing in the description of its room.
    APPEARANCE "appearance" Text Storage::Cell,
}

/// The value of [`ENDING`] in a game that was played on past one ending, and has reached the other.
pub const WON_AND_LOST: i32 = -2;

pub(super) fn declare(world: &mut World) {
    let flags =
        flag::NAMES.iter().zip(0..).map(|(&name, bit)| (name, Type::Flag, Storage::Flag(1 << bit)));
    for (name, holds, storage) in flags.chain(OTHERS.iter().copied()) {
        let arity = usize::from(!matches!(storage, Storage::Variable(_)));
        let changes = matches!(name, "near" | "worn" | "open" | "lit");
        let (choices, span) = (Vec::new(), Span::default());
        let restless = false;
        let spec =
            PropertySpec { holds, arity, default: 0, choices, storage, changes, restless, span };
        world.properties.insert(name, spec);
    }
}
