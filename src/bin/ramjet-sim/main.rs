//! `ramjet-sim`: the game without a window, for designers, bots and release checks.

mod arguments;
mod drive;
mod files;
mod inspect;
mod output;
mod play;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use output::Failure;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let fleet = files::fleet(arguments.ships.as_deref())?;
    match arguments.command {
        Command::Check { file: None } => output::line(&fleet.to_json()),
        Command::Check { file } => output::line(&files::fleet(file.as_deref())?.to_json()),
        Command::Content => inspect::content(),
        Command::Trace { scenario } => inspect::trace(&scenario),
        Command::Blueprint { file } => output::line(&files::blueprint(&file)?.to_json()),
        Command::Play(options) => play::play(&options, &fleet),
        Command::Drive(options) => drive::drive(&options, &fleet),
        Command::Verify { replay } => play::verify(&replay),
    }
}
