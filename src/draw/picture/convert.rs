//! From a file's own samples to the colours that they stand for.

use super::decode::Decoded;
use super::{Picture, Pixels, jpeg};
use crate::draw::Colour;
use crate::draw::icc::{self, ColourModel, IccProfile};
use crate::world::Digest;
use std::sync::Arc;

impl Picture {
    pub(super) fn of_decoded(decoded: Decoded, digest: Digest) -> Self {
        let Decoded { width, height, model, samples, alpha, orientation, is_lossy, jpeg, .. } =
            decoded;
        let profile = decoded.profile.as_deref().and_then(|bytes| IccProfile::read(bytes, model));
        let has_unreadable_profile = decoded.profile.is_some() && profile.is_none();
        let mut profile = profile.filter(|profile| !profile.is_srgb());
        let mut inks = None;
        if model == ColourModel::Cmyk {
            // Inks with no profile, or with one like the press's, are taken to be meant for the press as they are.
            let converted = profile.as_ref().and_then(|profile| profile.press_inks(&samples));
            inks =
                Some(Arc::new(converted.unwrap_or_else(|| icc::within_ink_limit(samples.clone()))));
            profile.get_or_insert_with(IccProfile::of_press);
        }
        let grey = model == ColourModel::Grey;
        let finished = |pixels| Self {
            has_unreadable_profile,
            inks,
            orientation,
            ..Self::new(width, height, pixels, digest)
        };
        let mut rgb = match (profile, jpeg) {
            (None, Some(file)) => return finished(Pixels::Jpeg { bytes: Arc::new(file), grey }),
            (Some(profile), _) if grey => {
                // Rounding may leave a grey's three channels apart.
                profile.srgb(&samples).chunks_exact(3).flat_map(|pixel| [pixel[1]; 3]).collect()
            }
            (Some(profile), _) => profile.srgb(&samples),
            _ if grey && alpha.is_none() => {
                return finished(Pixels::Grey(Arc::new(samples)));
            }
            _ if grey => samples.iter().flat_map(|&grey| [grey; 3]).collect(),
            _ => samples,
        };
        // Printers refuse transparency, so it is flattened onto white.
        for (pixel, &alpha) in rgb.chunks_exact_mut(3).zip(alpha.iter().flatten()) {
            let on_white = Colour([pixel[0], pixel[1], pixel[2]]).tint(f32::from(alpha) / 255.0);
            pixel.copy_from_slice(&on_white.0);
        }
        finished(pack(rgb, width, height, is_lossy))
    }
}

/// Changed pixels, in the smallest fitting form. A photo would be many times larger as anything
/// but a JPEG.
pub fn pack(rgb: Vec<u8>, width: u32, height: u32, is_photo: bool) -> Pixels {
    if rgb.chunks_exact(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]) {
        return Pixels::Grey(Arc::new(rgb.into_iter().step_by(3).collect()));
    }
    match is_photo.then(|| jpeg::encode(&rgb, width, height)).flatten() {
        Some(bytes) => Pixels::Jpeg { bytes: Arc::new(bytes), grey: false },
        None => Pixels::Rgb(Arc::new(rgb)),
    }
}
