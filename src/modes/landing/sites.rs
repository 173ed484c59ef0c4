//! The nine sites, easiest first, and the field where the lesson is flown.

use super::site::{Entry, Pad, Par, Site, Wind, World};

const fn pad(x: f32, elevation: f32, width: f32, worth: f32) -> Pad {
    Pad { x, elevation, width, worth }
}

const fn cruising(x: f32, height: f32, speed: f32) -> Entry {
    Entry { x, height, speed, hover: false }
}

const FLATS: Site = Site {
    id: "flats",
    name: "Salt Flats",
    description: "Thick, still air and room to spare.",
    world: World::Flats,
    gravity: 9.8,
    density: 1.0,
    wind: Wind { steady: 0.0, gusts: 0.0 },
    entry: cruising(-1400.0, 170.0, 70.0),
    par: Par { seconds: 29.0, fuel: 180.0 },
    pads: &[pad(0.0, 0.0, 64.0, 1.0), pad(150.0, 0.0, 28.0, 1.2)],
    land: &[(-1700.0, 30.0), (-1200.0, 45.0), (-700.0, 8.0), (-300.0, 0.0), (500.0, 0.0)],
    roughness: 3.0,
    ceiling: &[],
    blocks: &[],
    drift: (0.0, 0.0),
};

pub static LESSON: Site = Site {
    id: "lesson",
    name: "Flight School",
    description: "Take off, fly on the wings, flare and land.",
    entry: Entry { x: -1500.0, height: 0.0, speed: 0.0, hover: true },
    par: Par { seconds: 45.0, fuel: 400.0 },
    pads: &[pad(0.0, 0.0, 110.0, 1.0), pad(-1500.0, 0.0, 40.0, 0.0)],
    land: &[(-1900.0, 0.0), (-800.0, -8.0), (-200.0, 0.0), (700.0, 0.0)],
    roughness: 2.0,
    ..FLATS
};

