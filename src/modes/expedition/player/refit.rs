//! A stop at a Shipyard in mid-run, where the player rearranges the parts that the ship holds.
//!
//! Each edit is an input, so a replay or a journal holds a refit just as it holds a card.

use super::Player;
use crate::input::{Choice, Edit};
use crate::math::StateHash;
use crate::modes::expedition::Event;
use crate::modes::expedition::tick::Tick;
use crate::pack::{Pack, SalvageRules};
use crate::sim::Ship;
use crate::sim::built::{Assist, Command};
use crate::spec::{Assembly, Move};

/// A built ship needs this much acceleration to reach ram speed, and this much turning, in rad/s², to dodge.
const LEAST_PUSH: f32 = 110.0;
const LEAST_TURNING: f32 = 2.5;
/// The most edits that can be undone.
const HISTORY: usize = 200;

#[derive(Clone, Default)]
pub(super) struct Refit {
    /// The tick from which the Shipyard is open.
    pub due: Option<u32>,
    /// The ship after each edit so far. It flies as it was until the player leaves.
    drafts: Vec<Assembly>,
}

impl Player {
    /// Opens the Shipyard from this tick on, if the ship has any parts to move.
    pub fn owe_refit(&mut self, due: u32, pack: &Pack) {
        let has_parts = self.ship().chassis().is_some_and(|rig| rig.parts().chain(rig.gaps()).count() > 1);
        if has_parts && pack.salvage.as_ref().is_some_and(|rules| rules.refits) {
            self.refit.due = Some(due);
        }
    }

    /// Cards come first.
    pub fn is_refitting(&self, now: u32) -> bool {
        self.refit.due.is_some_and(|due| due <= now)
            && self.offer().is_none()
            && self.ship().chassis().is_some()
    }

    /// The ship as the edits so far have left it. The Shipyard puts back what awaits rebuilding.
    pub fn draft(&self) -> Assembly {
        self.refit.drafts.last().cloned().unwrap_or_else(|| {
            let mut pieces = self.ship().chassis().map_or(Vec::new(), |rig| rig.assembly().pieces);
            pieces.iter_mut().filter(|piece| piece.health == 0.0).for_each(|piece| piece.health = 1.0);
            Assembly { pieces }
        })
    }

    /// How many edits there are to undo.
    pub fn edits(&self) -> usize {
        self.refit.drafts.len()
    }

    /// Why the draft may not leave. A flaw that the ship came in with is no reason, so there is always a way out.
    pub fn refit_fault(&self, rules: &SalvageRules) -> Option<&'static str> {
        let draft = self.refit.drafts.last()?;
        if draft.blueprint("").cells().len() < draft.pieces.len() {
            return Some("Join or drop the loose parts");
        }
        let mut trial = self.ship().clone();
        trial.assemble(draft, rules);
        let widest = self.ship().radius() / self.growth() * rules.widest;
        let mut faults = faults_of(&trial, widest).into_iter().zip(faults_of(self.ship(), widest));
        faults.find(|((_, now), (_, before))| *now > before.max(0.0) + 0.01).map(|((text, _), _)| text)
    }

    pub fn answer_refit(&mut self, choice: Choice, tick: &mut Tick) {
        let Some(rules) = &tick.pack.salvage else { return };
        match choice {
            Choice::Refit(Edit::Undo) => drop(self.refit.drafts.pop()),
            Choice::Refit(edit) => {
                self.refit.drafts.extend(self.draft().edited(edit).ok());
                // The second and third steps become one. Undoing them all still gives the ship as it came.
                if self.edits() > HISTORY {
                    self.refit.drafts.remove(1);
                }
            }
            Choice::Take(0) if self.refit_fault(rules).is_none() => {
                if let Some(draft) = std::mem::take(&mut self.refit).drafts.last() {
                    self.assemble(draft, tick.pack);
                }
                self.ramjet.iter_mut().for_each(|ramjet| ramjet.resume());
                tick.tell(Event::Refitted);
            }
            _ => {}
        }
    }

    pub fn hash_refit(&self, hash: &mut StateHash) {
        self.refit.due.inspect(|due| hash.word(*due));
        self.refit
            .drafts
            .last()
            .iter()
            .flat_map(|draft| &draft.pieces)
            .for_each(|it| it.cell.hash_into(hash));
    }
}

/// Each thing that can ground a ship, and by how much this one is at fault: not at all, if by 0 or less.
fn faults_of(ship: &Ship, widest: f32) -> [(&'static str, f32); 4] {
    let [mut slow, mut stiff, mut lopsided] = [0.0; 3];
    if let Some(mut rig) = ship.rig().cloned() {
        rig.set_assist(Assist::default());
        rig.set_gauge(0.0);
        rig.fire(Command::of(Move::Forward));
        let turning = rig.turning_power(Move::Clockwise).min(rig.turning_power(Move::Anticlockwise));
        (slow, stiff) = (LEAST_PUSH - rig.forward_acceleration(), LEAST_TURNING - turning);
        lopsided = rig.acceleration().1.abs() - turning;
    }
    [
        ("Too slow: it needs forward thrust", slow),
        ("Cannot steer: spread its thrusters", stiff),
        ("It would spin: balance its engines", lopsided),
        ("Too wide to hold together", ship.radius() - widest),
    ]
}
