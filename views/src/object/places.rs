//! Descriptions of rooms, and lists of what things hold.

use wordglass_core::message::{Arg, Layout, Notice};
use wordglass_core::rules::Frame;
use wordglass_core::state::{Thing, flag};
use wordglass_core::world::builtin;
use wordglass_core::{Look, Property, TextId, ThingId};

use super::{Detail, Viewer};

impl Viewer<'_, '_> {
    pub fn surroundings(&mut self, detail: Detail) {
        let (state, observer, room) =
            (self.scene.state, self.perception.observer, self.perception.horizon);
        if !self.perception.senses.sight {
            self.account.push(Notice::DarkTitle, Layout::Heading, &[]);
            let reader = self.one(observer);
            let notice = if self.perception.blinded { Notice::Unseeing } else { Notice::Dark };
            return self.account.push(notice, Layout::Paragraph, &[reader]);
        }
        let (title, place) = (self.one(room), state.thing(observer).parent);
        if place == room {
            self.account.push(Notice::RoomTitle, Layout::Heading, &[title]);
        } else {
            let args = [
                title,
                self.one(place),
                Arg::Number(state.thing(place).is(flag::SUPPORTER).into()),
            ];
            self.account.push(Notice::RoomTitleWithin, Layout::Heading, &args);
        }
        let frame = &mut Frame::new(&self.scene, observer);
        if detail == Detail::Full {
            self.text_of(room, builtin::DESCRIPTION, Layout::Paragraph, frame);
        }
        let paragraph = self.account.percepts.len();
        if self.things_in_room(room, frame) {
            self.nested_contents(room);
        }
        self.exits(room);
        self.account
            .percepts
            .iter_mut()
            .skip(paragraph)
            .take(1)
            .for_each(|first| first.layout = Layout::Paragraph);
    }

    /// What a thing holds, or that it holds nothing.
    pub fn inspect(&mut self, holder: ThingId) {
        let (thing, told) = (self.scene.state.thing(holder), self.account.percepts.len());
        if !self.perception.perceives(holder) {
            return;
        }
        self.contents(holder);
        let open_to_view = !thing.is_shut()
            || (self.perception.senses.sight
                && (!thing.is_opaque() || holder == self.perception.horizon));
        let empties = [
            (flag::ANIMATE, Notice::EmptyHanded),
            (flag::SUPPORTER, Notice::NothingOn),
            (flag::CONTAINER, Notice::NothingIn),
        ];
        match empties.into_iter().find(|pair| thing.is(pair.0)) {
            Some((_, empty)) if self.account.percepts.len() == told && open_to_view => {
                self.say(empty, holder, None)
            }
            _ => self.nested_contents(holder),
        }
    }

    /// Tells a thing's text, if it has one that applies now.
    #[inline(always)]
    fn text_of(
        &mut self,
        thing: ThingId,
        property: Property,
        layout: Layout,
        frame: &mut Frame,
    ) -> bool {
        let scene = self.scene;
        let text = scene.state.get(scene.world, property, thing);
        // The author's words may give away a name that the observer does not know.
        let is_itself = |look: Look| look.described && look.kind == scene.state.thing(thing).kind;
        if text == 0 || !is_itself(self.look(thing)) {
            return false;
        }
        *frame.role(0) = thing.value();
        let Some(saying) = scene.world.texts[TextId(text as u32)].choose(&scene, frame) else {
            return false;
        };
        let data = saying
            .values
            .iter()
            .map(|(value, holds)| holds.datum(value.value(&scene, frame), &scene));
        self.tell(saying.message, layout, data, 0, "");
        true
    }

    #[inline]
    fn is_listed(&self, id: ThingId, thing: &Thing) -> bool {
        let sensed = if self.perception.senses.sight {
            self.perception.shows(thing)
        } else {
            self.perception.perceives(id)
        };
        sensed
            && id != self.perception.observer
            && !thing.is(flag::SCENERY | flag::PART | flag::SHARED)
    }

    /// Lists the children of `parent` that pass a test, unless there are none.
    #[inline]
    fn listing(&mut self, parent: ThingId, test: impl Fn(&Thing) -> bool) -> Option<Arg> {
        let state = self.scene.state;
        self.work.things.clear();
        for id in state.children(parent) {
            if test(state.thing(id)) && self.is_listed(id, state.thing(id)) {
                self.work.things.push(id);
            }
        }
        (!self.work.things.is_empty()).then(|| self.list())
    }

