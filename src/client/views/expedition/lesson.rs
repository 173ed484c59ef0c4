//! Teaches the controls by gesture. Each idea is shown when it first matters, until it has been done once.

use ramjet::math::{DT, Vec2, direction, progress, ticks, vec2};
use ramjet::modes::expedition::{Event, Expedition, REDLINE, SpeedEvent};
use ramjet::save::Store;
use ramjet::save::expedition::Career;

use super::mime::{self, Gesture};
use crate::client::Context;
use crate::client::controls::Device;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, HEAT, PLAYER, SPACE};
use crate::client::draw::{Color, Rank, Rect, Type};
use crate::client::fx::Fx;

/// Thrust is learnt once it has been held this long.
const HELD_TICKS: u32 = ticks(0.6);
/// A player who has slammed this often in a run, and never from the window, is left in peace.
const ENOUGH_SLAMS: u32 = 5;
const DRAWN_OUT_TICKS: u32 = ticks(0.35);
/// A first flight's opening ends with its first ram, or after this many seconds.
const OPENING_SECONDS: f32 = 20.0;
/// A player who has not thrust after this many seconds is told how in words.
const PUZZLED_SECONDS: f32 = 3.0;
/// Guiding chevrons are this far apart, in units.
const TRAIL_SPACING: f32 = 70.0;

#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Thrust,
    Ram,
    /// Let go before the engine burns out.
    LetGo,
    /// Let go in the slam's window.
    Window,
    /// Follow a river to the next stage.
    Scoop,
    /// Outrun the motes on the hull.
    Flee,
}

impl Idea {
    const ALL: [Self; 6] = [Self::Thrust, Self::Ram, Self::LetGo, Self::Window, Self::Scoop, Self::Flee];
    /// What the first release taught, and a career's `taught` stands for.
    const FIRST: [Self; 3] = [Self::Thrust, Self::Ram, Self::LetGo];

    /// Careers store these.
    fn id(self) -> &'static str {
        ["thrust", "ram", "let-go", "window", "scoop", "flee"][self as usize]
    }
}

pub struct Lesson {
    store: Store,
    /// One for each idea.
    known: [bool; Idea::ALL.len()],
    showing: Option<Idea>,
    /// The seconds for which it has been showing.
    age: f32,
    held: u32,
    /// The ticks for which the window has been open.
    drawn_out: u32,
}

impl Lesson {
    pub fn new(store: &Store, expedition: &Expedition) -> Self {
        let career = store.get::<Career>();
        let is_known = |idea: Idea| {
            expedition.is_practice()
                || career.learnt.contains(idea.id())
                || (career.taught && Idea::FIRST.contains(&idea))
        };
        let mut lesson = Self {
            store: store.clone(),
            known: Idea::ALL.map(is_known),
            showing: None,
            age: 0.0,
            held: 0,
            drawn_out: 0,
        };
        lesson.showing = lesson.due(expedition);
        lesson
    }

