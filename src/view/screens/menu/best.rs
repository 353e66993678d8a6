//! A card's best score, with its medal.

use crate::app::menu::MenuCard;
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::Ui;
use crate::view::widgets::medal::draw_medal;

/// At one side of `area`, in text of so many `ems`. A click opens the best runs. Gives its width.
pub fn draw_best(ui: &mut Ui, card: &MenuCard, ems: f32, area: Rect, side: Align) -> i32 {
    let Some(score) = card.best_score else { return 0 };
    let style = ui.chrome.bold(ems, ui.theme.warning);
    let medal = card.medal().map_or(0, |_| (style.line_height() * 5 / 4).min(area.height));
    let indent = medal * 6 / 5;
    let in_full = format!("Best {score}");
    let words = match card.medal() {
        _ if indent + style.width(&in_full) <= area.width => in_full,
        Some(_) => score.to_string(),
        None => format!("★ {score}"),
    };
    let width = (indent + style.width(&words)).min(area.width);
    let x = if side == Align::Right { area.right() - width } else { area.x };
    if let Some(won) = card.medal() {
        draw_medal(ui.canvas, won, Rect { x, width: medal, ..area });
    }
    let text = Rect { x: x + indent, width: width - indent, ..area };
    ui.canvas.text_in(&words, text, Align::Left, style);
    ui.regions.click(Rect { x, width, ..area }, card.command_for_runs());
    width
}
