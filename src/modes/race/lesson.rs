//! The lesson: one drill for each thing that a saucer can do, each passed by doing it.

use std::sync::LazyLock;

use super::PLAYER;
use super::bot::chase;
use crate::input::Input;
use crate::math::{Vec2, ticks, vec2};
use crate::pack::{Node, Track};
use crate::sim::flight::saucer::{Event, Field, Rink, Saucer};

/// The sparring partner's seat.
pub const PARTNER: usize = 1;
/// The radius of the ring that the first drills ask the player to fly to.
pub const MARK_RADIUS: f32 = 55.0;
const MARKS: [Vec2; 2] = [vec2(150.0, -90.0), vec2(-150.0, 110.0)];
/// The pause after a drill is passed, in which to see what it did.
const APPLAUSE: u32 = ticks(2.5);
/// The partner backs off this far (units) before it charges, at this speed (units/s).
const RUN_UP: f32 = 210.0;
const CHARGE_SPEED: f32 = 140.0;
/// A player who follows the partner denies it the run-up, so after this long it charges without one.
const LONGEST_RETREAT: u32 = ticks(2.5);
/// This far (units) from a scrape, the player has room to hit a wall hard enough to count.
const ROOM_TO_CRASH: f32 = 80.0;

/// The one room that the drills are laid out in, centred on the origin.
pub static SCHOOL: LazyLock<Track> = LazyLock::new(|| {
    let nodes = [(-360.0, 180.0), (-240.0, 300.0), (240.0, 300.0), (360.0, 180.0)];
    Track {
        id: "lesson".into(),
        name: "Flight School".into(),
        text: "Learn energy, fields and initiative against a sparring partner.".into(),
        laps: None,
        nodes: nodes.map(|(x, reach)| Node { at: [x, 0.0], reach, ..Node::default() }).into(),
        ..Track::default()
    }
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Thrust,
    Stop,
    Boost,
    Crash,
    Spring,
    Anchor,
    Strike,
    Slip,
}

impl Drill {
    pub const ALL: [Self; 8] = [
        Self::Thrust,
        Self::Stop,
        Self::Boost,
        Self::Crash,
        Self::Spring,
        Self::Anchor,
        Self::Strike,
        Self::Slip,
    ];

    /// Where the drill asks the player to go.
    pub fn mark(self) -> Option<Vec2> {
        MARKS.get(self as usize).copied()
    }

    fn is_passed_by(self, event: &Event, player: &Saucer) -> bool {
        matches!(
            (self, event),
            (Self::Crash, Event::Wall { saucer: PLAYER, field: None, .. })
                | (Self::Spring, Event::Wall { saucer: PLAYER, field: Some(Field::Spring), .. })
                | (Self::Anchor, Event::Strike { struck: PLAYER, guard: Some(Field::Anchor), .. })
                | (Self::Slip, Event::Slip { saucer: PLAYER, .. })
        ) || (self == Self::Strike
            && matches!(event, Event::Strike { striker: PLAYER, .. })
            && player.initiative() > 0)
    }
}

#[derive(Clone, Default)]
pub struct Lesson {
    /// The number of drills that are over.
    done: usize,
    applause: u32,
    boosted_ticks: u32,
    /// Ticks of backing off that are behind the partner. At `LONGEST_RETREAT` it is charging.
    retreat: u32,
    /// Where the player last scraped something, for as long as they are still close by.
    scraped_at: Option<Vec2>,
}

impl Lesson {
    pub(super) const GRID: [Vec2; 2] = [vec2(-130.0, 40.0), vec2(290.0, 130.0)];

    /// `None` once the lesson is over.
    pub fn drill(&self) -> Option<Drill> {
        Drill::ALL.get(self.done).copied()
    }

    /// Whether the drill has just been passed.
    pub fn is_applauding(&self) -> bool {
        self.applause > 0
    }

    /// Whether the drill asks for a crash, and the player is too close to what they scraped to make one.
    pub fn needs_run_up(&self) -> bool {
        let wants_crash = matches!(self.drill(), Some(Drill::Crash | Drill::Spring));
        wants_crash && self.scraped_at.is_some() && !self.is_applauding()
    }

    /// Watches the last tick, and says whether it passed the drill.
    pub(super) fn observe(&mut self, rink: &Rink) -> bool {
        if rink.events().iter().any(|event| matches!(event, Event::Strike { .. } | Event::Scrape { .. })) {
            self.retreat = 0;
        }
        self.note_scrapes(rink);
        if self.applause > 0 {
            self.applause -= 1;
            self.done += usize::from(self.applause == 0);
            return false;
        }
        let passed = self.drill().is_some_and(|drill| self.is_passed(drill, rink));
        self.applause = if passed { APPLAUSE } else { 0 };
        passed
    }

    fn note_scrapes(&mut self, rink: &Rink) {
        let here = rink.saucers[PLAYER].position;
        let scraped = rink.events().iter().any(|event| matches!(event, Event::Scrape { saucer: PLAYER, .. }));
        let earlier = self.scraped_at.filter(|at| at.distance(here) < ROOM_TO_CRASH);
        self.scraped_at = scraped.then_some(here).or(earlier);
    }

    fn is_passed(&mut self, drill: Drill, rink: &Rink) -> bool {
        let player = &rink.saucers[PLAYER];
        let on_mark = drill.mark().is_some_and(|mark| mark.distance(player.position) < MARK_RADIUS);
        match drill {
            Drill::Thrust => on_mark,
            Drill::Stop => on_mark && player.velocity.length() < 60.0,
            Drill::Boost => {
                self.boosted_ticks += u32::from(player.boosting);
                self.boosted_ticks >= ticks(0.3)
            }
            _ => rink.events().iter().any(|event| drill.is_passed_by(event, player)),
        }
    }

    pub(super) fn partner_input(&mut self, rink: &Rink) -> Input {
        let (player, partner) = (&rink.saucers[PLAYER], &rink.saucers[PARTNER]);
        let wanted = match self.drill().filter(|_| !self.is_applauding()) {
            Some(Drill::Anchor | Drill::Strike) => self.spar(player, partner),
            // A slow circle: a saucer must be moving to be slipped past.
            Some(Drill::Slip) => {
                let outward = partner.position.try_normalize().unwrap_or(Vec2::X);
                outward.perp() * 35.0 + outward * (70.0 - partner.position.length())
            }
            Some(drill) if drill as usize <= Drill::Spring as usize => Self::GRID[PARTNER] - partner.position,
            _ => Vec2::ZERO,
        };
        chase(wanted.clamp_length_max(CHARGE_SPEED) - partner.velocity)
    }

    /// The velocity that backs off across the room, then charges.
    fn spar(&mut self, player: &Saucer, partner: &Saucer) -> Vec2 {
        let toward = player.position - partner.position;
        self.retreat =
            if toward.length() > RUN_UP { LONGEST_RETREAT } else { LONGEST_RETREAT.min(self.retreat + 1) };
        if self.retreat == LONGEST_RETREAT {
            return toward.normalize_or_zero() * CHARGE_SPEED + player.velocity * 0.5;
        }
        let far_side = -player.position.try_normalize().unwrap_or(Vec2::X) * (RUN_UP + 20.0);
        // The sidestep takes it round the player rather than through.
        (far_side - partner.position).normalize_or_zero() * CHARGE_SPEED - toward.normalize_or_zero() * 80.0
    }
}
