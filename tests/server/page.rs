//! What the server says to the web page and the inspector. `python/tests/server` drives a browser.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, Server, hall, world};

pub struct Page {
    socket: WebSocket<TcpStream>,
    /// The messages of the latest reply.
    reply: Vec<Value>,
    /// All that it has ever been sent.
    all: Vec<Value>,
}

/// Gives the status of a refusal.
fn open(server: &Server, path: &str, headers: &[(&'static str, &str)]) -> Result<Page, u16> {
    let mut request = format!("ws://{}/{path}", server.http).into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(&server.http).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    match tungstenite::client(request, stream) {
        Ok((socket, _)) => Ok(Page { socket, reply: Vec::new(), all: Vec::new() }),
        Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
            Err(reply.status().as_u16())
        }
        Err(error) => panic!("{error}"),
    }
}

fn get(server: &Server, path: &str) -> String {
    let mut stream = TcpStream::connect(&server.http).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).map(|_| reply).unwrap()
}

impl Page {
    fn lobby(server: &Server, headers: &[(&'static str, &str)]) -> Self {
        let mut page = open(server, "socket", headers).unwrap();
        page.listen();
        page
    }

    pub fn enter(server: &Server, verb: &str, name: &str) -> Self {
        let mut page = Self::lobby(server, &[]);
        page.ask(json!({ verb: { "name": name, "password": "open sesame" } }));
        page
    }

    fn receive(&mut self) -> Value {
        serde_json::from_str(self.socket.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn listen(&mut self) -> &mut Self {
        self.reply.clear();
        while !self.reply.iter().any(|it| it["prompt"].is_string() || it["close"].is_string()) {
            let list = self.receive();
            self.reply.extend_from_slice(list.as_array().unwrap());
        }
        self.all.extend_from_slice(&self.reply);
        self
    }

    fn ask(&mut self, said: Value) -> &mut Self {
        self.socket.send(Message::text(said.to_string())).unwrap();
        self.listen()
    }

    fn says(&mut self, line: &str) -> &mut Self {
        self.ask(json!({ "line": line }))
    }

    fn items(&self, key: &str) -> Vec<Value> {
        self.reply.iter().filter_map(|it| it[key].as_array()).flatten().cloned().collect()
    }

    fn text(&self) -> String {
        self.items("text").iter().map(|span| span["words"].as_str().unwrap()).collect()
    }

    fn token(&self) -> Value {
        self.all.iter().rev().find_map(|message| message.get("token")).unwrap().clone()
    }

    /// The map as the page would have it.
    fn places(&self) -> Vec<Value> {
        let sent = self.all.iter().filter_map(|it| it["map"]["places"].as_array()).flatten();
        let by_index = sent.map(|place| (place["index"].as_u64(), place.clone()));
        by_index.collect::<std::collections::BTreeMap<_, _>>().into_values().collect()
    }

    pub fn place_names(&self) -> Vec<Value> {
        self.places().iter().map(|place| place["name"].clone()).collect()
    }
}

#[test]
fn only_the_servers_own_page_may_open_the_socket() {
    let (server, _dir) = hall("--inspect --origin HTTPS://Example.org:443/");
    let (own, port) = (format!("http://{}", server.http), server.http.split(':').nth(1).unwrap());
    let rebound = format!("elsewhere.test:{port}");
    for path in ["socket", "inspect-socket"] {
        let status = |headers: &[_]| open(&server, path, headers).err();
        for origin in [&*own, "https://example.org"] {
            assert_eq!(status(&[("origin", origin)]), None, "{origin}");
        }
        for origin in
            ["null", "http://example.org", "https://example.org.test", "http://127.0.0.1:1"]
        {
            assert_eq!(status(&[("origin", origin)]), Some(403), "{origin}");
        }
        assert_eq!(
            status(&[("origin", &format!("http://{rebound}")), ("host", &rebound)]),
            Some(403)
        );
    }
}

#[test]
fn behind_a_proxy_the_limits_follow_the_forwarded_address() {
    let (server, _dir) = hall("");
    server.players(["Ada"]);
    let login = |from: &str, name: &str, password: &str| {
        let mut page = Page::lobby(&server, &[("x-forwarded-for", from)]);
        page.ask(json!({ "connect": { "name": name, "password": password } })).text()
    };
    (0..5).for_each(|claim| _ = login(&format!("192.0.2.{claim}, 198.51.100.1"), "Ada", "guess"));
    assert!(login("198.51.100.1", "Ada", "open sesame").contains("Too many failed logins"));
    assert!(login("198.51.100.2", "Ada", "open sesame").contains("Welcome"));
    (0..30).for_each(|n| _ = login(&format!("2001:db8::{n}"), &format!("P{n}"), "guess"));
    assert!(login("2001:db8::ff", "Ada", "open sesame").contains("Too many failed logins"));
    let from_one = |_| open(&server, "socket", &[("x-forwarded-for", "203.0.113.1")]);
    let pages: Vec<_> = (0..129).map(from_one).collect();
    assert_eq!(pages.iter().position(Result::is_err), Some(128));
}

#[test]
fn a_token_outlives_the_server_but_not_a_logout_or_a_new_password() {
    let (mut server, dir) = hall("");
    let [first, second] =
        ["create", "connect"].map(|verb| Page::enter(&server, verb, "Ada").token());
    server.kill();
    let server = Server::start(dir.path(), "hall");
    let resume = |token: &Value| {
        let mut page = Page::lobby(&server, &[]);
        page.ask(json!({ "resume": token }));
        page
    };
    assert!(resume(&first).says("quit").text().contains("Goodbye"));
    assert_eq!(resume(&first).text(), "Please log in again.");
    let mut page = resume(&second);
    page.says("password").says("open sesame").says("new secret").says("new secret");
    assert_eq!(resume(&second).text(), "Please log in again.");
    assert!(resume(&page.token()).text().contains("Hall"));
}

#[test]
fn bad_messages_are_refused() {
    let (server, _dir) = hall("");
    let mut page = Page::enter(&server, "create", "Ada");
    for message in [Message::text("{"), Message::text("[".repeat(9999)), Message::binary(vec![1])] {
        page.socket.send(message).unwrap();
        assert!(page.listen().text().contains("makes no sense"));
    }
    assert!(page.says(&"a".repeat(4097)).text().contains("limit of 4096 bytes"));
    assert_eq!(page.says("say one\nAda says, two").text(), "You say, “one Ada says, two”");
}

#[test]
fn every_link_and_answer_means_what_it_shows_in_every_language() {
    let (server, _dir) = hall("");
    let [mut ben] = server.players(["Ben"]);
    ben.says("take a coin");
    let mut page = Page::enter(&server, "create", "Ada");
    for (tag, question) in [
        ("en", "examine the key"),
        ("en-AU", "examine the port"),
        ("de", "untersuche den Schlüssel"),
        ("es", "examina la llave"),
        ("fr", "examine la valise"),
        ("ja", "鍵を調べる"),
    ] {
        ben.news();
        let spans = page.says(&format!("language {tag}")).items("text");
        let mut links: Vec<_> = spans.iter().filter_map(|span| span["link"].as_str()).collect();
        assert!(links.len() > 20, "{tag}: {links:?}");
        // A way out is its own command.
        links.retain(|link| !spans.iter().any(|span| span["words"] == *link));
        for link in links {
            page.says(link);
            assert!(ben.news().starts_with("Ada examines"), "{tag}: {link}: {}", page.text());
        }
        let answers = page.says(question).items("answers");
        let meant = answers.iter().map(|answer| {
            page.says(question).says(answer.as_str().unwrap());
            ben.news()
        });
        let meant: std::collections::BTreeSet<_> = meant.collect();
        assert!(answers.len() >= 2 && meant.len() == answers.len(), "{tag}: {answers:?} {meant:?}");
    }
}

#[test]
fn an_answer_can_name_an_owner() {
    let dir = world(
        "rooms.hut = {}\nthings.cook = { is = 'person', in = 'hut' }
        things.a = { name = 'cup', in = 'cook', description = 'First.' }
        things.b = { name = 'cup', in = 'player', description = 'Second.' }",
    );
    let server = Server::start(dir.path(), ".");
    let _ben = server.players(["Ben"]);
    let mut page = Page::enter(&server, "create", "Ada");
    assert_eq!(page.says("examine cup").items("answers"), ["the cook's one", "Ben's one"]);
    assert_eq!(page.says("Ben's one").text(), "Second.");
}

#[test]
fn the_map_holds_what_was_seen_and_follows_the_language() {
    let (server, _dir) = hall("");
    let mut page = Page::enter(&server, "create", "Ada");
    let way = |way, to: Value| json!({ "way": way, "name": way, "to": to });
    let unexplored = [way("north", Value::Null), way("down", Value::Null)];
    assert_eq!(page.places(), [json!({ "index": 0, "name": "hall", "ways": unexplored })]);
    page.says("down");
    assert_eq!(
        page.reply.iter().find_map(|it| it.get("map")),
        Some(&json!({ "places": [], "here": null }))
    );
    page.says("up. unlock the door with the brass key. north. south");
    assert_eq!(page.places()[0]["ways"], json!([way("north", 1.into()), way("down", Value::Null)]));
    assert_eq!(page.places()[1]["ways"], json!([way("south", 0.into())]));
    assert_eq!(page.says("language de").place_names(), ["Halle", "Garten"]);
}

#[test]
fn nothing_unperceived_changes_a_byte_that_the_page_gets() {
    let transcript = |secrets: &str, colour: &str| {
        let dir = world(&format!(
            "filters = [{{ type = 'dim', when = 'room(actor) == den' }}]
            {secrets}
            rooms.porch.exits.north = 'den'
            rooms.den.name = '{colour} den'
            things.player = {{ is = 'person', in = 'porch' }}
            things.chest = {{ is = 'box', in = 'den' }}"
        ));
        let server = Server::start(dir.path(), ". --seed 1");
        let mut page = Page::enter(&server, "create", "Ada");
        for line in
            ["north", "examine gem", "examine chest", "east", "south", "language en-GB", "who"]
        {
            page.says(line);
        }
        page.all.retain(|message| message.get("token").is_none());
        page.all
    };
    let secrets = "rooms.vault.exits.west = { to = 'den', door = 'panel' }
        things.panel = { is = 'door', hidden = true }\nthings.gem.in = 'chest'";
    assert_eq!(transcript("", "red"), transcript(secrets, "blue"));
}

#[test]
fn the_inspector_is_served_only_on_request_and_only_with_its_key() {
    let (server, _dir) = hall("");
    let page = get(&server, "/");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("default-src 'self'"), "{page}");
    for path in ["/inspect", "/inspect.js", "/inspect-socket", "/../world.db"] {
        assert!(get(&server, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    let (server, _dir) = hall("--inspect");
    let mut guesser = open(&server, "inspect-socket", &[]).unwrap();
    guesser.socket.send(Message::text("guess")).unwrap();
    assert!(guesser.receive()["error"].as_str().unwrap().contains("key"));
    assert!(!guesser.socket.read().is_ok_and(|message| message.is_text()));
}

#[test]
fn the_inspector_traces_two_observers_in_a_copy_that_players_never_feel() {
    let (server, _dir) = hall("--inspect");
    let [mut ada] = server.players(["Ada"]);
    ada.says("take the lamp");
    let mut inspector = open(&server, "inspect-socket", &[]).unwrap();
    inspector.socket.send(Message::text(server.banner.split('#').nth(1).unwrap())).unwrap();
    let mut ask = |step: Value, second: Value| {
        let request = json!({ "observers": [{}, second], "step": step });
        inspector.socket.send(Message::text(request.to_string())).unwrap();
        inspector.receive()
    };
    let stages =
        |reply: &Value, seat: usize| reply["observers"][seat]["trace"].as_array().unwrap().clone();
    let text = |reply: &Value, seat| stages(reply, seat).pop().unwrap()["value"].clone();

    let reply = ask(json!({ "line": "take the red suitcase" }), json!({ "locale": "de" }));
    let order = "objectifier cultural environmental analyser core object_view environmental cultural \
        lexical_view textual_view";
    for seat in [0, 1] {
        let passed: Vec<_> = stages(&reply, seat).iter().map(|it| it["stage"].clone()).collect();
        assert_eq!(passed, order.split(' ').collect::<Vec<_>>());
    }
    assert_eq!(text(&reply, 0), "You take the large red suitcase.");
    assert_eq!(text(&reply, 1), "Der Spieler nimmt den großen roten Koffer.");
    assert!(reply["added"].as_array().unwrap().contains(&json!(["in", "red_suitcase", "player"])));

    let again = ask(Value::Null, json!({ "with": ["dim"] }));
    assert_eq!(text(&again, 1), "The player takes the large suitcase.");
    assert!(
        ask(Value::Null, json!({ "with": ["fogg"] }))["error"].as_str().unwrap().contains("`fog`")
    );
    assert_eq!(ask(json!("back"), json!({}))["line"], Value::Null);

    ask(json!("live"), json!({}));
    assert_eq!(text(&ask(json!({ "line": "drop the lamp" }), json!({})), 1), "Ada drops the lamp.");
    ada.reads("inventory", "You are carrying a lamp.");
}
