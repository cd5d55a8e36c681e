//! A program in a pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use super::{Home, PATIENCE, binary};

pub const ESC: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const END: &str = "\x1b[F";

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// Every byte so far.
    pub raw: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line settings before the program ran.
    settings: String,
}

impl Terminal {
    /// Parlour, at 80 by 24 and in true colour.
    pub fn parlour(home: &Home, args: &str) -> Self {
        Self::open(home, &binary(), args, &[("COLORTERM", "truecolor")])
    }

    pub fn open(home: &Home, program: &Path, args: &str, env: &[(&str, &str)]) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.cwd(home.path(""));
        command.env("PARLOUR_HOME", home.path("data"));
        for (name, value) in
            [("TERM", "xterm-256color"), ("COLORTERM", ""), ("NO_COLOR", ""), ("LANGUAGE", "en")]
                .iter()
                .chain(env)
        {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (writer, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        Self { child, raw: Vec::new(), master: pair.master, writer, output, parser, settings }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses some keys, and waits until the screen has been still for a moment.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys(keys);
        while self.read(Duration::from_millis(60)) {}
        self
    }

    /// Clicks the last place where some text shows.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.sees(text).text();
        let before = &screen[..screen.rfind(text).unwrap()];
        self.click_at(
            before.matches('\n').count(),
            before.rsplit('\n').next().unwrap().chars().count(),
        )
    }

    pub fn click_at(&mut self, row: usize, column: usize) -> &mut Self {
        self.keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until a whole frame has some text in it.
    pub fn sees(&mut self, text: &str) -> &mut Self {
        // Hiding the cursor is the last thing that a frame does.
        let whole =
            |this: &Self| !this.screen().alternate_screen() || this.raw.ends_with(b"\x1b[?25l");
        self.wait(text, |this| whole(this) && this.text().contains(text))
    }

    pub fn wait(&mut self, what: &str, done: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what:?}:\n{}", self.text());
            self.read(Duration::from_millis(20));
        }
        self
    }

    fn read(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    /// Whether echo, the cursor, the mouse and the main screen are as they were at first.
    pub fn is_restored(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.settings
            && !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
            && self.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Waits for the program to end, checks that it tidied up, and says whether it succeeded.
    pub fn ends(&mut self) -> bool {
        let start = Instant::now();
        while self.read(PATIENCE) {}
        assert!(start.elapsed() < PATIENCE, "the program did not end:\n{}", self.text());
        let status = self.child.wait().unwrap();
        assert!(self.is_restored(), "the terminal was not restored");
        status.success()
    }
}

fn cells(count: u16) -> std::num::NonZero<u16> {
    count.try_into().unwrap()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = (self.child.kill(), self.child.wait());
        }
    }
}
