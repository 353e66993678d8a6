use super::*;
use crate::grid::Cell;
use crate::project::{Setting, SettingValue};

const PACE: &str = "game.speed = setting('pace', 8, 1, 60)";

impl TestApp {
    fn use_panel(&mut self, command: impl Into<Command>) {
        self.app.command(command.into());
        self.jump(0);
    }

    fn slide(&mut self, key: &str, value: i64) {
        self.use_panel(RecipeChange::Set(key.to_owned(), SettingValue::Integer(value)));
    }

    fn enter_value(&mut self, text: &str) {
        self.tap("enter");
        text.chars().for_each(|letter| self.input(KeyInput::Typed(letter)));
        self.tap("enter");
        self.wait(100);
    }

    /// Each row of a page, in words.
    fn page(&mut self, page: PanelPage) -> Vec<String> {
        self.use_panel(PanelCommand::Show(page));
        let words = |row| match row {
            PanelRow::Heading(text)
            | PanelRow::Note { title: Some(text), .. }
            | PanelRow::Note { text, .. } => text,
            PanelRow::Switch { label, is_on, .. } => format!("{label} {is_on}"),
            PanelRow::Setting { key, setting, .. } => format!("{key} = {}", setting.value),
            PanelRow::Value { name, value, change: None, .. } => format!("{name} = {value}"),
            PanelRow::Value { name, value, change: Some(was), .. } => {
                format!("{name} = {value}, {was}")
            }
        };
        self.panel_rows().into_iter().map(words).collect()
    }

    fn assert_lists(&mut self, page: PanelPage, row: &str) {
        let rows = self.page(page);
        assert!(rows.iter().any(|listed| listed == row), "{row} is not among {rows:#?}");
    }
}

#[test]
fn an_open_panel_leaves_the_arrows_to_the_snake_until_it_is_given_the_keys() {
    let mut app = TestApp::with(PACE);
    let (x, y) = app.head();
    app.tap("tab up");
    app.ticks(1);
    assert!(app.app.panel().is_some());
    assert_eq!(app.head(), (x, y - 1));

    app.tap("f12 down");
    assert_eq!((app.session().phase(), app.app.panel().unwrap().chosen()), (Phase::Paused, 1));
    app.tap("space");
    app.ticks(1);
    assert!(!app.app.panel().unwrap().has_focus());
    app.tap("tab");
    assert!(app.app.panel().is_none());
}

#[test]
fn a_switch_and_a_slider_apply_at_once_and_outlast_a_new_game() {
    let mut app = TestApp::with(PACE);
    app.slide("mine.pace", 20);
    app.use_panel(RecipeChange::SwitchRule("food".to_owned()));
    for _ in 0..2 {
        assert_eq!((app.snapshot().speed, app.snapshot().things.len()), (20.0, 0));
        app.assert_lists(PanelPage::Rules, "Food false");
        app.tap("f2");
    }
    app.use_panel(RecipeChange::Reset("mine.pace".to_owned()));
    assert_eq!(app.snapshot().speed, 8.0);
}

#[test]
fn a_dragged_slider_applies_ten_times_a_second_and_ends_on_its_last_value() {
    let mut app = TestApp::with(PACE);
    let mut speeds = Vec::new();
    for value in 10..60 {
        app.slide("mine.pace", value);
        app.assert_lists(PanelPage::Rules, &format!("mine.pace = {value}"));
        speeds.push(app.snapshot().speed);
        app.wait(20);
    }
    speeds.dedup();
    assert!((10..=11).contains(&speeds.len()), "{speeds:?}");
    app.wait(100);
    assert_eq!(app.snapshot().speed, 59.0);
}

#[test]
fn editing_a_default_clears_its_slider_for_good() {
    let mut app = TestApp::with(PACE);
    app.slide("mine.pace", 20);
    app.save("mine.lua", &PACE.replace('8', "9"));
    assert_eq!(app.snapshot().speed, 9.0);
    app.save("mine.lua", PACE);
    assert_eq!(app.snapshot().speed, 8.0);
}

#[test]
fn a_change_that_does_not_load_is_taken_back_with_its_reason() {
    let mut app = TestApp::with(&format!("{PACE}\nif game.speed > 30 then error('too fast') end"));
    app.slide("mine.pace", 40);
    app.assert_lists(PanelPage::Rules, "mine.pace = 8");
    assert_eq!(app.toasts(), ["Taken back: mine.lua line 2: too fast"]);
    app.tap("f2");
    assert!(app.app.live().load_error().is_none());
}

#[test]
fn sliders_work_on_the_running_rules_while_a_file_is_broken() {
    let mut app = TestApp::with(PACE);
    app.save("mine.lua", "game.speed = = 3");
    app.slide("mine.pace", 20);
    app.use_panel(RecipeChange::Add("lives".to_owned()));
    assert!(app.app.live().load_error().is_some());
    app.assert_lists(PanelPage::Values, "lives = 3, new");
    app.save("mine.lua", &format!("{PACE} + 1"));
    assert_eq!((app.snapshot().speed, app.app.live().load_error()), (21.0, None));
}

