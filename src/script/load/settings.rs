//! Settings, and who has the last word on each: a slider, `--set`, the last `use`, the default.

use crate::project::{Diagnostic, Error, Setting, SettingValue, built_in, choices};
use crate::script::explain::locate;
use crate::script::model::plain_error;
use crate::script::runtime::{Argument, Lua, Named, NativeResult, ONE, args, require_declaring};
use crate::tick::RuleSet;
use crate::vm::{Item, Slot};
use crate::world::Text;

const MAX_SETTINGS: usize = 200;
const MAX_LAUNCH_ERRORS: usize = 100;

/// What values a setting can take, in words.
fn expectation(setting: &Setting, must_be_whole: bool) -> String {
    let noun = match setting.default {
        SettingValue::Boolean(_) => return "true or false".to_owned(),
        SettingValue::Text(_) => return "text".to_owned(),
        _ if must_be_whole => "a whole number",
        _ => "a number",
    };
    match (setting.min, setting.max) {
        (Some(min), Some(max)) => format!("{noun} from {min} to {max}"),
        (Some(min), None) => format!("{noun}, at least {min}"),
        (None, Some(max)) => format!("{noun}, at most {max}"),
        (None, None) => noun.to_owned(),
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

/// A value from the command line, read as the same type as `default`.
fn typed(default: &SettingValue, text: &str) -> Option<SettingValue> {
    match default {
        SettingValue::Text(_) => Some(SettingValue::Text(text.to_owned())),
        SettingValue::Boolean(_) => text.to_lowercase().parse().ok().map(SettingValue::Boolean),
        _ => match text.parse() {
            Ok(number) => Some(SettingValue::Integer(number)),
            Err(_) => text.parse().ok().map(SettingValue::Number),
        },
    }
}

pub fn setting(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let name = args::name(lua, 1)?;
    let default = read_setting_value(lua, 2)?;
    let bound = |slot| args::optional(lua, slot, args::any_number);
    let mut setting =
        Setting { value: default.clone(), default, name, min: bound(3)?, max: bound(4)? };
    let draft = lua.draft()?;
    if draft.settings.len() >= MAX_SETTINGS {
        bail!("there are too many settings: a rule can have {MAX_SETTINGS}");
    }
    // A fraction would otherwise fail later, on a line of the built-in rule.
    let must_be_whole =
        built_in::owns(&draft.path) && matches!(setting.default, SettingValue::Integer(_));
    let key = format!("{}.{}", draft.name, setting.name);
    let expected = expectation(&setting, must_be_whole);
    let fit = |value: &SettingValue| fitted(&setting, must_be_whole, value);
    let mut value = fit(&setting.default).ok_or_else(|| args::wrong_value(lua, 2, &expected))?;

    let pass = lua.pass()?;
    if let Some((used, frame)) = pass.guess.used.get(&key).or(pass.used.get(&key)).cloned() {
        let name = &setting.name;
        let message = format!("the setting `{name}` must be {expected}, but this gives it {used}");
        value = fit(&used)
            .ok_or_else(|| locate(plain_error(message), frame.as_slice(), &lua.sources))?;
    }
    let pass = lua.pass()?;
    if let Some(text) = pass.recipe.settings.get(&key) {
        match typed(&setting.default, text).and_then(|typed| fit(&typed)) {
            Some(typed) => value = typed,
            None if pass.launch_errors.len() >= MAX_LAUNCH_ERRORS => {}
            None => pass.launch_errors.push(Diagnostic::usage(format!(
                "--set {key} must be {expected}, but got `{text}`"
            ))),
        }
    }
    if let Some(slider) =
        pass.recipe.sliders.get(&key).filter(|slider| slider.default == setting.default)
    {
        value = fit(&slider.value).unwrap_or(value);
    }
    push_setting_value(lua, &value);
    setting.value = value;
    let settings = &mut lua.draft()?.settings;
    settings.retain(|earlier| earlier.name != setting.name);
    settings.push(setting);
    ONE
}

fn read_setting_value(lua: &Lua, input: impl Argument) -> Result<SettingValue, Error> {
    Ok(match lua.stack.item(input.slot()) {
        Item::Boolean(flag) => SettingValue::Boolean(flag),
        Item::Integer(number) => SettingValue::Integer(number),
        Item::Number(number) if number.is_finite() => SettingValue::Number(number),
        Item::Text => SettingValue::Text(args::display_text(lua, input)?.to_string()),
        _ => return Err(args::wrong_value(lua, input, "a number, true or false, or text")),
    })
}

fn push_setting_value(lua: &Lua, value: &SettingValue) {
    match value {
        SettingValue::Boolean(flag) => lua.stack.push_boolean(*flag),
        SettingValue::Integer(number) => lua.stack.push_integer(*number),
        SettingValue::Number(number) => lua.stack.push_number(*number),
        SettingValue::Text(text) => lua.stack.push_text(text),
    }
}

/// Records the settings that a `use` gives, and lists their names.
pub fn note_used_settings(lua: &mut Lua, rule: &str, table: Slot) -> Result<Vec<Text>, Error> {
    if lua.stack.is_nil(table) {
        return Ok(Vec::new());
    }
    args::expect(lua, table, Item::Table, "a table such as { count = 3 }")?;
    let names = args::key_names(lua, table)?;
    let frame = lua.stack.frames().into_iter().next();
    for name in &names {
        let slot = lua.stack.get(table, name);
        let value = read_setting_value(lua, Named(name, slot))?;
        lua.stack.truncate(slot - 1);
        let used = &mut lua.pass()?.used;
        if used.len() > RuleSet::CAPACITY * MAX_SETTINGS {
            bail!("`use` has been given more settings than a game can have");
        }
        used.insert(format!("{rule}.{name}"), (value, frame.clone()));
    }
    Ok(names)
}

/// Pushes a loaded rule's settings as a table, having checked that it has all those `given`.
pub fn push_settings(lua: &mut Lua, draft: usize, given: &[Text]) -> Result<(), Error> {
    let draft = &lua.pass()?.drafts[draft];
    let rule = draft.name.clone();
    let settings = draft.settings.clone();
    let names = || settings.iter().map(|setting| setting.name.as_str());
    if let Some(unknown) = given.iter().find(|name| !names().any(|known| *known == ***name)) {
        let help = choices(unknown, "settings", names());
        bail!("the rule `{rule}` has no setting called `{unknown}`", help = help);
    }
    let table = lua.stack.push_table();
    for setting in &settings {
        push_setting_value(lua, &setting.value);
        lua.stack.set(table, &setting.name);
    }
    Ok(())
}
