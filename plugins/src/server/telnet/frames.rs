//! Splits what a telnet client sends into lines and commands, and keeps a bounded amount of it.
//!
//! libmudtelnet is given only whole negotiations. On a raw stream it takes "interrupt" for the
//! start of one, drops the text after an escaped 255, and keeps an unfinished one without limit.

use libmudtelnet::telnet::op_command::{DO, DONT, IAC, SB, SE, WILL, WONT};

use crate::server::limits::{LINE_BYTES, SUBNEGOTIATION_BYTES};

const INTERRUPT: u8 = 244;
const ERASE_CHARACTER: u8 = 247;
const ERASE_LINE: u8 = 248;

pub enum Frame {
    Line(Vec<u8>),
    /// A line has just passed the limit. The rest of it will be skipped.
    LongLine,
    Negotiation([u8; 3]),
    /// The option, and then its data.
    Subnegotiation(Vec<u8>),
}

#[derive(Clone, Copy, Default)]
enum Within {
    #[default]
    Text,
    Command,
    Negotiation(u8),
    Subnegotiation,
    SubnegotiationCommand,
}

#[derive(Default)]
pub struct Frames {
    within: Within,
    line: Vec<u8>,
    data: Vec<u8>,
    skipping: bool,
    after_return: bool,
}

impl Frames {
    pub fn push(&mut self, byte: u8) -> Option<Frame> {
        match (std::mem::take(&mut self.within), byte) {
            (Within::Text, IAC) => self.within = Within::Command,
            (Within::Text, _) | (Within::Command, IAC) => return self.text(byte),
            (Within::Negotiation(verb), _) => return Some(Frame::Negotiation([IAC, verb, byte])),
            (Within::Subnegotiation, IAC) => self.within = Within::SubnegotiationCommand,
            (Within::SubnegotiationCommand, SE) => {
                return Some(Frame::Subnegotiation(std::mem::take(&mut self.data)));
            }
            (Within::Subnegotiation, _) | (Within::SubnegotiationCommand, IAC) => {
                self.data.push(byte);
                // One that never ends is given up, and so is the line that it has swallowed.
                if self.data.len() < SUBNEGOTIATION_BYTES && !self.has_run_on() {
                    self.within = Within::Subnegotiation;
                }
            }
            (_, WILL | WONT | DO | DONT) => self.within = Within::Negotiation(byte),
            (_, SB) => {
                self.data.clear();
                self.within = Within::Subnegotiation;
            }
            (_, ERASE_CHARACTER) => self.erase(),
            (_, ERASE_LINE | INTERRUPT) => self.line.clear(),
            _ => {}
        }
        None
    }

    /// A window's size is four bytes of any value. No other data here holds the end of a line.
    fn has_run_on(&self) -> bool {
        let is_size = self.data[0] == libmudtelnet::telnet::op_option::NAWS && self.data.len() <= 5;
        !is_size && self.data.len() > 1 && self.data.ends_with(b"\n")
    }

    fn text(&mut self, byte: u8) -> Option<Frame> {
        let follows_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' if follows_return => {}
            b'\r' | b'\n' if std::mem::take(&mut self.skipping) => {}
            b'\r' | b'\n' => return Some(Frame::Line(std::mem::take(&mut self.line))),
            0 => {}
            _ if self.skipping => {}
            0x08 | 0x7f => self.erase(),
            _ if self.line.len() < LINE_BYTES => self.line.push(byte),
            _ => {
                (self.line, self.skipping) = (Vec::new(), true);
                return Some(Frame::LongLine);
            }
        }
        None
    }

    fn erase(&mut self) {
        while self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {}
    }
}
