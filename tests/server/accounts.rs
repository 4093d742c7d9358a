//! Names, passwords and the limits on guessing them.

use super::{Server, hall, refusal};

#[test]
fn a_name_must_be_free_and_fit_to_be_typed() {
    let (server, _dir) = hall("");
    let ([_ada], mut client) = (server.players(["Ada"]), server.lobby());
    for name in ["ADA", "Ａｄａ", "Bob", "lamp", "north", "all", "me", "it", "three"] {
        client.is_told(&format!("create {name} open sesame"), "That name is taken");
    }
    for name in ["1st", "a_b", "<b>", "\u{410}da", "{$x}", &"a".repeat(25)] {
        client.is_told(&format!("create {name} open sesame"), "A name is one word");
    }
    client.is_told("create はるか open sesame", "several words").is_told("look", "first");
    client.is_told("create ハルカ pw", "easy to guess");
}

#[test]
fn passwords_are_kept_as_argon2_hashes_in_a_private_file() {
    let (mut server, dir) = hall("");
    server.players(["Ada", "Ben"]);
    server.kill();
    let path = dir.path().join("world.db");
    let db = rusqlite::Connection::open(&path).unwrap();
    let query = "SELECT count(DISTINCT password) FROM accounts WHERE password LIKE '$argon2id$%'";
    assert_eq!(db.query_row(query, [], |row| row.get(0)), Ok(2));
    drop(db);
    assert!(!String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains("sesame"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);
}

#[test]
fn guessing_is_stopped_across_connections_and_only_for_that_name() {
    let (server, _dir) = hall("");
    let _players = server.players(["Ada", "Ben"]);
    let mut guessers: Vec<_> = (0..8).map(|_| server.lobby()).collect();
    guessers.iter_mut().for_each(|guesser| guesser.send("connect ada guess\r\n"));
    let replies: Vec<_> = guessers.iter_mut().map(|guesser| guesser.news()).collect();
    assert_eq!(replies.iter().filter(|reply| reply.contains("is wrong")).count(), 5);
    server.lobby().is_told("connect Ada open sesame", "Too many failed logins");
    server.lobby().reads("connect Nobody guess", "The name or the password is wrong.");
    (0..7).for_each(|_| drop(server.enter("connect", "Ben")));
}

#[test]
fn a_second_login_takes_the_character_over_unseen() {
    let (server, _dir) = hall("");
    let [mut first, mut ben] = server.players(["Ada", "Ben"]);
    let mut second = server.enter("connect", "Ada");
    assert!(first.rest().contains("connected from somewhere else"));
    drop(first);
    second.reads("who", "Connected (2): Ada, Ben").says(":nods");
    assert_eq!(ben.news(), "Ada nods");
}

#[test]
fn a_password_is_changed_by_its_owner_or_reset_by_the_host() {
    let (mut server, dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    ada.is_told("password\r\nguess", "is wrong");
    ada.is_told("password\r\nopen sesame\r\nnew secret\r\nnew secret", "is changed");
    server
        .lobby()
        .is_told("connect Ada open sesame", "is wrong")
        .is_told("connect Ada new secret", "Hall");
    server.kill();
    assert!(
        refusal(dir.path(), "hall --db world.db --reset-password Eve").contains("no account `Eve`")
    );
    assert!(refusal(dir.path(), "hall --db typo.db --reset-password Ada").contains("typo.db"));
    assert!(!dir.path().join("typo.db").exists());
    let args = "serve hall --db world.db --reset-password ada";
    let (_, password, _) = crate::cli::wordglass(dir.path(), args, b"");
    let server = Server::start(dir.path(), "hall");
    server.lobby().is_told(&format!("connect Ada {}", password.trim()), "Hall");
}
