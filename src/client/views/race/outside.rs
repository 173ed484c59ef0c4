//! What is bolted to the outside of each deck: berths, dishes, domes, tanks, platforms and containers.

use ramjet::math::{Vec2, direction, nearest_on_segment};
use ramjet::modes::race::course::Course;
use ramjet::pack::Deck;

use super::looks::Finish;
use super::marks::{Marks, spread};
use super::props;
use super::station::{HULL, METAL, RIM, inward};
use crate::client::draw::color::{GOLD, HURT, SPACE, WHITE};
use crate::client::draw::{Color, scatter};

/// Every module fits a circle of this radius, in units.
const SIZE: f32 = 85.0;
/// Modules are dimmer than the track, so that the eye stays on the race.
const EDGE: Color = RIM.shade(0.72);

/// The place of one module.
#[derive(Clone, Copy)]
struct Berth {
    center: Vec2,
    /// Away from the wall.
    out: Vec2,
    along: Vec2,
    light: Color,
}

impl Berth {
    fn at(self, along: f32, out: f32) -> Vec2 {
        self.center + self.along * along + self.out * out
    }

    fn dice(self, salt: u32) -> f32 {
        scatter(self.center.x as i32, self.center.y as i32, salt)
    }

    fn plate(self, marks: &mut Marks, [along, out]: [f32; 2], [long, deep]: [f32; 2], fill: Color) {
        marks.plate(
            self.at(along, out),
            self.along * long,
            self.out * deep,
            fill,
            EDGE.mix(fill.shade(2.2), 0.5),
        );
    }

    /// A shaded drum, seen from above.
    fn drum(self, marks: &mut Marks, center: Vec2, radius: f32) {
        marks.disc(center, radius, EDGE);
        marks.disc(center, radius - 2.0, METAL.shade(0.7));
        marks.glow(center - radius * 0.25, radius * 0.8, RIM.mix(self.light, 0.3).fade(0.4));
    }
}

pub fn build(marks: &mut Marks, course: &Course, finish: &Finish) {
    let modules: [fn(&mut Marks, Berth); 2] = match course.track.theme.deck {
        Deck::Docks => [moored_ship, solar_wing],
        Deck::Observatory => [dish, solar_wing],
        Deck::Garden => [dome, dome],
        Deck::Reactor => [tank, radiator],
        Deck::Transit => [platform, platform],
        Deck::Cargo => [containers, moored_ship],
    };
    let mut taken: Vec<Vec2> = Vec::new();
    for panel in &course.panels {
        let out = -inward(panel);
        for foot in spread(panel.from, panel.to, 2.5 * SIZE) {
            let center = foot + out * (HULL + SIZE + 10.0);
            let berth = Berth { center, out, along: out.perp(), light: finish.light };
            let mut walls = course.panels.iter().map(|wall| nearest_on_segment(center, wall.from, wall.to));
            let free = walls.all(|wall| wall.distance(center) > HULL + SIZE)
                && taken.iter().all(|other| other.distance(center) > 2.1 * SIZE);
            if free && berth.dice(0) < 0.72 {
                taken.push(center);
                truss(marks, foot, center);
                modules[usize::from(berth.dice(1) < 0.35)](marks, berth);
            }
        }
    }
}

fn truss(marks: &mut Marks, from: Vec2, to: Vec2) {
    let side = (to - from).normalize().perp() * 9.0;
    [side, -side].into_iter().for_each(|side| marks.line(from + side, to + side, 3.0, EDGE));
    let joints: Vec<_> =
        spread(from, to, 16.0).zip([side, -side].into_iter().cycle()).map(|(at, by)| at + by).collect();
    joints.windows(2).for_each(|pair| marks.line(pair[0], pair[1], 2.0, EDGE.shade(0.7)));
}

fn solar_wing(marks: &mut Marks, berth: Berth) {
    marks.line(berth.center, berth.at(0.0, 70.0), 6.0, EDGE);
    for (along, out) in
        [-40.0, 40.0].into_iter().flat_map(|along| [-36.0, 0.0, 36.0].map(|out| (along, out + 12.0)))
    {
        berth.plate(marks, [along, out], [33.0, 15.0], SPACE.mix(berth.light, 0.2));
        for rib in [-11.0, 11.0] {
            marks.line(
                berth.at(along + rib, out - 14.0),
                berth.at(along + rib, out + 14.0),
                1.5,
                SPACE.fade(0.6),
            );
        }
    }
    marks.lamp(berth.at(0.0, 72.0), 2.5, HURT.shade(0.7));
}

