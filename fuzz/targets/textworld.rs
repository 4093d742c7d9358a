//! A TextWorld game: its JSON and its logic with a NUL between them, or else a whole file.

#![no_main]

use serde_json::{Map, Value, json};

fn joined(text: &str) -> Option<String> {
    let (game, logic) = text.split_once('\0')?;
    let mut game: Map<String, Value> = serde_json::from_str(game).ok()?;
    game.insert("KB".into(), json!({ "logic": logic }));
    Some(Value::from(game).to_string())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let world = wordglass_fuzz::load("game.json", joined(text).unwrap_or_else(|| text.into()));
    if let Some(game) = world.as_ref().and_then(wordglass_fuzz::explore) {
        game.walkthrough(&mut Default::default()).ok();
    }
});
