//! Sound on Linux. ALSA is loaded while running, so that neither build nor game depends on it.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;

use libloading::Library;

use super::device::SoundDevice;

const RATE: u32 = 48_000;
const LATENCY_IN_MICROSECONDS: c_uint = 50_000;

// From `alsa/pcm.h`.
const STREAM_PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// Never unloaded, as its plugins have threads of their own.
static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| Alsa::load("libasound.so.2"));

type Pcm = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

/// Takes the place of the handler that prints to the terminal.
extern "C" fn ignore_error() {}

impl Alsa {
    fn load(name: &str) -> Option<Self> {
        // SAFETY: loading libasound asks nothing of its caller. Each type is that of the function
        // in ALSA's headers, and the pointers are kept with the library. The handler is given
        // arguments, which in C's calling convention it is free to leave unread.
        unsafe {
            let library = Library::new(name).ok()?;
            let set_handler: unsafe extern "C" fn(extern "C" fn()) -> c_int =
                *library.get("snd_lib_error_set_handler").ok()?;
            set_handler(ignore_error);
            Some(Self {
                open: *library.get("snd_pcm_open").ok()?,
                nonblock: *library.get("snd_pcm_nonblock").ok()?,
                set_params: *library.get("snd_pcm_set_params").ok()?,
                writei: *library.get("snd_pcm_writei").ok()?,
                recover: *library.get("snd_pcm_recover").ok()?,
                drain: *library.get("snd_pcm_drain").ok()?,
                prepare: *library.get("snd_pcm_prepare").ok()?,
                close: *library.get("snd_pcm_close").ok()?,
                _library: library,
            })
        }
    }
}

fn succeeded(code: c_int) -> Option<()> {
    (code >= 0).then_some(())
}

pub struct SystemDevice {
    alsa: &'static Alsa,
    /// Open until this is dropped, and used by one thread.
    pcm: Pcm,
}

impl SystemDevice {
    pub fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        let mut pcm = ptr::null_mut();
        // A busy device is not waited for, or old sounds would play when it came free.
        // SAFETY: `pcm` can be written to, and the name ends in a zero.
        succeeded(unsafe {
            (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, NONBLOCK)
        })?;
        let device = Self { alsa, pcm };
        let channels = 1;
        let may_resample = 1;
        // SAFETY: `pcm` is open.
        unsafe {
            succeeded((alsa.nonblock)(pcm, 0))?;
            succeeded((alsa.set_params)(
                pcm,
                FORMAT_S16_LE,
                ACCESS_RW_INTERLEAVED,
                channels,
                RATE,
                may_resample,
                LATENCY_IN_MICROSECONDS,
            ))?;
        }
        Some(device)
    }
}

impl SoundDevice for SystemDevice {
    fn rate(&self) -> u32 {
        RATE
    }

    fn write(&mut self, samples: &[f32]) -> Option<()> {
        let frames: Vec<i16> =
            samples.iter().map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le()).collect();
        let mut rest = frames.as_slice();
        let mut tries_left = 3u8;
        while !rest.is_empty() {
            // SAFETY: `pcm` is open, and `rest` holds that many frames in the format that was set.
            let written = unsafe {
                (self.alsa.writei)(self.pcm, rest.as_ptr().cast(), rest.len() as c_ulong)
            };
            if written > 0 {
                rest = rest.get(written as usize..)?;
            } else {
                // It ran dry or the machine slept, unless it has been unplugged.
                tries_left = tries_left.checked_sub(1)?;
                let silently = 1;
                // SAFETY: `pcm` is open.
                succeeded(unsafe { (self.alsa.recover)(self.pcm, written as c_int, silently) })?;
            }
        }
        Some(())
    }

    fn finish(&mut self) -> Option<()> {
        // SAFETY: `pcm` is open.
        unsafe {
            (self.alsa.drain)(self.pcm);
            succeeded((self.alsa.prepare)(self.pcm))
        }
    }
}

impl Drop for SystemDevice {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}

#[test]
fn a_library_that_is_missing_or_is_not_alsa_is_no_device() {
    assert!(Alsa::load("libgridcoil-missing.so").is_none());
    assert!(Alsa::load("libm.so.6").is_none());
}
