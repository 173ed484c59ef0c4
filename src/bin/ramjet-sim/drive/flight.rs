//! A driven run, which can go back to any earlier tick.

use ramjet::input::{Choice, Input};
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::{Playback, Recorder};
use ramjet::run::Pilot;

use super::expedition::{check_answer, is_asking};
use super::order::Order;
use crate::play::{self, Habits};

/// A rewind starts from a copy of the run, and one is made this often.
const TICKS_BETWEEN_COPIES: u32 = 300;
/// Past this many copies, the older ones are thinned out.
const MOST_COPIES: usize = 24;

/// Who flew a tick.
#[derive(Clone, Copy)]
enum Hand {
    Given(Input),
    Bot(Skill),
}

/// The run and its bots. Their plans are rewound too, so that the same lines lead to the same run.
#[derive(Clone)]
struct Moment {
    recorder: Recorder,
    bots: Vec<(Skill, Pilot)>,
    habits: Habits,
}

impl Moment {
    fn tick(&self) -> u32 {
        self.recorder.ticks()
    }

    fn step(&mut self, hand: Hand) -> Input {
        let input = match hand {
            Hand::Given(input) => input,
            Hand::Bot(skill) => self.ask_bot(skill),
        };
        self.recorder.step(input);
        input
    }

    fn ask_bot(&mut self, skill: Skill) -> Input {
        let run = self.recorder.run();
        let index = self.bots.iter().position(|(hired, _)| *hired == skill).unwrap_or_else(|| {
            self.bots.push((skill, self.habits.pilot(skill, run.seed())));
            self.bots.len() - 1
        });
        self.bots[index].1.input(run)
    }
}

pub struct Flight {
    now: Moment,
    /// The replay that was taken over, for a rewind to before that.
    earlier: Playback,
    /// In order. The first is of the moment of taking over.
    copies: Vec<Moment>,
    /// One for each tick since then.
    hands: Vec<Hand>,
    last_tick: u32,
}

impl Flight {
    /// Takes over `earlier` where it stands.
    pub fn new(earlier: Playback, habits: Habits, last_tick: u32) -> Self {
        let now = Moment { recorder: earlier.take_over(), bots: Vec::new(), habits };
        Self { copies: vec![now.clone()], now, earlier, hands: Vec::new(), last_tick }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.now.recorder
    }

    /// An order that fails changes nothing.
    pub fn obey(&mut self, order: Order) -> Result<(), String> {
        match order {
            Order::Hold { ticks, input } => self.fly(Hand::Given(input), ticks),
            Order::Bot { ticks, name } => {
                let hand = Hand::Bot(play::skill(&name, self.recorder().run().setup().mode())?);
                let spent = self.let_bot_answer(hand, ticks);
                self.fly(hand, ticks - spent);
            }
            Order::Answer(_) if self.is_over() => return Err("the run is over".into()),
            Order::Answer(choice) => {
                check_answer(self.recorder().run(), choice)?;
                self.step(Hand::Given(Input::choose(choice)));
            }
            Order::Rewind(tick) if tick > self.now.tick() => {
                return Err(format!(
                    "field \"rewind\": tick {tick} is yet to come; this is {}",
                    self.now.tick()
                ));
            }
            Order::Rewind(tick) => self.rewind(tick),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.recorder().run().outcome() != Outcome::Unfinished || self.now.tick() >= self.last_tick
    }

    fn fly(&mut self, hand: Hand, ticks: u32) {
        for _ in 0..ticks {
            if self.is_over() || is_asking(self.recorder().run()) {
                return;
            }
            self.step(hand);
        }
    }

    /// Answers one open choice, through any rerolls, and returns the ticks that it took.
    fn let_bot_answer(&mut self, bot: Hand, most_ticks: u32) -> u32 {
        let (mut spent, mut answered) = (0, false);
        while spent < most_ticks && !answered && !self.is_over() && is_asking(self.recorder().run()) {
            answered = matches!(self.step(bot).choice, Some(Choice::Take(_)));
            spent += 1;
        }
        spent
    }

    fn step(&mut self, hand: Hand) -> Input {
        let input = self.now.step(hand);
        self.hands.push(hand);
        if self.now.tick().is_multiple_of(TICKS_BETWEEN_COPIES) {
            self.keep_copy();
        }
        input
    }

    fn keep_copy(&mut self) {
        self.copies.push(self.now.clone());
        if self.copies.len() > MOST_COPIES {
            // The copy that is least missed leaves the smallest gap for its age.
            let gap_for_age = |index: &usize| {
                let (before, after) = (self.copies[index - 1].tick(), self.copies[index + 1].tick());
                u64::from(after - before) * 1000 / u64::from(self.now.tick() - before)
            };
            self.copies.remove((1..MOST_COPIES).min_by_key(gap_for_age).unwrap_or(1));
        }
    }

    fn rewind(&mut self, tick: u32) {
        if tick < self.earlier.tick() {
            self.earlier.seek(tick);
            self.earlier.catch_up(tick);
            self.copies = vec![Moment { recorder: self.earlier.take_over(), ..self.copies[0].clone() }];
        }
        self.copies.retain(|copy| copy.tick() <= tick);
        self.now = self.copies[self.copies.len() - 1].clone();
        self.hands.truncate((tick - self.earlier.tick()) as usize);
        for hand in self.hands.split_off((self.now.tick() - self.earlier.tick()) as usize) {
            self.step(hand);
        }
    }
}
