//! Keys, the mouse and quitting on macOS, by watching events on their way to minifb's window.
//!
//! minifb keeps only the last state of a button, names keys by their places, is wrong about the
//! focus, and lets Cmd+Q end the process with nothing saved.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{c_ulong, c_void};
use std::ptr::NonNull;
use std::rc::Rc;

use anyhow::{Context, bail};
use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSEventMask,
    NSEventType, NSScreen, NSView,
};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::inbox::{Inbox, Input};
use super::layout::KeyboardLayout;
use super::mac_keys;
use super::size::{USUAL_SIZE, first_size};
use crate::view::{Mouse, MouseButton};

const TITLE_BAR: i32 = 32;

thread_local! {
    static WANTS_TO_QUIT: Cell<bool> = const { Cell::new(false) };
}

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and this has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct QuitListener;

    // SAFETY: the protocol asks for nothing.
    unsafe impl NSObjectProtocol for QuitListener {}

    // SAFETY: the method has the protocol's signature.
    unsafe impl NSApplicationDelegate for QuitListener {
        /// Quit, from the keys, the menu or the Dock, is left to the loop, which saves first.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            WANTS_TO_QUIT.set(true);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

pub struct System {
    view: Retained<NSView>,
    inbox: Rc<RefCell<Inbox>>,
    has_focus: bool,
    monitor: Retained<AnyObject>,
    /// The application does not keep its delegate alive.
    _quit_listener: Retained<QuitListener>,
}

impl System {
    pub fn open(
        make: impl FnOnce((usize, usize)) -> anyhow::Result<minifb::Window>,
    ) -> anyhow::Result<(minifb::Window, Self)> {
        let main_thread = MainThreadMarker::new().context("this is not the main thread")?;
        let application = NSApplication::sharedApplication(main_thread);
        let room = NSScreen::mainScreen(main_thread).map(|screen| screen.visibleFrame().size);
        let room = room.map(|room| (room.width as i32, room.height as i32 - TITLE_BAR));
        let window = make(room.map_or(USUAL_SIZE, |room| first_size(room, 1.0)))?;
        let Ok(RawWindowHandle::AppKit(handle)) = window.window_handle().map(|it| it.as_raw())
        else {
            bail!("it is not a Mac's window")
        };
        // SAFETY: the handle is a view, which is alive while the window is.
        let view = unsafe { Retained::retain(handle.ns_view.as_ptr().cast::<NSView>()) };
        let view = view.context("it has no view")?;

        // SAFETY: `init` is `NSObject`'s.
        let quit_listener: Retained<QuitListener> =
            unsafe { msg_send![QuitListener::alloc(main_thread), init] };
        application.setDelegate(Some(ProtocolObject::from_ref(&*quit_listener)));

        let inbox = Rc::new(RefCell::new(Inbox::default()));
        inbox.borrow_mut().note_layout(layout().steering_places());
        let (watched, shared) = (view.clone(), inbox.clone());
        let watch = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event is alive during the call.
            hear(unsafe { event.as_ref() }, &watched, &mut shared.borrow_mut());
            event.as_ptr()
        });
        // SAFETY: the block gives back the event that it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &watch)
        };
        let monitor = monitor.context("its events cannot be heard")?;
        Ok((window, Self { view, inbox, has_focus: false, monitor, _quit_listener: quit_listener }))
    }

    /// Due after each `update` of the window.
    pub fn take(&mut self, _: &mut minifb::Window) -> Vec<Input> {
        let has_focus = autoreleasepool(|_| self.view.window().is_some_and(|it| it.isKeyWindow()));
        let mut inbox = self.inbox.borrow_mut();
        if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
            inbox.lose_focus();
        }
        let mut inputs = inbox.take();
        inputs.extend(WANTS_TO_QUIT.take().then_some(Input::Quit));
        inputs
    }

    /// minifb draws in points, whatever the screen.
    pub fn pixel_ratio(&self) -> f32 {
        1.0
    }
}

impl Drop for System {
    fn drop(&mut self) {
        NSApplication::sharedApplication(self.view.mtm()).setDelegate(None);
        // SAFETY: it is the monitor that was added, and it is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}

/// An event throws an exception if it is asked for what its type does not have.
fn hear(event: &NSEvent, view: &NSView, inbox: &mut Inbox) {
    if view.window().is_none_or(|window| window.windowNumber() != event.windowNumber()) {
        return;
    }
    let place = || {
        let point = view.convertPoint_fromView(event.locationInWindow(), None);
        (point.x.floor() as i32, (view.bounds().size.height - point.y).floor() as i32)
    };
    let mut button = |change| inbox.button(change, place().0, place().1);
    match event.r#type() {
        NSEventType::LeftMouseDown => button(Mouse::Press(MouseButton::Left)),
        NSEventType::LeftMouseUp => button(Mouse::Release(MouseButton::Left)),
        NSEventType::RightMouseDown => button(Mouse::Press(MouseButton::Right)),
        NSEventType::RightMouseUp => button(Mouse::Release(MouseButton::Right)),
        NSEventType::MouseMoved
        | NSEventType::MouseExited
        | NSEventType::LeftMouseDragged
        | NSEventType::RightMouseDragged => inbox.move_to(place().0, place().1),
        NSEventType::ScrollWheel => inbox.scroll(-event.deltaY() as f32),
        NSEventType::FlagsChanged => mac_keys::note_flags(inbox, event.modifierFlags().0),
        NSEventType::KeyUp => inbox.release(event.keyCode().into()),
        NSEventType::KeyDown => {
            let text = event.characters().map(|text| text.to_string()).unwrap_or_default();
            mac_keys::press(
                inbox,
                &layout(),
                event.keyCode().into(),
                event.modifierFlags().0,
                &text,
            );
        }
        _ => {}
    }
}

fn layout() -> KeyboardLayout<impl Fn(u32, bool) -> Option<char>> {
    KeyboardLayout { codes: mac_keys::CODES.into(), symbol }
}

/// What a key types in the layout that is in use.
fn symbol(code: u32, is_shifted: bool) -> Option<char> {
    #[link(name = "Carbon", kind = "framework")]
    unsafe extern "C" {
        static kTISPropertyUnicodeKeyLayoutData: *const c_void;
        fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
        fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
        fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
        fn CFRelease(object: *const c_void);
        fn LMGetKbdType() -> u8;
        fn UCKeyTranslate(
            layout: *const u8,
            code: u16,
            action: u16,
            modifiers: u32,
            keyboard_type: u32,
            options: u32,
            dead_keys: *mut u32,
            room: c_ulong,
            length: *mut c_ulong,
            text: *mut u16,
        ) -> i32;
    }
    const KEY_DOWN: u16 = 0;
    const SHIFT: u32 = 2;
    const NO_DEAD_KEYS: u32 = 1;
    let (mut text, mut length) = ([0; 4], 0);
    // SAFETY: the layout's data is the source's, which is released after the last use of it. The
    // text has the room that is claimed for it.
    unsafe {
        let source = NonNull::new(TISCopyCurrentKeyboardLayoutInputSource().cast_mut())?.as_ptr();
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !data.is_null() {
            UCKeyTranslate(
                CFDataGetBytePtr(data),
                code as u16,
                KEY_DOWN,
                if is_shifted { SHIFT } else { 0 },
                LMGetKbdType().into(),
                NO_DEAD_KEYS,
                &mut 0,
                text.len() as c_ulong,
                &mut length,
                text.as_mut_ptr(),
            );
        }
        CFRelease(source);
    }
    char::from_u32(text[0].into()).filter(|_| length == 1)
}
