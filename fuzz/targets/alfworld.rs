//! An ALFWorld game: its domain, problem and grammar with NULs between them, or else a whole file.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parts = ["pddl_domain", "pddl_problem", "grammar"].into_iter().zip(text.split('\0'));
    let file = if text.contains('\0') {
        serde_json::Value::from_iter(parts).to_string()
    } else {
        text.into()
    };
    let world = wordglass_fuzz::load("game.tw-pddl", file);
    if let Some(game) = world.as_ref().and_then(wordglass_fuzz::explore) {
        game.walkthrough(&mut Default::default()).ok();
    }
});
