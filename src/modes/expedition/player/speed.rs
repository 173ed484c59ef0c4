//! What the ramjet does to the rest of the game: how far it sees and reaches, the rules that it sets off, and bites.

use super::Player;
use super::ramjet::{Ramjet, SpeedEvent};
use super::rulebook::Cue;
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::tick::{Space, Tick};
use crate::pack::{BuiltShipRules, Moment, Stat};
use crate::sim::built::Assist;

impl Player {
    /// `None` in a pack with no Mach stages.
    pub fn ramjet(&self) -> Option<&Ramjet> {
        self.ramjet.as_ref()
    }

    pub fn ramjet_mut(&mut self) -> Option<&mut Ramjet> {
        self.ramjet.as_mut()
    }

    /// From 1.
    pub fn mach(&self) -> u32 {
        self.ramjet().map_or(1, |ramjet| ramjet.mach.stage())
    }

    /// What the Mach stage multiplies boost by.
    pub fn mach_boost(&self) -> f32 {
        self.ramjet().map_or(1.0, |ramjet| ramjet.mach.boost())
    }

    /// How much wider than at rest the view is.
    pub fn widening(&self) -> f32 {
        self.ramjet().map_or(1.0, |ramjet| ramjet.mach.widening())
    }

    /// A distance from the ship that is this far at the least, and out of sight.
    pub fn beyond_sight(&self, distance: f32) -> f32 {
        self.ramjet().map_or(distance, |ramjet| distance.max(ramjet.sight()))
    }

    /// How far away pickups notice the ship. Whatever the bow wave passes over comes along.
    pub fn magnet(&self) -> f32 {
        let reach = self.rating(Stat::Magnet);
        self.ramjet().map_or(reach, |ramjet| reach * ramjet.mach.widening() + ramjet.mouth(self.ship()))
    }

    pub(super) fn is_slamming(&self) -> bool {
        self.ramjet().is_some_and(|ramjet| ramjet.slam.dash().is_some())
    }

    /// Things come at a ship faster at each stage, so a built one's bow wave serves it as a rudder.
    pub(super) fn assist_rig(&mut self, rules: &BuiltShipRules) {
        let rudder = rules.rudder * (self.mach_boost() - 1.0).max(0.0);
        self.world.set_assist(Assist { is_steady: rules.steady, backup: rules.backup, rudder });
    }

    /// Flies the ship through the swarm, and follows the rules that wait on what the ramjet has done.
    pub fn scoop(&mut self, space: &mut Space, tick: &mut Tick) {
        let ratings = self.buffed.as_ref().unwrap_or(self.build.ratings());
        let Some(ramjet) = &mut self.ramjet else { return };
        ramjet.tune(ratings, tick.pack);
        let bite = ramjet.scoop(&mut self.world, &mut space.swarm);
        if tick.is_over() {
            return;
        }
        let ceiling = tick.pack.mach.ceiling + ratings[Stat::Ceiling] as u32;
        ramjet.mach.set_ceiling(ramjet.mach.ceiling().max(ceiling.saturating_add(tick.ledger.log.bosses)));
        tick.ledger.log.best_mach = tick.ledger.log.best_mach.max(ramjet.mach.stage());
        self.follow_speed_events(space, tick);
        if let times @ 1.. = space.swarm.swallowed().len() as u32 {
            self.follow_rules(Moment::Swallow, &Cue { times, ..self.cue(tick) }, space, tick);
        }
        // A bite is no attack: the rules on being hurt leave it alone, so lingering is never safe.
        let Some(bite) = bite else { return };
        // While attacks are still gentle, a newcomer who fumbles has about twice as long.
        let bite = bite * tick.odds.ferocity.sqrt().min(1.0);
        self.wear(bite, self.ship().position + tick.random.direction() * 1000.0, Cause::Swarm, tick);
    }

    fn follow_speed_events(&mut self, space: &mut Space, tick: &mut Tick) {
        for index in 0.. {
            let Some(&event) = self.ramjet().and_then(|ramjet| ramjet.events().get(index)) else { return };
            let cue = self.cue(tick);
            let (moment, at) = match event {
                SpeedEvent::Slammed(dash) => {
                    tick.ledger.log.slams += 1;
                    tick.ledger.log.perfect_slams += u32::from(dash.is_perfect());
                    (Moment::Slam, cue.at)
                }
                SpeedEvent::Climbed(_) => (Moment::Climb, cue.at),
                SpeedEvent::SlamEnded(_) => (Moment::SlamEnd, cue.at),
                SpeedEvent::Shattered(rock) => (Moment::Smash, rock.center),
                _ => continue,
            };
            self.follow_rules(moment, &Cue { at, ..cue }, space, tick);
        }
    }
}
