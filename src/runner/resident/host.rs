//! One process that runs a program many times.
//!
//! A host works in a folder of its own, and its last three arguments are the files that stand for
//! the program's streams. It prints `ready`. Then, for each byte on its standard input, it makes a
//! run and prints the exit code on a line. If it cannot vouch for a run, it exits instead.

use std::io::{self, BufRead, BufReader, PipeWriter, Seek, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::program::{Ending, Feed, Limits, Run, SOME_STDERR};
use crate::runner::error::Error;
use crate::runner::folder::RunFolder;
use crate::runner::interrupt;
use crate::runner::plan::Invocation;
use crate::runner::platform::Tree;
use crate::runner::process::{self, MEASURE_EVERY, Streams};

/// Far more than a virtual machine needs to start, even on a busy laptop.
const LONGEST_START: Duration = Duration::from_secs(10);

pub struct Host {
    /// It comes first, so that it is dead before its files are removed.
    tree: Tree,
    requests: PipeWriter,
    replies: Receiver<String>,
    is_ready: bool,
    streams: [NamedTempFile; 3],
    folder: RunFolder,
}

/// After any but the first, the host is of no more use.
pub enum Outcome {
    Ran(Run),
    TooSlow,
    Lost,
}

impl Host {
    pub fn start(start: &Invocation, temp_dir: &Path) -> io::Result<Self> {
        let (folder, file) = (RunFolder::new(temp_dir)?, || NamedTempFile::new_in(temp_dir));
        let streams = [file()?, file()?, file()?];
        let ((their_input, requests), (our_input, their_output)) = (io::pipe()?, io::pipe()?);
        let start =
            start.clone().with(streams.iter().map(NamedTempFile::path)).inside(folder.path());
        let tree = Tree::spawn(
            start.command().stdin(their_input).stdout(their_output).stderr(Stdio::null()),
        )?;

        let (sender, replies) = mpsc::sync_channel(1);
        let mut lines = BufReader::new(our_input).lines().map_while(Result::ok);
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        Ok(Self { tree, requests, replies, is_ready: false, streams, folder })
    }

    /// Waits for it to start, and returns whether it has.
    pub fn becomes_ready(&mut self, limits: Limits) -> Result<bool, Error> {
        if !self.is_ready {
            let greeting = self.reply(Limits { time: LONGEST_START, ..limits })?;
            self.is_ready = greeting.is_ok_and(|line| line == "ready");
        }
        Ok(self.is_ready)
    }

    pub fn run(&mut self, feed: Feed, limits: Limits) -> Result<Outcome, Error> {
        if !self.becomes_ready(limits)? || self.request(feed).is_err() {
            return Ok(Outcome::Lost);
        }
        let start = Instant::now();
        let ending = match self.reply(limits)?.map(|line| line.parse()) {
            Ok(Ok(0)) => Ending::Finished,
            Ok(Ok(code)) => Ending::ExitCode(code),
            Ok(Err(_)) => return Ok(Outcome::Lost),
            Err(outcome) => return Ok(outcome),
        };
        let (time, files) = (start.elapsed(), self.folder.files(feed));
        let run = Run { ending, time, files, is_resident: true, ..Run::default() };
        let run = process::conclude(run, self.outputs(), limits, SOME_STDERR)?;
        Ok(if run.is_costly() { Outcome::Lost } else { Outcome::Ran(run) })
    }

    fn request(&mut self, feed: Feed) -> io::Result<()> {
        self.folder.empty_but_for(feed.supplied)?;
        self.folder.supply(feed)?;
        for (stream, contents) in self.streams.iter_mut().zip([feed.input, "", ""]) {
            stream.rewind()?;
            stream.write_all(contents.as_bytes())?;
            stream.as_file().set_len(contents.len() as u64)?;
        }
        self.requests.write_all(b"\n")
    }

    /// The host's next line, or why it did not come.
    fn reply(&self, limits: Limits) -> Result<Result<String, Outcome>, Error> {
        let deadline = Instant::now() + limits.time;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let outcome = match self.replies.recv_timeout(left.min(MEASURE_EVERY)) {
                _ if interrupt::must_stop() => return Err(Error::Interrupted),
                Ok(line) => return Ok(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => Outcome::Lost,
                _ if left.is_zero() => Outcome::TooSlow,
                _ if self.outputs().are_flooded(Some(self.folder.path()))? => Outcome::Lost,
                _ if self.tree.usage().memory > limits.megabytes << 20 => Outcome::Lost,
                _ => continue,
            };
            return Ok(Err(outcome));
        }
    }

    fn outputs(&self) -> Streams<'_> {
        Streams { stdout: self.streams[1].as_file(), stderr: self.streams[2].as_file() }
    }
}
