//! Lua's allocator: it takes blocks from the heap, and keeps the guard's account of them.

use std::ffi::{c_int, c_void};
use std::ptr;

use mlua_sys as ffi;

use super::guard::{Guard, SMALL_BLOCK};

/// For a new block, `size` is the type of the object instead.
///
/// # Safety
/// `guard` points to a [`Guard`], and the rest is as `lua_Alloc` describes.
pub(super) unsafe extern "C" fn allocate(
    guard: *mut c_void,
    block: *mut c_void,
    size: usize,
    new_size: usize,
) -> *mut c_void {
    // SAFETY: by the caller's promise. The heap is borrowed nowhere else, and calls nothing that
    // could come back here. Lua passes each block with the size that it asked for.
    unsafe {
        let guard = &*guard.cast::<Guard>();
        let heap = &mut *guard.heap.get();
        let memory = guard.memory.get();
        // Most blocks are small, and come and go with no further call.
        if !block.is_null() {
            if new_size == 0 && heap.put_spare(block.cast(), size) {
                guard.memory.set(memory - size);
                return ptr::null_mut();
            }
        } else if (1..=SMALL_BLOCK).contains(&new_size)
            && memory + new_size <= guard.memory_alarm.get()
            && let Some(spare) = heap.take_spare(new_size, || next_serial(guard, size))
        {
            guard.memory.set(memory + new_size);
            return spare.cast();
        }
        allocate_with_care(guard, block, size, new_size)
    }
}

/// # Safety
/// As for [`allocate`].
#[inline(never)]
unsafe extern "C" fn allocate_with_care(
    guard: &Guard,
    block: *mut c_void,
    size: usize,
    new_size: usize,
) -> *mut c_void {
    let held = if block.is_null() { 0 } else { size };
    let needs_a_look = new_size > held
        && (new_size > SMALL_BLOCK || guard.memory.get() + new_size > guard.memory_alarm.get());
    let is_text = block.is_null() && size == ffi::LUA_TSTRING as usize;
    if needs_a_look && !guard.allows(new_size, is_text) {
        return ptr::null_mut();
    }
    guard.memory.set(guard.memory.get() - held + new_size);
    // SAFETY: as in `allocate`.
    unsafe {
        let heap = &mut *guard.heap.get();
        match (held, new_size) {
            (0, 0) => ptr::null_mut(),
            (0, _) => heap.take(new_size, next_serial(guard, size)).cast(),
            (_, 0) => {
                heap.give_back(block.cast(), held);
                ptr::null_mut()
            }
            _ => heap.resize(block.cast(), held, new_size).cast(),
        }
    }
}

#[inline(always)]
fn next_serial(guard: &Guard, lua_type: usize) -> u64 {
    let mut serials = guard.serials.get();
    let serial = serials.next_for(lua_type as c_int);
    guard.serials.set(serials);
    serial
}
