//! How the bots fare. `cargo test --test expedition report_balance -- --ignored --nocapture` prints the
//! tables in docs/balance.md.

use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::spec::{Craft, Fleet, stock_designs};

use crate::scene::*;

const SEEDS: u64 = 30;
/// The seeds flown for each other craft and danger level in the report.
const FEW_SEEDS: u64 = 6;

/// What is kept of one run.
struct Flight {
    won: bool,
    minutes: f32,
    level: u32,
    log: Log,
    damage: Vec<(Source, f32)>,
}

fn flight(setup: &Setup, skill: Skill, seed: u64) -> Flight {
    let mut run = Expedition::new(setup, seed).unwrap();
    fly_until(&mut run, skill, |_| false);
    Flight {
        won: run.outcome() == Outcome::Won,
        minutes: run.seconds() / 60.0,
        level: run.level(),
        log: run.log().clone(),
        damage: run.damage_by_source(),
    }
}

struct Sweep(Vec<Flight>);

impl Sweep {
    fn of(setup: &Setup, skill: Skill, seeds: u64) -> Self {
        std::thread::scope(|scope| {
            let flights: Vec<_> =
                (1..=seeds).map(|seed| scope.spawn(move || flight(setup, skill, seed))).collect();
            Self(flights.into_iter().map(|flight| flight.join().unwrap()).collect())
        })
    }

    fn wins(&self) -> impl Iterator<Item = &Flight> {
        self.0.iter().filter(|flight| flight.won)
    }

    fn win_rate(&self) -> f32 {
        self.wins().count() as f32 / self.0.len() as f32
    }

    fn median(&self, figure: fn(&Flight) -> f32) -> f32 {
        let mut figures: Vec<f32> = self.0.iter().map(figure).collect();
        figures.sort_by(f32::total_cmp);
        figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
    }

    fn sum(&self, figure: fn(&Log) -> f32) -> f32 {
        self.0.iter().map(|flight| figure(&flight.log)).sum()
    }

    /// The share of all damage that was the ram itself, leaving out what upgrades make of it.
    fn ram_damage(&self) -> f32 {
        let damage = || self.0.iter().flat_map(|flight| &flight.damage);
        let rammed: f32 = damage().filter(|(source, _)| *source == Source::Ram).map(|(_, sum)| sum).sum();
        rammed / damage().map(|(_, sum)| sum).sum::<f32>()
    }

    fn print(&self, name: &str) {
        let lengths = || self.wins().map(|flight| flight.minutes);
        let to_win = match lengths().reduce(f32::min).zip(lengths().reduce(f32::max)) {
            Some((quickest, slowest)) if quickest < slowest => format!("{quickest:.1} to {slowest:.1}"),
            Some((only, _)) => format!("{only:.1}"),
            None => "none".into(),
        };
        println!(
            "| {name} | {} of {} | {:.1} | {} | {:.0} | {:.0}% | {:.0}% |",
            lengths().count(),
            self.0.len(),
            self.median(|flight| flight.minutes),
            to_win,
            self.median(|flight| flight.level as f32),
            100.0 * self.sum(|log| log.ram_kills as f32) / self.sum(|log| log.kills as f32),
            100.0 * self.ram_damage(),
        );
    }
}

#[test]
fn the_ace_wins_most_runs_in_9_to_15_minutes_and_largely_by_ramming() {
    let ace = Sweep::of(&setup(starter()), Skill::Ace, SEEDS);
    assert!((0.5..=0.9).contains(&ace.win_rate()), "{}", ace.win_rate());
    assert!(ace.wins().all(|flight| (9.0..=15.0).contains(&flight.minutes)));
    assert!(ace.ram_damage() >= 0.3, "{}", ace.ram_damage());
}

#[test]
fn the_rookie_lasts_over_two_minutes_and_seldom_wins() {
    let rookie = Sweep::of(&setup(starter()), Skill::Rookie, SEEDS);
    assert!(rookie.median(|flight| flight.minutes) > 2.0 && rookie.win_rate() < 0.25);
}

#[test]
fn an_idle_ship_dies_within_two_minutes_but_has_time_to_read_the_prompts() {
    let idle = Sweep::of(&setup(starter()), Skill::Idle, SEEDS);
    assert!(idle.0.iter().all(|flight| !flight.won && (0.75..2.0).contains(&flight.minutes)));
}

#[test]
fn the_ace_wins_with_every_hull() {
    for hull in Fleet::built_in().hulls() {
        let setup = setup(Craft::Hull(hull.clone()));
        assert!((1..=SEEDS).any(|seed| flight(&setup, Skill::Ace, seed).won), "{}", hull.id);
    }
}

#[test]
#[ignore = "a benchmark"]
fn report_balance() {
    let heading = |first: &str| {
        println!(
            "\n| {first} | Wins | Median minutes | Minutes to win | Median level | Ram kills | Ram damage |"
        );
        println!("|---|---|---|---|---|---|---|");
    };
    heading("Bot");
    for (name, skill) in [("`ace`", Skill::Ace), ("`rookie`", Skill::Rookie), ("`idle`", Skill::Idle)] {
        Sweep::of(&setup(starter()), skill, SEEDS).print(name);
    }
    heading("Craft");
    let hulls = Fleet::built_in().hulls()[1..].iter().cloned().map(Craft::Hull).collect::<Vec<_>>();
    let designs = stock_designs().into_iter().map(|blueprint| Craft::Built { blueprint, trim: true });
    for craft in hulls.into_iter().chain(designs) {
        Sweep::of(&setup(craft.clone()), Skill::Ace, FEW_SEEDS).print(craft.name());
    }
    heading("Danger");
    for (danger, rules) in (0..).zip(rules().dangers.iter()).skip(1) {
        let name = format!("{danger}, {}", rules.name);
        Sweep::of(&Setup { danger, ..setup(starter()) }, Skill::Ace, FEW_SEEDS).print(&name);
    }
}
