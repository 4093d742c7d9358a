//! A trace laid out for a person: one stage to a line, in and then out, each above what its filters did.

use serde_json::Value;

pub fn show(stages: &[Value]) -> String {
    let (mut text, mut outbound) = (String::new(), false);
    for entry in stages {
        let stage = entry["stage"].as_str().unwrap_or_default();
        outbound =
            stage.ends_with("_view") || (outbound && matches!(stage, "cultural" | "environmental"));
        let arrow = if stage == "core" {
            '●'
        } else if outbound {
            '←'
        } else {
            '→'
        };
        for (index, line) in lines(&entry["value"]).iter().enumerate() {
            let label = if index == 0 {
                format!("{arrow} {}", stage.replace('_', " "))
            } else {
                String::new()
            };
            text += &format!("  {label:<16} {line}\n");
        }
        for change in entry["filters"].as_array().into_iter().flatten() {
            let (filter, hook) = (inline(&change["filter"]), inline(&change["hook"]));
            for line in differences(&change["before"], &change["after"]) {
                text += &format!("    ~ {filter:<12} {hook}: {line}\n");
            }
        }
    }
    text
}

fn differences(before: &Value, after: &Value) -> Vec<String> {
    match (before, after) {
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).map(|(old, new)| difference(old, new, 1)).collect()
        }
        _ => vec![difference(before, after, 0)],
    }
}

/// The fields that differ. The first `naming` fields say which item it is, and are always shown.
fn difference(before: &Value, after: &Value, naming: usize) -> String {
    let change = |old, new| {
        let shown = |value| Some(lines(value).join(" | ")).filter(|text| !text.is_empty());
        let [old, new] = [old, new].map(|value| shown(value).unwrap_or("nothing".into()));
        format!("{old} ⇒ {new}")
    };
    match (before, after) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            let fields = old.iter().zip(new.values()).enumerate();
            let shown = fields.filter_map(|(index, ((key, old), new))| match old == new {
                true => (index < naming).then(|| format!("{key}: {}", inline(old))),
                false => Some(format!("{key}: {}", change(old, new))),
            });
            shown.collect::<Vec<_>>().join(" · ")
        }
        _ => change(before, after),
    }
}

fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().map(inline).collect(),
        Value::Object(fields) if let Some(Value::Array(events)) = fields.get("events") => {
            let summary = fields
                .iter()
                .filter(|field| field.0 != "events")
                .map(|(key, value)| (key.clone(), value.clone()));
            std::iter::once(&Value::Object(summary.collect()))
                .chain(events)
                .map(inline)
                .filter(|line| !line.is_empty())
                .collect()
        }
        other => inline(other).lines().map(str::to_owned).collect(),
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            items.iter().map(|item| format!("[{}]", inline(item))).collect::<Vec<_>>().join(" ")
        }
        Value::Object(fields) => {
            let filled = fields
                .iter()
                .map(|(key, value)| (key, inline(value)))
                .filter(|field| !field.1.is_empty());
            filled.map(|(key, value)| format!("{key}: {value}")).collect::<Vec<_>>().join(" · ")
        }
        other => other.to_string(),
    }
}
