//! What each tool does to a track. The player gives a line, and its corners are fitted for them.

use super::stroke::{next_of, simplify};
use super::{Fault, Stroke, Tool};
use crate::math::{Vec2, nearest_on_segment, vec2};
use crate::pack::{Corner, Flaw, MOST_NODES, Node, Obstacle, Pack, Track};

/// From the centre line to each wall. A new road has the second, and the first where that does not fit.
const REACHES: [f32; 4] = [85.0, 130.0, 190.0, 260.0];
/// The inner radius of a round corner.
const RADII: [f32; 2] = [20.0, 320.0];
/// The straight that is left between two corners, and before the start line.
const STRAIGHTS: [f32; 2] = [8.0, 140.0];
/// A drawn line may stray this far from the road, and must be this long.
const TOLERANCE: f32 = 75.0;
const SHORTEST_LINE: f32 = 1200.0;
/// A line that ends this near its start makes a circuit.
const CLOSING_GAP: f32 = 560.0;
const FARTHEST: f32 = 5000.0;
const MOST_OBSTACLES: usize = 40;
const MOST_LAPS: u32 = 5;

pub fn plain() -> Track {
    Track { laps: Some(3), theme: Pack::core().tracks[0].theme.clone(), ..Track::default() }
}

pub fn edit(track: &mut Track, tool: Tool, stroke: &Stroke) {
    let before = track.clone();
    let corner = stroke.nearest(&mut track.nodes.iter().map(|node| node.at.into()), 3.0);
    match (tool, corner.map(|index| &mut track.nodes[index])) {
        (Tool::Road, _) => draw_road(track, &stroke.points),
        (Tool::Move, _) => drag(track, stroke),
        (Tool::Width, Some(node)) => node.reach = next_of(&REACHES, node.reach),
        (Tool::Mirror, Some(node)) if node.corner == Corner::Mirror => node.corner = Corner::Square,
        (Tool::Mirror, Some(node)) => node.corner = Corner::Mirror,
        (Tool::Pillar | Tool::Pod, _) if before.obstacles.len() < MOST_OBSTACLES => {
            place(track, tool, stroke)
        }
        (Tool::Erase, _) => erase(track, stroke),
        _ => {}
    }
    if track.nodes != before.nodes {
        fit_corners(track);
    }
    track.par = before.par.filter(|_| *track == before);
}

fn within_bounds(point: Vec2) -> [f32; 2] {
    point.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST)).into()
}

fn node_at(point: Vec2) -> Node {
    Node { at: within_bounds(point.round()), reach: REACHES[1], corner: Corner::Square }
}

/// The ends of each straight of the centre line, by the node that it leaves.
fn legs(track: &Track) -> Vec<[Vec2; 2]> {
    let (count, at) = (track.nodes.len(), |index: usize| Vec2::from(track.nodes[index].at));
    (0..count - usize::from(track.laps.is_none())).map(|from| [at(from), at((from + 1) % count)]).collect()
}

/// Replaces the whole road. A line that no road can follow changes nothing.
fn draw_road(track: &mut Track, line: &[Vec2]) {
    let length = |line: &[Vec2]| line.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>();
    if length(line) < SHORTEST_LINE {
        return;
    }
    // A finger often runs on past where it began.
    let gap = |index: usize| line[index].distance(line[0]);
    let tail = (0..line.len()).rev().take_while(|index| gap(*index) < CLOSING_GAP);
    let closing = tail.reduce(|a, b| if gap(b) < gap(a) { b } else { a }).filter(|index| *index > 0);
    let mut corners = simplify(&line[..closing.map_or(line.len(), |index| index + 1)], TOLERANCE);
    let laps = closing.map(|_| track.laps.unwrap_or(3));
    if laps.is_some() {
        corners.pop();
    } else {
        // The grid stands before the start, and there is room to stop after the finish.
        let beyond = |end: Vec2, next: Vec2| end + (end - next).normalize_or_zero() * 260.0;
        let last = corners.len() - 1;
        corners.push(beyond(corners[last], corners[last - 1]));
        corners.insert(0, beyond(corners[0], corners[1]));
    }
    corners.truncate(MOST_NODES - 1);
    let mut drawn = Track { laps, nodes: corners.into_iter().map(node_at).collect(), ..track.clone() };
    drawn.obstacles.clear();
    if mend(&mut drawn, laps.is_none()) && (laps.is_none() || place_start(&mut drawn)) {
        *track = drawn;
    }
}

