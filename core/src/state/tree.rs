//! Where things are: the containment tree, and the links between rooms.

use super::State;
use crate::ids::{Id, KindId, Span, ThingId};

/// The properties that perception and the views understand, as bits of [`Thing::flags`].
pub mod flag {
    macro_rules! flags {
        ($($(#[$doc:meta])* $constant:ident $name:literal $bit:literal,)*) => {
            $($(#[$doc])* pub const $constant: u64 = 1 << $bit;)*
            /// The property name of each bit, in order.
            pub const NAMES: &[&str] = &[$($name),*];
        };
    }

    flags! {
        /// It has a name that was given in play.
        LABELLED "_labelled" 0,
        /// It is linked into rooms other than its parent, as doors and backdrops are.
        SHARED "_shared" 1,
        /// Something has at some time been pushed up to it.
        APPROACHED "_approached" 2,
        /// It is a room.
        ROOM "room" 3,
        /// It is a direction.
        DIRECTION "direction" 4,
        /// Things are in it, and it can shut them in.
        CONTAINER "container" 5,
        /// Things are on it.
        SUPPORTER "supporter" 6,
        /// It is a character.
        ANIMATE "animate" 7,
        /// It is open.
        OPEN "open" 8,
        /// Its contents show even when it is closed.
        TRANSPARENT "transparent" 9,
        /// It gives light.
        LIT "lit" 10,
        /// It is a room with no light of its own.
        DARK "dark" 11,
        /// Nobody can perceive it or anything in it.
        HIDDEN "hidden" 12,
        /// Room descriptions do not list it.
        SCENERY "scenery" 13,
        /// Its carrier wears it.
        WORN "worn" 14,
        /// It is a part of its parent.
        PART "part" 15,
        /// It is spoken of as male.
        MALE "male" 16,
        /// It is spoken of as female.
        FEMALE "female" 17,
    }
}

/// One thing's place in the tree, and its flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thing {
    /// The first 64 true-or-false properties.
    pub flags: u64,
    /// What it is.
    pub kind: KindId,
    /// What it is in, on, part of or carried by.
    pub parent: ThingId,
    /// What it has been pushed up to.
    pub near: ThingId,
    first_child: ThingId,
    next: ThingId,
    /// The first child's `previous` is the last child, so that appending takes one step.
    previous: ThingId,
    /// Its entries in the state's links.
    links: Span,
}

impl Thing {
    pub(super) fn new(kind: KindId, flags: u64) -> Self {
        Self { kind, flags, ..Self::default() }
    }

    /// Whether it has any of `flags`.
    #[inline]
    pub fn is(&self, flags: u64) -> bool {
        self.flags & flags != 0
    }

    /// Whether it is a closed container.
    #[inline]
    pub fn is_shut(&self) -> bool {
        self.flags & (flag::CONTAINER | flag::OPEN) == flag::CONTAINER
    }

    /// Whether it is a closed container that light cannot pass.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        self.is_shut() && !self.is(flag::TRANSPARENT)
    }
}

/// An exit from a room or, with no direction, a backdrop's presence in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    /// The room that has it.
    pub room: ThingId,
    /// Which way it leads.
    pub way: ThingId,
    /// The door or backdrop that it makes present.
    pub via: ThingId,
    /// The room that it leads to.
    pub to: ThingId,
}

impl State {
    /// A thing's place and flags. Nothing has no place and no flags.
    #[inline]
    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.things[id.index()]
    }

    /// Whether there is such a thing.
    pub fn has(&self, id: ThingId) -> bool {
        id.exists() && id.index() < self.things.len()
    }

    /// Every thing.
    pub fn things(&self) -> impl DoubleEndedIterator<Item = ThingId> + ExactSizeIterator + use<> {
        (1..self.things.len()).map(ThingId::at)
    }

    /// The things directly in, on or on the person of `parent`, in the order of their ids.
    #[inline]
    pub fn children(&self, parent: ThingId) -> impl Iterator<Item = ThingId> + Clone {
        self.chain(self.thing(parent).first_child, |thing| thing.next)
    }

    /// The parent of `thing`, its parent, and so on.
    #[inline]
    pub fn ancestors(&self, thing: ThingId) -> impl Iterator<Item = ThingId> + Clone {
        self.chain(self.thing(thing).parent, |thing| thing.parent)
    }

    #[inline]
    fn chain(
        &self,
        mut at: ThingId,
        step: impl Fn(&Thing) -> ThingId + Clone,
    ) -> impl Iterator<Item = ThingId> + Clone {
        std::iter::from_fn(move || {
            let here = Some(at).filter(|here| here.exists())?;
            at = step(self.thing(here));
            Some(here)
        })
    }

