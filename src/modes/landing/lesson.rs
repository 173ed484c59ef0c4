//! The field that the coach's lesson is laid out on.

use std::sync::LazyLock;

use crate::pack::{Inbound, Pad, Par, Site};

pub static LESSON: LazyLock<Site> = LazyLock::new(|| {
    let apron = Pad { x: -1500.0, elevation: 0.0, width: 40.0, worth: 0.0 };
    Site {
        id: "lesson".into(),
        name: "Flight School".into(),
        text: "Take off, fly on the wings, flare and land.".into(),
        entry: Inbound { x: apron.x, height: 0.0, speed: 0.0, hover: true },
        par: Par { seconds: 45.0, fuel: 400.0 },
        pads: vec![Pad { width: 110.0, ..Pad::default() }, apron],
        land: vec![[-1900.0, 0.0], [-800.0, -8.0], [-200.0, 0.0], [700.0, 0.0]],
        roughness: 2.0,
        ..Site::default()
    }
});
