//! A concave polygon of rock, in the forms that collision needs.

use std::ops::Range;

use rapier2d::math::Pose;
use rapier2d::parry::query::{Ray, RayCast};
use rapier2d::parry::shape::{Compound, CompoundFlags, Polyline, Shape, SharedShape, TriMesh};
use rapier2d::parry::utils::point_in_poly2d;

use crate::math::Vec2;
use crate::spec::polygon;

#[derive(Clone)]
pub(super) struct Slab {
    /// Convex pieces, for Rapier.
    pub collider: SharedShape,
    /// The edge alone, since a point deep inside must leave by the edge and not by a seam between pieces.
    border: Polyline,
}

impl Slab {
    pub fn new(corners: &[Vec2]) -> Result<Self, String> {
        let mut corners = corners.to_vec();
        let area = polygon::check(&corners)?;
        if area < 0.0 {
            corners.reverse();
        }
        let count = corners.len() as u32;
        let edges = (0..count).map(|index| [index, (index + 1) % count]).collect();
        let border = Polyline::new(corners.clone(), Some(edges));
        let mut pieces = convex_pieces(corners, area.abs()).ok_or("it cannot be cut into convex pieces")?;
        pieces.set_flags(CompoundFlags::FIX_INTERNAL_EDGES, None);
        Ok(Self { collider: SharedShape::new(pieces), border })
    }

    /// The shortest move that frees a circle, if it overlaps.
    pub fn push_out(&self, center: Vec2, radius: f32) -> Option<Vec2> {
        let nearest = polygon::nearest_on_edge(self.border.vertices(), center);
        freeing_move(center, radius, nearest, self.contains(center))
    }

    /// The same, for a centre that is known to be outside, and nearest to one of these edges.
    #[inline]
    pub fn push_off(&self, edges: Range<u16>, center: Vec2, radius: f32) -> Option<Vec2> {
        let (corners, first) = (self.border.vertices(), usize::from(edges.start));
        let from = corners[first.checked_sub(1).unwrap_or(corners.len() - 1)];
        freeing_move(
            center,
            radius,
            polygon::nearest_on_path(from, &corners[first..edges.end.into()], center),
            false,
        )
    }

    pub fn corners(&self) -> &[Vec2] {
        self.border.vertices()
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point_in_poly2d(point, self.border.vertices())
    }

    /// The share of `step` after which a ray meets the edge.
    pub fn ray(&self, from: Vec2, step: Vec2) -> Option<f32> {
        self.border.cast_local_ray(&Ray::new(from, step), 1.0, true)
    }
}

#[inline(always)]
fn freeing_move(center: Vec2, radius: f32, nearest: Vec2, is_inside: bool) -> Option<Vec2> {
    let to_edge = nearest - center;
    let distance = to_edge.length_squared().sqrt();
    if distance == 0.0 {
        return Some(center.normalize_or(Vec2::X) * radius);
    }
    let depth = if is_inside { distance + radius } else { (distance - radius).min(0.0) };
    (depth != 0.0).then(|| to_edge * (depth / distance))
}

/// Cuts a polygon up. parry's merging of triangles can drop one, so the pieces must add up to the area.
fn convex_pieces(corners: Vec<Vec2>, area: f32) -> Option<Compound> {
    let mesh = TriMesh::from_polygon(corners)?;
    let is_whole = |pieces: &Compound| (pieces.mass_properties(1.0).mass() - area).abs() <= area * 1e-4;
    let triangles =
        || Compound::new(mesh.triangles().map(|piece| (Pose::IDENTITY, SharedShape::new(piece))).collect());
    Compound::decompose_trimesh(&mesh).filter(is_whole).or_else(|| Some(triangles()).filter(is_whole))
}
