//! What each tool does to a landing site. Pads and towers settle on whatever is under them.

use super::stroke::{next_of, simplify};
use super::{Fault, Stroke, Tool};
use crate::math::{Vec2, vec2};
use crate::modes::landing::guide::{LOWEST_CRUISE, detour, tight_spot};
use crate::modes::landing::terrain::{terrain, through};
use crate::pack::{Pack, Pad, Site, Structure, Wind};

/// In metres, as are all these: how far the land may stray from a drawn line.
const TOLERANCE: f32 = 9.0;
const ELEVATIONS: [f32; 2] = [-60.0, 330.0];
const FARTHEST: f32 = 3000.0;
const MAIN_WIDTHS: [f32; 4] = [28.0, 44.0, 64.0, 96.0];
const WINDS: [f32; 4] = [-12.0, -6.0, 0.0, 6.0];
const NEAREST_START: f32 = 300.0;
const MOST_POINTS: usize = 120;
const MOST_TOWERS: usize = 30;
const MOST_PADS: usize = 5;

pub fn plain() -> Site {
    let land = vec![[-1700.0, 20.0], [-1100.0, 70.0], [-650.0, 10.0], [0.0, 0.0], [560.0, 40.0]];
    Site { land, theme: Pack::core().sites[0].theme.clone(), ..Site::default() }
}

/// As x and elevation.
fn place_of(point: Vec2) -> [f32; 2] {
    [point.x.clamp(-FARTHEST, FARTHEST), (0.0 - point.y).clamp(ELEVATIONS[0], ELEVATIONS[1])]
}

pub fn edit(site: &mut Site, tool: Tool, stroke: &Stroke) {
    let (before, [x, elevation]) = (site.clone(), place_of(stroke.end()));
    let mut start = site.pads[0].elevation + site.entry.height;
    let pad = stroke.nearest(&mut site.pads.iter().map(|pad| vec2(pad.x, stroke.start().y)), 0.8);
    let tower = stroke.nearest(&mut site.blocks.iter().map(|block| nearest_of(block, stroke.start())), 0.4);
    match (tool, pad, tower) {
        (Tool::Land, ..) => draw_land(site, &profile(stroke)),
        (Tool::Roof, ..) if !stroke.is_tap() => site.ceiling = roof(profile(stroke)),
        (Tool::Tower, _, Some(held)) => (site.blocks[held].x, site.blocks[held].top) = (x, elevation),
        (Tool::Tower, ..) if site.blocks.len() < MOST_TOWERS => {
            let x = pad.filter(|_| stroke.is_tap()).map_or(x, |pad| site.pads[pad].x);
            site.blocks.push(Structure { x, top: elevation, width: 56.0, ..Structure::default() });
        }
        (Tool::Pad, Some(0), _) => site.pads[0].width = next_of(&MAIN_WIDTHS, site.pads[0].width),
        (Tool::Pad, Some(held), _) => site.pads[held].x = x,
        (Tool::Pad, ..) if site.pads.len() < MOST_PADS => {
            site.pads.push(Pad { x, elevation, width: 24.0, worth: 1.3 })
        }
        (Tool::Start, ..) => {
            site.entry.x = x.abs().max(NEAREST_START).copysign(x);
            (site.entry.speed, start) = (site.entry.speed.copysign(-x), -stroke.end().y);
        }
        (Tool::Erase, Some(held @ 1..), _) => drop(site.pads.remove(held)),
        (Tool::Erase, _, Some(held)) => drop(site.blocks.remove(held)),
        (Tool::Erase, ..) if -stroke.start().y > through(&site.ceiling, stroke.start().x) - 30.0 => {
            site.ceiling.clear()
        }
        _ => {}
    }
    if *site != before || tool == Tool::Start {
        settle(site, start, tool != Tool::Start);
    }
}

fn nearest_of(block: &Structure, point: Vec2) -> Vec2 {
    point.clamp(
        vec2(block.x - block.width / 2.0, -block.top),
        vec2(block.x + block.width / 2.0, block.depth - block.top),
    )
}

/// A stroke from left to right, without whatever doubles back.
fn profile(stroke: &Stroke) -> Vec<[f32; 2]> {
    let mut line = simplify(&stroke.points, TOLERANCE);
    if stroke.end().x < stroke.start().x {
        line.reverse();
    }
    let mut points: Vec<[f32; 2]> = Vec::new();
    for point in line.into_iter().map(place_of).take(MOST_POINTS) {
        points.extend(points.last().is_none_or(|last| point[0] >= last[0] + 15.0).then_some(point));
    }
    points
}

