//! Accented Latin letters, put together from the typeface's plain letters and a mark.

use ramjet::math::{Vec2, vec2};

/// The letters with a mark, the same letters without it, and its pen paths about the foot of the mark.
const ABOVE: [(&str, &str, &str); 9] = [
    ("áéíóúýćńśźÁÉÍÓÚÝĆŃŚŹ", "aeıouycnszAEIOUYCNSZ", "-0.6,0 1,-1.6"),
    ("àèìòùÀÈÌÒÙ", "aeıouAEIOU", "0.6,0 -1,-1.6"),
    ("âêîôûÂÊÎÔÛ", "aeıouAEIOU", "-1.6,0 0,-1.6 1.6,0"),
    ("čěňřšžČĚŇŘŠŽ", "cenrszCENRSZ", "-1.6,-1.6 0,0 1.6,-1.6"),
    ("äëïöüÿÄËÏÖÜ", "aeıouyAEIOU", "-1.4,-0.5 -1.4,-0.2;1.4,-0.5 1.4,-0.2"),
    ("ãñõÃÑÕ", "anoANO", "-2,-0.2 -0.8,-1.2 0.8,-0.2 2,-1.2"),
    ("åůÅŮ", "auAU", "0,0.3 -1.3,-1 0,-2.3 1.3,-1 0,0.3"),
    ("őűŐŰ", "ouOU", "-1.6,0 -0.6,-1.6;1,0 2,-1.6"),
    ("żėŻĖİ", "zeZEI", "0,-0.5 0,-0.2"),
];
/// These are placed from the middle of the baseline.
const OTHERS: [(&str, &str, &str); 4] = [
    ("çşÇŞ", "csCS", "0.3,0 0.8,1.8 -0.6,2.8"),
    ("ąęĄĘ", "aeAE", "2.2,0 1.2,1.8 2.6,2.6"),
    ("øØ", "oO", "-2.6,0.6 2.8,-8.4"),
    ("łŁ", "lL", "-2.2,-4 0.8,-6.2"),
];

/// A letter's plain form, its mark's pen paths, and their offset from the top of the letter's middle.
pub fn parts(character: char) -> Option<(char, &'static str, Vec2)> {
    let above = if character.is_uppercase() { -2.2 } else { 0.3 };
    let mut rows = ABOVE.iter().map(|row| (row, above)).chain(OTHERS.iter().map(|row| (row, 10.0)));
    rows.find_map(|((marked, plain, paths), height)| {
        let (_, plain) = marked.chars().zip(plain.chars()).find(|(marked, _)| *marked == character)?;
        Some((plain, *paths, vec2(0.0, height)))
    })
}