    /// Lists things, unless there are none.
    #[inline]
    fn list_of(&mut self, things: impl Iterator<Item = ThingId>) -> Option<Arg> {
        self.work.things.clear();
        things.for_each(|thing| self.work.things.push(thing));
        (!self.work.things.is_empty()).then(|| self.list())
    }

    #[inline]
    fn say(&mut self, notice: Notice, subject: ThingId, things: Option<Arg>) {
        let subject = self.one(subject);
        match things {
            Some(things) => self.account.push(notice, Layout::Sentence, &[subject, things]),
            None => self.account.push(notice, Layout::Sentence, &[subject]),
        }
    }

    /// Tells whether any of them holds others.
    fn things_in_room(&mut self, room: ThingId, frame: &mut Frame) -> bool {
        let (state, observer) = (self.scene.state, self.perception.observer);
        let mut undescribed = std::mem::take(&mut self.work.undescribed);
        undescribed.clear();
        let mut any_holder = false;
        let mut targets: smallvec::SmallVec<[ThingId; 16]> = Default::default();
        for id in state.children(room) {
            let thing = state.thing(id);
            if id == observer || !self.perception.shows(thing) {
                continue;
            }
            if !self.text_of(id, builtin::APPEARANCE, Layout::Sentence, frame)
                && self.is_listed(id, thing)
            {
                undescribed.push(id);
            }
            any_holder |= state.children(id).next().is_some();
            let near = thing.near;
            if near.exists() && !targets.contains(&near) && self.perception.perceives(near) {
                targets.push(near);
            }
        }
        let seat = state.thing(observer).parent;
        let loose = |animate: bool| {
            let targets = &targets;
            undescribed.iter().copied().filter(move |&id| {
                let thing = state.thing(id);
                thing.is(flag::ANIMATE) == animate
                    && (animate || id != seat)
                    && !targets.contains(&thing.near)
            })
        };
        if let Some(things) = self.list_of(loose(false)) {
            self.say(Notice::ThingsHere, observer, Some(things));
        }
        for &target in &targets {
            if let Some(things) = self.listing(room, |thing| thing.near == target) {
                self.say(Notice::ThingsNear, target, Some(things));
            }
        }
        if let Some(people) = self.list_of(loose(true)) {
            self.account.push(Notice::PeopleHere, Layout::Sentence, &[people]);
        }
        self.work.undescribed = undescribed;
        any_holder
    }

    /// One sentence for each holder, however deep, so that no nesting can overflow a stack.
    fn nested_contents(&mut self, root: ThingId) {
        let (state, perception) = (self.scene.state, self.perception);
        let others = |thing: &Thing| {
            perception.shows(thing)
                && (root == perception.observer || thing.parent != perception.observer)
        };
        for holder in state.descendants(root, others) {
            if holder != perception.observer && state.children(holder).next().is_some() {
                self.contents(holder);
            }
        }
    }

    fn contents(&mut self, holder: ThingId) {
        let own = self.scene.state.thing(holder);
        let holding = [(flag::ANIMATE, Notice::Carrying), (flag::SUPPORTER, Notice::ThingsOn)];
        let notice =
            holding.into_iter().find(|pair| own.is(pair.0)).map_or(Notice::ThingsIn, |pair| pair.1);
        if let Some(things) = self.listing(holder, |thing| !thing.is(flag::WORN)) {
            self.say(notice, holder, Some(things));
        }
        if own.is(flag::ANIMATE)
            && let Some(things) = self.listing(holder, |thing| thing.is(flag::WORN))
        {
            self.say(Notice::Wearing, holder, Some(things));
        }
    }

    fn exits(&mut self, room: ThingId) {
        let state = self.scene.state;
        let exits = || state.links(room).iter().filter(|link| link.way.exists());
        for link in exits() {
            if link.via.exists() && self.perception.perceives(link.via) {
                let args = [
                    self.one(link.way),
                    self.one(link.via),
                    Arg::Number(state.thing(link.via).is(flag::OPEN).into()),
                ];
                self.account.push(Notice::DoorExit, Layout::Sentence, &args);
            }
        }
        let open = exits().filter(|link| !state.thing(link.via).parent.exists());
        if let Some(ways) = self.list_of(open.map(|link| link.way)) {
            self.say(Notice::Exits, self.perception.observer, Some(ways));
        }
    }
}
