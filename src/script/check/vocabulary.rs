//! The names that exist in one game.

use std::collections::{BTreeMap, BTreeSet};

use super::survey::Survey;
use crate::project::Error;
use crate::script::model::{FOR_THE_HOST, Program};
use crate::script::runtime::Lua;
use crate::vm::{Item, Slot};
use crate::world::{Owner, Text};

pub struct Vocabulary {
    /// What every file starts with.
    pub globals: BTreeSet<String>,
    pub libraries: BTreeMap<String, BTreeSet<String>>,
    pub kinds: Vec<String>,
    /// Declared fields, by owner.
    pub fields: [BTreeSet<String>; 3],
    /// No rule is switched off or missing, and no setting could bring more kinds or fields.
    pub is_complete: bool,
    pub knows_snake_fields: bool,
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
        Ok(Self {
            globals,
            libraries,
            kinds: program.kinds.iter().map(|kind| kind.name.to_string()).collect(),
            fields: program.fields.each_ref().map(|it| it.keys().map(Text::to_string).collect()),
            is_complete: program.launch_errors.is_empty()
                && program.summaries.iter().all(|rule| !rule.switched_off),
            knows_snake_fields: true,
        })
    }

    pub fn learn(&mut self, survey: &Survey, is_built_in: bool) {
        self.fields[Owner::Snake as usize].extend(survey.snake_fields.iter().cloned());
        self.knows_snake_fields &= !survey.adds_unknown_fields;
        self.is_complete &= is_built_in || !survey.declares_conditionally;
    }
}
