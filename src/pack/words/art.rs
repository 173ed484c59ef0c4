//! Art: layers of glowing lines, and the colours that tint them.

use crate::pack::declare::{Data, Each, Form, Names, Range, Within, record, words};
use crate::spec::json::Json;

// Baking measures every texel against every line, so these two bound its time.
const MOST_LAYERS: usize = 12;
const MOST_POINTS: usize = 24;

words! {
    /// One layer of a drawing: an ink, and the shape that it draws.
    pub enum Layer {
        /// A glowing outline on a dark fill.
        Hull(Shape);
        /// A glowing line.
        Line(Shape);
        /// A thin, dim line.
        Seam(Shape);
        /// Filled with the colour.
        Solid(Shape);
        /// Filled with white.
        White(Shape);
        /// A white-hot spot that fades toward the shape's edge.
        Core(Shape);
        /// A ready-made drawing.
        Motif(Motif);
    }

    /// A shape in a drawing, which fills a circle of radius 1 with its nose toward -y. It has 24 points at most.
    pub enum Shape {
        /// A circle.
        Circle(Circle);
        /// A star, or a regular polygon.
        Star(Star);
        /// Part of a circle round the middle.
        Arc(Sweep);
        /// A polygon through these points.
        Polygon(Vec<[f32; 2]>, -2..=2);
        /// A symmetric polygon, given by its right half from nose to tail.
        Mirrored(Vec<[f32; 2]>, -2..=2);
        /// A polygon, and its twin on the other side.
        Twins(Vec<[f32; 2]>, -2..=2);
        /// An open line through these points.
        Path(Vec<[f32; 2]>, -2..=2);
    }

    /// What a sector's rock is made of.
    pub enum Stone: Copy {
        /// Rock with craters.
        Cratered;
        /// Dark crust with glowing cracks.
        Molten;
        /// Flat faces with bright edges.
        Crystal;
        /// The plating of dead ships.
        Plated;
        /// Layers that wind has worn.
        Banded;
    }

    /// A ready-made drawing.
    pub enum Motif: Copy {
        /// An arrow.
        Arrow;
        /// Two chevrons.
        Chevrons;
        /// A bolt of lightning.
        Bolt;
        /// An explosion.
        Burst;
        /// A ring round a dot.
        Waves;
        /// A flame.
        Flame;
        /// A drop.
        Drop;
        /// The fins of a radiator.
        Fins;
        /// A snowflake.
        Flake;
        /// A shield.
        Shield;
        /// A plus sign.
        Plus;
        /// A bullet.
        Bullet;
        /// Two bullets.
        Bullets;
        /// A prow.
        Wedge;
        /// A dagger.
        Edge;
        /// A gunsight.
        Sight;
        /// Three balls.
        Balls;
        /// Three flying slivers.
        Spray;
        /// A ship behind its bow wave.
        Bow;
        /// Rising steps.
        Steps;
        /// A magnet.
        Magnet;
        /// A gem.
        Gem;
        /// An ingot.
        Block;
        /// A die.
        Die;
        /// A heart.
        Heart;
        /// A saw blade.
        Saw;
        /// A glaive with three blades.
        Glaive;
        /// A mine.
        Mine;
        /// A missile.
        Missile;
        /// A spiked ball.
        Ball;
        /// A circling arrow.
        Cycle;
        /// A star.
        Star;
        /// A cross.
        Cross;
    }
}

record! {
    /// A circle in a drawing.
    pub struct Circle {
        /// Its centre.
        at: [f32; 2], -1..=1;
        /// Its radius.
        radius: f32 = 1.0, 0.01..=1.5;
    }

    /// A star round the middle of a drawing.
    pub struct Star {
        /// How many points it has. The first is at the nose.
        points: u32 = 5, 3..=16;
        /// The radius of its points.
        outer: f32 = 1.0, 0.01..=2;
        /// The radius between them. With 0, it is a regular polygon.
        inner: f32, 0..=2;
    }

