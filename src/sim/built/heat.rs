//! Heat, part by part, and the gauge that follows from it.

use super::{Fitted, Rig};
use crate::math::DT;
use crate::sim::Mount;
use crate::sim::heat::{BURNOUT, REDLINE};
use crate::spec::PartKind;

/// Sinks open their vents when the ship coasts, and shed this many times more, times the cooling ramp.
const VENTING: f32 = 3.0;
/// Past the redline the parts run lean, so that the gauge climbs by at most this much a second.
pub const REDLINE_CREEP: f32 = 1.2;
/// The share of its activity that a gun or rack keeps each tick after a shot.
const WEAPON_AFTERGLOW: f32 = 0.96;

impl Rig {
    /// What the sinks and the core could shed in the last tick.
    pub fn shed(&self) -> f32 {
        self.shed
    }

    pub fn chassis_heat(&self) -> f32 {
        self.parts().map(|part| part.heat).sum::<f32>() / 2.0
    }

    /// The chassis heat at which the ship burns out.
    pub fn chassis_limit(&self) -> f32 {
        self.parts().map(|part| part.spec().capacity).sum()
    }

    /// From 0 to 100.
    pub fn gauge(&self) -> f32 {
        (BURNOUT * self.chassis_heat() / self.chassis_limit()).min(BURNOUT)
    }

    /// Sets each living part's heat, in the blueprint's order.
    pub fn set_part_heats(&mut self, heats: impl IntoIterator<Item = f32>) {
        self.parts
            .iter_mut()
            .filter(|part| part.is_alive())
            .zip(heats)
            .for_each(|(part, heat)| part.heat = heat);
    }

    /// Tells the guns or the racks that they have fired.
    pub fn fired(&mut self, mount: Mount) {
        self.parts.iter_mut().filter(|part| part.kind() == mount.part()).for_each(|part| part.activity = 1.0);
    }

    /// One tick of heat. `coasting` is the cooling ramp, or `None` under thrust.
    pub fn run_heat(&mut self, coasting: Option<f32>) {
        let sinks: f32 = self.parts().map(|part| part.spec().shed * part.power()).sum();
        self.shed = sinks * self.tuning.cooling * coasting.map_or(1.0, |ramp| ramp * VENTING) * DT;
        self.make_heat();
        self.cool(self.shed);
    }

    /// Takes heat from the parts, from each in proportion to what it has.
    pub fn cool(&mut self, shed: f32) {
        let total = self.chassis_heat() * 2.0;
        if total > 0.0 {
            let kept = 1.0 - shed.min(total) / total;
            self.parts.iter_mut().for_each(|part| part.heat *= kept);
        }
    }

    fn make_heat(&mut self) {
        let scale = self.tuning.heat * DT;
        let at_full_mixture = |part: &Fitted| part.spec().heat * part.activity * part.power() * scale;
        let wanted: f32 = self.parts().map(at_full_mixture).sum();
        let allowed = self.shed + self.part_heat_for(REDLINE_CREEP * DT);
        let mixture = if self.gauge() > REDLINE && wanted > allowed { allowed / wanted } else { 1.0 };
        for part in self.parts.iter_mut().filter(|part| part.is_alive()) {
            part.made = at_full_mixture(part) * mixture;
            part.heat += part.made;
            match part.kind() {
                PartKind::Gun | PartKind::Rack if part.activity > 0.01 => part.activity *= WEAPON_AFTERGLOW,
                PartKind::Gun | PartKind::Rack => part.activity = 0.0,
                PartKind::Emitter => part.activity = 1.0,
                _ => {}
            }
        }
    }

    /// One tick of a stall, which leaves the gauge at `gauge`. Nothing works, and so nothing makes heat.
    pub(crate) fn stall_to(&mut self, gauge: f32) {
        self.fire(super::Command::default());
        self.parts.iter_mut().for_each(|part| (part.made, part.activity) = (0.0, 0.0));
        self.shed = (self.chassis_heat() * 2.0 - self.part_heat_for(gauge)).max(0.0);
        self.set_gauge(gauge);
    }

    /// Cools the parts in proportion, or warms them evenly, until the gauge reads this.
    pub(crate) fn set_gauge(&mut self, gauge: f32) {
        let missing = self.part_heat_for(gauge) - self.chassis_heat() * 2.0;
        if missing < 0.0 {
            return self.cool(-missing);
        }
        let each = missing / self.parts().count() as f32;
        self.parts.iter_mut().filter(|part| part.is_alive()).for_each(|part| part.heat += each);
    }

    /// The sum of the parts' heat that makes the gauge read this.
    fn part_heat_for(&self, gauge: f32) -> f32 {
        gauge / BURNOUT * self.chassis_limit() * 2.0
    }
}
