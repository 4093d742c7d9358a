//! What a telnet client has said of itself, and the bytes that suit it.

use libmudtelnet::Parser;
use libmudtelnet::compatibility::CompatibilityEntry;
use libmudtelnet::events::{TelnetEvents, TelnetSubnegotiation};
use libmudtelnet::telnet::op_command::{DO, DONT, EOR, GA, IAC, IS, SEND, WILL, WONT};
use libmudtelnet::telnet::op_option::{self, BINARY, ECHO, NAWS, TTYPE};

use crate::server::client::{Message, Prompt};

/// Without binary, plain telnet takes some bytes of UTF-8 for its own control keys.
const OFFERS: [(u8, u8); 5] =
    [(DO, TTYPE), (DO, NAWS), (DO, BINARY), (WILL, op_option::EOR), (WILL, CHARSET)];
/// Narrower windows than this are taken for a mistake.
const NARROWEST: usize = 20;
/// A MUD client gives its name, then its terminal, and then its abilities (MTTS).
const TYPE_ROUNDS: u8 = 3;
/// RFC 2066.
const CHARSET: u8 = 42;
const CHARSET_REQUEST: u8 = 1;
const COLOURFUL: [&str; 12] = [
    "ANSI",
    "COLOR",
    "XTERM",
    "LINUX",
    "SCREEN",
    "TMUX",
    "RXVT",
    "PUTTY",
    "KITTY",
    "ALACRITTY",
    "MUDLET",
    "MUSHCLIENT",
];

pub struct Terminal {
    options: Parser,
    /// What is to be sent.
    pub out: Vec<u8>,
    width: Option<usize>,
    colour: bool,
    /// What the player has asked for, which counts for more.
    wants_colour: Option<bool>,
    ends_records: bool,
    types_asked: u8,
    charset_asked: bool,
    /// The prompt that the cursor stands after.
    prompt: Option<Prompt>,
}

impl Terminal {
    pub fn new() -> Self {
        let (mut options, mut out) = (Parser::new(), Vec::new());
        for (verb, option) in OFFERS {
            // Taken as agreed, so that the client's agreement is not answered in turn.
            let (local, remote) = (verb == WILL, verb == DO);
            options
                .options
                .set_option(option, CompatibilityEntry::new(local, remote, local, remote));
            out.extend([IAC, verb, option]);
        }
        options.options.support_local(BINARY);
        let (width, colour, wants_colour, ends_records, types_asked, charset_asked, prompt) =
            Default::default();
        Self {
            options,
            out,
            width,
            colour,
            wants_colour,
            ends_records,
            types_asked,
            charset_asked,
            prompt,
        }
    }

    pub fn negotiate(&mut self, negotiation: [u8; 3]) {
        for event in self.options.receive(&negotiation) {
            if let TelnetEvents::DataSend(reply) = event {
                self.out.extend(reply);
            }
        }
        match negotiation {
            [_, verb @ (DO | DONT), op_option::EOR] => self.ends_records = verb == DO,
            [_, WILL, TTYPE] if self.types_asked == 0 => self.ask_type(),
            [_, WONT, NAWS] => self.width = None,
            [_, DO, CHARSET] if !std::mem::replace(&mut self.charset_asked, true) => {
                self.subnegotiate(CHARSET, &[&[CHARSET_REQUEST], &b";UTF-8"[..]].concat());
            }
            _ => {}
        }
    }

    pub fn learn(&mut self, subnegotiation: &[u8]) {
        match *subnegotiation {
            [NAWS, high, low, _, _] => {
                let width = usize::from(u16::from_be_bytes([high, low]));
                self.width = (width >= NARROWEST).then_some(width);
            }
            [TTYPE, IS, ref name @ ..] => {
                let name = String::from_utf8_lossy(name).to_uppercase();
                match name.strip_prefix("MTTS ").and_then(|bits| bits.parse::<u32>().ok()) {
                    Some(bits) => {
                        let (ansi, screen_reader) = (bits & 1 != 0, bits & 64 != 0);
                        self.colour = ansi && !screen_reader;
                    }
                    None => {
                        self.colour |= COLOURFUL.iter().any(|part| name.contains(part));
                        self.ask_type();
                    }
                }
            }
            _ => {}
        }
    }

    /// Notes that the player has ended a line.
    pub fn line_ended(&mut self) {
        if self.prompt.take() == Some(Prompt::Secret) {
            self.hide_typing(false);
            self.out.extend(b"\r\n");
        }
    }

    /// Adds messages to the output. Tells whether the connection goes on after them.
    pub fn show(&mut self, messages: Vec<Message>) -> bool {
        let (mut waiting, mut text) = (self.prompt, String::new());
        for message in messages {
            match message {
                Message::Text(styled) => {
                    text.clear();
                    text.extend(self.prompt.take().map(|_| '\n'));
                    styled.write(self.wants_colour.unwrap_or(self.colour), &mut text);
                    self.write(&text);
                }
                Message::Prompt(prompt) => {
                    waiting = Some(prompt);
                    self.write_prompt(prompt);
                }
                Message::Colour(wanted) => self.wants_colour = Some(wanted),
                Message::Data(_) => {}
                Message::Close(_) => return false,
            }
        }
        // What others did has pushed the prompt up.
        if let Some(prompt) = waiting.filter(|_| self.prompt.is_none()) {
            self.write_prompt(prompt);
        }
        true
    }

    /// UTF-8 never holds the byte 255, so nothing needs escaping.
    fn write(&mut self, text: &str) {
        let wrapped = self.width.map(|width| {
            let options = textwrap::Options::new(width);
            textwrap::fill(text, options.wrap_algorithm(textwrap::WrapAlgorithm::FirstFit))
        });
        for line in wrapped.as_deref().unwrap_or(text).as_bytes().split(|&byte| byte == b'\n') {
            self.out.extend_from_slice(line);
            self.out.extend_from_slice(b"\r\n");
        }
    }

    fn write_prompt(&mut self, prompt: Prompt) {
        if self.prompt.replace(prompt).is_some() {
            self.out.extend(b"\r\n");
        }
        self.hide_typing(prompt == Prompt::Secret);
        self.out.extend([b'>', b' ', IAC, if self.ends_records { EOR } else { GA }]);
    }

    /// A client stops echoing when the server offers to. At other times the server refuses.
    fn hide_typing(&mut self, hide: bool) {
        if self.options.options.get_option(ECHO).local != hide {
            self.options
                .options
                .set_option(ECHO, CompatibilityEntry::new(hide, false, hide, false));
            self.out.extend([IAC, if hide { WILL } else { WONT }, ECHO]);
        }
    }

    fn ask_type(&mut self) {
        if self.types_asked < TYPE_ROUNDS {
            self.types_asked += 1;
            self.subnegotiate(TTYPE, &[SEND]);
        }
    }

    fn subnegotiate(&mut self, option: u8, data: &[u8]) {
        self.out.extend(TelnetSubnegotiation::new(option, data.to_vec().into()).to_bytes());
    }
}
