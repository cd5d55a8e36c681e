//! Arguments in, one call out.

mod args;
mod backup;
mod flags;
mod lists;
mod play;
mod serve;
mod stats;
mod storage;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches};

use crate::kit::Answers;
use crate::line::{Stop, Talk};
use crate::messages::Locale;
use crate::session::Activity;
use crate::{games, server};
use args::{Cli, Command, Global};

pub fn main() -> ExitCode {
    // The help is written while the arguments are declared, so its language is needed first.
    if let Some(locale) = args::peek_ui().as_deref().and_then(Locale::named) {
        locale.use_from_now_on();
    }
    let Err(error) = run(&command().get_matches()) else { return ExitCode::SUCCESS };
    let is_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(Stop::Left), _) => ExitCode::SUCCESS,
        (Some(Stop::Io(error)), _) | (_, Some(error)) if is_closed(error) => ExitCode::SUCCESS,
        _ => {
            // With standard error closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "{}", crate::text::sentence(error));
            ExitCode::FAILURE
        }
    }
}

fn command() -> clap::Command {
    let games = games::ALL.iter().map(|&game| flags::command(game).display_order(0));
    Cli::command().subcommands(games)
}

fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let global = Global::from_arg_matches(matches)?;
    let out = &mut Talk::new();
    if let Some((name, flags)) = matches.subcommand()
        && let Some(game) = games::named(name)
    {
        play::game(out, game, flags, &global)?;
        return Ok(out.flush()?);
    }
    match Cli::from_arg_matches(matches)?.command {
        None if serve::was_double_clicked() => serve::after_double_click()?,
        None => play::menu(&global)?,
        Some(Command::Daily { game, date }) => {
            let date = date.map(|date| date.to_string()).unwrap_or_default();
            play::activity(
                Activity::Daily,
                Answers::default().with(Answers::MODE, game).with("date", date),
                &global,
            )?;
        }
        Some(Command::Play { code }) => {
            play::activity(Activity::Code, Answers::default().with("code", code.concat()), &global)?
        }
        Some(Command::Resume) => play::resume(&global)?,
        Some(Command::Share) => words::share(out)?,
        Some(Command::Stats { json, command }) => stats::run(out, json, command)?,
        Some(Command::Anagram { letters, min, dict }) => words::anagram(out, &letters, min, dict)?,
        Some(Command::Solve(options)) => words::solve(out, options)?,
        Some(Command::Define { word }) => words::define(out, &word)?,
        Some(Command::Words { tier }) => words::list(out, tier)?,
        Some(Command::Lists { command }) => lists::saved(out, command)?,
        Some(Command::Check { list, json }) => lists::check(out, &list, json)?,
        Some(Command::Worksheet { list, output, versions }) => {
            lists::worksheet(out, &list, &output, versions, global.seed)?
        }
        Some(Command::Backup { file }) => backup::make(out, &file)?,
        Some(Command::Restore { file }) => backup::restore(out, &file)?,
        Some(Command::Serve { port, lan, open }) => {
            serve::run(&server::Options { port, lan, open, seed: global.seed })?
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command(), "parlour", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(out.flush()?)
}
