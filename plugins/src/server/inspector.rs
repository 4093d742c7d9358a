//! The inspector: a private game in which each line is traced for two observers.
//!
//! It keeps the state from before the latest line. So a change of pipeline plays that line again,
//! and shows what the change does to it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use axum::extract::ws::{Message as Frame, WebSocket};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;
use wordglass_core::driver::{Snapshot, Terms};
use wordglass_core::message::StageError;
use wordglass_core::pipeline::{Entry, Registration};
use wordglass_core::stage::Slot;
use wordglass_core::state::flag;
use wordglass_core::{Error, Game, Input, Pipeline, PipelineSpec, Scratch, State, World};

use super::limits::{INSPECTED_LINES, REQUEST_TIME, WRITE_TIME};
use super::shared::{Company, chatting};
use super::{Hub, Options, Venue, secrets};

/// What the host's own copies start from.
pub struct Inspector {
    /// Only the host is told it.
    pub key: String,
    world: Arc<World>,
    spec: PipelineSpec,
    languages: Vec<String>,
    seed: u64,
}

#[derive(Deserialize)]
struct Request {
    /// The one who types, and the one who is compared with them.
    observers: [Observer; 2],
    step: Option<Step>,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Observer {
    actor: Option<String>,
    locale: Option<String>,
    /// Stages to add, as for `--filter`.
    with: Vec<String>,
    without: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Line(String),
    Back,
    NewGame,
    /// A copy of the shared world as it is now.
    Live,
}

/// One connection's private game.
struct Bench {
    /// For a copy of the shared world.
    company: Option<Arc<Company>>,
    /// The state before each line. The opening is no line.
    history: VecDeque<(State, Option<String>)>,
    /// The state after the last.
    after: State,
    built: [Option<(Observer, Arc<Pipeline>)>; 2],
}

impl Inspector {
    pub fn new(options: &Options, world: &Arc<World>) -> Result<Self, Error> {
        Ok(Self {
            key: secrets::random(16),
            spec: options.spec(PipelineSpec::of(world)?)?,
            languages: options.languages(world),
            world: world.clone(),
            seed: options.seed.unwrap_or(0),
        })
    }
}

/// The first message must be the key.
pub async fn connection(hub: Arc<Hub>, mut socket: WebSocket) -> Option<()> {
    let given = timeout(REQUEST_TIME, socket.recv()).await.ok()??.ok()?.into_data();
    let inspector = hub.inspector.as_ref()?;
    // Comparing digests tells nothing by how long it takes.
    if secrets::digest(&given) != secrets::digest(inspector.key.as_bytes()) {
        let error = "Open the address that the server printed, with the key after the #.";
        return socket.send(Frame::text(json!({ "error": error }).to_string())).await.ok();
    }
    let mut bench = Bench::new(inspector);
    loop {
        let Frame::Text(request) = socket.recv().await?.ok()? else { continue };
        let hub = hub.clone();
        let work = move || {
            let reply = bench.answer(&hub, &request);
            (bench, reply.unwrap_or_else(|error| json!({ "error": error.to_string() })))
        };
        let reply;
        (bench, reply) = tokio::task::spawn_blocking(work).await.ok()?;
        timeout(WRITE_TIME, socket.send(Frame::text(reply.to_string()))).await.ok()?.ok()?;
    }
}

impl Bench {
    fn new(inspector: &Inspector) -> Self {
        let mut state = State::default();
        inspector.world.begin(&mut state, inspector.seed);
        Self::starting(None, state)
    }

    fn starting(company: Option<Arc<Company>>, state: State) -> Self {
        let history = [(state.clone(), None)].into();
        Self { company, history, after: state, built: Default::default() }
    }

    fn answer(&mut self, hub: &Hub, request: &str) -> Result<Value, StageError> {
        let inspector = hub.inspector.as_ref().ok_or("there is no inspector")?;
        let Request { observers, step } = serde_json::from_str(request)?;
        match (step, &hub.venue) {
            (Some(Step::Line(line)), _) => {
                self.history.drain(..self.history.len().saturating_sub(INSPECTED_LINES));
                self.history.push_back((self.after.clone(), Some(line)));
            }
            (Some(Step::Back), _) => self.history.truncate(self.history.len().max(2) - 1),
            (Some(Step::Live), Venue::Shared(shared)) => {
                let state = shared.realm.lock().copy();
                *self = Self::starting(Some(shared.company.clone()), state);
            }
            (Some(Step::NewGame | Step::Live), _) => *self = Self::new(inspector),
            (None, _) => {}
        }
        let mut reply = self.trace(inspector, &observers)?;
        reply["languages"] = json!(inspector.languages);
        reply["can_copy"] = matches!(hub.venue, Venue::Shared(_)).into();
        Ok(reply)
    }

