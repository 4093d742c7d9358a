//! The game that all players share. Each thing that happens in it is logged, and then told.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use wordglass_core::driver::Terms;
use wordglass_core::message::StageError;
use wordglass_core::state::Ledger;
use wordglass_core::{Error, Game, Input, Report, Scratch, State, ThingId};

use super::accounts::{Account, AccountId, Accounts};
use super::company::{Company, attempt, forget};
use super::store::Store;
use crate::server::client::{Client, Message, Parting};
use crate::server::database::Database;
use crate::server::limits::{COMMANDS_PER_LINE, TOLD_PER_LINE};
use crate::server::post::Post;
use crate::server::screen::{Chart, Screen, Voice};
use crate::server::{Options, report, secrets};

pub struct Realm {
    company: Arc<Company>,
    post: Arc<Post>,
    usual: Arc<Voice>,
    terms: Terms,
    game: Game,
    scratch: Scratch,
    ledger: Ledger,
    store: Store,
    players: HashMap<AccountId, Player>,
    /// Who is in each seat. An empty one is left to a character who is offstage.
    seats: Vec<Option<AccountId>>,
    /// The seat that acted last, in whose name the clock strikes.
    latest: usize,
}

#[derive(Default)]
struct Player {
    character: ThingId,
    chart: Chart,
    screen: Option<Screen>,
}

impl Realm {
    pub fn open(
        company: Arc<Company>,
        usual: Arc<Voice>,
        (database, accounts, post): (&Database, &Accounts, Arc<Post>),
        options: &Options,
    ) -> Result<Self, Error> {
        let (store, state) = Store::open(database, &company.world, options.new_game)?;
        let seed = options.seed.unwrap_or_else(secrets::random_number);
        let mut game = Game::new(&usual.pipeline, seed);
        company.prepare(game.state_mut());
        state.into_iter().for_each(|state| *game.state_mut() = state);
        let mut players: HashMap<AccountId, Player> = HashMap::new();
        for character in company.played(game.state()) {
            let owner = game.state().label(character).and_then(|name| accounts.named(name));
            players
                .extend(owner.map(|owner| (owner.id, Player { character, ..Player::default() })));
        }
        for (account, place) in store.places(database)? {
            players.entry(account).or_default().chart.add(place);
        }
        let clocked = options.clock.is_some();
        let mut realm = Self {
            terms: Terms { shared: true, clocked, commands: COMMANDS_PER_LINE },
            ledger: Ledger::new(game.state()),
            scratch: Scratch::default(),
            seats: vec![None],
            latest: 0,
            company,
            post,
            usual,
            game,
            store,
            players,
        };
        realm.save();
        // Nobody is connected yet, whoever was when the server stopped.
        for character in realm.company.playable(realm.game.state()) {
            if realm.game.state().thing(character).parent.exists() {
                realm.game.set_seat(0, character, &realm.usual.pipeline)?;
                realm.send_off(0);
            }
        }
        Ok(realm)
    }

    /// Brings an account's character in, or takes it over from another connection.
    pub fn enter(
        &mut self,
        account: &Account,
        client: &Arc<Client>,
        voice: Arc<Voice>,
    ) -> Option<()> {
        let player = self.players.entry(account.id).or_default();
        let (earlier, is_new) = (player.screen.take(), !player.character.exists());
        if is_new {
            self.ledger.open(self.game.state_mut());
            player.character = self.company.cast(self.game.state_mut(), &account.name)?;
        }
        let character = player.character;
        player.chart.here = None;
        if is_new {
            self.close_entry();
        }
        let is_free = |seat: &usize| self.seats[*seat].is_none();
        let own = self.game.seats().of(character).map(|seat| seat.number).next();
        let seat = own.or_else(|| (0..self.seats.len()).find(is_free)).unwrap_or(self.seats.len());
        self.seats.resize(self.seats.len().max(seat + 1), None);
        self.game.set_seat(seat, character, &voice.pipeline).ok()?;
        forget(self.game.state_mut(), character);
        if let Some(Screen { client, .. }) = earlier {
            self.post.send(&client, client.notice("replaced", &[]));
            self.post.send(&client, Message::Close(Parting::Final));
        } else {
            let join = attempt(self.company.join);
            self.act(seat, |game, scratch| game.intervene(seat, scratch, join));
        }
        self.seats[seat] = Some(account.id);
        let screen = Screen { client: client.clone(), voice, seat, aids: client.is_page };
        self.players.get_mut(&account.id)?.screen = Some(screen);
        self.look_around(account.id, is_new)
    }

    /// Takes a character offstage with what it carries, unless another connection has it by now.
    pub fn leave(&mut self, account: AccountId, client: &Arc<Client>) -> Option<()> {
        let seat = self.seat_of(account, client)?;
        let player = self.players.get_mut(&account)?;
        (player.screen, self.seats[seat]) = (None, None);
        let character = player.character;
        self.send_off(seat);
        forget(self.game.state_mut(), character);
        self.game.set_seat(seat, character, &self.usual.pipeline).ok()
    }

    /// Plays a line. Gives what became of it, and how many more lines its noise counts as.
    pub fn play(
        &mut self,
        account: AccountId,
        client: &Arc<Client>,
        line: &str,
    ) -> (Option<Report>, usize) {
        let Some(seat) = self.seat_of(account, client) else { return (None, 0) };
        let input = Input { line, seat, terms: self.terms, ..Input::default() };
        self.latest = seat;
        let (report, loudest) = self.act(seat, |game, scratch| game.play(input, scratch));
        if report.is_none() {
            self.post.send(client, client.notice("failed", &[]));
        }
        (report, loudest / TOLD_PER_LINE)
    }

