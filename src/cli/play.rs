//! The commands that play a game, and the choice of front.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, error::ErrorKind};

use super::args::{Cli, Command, Hangman, Lesson, Scramble};
use super::tools::read_list;
use crate::games::{WordGame, set_file};
use crate::session::start::{Questions, Start};
use crate::session::{Order, Player, Style, daily, deal, share::Puzzle};
use crate::store::{self, Store};
use crate::text::cannot_use;
use crate::words::{Accents, Difficulty};
use crate::{line, tui};

pub fn open_store() -> Result<Store, store::Error> {
    Store::open(&store::location()?)
}

/// A store that a game can always be played on.
pub fn store() -> Store {
    open_store().inspect(Store::forgive).unwrap_or_else(Store::instead)
}

pub fn run(command: Option<Command>, plain: bool, seed: Option<u64>) -> Result<()> {
    // With nothing to resume from, a fault of the store is an error and not just a warning.
    let store = if matches!(command, Some(Command::Resume)) { open_store()? } else { store() };
    let mut player = Player::new(store, Player::LOCAL, seed);
    let start = match command {
        Some(Command::Hangman(options)) => hangman(options, &mut player)?,
        Some(Command::Scramble(options)) => {
            let usual =
                if seed.is_some() { Difficulty::default() } else { player.settings().difficulty };
            let order = scramble(options, usual)?;
            Start::Game(player.start(&order)?.into(), Some(order))
        }
        Some(Command::Dice { chips, .. }) => game(&mut player, &Order::Dice { chips })?,
        Some(Command::Play { code }) => {
            game(&mut player, &Order::Shared(Puzzle::decode(&code.concat())?, None))?
        }
        Some(Command::Daily { game, date }) => {
            let today = daily::today();
            Start::Game(player.daily(game, date.unwrap_or(today), today)?.into(), None)
        }
        Some(Command::Resume) => {
            let session = player.resume()?;
            player.store().forgive();
            Start::Game(session.into(), None)
        }
        _ => Start::Menu,
    };
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let nobody = matches!(&start, Start::Hangman(questions) if questions.players == Some(0));
    if plain || dumb || nobody || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Ok(line::run(player, start)?)
    } else {
        Ok(tui::run(player, start)?)
    }
}

fn game(player: &mut Player, order: &Order) -> Result<Start> {
    Ok(Start::Game(player.start(order)?.into(), None))
}

fn hangman(options: Hangman, player: &mut Player) -> Result<Start> {
    let Hangman { players, difficulty, category, lives, picture, evil, computer_guesses, lesson } =
        options;
    let style = Style { lives, picture };
    if players > Some(1) && (evil || computer_guesses || lesson.list.is_some()) {
        let why = "--evil, --computer-guesses and --list are for one player";
        Cli::command().error(ErrorKind::ArgumentConflict, why).exit();
    }
    category.as_deref().map(deal::category).transpose()?;
    let questions = Questions { players, difficulty, category, style };
    let answered = difficulty.filter(|_| players == Some(1) && !computer_guesses);
    let order = self::lesson(lesson, WordGame::Hangman, style)?
        .or(evil.then_some(Order::Evil(style)))
        .or(answered.map(|difficulty| questions.order(difficulty)));
    match order {
        Some(order) if players != Some(0) => game(player, &order),
        None if players != Some(0) && computer_guesses => Ok(Start::Guesser(style)),
        _ => Ok(Start::Hangman(questions)),
    }
}

fn scramble(options: Scramble, usual: Difficulty) -> Result<Order> {
    let lesson = lesson(options.lesson, WordGame::Scramble, Style::default())?;
    let set = options.set.as_deref().map(set).transpose()?;
    let open = Order::Scramble(options.difficulty.unwrap_or(usual));
    Ok(lesson.or(set).or(options.letters.map(Order::Letters)).unwrap_or(open))
}

fn set(name: &Path) -> Result<Order> {
    Ok(match name.to_str().and_then(|name| name.parse().ok()) {
        Some(number) if number < 10 || !name.exists() => Order::Set(Some(number)),
        _ if name == "random" => Order::Set(None),
        _ => {
            Order::SetFile(set_file::read(name).map_err(|error| anyhow!(cannot_use(name, error)))?)
        }
    })
}

fn lesson(options: Lesson, game: WordGame, style: Style) -> Result<Option<Order>> {
    let Some(path) = options.list else { return Ok(None) };
    let list = Arc::new(read_list(&path, options.swap)?);
    let accents = if options.strict_accents { Accents::Strict } else { Accents::Loose };
    Ok(Some(Order::Lesson {
        game,
        list,
        count: options.count.unwrap_or(deal::LESSON_WORDS),
        accents,
        style,
    }))
}
