//! Turning about.

use std::f32::consts::PI;

use ramjet::input::{Axis, Buttons, Input};
use ramjet::sim::flight::lander::AIRFRAMES;

use crate::rig::*;

fn turning(input: Input) -> Input {
    Input { buttons: input.buttons.with(Buttons::TURN_ABOUT, true), ..input }
}

#[test]
fn in_hover_the_ship_yaws_about_on_the_spot_once_for_each_press() {
    let mut lander = transport(AIR, 50.0, 0.0);
    let craft = hold(&mut lander, 4.0, turning(hover(0.0, 0.0)));
    assert_eq!((craft.yaw, craft.bank), (PI, 0.0));
    assert_near(craft.position.x, 0.0, 0.01);
    assert!(hold(&mut lander, 2.0, hover(0.0, -1.0)).velocity.x < -8.0, "nose down now goes left");
}

#[test]
fn the_yaw_stick_blends_yaw_in_and_a_release_finishes_toward_the_nearer_side() {
    for (seconds, settles) in [(0.8, 0.0), (2.0, PI)] {
        let mut lander = transport(AIR, 50.0, 0.0);
        let part_way = hold(&mut lander, seconds, Input { yaw: Axis::new(-0.5), ..hover(0.0, 0.0) });
        assert!(part_way.yaw > 0.5 && part_way.yaw < 2.6);
        assert_eq!(hold(&mut lander, 1.0, hover(0.0, 0.0)).yaw, settles);
    }
}

#[test]
fn the_main_engine_pushes_by_the_cosine_of_the_yaw() {
    let path = steer(&mut transport(ORBIT, 50.0, 0.0), 1.4, |_| turning(manual(1.0, 0.0)));
    let full = AIRFRAMES[0].main_thrust / AIRFRAMES[0].mass;
    for pair in path.windows(2) {
        assert_near((pair[1].velocity.x - pair[0].velocity.x) * 60.0, full * libm::cosf(pair[1].yaw), 0.01);
    }
}

#[test]
fn at_speed_the_ship_banks_slowly_round_and_keeps_its_speed_and_height() {
    for airframe in &AIRFRAMES {
        let mut lander = lander(airframe, AIR, 300.0, 80.0);
        let path = steer(&mut lander, 9.0, |craft| turning(manual(0.22, toward_pitch(craft, 4.5))));
        let seconds = path.iter().position(|craft| craft.yaw == PI).unwrap() as f32 / 60.0;
        assert!((4.0..8.0).contains(&seconds), "{seconds} s");
        assert!(path.iter().any(|craft| craft.bank > 1.0));
        assert!(path.iter().all(|craft| craft.fwd == 1.0 && (craft.height - 300.0).abs() < 15.0));
        assert_near(lander.craft().velocity.x, -80.0, 8.0);
        assert_near(lander.craft().pitch.to_degrees(), 4.5, 0.5);
        assert_eq!(lander.craft().bank, 0.0);
    }
}
