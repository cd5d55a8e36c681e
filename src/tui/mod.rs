//! The full-screen front: a stack of screens, each of which draws itself and takes input.

mod canvas;
mod dice;
mod files;
mod form;
mod forms;
mod guesser;
mod hangman;
mod menu;
mod page;
mod play;
mod scramble;
mod theme;
mod tiles;

use std::collections::VecDeque;
use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::session::Player;
use crate::session::start::Start;
use crate::sprite::{Colours, Console, Error};
use canvas::Canvas;

/// How long a screen may take over an input before the player is shown that it is thinking.
const PATIENCE: Duration = Duration::from_millis(80);

/// A key, or what a click stands for.
#[derive(Clone, Debug, PartialEq)]
enum Input {
    Key(KeyCode),
    /// A letter tile, or the file that was chosen.
    Text(String),
    /// A row or an item, and an option of it.
    Pick(usize, usize),
    /// The time that the screen asked to wait has passed.
    Tick,
}

/// Where an input leads.
enum Go {
    Stay,
    Back,
    /// Goes back, and hands this to the screen there.
    BackWith(Input),
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
}

/// A key and what it does, as the foot of the screen names it.
type Keys = Vec<(KeyCode, &'static str)>;

trait Screen: Send {
    fn title(&self) -> String;

    fn keys(&self) -> Keys;

    fn draw(&mut self, canvas: &mut Canvas, area: Rect);

    fn input(&mut self, input: Input, player: &mut Player) -> Go;

    /// What `?` shows above the keys.
    fn help(&self) -> Vec<String>;

    /// How soon the screen wants a [`Input::Tick`], while it is moving.
    fn tick(&self) -> Option<Duration> {
        None
    }

    /// What to leave in the terminal afterwards, where it can be copied.
    fn parting(&self) -> Option<String> {
        None
    }
}

struct App {
    console: Console,
    player: Player,
    screens: Vec<Box<dyn Screen>>,
    /// The last frame, and what each part of it does when clicked.
    frame: Buffer,
    targets: Vec<(Rect, Input)>,
    /// Keys that were pressed while a screen was thinking.
    typed_ahead: VecDeque<Input>,
    warning: Option<String>,
    parting: Option<String>,
}

pub fn run(player: Player, start: Start) -> Result<(), Error> {
    let first: Box<dyn Screen> = match start {
        Start::Menu => Box::new(menu::Menu::new(&player)),
        Start::Hangman(questions) => Box::new(forms::hangman(&questions, &player)),
        Start::Guesser(style) => Box::new(forms::guesser(style, &player)),
        Start::Game(session, again) => {
            Box::new(play::Play::new(*session, again.map(play::Again::Deal)))
        }
    };
    App::show(player, first)
}

impl App {
    fn show(player: Player, first: Box<dyn Screen>) -> Result<(), Error> {
        let (frame, targets, typed_ahead, warning, parting) = Default::default();
        let (console, screens) = (Console::open()?, vec![first]);
        let mut app =
            Self { console, player, screens, frame, targets, typed_ahead, warning, parting };
        let ended = app.run();
        let parting = app.parting.take();
        drop(app);
        parting.map(|text| writeln!(std::io::stdout(), "{text}")).transpose()?;
        if matches!(ended, Err(Error::Interrupted)) { Ok(()) } else { ended }
    }

    fn run(&mut self) -> Result<(), Error> {
        while let Some(screen) = self.screens.last_mut() {
            self.parting = screen.parting().or(self.parting.take());
            self.warning = self.warning.take().or_else(|| self.player.store().warning());
            self.console.draw(|frame| {
                let mut canvas = Canvas::new(frame.buffer_mut(), Colours::detect());
                canvas.screen(screen.as_mut(), self.warning.as_deref());
                self.targets = canvas.finish();
                self.frame.clone_from(frame.buffer_mut());
            })?;
            let input = match self.typed_ahead.pop_front() {
                None => match self.console.event(screen.tick())? {
                    Some(event) => translate(event, &self.targets),
                    None => Some(Input::Tick),
                },
                waiting => waiting,
            };
            // Nobody should make a move on a board that they cannot see.
            let leaving = input == Some(Input::Key(KeyCode::Esc));
            if let Some(input) = input.filter(|_| leaving || canvas::fits(self.frame.area)) {
                self.warning = self.warning.take().filter(|_| input == Input::Tick);
                self.send(input)?;
            }
        }
        Ok(())
    }

    fn send(&mut self, input: Input) -> Result<(), Error> {
        let go = self.think(input)?;
        if !matches!(go, Go::Stay | Go::Push(_)) {
            self.screens.pop();
        }
        match go {
            Go::Stay => {}
            Go::Back => self.typed_ahead.push_front(Input::Tick),
            Go::BackWith(input) => self.typed_ahead.push_front(input),
            Go::Push(screen) | Go::Replace(screen) => self.screens.push(screen),
        }
        Ok(())
    }

    /// Lets the top screen take an input on another thread, so that a search freezes nothing.
    fn think(&mut self, input: Input) -> Result<Go, Error> {
        let Some(screen) = self.screens.last_mut() else { return Ok(Go::Stay) };
        if input == Input::Key(KeyCode::Char('?')) && !screen.help().is_empty() {
            return Ok(Go::Push(Box::new(page::Page::help(screen.as_ref()))));
        }
        let (sender, answer) = mpsc::channel();
        std::thread::scope(|scope| {
            let player = &mut self.player;
            scope.spawn(move || sender.send(screen.input(input, player)).is_ok());
            for beat in 0.. {
                match answer.recv_timeout(PATIENCE) {
                    Ok(go) => return Ok(go),
                    Err(RecvTimeoutError::Disconnected) => break,
                    Err(RecvTimeoutError::Timeout) => {}
                }
                self.console
                    .draw(|frame| canvas::thinking(frame.buffer_mut(), &self.frame, beat))?;
                while let Some(event) = self.console.event(Some(Duration::ZERO))? {
                    self.typed_ahead.extend(translate(event, &[]));
                }
            }
            // The thread panicked, and the scope now passes that on.
            Ok(Go::Stay)
        })
    }
}

fn translate(event: Event, targets: &[(Rect, Input)]) -> Option<Input> {
    match event {
        // Windows reports AltGr, which types letters, as both of these together.
        Event::Key(key) => {
            let held = |modifier| key.modifiers.contains(modifier);
            match key.code {
                KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Some(KeyCode::Backspace),
                KeyCode::Char('j') if held(KeyModifiers::CONTROL) => Some(KeyCode::Enter),
                code => (held(KeyModifiers::CONTROL) == held(KeyModifiers::ALT)).then_some(code),
            }
            .map(Input::Key)
        }
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::Up)),
            MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::Down)),
            MouseEventKind::Down(MouseButton::Left) => {
                let at = Position::new(mouse.column, mouse.row);
                targets
                    .iter()
                    .rev()
                    .find(|target| target.0.contains(at))
                    .map(|target| target.1.clone())
            }
            _ => None,
        },
        _ => None,
    }
}

/// Applies a key to a line of text, and says whether it was one that edits.
fn edit(text: &mut String, input: &Input, most: usize) -> bool {
    let room = text.chars().count() < most;
    match input {
        Input::Key(KeyCode::Char(c)) if room && !c.is_control() => text.push(*c),
        Input::Text(tile) if room => text.push_str(tile),
        Input::Key(KeyCode::Backspace) => {
            text.truncate(
                text.len() - crate::words::letters::tiles(text).last().map_or(0, str::len),
            );
        }
        _ => return false,
    }
    true
}
