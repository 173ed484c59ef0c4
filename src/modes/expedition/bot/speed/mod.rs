//! How a bot flies where there are Mach stages or a map: it picks a course, and then the best way to start on it.

mod boarding;
mod course;
mod duel;
mod forecast;
mod habits;
mod handling;
mod maze;
mod salvage;
mod sight;
mod thrusters;
mod tour;
mod wrecking;

use std::collections::VecDeque;

use super::Reflexes;
use super::planner::is_near_heat_beam;
use crate::input::{Buttons, Input};
use crate::math::{DT, Random, Vec2, direction, heading_of, ticks};
use crate::modes::expedition::{Expedition, REDLINE};
use course::Course;
use duel::Duel;
use forecast::{Forecast, Move};
use habits::Habits;
use handling::Handling;
use sight::Sight;
use tour::Tour;

/// The ways in which it tries leaving its course: an angle, and the steps for which it is held.
const SWERVES: [(f32, u32); 6] = [(0.25, 3), (0.6, 3), (1.2, 3), (2.2, 3), (0.6, 6), (1.4, 6)];
/// Thrust is let go for this long to slam, and eased off for at least this long to cool.
const RELEASE_TICKS: u32 = ticks(0.12);
const EASE_TICKS: u32 = ticks(0.15);
/// It acts on the heat when a burnout is this many seconds away.
const LAST_MOMENT: f32 = 0.25;
/// Near a heat beam it does so above this heat.
const BEAM_HEAT: f32 = 92.0;
/// With a build that pays for a cool engine, it does so above this one.
const COOL_HEAT: f32 = 74.0;
/// With one that pays for a hot engine, it eases off only this long, which leaves it in the redline.
const FEATHER_TICKS: u32 = ticks(0.07);
/// With a line to swing on, it takes a bend that way if the bend is sharper than this cosine.
const SHARP_BEND: f32 = 0.75;

#[derive(Clone, Default)]
pub(super) struct Flier {
    tour: Tour,
    duel: Duel,
    sight: Sight,
    plan: Input,
    /// Inputs on their way to the thumb.
    decided: VecDeque<Input>,
    ticks_to_decision: u32,
    has_forgotten_heat: bool,
}

impl Flier {
    pub fn fly(&mut self, expedition: &Expedition, reflexes: Reflexes, random: &mut Random) -> Input {
        if self.ticks_to_decision == 0 {
            (self.plan, self.ticks_to_decision) = self.decide(expedition, reflexes, random);
        }
        self.ticks_to_decision -= 1;
        self.decided.push_back(self.plan);
        let is_due = self.decided.len() > reflexes.lag as usize;
        self.decided.pop_front_if(|_| is_due).unwrap_or_default()
    }

