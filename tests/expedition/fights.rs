//! The bosses of the newest rules: each is its own problem at speed.

use ramjet::input::{Buttons, Input};
use ramjet::math::{Vec2, heading_of};
use ramjet::modes::expedition::*;

use crate::scene::*;
use crate::tour::*;

/// A fight with a boss that has just appeared.
pub fn fight(id: &str, progress: Progress) -> Tour {
    let core = Pack::core();
    let kind = core.find::<BossKind>(id).unwrap();
    let Progress { sector, forks, .. } =
        crate::world::entering(core.sectors.iter().find(|sector| sector.bosses.contains(&kind)).unwrap());
    let tours = (0..).map(|seed| {
        Tour::unarmed(Progress { sector, forks: forks.clone(), stage: Stage::Boss, ..progress.clone() }, seed)
    });
    let mut tour = tours.into_iter().find(|tour| tour.run.boss().unwrap().kind == kind).unwrap();
    tour.play(130, coast());
    tour
}

fn health(tour: &Tour) -> f32 {
    tour.run.boss().unwrap().health()
}

fn weak_spot(tour: &Tour) -> Vec2 {
    tour.run.enemies().iter().find(|enemy| enemy.role == Role::WeakSpot).unwrap().position
}

/// Puts the ship outside the weak spot, on the side away from the body.
fn line_up(tour: &mut Tour, distance: f32) {
    let outward = (weak_spot(tour) - tour.run.boss().unwrap().position).normalize();
    tour.put(weak_spot(tour) + outward * distance, -outward);
}

/// Flies at the weak spot, and returns the share of the boss that the first ram took.
fn ram(tour: &mut Tour, speed: f32) -> f32 {
    let (before, is_on_boss) =
        (health(tour), |event: &Event| matches!(event, Event::Ram { killed: false, .. }));
    assert!(tour.glide(speed, 120, weak_spot, is_on_boss));
    before - health(tour)
}

#[test]
fn the_ironclad_is_open_only_while_a_charge_has_spent_it() {
    let mut tour = fight("ironclad", Progress::default());
    line_up(&mut tour, 120.0);
    let shut = ram(&mut tour, 600.0);
    assert!(tour.run.boss().unwrap().weak_spot().is_none());
    assert!(tour.glide(0.0, 900, |_| Vec2::ZERO, |event| matches!(event, Event::BossStunned { .. })));
    line_up(&mut tour, 120.0);
    assert!(ram(&mut tour, 600.0) > 20.0 * shut);
    assert!(tour.run.ship().speed() > 500.0, "the ship goes through");
    assert!(tour.run.boss().unwrap().weak_spot().is_none());
}

#[test]
fn the_wyrm_outruns_mach_1_and_is_caught_by_mach_3() {
    let mut tour = fight("wyrm", Progress::default());
    let before = tour.play(300, coast()).run.boss().unwrap().position;
    let speed = tour.play(1, coast()).run.boss().unwrap().position.distance(before) * 60.0;
    assert!((300.0..500.0).contains(&speed), "it flies at {speed}");
    line_up(&mut tour, 250.0);
    assert!(ram(&mut tour, 607.0) > 0.021);
}

#[test]
fn the_wardens_ring_turns_a_ship_away_but_for_its_gap() {
    let mut tour = fight("warden", Progress::default());
    let body = tour.run.boss().unwrap().position;
    tour.put(body - (weak_spot(&tour) - body).normalize() * 700.0, Vec2::ZERO);
    assert!(ram(&mut tour, 800.0) < 0.01);
    assert!(tour.run.ship().position.distance(body) > 400.0);
    line_up(&mut tour, 600.0);
    assert!(ram(&mut tour, 800.0) > 0.029);
}

#[test]
fn the_furnace_shrugs_off_a_ram_and_breaks_to_a_slam() {
    let mut tour = fight("furnace", Progress::default());
    line_up(&mut tour, 150.0);
    assert!(ram(&mut tour, 1000.0) < 0.005);

    let before = health(&tour);
    line_up(&mut tour, 330.0);
    let aim = heading_of(weak_spot(&tour) - tour.run.ship().position);
    tour.at_mach(4).run.world_mut().set_heat(96.0);
    tour.play(20, Input::stick(aim, true))
        .play(1, Input { buttons: Buttons::CUT, ..Input::stick(aim, false) });
    assert!(before - health(tour.play(40, Input::stick(aim, true))) > 0.02);
}

#[test]
fn the_furnace_warms_an_engine_into_the_redline_and_no_further() {
    let mut tour = fight("furnace", Progress::default());
    let aim = heading_of(tour.run.boss().unwrap().position - tour.run.ship().position) + 1.0;
    assert!(tour.play(200, Input::stick(aim, true)).run.ramjet().unwrap().slam.armed().is_some());
    assert_eq!(tour.run.log().burnouts, 0);
}

#[test]
fn a_slam_that_just_misses_the_furnaces_vent_still_counts() {
    let taken = |aside: f32| {
        let mut tour = fight("furnace", Progress::default());
        let outward = (weak_spot(&tour) - tour.run.boss().unwrap().position).normalize();
        let (aim, from) =
            (heading_of(outward.perp()), weak_spot(&tour) + outward * aside - outward.perp() * 300.0);
        tour.put(from, outward.perp()).at_mach(4).run.world_mut().set_heat(96.0);
        tour.play(20, Input::stick(aim, true))
            .play(1, Input { buttons: Buttons::CUT, ..Input::stick(aim, false) });
        1.0 - health(tour.play(40, Input::stick(aim, true)))
    };
    assert!(taken(115.0) > 0.01 && taken(300.0) == 0.0);
}

#[test]
fn guns_crack_a_phase_and_cannot_end_it() {
    let guns = kit(&[(named("arc"), 5), (named("tempest"), 1)], &[(named("calibre"), 4)]);
    let mut tour = fight("ironclad", Progress { boss_health: 0.7, ..guns });
    for _ in 0..900 {
        let beside = tour.run.boss().unwrap().position + Vec2::X * 190.0;
        tour.put(beside, Vec2::ZERO).play(1, coast());
    }
    let boss = tour.run.boss().unwrap();
    assert!(boss.is_cracked() && boss.phase == 0 && boss.health() < 0.68);
}

#[test]
fn a_fight_that_drags_on_tightens() {
    let after = Pack::core().fights.storm.as_ref().unwrap().after as u32;
    let mut tour = fight("warden", Progress { clock: (after - 3) * 60, ..Progress::default() });
    assert!(tour.run.storm().is_none());
    let (first, later) =
        (tour.play(120, coast()).run.storm().unwrap(), tour.play(300, coast()).run.storm().unwrap());
    assert!(later.radius < first.radius && first.radius < tour.run.arena().unwrap().radius);
}
