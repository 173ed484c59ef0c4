//! Twists change the rules: as curses in Overburn, in danger levels, and in the daily run.

use ramjet::input::{Choice, Input};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::pack::{Law, Twist};
use ramjet::replay::daily::Day;

use crate::scene::*;

fn at(progress: Progress) -> Result<Expedition, String> {
    Expedition::new(&Setup { overburn: true, resume: Some(progress), ..Setup::new(starter()) }, 1)
}

fn under(twist: &str) -> Expedition {
    Expedition::new(&Setup { twists: vec![twist.into()], ..Setup::new(starter()) }, 1).unwrap()
}

fn cursed(curses: usize, stage: Stage) -> Progress {
    let ids = Pack::core().twists.iter().filter(|twist| twist.curse).cycle().map(|twist| twist.id.clone());
    Progress { sector: 2 + curses as u32, curses: ids.take(curses).collect(), stage, ..Progress::default() }
}

#[test]
fn the_last_boss_leads_to_a_curse_and_the_same_ship_goes_round_again() {
    let last_blow =
        Progress { boss_health: 0.001, weapons: vec![("cannon".into(), 5)], ..cursed(0, Stage::Boss) };
    let mut run = at(last_blow).unwrap();
    fly_until(&mut run, Skill::Ace, |run| run.stage() == Stage::Curse);
    assert!(run.has_won() && run.is_frozen() && run.outcome() == Outcome::Unfinished);
    let curse = run.curses_offered()[1];
    run.step(Input::choose(Choice::Take(1)));
    assert!(run.offer().is_some(), "the boss's card comes now");
    fly_until(&mut run, Skill::Ace, |run| run.stage() == Stage::Cruise);
    assert_eq!((run.sector(), run.fate().curses(), run.overburn()), (3, &[curse][..], 0));
    assert!(run.pack().sectors_at(0).any(|first| first == run.sector_taken(3)));
    assert_eq!(run.build().level(run.pack().find::<Weapon>("cannon").unwrap()), 5);
}

#[test]
fn a_curse_in_force_is_not_offered_until_none_other_is_left() {
    let count = Pack::core().twists.iter().filter(|twist| twist.curse).count();
    assert!(count >= 12);
    for held in [0, 5, count - 1, count] {
        let run = at(cursed(held, Stage::Curse)).unwrap();
        let offered = run.curses_offered();
        assert_eq!(offered.len(), if held == count - 1 { 1 } else { 3 });
        assert_eq!(offered.iter().any(|curse| run.fate().curses().contains(curse)), held == count);
    }
}

#[test]
fn each_sector_of_overburn_is_tougher_than_the_last_sector_before_it() {
    let toughness = |curses: usize| {
        let mut run = at(Progress { clock: 20_000, ..cursed(curses, Stage::Cruise) }).unwrap();
        let id = run.summon(run.pack().find("charger").unwrap(), ahead(500.0));
        run.enemies().iter().find(|enemy| enemy.id == id).unwrap().hp()
    };
    let growth = Pack::core().overburn.as_ref().unwrap().toughness;
    for curses in 0..3 {
        assert_near(toughness(curses + 1) / toughness(curses), growth, 0.01);
    }
}

#[test]
fn progress_that_no_overburn_could_reach_is_refused() {
    let unknown = Progress { curses: vec!["hiccups".into()], ..cursed(1, Stage::Cruise) };
    let uncursed = Progress { curses: Vec::new(), ..cursed(1, Stage::Cruise) };
    let early = Progress { sector: 0, ..cursed(0, Stage::Curse) };
    for (progress, field) in [(unknown, "curses"), (uncursed, "sector"), (early, "stage")] {
        assert!(at(progress).is_err_and(|cause| cause.starts_with(&format!("resume.{field}"))), "{field}");
    }
}

#[test]
fn twists_move_the_storm_the_lair_the_laws_and_the_ship() {
    let usual = Expedition::new(&Setup::new(starter()), 1).unwrap();
    assert_near(
        usual.seconds_to_storm().unwrap() - under("closing-in").seconds_to_storm().unwrap(),
        150.0,
        0.01,
    );
    assert_eq!(under("long-road").map().unwrap().goals_needed(), usual.map().unwrap().goals_needed() + 2);
    assert!(under("eclipse").nature().laws.iter().any(|law| matches!(law, Law::Dark(_))));
    assert_eq!(under("bare-hull").ship().stats().shield, 0.0);
}

#[test]
fn a_twists_rules_hold_in_flight() {
    let setup = Setup { twists: vec!["dead-mans-switch".into()], ..Setup::new(starter()) };
    assert!(Scene::staged(&setup).play(200, coast()).harm_taken() > 0.0);
}

#[test]
fn every_twist_has_a_use_and_a_text_with_its_numbers_filled_in() {
    for twist in Pack::core().twists.iter() {
        assert!(twist.curse || twist.daily, "{}", twist.id);
        assert!(!twist.text.is_empty() && !twist.wording().contains('{'), "{}", twist.wording());
    }
}

#[test]
fn each_danger_level_keeps_the_rules_of_the_last_and_adds_one() {
    let twists = |danger: u32| -> Vec<Id<Twist>> {
        Expedition::new(&Setup { danger, ..Setup::new(starter()) }, 1).unwrap().fate().twists().to_vec()
    };
    let levels: Vec<_> = (0..6).map(twists).collect();
    assert!(levels.windows(2).all(|pair| pair[1].starts_with(&pair[0]) && pair[1].len() > pair[0].len()));
}

#[test]
fn the_ace_flies_under_every_twist_and_at_every_danger() {
    let (pack, usual) = (Pack::core(), Setup::new(starter()));
    let twisted = pack.twists.iter().map(|twist| Setup { twists: vec![twist.id.clone()], ..usual.clone() });
    let dangerous = (1..pack.dangers.len() as u32).map(|danger| Setup { danger, ..usual.clone() });
    for (seed, setup) in (0..).zip(twisted.chain(dangerous)) {
        let mut run = Expedition::new(&setup, seed).unwrap();
        fly_until(&mut run, Skill::Ace, |run| run.seconds() > 15.0);
        let is_sound = run.ship().position.is_finite() && run.outcome() == Outcome::Unfinished;
        assert!(
            is_sound && run.log().rams > 0 && run.mach() > 1,
            "{:?}, danger {}",
            setup.twists,
            setup.danger
        );
    }
}

#[test]
fn each_day_has_another_twist_and_a_day_of_the_first_rules_has_none() {
    let twists = |day: u32| Day(day).setup().to_json().get("twists").cloned();
    assert_eq!(twists(20_815), None);
    for day in 20_816..20_846 {
        assert!(twists(day).is_some() && twists(day) != twists(day + 1));
    }
}
