//! What the page's script calls.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::process::ExitCode;

use super::requests::Instance;

/// Runs once, as the page starts an instance, which lives on afterwards.
pub fn main() -> ExitCode {
    crate::script::give_clock(crate::host::PROCESSOR_CLOCK);
    ExitCode::SUCCESS
}

/// Answers one request. The answer lasts until the next call. A panic ends the instance.
///
/// # Safety
/// `request` ends in a zero.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
unsafe extern "C" fn gridcoil_ask(request: *const c_char) -> *const c_char {
    thread_local!(static INSTANCE: RefCell<(Instance, CString)> = RefCell::default());
    // SAFETY: by the caller's promise.
    let request = unsafe { CStr::from_ptr(request) }.to_string_lossy();
    INSTANCE.with_borrow_mut(|(instance, answer)| {
        *answer = CString::new(instance.answer(&request)).expect("JSON has no zero byte");
        answer.as_ptr()
    })
}
