//! Lua's memory. Small blocks come from free lists, because a tick makes and drops many of them.

use std::alloc::{self, Layout};
use std::ptr;

const ALIGNMENT: usize = 16;
const LARGEST_SMALL_BLOCK: usize = 128;
const CHUNK: usize = 4096;

#[derive(Default)]
pub struct Heap {
    /// By size. The first word of each free block points to the next.
    free: [*mut u8; LARGEST_SMALL_BLOCK / ALIGNMENT],
    chunks: Vec<*mut u8>,
}

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size, ALIGNMENT).expect("the guard refuses sizes near the largest")
}

fn system_block(size: usize) -> *mut u8 {
    // SAFETY: no caller asks for 0 bytes.
    let block = unsafe { alloc::alloc(layout(size)) };
    if block.is_null() { alloc::handle_alloc_error(layout(size)) } else { block }
}

impl Heap {
    /// A block of `size` bytes, which must not be 0.
    pub fn take(&mut self, size: usize) -> *mut u8 {
        if size > LARGEST_SMALL_BLOCK {
            return system_block(size);
        }
        self.take_spare(size).unwrap_or_else(|| {
            self.refill(size.next_multiple_of(ALIGNMENT));
            self.take(size)
        })
    }

    /// A small block, if one of this size is waiting.
    #[inline]
    pub fn take_spare(&mut self, size: usize) -> Option<*mut u8> {
        let first =
            self.free.get_mut(size.wrapping_sub(1) / ALIGNMENT).filter(|it| !it.is_null())?;
        // SAFETY: `keep_spare` wrote a pointer at the start of every block on a free list.
        let next = unsafe { first.cast::<*mut u8>().read() };
        Some(std::mem::replace(first, next))
    }

    /// # Safety
    /// `block` came from this heap with this `size`, and is not used again.
    pub unsafe fn give_back(&mut self, block: *mut u8, size: usize) {
        // SAFETY: by the caller's promise.
        unsafe {
            if !self.keep_spare(block, size) {
                alloc::dealloc(block, layout(size));
            }
        }
    }

    /// Takes back `block` if it is a small one, and says whether it was.
    ///
    /// # Safety
    /// As for [`Self::give_back`].
    #[inline]
    pub unsafe fn keep_spare(&mut self, block: *mut u8, size: usize) -> bool {
        let Some(first) = self.free.get_mut(size.wrapping_sub(1) / ALIGNMENT) else { return false };
        // SAFETY: by the caller's promise; every small block has room for a pointer.
        unsafe { block.cast::<*mut u8>().write(std::mem::replace(first, block)) };
        true
    }

    /// # Safety
    /// As for [`Self::give_back`].
    pub unsafe fn resize(&mut self, block: *mut u8, size: usize, new_size: usize) -> *mut u8 {
        let new_block = self.take(new_size);
        // SAFETY: both blocks hold at least this many bytes, and the new one is another block.
        unsafe {
            ptr::copy_nonoverlapping(block, new_block, size.min(new_size));
            self.give_back(block, size);
        }
        new_block
    }

    #[cold]
    fn refill(&mut self, size: usize) {
        let chunk = system_block(CHUNK);
        self.chunks.push(chunk);
        for index in (0..CHUNK / size).rev() {
            // SAFETY: each piece lies inside the new chunk and is given once.
            unsafe { self.give_back(chunk.add(index * size), size) };
        }
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        for &chunk in &self.chunks {
            // SAFETY: `refill` allocated it with this layout, and the Lua state is closed by now.
            unsafe { alloc::dealloc(chunk, layout(CHUNK)) };
        }
    }
}
