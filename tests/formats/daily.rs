//! The daily run's date, seed, streak and result text.

use std::collections::BTreeSet;

use ramjet::modes::{Outcome, Report};
use ramjet::replay::daily::Day;
use ramjet::run::{Run, Summary};
use ramjet::save::daily::Streak;

use crate::flights::record;

fn scoring(score: u32) -> Summary {
    Summary { score, outcome: Outcome::Lost, ..record("expedition", 0).summary }
}

#[test]
fn days_have_their_calendar_dates() {
    let dates = [(0, "1970-01-01"), (11_016, "2000-02-29"), (20_088, "2024-12-31"), (47_541, "2100-03-01")];
    for (day, date) in dates {
        assert_eq!(Day(day).to_string(), date);
    }
    assert_eq!(Day(20_088).weekday(), 1, "the last day of 2024 was a Tuesday");
}

#[test]
fn each_day_has_a_seed_of_its_own_and_another_hull_than_the_day_before() {
    let year = 20_800..21_165;
    assert_eq!(year.clone().map(|day| Day(day).seed()).collect::<BTreeSet<_>>().len(), year.len());
    for day in year.take(30) {
        assert_ne!(Day(day).setup().ship(), Day(day + 1).setup().ship());
        assert!(Run::new(Day(day).setup(), Day(day).seed()).is_ok());
    }
}

#[test]
fn a_streak_grows_once_a_day_and_breaks_on_a_missed_one() {
    let mut streak = Streak::default();
    [100, 101, 101, 102].into_iter().for_each(|day| streak.note(day, &scoring(1)));
    assert_eq!([102, 103, 104].map(|today| streak.length(today)), [3, 3, 0]);
    assert_eq!([99, 100, 102, 103].map(|day| streak.covers(day)), [false, true, true, false]);
    streak.note(104, &scoring(1));
    streak.note(50, &scoring(1));
    assert_eq!((streak.length(104), streak.longest()), (1, 3));
}

#[test]
fn the_best_attempt_of_the_day_is_kept() {
    let mut streak = Streak::default();
    [500, 900, 700].into_iter().for_each(|score| streak.note(100, &scoring(score)));
    assert_eq!(streak.best(100), Some((&scoring(900), 3)));
    assert_eq!(streak.best(101), None);
}

#[test]
fn the_result_text_tells_the_story_in_three_lines() {
    let report = Report::from_iter([("sector".into(), 2.into())]);
    let result = Summary { ticks: 16_080, report, ..scoring(18_420) };
    let expected = "Ramjet daily 2024-12-31\n🟩💥⬛ 18,420 points, lasted 4:28\n🔥 5 days in a row";
    assert_eq!(Day(20_088).result_text(&result, 5), expected);
}
