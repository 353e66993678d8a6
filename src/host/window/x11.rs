//! Keys and the mouse on X11, over a connection of our own.
//!
//! minifb keeps only the last state of a button, knows no key outside the US layout, and crashes
//! where it means to say that a window cannot be opened.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong};
use std::{env, mem, ptr, slice};

use anyhow::{Context, bail, ensure};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::keysym::*;
use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XKeyEvent, Xlib};

use super::inbox::{Inbox, Input};
use super::layout::{KeyboardLayout, Modifiers, scan_codes};
use super::size::first_size;
use crate::app::Keystroke;
use crate::view::{Mouse, MouseButton};

/// A key's code is its scan code plus this.
const FIRST_KEY: u32 = 8;
/// The bits of an event's state that say which of the user's layouts is in use.
const GROUP: c_uint = 0x6000;
/// The height to leave for a panel and the title bar.
const BARS: i32 = 80;
const NO_INPUT_METHOD: &CStr = c"@im=none";

pub struct System {
    xlib: Xlib,
    /// Open until the process ends, which is what makes the calls below sound.
    display: *mut Display,
    /// Turns keys into text. It is null only while the window is being opened.
    context: XIC,
    inbox: Inbox,
    has_focus: bool,
}

impl System {
    pub fn open(
        make: impl FnOnce((usize, usize)) -> anyhow::Result<minifb::Window>,
    ) -> anyhow::Result<(minifb::Window, Self)> {
        let xlib = Xlib::open().ok().context("the library libX11 is not installed")?;
        // SAFETY: minifb asks for threads, which must be done before any other call.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        ensure!(!display.is_null(), "there is no display");
        let inbox = Inbox::default();
        let mut system = Self { xlib, display, context: ptr::null_mut(), inbox, has_focus: false };
        let size = first_size(system.room()?, 1.0);
        let (method, window) = match system.input_method(c"") {
            Some(method) => (method, make(size)?),
            None => {
                let plain = system.input_method(NO_INPUT_METHOD).context("X11 has no keyboard")?;
                (plain, with_no_input_method(|| make(size))?)
            }
        };
        system.take_events_of(&window, method)?;
        Ok((window, system))
    }

