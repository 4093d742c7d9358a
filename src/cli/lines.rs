//! The lines of standard input, when it is a file or another program.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Result};

use crate::limits::LINE_BYTES;

pub struct Lines {
    input: Box<dyn BufRead>,
    /// Lines that were read together, since only carriage returns part them.
    ready: VecDeque<String>,
    started: bool,
}

impl Lines {
    pub fn new() -> Self {
        Self { input: Box::new(std::io::stdin().lock()), ready: VecDeque::new(), started: false }
    }

    /// Keeps just enough of an overlong line for the game to refuse it.
    pub fn read(&mut self) -> Result<Option<String>> {
        let first = !std::mem::replace(&mut self.started, true);
        // The decoder waits for three bytes, and a program that sent two waits for its reply.
        if first && encoding_rs::Encoding::for_bom(self.input.fill_buf()?).is_some() {
            let marked = std::mem::replace(&mut self.input, Box::new(std::io::empty()));
            self.input = Box::new(BufReader::new(encoding_rs_io::DecodeReaderBytes::new(marked)));
        }
        let mut bytes = Vec::new();
        let read = (&mut self.input).take(LINE_BYTES as u64 + 3).read_until(b'\n', &mut bytes)?;
        let (ended, text) = (bytes.ends_with(b"\n"), String::from_utf8_lossy(&bytes));
        match read {
            0 => return Ok(self.ready.pop_front()),
            _ if ended => {}
            _ if read > LINE_BYTES => drop(self.input.skip_until(b'\n')?),
            // Anywhere else a carriage return ends no line, so each line sent gets one reply.
            _ if first => {
                self.ready.extend(text.split_terminator('\r').map(str::to_owned));
                return Ok(self.ready.pop_front());
            }
            _ => {}
        }
        Ok(Some(text.trim_end_matches(['\n', '\r']).to_owned()))
    }
}
