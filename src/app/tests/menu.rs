use super::*;
use crate::script::built_in::Shelf;
use crate::timeline::Timeline;

impl Desk {
    fn menu(&self) -> &Menu {
        self.app.menu().expect("the menu is open")
    }

    fn choose(&mut self, command: MenuCommand) {
        self.app.command(command.into());
    }

    fn rule_names(&self) -> Vec<&str> {
        self.game().edition().rules.iter().map(|rule| rule.name.as_str()).collect()
    }

    /// Does as the host would, into the folder `copy`.
    fn edit_these_rules(&mut self) {
        self.choose(MenuCommand::EditRules);
        let Some(Errand::Write(copy)) = self.app.take_errands().pop() else { panic!("no copy") };
        copy.files.iter().for_each(|(name, text)| self.files.write(&format!("copy/{name}"), text));
        self.app.play_copy(Ok("copy".to_owned()));
    }

    /// Every snake's cells and score after the autopilot has played this game's rules a while.
    fn outcome(&self) -> String {
        let recipe = Recipe { autopilot: true, ..self.game().edition().recipe.clone() };
        let (sources, occasion) = (crate::script::Sources::new(self.files.clone()), occasions()());
        let edition = crate::script::Edition::load(&recipe, &sources, &occasion).unwrap();
        let mut timeline = Timeline::start(Rc::new(edition), occasion).unwrap();
        while timeline.picture().tick < 60 && timeline.picture().status == Default::default() {
            timeline.tick().unwrap();
        }
        let picture = timeline.picture();
        let snakes = picture.snakes.iter().map(|snake| (&snake.body, snake.score));
        format!("{:?} {} {:?}", picture.size, picture.speed, Vec::from_iter(snakes))
    }
}

#[test]
fn every_variant_has_a_description_and_a_preview_that_plays_by_itself() {
    let mut desk = Desk::at_menu(&[]);
    desk.wait(1000);
    assert_eq!(desk.menu().cards().len(), Shelf::Variants.contents().len());
    for card in desk.menu().cards() {
        assert!(!card.about.is_empty() && card.picture().unwrap().tick > 2, "{}", card.title);
    }
    assert!(desk.app.take_new_scores().is_empty() && desk.app.take_sounds().is_empty());
}

#[test]
fn arrows_and_enter_choose_speed_players_bots_and_a_rule() {
    let mut desk = Desk::at_menu(&[]);
    desk.wait(100);
    let first_rule = desk.menu().mixer()[0].name.clone();
    desk.tap("down enter down right down left down right down enter left enter");
    assert!(desk.app.menu().is_none());
    assert!(desk.rule_names().contains(&first_rule.as_str()));
    let keyed = desk.picture().snakes.iter().map(|snake| snake.keys.is_some());
    assert_eq!(Vec::from_iter(keyed), [true, true, true, false]);
    assert!(desk.picture().speed > 8.0);
}

#[test]
fn the_menu_pauses_a_game_and_going_back_goes_on_with_it() {
    let mut desk = Desk::with("");
    desk.tap("up");
    desk.ticks(2);
    desk.tap("escape n f2 home");
    desk.ticks(4);
    assert_eq!(desk.state(), (Phase::Paused, 2));
    desk.tap("escape");
    desk.ticks(2);
    assert_eq!(desk.state(), (Phase::Playing, 4));
}

#[test]
fn settings_and_help_open_over_the_menu_and_close_back_to_it() {
    let mut desk = Desk::at_menu(&[]);
    for (action, topic) in [(Action::Settings, Topic::Settings), (Action::Help, Topic::Help)] {
        desk.choose(MenuCommand::Focus(0, Focus::Action(action)));
        desk.tap("enter");
        assert_eq!(desk.app.dialogue().map(|open| open.topic), Some(topic));
        desk.tap("escape");
        assert!(desk.app.dialogue().is_none() && desk.app.menu().is_some());
    }
}

#[test]
fn a_broken_game_of_one_s_own_costs_no_game_in_progress_and_plays_once_mended() {
    let mut desk = Desk::launch(&["wrap"], &[("hard.lua", "variant {")], false).unwrap();
    desk.tap("up");
    desk.ticks(3);
    desk.tap("escape");
    desk.app.offer_games(vec!["hard.lua".to_owned()]);
    let last = desk.menu().cards().len() - 1;
    desk.choose(MenuCommand::Play(last));
    assert!(desk.menu().card().fault().is_some());
    assert_eq!(desk.state(), (Phase::Paused, 3));

    desk.save("hard.lua", "variant { title = 'Hard' } player { name = 'Me', keys = 'arrows' }");
    desk.wait(500);
    assert_eq!(desk.menu().card().title, "Hard");
    desk.choose(MenuCommand::Play(last));
    assert_eq!(desk.rule_names(), ["hard"]);
}

#[test]
fn a_copy_to_edit_plays_as_the_game_that_it_was_made_from() {
    for card in 0..Shelf::Variants.contents().len() {
        for is_mixed in [false, true] {
            let mut desk = Desk::at_menu(&[]);
            desk.choose(MenuCommand::Options(card));
            if is_mixed {
                Dial::ALL.into_iter().for_each(|dial| desk.choose(MenuCommand::Set(dial, 1)));
                desk.choose(MenuCommand::Tick("rocks".to_owned()));
            }
            desk.choose(MenuCommand::Play(card));
            let (title, original) = (desk.picture().title.clone(), desk.outcome());
            desk.tap("escape");
            desk.edit_these_rules();
            assert_eq!(
                desk.app.edited_folder(),
                Some("copy"),
                "{title}: {:?}",
                desk.menu().card().fault()
            );
            assert_eq!(desk.outcome(), original, "{title}");
            assert_eq!(desk.app.warnings().len(), 0, "{title}: {:?}", desk.app.warnings());
        }
    }
}

#[test]
fn saving_a_file_of_the_copy_changes_the_game() {
    let mut desk = Desk::at_menu(&[]);
    desk.edit_these_rules();
    desk.save("copy/no_reverse.lua", "game.motto = 'onward'");
    assert!(desk.toasts().iter().any(|toast| toast.contains("no_reverse")), "{:?}", desk.toasts());
}
