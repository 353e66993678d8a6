//! Reading the fields of cells, snakes, things and `game`.

use super::{Native, ONE, Outcome, maybe, native};
use crate::project::{Error, choices, shortened};
use crate::script::handle::Handle;
use crate::script::input::removed;
use crate::script::program::Given;
use crate::script::state::{Lua, Mode, State, mistake_with_help};
use crate::script::words::{CRASH_FIELDS, Word, direction_symbol};
use crate::vm::{FastNative, Slot, Symbol};
use crate::world::{FieldId, Owner, SnakeId, ThingId};

pub const INNER: &[Native] = &[
    native("name_handle", &["subject"], name_handle),
    native("misuse", &["attempt", "subject"], misuse),
    native("crash_mistake", &["name", "writing"], crash_mistake),
];

pub struct ReadField;

impl FastNative<State> for ReadField {
    const NATIVE: &Native = &native("read_field", &["subject", "name"], read_field);

    #[inline(always)]
    fn fast_path(lua: &mut Lua) -> Option<u8> {
        super::quick::read(lua).map(|()| 1)
    }
}

impl Lua<'_> {
    /// The declared field of this name. One that hides a field of the API does so only from the
    /// user's rules, so that the built-in ones go on working.
    #[inline(always)]
    pub fn declared_field(&self, owner: Owner, symbol: Symbol) -> Option<FieldId> {
        let field = self.meaning(symbol).fields[owner as usize]?;
        if Word::of(symbol).is_some_and(|word| self.keeps_own_meaning(owner, word)) {
            None
        } else {
            Some(field)
        }
    }

    #[cold]
    fn keeps_own_meaning(&self, owner: Owner, word: Word) -> bool {
        (Word::read_only(owner).contains(&word) || Word::writable(owner).contains(&word))
            && self.program.rules.get(self.running.rule).is_some_and(|rule| rule.is_built_in)
    }

    /// The error for a key that `subject` does not have.
    #[cold]
    pub fn no_such_field(&self, subject: Handle, key: Slot) -> Error {
        let noun = subject.noun();
        let Some(name) = self.stack.text(key).map(|name| shortened(&name, 60)) else {
            let help = match subject {
                Handle::Cell(_) => "A cell has x and y, as in cell.x.",
                Handle::Snake(_) => "The list of a snake's cells is snake.body.",
                _ => "Its fields have names, and come after a dot.",
            };
            return mistake_with_help(
                format!("{noun} is not a list, so it has no item for {}", self.describe(key)),
                help,
            );
        };
        let message = format!("{noun} has no field called `{name}`");
        let Some(owner) = subject.owner() else {
            return mistake_with_help(message, choices(&name, "fields of a cell", ["x", "y"]));
        };
        let schema = &self.world.schema[owner as usize];
        if let Some(gone) = schema.iter().find(|field| *field.name == name && !field.declared) {
            return mistake_with_help(
                format!(
                    "`{name}` was a field of the rule `{}`, which no longer declares it",
                    gone.rule
                ),
                "Bring that rule back, or declare the field at the top of this file.",
            );
        }
        if super::public().any(|native| {
            native.name == name
                && native.parameters.first().is_some_and(|first| noun.ends_with(first))
        }) {
            let variable = noun.trim_start_matches("a ");
            return mistake_with_help(
                format!("`{name}` is a function, not a field of {noun}"),
                format!(
                    "Write {name}({variable}) and not {variable}:{name}() or {variable}.{name}()."
                ),
            );
        }
        let own =
            Word::read_only(owner).iter().chain(Word::writable(owner)).map(|word| word.text());
        let declared = schema.iter().filter(|field| field.declared).map(|field| &*field.name);
        let declarer = ["game", "every_snake", "every_thing"][owner as usize];
        let names = choices(&name, "fields", own.chain(declared));
        mistake_with_help(
            message,
            format!("{names} To add one, write `{declarer}.{name} = 0` at the top of the file."),
        )
    }

    /// A handle as `print` and the inspector show it.
    pub fn handle_text(&self, handle: Handle) -> String {
        let world = &self.world;
        match handle {
            Handle::Cell(cell) => cell.to_string(),
            Handle::Snake(id) => world
                .index_of(id)
                .map_or("a removed snake", |place| &world.snakes()[place].name)
                .to_owned(),
            Handle::Thing(id) => match world.recent_thing(id) {
                Some(thing) => format!("{} at {}", world.kinds[thing.kind].name, thing.cell()),
                None => "a removed thing".to_owned(),
            },
            other => other.noun().replace('`', ""),
        }
    }
}

