//! What a player has seen acknowledged outlives the server.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use wordglass::state::Ledger;
use wordglass::{Game, PipelineSpec, Scratch, World};

use super::{Player, Server, hall, refusal, world};

/// Each `mint` changes a property, a variable, a new thing and its place, which must stay in step.
const MINT: &str = "properties.minted = 0\nrooms.mint = {}\nkinds.coin = {}
    [actions.mint]
    commands = 'mint'
    do = 'actor.minted += 1; score += 1; let coin = make(coin, actor)'
    with.own = 'actor.minted'
    say = 'Minted {$own}.'
    [actions.audit]
    commands = 'audit'
    with = { own = 'actor.minted', held = 'count x in actor: true', all = 'count x of coin: true' }
    say = '{$own} {$held} {$score} {$all}'";

/// How many coins a player has minted, if the world is whole.
fn audit(player: &mut Player) -> usize {
    player.news();
    let reply = player.says("audit");
    let numbers: Vec<usize> = reply.split(' ').map(|number| number.parse().unwrap()).collect();
    assert!(numbers[0] == numbers[1] && numbers[2] == numbers[3], "{reply}");
    numbers[0]
}

#[test]
fn nothing_acknowledged_is_lost_to_a_kill_at_any_moment() {
    let dir = world(MINT);
    let (mut seen, mut names) = (Vec::<usize>::new(), Vec::new());
    for (round, replies) in [0, 1, 7, 40, 333, 3000, 90, 2].into_iter().enumerate() {
        let mut server = Server::start(dir.path(), ".");
        let mut players: Vec<_> =
            names.iter().map(|it: &String| server.enter("connect", it)).collect();
        for (player, seen) in players.iter_mut().zip(&mut seen) {
            let kept = audit(player);
            assert!(kept >= *seen, "round {round}: {kept} of {seen}");
            *seen = kept;
        }
        if round < 3 {
            names.push(format!("P{round}"));
            players.push(server.enter("create", &names[round]));
            seen.push(0);
        }
        let count = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for (player, seen) in players.iter_mut().zip(&mut seen) {
                let count = &count;
                scope.spawn(move || {
                    while std::io::Write::write_all(&mut player.stream, &b"mint\n".repeat(25))
                        .is_ok()
                    {
                        for _ in 0..25 {
                            player.try_until(b"Minted")?;
                            (*seen, _) = (*seen + 1, count.fetch_add(1, SeqCst));
                        }
                    }
                    Some(())
                });
            }
            while count.load(SeqCst) < replies {
                std::thread::sleep(std::time::Duration::from_micros(300));
            }
            server.kill();
        });
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_pauses_play_until_there_is_room() {
    use std::process::Command;
    let dir = world(MINT);
    let mut server = Server::start(dir.path(), ".");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    let pid = server.child.id().to_string();
    let limit = |size: &str| {
        let set =
            Command::new("prlimit").args(["--pid", &pid, &format!("--fsize={size}:")]).status();
        assert!(set.unwrap().success());
    };
    ada.reads("mint", "Minted 1.");
    limit("1");
    ada.send("mint\r\n");
    for player in [&mut ada, &mut ben] {
        assert!(!super::plain(&player.until("play is paused")).contains("Minted"));
    }
    ben.send("mint\r\n");
    ben.until("that was not carried out");
    let mut newcomer = server.lobby();
    newcomer.send("create Cleo open sesame\r\n");
    newcomer.until("that was not carried out");
    limit("unlimited");
    ada.until("play goes on");
    ada.until("Minted 2.");
    assert_eq!(audit(&mut ben), 0);

    limit("1");
    ada.send("mint\r\n");
    ada.until("play is paused");
    let told = server.kill();
    assert!(told.contains("world.db: ") && told.contains("can be written again"), "{told}");
    assert!(!ada.rest().contains("Minted"));
    assert_eq!(audit(&mut Server::start(dir.path(), ".").enter("connect", "Ada")), 2);
}

