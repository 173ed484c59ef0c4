//! `ramjet-sim`: the game without a window, for designers, bots and release checks.

mod arguments;
mod career;
mod drive;
mod figures;
mod files;
mod inspect;
mod output;
mod play;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command, Drive};
use files::Game;
use output::Failure;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let (pack, ships) = (arguments.pack.as_deref(), arguments.ships.as_deref());
    let game = Game::load(pack, ships)?;
    let no_use_for_pack = |reason: &str| Err(format!("--pack: {reason}, so leave this out").into());
    match arguments.command {
        Command::Check { file } => match file.as_deref().or(ships) {
            Some(path) => output::line(&files::fleet(path, &game.pack)?.to_json()),
            None => output::line(&game.fleet.to_json()),
        },
        Command::Content => inspect::content(&game.pack),
        Command::Pack { named } => output::line(&Game::load(named.as_deref().or(pack), None)?.pack.to_json()),
        Command::Schema => output::line(&ramjet::pack::schema()),
        Command::Trace { .. } if pack.is_some() => no_use_for_pack("a scenario has no pack"),
        Command::Trace { scenario } => inspect::trace(&scenario),
        Command::Blueprint { file } => {
            output::line(&files::blueprint(&file, &game.pack)?.to_json(&game.pack))
        }
        Command::Career { .. } if pack.is_some() => no_use_for_pack("a career follows core"),
        Command::Career { seed, bots } => career::fly(seed, &bots, &game),
        Command::Play { run, figures } => play::play(&run, figures, &game),
        Command::Drive(Drive { from: Some(_), .. }) | Command::Verify { .. } if pack.is_some() => {
            no_use_for_pack("a replay names or carries its own pack")
        }
        Command::Drive(options) => drive::drive(&options, &game),
        Command::Verify { replay } => play::verify(&replay),
    }
}
