//! `stages`: all that is registered.

use std::io::Write;

use serde_json::Value;

use super::Outcome;
use crate::inventory::iter;
use crate::language::RegisteredLocale;
use crate::pipeline::{Preset, Registration};
use crate::world::{Bundle, ShippedWorld};

pub fn stages(out: &mut impl Write) -> Outcome {
    for slot in Registration::all()?.chunk_by(|a, b| a.slot == b.slot) {
        writeln!(out, "{}", slot[0].slot.name())?;
        for stage in slot {
            let schema = (stage.schema)();
            writeln!(out, "  {:<10} {}", stage.name, description(&schema))?;
            for (name, option) in schema["properties"].as_object().into_iter().flatten() {
                writeln!(out, "    {name}: {}. {}", values(option, &schema), description(option))?;
            }
            if stage.example != stage.name {
                writeln!(out, "    example: --filter '{}'", stage.example)?;
            }
        }
    }
    let locales = RegisteredLocale::all();
    let lists: [(&str, Vec<&str>); 4] = [
        ("locales", locales.iter().map(|locale| locale.tag()).collect()),
        ("pipelines", iter::<Preset>.into_iter().map(|preset| preset.name).collect()),
        ("bundles", iter::<Bundle>.into_iter().map(|bundle| bundle.name).collect()),
        ("worlds", iter::<ShippedWorld>.into_iter().map(|world| world.name).collect()),
    ];
    for (heading, mut names) in lists {
        names.sort_unstable();
        writeln!(out, "{heading}\n  {}", names.join(", "))?;
    }
    Ok(())
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

/// What an option can be, and its default.
fn values(option: &Value, root: &Value) -> String {
    let target = option["$ref"]
        .as_str()
        .and_then(|path| root.pointer(path.trim_start_matches('#')))
        .unwrap_or(option);
    let choices = [&target["enum"], &target["type"]]
        .into_iter()
        .find(|choices| !choices.is_null())
        .unwrap_or(&Value::Null);
    let choices = choices.as_array().map_or(std::slice::from_ref(choices), Vec::as_slice);
    let names: Vec<&str> =
        choices.iter().filter_map(Value::as_str).filter(|name| *name != "null").collect();
    match &option["default"] {
        Value::Null => names.join(" | "),
        default => format!("{} (default {default})", names.join(" | ")),
    }
}
