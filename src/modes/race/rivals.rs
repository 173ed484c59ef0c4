//! The five rivals, and how their characters and the difficulty shape their flying.

use super::bot::Style;
use super::setup::Difficulty;
use crate::math::lerp;
use crate::sim::flight::saucer::Refit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Goes out of its way to hit others, and buys initiative to be the striker.
    Rammer,
    /// Corners off the walls with a spring.
    Bouncer,
    /// Holds its line, and meets every other saucer with an anchor.
    Anchor,
    /// Keeps off the walls, and slips through traffic.
    Clean,
}

pub struct Rival {
    pub name: &'static str,
    pub character: Character,
    pub refit: Refit,
}

const fn rival(
    name: &'static str,
    character: Character,
    [spring, anchor, initiative, battery]: [u8; 4],
) -> Rival {
    Rival { name, character, refit: Refit { spring, anchor, initiative, battery } }
}

/// Rival `n` flies saucer `n + 1`.
pub static RIVALS: [Rival; 5] = [
    rival("Maul", Character::Rammer, [1, 2, 3, 2]),
    rival("Pogo", Character::Bouncer, [3, 1, 2, 2]),
    rival("Ballast", Character::Anchor, [2, 4, 0, 2]),
    rival("Silk", Character::Clean, [2, 0, 3, 3]),
    rival("Gnash", Character::Rammer, [2, 2, 2, 2]),
];

pub fn seat_name(seat: usize) -> &'static str {
    seat.checked_sub(1).map_or("You", |rival| RIVALS[rival].name)
}

impl Rival {
    /// `form`, from 0 to 1, is how bold it feels today.
    pub fn style(&self, difficulty: Difficulty, form: f32) -> Style {
        let ([timid, bold], foresight, ideas, reflexes) = match difficulty {
            Difficulty::Easy => ([275.0, 375.0], 14, 5, 0.25),
            Difficulty::Normal => ([390.0, 500.0], 18, 8, 0.6),
            Difficulty::Hard => ([530.0, 620.0], 22, 16, 1.0),
        };
        let pace = lerp(timid, bold, form);
        let level = Style { character: Some(self.character), pace, foresight, ideas, reflexes, ..Style::ACE };
        match self.character {
            Character::Rammer => {
                Style { spite: 110.0, spring_joy: -20.0, springs: difficulty == Difficulty::Hard, ..level }
            }
            Character::Bouncer => Style { spring_joy: 45.0, reflexes: 1.0, ..level },
            Character::Anchor => Style { spite: 30.0, springs: difficulty != Difficulty::Easy, ..level },
            Character::Clean => Style { spite: -40.0, wall_shyness: 130.0, ..level },
        }
    }
}
