//! Puts the rules' declarations together, a later one winning.

use std::rc::Rc;

use super::declare::allow_fields;
use super::{Draft, Loader};
use crate::grid::Size;
use crate::level::Level;
use crate::project::{Diagnostic, Error, RuleSummary, built_in, choices};
use crate::script::explain::locate;
use crate::script::program::{Declared, Given, Keys, LevelEntry, Program, Rule, Shelved};
use crate::script::state::{Lua, mistake_with_help};
use crate::world::{Colour, Owner, Shape, Text};

/// Of all rules together. Each takes a search through the others, and a copy of the shared fields.
const MAX_KINDS_AND_PLAYERS: usize = 5000;

/// For snakes and kinds that name no colour. Neighbours differ in lightness as well as hue.
const SNAKE_COLOURS: [u32; 8] =
    [0x3fb950, 0x58a6ff, 0xf0883e, 0xd2a8ff, 0xf778ba, 0xe3b341, 0x39c5cf, 0xff7b72];
const KIND_COLOURS: [u32; 6] = [0xf85149, 0xe3b341, 0xa371f7, 0x39c5cf, 0xf0883e, 0xf778ba];

/// The value of each of the API's own keys where nothing declares one.
pub(super) fn defaults(owner: Owner) -> Keys {
    use Given::*;
    let keys = match owner {
        Owner::Game => vec![("speed", Speed(8.0))],
        Owner::Snake => vec![
            ("keys", Keys(None)),
            ("brain", Brain(None)),
            ("length", Length(3)),
            ("direction", Direction(None)),
            ("score", Score(0)),
            ("move_every", MoveEvery(1)),
        ],
        Owner::Thing => vec![
            ("text", Text(None)),
            ("edible", Edible(false)),
            ("solid", Solid(false)),
            ("count", Count(0)),
            ("keep_away", KeepAway(0)),
        ],
    };
    keys.into_iter().map(|(name, given)| (name.into(), given)).collect()
}

/// The usual one for the snake at `place`, or the next that is not `taken`.
pub fn snake_colour(place: usize, taken: &[Colour]) -> Colour {
    let colour = |step| Colour::hex(SNAKE_COLOURS[(place + step) % SNAKE_COLOURS.len()]);
    (0..SNAKE_COLOURS.len()).map(colour).find(|it| !taken.contains(it)).unwrap_or(colour(0))
}

/// Declaring a name again changes the keys given.
fn declare(list: &mut Vec<Declared>, name: Text, rule: usize, keys: &Keys) {
    match list.iter_mut().find(|earlier| earlier.name == name) {
        Some(earlier) => {
            earlier.keys.extend(keys.clone());
            earlier.rule = if keys.contains_key("brain") { rule } else { earlier.rule };
        }
        None => list.push(Declared { name, rule, keys: keys.clone() }),
    }
}

impl Draft {
    /// Its `think`, or else the brain of its first player that has one.
    fn brain(&self) -> Option<Shelved> {
        let of_player = |(_, keys): &(_, Keys)| match keys.get("brain") {
            Some(Given::Brain(brain)) => *brain,
            _ => None,
        };
        self.think.or_else(|| self.players.iter().find_map(of_player))
    }
}

impl Loader {
    /// Adds to `order` the rules of these `names`, each once and after those that it uses. A rule
    /// that is switched off is listed, but uses nothing.
    fn list_in_order<'a>(&'a self, names: &[Text], order: &mut Vec<&'a Draft>) {
        for draft in
            names.iter().filter_map(|name| self.drafts.iter().find(|draft| draft.name == *name))
        {
            if order.iter().all(|listed| listed.name != draft.name) {
                if !self.recipe.switched_off.contains(&*draft.name) {
                    self.list_in_order(&draft.uses, order);
                }
                order.push(draft);
            }
        }
    }
}

impl Program {
    fn add_rule(&mut self, draft: &Draft) -> usize {
        let (name, path, is_built_in) =
            (draft.name.clone(), draft.path.clone(), built_in::owns(&draft.path));
        self.rules.extend(draft.globals.map(|globals| Rule { name, path, is_built_in, globals }));
        self.rules.len() - 1
    }

