//! What a run adds to the records, the ghosts, the cup and the streak.

use super::{Occasion, Plan};
use crate::math::{Ticks, ticks};
use crate::modes::expedition::Expedition;
use crate::modes::race::Format;
use crate::modes::{Outcome, Rules};
use crate::pack::{Pack, ShipPart};
use crate::replay::share::Shared;
use crate::replay::{Recorder, library};
use crate::run::{Run, Setup, Stage, Summary, grouped};
use crate::save::daily::Streak;
use crate::save::expedition::{Career, Prize, Unlock};
use crate::save::shipyard::Designs;
use crate::save::workshop::Workshop;
use crate::save::{Store, landing, race};

/// What the results have to say about the records.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earned {
    pub unlocks: Vec<Unlock>,
    /// The player's best time on a race's track until now.
    pub best_time_before: Option<Ticks>,
    pub is_best_landing: bool,
    /// The keys of the entries that an Expedition has added to the codex since it was started or continued.
    pub discovered: Vec<String>,
}

/// Call once for a run that counts.
pub(super) fn bank(store: &Store, plan: &Plan, recorder: &Recorder) -> Earned {
    let (run, mut earned) = (recorder.run(), Earned::default());
    if let Some(day) = plan.daily {
        store.update(|streak: &mut Streak| streak.note(day.0, &recorder.replay().summary));
    }
    if let Some(expedition) = run.expedition() {
        earned.unlocks = match run.setup().pack().carried_text() {
            None => store.update(|career: &mut Career| career.bank(expedition)),
            Some(_) => bank_apart(store, expedition).into_iter().collect(),
        };
        earned.unlocks.extend(bank_parts(store, expedition));
        return earned;
    }
    if run.outcome() == Outcome::Unfinished {
        return earned;
    }
    let beaten = (run.outcome() == Outcome::Won).then(|| keep_makers_ghost(store, recorder)).flatten();
    if plan.occasion == Occasion::Test {
        let best_time_before = beaten.map(|best| Ticks(ticks(best.seconds().0 as f32)));
        return Earned { best_time_before, ..earned };
    }
    if run.outcome() == Outcome::Won {
        earned.unlocks = bank_stage(store, run);
        library::keep_best_ghost(store, &recorder.replay().ghost());
    }
    match (run.stage(), run.setup()) {
        (Stage::Race(flown), _) => store.update(|records: &mut race::Records| {
            earned.best_time_before = records.best_time(&flown.setup().record_key(), flown.setup().format);
            records.note(flown);
            if let Occasion::Cup(mut cup) = plan.occasion.clone() {
                cup.note(&flown.scene().course.track, &flown.classification());
                records.note_cup(&cup);
            }
        }),
        (Stage::Landing(flown), Setup::Landing(setup)) => {
            let note = |score| store.update(|records: &mut landing::Records| records.note(setup, score));
            earned.is_best_landing = flown.card().is_some_and(|card| note(card.score()));
        }
        _ => {}
    }
    earned
}

/// Keeps the best flight on a level that the player made, to travel with it. Returns the best before this one.
fn keep_makers_ghost(store: &Store, recorder: &Recorder) -> Option<Summary> {
    let (setup, shelf) = (recorder.run().setup(), store.shelf());
    let [text] = setup.pack().carried_texts() else { return None };
    let kept = shelf.workshop.find(text).filter(|kept| kept.own && setup.has_ghosts())?;
    let (ghost, best) = (recorder.replay().ghost(), library::read_ghost(&kept.ghost));
    if best.as_ref().is_none_or(|best| ghost.summary().beats(best.summary())) {
        // With no room for it, the level keeps the ghost that it has.
        _ = store.change_workshop(&|workshop| {
            workshop.keep(text).ghost = Shared::Ghost(ghost.clone()).code();
            Ok(())
        });
    }
    best.map(|best| best.challenge.summary)
}

/// Anyone can write a pack that wins by itself, so its runs have records of their own and meet no goal.
fn bank_apart(store: &Store, run: &Expedition) -> Option<Unlock> {
    let (setup, score) = (run.setup(), run.score());
    let is_earnest = !setup.practice && !setup.is_benchmark() && setup.give.is_empty();
    let best =
        is_earnest.then(|| store.update(|workshop: &mut Workshop| workshop.note_run(&setup.pack, score)))?;
    let text = format!("Your best with these packs was {}.", grouped(best));
    (best > 0 && score > best).then(|| Unlock { title: "New best score".into(), text, prize: Prize::Record })
}

/// Stocks the Shipyard with the rare parts of a ship that is home: at a refit, or victorious.
pub(super) fn bank_parts(store: &Store, expedition: &Expedition) -> Vec<Unlock> {
    let (mut unlocks, pack) = (Vec::new(), Pack::core());
    let is_home = expedition.is_refitting() || (expedition.has_won() && expedition.ship().is_alive());
    if is_home && expedition.setup().pack.carried_text().is_none() {
        for held in expedition.ship().salvaged() {
            let id = pack.find::<ShipPart>(&expedition.pack()[held.cell.part.id].id);
            let Some(id) = id.filter(|&id| !store.get::<Designs>().stocks(&pack[id])) else { continue };
            if store.update(|designs: &mut Designs| designs.bring_home(&pack[id])) {
                let (prize, text) = (Prize::Part(id), "Brought home to the Shipyard".into());
                unlocks.push(Unlock { title: prize.title(), text, prize });
            }
        }
    }
    unlocks
}

/// Counts a race that was finished or a landing that was made, by itself or as a route, toward the career's goals.
pub(super) fn bank_stage(store: &Store, run: &Run) -> Vec<Unlock> {
    let note = |career: &mut Career| match run.stage() {
        _ if run.setup().pack().carried_text().is_some() => None,
        Stage::Race(race) if matches!(race.setup().format, Format::Race | Format::Sprint) => {
            Some(career.note_race(race.place()?))
        }
        Stage::Landing(landing) => Some(career.note_landing(landing.grade()?.merit())),
        Stage::Race(_) | Stage::Expedition(_) => None,
    };
    store.update(note).unwrap_or_default()
}
