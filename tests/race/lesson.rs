//! The lesson is passed by doing what it asks, and not by waiting.

use ramjet::input::{Buttons, Input};
use ramjet::math::{Vec2, heading_of, ticks, vec2};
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

#[test]
fn following_the_prompts_completes_the_lesson() {
    assert_eq!(attend(None), (None, Outcome::Won));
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
        let mut race = Race::new(&Setup::lesson(), 0).unwrap();
        let drill = |race: &Race| race.lesson().unwrap().drill().unwrap();
        while drill(&race) != Drill::Strike {
            race.step(pupil(&race, drill(&race), true));
        }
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
