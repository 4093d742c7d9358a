//! `stages`: all that is registered.

use std::io::Write;

use serde_json::Value;

use super::Outcome;
use crate::inventory::iter;
use crate::language::RegisteredLocale;
use crate::pipeline::{Preset, Registration};
use crate::world::{Bundle, ShippedWorld, Task};

pub fn stages(out: &mut impl Write) -> Outcome {
    for slot in Registration::all()?.chunk_by(|a, b| a.slot == b.slot) {
        writeln!(out, "{}", slot[0].slot.name())?;
        for stage in slot {
            let schema = (stage.schema)();
            writeln!(out, "  {:<14} {}", stage.name, description(&schema))?;
            options(&schema, out)?;
            if !stage.breaks.is_empty() {
                let laws: Vec<String> = stage.breaks.iter().map(ToString::to_string).collect();
                writeln!(out, "    breaks these laws on purpose: {}", laws.join(", "))?;
            }
            writeln!(out, "    example: --filter '{}'", stage.example)?;
        }
    }
    writeln!(out, "tasks")?;
    for task in Task::all() {
        let schema = (task.schema)();
        writeln!(out, "  {:<14} {}", task.name, description(&schema))?;
        options(&schema, out)?;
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

fn options(schema: &Value, out: &mut impl Write) -> std::io::Result<()> {
    for (name, option) in schema["properties"].as_object().into_iter().flatten() {
        let default = Some(&option["default"]).filter(|default| !default.is_null());
        let default = default.map(|value| format!(" (default {value})")).unwrap_or_default();
        let values = values(option, schema).join(" | ");
        writeln!(out, "    {name}: {values}{default}. {}", description(option))?;
    }
    Ok(())
}

/// The choices or the types that an option can have.
fn values<'a>(option: &'a Value, root: &'a Value) -> Vec<&'a str> {
    let mut keys = ["$ref", "anyOf", "oneOf", "enum", "const", "type"].into_iter();
    match option {
        Value::String(path) if let Some(path) = path.strip_prefix('#') => {
            root.pointer(path).map_or_else(Vec::new, |target| values(target, root))
        }
        Value::String(name) if name != "null" => vec![name],
        Value::Array(options) => options.iter().flat_map(|option| values(option, root)).collect(),
        _ => {
            keys.find_map(|key| option.get(key)).map_or_else(Vec::new, |inner| values(inner, root))
        }
    }
}
