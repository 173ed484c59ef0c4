//! Up to 32 motes that keep station on one stretch of a strand, as flat arrays that the processor streams.

use super::course::{Bed, SHOAL_LENGTH, SHOAL_MOTES, Strand, Stretch, wave};
use crate::math::{DT, Random, StateHash, Vec2, nearest_on_segment, ticks, vec2};

/// The speed with which a mote makes for its station, for each unit that it is away, and the most, in units/s.
const HOMING: f32 = 2.2;
/// How quickly a mote takes up the velocity that it wants, per second.
const AGILITY: f32 = 7.0;
/// The seconds for which a mote that the bow wave has thrown stays out of line.
const STIRRED_SECONDS: f32 = 3.2;
/// The seconds that a new mote takes to show in full.
const DAWN_SECONDS: f32 = 0.9;
/// How far a mote strays about its station, in units.
const WANDER: f32 = 9.0;
/// Motes out to this many times the mouth's half width are thrown to the banks.
const BANK: f32 = 1.5;
/// A grazed shoal waits this long before it grows back.
const GRAZED_TICKS: u32 = ticks(2.5);
/// How fast a lured mote closes on a ship, in units/s.
const POUNCE: f32 = 270.0;

/// A calm shoal steers once in this many ticks and coasts between, which is most of why motes are cheap.
const STEERING_TICKS: u32 = 6;
/// One that the bow wave has thrown steers in every tick for this long.
const AGITATED_TICKS: u32 = ticks(0.4);
/// No mote is thrown or scattered farther than this from its station, in units.
const STRAYING: f32 = 130.0;

type Lanes = [f32; SHOAL_MOTES];

/// One mote, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mote {
    pub position: Vec2,
    pub velocity: Vec2,
    /// 1 when the bow wave has just thrown it, falling to 0.
    pub stir: f32,
    /// From 0 as it appears to 1.
    pub presence: f32,
    /// A number of its own from 0 to 1, for telling it from its neighbours.
    pub mark: f32,
}

/// The way that a bow wave's middle went in a tick, and how far it reaches from there.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Vec2,
    pub to: Vec2,
    pub ahead: Vec2,
    pub half_width: f32,
}

/// The live motes are the first `count` of each array. A swallowed one keeps its station behind them.
#[derive(Clone, Debug)]
pub struct Shoal {
    x: Lanes,
    y: Lanes,
    vx: Lanes,
    vy: Lanes,
    /// The station, as [`Stretch`] has it.
    t: Lanes,
    u: Lanes,
    mark: Lanes,
    stir: Lanes,
    presence: Lanes,
    count: usize,
    strand: Strand,
    /// Its place on the strand, and among all shoals.
    index: u32,
    pub(super) slot: usize,
    share: f32,
    stretch: Stretch,
    /// Its motes are within this distance of its centre, unless it is hungry.
    radius: f32,
    /// The ticks since it last steered, and those for which it still steers in every one.
    unsteered: u32,
    agitated: u32,
    /// The ticks until a swallowed mote comes back.
    regrowth: u32,
    /// From 0 to 1, how far it has left its strand for a lingering ship.
    pub(super) hunger: f32,
}

impl Shoal {
    pub(super) fn new(
        strand: Strand,
        index: u32,
        slot: usize,
        beds: &[Bed],
        seconds: f32,
        random: &mut Random,
    ) -> Self {
        let (zeros, share) = ([0.0; SHOAL_MOTES], strand.share(index, seconds));
        let mut shoal = Self {
            x: zeros,
            y: zeros,
            vx: zeros,
            vy: zeros,
            t: std::array::from_fn(|at| {
                (at as f32 + random.spread(1.5) + 0.5) / strand.motes.max(1) as f32 * 2.0 - 1.0
            }),
            // Two throws make it thickest in the middle, with no hard edge.
            u: std::array::from_fn(|_| random.spread(0.85) + random.spread(0.4)),
            mark: std::array::from_fn(|_| random.unit()),
            stir: zeros,
            presence: zeros,
            count: strand.motes,
            strand,
            index,
            slot,
            share,
            stretch: strand.stretch(beds, share, seconds),
            radius: 0.0,
            unsteered: 0,
            agitated: 0,
            regrowth: 0,
            hunger: 0.0,
        };
        shoal.radius = shoal.stretch.along.length() * 1.3 + shoal.stretch.across.length() * 1.25 + STRAYING;
        (0..shoal.count).for_each(|mote| shoal.hatch(mote));
        shoal
    }