    /// An arc in a drawing.
    pub struct Sweep {
        /// Its radius.
        radius: f32 = 1.0, 0.01..=2;
        /// Where it starts, in degrees clockwise from the nose.
        from: f32 = -90.0, -360..=720;
        /// Where it ends.
        to: f32 = 90.0, -360..=720;
    }

    /// One layer of a sector's sky: a landmark, far shapes or weather. Lengths are in points on a screen 800 square.
    pub struct Decor {
        /// What is drawn. If not given, it is a disc, or a soft spot if it glows.
        art: Art;
        /// Its colour.
        color: Rgb = Rgb(0x8794d0);
        /// How solid it is.
        opacity: f32 = 0.3, 0..=1;
        /// Whether it adds light, and hides nothing.
        glows: bool;
        /// The smallest radius and the largest.
        size: [f32; 2] = [20.0, 40.0], 1..=700;
        /// There is one in each square of this side. If not given, there is one in all, which is always in view.
        spacing: Option<f32>, 60..=5000;
        /// How far it moves for each unit that the ship flies.
        parallax: f32 = 0.1, 0..=2;
        /// How far it moves by itself in a second, right and down.
        drift: [f32; 2], -2000..=2000;
        /// The share of a full turn over which their headings are spread.
        tilt: f32 = 1.0, 0..=1;
        /// In radians a second.
        spin: f32, -10..=10;
    }

    /// The look of a sector.
    pub struct Scenery {
        /// The two colours of its clouds. Dark ones suit.
        sky: [Rgb; 2] = [Rgb(0x12407e), Rgb(0x341a62)];
        /// The faces of its rocks.
        rock: Rgb = Rgb(0x8794d0);
        /// Their outlines.
        rim: Rgb = Rgb(0xa4b2ee);
        /// What they are made of.
        stone: Stone;
        /// Its dimmest mote and its brightest. Both should be dimmer than any enemy.
        motes: [Rgb; 2] = [Rgb(0x4a2cc4), Rgb(0x9a6cec)];
        /// Multiplies the length of a mote, and divides its width.
        mote_length: f32 = 1.0, 0.5..=3;
        /// Whether a planet hangs in its sky.
        planet: bool = true;
        /// What else does, the farthest first. Eight layers are drawn.
        decor: Vec<Decor>;
    }
}

impl Layer {
    fn points(&self) -> usize {
        use Layer::{Core, Hull, Line, Seam, Solid, White};
        use Shape::{Mirrored, Path, Polygon, Twins};
        let (Hull(shape) | Line(shape) | Seam(shape) | Solid(shape) | White(shape) | Core(shape)) = self
        else {
            return 0;
        };
        match shape {
            Polygon(points) | Mirrored(points) | Twins(points) | Path(points) => points.len(),
            _ => 0,
        }
    }
}

/// A drawing: its layers, the lowest first. With none, the game draws something that fits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art(Each<Layer>);

impl Art {
    pub fn layers(&self) -> &[Layer] {
        &self.0.0
    }
}

impl Data for Art {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        self.0.read(json, within)?;
        if self.layers().len() > MOST_LAYERS {
            return Err(format!("it has {} layers; the most is {MOST_LAYERS}", self.layers().len()));
        }
        match (1..).zip(self.layers()).find(|(_, layer)| layer.points() > MOST_POINTS) {
            Some((item, layer)) => {
                Err(format!("item {item}: it has {} points; the most is {MOST_POINTS}", layer.points()))
            }
            None => Ok(()),
        }
    }

    fn write(&self, names: &Names) -> Json {
        self.0.write(names)
    }

    fn form(&self, range: Range) -> Form {
        self.0.form(range)
    }
}

/// A colour as `0xRRGGBB`, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub u32);

impl Data for Rgb {
    fn read(&mut self, json: &Json, _: Within) -> Result<(), String> {
        json.color().map(|[red, green, blue]| self.0 = u32::from_be_bytes([0, red, green, blue]))
    }

    fn write(&self, _: &Names) -> Json {
        Json::Text(format!("#{:06x}", self.0))
    }

    fn form(&self, _: Range) -> Form {
        Form::Color
    }
}
