//! The terminal that the program runs in.

/// Whether it was opened for this program alone, as Windows does for a double click or a drop, and
/// so will take any last message away with it.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn closes_with_us() -> bool {
    use std::io::IsTerminal;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(list: *mut u32, room: u32) -> u32;
    }
    let mut processes = [0; 2];
    // SAFETY: the list has the room that is claimed for it.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    count == 1 && std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
}

#[cfg(not(windows))]
pub fn closes_with_us() -> bool {
    false
}