    /// The first three are named in their own order, even when a warning jumps the queue.
    pub fn name(&self) -> Option<&'static str> {
        let waiting = [Idea::Thrust, Idea::Ram].into_iter().find(|&idea| self.lacks(idea));
        waiting.or(self.showing).map(|idea| if idea == Idea::Window { Idea::LetGo } else { idea }.id())
    }

    /// Whether a first flight has only just begun, so that all else should keep quiet.
    pub fn is_opening(&self, expedition: &Expedition) -> bool {
        let is_early = self.lacks(Idea::Thrust) || expedition.seconds() < OPENING_SECONDS;
        is_early && expedition.map().is_some() && self.lacks(Idea::Ram) && expedition.log().ram_kills == 0
    }

    /// Whether it has words on the screen that must be acted on at once.
    pub fn is_speaking(&self) -> bool {
        matches!(self.showing, Some(Idea::LetGo | Idea::Window | Idea::Flee))
    }

    fn lacks(&self, idea: Idea) -> bool {
        !self.known[idea as usize]
    }

    fn due(&self, expedition: &Expedition) -> Option<Idea> {
        let (ship, ramjet) = (expedition.ship(), expedition.ramjet());
        let is_armed = ramjet.is_some_and(|ramjet| ramjet.slam.armed().is_some());
        let matters = [
            (Idea::Thrust, true),
            (Idea::Flee, expedition.swarm().settled() > 0 && !ship.is_stalled()),
            (Idea::Window, is_armed),
            (Idea::LetGo, is_armed || (ship.is_thrusting() && ship.heat() > REDLINE)),
            (Idea::Ram, target(expedition).is_some()),
            (Idea::Scoop, ramjet.is_some() && ship.is_thrusting()),
        ];
        matters.into_iter().find(|&(idea, matters)| matters && self.lacks(idea)).map(|(idea, _)| idea)
    }

    /// Call after each tick that a person flew.
    pub fn tick(&mut self, expedition: &Expedition, fx: &mut Fx) {
        let (ship, ramjet) = (expedition.ship(), expedition.ramjet());
        let events = ramjet.map_or(&[][..], |ramjet| ramjet.events());
        let slam = events
            .iter()
            .find_map(|event| if let SpeedEvent::Slammed(dash) = event { Some(dash) } else { None });
        let has_cooled = self.showing == Some(Idea::LetGo) && !ship.is_thrusting() && !ship.is_stalled();
        self.held += u32::from(ship.is_thrusting());
        let done = [
            (Idea::Thrust, self.held >= HELD_TICKS),
            (Idea::Ram, expedition.events().iter().any(|event| matches!(event, Event::Ram { .. }))),
            (Idea::LetGo, slam.is_some() || has_cooled),
            (
                Idea::Window,
                slam.is_some_and(|dash| dash.is_perfect() || expedition.log().slams >= ENOUGH_SLAMS),
            ),
            (Idea::Scoop, events.iter().any(|event| matches!(event, SpeedEvent::Climbed(_)))),
            (
                Idea::Flee,
                self.showing == Some(Idea::Flee) && ramjet.is_some_and(|ramjet| ramjet.is_scooping(ship)),
            ),
        ];
        for (idea, _) in done.into_iter().filter(|&(_, is_done)| is_done) {
            self.learn(idea);
        }
        let due = self.due(expedition);
        self.age = if std::mem::replace(&mut self.showing, due) == due { self.age + DT } else { 0.0 };
        // The first windows are drawn out, so that there is time to see the thumb lift.
        let is_open = due == Some(Idea::Window) && ramjet.is_some_and(|ramjet| ramjet.slam.is_in_window());
        self.drawn_out = if is_open { self.drawn_out + 1 } else { 0 };
        if is_open && !ship.is_thrusting() {
            // A slam fires a few ticks after the release, which slow motion would stretch to half a second.
            fx.full_speed();
        } else if is_open && self.drawn_out < DRAWN_OUT_TICKS {
            fx.slow_motion();
        }
    }

    fn learn(&mut self, idea: Idea) {
        if !std::mem::replace(&mut self.known[idea as usize], true) {
            let knows_the_first = Idea::FIRST.iter().all(|&idea| !self.lacks(idea));
            self.store.update(|career: &mut Career| {
                career.learnt.insert(idea.id().into());
                career.taught |= knows_the_first;
            });
        }
    }

    /// Draws in points.
    pub fn draw(&self, cx: &mut Context, expedition: &Expedition, camera: &Camera) {
        let Some(idea) = self.showing else { return };
        let (ship, at) = (expedition.ship(), camera.to_screen(expedition.ship().position));
        let outer = std::mem::replace(
            &mut cx.paint.opacity,
            if expedition.now() == 0 { 1.0 } else { progress(-0.1, 0.15, self.age) },
        );
        match idea {
            Idea::Thrust | Idea::Flee => {
                let way = draw_trail(cx, expedition, camera).unwrap_or(direction(ship.thrust_heading()));
                let is_pointed = cx.controls.device == Device::Mouse && !cx.settings.mouse_stick;
                let place = if is_pointed { at + way * 150.0 } else { at + Vec2::Y * 140.0 };
                let place = within_reach(cx, place);
                mime::draw(cx, Gesture::Press, place, way, PLAYER);
                let words = match cx.controls.device {
                    _ if idea == Idea::Flee => ["SPEED UP", "the swarm bites"],
                    _ if self.age < PUZZLED_SECONDS => ["", ""],
                    _ if cx.settings.thrust_toggle => ["PRESS", "to fly"],
                    Device::Touch => ["DRAG", "anywhere to fly"],
                    _ => ["HOLD", "to fly"],
                };
                draw_words(
                    cx,
                    place + if is_pointed { vec2(100.0, 0.0) } else { vec2(0.0, 100.0) },
                    words,
                    PLAYER,
                );
            }
            Idea::Window | Idea::LetGo => {
                let is_due = expedition.ramjet().is_none_or(|ramjet| ramjet.slam.is_in_window());
                // It keeps off the ship's line, on the other side from a new stage's name.
                let way = direction(ship.thrust_heading());
                let aside = way.perp() * 1.0_f32.copysign(way.perp().dot(vec2(-0.5, 1.0)));
                let (gesture, color) = if is_due { (Gesture::LetGo, GOLD) } else { (Gesture::Hold, HEAT) };
                let place = within_reach(cx, at + aside * 125.0 - way * 30.0);
                mime::draw(cx, gesture, place, way, color);
                let order = if cx.settings.thrust_toggle { "PRESS" } else { "LET GO" };
                let words = match expedition.ramjet() {
                    None => [order, "to cool"],
                    Some(_) if is_due => [order, "to slam"],
                    Some(_) => ["REDLINE", "hold until gold"],
                };
                let reach: f32 = if cx.controls.device == Device::Touch { 88.0 } else { 58.0 };
                draw_words(cx, place + Vec2::Y * reach.copysign(place.y - at.y - 40.0), words, color);
            }
            Idea::Ram => {
                if let Some((enemy, radius)) = target(expedition) {
                    draw_sights(cx, at, camera.to_screen(enemy), radius * camera.zoom);
                }
            }
            Idea::Scoop => _ = draw_trail(cx, expedition, camera),
        }
        cx.paint.opacity = outer;
    }
}

