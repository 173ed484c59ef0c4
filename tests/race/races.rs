//! Whole races, flown by bots. `report_*` print the tables of docs/contributors/race-and-landing.md.

use ramjet::input::Input;
use ramjet::math::{DT, Vec2, ticks};
use ramjet::modes::race::{Bot, Difficulty, Format, PLAYER, Race, Racer, Setup, Style};
use ramjet::modes::race::{find_track, tracks};
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::pack::SharedPack;
use ramjet::pack::{Pack, Track};

const SEEDS: u64 = 20;
/// A saucer is stuck when it stays within `RUT` units of one place for this long.
const STUCK: u32 = ticks(5.0);

const RUT: f32 = 100.0;

struct Heat {
    racers: Vec<Racer>,
    /// The longest that any saucer stayed in one place, in ticks.
    stall: u32,
}

impl Heat {
    /// Runs until everyone is home, checking on the way that nobody leaves the track.
    fn run(setup: &Setup, seed: u64, mut bot: Bot) -> Self {
        let mut race = Race::new(setup, seed).unwrap();
        let mut ruts = vec![(Vec2::MAX, 0); race.scene().racers.len()];
        let mut stall = 0;
        while race.scene().racers.iter().any(|racer| racer.finished.is_none()) {
            race.step(bot.input(&race));
            let (scene, clock) = (race.scene(), race.clock());
            for ((racer, saucer), rut) in scene.racers.iter().zip(&scene.rink.saucers).zip(&mut ruts) {
                let mut cells = [scene.course.cell(racer.passed)].into_iter().chain(&scene.course.cells);
                let at = saucer.position;
                assert!(
                    cells.any(|cell| cell.contains(at)),
                    "{} seed {seed}: off the track at {at}",
                    setup.track
                );
                if at.distance(rut.0) > RUT || racer.finished.is_some() {
                    *rut = (at, clock);
                }
                stall = stall.max(clock - rut.1);
                assert!(clock < ticks(300.0), "{} seed {seed}: never finishes, at {at}", setup.track);
            }
        }
        Self { racers: race.scene().racers.clone(), stall }
    }

    fn seconds(&self) -> impl Iterator<Item = f32> {
        self.racers.iter().map(|racer| racer.finished.unwrap() as f32 * DT)
    }

    fn player_seconds(&self) -> f32 {
        self.seconds().next().unwrap()
    }

    fn hits(&self) -> u32 {
        self.racers.iter().map(|racer| racer.hits).sum::<u32>() / 2
    }
}

fn heats(setup: &Setup, style: Style, seeds: u64) -> Vec<Heat> {
    (0..seeds).map(|seed| Heat::run(setup, seed, Bot::with_style(style, seed))).collect()
}

fn mean(heats: &[Heat], figure: impl Fn(&Heat) -> f32) -> f32 {
    heats.iter().map(figure).sum::<f32>() / heats.len() as f32
}

fn race_on(track: &Track, difficulty: Difficulty) -> Setup {
    Setup { difficulty, ..Setup::on(track, Format::Race) }
}

fn rivals_seconds(heat: &Heat) -> f32 {
    heat.seconds().skip(1).sum::<f32>() / 5.0
}

/// The mean time of `ace` alone on a track, with its springs and without.
fn trial_seconds(track: &Track, seeds: u64) -> [f32; 2] {
    let setup = Setup::on(track, Format::Trial);
    [true, false]
        .map(|springs| mean(&heats(&setup, Style { springs, ..Style::ACE }, seeds), Heat::player_seconds))
}

/// The race after its five minutes with `idle` in the player's seat.
fn idle(track: &Track, seed: u64) -> Race {
    let mut race = Race::new(&race_on(track, Difficulty::Normal), seed).unwrap();
    let mut bot = Bot::new(Skill::Idle, seed);
    (0..ticks(303.0)).for_each(|_| race.step(bot.input(&race)));
    race
}

#[test]
fn every_track_gives_a_full_rowdy_race_on_twenty_seeds() {
    for track in tracks() {
        let heats = heats(&race_on(track, Difficulty::Normal), Style::ACE, SEEDS);
        for (seed, heat) in heats.iter().enumerate() {
            let times: Vec<_> = heat.seconds().collect();
            assert!(times.iter().all(|time| (45.0..=150.0).contains(time)), "{} {seed}: {times:?}", track.id);
            assert!(heat.stall < STUCK, "{} {seed}: stuck for {} ticks", track.id, heat.stall);
        }
        assert!(heats.iter().filter(|heat| heat.hits() > 0).count() >= 19, "{}", track.id);
    }
}

