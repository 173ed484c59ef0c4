//! The `drift` and `built` scenario models: one ship, passive enemies and fixed terrain.

use serde_json::{Value, json};

use super::script::{Script, Step};
use crate::math::Vec2;
use crate::pack::Pack;
use crate::sim::built::Fitted;
use crate::sim::ram::Recoil;
use crate::sim::{Contact, ShipEvent, Target, World};
use crate::spec::json::{number, point};

/// An enemy that neither moves by itself nor attacks.
pub(super) struct Dummy {
    body: Target,
    hp: f32,
    recoil: Recoil,
}

impl Dummy {
    pub fn new(id: usize, at: Vec2, radius: f32, hp: f32) -> Self {
        let body = Target { id: id as u32, previous: at, position: at, radius };
        Self { body, hp, recoil: Recoil::spawned() }
    }

    fn drift(&mut self, world: &World) {
        let body = &mut self.body;
        body.previous = body.position;
        body.position += self.recoil.advance();
        body.position += world.terrain().push_out(body.position, body.radius).unwrap_or_default();
    }

    fn take(&mut self, contact: &Contact) {
        self.recoil.take(contact);
        self.body.position += contact.push;
        self.hp -= contact.ram.map_or(0.0, |ram| ram.damage);
    }
}

pub(super) fn trace(script: Script, emit: &mut dyn FnMut(Value)) {
    let Script { mut world, mut enemies, steps } = script;
    let each_tick = steps.iter().flat_map(|step| std::iter::repeat_n(step, step.ticks as usize));
    for (step, tick) in each_tick.zip(1..) {
        let events = advance(&mut world, &mut enemies, step);
        emit(line(&world, tick, events));
    }
}

/// Runs one tick and returns its events.
fn advance(world: &mut World, enemies: &mut [Dummy], step: &Step) -> Vec<Value> {
    world.obey(step.order);
    enemies.iter_mut().for_each(|enemy| enemy.drift(world));
    let solid = enemies.iter().filter(|enemy| enemy.hp > 0.0 && enemy.recoil.is_solid());
    world.sense(solid.map(|enemy| enemy.body));
    let mut contacts = Vec::new();
    while let Some(contact) = world.next_contact() {
        enemies[contact.id as usize].take(&contact);
        contacts.push(contact_event(&contact));
    }
    world.events().iter().map(ship_event).chain(contacts).collect()
}

fn line(world: &World, tick: u32, events: Vec<Value>) -> Value {
    let ship = &world.ship;
    let figures = [
        ("x", ship.position.x),
        ("y", ship.position.y),
        ("vx", ship.velocity.x),
        ("vy", ship.velocity.y),
        ("heading", ship.heading.to_degrees() % 360.0),
        ("heat", ship.heat()),
        ("hp", ship.hp()),
        ("shield", ship.shield.charge()),
    ];
    let mut line = json!({ "tick": tick, "stalled": ship.is_stalled(), "events": Value::Array(events) });
    for (name, value) in figures {
        line[name] = number(value);
    }
    if let Some(rig) = ship.rig() {
        line["parts"] = rig.parts().map(part_line).collect();
        line["shed"] = number(rig.shed());
        line["chassis"] = number(rig.chassis_heat());
    }
    line
}

fn part_line(part: &Fitted) -> Value {
    let mut line = json!({ "at": point(part.cell.at()), "kind": Pack::core()[part.cell.part.id].id });
    for (name, value) in [("heat", part.heat), ("made", part.made), ("health", part.health)] {
        line[name] = number(value);
    }
    line
}

fn contact_event(contact: &Contact) -> Value {
    let mut event = json!({ "type": "bump", "enemy": contact.id, "speed": number(contact.speed) });
    if let Some(ram) = contact.ram {
        event["type"] = "ram".into();
        event["damage"] = number(ram.damage);
        event["tbone"] = ram.tbone.into();
    }
    event
}

fn ship_event(event: &ShipEvent) -> Value {
    match *event {
        ShipEvent::Burnout { damage } => json!({ "type": "burnout", "damage": number(damage) }),
        ShipEvent::Recovered => json!({ "type": "recover" }),
        ShipEvent::Stopped => json!({ "type": "stop" }),
        ShipEvent::Bounce { speed, wall, .. } => {
            json!({ "type": "bounce", "speed": number(speed), "wall": wall })
        }
        ShipEvent::ShieldBroke => json!({ "type": "shieldBreak" }),
        ShipEvent::ShieldRestored => json!({ "type": "shieldRestore" }),
        ShipEvent::PartLost { id, .. } => json!({ "type": "partLost", "kind": Pack::core()[id].id }),
    }
}
