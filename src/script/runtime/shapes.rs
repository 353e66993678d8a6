//! Shapes by name: the built-in ones, and the sprites that the rules declare.

use super::args::{self, Argument};
use super::state::{Lua, State};
use crate::project::Error;
use crate::world::{Shape, Sprite, Sprites, Text};

impl State {
    /// The shape that a sprite of this name is. A name keeps its shape through every reload.
    pub fn shape_for_sprite(&mut self, name: &str) -> Shape {
        self.shape_called(name).unwrap_or_else(|| {
            self.sprite_names.push(name.into());
            Shape::Own(self.sprite_names.len() as u32 - 1)
        })
    }

    fn shape_called(&self, name: &str) -> Option<Shape> {
        let built_in = Shape::ALL.iter().find(|(_, known)| *known == name).map(|it| it.0);
        let own = || self.sprite_names.iter().position(|known| **known == *name);
        built_in.or_else(|| own().map(|index| Shape::Own(index as u32)))
    }

    pub fn shape_name(&self, shape: Shape) -> &str {
        match shape {
            Shape::Own(index) => &self.sprite_names[index as usize],
            _ => shape.built_in_name().unwrap_or_default(),
        }
    }

    /// During a load, those that have been declared so far.
    fn sprites(&self) -> &Sprites {
        self.load_pass.as_ref().map_or(&*self.program.sprites, |pass| &pass.sprites)
    }

    pub fn sprite(&self, shape: Shape) -> Option<&Sprite> {
        self.sprites().get(&shape)
    }
}

pub fn read_shape(lua: &Lua, arg: impl Argument) -> Result<Shape, Error> {
    lua.charge(lua.sprite_names.len() / 4)?;
    let exists = |shape: &Shape| !matches!(shape, Shape::Own(_)) || lua.sprite(*shape).is_some();
    let named = args::name(lua, arg).ok().and_then(|name| lua.shape_called(&name));
    if let Some(shape) = named.filter(exists) {
        return Ok(shape);
    }
    let own = lua.sprites().iter().map(|(shape, sprite)| (*shape, &sprite.name));
    let own = own.filter(|(shape, _)| matches!(shape, Shape::Own(_)));
    let own = own.map(|(shape, name): (_, &Text)| (shape, &**name));
    let all = Vec::from_iter(own.chain(Shape::ALL));
    args::one_of(lua, arg, "shape", &all, |it| it.1).map(|it| it.0).map_err(|mut error| {
        if lua.load_pass.is_some() && lua.semantics.has_newer_functions() {
            let advice = "A `sprite` must come above the lines that use its name.";
            error.help = error.help.take().map(|help| format!("{help}\n{advice}"));
        }
        error
    })
}
