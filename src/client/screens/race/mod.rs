//! The screens before and after the Race.

mod picker;
mod refit;
mod results;
mod standings;
mod table;

pub use picker::open;
use ramjet::attempt::{Occasion, Plan};
use ramjet::modes::race::cup::Cup;
use ramjet::modes::race::{Format, Setup};
use ramjet::pack::Track;
use ramjet::run;
use ramjet::save::Store;
use ramjet::save::race::Records;
pub use results::results;

use crate::client::draw::Color;
use crate::client::draw::color::{DIM, GOLD};

/// A race with the player's own difficulty and refit.
fn setup(store: &Store, track: &Track, format: Format) -> Setup {
    let records = store.get::<Records>();
    let stock = Setup::on(track, format);
    // With no rivals the difficulty means nothing, and one setup keeps all of a track's trials comparable.
    let difficulty = if format == Format::Trial { stock.difficulty } else { records.difficulty };
    Setup { difficulty, refit: records.refit, ..stock }
}

fn plan(setup: Setup) -> Plan {
    Plan::new(run::Setup::Race(setup))
}

/// The cup's next round, if it has one.
fn cup_plan(store: &Store, cup: &Cup) -> Option<Plan> {
    let (_, track) = cup.next_round()?;
    let (setup, cup) =
        (Setup { difficulty: cup.difficulty, ..setup(store, track, Format::Race) }, cup.clone());
    Some(Plan { occasion: Occasion::Cup(cup), ..plan(setup) })
}

/// Gold, silver or bronze.
fn medal(place: u32) -> Color {
    (1..)
        .zip([GOLD, Color::hex(0xd8e2f5), Color::hex(0xe59a62)])
        .find(|row| row.0 == place)
        .map_or(DIM, |row| row.1)
}
