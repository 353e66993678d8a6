//! Ctrl+C, Ctrl+Break and closing the console.
//!
//! Windows ends the process when the handler for a closed console returns. The `ctrlc` crate's
//! returns at once, and `signal-hook` does not hear that event.

use std::{io, process, thread};

const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

#[allow(unsafe_code)]
pub fn listen() -> io::Result<()> {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }
    // SAFETY: the handler has the signature that Windows calls, and may run on any thread.
    match unsafe { SetConsoleCtrlHandler(handle, 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

pub fn exit_by(_event: i32) {
    process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
}

/// Each event has a thread of its own, which waits here until the main thread ends the process.
extern "system" fn handle(event: u32) -> i32 {
    super::request(event.cast_signed());
    loop {
        thread::park();
    }
}
