//! Small typed ids, and the table that pairs them with names.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// A position in one of the compiled tables.
pub trait Id: Copy {
    /// The id at `index`.
    fn at(index: usize) -> Self;
    /// The position that this id stands for.
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl Id for $name {
            #[inline]
            fn at(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A thing, room, character or direction in a [`State`](crate::State).
    ThingId,
    /// A kind of thing. Each declared thing is the only one of a kind of its own.
    KindId,
    /// A meaning that nouns and adjectives of any language can have.
    Concept,
    /// A property, variable or relation.
    Property,
    /// Something that an actor can attempt.
    ActionId,
    /// A meaning that verbs of any language can have. Roles narrow it to an action.
    Sense,
    /// The part that a phrase plays in a command, such as `thing` or `tool`.
    Role,
    /// A named rule.
    RuleId,
    /// A sentence that each language words in its own way.
    MessageId,
    /// A choice of messages that varies with the state.
    TextId,
    /// A word of one language, with all its inflected forms.
    LexemeId,
}

impl ThingId {
    /// Where things are when they are out of play, and the value of an unset reference.
    pub const NOTHING: Self = Self(0);

    /// Whether this is a real thing.
    #[inline]
    pub fn exists(self) -> bool {
        self != Self::NOTHING
    }
}

/// Named definitions in the order of their declaration.
#[derive(Clone, Debug)]
pub struct Table<I, T> {
    names: IndexSet<String, FxBuildHasher>,
    definitions: Vec<T>,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { names: IndexSet::default(), definitions: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T> Table<I, T> {
    /// Defines `name`, keeping its id if it already has one.
    pub fn insert(&mut self, name: &str, definition: T) -> I {
        let (index, is_new) = self.names.insert_full(name.to_owned());
        if is_new {
            self.definitions.push(definition)
        } else {
            self.definitions[index] = definition
        }
        I::at(index)
    }

    /// The id of `name`, which is defined by default if it is new.
    pub fn intern(&mut self, name: &str) -> I
    where
        T: Default,
    {
        self.id(name).unwrap_or_else(|| self.insert(name, T::default()))
    }

    /// The id of `name`.
    pub fn id(&self, name: &str) -> Option<I> {
        self.names.get_index_of(name).map(I::at)
    }

    /// The name of `id`.
    pub fn name(&self, id: I) -> &str {
        &self.names[id.index()]
    }

    /// Every name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// Every definition with its id.
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.definitions.iter().enumerate().map(|(index, entry)| (I::at(index), entry))
    }

    /// How many definitions there are.
    pub fn len(&self) -> usize {
        self.definitions.len()
    }

    /// Whether nothing is defined.
    pub fn is_empty(&self) -> bool {
        self.definitions.is_empty()
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.definitions[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.definitions[id.index()]
    }
}

/// A range of bytes in a text, or of entries in a list.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Span {
    /// The first position inside.
    pub start: u32,
    /// The first position beyond.
    pub end: u32,
}

impl Span {
    /// The positions from `start` up to `end`.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// Appends `text` to `buffer`, and gives the place where it landed.
    #[inline]
    pub fn append(buffer: &mut String, text: &str) -> Self {
        let start = buffer.len();
        buffer.push_str(text);
        Self::new(start, buffer.len())
    }

    /// The same positions, for slicing.
    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it covers nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    /// The smallest span that covers both.
    pub fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}
