//! The names that exist in one game.

use std::collections::{BTreeMap, BTreeSet};

use super::survey::Survey;
use crate::project::Error;
use crate::script::model::{DeclaredValue, FOR_THE_HOST, Program};
use crate::script::runtime::Lua;
use crate::vm::{Item, Slot};
use crate::world::{Owner, Shape, Text};

pub struct Vocabulary {
    /// What every file starts with.
    pub globals: BTreeSet<String>,
    pub libraries: BTreeMap<String, BTreeSet<String>>,
    pub kinds: Vec<String>,
    /// Those in use.
    pub rules: Vec<String>,
    pub sounds: Vec<String>,
    pub shapes: Vec<String>,
    /// Declared fields, by owner.
    pub fields: [BTreeSet<String>; 3],
    /// No rule is switched off or missing, and no setting could bring more kinds or fields.
    pub is_complete: bool,
    pub knows_snake_fields: bool,
    players: usize,
    pub solid_kinds: BTreeSet<String>,
    pub edible_kinds: BTreeSet<String>,
    /// These three gather the surveys' fields of the same names.
    pub fields_written: BTreeSet<String>,
    pub has_own_kind_keys: bool,
    pub causes: BTreeSet<Option<String>>,
    /// Of every Lua file in the game, the built-in ones too.
    pub texts: Vec<String>,
}

impl Vocabulary {
    pub fn new(lua: &mut Lua, program: &Program) -> Result<Self, Error> {
        lua.stack.allow(FOR_THE_HOST);
        let environment = lua.call_prelude("environment", |_| {})?;
        let stack = lua.stack;
        let keys = |table: Slot| {
            let mut names = BTreeSet::new();
            let listed = stack.for_each(table, |key, _| {
                names.extend((stack.item(key) == Item::Text).then(|| stack.text(key)).flatten());
                Ok::<_, Error>(())
            });
            listed.map(|()| names)
        };
        let globals = keys(environment)?;
        let mut libraries = BTreeMap::new();
        for name in globals.iter().filter(|name| !matches!(name.as_str(), "_G" | "directions")) {
            let value = stack.get(environment, name);
            if stack.item(value) == Item::Table {
                libraries.insert(name.clone(), keys(value)?);
            }
            stack.truncate(environment);
        }
        stack.truncate(environment - 1);
        let kinds_with = |key: &str, value: DeclaredValue| {
            let kinds = program.kinds.iter().filter(|kind| kind.keys.get(key) == Some(&value));
            kinds.map(|kind| kind.name.to_string()).collect()
        };
        let sprites = program.sprites.values().map(|sprite| &*sprite.name);
        let texts = program.files.iter().filter_map(|file| lua.sources.text(&file.path));
        Ok(Self {
            players: program.players.len(),
            solid_kinds: kinds_with("solid", DeclaredValue::Solid(true)),
            edible_kinds: kinds_with("edible", DeclaredValue::Edible(true)),
            fields_written: BTreeSet::new(),
            has_own_kind_keys: false,
            causes: BTreeSet::new(),
            texts: texts.map(|text| text.to_string()).collect(),
            globals,
            libraries,
            rules: program.summaries.iter().map(|rule| rule.name.clone()).collect(),
            kinds: program.kinds.iter().map(|kind| kind.name.to_string()).collect(),
            sounds: program.senses.sound_names().into_iter().map(str::to_owned).collect(),
            shapes: sprites.chain(Shape::ALL.map(|(_, name)| name)).map(str::to_owned).collect(),
            fields: program.fields.each_ref().map(|it| it.keys().map(Text::to_string).collect()),
            is_complete: program.launch_errors.is_empty()
                && program.summaries.iter().all(|rule| !rule.switched_off),
            knows_snake_fields: true,
        })
    }

    /// Whether any file holds these characters. It is for keeping quiet, so a comment counts.
    pub fn mentions(&self, code: &str) -> bool {
        self.texts.iter().any(|text| text.contains(code))
    }

    pub fn has_one_snake(&self) -> bool {
        self.players == 1 && !self.mentions("add_snake")
    }

    pub fn learn(&mut self, survey: &Survey, is_built_in: bool) {
        self.fields_written.extend(survey.fields_written.iter().cloned());
        self.has_own_kind_keys |= survey.has_own_kind_keys;
        self.causes.extend(survey.causes.iter().cloned());
        self.fields[Owner::Snake as usize].extend(survey.snake_fields.iter().cloned());
        self.knows_snake_fields &= !survey.adds_unknown_fields;
        self.is_complete &= is_built_in || !survey.declares_conditionally;
    }
}
