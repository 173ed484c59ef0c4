//! The designs that come with the game. Each shows one idea.

use super::Blueprint;

pub struct StockDesign {
    pub name: &'static str,
    pub lesson: &'static str,
    rows: &'static [&'static str],
}

#[rustfmt::skip]
pub const STOCK: &[StockDesign] = &[
    StockDesign {
        name: "Wasp",
        lesson: "Two engines side by side both drive and steer.",
        rows: &[
            ".G.",
            ">C<",
            "^S^",
        ],
    },
    StockDesign {
        name: "Outrigger",
        lesson: "Thrusters far from the centre of mass have the most leverage.",
        rows: &[
            "...R...",
            "v.G#G.v",
            "##SCS##",
            "^..^..^",
        ],
    },
    StockDesign {
        name: "Hammerhead",
        lesson: "Ram plates take the blow, and mass carries you through.",
        rows: &[
            "RRRRR",
            ">AGA<",
            "..T..",
            ".SCS.",
            ">^B^<",
        ],
    },
    StockDesign {
        name: "Crab",
        lesson: "Thrusters that face every way can strafe and reverse.",
        rows: &[
            "R...R",
            "vMEMv",
            ">SCS<",
            ".>W<.",
            "^^.^^",
        ],
    },
    StockDesign {
        name: "Firework",
        lesson: "Boosters with little cooling: very fast, for a few seconds.",
        rows: &[
            ".R.",
            ">G<",
            "TCT",
            ">S<",
            "B.B",
        ],
    },
    StockDesign {
        name: "Fiddler",
        lesson: "A lopsided ship veers. Turn trim assist off to feel by how much.",
        rows: &[
            "...RR",
            "vG.GA",
            ">CS#v",
            "^^.^^",
        ],
    },
];

impl StockDesign {
    pub fn blueprint(&self) -> Blueprint {
        let text = format!("name: {}\n{}", self.name, self.rows.join("\n"));
        Blueprint::parse(&text).expect("stock designs are valid")
    }
}

pub fn stock_designs() -> Vec<Blueprint> {
    STOCK.iter().map(StockDesign::blueprint).collect()
}
