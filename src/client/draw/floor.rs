//! Decides which words have the floor in flight. Where two would overlap, the lesser fades out.

use ramjet::math::progress;

use super::{Painter, Rect};

/// Words start to fade this many points from weightier ones, and are gone when they touch.
const MARGIN: f32 = 5.0;

/// The weightiest comes first. Among equals, it is whichever is drawn first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Rank {
    Warning,
    Banner,
    Hud,
    Sign,
    Cheer,
    News,
    Name,
    Figure,
}

/// The last frame's claims stand for what has yet to be drawn in this one.
#[derive(Default)]
pub(super) struct Floor {
    last: Vec<(Rect, Rank)>,
    now: Vec<(Rect, Rank)>,
}

impl Floor {
    pub(super) fn begin_frame(&mut self) {
        std::mem::swap(&mut self.last, &mut self.now);
        self.now.clear();
    }

    fn clearness(&self, room: Rect, rank: Rank) -> f32 {
        let last = self.last.iter().filter(|other| other.1 < rank);
        let now = self.now.iter().filter(|other| other.1 <= rank);
        let gap = |other: Rect| {
            ((other.center() - room.center()).abs() - other.size().midpoint(room.size())).max_element()
        };
        progress(0.0, MARGIN, last.chain(now).fold(MARGIN, |least, other| least.min(gap(other.0))))
    }
}

/// Each `room` is in points, whatever the transform.
impl Painter {
    /// How much of words of this rank would show there, from 0 to 1.
    pub fn clearness(&self, room: Rect, rank: Rank) -> f32 {
        self.floor.clearness(room, rank)
    }

    /// Keeps lesser words away, for something that never gives way itself.
    pub fn reserve(&mut self, room: Rect, rank: Rank) {
        if self.opacity > 0.05 {
            self.floor.now.push((room, rank));
        }
    }

    /// Takes the room if it can be had, and fades what is drawn next if not. Returns the opacity to go back to.
    pub fn claim(&mut self, room: Rect, rank: Rank) -> f32 {
        let outer = self.opacity;
        self.opacity *= self.clearness(room, rank);
        self.reserve(room, rank);
        outer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_hides_a_cheer_whichever_is_drawn_first_and_only_while_it_lasts() {
        let (mut floor, room) = (Floor::default(), Rect::new(0.0, 0.0, 100.0, 20.0));
        floor.now.extend([(room, Rank::Cheer), (room, Rank::Warning)]);
        floor.begin_frame();
        assert_eq!([Rank::Warning, Rank::Cheer].map(|rank| floor.clearness(room, rank)), [1.0, 0.0]);
        assert_eq!(floor.clearness(Rect { y: 30.0, ..room }, Rank::Cheer), 1.0);
        floor.begin_frame();
        assert_eq!(floor.clearness(room, Rank::Cheer), 1.0);
    }
}