    /// An input, and the ticks for which to hold it.
    fn decide(&mut self, expedition: &Expedition, reflexes: Reflexes, random: &mut Random) -> (Input, u32) {
        let (ship, handling) = (expedition.ship(), Handling::of(expedition));
        if ship.heat() < REDLINE / 2.0 {
            // The slam is a reason to watch the gauge, so it forgets half as often as it would without one.
            self.has_forgotten_heat = random.chance(reflexes.forgetfulness / 2.0);
        }
        let habits = Habits::of(expedition);
        let course = self.course(expedition, reflexes, habits);
        // A part can wait for nothing, but it is not worth a goal that is nearly done, or a boss's opening.
        let is_free = course.reach == 0.0 || course.at.distance(ship.position) > ship.speed() * 1.5;
        let course =
            salvage::course(expedition, habits).filter(|_| is_free && !course.glides).unwrap_or(course);
        // A hull with instant thrust can steer a slam, and would steer it off a weak spot.
        if let Some(dash) = expedition.boss().and(expedition.ramjet()).and_then(|ramjet| ramjet.slam.dash()) {
            return (Input::stick(heading_of(dash.way), true), RELEASE_TICKS);
        }
        if course.glides {
            return (Input { buttons: Buttons::EASE, ..Input::default() }, reflexes.period);
        }
        self.sight.look(expedition, &course, reflexes.alertness, habits);
        let forecast = Forecast { expedition, sight: &self.sight, course: &course, handling: &handling };

        let (way, thrust) = course.steer(ship.position, ship.velocity, 0.0, &handling);
        let turned = |angle: f32| direction(heading_of(way) + angle);
        let swerves = SWERVES
            .iter()
            .flat_map(|&(angle, steps)| [angle, -angle].map(|a| Move::Swerve(turned(a), steps)));
        let (mut best, worth) = forecast.best([Move::Follow].into_iter().chain(swerves));

        let slack =
            ship.seconds_to_burnout(ship.heat().max(REDLINE)) - (reflexes.period + reflexes.lag) as f32 * DT;
        let is_scorched = ship.heat() > BEAM_HEAT && is_near_heat_beam(expedition);
        let stays_hot = habits.keeps_hot && !course.needs_slam && !is_scorched;
        let holds_on =
            self.has_forgotten_heat || (habits.burns_out && !course.needs_slam && course.allows_slam());
        let is_too_warm =
            habits.keeps_cool && ship.heat() > COOL_HEAT && expedition.boss().is_none() && !course.needs_slam;
        let must_cool =
            (is_scorched || is_too_warm || (ship.heat() > REDLINE && slack < LAST_MOMENT)) && !holds_on;
        let power = expedition.ramjet().and_then(|ramjet| ramjet.slam.armed());
        let power = power.filter(|&power| power >= 1.0 || !habits.waits_for_window);
        if let Some(power) = power.filter(|_| !holds_on && course.allows_slam()) {
            let ways = [course.slam_way(ship, &handling), direction(ship.thrust_heading()), way];
            let (slam, gain) = forecast.best(ways.into_iter().map(|way| Move::Slam(way, power)));
            // The heat is worth keeping for a better shot, until it has to go.
            let patience = match (course.needs_slam, must_cool) {
                (true, _) => 18.0,
                _ if stays_hot => 20.0,
                (false, true) => -2.0,
                (false, false) => 9.0 - 6.0 * power,
            };
            best = if gain > worth + patience { slam } else { best };
        }

        let wobble = random.spread(reflexes.wobble);
        let stick = |way: Vec2, buttons| Input { buttons, ..Input::stick(heading_of(way) + wobble, false) };
        match best {
            Move::Slam(way, _) if handling.can_face(ship, way, RELEASE_TICKS as f32 * DT) => {
                (stick(way, Buttons::NONE), RELEASE_TICKS)
            }
            _ if must_cool && stays_hot => (stick(way, Buttons::EASE), FEATHER_TICKS),
            _ if must_cool => (stick(way, Buttons::EASE), reflexes.period.max(EASE_TICKS).max(habits.coasts)),
            Move::Slam(way, _) => (stick(way, Buttons::THRUST), reflexes.period.min(RELEASE_TICKS)),
            Move::Swerve(way, _) => (stick(way, handling.buttons(ship, way)), reflexes.period),
            Move::Follow if let Some(inward) = swing(expedition, &course, habits.line) => {
                // The first coast is long enough to earn the surge.
                let least = if ship.is_thrusting() { habits.coasts } else { 0 };
                (stick(inward, Buttons::EASE), reflexes.period.max(least))
            }
            Move::Follow => {
                let thrust = thrust && handling.is_worth_thrusting(ship, way);
                (
                    stick(way, if thrust { handling.buttons(ship, way) } else { Buttons::EASE }),
                    reflexes.period,
                )
            }
        }
    }

    fn course(&mut self, expedition: &Expedition, reflexes: Reflexes, habits: Habits) -> Course {
        match (expedition.boss().zip(expedition.arena()), expedition.map()) {
            (Some((boss, arena)), _) => self.duel.course(expedition, boss, arena),
            (None, Some(map)) => self.tour.course(expedition, map, reflexes.greed, habits),
            (None, None) => {
                let ship = expedition.ship();
                let onward = ship.position + ship.velocity.normalize_or(Vec2::NEG_Y) * 3000.0;
                expedition.arena().map_or_else(
                    || Course::by_river(expedition, onward),
                    |arena| Course::round(ship, arena.center, arena.radius * 0.6),
                )
            }
        }
    }
}

/// Where to point so as to hook something and swing toward the course, if the bend is sharp and a line would reach.
fn swing(expedition: &Expedition, course: &Course, line: f32) -> Option<Vec2> {
    let ship = expedition.ship();
    let (going, wanted) = (ship.velocity.try_normalize()?, (course.at - ship.position).try_normalize()?);
    let is_open = course.door.is_none() && course.allows_slam() && course.at.distance(ship.position) > line;
    if line == 0.0
        || !is_open
        || going.dot(wanted) > SHARP_BEND
        || !ship.can_ram()
        || ship.heat() < REDLINE / 2.0
    {
        return None;
    }
    let inward = going.perp() * going.perp_dot(wanted).signum();
    let aim = ship.position + inward * line / 2.0;
    let rocks = expedition.world().terrain().rocks_near(aim, line / 2.0).map(|rock| rock.center);
    let mut anchors = rocks.chain(expedition.enemies().iter().map(|enemy| enemy.position));
    anchors.any(|at| at.distance(aim) < line / 3.0).then_some(inward)
}
