//! The standing start, checkpoints and places.

use ramjet::input::Input;
use ramjet::math::{Vec2, heading_of, nearest_on_segment, vec2};
use ramjet::modes::race::course::Course;
use ramjet::modes::race::{Bot, COUNTDOWN, Event, Format, PLAYER, Race, Setup};
use ramjet::modes::race::{find_track, tracks};
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::pack::Pack;
use ramjet::sim::flight::saucer::RADIUS;

/// The gates passed by a point that moves along a path from the grid, 10 units at a time.
fn walk(course: &Course, path: &[Vec2]) -> i32 {
    let strides = path.windows(2).flat_map(|leg| {
        let count = (leg[0].distance(leg[1]) / 10.0).ceil() as u32;
        (1..=count).map(move |stride| leg[0].lerp(leg[1], stride as f32 / count as f32))
    });
    strides.fold(-1, |passed, at| course.follow(passed, at))
}

fn middle(course: &Course, passed: i32) -> Vec2 {
    course.cell(passed).entry.centre().midpoint(course.cell(passed).exit.centre())
}

#[test]
fn nobody_moves_or_gains_energy_before_the_start() {
    let mut race = Race::new(&Setup::default(), 1).unwrap();
    let mut calls = Vec::new();
    for _ in 0..COUNTDOWN {
        race.step(Input::stick(1.0, true));
        calls.extend_from_slice(race.events());
    }
    assert_eq!(calls, [3, 2, 1, 0].map(Event::Count));
    for saucer in &race.scene().rink.saucers {
        assert_eq!((saucer.velocity, saucer.power.energy, saucer.power.battery), (Vec2::ZERO, 4.0, 0.0));
    }
    race.step(Input::stick(1.0, true));
    assert_ne!(race.scene().rink.saucers[PLAYER].velocity, Vec2::ZERO);
}

#[test]
fn the_centre_line_of_every_track_is_a_lap() {
    for course in tracks().iter().map(Course::new) {
        let path: Vec<_> = (-1..=course.gates_per_lap()).map(|passed| middle(&course, passed)).collect();
        assert_eq!(walk(&course, &path), course.gates_per_lap(), "{}", course.track.id);
    }
}

#[test]
fn turning_off_at_a_crossing_gains_nothing() {
    let course = Course::new(find_track(Pack::core(), "clover").unwrap());
    // Round the inner square, which leaves out all four loops, and over the line again.
    let path = [(0, -400), (400, -400), (400, 400), (-400, 400), (-400, -400), (200, -400)];
    assert_eq!(walk(&course, &path.map(|(x, y)| vec2(x as f32, y as f32))), 0);
    assert!(course.way_back(0, vec2(400.0, 0.0)).unwrap().distance(vec2(400.0, -400.0)) < 1.0);
}

#[test]
fn the_way_back_from_a_wrong_turn_goes_round_the_walls() {
    let course = Course::new(find_track(Pack::core(), "clover").unwrap());
    // Deep in the loop that follows the first straight, with its inner wall between here and the crossing.
    let mut at = vec2(880.0, -760.0);
    for _ in 0..300 {
        let Some(target) = course.way_back(0, at) else { return };
        at = at.move_towards(target, 10.0);
        assert!(course.cells.iter().any(|cell| cell.contains(at)), "{at} is off the floor");
    }
    panic!("the way back ends at {at}");
}

#[test]
fn a_lap_the_wrong_way_and_back_over_the_line_is_no_lap() {
    let mut race = Race::new(&Setup::on(&tracks()[0], Format::Trial), 0).unwrap();
    let lap = race.scene().course.gates_per_lap();
    let mut way = -1;
    while way < 0 || race.scene().racers[PLAYER].passed < 2 - lap {
        let (scene, passed) = (race.scene(), race.scene().racers[PLAYER].passed);
        way = if passed < -2 - lap { 1 } else { way };
        let saucer = &scene.rink.saucers[PLAYER];
        let wanted = (middle(&scene.course, passed + way) - saucer.position).normalize() * 170.0;
        race.step(Input::stick(heading_of(wanted - saucer.velocity), true));
        assert!(race.clock() < 6000, "the wrong-way lap is never completed");
    }
    assert_eq!(race.scene().racers[PLAYER].laps_done, 0);
}

#[test]
fn props_leave_room_to_pass_between_them_and_every_wall() {
    for course in tracks().iter().map(Course::new) {
        let rails = course.islands.iter().chain(course.shuttles.iter().map(|shuttle| &shuttle.rail));
        for (end, radius) in rails.flat_map(|rail| [(rail.from, rail.radius), (rail.to, rail.radius)]) {
            let gaps =
                course.panels.iter().map(|panel| nearest_on_segment(end, panel.from, panel.to).distance(end));
            let gap = gaps.fold(f32::MAX, f32::min) - radius;
            assert!(gap > 2.5 * RADIUS, "{}: the prop at {end} leaves {gap}", course.track.id);
            assert!(course.cells.iter().any(|cell| cell.contains(end)), "{}: {end}", course.track.id);
        }
    }
}

#[test]
fn places_follow_the_race_and_stand_once_it_is_over() {
    let (mut race, mut bot) = (Race::new(&Setup::default(), 3).unwrap(), Bot::new(Skill::Rookie, 3));
    let mut home = Vec::new();
    while home.len() < 6 {
        race.step(bot.input(&race));
        home.extend(race.events().iter().filter_map(|event| match event {
            Event::Finish { seat } => Some(*seat),
            _ => None,
        }));
        let mut running: Vec<_> =
            race.scene().racers.iter().filter(|racer| racer.finished.is_none()).collect();
        running.sort_by_key(|racer| racer.place);
        assert!(running.is_sorted_by(|a, b| a.place < b.place && a.distance >= b.distance));
    }
    let score = race.score();
    (0..600).for_each(|_| race.step(Input::stick(0.0, true)));
    assert_eq!(
        home.iter().map(|&seat| race.scene().racers[seat].place).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6]
    );
    assert_eq!((race.outcome(), race.score()), (Outcome::Won, score));
    assert_eq!(race.report()["place"], race.scene().racers[PLAYER].place);
}
