//! Reading the fields of cells, snakes, things and `game`.

use super::fast_path;
use super::snakes::push_snakes;
use crate::project::{Error, choices, shortened};
use crate::script::explain::{function_as_field, unknown_field};
use crate::script::model::{ApiName, CRASH_FIELDS, DeclaredValue, Handle, error_with_help};
use crate::script::runtime::{
    Lua, Mode, Native, NativeResult, ONE, State, answer, args, declared_field, forbidden, maybe,
    native, push_colour, push_declared, push_field, removed,
};
use crate::vm::{FieldNative, Item, Plain, Slot, Symbol};
use crate::world::{Owner, SnakeId, ThingId};

pub const INNER: &[Native] = &[
    native("name_handle", &["subject"], name_handle),
    native("misuse", &["attempt", "subject"], misuse),
    native("crash_field_error", &["name", "writing"], crash_field_error),
];

pub struct ReadField;

impl FieldNative<State> for ReadField {
    const NATIVE: &Native = &native("read_field", &["subject", "name"], read_field);

    #[inline(always)]
    fn fast_path(
        state: &mut State,
        handle: u64,
        name: Symbol,
        _: impl FnOnce() -> Item,
    ) -> Option<Plain> {
        fast_path::read(state, handle, name)
    }
}

/// The error for a key that `subject` does not have.
#[cold]
pub fn no_such_field(lua: &Lua, subject: Handle, key: Slot) -> Error {
    let noun = subject.noun();
    let Some(name) = lua.stack.text(key).map(|name| shortened(&name, 60)) else {
        let help = match subject {
            Handle::Cell(_) => "A cell has x and y, as in cell.x.",
            Handle::Snake(_) => "The list of a snake's cells is snake.body.",
            _ => "Its fields have names, and come after a dot.",
        };
        let key = args::describe(lua, key);
        return error_with_help(format!("{noun} is not a list, so it has no item for {key}"), help);
    };
    let Some(owner) = subject.owner() else {
        let help = choices(&name, "fields of a cell", ["x", "y"]);
        return error_with_help(format!("{noun} has no field called `{name}`"), help);
    };
    let schema = &lua.world.schema[owner as usize];
    if let Some(gone) = schema.iter().find(|field| *field.name == name && !field.declared) {
        let rule = &gone.rule;
        return error_with_help(
            format!("`{name}` was a field of the rule `{rule}`, which no longer declares it"),
            "Bring that rule back, or declare the field at the top of this file.",
        );
    }
    let declared = schema.iter().filter(|field| field.declared).map(|field| &*field.name);
    let names = Vec::from_iter(ApiName::fields(owner).map(|it| it.text()).chain(declared));
    let as_function = function_as_field(noun, &name, &lua.functions);
    as_function.unwrap_or_else(|| unknown_field(noun, Some(owner), &name, &names)).into()
}

#[inline(always)]
fn read_field(lua: &mut Lua) -> NativeResult {
    let symbol = lua.stack.symbol(2);
    let Some(subject) = Handle::from_bits(lua.stack.handle(1)) else {
        return Err(args::wrong_value(lua, 1, "a handle"));
    };
    let is = |api_name: ApiName| symbol == Some(api_name.symbol());
    match (subject, symbol) {
        (Handle::Cell(cell), _) if is(ApiName::X) => lua.stack.push_integer(cell.x.into()),
        (Handle::Cell(cell), _) if is(ApiName::Y) => lua.stack.push_integer(cell.y.into()),
        (Handle::Snake(id), Some(symbol)) => return read_snake(lua, id, symbol),
        (Handle::Thing(id), Some(symbol)) => return read_thing(lua, id, symbol),
        (Handle::Game, Some(symbol)) if lua.running.mode != Mode::Declaring => {
            return read_game(lua, symbol);
        }
        (Handle::Game | Handle::EverySnake | Handle::EveryThing, _) => {
            return read_declaration(lua, subject);
        }
        _ => return Err(no_such_field(lua, subject, 2)),
    }
    ONE
}

