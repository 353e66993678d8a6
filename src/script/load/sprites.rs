//! `sprite`, which declares a picture.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::lookup::{first_existing, search_folders};
use crate::project::{Entry, Error, NOT_A_PICTURE, paths};
use crate::script::runtime::{
    Lua, NOTHING, Named, NativeResult, args, read_shape, require_declaring,
};
use crate::vm::Item;
use crate::world::{Art, Bitmap, Colour, Sprite};

const MAX_SPRITES: usize = 500;
const MAX_FRAMES: usize = 32;
const MAX_DRAWN_SIDE: usize = 64;
/// Of all the files that a game's sprites name.
const MAX_MEGAPIXELS: usize = 16;
const MAX_MEGABYTES: usize = 16;
const DEFAULT_FRAME_TICKS: i64 = 2;

const SOURCES: [&str; 3] = ["pixels", "file", "shape"];
const KEYS: [&str; 9] =
    ["name", "pixels", "colours", "colors", "file", "shape", "size", "layer", "frame_ticks"];
const EXAMPLE: &str = "{ name = \"cat\", file = \"cat.png\" }";

type LetterColours = BTreeMap<char, Colour>;

pub fn sprite(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    args::expect(lua, 1, Item::Table, &format!("a table such as {EXAMPLE}"))?;
    args::only_keys(lua, 1, "a sprite", &KEYS)?;
    let Some(name) = args::optional(lua, args::key(lua, 1, "name"), args::name)? else {
        bail!("a `sprite` needs a name", help = format!("For example: sprite {EXAMPLE}"));
    };
    let size = args::key(lua, 1, "size");
    let size = args::optional(lua, size, |lua, it| args::number(lua, it, Sprite::SIZES))?;
    let whole = |key, range| {
        args::optional(lua, args::key(lua, 1, key), |lua, it| args::whole(lua, it, range))
    };
    let layer = whole("layer", -100..=100)?.map(|layer| layer as i8);
    let frame_ticks = whole("frame_ticks", 1..=1_000_000)?.unwrap_or(DEFAULT_FRAME_TICKS) as u64;
    let sprite = Sprite {
        name: name.as_str().into(),
        frames: frames(lua)?,
        frame_ticks,
        size: size.unwrap_or(1.0) as f32,
        layer,
    };
    lua.charge(100 + lua.sprite_names.len())?;
    let shape = lua.shape_for_sprite(&name);
    lua.draft()?.sprites.insert(shape, sprite.clone());
    let sprites = &mut lua.pass()?.sprites;
    sprites.insert(shape, sprite);
    if sprites.len() > MAX_SPRITES {
        bail!("there are too many sprites: a game can have {MAX_SPRITES}");
    }
    NOTHING
}

/// The one key that says what it looks like holds a frame, or a list of them.
fn frames(lua: &mut Lua) -> Result<Vec<Art>, Error> {
    let sources = SOURCES.map(|key| args::key(lua, 1, key));
    let given = Vec::from_iter(sources.into_iter().filter(|it| !lua.stack.is_nil(it.1)));
    let [Named(key, slot)] = given[..] else {
        bail!(
            "a `sprite` needs just one of `pixels`, `file` and `shape`",
            help = format!("For example: sprite {EXAMPLE}")
        );
    };
    let palette = palette(lua)?;
    let is_list = lua.stack.item(slot) == Item::Table;
    let count = if is_list { args::list_length(lua, slot) } else { 1 };
    if !(1..=MAX_FRAMES).contains(&count) {
        bail!("`{key}` lists {count} frames, and a sprite can have from 1 to {MAX_FRAMES}");
    }
    let top = lua.stack.top();
    let mut frames = Vec::new();
    for index in 1..=count {
        let frame =
            Named(key, if is_list { lua.stack.get_index(slot, index as i64) } else { slot });
        frames.push(match key {
            "pixels" => Art::Bitmap(drawn(lua, frame, &palette)?),
            "file" => Art::Bitmap(from_file(lua, frame)?),
            _ => {
                let shape = read_shape(lua, frame)?;
                lua.sprite(shape).map_or(Art::Outline(shape), |other| other.frames[0].clone())
            }
        });
        lua.stack.truncate(top);
    }
    Ok(frames)
}