#[inline(always)]
fn read_field(lua: &mut Lua) -> Outcome {
    let Some(subject) = Handle::from_bits(lua.stack.handle(1)) else {
        return Err(lua.wrong(1, "a handle"));
    };
    let symbol = lua.stack.symbol(2);
    match (subject, symbol) {
        (Handle::Cell(cell), Some(symbol)) if symbol == Word::X.symbol() => {
            lua.stack.push_integer(cell.x.into())
        }
        (Handle::Cell(cell), Some(symbol)) if symbol == Word::Y.symbol() => {
            lua.stack.push_integer(cell.y.into())
        }
        (Handle::Snake(id), Some(symbol)) => return read_snake(lua, id, symbol),
        (Handle::Thing(id), Some(symbol)) => return read_thing(lua, id, symbol),
        (Handle::Game, Some(symbol)) if lua.running.mode != Mode::Declaring => {
            return read_game(lua, symbol);
        }
        (Handle::Game | Handle::EverySnake | Handle::EveryThing, _) => {
            return read_declaration(lua, subject);
        }
        _ => return Err(lua.no_such_field(subject, 2)),
    }
    ONE
}

#[inline(always)]
fn read_game(lua: &Lua, symbol: Symbol) -> Outcome {
    let (stack, world) = (lua.stack, &lua.world);
    if let Some(field) = lua.declared_field(Owner::Game, symbol) {
        lua.push_field(Handle::Game, &world.fields, field);
        return ONE;
    }
    match Word::of(symbol) {
        Some(Word::Tick) => stack.push_integer(world.tick as i64),
        Some(Word::Snakes) => return lua.push_snakes(|snake| !snake.is_removed()),
        Some(Word::Width) => stack.push_integer(world.board.size().width.into()),
        Some(Word::Height) => stack.push_integer(world.board.size().height.into()),
        Some(Word::Status) => stack.push_text(world.status.name()),
        Some(Word::Level) => stack.push_integer(world.level as i64 + 1),
        Some(Word::LevelCount) => stack.push_integer(lua.program.levels.len() as i64),
        Some(Word::Speed) => lua.push_given(&Given::Speed(world.speed)),
        _ => return Err(lua.no_such_field(Handle::Game, 2)),
    }
    ONE
}

#[inline(always)]
fn read_snake(lua: &Lua, id: SnakeId, symbol: Symbol) -> Outcome {
    let (stack, word) = (lua.stack, Word::of(symbol));
    let Some(place) = lua.world.index_of(id) else {
        return match word {
            Some(Word::Removed | Word::Alive) => super::answer(lua, word == Some(Word::Removed)),
            _ => Err(removed("snake")),
        };
    };
    let snake = &lua.world.snakes()[place];
    if let Some(field) = lua.declared_field(Owner::Snake, symbol) {
        lua.push_field(Handle::Snake(id), &snake.fields, field);
        return ONE;
    }
    match word {
        Some(Word::Head) => lua.push_cell(snake.head()),
        Some(Word::Tail) => lua.push_cell(snake.tail()),
        Some(Word::Neck) => return maybe(lua, snake.body().get(1).copied(), Lua::push_cell),
        Some(Word::Vacated) => return maybe(lua, snake.vacated, Lua::push_cell),
        Some(Word::Length) => stack.push_integer(snake.length() as i64),
        Some(Word::Alive) => stack.push_boolean(snake.is_alive()),
        Some(Word::Respawning) => stack.push_boolean(snake.respawning),
        Some(Word::Removed) => stack.push_boolean(snake.is_removed()),
        Some(Word::Direction) => stack.push_symbol(direction_symbol(snake.direction)),
        Some(Word::Score) => stack.push_integer(snake.score),
        Some(Word::MoveEvery) => stack.push_integer(snake.move_every.into()),
        Some(Word::Name) => stack.push_text(&snake.name),
        Some(Word::Keys) => lua.push_given(&Given::Keys(snake.keys)),
        Some(Word::Colour | Word::Color) => lua.push_colour(snake.colour),
        Some(Word::Number) => {
            let before = lua.world.snakes()[..place].iter().filter(|other| !other.is_removed());
            stack.push_integer(before.count() as i64 + 1);
        }
        Some(Word::Body) => {
            lua.charge(snake.length())?;
            stack.push_list(snake.length(), snake.body(), |&cell| lua.push_cell(cell));
        }
        _ => return Err(lua.no_such_field(Handle::Snake(id), 2)),
    }
    ONE
}

