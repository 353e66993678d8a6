//! Puts the rules' declarations together, a later one winning.

use std::rc::Rc;

use super::clashes;
use super::listening::may_listen_for_wasd;
use crate::grid::Size;
use crate::level::Level;
use crate::project::{Diagnostic, Error, Sources, built_in, choices};
use crate::script::explain::locate;
use crate::script::model::{
    Declaration, DeclaredValue, Keys, LevelEntry, LoadPass, OWNERS, Program, Rule, RuleDraft,
    allow_fields, default_keys, error_with_help, kind_colour, snake_colour,
};
use crate::world::{Colour, Owner, Shape, Text};

/// Of all rules together. Each takes a search through the others, and a copy of the shared fields.
const MAX_KINDS_AND_PLAYERS: usize = 5000;

/// Declaring a name again changes the keys given.
fn declare(list: &mut Vec<Declaration>, name: Text, rule: usize, keys: &Keys) {
    match list.iter_mut().find(|earlier| earlier.name == name) {
        Some(earlier) => {
            earlier.keys.extend(keys.clone());
            earlier.rule = if keys.contains_key("brain") { rule } else { earlier.rule };
        }
        None => list.push(Declaration { name, rule, keys: keys.clone() }),
    }
}

impl Program {
    fn add_rule(&mut self, draft: &RuleDraft) -> usize {
        let name = draft.name.clone();
        let path = draft.path.clone();
        let is_built_in = built_in::owns(&draft.path);
        let senses = draft.senses.clone();
        let rule = draft.globals.map(|globals| Rule { name, path, is_built_in, senses, globals });
        self.rules.extend(rule);
        self.rules.len() - 1
    }

    fn add_declarations(&mut self, draft: &RuleDraft) {
        let rule = self.add_rule(draft);
        self.medals = draft.medals.unwrap_or(self.medals);
        if let Some(levels) = &draft.levels {
            self.levels = levels.clone();
        }
        Rc::make_mut(&mut self.senses).extend(&draft.senses);
        for (shared, keys) in self.shared.iter_mut().zip(&draft.shared) {
            shared.extend(keys.clone());
        }
        Rc::make_mut(&mut self.sprites).extend(draft.sprites.clone());
        for (name, keys) in &draft.kinds {
            declare(&mut self.kinds, name.clone(), rule, keys);
        }
        for (name, keys) in &draft.players {
            let name =
                name.clone().unwrap_or_else(|| format!("Snake {}", self.players.len() + 1).into());
            declare(&mut self.players, name, rule, keys);
        }
        if draft.think.is_some() {
            let keys = Keys::from([("brain".into(), DeclaredValue::Brain(draft.think))]);
            declare(&mut self.players, draft.name.clone(), rule, &keys);
        }
        let shared = OWNERS.into_iter().zip(&draft.shared);
        let kinds = draft.kinds.iter().map(|(_, keys)| (Owner::Thing, keys));
        let players = draft.players.iter().map(|(_, keys)| (Owner::Snake, keys));
        for (owner, keys) in shared.chain(kinds).chain(players) {
            let names =
                keys.iter().filter(|(_, value)| value.is_field()).map(|(name, _)| name.clone());
            self.fields[owner as usize].extend(names.map(|name| (name, draft.name.clone())));
        }
    }

    /// Puts a snake for each of `seats` first, in place of the keyboard players and made like them.
    fn seat(&mut self, seats: &[String]) {
        if seats.is_empty() {
            return;
        }
        let has_keys = |player: &mut Declaration| {
            matches!(player.keys.get("keys"), Some(DeclaredValue::Keys(Some(_))))
                && !player.keys.contains_key("brain")
        };
        let models: Vec<Declaration> = self.players.extract_if(.., has_keys).collect();
        let (rule, mut keys) =
            models.first().map(|model| (model.rule, model.keys.clone())).unwrap_or_default();
        keys.remove("colour");
        keys.insert("keys".into(), DeclaredValue::Keys(None));
        self.players.retain(|player| !seats.iter().any(|seat| **seat == *player.name));
        let seat =
            |name: &String| Declaration { name: name.as_str().into(), rule, keys: keys.clone() };
        self.players.splice(0..0, seats.iter().map(seat));
    }

    /// Fills in what each kind and player leaves to `every_thing`, `every_snake` or the host.
    fn complete_keys(&mut self) {
        let own_colour = |player: &Declaration| match player.keys.get("colour") {
            Some(DeclaredValue::Colour(colour)) => Some(*colour),
            _ => None,
        };
        let mut taken: Vec<Colour> = self.players.iter().filter_map(own_colour).collect();
        for (owner, list) in [(Owner::Snake, &mut self.players), (Owner::Thing, &mut self.kinds)] {
            for (index, declared) in list.iter_mut().enumerate() {
                let own =
                    std::mem::replace(&mut declared.keys, self.shared[owner as usize].clone());
                declared.keys.extend(own);
                declared.keys.entry("colour".into()).or_insert_with(|| {
                    if owner == Owner::Thing {
                        return DeclaredValue::Colour(kind_colour(index));
                    }
                    let colour = snake_colour(index, &taken);
                    taken.push(colour);
                    DeclaredValue::Colour(colour)
                });
            }
        }
        for index in 0..self.kinds.len() {
            let is_free = |&shape: &Shape| {
                let taken = Some(&DeclaredValue::Shape(shape));
                shape != Shape::Tile
                    && self.kinds.iter().all(|kind| kind.keys.get("shape") != taken)
            };
            let mut shapes = Shape::ALL.into_iter().map(|(shape, _)| shape);
            let shape = shapes.find(is_free).unwrap_or(Shape::Circle);
            self.kinds[index].keys.entry("shape".into()).or_insert(DeclaredValue::Shape(shape));
        }
    }

