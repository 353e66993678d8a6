//! All that the game screen has to say, fitted into the one place that is kept for it.

use super::banner::Banner;
use super::changes;
use super::contents::Contents;
use super::rule_lines::{self, RuleLine};
use crate::app::{Changes, Command, NOT_APPLIED, Toast, Tone};
use crate::view::chrome::Chrome;
use crate::view::widgets::card::{Card, Density};
use crate::view::widgets::card_stack::CardStack;
use crate::view::widgets::diagnostics::ShownDiagnostic;
use crate::view::widgets::toasts::toast_look;

enum Notice<'a> {
    /// What is in the cell under the mouse.
    Cell(String),
    /// With the rules to list under it.
    Banner(&'a Banner<'a>, &'a [RuleLine]),
    Diagnostic(&'a ShownDiagnostic<'a>),
    /// The name and the outcome of each future.
    Legend(&'a [(&'static str, String)]),
    Changes(&'a Changes),
    /// Of one tone, oldest first.
    Toasts(Vec<&'a Toast>),
    /// With the key that goes forward again.
    EarlierRules(&'a str),
}

pub struct Notices<'a> {
    /// From the top. Each says whether it can be spared, as the rest of the screen tells the same.
    list: Vec<(Notice<'a>, bool)>,
    /// The diagnostics after the first, which come last and may have to be scrolled to.
    further: &'a [ShownDiagnostic<'a>],
}

/// The size of the place for notices.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: i32,
    pub usual_height: i32,
    /// With what it may borrow from the buttons or the panel.
    pub most_height: i32,
}

impl<'a> Notices<'a> {
    pub fn new(contents: &'a Contents<'a>, pointed_at: Option<String>) -> Self {
        let mut list = Vec::from_iter(pointed_at.map(|words| (Notice::Cell(words), false)));
        let banner = contents.banner.as_ref().filter(|banner| banner.results.is_none());
        // A mistake needs the room more, and the panel lists the rules itself.
        let lists_rules =
            contents.is_at_the_start && !contents.has_an_error() && contents.panel.is_none();
        let rules = if lists_rules { &contents.rules[..] } else { &[] };
        list.extend(banner.map(|banner| (Notice::Banner(banner, rules), banner.can_be_spared)));
        let (first, further) = contents.diagnostics.split_at(contents.diagnostics.len().min(1));
        list.extend(first.iter().map(|shown| (Notice::Diagnostic(shown), false)));
        if !contents.legend.is_empty() {
            list.push((Notice::Legend(&contents.legend), false));
        }
        list.extend(contents.forward_key.as_ref().map(|key| (Notice::EarlierRules(key), false)));
        list.extend(contents.changes.map(|changes| (Notice::Changes(changes), false)));
        let is_refused = contents.app.is_some_and(|app| app.live().load_error().is_some());
        for tone in [Tone::Error, Tone::Notice, Tone::Applied, Tone::Said] {
            let toasts = Vec::from_iter(contents.toasts.iter().filter(|toast| toast.tone == tone));
            // The card of changes names the file that was saved.
            let is_said = tone == Tone::Applied && contents.changes.is_some();
            let can_be_spared = tone == Tone::Applied
                || is_refused && toasts.iter().all(|toast| toast.text.ends_with(NOT_APPLIED));
            if !toasts.is_empty() && !is_said {
                list.push((Notice::Toasts(toasts), can_be_spared));
            }
        }
        Self { list, further }
    }

    pub fn fit(mut self, room: Room, chrome: &Chrome) -> CardStack {
        // The list of rules is never worth the room of the buttons.
        let lists_rules = |it: &(Notice, bool)| matches!(it.0, Notice::Banner(_, [_, ..]));
        if let Some(index) = self.list.iter().position(lists_rules) {
            let mut stacks = Density::ALL.into_iter().map(|density| {
                let needed = self.list.iter().map(|(it, _)| it.card(room.width, density, chrome));
                let further = self.further.iter().map(|it| it.card(room.width, density, chrome));
                CardStack::new(needed.chain(further).collect(), density.gap(chrome))
            });
            if let Some(stack) = stacks.find(|stack| stack.height() <= room.usual_height) {
                return stack;
            }
            if let Notice::Banner(_, rules) = &mut self.list[index].0 {
                *rules = &[];
            }
        }
        self.fit_without_rules(room, chrome)
    }

