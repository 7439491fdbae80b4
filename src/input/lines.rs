//! Turns a stream of bytes into lines of text, whatever its encoding and line ends.
//!
//! UTF-16 is recognised from the first bytes and converted as it streams. In anything else a line
//! end is the same byte in every encoding, so each line is decoded alone: UTF-8, or else CP949.

use std::io::{self, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Cause, InputError, MAX_INPUT_BYTES};

/// Small enough to stay in the processor's cache, large enough to make reads rare.
const BUFFER_BYTES: usize = 64 << 10;
/// Most inputs are one case, which is solved sooner than a whole buffer's pages are mapped.
const FIRST_BUFFER_BYTES: usize = 4 << 10;
/// Decoding can triple a line that is not UTF-8, so such lines have a lower limit.
const MAX_LEGACY_LINE_BYTES: usize = MAX_INPUT_BYTES / 4;

/// Enough to get past a heading, to the values that show the encoding.
const HEAD_BYTES: u64 = 4096;
/// So many values and gaps in UTF-16 are no accident of a file that is not text.
const FEWEST_UTF16_UNITS: usize = 8;

pub(super) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    exhausted: bool,
    /// The number of the line that `start` is on.
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> Result<Self, InputError> {
        let head = read_head(&mut source).map_err(unreadable)?;
        let utf16 = utf16_of(&head);
        let bytes = Limited { source: io::Cursor::new(head).chain(source), seen: 0 };
        let source: Box<dyn Read> = match utf16 {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(bytes)),
            None => Box::new(bytes),
        };
        let buffer = vec![0; FIRST_BUFFER_BYTES];
        Ok(Self { source, buffer, start: 0, end: 0, exhausted: false, number: 1 })
    }

    /// Puts the next line that is not blank into `text`, and returns its number.
    pub fn next(&mut self, text: &mut String) -> Result<Option<usize>, InputError> {
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.start..self.end];
            let found = memchr::memchr3(b'\n', b'\r', 0, &unread[searched..]);
            let length = found.map_or(unread.len(), |offset| searched + offset);
            let line_end = match unread[length..] {
                [0, ..] => return Err(Cause::NotText.into()),
                [] | [b'\r'] if !self.exhausted => {
                    searched = length;
                    self.fill()?;
                    continue;
                }
                [] if length == 0 => return Ok(None),
                [] => 0,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
            let (line, number) = (&unread[..length], self.number);
            if line.trim_ascii_start().is_empty() {
                let more = unread[length + line_end..].iter().take_while(|&&byte| byte == b'\n');
                let more = more.count();
                self.skip(length + line_end + more, 1 + more);
                searched = 0;
                continue;
            }
            decode(line, text)?;
            self.skip(length + line_end, 1);
            return Ok(Some(number));
        }
    }

    /// The unread bytes that are at hand, after one more read if they are fewer than `wanted`.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8], InputError> {
        if self.end - self.start < wanted && !self.exhausted {
            self.fill()?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    /// Passes over whole lines of what [`ahead`](Self::ahead) returned. Gives the next line's number.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: usize) -> usize {
        self.start += bytes;
        self.number += lines;
        self.number
    }

    fn fill(&mut self) -> Result<(), InputError> {
        let size = self.buffer.len();
        let is_outgrown = self.end == size && (self.start == 0 || size < BUFFER_BYTES);
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end > MAX_INPUT_BYTES {
            return Err(Cause::TooLarge.into());
        }
        if is_outgrown {
            let larger = (size * 2).clamp(BUFFER_BYTES, MAX_INPUT_BYTES + 1);
            self.buffer.reserve_exact(larger - size);
            self.buffer.resize(larger, 0);
        }
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(unreadable)?,
            }
        };
        self.end += count;
        self.exhausted = count == 0;
        Ok(())
    }
}

/// The first bytes. Text that starts with a number is not waited for, since it may be a stream.
fn read_head(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(2).read_to_end(&mut head)?;
    if !matches!(head[..], [b'0'..=b'9', b'0'..=b'9' | b' ' | b'\r' | b'\n']) {
        source.take(HEAD_BYTES).read_to_end(&mut head)?;
    }
    Ok(head)
}

/// Without a mark, the byte order shows in which half of each ASCII character is zero.
fn utf16_of(head: &[u8]) -> Option<&'static Encoding> {
    let count = |unit_of: fn([u8; 2]) -> u16| {
        let units = head.as_chunks().0.iter().filter_map(|&pair| u8::try_from(unit_of(pair)).ok());
        units.filter(|unit| unit.is_ascii_digit() || unit.is_ascii_whitespace()).count()
    };
    let (little, big) = (count(u16::from_le_bytes), count(u16::from_be_bytes));
    match head {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if little.max(big) >= FEWEST_UTF16_UNITS => {
            Some(if little > big { UTF_16LE } else { UTF_16BE })
        }
        [1..=0xff, 0, ..] => Some(UTF_16LE),
        [0, 1..=0xff, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn decode(line: &[u8], text: &mut String) -> Result<(), InputError> {
    text.clear();
    match str::from_utf8(line) {
        Ok(utf8) => text.push_str(utf8.trim_start_matches('\u{feff}')),
        // The WHATWG's EUC-KR is Windows code page 949.
        Err(_) if line.len() <= MAX_LEGACY_LINE_BYTES => {
            *text = EUC_KR.decode_without_bom_handling(line).0.into_owned();
        }
        Err(_) => return Err(Cause::NotText.into()),
    }
    Ok(())
}

fn unreadable(error: io::Error) -> InputError {
    match error.kind() {
        io::ErrorKind::FileTooLarge => Cause::TooLarge.into(),
        _ => Cause::Unreadable(error).into(),
    }
}

/// Fails past the size limit. `Read::take` would pass the cut off as the end of the input.
struct Limited<R> {
    source: R,
    seen: usize,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.seen += count;
        if self.seen > MAX_INPUT_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(count)
    }
}
