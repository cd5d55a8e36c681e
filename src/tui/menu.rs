//! The front door.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, middle, take};
use super::page::{Page, Row};
use super::play::Play;
use super::{Go, Input, Keys, Screen, forms, theme};
use crate::art::{Art, Icon};
use crate::session::Player;
use crate::session::start::Questions;
use crate::text::sentence;

/// Each item's key, name and description, row by row.
const ITEMS: [&[(char, &str, &str)]; 3] = [
    &[
        ('1', "Hangman", "Guess a word letter by letter, or turn the tables on the computer."),
        ('2', "Word Scramble", "Find the words that hide in a rack of letters."),
        ('3', "Over/Under 7", "Call the total of two dice."),
        ('4', "Your words", "Turn any vocabulary list into a lesson."),
    ],
    &[
        ('d', "Daily puzzles", "The same for everyone, and new each day."),
        ('p', "Play a code", "Play a puzzle that someone shared."),
        ('w', "Share a word", "Turn a secret word into a code for a friend."),
        ('s', "Statistics", "Your streaks, best scores and trickiest words."),
    ],
    &[('c', "Continue", "Pick up where you left off.")],
];
const ICONS: [Icon; 4] = [Icon::Hangman, Icon::Scramble, Icon::Dice, Icon::List];

pub struct Menu {
    row: usize,
    column: usize,
    /// The title of the latest unfinished game.
    unfinished: Option<String>,
}

impl Menu {
    pub fn new(player: &Player) -> Self {
        Self { row: 0, column: 0, unfinished: player.unfinished() }
    }

    fn rows(&self) -> usize {
        ITEMS.len() - usize::from(self.unfinished.is_none())
    }

    fn item(&self) -> (char, &str, &str) {
        ITEMS[self.row][self.column.min(ITEMS[self.row].len() - 1)]
    }

    fn open(&self, player: &mut Player) -> Go {
        let opened: Result<Box<dyn Screen>, _> = match self.item().0 {
            '1' => Ok(Box::new(forms::hangman(&Questions::default(), player)) as _),
            '2' => Ok(Box::new(forms::scramble(player)) as _),
            '3' => Ok(Box::new(forms::dice()) as _),
            '4' => Ok(Box::new(forms::lesson()) as _),
            'd' => Ok(Box::new(forms::daily()) as _),
            'p' => Ok(Box::new(forms::code()) as _),
            'w' => Ok(Box::new(forms::share()) as _),
            's' => player
                .stats()
                .map(|stats| Box::new(Page::charts("Statistics", &stats.charts())) as _),
            _ => player.resume().map(|session| Box::new(Play::new(session, None)) as _),
        };
        Go::Push(
            opened.unwrap_or_else(|error| {
                Box::new(Page::new("Sorry", [Row::plain(sentence(error))]))
            }),
        )
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        String::new()
    }

    fn keys(&self) -> Keys {
        vec![
            (KeyCode::Right, "choose"),
            (KeyCode::Down, "more"),
            (KeyCode::Enter, "play"),
            (KeyCode::Esc, "quit"),
        ]
    }

    fn help(&self) -> Vec<String> {
        vec![
            "Choose with the arrows and Enter, with the key before a name, or with the mouse."
                .into(),
            "Every move is saved. Leave a game with Esc, and Continue brings it back.".into(),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let zoom = (area.width / 68).min(area.height.saturating_sub(6) / 15).clamp(1, 3);
        let air = (area.height.saturating_sub(15 * zoom + 6) / 4).min(1);
        let rows = 15 * zoom + 2 * air + 2 * self.rows() as u16 + 1;
        let mut area = middle(area, area.width, rows + air);
        let width = (16 * zoom + 1).min(area.width / 4);
        canvas.art(take(&mut area, 7 * zoom + air), Art::TITLE, zoom);
        let icons = take(&mut area, 8 * zoom + air);
        for (column, place) in
            canvas.row(icons, [width.into(); 4].into_iter(), 1).into_iter().enumerate()
        {
            canvas.art(place, Art::icon(ICONS[column]), zoom);
            canvas.target(place, Input::Pick(0, column));
        }
        for (row, items) in ITEMS.iter().enumerate().take(self.rows()) {
            let span = usize::from(if items.len() == 1 { 2 * width + 11 } else { width });
            let places = canvas.row(take(&mut area, 1), items.iter().map(|_| span), 1);
            for (column, (place, (key, name, _))) in places.into_iter().zip(*items).enumerate() {
                let title = self.unfinished.as_ref().filter(|_| *key == 'c');
                let label = format!(
                    "{key} {name}{}",
                    title.map_or(String::new(), |title| format!(" {title}"))
                );
                canvas.button(place, &label, *key == self.item().0, Input::Pick(row, column));
            }
            let spare = usize::from(area.height) > self.rows() - row;
            take(&mut area, spare.into());
        }
        canvas.say(&mut area, self.item().2, theme::QUIET);
    }

    fn input(&mut self, input: Input, player: &mut Player) -> Go {
        let keyed = |key: char| {
            let place = |row: usize| Some((row, ITEMS[row].iter().position(|item| item.0 == key)?));
            (0..self.rows()).find_map(place)
        };
        let picked = match input {
            Input::Pick(row, column) => Some((row, column)),
            Input::Key(KeyCode::Char(key)) => keyed(key.to_ascii_lowercase()),
            _ => None,
        };
        if let Some(place) = picked {
            (self.row, self.column) = place;
            return self.open(player);
        }
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Go::Back,
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => return self.open(player),
            Input::Key(KeyCode::Left) => self.column = (self.column + 3) % 4,
            Input::Key(KeyCode::Right | KeyCode::Tab) => self.column = (self.column + 1) % 4,
            Input::Key(KeyCode::Up) => self.row = (self.row + self.rows() - 1) % self.rows(),
            Input::Key(KeyCode::Down) => self.row = (self.row + 1) % self.rows(),
            Input::Tick => {
                self.unfinished = player.unfinished();
                self.row %= self.rows();
            }
            _ => {}
        }
        Go::Stay
    }
}