    /// Gives up the least that it can: margins, then detail, then what can be spared, then the
    /// room that it may borrow, and last the size of the print. What is still too tall scrolls.
    fn fit_without_rules(&self, room: Room, chrome: &Chrome) -> CardStack {
        use Density::{Brief, Briefest, Roomy, Tight};
        let Room { width, usual_height: usual, most_height: most } = room;
        let has_needed = self.list.iter().any(|(_, can_be_spared)| !can_be_spared);
        let cards = |density, spares: bool, chrome: &Chrome| {
            let kept = self.list.iter().filter(|notice| !(notice.1 && spares && has_needed));
            Vec::from_iter(kept.map(|(notice, _)| notice.card(width, density, chrome)))
        };
        let at_full_size = [
            // Wide margins would crowd the hints out of a cramped strip.
            (Roomy, false, if chrome.is_cramped { usual / 3 * 2 } else { usual }),
            (Tight, false, usual),
            (Brief, false, usual),
            (Tight, true, usual),
            (Brief, true, usual),
            (Brief, false, most),
            (Brief, true, most),
        ];
        let mut attempts = Vec::from_iter(at_full_size.map(|attempt| (attempt, *chrome)));
        attempts.extend(chrome.ever_smaller().map(|smaller| ((Briefest, true, most), smaller)));
        let fits = |((density, spares, height), chrome): &&((Density, bool, i32), Chrome)| {
            let stack = CardStack::new(cards(*density, *spares, chrome), density.gap(chrome));
            stack.height() <= *height
        };
        let last = &attempts[attempts.len() - 1];
        let &((density, spares, _), ref chrome) = attempts.iter().find(fits).unwrap_or(last);
        let mut cards = cards(density, spares, chrome);
        cards.extend(self.further.iter().map(|shown| shown.card(width, density, chrome)));
        CardStack::new(cards, density.gap(chrome))
    }
}

impl Notice<'_> {
    fn card(&self, width: i32, density: Density, chrome: &Chrome) -> Card {
        let theme = &chrome.theme;
        let blank = |edge| Card::new(edge, width, density, chrome);
        let plain = chrome.regular(if density == Density::Roomy { 1.0 } else { 0.9 }, theme.text);
        match self {
            Self::Cell(words) => {
                let mut card = blank(theme.muted);
                card.add_text(words, plain);
                card
            }
            Self::Banner(banner, rules) => {
                let mut card = banner_card(banner, width, density, chrome);
                rule_lines::add_to(&mut card, rules, density, chrome);
                card
            }
            Self::Diagnostic(shown) => shown.card(width, density, chrome),
            Self::Legend(futures) => {
                let mut card = blank(theme.border);
                let pens = [(theme.warning, true), (theme.accent, false)];
                for ((name, outcome), (colour, is_dashed)) in futures.iter().zip(pens) {
                    let name = (*name, chrome.bold(0.9, colour));
                    card.add_key(colour, is_dashed, &[name, (outcome, plain)]);
                }
                card
            }
            Self::Changes(changes) => changes::card(changes, width, density, chrome),
            Self::Toasts(toasts) => {
                let (edge, style) = toast_look(toasts[0].tone, chrome);
                let mut card = blank(edge);
                toasts.iter().for_each(|toast| card.add_text(&toast.text, style));
                card
            }
            Self::EarlierRules(key) => {
                let (state, way_back) = match density {
                    Density::Roomy | Density::Tight => {
                        ("The rules before the last save are running.", "goes forward")
                    }
                    _ => ("Earlier rules running.", "returns"),
                };
                let mut card = blank(theme.warning);
                let way_back = format!("{key} {way_back}");
                card.add_phrases(&[(state, chrome.bold(0.9, theme.warning)), (&way_back, plain)]);
                card.command = Some(Command::OtherVersion);
                card
            }
        }
    }
}

fn banner_card(banner: &Banner, width: i32, density: Density, chrome: &Chrome) -> Card {
    let theme = &chrome.theme;
    let edge = if banner.can_be_spared { theme.border } else { theme.accent };
    let mut card = Card::new(edge, width, density, chrome);
    card.faded = banner.faded;
    let is_roomy = density == Density::Roomy;
    let heading = chrome.bold(if is_roomy { 1.3 } else { 0.9 }, theme.text);
    let size = if is_roomy { 1.0 } else { 0.9 };
    let brief_prompt = banner.brief_prompt.as_ref().filter(|_| density >= Density::Brief);
    let prompt = brief_prompt.or(banner.prompt.as_ref());
    let mut phrases = vec![(banner.heading.as_str(), heading)];
    phrases.extend(banner.details.iter().map(|text| (&**text, chrome.regular(size, theme.text))));
    phrases.extend(prompt.map(|text| (&**text, chrome.regular(size, theme.accent))));
    card.add_phrases(&phrases);
    if let Some(done) = banner.progress {
        card.add_progress(done);
    }
    card
}
