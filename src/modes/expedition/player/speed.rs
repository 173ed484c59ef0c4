//! What the ramjet does to the rest of the game: bites, rules, the bow wave's rams, and when cards come up.

use super::Player;
use super::ramjet::{Ramjet, SpeedEvent};
use super::rulebook::Cue;
use crate::math::Vec2;
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Enemy, Event, Role, Shape, Source};
use crate::pack::{BuiltShipRules, Moment, Stat};
use crate::sim::built::Assist;
use crate::sim::ram::damage_at;
use crate::sim::{Contact, Ram};

/// How hard the bow wave throws an enemy aside, as a share of the ship's speed.
const WAVE_SHOVE: f32 = 0.45;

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
        let rudder = self.ramjet().map_or(0.0, |ramjet| rules.rudder * (ramjet.mach.boost() - 1.0).max(0.0));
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
        let hurt = self.world.hurt(bite, self.ship().position + tick.random.direction() * 1000.0);
        if hurt.shield + hurt.hull > 0.0 {
            tick.tell(Event::Gnawed { hull: hurt.hull });
            tick.ledger.last_harm = Some(Cause::Swarm);
        }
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

    /// Rams what the hull has missed and the bow wave reaches: fodder at speed, and anything in a slam.
    pub(super) fn sweep_with_wave(&mut self, space: &mut Space, tick: &mut Tick) {
        let (Some(ramjet), ship) = (self.ramjet(), self.ship()) else { return };
        let Some(damage) = damage_at(ship.speed(), ship.stats()) else { return };
        let (stage, is_slam) = (ramjet.mach.rules(), self.is_slamming());
        let (width, share) = if is_slam { (1.0, tick.pack.slam.wave) } else { (stage.sweeps, 1.0) };
        let (from, to, velocity, ahead) =
            (ship.previous, ship.position, ship.velocity, ship.velocity.normalize_or_zero());
        let (lane, largest) =
            (Shape::Lane { from, to, half_width: ramjet.mouth(ship) * width }, stage.ploughs);
        let hull = ship.radius();
        if width * share == 0.0 {
            return;
        }
        // A slam is too fast to be aimed to a hull's width, so its wave counts on a weak spot that asks for one.
        let is_vent_open =
            space.crowd.boss().is_some_and(|boss| is_slam && boss.is_open() && !boss.yields_to(Source::Ram));
        let is_swept = |enemy: &Enemy, scrap: f32| {
            // What is in the hull's own way is left to it, until it has gone by.
            let offset = enemy.position - to;
            let is_missed = offset.perp_dot(ahead).abs() > hull + enemy.radius || offset.dot(ahead) <= 0.0;
            // Mines and the like drop nothing, and must still be steered round.
            is_missed
                && (enemy.previous - from).dot(ahead) > 0.0
                && enemy.is_solid()
                && (!enemy.is_boss_part() || (is_vent_open && enemy.role == Role::WeakSpot))
                && (is_slam || (enemy.radius <= largest && scrap > 0.0))
        };
        space.crowd.find(lane, &mut self.swept);
        for place in 0..self.swept.len() {
            let id = self.swept[place];
            let enemy = &space.crowd.enemies()[id as usize];
            if is_swept(enemy, tick.pack[enemy.kind].scrap) {
                let aside = (enemy.position - to).reject_from_normalized(ahead).normalize_or_zero();
                let ram = Ram {
                    damage: damage * share,
                    tbone: false,
                    knockback: (aside + ahead) * velocity.length() * WAVE_SHOVE,
                };
                let (at, speed) = (enemy.position, velocity.length());
                let contact = Contact {
                    id,
                    at,
                    normal: ahead,
                    speed,
                    ship_velocity: velocity,
                    push: Vec2::ZERO,
                    ram: Some(ram),
                };
                space.crowd.bounce(&contact);
                self.ram(contact, ram, space, tick);
            }
        }
    }

    /// What a slam under way multiplies a ram by.
    pub(super) fn slam_bonus(&self, tick: &Tick) -> Option<f32> {
        let (dash, rules) = (self.ramjet()?.slam.dash()?, &tick.pack.slam);
        Some(
            dash.of(rules.damage)
                * (1.0 + rules.chain_damage * (self.chain.multiplier(&tick.pack.chain) - 1) as f32),
        )
    }

    /// Offers the cards that are owed, once the flight can spare the player's eyes.
    pub fn offer_cards_when_calm(&mut self, space: &Space, tick: &Tick) {
        let enemies = space.crowd.enemies().iter().map(|enemy| enemy.position);
        let threats = enemies.chain(space.shots.hostile().iter().map(|shot| shot.position));
        let is_first = self.script.has_levels() && self.deck.deals() == 0;
        if self.deck.is_owing()
            && tick.now >= self.cards_wait_until
            && self
                .ramjet
                .as_mut()
                .is_none_or(|ramjet| ramjet.allows_cards(&self.world.ship, is_first, threats))
        {
            self.offer_owed_cards(tick);
        }
    }
}