fn moored_ship(marks: &mut Marks, berth: Berth) {
    let nose = if berth.dice(2) < 0.5 { 1.0 } else { -1.0 };
    let at = |along: f32, out: f32| berth.at(along * nose, out);
    for side in [-1.0, 1.0] {
        let wing =
            [at(15.0, side * 14.0), at(-35.0, side * 52.0), at(-62.0, side * 52.0), at(-48.0, side * 14.0)];
        marks.quad(wing, [METAL, METAL.shade(0.6), METAL.shade(0.6), METAL]);
        wing.windows(2).for_each(|edge| marks.line(edge[0], edge[1], 2.0, EDGE));
        marks.lamp(wing[2], 2.0, berth.light.shade(0.8));
    }
    for (width, color) in [(38.0, EDGE), (34.0, METAL.shade(0.9)), (14.0, METAL.shade(1.5))] {
        marks.line(at(-52.0, 0.0), at(58.0, 0.0), width, color);
    }
    marks.line(at(44.0, 0.0), at(60.0, 0.0), 11.0, berth.light.shade(0.6));
}

fn dish(marks: &mut Marks, berth: Berth) {
    let radius = 56.0 + berth.dice(2) * 24.0;
    let feed = berth.center + direction(berth.dice(3) * 7.0) * 18.0;
    berth.drum(marks, berth.center, radius);
    [0.4, 0.72].into_iter().for_each(|share| marks.ring(berth.center, radius * share, 1.5, EDGE.shade(0.7)));
    for strut in 0..3 {
        marks.line(
            berth.center + direction(strut as f32 * 2.094 + berth.dice(4)) * radius,
            feed,
            2.5,
            EDGE.shade(1.3),
        );
    }
    marks.lamp(feed, 4.0, berth.light.shade(0.8));
}

fn dome(marks: &mut Marks, berth: Berth) {
    let radius = 58.0 + berth.dice(2) * 26.0;
    berth.drum(marks, berth.center, radius);
    for plant in 0..5 {
        let at = berth.center + direction(plant as f32 * 1.257 + berth.dice(3)) * radius * 0.52;
        props::plant(marks, at, radius * (0.22 + 0.12 * berth.dice(plant + 4)), berth.light.shade(0.5));
    }
    marks.ring(berth.center, radius - 8.0, 1.5, berth.light.fade(0.3));
    marks.lamp(berth.center, 5.0, GOLD.shade(0.6));
}

fn tank(marks: &mut Marks, berth: Berth) {
    let radius = 52.0 + berth.dice(2) * 26.0;
    berth.drum(marks, berth.center, radius);
    marks.disc(berth.center, radius * 0.6, SPACE);
    marks.glow(berth.center, radius * 1.1, berth.light);
    marks.glow(berth.center, radius * 0.45, GOLD.fade(0.8));
    for spoke in 0..8 {
        let way = direction(spoke as f32 * 0.785);
        marks.line(
            berth.center + way * radius * 0.28,
            berth.center + way * radius * 0.8,
            7.0,
            METAL.shade(0.7),
        );
    }
    marks.ring(berth.center, radius * 0.6, 2.5, EDGE);
}

fn radiator(marks: &mut Marks, berth: Berth) {
    marks.line(berth.at(-66.0, 0.0), berth.at(66.0, 0.0), 10.0, EDGE);
    for fin in -3..=3 {
        let along = fin as f32 * 21.0;
        berth.plate(marks, [along, 0.0], [7.0, 52.0], METAL.shade(0.6));
        marks.line(berth.at(along, -42.0), berth.at(along, 42.0), 3.0, berth.light.shade(0.55));
    }
    marks.glow(berth.center, 100.0, berth.light.fade(0.3));
}

fn platform(marks: &mut Marks, berth: Berth) {
    berth.plate(marks, [0.0, -36.0], [70.0, 16.0], METAL);
    marks.line(
        berth.at(-56.0, -36.0),
        berth.at(-56.0 + 112.0 * berth.dice(2), -36.0),
        4.0,
        berth.light.shade(0.6),
    );
    marks.line(berth.at(-88.0, 8.0), berth.at(88.0, 8.0), 4.0, EDGE);
    for (width, color) in [(42.0, EDGE), (38.0, METAL.shade(1.1))] {
        marks.line(berth.at(-54.0, 8.0), berth.at(54.0, 8.0), width, color);
    }
    for window in -2..=2 {
        let lit = GOLD.mix(WHITE, 0.3).shade(if berth.dice((window + 9) as u32) < 0.7 { 0.55 } else { 0.15 });
        marks.line(berth.at(window as f32 * 24.0, 1.0), berth.at(window as f32 * 24.0, 15.0), 12.0, lit);
    }
}

fn containers(marks: &mut Marks, berth: Berth) {
    const PAINTS: [u32; 4] = [0x4a2a16, 0x16304a, 0x421c24, 0x2c3a22];
    for slot in (0..6).filter(|&slot| slot < 2 || berth.dice(slot + 10) < 0.8) {
        let (along, out) = ((slot % 2) as f32 * 78.0 - 39.0, (slot / 2) as f32 * 38.0 - 44.0);
        let paint = Color::hex(PAINTS[(berth.dice(slot + 2) * 4.0) as usize % 4]);
        berth.plate(marks, [along, out], [36.0, 16.0], paint);
        for rib in [-22.0, -8.0, 8.0, 22.0] {
            marks.line(
                berth.at(along + rib, out - 10.0),
                berth.at(along + rib, out + 10.0),
                2.0,
                paint.shade(0.5),
            );
        }
    }
}