fn palette(lua: &Lua) -> Result<LetterColours, Error> {
    let spellings = ["colours", "colors"].map(|key| args::key(lua, 1, key));
    let mut palette = LetterColours::new();
    for table in spellings.into_iter().filter(|it| !lua.stack.is_nil(it.1)) {
        args::expect(lua, table, Item::Table, "a table such as { r = \"red\" }")?;
        for name in args::key_names(lua, table.1)? {
            let [letter] = Vec::from_iter(name.chars())[..] else {
                bail!("each name in `{}` must be one letter, but `{name}` is not", table.0);
            };
            let colour = args::key(lua, table.1, &name);
            palette.insert(letter, args::colour(lua, colour)?);
            lua.stack.truncate(colour.1 - 1);
        }
    }
    Ok(palette)
}

fn drawn(lua: &Lua, frame: Named, palette: &LetterColours) -> Result<Rc<Bitmap>, Error> {
    args::expect(lua, frame, Item::Text, "rows of letters between [[ and ]]")?;
    lua.charge(4 * lua.stack.length(frame.1))?;
    let text = lua.stack.text(frame.1).unwrap_or_default();
    let rows = Vec::from_iter(text.split_whitespace());
    let (width, height) = (rows.first().map_or(0, |row| row.chars().count()), rows.len());
    if let Some(index) = rows.iter().position(|row| row.chars().count() != width) {
        let (number, length) = (index + 1, rows[index].chars().count());
        bail!(
            "row {number} of `pixels` is {length} wide, but the first is {width}",
            help = "Write a dot, not a space, where there is nothing."
        );
    }
    if !(1..=MAX_DRAWN_SIDE).contains(&width.max(height)) {
        bail!("`pixels` is {width} by {height}, and can be from 1 to {MAX_DRAWN_SIDE} each way");
    }
    let pixel = |letter| match (palette.get(&letter), letter) {
        (Some(&colour), _) => Ok(Some(colour)),
        (None, '.') => Ok(Some(Colour::CLEAR)),
        (None, '#') => Ok(None),
        _ => Err(letter),
    };
    match rows.concat().chars().map(pixel).collect() {
        Ok(pixels) => Ok(Rc::new(Bitmap { width, height, pixels })),
        Err(letter) => bail!(
            "`pixels` has a `{letter}`, but `colours` does not say what colour that is",
            help = format!("Add it, as in: colours = {{ [\"{letter}\"] = \"red\" }}")
        ),
    }
}

fn from_file(lua: &mut Lua, frame: Named) -> Result<Rc<Bitmap>, Error> {
    let name = args::name(lua, frame)?;
    paths::confine(&name)?;
    if !paths::is_picture(&name) {
        bail!("`{name}` must be a picture's whole name, ending in .png, .jpg or .jpeg");
    }
    let folders = search_folders(lua, "pictures")?;
    let Some((_, path)) = first_existing(lua, &folders, &name) else {
        bail!(
            "there is no picture called `{name}`",
            help = "Put it beside this file, or in a folder called pictures."
        );
    };
    let bitmap = match lua.sources.read(&path) {
        Entry::Picture(picture) => {
            let files = &mut lua.pass()?.picture_files;
            files.insert(path, (picture.bytes().len(), picture.area().unwrap_or(0)));
            let bytes: usize = files.values().map(|file| file.0).sum();
            let pixels: usize = files.values().map(|file| file.1).sum();
            if bytes > MAX_MEGABYTES << 20 || pixels > MAX_MEGAPIXELS << 20 {
                bail!(
                    "the pictures are too large: together they can have {MAX_MEGABYTES} MB and {MAX_MEGAPIXELS} million pixels",
                    help = "Make them smaller. 256 pixels each way is plenty."
                );
            }
            picture.bitmap()
        }
        Entry::Unreadable(why) => Err(why),
        _ => Err(NOT_A_PICTURE.to_owned()),
    };
    match bitmap {
        Ok(bitmap) => Ok(bitmap),
        Err(why) => bail!("the picture `{name}` cannot be used: {why}"),
    }
}
