//! The effects that afflict enemies, steer the ship, drive the ramjet or raise the ship's numbers for a while.

use super::Player;
use super::rulebook::Cue;
use crate::math::{Vec2, direction, heading_of, ticks, turn_toward};
use crate::modes::expedition::crowd::Blow;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Glow, GlowKind, PickupKind};
use crate::pack::Effect;

/// A taut line gives back a little more than drag takes, so that a swing ends faster than it began.
const SWING_GAIN: f32 = 1.022;

impl Player {
    pub(super) fn use_power(
        &mut self,
        effect: &Effect,
        place: usize,
        cue: &Cue,
        space: &mut Space,
        tick: &mut Tick,
    ) {
        let (active, pack) = (self.rulebook.active[place], tick.pack);
        let (level, way) = (active.level, direction(self.course()));
        let origin = cue.origin();
        match (effect, &mut self.ramjet) {
            (Effect::Afflict(afflict), _) => {
                let until = tick.now + ticks(afflict.seconds.at(level));
                let center = origin + way * afflict.ahead;
                space.crowd.afflict(center, afflict.radius.at(level), afflict.status, until);
            }
            (Effect::Zap(zap), _) => {
                let blow =
                    Blow::new(self.scaled(zap.damage.at(level), zap.per, cue), active.source(pack), origin);
                let leaps = (zap.jumps.at(level) as u32, [zap.reach; 2]);
                space.crowd.zap(origin, leaps, blow, &mut self.found, tick);
            }
            (Effect::Pull(pull), _) => {
                space.crowd.tug(origin + way * pull.ahead, pull.radius.at(level), pull.speed, pack)
            }
            (Effect::Seek(seek), _) => {
                let (from, sight) = (self.ship().position, [seek.reach.at(level), libm::cosf(seek.cone)]);
                if let Some(to) = space.crowd.quarry(from, way, sight, pack) {
                    self.veer(turn_toward(self.course(), heading_of(to - from), seek.turn.at(level)));
                    self.show_line(to, tick);
                }
            }
            (Effect::Swing(reach), _) => self.swing(reach.at(level), place, space, tick),
            (Effect::Buff(buff), _) => self.stack(buff, place, tick),
            (Effect::Scrap(scrap), _) => {
                let value = self.scaled(scrap.by.at(level), scrap.per, cue).min(1000.0);
                space.pickups.drop(PickupKind::Scrap, origin, value, true, tick.random);
            }
            (Effect::Surge(surge), Some(ramjet)) => ramjet.sling(1.0 + surge.by.at(level), surge.seconds),
            (Effect::Press(share), Some(ramjet)) => ramjet.mach.press(share.at(level)),
            (Effect::Slam(power), Some(ramjet)) => ramjet.slam.order(power.at(level)),
            _ => {}
        }
    }

    /// Turns the ship's course, and any slam with it, at no cost in speed.
    pub(super) fn veer(&mut self, course: f32) {
        self.throw(direction(course) * self.ship().speed());
        if let Some(ramjet) = &mut self.ramjet {
            ramjet.slam.deflect(Some(direction(course)));
        }
    }

    fn show_line(&self, to: Vec2, tick: &mut Tick) {
        let line = Glow::new(GlowKind::Line, self.ship().position, to, 0.0, self.step());
        tick.facts.glows.push(Glow { previous_to: to, ..line });
    }

    /// The rule's mark is where the line is fixed, for as long as the rule happens in every tick.
    fn swing(&mut self, reach: f32, place: usize, space: &Space, tick: &mut Tick) {
        if self.rulebook.active[place].until < tick.now {
            let Some(anchor) = self.anchor(reach, space) else { return };
            self.rulebook.active[place].mark = anchor;
        }
        self.rulebook.active[place].until = tick.now + 1;
        let (anchor, ship) = (self.rulebook.active[place].mark, self.ship());
        let inward = (anchor - ship.position).normalize_or_zero();
        if ship.velocity.dot(inward) < 0.0 {
            self.veer(heading_of(inward.perp() * ship.velocity.dot(inward.perp()).signum()));
            self.throw(self.ship().velocity * SWING_GAIN);
        }
        self.show_line(anchor, tick);
    }

    /// The enemy or rock that is nearest to half a line's length toward where the stick points.
    fn anchor(&self, reach: f32, space: &Space) -> Option<Vec2> {
        let aim = self.ship().position + direction(self.ship().target_heading()) * reach / 2.0;
        let enemy =
            space.crowd.nearest(aim, reach / 2.0, &[]).map(|index| space.crowd.enemies()[index].position);
        let rocks = self.world.terrain().rocks_near(aim, reach / 2.0).map(|rock| rock.center);
        rocks.chain(enemy).reduce(|a, b| if a.distance(aim) <= b.distance(aim) { a } else { b })
    }
}
