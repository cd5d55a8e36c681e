//! The command line's grammar and help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use jiff::civil::Date;

use crate::games::WordGame;
use crate::games::hangman::{MAX_LIVES, Picture};
use crate::lists::{MAX_ROWS, worksheet::MAX_VERSIONS};
use crate::words::Difficulty;

/// The most rolls that `dice --rolls` makes.
const MAX_ROLLS: u64 = 100_000_000;

const EXAMPLES: &str = "Examples:
  parlour                                  open the menu
  parlour hangman --category animals       guess an animal
  parlour scramble --difficulty easy       find the words in six letters
  parlour hangman --list week3.xlsx        practise your own words
  parlour daily hangman                    play today's word
  parlour anagram 'parlo?r'                list the words in some letters
  parlour solve _a__ --wrong es            ask for the best letter
  parlour serve --lan                      play from phones on this network";

/// Hangman, Word Scramble and Over/Under 7, in the terminal and the browser.
#[derive(Parser)]
#[command(name = "parlour", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Plain text, a line at a time, instead of the full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Deal the same games again
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Guess a word one letter at a time
    #[command(
        after_help = "Example: parlour hangman --players 1 --difficulty easy --picture snowman"
    )]
    Hangman(Hangman),
    /// Find the words in a rack of letters
    #[command(after_help = "Example: parlour scramble --letters garden")]
    Scramble(Scramble),
    /// Call the total of two dice: under, over or exactly 7
    Dice {
        /// Stake play chips on each call
        #[arg(long, conflicts_with = "rolls")]
        chips: bool,
        /// Only roll this many times, and chart the totals
        #[arg(long, value_name = "N", value_parser = range(0, MAX_ROLLS))]
        rolls: Option<usize>,
        /// Print the totals as JSON
        #[arg(long, requires = "rolls")]
        json: bool,
    },
    /// Play the puzzle that everyone has today
    Daily {
        game: WordGame,
        /// An earlier day, back to 2026-01-01
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Date>,
    },
    /// Turn a secret word into a code for a friend
    Share,
    /// Play a puzzle that someone shared
    Play {
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Continue the latest unfinished game
    Resume,
    /// Show your statistics, or move them between machines
    Stats {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
        #[command(subcommand)]
        transfer: Option<Transfer>,
    },
    /// List the words that some letters spell
    Anagram {
        /// The letters, with ? for a blank; or - to read a rack a line
        letters: String,
        /// The shortest word to list
        #[arg(long, value_name = "N", default_value_t = 4)]
        min: usize,
        /// Use this dictionary, of one word a line
        #[arg(long, value_name = "FILE")]
        dict: Option<PathBuf>,
    },
    /// Find the best letter in a Hangman position
    Solve(Solve),
    /// Say what a word means
    Define { word: String },
    /// Print one of the built-in word lists
    Words { tier: Tier },
    /// Show what Parlour understands of a vocabulary list
    Check {
        file: PathBuf,
        /// Exchange words and hints
        #[arg(long)]
        swap: bool,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Make a printable worksheet from a vocabulary list
    Worksheet {
        file: PathBuf,
        /// The page to write; open it in a browser to print it
        #[arg(long, short, value_name = "PAGE.html")]
        output: PathBuf,
        /// Exchange words and hints
        #[arg(long)]
        swap: bool,
        /// Make this many differently shuffled copies
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = range(1, MAX_VERSIONS as u64))]
        versions: usize,
    },
    /// Play in a browser
    Serve {
        /// The port; 0 picks a free one
        #[arg(long, value_name = "N", default_value_t = 7070)]
        port: u16,
        /// Let in the other devices on this network
        #[arg(long)]
        lan: bool,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Hangman {
    /// 1 plays the computer, and 2 or more a friend's secret word; then Parlour exits
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// How hard the word is
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// Draw from a category, such as animals or food
    #[arg(long, value_name = "NAME", group = "mode")]
    pub category: Option<String>,
    /// How many wrong guesses lose [default: 6]
    #[arg(long, value_name = "N", value_parser = range(1, MAX_LIVES as u64))]
    pub lives: Option<usize>,
    /// What shows the lives running out
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub picture: Option<Picture>,
    /// Play a keeper who keeps changing the word, but never lies
    #[arg(long, group = "mode")]
    pub evil: bool,
    /// Think of a word, and let the computer guess it
    #[arg(long, group = "mode")]
    pub computer_guesses: bool,
    #[command(flatten)]
    pub lesson: Lesson,
}

#[derive(Args)]
pub struct Scramble {
    /// 6 letters, 7 letters, or 8 to 9
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// Play these letters
    #[arg(long, value_name = "RACK", group = "mode")]
    pub letters: Option<String>,
    /// Play a classic set, in which every word is a goal
    #[arg(long, value_name = "0..9|random|FILE", group = "mode", value_hint = ValueHint::FilePath)]
    pub set: Option<PathBuf>,
    #[command(flatten)]
    pub lesson: Lesson,
}

#[derive(Args)]
#[command(next_help_heading = "Lessons")]
pub struct Lesson {
    /// Play the words of a list: text, CSV, xlsx, ods, Quizlet, Anki or KVTML
    #[arg(long, value_name = "FILE", group = "mode")]
    pub list: Option<PathBuf>,
    /// How many of its words to play [default: 20]
    #[arg(long, value_name = "N", requires = "list", value_parser = range(1, MAX_ROWS as u64))]
    pub count: Option<usize>,
    /// Exchange words and hints
    #[arg(long, requires = "list")]
    pub swap: bool,
    /// Make accented letters separate guesses
    #[arg(long, requires = "list")]
    pub strict_accents: bool,
}

#[derive(Args)]
pub struct Solve {
    /// The word so far, with _ for each hidden letter
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    pub pattern: Option<String>,
    /// The letters that missed
    #[arg(long, value_name = "LETTERS", default_value = "", conflicts_with = "all")]
    pub wrong: String,
    /// The lives that the game began with
    #[arg(long, value_name = "N", default_value_t = 6, conflicts_with = "all", value_parser = range(1, MAX_LIVES as u64))]
    pub lives: usize,
    /// Play every word of 4 or more letters, and count the wins
    #[arg(long)]
    pub all: bool,
    /// Search every letter instead of the five most frequent; this can take minutes
    #[arg(long)]
    pub exact: bool,
    /// Use this dictionary, of one word a line
    #[arg(long, value_name = "FILE")]
    pub dict: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Transfer {
    /// Write your results to a file
    Export { file: PathBuf },
    /// Add the results in a file to yours
    Import { file: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Tier {
    Accepted,
    Common,
    Easy,
    Medium,
    Hard,
}

fn range(least: u64, most: u64) -> clap::builder::RangedU64ValueParser<usize> {
    (least..=most).into()
}