    fn add_declarations(&mut self, draft: &Draft) {
        let rule = self.add_rule(draft);
        self.levels = draft.levels.clone().unwrap_or(std::mem::take(&mut self.levels));
        for (shared, keys) in self.shared.iter_mut().zip(&draft.shared) {
            shared.extend(keys.clone());
        }
        for (name, keys) in &draft.kinds {
            declare(&mut self.kinds, name.clone(), rule, keys);
        }
        for (name, keys) in &draft.players {
            let name =
                name.clone().unwrap_or_else(|| format!("Snake {}", self.players.len() + 1).into());
            declare(&mut self.players, name, rule, keys);
        }
        if draft.think.is_some() {
            declare(
                &mut self.players,
                draft.name.clone(),
                rule,
                &Keys::from([("brain".into(), Given::Brain(draft.think))]),
            );
        }
        let shared = [Owner::Game, Owner::Snake, Owner::Thing].into_iter().zip(&draft.shared);
        let kinds = draft.kinds.iter().map(|(_, keys)| (Owner::Thing, keys));
        for (owner, keys) in
            shared.chain(kinds).chain(draft.players.iter().map(|(_, keys)| (Owner::Snake, keys)))
        {
            let names =
                keys.iter().filter(|(_, given)| given.is_field()).map(|(name, _)| name.clone());
            self.fields[owner as usize].extend(names.map(|name| (name, draft.name.clone())));
        }
    }

    /// Puts a snake for each of `seats` first, in place of the keyboard players and made like them.
    fn seat(&mut self, seats: &[String]) {
        let has_keys = |player: &mut Declared| {
            matches!(player.keys.get("keys"), Some(Given::Keys(Some(_))))
                && !player.keys.contains_key("brain")
        };
        if seats.is_empty() {
            return;
        }
        let models: Vec<Declared> = self.players.extract_if(.., has_keys).collect();
        let (rule, mut keys) =
            models.first().map(|model| (model.rule, model.keys.clone())).unwrap_or_default();
        keys.remove("colour");
        keys.insert("keys".into(), Given::Keys(None));
        self.players.retain(|player| !seats.iter().any(|seat| **seat == *player.name));
        let seat =
            |name: &String| Declared { name: name.as_str().into(), rule, keys: keys.clone() };
        self.players.splice(0..0, seats.iter().map(seat));
    }

    /// Fills in what each kind and player leaves to `every_thing`, `every_snake` or the host.
    fn complete(&mut self) {
        let own_colour = |player: &Declared| match player.keys.get("colour") {
            Some(Given::Colour(colour)) => Some(*colour),
            _ => None,
        };
        let mut taken: Vec<Colour> = self.players.iter().filter_map(own_colour).collect();
        for (owner, list) in [(Owner::Snake, &mut self.players), (Owner::Thing, &mut self.kinds)] {
            for (place, declared) in list.iter_mut().enumerate() {
                let own =
                    std::mem::replace(&mut declared.keys, self.shared[owner as usize].clone());
                declared.keys.extend(own);
                declared.keys.entry("colour".into()).or_insert_with(|| {
                    if owner == Owner::Thing {
                        return Given::Colour(Colour::hex(
                            KIND_COLOURS[place % KIND_COLOURS.len()],
                        ));
                    }
                    let colour = snake_colour(place, &taken);
                    taken.push(colour);
                    Given::Colour(colour)
                });
            }
        }
        for place in 0..self.kinds.len() {
            let is_taken = |shape| {
                self.kinds.iter().any(|kind| kind.keys.get("shape") == Some(&Given::Shape(shape)))
            };
            let plain = Shape::ALL
                .map(|(shape, _)| shape)
                .into_iter()
                .filter(|&shape| shape != Shape::Tile);
            let shape = plain.into_iter().find(|&shape| !is_taken(shape)).unwrap_or(Shape::Circle);
            self.kinds[place].keys.entry("shape".into()).or_insert(Given::Shape(shape));
        }
        if self.levels.is_empty() {
            let level = Rc::new(Level::empty("1".into(), Size::new(20, 20)));
            self.levels.push(LevelEntry { level, origin: None, build: None });
        }
        self.largest_area =
            self.levels.iter().map(|entry| entry.level.size.area()).max().unwrap_or(0);
    }

