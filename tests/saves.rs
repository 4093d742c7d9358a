use wordglass::driver::FolderHost;
use wordglass::{Input, State, World};

use crate::table::{HALL, Table, pipeline};

fn play(table: &mut Table, host: &mut FolderHost, line: &str) -> String {
    table.report = table
        .game
        .play(Input { line, host: Some(host), ..Input::default() }, &mut table.scratch)
        .unwrap();
    table.scratch.text(0).to_owned()
}

#[test]
fn a_game_is_saved_and_restored_with_its_pronouns_and_undo() {
    let dir = tempfile::tempdir().unwrap();
    let (mut host, mut table, mut later) =
        (FolderHost::new(dir.path()), Table::hall(), Table::hall());
    assert!(
        play(&mut table, &mut host, "push lamp against door. take apple. save Lunch")
            .ends_with("[Saved as lunch.wgsave.]")
    );
    assert!(
        play(&mut later, &mut host, "restore lunch").starts_with("[Restored from lunch.wgsave.]")
    );
    assert_eq!(later.facts(), table.facts());
    later
        .reads("eat it", "You eat the apple.")
        .done("undo. undo")
        .holds("on apple table")
        .holds("near lamp door");
    assert_eq!(std::fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn a_bad_save_is_refused_with_the_game_untouched() {
    let dir = tempfile::tempdir().unwrap();
    let (mut host, mut table) = (FolderHost::new(dir.path()), Table::hall());
    let good = table.game.state().save(&HALL);
    let cloak = World::load("cloak").unwrap();
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    let facts = table.done("take apple").facts();
    for (bytes, cause) in [
        (good[..good.len() - 3].to_vec(), "damaged"),
        (flipped(good.len() - 9), "damaged"),
        (flipped(16), "format 257"),
        (b"hello".to_vec(), "not a Wordglass save"),
        (cloak.start.save(&cloak), "another world, `cloak`"),
    ] {
        std::fs::write(dir.path().join("hall.wgsave"), bytes).unwrap();
        assert!(play(&mut table, &mut host, "restore").contains(cause), "{cause}");
        assert_eq!(table.facts(), facts);
    }
}

#[test]
fn a_name_cannot_lead_out_of_the_folder_and_without_a_host_there_are_no_files() {
    let dir = tempfile::tempdir().unwrap();
    let mut table = Table::hall();
    assert!(
        play(&mut table, &mut FolderHost::new(dir.path()), r#"save "../up""#)
            .contains("letters, digits")
    );
    assert!(
        play(&mut table, &mut FolderHost::new(dir.path()), "save ../up")
            .contains("letters, digits")
    );
    assert_eq!(std::fs::read_dir(dir.path()).unwrap().count(), 0);
    assert!(
        play(&mut table, &mut FolderHost::new(dir.path()), r#"save "my game""#)
            .contains("my game.wgsave")
    );
    assert!(
        play(&mut table, &mut FolderHost::new(dir.path()), "save one. restore one.wgsave")
            .contains("Restored from one.wgsave")
    );
    table.stops("save", "no-files");
}

#[test]
fn a_save_survives_changes_to_its_world() {
    let world = |extra: &str| {
        let text = format!(
            "{extra}\nproperties.wet = false\nrooms.bank = {{}}\nthings.oar = {{ in = 'bank' }}\nrules.soak-it = {{ react = 'take', do = 'thing.wet = true' }}"
        );
        World::parse(&text).unwrap()
    };
    let (old, new) = (world(""), world("things.boat = { in = 'bank' }\nproperties.dry = true"));
    let bytes = Table::at(&pipeline(&old, "en")).done("take oar").game.state().save(&old);
    let mut table = Table::at(&pipeline(&new, "en"));
    *table.game.state_mut() = State::load(&new, &bytes).unwrap();
    table
        .holds("in oar player")
        .holds("wet oar")
        .holds("in boat bank")
        .done("undo")
        .lacks("wet oar");
    let gone = World::parse("rooms.bank = {}").unwrap();
    assert!(State::load(&gone, &bytes).unwrap_err().to_string().contains("`oar`"));
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let mut table = Table::hall();
    *table.game.state_mut() =
        State::load(&HALL, include_bytes!("fixtures/format-1.wgsave")).unwrap();
    table
        .holds("near red_suitcase door")
        .holds("worn jacket")
        .holds("in apple bob")
        .done("undo")
        .holds("on apple table");
}

#[test]
fn a_save_of_format_1_keeps_its_open_question() {
    let mut table = Table::hall();
    *table.game.state_mut() =
        State::load(&HALL, include_bytes!("fixtures/format-1-question.wgsave")).unwrap();
    table.done("the gold one").holds("in gold_key bob").holds("in bob garden");
}

#[test]
fn a_save_whose_count_of_commands_is_at_its_end_plays_on() {
    let save = HALL.start.save(&HALL);
    // The count is last, and MessagePack writes 0 as one byte.
    let body = [&save[23..save.len() - 1], &[0xcf], &[0xff; 8]].concat();
    let save = [&save[..19], &crc32fast::hash(&body).to_le_bytes(), &body].concat();
    let mut table = Table::hall();
    *table.game.state_mut() = State::load(&HALL, &save).unwrap();
    assert_eq!(table.done("take apple").report.id, 0);
}

#[test]
fn restart_returns_to_the_opening() {
    let mut table = Table::hall();
    let (opening, facts) = (table.scratch.text(0).to_owned(), table.facts());
    table.done("take all").reads("restart", &opening);
    assert_eq!(table.facts(), facts);
}
