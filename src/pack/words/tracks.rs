//! Race tracks: a centre line, what stands in the way, and the part of the station that it runs through.

use super::Rgb;
use super::gates::check_track;
use crate::pack::declare::{entry, record, words};

entry! {
    /// A course for saucers. The cup visits every one, and a route between sectors may lead to any circuit.
    pub struct Track in tracks {
        /// The laps of a circuit, or null for a run from point to point.
        laps: Option<u32> = Some(4), 1..=20;
        /// Its centre line. A circuit starts at the first. A run starts at the second and ends at the last but one.
        nodes: Vec<Node> = Node::oval();
        /// What stands in the way.
        obstacles: Vec<Obstacle>;
        /// A good time for the whole distance alone, in seconds.
        par: Option<f32>, 1..=600;
        /// How it looks.
        theme: TrackTheme;
    } checked by check_track;
}

record! {
    /// A point where a track's centre line turns or its width changes.
    pub struct Node {
        /// Its x and y, with y pointing down. A saucer is 32 across.
        at: [f32; 2], -10_000..=10_000;
        /// From the centre line to each wall.
        reach: f32 = 140.0, 40..=600;
        /// How the walls turn here.
        corner: Corner;
    }

    /// A pillar, an island or a moving pod.
    pub struct Obstacle {
        /// Its x and y.
        at: [f32; 2], -10_000..=10_000;
        /// The other end of an island, or of a pod's rail.
        to: Option<[f32; 2]>, -10_000..=10_000;
        /// Half its width.
        radius: f32 = 40.0, 10..=300;
        /// With this it is a pod, which takes so many ticks to glide to its other end and back.
        ticks: Option<u32>, 60..=3600;
    }

    /// The look of one part of the station.
    pub struct TrackTheme {
        /// The markings on its floor, and the modules outside its walls.
        deck: Deck;
        /// The two colours of the nebula.
        clouds: [Rgb; 2] = [Rgb(0x16468c), Rgb(0x46207e)];
        /// The colour of the floor.
        floor: Rgb = Rgb(0x0c1430);
        /// The light of its walls and markings.
        light: Rgb = Rgb(0x5f93ff);
        /// The families of parallel lines in its floor: four at most.
        seams: Vec<Seams> = [0.0, 90.0].map(|heading| Seams { heading, spacing: 110.0 }).into();
    }

    /// Parallel lines in a floor.
    pub struct Seams {
        /// The way that they run, in degrees.
        heading: f32, 0..=360;
        /// The distance between two.
        spacing: f32 = 110.0, 60..=1000;
    }
}

words! {
    /// How a track's walls turn.
    pub enum Corner {
        /// The walls simply meet.
        Square;
        /// One flat wall cuts the corner, set so that a spring bounce leaves along the next straight.
        Mirror;
        /// A curve, with this radius at its inner wall.
        Round(f32 = 140.0, 20..=2000);
    }

    /// What part of the station a track runs through.
    pub enum Deck: Copy {
        /// Lamps, moored ships and solar wings.
        Docks;
        /// Reflected stars and dishes.
        Observatory;
        /// Domes.
        Garden;
        /// Pipes, tanks and radiators.
        Reactor;
        /// Lanes and platforms.
        Transit;
        /// Containers and moored ships.
        Cargo;
    }
}

impl Node {
    fn oval() -> Vec<Self> {
        let corners = [[1000.0, 0.0], [1000.0, 900.0], [-1000.0, 900.0], [-1000.0, 0.0]];
        let corners = corners.map(|at| Self { at, corner: Corner::Round(200.0), ..Self::default() });
        [Self::default()].into_iter().chain(corners).collect()
    }
}
