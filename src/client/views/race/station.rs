//! The station around a track: hull, floor, markings and lit walls.

use ramjet::math::{Vec2, direction};
use ramjet::modes::race::course::{Cell, Course, Panel};
use ramjet::pack::{Deck, Gate, Seams, TrackTheme};

use super::looks::{self, Finish, SPRING};
use super::marks::{Marks, spread};
use super::{outside, props};
use crate::client::draw::color::{CLEAR, SPACE, WHITE};
use crate::client::draw::{Color, Painter, Rect, scatter};

pub const METAL: Color = Color::hex(0x1c2240);
pub const RIM: Color = Color::hex(0x56639c);
/// How far the hull reaches out from a wall, in units.
pub const HULL: f32 = 34.0;
/// How far a wall's light reaches over the floor.
const WASH: f32 = 70.0;
const ARROW_SPACING: f32 = 230.0;

/// A chevron on the floor.
struct Arrow {
    at: Vec2,
    along: Vec2,
}

pub struct Station {
    pub finish: Finish,
    ground: Marks,
    walls: Marks,
    arrows: Vec<Arrow>,
}

impl Station {
    /// A station that is `marked` for racing has lines and arrows on its floor.
    pub fn new(course: &Course, marked: bool) -> Self {
        let finish = looks::finish(&course.track.theme);
        let (mut ground, mut walls) = (Marks::default(), Marks::default());
        outside::build(&mut ground, course, &finish);
        hull(&mut ground, &course.panels, &finish);
        course.cells.iter().for_each(|cell| ground.quad(corners(cell), [finish.floor; 4]));
        course.cells.iter().for_each(|cell| floor(&mut ground, cell, &course.track.theme, &finish));
        course.panels.iter().for_each(|panel| wash(&mut ground, course, panel, &finish));
        if marked {
            chequer(&mut ground, course.start_line());
            course.track.laps.is_none().then(|| chequer(&mut ground, course.finish_line()));
        }
        course.shuttles.iter().for_each(|shuttle| props::rail(&mut ground, shuttle, &finish));
        course.panels.iter().for_each(|panel| wall(&mut walls, panel, &finish));
        course.islands.iter().for_each(|island| props::planter(&mut walls, island, &finish));
        Self { arrows: if marked { arrows(course) } else { Vec::new() }, finish, ground, walls }
    }

    /// `beat` runs from 0 to 1 between beats; a wave of light runs along the arrows with it.
    pub fn draw(&self, paint: &mut Painter, view: Rect, beat: f32) {
        self.ground.draw(paint, view);
        for (index, arrow) in self.arrows.iter().enumerate().filter(|(_, arrow)| view.contains(arrow.at)) {
            let lit = (index as f32 / 5.0 - beat).rem_euclid(1.0).powi(3);
            let color = self.finish.floor.mix(self.finish.light, 0.25 + 0.4 * lit);
            let (tip, back, side) =
                (arrow.at + arrow.along * 11.0, arrow.along * -22.0, arrow.along.perp() * 26.0);
            paint.path(&[tip + back - side, tip, tip + back + side], 6.0, color);
        }
        self.walls.draw(paint, view);
    }
}

/// For high contrast: a white edge on every wall.
pub fn outline(paint: &mut Painter, course: &Course) {
    let width = 3.0 * paint.point();
    course.panels.iter().for_each(|panel| paint.line(panel.from, panel.to, width, WHITE));
}

fn corners(cell: &Cell) -> [Vec2; 4] {
    [cell.entry.left, cell.exit.left, cell.exit.right, cell.entry.right]
}

/// The unit vector from a wall toward its floor.
pub fn inward(panel: &Panel) -> Vec2 {
    (panel.to - panel.from).normalize_or_zero().perp()
}

/// Broad strokes along every wall. The floor, painted later, hides their inner halves.
fn hull(marks: &mut Marks, panels: &[Panel], finish: &Finish) {
    let rim = RIM.mix(finish.light, 0.25);
    let metal = METAL.mix(finish.floor, 0.3);
    for (reach, color) in [(HULL, rim), (HULL - 2.0, metal.shade(1.3)), (HULL - 9.0, metal.shade(0.7))] {
        panels.iter().for_each(|panel| marks.line(panel.from, panel.to, reach * 2.0, color));
    }
    for panel in panels {
        let (out, along) = (-inward(panel), inward(panel).perp());
        for (index, at) in spread(panel.from, panel.to, 75.0).enumerate() {
            if index % 2 == 0 {
                marks.plate(at + out * 20.0, along * 9.0, out * 19.0, metal.shade(1.6), rim.shade(0.8));
            } else {
                let at = at + out * 16.0;
                marks.line(at - along * 13.0, at + along * 13.0, 4.0, finish.light.shade(0.75));
            }
        }
    }
}

