//! No input can panic or be cut short in silence.

use wordglass_core::limits::LINE_BYTES;
use wordglass_core::message::Outcome;

use super::case::{Case, Chance, Checked, Table};

/// Control characters that no format has a use for.
const CONTROLS: [char; 5] = ['\0', '\u{7}', '\u{8}', '\u{7f}', '\u{9b}'];

pub fn check(case: &mut Case<'_>) -> Checked {
    let mut table = case.start()?;
    for _ in 0..4 {
        let typist = case.typist(&mut table)?;
        let commands = [(); 2].map(|()| typist.listed(&mut case.chance));
        long_line(case, &table, typist.seat, &commands)?;
        for _ in 0..10 {
            let chance = &mut case.chance;
            let line = match chance.below(5) {
                0 => noise(chance),
                1 => format!("{} {}", typist.command(chance), noise(chance)),
                2 => typist.anything(chance),
                _ => typist.babble(chance),
            };
            let texts = case.play(&mut table, typist.seat, &line)?.texts;
            let own = &texts[typist.seat];
            case.require(!own.is_empty(), "a line is met with silence", "a reply", own)?;
            for text in &texts {
                let what = "a typed control character comes back";
                case.require(!text.contains(CONTROLS), what, "none", text)?;
            }
        }
    }
    Ok(())
}

/// Two commands far apart do what they do side by side, unless the line is turned away.
fn long_line(
    case: &mut Case<'_>,
    table: &Table,
    seat: usize,
    [first, second]: &[String; 2],
) -> Checked {
    let gap = " ".repeat(if case.chance.one_in(4) { LINE_BYTES } else { 2000 });
    let (mut short, mut long) = (table.clone(), table.clone());
    case.play(&mut short, seat, &format!("{first}. {second}"))?;
    if case.play(&mut long, seat, &format!("{first}. {gap}{second}"))?.outcome != Outcome::Done {
        return Ok(());
    }
    case.same_lists("a long line is cut short in silence", &short.facts(), &long.facts())
}

/// Characters of every sort and width.
fn noise(chance: &mut Chance) -> String {
    let character = |_| match chance.below(4) {
        0 => chance.pick(&CONTROLS).copied(),
        1 => char::from_u32(chance.below(0x11_0000) as u32),
        2 => char::from_u32(chance.below(0x3100) as u32),
        _ => char::from_u32(chance.below(0x80) as u32),
    };
    let most: Vec<char> = (0..40).filter_map(character).collect();
    most[..chance.below(most.len())].iter().collect()
}
