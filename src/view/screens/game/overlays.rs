//! Where a card goes that lies over the board.

use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;

/// In the half of `area` that is away from `keep_clear`, a height from 0 at the top to 1.
pub fn place_card(size: (i32, i32), area: Rect, keep_clear: f32, chrome: &Chrome) -> Rect {
    let (width, height) = size;
    let gap = chrome.em(0.3);
    let middle = area.y + area.height * if keep_clear < 0.45 { 3 } else { 1 } / 4;
    let y = (middle - height / 2).min(area.bottom() - height - gap).max(area.y + gap);
    Rect::new(area.x + (area.width - width) / 2, y, width, height)
}
