//! Colour management: pictures' own ICC profiles to sRGB, and sRGB to the inks of a press.

use super::Colour;
use super::bundled::bundled;
use itertools::iproduct;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};
use rayon::prelude::*;
use std::sync::{Arc, LazyLock};

/// The printing condition that inks are worked out for, by its name in the ICC's registry.
pub const PRINTING_CONDITION: &str = "CGATS TR 001";
/// The most ink on any spot, as the sum of four percentages. It is IngramSpark's limit.
pub const INK_LIMIT: u32 = 240;

/// Pixels are converted so many at a time, on each thread.
const BATCH: usize = 1 << 14;
/// Two profiles whose results are no further apart are one by two names.
const SAME_COLOUR: u8 = 2;
/// Two profiles of presses count as one if their results are no further apart on average.
const SAME_PRESS: usize = 4;

/// Many mixes of ink are as good as black, and for anything darker than this the profile picks a
/// purplish one.
const DARKEST: u8 = 10;

/// The darkest mix that presses are usually asked for, with 300% of ink.
const RICH_BLACK: [u8; 4] = [191, 173, 171, 230];

/// `templates/colour/remake` says where it comes from.
static PRESS: LazyLock<ColorProfile> = LazyLock::new(|| {
    let bytes = bundled!("templates/colour/tr001-240.icc");
    ColorProfile::new_from_slice(&bytes).expect("the built-in profile is sound")
});

/// What a picture's samples stand for. Each has the number of its channels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ColourModel {
    Grey = 1,
    #[default]
    Rgb = 3,
    /// From no ink at 0.
    Cmyk = 4,
}

impl ColourModel {
    pub fn channels(self) -> usize {
        self as usize
    }

    /// A profile's model, and moxcms's name for it. That has one name for any four channels.
    fn of(profile: &ColorProfile) -> Option<(Self, Layout)> {
        match profile.color_space {
            DataColorSpace::Gray => Some((ColourModel::Grey, Layout::Gray)),
            DataColorSpace::Rgb => Some((ColourModel::Rgb, Layout::Rgb)),
            DataColorSpace::Cmyk => Some((ColourModel::Cmyk, Layout::Rgba)),
            _ => None,
        }
    }
}

/// From one profile's samples to another's.
struct Conversion {
    executor: Arc<Transform8BitExecutor>,
    from: ColourModel,
    to: ColourModel,
}

impl Conversion {
    fn new(source: &ColorProfile, target: &ColorProfile) -> Option<Self> {
        let ((from, input), (to, output)) = (ColourModel::of(source)?, ColourModel::of(target)?);
        let options = TransformOptions::default();
        let executor = source.create_transform_8bit(input, target, output, options).ok()?;
        Some(Self { executor, from, to })
    }

    fn apply(&self, samples: &[u8]) -> Vec<u8> {
        let (from, to) = (self.from.channels(), self.to.channels());
        let mut converted = vec![0; samples.len() / from * to];
        let batches = samples.par_chunks(BATCH * from).zip(converted.par_chunks_mut(BATCH * to));
        batches.for_each(|(source, target)| {
            self.executor.transform(source, target).expect("both hold the same whole pixels");
        });
        converted
    }
}

/// A picture's own profile.
pub struct IccProfile {
    profile: ColorProfile,
    to_srgb: Conversion,
    /// What each level of the result becomes, for the darkest inks to show as black.
    levels: Option<[u8; 256]>,
}