pub static SITES: [Site; 9] = [
    FLATS,
    Site {
        id: "mesa",
        name: "Cinder Mesa",
        description: "A pad on a cliff top. Come in low and you meet the cliff.",
        world: World::Mesa,
        gravity: 8.5,
        density: 0.85,
        entry: cruising(-1600.0, 170.0, 72.0),
        par: Par { seconds: 32.0, fuel: 175.0 },
        pads: &[pad(0.0, 120.0, 52.0, 1.0), pad(230.0, 95.0, 24.0, 1.3)],
        land: &[
            (-1700.0, 150.0),
            (-1290.0, 185.0),
            (-1210.0, 60.0),
            (-900.0, 40.0),
            (-840.0, 150.0),
            (-700.0, 142.0),
            (-630.0, 20.0),
            (-180.0, 10.0),
            (-70.0, 120.0),
            (70.0, 120.0),
            (150.0, 15.0),
            (205.0, 90.0),
            (260.0, 90.0),
            (330.0, 5.0),
            (600.0, 30.0),
        ],
        roughness: 7.0,
        ..FLATS
    },
    Site {
        id: "ridge",
        name: "Gale Ridge",
        description: "A gusting headwind over the peaks. Keep leaning into it.",
        world: World::Peaks,
        density: 0.9,
        wind: Wind { steady: -13.0, gusts: 6.0 },
        entry: cruising(-1500.0, 230.0, 62.0),
        par: Par { seconds: 33.0, fuel: 160.0 },
        pads: &[pad(0.0, 60.0, 52.0, 1.0), pad(210.0, 105.0, 24.0, 1.3)],
        land: &[
            (-1750.0, 120.0),
            (-1330.0, 225.0),
            (-1080.0, 90.0),
            (-820.0, 135.0),
            (-560.0, 30.0),
            (-370.0, 58.0),
            (-190.0, 10.0),
            (-40.0, 60.0),
            (80.0, 60.0),
            (210.0, 105.0),
            (330.0, 60.0),
            (620.0, 190.0),
        ],
        roughness: 14.0,
        ..FLATS
    },
    Site {
        id: "carrier",
        name: "Night Carrier",
        description: "The deck is under way and rides the swell. Match it.",
        world: World::Sea,
        wind: Wind { steady: -4.0, gusts: 2.0 },
        entry: cruising(-1300.0, 170.0, 70.0),
        par: Par { seconds: 30.0, fuel: 160.0 },
        pads: &[pad(0.0, 14.0, 54.0, 1.0), pad(112.0, 14.0, 24.0, 1.3)],
        land: &[(0.0, 0.0)],
        roughness: 0.0,
        blocks: &[(45.0, 14.0, 170.0, 20.0), (68.0, 32.0, 22.0, 18.0)],
        drift: (7.0, 0.7),
        ..FLATS
    },
    Site {
        id: "city",
        name: "Neon Heights",
        description: "Thread the towers and put down on a roof.",
        world: World::City,
        wind: Wind { steady: 3.0, gusts: 3.0 },
        entry: cruising(-1500.0, 190.0, 70.0),
        par: Par { seconds: 30.0, fuel: 185.0 },
        pads: &[pad(0.0, 110.0, 42.0, 1.0), pad(175.0, 70.0, 22.0, 1.4)],
        land: &[(0.0, 0.0)],
        roughness: 1.0,
        blocks: &[
            (-1330.0, 235.0, 50.0, 245.0),
            (-1150.0, 180.0, 64.0, 190.0),
            (-1010.0, 215.0, 40.0, 225.0),
            (-830.0, 140.0, 70.0, 150.0),
            (-690.0, 165.0, 44.0, 175.0),
            (-520.0, 105.0, 60.0, 115.0),
            (-390.0, 122.0, 42.0, 132.0),
            (-250.0, 80.0, 66.0, 90.0),
            (-130.0, 96.0, 38.0, 106.0),
            (0.0, 110.0, 50.0, 120.0),
            (95.0, 88.0, 40.0, 98.0),
            (175.0, 70.0, 28.0, 80.0),
            (270.0, 190.0, 56.0, 200.0),
            (410.0, 130.0, 70.0, 140.0),
        ],
        ..FLATS
    },
    Site {
        id: "dunes",
        name: "Rust Dunes",
        description: "Thin air, and the pad is behind you. Bank about.",
        world: World::Dunes,
        gravity: 3.7,
        density: 0.3,
        wind: Wind { steady: 2.0, gusts: 4.0 },
        entry: cruising(1100.0, 200.0, 75.0),
        par: Par { seconds: 32.0, fuel: 150.0 },
        pads: &[pad(0.0, 0.0, 48.0, 1.0), pad(-170.0, 18.0, 22.0, 1.3)],
        land: &[
            (-500.0, 45.0),
            (-170.0, 18.0),
            (0.0, 0.0),
            (230.0, -12.0),
            (430.0, 35.0),
            (600.0, 10.0),
            (900.0, 85.0),
            (1120.0, 45.0),
            (1450.0, 110.0),
            (1800.0, 50.0),
        ],
        roughness: 6.0,
        ..FLATS
    },
    Site {
        id: "cavern",
        name: "The Hollow",
        description: "In at the mouth, under the roof, down to the crystals.",
        world: World::Cavern,
        gravity: 9.0,
        entry: cruising(-1400.0, 190.0, 68.0),
        par: Par { seconds: 29.0, fuel: 175.0 },
        pads: &[pad(0.0, 0.0, 46.0, 1.0), pad(290.0, -25.0, 22.0, 1.5)],
        land: &[
            (-1600.0, 110.0),
            (-1150.0, 105.0),
            (-800.0, 55.0),
            (-520.0, 10.0),
            (-240.0, -18.0),
            (0.0, 0.0),
            (130.0, -5.0),
            (290.0, -25.0),
            (480.0, -10.0),
        ],
        roughness: 6.0,
        ceiling: &[
            (-760.0, 190.0),
            (-620.0, 160.0),
            (-400.0, 135.0),
            (-200.0, 128.0),
            (0.0, 140.0),
            (170.0, 45.0),
            (290.0, 40.0),
            (420.0, -50.0),
            (900.0, -90.0),
        ],
        ..FLATS
    },
    Site {
        id: "crater",
        name: "Still Crater",
        description: "No air: no wings and no drag, but full reverse.",
        world: World::Moon,
        gravity: 2.4,
        density: 0.0,
        entry: Entry { x: -1200.0, height: 150.0, speed: 60.0, hover: true },
        par: Par { seconds: 27.0, fuel: 130.0 },
        pads: &[pad(0.0, 0.0, 44.0, 1.0), pad(190.0, 42.0, 22.0, 1.4)],
        land: &[
            (-1400.0, 60.0),
            (-1050.0, 85.0),
            (-950.0, 45.0),
            (-760.0, 40.0),
            (-620.0, 58.0),
            (-470.0, 0.0),
            (-150.0, -12.0),
            (0.0, 0.0),
            (90.0, -4.0),
            (190.0, 42.0),
            (300.0, 0.0),
            (540.0, 80.0),
        ],
        roughness: 7.0,
        ..FLATS
    },
    Site {
        id: "dock",
        name: "High Dock",
        description: "No gravity and no lift jets. Ease into the bay.",
        world: World::Orbit,
        gravity: 0.0,
        density: 0.0,
        entry: cruising(-900.0, 80.0, 40.0),
        par: Par { seconds: 21.0, fuel: 130.0 },
        pads: &[pad(0.0, 0.0, 44.0, 1.0), pad(120.0, 0.0, 22.0, 1.4)],
        land: &[],
        blocks: &[
            (60.0, 0.0, 190.0, 14.0),
            (105.0, 44.0, 100.0, 12.0),
            (180.0, 90.0, 50.0, 170.0),
            (-330.0, -22.0, 90.0, 10.0),
            (-470.0, 125.0, 70.0, 10.0),
        ],
        ..FLATS
    },
];

impl Site {
    pub fn is_lesson(&self) -> bool {
        self.id == LESSON.id
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        SITES.iter().chain([&LESSON]).find(|site| site.id == id)
    }
}