    /// A game that declares no level gets an empty one.
    fn complete_levels(&mut self) {
        if self.levels.is_empty() {
            let level = Rc::new(Level::empty("1".into(), Size::new(20, 20)));
            self.levels.push(LevelEntry { level, origin: None, build: None });
        }
        self.largest_area =
            self.levels.iter().map(|entry| entry.level.size.area()).max().unwrap_or(0);
    }

    /// A map from another game may draw things that only some rule gives a meaning to.
    fn warn_of_unknown_things(&mut self) {
        for entry in &self.levels {
            let mut kinds = entry.level.things.iter().map(|thing| &thing.kind);
            let is_unknown = |kind: &&Text| Declaration::find(&self.kinds, kind).is_none();
            let Some(kind) = kinds.find(is_unknown) else { continue };
            let warning = Diagnostic::warning(format!(
                "this level has things of the kind `{kind}`, which are left out because no rule declares it"
            ));
            let declaration = format!("name = \"{kind}\"");
            let rules = built_in::Shelf::Rules.contents();
            let declarer = rules.iter().find(|rule| rule.text.contains(&declaration));
            let help = declarer.map(|rule| format!("Add the rule `{}`.", rule.name));
            self.warnings.push(Diagnostic { file: entry.origin.clone(), help, ..warning });
        }
    }
}

/// `roots` are the rules that the recipe names, and `autopilot` is an index among the drafts.
pub fn combine(
    pass: &mut LoadPass,
    sources: &Sources,
    roots: &[Text],
    level: Option<LevelEntry>,
    autopilot: Option<usize>,
) -> Result<Program, Error> {
    pass.check_set_names();
    let mut order = Vec::new();
    pass.list_in_order(roots, &mut order);
    let mut program = Program { shared: OWNERS.map(default_keys), ..Program::default() };
    // Another rule may name a sprite of one that is switched off.
    let own = pass.sprites.clone().into_iter().filter(|(shape, _)| matches!(shape, Shape::Own(_)));
    program.sprites = Rc::new(own.collect());
    for draft in order {
        let switched_off = pass.recipe.switched_off.contains(&*draft.name);
        if !switched_off {
            program.add_declarations(draft);
        }
        if program.kinds.len() + program.players.len() > MAX_KINDS_AND_PLAYERS {
            let message = format!(
                "there are too many kinds and players: a game can have {MAX_KINDS_AND_PLAYERS}"
            );
            return Err(Diagnostic::error(message).in_file(&draft.path).into());
        }
        program.summaries.push(draft.summary(switched_off));
        program.variant = draft.variant.clone().unwrap_or(program.variant);
    }
    if let Some(draft) = autopilot.map(|index| &pass.drafts[index]) {
        let Some(brain) = draft.brain() else {
            let message = "a bot needs a function `think(me)`, and this file has none";
            return Err(Diagnostic::error(message).in_file(&draft.path).into());
        };
        let playing = program.rule_index(&draft.name);
        program.autopilot = Some((playing.unwrap_or_else(|| program.add_rule(draft)), brain));
    }
    program.levels = level.map_or(program.levels, |level| vec![level]);
    program.seat(&pass.recipe.seats);
    program.complete_keys();
    program.complete_levels();
    program.fields.iter().try_for_each(|fields| allow_fields(fields.len()))?;
    let declared = || pass.drafts.iter().flat_map(|draft| &draft.kinds);
    let is_declared = |name: &Text| declared().any(|(kind, _)| kind == name);
    if let Some((kind, frames)) = pass.legend_kinds.iter().find(|(kind, _)| !is_declared(kind)) {
        let kinds = program.kinds.iter().map(|kind| &*kind.name);
        let help = choices(kind, "choices", ["wall", "floor"].into_iter().chain(kinds));
        let message = format!("the legend names `{kind}`, but there is no such kind");
        return Err(locate(error_with_help(message, help), frames, sources));
    }
    program.files = std::mem::take(&mut pass.files);
    let own_files = program.files.iter().filter(|file| !built_in::owns(&file.path));
    let mut texts = own_files.filter_map(|file| sources.text(&file.path));
    program.listens_for_wasd = texts.any(|text| may_listen_for_wasd(&text));
    program.warnings = std::mem::take(&mut pass.warnings);
    program.launch_errors = std::mem::take(&mut pass.launch_errors);
    program.warn_of_unknown_things();
    program.warnings.extend(clashes::warnings(&program, &pass.drafts, sources));
    Ok(program)
}