impl IccProfile {
    /// None if it is damaged, or is for samples of another model.
    pub fn read(bytes: &[u8], model: ColourModel) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(bytes).ok()?;
        Self::new(profile).filter(|profile| profile.to_srgb.from == model)
    }

    fn new(profile: ColorProfile) -> Option<Self> {
        let to_srgb = Conversion::new(&profile, &ColorProfile::new_srgb())?;
        let darkest = (to_srgb.from == ColourModel::Cmyk).then(|| to_srgb.apply(&RICH_BLACK)[1]);
        Some(Self { profile, to_srgb, levels: darkest.map(black_point_compensation) })
    }

    /// The one to assume for inks that come with none.
    pub fn of_press() -> Self {
        Self::new(PRESS.clone()).expect("the built-in profile is sound")
    }

    /// Whether converting to sRGB would change nothing that shows.
    pub fn is_srgb(&self) -> bool {
        const LEVELS: [u8; 5] = [40, 90, 130, 180, 230];
        let colours: Vec<[u8; 3]> = iproduct!(LEVELS, LEVELS, LEVELS).map(Into::into).collect();
        let (samples, expected) = match self.to_srgb.from {
            ColourModel::Grey => (LEVELS.into(), LEVELS.map(|grey| [grey; 3]).concat()),
            ColourModel::Rgb => (colours.concat(), colours.concat()),
            ColourModel::Cmyk => return false,
        };
        let found = self.srgb(&samples);
        found.iter().zip(expected).all(|(found, wanted)| found.abs_diff(wanted) <= SAME_COLOUR)
    }

    pub fn srgb(&self, samples: &[u8]) -> Vec<u8> {
        self.compensated(self.to_srgb.apply(samples))
    }

    fn compensated(&self, mut rgb: Vec<u8>) -> Vec<u8> {
        if let Some(levels) = &self.levels {
            rgb.iter_mut().for_each(|level| *level = levels[usize::from(*level)]);
        }
        rgb
    }

    /// Whether its inks print as the press's do, as those of any SWOP profile will.
    fn is_like_press(&self) -> bool {
        let patches =
            (0..16).flat_map(|inks| [1, 2, 4, 8].map(|ink| if inks & ink == 0 { 20 } else { 150 }));
        let patches: Vec<u8> = patches.collect();
        let (own, presses) = (self.srgb(&patches), Self::of_press().srgb(&patches));
        let misses =
            own.iter().zip(presses).map(|(own, presses)| usize::from(own.abs_diff(presses)));
        misses.sum::<usize>() <= own.len() * SAME_PRESS
    }

    /// The press's inks for the colours that this profile's `inks` stand for; none if they serve as they are.
    pub fn press_inks(&self, inks: &[u8]) -> Option<Vec<u8>> {
        if self.is_like_press() {
            return None;
        }
        // sRGB would lose the purest cyans on the way, so this has its curves and wider primaries.
        let ColorProfile { red_trc, green_trc, blue_trc, .. } = ColorProfile::new_srgb();
        let mut wide = ColorProfile::new_bt2020();
        (wide.red_trc, wide.green_trc, wide.blue_trc, wide.cicp) =
            (red_trc, green_trc, blue_trc, None);
        let colours = self.compensated(Conversion::new(&self.profile, &wide)?.apply(inks));
        let mut converted = separate_with(&Conversion::new(&wide, &PRESS)?, &colours);
        for (own, new) in inks.chunks_exact(4).zip(converted.chunks_exact_mut(4)) {
            // What was black ink alone, as lettering is, stays so.
            if own[..3] == [0; 3] {
                new.copy_from_slice(own);
            }
        }
        Some(converted)
    }
}

/// For each level of sRGB, the level that it has once `darkest` is made black. moxcms lacks this step,
/// and without it a picture in CMYK looks washed out.
fn black_point_compensation(darkest: u8) -> [u8; 256] {
    let light = |level: usize| Colour([level as u8; 3]).luminance();
    let black = light(darkest.into()).min(0.5);
    std::array::from_fn(|level| {
        let wanted = (light(level) - black) / (1.0 - black);
        let miss = |other: &usize| (light(*other) - wanted).abs();
        (0..=level).min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or(0) as u8
    })
}

/// Cyan, magenta, yellow and black for each pixel of sRGB.
pub fn separate(rgb: &[u8]) -> Vec<u8> {
    static TO_PRESS: LazyLock<Conversion> = LazyLock::new(|| {
        Conversion::new(&ColorProfile::new_srgb(), &PRESS).expect("the built-in profile is sound")
    });
    separate_with(&TO_PRESS, rgb)
}

fn separate_with(to_press: &Conversion, rgb: &[u8]) -> Vec<u8> {
    let lifted: Vec<u8> = rgb.iter().map(|&channel| channel.max(DARKEST)).collect();
    let mut inks = to_press.apply(&lifted);
    for (colour, inks) in rgb.chunks_exact(3).zip(inks.chunks_exact_mut(4)) {
        // Rounding must leave no dots on bare paper.
        if colour == Colour::WHITE.0 {
            inks.fill(0);
        }
    }
    within_ink_limit(inks)
}

/// Where there is too much ink, black stays and the other three give way alike.
pub fn within_ink_limit(mut inks: Vec<u8>) -> Vec<u8> {
    // One step under, so that a reader's own rounding cannot take it over.
    const MOST: u32 = INK_LIMIT * 255 / 100 - 1;
    for pixel in inks.chunks_exact_mut(4) {
        let coloured = u32::from(pixel[0]) + u32::from(pixel[1]) + u32::from(pixel[2]);
        let room = MOST - u32::from(pixel[3]);
        if coloured > room {
            for ink in &mut pixel[..3] {
                *ink = (u32::from(*ink) * room / coloured) as u8;
            }
        }
    }
    inks
}
