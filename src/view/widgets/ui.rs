//! Things to press, in one style and in proportion to the text.

use super::regions::Regions;
use crate::app::Command;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::theme::{Theme, mix};
use crate::world::Colour;

/// What a part of the screen needs to draw itself and to answer the mouse.
pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub regions: &'a mut Regions,
    pub chrome: &'a Chrome,
    /// The chrome's own.
    pub theme: &'a Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Stop,
}

#[derive(Clone, Debug, Default)]
pub struct Button {
    pub icon: Option<Icon>,
    pub label: String,
    /// The key that does the same. It is left out where there is no room.
    pub key: Option<String>,
    /// Without one, the button is greyed out.
    pub command: Option<Command>,
    /// The one that most people want next.
    pub is_primary: bool,
}

impl Button {
    pub fn new(label: &str, command: impl Into<Command>) -> Self {
        Self::greyed_unless(label, Some(command.into()))
    }

    pub fn greyed_unless(label: &str, command: Option<Command>) -> Self {
        Self { label: label.to_owned(), command, ..Self::default() }
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn height(chrome: &Chrome) -> i32 {
        chrome.em(2.0)
    }

    pub fn width(&self, chrome: &Chrome) -> i32 {
        let widths = self.part_widths(chrome).into_iter().filter(|width| *width > 0);
        widths.map(|width| width + chrome.em(0.45)).sum::<i32>() + chrome.em(0.9)
    }

    /// The places of `buttons` that fill `area`, each in proportion to what it needs.
    pub fn places_in_row(buttons: &[Self], area: Rect, gap: i32, chrome: &Chrome) -> Vec<Rect> {
        let needed = buttons.iter().map(|button| button.width(chrome)).sum::<i32>().max(1);
        let room = area.width - gap * (buttons.len() as i32 - 1);
        let mut x = area.x;
        let place_next = |button: &Self| {
            let place = Rect { x, width: button.width(chrome) * room / needed, ..area };
            x = place.right() + gap;
            place
        };
        buttons.iter().map(place_next).collect()
    }

    /// Of the icon, the label and the key.
    fn part_widths(&self, chrome: &Chrome) -> [i32; 3] {
        let (label_style, key_style) = styles(chrome, chrome.theme.text, chrome.theme.text);
        [
            self.icon.map_or(0, |_| chrome.em(0.75)),
            label_style.width(&self.label),
            self.key.as_ref().map_or(0, |key| key_style.width(key)),
        ]
    }
}

fn styles(chrome: &Chrome, ink: Colour, faint: Colour) -> (Style, Style) {
    (chrome.bold(0.9, ink), chrome.regular(0.75, faint))
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, regions: &'a mut Regions, chrome: &'a Chrome) -> Self {
        Self { canvas, regions, chrome, theme: &chrome.theme }
    }

    /// In a small `area` the key is left out, and then the label if there is an icon.
    pub fn button(&mut self, area: Rect, button: &Button) {
        let Self { chrome, theme, .. } = *self;
        let (ground, ink, faint) = match (&button.command, button.is_primary) {
            (None, _) => {
                let ground = mix(theme.raised, theme.background, 0.55);
                let grey = mix(theme.muted, ground, 0.45);
                (ground, grey, grey)
            }
            (Some(_), true) => (theme.accent, theme.on_accent, theme.on_accent),
            (Some(_), false) => (theme.raised, theme.text, theme.muted),
        };
        let ground = self.lit(area, ground);
        self.canvas.fill_rounded(area, chrome.em(0.45), ground);
        match &button.command {
            Some(command) => self.regions.click(area, command.clone()),
            None => self.regions.cover(area),
        }

        let gap = chrome.em(0.45);
        let span = |widths: [i32; 3]| {
            widths.iter().filter(|width| **width > 0).map(|width| width + gap).sum::<i32>() - gap
        };
        let [icon, label, key] = button.part_widths(chrome);
        let room = area.width - gap;
        let least = if icon > 0 { [icon, 0, 0] } else { [0, room, 0] };
        let choices = [[icon, label, key], [icon, label, 0]];
        let widths = choices.into_iter().find(|widths| span(*widths) <= room).unwrap_or(least);
        let mut x = area.x + (area.width - span(widths)) / 2;
        let [icon, label, key] = widths.map(|width| {
            let part = Rect { x, width, ..area };
            x += if width > 0 { width + gap } else { 0 };
            (width > 0).then_some(part)
        });
        let (label_style, key_style) = styles(chrome, ink, faint);
        if let Some((shape, place)) = button.icon.zip(icon) {
            self.icon(shape, place, ink);
        }
        if let Some(place) = label {
            self.canvas.text_in(&button.label, place, Align::Left, label_style);
        }
        if let Some((name, place)) = button.key.as_ref().zip(key) {
            self.canvas.text_in(name, place, Align::Left, key_style);
        }
    }

    /// Tabs of at most `widest` each, from the left of `area`, and a cross at its right.
    pub fn tabs(&mut self, area: Rect, tabs: &[Button], widest: i32, gap: i32, close: Command) {
        let cross = Rect { x: area.right() - area.height, width: area.height, ..area };
        let pitch = ((cross.x - area.x) / tabs.len() as i32).min(widest);
        for (number, tab) in (0..).zip(tabs) {
            self.button(Rect { x: area.x + number * pitch, width: pitch - gap, ..area }, tab);
        }
        self.button(cross, &Button::new("×", close));
    }

    /// Dims all that has been drawn, and keeps the mouse from it. Gives the whole window.
    pub fn veil(&mut self) -> Rect {
        let window = self.canvas.bounds();
        self.canvas.fill(window, self.theme.veil);
        self.regions.cover(window);
        window
    }

    /// Marks the button that Enter would press.
    pub fn ring(&mut self, button: Rect) {
        let thickness = self.chrome.em(0.12).max(2);
        let around = button.inset(-2 * thickness);
        self.canvas.outline(around, self.chrome.em(0.65), thickness, self.theme.accent);
    }

    /// `ground`, as it should look while the region with this `area` is hovered or pressed.
    pub fn lit(&self, area: Rect, ground: Colour) -> Colour {
        if self.regions.is_pressed(area) {
            mix(ground, self.theme.background, 0.25)
        } else if self.regions.is_hovered(area) {
            mix(ground, self.theme.text, 0.16)
        } else {
            ground
        }
    }

    /// In the largest square in the middle of `area`.
    fn icon(&mut self, icon: Icon, area: Rect, ink: Colour) {
        let side = area.width.min(area.height);
        let (x, y) = (area.x + (area.width - side) / 2, area.y + (area.height - side) / 2);
        let square = Rect::new(x, y, side, side);
        match icon {
            Icon::Play => {
                let tip = square.right() as f32;
                let middle = square.centre().1;
                let depth = |(x, y): (f32, f32)| ((tip - x) / 2.0 - (y - middle).abs()) * 0.9;
                self.canvas.shade(square, ink, depth);
            }
            Icon::Pause => {
                let width = side * 3 / 8;
                for x in [x, square.right() - width] {
                    self.canvas.fill_rounded(Rect { x, width, ..square }, side / 8, ink);
                }
            }
            Icon::Stop => self.canvas.fill_rounded(square, side / 6, ink),
        }
    }
}

/// The middle `width` of `area`, or all of it.
pub fn centred(area: Rect, width: i32) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}
