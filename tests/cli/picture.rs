//! Making, reading and rendering pictures for the tests.

use super::Desk;
use std::process::Command;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height).map(|at| colour(at % width, at / width)).collect(),
        }
    }

    /// From a PNG of up to 8 bits a sample, in grey or in colour.
    pub fn read(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels = samples
            .chunks(frame.color_type.samples())
            .map(|pixel| pixel.try_into().unwrap_or([pixel[0]; 3]))
            .collect();
        Self { width: frame.width as usize, height: frame.height as usize, pixels }
    }

    /// A page of a PDF on the desk, as Poppler draws it.
    pub fn render(desk: &Desk, pdf: &str, page: usize) -> Self {
        Self::read(&Self::rendered_png(desk, pdf, page, 50))
    }

    pub fn rendered_png(desk: &Desk, pdf: &str, page: usize, dpi: usize) -> Vec<u8> {
        let page = page.to_string();
        let drawn = Command::new("pdftoppm")
            .args(["-png", "-r", &dpi.to_string(), "-f", &page, "-l", &page])
            .arg(desk.path(pdf))
            .output();
        drawn.expect("pdftoppm is installed").stdout
    }

    /// The pixel so far across and down, as shares of its sides.
    pub fn at(&self, across: f32, down: f32) -> [u8; 3] {
        let [x, y] = [self.width as f32 * across, self.height as f32 * down].map(|at| at as usize);
        self.pixels[y * self.width + x]
    }

    /// This picture with `other` to its right, on white.
    pub fn beside(&self, other: &Self) -> Self {
        let left = self.width + 10;
        Self::from_fn(left + other.width, self.height.max(other.height), |x, y| {
            let (part, x) = if x < left { (self, x) } else { (other, x - left) };
            if x < part.width && y < part.height {
                part.pixels[y * part.width + x]
            } else {
                [255; 3]
            }
        })
    }

    /// A small PNG of its green channel, in sixteen greys.
    pub fn grey_png(&self) -> Vec<u8> {
        let grey =
            |pixel: Option<&[u8; 3]>| pixel.map_or(0, |pixel| pixel[1].saturating_add(8) / 17);
        let pairs = self.pixels.chunks(self.width).flat_map(|row| row.chunks(2));
        let samples = Vec::from_iter(pairs.map(|pair| grey(pair.first()) << 4 | grey(pair.get(1))));
        let mut bytes = vec![];
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        bytes
    }

    /// With an EXIF orientation, from 1 to 8.
    pub fn png(&self, orientation: u8) -> Vec<u8> {
        let mut info = png::Info::with_size(self.width as u32, self.height as u32);
        info.color_type = png::ColorType::Rgb;
        info.exif_metadata = Some(exif(orientation).into());
        let mut bytes = vec![];
        let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
        writer.finish().unwrap();
        bytes
    }

    pub fn jpeg(&self, orientation: u8) -> Vec<u8> {
        self.encode_jpeg(self.pixels.as_flattened(), jpeg_encoder::ColorType::Rgb, orientation)
    }

    pub fn cmyk_jpeg(&self, orientation: u8) -> Vec<u8> {
        let inks: Vec<u8> =
            self.pixels.iter().flat_map(|[red, green, blue]| [!red, !green, !blue, 0]).collect();
        self.encode_jpeg(&inks, jpeg_encoder::ColorType::Cmyk, orientation)
    }

    fn encode_jpeg(
        &self,
        samples: &[u8],
        colours: jpeg_encoder::ColorType,
        orientation: u8,
    ) -> Vec<u8> {
        let mut bytes = vec![];
        let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 80);
        encoder.add_app_segment(1, [&b"Exif\0\0"[..], &exif(orientation)].concat()).unwrap();
        encoder.encode(samples, self.width as u16, self.height as u16, colours).unwrap();
        bytes
    }
}

fn exif(orientation: u8) -> Vec<u8> {
    [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat()
}

/// A JPEG from its first table on, which is all that makes its pixels.
pub fn from_its_tables(jpeg: &[u8]) -> &[u8] {
    &jpeg[jpeg.windows(4).position(|start| start == [0xff, 0xdb, 0, 0x43]).unwrap()..]
}
