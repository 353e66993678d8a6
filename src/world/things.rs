//! Adding, finding and removing things, with the board kept in step.

use super::{FieldId, Fields, KindId, Thing, ThingId, Value, World};
use crate::grid::Cell;

pub const MAX_THINGS: usize = 100_000;
/// For the fields of all things together, which Lua's memory limit does not see.
pub const MAX_THING_FIELD_BYTES: usize = 128 << 20;

/// The square of the number of things, for each cell, above which `nearest_thing` looks at cells.
const CROWDED: usize = 16;

impl World {
    /// Oldest first.
    pub fn things(&self) -> impl DoubleEndedIterator<Item = &Thing> + ExactSizeIterator {
        self.things.values()
    }

    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(&id)
    }

    pub fn thing_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.things.get_mut(&id)
    }

    /// Also finds one removed in this tick, which the rules may still be talking about.
    pub fn recent_thing(&self, id: ThingId) -> Option<&Thing> {
        self.thing(id).or_else(|| self.removed_things.get(&id))
    }

    /// Those removed in this tick.
    pub fn removed_things(&self) -> impl Iterator<Item = ThingId> {
        self.removed_things.keys().copied()
    }

    pub fn age(&self, thing: &Thing) -> u64 {
        self.ageing_clock - thing.born
    }

    pub fn age_things(&mut self) {
        self.ageing_clock += 1;
    }

    /// The things on a cell with their kinds, in no useful order.
    pub fn things_at(&self, cell: Cell) -> impl Iterator<Item = (ThingId, KindId)> {
        self.board.residents(cell).map(|resident| (resident.thing, resident.kind))
    }

    /// The oldest of the nearest that are `wanted`, and the work that it took, in things looked at.
    pub fn nearest_thing(
        &self,
        from: Cell,
        wanted: impl Fn(&Thing) -> bool,
    ) -> (Option<ThingId>, usize) {
        let (size, count) = (self.board.size(), self.things.len());
        // On a crowded board, looking outwards cell by cell meets one sooner than a pass over all.
        if count * count > CROWDED * size.area() && size.contains(from) {
            let mut best: Option<(i32, ThingId)> = None;
            for (cell, looked_at) in size.outwards_from(from).zip(1..count / 4) {
                let distance = cell.distance(from);
                if let Some((_, thing)) = best.filter(|(least, _)| distance > *least) {
                    return (Some(thing), looked_at);
                }
                let here = self.things_at(cell).filter(|(id, _)| wanted(&self.things[id]));
                best = here.map(|(id, _)| (distance, id)).chain(best).min();
            }
        }
        let nearest =
            self.things().filter(|it| wanted(it)).min_by_key(|it| it.cell().distance(from));
        (nearest.map(|thing| thing.id), count)
    }

    pub fn solid_things_at(&self, cell: Cell) -> impl Iterator<Item = ThingId> {
        self.board.residents(cell).filter(|resident| resident.solid).map(|resident| resident.thing)
    }

    /// Makes a thing with no fields on a cell of the board.
    pub fn add_thing(&mut self, kind: KindId, cell: Cell) -> ThingId {
        let id = ThingId(self.things_made);
        self.things_made += 1;
        let model = &mut self.kinds[kind];
        model.population += 1;
        let thing = Thing {
            id,
            kind,
            look: model.look.clone(),
            edible: model.edible,
            fields: Fields::default(),
            cell,
            solid: model.solid,
            born: self.ageing_clock,
        };
        self.board.put(cell, thing.resident());
        self.things.insert(id, thing);
        id
    }

    pub fn remove_thing(&mut self, id: ThingId) {
        if let Some(thing) = self.things.remove(&id) {
            self.board.take(thing.cell, id);
            self.kinds[thing.kind].population -= 1;
            self.removed_things.insert(id, thing);
            self.has_removals = true;
        }
    }

    /// False, with nothing changed, if the things' fields would take too much memory.
    #[must_use]
    pub fn set_thing_field(&mut self, id: ThingId, field: FieldId, value: Value) -> bool {
        let Some(thing) = self.things.get_mut(&id) else { return true };
        let growth = thing.fields.growth(field, &value);
        let bytes = self.thing_field_bytes.saturating_add_signed(growth);
        if bytes > MAX_THING_FIELD_BYTES {
            return false;
        }
        thing.fields.set(field, value);
        self.thing_field_bytes = bytes;
        true
    }

    pub(super) fn forget_removed_things(&mut self) {
        for thing in std::mem::take(&mut self.removed_things).into_values() {
            self.thing_field_bytes -= thing.fields.bytes();
        }
    }

    pub fn move_thing(&mut self, id: ThingId, cell: Cell) {
        self.rehouse(id, |thing| thing.cell = cell);
    }

    pub fn set_solid(&mut self, id: ThingId, solid: bool) {
        self.rehouse(id, |thing| thing.solid = solid);
    }

    fn rehouse(&mut self, id: ThingId, change: impl FnOnce(&mut Thing)) {
        if let Some(thing) = self.things.get_mut(&id) {
            self.board.take(thing.cell, id);
            change(thing);
            self.board.put(thing.cell, thing.resident());
        }
    }

    /// Removes the newest things of a kind until at most `most` are left.
    pub fn thin_out(&mut self, kind: KindId, most: usize) {
        let of_kind = self.things().filter(|thing| thing.kind == kind);
        let surplus: Vec<ThingId> = of_kind.skip(most).map(|thing| thing.id).collect();
        surplus.into_iter().for_each(|id| self.remove_thing(id));
    }

    /// A new wall removes the things on its cell.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        let Some(index) = self.board.size().index(cell) else { return };
        while wall && let Some((id, _)) = { self.things_at(cell).next() } {
            self.remove_thing(id);
        }
        self.board.set_wall(index, wall);
    }
}
