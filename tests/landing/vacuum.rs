//! Flight without air, and without gravity.

use crate::rig::*;

#[test]
fn vacuum_has_no_drag_and_no_lift() {
    let craft = hold(&mut transport(MOON, 2000.0, 100.0), 10.0, manual(0.0, 0.1));
    assert_eq!(craft.velocity.x, 100.0);
    assert_near(craft.velocity.y, MOON.gravity * 10.0, 0.01);
}

#[test]
fn in_vacuum_the_main_engine_reverses_at_full_strength_and_fwd_stops_at_a_half() {
    assert_eq!(hold(&mut transport(MOON, 100.0, 100.0), 0.5, hover(0.0, 1.0)).jets.main, -1.0);
    assert_eq!(hold(&mut transport(MOON, 100.0, 100.0), 0.5, manual(1.0, 0.0)).fwd, 0.5);
}

#[test]
fn in_orbit_the_lift_jets_are_off_and_the_strafe_thrusters_answer_the_hover_throttle() {
    let mut lander = transport(ORBIT, 100.0, 0.0);
    assert_eq!(lander.craft().fwd, 1.0);
    assert!(steer(&mut lander, 6.0, |_| hover(0.5, 0.0)).iter().all(|craft| craft.jets.lift == 0.0));
    assert_near(lander.craft().velocity.y, -5.0, 0.01);
}

#[test]
fn in_orbit_the_strafe_thrusters_keep_the_ship_straight() {
    let mut lander = transport(ORBIT, 100.0, 20.0);
    hold(&mut lander, 1.0, manual(0.0, 0.7));
    let craft = hold(&mut lander, 6.0, manual(0.0, 0.0));
    assert!(craft.pitch > 0.4);
    assert_near(libm::atan2f(-craft.velocity.y, craft.velocity.x), craft.pitch, 0.01);
}
