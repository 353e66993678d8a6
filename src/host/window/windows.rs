//! Keys, the mouse and the screen's scale on Windows, by a window procedure in front of minifb's.
//!
//! minifb keeps only the last state of a button, names keys by their places, swallows Alt+F4, and
//! knows nothing of the screen's size or scale.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::{mem, ptr};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForWindow, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::inbox::{Inbox, Input};
use super::layout::{KeyboardLayout, Modifiers, scan_codes};
use super::size::{USUAL_SIZE, first_size};
use crate::app::Keystroke;
use crate::view::{Mouse, MouseButton};

const WM_MOUSELEAVE: u32 = 0x02A3;
const LEFT_CTRL: u32 = 0x1D;
/// In a mouse message's first parameter.
const EITHER_BUTTON: WPARAM = 0b11;

thread_local! {
    /// Never borrowed across a call that may send the window a message.
    static INBOX: RefCell<Inbox> = RefCell::default();
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    /// A character such as an emoji comes in two messages.
    static FIRST_HALF: Cell<Option<u16>> = const { Cell::new(None) };
}

pub struct System {
    window: HWND,
}

impl System {
    pub fn open(
        make: impl FnOnce((usize, usize)) -> anyhow::Result<minifb::Window>,
    ) -> anyhow::Result<(minifb::Window, Self)> {
        // SAFETY: it takes a constant. If it fails, Windows stretches the window as it would have.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        let mut window = make(USUAL_SIZE)?;
        // Until its first update, minifb does not hear of a new size.
        window.update();
        let system = Self { window: window.get_window_handle() };
        // SAFETY: the window is this thread's, and what is handed back is its old procedure.
        MINIFB_PROCEDURE.set(unsafe {
            let old = SetWindowLongPtrW(system.window, GWLP_WNDPROC, procedure as *const () as _);
            mem::transmute::<isize, WNDPROC>(old as _)
        });
        system.fit_to_screen();
        INBOX.with_borrow_mut(|inbox| inbox.note_layout(layout().steering_places()));
        Ok((window, system))
    }

    /// Due after each `update` of the window.
    pub fn take(&mut self, _: &mut minifb::Window) -> Vec<Input> {
        INBOX.with_borrow_mut(Inbox::take)
    }

    pub fn pixel_ratio(&self) -> f32 {
        // SAFETY: for a window that has been closed, the answer is 0.
        let dots = unsafe { GetDpiForWindow(self.window) };
        (dots as f32 / USER_DEFAULT_SCREEN_DPI as f32).max(1.0)
    }

    /// Puts it in the middle of what the taskbar leaves, with its title bar in sight.
    fn fit_to_screen(&self) {
        let size = |rect: RECT| (rect.right - rect.left, rect.bottom - rect.top);
        let [mut outside, mut inside] = [RECT::default(); 2];
        let mut screen =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the window is open, and each call fills in the structure that it is given.
        let is_known = unsafe {
            let monitor = MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST);
            GetMonitorInfoW(monitor, &mut screen) != 0
                && GetWindowRect(self.window, &mut outside) != 0
                && GetClientRect(self.window, &mut inside) != 0
        };
        if is_known {
            let (room, outside, inside) = (size(screen.rcWork), size(outside), size(inside));
            let frame = (outside.0 - inside.0, outside.1 - inside.1);
            let wanted = first_size((room.0 - frame.0, room.1 - frame.1), self.pixel_ratio());
            let (width, height) = (wanted.0 as i32 + frame.0, wanted.1 as i32 + frame.1);
            let left = screen.rcWork.left + (room.0 - width) / 2;
            let top = screen.rcWork.top + (room.1 - height) / 2;
            place(self.window, RECT { left, top, right: left + width, bottom: top + height });
        }
    }
}

