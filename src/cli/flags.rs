//! A game's command, made from its modes and their fields.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::kit::options::{Ask, Kind, ON};
use crate::kit::{Answers, Field, Game, Mode};
use crate::lists::Choices;
use crate::session::{Activity, lesson_mode};
use crate::words::Language;
use crate::worksheet;

/// What some flags ask for.
pub struct Asked {
    pub activity: Activity,
    /// The mode, unless the game is to ask for it.
    pub mode: Option<Mode>,
    pub answers: Answers,
    pub players: Option<usize>,
}

pub fn command(game: &dyn Game) -> Command {
    let mut command = Command::new(game.id()).about(summary(&game.about()));
    if game.mode_for_players().is_some() {
        let help = t!("help-players");
        command = command.arg(
            Arg::new("players")
                .long("players")
                .value_name("N")
                .value_parser(value_parser!(usize))
                .help(help),
        );
    }
    for mode in modes(game) {
        if let Some(flag) = mode.flag.filter(|flag| mode.field(flag).is_none()) {
            command = command.arg(
                Arg::new(flag).long(flag).action(ArgAction::SetTrue).help(summary(&mode.about)),
            );
        }
        for field in mode.fields.iter().filter(|field| has_own_flag(field)) {
            if command.get_arguments().all(|arg| arg.get_id() != field.id) {
                command = command.arg(argument(field));
            }
        }
        if let (true, Some(flag)) = (mode.is_report, mode.flag) {
            command = command.arg(
                Arg::new("json")
                    .long("json")
                    .action(ArgAction::SetTrue)
                    .requires(flag)
                    .help(t!("help-json")),
            );
        }
    }
    command
}

fn modes(game: &dyn Game) -> Vec<Mode> {
    game.modes(Language::english()).into_iter().chain(lesson_mode(game)).collect()
}

/// A secret has no flag, and `--lang` is every command's.
fn has_own_flag(field: &Field) -> bool {
    !matches!(field.kind, Kind::Secret | Kind::Language)
}

fn argument(field: &Field) -> Arg {
    let arg = Arg::new(field.id).long(field.id).help(field.help.clone());
    let arg = if field.ask == Ask::InPreview { arg.help_heading(t!("help-reading")) } else { arg };
    match &field.kind {
        Kind::Choice(choices) => {
            let ids = PossibleValuesParser::new(choices.iter().map(|choice| choice.id.clone()));
            arg.value_name("NAME").ignore_case(true).value_parser(ids)
        }
        Kind::Menu(_) => arg.value_name("NAME"),
        Kind::Number(numbers) => {
            arg.value_name("N").value_parser(range(*numbers.start(), *numbers.end()))
        }
        Kind::Switch => arg.action(ArgAction::SetTrue),
        Kind::Text | Kind::Secret | Kind::Language => arg.value_name("TEXT"),
        Kind::Date => arg.value_name("YYYY-MM-DD"),
        Kind::File | Kind::List => arg.value_name("FILE").value_hint(ValueHint::FilePath),
    }
}

fn answers(flags: &ArgMatches) -> Answers {
    let mut answers = Answers::default();
    for id in flags.ids().map(clap::Id::as_str) {
        if let Ok(Some(&is_on)) = flags.try_get_one::<bool>(id) {
            if is_on {
                answers.set(id, ON);
            }
        } else if let Ok(Some(text)) = flags.try_get_one::<String>(id) {
            answers.set(id, text);
        } else if let Ok(Some(mut values)) = flags.try_get_raw(id) {
            answers.set(id, values.next().unwrap_or_default().to_string_lossy());
        }
    }
    answers
}

/// Reads a game's flags. Those that cannot go together are an error of usage.
pub fn read(game: &'static dyn Game, flags: &ArgMatches) -> Result<Asked, clap::Error> {
    let mut answers = answers(flags);
    game.read_flags(&mut answers);

    let usage = |why: String| {
        command(game)
            .bin_name(format!("parlour {}", game.id()))
            .error(ErrorKind::ArgumentConflict, why)
    };
    let modes = modes(game);
    let flagged: Vec<_> = modes
        .iter()
        .filter_map(|mode| Some((mode, mode.flag.filter(|flag| answers.has(flag))?)))
        .collect();
    let players: Option<usize> = answers.get("players");
    let mode = match (&flagged[..], game.mode_for_players(), players) {
        ([(_, one), (_, other), ..], ..) => {
            return Err(usage(t!(
                "flags-conflict",
                one = one.to_string(),
                other = other.to_string()
            )));
        }
        ([(_, flag)], _, Some(2..)) => {
            return Err(usage(t!("flags-one-player", flag = flag.to_string())));
        }
        ([(mode, _)], ..) => Some(*mode),
        ([], Some(mode_for), Some(players)) => {
            modes.iter().find(|mode| mode.id == mode_for(players))
        }
        ([], Some(_), None) => None,
        ([], None, _) => modes.first(),
    };

    // A remembered option is a preference, and may be given where it does not apply.
    let possible: Vec<_> = match flagged.first() {
        Some((mode, _)) => vec![*mode],
        None => modes.iter().filter(|mode| mode.flag.is_none()).collect(),
    };
    for field in modes.iter().flat_map(|mode| &mode.fields) {
        if answers.has(field.id)
            && has_own_flag(field)
            && !field.is_remembered
            && possible.iter().all(|mode| mode.field(field.id).is_none())
        {
            return Err(usage(t!("flags-not-in-mode", flag = field.id)));
        }
    }
    if let Some(mode) = mode {
        answers.set(Answers::MODE, mode.id);
    }
    let activity = if answers.has("list") { Activity::Lesson } else { Activity::Game(game) };
    Ok(Asked { activity, mode: mode.cloned(), answers, players })
}

/// The flags that some fields make, for the commands that are not games. It holds the answers to
/// all of its command's flags.
pub struct Flags<const FOR_SHEET: bool>(pub Answers);

/// The options of how to read a list, and those of a worksheet.
pub type Reading = Flags<false>;
pub type SheetFlags = Flags<true>;

impl<const FOR_SHEET: bool> clap::Args for Flags<FOR_SHEET> {
    fn augment_args(command: Command) -> Command {
        let swap = Field::new("swap", String::new(), t!("option-swap-help"), Kind::Switch);
        let fields = if FOR_SHEET {
            worksheet::Options::fields()
        } else {
            [Choices::fields(), vec![swap]].concat()
        };
        command.args(fields.iter().filter(|field| has_own_flag(field)).map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const FOR_SHEET: bool> clap::FromArgMatches for Flags<FOR_SHEET> {
    fn from_arg_matches(flags: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(answers(flags)))
    }

    fn update_from_arg_matches(&mut self, flags: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = answers(flags);
        Ok(())
    }
}

pub fn range(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    (least as u64..=most as u64).into()
}

/// A sentence as a line of the help.
pub fn summary(sentence: &str) -> String {
    sentence.trim_end_matches('.').into()
}
