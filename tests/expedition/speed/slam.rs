//! What fires a slam, and what never does.

use ramjet::input::Buttons;
use ramjet::math::direction;

use super::*;

fn redlining(craft: &Craft) -> Rig {
    let mut rig = Rig::at_mach(craft, 2);
    rig.cruise(96.0, 0.5, |_, _| burn());
    rig
}

fn holding(buttons: Buttons) -> Input {
    Input { buttons, ..coast() }
}

#[test]
fn every_craft_slams_along_its_thrust_a_tenth_of_a_second_after_letting_go() {
    for craft in every_craft() {
        let mut rig = redlining(&craft);
        (0..5).for_each(|_| rig.step(coast()));
        assert_eq!(rig.slams(), 0, "{}", craft.name());
        rig.step(coast());
        assert!(rig.slams() == 1 && rig.heat() <= 20.01, "{}", craft.name());
        let way = direction(rig.world.ship.thrust_heading());
        rig.fly(coast(), 0.15);
        assert!(rig.world.ship.velocity.dot(way) > rig.ramjet.top_speed() * 1.25, "{}", craft.name());
        rig.fly(burn(), 1.6);
        assert!(
            rig.slams() == 1 && rig.world.ship.speed() < rig.ramjet.top_speed() * 1.1,
            "{}",
            craft.name()
        );
    }
}

#[test]
fn letting_go_below_the_redline_only_cools() {
    let mut rig = Rig::new(&starter());
    rig.fly_until(burn(), |rig| rig.heat() > 94.5);
    rig.fly(coast(), 0.5);
    assert!(rig.slams() == 0 && rig.heat() > 40.0);
}

#[test]
fn a_hotter_slam_goes_farther_and_one_from_the_window_much_farther() {
    let reach = |heat: f32| {
        let mut rig = Rig::at_mach(&starter(), 2);
        rig.cruise(heat, 0.5, |_, _| burn());
        rig.fly_until(coast(), |rig| rig.slams() == 1);
        let from = rig.world.ship.position;
        rig.fly_until(coast(), |rig| rig.ramjet.slam.dash().is_none());
        rig.world.ship.position.distance(from)
    };
    let reaches = [95.5, 98.5, 99.55, 99.8].map(reach);
    assert!(reaches.is_sorted() && reaches[3] > reaches[2] * 1.2, "{reaches:?}");
}

#[test]
fn the_window_lasts_at_least_six_tenths_of_a_second_and_ends_in_the_burnout_even_in_a_river() {
    for craft in every_craft() {
        let mut rig = Rig::in_river(&craft);
        rig.fly(burn(), 1.0);
        rig.world.set_heat(94.0);
        rig.fly_until(burn(), |rig| rig.ramjet.slam.is_in_window());
        let seconds = rig.fly_until(burn(), |rig| !rig.ramjet.slam.is_in_window());
        assert!(seconds >= 0.6 && rig.world.ship.is_stalled(), "{}: {seconds} s", craft.name());
    }
}

#[test]
fn switching_thrust_off_slams_at_once() {
    let mut rig = redlining(&starter());
    rig.step(holding(Buttons::CUT));
    assert_eq!(rig.slams(), 1);
}

#[test]
fn a_reversal_of_the_stick_never_slams_however_slow() {
    for (gap, seconds) in [(coast(), 0.08), (holding(Buttons::EASE), 0.2), (holding(Buttons::EASE), 2.0)] {
        let mut rig = redlining(&starter());
        rig.fly(gap, seconds);
        rig.fly(Input::stick(-EAST, true), 0.3);
        assert_eq!(rig.slams(), 0);
    }
}

#[test]
fn a_thumb_that_slides_as_it_lifts_slams_and_one_that_has_rested_does_not() {
    for (seconds, slams) in [(0.15, 1), (0.5, 0)] {
        let mut rig = redlining(&starter());
        rig.fly(holding(Buttons::EASE), seconds);
        rig.fly(coast(), 0.3);
        assert_eq!(rig.slams(), slams);
    }
}

#[test]
fn neither_a_question_nor_the_click_that_answers_it_slams() {
    for click in [0.0, 0.15] {
        let mut rig = redlining(&starter());
        rig.ramjet.resume();
        rig.fly(burn(), click);
        rig.fly(coast(), 0.5);
        assert_eq!(rig.slams(), 0);
    }
}