fn place(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let (width, height, how) = (right - left, bottom - top, SWP_NOZORDER | SWP_NOACTIVATE);
    // SAFETY: it takes only numbers.
    unsafe { SetWindowPos(window, ptr::null_mut(), left, top, width, height, how) };
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    let (x, y) = (i32::from(second as i16), i32::from((second >> 16) as i16));
    let button = |change| {
        INBOX.with_borrow_mut(|inbox| inbox.button(change, x, y));
        // SAFETY: they take only the window. A drag that leaves it must still be heard to end.
        unsafe {
            match first & EITHER_BUTTON {
                0 => _ = ReleaseCapture(),
                _ => _ = SetCapture(window),
            }
        }
    };
    match message {
        WM_SYSKEYDOWN if first as u16 == VK_F4 => {
            // SAFETY: the message has no parameters.
            unsafe { PostMessageW(window, WM_CLOSE, 0, 0) };
        }
        WM_KEYDOWN | WM_SYSKEYDOWN => {
            INBOX.with_borrow_mut(|inbox| press(inbox, first as u16, second))
        }
        WM_KEYUP | WM_SYSKEYUP => {
            INBOX.with_borrow_mut(|inbox| inbox.release(number(first as u16, second)))
        }
        WM_CHAR if matches!(first, 0xD800..0xDC00) => FIRST_HALF.set(Some(first as u16)),
        WM_CHAR => {
            let units = Vec::from_iter(FIRST_HALF.take().into_iter().chain([first as u16]));
            INBOX.with_borrow_mut(|inbox| inbox.type_text(&String::from_utf16_lossy(&units)));
        }
        WM_INPUTLANGCHANGE => {
            INBOX.with_borrow_mut(|inbox| inbox.note_layout(layout().steering_places()))
        }
        WM_KILLFOCUS => INBOX.with_borrow_mut(Inbox::lose_focus),
        WM_LBUTTONDOWN => button(Mouse::Press(MouseButton::Left)),
        WM_LBUTTONUP => button(Mouse::Release(MouseButton::Left)),
        WM_RBUTTONDOWN => button(Mouse::Press(MouseButton::Right)),
        WM_RBUTTONUP => button(Mouse::Release(MouseButton::Right)),
        WM_MOUSEWHEEL => {
            let notches_up = f32::from((first >> 16) as i16) / WHEEL_DELTA as f32;
            INBOX.with_borrow_mut(|inbox| inbox.scroll(-notches_up));
        }
        WM_MOUSEMOVE => {
            INBOX.with_borrow_mut(|inbox| inbox.move_to(x, y));
            let size = size_of::<TRACKMOUSEEVENT>() as u32;
            let mut wanted = TRACKMOUSEEVENT {
                cbSize: size,
                dwFlags: TME_LEAVE,
                hwndTrack: window,
                dwHoverTime: 0,
            };
            // SAFETY: the structure is whole, and is copied.
            unsafe { TrackMouseEvent(&mut wanted) };
        }
        WM_MOUSELEAVE => INBOX.with_borrow_mut(|inbox| inbox.move_to(-1, -1)),
        // SAFETY: this message points to where the window should be on its new monitor.
        WM_DPICHANGED => place(window, unsafe { *(second as *const RECT) }),
        _ => {}
    }
    // SAFETY: the message goes on unchanged to the procedure that it was meant for.
    unsafe { CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, first, second) }
}

/// The scan code, which some on-screen keyboards leave out. The two Shifts share a number, since
/// only the last to come up sends a message.
fn number(key: VIRTUAL_KEY, details: LPARAM) -> u32 {
    match (details >> 16) as u32 & 0x1FF {
        scan_code if scan_code & 0xFF != 0 && key != VK_SHIFT => scan_code,
        _ => 0x200 + u32::from(key),
    }
}

fn press(inbox: &mut Inbox, key: VIRTUAL_KEY, details: LPARAM) {
    // SAFETY: it takes only a number.
    let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    let number = number(key, details);
    match key {
        // AltGr comes as Ctrl and then Alt, and the two together type what AltGr does.
        VK_MENU => inbox.take_back(LEFT_CTRL),
        VK_CONTROL if is_down(VK_MENU) => {}
        _ => {
            // An input method hides the keys that it is interested in.
            let key = if key == VK_PROCESSKEY { key_at(number) } else { key.into() };
            let ctrl = is_down(VK_CONTROL) && !is_down(VK_MENU);
            let modifiers = Modifiers { shift: is_down(VK_SHIFT), ctrl };
            let layout = layout();
            inbox.note_layout(layout.steering_places());
            inbox.press(number, named_key(key as u16).or_else(|| layout.keystroke(key, modifiers)));
        }
    }
}

fn key_at(scan_code: u32) -> u32 {
    // SAFETY: it takes only numbers.
    unsafe { MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK) }
}

/// Windows numbers a key after its letter or digit, and in other alphabets after the US one.
fn layout() -> KeyboardLayout<impl Fn(u32, bool) -> Option<char>> {
    // SAFETY: it takes only a number. It answers with a key, plus 256 for Shift.
    let signs = ['-', '+', '=', '/'].map(|sign| (sign, unsafe { VkKeyScanW(sign as u16) } as u32));
    let symbol = move |key: u32, is_shifted: bool| {
        let sign = signs.iter().find(|sign| sign.1 == key | u32::from(is_shifted) << 8);
        sign.map(|sign| sign.0)
            .or(char::from_u32(key).filter(|it| matches!(it, '0'..='9' | 'A'..='Z')))
    };
    KeyboardLayout { codes: scan_codes().map(key_at).collect(), symbol }
}

/// The keys that are the same in every layout. Without Num Lock, the keypad's come as arrows.
fn named_key(key: VIRTUAL_KEY) -> Option<Keystroke> {
    Keystroke::named(match key {
        VK_F1..=VK_F12 => return Some(Keystroke::Function((key - VK_F1 + 1) as u8)),
        VK_NUMPAD0..=VK_NUMPAD9 => return Keystroke::named(&(key - VK_NUMPAD0).to_string()),
        VK_UP => "up",
        VK_DOWN => "down",
        VK_LEFT => "left",
        VK_RIGHT => "right",
        VK_HOME => "home",
        VK_END => "end",
        VK_PRIOR => "pageup",
        VK_NEXT => "pagedown",
        VK_DELETE => "delete",
        VK_RETURN => "enter",
        VK_SHIFT => "shift",
        VK_CONTROL => "ctrl",
        VK_BACK => "backspace",
        VK_ESCAPE => "escape",
        VK_TAB => "tab",
        VK_SPACE => "space",
        VK_ADD => "plus",
        VK_SUBTRACT => "minus",
        VK_DIVIDE => "slash",
        _ => return None,
    })
}
