//! Settings, and who has the last word on each: a slider, `--set`, the last `use`, the default.

use super::Loader;
use crate::project::{Diagnostic, Error, Setting, SettingValue, built_in, choices};
use crate::script::api::{ONE, Outcome};
use crate::script::explain::locate;
use crate::script::input::{Input, named};
use crate::script::state::{Lua, mistake, mistake_with_help};
use crate::tick::RuleSet;
use crate::vm::{Item, Slot};
use crate::world::Text;

const MAX_SETTINGS: usize = 200;
const MOST_COMPLAINTS: usize = 100;

/// What values a setting can take, in words.
fn expectation(setting: &Setting, must_be_whole: bool) -> String {
    let sort = match setting.default {
        SettingValue::Boolean(_) => return "true or false".to_owned(),
        SettingValue::Text(_) => return "text".to_owned(),
        _ if must_be_whole => "a whole number",
        _ => "a number",
    };
    match (setting.min, setting.max) {
        (Some(min), Some(max)) => format!("{sort} from {min} to {max}"),
        (Some(min), None) => format!("{sort}, at least {min}"),
        (None, Some(max)) => format!("{sort}, at most {max}"),
        (None, None) => sort.to_owned(),
    }
}

/// `value` as the setting holds it, if it can.
fn fitted(setting: &Setting, must_be_whole: bool, value: &SettingValue) -> Option<SettingValue> {
    let (Some(_), Some(number)) = (setting.default.as_number(), value.as_number()) else {
        return (std::mem::discriminant(value) == std::mem::discriminant(&setting.default))
            .then(|| value.clone());
    };
    let is_in_range =
        setting.min.is_none_or(|min| number >= min) && setting.max.is_none_or(|max| number <= max);
    match number.fract() == 0.0 && matches!(setting.default, SettingValue::Integer(_)) {
        _ if !is_in_range || !number.is_finite() => None,
        true if number.abs() < 1e15 => Some(SettingValue::Integer(number as i64)),
        _ => (!must_be_whole).then(|| value.clone()),
    }
}

/// A value from the command line, read as the same sort of thing as `default`.
fn typed(default: &SettingValue, text: &str) -> Option<SettingValue> {
    match default {
        SettingValue::Text(_) => Some(SettingValue::Text(text.to_owned())),
        SettingValue::Boolean(_) => text.to_lowercase().parse().ok().map(SettingValue::Boolean),
        _ => text
            .parse()
            .map(SettingValue::Integer)
            .or_else(|_| text.parse().map(SettingValue::Number))
            .ok(),
    }
}

pub fn setting(lua: &mut Lua) -> Outcome {
    lua.declaring()?;
    let (name, default) = (lua.name(1)?, lua.setting_value(2.into())?);
    let bound = |slot| lua.optional(slot, |lua, slot| lua.number(slot, f64::MIN..=f64::MAX));
    let mut setting =
        Setting { value: default.clone(), default, name, min: bound(3)?, max: bound(4)? };
    let draft = lua.draft()?;
    if draft.settings.len() >= MAX_SETTINGS {
        return Err(mistake(format!(
            "there are too many settings: a rule can have {MAX_SETTINGS}"
        )));
    }
    // A fraction would otherwise fail later, on a line of ours.
    let must_be_whole =
        built_in::owns(&draft.path) && matches!(setting.default, SettingValue::Integer(_));
    let key = format!("{}.{}", draft.name, setting.name);
    let expected = expectation(&setting, must_be_whole);
    let fit = |value: &SettingValue| fitted(&setting, must_be_whole, value);
    let mut value = fit(&setting.default).ok_or_else(|| lua.wrong(2, &expected))?;

    let loader = lua.loader()?;
    if let Some((used, frame)) = loader.guess.used.get(&key).or(loader.used.get(&key)).cloned() {
        let refusal = || {
            mistake(format!(
                "the setting `{}` must be {expected}, but this gives it {used}",
                setting.name
            ))
        };
        value = fit(&used).ok_or_else(|| locate(refusal(), frame.as_slice(), &lua.sources))?;
    }
    let loader = lua.loader()?;
    if let Some(text) = loader.recipe.settings.get(&key) {
        match typed(&setting.default, text).and_then(|typed| fit(&typed)) {
            Some(typed) => value = typed,
            None if loader.complaints.len() >= MOST_COMPLAINTS => {}
            None => loader.complaints.push(Diagnostic::usage(format!(
                "--set {key} must be {expected}, but got `{text}`"
            ))),
        }
    }
    if let Some(slider) =
        loader.recipe.sliders.get(&key).filter(|slider| slider.default == setting.default)
    {
        value = fit(&slider.value).unwrap_or(value);
    }
    lua.push_setting_value(&value);
    setting.value = value;
    let settings = &mut lua.draft()?.settings;
    settings.retain(|earlier| earlier.name != setting.name);
    settings.push(setting);
    ONE
}

