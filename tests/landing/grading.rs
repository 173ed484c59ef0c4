//! Grades, medals and records.

use ramjet::modes::landing::Setup;
use ramjet::modes::landing::grade::{Arrival, Card, Grade, Medal};
use ramjet::pack::Par;
use ramjet::pack::SharedPack;
use ramjet::save::landing::Records;

const PERFECT: Arrival = Arrival { sink: 1.0, tilt: 0.0, off_centre: 0.0, seconds: 24.0, fuel: 160.0 };

fn card(arrival: Arrival, worth: f32) -> Card {
    Card::new(arrival, &Par { seconds: 30.0, fuel: 200.0 }, 40.0, worth)
}

#[test]
fn each_of_the_five_measures_costs_only_its_own_points() {
    assert_eq!(card(PERFECT, 1.0).score(), 10_000);
    for (arrival, score, grade) in [
        (Arrival { sink: 5.0, ..PERFECT }, 8000, Grade::A),
        (Arrival { tilt: 10.0, ..PERFECT }, 9500, Grade::S),
        (Arrival { off_centre: 20.0, ..PERFECT }, 8000, Grade::A),
        (Arrival { seconds: 66.0, ..PERFECT }, 7500, Grade::B),
        (Arrival { fuel: 1000.0, ..PERFECT }, 7500, Grade::B),
    ] {
        assert_eq!((card(arrival, 1.0).score(), card(arrival, 1.0).grade()), (score, grade));
    }
}

#[test]
fn a_small_pad_raises_the_score_and_medal_but_not_the_grade() {
    let card = card(Arrival { seconds: 66.0, ..PERFECT }, 1.4);
    assert_eq!((card.score(), card.grade()), (10_500, Grade::B));
    assert_eq!(
        [3999, 4000, 7500, card.score()].map(Medal::for_score),
        [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]
    );
}

#[test]
fn records_keep_the_best_score_for_each_site_and_ship() {
    let mut records = Records::default();
    let [transport, shuttle] = ["transport", "shuttle"]
        .map(|ship| Setup::named(&SharedPack::core(), Some(ship), Some("mesa")).unwrap());
    assert!(
        records.note(&transport, 7200) && !records.note(&transport, 7000) && records.note(&shuttle, 5000)
    );
    assert!(!records.note(&Setup { short: true, ..transport }, 9900));
    assert_eq!(
        (records.best("mesa", "transport"), records.best("mesa", "shuttle")),
        (Some(7200), Some(5000))
    );
    assert_eq!((records.medal("mesa"), records.medal("flats")), (Some(Medal::Silver), None));
}