/// Starts a circuit on its longest straight.
fn place_start(track: &mut Track) -> bool {
    let legs = legs(track);
    let length = |index: usize| legs[index][0].distance(legs[index][1]);
    let longest =
        (0..legs.len()).fold(0, |best, index| if length(index) > length(best) { index } else { best });
    track.nodes.rotate_left(longest + 1);
    track.nodes.insert(0, node_at(legs[longest][0].lerp(legs[longest][1], 0.6)));
    mend(track, true)
}

/// Narrows, and then drops, each corner that a road cannot take. Returns whether a road is left.
fn mend(track: &mut Track, has_start: bool) -> bool {
    while track.nodes.len() >= track.fewest_nodes() {
        fit_corners(track);
        let count = track.nodes.len();
        let (index, flaw) = match track.flaw() {
            None => return true,
            Some((_, Flaw::Grid)) if !has_start => return true,
            Some(flaw) => flaw,
        };
        let before = (index + count - 1) % count;
        if flaw == Flaw::Near && track.nodes[index].reach.max(track.nodes[before].reach) > REACHES[0] {
            (track.nodes[index].reach, track.nodes[before].reach) = (REACHES[0], REACHES[0]);
        } else {
            let is_start = has_start && index == track.start_node();
            track.nodes.remove(if is_start && track.laps.is_some() { before } else { index });
        }
    }
    false
}

/// Rounds each corner as widely as the straights on both sides have room for.
fn fit_corners(track: &mut Track) {
    let count = track.nodes.len();
    let turns: Vec<f32> = (0..count).map(|index| track.bend(index).1.abs()).collect();
    let mut radii = vec![f32::MAX; count];
    for (from, [a, b]) in legs(track).into_iter().enumerate() {
        let to = (from + 1) % count;
        let room = a.distance(b) - STRAIGHTS[usize::from(to == track.start_node())];
        let radius = room / (libm::tanf(turns[from] / 2.0) + libm::tanf(turns[to] / 2.0)).max(0.01);
        (radii[from], radii[to]) = (radii[from].min(radius), radii[to].min(radius));
    }
    for ((node, turn), radius) in track.nodes.iter_mut().zip(turns).zip(radii) {
        let inner = (radius - node.reach).floor().min(RADII[1]);
        node.corner = match node.corner {
            _ if turn.to_degrees() < 6.0 => Corner::Square,
            Corner::Mirror => Corner::Mirror,
            _ if inner < RADII[0] => Corner::Square,
            _ => Corner::Round(inner),
        };
    }
}

/// Moves a corner or the end of an obstacle, or pulls a new corner out of a straight.
fn drag(track: &mut Track, stroke: &Stroke) {
    let legs = legs(track);
    let ends =
        track.obstacles.iter_mut().flat_map(|obstacle| obstacle.to.iter_mut().chain([&mut obstacle.at]));
    let mut handles: Vec<_> = ends.chain(track.nodes.iter_mut().map(|node| &mut node.at)).collect();
    if let Some(held) = stroke.nearest(&mut handles.iter().map(|at| Vec2::from(**at)), 1.0) {
        *handles[held] = within_bounds(Vec2::from(*handles[held]) + stroke.end() - stroke.start());
    } else if let Some(leg) =
        stroke.nearest(&mut legs.iter().map(|[a, b]| nearest_on_segment(stroke.start(), *a, *b)), 1.3)
        && track.nodes.len() < MOST_NODES
        && !stroke.is_tap()
    {
        track.nodes.insert(leg + 1, Node { reach: track.nodes[leg].reach, ..node_at(stroke.end()) });
    }
}