impl Lua<'_> {
    fn setting_value(&self, input: Input) -> Result<SettingValue, Error> {
        Ok(match self.stack.item(input.slot) {
            Item::Boolean(flag) => SettingValue::Boolean(flag),
            Item::Integer(number) => SettingValue::Integer(number),
            Item::Number(number) if number.is_finite() => SettingValue::Number(number),
            Item::Text => SettingValue::Text(self.words(input)?.to_string()),
            _ => return Err(self.wrong(input, "a number, true or false, or text")),
        })
    }

    fn push_setting_value(&self, value: &SettingValue) {
        match value {
            SettingValue::Boolean(flag) => self.stack.push_boolean(*flag),
            SettingValue::Integer(number) => self.stack.push_integer(*number),
            SettingValue::Number(number) => self.stack.push_number(*number),
            SettingValue::Text(text) => self.stack.push_text(text),
        }
    }

    /// Records the settings that a `use` gives, and lists their names.
    pub(super) fn note_used_settings(
        &mut self,
        rule: &str,
        table: Slot,
    ) -> Result<Vec<Text>, Error> {
        if self.stack.is_nil(table) {
            return Ok(Vec::new());
        }
        self.expect(table, Item::Table, "a table such as { count = 3 }")?;
        let (names, frame) = (self.key_names(table)?, self.stack.frames().into_iter().next());
        for name in &names {
            let slot = self.stack.get(table, name);
            let value = self.setting_value(named(name, slot))?;
            self.stack.truncate(slot - 1);
            let used = &mut self.loader()?.used;
            if used.len() > RuleSet::CAPACITY * MAX_SETTINGS {
                return Err(mistake("`use` has been given more settings than a game can have"));
            }
            used.insert(format!("{rule}.{name}"), (value, frame.clone()));
        }
        Ok(names)
    }

    /// Pushes a loaded rule's settings as a table, having checked that it has all those `given`.
    pub(super) fn push_settings(&mut self, draft: usize, given: &[Text]) -> Result<(), Error> {
        let draft = &self.loader()?.drafts[draft];
        let (rule, settings) = (draft.name.clone(), draft.settings.clone());
        let names = || settings.iter().map(|setting| setting.name.as_str());
        if let Some(unknown) = given.iter().find(|name| !names().any(|known| *known == ***name)) {
            let message = format!("the rule `{rule}` has no setting called `{unknown}`");
            return Err(mistake_with_help(message, choices(unknown, "settings", names())));
        }
        let table = self.stack.push_table();
        for setting in &settings {
            self.push_setting_value(&setting.value);
            self.stack.set(table, &setting.name);
        }
        Ok(())
    }
}

impl Loader {
    fn setting_keys(&self) -> impl Iterator<Item = (String, &Setting)> {
        self.drafts.iter().flat_map(|draft| {
            draft
                .settings
                .iter()
                .map(|setting| (format!("{}.{}", draft.name, setting.name), setting))
        })
    }

    /// Whether each setting got the value of its last `use`, even one that came after it was read.
    pub(super) fn settings_are_settled(&self) -> bool {
        self.setting_keys().all(|(key, setting)| {
            match (self.guess.used.get(&key), self.used.get(&key)) {
                (Some(guessed), found) => found.is_some_and(|found| found.0 == guessed.0),
                (None, Some(found)) => found.0 == setting.value,
                (None, None) => true,
            }
        })
    }

    /// Complains of each `--set` that no rule has a setting for.
    pub(super) fn check_set_names(&mut self) {
        let known: Vec<String> = self.setting_keys().map(|(key, _)| key).collect();
        for key in self.recipe.settings.keys().filter(|key| !known.contains(key)) {
            let complaint = Diagnostic::usage(format!(
                "--set names `{key}`, but this game has no such setting"
            ));
            self.complaints.push(complaint.with_help(choices(key, "settings", &known)));
        }
    }
}
