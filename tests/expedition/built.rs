//! Built ships at speed: what keeps them flyable, and how `ace` flies them.

use std::f32::consts::PI;

use ramjet::input::{Buttons, Input};
use ramjet::math::{Vec2, shortest_turn, ticks, vec2};
use ramjet::modes::expedition::{Bot, Expedition, SavedMach, Setup};
use ramjet::modes::{Rules, Skill};
use ramjet::sim::built::rotated;
use ramjet::spec::{Blueprint, Craft, stock_designs};

use crate::scene::*;

fn flying(blueprint: Blueprint) -> Setup {
    Setup { pack: SharedPack::built_in("rules-2").unwrap(), ..setup(Craft::Built { blueprint, trim: true }) }
}

fn stock(name: &str) -> Setup {
    flying(stock_designs().into_iter().find(|design| design.name() == name).unwrap())
}

fn seconds_to_face(scene: &mut Scene, heading: f32) -> f32 {
    let is_turning = |_: &u32| {
        shortest_turn(scene.play(1, Input::stick(heading, true)).run.ship().heading, heading).abs() > 0.1
    };
    (0..ticks(5.0)).take_while(is_turning).count() as f32 / 60.0
}

#[test]
fn a_flat_nose_that_is_pressed_against_rock_can_be_turned_away_under_thrust() {
    let mut scene = Scene::staged(&stock("Hammerhead"));
    let slab = [vec2(-400.0, -300.0), vec2(400.0, -300.0), vec2(400.0, -40.0), vec2(-400.0, -40.0)];
    scene.run.world_mut().add_polygon(&slab).unwrap();
    assert!(scene.play(ticks(1.2), thrust()).run.ship().speed() < 20.0);
    assert!(seconds_to_face(&mut scene, PI * 0.9) < 2.0);
}

#[test]
fn clipping_a_rock_with_a_wing_does_not_spin_the_ship() {
    let mut scene = Scene::staged(&stock("Outrigger")).at_speed(280.0);
    scene.run.world_mut().add_asteroid(vec2(110.0, -200.0), 100.0);
    for _ in 0..ticks(1.2) {
        assert!(shortest_turn(scene.play(1, thrust()).run.ship().heading, 0.0).abs() < 0.2);
    }
    assert!(scene.run.ship().position.x < -5.0, "it never met the rock");
}

#[test]
fn a_ship_that_has_lost_every_engine_still_outruns_the_swarm() {
    let mut scene = Scene::staged(&stock("Wasp"));
    let engines = |run: &Expedition| -> Vec<Vec2> {
        let (ship, rig) = (run.ship(), run.ship().rig().unwrap());
        let engines = rig.parts().filter(|part| part.cell.part.push() == Some(Vec2::NEG_Y));
        engines.map(|part| ship.position + rotated(part.offset, ship.heading)).collect()
    };
    let whole = scene.run.ship().top_speed();
    while let Some(&at) = engines(&scene.run).first() {
        scene.run.world_mut().ship.invulnerable_ticks = 0;
        scene.run.world_mut().hurt(20.0, at);
    }
    assert!(scene.play(ticks(3.0), thrust()).run.ship().speed() > whole * 0.6);
}

#[test]
fn a_built_ship_turns_faster_at_a_higher_stage() {
    let [slow, fast] = [1, 4].map(|stage| {
        let mut scene = Scene::staged(&stock("Hammerhead"));
        scene.run.ramjet_mut().unwrap().mach.restore(SavedMach { stage, pressure: 0.9, ceiling: 5 });
        seconds_to_face(&mut scene, PI * 0.9)
    });
    assert!(fast < slow * 0.75, "{fast} s against {slow} s");
}

#[test]
fn ace_strafes_and_reverses_its_way_to_a_goal_in_a_design_that_it_has_never_seen() {
    let barge = Blueprint::parse("vARRRAv\n>MSCSM<\n.^TWT^.\n..B.B..").unwrap();
    let (mut run, mut bot) = (Expedition::new(&flying(barge), 1).unwrap(), Bot::new(Skill::Ace, 1));
    let mut held = Buttons::NONE;
    let thrusters = [Buttons::REVERSE, Buttons::STRAFE_LEFT, Buttons::STRAFE_RIGHT];
    while run.log().goals < 2 || !thrusters.iter().all(|&it| held.holds(it)) {
        let input = bot.input(&run);
        held = held.with(input.buttons, true);
        run.step(input);
        assert!(run.now() < ticks(150.0) && run.ship().is_alive());
    }
}
