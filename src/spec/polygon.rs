//! A polygon's edges, and what makes a list of points a usable one.

use crate::math::{Vec2, nearest_on_segment};

/// Each corner with the next, the last with the first.
pub fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// The point of an outline that is nearest to `point`. With few edges, trying them all is quicker than parry's tree.
pub(crate) fn nearest_on_edge(corners: &[Vec2], point: Vec2) -> Vec2 {
    corners.last().map_or(point, |&last| nearest_on_path(last, corners, point))
}

/// The nearest point of a line that runs from `from` through `corners`.
pub(crate) fn nearest_on_path(mut from: Vec2, corners: &[Vec2], point: Vec2) -> Vec2 {
    let (mut nearest, mut least) = (from, f32::INFINITY);
    for &to in corners {
        let on_edge = nearest_on_segment(point, from, to);
        let distance = on_edge.distance_squared(point);
        if distance < least {
            (nearest, least) = (on_edge, distance);
        }
        from = to;
    }
    nearest
}

/// Returns the signed area, which is positive when x turns toward y, or says what is wrong.
pub fn check(corners: &[Vec2]) -> Result<f32, String> {
    if corners.len() < 3 {
        return Err("a polygon needs at least 3 points".into());
    }
    for (index, (a, b)) in edges(corners).enumerate() {
        if corners[..index].contains(&a) {
            return Err(format!("the point [{}, {}] is repeated", a.x, a.y));
        }
        if edges(corners).take(index).any(|(c, d)| straddles(a, b, c, d) && straddles(c, d, a, b)) {
            return Err(format!("the edge from [{}, {}] crosses another", a.x, a.y));
        }
    }
    let area = edges(corners).map(|(a, b)| (a - corners[0]).perp_dot(b - corners[0])).sum::<f32>() / 2.0;
    if area == 0.0 { Err("its points enclose no area".into()) } else { Ok(area) }
}

/// Whether `c` and `d` are on opposite sides of the line through `a` and `b`.
fn straddles(a: Vec2, b: Vec2, c: Vec2, d: Vec2) -> bool {
    (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
}
