//! Formations: enemies that are put in the ship's way, just out of sight, in a shape to bowl over or steer round.

use std::f32::consts::TAU;

use super::Map;
use super::director::Brief;
use crate::math::{DT, Random, Vec2, direction, lerp, vec2};
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::{Space, Tick};
use crate::pack::{Chart, Formation, Id, Ranks};

/// A formation stands on a river if one is this near to where it would be, in units.
const RIVER_PULL: f32 = 300.0;
/// A string has this many formations at most, and this many units between two.
const LONGEST_STRING: u32 = 4;
const STRING_GAP: f32 = 280.0;
/// A ship that is slower than this, in units/s, is expected to speed up.
const CRAWL: f32 = 300.0;
/// No formation comes while this many enemies are about.
const MOST_ABOUT: usize = 400;

/// Sends a formation every so often.
#[derive(Clone, Default)]
pub(super) struct Ambusher {
    /// The share of the wait for the next that has passed.
    waited: f32,
}

impl Ambusher {
    /// Waits this many gaps longer than usual for the next.
    pub fn holding_off(gaps: f32) -> Self {
        Self { waited: -gaps }
    }

    pub fn send(&mut self, brief: &Brief, chart: &Chart, map: &Map, space: &mut Space, tick: &mut Tick) {
        let player = brief.player;
        // Only a ship that is going somewhere has a way to stand in.
        if !player.ship().can_ram() {
            return;
        }
        let gap = lerp(chart.formation_gap[0], chart.formation_gap[1], brief.way_through);
        self.waited += brief.crowding * DT / gap;
        if self.waited < 1.0 || space.crowd.len() >= MOST_ABOUT {
            return;
        }
        let (ship, sight) = (player.ship().position, player.beyond_sight(tick.pack.director.distance));
        let mut way = direction(player.course());
        self.waited = 0.0;
        let second = brief.clock as f32 * DT;
        let weights =
            chart.formations.iter().map(|ambush| if second >= ambush.from { ambush.weight } else { 0.0 });
        let mut next = tick.random.weighted(weights).map(|index| chart.formations[index].formation);
        let mut ahead = ship + way * (sight + 250.0);
        for _ in 0..LONGEST_STRING {
            let on_river = space
                .swarm
                .course_near(ahead)
                .filter(|(at, _)| at.distance(ahead) < RIVER_PULL && at.distance(ship) > sight);
            let (at, along) =
                on_river.map_or((ahead, way), |(at, flow)| (at, flow * 1_f32.copysign(flow.dot(way))));
            let Some(formation) = next.filter(|_| !map.is_in_a_place(at)) else { return };
            let length = draw_up(formation, at, along, player, space, tick);
            let length = length + STRING_GAP * tick.odds.size;
            (ahead, way, next) = (at + along * length, along, tick.pack[formation].then.named());
            // The wait begins once the ship could be through, so that no two stand in each other.
            self.waited -= length / player.ship().speed().max(CRAWL) / gap;
        }
    }
}

/// Puts a formation into the world, with its front at a point and its back along a unit direction.
/// Returns how far back it reaches.
pub(super) fn draw_up(
    id: Id<Formation>,
    at: Vec2,
    along: Vec2,
    player: &Player,
    space: &mut Space,
    tick: &mut Tick,
) -> f32 {
    let formation = &tick.pack[id];
    let gap = tick.pack[formation.enemy].radius * tick.odds.size * formation.spacing;
    let (count, luck) = (formation.count, tick.random.spread(1.0));
    let mut length = 0_f32;
    for index in 0..count {
        let spot = spot(&formation.shape, index, count, luck, gap, tick.random);
        let leader = formation.leader.named().filter(|_| index == 0);
        length = length.max(spot.y);
        space.crowd.summon(
            leader.unwrap_or(formation.enemy),
            at + along.perp() * spot.x + along * spot.y,
            player.ship().position,
            tick,
        );
    }
    length
}

/// Where one of `count` stands, to the side and to the back. `luck`, from −1 to 1, is the same for all of them.
fn spot(shape: &Ranks, index: u32, count: u32, luck: f32, gap: f32, random: &mut Random) -> Vec2 {
    let (place, all) = (index as f32, count as f32);
    match shape {
        Ranks::Pins => {
            let row = (((8.0 * place + 1.0).sqrt() - 1.0) / 2.0).floor();
            vec2(place - row * (row + 1.0) / 2.0 - row / 2.0, row * 0.87) * gap
        }
        Ranks::Wedge => {
            let row = index.div_ceil(2) as f32;
            vec2(if index.is_multiple_of(2) { row } else { -row } * 0.6, row * 0.8) * gap
        }
        Ranks::File => vec2(libm::sinf(place / all * TAU) * 110.0 * luck, place * gap),
        Ranks::Wall(opening) => {
            // The opening is never so far out that the river's edge misses it.
            let (across, middle) = ((place + 0.5 - all / 2.0) * gap, luck * 170.0);
            vec2(middle + across + (opening / 2.0).copysign(across), 0.0)
        }
        Ranks::Ring => {
            let radius = gap * (all / TAU).max(1.0);
            let spoke = if index == 0 { Vec2::ZERO } else { direction(place / (all - 1.0) * TAU) };
            vec2(luck * 90.0, radius) + spoke * radius
        }
        Ranks::Slalom(aside) => {
            vec2(aside.copysign(if index.is_multiple_of(2) { luck } else { -luck }), place * gap)
        }
        Ranks::Field => {
            let radius = gap * all.sqrt() / 2.0;
            // A sunflower's spiral leaves no clump and no lane.
            let spread = direction(place * 2.4 + luck * TAU) * radius * ((place + 0.5) / all).sqrt();
            spread + Vec2::Y * radius + random.direction() * gap * 0.15
        }
    }
}
