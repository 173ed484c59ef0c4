//! The tracks, as data. Every length here is in tens of units.

/// What part of the station a track runs through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    Docks,
    Observatory,
    Garden,
    Reactor,
    Transit,
    Cargo,
}

/// A point where a track's centre line turns or its width changes.
#[derive(Clone, Copy)]
pub struct Node {
    pub at: (i16, i16),
    /// From the centre line to each wall.
    pub reach: i16,
    pub corner: Corner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corner {
    /// The walls simply meet.
    Square,
    /// One flat wall cuts the corner, set so that a spring bounce leaves along the next straight.
    Mirror,
    /// A curve, with this radius at its inner wall.
    Round(i16),
}

/// Something that stands in the way.
#[derive(Clone, Copy)]
pub struct Prop {
    pub from: (i16, i16),
    pub to: (i16, i16),
    pub radius: i16,
    /// Ticks for a round trip between its two ends, or `None` for a wall that joins them.
    pub period: Option<u32>,
}

pub struct Track {
    pub id: &'static str,
    pub name: &'static str,
    /// The track's idea, in a line.
    pub blurb: &'static str,
    pub deck: Deck,
    /// `None` for a run from point to point.
    pub laps: Option<u32>,
    /// A circuit starts at its first node. A run starts at its second and ends at its last but one.
    pub nodes: &'static [Node],
    pub props: &'static [Prop],
}

const fn square(x: i16, y: i16, reach: i16) -> Node {
    Node { at: (x, y), reach, corner: Corner::Square }
}

const fn mirror(x: i16, y: i16, reach: i16) -> Node {
    Node { at: (x, y), reach, corner: Corner::Mirror }
}

const fn round(x: i16, y: i16, reach: i16, radius: i16) -> Node {
    Node { at: (x, y), reach, corner: Corner::Round(radius) }
}

const fn pillar(x: i16, y: i16, radius: i16) -> Prop {
    island((x, y), (x, y), radius)
}

const fn island(from: (i16, i16), to: (i16, i16), radius: i16) -> Prop {
    Prop { from, to, radius, period: None }
}

const fn shuttle(from: (i16, i16), to: (i16, i16), period: u32) -> Prop {
    Prop { from, to, radius: 5, period: Some(period) }
}

#[rustfmt::skip]
pub static TRACKS: [Track; 6] = [
    Track {
        id: "ring", name: "Docking Ring", deck: Deck::Docks, laps: Some(4),
        blurb: "Wide, sweeping bends. Thrust toward the inside long before you get there.",
        nodes: &[
            square(0, 0, 14), round(110, 0, 14, 20), round(160, 85, 14, 16), round(90, 165, 14, 14),
            round(5, 95, 14, 16), round(-85, 160, 14, 12), round(-160, 85, 14, 16), round(-110, 0, 14, 20),
        ],
        props: &[],
    },
    Track {
        id: "mirrors", name: "Hall of Mirrors", deck: Deck::Observatory, laps: Some(4),
        blurb: "Every corner is a mirror. Charge a spring, hit it flat out and keep all your speed.",
        nodes: &[
            square(0, 0, 12), mirror(85, 0, 12), mirror(85, 75, 12), mirror(165, 75, 12), mirror(165, 170, 12),
            mirror(15, 170, 12), mirror(15, 95, 12), mirror(-80, 95, 12), mirror(-80, 0, 12),
        ],
        props: &[],
    },
    Track {
        id: "garden", name: "Hydroponics", deck: Deck::Garden, laps: Some(4),
        blurb: "Broad halls full of planters. Pick a lane, or bank off a tree.",
        nodes: &[
            square(0, 0, 15), square(30, 0, 21), round(130, 0, 21, 6), round(130, 120, 21, 6),
            square(65, 120, 21), square(40, 120, 11), round(-5, 120, 13, 10), round(-55, 160, 19, 6),
            round(-125, 100, 20, 6), round(-85, 0, 16, 12),
        ],
        props: &[
            pillar(52, -7, 4), pillar(78, 9, 4), pillar(98, -9, 3), pillar(128, 5, 5),
            island((130, 44), (130, 78), 4), pillar(124, 116, 4), pillar(92, 129, 3), pillar(74, 113, 3),
            pillar(-55, 154, 4), pillar(-86, 143, 3), pillar(-100, 112, 3), island((-114, 72), (-103, 45), 3),
        ],
    },
    Track {
        id: "coolant", name: "Coolant Run", deck: Deck::Reactor, laps: None,
        blurb: "One long ricochet down the reactor's pipes, which narrow as they go.",
        nodes: &[
            square(-35, 0, 13), square(0, 0, 13), mirror(90, 0, 13), mirror(150, 60, 13), mirror(215, -5, 13),
            mirror(280, 60, 13), mirror(345, -5, 13), mirror(425, 75, 13), mirror(345, 155, 12),
            mirror(280, 155, 12), mirror(225, 210, 12), mirror(165, 150, 12), mirror(105, 210, 12),
            mirror(45, 150, 12), mirror(-45, 240, 12), mirror(35, 320, 11), mirror(125, 320, 11),
            mirror(175, 370, 11), mirror(235, 310, 11), mirror(295, 370, 10), mirror(355, 310, 10),
            mirror(430, 385, 10), mirror(345, 470, 10), mirror(255, 470, 10), mirror(205, 520, 9),
            mirror(150, 465, 9), mirror(95, 520, 9), mirror(40, 465, 9), mirror(-55, 560, 9),
            mirror(30, 645, 9), mirror(85, 590, 9), mirror(150, 655, 8), mirror(215, 590, 8),
            mirror(280, 655, 8), mirror(325, 610, 8), square(420, 610, 12), square(520, 610, 16),
        ],
        props: &[],
    },
    Track {
        id: "clover", name: "Cloverleaf", deck: Deck::Transit, laps: Some(3),
        blurb: "Four loops, four crossings and no signals. Anchor when the traffic comes.",
        nodes: &[
            square(10, -40, 11), round(90, -40, 11, 10), round(90, -90, 11, 10), round(40, -90, 11, 10),
            round(40, 90, 11, 10), round(90, 90, 11, 10), round(90, 40, 11, 10),
            round(-90, 40, 11, 10), round(-90, 90, 11, 10), round(-40, 90, 11, 10),
            round(-40, -90, 11, 10), round(-90, -90, 11, 10), round(-90, -40, 11, 10),
        ],
        props: &[],
    },
    Track {
        id: "freight", name: "Freight Line", deck: Deck::Cargo, laps: None,
        blurb: "Cargo pods cross the bays on rails. Time the gaps, then thread the doors.",
        nodes: &[
            square(0, 35, 14), square(0, 0, 14), square(0, -30, 24), square(0, -120, 24), square(0, -150, 10),
            mirror(0, -200, 13), square(45, -200, 13), square(70, -200, 24), square(190, -200, 24),
            square(220, -200, 10), round(280, -200, 14, 14), square(280, -150, 14), square(280, -125, 24),
            square(280, -15, 24), square(280, 15, 10), mirror(280, 65, 13), mirror(200, 65, 13),
            mirror(200, -110, 13), mirror(100, -110, 13), square(100, -65, 13), square(100, -40, 24),
            square(100, 80, 24), square(100, 110, 10), round(100, 170, 14, 14), square(150, 170, 14),
            square(175, 170, 24), square(310, 170, 24), square(340, 170, 10), round(400, 170, 14, 14),
            square(400, 120, 14), square(400, 95, 24), square(400, -75, 24), square(400, -110, 11),
            mirror(400, -160, 13), mirror(460, -220, 13), mirror(520, -160, 13), square(520, -125, 13),
            square(520, -100, 24), square(520, 130, 24), square(520, 165, 10), round(520, 270, 14, 14),
            square(450, 270, 14), square(425, 270, 24), square(235, 270, 24), square(200, 270, 11),
            square(150, 270, 13), square(50, 270, 16),
        ],
        props: &[
            shuttle((-14, -62), (14, -62), 260), shuttle((14, -98), (-14, -98), 260),
            shuttle((92, -214), (92, -186), 220), shuttle((130, -186), (130, -214), 220),
            shuttle((168, -214), (168, -186), 220),
            shuttle((266, -110), (294, -70), 300), shuttle((294, -52), (266, -28), 240),
            shuttle((86, -20), (114, -20), 200), shuttle((114, 20), (86, 20), 250),
            shuttle((86, 60), (114, 60), 300),
            shuttle((290, 159), (195, 159), 480), shuttle((195, 181), (290, 181), 480),
            shuttle((386, 70), (414, 70), 190), shuttle((414, 30), (386, 30), 190),
            shuttle((386, -10), (414, -10), 190), shuttle((414, -50), (386, -50), 190),
            shuttle((506, -80), (534, -30), 320), shuttle((534, 5), (506, 45), 280),
            shuttle((506, 100), (534, 100), 170),
            shuttle((395, 256), (395, 284), 210), shuttle((350, 284), (350, 256), 260),
            shuttle((305, 256), (305, 284), 310), shuttle((260, 284), (260, 256), 210),
        ],
    },
];

/// The one room where the lesson takes place, centred on the origin.
#[rustfmt::skip]
pub static SCHOOL: Track = Track {
    id: "lesson", name: "Flight School", deck: Deck::Docks, laps: None,
    blurb: "Learn energy, fields and initiative against a sparring partner.",
    nodes: &[square(-36, 0, 18), square(-24, 0, 30), square(24, 0, 30), square(36, 0, 18)],
    props: &[],
};

pub fn track(id: &str) -> Option<&'static Track> {
    TRACKS.iter().find(|track| track.id == id)
}

pub fn track_ids() -> Vec<&'static str> {
    TRACKS.iter().map(|track| track.id).collect()
}