    /// The middle of its stretch of strand.
    pub fn centre(&self) -> Vec2 {
        self.stretch.middle
    }

    /// How many live motes it has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// From 0 to 1, how far it has left its strand for a lingering ship.
    pub fn hunger(&self) -> f32 {
        self.hunger
    }

    /// Whether any of its motes can be within `reach` of a point.
    #[inline]
    pub fn comes_within(&self, point: Vec2, reach: f32) -> bool {
        self.hunger > 0.0
            || self.centre().distance_squared(point) <= (reach + self.radius) * (reach + self.radius)
    }

    pub fn motes(&self) -> impl Iterator<Item = Mote> {
        (0..self.count).map(|at| Mote {
            position: self.position(at),
            velocity: vec2(self.vx[at], self.vy[at]),
            stir: self.stir[at],
            presence: self.presence[at] * self.stretch.fullness,
            mark: self.mark[at],
        })
    }

    pub(super) fn count_within(&self, point: Vec2, radius: f32) -> usize {
        (0..self.count).filter(|&at| self.position(at).distance_squared(point) <= radius * radius).count()
    }

    #[inline]
    fn position(&self, at: usize) -> Vec2 {
        vec2(self.x[at], self.y[at])
    }

    /// Puts a mote on its station, unseen as yet.
    fn hatch(&mut self, at: usize) {
        let (Stretch { middle, along, bend, across, fan, pace, .. }, t) = (self.stretch, self.t[at]);
        let station = middle + (along + bend * t) * t + (across + fan * t) * self.u[at];
        (self.x[at], self.y[at], self.vx[at], self.vy[at]) =
            (station.x, station.y, along.x * pace, along.y * pace);
        (self.stir[at], self.presence[at]) = (0.0, 0.0);
    }

    /// Moves the motes away from a point, for them to flow back.
    pub(super) fn scatter_from(&mut self, point: Vec2) {
        for at in 0..self.count {
            let shove = (self.position(at) - point).normalize_or_zero() * (60.0 + 70.0 * self.mark[at]);
            self.x[at] += shove.x;
            self.y[at] += shove.y;
        }
    }

    /// Whether to [`Self::steer`] in the tick of this number. Calm shoals take turns.
    #[inline]
    pub(super) fn is_due(&mut self, tick: u32) -> bool {
        self.unsteered += 1;
        self.agitated > 0 || self.hunger > 0.0 || (tick + self.slot as u32).is_multiple_of(STEERING_TICKS)
    }

    /// Moves its stretch on, and grows a mote back every `regrow_ticks`, or all at once if that is 0.
    pub(super) fn follow_strand(&mut self, beds: &[Bed], seconds: f32, regrow_ticks: u32) {
        let (before, share) = (self.stretch.middle, self.strand.share(self.index, seconds));
        self.stretch = self.strand.stretch(beds, share, seconds);
        let has_wrapped = (share - std::mem::replace(&mut self.share, share)).abs() > 0.5;
        if has_wrapped && before.distance(self.stretch.middle) > SHOAL_LENGTH {
            (0..self.count).for_each(|mote| self.hatch(mote));
        }
        self.regrowth = self.regrowth.saturating_sub(self.unsteered);
        while self.count < self.strand.motes && (self.regrowth == 0 || regrow_ticks == 0) {
            self.hatch(self.count);
            self.count += 1;
            self.regrowth = regrow_ticks;
        }
    }

    /// Turns each mote toward its station, for all the ticks since the last time.
    pub(super) fn steer(&mut self, seconds: f32) {
        let Stretch { middle, along, bend, across, fan, pace, .. } = self.stretch;
        let beat = seconds * 0.45 + self.slot as f32 * 0.37;
        let (sway, surge) = (wave(beat) * WANDER * 2.0, wave(beat * 0.77 + 0.3) * WANDER * 3.0);
        let elapsed = std::mem::take(&mut self.unsteered) as f32 * DT;
        let (ease, calming, dawning) = (AGILITY * elapsed, elapsed / STIRRED_SECONDS, elapsed / DAWN_SECONDS);
        let (flow, swerve) = (along * pace, bend * 2.0 * pace);
        self.agitated = self.agitated.saturating_sub(1);
        for at in 0..SHOAL_MOTES {
            let (t, u, mark) = (self.t[at], self.u[at], self.mark[at] - 0.5);
            let x = middle.x + (along.x + bend.x * t) * t + (across.x + fan.x * t) * u + mark * sway;
            let y = middle.y + (along.y + bend.y * t) * t + (across.y + fan.y * t + mark * surge) * u;
            let calm = 1.0 - self.stir[at];
            let homing = HOMING * calm * calm * calm;
            self.vx[at] += (flow.x + swerve.x * t + (x - self.x[at]) * homing - self.vx[at]) * ease;
            self.vy[at] += (flow.y + swerve.y * t + (y - self.y[at]) * homing - self.vy[at]) * ease;
            // `max` and `min` are library calls in wasm.
            let (stir, presence) = (self.stir[at] - calming, self.presence[at] + dawning);
            self.stir[at] = if stir > 0.0 { stir } else { 0.0 };
            self.presence[at] = if presence < 1.0 { presence } else { 1.0 };
        }
    }

