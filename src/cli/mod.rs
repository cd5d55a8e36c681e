//! Arguments in, one call out.

mod args;
mod play;
mod tools;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::line::{Stop, Talk};
use args::{Cli, Command};

pub fn main() -> ExitCode {
    let Err(error) = run(Cli::parse()) else { return ExitCode::SUCCESS };
    let closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(Stop::Left), _) => ExitCode::SUCCESS,
        (Some(Stop::Io(error)), _) | (_, Some(error)) if closed(error) => ExitCode::SUCCESS,
        _ => {
            // With standard error closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "{}", crate::text::sentence(error));
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { command, plain, seed }: Cli) -> anyhow::Result<()> {
    let out = &mut Talk::new();
    match command {
        Some(Command::Dice { rolls: Some(rolls), json, .. }) => {
            tools::rolls(out, rolls, seed, json)?
        }
        Some(Command::Share) => tools::share(out)?,
        Some(Command::Stats { json, transfer }) => tools::stats(out, json, transfer)?,
        Some(Command::Anagram { letters, min, dict }) => tools::anagram(out, &letters, min, dict)?,
        Some(Command::Solve(options)) => tools::solve(out, options)?,
        Some(Command::Define { word }) => tools::define(out, &word)?,
        Some(Command::Words { tier }) => tools::words(out, tier)?,
        Some(Command::Check { file, swap, json }) => tools::check(out, &file, swap, json)?,
        Some(Command::Worksheet { file, output, swap, versions }) => {
            tools::worksheet(out, &file, &output, swap, versions, seed)?;
        }
        Some(Command::Serve { port, lan }) => crate::web::serve(play::store(), port, lan, seed)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "parlour", &mut script);
            io::stdout().write_all(&script)?;
        }
        game => play::run(game, plain, seed)?,
    }
    Ok(out.flush()?)
}
