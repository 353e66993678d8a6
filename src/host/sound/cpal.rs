//! Sound on Windows and macOS, through cpal.

use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream, StreamConfig};

use super::device::SoundDevice;

/// Enough to feed a device that takes its samples in large helpings.
const BLOCKS_AHEAD: usize = 6;

/// A device that takes nothing for so many naps has gone away.
const NAP: Duration = Duration::from_millis(4);
const MAX_NAPS: usize = 250;

pub struct SystemDevice {
    rate: u32,
    blocks: SyncSender<Vec<f32>>,
    _stream: Stream,
}

impl SystemDevice {
    pub fn open() -> Option<Self> {
        let output = cpal::default_host().default_output_device()?;
        let config = output.default_output_config().ok()?;
        let start = match config.sample_format() {
            SampleFormat::I8 => Self::start::<i8>,
            SampleFormat::I16 => Self::start::<i16>,
            SampleFormat::I24 => Self::start::<cpal::I24>,
            SampleFormat::I32 => Self::start::<i32>,
            SampleFormat::I64 => Self::start::<i64>,
            SampleFormat::U8 => Self::start::<u8>,
            SampleFormat::U16 => Self::start::<u16>,
            SampleFormat::U24 => Self::start::<cpal::U24>,
            SampleFormat::U32 => Self::start::<u32>,
            SampleFormat::U64 => Self::start::<u64>,
            SampleFormat::F64 => Self::start::<f64>,
            _ => Self::start::<f32>,
        };
        start(&output, config.into())
    }

    fn start<T: SizedSample + FromSample<f32>>(
        output: &cpal::Device,
        config: StreamConfig,
    ) -> Option<Self> {
        let rate = config.sample_rate;
        let channels = usize::from(config.channels).max(1);
        let (blocks, waiting) = sync_channel::<Vec<f32>>(BLOCKS_AHEAD);
        let mut block = Vec::new().into_iter();
        let fill = move |frames: &mut [T], _: &OutputCallbackInfo| {
            for frame in frames.chunks_mut(channels) {
                if block.len() == 0 {
                    block = waiting.try_recv().unwrap_or_default().into_iter();
                }
                frame.fill(T::from_sample(block.next().unwrap_or(0.0)));
            }
        };
        // An error that matters stops the stream, which `write` then notices.
        let stream = output.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { rate, blocks, _stream: stream })
    }
}

impl SoundDevice for SystemDevice {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn write(&mut self, samples: &[f32]) -> Option<()> {
        for _ in 0..MAX_NAPS {
            match self.blocks.try_send(samples.to_vec()) {
                Err(TrySendError::Full(_)) => thread::sleep(NAP),
                sent => return sent.ok(),
            }
        }
        None
    }

    /// The stream plays what it has been given, and then silence.
    fn finish(&mut self) -> Option<()> {
        Some(())
    }
}
