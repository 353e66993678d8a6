//! The buttons under the standings.

use crate::app::arena::{Arena, ArenaCommand};
use crate::view::canvas::Rect;
use crate::view::widgets::{Button, Ui};

/// A button, and its label for a narrow window.
type ArenaButton = (Button, &'static str);

pub fn of_arena(arena: &Arena, page: usize, pages: usize) -> Vec<ArenaButton> {
    let arena_button = |label, short, key: &str, command| {
        (Button { key: Some(key.to_owned()), ..Button::new(label, command) }, short)
    };
    let primary = |(button, short): ArenaButton| (button.primary_if(true), short);
    let mut back = arena_button("Back", "Back", "Left", ArenaCommand::Back);
    back.0.command.take_if(|_| arena.last_match().is_none());
    if arena.next_match().is_some() {
        return vec![
            back,
            primary(arena_button("Watch", "Watch", "Enter", ArenaCommand::Watch)),
            arena_button("Skip", "Skip", "Right", ArenaCommand::Skip),
            arena_button("Skip round", "Round", "PgDn", ArenaCommand::SkipRound),
            arena_button("Skip to the end", "End", "End", ArenaCommand::SkipToEnd),
        ];
    }
    let turn = match page {
        0 => "Everyone",
        _ if page + 1 == pages => "Podium",
        _ => "More",
    };
    let mut labelled =
        vec![back, arena_button("Start again", "Again", "Home", ArenaCommand::Restart)];
    labelled.extend(
        (pages > 1).then(|| primary(arena_button(turn, turn, "Enter", ArenaCommand::Turn(1)))),
    );
    labelled
}

/// Fills `area`. In a narrow one the keys are left out, and then the labels are cut down.
pub fn draw(ui: &mut Ui, labelled: &[ArenaButton], area: Rect) {
    let chrome = ui.chrome;
    let gap = chrome.em(0.3);
    let count = labelled.len() as i32;
    let spare = |buttons: &[Button]| {
        area.width + gap - buttons.iter().map(|button| button.width(chrome) + gap).sum::<i32>()
    };
    let mut buttons = Vec::from_iter(labelled.iter().map(|(button, _)| button.clone()));
    if spare(&buttons) < 0 {
        for button in &mut buttons {
            button.key = None;
        }
    }
    if spare(&buttons) < 0 {
        for (button, (_, short)) in buttons.iter_mut().zip(labelled) {
            button.label = (*short).to_owned();
        }
    }
    let share = spare(&buttons).div_euclid(count);
    let mut x = area.x;
    for button in &buttons {
        let width = button.width(chrome) + share;
        ui.button(Rect { x, width, ..area }, button);
        x += width + gap;
    }
}