#[inline(always)]
fn read_game(lua: &Lua, symbol: Symbol) -> NativeResult {
    let stack = lua.stack;
    let world = &lua.world;
    if let Some(field) = declared_field(lua, Owner::Game, symbol) {
        push_field(lua, Handle::Game, &world.fields, field);
        return ONE;
    }
    match ApiName::of(symbol) {
        Some(ApiName::Tick) => stack.push_integer(world.tick as i64),
        Some(ApiName::Snakes) => return push_snakes(lua, |snake| !snake.is_removed()),
        Some(ApiName::Width) => stack.push_integer(world.board.size().width.into()),
        Some(ApiName::Height) => stack.push_integer(world.board.size().height.into()),
        Some(ApiName::Status) => stack.push_text(world.status.name()),
        Some(ApiName::Level) => stack.push_integer(world.level as i64 + 1),
        Some(ApiName::LevelCount) => stack.push_integer(lua.program.levels.len() as i64),
        Some(ApiName::Speed) => push_declared(lua, &DeclaredValue::Speed(world.speed)),
        _ => return Err(no_such_field(lua, Handle::Game, 2)),
    }
    ONE
}

#[inline(never)]
fn read_snake(lua: &Lua, id: SnakeId, symbol: Symbol) -> NativeResult {
    let stack = lua.stack;
    let api_name = ApiName::of(symbol);
    let Some(index) = lua.world.index_of(id) else {
        return match api_name {
            Some(ApiName::Removed) => answer(lua, true),
            Some(ApiName::Alive) => answer(lua, false),
            _ => Err(removed("snake")),
        };
    };
    let snake = &lua.world.snakes()[index];
    if let Some(field) = declared_field(lua, Owner::Snake, symbol) {
        push_field(lua, Handle::Snake(id), &snake.fields, field);
        return ONE;
    }
    match api_name {
        Some(ApiName::Head) => lua.push_cell(snake.head()),
        Some(ApiName::Tail) => lua.push_cell(snake.tail()),
        Some(ApiName::Neck) => return maybe(lua, snake.body().get(1).copied(), Lua::push_cell),
        Some(ApiName::Vacated) => return maybe(lua, snake.vacated, Lua::push_cell),
        Some(ApiName::Length) => stack.push_integer(snake.length() as i64),
        Some(ApiName::Alive) => stack.push_boolean(snake.is_alive()),
        Some(ApiName::Respawning) => stack.push_boolean(snake.respawning),
        Some(ApiName::Removed) => stack.push_boolean(snake.is_removed()),
        Some(ApiName::Direction) => lua.push_direction(snake.direction),
        Some(ApiName::Score) => stack.push_integer(snake.score),
        Some(ApiName::MoveEvery) => stack.push_integer(snake.move_every.into()),
        Some(ApiName::Name) => stack.push_text(&snake.name),
        Some(ApiName::Keys) => push_declared(lua, &DeclaredValue::Keys(snake.keys)),
        Some(ApiName::Colour | ApiName::Color) => push_colour(lua, snake.colour),
        Some(ApiName::Number) => {
            let before = lua.world.snakes()[..index].iter().filter(|other| !other.is_removed());
            stack.push_integer(before.count() as i64 + 1);
        }
        Some(ApiName::Body) => {
            lua.charge(snake.length())?;
            stack.push_list(snake.length(), snake.body(), |&cell| lua.push_cell(cell));
        }
        _ => return Err(no_such_field(lua, Handle::Snake(id), 2)),
    }
    ONE
}

