//! A game on screen: what all the games share. Each game's own file draws it and reads its keys.

use std::time::Duration;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::form::Form;
use super::page::{Page, Row};
use super::{Go, Input, Keys, Screen, dice, guesser, hangman, scramble, theme};
use crate::games::{Board, Mood, Outcome, View, lesson};
use crate::session::{Action, Order, Player, Session};
use crate::text::sentence;

const GIVE_UP: KeyCode = KeyCode::Char('#');
const SKIP: KeyCode = KeyCode::Char('>');

/// What Enter does after the last round.
pub enum Again {
    Deal(Order),
    Ask(Form),
}

/// What a game makes of an input.
pub enum Wish {
    Nothing,
    Act(Action),
    Show(Page),
}

/// What is on screen besides the view.
#[derive(Default)]
pub struct Desk {
    /// The last outcome or refusal.
    pub message: Option<(String, Mood)>,
    /// A word being typed. In Hangman there is none while single letters are guessed.
    pub typed: Option<String>,
    /// The share code, once the round is over.
    pub code: Option<String>,
    /// The list of words on a Scramble round's end screen.
    pub words: Option<Page>,
    pub marks: guesser::Marks,
    pub table: dice::Table,
}

pub struct Play {
    session: Session,
    view: View,
    desk: Desk,
    again: Option<Again>,
    /// Whether the player has been asked if they really give up.
    doubting: bool,
}

impl Desk {
    /// Draws the message at the top of an area.
    pub fn tell(&self, canvas: &mut Canvas, area: Rect) {
        if let Some((text, mood)) = &self.message {
            canvas.centred(area, text, theme::mood(*mood));
        }
    }
}

impl Play {
    pub fn new(session: Session, again: Option<Again>) -> Self {
        let view = session.view();
        let note = view.lesson.as_ref().and_then(|lesson| lesson.note.clone());
        let desk = Desk {
            message: note.map(|note| (note, Mood::Plain)),
            code: session.code(),
            ..Desk::default()
        };
        Self { session, view, desk, again, doubting: false }
    }

    fn act(&mut self, action: Action) {
        let keeps_typing = matches!(action, Action::Shuffle | Action::Hint);
        let outcome = self.session.act(action);
        if let (Ok(Outcome::Rolled(_)), Board::Dice(before)) = (&outcome, &self.view.board) {
            self.desk.table.roll(before.clone());
        }
        self.view = self.session.view();
        self.desk = Desk {
            message: match outcome {
                Ok(Outcome::Done | Outcome::Hint(_)) => None,
                Ok(outcome) => Some((outcome.to_string(), outcome.mood())),
                Err(error) => Some((sentence(error), Mood::Plain)),
            },
            typed: self.desk.typed.take().filter(|_| keeps_typing),
            code: self.session.code(),
            table: std::mem::take(&mut self.desk.table),
            ..Desk::default()
        };
    }

    /// Whether the round has ended, and the player has been shown so.
    fn is_between(&self) -> bool {
        self.view.board.is_over() && !self.desk.table.is_rolling()
    }

    fn summary(&self) -> Option<&lesson::Summary> {
        self.view.lesson.as_ref()?.summary.as_ref()
    }

    /// Goes on from a round that has ended.
    fn onward(&mut self, player: &mut Player) -> Go {
        if let Some(summary) = self.summary() {
            let head = [
                Row::heading(&summary.headline),
                Row::blank(),
                Row::plain(summary.advice()),
                Row::blank(),
            ];
            let missed = summary
                .practise
                .iter()
                .map(|missed| Row::Term(missed.word.clone(), theme::HINT, missed.remark()));
            return Go::Replace(Box::new(Page::new(
                self.session.title(),
                head.into_iter().chain(missed),
            )));
        } else if !self.session.is_over() {
            self.act(Action::Next);
            return Go::Stay;
        }
        match self.again.take() {
            Some(Again::Ask(form)) => Go::Replace(Box::new(form)),
            Some(Again::Deal(order)) => match player.start(&order) {
                Ok(session) => Go::Replace(Box::new(Self::new(session, Some(Again::Deal(order))))),
                Err(error) => {
                    Go::Replace(Box::new(Page::new("Sorry", [Row::plain(sentence(error))])))
                }
            },
            None => match self.session.boast() {
                Some(boast) => {
                    let how = "This is printed again when you leave Parlour, to copy.";
                    let rows = [
                        Row::heading("To paste to friends"),
                        Row::blank(),
                        Row::plain(boast),
                        Row::blank(),
                        Row::plain(how),
                    ];
                    Go::Replace(Box::new(Page::new(self.session.title(), rows)))
                }
                None => Go::Back,
            },
        }
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        let lesson = self.view.lesson.as_ref().map(|lesson| format!(" · {}", lesson.label));
        format!("{}{}", self.session.title(), lesson.unwrap_or_default())
    }

