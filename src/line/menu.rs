//! The menu, and the questions that come before a game.

use std::path::Path;
use std::sync::Arc;

use super::{Front, Stop};
use crate::games::hangman::{self, View};
use crate::games::{Board, WordGame, guesser, set_file};
use crate::lists::{List, SAMPLES};
use crate::session::start::{Questions, THANKS};
use crate::session::{Order, Style, coach, daily, deal, share::Puzzle, stats};
use crate::text::{self, sentence};
use crate::words::{Accents, Difficulty};

const MENU: &str = "
Welcome to Parlour.
   1  Hangman
   2  Word Scramble
   3  Over/Under 7
   4  Classic Word Scramble
   5  Word Scramble from a set file
   6  Over/Under 7 with chips
   7  Evil Hangman
   8  Hangman: the computer guesses
   9  Daily Hangman
  10  Daily Scramble
  11  A lesson from your own list
  12  Play a shared code
  13  Statistics";

impl Front {
    pub(super) fn menu(&mut self) -> Result<(), Stop> {
        loop {
            self.talk.say(MENU)?;
            if let Some(title) = self.player.unfinished() {
                self.talk.say(format!("   c  Continue {title}"))?;
            }
            self.talk.say("   q  Quit")?;
            let choice = self.talk.ask("What would you like to play?")?.to_lowercase();
            if ["q", "quit", "/quit", "0"].contains(&choice.as_str()) {
                return Ok(self.talk.say(THANKS)?);
            }
            match self.choose(&choice) {
                Err(Stop::Session(error)) => self.talk.say(sentence(error))?,
                ended => ended?,
            }
        }
    }

    fn choose(&mut self, choice: &str) -> Result<(), Stop> {
        let style = Style { lives: None, picture: Some(self.player.settings().picture) };
        let today = daily::today;
        let mut session = match choice {
            "1" | "hangman" => return self.hangman(&Questions { style, ..Questions::default() }),
            "8" => return self.guesser(style),
            "13" | "statistics" => return Ok(self.talk.say(stats::text(&self.player.stats()?))?),
            "9" => self.player.daily(WordGame::Hangman, today(), today())?,
            "10" => self.player.daily(WordGame::Scramble, today(), today())?,
            "c" | "continue" => self.player.resume()?,
            _ => match self.order(choice, style)? {
                Some(order) => self.player.start(&order)?,
                None => return Ok(self.talk.say("Type one of the numbers, or q to quit.")?),
            },
        };
        self.enter(&mut session)
    }

    fn order(&mut self, choice: &str, style: Style) -> Result<Option<Order>, Stop> {
        Ok(Some(match choice {
            "2" | "scramble" => Order::Scramble(self.difficulty()?),
            "3" | "dice" => Order::Dice { chips: false },
            "4" | "classic" => Order::Set(None),
            "5" => Order::SetFile(self.question("Which set file?", |path| {
                set_file::read(Path::new(path)).map_err(|error| text::cannot_use(path, error))
            })?),
            "6" => Order::Dice { chips: true },
            "7" | "evil" => Order::Evil(style),
            "11" | "lesson" => self.lesson()?,
            "12" => {
                Order::Shared(self.question("What is the code?", Puzzle::decode)?, style.picture)
            }
            _ => return Ok(None),
        }))
    }

    fn lesson(&mut self) -> Result<Order, Stop> {
        let samples = SAMPLES.map(|(name, _)| name).join(", ");
        let list =
            self.question(&format!("Which list? Give a file, or a sample: {samples}."), |name| {
                let sample = SAMPLES.iter().find(|sample| sample.0.eq_ignore_ascii_case(name));
                let list = sample.map(|(_, file)| List::parse(file.as_bytes(), false));
                let list = list.unwrap_or_else(|| List::read(Path::new(name), false));
                list.map_err(|error| text::cannot_use(name, error))
            })?;
        let game = self.question("Hangman or Scramble?", |answer| {
            pick(WordGame::ALL, WordGame::name, answer).ok_or("type hangman or scramble")
        })?;
        let (list, count) = (Arc::new(list), deal::LESSON_WORDS);
        Ok(Order::Lesson { game, list, count, accents: Accents::Loose, style: Style::default() })
    }

