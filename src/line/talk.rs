//! Saying lines and reading answers.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Stdout, Write};

use super::Stop;
use crate::text::MB;

/// The longest line of input, in bytes.
pub const MAX_LINE: usize = 4096;

pub struct Talk(BufWriter<Stdout>);

impl Talk {
    #[expect(clippy::new_without_default, reason = "there is one standard output")]
    pub fn new() -> Self {
        Self(BufWriter::new(io::stdout()))
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.0, "{text}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }

    /// The next line of input, or `None` for one that is over the limit.
    pub fn read(&mut self) -> Result<Option<String>, Stop> {
        self.flush()?;
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        if input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Err(Stop::Left);
        } else if line.len() <= MAX_LINE || line.ends_with(b"\n") {
            return Ok(Some(String::from_utf8_lossy(&line).trim().into()));
        }
        if input.take(64 * MB as u64).skip_until(b'\n')? == 64 * MB {
            return Err(io::Error::other("the input has a line that never ends").into());
        }
        Ok(None)
    }

    pub fn ask(&mut self, question: &str) -> Result<String, Stop> {
        loop {
            self.say(question)?;
            if io::stdin().is_terminal() && io::stdout().is_terminal() {
                write!(self.0, "> ")?;
            }
            match self.read()? {
                Some(answer) => return Ok(answer),
                None => self.say(format!("That line is over the limit of {MAX_LINE} bytes."))?,
            }
        }
    }

    /// Asks without showing what is typed.
    pub fn ask_secret(&mut self, question: &str) -> Result<String, Stop> {
        if !io::stdin().is_terminal() {
            return self.ask(question);
        }
        self.flush()?;
        rpassword::prompt_password(format!("{question} ")).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof | io::ErrorKind::Interrupted => Stop::Left,
            _ => error.into(),
        })
    }
}