    /// Due after each `update` of the window.
    pub fn take(&mut self, window: &mut minifb::Window) -> Vec<Input> {
        // SAFETY: an event is waiting, and each is read as the type that it says it is.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                let mut event: XEvent = mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                let (kind, mut key) = (event.get_type(), event.key);
                // Such as an accent that is waiting for its letter.
                let is_composing = (self.xlib.XFilterEvent)(&mut event, 0) != 0;
                match kind {
                    xlib::KeyPress if !is_composing => self.press(&mut key),
                    xlib::KeyRelease => {
                        self.inbox.release(key.keycode);
                        self.note_layout(key.state);
                    }
                    xlib::ButtonPress | xlib::ButtonRelease => self.button(event.button),
                    xlib::MotionNotify => self.inbox.move_to(event.motion.x, event.motion.y),
                    xlib::EnterNotify | xlib::LeaveNotify => {
                        self.inbox.move_to(event.crossing.x, event.crossing.y);
                    }
                    xlib::MappingNotify => {
                        _ = (self.xlib.XRefreshKeyboardMapping)(&mut event.mapping)
                    }
                    _ => {}
                }
            }
        }
        if mem::replace(&mut self.has_focus, window.is_active()) && !self.has_focus {
            self.inbox.lose_focus();
        }
        self.inbox.take()
    }

    pub fn pixel_ratio(&self) -> f32 {
        1.0
    }

    /// The room on the screen, if its pixels are of the one kind that minifb can draw.
    fn room(&self) -> anyhow::Result<(i32, i32)> {
        let Self { xlib, display, .. } = self;
        // SAFETY: the list has the length that is given, and is not used once it is freed.
        unsafe {
            let screen = (xlib.XDefaultScreen)(*display);
            let (depth, mut count) = ((xlib.XDefaultDepth)(*display, screen), 0);
            let formats = (xlib.XListPixmapFormats)(*display, &mut count);
            let is_usable = !formats.is_null()
                && (slice::from_raw_parts(formats, count as usize).iter())
                    .any(|format| format.depth == depth && format.bits_per_pixel == 32);
            (xlib.XFree)(formats.cast());
            ensure!(is_usable, "the screen has {depth}-bit colour, and not the usual 24-bit kind");
            let height = (xlib.XDisplayHeight)(*display, screen);
            Ok(((xlib.XDisplayWidth)(*display, screen), height - BARS))
        }
    }

    /// With no `modifiers` it is the one that `XMODIFIERS` names, which may not be running.
    fn input_method(&self, modifiers: &CStr) -> Option<XIM> {
        // SAFETY: the text is copied, and the three resources may be null.
        let method = unsafe {
            (self.xlib.XSetLocaleModifiers)(modifiers.as_ptr());
            (self.xlib.XOpenIM)(self.display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut())
        };
        (!method.is_null()).then_some(method)
    }

    fn take_events_of(&mut self, window: &minifb::Window, method: XIM) -> anyhow::Result<()> {
        const THEIRS: c_long = xlib::StructureNotifyMask | xlib::FocusChangeMask;
        const OURS: c_long = (xlib::KeyPressMask | xlib::KeyReleaseMask)
            | (xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask)
            | (xlib::EnterWindowMask | xlib::LeaveWindowMask);
        let handles = window.display_handle().ok().zip(window.window_handle().ok());
        let Some((RawDisplayHandle::Xlib(server), RawWindowHandle::Xlib(handle))) =
            handles.map(|(server, window)| (server.as_raw(), window.as_raw()))
        else {
            bail!("it is not an X11 window")
        };
        let theirs = server.display.context("there is no display")?.as_ptr().cast();
        let (xlib, id) = (&self.xlib, handle.window);
        let mut state = 0;
        // SAFETY: minifb's display and window are open while it is borrowed. The context's settings
        // are pairs of a name and a long, and end with null.
        unsafe {
            // Only one connection can hear a window's buttons, so minifb's must let go first.
            (xlib.XSelectInput)(theirs, id, THEIRS);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(self.display, id, OURS);
            (xlib.XkbSetDetectableAutoRepeat)(self.display, xlib::True, ptr::null_mut());
            self.context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_long,
                xlib::XNClientWindow_0.as_ptr(),
                id,
                xlib::XNFocusWindow_0.as_ptr(),
                id,
                ptr::null::<c_char>(),
            );
            ensure!(!self.context.is_null(), "the input method refused it");
            (xlib.XSetICFocus)(self.context);
            let ([root, child], [root_x, root_y, x, y]) = (&mut [0; 2], &mut [0; 4]);
            (xlib.XQueryPointer)(self.display, id, root, child, root_x, root_y, x, y, &mut state);
            self.inbox.move_to(*x, *y);
        }
        self.note_layout(state);
        Ok(())
    }

    fn press(&mut self, event: &mut XKeyEvent) {
        let (code, state) = (event.keycode, event.state);
        // Finished text from the input method comes as a key with no code.
        if code != 0 {
            let is_down = |mask| state & mask != 0;
            let modifiers =
                Modifiers { shift: is_down(xlib::ShiftMask), ctrl: is_down(xlib::ControlMask) };
            // Num Lock counts, and Shift does not: it would turn Tab into another key.
            let named = named_key(self.symbol(code, state & (GROUP | xlib::Mod2Mask)));
            let key = named.or_else(|| self.layout(state).keystroke(code, modifiers));
            self.note_layout(state);
            self.inbox.press(code, key);
        }
        let (mut text, mut status) = ([0_u8; 256], 0);
        // SAFETY: the buffer has the room that is claimed for it.
        let length = unsafe {
            let (buffer, room) = (text.as_mut_ptr().cast(), text.len() as c_int);
            (self.xlib.Xutf8LookupString)(self.context, event, buffer, room, &mut 0, &mut status)
        };
        let text = text.get(..length as usize).and_then(|text| str::from_utf8(text).ok());
        self.inbox.type_text(text.unwrap_or_default());
    }

    fn button(&mut self, event: xlib::XButtonEvent) {
        let is_press = event.type_ == xlib::ButtonPress;
        let change = if is_press { Mouse::Press } else { Mouse::Release };
        match event.button {
            xlib::Button1 => self.inbox.button(change(MouseButton::Left), event.x, event.y),
            xlib::Button3 => self.inbox.button(change(MouseButton::Right), event.x, event.y),
            xlib::Button4 if is_press => self.inbox.scroll(-1.0),
            xlib::Button5 if is_press => self.inbox.scroll(1.0),
            _ => {}
        }
    }

    fn note_layout(&mut self, state: c_uint) {
        let places = self.layout(state).steering_places();
        self.inbox.note_layout(places);
    }

    fn layout(&self, state: c_uint) -> KeyboardLayout<impl Fn(u32, bool) -> Option<char>> {
        let symbol = move |code, is_shifted| {
            let shift = if is_shifted { xlib::ShiftMask } else { 0 };
            // The first symbols are numbered as Latin-1 is.
            u8::try_from(self.symbol(code, state & GROUP | shift)).ok().map(char::from)
        };
        KeyboardLayout { codes: scan_codes().map(|code| code + FIRST_KEY).collect(), symbol }
    }

    fn symbol(&self, code: u32, state: c_uint) -> c_uint {
        let mut symbol: c_ulong = 0;
        // SAFETY: any code may be asked about, and both answers have room.
        unsafe {
            (self.xlib.XkbLookupKeySym)(self.display, code as u8, state, &mut 0, &mut symbol)
        };
        symbol as c_uint
    }
}