    /// Rounds of Hangman until nobody wants to play, or one round if the players were given.
    pub(super) fn hangman(&mut self, questions: &Questions) -> Result<(), Stop> {
        self.talk.say("Welcome to Hangman!")?;
        let mut last = None;
        loop {
            let order = match questions.players.map_or_else(|| self.players(last.as_ref()), Ok)? {
                0 => return Ok(self.talk.say(THANKS)?),
                1 => questions.order(questions.difficulty.map_or_else(|| self.difficulty(), Ok)?),
                _ => Order::Secret(
                    self.talk.secret("Player 1, type a secret word (it stays hidden):")?,
                    questions.style,
                ),
            };
            let mut session = self.player.start(&order)?;
            if !self.play(&mut session)? || questions.players.is_some() {
                return Ok(());
            }
            last = match session.view().board {
                Board::Hangman(view) if view.coached => Some(view),
                _ => None,
            };
        }
    }

    fn players(&mut self, last: Option<&View>) -> Result<usize, Stop> {
        let review = if last.is_some() { "; /review goes over the last round" } else { "" };
        self.question(&format!("\nHow many players? (0 leaves{review})"), |answer| match last {
            Some(view) if answer.eq_ignore_ascii_case("/review") => {
                Err(coach::review_lines(view).join("\n") + "\n")
            }
            _ if !answer.is_empty() && answer.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(answer.parse().unwrap_or(2))
            }
            _ => {
                Err("type 1 to play against the computer, 2 to play a friend, or 0 to leave".into())
            }
        })
    }

    fn difficulty(&mut self) -> Result<Difficulty, Stop> {
        let last = self.player.settings().difficulty;
        self.question(&format!("Easy, medium or hard? (Enter for {})", last.name()), |answer| {
            let picked = pick(Difficulty::ALL, Difficulty::name, answer);
            picked.or(answer.is_empty().then_some(last)).ok_or("type easy, medium or hard")
        })
    }

    pub(super) fn guesser(&mut self, style: Style) -> Result<(), Stop> {
        let length =
            self.question("Think of a word. How many letters does it have?", |answer| {
                let blanks = answer
                    .chars()
                    .all(|c| c == '_' || c == ' ')
                    .then(|| answer.matches('_').count());
                let length = blanks.or(answer.parse().ok()).unwrap_or(0);
                deal::within("the number of letters", length, guesser::LENGTHS)
            })?;
        let mut session = self.player.start(&Order::Guesser(length, style))?;
        self.enter(&mut session)
    }

    /// Asks until `read` takes the answer.
    fn question<T, E: ToString>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.talk.ask(question)?;
            match read(&answer) {
                _ if answer.eq_ignore_ascii_case("/quit") => return Err(Stop::Left),
                Ok(value) => return Ok(value),
                Err(error) => self.talk.say(sentence(error))?,
            }
        }
    }
}

impl super::Talk {
    /// Asks for a secret word until one is allowed.
    pub fn secret(&mut self, question: &str) -> Result<String, Stop> {
        loop {
            let typed = self.ask_secret(question)?;
            match hangman::secret(&typed) {
                _ if typed.trim().eq_ignore_ascii_case("/quit") => return Err(Stop::Left),
                Ok(word) => return Ok(word),
                Err(refusal) => self.say(refusal)?,
            }
        }
    }
}

/// The option with this name, or with this first letter.
fn pick<T: Copy, const N: usize>(
    options: [T; N],
    name: fn(T) -> &'static str,
    answer: &str,
) -> Option<T> {
    let is = |option: &T| {
        [name(*option), &name(*option)[..1]].iter().any(|name| name.eq_ignore_ascii_case(answer))
    };
    options.into_iter().find(is)
}