#[inline(never)]
fn read_thing(lua: &Lua, id: ThingId, symbol: Symbol) -> NativeResult {
    let stack = lua.stack;
    let world = &lua.world;
    let field = declared_field(lua, Owner::Thing, symbol);
    if field.is_none() && symbol == ApiName::Removed.symbol() {
        return answer(lua, world.thing(id).is_none());
    }
    let thing = world.recent_thing(id).ok_or_else(|| removed("thing"))?;
    match (field, ApiName::of(symbol)) {
        (Some(field), _) => push_field(lua, Handle::Thing(id), thing.fields(), field),
        (_, Some(ApiName::Kind)) => stack.push_text(&world.kinds[thing.kind].name),
        (_, Some(ApiName::Cell)) => lua.push_cell(thing.cell()),
        (_, Some(ApiName::Age)) => stack.push_integer(world.age(thing) as i64),
        (_, Some(ApiName::Edible)) => stack.push_boolean(thing.edible),
        (_, Some(ApiName::Solid)) => stack.push_boolean(thing.is_solid()),
        (_, Some(ApiName::Colour | ApiName::Color)) => push_colour(lua, thing.look.colour),
        (_, Some(ApiName::Shape)) => push_declared(lua, &DeclaredValue::Shape(thing.look.shape)),
        (_, Some(ApiName::Text)) => {
            push_declared(lua, &DeclaredValue::Text(thing.look.text.clone()))
        }
        _ => return Err(no_such_field(lua, Handle::Thing(id), 2)),
    }
    ONE
}

/// `every_snake.lives` at any time, and `game.speed` at the top of a file: what has been declared.
#[inline(never)]
fn read_declaration(lua: &Lua, subject: Handle) -> NativeResult {
    let (Some(owner), Some(name)) = (subject.owner(), lua.stack.text(2)) else {
        return Err(no_such_field(lua, subject, 2));
    };
    let api_name = ApiName::named(&name);
    let name = api_name.map_or(name.as_str(), |api_name| api_name.text());
    let declared = match &lua.load_pass {
        Some(pass) => pass.declared(owner, name),
        None => lua.program.shared[owner as usize].get(name).cloned(),
    };
    let is_read_only = |api_name| ApiName::read_only(owner).contains(&api_name);
    match declared {
        Some(value) => push_declared(lua, &value),
        None if owner == Owner::Game && api_name.is_some_and(is_read_only) => {
            return Err(forbidden(lua, &format!("game.{name}")));
        }
        None if api_name.is_none() => return Err(no_such_field(lua, subject, 2)),
        None => {
            let noun = subject.noun();
            let name = shortened(name, 60);
            let help = "It must be declared before it is read. A hook reads each snake's or thing's own value from that snake or thing.";
            bail!("{noun} has no first value for `{name}` to read", help = help);
        }
    }
    ONE
}

fn name_handle(lua: &mut Lua) -> NativeResult {
    let text = Handle::from_bits(lua.stack.handle(1)).map(|handle| lua.handle_text(handle));
    lua.stack.push_text(&text.unwrap_or_default());
    ONE
}

fn misuse(lua: &mut Lua) -> NativeResult {
    let help = match Handle::from_bits(lua.stack.handle(2)) {
        Some(Handle::Cell(_)) => {
            "A cell's numbers are cell.x and cell.y, and step(cell, direction) gives its neighbour."
        }
        Some(Handle::Snake(_)) => "Use one of its fields, such as snake.length or snake.score.",
        _ => "Use one of its fields, which come after a dot.",
    };
    let attempt = args::name(lua, 1)?;
    Err(error_with_help(format!("you cannot {attempt} {}", args::describe(lua, 2)), help))
}

fn crash_field_error(lua: &mut Lua) -> NativeResult {
    let name = args::name(lua, 1).unwrap_or_else(|_| args::describe(lua, 1));
    if args::boolean(lua, 2)? {
        let help = "To save the snake, return \"pass\" or \"stop\".";
        bail!("a crash can only be read, so its `{name}` cannot be changed", help = help);
    }
    Err(unknown_field("a crash", None, &name, &CRASH_FIELDS).into())
}
