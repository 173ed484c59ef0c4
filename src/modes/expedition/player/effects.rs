//! What each effect of a rule does.

use super::Player;
use super::rulebook::Cue;
use crate::math::{DT, Vec2, direction, heading_of, ticks, turn_toward};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::shots::Launch;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, Glow, GlowKind, Shape, Source};
use crate::pack::{Effect, Moment, Scaled, Status};
use crate::spec::SPEED_LIMIT;

/// However rules multiply each other, no amount or factor passes this, so that every sum stays a number.
pub(super) const MOST_DAMAGE: f32 = 1e9;
const CHILL_TICKS: u32 = ticks(0.8);

/// What the rules make of a number that is being worked out.
pub(super) struct Answer {
    /// These multiply the damage, and how fast a weapon reloads.
    pub damage: f32,
    pub rate: f32,
    /// What an incoming shot is sent back as, with its velocity along x.
    pub deflection: Option<Launch>,
}

impl Player {
    /// Puts a [question](Moment::is_question) to the rules.
    pub(super) fn ask(&mut self, moment: Moment, cue: &Cue, tick: &mut Tick) -> Answer {
        let mut answer = Answer { damage: 1.0, rate: 1.0, deflection: None };
        for place in self.rulebook.waiting_on(moment) {
            if !self.triggers(place, cue, tick) {
                continue;
            }
            let active = self.rulebook.active[place];
            for effect in &active.rule(tick.pack).r#do.0 {
                match effect {
                    Effect::Amplify(share) => answer.damage *= 1.0 + self.amount(share, active.level, cue),
                    Effect::Dampen(share) => answer.damage *= 1.0 - share.at(active.level),
                    Effect::Hasten(share) => answer.rate *= 1.0 + share.at(active.level),
                    Effect::Deflect(deflect) => {
                        let (damage, source) =
                            (cue.damage * deflect.share.at(active.level), active.source(tick.pack));
                        let launch = Launch::new(deflect.projectile, cue.at, damage, source, deflect.seconds);
                        answer.deflection = Some(launch.at_speed(Vec2::X * deflect.speed));
                    }
                    _ => {}
                }
                (answer.damage, answer.rate) = (answer.damage.min(MOST_DAMAGE), answer.rate.min(MOST_DAMAGE));
            }
        }
        answer
    }

    fn amount(&self, scaled: &Scaled, level: u8, cue: &Cue) -> f32 {
        self.scaled(scaled.by.at(level), scaled.per, cue)
    }

    /// Does one effect of the rule at this place in the rulebook.
    pub(super) fn apply(
        &mut self,
        effect: &Effect,
        place: usize,
        cue: &Cue,
        space: &mut Space,
        tick: &mut Tick,
    ) {
        let active = self.rulebook.active[place];
        let (level, source) = (active.level, active.source(tick.pack));
        match effect {
            Effect::Blast(blast) => {
                let damage = self.scaled(blast.damage.at(level), blast.per, cue);
                space.shots.blast(cue.at, blast.radius.at(level), damage, source, tick);
            }
            Effect::Harm(blast) => {
                let (center, radius) = (cue.at, blast.radius.at(level));
                let cause =
                    if let Source::Enemy(kind) = source { Cause::Enemy(kind) } else { Cause::Rule(source) };
                let damage = self.scaled(blast.damage.at(level), blast.per, cue);
                self.hurt_in(Shape::Circle { center, radius }, damage, cause, tick);
                tick.tell(Event::Blast { at: center, radius, hostile: true });
            }
            Effect::Wipe(radius) => space.shots.wipe(cue.at, radius.at(level)),
            Effect::Chill(radius) => {
                let (center, radius) = (cue.at, radius.at(level));
                tick.facts.glows.push(Glow::new(GlowKind::Frost, center, center, radius, self.step()));
                space.crowd.afflict(center, radius, Status::Chilled, tick.now + CHILL_TICKS);
            }
            Effect::Plough(plough) => {
                self.plough(plough.width.at(level), plough.share.at(level), source, space, tick)
            }
            Effect::Bowl(_) | Effect::Spray(_) | Effect::Trail(_) => {
                self.launch(effect, place, cue, space, tick)
            }
            Effect::Summon(brood) => {
                let (radius, elite) =
                    cue.enemy.map_or((self.ship().radius() * 6.0, false), |it| (it.radius, it.elite));
                space.crowd.release(brood, cue.origin(), radius, elite, tick);
            }
            Effect::Attract(reach) => {
                space.pickups.attract(self.ship().position, self.amount(reach, level, cue))
            }
            _ => {
                self.apply_to_ship(effect, level, cue, tick);
                self.use_power(effect, place, cue, space, tick);
            }
        }
    }

    fn launch(&mut self, effect: &Effect, place: usize, cue: &Cue, space: &mut Space, tick: &mut Tick) {
        let active = self.rulebook.active[place];
        let (level, source, origin) = (active.level, active.source(tick.pack), cue.origin());
        let velocity = cue.contact.map_or(self.ship().velocity, |contact| contact.ship_velocity);
        match effect {
            Effect::Bowl(bowl) => {
                let way = cue.contact.map_or(velocity.normalize_or_zero(), |contact| contact.normal);
                let damage = cue.damage * bowl.share.at(level);
                let wreck = Launch::new(bowl.projectile, origin, damage, source, bowl.seconds);
                let radius = cue.enemy.map(|enemy| enemy.radius + 2.0);
                space.shots.launch(Launch { radius, ..wreck.at_speed(velocity + way * bowl.speed) }, tick);
            }
            Effect::Spray(spray) => {
                let damage = self.scaled(spray.damage.at(level), spray.per, cue);
                let shard = Launch::new(spray.projectile, origin, damage, source, spray.seconds);
                for _ in 0..spray.count.at(level) as u32 {
                    let way = direction(heading_of(velocity) + tick.random.spread(spray.spread));
                    let speed = velocity.length() + tick.random.range(spray.speed[0], spray.speed[1]);
                    space.shots.launch(shard.at_speed(way * speed), tick);
                }
            }
            Effect::Trail(trail) if self.tail().distance(active.mark) >= trail.spacing => {
                self.rulebook.active[place].mark = self.tail();
                let ember =
                    Launch::new(trail.projectile, self.tail(), trail.damage.at(level), source, trail.seconds);
                space.shots.launch(ember, tick);
            }
            _ => {}
        }
    }

    fn apply_to_ship(&mut self, effect: &Effect, level: u8, cue: &Cue, tick: &mut Tick) {
        let ship = &mut self.world.ship;
        match effect {
            Effect::Kick(speed) => {
                let kicked = ship.velocity + direction(ship.target_heading()) * speed.at(level);
                ship.velocity = kicked.clamp_length_max(2.0 * SPEED_LIMIT);
                tick.tell(Event::Kick);
            }
            Effect::Grip(rate) => {
                let course =
                    turn_toward(heading_of(ship.velocity), ship.thrust_heading(), rate.at(level) * DT);
                self.veer(course);
            }
            Effect::Regain(share) => {
                if let Some(contact) = cue.contact {
                    ship.velocity = ship.velocity.lerp(contact.ship_velocity, share.at(level));
                }
            }
            Effect::Cool(cool) => {
                let spare = (ship.heat() - cool.down_to).max(0.0);
                self.world.add_heat(-cool.by.at(level).min(spare));
            }
            Effect::Heat(heat) => self.world.add_heat(heat.at(level)),
            Effect::Mend(points) => self.world.heal(self.amount(points, level, cue)),
            Effect::Recharge(charge) => {
                let charge = self.amount(charge, level, cue);
                self.world.ship.shield.recharge(charge);
            }
            Effect::Shelter(seconds) => {
                ship.invulnerable_ticks = ship.invulnerable_ticks.max(ticks(seconds.at(level)));
            }
            Effect::Reload(share) => {
                self.build.slots.iter_mut().for_each(|slot| slot.loaded += share.at(level))
            }
            _ => {}
        }
    }
}
