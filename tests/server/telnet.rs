//! The protocol, byte by byte.

use super::{PROMPT, hall, plain};

const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WONT: u8 = 252;
const WILL: u8 = 251;
const SB: u8 = 250;
const SE: u8 = 240;
const BINARY: u8 = 0;
const ECHO: u8 = 1;
const TTYPE: u8 = 24;
const EOR: u8 = 25;
const NAWS: u8 = 31;
const CHARSET: u8 = 42;

fn terminal(name: &str) -> Vec<u8> {
    [&[IAC, SB, TTYPE, 0], name.as_bytes(), &[IAC, SE]].concat()
}

#[test]
fn it_offers_what_mud_clients_use_and_refuses_the_rest() {
    let (server, _dir) = hall("");
    let mut client = server.dial();
    let offers =
        [IAC, DO, TTYPE, IAC, DO, NAWS, IAC, DO, BINARY, IAC, WILL, EOR, IAC, WILL, CHARSET];
    assert!(client.until(PROMPT).starts_with(&offers));
    // Agreement needs no answer, or the two would go on for ever.
    client.send([IAC, WILL, NAWS, IAC, DO, ECHO, IAC, WILL, 201, IAC, DO, CHARSET]);
    let request = [&[IAC, SB, CHARSET, 1], &b";UTF-8"[..], &[IAC, SE]].concat();
    assert_eq!(
        client.until([IAC, SE]),
        [&[IAC, WONT, ECHO, IAC, DONT, 201], &request[..]].concat()
    );
    client.send([IAC, DO, EOR, b'\n']);
    assert_eq!(client.until([IAC, 239]), b"> \xff\xef");
    client.send([IAC, DONT, EOR, b'\n']);
    client.until(PROMPT);
}

#[test]
fn colour_is_for_terminals_that_say_they_have_it() {
    let (server, _dir) = hall("");
    server.players(["Ada"]);
    for (names, has_colour) in [
        (&[][..], false),
        (&["dumb"], false),
        (&["vt100"], false),
        (&["xterm-256color"], true),
        (&["TINTIN++", "dumb", "MTTS 5"], true),
        (&["TINTIN++", "xterm", "MTTS 4"], false),
    ] {
        let mut client = server.enter("connect", "Ada");
        for (round, name) in names.iter().enumerate() {
            client.send(if round == 0 { &[IAC, WILL, TTYPE][..] } else { &[] });
            client.until([IAC, SB, TTYPE, 1, IAC, SE]);
            client.send(terminal(name));
        }
        assert_eq!(client.says("look").contains("\x1b[36ma lamp\x1b[0m"), has_colour, "{names:?}");
        let other = if has_colour { "colour off" } else { "color on" };
        assert_eq!(client.says(&format!("{other}\r\nlook")).contains('\x1b'), !has_colour);
    }
}

#[test]
fn text_is_wrapped_to_the_window_by_display_width() {
    let (server, _dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    let mut widest = |size: &[u8], line: &str, width: fn(char) -> usize| {
        ada.send(
            [&[IAC, WILL, NAWS, IAC, SB, NAWS], size, &[0, 24, IAC, SE], line.as_bytes()].concat(),
        );
        let bytes = ada.until("\r\n> ");
        let text = String::from_utf8_lossy(&bytes).into_owned();
        ada.until(&PROMPT[2..]);
        text.lines().map(|line| line.chars().map(width).sum::<usize>()).max().unwrap()
    };
    assert!((35..=40).contains(&widest(&[0, 40], "look\r\n", |_| 1)));
    assert!((240..=255).contains(&widest(&[0, IAC, IAC], "look\r\n", |_| 1)));
    assert!(widest(&[0, 0], "look\r\n", |_| 1) > 300);
    let columns = |letter: char| if letter.is_ascii() { 1 } else { 2 };
    assert!((25..=30).contains(&widest(&[0, 30], "language ja\r\n", columns)));
}

#[test]
fn echo_is_off_just_while_a_password_is_typed() {
    let (server, _dir) = hall("");
    let mut client = server.lobby();
    client.send("create Ada\r\n");
    for (answer, next) in [("one\r\n", "The same again"), ("two\r\n", "passwords differ")] {
        assert!(client.until(PROMPT).ends_with(&[&[IAC, WILL, ECHO], PROMPT].concat()));
        client.send([&[IAC, DO, ECHO], answer.as_bytes()].concat());
        assert!(client.until(next).starts_with(&[IAC, WONT, ECHO]));
    }
    client.is_told("create Ada\r\nopen sesame\r\nopen sesame", "Welcome, Ada.");
    server.lobby().is_told("connect Ada\r\nopen sesame", "Welcome, Ada.");
}

#[test]
fn lines_end_and_are_edited_as_any_client_does_it() {
    let (server, _dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    ada.send("'a\r\0'b\n'c\r'dé\x08\x7fe\r\n");
    ada.send([b'x', IAC, 244, b'\'', b'f', IAC, 241, IAC, 246, b'\n']);
    "'日本\r\n".bytes().for_each(|byte| ada.send([byte]));
    let said = ["a", "b", "c", "e", "f", "日本"].map(|words| format!("You say, “{words}”"));
    assert_eq!(ada.news(), said.join(" "));
}

#[test]
fn what_others_do_starts_a_line_and_is_followed_by_the_prompt() {
    let (server, _dir) = hall("");
    let [mut ada, mut ben] = server.players(["Ada", "Ben"]);
    ada.says(":nods");
    assert_eq!(ben.until(PROMPT), [b"\r\nAda nods\r\n", PROMPT].concat());
}

#[test]
fn broken_negotiation_and_bytes_that_are_no_text_are_survived() {
    let (mut server, _dir) = hall("");
    let [mut ada] = server.players(["Ada"]);
    for broken in [
        &[IAC, SB, TTYPE, 0, b'x'][..],
        &[IAC, SB, IAC, SE],
        &[IAC, SE, IAC, 7],
        &[IAC, SB, NAWS, 1, IAC, SE],
        &[IAC, SB, NAWS, IAC, WILL],
        &[IAC, SB, 86, IAC, SE],
        &[&[IAC, SB, 201][..], &[b'x'; 100_000]].concat(),
        &[IAC, DO, 99].repeat(2000),
    ] {
        ada.send([broken, b"\r\n"].concat());
        ada.is_told("say still here", "You say, “still here”");
    }
    for no_text in [&b"say caf\xe9\r\n"[..], &[IAC, IAC, b'\n'], b"\xf0\x9f\r\n"] {
        ada.send(no_text);
        assert!(ada.news().contains("not UTF-8"));
    }
    let mut seed = 1u32;
    let noise = (0..60_000).map(|_| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        if seed >> 8 & 7 == 0 { IAC } else { (seed >> 24) as u8 }
    });
    let mut stranger = server.lobby();
    stranger.send(noise.chain(*b"\r\n\r\n\r\nquit\r\n").collect::<Vec<_>>());
    assert!(plain(stranger.rest().as_bytes()).contains("not UTF-8"));
    ada.is_told("look", "Hall");
    assert_eq!(server.kill(), "");
}