    fn has_kind(&self, name: &str) -> bool {
        self.kinds.iter().any(|kind| *kind.name == *name)
    }

    /// A map from another game may draw things that only some rule gives a meaning to.
    fn warn_of_unknown_things(&mut self) {
        for entry in &self.levels {
            if let Some(thing) = entry.level.things.iter().find(|thing| !self.has_kind(&thing.kind))
            {
                let message = format!(
                    "this level has things of the kind `{}`, which are left out because no rule declares it",
                    thing.kind
                );
                let rules = built_in::Shelf::Rules.contents();
                let declarer = rules
                    .iter()
                    .find(|rule| rule.text.contains(&format!("name = \"{}\"", thing.kind)));
                let help = declarer.map(|rule| format!("Add the rule `{}`.", rule.name));
                self.warnings.push(Diagnostic {
                    file: entry.origin.clone(),
                    help,
                    ..Diagnostic::warning(message)
                });
            }
        }
    }
}

impl Lua<'_> {
    pub(super) fn combine(
        &mut self,
        roots: &[Text],
        level: Option<LevelEntry>,
        autopilot: Option<usize>,
    ) -> Result<Program, Error> {
        let sources = self.sources.clone();
        let loader = self.loader()?;
        loader.check_set_names();
        let mut order = Vec::new();
        loader.list_in_order(roots, &mut order);
        let mut program = Program {
            shared: [Owner::Game, Owner::Snake, Owner::Thing].map(defaults),
            ..Program::default()
        };
        for draft in order {
            let switched_off = loader.recipe.switched_off.contains(&*draft.name);
            if !switched_off {
                program.add_declarations(draft);
            }
            if program.kinds.len() + program.players.len() > MAX_KINDS_AND_PLAYERS {
                let message = format!(
                    "there are too many kinds and players: a game can have {MAX_KINDS_AND_PLAYERS}"
                );
                return Err(Diagnostic::error(message).in_file(&draft.path).into());
            }
            let (name, path, settings) =
                (draft.name.to_string(), draft.path.clone(), draft.settings.clone());
            program.summaries.push(RuleSummary { name, path, switched_off, settings });
            program.variant = draft.variant.clone().unwrap_or(program.variant);
        }
        if let Some(draft) = autopilot.map(|place| &loader.drafts[place]) {
            let missing = || {
                Diagnostic::error("a bot needs a function `think(me)`, and this file has none")
                    .in_file(&draft.path)
            };
            let playing = program.rules.iter().position(|rule| rule.name == draft.name);
            program.autopilot = Some((
                playing.unwrap_or_else(|| program.add_rule(draft)),
                draft.brain().ok_or_else(missing)?,
            ));
        }
        program.levels = level.map_or(program.levels, |level| vec![level]);
        program.seat(&loader.recipe.seats);
        program.complete();
        program.fields.iter().try_for_each(|fields| allow_fields(fields.len()))?;
        let declared_anywhere = |name: &Text| {
            loader.drafts.iter().any(|draft| draft.kinds.iter().any(|(kind, _)| kind == name))
        };
        if let Some((kind, frames)) =
            loader.legend_kinds.iter().find(|(kind, _)| !declared_anywhere(kind))
        {
            let known =
                ["wall", "floor"].into_iter().chain(program.kinds.iter().map(|kind| &*kind.name));
            let message = format!("the legend names `{kind}`, but there is no such kind");
            return Err(locate(
                mistake_with_help(message, choices(kind, "choices", known)),
                frames,
                &sources,
            ));
        }
        program.files = std::mem::take(&mut loader.files);
        program.warnings = std::mem::take(&mut loader.warnings);
        program.complaints = std::mem::take(&mut loader.complaints);
        program.warn_of_unknown_things();
        Ok(program)
    }
}
