//! The body of a save of `hall`. It is given a true checksum, and played on if it opens.

#![no_main]

use std::sync::{Arc, LazyLock};

use rmpv::Value;
use wordglass::{Game, Pipeline, PipelineSpec, Scratch, State, World};

/// The marker and the format version.
const HEADER: usize = 19;

static HALL: LazyLock<Arc<World>> = LazyLock::new(|| World::load("hall").unwrap());
static PIPELINE: LazyLock<Arc<Pipeline>> =
    LazyLock::new(|| PipelineSpec::standard().unwrap().build(&HALL).unwrap());
static BLANK: LazyLock<Vec<u8>> = LazyLock::new(|| HALL.start.save(&HALL));

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let save = [&BLANK[..HEADER], &crc32fast::hash(body).to_le_bytes(), body].concat();
    let Ok(state) = State::load(&HALL, &save) else { return };
    let (mut start, scratch) = (Game::new(&PIPELINE, 1), &mut Scratch::default());
    *start.state_mut() = state;
    for line in ["the red one", "yes", "oops apple", "g", "take it. drop them", "undo. undo. l"] {
        start.clone().step(line, scratch).unwrap();
    }
    wordglass_fuzz::wander(&mut start, scratch);
});

// A changed byte seldom leaves MessagePack whole, so most changes are made to one of its values.
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let dice = &mut fastrand::Rng::with_seed(seed.into());
    let read = rmpv::decode::read_value(&mut &bytes[..size]).ok().filter(|_| dice.u8(..5) > 0);
    let Some(mut save) = read else { return libfuzzer_sys::fuzzer_mutate(bytes, size, most) };
    change(&mut save, dice);
    let mut written = Vec::new();
    rmpv::encode::write_value(&mut written, &save).unwrap();
    written.truncate(most);
    bytes[..written.len()].copy_from_slice(&written);
    written.len()
});

fn change(value: &mut Value, dice: &mut fastrand::Rng) {
    match value {
        Value::Map(fields) => {
            dice.choice(fields).into_iter().for_each(|it| change(&mut it.1, dice))
        }
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (dice.usize(..items.len()), dice.usize(..items.len()));
            match dice.u8(..8) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.swap(one, other),
                _ => change(&mut items[one], dice),
            }
        }
        Value::Array(items) => items.push(name(dice)),
        Value::Boolean(flag) => *flag = !*flag,
        Value::Integer(_) => {
            let edges =
                [u8::MAX.into(), i32::MAX as u64, u32::MAX.into(), u64::MAX, dice.u64(..40)];
            *value =
                dice.choice(edges).filter(|_| dice.u8(..8) > 0).map_or((-1).into(), Value::from);
        }
        _ => *value = name(dice),
    }
}

fn name(dice: &mut fastrand::Rng) -> Value {
    let names: Vec<&str> = match dice.u8(..6) {
        0 => HALL.properties.iter().map(|it| HALL.properties.name(it.0)).collect(),
        1 => HALL.kinds.iter().map(|it| HALL.kinds.name(it.0)).chain(["Unmake", "Turn"]).collect(),
        2 => HALL.roles.iter().map(|it| HALL.roles.name(it.0)).collect(),
        _ => HALL.things.iter().map(|it| HALL.things.name(it.0)).collect(),
    };
    dice.choice(names).unwrap_or_default().into()
}