    /// Moves every mote by one tick. It goes in fours, since a build for size unrolls no loop by itself.
    #[inline]
    pub(super) fn drift(&mut self) {
        for four in 0..SHOAL_MOTES / 4 {
            let mut step = |at: usize| {
                self.x[at] += self.vx[at] * DT;
                self.y[at] += self.vy[at] * DT;
            };
            step(four * 4);
            step(four * 4 + 1);
            step(four * 4 + 2);
            step(four * 4 + 3);
        }
    }

    /// One tick of closing in on a hull and crawling over it. Returns how many motes are on it.
    pub(super) fn settle_on(&mut self, hull: Vec2, velocity: Vec2, radius: f32, seconds: f32) -> usize {
        for at in 0..self.count {
            let mark = self.mark[at];
            let turn = self.t[at] * 0.5 + self.slot as f32 * 0.37 + seconds * (mark - 0.5) * 1.4;
            let perch = hull + vec2(wave(turn + 0.25), wave(turn)) * (radius + 3.0 + mark * mark * 26.0);
            let way = ((perch - self.position(at)) * 9.0).clamp_length_max(POUNCE * (1.2 - 0.6 * mark));
            let wanted = velocity + way + way.perp() * (self.u[at] * 0.5);
            self.vx[at] += (wanted.x - self.vx[at]) * (AGILITY * 2.0 * DT) * self.hunger;
            self.vy[at] += (wanted.y - self.vy[at]) * (AGILITY * 2.0 * DT) * self.hunger;
            self.stir[at] *= 0.9;
            self.presence[at] = (self.presence[at] + DT / DAWN_SECONDS).min(1.0);
        }
        self.unsteered = 0;
        self.count_within(hull, radius + 34.0)
    }

    /// Gives up the motes in a bow wave's way, and throws those beside it to the banks.
    pub(super) fn part_for(&mut self, sweep: &Sweep, swallowed: &mut Vec<Vec2>) {
        let (mouth, bank) = (sweep.half_width, sweep.half_width * BANK);
        let (middle, reach) = (sweep.from.midpoint(sweep.to), bank + sweep.from.distance(sweep.to) / 2.0);
        for at in (0..self.count).rev() {
            let position = self.position(at);
            if position.distance_squared(middle) > reach * reach {
                continue;
            }
            let offset = position - nearest_on_segment(position, sweep.from, sweep.to);
            let aside = offset.dot(sweep.ahead.perp());
            if offset.length_squared() <= mouth * mouth {
                swallowed.push(position);
                self.remove(at);
            } else if offset.length_squared() < bank * bank && aside.abs() > mouth && self.stir[at] < 0.9 {
                // This is the speed at which it comes to rest on the bank.
                let outward = (bank * (1.0 + 0.1 * self.mark[at]) - aside.abs()) * AGILITY;
                let thrown = sweep.ahead.perp() * outward.copysign(aside) + sweep.ahead * mouth * 2.0;
                (self.vx[at], self.vy[at], self.stir[at]) = (thrown.x, thrown.y, 1.0);
                self.agitated = AGITATED_TICKS;
            }
        }
    }

    fn remove(&mut self, at: usize) {
        self.count -= 1;
        self.regrowth = self.regrowth.max(GRAZED_TICKS);
        let Self { x, y, vx, vy, t, u, mark, stir, presence, .. } = self;
        for lanes in [x, y, vx, vy, t, u, mark, stir, presence] {
            lanes.swap(at, self.count);
        }
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        hash.word(self.count as u32);
        hash.word(self.regrowth);
        (0..self.count).for_each(|at| hash.vector(self.position(at)));
    }
}