/// minifb opens whatever `XMODIFIERS` names. The variable is put back for the editor's sake.
fn with_no_input_method<T>(open: impl FnOnce() -> T) -> T {
    let Some(chosen) = env::var_os("XMODIFIERS") else { return open() };
    // SAFETY: the threads that run this early read the environment only through `std`, which locks it.
    let set = |value: &std::ffi::OsStr| unsafe { env::set_var("XMODIFIERS", value) };
    set(NO_INPUT_METHOD.to_string_lossy().as_ref().as_ref());
    let opened = open();
    set(&chosen);
    opened
}

/// The keys that are the same in every layout.
#[allow(non_upper_case_globals)]
fn named_key(symbol: c_uint) -> Option<Keystroke> {
    Keystroke::named(match symbol {
        XK_F1..=XK_F12 => return Some(Keystroke::Function((symbol - XK_F1 + 1) as u8)),
        XK_KP_0..=XK_KP_9 => return Keystroke::named(&(symbol - XK_KP_0).to_string()),
        XK_Up | XK_KP_Up => "up",
        XK_Down | XK_KP_Down => "down",
        XK_Left | XK_KP_Left => "left",
        XK_Right | XK_KP_Right => "right",
        XK_Home | XK_KP_Home => "home",
        XK_End | XK_KP_End => "end",
        XK_Page_Up | XK_KP_Page_Up => "pageup",
        XK_Page_Down | XK_KP_Page_Down => "pagedown",
        XK_Delete | XK_KP_Delete => "delete",
        XK_Return | XK_KP_Enter => "enter",
        XK_Shift_L | XK_Shift_R => "shift",
        XK_Control_L | XK_Control_R => "ctrl",
        XK_BackSpace => "backspace",
        XK_Escape => "escape",
        XK_Tab => "tab",
        XK_space => "space",
        XK_KP_Add => "plus",
        XK_KP_Subtract => "minus",
        XK_KP_Divide => "slash",
        _ => return None,
    })
}
