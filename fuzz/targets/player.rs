//! A player's lines. The first one is a locale's tag and a digit, which picks the filters.

#![no_main]

use std::sync::{Arc, LazyLock};

use unicode_normalization::UnicodeNormalization;
use wordglass::language::{FolderLocale, Locale, RegisteredLocale};
use wordglass::limits::LINE_BYTES;
use wordglass::{Game, PipelineSpec, Scratch, World};

const FILTERS: [&[&str]; 3] =
    [&[], &["dim", "typos", "echo", "confusion"], &["invented-words", "tongues", "fog"]];

/// Each game at its start, with the line that picks it. Bob looks on, so that speech is rendered.
static GAMES: LazyLock<Vec<(String, Game)>> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/locales/ru");
    let russian: Arc<dyn Locale> = Arc::new(FolderLocale::open(folder.as_ref()).unwrap());
    let (world, mut games) = (World::load("hall").unwrap(), Vec::new());
    for locale in RegisteredLocale::all().iter().chain([&russian]) {
        let plain = PipelineSpec::standard().unwrap().with_locale(russian.clone());
        for (number, filters) in FILTERS.iter().enumerate() {
            let spec = plain.clone().locale(locale.tag());
            let spec = filters.iter().try_fold(spec, |spec, name| spec.with_named(name)).unwrap();
            let pipeline = spec.build(&world).unwrap();
            let mut game = Game::new(&pipeline, 1);
            game.watch(game.character("bob").unwrap(), &pipeline).unwrap();
            game.open(&mut Scratch::default()).unwrap();
            games.push((format!("{} {number}", locale.tag()), game));
        }
    }
    games
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&GAMES), |bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Some((choice, lines)) = text.split_once('\n') else { return };
    let Some((_, start)) = GAMES.iter().find(|game| game.0 == choice) else { return };
    let (mut game, mut twin, scratch) = (start.clone(), start.clone(), &mut Scratch::default());
    for line in lines.split('\n') {
        game.step(line, scratch).unwrap();
        let reply = scratch.text(0).to_owned();
        assert!(!reply.is_empty(), "{line:?} is met with silence");
        assert!(!reply.contains(|c: char| c.is_control() && c != '\n'), "{reply:?}");
        let decomposed: String = line.nfd().collect();
        twin.step(if decomposed.len() > LINE_BYTES { line } else { &decomposed }, scratch).unwrap();
        assert_eq!(scratch.text(0), reply, "decomposed accents change the reply to {line:?}");
    }
    wordglass_fuzz::survives_a_save(&game);
});
