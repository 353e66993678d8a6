//! PNG and JPEG files, and their pixels.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::io::Cursor;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::orientation::upright;
use crate::world::{Bitmap, Colour};

const MAX_FILE_SIDE: usize = 2048;
/// A larger picture is shrunk to this as it is read.
const MAX_KEPT_SIDE: usize = 256;
const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";
const DAMAGED: &str = "it is damaged: open it in a paint program and save it again";
pub const NOT_A_PICTURE: &str =
    "it is not really a PNG or a JPEG: open it in a paint program and save it as one";

/// The bytes of a file. Clones share one decoding, since every rewind loads the rules again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Picture {
    bytes: Rc<[u8]>,
    decoded: Rc<OnceCell<Result<Rc<Bitmap>, String>>>,
}

impl Picture {
    pub const MAX_BYTES: usize = 2 << 20;

    /// `None` unless the bytes begin as a PNG or a JPEG does.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let is_one = bytes.starts_with(PNG) || bytes.starts_with(JPEG);
        is_one.then(|| Self { bytes: bytes.into(), decoded: Rc::default() })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many pixels the file says that it has, or why it cannot be used. Nothing is decoded.
    pub fn area(&self) -> Result<usize, String> {
        let (width, height) = self.dimensions().ok_or(DAMAGED)?;
        if width.max(height) > MAX_FILE_SIDE {
            return Err(format!(
                "it is {width} by {height} pixels, and a picture can be {MAX_FILE_SIDE} each way"
            ));
        }
        Some(width * height).filter(|&area| area > 0).ok_or(DAMAGED.into())
    }

    pub fn bitmap(&self) -> Result<Rc<Bitmap>, String> {
        let decode = || {
            self.area()?;
            let raster =
                if self.bytes.starts_with(PNG) { self.read_png() } else { self.read_jpeg() };
            let raster = raster.filter(Raster::is_whole).ok_or(DAMAGED)?;
            Ok(Rc::new(upright(raster.shrunk(), &raster.exif)))
        };
        self.decoded.get_or_init(decode).clone()
    }

    fn dimensions(&self) -> Option<(usize, usize)> {
        if self.bytes.starts_with(PNG) {
            let mut decoder = png::Decoder::new(Cursor::new(self.bytes()));
            let header = decoder.read_header_info().ok()?;
            return Some((header.width as usize, header.height as usize));
        }
        let mut decoder = self.jpeg_decoder();
        decoder.decode_headers().ok()?;
        decoder.info().map(|info| (info.width.into(), info.height.into()))
    }

    fn jpeg_decoder(&self) -> JpegDecoder<ZCursor<&[u8]>> {
        // Its own limits are lifted, so that `area` can say how large the picture is.
        let any_size = DecoderOptions::default().set_max_width(1 << 16).set_max_height(1 << 16);
        let options = any_size.jpeg_set_out_colorspace(ColorSpace::RGB);
        JpegDecoder::new_with_options(ZCursor::new(self.bytes()), options)
    }

    fn read_png(&self) -> Option<Raster> {
        let mut decoder = png::Decoder::new(Cursor::new(self.bytes()));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        let (width, height) = (frame.width as usize, frame.height as usize);
        Some(Raster {
            width,
            height,
            channels: frame.color_type.samples(),
            samples,
            exif: Vec::new(),
        })
    }

    fn read_jpeg(&self) -> Option<Raster> {
        let (width, height) = self.dimensions()?;
        let mut decoder = self.jpeg_decoder();
        let samples = decoder.decode().ok()?;
        let exif = decoder.exif().cloned().unwrap_or_default();
        Some(Raster { width, height, channels: samples.len() / (width * height), samples, exif })
    }
}

/// Grey or RGB, with or without alpha.
struct Raster {
    width: usize,
    height: usize,
    channels: usize,
    samples: Vec<u8>,
    exif: Vec<u8>,
}

impl Raster {
    fn is_whole(&self) -> bool {
        (1..=self.samples.len()).contains(&(self.width * self.height * self.channels))
    }

    fn pixel(&self, x: usize, y: usize) -> Colour {
        match self.samples[(y * self.width + x) * self.channels..][..self.channels] {
            [grey] => Colour { red: grey, green: grey, blue: grey, alpha: 255 },
            [grey, alpha] => Colour { red: grey, green: grey, blue: grey, alpha },
            [red, green, blue] => Colour { red, green, blue, alpha: 255 },
            [red, green, blue, alpha] => Colour { red, green, blue, alpha },
            _ => Colour::CLEAR,
        }
    }

    fn shrunk(&self) -> Bitmap {
        let step = self.width.max(self.height).div_ceil(MAX_KEPT_SIDE);
        let (width, height) = (self.width.div_ceil(step), self.height.div_ceil(step));
        let block = |index: usize| {
            let (left, top) = (index % width * step, index / width * step);
            let columns = left..(left + step).min(self.width);
            let rows = top..(top + step).min(self.height);
            let pixels = rows.flat_map(|y| columns.clone().map(move |x| self.pixel(x, y)));
            Some(Colour::average(pixels))
        };
        Bitmap { width, height, pixels: (0..width * height).map(block).collect() }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bytes.hash(state);
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        STANDARD.encode(picture.bytes)
    }
}

impl TryFrom<String> for Picture {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = STANDARD.decode(text).ok().filter(|bytes| bytes.len() <= Self::MAX_BYTES);
        bytes.and_then(|bytes| Self::new(&bytes)).ok_or("this is not a picture")
    }
}