#[inline(never)]
fn read_thing(lua: &Lua, id: ThingId, symbol: Symbol) -> Outcome {
    let (stack, world, field) = (lua.stack, &lua.world, lua.declared_field(Owner::Thing, symbol));
    if field.is_none() && symbol == Word::Removed.symbol() {
        return super::answer(lua, world.thing(id).is_none());
    }
    let thing = world.recent_thing(id).ok_or_else(|| removed("thing"))?;
    match (field, Word::of(symbol)) {
        (Some(field), _) => lua.push_field(Handle::Thing(id), thing.fields(), field),
        (_, Some(Word::Kind)) => stack.push_text(&world.kinds[thing.kind].name),
        (_, Some(Word::Cell)) => lua.push_cell(thing.cell()),
        (_, Some(Word::Age)) => stack.push_integer(world.age(thing) as i64),
        (_, Some(Word::Edible)) => stack.push_boolean(thing.edible),
        (_, Some(Word::Solid)) => stack.push_boolean(thing.is_solid()),
        (_, Some(Word::Colour | Word::Color)) => lua.push_colour(thing.look.colour),
        (_, Some(Word::Shape)) => lua.push_given(&Given::Shape(thing.look.shape)),
        (_, Some(Word::Text)) => lua.push_given(&Given::Text(thing.look.text.clone())),
        _ => return Err(lua.no_such_field(Handle::Thing(id), 2)),
    }
    ONE
}

/// `every_snake.lives` at any time, and `game.speed` at the top of a file: what has been declared.
#[inline(never)]
fn read_declaration(lua: &Lua, subject: Handle) -> Outcome {
    let (Some(owner), Some(name)) = (subject.owner(), lua.stack.text(2)) else {
        return Err(lua.no_such_field(subject, 2));
    };
    let word = Word::named(&name);
    let name = word.map_or(name.as_str(), |word| word.text());
    let declared = match &lua.loader {
        Some(loader) => loader.declared(owner, name),
        None => lua.program.shared[owner as usize].get(name).cloned(),
    };
    match declared {
        Some(given) => lua.push_given(&given),
        None if owner == Owner::Game
            && word.is_some_and(|word| Word::read_only(owner).contains(&word)) =>
        {
            return Err(lua.forbidden(&format!("game.{name}")));
        }
        None if word.is_none() => return Err(lua.no_such_field(subject, 2)),
        None => {
            return Err(mistake_with_help(
                format!(
                    "{} has no first value for `{}` to read",
                    subject.noun(),
                    shortened(name, 60)
                ),
                "It must be declared before it is read. A hook reads each snake's or thing's own value from that snake or thing.",
            ));
        }
    }
    ONE
}

fn name_handle(lua: &mut Lua) -> Outcome {
    let text = Handle::from_bits(lua.stack.handle(1)).map(|handle| lua.handle_text(handle));
    lua.stack.push_text(&text.unwrap_or_default());
    ONE
}

fn misuse(lua: &mut Lua) -> Outcome {
    let help = match Handle::from_bits(lua.stack.handle(2)) {
        Some(Handle::Cell(_)) => {
            "A cell's numbers are cell.x and cell.y, and step(cell, direction) gives its neighbour."
        }
        Some(Handle::Snake(_)) => "Use one of its fields, such as snake.length or snake.score.",
        _ => "Use one of its fields, which come after a dot.",
    };
    Err(mistake_with_help(format!("you cannot {} {}", lua.name(1)?, lua.describe(2)), help))
}

fn crash_mistake(lua: &mut Lua) -> Outcome {
    let name = lua.name(1).unwrap_or_else(|_| lua.describe(1));
    Err(match lua.boolean(2)? {
        true => mistake_with_help(
            format!("a crash can only be read, so its `{name}` cannot be changed"),
            "To save the snake, return \"pass\" or \"stop\".",
        ),
        false => mistake_with_help(
            format!("a crash has no field called `{name}`"),
            choices(&name, "fields", CRASH_FIELDS),
        ),
    })
}