#[test]
fn the_keys_alone_add_a_rule_and_switch_on_the_autopilot() {
    let mut app = TestApp::with("");
    let first = app.page(PanelPage::Add)[1].clone();
    app.tap("f12 down enter");
    app.assert_lists(PanelPage::Rules, &format!("{first} true"));
    assert!(!app.page(PanelPage::Add).contains(&first));
    app.tap("pageup end enter");
    assert!(app.session().version().recipe.autopilot);
}

#[test]
fn the_keys_follow_a_rule_that_is_added_or_switched_to_its_row() {
    let mut app = TestApp::with("");
    app.tap("f12");
    for (change, expected) in [
        (RecipeChange::Add("wall_per_meal".to_owned()), "Wall per meal"),
        (RecipeChange::SwitchRule("wrap".to_owned()), "Wrap"),
    ] {
        app.use_panel(change);
        let chosen = app.panel_rows().remove(app.app.any_panel().chosen());
        assert!(
            matches!(&chosen, PanelRow::Switch { label, .. } if label == expected),
            "{chosen:?}"
        );
    }
}

#[test]
fn the_keys_alone_step_type_toggle_and_reset_settings() {
    let rule = "game.word = setting('word', 'hi') game.flag = setting('flag', false)";
    let mut app = TestApp::with(&format!("{rule} {PACE}"));
    app.tap("f12 end up right right right left");
    app.wait(100);
    assert_eq!(app.snapshot().speed, 10.0);
    app.enter_value("61");
    assert_eq!(app.toasts(), ["mine.pace must be at most 60"]);
    app.tap("escape delete up enter up");
    app.enter_value("gh");
    for row in ["mine.pace = 8", "mine.flag = true", "mine.word = \"high\""] {
        app.assert_lists(PanelPage::Rules, row);
    }
}

#[test]
fn a_slider_has_round_steps_and_guesses_the_ends_that_are_not_given() {
    use SettingValue::{Integer, Number};
    let ends_and_step = |default: SettingValue, min, max| {
        let setting = Setting { name: String::new(), value: default.clone(), default, min, max };
        let scale = Scale::of(&setting).unwrap();
        [scale.value_at(0.0), scale.value_at(1.0), scale.stepped(&setting.value, 1)]
    };
    assert_eq!(ends_and_step(Integer(8), None, None), [0, 32, 9].map(Integer));
    assert_eq!(ends_and_step(Integer(-1), None, None), [-10, 10, 0].map(Integer));
    assert_eq!(ends_and_step(Integer(3), Some(3.0), Some(3.0)), [3, 3, 3].map(Integer));
    assert_eq!(ends_and_step(Number(0.2), Some(0.0), Some(5.0)), [0.0, 5.0, 0.3].map(Number));
}

#[test]
fn every_small_number_of_a_long_range_has_a_place_on_a_short_slider() {
    let (default, value) = (SettingValue::Integer(1), SettingValue::Integer(1));
    let setting = Setting { name: String::new(), default, value, min: Some(0.0), max: Some(400.0) };
    let scale = Scale::of(&setting).unwrap();
    for value in (0..=20).map(SettingValue::Integer) {
        assert_eq!(scale.value_at((scale.fraction_of(&value) * 200.0).round() / 200.0), value);
    }
}

#[test]
fn values_say_what_they_were_before_the_tick_or_the_edit() {
    let rule = "local step, count = 2, 0\nfunction on_tick() count = count + step end";
    let mut app = TestApp::with(rule);
    app.tap("up");
    app.ticks(3);
    app.assert_lists(PanelPage::Values, "count = 6, was 4");
    app.assert_lists(PanelPage::Values, "step = 2");
    app.save("mine.lua", &rule.replace('2', "5"));
    app.assert_lists(PanelPage::Values, "step = 5, was 2");
    app.ticks(1);
    app.assert_lists(PanelPage::Values, "step = 5");
}

#[test]
fn the_log_has_causes_and_printed_lines_with_the_newest_first() {
    let rule = "function on_tick()\n  if game.tick == 1 then print('hello') end\n  \
                if game.tick == 2 then kill(game.snakes[1], 'fright') end\nend";
    let mut app = TestApp::with(rule);
    app.tap("up");
    app.ticks(2);
    assert_eq!(app.page(PanelPage::Log), ["tick 2: mine.lua line 3 killed Green", "tick 1: hello"]);
    app.tap("f12 down enter");
    assert_eq!(app.page(PanelPage::Log), ["tick 1: hello"]);
    assert_eq!(app.snapshot().tick, 1);
}

#[test]
fn a_switch_while_rewound_asks_what_if() {
    let mut app = TestApp::with("");
    app.tap("up");
    app.ticks(30);
    app.app.command(Command::Rewind(Rewind::To(1)));
    app.use_panel(RecipeChange::SwitchRule("wrap".to_owned()));
    app.wait(100);
    assert!(app.session().timeline().what_if().is_some());
    assert_eq!((app.snapshot().tick, app.session().timeline().last_tick()), (1, 30));
}

#[test]
fn a_cell_is_described_by_its_coordinates_and_contents() {
    let app = TestApp::with("");
    let (snapshot, (x, y)) = (app.snapshot(), app.head());
    assert_eq!(describe_cell(snapshot, Cell::new(x, y)), format!("x {x}, y {y}: Green's head"));
    assert!(describe_cell(snapshot, snapshot.things[0].cell).contains(": food"));
    assert!(describe_cell(snapshot, Cell::new(x, y - 1)).ends_with(": empty"));
}