/// A tap leaves a pillar, or a pod that crosses the road. A drag leaves an island, or gives the pod's rail.
fn place(track: &mut Track, tool: Tool, stroke: &Stroke) {
    let (mut from, mut to) = (stroke.start(), (!stroke.is_tap()).then(|| stroke.end()));
    if tool == Tool::Pod && to.is_none() {
        let legs = legs(track);
        let leg = stroke.nearest(&mut legs.iter().map(|[a, b]| nearest_on_segment(from, *a, *b)), f32::MAX);
        let across = leg.map_or(Vec2::X, |leg| (legs[leg][1] - legs[leg][0]).normalize_or_zero().perp());
        let half = (across * 100.0).round();
        (from, to) = (from - half, Some(from + half));
    }
    let ticks = to.filter(|_| tool == Tool::Pod).map(|to| (from.distance(to) as u32).clamp(200, 3600));
    track.obstacles.push(Obstacle {
        at: within_bounds(from),
        to: to.map(within_bounds),
        radius: 34.0,
        ticks,
    });
}

fn nearest_of(obstacle: &Obstacle, point: Vec2) -> Vec2 {
    let at = obstacle.at.into();
    obstacle.to.filter(|to| *to != obstacle.at).map_or(at, |to| nearest_on_segment(point, at, to.into()))
}

/// Rubs out the obstacles along the way, or if there are none, the corner where it began.
fn erase(track: &mut Track, stroke: &Stroke) {
    let count = track.obstacles.len();
    let is_hit = |obstacle: &Obstacle, point: &Vec2| {
        nearest_of(obstacle, *point).distance(*point) < stroke.fingertip.x
    };
    track.obstacles.retain(|obstacle| !stroke.points.iter().any(|point| is_hit(obstacle, point)));
    let can_spare = track.obstacles.len() == count && track.nodes.len() > track.fewest_nodes();
    if let Some(index) =
        stroke.nearest(&mut track.nodes.iter().map(|node| node.at.into()), 1.0).filter(|_| can_spare)
    {
        track.nodes.remove(index);
    }
}

/// The place among the built-in tracks of the one that it looks like.
fn look_of(track: &Track) -> Option<usize> {
    Pack::core().tracks.iter().position(|other| other.theme == track.theme)
}

pub fn settings(track: &Track) -> [String; 2] {
    let look = look_of(track).map_or("its own", |look| &Pack::core().tracks[look].name);
    [format!("Look: {look}"), track.laps.map_or("A to B".into(), |laps| format!("Laps: {laps}"))]
}

pub fn cycle(track: &mut Track, setting: usize) {
    let looks = &Pack::core().tracks;
    if setting == 0 {
        track.theme = looks[look_of(track).map_or(0, |look| look + 1) % looks.len()].theme.clone();
    } else {
        track.laps = track.laps.map(|laps| laps % MOST_LAPS + 1);
    }
}

pub fn fault(track: &Track) -> Option<Fault> {
    if let Some((index, flaw)) = track.flaw() {
        let words = match flaw {
            Flaw::Sharp | Flaw::Slight => "This corner is too sharp. Open it out, or erase it.",
            Flaw::Near => "This corner is too near the one before. Move them apart, or narrow the road.",
            Flaw::Grid => "The grid needs a longer straight before the start line.",
        };
        return Some(Fault { at: track.nodes[index].at.into(), words });
    }
    let line = track.gates()[track.start_node()].0;
    let grid = line.centre() - line.forward * 75.0;
    let mut nearest = track.obstacles.iter().map(|obstacle| (nearest_of(obstacle, grid), obstacle.radius));
    let (at, _) = nearest.find(|(at, radius)| at.distance(grid) < radius + vec2(80.0, 50.0).length())?;
    Some(Fault { at, words: "This stands on the starting grid. Move it, or erase it." })
}