#[test]
fn ace_beats_rookie_and_harder_rivals_are_faster_on_every_track() {
    for track in tracks() {
        let [easy, normal, hard] = Difficulty::ALL.map(|level| heats(&race_on(track, level), Style::ACE, 2));
        let rookie = heats(&race_on(track, Difficulty::Normal), Style::ROOKIE, 2);
        assert!(mean(&normal, Heat::player_seconds) < mean(&rookie, Heat::player_seconds), "{}", track.id);
        let rivals = [hard, normal, easy].map(|heats| mean(&heats, rivals_seconds));
        assert!(rivals.is_sorted(), "{}: {rivals:?}", track.id);
    }
}

#[test]
fn spring_bounces_are_the_fast_way_round_the_mirror_tracks() {
    for id in ["mirrors", "coolant"] {
        let [with, without] = trial_seconds(find_track(Pack::core(), id).unwrap(), 4);
        assert!(with < without, "{id}: {with} s with springs, {without} s without");
    }
}

#[test]
fn an_idle_player_never_finishes() {
    for track in tracks() {
        assert_eq!(idle(track, 0).outcome(), Outcome::Lost, "{}", track.id);
    }
}

#[test]
fn a_route_is_short_and_ends_even_for_a_player_who_never_moves() {
    for sector in 0..4 {
        let setup = Setup::route(&SharedPack::core(), sector, 0);
        let seconds = rivals_seconds(&Heat::run(&setup, 0, Bot::new(Skill::Ace, 0)));
        assert!((30.0..60.0).contains(&seconds), "{}: {seconds} s", setup.track);

        let mut race = Race::new(&setup, 0).unwrap();
        (0..ticks(100.0)).for_each(|_| race.step(Input::default()));
        assert_eq!(
            (race.outcome(), race.place(), race.score()),
            (Outcome::Lost, Some(6), 0),
            "{}",
            setup.track
        );
    }
}

#[test]
#[ignore = "prints a table"]
fn report_races() {
    println!(
        "| Track | `ace` | Place | `rookie` | Place | Easy | Normal | Hard | Hits | Shortest | Longest | Stall |"
    );
    for track in tracks() {
        let [easy, normal, hard] =
            Difficulty::ALL.map(|level| heats(&race_on(track, level), Style::ACE, SEEDS));
        let rookie = heats(&race_on(track, Difficulty::Normal), Style::ROOKIE, SEEDS);
        let all = || [&easy, &normal, &hard, &rookie].into_iter().flatten();
        let place = |heat: &Heat| heat.racers[PLAYER].place as f32;
        let figures = [
            mean(&normal, Heat::player_seconds),
            mean(&normal, place),
            mean(&rookie, Heat::player_seconds),
            mean(&rookie, place),
            mean(&easy, rivals_seconds),
            mean(&normal, rivals_seconds),
            mean(&hard, rivals_seconds),
            mean(&normal, |heat| heat.hits() as f32),
            all().flat_map(Heat::seconds).fold(f32::MAX, f32::min),
            all().flat_map(Heat::seconds).fold(0.0, f32::max),
            all().map(|heat| heat.stall as f32 * DT).fold(0.0, f32::max),
        ];
        println!("| {} | {} |", track.name, figures.map(|figure| format!("{figure:.1}")).join(" | "));
    }
}

#[test]
#[ignore = "prints a table"]
fn report_idle() {
    println!("| Track | Farthest that `idle` drifts |");
    for track in tracks() {
        let share = |race: Race| {
            race.scene().racers[PLAYER].distance / race.scene().course.lap_length() / race.laps() as f32
        };
        let farthest = (0..SEEDS).map(|seed| share(idle(track, seed))).fold(0.0, f32::max);
        println!("| {} | {:.0}% |", track.name, 100.0 * farthest);
    }
}

#[test]
#[ignore = "prints a table"]
fn report_springs() {
    println!("| Track | With springs | Without | Saved |");
    for track in tracks() {
        let [with, without] = trial_seconds(track, SEEDS);
        println!("| {} | {with:.1} | {without:.1} | {:.1}% |", track.name, 100.0 * (1.0 - with / without));
    }
}