fn floor(marks: &mut Marks, cell: &Cell, theme: &TrackTheme, finish: &Finish) {
    let tint = |amount| finish.floor.mix(finish.light, amount);
    for &Seams { heading, spacing } in &theme.seams {
        seams(marks, cell, direction(heading.to_radians()), spacing, tint(0.11));
    }
    let lane = |share: f32| [cell.entry, cell.exit].map(|gate| gate.left.lerp(gate.right, share));
    let open =
        |at: &Vec2| cell.crossings.iter().all(|crossing| (*at - *crossing).dot(cell.along).abs() > 125.0);
    for [from, to] in [lane(0.24), lane(0.76)] {
        let along = (to - from).normalize_or_zero();
        match theme.deck {
            Deck::Docks => spread(from, to, 110.0).for_each(|at| marks.lamp(at, 2.0, tint(0.45))),
            Deck::Observatory => spread(from, to, 55.0).for_each(|at| reflected_star(marks, at, finish)),
            Deck::Reactor => {
                marks.line(from, to, 17.0, tint(0.1));
                marks.line(from, to, 4.0, tint(0.3));
                spread(from, to, 130.0)
                    .for_each(|at| marks.plate(at, along * 4.0, along.perp() * 12.0, tint(0.1), tint(0.25)));
            }
            Deck::Transit => {
                let dashes = spread(from, to, 84.0).filter(open);
                dashes.for_each(|at| marks.line(at - along * 18.0, at + along * 18.0, 4.0, tint(0.26)));
            }
            Deck::Garden | Deck::Cargo => {}
        }
    }
    for (crossing, side) in cell.crossings.iter().flat_map(|&at| [(at, -1.0), (at, 1.0)]) {
        let (line, half) = (crossing + cell.along * side * 140.0, cell.along.perp() * 100.0);
        for at in spread(line - half, line + half, 25.0) {
            marks.line(at - cell.along * 16.0, at + cell.along * 16.0, 11.0, finish.floor.mix(WHITE, 0.22));
        }
    }
}

/// One family of parallel lines, fixed to the world so that it runs on unbroken from cell to cell.
fn seams(marks: &mut Marks, cell: &Cell, along: Vec2, spacing: f32, color: Color) {
    let offsets = corners(cell).map(|corner| corner.dot(along.perp()) / spacing);
    let (low, high) =
        (offsets.into_iter().fold(f32::MAX, f32::min), offsets.into_iter().fold(f32::MIN, f32::max));
    let (middle, reach) = (cell.entry.centre().dot(along), cell.length + 600.0);
    for line in low.ceil() as i32..=high.floor() as i32 {
        let [from, to] =
            [-reach, reach].map(|end| along.perp() * (line as f32 * spacing) + along * (middle + end));
        if let Some((first, last)) = cell.overlap(from, to) {
            marks.line(from.lerp(to, first), from.lerp(to, last), 2.0, color);
        }
    }
}

fn reflected_star(marks: &mut Marks, near: Vec2, finish: &Finish) {
    let dice = |salt| scatter(near.x as i32, near.y as i32, salt);
    let at = near + direction(dice(1) * 7.0) * (dice(2) * 48.0);
    marks.lamp(at, 0.8 + dice(3).powi(3) * 1.6, finish.light.mix(WHITE, dice(4)).shade(0.55));
}

fn wash(marks: &mut Marks, course: &Course, panel: &Panel, finish: &Finish) {
    // Light runs in along the gates, so that the washes of neighbouring panels meet without a seam.
    let reach = |end: Vec2| {
        let mut gates = course.cells.iter().flat_map(|cell| [cell.entry, cell.exit]);
        let gate = gates.find(|gate| gate.left.distance(end).min(gate.right.distance(end)) < 0.5);
        let across = gate.map(|gate| (gate.centre() - end).normalize());
        end + across.filter(|across| across.dot(inward(panel)) > 0.3).unwrap_or(inward(panel)) * WASH
    };
    let light = if panel.mirror { SPRING.fade(0.22) } else { finish.light.fade(0.17) }.light();
    marks.quad([panel.from, panel.to, reach(panel.to), reach(panel.from)], [light, light, CLEAR, CLEAR]);
}

fn wall(marks: &mut Marks, panel: &Panel, finish: &Finish) {
    if !panel.mirror {
        return marks.neon(panel.from, panel.to, 3.0, finish.light);
    }
    let out = -inward(panel);
    marks.line(panel.from + out * 12.0, panel.to + out * 12.0, 24.0, SPACE.mix(SPRING, 0.1));
    let coil: Vec<_> = spread(panel.from, panel.to, 13.0).zip([5.0, 20.0].into_iter().cycle()).collect();
    for pair in coil.windows(2) {
        marks.line(pair[0].0 + out * pair[0].1, pair[1].0 + out * pair[1].1, 2.0, SPRING.shade(0.7));
    }
    marks.neon(panel.from, panel.to, 5.0, SPRING);
}

fn chequer(marks: &mut Marks, gate: Gate) {
    let columns = (gate.left.distance(gate.right) / 20.0).round() as i32;
    let (across, along) = ((gate.right - gate.left) / columns as f32, gate.forward * 20.0);
    for (column, row) in (0..columns).flat_map(|column| (0..3).map(move |row| (column, row))) {
        let at = gate.left + across * column as f32 + along * row as f32;
        let color = if (column + row) % 2 == 0 { WHITE.fade(0.6) } else { SPACE.fade(0.7) };
        marks.quad([at, at + across, at + across + along, at + along], [color; 4]);
    }
    [gate.left, gate.right]
        .into_iter()
        .for_each(|post| marks.glow(post + along * 1.5, 110.0, WHITE.fade(0.4)));
}

fn arrows(course: &Course) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for cell in &course.cells {
        let first = (cell.distance / ARROW_SPACING + 0.5).ceil() as u32;
        let offsets = (first..).map(|count| (count as f32 - 0.5) * ARROW_SPACING - cell.distance);
        let places = offsets
            .take_while(|&offset| offset < cell.length)
            .map(|offset| cell.entry.centre() + cell.along * offset);
        let clear = |at: &Vec2| {
            let lines = [course.start_line().centre(), course.finish_line().centre()];
            cell.crossings.iter().chain(&lines).all(|other| other.distance(*at) > 110.0)
        };
        arrows.extend(places.filter(clear).map(|at| Arrow { at, along: cell.along }));
    }
    arrows
}
