//! Which words mean something at which moments. A pack may pair any that can be read; an editor offers only these.

use super::{Condition, Effect, Moment, Origin, Per, Rule};

impl Moment {
    fn has_a_victim(self) -> bool {
        self.involves_an_enemy() && !matches!(self, Self::Hurt | Self::Hurting)
    }

    fn knows_the_damage(self) -> bool {
        self == Self::Incoming || (self.involves_an_enemy() && self != Self::Ramming)
    }

    fn is_a_ram(self) -> bool {
        matches!(self, Self::Ram | Self::Ramming)
    }
}

impl Condition {
    /// Whether it can be either true or false then.
    pub fn suits(&self, moment: Moment) -> bool {
        match self {
            Self::Tbone(_) => moment.is_a_ram(),
            Self::Killed(_) => moment == Moment::Ram,
            Self::Rammed(_) => moment == Moment::Kill,
            Self::Elite(_) | Self::Big(_) | Self::EnemyIs(_) => moment.has_a_victim(),
            _ => true,
        }
    }
}

impl Effect {
    /// Whether it does anything then.
    pub fn suits(&self, moment: Moment) -> bool {
        let is_useful = match self {
            Self::Regain(_) => moment == Moment::Ram,
            Self::Bowl(_) => moment.has_a_victim(),
            Self::Grip(_) | Self::Swing(_) | Self::Plough(_) | Self::Trail(_) => {
                matches!(moment, Moment::Tick | Moment::Thrust | Moment::Move)
            }
            // Multiplying changes nothing that starts at 0.
            Self::Buff(buff) => {
                !buff.scale.0.iter().any(|row| matches!(row.0.origin(), Origin::Fixed(0.0, ..)))
            }
            _ => true,
        };
        let has_a_factor = match self.per() {
            Some(Per::Damage) => moment.knows_the_damage(),
            Some(Per::Streak) => moment.is_a_ram(),
            _ => true,
        };
        self.fits(moment) && is_useful && has_a_factor
    }
}

impl Rule {
    pub fn makes_sense(&self) -> bool {
        self.r#if.0.iter().all(|it| it.suits(self.on)) && self.r#do.0.iter().all(|it| it.suits(self.on))
    }
}
