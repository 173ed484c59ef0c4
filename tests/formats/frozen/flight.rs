//! A flight that can be recorded again to any length, by a pilot who does what the bots never would.

use ramjet::input::{Buttons, Choice, Edit, Input};
use ramjet::math::{Random, heading_of};
use ramjet::modes::expedition::{Expedition, Route};
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::{Recorder, Replay};
use ramjet::run::{Pilot, Run, Setup};

use super::coverage::Witness;
use crate::flights::play;

/// The tick of an interruption.
const INTERRUPTED_AT: u32 = 200;
/// A whim lasts from one to two times this many ticks.
const WHIM_TICKS: usize = 50;

#[derive(Clone)]
pub struct Flight {
    pub setup: Setup,
    pub seed: u64,
    pub ticks: u32,
    pub skill: Skill,
    /// The share of the time in which a whim has the controls instead of the bot.
    pub wildness: f32,
    pub interruption: Option<Interruption>,
}

#[derive(Clone, Copy)]
pub enum Interruption {
    Resumed,
    TakenOver,
}

#[derive(Clone, Copy)]
enum Whim {
    Hold,
    Coast,
    Charge,
}

impl Flight {
    /// Flies until `ticks`, or a moment after the outcome.
    pub fn record(&self, ticks: u32, witness: &mut Witness) -> Replay {
        let mut recorder = Recorder::new(self.setup.clone(), self.seed).unwrap();
        let mut bot = Pilot::new(self.skill, self.seed).taking([Route::Race, Route::Landing]).daring();
        let mut random = Random::new(self.seed, "whims");
        let (mut whim, mut whim_ends, mut aftermath) = (None, 0, 0);
        while recorder.ticks() < ticks && aftermath < 60 {
            if recorder.ticks() >= whim_ends {
                let any = [Whim::Hold, Whim::Coast, Whim::Charge, Whim::Charge][random.below(4)];
                whim = random.chance(self.wildness).then_some(any);
                whim_ends += (WHIM_TICKS + random.below(WHIM_TICKS)) as u32;
            }
            let input = meddle(bot.input(recorder.run()), recorder.run(), whim, &mut random);
            recorder.step(input);
            witness.watch(recorder.run(), input);
            aftermath += u32::from(recorder.run().outcome() != Outcome::Unfinished);
            if let Some(interruption) = self.interruption.filter(|_| recorder.ticks() == INTERRUPTED_AT) {
                recorder = interrupt(&recorder, interruption);
            }
        }
        recorder.replay()
    }
}

fn interrupt(recorder: &Recorder, interruption: Interruption) -> Recorder {
    match interruption {
        Interruption::Resumed => {
            let setup = recorder.run().expedition().unwrap().suspend();
            Recorder::resume(recorder.replay(), setup.into()).unwrap()
        }
        Interruption::TakenOver => {
            let mut playback = play(recorder.replay());
            playback.finish();
            playback.take_over()
        }
    }
}

fn meddle(input: Input, run: &Run, whim: Option<Whim>, random: &mut Random) -> Input {
    let Some((run, whim)) = run.expedition().filter(|_| !run.is_on_route()).zip(whim) else { return input };
    if run.is_frozen() {
        return any_choice(run, random).map_or(input, Input::choose);
    }
    let ship = run.ship().position;
    let foes = run.enemies().iter().filter(|enemy| enemy.is_solid());
    let distance = |at: ramjet::math::Vec2| at.distance(ship) as u32;
    match (whim, foes.min_by_key(|enemy| (!enemy.elite, distance(enemy.position)))) {
        (Whim::Charge, Some(enemy)) => Input::stick(heading_of(enemy.position - ship), true),
        (Whim::Coast, _) => Input { buttons: Buttons::NONE, ..input },
        _ => Input { buttons: Buttons::THRUST, ..input },
    }
}

/// Now and then it leaves the answer to the bot, which always finds the way out.
fn any_choice(run: &Expedition, random: &mut Random) -> Option<Choice> {
    if run.offer().is_some() {
        return [Choice::Reroll, Choice::Banish(0), Choice::Take(1)].get(random.below(4)).copied();
    }
    let pieces = run.is_refitting().then(|| run.draft().pieces)?;
    let [from, to] = [0; 2].map(|_| pieces[random.below(pieces.len())].cell).map(|it| [it.column, it.row]);
    let edits = [Edit::Move(from, to), Edit::Move(from, to), Edit::Turn(from), Edit::Drop(from), Edit::Undo];
    edits.get(random.below(edits.len() + 1)).copied().map(Choice::Refit)
}