/// Names a gesture, and says what it is for.
fn draw_words(cx: &mut Context, at: Vec2, [name, purpose]: [&str; 2], color: Color) {
    if name.is_empty() {
        return;
    }
    let room = cx.hud_area().inset_by(54.0, 64.0);
    let at = at.max(room.at(0.0, 0.0)).min(room.at(1.0, 1.0));
    cx.paint.reserve(Rect::around(at, vec2(110.0, 44.0)), Rank::Hud);
    cx.paint.streak(at, Vec2::X * 120.0, 70.0, SPACE);
    cx.paint.text(
        name,
        at - Vec2::Y * 10.0,
        Type::new(24.0).bold().slanted().centered().outlined().color(color),
    );
    cx.paint.text(purpose, at + Vec2::Y * 13.0, Type::new(15.0).centered().outlined());
}

fn within_reach(cx: &Context, place: Vec2) -> Vec2 {
    // A hand hangs down and to the right of its fingertip.
    let mut room = cx.hud_area().inset_by(50.0, 70.0);
    room.cut_right(45.0);
    place.max(room.at(0.0, 0.0)).min(room.at(1.0, 1.0))
}

/// The place and radius of the nearest enemy in view that is not behind the ship.
fn target(expedition: &Expedition) -> Option<(Vec2, f32)> {
    let ship = expedition.ship();
    let apart = |(at, _): &(Vec2, f32)| at.distance(ship.position);
    let ahead = expedition
        .enemies()
        .iter()
        .filter(|enemy| (enemy.position - ship.position).dot(ship.velocity) >= 0.0);
    let nearest =
        ahead.map(|enemy| (enemy.position, enemy.radius)).min_by(|a, b| apart(a).total_cmp(&apart(b)));
    nearest.filter(|enemy| apart(enemy) < expedition.view_radius() * 1.2)
}

/// Chevrons that run from the ship into the nearest river, and along it. Returns the way that they start.
fn draw_trail(cx: &mut Context, expedition: &Expedition, camera: &Camera) -> Option<Vec2> {
    const MARKS: u32 = 7;
    let (ship, swarm) = (expedition.ship(), expedition.swarm());
    let (mut at, mut way, mut first) =
        (ship.position, ship.velocity.normalize_or(direction(ship.thrust_heading())), None);
    let beat = if cx.reduced_motion() { 0.5 } else { (cx.time * 1.4).fract() };
    for mark in 0..MARKS {
        let (middle, flow) = swarm.course_near(at)?;
        way = (middle + flow * 220.0_f32.copysign(flow.dot(way)) - at).normalize_or(way);
        first.get_or_insert(way);
        let along = (mark as f32 + beat) / MARKS as f32;
        let shown = progress(0.08, 0.22, along) * progress(1.0, 0.6, along);
        draw_chevron(cx, camera.to_screen(at + way * TRAIL_SPACING * beat), way, PLAYER.fade(0.9 * shown));
        at += way * TRAIL_SPACING;
    }
    first
}

/// Brackets that close on an enemy, and chevrons that lead there.
fn draw_sights(cx: &mut Context, ship: Vec2, enemy: Vec2, radius: f32) {
    let ((way, distance), reach) =
        ((enemy - ship).normalize_and_length(), radius + 10.0 + 6.0 * cx.pulse(1.5));
    for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
        let at = enemy + corner * reach;
        cx.paint.path(&[at - vec2(corner.x * 9.0, 0.0), at, at - vec2(0.0, corner.y * 9.0)], 2.6, GOLD);
    }
    for along in (1..)
        .map(|mark| 45.0 + mark as f32 * 45.0)
        .take_while(|&along| along < distance - reach - 10.0)
        .take(8)
    {
        draw_chevron(cx, ship + way * along, way, GOLD.fade(0.85));
    }
}

fn draw_chevron(cx: &mut Context, at: Vec2, way: Vec2, color: Color) {
    let [left, right] = [-1.0, 1.0].map(|side| at + (way.perp() * side - way * 0.75) * 11.0);
    cx.paint.glow(at - way * 4.0, 30.0, SPACE.fade(0.7 * color.a));
    cx.paint.path(&[left, at, right], 3.0, color);
}
