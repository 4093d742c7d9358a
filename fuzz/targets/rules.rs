//! The rule language. The text is tried as a condition, as statements, and as a message.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Any text without a value is a sound message, and playing it would take most of the time.
    let keys: &[&str] = if text.contains("{$") { &["say"] } else { &["if", "do"] };
    for key in keys {
        let file = format!("{}{key} = {}", include_str!("rules.toml"), toml::Value::from(text));
        if let Some(world) = wordglass_fuzz::load("world.toml", file) {
            wordglass_fuzz::explore(&world);
        }
    }
});