    /// Everything below `root`, parents first, leaving out each branch that `admit` rejects.
    #[inline]
    pub fn descendants(
        &self,
        root: ThingId,
        admit: impl Fn(&Thing) -> bool,
    ) -> impl Iterator<Item = ThingId> {
        let mut at = self.thing(root).first_child;
        std::iter::from_fn(move || {
            while at.exists() {
                let (here, thing) = (at, self.thing(at));
                let admitted = admit(thing);
                at = if admitted && thing.first_child.exists() {
                    thing.first_child
                } else {
                    self.after_branch(root, here)
                };
                if admitted {
                    return Some(here);
                }
            }
            None
        })
    }

    #[inline]
    fn after_branch(&self, root: ThingId, mut branch: ThingId) -> ThingId {
        while branch != root {
            let thing = self.thing(branch);
            if thing.next.exists() {
                return thing.next;
            }
            branch = thing.parent;
        }
        ThingId::NOTHING
    }

    /// Whether `thing` is anywhere inside `holder`.
    #[inline]
    pub fn is_within(&self, thing: ThingId, holder: ThingId) -> bool {
        self.ancestors(thing).any(|ancestor| ancestor == holder)
    }

    /// The room that `thing` is in, or is.
    pub fn room_of(&self, thing: ThingId) -> ThingId {
        let top = self.ancestors(thing).last().unwrap_or(thing);
        if self.thing(top).is(flag::ROOM) { top } else { ThingId::NOTHING }
    }

    /// The exits and backdrops of a room.
    #[inline]
    pub fn links(&self, room: ThingId) -> &[Link] {
        &self.links[self.thing(room).links.range()]
    }

    /// Every exit and backdrop.
    pub fn all_links(&self) -> &[Link] {
        &self.links
    }

    /// The exit that leads `way` from `room`, or an empty one.
    #[inline]
    pub fn exit(&self, room: ThingId, way: ThingId) -> Link {
        // Backdrops come first, and there can be many.
        let mut exits = self.links(room).iter().rev().take_while(|link| link.way.exists());
        exits.find(|link| link.way == way).copied().unwrap_or_default()
    }

    /// Adds or removes a link, and tells whether it was there.
    pub(super) fn relink(&mut self, link: Link, present: bool) -> bool {
        let found = self.links.binary_search(&link);
        match (found, present) {
            (Err(index), true) => self.links.insert(index, link),
            (Ok(index), false) => drop(self.links.remove(index)),
            _ => return present,
        }
        let own = std::mem::take(&mut self.things[link.room.index()].links);
        let mut start =
            if own.is_empty() { found.unwrap_or_else(|at| at) } else { own.start as usize };
        for links in self.links[start..].chunk_by(|a, b| a.room == b.room) {
            self.things[links[0].room.index()].links = Span::new(start, start + links.len());
            start += links.len();
        }
        !present
    }

    pub(super) fn reparent(&mut self, id: ThingId, parent: ThingId) {
        self.unlink(id);
        self.things[id.index()].parent = parent;
        if !parent.exists() {
            return;
        }
        let first = self.thing(parent).first_child;
        let last = self.thing(first).previous;
        let next = if last < id { ThingId::NOTHING } else { self.child_after(parent, id) };
        // The follower keeps the way back: the next child or, at the end, the first.
        let follower = [next, first, id].into_iter().find(|thing| thing.exists()).unwrap_or(id);
        let previous = if first.exists() { self.thing(follower).previous } else { id };
        self.things[id.index()].next = next;
        self.things[id.index()].previous = previous;
        self.things[follower.index()].previous = id;
        if next == first {
            self.things[parent.index()].first_child = id;
        } else {
            self.things[previous.index()].next = id;
        }
    }

    /// The first child of `parent` with a greater id, of which there must be one. It is sought from
    /// both ends and among the next ids, so that moving many things in any order stays linear.
    fn child_after(&self, parent: ThingId, id: ThingId) -> ThingId {
        let mut front = self.thing(parent).first_child;
        let (mut back, mut guess) = (self.thing(front).previous, id);
        loop {
            guess.0 += 1;
            match self.thing(back).previous {
                _ if front > id => return front,
                _ if self.thing(guess).parent == parent => return guess,
                before if before < id => return back,
                before => (front, back) = (self.thing(front).next, before),
            }
        }
    }

    fn unlink(&mut self, id: ThingId) {
        let Thing { parent, next, previous, .. } = *self.thing(id);
        if !parent.exists() {
            return;
        }
        let first = self.thing(parent).first_child;
        if first == id {
            self.things[parent.index()].first_child = next;
        } else {
            self.things[previous.index()].next = next;
        }
        self.things[if next.exists() { next } else { first }.index()].previous = previous;
        self.things[id.index()].next = ThingId::NOTHING;
        self.things[id.index()].previous = ThingId::NOTHING;
    }
}
