//! A game to play at, with one-line checks.

use std::sync::{Arc, LazyLock};

use wordglass::driver::Wanted;
use wordglass::language::FolderLocale;
use wordglass::message::Outcome;
use wordglass::source::Folder;
use wordglass::{Game, Pipeline, PipelineSpec, Report, Scratch, World};

pub static HALL: LazyLock<Arc<World>> = LazyLock::new(|| World::load("hall").unwrap());
static ENGLISH: LazyLock<Arc<Pipeline>> = LazyLock::new(|| pipeline(&HALL, "en"));

pub fn pipeline(world: &Arc<World>, locale: &str) -> Arc<Pipeline> {
    spec(locale).build(world).unwrap()
}

/// The default pipeline, with Russian at hand as the folder that it is.
pub fn spec(locale: &str) -> PipelineSpec {
    let russian =
        FolderLocale::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/locales/ru").as_ref());
    PipelineSpec::standard().unwrap().with_locale(Arc::new(russian.unwrap())).locale(locale)
}

pub fn folder(files: &[(&str, &str)]) -> Folder {
    Folder::Memory(files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect())
}

pub struct Table {
    pub game: Game,
    pub scratch: Scratch,
    pub report: Report,
}

impl Table {
    pub fn at(pipeline: &Arc<Pipeline>) -> Self {
        let mut table = Self {
            game: Game::new(pipeline, 1),
            scratch: Scratch::default(),
            report: Report::default(),
        };
        table.game.open(&mut table.scratch).unwrap();
        table
    }

    pub fn hall() -> Self {
        Self::at(&ENGLISH)
    }

    pub fn of(world: &str) -> Self {
        Self::at(&pipeline(&World::parse(world).unwrap(), "en"))
    }

    pub fn watch(&mut self, actor: &str, locale: &str) -> usize {
        self.game
            .watch(self.game.character(actor).unwrap(), &pipeline(self.game.world(), locale))
            .unwrap()
    }

    /// Plays a line, and gives the reply.
    pub fn say(&mut self, line: &str) -> String {
        self.report = self.game.step(line, &mut self.scratch).unwrap();
        self.scratch.text(0).to_owned()
    }

    /// Plays a line that must be done.
    #[track_caller]
    pub fn done(&mut self, line: &str) -> &mut Self {
        let reply = self.say(line);
        assert_eq!(self.report.outcome, Outcome::Done, "{line}: {reply}");
        self
    }

    /// Plays a line that must stop for this reason.
    #[track_caller]
    pub fn stops(&mut self, line: &str, reason: &str) -> &mut Self {
        let reply = self.say(line);
        assert_eq!(self.report.reason(self.game.world()), Some(reason), "{line}: {reply}");
        self
    }

    /// Plays a line that must get this reply.
    #[track_caller]
    pub fn reads(&mut self, line: &str, reply: &str) -> &mut Self {
        assert_eq!(self.say(line), reply, "{line}");
        self
    }

    /// Plays a line whose reply must hold these words.
    #[track_caller]
    pub fn mentions(&mut self, line: &str, words: &str) -> &mut Self {
        let reply = self.say(line);
        assert!(reply.contains(words), "{line}: {reply}");
        self
    }

    pub fn facts(&self) -> Vec<String> {
        self.game.state().facts(self.game.world()).iter().map(|fact| fact.join(" ")).collect()
    }

    #[track_caller]
    pub fn holds(&mut self, fact: &str) -> &mut Self {
        assert!(
            self.facts().iter().any(|known| known == fact),
            "{fact} is not among {:?}",
            self.facts()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, fact: &str) -> &mut Self {
        assert!(self.facts().iter().all(|known| known != fact), "{fact} holds");
        self
    }

    pub fn actions(&mut self) -> Vec<String> {
        self.game
            .observe(0, Wanted::ACTIONS, &mut self.scratch)
            .unwrap()
            .actions
            .iter()
            .map(str::to_owned)
            .collect()
    }

    pub fn fork(&self) -> Self {
        Self { game: self.game.clone(), scratch: Scratch::default(), report: self.report }
    }
}
