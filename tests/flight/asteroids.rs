//! Asteroid masks, their colliders and the streamed field.

use std::time::Instant;

use ramjet::input::Input;
use ramjet::math::{Random, Vec2, nearest_on_segment, vec2};
use ramjet::sim::{Field, RockKind, RockShape, ShapeId, World};
use ramjet::spec::{Stats, polygon};

use rapier2d::parry::shape::Shape;
use rapier2d::parry::utils::point_in_poly2d;

use crate::{assert_near, fly, frictionless, world_with};

const BELT: Field = Field { density: 0.7, radius: (20.0, 150.0), floaters: 0.6 };

fn baked_count(world: &World) -> usize {
    (0..ShapeId::COUNT as u16).filter(|id| world.terrain().shape(ShapeId(*id)).is_some()).count()
}

fn distance_to(outline: &[Vec2], point: Vec2) -> f32 {
    polygon::edges(outline)
        .map(|(a, b)| nearest_on_segment(point, a, b).distance(point))
        .fold(f32::MAX, f32::min)
}

/// The centre of each pixel that is beside one of the other sort.
fn rim(shape: &RockShape) -> impl Iterator<Item = Vec2> {
    let (mask, size) = (&shape.mask, shape.mask.size() as i32);
    let pixels = (0..size).flat_map(move |y| (0..size).map(move |x| (x, y)));
    let differs = |(x, y): &(i32, i32)| {
        [(1, 0), (0, 1), (-1, 0), (0, -1)]
            .iter()
            .any(|(dx, dy)| mask.solid(x + dx, y + dy) != mask.solid(*x, *y))
    };
    pixels.filter(differs).map(move |(x, y)| vec2(x as f32, y as f32) + 0.5 - size as f32 / 2.0)
}

fn convex_pieces(collider: &dyn Shape) -> Vec<Vec<Vec2>> {
    let pieces = collider.as_compound().unwrap().shapes().iter();
    let corners = pieces.map(|(_, piece)| match piece.as_triangle() {
        Some(triangle) => triangle.vertices().to_vec(),
        None => piece.as_convex_polygon().unwrap().points().to_vec(),
    });
    corners.collect()
}

#[test]
fn a_thousand_colliders_match_their_masks_within_two_pixels() {
    let mut random = Random::new(1, "probes");
    let mut dented = 0;
    let shapes = (0..28).flat_map(|seed| (0..ShapeId::COUNT as u16).map(move |id| (seed, id)));
    for (seed, id) in shapes {
        let shape = RockShape::bake(seed, ShapeId(id));
        let collider = shape.collider().unwrap_or_else(|| panic!("seed {seed}, shape {id} was not traced"));
        assert!(
            shape.outline.iter().all(|corner| corner.length() <= shape.radius),
            "seed {seed}, shape {id}"
        );
        for pixel in rim(&shape) {
            assert!(distance_to(&shape.outline, pixel) <= 2.0, "seed {seed}, shape {id}, at {pixel}");
        }
        let pieces = convex_pieces(collider);
        for _ in 0..300 {
            let point = vec2(random.spread(shape.radius), random.spread(shape.radius));
            let agree = pieces.iter().any(|piece| point_in_poly2d(point, piece)) == shape.mask.covers(point);
            assert!(
                agree || distance_to(&shape.outline, point) <= 2.0,
                "seed {seed}, shape {id}, at {point}"
            );
        }
        let mut chords = shape.outline.iter().flat_map(|a| shape.outline.iter().map(|b| a.midpoint(*b)));
        let in_a_dent =
            |point| !shape.mask.covers(point) && distance_to(&shape.outline, point) > shape.radius * 0.08;
        dented += u32::from(shape.kind == RockKind::Asteroid && chords.any(in_a_dent));
    }
    assert!(dented >= 750, "only {dented} of 1008 asteroids have a deep dent");
}

#[test]
fn shapes_are_baked_one_a_tick_and_a_circle_stands_in_until_then() {
    let mut world = world_with(Stats::default());
    world.set_field(BELT);
    let rock = *world.terrain().rocks().next().unwrap();
    let push = world.terrain().push_out(rock.center + vec2(rock.radius - 1.0, 0.0), 5.0).unwrap();
    assert!(push.abs_diff_eq(vec2(6.0, 0.0), 0.01));
    for tick in 1..=20 {
        world.fly(Input::default());
        assert_eq!(baked_count(&world), tick);
    }
}

