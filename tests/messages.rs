//! Compiled messages agree with the reference implementation of Fluent.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use wordglass::world::Location;

use crate::table::{Table, folder, pipeline};

const MESSAGES: [&str; 4] = [
    "Genau { $n }.",
    "{ $n ->\n [0] Keins\n [one] Eins\n *[other] Viele: { $n }\n }!",
    "{ $n ->\n [one] Kategorie\n [2] { $n ->\n [2] Innen\n *[other] Nie\n }\n *[other] Sonst\n }",
    "Klammer { \"{\" }, { \"\\u00E9\" } und { 42 }\n  zweite Zeile",
];

#[test]
fn selectors_plurals_literals_and_line_breaks() {
    for message in MESSAGES {
        let file = format!("tally = {message}\n");
        let world = "variables.n = -1\nrooms.hall = {}\nrules.tally = { react = 'inventory', do = 'n += 1', say = '{$n}' }\nmessages = {}";
        let quiet = format!("{file}empty-handed = {{ \"\" }}\n");
        let world = Location::new(
            &folder(&[("world.toml", world), ("world.de.ftl", &quiet)]),
            "world.toml",
        )
        .load(&[])
        .unwrap();
        let mut table = Table::at(&pipeline(&world, "de"));
        let mut reference = FluentBundle::new(vec!["de".parse().unwrap()]);
        reference.set_use_isolating(false);
        reference.add_resource(FluentResource::try_new(file).unwrap()).unwrap();
        for n in 0..4 {
            let (pattern, args) = (
                reference.get_message("tally").unwrap().value().unwrap(),
                FluentArgs::from_iter([("n", n)]),
            );
            assert_eq!(
                table.say("inventar"),
                reference.format_pattern(pattern, Some(&args), &mut Vec::new())
            );
        }
    }
}
