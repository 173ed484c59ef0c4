//! `career`: bots fly a new player's first runs, to show how unlocks are paced.

use ramjet::modes::{Mode, Outcome};
use ramjet::run::{MOST_TICKS, Pilot, Run};
use ramjet::save::expedition::Career;
use ramjet::spec::Craft;
use serde_json::json;

use crate::files::Game;
use crate::output::{self, Failure};
use crate::play;

/// Each run is in the starter hull with the deck unlocked so far, and goes home with a win.
pub fn fly(first_seed: u64, bots: &[String], game: &Game) -> Result<(), Failure> {
    let skills: Vec<_> =
        bots.iter().map(|bot| play::skill(bot, Mode::Expedition)).collect::<Result<_, _>>()?;
    let mut career = Career::default();
    for ((index, bot), skill) in (0..).zip(bots).zip(skills) {
        let (setup, seed) =
            (career.setup(Craft::Hull(game.fleet.starter().clone())), first_seed.wrapping_add(index));
        let deck = game.pack.weapons.len() + game.pack.upgrades.len() - setup.locked.len();
        let (mut run, mut pilot) = (Run::new(setup.into(), seed)?, Pilot::new(skill, seed));
        while run.outcome() == Outcome::Unfinished && run.tick() < MOST_TICKS {
            run.step(pilot.input(&run));
        }
        let earned = run.expedition().map(|flown| career.bank(flown)).unwrap_or_default();
        let unlocked: Vec<&str> =
            earned.iter().map(|unlock| unlock.prize.id()).filter(|id| !id.is_empty()).collect();
        output::line(&json!({
            "bot": bot, "outcome": run.outcome(), "ticks": run.tick(), "deck": deck, "unlocked": unlocked,
            "goalsLeft": career.open_goals().count(), "records": career.records,
        }))?;
    }
    Ok(())
}