#[cfg(unix)]
#[test]
fn a_request_to_stop_tells_the_players_and_leaves_one_file() {
    let (mut server, dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    ada.says("take the apple");
    let kill = format!("kill {}", server.child.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert_eq!(ada.rest(), "The server is stopping.");
    assert!(server.child.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(dir.path()).unwrap().count(), 1);
    let server = Server::start(dir.path(), "hall");
    assert!(!server.enter("create", "Ben").greeting.contains("Ada"));
    server.enter("connect", "Ada").is_told("inventory", "an apple");
}

#[test]
fn one_server_has_a_file_at_a_time() {
    let (server, dir) = hall("");
    let errors = refusal(dir.path(), "hall --db world.db");
    assert!(errors.contains("world.db: another server or program has it open"), "{errors}");
    server.players(["Ada"]);
}

#[test]
fn a_file_that_is_not_this_worlds_is_refused_and_left_alone() {
    let (mut server, dir) = hall("");
    server.kill();
    let path = dir.path().join("world.db");
    let refuses = |args: &str, file: &Path, cause: &str| {
        let before = std::fs::read(file).unwrap();
        let errors = refusal(dir.path(), &format!("{args} --db {}", file.display()));
        assert!(errors.contains(cause), "{errors}");
        assert!(std::fs::read(file).unwrap() == before, "{cause}");
    };
    let run =
        |file: &Path, sql| rusqlite::Connection::open(file).unwrap().execute_batch(sql).unwrap();
    run(&path, "PRAGMA user_version = 1");
    refuses("cloak", &path, "from another world, `hall`");
    run(&path, "UPDATE games SET save = substr(save, 1, 60)");
    refuses("hall", &path, "the save is damaged");
    run(&path, "PRAGMA user_version = 2");
    refuses("hall", &path, "it has format 2, and this version reads 1");
    let other = dir.path().join("other.db");
    run(&other, "CREATE TABLE notes (note)");
    refuses("hall", &other, "this is not the database of a shared world");
    std::fs::write(&other, "Dear diary, ".repeat(100)).unwrap();
    refuses("hall", &other, "not a database");
}

#[test]
fn a_world_can_be_edited_under_its_database() {
    let (first, pen) = ("rooms.hut = {}\nthings.cup.in = 'hut'", "\nthings.pen.in = 'hut'");
    let dir = world(&format!("{first}{pen}"));
    let edit = |text: String| std::fs::write(dir.path().join("world.toml"), text).unwrap();
    let mut server = Server::start(dir.path(), ".");
    let [_ada, mut ben] = server.players(["Ada", "Ben"]);
    ben.says("take the pen");
    server.kill();

    edit(format!("id = 'test'\nproperties.wet = false\nthings.axe.in = 'hut'\n{first}{pen}"));
    let mut server = Server::start(dir.path(), ".");
    let mut ben = server.enter("connect", "Ben");
    ben.reads("inventory", "You are carrying a pen.").is_told("look", "an axe and a cup");
    server.kill();

    edit(format!("id = 'test'\n{first}"));
    let errors = refusal(dir.path(), ". --db world.db");
    assert!(errors.contains("needs thing `pen`") && errors.contains("--new-game"), "{errors}");
    let mut server = Server::start(dir.path(), ". --new-game");
    server.enter("connect", "Ben").reads("inventory", "You are carrying nothing.").says("take cup");
    server.kill();
    Server::start(dir.path(), ".").enter("connect", "Ben").is_told("inventory", "a cup");
}

/// The fixture has a save, changes after it, a player's choices and a map.
#[test]
fn a_database_of_format_1_opens() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("world.db"), include_bytes!("../fixtures/hall-1.db")).unwrap();
    let server = Server::start(dir.path(), "hall");
    server.enter("connect", "Ada").is_told("look", "Garden").is_told("inventory", "a brass key");
    server
        .enter("connect", "Ben")
        .is_told("inventar", "einen Apfel")
        .is_told("filter", "Filter: dim");
    let page = super::page::Page::enter(&server, "connect", "Ada");
    assert_eq!(page.place_names(), ["hall", "garden"]);
}

#[test]
fn a_ledger_keeps_up_with_any_play() {
    for name in ["hall", "lighthouse", "cooking"] {
        let world = World::load(name).unwrap();
        let spec = PipelineSpec::standard().unwrap().with_named("typos:percent=5").unwrap();
        let (mut game, mut scratch) =
            (Game::new(&spec.build(&world).unwrap(), 3), Scratch::default());
        let (save, mut ledger) = (game.state().save(&world), Ledger::new(game.state()));
        let mut entries = Vec::new();
        for step in 0..150 {
            let seen = game.observe(0, wordglass::driver::Wanted::ACTIONS, &mut scratch).unwrap();
            let line = seen.actions.get(step * 7919 % seen.actions.len().max(1)).to_owned();
            ledger.open(game.state_mut());
            game.step(&format!("{line}. wait. undo"), &mut scratch).unwrap();
            entries.extend(ledger.close(&world, game.state_mut()));
        }
        let (loaded, state) = (Ledger::load(&world, &save, &entries).unwrap(), game.state());
        assert_eq!(loaded.facts(&world), state.facts(&world));
        assert!(loaded.memory() == state.memory() && entries.len() > 10, "{name}");
    }
}
