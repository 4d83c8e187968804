//! Cuts a stream into blocks of whole lines, which end in LF, CRLF or CR.

use anyhow::{Result, ensure};
use memchr::{memchr2, memchr2_iter, memrchr2};
use std::io::{ErrorKind, Read};

/// The longest line of a table.
const MAX_LINE_BYTES: usize = 1 << 20;

/// The offsets at which lines end, their line breaks included.
pub fn line_ends(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).map(|at| at + 1)
}

pub struct Blocks {
    source: Box<dyn Read + Send>,
    /// The bytes to ask the source for at a time.
    size: usize,
    /// What has been read and not handed out, of which `whole` bytes are whole lines.
    pending: Vec<u8>,
    whole: usize,
    /// The number of the line that `pending` starts with.
    line: usize,
    ended: bool,
}

impl Blocks {
    pub fn new(source: Box<dyn Read + Send>, size: usize) -> Self {
        Self { source, size: size.max(256), pending: Vec::new(), whole: 0, line: 1, ended: false }
    }

    /// Takes what the source has ready, so that rows from a slow pipe are not held back.
    fn read_more(&mut self) -> Result<()> {
        let start = self.pending.len();
        self.pending.resize(start + self.size, 0);
        let read = self.source.read(&mut self.pending[start..]);
        self.pending.truncate(start + read.as_ref().unwrap_or(&0));
        match read {
            Ok(0) => (self.ended, self.whole) = (true, start),
            Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error.into()),
            _ => {}
        }
        // A CR at the very end may be half of a CRLF.
        let known = self.pending.strip_suffix(b"\r").unwrap_or(&self.pending);
        let unseen = start.saturating_sub(1).max(self.whole).min(known.len());
        let line_end =
            memchr2(b'\n', b'\r', &known[unseen..]).map_or(known.len(), |at| unseen + at);
        ensure!(
            line_end.saturating_sub(self.whole) <= MAX_LINE_BYTES,
            "line {}: longer than the limit of {MAX_LINE_BYTES} bytes",
            self.line + line_ends(&self.pending[..self.whole]).count(),
        );
        if let Some(at) = memrchr2(b'\n', b'\r', &known[unseen..]) {
            self.whole = unseen + at + 1;
        }
        Ok(())
    }

    /// The next `lines` lines, or all that are left, without consuming them.
    pub fn peek(&mut self, lines: usize) -> Result<&[u8]> {
        let (mut found, mut end) = (0, 0);
        loop {
            let start = end;
            for line_end in line_ends(&self.pending[start..self.whole]).take(lines - found) {
                (found, end) = (found + 1, start + line_end);
            }
            if found == lines || self.ended {
                return Ok(&self.pending[..if found == lines { end } else { self.whole }]);
            }
            self.read_more()?;
        }
    }

    /// Consumes `bytes` of whole lines.
    pub fn skip(&mut self, bytes: usize) {
        self.line += line_ends(&self.pending[..bytes]).count();
        self.pending.drain(..bytes);
        self.whole -= bytes;
    }

    /// Replaces `block` by the next lines, none at the end, and returns the number of the first.
    pub fn next(&mut self, block: &mut Vec<u8>) -> Result<usize> {
        block.clear();
        while self.whole == 0 && !self.ended {
            self.read_more()?;
        }
        block.extend_from_slice(&self.pending[..self.whole]);
        let first_line = self.line;
        self.skip(self.whole);
        Ok(first_line)
    }
}
