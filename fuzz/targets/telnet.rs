//! The bytes from a telnet client. Each line is sent back, as speech would be.
//!
//! The parser is private to the server, so its files are compiled in here, with stand-ins for the
//! few types that they name.

#![no_main]
#![allow(dead_code)]

#[path = "../../plugins/src/server/telnet/frames.rs"]
mod frames;
#[path = "../../plugins/src/server/limits.rs"]
mod limits;
#[path = "../../plugins/src/server/telnet/terminal.rs"]
mod terminal;

mod allowance {
    pub struct Rate {
        pub each: std::time::Duration,
        pub burst: u32,
    }
}

mod server {
    pub(crate) use crate::limits;

    pub mod client {
        pub enum Message {
            Text(Styled),
            Prompt(Prompt),
            Colour(bool),
            Data(()),
            Close(()),
        }

        #[derive(Clone, Copy, PartialEq)]
        pub enum Prompt {
            Line,
            Secret,
        }

        pub struct Styled(pub String);

        impl Styled {
            pub fn write(&self, _colour: bool, out: &mut String) {
                out.push_str(&self.0);
            }
        }
    }
}

use frames::{Frame, Frames};
use libmudtelnet::telnet::op_command::{DO, DONT, EOR, GA, IAC, SB, SE, WILL, WONT};
use server::client::{Message, Prompt, Styled};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut frames, mut terminal) = (Frames::default(), terminal::Terminal::new());
    for frame in bytes.iter().filter_map(|&byte| frames.push(byte)) {
        match frame {
            Frame::Line(line) => {
                assert!(line.len() <= limits::LINE_BYTES && !line.contains(&b'\n'));
                terminal.line_ended();
                let prompt = if line.len() % 2 == 0 { Prompt::Line } else { Prompt::Secret };
                let text = Styled(String::from_utf8(line).unwrap_or_default());
                terminal.show(vec![Message::Text(text), Message::Prompt(prompt)]);
            }
            Frame::LongLine => terminal.line_ended(),
            Frame::Negotiation(negotiation) => terminal.negotiate(negotiation),
            Frame::Subnegotiation(data) => {
                assert!(data.len() <= limits::SUBNEGOTIATION_BYTES);
                terminal.learn(&data);
            }
        }
    }
    assert!(terminal.out.len() <= 100 + 20 * bytes.len(), "the replies outgrow the input");
    let mut rest = &terminal.out[..];
    while let Some(at) = rest.iter().position(|&byte| byte == IAC) {
        rest = match &rest[at + 1..] {
            [WILL | WONT | DO | DONT, _, after @ ..] | [SB | SE | GA | EOR, after @ ..] => after,
            other => panic!("this is no telnet command: {other:?}"),
        };
    }
});
