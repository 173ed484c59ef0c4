//! The race or landing between two sectors.

use ramjet::input::{Choice, Input};
use ramjet::modes::expedition::{self, Progress, Reason, Route};
use ramjet::modes::landing::grade::Grade;
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::{Recorder, Replay, verify_text};
use ramjet::run::{LEAVE_ROUTE, Pilot, Run, Setup, Stage};
use ramjet::spec::{Craft, Fleet};
use serde_json::json;

/// Longer than any route may last.
const MOST_TICKS: u32 = 160 * 60;

/// A battered ship that has just cleared `sector` and is offered the routes.
pub fn at_the_fork(sector: u32) -> Setup {
    let weapons = vec![("cannon".into(), 3)];
    let progress = Progress {
        sector,
        stage: expedition::Stage::Route,
        health: 0.3,
        score: 900,
        weapons,
        ..Progress::default()
    };
    let craft = Craft::Hull(Fleet::built_in().starter().clone());
    expedition::Setup { resume: Some(progress), ..expedition::Setup::new(craft) }.into()
}

fn on_route(sector: u32, route: Route) -> Recorder {
    let mut recorder = Recorder::new(at_the_fork(sector), 11).unwrap();
    recorder.step(Input::choose(Choice::Take(route as u8)));
    recorder
}

/// Flies to the end of the route. Returns what `watch` saw on its last tick.
fn fly_route<T>(recorder: &mut Recorder, skill: Skill, watch: impl Fn(Stage) -> T) -> T {
    let mut pilot = Pilot::new(skill, 1);
    for _ in 0..MOST_TICKS {
        let seen = watch(recorder.run().stage());
        recorder.step(pilot.input(recorder.run()));
        if !recorder.run().is_on_route() {
            return seen;
        }
    }
    panic!("the route never ended");
}

/// A route and the first seconds of the next sector.
fn recorded(sector: u32, route: Route) -> Replay {
    let mut recorder = on_route(sector, route);
    fly_route(&mut recorder, Skill::Ace, |_| ());
    crate::flights::fly(&mut recorder, Skill::Ace, 600);
    recorder.replay()
}

fn progress(recorder: &Recorder) -> Progress {
    recorder.run().expedition().unwrap().progress()
}

fn prize_cards(recorder: &Recorder) -> usize {
    progress(recorder).owed.iter().filter(|reason| **reason == Reason::Prize).count()
}

#[test]
fn a_race_pays_cards_by_place() {
    let mut recorder = on_route(0, Route::Race);
    let place = fly_route(&mut recorder, Skill::Ace, |stage| match stage {
        Stage::Race(race) => race.place(),
        _ => panic!("not racing"),
    });
    assert_eq!(prize_cards(&recorder), [3, 2, 2, 1, 1, 1][place.unwrap() as usize - 1]);
    assert_eq!(progress(&recorder).sector, 1);
}

#[test]
fn a_landing_mends_the_hull_and_pays_by_grade() {
    let mut recorder = on_route(1, Route::Landing);
    let grade = fly_route(&mut recorder, Skill::Ace, |stage| match stage {
        Stage::Landing(landing) => landing.grade(),
        _ => panic!("not landing"),
    });
    assert_eq!(prize_cards(&recorder), if grade.unwrap() >= Grade::A { 2 } else { 1 });
    assert_eq!((progress(&recorder).sector, progress(&recorder).health), (2, 1.0));
}

#[test]
fn a_route_that_is_failed_or_left_pays_nothing_and_the_run_goes_on() {
    for (route, leave) in
        [(Route::Race, false), (Route::Race, true), (Route::Landing, false), (Route::Landing, true)]
    {
        let mut recorder = on_route(0, route);
        if leave {
            recorder.step(Input::choose(LEAVE_ROUTE));
        } else {
            fly_route(&mut recorder, Skill::Idle, |_| ());
        }
        let Progress { sector, health, score, .. } = progress(&recorder);
        assert_eq!((prize_cards(&recorder), sector, score), (0, 1, 900), "{route:?}");
        assert!(health < 0.31 && recorder.run().outcome() == Outcome::Unfinished);
    }
}

#[test]
fn straight_on_flies_no_route() {
    let recorder = on_route(0, Route::Straight);
    assert!(matches!(recorder.run().stage(), Stage::Expedition(expedition) if expedition.sector() == 1));
}

#[test]
fn a_run_suspended_on_a_route_resumes_at_the_start_of_the_same_one() {
    for route in [Route::Race, Route::Landing] {
        let mut recorder = on_route(1, route);
        let start = recorder.run().pose();
        crate::flights::fly(&mut recorder, Skill::Ace, 400);
        assert_ne!(recorder.run().pose(), start);
        let resumed = Run::new(recorder.run().expedition().unwrap().suspend().into(), 11).unwrap();
        assert_eq!((resumed.is_on_route(), resumed.pose()), (true, start));
    }
}

#[test]
fn a_replay_follows_the_run_through_a_route() {
    for (route, name) in [(Route::Race, "race"), (Route::Landing, "landing")] {
        let replay = recorded(0, route);
        assert_eq!(replay.summary.report["routes"], json!([name]));
        assert_eq!(verify_text(&replay.to_text()), Ok(replay.summary.hash));
    }
}
