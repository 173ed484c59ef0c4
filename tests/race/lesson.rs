//! The lesson is passed by doing what it asks, and not by waiting.

use ramjet::input::{Buttons, Input};
use ramjet::math::{Random, Vec2, heading_of, ticks, vec2};
use ramjet::modes::race::lesson::{Drill, PARTNER};
use ramjet::modes::race::{PLAYER, Race, Setup};
use ramjet::modes::{Outcome, Rules};

/// Does what the drill's prompt says; a pupil with no `thumb` never touches the buttons.
fn pupil(race: &Race, drill: Drill, thumb: bool) -> Input {
    let saucers = &race.scene().rink.saucers;
    let (me, partner) = (&saucers[PLAYER], &saucers[PARTNER]);
    let toward = partner.position - me.position;
    let near = toward.length() < 110.0 && me.charges().is_empty();
    let (wanted, button, press) = match drill {
        _ if race.lesson().unwrap().needs_run_up() => (-me.position, Buttons::NONE, false),
        Drill::Thrust | Drill::Stop => (drill.mark().unwrap() - me.position, Buttons::NONE, false),
        Drill::Boost if me.power.battery < 1.5 && !me.boosting => return Input::default(),
        Drill::Boost => (vec2(0.0, -150.0), Buttons::BATTERY, true),
        Drill::Crash => (vec2(0.0, -150.0), Buttons::NONE, false),
        Drill::Spring => (vec2(0.0, 150.0), Buttons::SPRING, me.position.y > 200.0 && me.field().is_none()),
        Drill::Anchor => (Vec2::ZERO, Buttons::ANCHOR, near),
        Drill::Strike => (toward, Buttons::INITIATIVE_UP, near),
        Drill::Slip => (toward * 3.0, Buttons::INITIATIVE_DOWN, near),
    };
    let mut input = Input::stick(heading_of(wanted.clamp_length_max(150.0) - me.velocity), true);
    input.buttons = input.buttons.with(button, press && thumb);
    input
}

/// The drill that a pupil has reached after two minutes, if they stop using the buttons at `lazy_from`.
fn attend(lazy_from: Option<Drill>) -> (Option<Drill>, Outcome) {
    let mut race = Race::new(&Setup::lesson(), 0).unwrap();
    for _ in 0..ticks(120.0) {
        let Some(drill) = race.lesson().unwrap().drill() else { break };
        race.step(pupil(&race, drill, Some(drill) != lazy_from));
    }
    (race.lesson().unwrap().drill(), race.outcome())
}

/// The lesson as a good pupil has it at the start of a drill.
fn reach(wanted: Drill) -> Race {
    let mut race = Race::new(&Setup::lesson(), 0).unwrap();
    while let Some(drill) = race.lesson().unwrap().drill().filter(|&drill| drill != wanted) {
        race.step(pupil(&race, drill, true));
    }
    race
}

#[test]
fn following_the_prompts_completes_the_lesson() {
    assert_eq!(attend(None), (None, Outcome::Won));
}

#[test]
fn a_pupil_who_leans_on_a_wall_is_told_to_take_a_run_up() {
    for (drill, heading) in [(Drill::Crash, Vec2::NEG_Y), (Drill::Spring, Vec2::Y)] {
        let mut race = reach(drill);
        let wall_at = |race: &Race| race.scene().rink.saucers[PLAYER].position.dot(heading);
        for _ in 0..ticks(60.0) {
            let velocity = race.scene().rink.saucers[PLAYER].velocity;
            race.step(Input::stick(heading_of(heading * 20.0 - velocity), true));
        }
        let leaning_at = wall_at(&race);
        for _ in 0..ticks(5.0) {
            race.step(Input::stick(heading_of(heading), true));
            let lesson = race.lesson().unwrap();
            assert_eq!((lesson.drill(), lesson.needs_run_up()), (Some(drill), true));
        }
        assert!((wall_at(&race) - leaning_at).abs() < 1.0, "pushing from rest gets nowhere");
        let has_passed = (0..ticks(10.0)).any(|_| {
            race.step(pupil(&race, drill, true));
            race.lesson().unwrap().is_applauding()
        });
        assert!(has_passed && !race.lesson().unwrap().needs_run_up(), "{drill:?}");
    }
}

#[test]
fn pupils_who_wander_off_and_react_slowly_still_pass() {
    for seed in 0..100 {
        let mut rng = Random::new(seed, "pupil");
        let mut race = Race::new(&Setup::lesson(), 0).unwrap();
        for drill in Drill::ALL {
            let (wander, wander_ticks) =
                (Input::stick(heading_of(rng.direction()), true), rng.below(360) as u32);
            let (mut input, reaction) = (wander, 1 + rng.below(12) as u32);
            let mut tick = 0;
            while race.lesson().unwrap().drill() == Some(drill) {
                assert!(tick < ticks(90.0), "seed {seed} is stuck in {drill:?}");
                if tick >= wander_ticks && tick % reaction == 0 {
                    input = pupil(&race, drill, true);
                }
                race.step(input);
                tick += 1;
            }
        }
    }
}

#[test]
fn no_drill_about_a_button_is_passed_without_it() {
    for drill in [Drill::Boost, Drill::Spring, Drill::Anchor, Drill::Strike, Drill::Slip] {
        assert_eq!(attend(Some(drill)), (Some(drill), Outcome::Unfinished));
    }
}

#[test]
fn the_partner_turns_to_meet_a_pupil_who_trails_it() {
    for pace in [30.0, 60.0, 90.0, 120.0] {
        let mut race = reach(Drill::Strike);
        let has_struck = (0..ticks(15.0)).any(|_| {
            let saucers = &race.scene().rink.saucers;
            let wanted = (saucers[PARTNER].position - saucers[PLAYER].position).clamp_length_max(pace);
            let mut input = Input::stick(heading_of(wanted - saucers[PLAYER].velocity), true);
            input.buttons = pupil(&race, Drill::Strike, true).buttons;
            race.step(input);
            race.lesson().unwrap().is_applauding()
        });
        assert!(has_struck, "at {pace} units/s");
    }
}
