//! Choosing a race, and refusing one that makes no sense.

use ramjet::modes::race::{Format, Race, Setup};
use ramjet::pack::SharedPack;
use ramjet::sim::flight::saucer::{Refit, System};

fn refusal(setup: &Setup) -> String {
    Race::new(setup, 0).err().expect("the setup is refused")
}

#[test]
fn an_unknown_track_is_refused_with_the_list() {
    let message = Setup::named(&SharedPack::core(), None, Some("monaco")).unwrap_err();
    assert!(message.contains("\"monaco\"") && message.contains("ring, mirrors"), "{message}");
    assert_eq!(refusal(&Setup { track: "monaco".into(), ..Setup::default() }), message);
}

#[test]
fn the_lesson_and_its_room_only_go_together() {
    assert!(refusal(&Setup { format: Format::Race, ..Setup::lesson() }).contains("no track"));
    assert!(refusal(&Setup { format: Format::Lesson, ..Setup::default() }).contains("lesson"));
}

#[test]
fn a_refit_cannot_make_points_from_nothing() {
    let refit = |refit| refusal(&Setup { refit, ..Setup::default() });
    assert!(refit(Refit { spring: 3, ..Refit::STOCK }).contains("9 points"));
    assert!(refit(Refit { battery: 255, ..Refit::STOCK }).contains("battery has 255"));

    assert_eq!(Refit::STOCK.adjusted(System::Spring, 1), None);
    let moved = Refit::STOCK.adjusted(System::Anchor, -1).and_then(|refit| refit.adjusted(System::Spring, 1));
    assert_eq!(moved, Some(Refit { spring: 3, anchor: 1, ..Refit::STOCK }));
}

#[test]
fn the_two_routes_of_a_run_are_on_different_tracks() {
    for seed in 0..20 {
        assert_ne!(
            Setup::route(&SharedPack::core(), 0, seed).track,
            Setup::route(&SharedPack::core(), 1, seed).track
        );
    }
}