    fn keys(&self) -> Keys {
        if self.doubting {
            return vec![(KeyCode::Enter, "yes, give up"), (KeyCode::Esc, "no, play on")];
        }
        let mut keys = match &self.view.board {
            Board::Hangman(view) => hangman::keys(view, &self.desk),
            Board::Guesser(view) => guesser::keys(view),
            Board::Scramble(view) => scramble::keys(view),
            Board::Dice(view) => dice::keys(view, &self.desk.table),
        };
        if self.is_between() {
            let next = match () {
                _ if self.summary().is_some() => "summary",
                _ if !self.session.is_over() => "next word",
                _ if self.again.is_some() => "play again",
                _ => "done",
            };
            keys.insert(0, (KeyCode::Enter, next));
        } else if !self.desk.table.is_rolling() {
            keys.extend(self.view.lesson.as_ref().map(|_| (SKIP, "skip")));
            keys.push((GIVE_UP, "give up"));
        }
        keys.push((KeyCode::Esc, "back"));
        keys
    }

    fn help(&self) -> Vec<String> {
        let hint = match &self.view.board {
            Board::Hangman(view) => view.hint.as_ref(),
            Board::Scramble(view) => view.hint.as_ref(),
            _ => None,
        };
        let note = self.view.lesson.as_ref().and_then(|lesson| lesson.note.clone());
        let saved = "Going back keeps the game for later. Only giving up ends it.";
        let help = [self.view.board.rules().into(), saved.into()];
        help.into_iter().chain(hint.map(|hint| format!("Hint: {hint}"))).chain(note).collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        match &self.view.board {
            Board::Hangman(view) => hangman::draw(canvas, area, view, &self.desk),
            Board::Guesser(view) => guesser::draw(canvas, area, view, &self.desk),
            Board::Scramble(view) => scramble::draw(canvas, area, view, &mut self.desk),
            Board::Dice(view) => dice::draw(canvas, area, view, &self.desk),
        }
    }

    fn input(&mut self, input: Input, player: &mut Player) -> Go {
        if self.desk.table.is_rolling() {
            self.desk.table.advance(input != Input::Tick);
            return Go::Stay;
        } else if input == Input::Tick {
            return Go::Stay;
        } else if std::mem::take(&mut self.doubting) {
            self.desk.message = None;
            if input == Input::Key(KeyCode::Enter) {
                self.act(Action::GiveUp);
            }
            return Go::Stay;
        }
        let spelling = self.desk.typed.is_some() && matches!(self.view.board, Board::Hangman(_));
        let wish = match (&input, self.is_between()) {
            (Input::Key(KeyCode::Esc), _) if !spelling => return Go::Back,
            (Input::Key(KeyCode::Enter), true) => return self.onward(player),
            (Input::Key(SKIP), false) if self.view.lesson.is_some() => Wish::Act(Action::Skip),
            (Input::Key(GIVE_UP), false) => {
                self.doubting = true;
                self.desk.message = Some(("Give up? Enter ends the game.".into(), Mood::Bad));
                Wish::Nothing
            }
            _ => match &self.view.board {
                Board::Hangman(view) => hangman::input(input, view, &mut self.desk),
                Board::Guesser(view) => guesser::input(input, view, &mut self.desk.marks),
                Board::Scramble(view) => scramble::input(input, view, &mut self.desk),
                Board::Dice(view) => dice::input(input, view, &mut self.desk.table),
            },
        };
        match wish {
            Wish::Nothing => {}
            Wish::Act(action) => self.act(action),
            Wish::Show(page) => return Go::Push(Box::new(page)),
        }
        Go::Stay
    }

    fn tick(&self) -> Option<Duration> {
        self.desk.table.next_frame()
    }

    fn parting(&self) -> Option<String> {
        let code = self.desk.code.as_ref().map(|code| format!("Code: {code}"))?;
        Some(self.session.boast().map_or(code.clone(), |boast| format!("{code}\n\n{boast}")))
    }
}
