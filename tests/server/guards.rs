//! One client's excesses cost only that client.

use std::io::Write;

use super::{PROMPT, Server, hall, refusal, world};

#[test]
fn it_listens_on_loopback_and_refuses_bad_options() {
    let (server, dir) = hall("");
    assert!(server.telnet.starts_with("127.0.0.1:") && server.http.starts_with("127.0.0.1:"));
    for (args, cause) in [
        (format!("hall --http {}", server.http), "cannot listen on 127.0.0.1:"),
        ("hall --http 99999".into(), "expected a port"),
        ("hall --clock 0".into(), "a number of seconds"),
        ("hall --filter fogg".into(), "did you mean `fog`"),
        ("hall --origin example.org".into(), "is no origin"),
        ("hall --inspect".into(), "needs --http"),
        ("hall --db missing/world.db".into(), "missing/world.db"),
    ] {
        let errors = refusal(dir.path(), &args);
        assert!(errors.contains(cause), "{args}: {errors}");
    }
    assert!(!dir.path().join("hall.db").exists());
}

#[test]
fn a_long_line_is_refused_at_once_and_none_of_it_is_done() {
    let (server, _dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    ada.is_told(&format!("say {}", "a".repeat(4092)), "You say");
    ada.send(format!("take the apple. {}", "z. ".repeat(1400)));
    ada.until("limit of 4096 bytes");
    ada.until(PROMPT);
    ada.send("take the lamp. ".repeat(100_000));
    ada.reads("\r\ninventory", "You are carrying nothing.");
    ada.is_told(&"z. ".repeat(51), "limit of 50 commands");
}

#[test]
fn a_flood_waits_its_turn_while_others_play() {
    let (server, _dir) = hall("--rate 10");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.send("inventory\r\n".repeat(5000) + "take the apple\r\n");
    ada.until("limit of 10 lines a second");
    ben.reads("take the apple", "You take the apple.");
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_others_miss_nothing() {
    let (mut server, _dir) = hall("");
    let [mut ada, _deaf] = server.players(["Ada", "Ben"]);
    let lines = format!(":{}\r\n", "a".repeat(4000)).repeat(10);
    let is_gone = (0..2000).any(|_| {
        ada.send(&lines);
        let news = ada.news();
        assert_eq!(news.matches("You emote").count(), 10);
        news.contains("Ben vanishes.")
    });
    assert!(is_gone && server.kill().contains("bytes behind"));
}

#[test]
fn a_reply_larger_than_the_queue_still_arrives() {
    let dir = world(&format!("rooms.library.description = '{}End.'", "Book. ".repeat(200_000)));
    let server = Server::start(dir.path(), ".");
    let [mut ada] = server.players(["Ada"]);
    assert_eq!(ada.says("look\r\nlook\r\nlook").matches("End.").count(), 3);
}

#[test]
fn connections_past_the_limit_are_told_so_and_leave_room_when_they_go() {
    let (server, _dir) = hall("--connections 2");
    let (first, mut second) = (server.lobby(), server.lobby());
    assert!(server.dial().rest().contains("limit of connections"));
    let mut browser = std::net::TcpStream::connect(&server.http).unwrap();
    let mut reply = [0; 12];
    std::io::Read::read_exact(&mut browser, &mut reply).unwrap();
    assert_eq!(&reply, b"HTTP/1.1 503");
    second.is_told("create Ada open sesame", "Hall");
    drop(first);
    assert!((0..1000).any(|_| server.dial().try_until(PROMPT).is_some()));
}

#[test]
fn a_client_that_sends_and_hangs_up_gets_its_replies() {
    let (server, _dir) = hall("");
    let mut client = server.dial();
    client.stream.write_all(b"create Ada open sesame\ntake the apple\n").unwrap();
    client.stream.shutdown(std::net::Shutdown::Write).unwrap();
    assert!(client.rest().ends_with("You take the apple."));
}
