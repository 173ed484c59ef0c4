//! What each subject has to do with the others. All of it is worked out from the pack.

use super::{CHAPTERS, Codex, FUSIONS, Subject, TAGS};
use crate::modes::expedition::{Link, Pick, Source, Ties};
use crate::pack::{Attack, EnemyKind, Id, Sector};

/// A heading, and what stands under it.
pub struct Relation {
    pub title: String,
    pub subjects: Vec<Subject>,
}

impl Codex {
    /// The most telling first. None is empty.
    pub fn relations(&self, subject: Subject) -> Vec<Relation> {
        let mut relations = Vec::new();
        let mut relate = |title: &str, subjects: Vec<Subject>| {
            relations.extend((!subjects.is_empty()).then(|| Relation { title: title.into(), subjects }));
        };
        let (parts, wholes) =
            (self.those(&|it| self.holds(subject, it)), self.those(&|it| self.holds(it, subject)));
        let of_chapter = |among: &[Subject], chapter: usize| -> Vec<Subject> {
            among.iter().copied().filter(|&other| self.chapter_of(other) == chapter).collect()
        };
        match subject {
            Subject::Card(_) | Subject::Part(_) => {
                relate("Made from", parts);
                relate("Fuses into", of_chapter(&wholes, FUSIONS));
            }
            Subject::Hull(_) => relate("Starts with", parts),
            _ => {
                relate("Found in", wholes.clone());
                (0..).zip(CHAPTERS).for_each(|(chapter, title)| relate(title, of_chapter(&parts, chapter)));
            }
        }
        let ties: Vec<Ties> = self.subjects.iter().map(|&other| self.ties(other)).collect();
        let own = self.ties(subject);
        for (verb, is_giver) in [("Feeds", true), ("Fed by", false)] {
            let link = |other: Ties| if is_giver { own.feed(other) } else { other.feed(own) };
            let mut links: Vec<Link> = Vec::new();
            for found in ties.iter().filter_map(|&other| link(other)) {
                if !links.contains(&found) {
                    links.insert(links.partition_point(|&known| (known as u8) < found as u8), found);
                }
            }
            for wanted in links {
                let others = self.subjects.iter().zip(&ties);
                let linked = others.filter(|&(&other, &ties)| other != subject && link(ties) == Some(wanted));
                relate(&format!("{verb} · {}", wanted.name()), linked.map(|(&other, _)| other).collect());
            }
        }
        if let Subject::Card(_) = subject {
            relate("Counts toward", of_chapter(&wholes, TAGS));
        }
        relations
    }

    fn ties(&self, subject: Subject) -> Ties {
        let hull = || self.pack.hulls.position(self.words(subject)[1]);
        match subject {
            Subject::Card(pick) => pick.ties(&self.pack),
            Subject::Part(part) => Ties::of(Source::Part(part), &self.pack),
            Subject::Hull(_) if let Some(place) = hull() => Ties::of(Source::Hull(place as u8), &self.pack),
            _ => Ties::default(),
        }
    }

    /// Whether one subject is made of, lists or harbours another.
    pub(super) fn holds(&self, whole: Subject, part: Subject) -> bool {
        let pack = &*self.pack;
        match (whole, part) {
            (Subject::Card(fusion), Subject::Card(pick)) => {
                fusion.recipe(pack).is_some_and(|recipe| recipe.takes(pick))
            }
            (Subject::Card(fusion), Subject::Part(part)) => {
                fusion.recipe(pack).is_some_and(|recipe| recipe.part == Some(part))
            }
            (Subject::Tag(tag), Subject::Card(pick)) => pick.tags(pack).contains(&pack[tag].id),
            (Subject::Hull(place), Subject::Card(Pick::Weapon(weapon))) => {
                self.fleet.hulls()[usize::from(place)].weapon == pack[weapon].id
            }
            (Subject::Sector(sector), Subject::Boss(boss)) => pack[sector].bosses.contains(&boss),
            (Subject::Sector(sector), Subject::Place(place)) => pack[sector]
                .map
                .as_ref()
                .is_some_and(|chart| chart.lair == place || chart.places.contains(&place)),
            (Subject::Sector(sector), Subject::Enemy(enemy)) => self.roams(enemy, &pack[sector]),
            (Subject::Place(place), Subject::Enemy(enemy)) => {
                pack[place].guards.iter().any(|guard| guard.enemy == enemy)
            }
            (Subject::Enemy(mother), Subject::Enemy(enemy)) => {
                let released =
                    if let Attack::Release(brood) = &pack[mother].attack { Some(brood) } else { None };
                pack[mother].brood.iter().chain(released).any(|brood| brood.enemy == enemy)
            }
            _ => false,
        }
    }

    fn roams(&self, enemy: Id<EnemyKind>, sector: &Sector) -> bool {
        let mut formations = sector.map.iter().flat_map(|chart| &chart.formations);
        sector.elites.contains(&enemy)
            || self.pack.raids.ships.iter().any(|raider| raider.enemy == enemy)
            || sector.mix.iter().any(|band| band.enemy == enemy)
            || formations.any(|ambush| self.pack[ambush.formation].enemy == enemy)
    }
}
