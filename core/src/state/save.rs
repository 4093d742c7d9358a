//! Saves. A save lists how the state differs from the start, by stable names, so it still opens
//! after its world has gained things, properties or rules.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Answer, Cell, Change, Conversation, Job, Link, Memory, Pending, State, Value, flag};
use crate::ids::{Concept, Id, Span, Table, TextId, ThingId};
use crate::limits::{ROLES, THINGS};
use crate::message::Asked;
use crate::rules::Type;
use crate::source::Error;
use crate::world::{Storage, World, builtin};

const MAGIC: &[u8] = b"wordglass save\n";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Save {
    world: String,
    seed: u64,
    changes: Vec<Named>,
    journal: Vec<Named>,
    labels: Vec<String>,
    conversations: Vec<NamedConversation>,
    memory: Memory,
    commands_issued: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Named {
    Place(String, String),
    Set(String, Vec<String>, NamedValue),
    Link([String; 4], bool),
    Make(String),
    Unmake,
    Turn,
}

#[derive(Serialize, Deserialize)]
pub(super) enum NamedValue {
    Number(Value),
    Name(String),
}

#[derive(Serialize, Deserialize)]
struct NamedConversation {
    player: String,
    recent: Vec<String>,
    fresh: usize,
    group: Vec<String>,
    last: String,
    last_answers: Vec<NamedAnswer>,
    pending: Option<NamedPending>,
}

#[derive(Serialize, Deserialize)]
struct NamedPending {
    text: String,
    jobs: Vec<NamedJob>,
    asked: Option<NamedAsked>,
    suspect: Option<Span>,
    suggestion: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct NamedJob {
    actor: String,
    span: Span,
    answers: Vec<NamedAnswer>,
    shares_turn: bool,
    depth: u8,
    repeated: bool,
}

#[derive(Serialize, Deserialize)]
struct NamedAsked {
    role: String,
    item: u32,
    options: Vec<String>,
}

type NamedAnswer = (NamedAsked, String);

impl State {
    /// The whole state as bytes: a marker, the format version, a checksum, and MessagePack.
    pub fn save(&self, world: &World) -> Vec<u8> {
        let namer = Namer { world, state: self };
        let save = Save {
            world: world.id.clone(),
            seed: self.seed,
            changes: self.changes_from_start(world).into_iter().map(|c| namer.change(c)).collect(),
            journal: self.journal.iter().map(|&change| namer.change(change)).collect(),
            labels: self.labels.clone(),
            conversations: self.conversations.iter().map(|c| namer.conversation(c)).collect(),
            memory: self.memory.clone(),
            commands_issued: self.commands_issued,
        };
        let body = rmp_serde::to_vec_named(&save).expect("plain data can be written to memory");
        [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    /// Reads a save of this world.
    pub fn load(world: &World, bytes: &[u8]) -> Result<Self, Error> {
        let damaged = || Error::new("the save is damaged");
        let rest = bytes.strip_prefix(MAGIC).ok_or(Error::new("this is not a Wordglass save"))?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
        let version = u32::from_le_bytes(*version);
        if version != VERSION {
            return Err(Error::new(format!("the save has format {version}; this reads {VERSION}")));
        }
        if u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
            return Err(damaged());
        }
        let save: Save = rmp_serde::from_slice(body).map_err(|_| damaged())?;
        if save.world != world.id {
            return Err(Error::new(format!("the save is from another world, `{}`", save.world)));
        }
        let mut state = Self { seed: save.seed, labels: Vec::new(), ..world.start.clone() };
        save.labels.into_iter().for_each(|label| state.add_label(label));
        let mut finder = Finder::new(world, &state);
        finder.perform(&mut state, &save.changes)?;
        let journal = save.journal.iter().map(|named| finder.change(named));
        state.journal = journal.collect::<Result<_, _>>()?;
        state.undoable_turns = state.journal.iter().filter(|&&c| c == Change::Turn).count();
        // Undo trusts the journal, so it is tried once here, where it can still be refused.
        let mut trial = state.clone();
        for &change in state.journal.iter().rev() {
            trial.perform_checked(world, change).ok_or_else(damaged)?;
        }
        for named in save.conversations {
            let talk = finder.conversation(named)?;
            state.conversation_mut(talk.player).clone_from(&talk);
        }
        state.memory = save.memory;
        state.commands_issued = save.commands_issued;
        Ok(state)
    }

    fn changes_from_start(&self, world: &World) -> Vec<Change> {
        let mut start = world.start.clone();
        let made = self.things[start.things.len()..].iter().map(|thing| Change::Make(thing.kind));
        let mut changes: Vec<Change> = made.collect();
        for &change in &changes {
            start.perform(world, change);
        }
        let moved = self.things().filter(|&t| self.thing(t).parent != start.thing(t).parent);
        let moved: Vec<ThingId> = moved.collect();
        // Taking them all out first means that no step can put a thing inside itself.
        changes.extend(moved.iter().map(|&thing| Change::Place(thing, ThingId::NOTHING)));
        changes.extend(moved.iter().map(|&thing| Change::Place(thing, self.thing(thing).parent)));
        let mut cells: Vec<Cell> = self.cells.keys().chain(start.cells.keys()).copied().collect();
        let own = |state: &Self, id| (state.thing(id).flags, state.thing(id).near);
        let altered: Vec<ThingId> =
            self.things().filter(|&id| own(self, id) != own(&start, id)).collect();
        for (id, property) in world.properties.iter() {
            match property.storage {
                Storage::Variable(_) => cells.push(Cell::variable(id)),
                Storage::Flag(_) | Storage::Near => {
                    cells.extend(altered.iter().map(|&thing| Cell::of(id, thing)))
                }
                Storage::Cell => {}
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| self.value(world, cell) != start.value(world, cell));
        changes.extend(cells.into_iter().map(|cell| Change::Set(cell, self.value(world, cell))));
        for (has, lacks, present) in [(&start, self, false), (self, &start, true)] {
            let only = has.links.iter().filter(|link| lacks.links.binary_search(link).is_err());
            changes.extend(only.map(|&link| Change::Link(link, present)));
        }
        changes
    }

    /// Makes a change from a file, unless it would break the state's invariants.
    fn perform_checked(&mut self, world: &World, change: Change) -> Option<Change> {
        let known = |things: &[ThingId]| things.iter().all(|t| t.index() < self.things.len());
        let sound = match change {
            Change::Place(thing, parent) => {
                known(&[thing, parent])
                    && thing.exists()
                    && thing != parent
                    && !self.thing(thing).is(flag::DIRECTION)
                    && !self.is_within(parent, thing)
            }
            Change::Set(cell, value) => {
                let property = &world.properties[cell.property];
                let labels = 0..=self.labels.len() as Value;
                known(&cell.things)
                    && cell.things[..property.arity].iter().all(|thing| thing.exists())
                    && (property.holds != Type::Thing || known(&[ThingId::of(value)]))
                    && (cell.property != builtin::LABEL || labels.contains(&value))
            }
            Change::Link(link, _) => known(&[link.room, link.way, link.via, link.to]),
            Change::Make(_) => self.things.len() <= THINGS,
            Change::Unmake => {
                let newest = ThingId::at(self.things.len() - 1);
                newest.index() >= world.things.len()
                    && !self.thing(newest).parent.exists()
                    && self.children(newest).next().is_none()
                    && self.links(newest).is_empty()
            }
            Change::Turn => true,
        };
        sound.then(|| self.perform(world, change))
    }
}

/// Turns ids into names.
pub(super) struct Namer<'a> {
    pub world: &'a World,
    pub state: &'a State,
}

impl Namer<'_> {
    fn thing(&self, thing: ThingId) -> String {
        self.state.id_of(self.world, thing)
    }

    fn things(&self, things: &[ThingId]) -> Vec<String> {
        things.iter().map(|&thing| self.thing(thing)).collect()
    }

    pub fn change(&self, change: Change) -> Named {
        let world = self.world;
        match change {
            Change::Place(thing, parent) => Named::Place(self.thing(thing), self.thing(parent)),
            Change::Set(cell, value) => {
                let property = &world.properties[cell.property];
                let name = |name: &str| NamedValue::Name(name.to_owned());
                let value = match property.holds {
                    Type::Thing => name(&self.thing(ThingId::of(value))),
                    Type::Choice => name(world.concepts.name(Concept(value as u32))),
                    Type::Text => name(world.texts.name(TextId(value as u32))),
                    _ => NamedValue::Number(value),
                };
                let things = self.things(&cell.things[..property.arity]);
                Named::Set(world.properties.name(cell.property).to_owned(), things, value)
            }
            Change::Link(Link { room, way, via, to }, present) => {
                Named::Link([room, way, via, to].map(|thing| self.thing(thing)), present)
            }
            Change::Make(kind) => Named::Make(world.kinds.name(kind).to_owned()),
            Change::Unmake => Named::Unmake,
            Change::Turn => Named::Turn,
        }
    }

    fn asked(&self, asked: &Asked) -> NamedAsked {
        let role = self.world.roles.name(asked.role).to_owned();
        NamedAsked { role, item: asked.item, options: self.things(&asked.options) }
    }

    fn answers(&self, answers: &[Answer]) -> Vec<NamedAnswer> {
        answers.iter().map(|answer| (self.asked(&answer.asked), answer.text.clone())).collect()
    }

    fn conversation(&self, talk: &Conversation) -> NamedConversation {
        let job = |job: &Job| NamedJob {
            actor: self.thing(job.actor),
            span: job.span,
            answers: self.answers(&job.answers),
            shares_turn: job.shares_turn,
            depth: job.depth,
            repeated: job.repeated,
        };
        NamedConversation {
            player: self.thing(talk.player),
            recent: self.things(&talk.recent),
            fresh: talk.fresh,
            group: self.things(&talk.group),
            last: talk.last.clone(),
            last_answers: self.answers(&talk.last_answers),
            pending: talk.pending.as_ref().map(|pending| NamedPending {
                text: pending.text.clone(),
                jobs: pending.jobs.iter().map(job).collect(),
                asked: pending.asked.as_ref().map(|asked| self.asked(asked)),
                suspect: pending.suspect,
                suggestion: pending.suggestion.clone(),
            }),
        }
    }
}

/// Turns names into ids.
pub(super) struct Finder<'a> {
    world: &'a World,
    made: FxHashMap<String, ThingId>,
}

fn find<I: Id, T>(table: &Table<I, T>, what: &str, name: &str) -> Result<I, Error> {
    let lacking = || Error::new(format!("the save needs {what} `{name}`, which this world lacks"));
    table.id(name).ok_or_else(lacking)
}

impl<'a> Finder<'a> {
    pub fn new(world: &'a World, state: &State) -> Self {
        let made = (world.things.len()..state.things.len()).map(ThingId::at);
        Self { world, made: made.map(|thing| (state.id_of(world, thing), thing)).collect() }
    }

    pub fn perform(&mut self, state: &mut State, changes: &[Named]) -> Result<(), Error> {
        for named in changes {
            let change = self.change(named)?;
            let done = state.perform_checked(self.world, change);
            if done.ok_or_else(|| Error::new("the save is damaged"))? == Change::Unmake {
                let thing = ThingId::at(state.things.len() - 1);
                self.made.insert(state.id_of(self.world, thing), thing);
            }
        }
        Ok(())
    }

    fn thing(&self, name: &str) -> Result<ThingId, Error> {
        self.made.get(name).copied().map_or_else(|| find(&self.world.things, "thing", name), Ok)
    }

    fn things(&self, names: &[String]) -> Result<Vec<ThingId>, Error> {
        names.iter().map(|name| self.thing(name)).collect()
    }

    fn change(&self, named: &Named) -> Result<Change, Error> {
        let world = self.world;
        Ok(match named {
            Named::Place(thing, parent) => Change::Place(self.thing(thing)?, self.thing(parent)?),
            Named::Set(name, about, value) => {
                let property = find(&world.properties, "property", name)?;
                let (about, declared) = (self.things(about)?, &world.properties[property]);
                let changed = || Error::new(format!("property `{name}` has changed its type"));
                let value = match (declared.holds, value) {
                    _ if about.len() != declared.arity => return Err(changed()),
                    (Type::Thing, NamedValue::Name(name)) => self.thing(name)?.0,
                    (Type::Choice, NamedValue::Name(name)) => {
                        find(&world.concepts, "word", name)?.0
                    }
                    (Type::Text, NamedValue::Name(name)) => find(&world.texts, "text", name)?.0,
                    (Type::Flag | Type::Number, NamedValue::Number(number)) => *number as u32,
                    _ => return Err(changed()),
                };
                let mut things = [ThingId::NOTHING; ROLES];
                things[..about.len()].copy_from_slice(&about);
                Change::Set(Cell { property, things }, value as Value)
            }
            Named::Link(names, present) => {
                let ends = self.things(names)?;
                let link = Link { room: ends[0], way: ends[1], via: ends[2], to: ends[3] };
                Change::Link(link, *present)
            }
            Named::Make(kind) => Change::Make(find(&world.kinds, "kind", kind)?),
            Named::Unmake => Change::Unmake,
            Named::Turn => Change::Turn,
        })
    }

    fn asked(&self, asked: NamedAsked) -> Result<Asked, Error> {
        let role = find(&self.world.roles, "role", &asked.role)?;
        Ok(Asked { role, item: asked.item, options: self.things(&asked.options)? })
    }

    fn answers(&self, answers: Vec<NamedAnswer>) -> Result<Vec<Answer>, Error> {
        let answer = |(asked, text)| Ok(Answer { asked: self.asked(asked)?, text });
        answers.into_iter().map(answer).collect()
    }

    fn pending(&self, pending: NamedPending) -> Result<Box<Pending>, Error> {
        let NamedPending { text, jobs, asked, suspect, suggestion } = pending;
        let mut spans = jobs.iter().map(|job| job.span).chain(suspect);
        if jobs.is_empty() || spans.any(|span| text.get(span.range()).is_none()) {
            return Err(Error::new("the save is damaged"));
        }
        let job = |NamedJob { actor, span, answers, shares_turn, depth, repeated }| {
            let (actor, answers) = (self.thing(&actor)?, self.answers(answers)?);
            Ok(Job { actor, span, answers, shares_turn, depth, repeated })
        };
        let jobs = jobs.into_iter().map(job).collect::<Result<_, Error>>()?;
        let asked = asked.map(|asked| self.asked(asked)).transpose()?;
        Ok(Box::new(Pending { text, jobs, asked, suspect, suggestion }))
    }

    fn conversation(&self, talk: NamedConversation) -> Result<Conversation, Error> {
        Ok(Conversation {
            player: self.thing(&talk.player)?,
            recent: self.things(&talk.recent)?.into_iter().take(super::RECENT).collect(),
            fresh: talk.fresh,
            group: self.things(&talk.group)?,
            last: talk.last,
            last_answers: self.answers(talk.last_answers)?,
            pending: talk.pending.map(|pending| self.pending(pending)).transpose()?,
        })
    }
}
