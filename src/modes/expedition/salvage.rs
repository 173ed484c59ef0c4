//! What the rest of the game may know of salvage, and do with it.

use super::{Expedition, Loose};
use crate::math::Vec2;
use crate::modes::Report;
use crate::pack::{Id, ShipPart};
use crate::sim::built::Rig;
use crate::spec::json::number;
use crate::spec::{Assembly, Part};

impl Expedition {
    /// The ship as it is.
    pub fn assembly(&self) -> Assembly {
        self.ship().chassis().map_or_else(|| Assembly::of(&self.setup.craft, self.pack()), Rig::assembly)
    }

    /// Gives the ship these parts in place of its own. Under rules with no salvage it does nothing.
    pub fn set_assembly(&mut self, assembly: &Assembly) {
        self.player.assemble(assembly, &self.setup.pack);
    }

    /// Whether the world waits for the player to leave the Shipyard. That comes after cards, and before any route.
    pub fn is_refitting(&self) -> bool {
        self.player.is_refitting(self.now()) && self.common.ledger.ended().is_none()
    }

    /// The ship on the Shipyard's bench.
    pub fn draft(&self) -> Assembly {
        self.player.draft()
    }

    /// How many edits there are to undo.
    pub fn edits(&self) -> usize {
        self.player.edits()
    }

    /// Why the ship on the bench may not leave.
    pub fn refit_fault(&self) -> Option<&'static str> {
        self.player.refit_fault(self.pack().salvage.as_ref()?)
    }

    /// How many times as wide as it began the ship is.
    pub fn growth(&self) -> f32 {
        self.player.growth()
    }

    pub fn loose_parts(&self) -> &[Loose] {
        self.player.loose_parts()
    }

    /// The part that a loose one would take the place of, on a full ship.
    pub fn replaced_by(&self, loose: &Loose) -> Option<Part> {
        self.ship().chassis()?.tenant(loose.berth?)
    }

    /// How far from the ship's centre a loose part is drawn in.
    pub fn salvage_reach(&self) -> f32 {
        self.pack().salvage.as_ref().map_or(0.0, |rules| self.player.salvage_reach(rules))
    }

    /// How many salvaged parts the ship may hold just now.
    pub fn salvage_room(&self) -> usize {
        self.player.salvage_room(self.pack(), self.log().bosses)
    }

    /// Sends a part on ahead from a point, as if a ram had broken it off there.
    pub fn shake_loose(&mut self, part: Id<ShipPart>, at: Vec2) -> bool {
        self.with_parts(|player, _, _, tick| player.shake_loose(part, at, tick))
    }

    pub(super) fn report_salvage(&self, report: &mut Report) {
        if self.pack().salvage.is_none() {
            return;
        }
        let log = self.log();
        for (name, value) in [
            ("parts", self.ship().salvaged().count().into()),
            ("partsCaught", log.parts_caught.into()),
            ("partsLost", log.parts_lost.into()),
            ("firstPart", (log.parts_caught > 0).then_some(log.first_part).into()),
            ("width", number((self.player.growth() * 100.0).round() / 100.0)),
            ("assembly", self.assembly().to_texts().into()),
        ] {
            report.insert(name.into(), value);
        }
    }
}