#[test]
fn the_field_is_endless_and_the_same_on_coming_back() {
    let mut world = world_with(frictionless());
    world.set_field(BELT);
    let mut visit = |at: Vec2| {
        world.place(at, 0.0);
        world.fly(Input::default());
        world.terrain().rocks_near(at, 1500.0).copied().collect::<Vec<_>>()
    };
    let first = visit(vec2(50_000.0, -80_000.0));
    assert!(first.len() > 40 && first.iter().any(|rock| rock.shape.0 >= 36));
    assert_ne!(visit(vec2(-9000.0, 0.0)), first);
    assert_eq!(visit(vec2(50_000.0, -80_000.0)), first);
}

#[test]
fn the_launch_spot_and_an_arena_are_clear() {
    let mut world = world_with(Stats::default());
    world.set_field(Field { density: 1.0, ..BELT });
    assert_eq!(world.terrain().rocks_near(Vec2::ZERO, 200.0).count(), 0);
    world.clear_around(vec2(3000.0, 0.0), 900.0);
    world.place(vec2(3000.0, 0.0), 0.0);
    world.fly(Input::default());
    assert_eq!(world.terrain().rocks_near(vec2(3000.0, 0.0), 900.0).count(), 0);
    assert_ne!(world.terrain().rocks_near(vec2(3000.0, 0.0), 1300.0).count(), 0);
}

#[test]
fn circles_are_pushed_out_to_the_outline_and_no_further() {
    let mut world = world_with(Stats::default());
    world.set_field(BELT);
    fly(&mut world, Input::default(), 45);
    let (terrain, mut random, mut pushed) = (world.terrain(), Random::new(2, "circles"), 0);
    for _ in 0..20_000 {
        let (center, radius) = (vec2(random.spread(2000.0), random.spread(2000.0)), random.range(3.0, 20.0));
        let Some(rock) = terrain.rocks_near(center, radius).next() else {
            assert_eq!(terrain.push_out(center, radius), None);
            continue;
        };
        let gap = distance_to(&terrain.shape(rock.shape).unwrap().outline, center - rock.center);
        if gap > 2.0 {
            let depth = if terrain.blocks(center) { radius + gap } else { (radius - gap).max(0.0) };
            assert_near(terrain.push_out(center, radius).unwrap_or_default().length(), depth, 0.01);
            pushed += u32::from(depth > 0.0);
        }
    }
    assert!(pushed > 1000);
}

#[test]
fn a_ray_stops_at_the_first_rock() {
    let mut world = world_with(Stats::default());
    world.add_asteroid(vec2(800.0, 0.0), 100.0);
    world.add_asteroid(vec2(400.0, 0.0), 100.0);
    fly(&mut world, Input::default(), 2);
    let terrain = world.terrain();
    let reached = terrain.ray(Vec2::ZERO, vec2(1000.0, 0.0)).unwrap() * 1000.0;
    assert!(
        reached < 400.0
            && !terrain.blocks(vec2(reached - 4.0, 0.0))
            && terrain.blocks(vec2(reached + 4.0, 0.0))
    );
    assert_eq!(terrain.ray(Vec2::ZERO, vec2(0.0, 1000.0)), None);
}

#[test]
#[ignore = "a benchmark"]
fn report_baking_time() {
    let milliseconds = |seed: u64, id: u16| {
        let began = Instant::now();
        std::hint::black_box(RockShape::bake(seed, ShapeId(id)));
        began.elapsed().as_secs_f64() * 1000.0
    };
    // The quickest of several tries leaves out time lost to other programs.
    let best = |seed, id| (0..7).map(|_| milliseconds(seed, id)).fold(f64::MAX, f64::min);
    let times: Vec<_> =
        (0..10).flat_map(|seed| (0..ShapeId::COUNT as u16).map(move |id| best(seed, id))).collect();
    let (mean, slowest) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{} shapes: mean {mean:.2} ms, slowest {slowest:.2} ms", times.len());
}
