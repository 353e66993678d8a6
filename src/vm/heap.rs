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

    /// A block of `size` bytes, aligned for any of Lua's values.
    pub fn take(&mut self, size: usize, serial: u64) -> *mut u8 {
        if self.free.get(list_for(size)).is_some_and(|first| first.is_null()) {
            self.refill(list_for(size));
        }
        self.take_spare(size, || serial).unwrap_or_else(|| {
            // SAFETY: the block is aligned, and has room for the serial number.
            unsafe { numbered(system_block(size.saturating_add(SERIAL_BYTES)), serial) }
        })
    }

    /// As [`Self::take`], if a free list has such a block.
    #[inline(always)]
    pub fn take_spare(&mut self, size: usize, serial: impl FnOnce() -> u64) -> Option<*mut u8> {
        let first = self.free.get_mut(list_for(size)).filter(|first| !first.is_null())?;
        // SAFETY: `put_on_list` wrote a pointer at the start of every block on a free list, and
        // every such block is aligned and has room for the serial number.
        unsafe {
            let block = std::mem::replace(first, first.cast::<*mut u8>().read());
            Some(numbered(block, serial()))
        }
    }

    /// # Safety
    /// `block` came from this heap with this `size`, and is not used again.
    pub unsafe fn give_back(&mut self, block: *mut u8, size: usize) {
        // SAFETY: this undoes `take`.
        unsafe {
            if !self.put_spare(block, size) {
                alloc::dealloc(block.sub(SERIAL_BYTES), layout(size + SERIAL_BYTES));
            }
        }
    }

    /// Says whether a free list took the block.
    ///
    /// # Safety
    /// As for [`Self::give_back`].
    #[inline(always)]
    pub unsafe fn put_spare(&mut self, block: *mut u8, size: usize) -> bool {
        let Some(first) = self.free.get_mut(list_for(size)) else { return false };
        // SAFETY: this undoes `take_spare`.
        unsafe { put_on_list(first, block.sub(SERIAL_BYTES)) };
        true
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

/// The index of the free list for blocks of `size` bytes, if they are small enough to have one.
#[inline(always)]
fn list_for(size: usize) -> usize {
    size.saturating_add(SERIAL_BYTES - 1) / SIZE_STEP
}

/// Writes the serial number, and gives what comes after it.
///
/// # Safety
/// `block` is aligned, unused and large enough for the number.
#[inline(always)]
unsafe fn numbered(block: *mut u8, serial: u64) -> *mut u8 {
    // SAFETY: by the caller's promise.
    unsafe {
        block.cast::<u64>().write(serial);
        block.add(SERIAL_BYTES)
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
