//! `wordglass serve`, as its clients and its host meet it.

mod accounts;
mod chat;
mod guards;
mod page;
mod persistence;
mod telnet;
mod world;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_wordglass");
const PROMPT: &[u8] = b"> \xff\xf9";
/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    child: Child,
    telnet: String,
    http: String,
    /// What it printed as it started.
    banner: String,
}

/// A folder whose `world.toml` holds `text`.
fn world(text: &str) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("world.toml"), format!("id = 'test'\n{text}")).unwrap();
    dir
}

/// A server of the hall, and the folder that it needs.
fn hall(options: &str) -> (Server, TempDir) {
    let dir = tempfile::tempdir().unwrap();
    (Server::start(dir.path(), &format!("hall {options}")), dir)
}

/// Why a server does not start.
fn refusal(dir: &Path, args: &str) -> String {
    let (status, _, errors) = crate::cli::wordglass(dir, &format!("serve --telnet 0 {args}"), b"");
    assert_ne!(status, 0);
    errors
}

impl Server {
    fn start(dir: &Path, args: &str) -> Self {
        Self::by(Command::new(PROGRAM), dir, args)
    }

    fn by(mut command: Command, dir: &Path, args: &str) -> Self {
        command.args("serve --telnet 0 --http 0 --db world.db".split(' '));
        command.args(args.split_whitespace()).current_dir(dir);
        command.args(if args.contains("--rate") { &[][..] } else { &["--rate", "100000"] });
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let banner: Vec<_> = lines.take_while(|line| !line.starts_with("Database")).collect();
        let mut server =
            Self { child, telnet: String::new(), http: String::new(), banner: banner.join("\n") };
        assert!(banner.len() >= 2, "{}", server.kill());
        server.telnet = banner[0].replace("Telnet: ", "");
        server.http = banner[1].replace("Web: http://", "").replace('/', "");
        server
    }

    /// Kills it without warning, and gives what it told the host.
    fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    fn dial(&self) -> Player {
        let stream = TcpStream::connect(&self.telnet).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Player { stream, unread: Vec::new(), greeting: String::new() }
    }

    fn lobby(&self) -> Player {
        let mut player = self.dial();
        player.greeting = plain(&player.until(PROMPT));
        player
    }

    fn enter(&self, verb: &str, name: &str) -> Player {
        let mut player = self.lobby();
        player.greeting = player.says(&format!("{verb} {name} open sesame"));
        assert!(player.greeting.contains(name), "{}", player.greeting);
        player
    }

    /// New players, who have read all that there is so far.
    fn players<const N: usize>(&self, names: [&str; N]) -> [Player; N] {
        let mut players = names.map(|name| self.enter("create", name));
        players.iter_mut().for_each(|player| _ = player.news());
        players
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = (self.child.kill(), self.child.wait());
    }
}

pub struct Player {
    stream: TcpStream,
    unread: Vec<u8>,
    greeting: String,
}

impl Player {
    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.stream.write_all(bytes.as_ref()).unwrap();
    }

    /// Reads up to the end of `mark`, unless the connection ends first.
    fn try_until(&mut self, mark: &[u8]) -> Option<Vec<u8>> {
        let mut searched = 0;
        loop {
            if let Some(at) = self.unread[searched..].windows(mark.len()).position(|it| it == mark)
            {
                return Some(self.unread.drain(..searched + at + mark.len()).collect());
            }
            searched = self.unread.len().saturating_sub(mark.len());
            let mut more = [0; 1 << 14];
            let count = self.stream.read(&mut more).ok().filter(|&count| count > 0)?;
            self.unread.extend(&more[..count]);
        }
    }

    #[track_caller]
    fn until(&mut self, mark: impl AsRef<[u8]>) -> Vec<u8> {
        let found = self.try_until(mark.as_ref());
        found.unwrap_or_else(|| panic!("it ended with: {}", plain(&self.unread)))
    }

    /// All that is left before the server hangs up.
    fn rest(&mut self) -> String {
        self.stream.read_to_end(&mut self.unread).unwrap();
        plain(&std::mem::take(&mut self.unread))
    }

    /// All that has been said so far. The list of languages, which is asked for, marks its end.
    fn raw_news(&mut self) -> Vec<u8> {
        self.send("language\r\n");
        let mut bytes = self.until("en-AU, en-GB");
        self.until(PROMPT);
        let end = bytes.windows(PROMPT.len()).rposition(|it| it == PROMPT);
        let end = end.max(bytes.iter().rposition(|&byte| byte == b'\r'));
        bytes.truncate(end.unwrap_or(0));
        bytes
    }

    fn news(&mut self) -> String {
        plain(&self.raw_news())
    }

    fn says(&mut self, line: &str) -> String {
        self.send(format!("{line}\r\n"));
        self.news()
    }

    #[track_caller]
    fn reads(&mut self, line: &str, reply: &str) -> &mut Self {
        assert_eq!(self.says(line), reply, "{line}");
        self
    }

    #[track_caller]
    fn is_told(&mut self, line: &str, part: &str) -> &mut Self {
        let reply = self.says(line);
        assert!(reply.contains(part), "{line}: {reply}");
        self
    }

    fn quit(mut self) {
        self.send("quit\r\n");
        self.rest();
    }
}

/// The words, on one line, without prompts and negotiations.
fn plain(mut bytes: &[u8]) -> String {
    let mut text = Vec::new();
    loop {
        bytes = match bytes {
            [] => break,
            [b'>', b' ', 255, _, rest @ ..] | [255, 251..=254, _, rest @ ..] => rest,
            [byte, rest @ ..] => {
                text.push(*byte);
                rest
            }
        };
    }
    String::from_utf8_lossy(&text).lines().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}