    /// Gives a player another pipeline, and shows them their surroundings through it.
    pub fn recompose(
        &mut self,
        account: AccountId,
        client: &Arc<Client>,
        voice: Arc<Voice>,
    ) -> Option<()> {
        let seat = self.seat_of(account, client)?;
        let player = self.players.get_mut(&account)?;
        self.game.set_seat(seat, player.character, &voice.pipeline).ok()?;
        // An open question and "again" hold words of the old language.
        forget(self.game.state_mut(), player.character);
        player.screen.as_mut()?.voice = voice;
        self.look_around(account, false)
    }

    /// Lets one turn pass, unless nobody is there or the game is over.
    pub fn strike(&mut self) {
        let mut seats = std::iter::once(self.latest).chain(0..self.seats.len());
        let seat = seats.find(|&seat| self.seats[seat].is_some());
        if let Some(seat) = seat.filter(|_| !self.game.won() && !self.game.lost()) {
            self.act(seat, |game, scratch| {
                game.intervene(seat, scratch, |core, turn, _| Ok(core.pass_time(turn)?))
            });
        }
    }

    /// The accounts that are connected.
    pub fn present(&self) -> Vec<AccountId> {
        self.seats.iter().flatten().copied().collect()
    }

    /// The state, without what players have typed.
    pub fn copy(&self) -> State {
        let mut state = self.game.state().clone();
        self.game.seats().iter().for_each(|seat| forget(&mut state, seat.actor));
        state
    }

    fn seat_of(&self, account: AccountId, client: &Arc<Client>) -> Option<usize> {
        let screen = self.players.get(&account)?.screen.as_ref()?;
        Arc::ptr_eq(&screen.client, client).then_some(screen.seat)
    }

    fn send_off(&mut self, seat: usize) {
        let leave = attempt(self.company.leave);
        self.act(seat, |game, scratch| game.intervene(seat, scratch, leave));
    }

    fn look_around(&mut self, account: AccountId, is_new: bool) -> Option<()> {
        let (seat, company) = (self.players[&account].screen.as_ref()?.seat, self.company.clone());
        self.act(seat, |game, scratch| {
            game.intervene(seat, scratch, |core, turn, _| company.greet(core, turn, is_new))
        });
        self.send_map(account, (0..self.players[&account].chart.places.len()).collect());
        Some(())
    }

    /// Does something in a seat's name. Gives its result, and the most bytes that another was told.
    fn act<T>(
        &mut self,
        seat: usize,
        act: impl FnOnce(&mut Game, &mut Scratch) -> Result<T, StageError>,
    ) -> (Option<T>, usize) {
        let actor = self.game.seats()[seat].actor;
        self.company.focus(self.game.state_mut(), actor);
        self.ledger.open(self.game.state_mut());
        // A stage's bug must not leave the game in a state that the log does not have.
        let result = catch_unwind(AssertUnwindSafe(|| act(&mut self.game, &mut self.scratch)));
        let result = result.unwrap_or_else(|_| Err("it panicked".into()));
        if result.is_err() {
            while self.game.state_mut().undo(&self.company.world) {}
            self.scratch = Scratch::default();
        }
        self.close_entry();
        match result.and_then(|result| Ok((Some(result), self.tell(seat)?))) {
            Ok(done) => done,
            Err(error) => {
                report(format_args!("a stage failed: {error}"));
                (None, 0)
            }
        }
    }

    fn close_entry(&mut self) {
        if let Some(entry) = self.ledger.close(&self.company.world, self.game.state_mut()) {
            self.store.log(&self.post, entry);
            if self.store.wants_save(self.game.state()) {
                self.save();
            }
        }
    }

    fn save(&mut self) {
        let (state, world) = (self.copy(), self.company.world.clone());
        self.store.save(&self.post, move || state.save(&world));
    }

    fn tell(&mut self, actor: usize) -> Result<usize, StageError> {
        let (mut loudest, mut moved) = (0, Vec::new());
        for &seat in self.scratch.told() {
            let (Some(account), phrases) = (self.seats[seat], self.scratch.phrases(seat)) else {
                continue;
            };
            let Some(Player { screen: Some(screen), chart, .. }) = self.players.get_mut(&account)
            else {
                continue;
            };
            if phrases.text.is_empty() {
                continue;
            }
            if let Some(changed) = chart.note(&self.game, seat, phrases) {
                changed
                    .iter()
                    .for_each(|&it| self.store.chart(&self.post, account, it, &chart.places[it]));
                moved.push((account, changed));
            }
            let text = screen.text(&self.game, phrases, seat == actor)?;
            let unasked = if seat == actor { 0 } else { text.marked.len() };
            loudest = loudest.max(unasked);
            self.post.send_unasked(&screen.client, Message::Text(text), unasked);
        }
        moved.into_iter().for_each(|(account, changed)| self.send_map(account, changed));
        Ok(loudest)
    }

    fn send_map(&mut self, account: AccountId, places: Vec<usize>) {
        let Player { screen, chart, .. } = &self.players[&account];
        let Some(screen) = screen.as_ref().filter(|screen| screen.aids) else { return };
        match screen.map(&mut self.game, &mut self.scratch, chart, places) {
            Ok(map) => self.post.send(&screen.client, map),
            Err(error) => report(format_args!("a stage failed: {error}")),
        }
    }
}