    fn trace(
        &mut self,
        inspector: &Inspector,
        observers: &[Observer; 2],
    ) -> Result<Value, StageError> {
        let (before, line) = self.history.back().cloned().unwrap_or_default();
        let company = self.company.clone();
        let world = company.as_ref().map_or(&inspector.world, |company| &company.world);
        let on_stage = |&thing: &_| before.room_of(thing).exists();
        let people =
            before.things().filter(|&it| it != world.player && before.thing(it).is(flag::ANIMATE));
        let characters: Vec<_> =
            std::iter::once(world.player).chain(people).filter(on_stage).collect();
        let mut shown = Vec::new();
        let mut game = None::<Game>;
        for (seat, observer) in observers.iter().enumerate() {
            let named = observer.actor.as_ref().and_then(|id| before.thing_of(world, id));
            // The second observer is by default someone who will see what the first does.
            let first = game.as_ref().map(|game| game.seats()[0].actor);
            let is_near = |it: &_| {
                first.is_none_or(|first| {
                    first != *it && before.room_of(first) == before.room_of(*it)
                })
            };
            let actor = named.or(characters.iter().copied().find(is_near)).or(first);
            let actor = actor.ok_or("nobody is in the world now")?;
            let spec = observer.spec(inspector.spec.in_world(world))?;
            let pipeline = self.pipeline(seat, observer, &spec, world)?;
            let game = game.get_or_insert_with(|| Game::new(&pipeline, 0));
            game.state_mut().clone_from(&before);
            game.set_seat(seat, actor, &pipeline)?;
            let spec = spec.in_world(world);
            let stage =
                |it: &&Entry| json!({ "name": it.name(), "slot": it.spec.registration().slot });
            shown.push(json!({
                "actor": before.id_of(world, actor),
                "locale": pipeline.language().tag,
                "stages": spec.ordered()?.iter().map(stage).collect::<Value>(),
                "toml": spec.to_toml()?,
            }));
        }
        let mut game = game.ok_or("there are no observers")?;
        let typist = game.seats()[0].actor;
        company.iter().for_each(|company| company.focus(game.state_mut(), typist));
        let old = game.state().facts(world);
        // The tracer follows one seat, and by the law of replay a second run is the same run.
        for (seat, shown) in shown.iter_mut().enumerate() {
            let mut fork = game.clone();
            shown["trace"] = play(&mut fork, line.as_deref(), seat, company.is_some())?;
            self.after.clone_from(fork.state());
        }
        let (old, new) = (BTreeSet::from_iter(old), BTreeSet::from_iter(self.after.facts(world)));
        let character =
            |&it: &_| json!({ "id": before.id_of(world, it), "name": before.label(it) });
        Ok(json!({
            "world": world.id,
            "line": line,
            "lines": self.history.iter().filter_map(|it| it.1.as_deref()).collect::<Value>(),
            "observers": shown,
            "characters": characters.iter().map(character).collect::<Value>(),
            "filters": filters()?,
            "added": new.difference(&old).collect::<Vec<_>>(),
            "removed": old.difference(&new).collect::<Vec<_>>(),
            "facts": new,
        }))
    }

    fn pipeline(
        &mut self,
        seat: usize,
        observer: &Observer,
        spec: &PipelineSpec,
        world: &Arc<World>,
    ) -> Result<Arc<Pipeline>, Error> {
        let pipeline = match &self.built[seat] {
            Some((same, pipeline)) if same == observer => return Ok(pipeline.clone()),
            _ if self.company.is_some() => chatting(spec, world)?.into(),
            _ => spec.build(world)?,
        };
        Ok(self.built[seat].insert((observer.clone(), pipeline)).1.clone())
    }
}

impl Observer {
    fn spec(&self, base: PipelineSpec) -> Result<PipelineSpec, Error> {
        let spec = self.locale.iter().fold(base, |spec, tag| spec.locale(tag));
        let spec = self.with.iter().try_fold(spec, |spec, stage| spec.with_named(stage))?;
        Ok(self.without.iter().fold(spec, |spec, name| spec.without(name)))
    }
}

/// Plays a line for seat 0, and gives the trace of its way in and of one seat's way out.
fn play(
    game: &mut Game,
    line: Option<&str>,
    seat: usize,
    shared: bool,
) -> Result<Value, StageError> {
    let (mut stages, scratch) = (Vec::new(), &mut Scratch::default());
    let mut tracer = |slot: Slot, value: &dyn Snapshot, _: &[_]| {
        stages.push(json!({ "stage": slot, "value": value }))
    };
    let input = Input {
        line: line.unwrap_or_default(),
        tracer: Some(&mut tracer),
        traced: Some(seat),
        terms: Terms { shared, ..Terms::default() },
        ..Input::default()
    };
    match line {
        Some(_) => drop(game.play(input, scratch)?),
        // A copy has had its opening.
        None if shared => {}
        None => drop(game.open_with(input, scratch)?),
    }
    Ok(stages.into())
}

/// Every filter that suits any world.
fn filters() -> Result<Value, Error> {
    let all =
        Registration::all()?.into_iter().filter(|it| it.slot.is_list() && it.format.is_none());
    let describe = |it: &Registration| json!({ "name": it.name, "slot": it.slot, "summary": (it.schema)()["description"] });
    Ok(all.map(describe).collect())
}
