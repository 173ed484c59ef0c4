//! Who strikes whom, and who slips past.

use ramjet::input::Buttons;
use ramjet::sim::flight::saucer::{Event, Purchase, Saucer};

use crate::bench::*;

fn with_initiative(points: i8, mut saucer: Saucer) -> Saucer {
    saucer.grant(Purchase::Initiative(points));
    saucer
}

/// Two saucers, each given as (speed along x, initiative), the first on the left, after they have met.
fn meeting(left: (f32, i8), right: (f32, i8)) -> Vec<Saucer> {
    let mut rink = open_space([
        with_initiative(left.1, saucer(0.0, left.0, None)),
        with_initiative(right.1, saucer(50.0, right.0, None)),
    ]);
    coast(&mut rink, 50);
    rink.saucers
}

/// Only the struck saucer takes damage, so this tells who struck.
fn damage(saucers: &[Saucer]) -> [u8; 2] {
    [saucers[0].power.damage, saucers[1].power.damage]
}

#[test]
fn head_on_the_higher_initiative_strikes_even_when_slower() {
    assert_eq!(damage(&meeting((50.0, 1), (-200.0, 0))), [0, 1]);
    assert_eq!(damage(&meeting((200.0, 1), (-50.0, 2))), [1, 0]);
}

#[test]
fn head_on_at_equal_initiative_the_faster_strikes() {
    assert_eq!(damage(&meeting((200.0, 0), (-50.0, 0))), [0, 1]);
    assert_eq!(damage(&meeting((50.0, 0), (-200.0, 0))), [1, 0]);
}

#[test]
fn head_on_at_equal_speed_the_lower_index_strikes() {
    assert_eq!(damage(&meeting((100.0, 0), (-100.0, 0))), [0, 1]);
}

#[test]
fn initiative_does_not_save_a_saucer_that_is_hit_from_behind() {
    assert_eq!(damage(&meeting((200.0, 0), (50.0, 3))), [0, 1]);
}

#[test]
fn negative_initiative_slips_past_a_moving_saucer() {
    let saucers = meeting((200.0, -1), (50.0, 0));
    assert_state(&saucers[0], (200.0, 0.0), 0);
    assert_state(&saucers[1], (50.0, 0.0), 0);
    assert!(saucers[0].position.x > saucers[1].position.x + 32.0);
}

#[test]
fn negative_initiative_still_strikes_a_standing_saucer_or_an_equal() {
    assert_eq!(damage(&meeting((200.0, -1), (0.0, 0))), [0, 1]);
    assert_eq!(damage(&meeting((200.0, -1), (50.0, -1))), [0, 1]);
}

#[test]
fn negative_initiative_can_still_be_struck() {
    assert_eq!(damage(&meeting((200.0, -1), (-50.0, 0))), [1, 0]);
    assert_eq!(damage(&meeting((200.0, 0), (50.0, -1))), [0, 1]);
}

#[test]
fn a_slip_that_has_begun_outlasts_its_initiative() {
    let mut rink = open_space([with_initiative(-1, saucer(0.0, 100.0, None)), saucer(80.0, 50.0, None)]);
    coast(&mut rink, 200);
    assert_state(&rink.saucers[0], (100.0, 0.0), 0);
}

#[test]
fn initiative_stacks_and_each_point_runs_out_by_itself() {
    let mut rink = open_space([saucer(0.0, 0.0, None)]);
    tap(&mut rink, Buttons::INITIATIVE_DOWN);
    coast(&mut rink, 18);
    tap(&mut rink, Buttons::INITIATIVE_UP);
    tap(&mut rink, Buttons::INITIATIVE_UP);
    assert_eq!((rink.saucers[0].initiative(), rink.saucers[0].power.energy), (1, 1.0));
    coast(&mut rink, 36);
    assert_eq!(rink.saucers[0].initiative(), 2);
    coast(&mut rink, 22);
    assert_eq!(rink.saucers[0].initiative(), 0);
}

#[test]
fn contacts_in_one_tick_are_settled_in_order_of_initiative() {
    // The left saucer would arrive first. Only the first to be settled meets the anchor.
    for (initiative, first) in [(0, 0), (1, 2)] {
        let right = with_initiative(initiative, saucer(34.0, -200.0, None));
        let mut rink = open_space([saucer(-33.0, 200.0, None), saucer(0.0, 0.0, ANCHOR), right]);
        coast(&mut rink, 1);
        let guarded = rink.events().iter().find_map(|event| match event {
            Event::Strike { striker, guard: Some(_), .. } => Some(*striker),
            _ => None,
        });
        assert_eq!(guarded, Some(first));
    }
}