fn draw_land(site: &mut Site, line: &[[f32; 2]]) {
    let after = |x: f32| site.land.partition_point(|point| point[0] < x);
    let covered = after(line[0][0] - 60.0)..after(line[line.len() - 1][0] + 60.0);
    if site.land.len() - covered.len() + line.len() <= MOST_POINTS {
        site.land.splice(covered, line.iter().copied());
    }
}

/// A cavern opens to the left, and closes behind the pad. Its underside stays inside the hill over it.
fn roof(mut line: Vec<[f32; 2]>) -> Vec<[f32; 2]> {
    let highest = line[0][1] + 150.0;
    line.iter_mut().for_each(|point| point[1] = point[1].min(highest));
    let [end, elevation] = line[line.len() - 1];
    let back = (end + 20.0).max(160.0);
    line.extend([[back, elevation], [back + 260.0, -90.0], [back + 700.0, -110.0]]);
    line
}

/// Keeps the start at its elevation, or with `lifts` raises it until the land ahead can be climbed over.
fn settle(site: &mut Site, start: f32, lifts: bool) {
    for block in site.blocks.iter_mut().filter(|_| !site.land.is_empty() && !site.sea) {
        let ground = through(&site.land, block.x).round();
        block.top = block.top.max(ground + 12.0).min(1000.0);
        block.depth = (block.top - ground.min(ELEVATIONS[0]) + 30.0).clamp(4.0, 600.0);
    }
    for pad in site.pads.iter_mut().filter(|_| !site.land.is_empty()) {
        let tops = site.blocks.iter().filter(|block| (block.x - pad.x).abs() < block.width / 2.0);
        pad.elevation = tops
            .map(|block| block.top)
            .fold(through(&site.land, pad.x).round(), f32::max)
            .clamp(-1000.0, 1000.0);
    }
    site.entry.height = (start - site.pads[0].elevation).clamp(0.0, 2000.0);
    if lifts {
        let needed = detour(site, &terrain(site, 0.0)).last().map_or(LOWEST_CRUISE, |height| height.ceil());
        site.entry.height = site.entry.height.max(needed.min(2000.0));
    }
}

/// The built-in sites whose ground is dry land, and the place among them of the one that this looks like.
fn worlds(site: &Site) -> (Vec<&'static Site>, Option<usize>) {
    let worlds: Vec<_> =
        Pack::core().sites.iter().filter(|world| !world.sea && !world.land.is_empty()).collect();
    let place = worlds.iter().position(|world| world.theme == site.theme);
    (worlds, place)
}

pub fn settings(site: &Site) -> [String; 2] {
    let (worlds, place) = worlds(site);
    let wind = match site.wind.steady * site.entry.x.signum() {
        _ if site.density == 0.0 => "No air".into(),
        0.0 => "No wind".into(),
        speed => format!("{}wind {:.0}", if speed > 0.0 { "Head" } else { "Tail" }, speed.abs()),
    };
    [format!("World: {}", place.map_or("its own", |place| &worlds[place].name)), wind]
}

pub fn cycle(site: &mut Site, setting: usize) {
    if setting == 0 {
        let (worlds, place) = worlds(site);
        let world = worlds[place.map_or(0, |place| place + 1) % worlds.len()];
        (site.theme, site.gravity, site.density) = (world.theme.clone(), world.gravity, world.density);
        (site.entry.hover, site.entry.speed) = (world.entry.hover, world.entry.speed.copysign(-site.entry.x));
    } else if site.density > 0.0 {
        let steady = next_of(&WINDS, site.wind.steady);
        site.wind = Wind { steady, gusts: steady.abs() / 3.0 };
    }
}

pub fn fault(site: &Site) -> Option<Fault> {
    let (terrain, start) =
        (terrain(site, 0.0), site.pads[0].centre() + vec2(site.entry.x, -site.entry.height));
    let is_buried = terrain.ground.at(start.x).is_some_and(|ground| ground < start.y + 4.0)
        || terrain
            .summit
            .at(start.x)
            .zip(terrain.ceiling.at(start.x))
            .is_some_and(|(top, under)| (top..under).contains(&start.y))
        || site.blocks.iter().any(|block| nearest_of(block, start).distance(start) < 8.0);
    if is_buried {
        return Some(Fault { at: start, words: "The ship starts inside something solid. Move the start." });
    }
    let at = tight_spot(site, &terrain)?;
    Some(Fault {
        at,
        words: "There is no room to fly under the roof here. Raise it, or lower what is below.",
    })
}
