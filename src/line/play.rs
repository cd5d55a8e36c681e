//! Playing one game: lines in, actions out.

use super::{Front, Stop, board};
use crate::games::dice::Call;
use crate::games::{Board, Outcome, Refusal, View};
use crate::session::{Action, Error, Session, coach};
use crate::words::letters;

/// What a line of input asks for.
enum Wish {
    Act(Action),
    Say(String),
    Review,
}

impl Front {
    /// Welcomes the player to one game, and plays it.
    pub(super) fn enter(&mut self, session: &mut Session) -> Result<(), Stop> {
        self.talk.say(format!("Welcome to {}!", session.title()))?;
        self.play(session).map(drop)
    }

    /// Plays to the end, and says whether that came by itself rather than by quitting.
    pub(super) fn play(&mut self, session: &mut Session) -> Result<bool, Stop> {
        let mut view = session.view();
        self.talk.say(board::opening(&view))?;
        self.talk.say(board::turn(&view))?;
        let (mut review, mut quit) = (false, false);
        // Whether a set round's two questions are due.
        let mut pause = false;
        while !session.is_over() {
            self.warn();
            let wish = match &view.board {
                board if board.is_over() => Wish::Act(Action::Next),
                _ if pause => self.pause()?,
                _ => self.wish(session, &view)?,
            };
            let paused = std::mem::take(&mut pause);
            match wish {
                Wish::Act(action) => {
                    quit = action == Action::GiveUp;
                    pause = matches!((&action, &view.board), (Action::Guess(_), Board::Scramble(v)) if v.kind.is_set());
                    let outcome = self.act(session, action)?;
                    view = session.view();
                    pause &= outcome.is_some() && !session.is_over();
                    let unchanged =
                        matches!(outcome, None | Some(Outcome::Hint(_) | Outcome::Advice(_)));
                    if paused || !(pause || unchanged) {
                        self.talk.say(board::turn(&view))?;
                    }
                }
                Wish::Say(_) if paused => self.talk.say(board::turn(&view))?,
                Wish::Say(text) => self.talk.say(text)?,
                Wish::Review => {
                    review = true;
                    self.talk.say("The coach will go over this round when it ends.")?;
                }
            }
        }
        if let (true, Board::Hangman(view)) = (review, &view.board) {
            self.talk.say(coach::review_lines(view).join("\n"))?;
        }
        if let Some(code) = session.code() {
            self.talk.say(format!("Code: {code}"))?;
        }
        if let Some(boast) = session.boast() {
            self.talk.say(format!("\nTo paste to friends:\n{boast}"))?;
        }
        self.warn();
        Ok(!quit)
    }

    /// Takes an action, and says how it went. A refusal gives no outcome.
    fn act(&mut self, session: &mut Session, action: Action) -> Result<Option<Outcome>, Stop> {
        match session.act(action) {
            Ok(Outcome::Done) => Ok(Some(Outcome::Done)),
            Ok(outcome) => {
                if let Outcome::Rolled(roll) = outcome {
                    self.talk.say(roll.sum())?;
                }
                self.talk.say(&outcome)?;
                Ok(Some(outcome))
            }
            Err(Error::Refused(refusal)) => {
                self.talk.say(&refusal)?;
                Ok((refusal == Refusal::Stale).then_some(Outcome::Done))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn warn(&self) {
        self.player.store().warning().inspect(|warning| eprintln!("{warning}"));
    }

    fn pause(&mut self) -> Result<Wish, Stop> {
        let answer = self.talk.ask("Continue? (q quits, anything else goes on)")?.to_lowercase();
        if answer == "q" || answer == "/quit" {
            return Ok(Wish::Act(Action::GiveUp));
        }
        Ok(match self.talk.ask("Shuffle the letters? (y shuffles)")?.to_lowercase().as_str() {
            "y" | "/shuffle" => Wish::Act(Action::Shuffle),
            "/quit" => Wish::Act(Action::GiveUp),
            _ => Wish::Say(String::new()),
        })
    }

    fn wish(&mut self, session: &Session, view: &View) -> Result<Wish, Stop> {
        let typed = self.talk.ask(&board::prompt(&view.board))?;
        if let Some(wish) = command(&typed, session, view) {
            return Ok(wish);
        }
        Ok(match &view.board {
            Board::Dice(dice) => {
                let (call, stake) =
                    typed.split_once(' ').filter(|_| dice.chips.is_some()).unwrap_or((&typed, ""));
                match (Call::parse(call), dice.chips) {
                    (Err(refusal), _) => Wish::Say(refusal.to_string()),
                    (Ok(call), None) => Wish::Act(Action::Call(call, 0)),
                    (Ok(call), Some(chips)) => {
                        let mut stake = stake.trim().to_owned();
                        while !stake.parse().is_ok_and(|stake| dice.can_stake(stake)) {
                            if let Some(wish) = command(&stake, session, view) {
                                return Ok(wish);
                            }
                            stake = self.talk.ask(&Refusal::BadStake(chips).to_string())?;
                        }
                        Wish::Act(Action::Call(call, stake.parse().unwrap_or_default()))
                    }
                }
            }
            Board::Guesser(board) => {
                let letter = board.question.as_ref().map_or('_', |question| question.letter);
                let help = || Wish::Say("Give its places, such as 2 4, or say no.".into());
                places(&typed, letter, board.tiles.len())
                    .map_or_else(help, |places| Wish::Act(Action::Mark(places)))
            }
            _ => Wish::Act(Action::Guess(typed)),
        })
    }
}

fn command(typed: &str, session: &Session, view: &View) -> Option<Wish> {
    let typed = typed.strip_prefix('/')?.to_lowercase();
    let (name, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
    Some(match (name, rest.trim()) {
        ("quit", _) => Wish::Act(Action::GiveUp),
        ("hint", "best") | ("best", _) => Wish::Act(Action::Coach),
        ("hint", _) => Wish::Act(Action::Hint),
        ("shuffle", _) => Wish::Act(Action::Shuffle),
        ("skip", _) => Wish::Act(Action::Skip),
        ("undo", _) => Wish::Act(Action::Undo),
        ("define", word) => Wish::Say(session.define(word)),
        ("review", _) if matches!(&view.board, Board::Hangman(view) if view.coached) => {
            Wish::Review
        }
        ("help", _) => Wish::Say(board::help(view)),
        _ => Wish::Say("There is no such command here; /help lists them.".into()),
    })
}

/// Reads "no", "2 4" or "_e_e" as the places of `letter`, from 0.
fn places(typed: &str, letter: char, length: usize) -> Option<Vec<usize>> {
    let typed = letters::lower(typed);
    let pattern: Vec<char> = typed.chars().filter(|&c| c != ' ').collect();
    if ["n", "no", "none", "0", "-"].contains(&typed.as_str()) {
        Some(Vec::new())
    } else if pattern.len() == length
        && typed != "yes"
        && pattern.iter().all(|&c| c == '_' || c.is_alphabetic())
    {
        Some((0..length).filter(|&place| pattern[place] == letter).collect())
    } else {
        let numbers = typed.split([' ', ',']).filter(|number| !number.is_empty());
        let places = numbers.map(|number| number.parse::<usize>().ok()?.checked_sub(1));
        places.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
    }
}
