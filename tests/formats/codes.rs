//! Share codes and links.

use ramjet::math::Random;
use ramjet::modes::Skill;
use ramjet::replay::share::Shared;
use ramjet::spec::stock_designs;

use crate::flights::{flown, record, setup, time_trial};

const ADDRESS: &str = "https://example.org/games/ramjet/index.html";

pub fn one_of_each() -> [Shared; 3] {
    [
        Shared::Challenge(record("expedition", 120).challenge()),
        Shared::Ghost(record("landing", 300).ghost()),
        Shared::Blueprint(stock_designs().remove(0)),
    ]
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines: Vec<&str> = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(line_break)
}

#[test]
fn a_code_opens_however_a_chat_program_has_dressed_it() {
    for shared in one_of_each() {
        let (code, link) = (shared.code(), shared.link(ADDRESS));
        let messages = [
            code.clone(),
            link.clone(),
            format!("  \u{feff}```\n{code}\n```  "),
            format!("RJ1 FANS, beat this: <{link}>. See you at 8!"),
            format!("> {}", wrapped(&link, 72, "\r\n> ")),
            wrapped(&code, 3, "\u{200b}"),
            wrapped(&code, 40, "-\n\u{a0}"),
            wrapped(&link, 60, "%0D%0A"),
            link.replace('#', "%23"),
        ];
        for message in messages {
            assert_eq!(Shared::read(&message).as_ref(), Ok(&shared), "{message}");
        }
    }
}

#[test]
fn a_challenge_starts_the_same_run() {
    let replay = record("expedition", 300);
    let Ok(Shared::Challenge(challenge)) = Shared::read(&Shared::Challenge(replay.challenge()).code()) else {
        panic!("not a challenge");
    };
    let attempt = flown(challenge.setup().unwrap(), challenge.summary.seed, Skill::Ace, 300);
    assert_eq!(attempt.summary, challenge.summary);
}

#[test]
fn a_code_cut_anywhere_says_so() {
    for code in one_of_each().map(|shared| shared.code()) {
        for length in 4..code.len() {
            assert!(Shared::read(&code[..length]).unwrap_err().contains("cut short"));
        }
    }
}

#[test]
fn a_code_with_a_wrong_letter_never_opens_as_something_else() {
    let mut random = Random::new(1, "typos");
    for shared in one_of_each() {
        let mut refusals = 0;
        for place in 4..shared.code().len() {
            let mut code = shared.code().into_bytes();
            code[place] = b'a' + random.below(26) as u8;
            match Shared::read(str::from_utf8(&code).unwrap()) {
                Ok(opened) => assert_eq!(opened, shared),
                Err(_) => refusals += 1,
            }
        }
        assert!(refusals > 0);
    }
}

#[test]
fn text_that_is_no_code_is_told_apart_from_a_newer_code() {
    let code = one_of_each()[2].code();
    assert!(Shared::read("hello there").unwrap_err().contains("no Ramjet code"));
    assert!(Shared::read(&code.replacen("RJ1", "RJ2", 1)).unwrap_err().contains("newer version"));
    assert!(Shared::read(&"RJ1G".repeat(300_000)).unwrap_err().contains("at most 1 MiB"));
}

#[test]
fn a_code_that_unpacks_without_end_is_refused() {
    let mut challenge = record("race", 0).challenge();
    challenge.summary.report.insert("padding".into(), "0".repeat(2 << 20).into());
    let code = Shared::Challenge(challenge).code();
    assert!(code.len() < 8000);
    assert!(Shared::read(&code).unwrap_err().contains("unpacks to more than"));
}

#[test]
fn a_minute_of_ghost_fits_in_a_link() {
    for setup in [time_trial(), setup("race"), setup("landing")] {
        let replay = flown(setup, 3, Skill::Rookie, 3600);
        let length = Shared::Ghost(replay.ghost()).link(ADDRESS).len();
        let ticks = replay.summary.ticks as usize;
        println!("{} ghost of {ticks} ticks: {length} characters", replay.summary.mode);
        assert!(length * 3600 / ticks < 8000);
    }
}

#[test]
fn the_largest_blueprint_fits_in_a_link() {
    let mut random = Random::new(1, "parts");
    let mut part = |cell| if cell == 112 { 'C' } else { b"#ARSGM^v<>"[random.below(10)].into() };
    let grid: String = (0..225).map(&mut part).collect();
    let blueprint = ramjet::spec::Blueprint::parse(&wrapped(&grid, 15, "\n")).unwrap();
    let length = Shared::Blueprint(blueprint).link(ADDRESS).len();
    println!("15 × 15 blueprint: {length} characters");
    assert!(length < 8000);
}
