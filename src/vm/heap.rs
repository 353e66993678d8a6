//! Lua's memory. Small blocks come from free lists, because a tick makes and drops many of them.
//!
//! Each block has a serial number in front of it. `lua_user.h` hashes tables and functions by that
//! number, where stock Lua uses their addresses, which differ from one process to the next.

use std::alloc::{self, Layout};
use std::ffi::c_int;
use std::ptr;

use mlua_sys as ffi;

const SERIAL_BYTES: usize = size_of::<u64>();
/// Sizes with the serial number included.
const SIZE_STEP: usize = 16;
const LARGEST_SMALL_BLOCK: usize = 128;
const CHUNK: usize = 4096;

/// Lua's own number for an upvalue, after those of the C API's types.
const UPVALUE: c_int = ffi::LUA_TTHREAD + 1;

/// The serial numbers that come next.
#[derive(Clone, Copy, Default)]
pub struct Serials {
    /// For tables, functions and coroutines.
    pub objects: u32,
    pub upvalues: u32,
}

impl Serials {
    /// For a new block of this type. Strings are not counted, since whether one is new depends on
    /// the collector. An object has its number twice: the low half is for hashing, and the high half
    /// is its rank, which can be changed.
    #[inline]
    pub fn next_for(&mut self, lua_type: c_int) -> u64 {
        let take = |next: &mut u32| u64::from(std::mem::replace(next, next.wrapping_add(1)));
        match lua_type {
            ffi::LUA_TTABLE | ffi::LUA_TFUNCTION | ffi::LUA_TTHREAD => {
                take(&mut self.objects) * 0x1_0000_0001
            }
            UPVALUE => take(&mut self.upvalues),
            _ => 0,
        }
    }
}

pub struct Heap {
    /// By size. The first word of each free block points to the next.
    free: Box<[*mut u8]>,
    chunks: Vec<*mut u8>,
}

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size, align_of::<u64>()).expect("the guard refuses sizes this large")
}

#[inline(never)]
fn system_block(size: usize) -> *mut u8 {
    // SAFETY: every size includes a serial number, and so is not 0.
    let block = unsafe { alloc::alloc(layout(size)) };
    if block.is_null() { alloc::handle_alloc_error(layout(size)) } else { block }
}

impl Heap {
    pub fn new() -> Self {
        // Valgrind can see a use after free only in a block that went back to the system.
        let is_watched = cfg!(test) && std::env::var_os("GRIDCOIL_NO_FREE_LISTS").is_some();
        let lists = if is_watched { 0 } else { LARGEST_SMALL_BLOCK / SIZE_STEP };
        Self { free: vec![ptr::null_mut(); lists].into(), chunks: Vec::new() }
    }

    /// Whether [`Self::take`] has a block of this size on a free list.
    #[inline(always)]
    pub fn has_spare(&self, size: usize) -> bool {
        let list = (size.saturating_add(SERIAL_BYTES) - 1) / SIZE_STEP;
        self.free.get(list).is_some_and(|first| !first.is_null())
    }

    /// A block of `size` bytes, aligned for any of Lua's values.
    #[inline(always)]
    pub fn take(&mut self, size: usize, serial: u64) -> *mut u8 {
        let size = size.saturating_add(SERIAL_BYTES);
        let list = (size - 1) / SIZE_STEP;
        if self.free.get(list).is_some_and(|first| first.is_null()) {
            self.refill(list);
        }
        // SAFETY: `put_on_list` wrote a pointer at the start of every block on a free list, and
        // every block is aligned and has room for the serial number.
        unsafe {
            let block = match self.free.get_mut(list) {
                Some(first) => std::mem::replace(first, first.cast::<*mut u8>().read()),
                None => system_block(size),
            };
            block.cast::<u64>().write(serial);
            block.add(SERIAL_BYTES)
        }
    }

    /// # Safety
    /// `block` came from this heap with this `size`, and is not used again.
    #[inline]
    pub unsafe fn give_back(&mut self, block: *mut u8, size: usize) {
        let size = size + SERIAL_BYTES;
        // SAFETY: this undoes `take`.
        unsafe {
            let block = block.sub(SERIAL_BYTES);
            match self.free.get_mut((size - 1) / SIZE_STEP) {
                Some(first) => put_on_list(first, block),
                None => alloc::dealloc(block, layout(size)),
            }
        }
    }

    /// Lua resizes only arrays, which need no serial number.
    ///
    /// # Safety
    /// As for [`Self::give_back`].
    pub unsafe fn resize(&mut self, block: *mut u8, size: usize, new_size: usize) -> *mut u8 {
        let new_block = self.take(new_size, 0);
        // SAFETY: both blocks hold at least this many bytes, and the new one is another block.
        unsafe {
            ptr::copy_nonoverlapping(block, new_block, size.min(new_size));
            self.give_back(block, size);
        }
        new_block
    }

    #[cold]
    fn refill(&mut self, list: usize) {
        let size = (list + 1) * SIZE_STEP;
        let chunk = system_block(CHUNK);
        self.chunks.push(chunk);
        for index in (0..CHUNK / size).rev() {
            // SAFETY: each piece lies inside the new chunk and is listed once.
            unsafe { put_on_list(&mut self.free[list], chunk.add(index * size)) };
        }
    }
}

/// # Safety
/// `block` is aligned, unused and large enough for a pointer.
#[inline]
unsafe fn put_on_list(first: &mut *mut u8, block: *mut u8) {
    // SAFETY: by the caller's promise.
    unsafe { block.cast::<*mut u8>().write(std::mem::replace(first, block)) };
}

impl Drop for Heap {
    fn drop(&mut self) {
        for &chunk in &self.chunks {
            // SAFETY: `refill` allocated it with this layout, and the Lua state is closed by now.
            unsafe { alloc::dealloc(chunk, layout(CHUNK)) };
        }
    }
}
