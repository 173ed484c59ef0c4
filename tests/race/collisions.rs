//! Every row of the collision table. Each scene has a tangential speed of 40, which must survive.

use ramjet::math::{Random, vec2};
use ramjet::sim::flight::saucer::{Field, RADIUS, Refit, Rink, Saucer, Shuttle, Wall};

use crate::bench::*;

fn into_wall(speed: f32, field: Option<Field>) -> Saucer {
    let mut saucer = saucer(0.0, speed, field);
    saucer.velocity.y = 40.0;
    let mut rink = facing_wall(saucer, 20.0);
    coast(&mut rink, 30);
    rink.saucers.remove(0)
}

/// The striker closes at `speed` on a saucer that is going the same way at 50.
fn rear_end(speed: f32, attack: Option<Field>, guard: Option<Field>) -> Vec<Saucer> {
    let mut rink = open_space([saucer(0.0, 50.0 + speed, attack), saucer(36.0, 50.0, guard)]);
    rink.saucers.iter_mut().for_each(|saucer| saucer.velocity.y = 40.0);
    coast(&mut rink, 30);
    rink.saucers
}

#[track_caller]
fn assert_row(attack: Option<Field>, guard: Option<Field>, striker: (f32, u8), struck: (f32, u8)) {
    let saucers = rear_end(200.0, attack, guard);
    assert_state(&saucers[0], (striker.0, 40.0), striker.1);
    assert_state(&saucers[1], (struck.0, 40.0), struck.1);
    assert!(saucers.iter().all(|saucer| saucer.field().is_none()), "both fields are spent");
}

#[test]
fn a_wall_returns_half_the_speed_for_one_damage() {
    assert_state(&into_wall(200.0, None), (-100.0, 40.0), 1);
}

#[test]
fn a_spring_comes_off_a_wall_whole_and_unhurt() {
    assert_state(&into_wall(200.0, SPRING), (-200.0, 40.0), 0);
}

#[test]
fn an_anchor_stops_at_a_wall_for_two_damage() {
    let saucer = into_wall(200.0, ANCHOR);
    assert_state(&saucer, (0.0, 40.0), 2);
    assert_near(saucer.position.x, 20.0 - RADIUS);
}

#[test]
fn a_strike_passes_half_the_closing_speed() {
    assert_row(None, None, (150.0, 0), (150.0, 1));
}

#[test]
fn a_striker_with_a_spring_passes_all_of_it() {
    assert_row(SPRING, None, (50.0, 0), (250.0, 1));
}

#[test]
fn a_striker_with_an_anchor_does_two_damage() {
    assert_row(ANCHOR, None, (150.0, 0), (150.0, 2));
}

#[test]
fn a_spring_takes_any_strike_unhurt() {
    assert_row(None, SPRING, (150.0, 0), (150.0, 0));
    assert_row(SPRING, SPRING, (50.0, 0), (250.0, 0));
    assert_row(ANCHOR, SPRING, (150.0, 0), (150.0, 0));
}

#[test]
fn an_anchored_saucer_is_a_moving_wall() {
    assert_row(None, ANCHOR, (-50.0, 1), (50.0, 0));
    assert_row(SPRING, ANCHOR, (-150.0, 0), (50.0, 0));
    assert_row(ANCHOR, ANCHOR, (50.0, 2), (50.0, 0));
}

#[test]
fn a_scrape_only_removes_the_closing_speed() {
    let against_wall = into_wall(29.0, SPRING);
    assert_state(&against_wall, (0.0, 40.0), 0);
    assert_eq!(against_wall.field(), SPRING);

    let pair = rear_end(20.0, ANCHOR, SPRING);
    pair.iter().for_each(|saucer| assert_state(saucer, (60.0, 40.0), 0));
    assert_eq!([pair[0].field(), pair[1].field()], [ANCHOR, SPRING]);
}

#[test]
fn a_glancing_strike_acts_along_the_line_of_centres() {
    // They touch with the normal at 30°, so u = 200 cos 30° and half of that passes along it.
    let mut target = saucer(60.0, 0.0, None);
    target.position.y = RADIUS;
    let mut rink = open_space([saucer(0.0, 200.0, None), target]);
    coast(&mut rink, 30);
    assert_state(&rink.saucers[0], (125.0, -43.30), 0);
    assert_state(&rink.saucers[1], (75.0, 43.30), 1);
}

#[test]
fn a_shuttle_knocks_a_standing_saucer_on_ahead_of_it() {
    let shuttle =
        Shuttle { rail: Wall { from: vec2(-200.0, 0.0), to: vec2(200.0, 0.0), radius: 50.0 }, period: 240 };
    let mut rink = Rink::new(vec![saucer(66.0, 0.0, None)], &[], &[shuttle]);
    coast(&mut rink, 62);
    // Halfway along its rail it moves at 1.5 times its mean of 200, and the saucer rebounds by half again.
    assert!((rink.saucers[0].velocity.x - 450.0).abs() < 1.0, "{}", rink.saucers[0].velocity);
}

#[test]
fn no_crowd_at_any_speed_gets_out_of_a_sharp_pen() {
    let corners = [vec2(-300.0, -150.0), vec2(400.0, 0.0), vec2(-300.0, 150.0)];
    let walls = [0, 1, 2].map(|side| Wall { from: corners[side], to: corners[(side + 1) % 3], radius: 0.0 });
    for seed in 0..60 {
        let mut random = Random::new(seed, "pen");
        let mut crowd: Vec<_> =
            (0..6).map(|n| Saucer::new(vec2(n as f32 * 40.0 - 220.0, 0.0), Refit::STOCK)).collect();
        crowd.iter_mut().for_each(|saucer| saucer.velocity = random.direction() * random.range(0.0, 5000.0));
        let mut rink = Rink::new(crowd, &walls, &[]);
        for _ in 0..400 {
            // Everyone presses into the sharpest corner, mashing buttons.
            rink.step(&[0; 6].map(|_| ramjet::input::Input {
                buttons: ramjet::input::Buttons(random.seed() as u16 | 1),
                ..ramjet::input::Input::stick(random.range(1.0, 2.1), true)
            }));
            for (saucer, wall) in rink.saucers.iter().flat_map(|saucer| walls.map(|wall| (saucer, wall))) {
                let clearance = (wall.to - wall.from).normalize().perp_dot(saucer.position - wall.from);
                assert!(
                    clearance > RADIUS - 0.5,
                    "seed {seed}: {} is {clearance} from a wall",
                    saucer.position
                );
            }
        }
    }
}
