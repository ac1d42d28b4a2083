//! Colours of ink.

/// Red, green and blue. Greys print in black ink alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
#[display("#{:02x}{:02x}{:02x}", _0[0], _0[1], _0[2])]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Colour = Colour([0; 3]);
    pub const WHITE: Colour = Colour([255; 3]);

    pub fn is_grey(self) -> bool {
        self.0.iter().all(|&channel| channel == self.0[0])
    }

    /// How much black ink it amounts to, from 0 to 1.
    pub fn darkness(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        1.0 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    pub fn greyed(self) -> Self {
        Self::BLACK.tint(self.darkness())
    }

    /// `share` of this ink on white paper.
    pub fn tint(self, share: f32) -> Self {
        Self::WHITE.blend(self, share)
    }

    pub fn blend(self, other: Colour, share: f32) -> Self {
        let mixed =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Self(std::array::from_fn(|at| mixed(at).round() as u8))
    }

    /// How far apart two colours look, as WCAG measures it: from 1 for alike to 21.
    pub fn contrast_with(self, other: Colour) -> f32 {
        /// The light that even black sends back.
        const FLARE: f32 = 0.05;
        let (own, others) = (self.luminance() + FLARE, other.luminance() + FLARE);
        own.max(others) / own.min(others)
    }

    /// Its share of the light of white.
    pub(super) fn luminance(self) -> f32 {
        // A cubic that follows sRGB's curve. A power would round differently on each platform.
        let [red, green, blue] = self.0.map(|channel| {
            let level = f32::from(channel) / 255.0;
            level * (0.0125 + level * (0.6822 + level * 0.3053))
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// White or black, whichever reads better on this.
    pub fn contrast(self) -> Self {
        if self.darkness() > 0.42 { Self::WHITE } else { Self::BLACK }
    }
}

impl std::str::FromStr for Colour {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.trim().to_lowercase();
        let digits: Option<Vec<u8>> =
            text.trim_start_matches('#').chars().map(|c| c.to_digit(16).map(|d| d as u8)).collect();
        match (text.as_str(), digits.as_deref()) {
            ("black", _) => Ok(Self::BLACK),
            ("white", _) => Ok(Self::WHITE),
            (_, Some(&[red, green, blue])) => Ok(Self([red * 17, green * 17, blue * 17])),
            (_, Some(six @ [_, _, _, _, _, _])) => {
                Ok(Self(std::array::from_fn(|at| six[at * 2] * 16 + six[at * 2 + 1])))
            }
            _ => Err(()),
        }
    }
}
