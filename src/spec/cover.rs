//! A book's cover, with its defaults resolved and its design and pictures loaded.

use super::choices::BuiltInPage;
use super::cover_design::CoverDesign;
use super::format::Format;
use super::isbn;
use super::keys::{BookKey, BookKeys, CoverKey, CoverKeys};
use super::look::Look;
use super::parts::Parts;
use super::table::{Keys, Origins, Setting, get};
use super::texts::{Texts, Wording};
use super::value::FileName;
use crate::draw::{Colour, Length, Picture, Size, Style, Theme};
use crate::error::{Error, Origin, Result, quoted};
use crate::message::either;
use crate::printing::Printer;
use crate::text::Words;
use crate::world::Folder;
use std::sync::Arc;

/// Text that differs less than this from its ground, in darkness, does not show.
const LEAST_CONTRAST: f32 = 0.25;

#[derive(Debug, Clone)]
pub struct Cover {
    pub design: Arc<CoverDesign>,
    /// The book's style with the design's typefaces. It is in colour even if the pages are not.
    pub style: Arc<Style>,
    /// If `None`, the book's title is used. If empty, the cover has none.
    pub title: Option<Wording>,
    /// If `None`, the book's subtitle is used. If empty, the cover has none.
    pub subtitle: Option<Wording>,
    pub author: Option<Wording>,
    pub blurb: Option<Wording>,
    /// If `None`, the spine has the titles and the author. If empty, it is blank.
    pub spine_text: Option<Wording>,
    /// If `None`, the design's colour is used, or else the theme's.
    pub colour: Option<Colour>,
    /// If `None`, the text is white or black to suit the background.
    pub text_colour: Option<Colour>,
    pub pictures: CoverPictures,
    pub logo: Option<Arc<Picture>>,
    /// The ISBN to draw a barcode of. Its check digit has been verified.
    pub barcode: Option<String>,
    pub spine: Option<Length>,
    /// The length of the book that `spine` was calculated for.
    pub spine_pages: Option<usize>,
    pub full_size: Option<Size>,
    pub origins: Origins<CoverKey>,
}

#[derive(Debug, Clone)]
pub enum CoverPictures {
    Apart { front: Option<Arc<Picture>>, back: Option<Arc<Picture>> },
    Wrap(Arc<Picture>),
}

impl CoverPictures {
    pub fn is_wrap(&self) -> bool {
        matches!(self, CoverPictures::Wrap(_))
    }

    pub fn is_on_front(&self) -> bool {
        !matches!(self, CoverPictures::Apart { front: None, .. })
    }

    pub fn is_on_back(&self) -> bool {
        !matches!(self, CoverPictures::Apart { back: None, .. })
    }
}

impl Cover {
    /// None if the book has none.
    pub(super) fn resolve(
        book: &BookKeys,
        book_origins: &Origins<BookKey>,
        (texts, words): (&Texts, &Words),
        parts: &Parts,
        look: &Look,
        format: &Format,
        folder: &Folder,
    ) -> Result<Option<Self>> {
        check_cover_page(parts, format, book_origins)?;
        let default = CoverKeys::default();
        let (keys, origin) = match &book.cover {
            Some(table) => (&table.value, &table.origin),
            None if parts.starts_with_cover() => {
                (&default, book_origins.of(&[BookKey::FrontMatter]))
            }
            None => return Ok(None),
        };
        let origins = keys.origins(origin);
        let usual = if keys.wrap_picture.is_some() { "picture" } else { "classic" };
        let name = get(&keys.design).map_or(usual.into(), |name| name.0);
        let design = CoverDesign::load(&name, folder)
            .map_err(|error| error.at(origins.of(&[CoverKey::Design])))?;
        let style = look.cover_style(Theme {
            title_font: design.title_font.unwrap_or(look.theme.title_font),
            text_font: design.text_font.unwrap_or(look.theme.text_font),
            cover_colour: design.colour.unwrap_or(look.theme.cover_colour),
            ..look.theme.clone()
        });
        // An empty `author` on the cover keeps the book's author off it.
        let author = match keys.author {
            Some(_) => Wording::unless_blank(&keys.author, words),
            None => texts.author.clone(),
        };
        let is_needed = format.rules().cover.as_ref().is_some_and(|rules| rules.barcode.is_ours);
        let has_sound_isbn = texts.isbn.as_ref().is_some_and(|number| isbn::is_sound(&number.text));
        let barcode = (get(&keys.barcode).unwrap_or(is_needed && has_sound_isbn))
            .then(|| barcode(texts, origins.of(&[CoverKey::Barcode])));
        let cover = Self {
            design: design.into(),
            style,
            title: keys.title.as_ref().map(|own| Wording::of(own, words)),
            subtitle: keys.subtitle.as_ref().map(|own| Wording::of(own, words)),
            author,
            blurb: Wording::unless_blank(&keys.blurb, words),
            spine_text: keys.spine_text.as_ref().map(|own| Wording::of(own, words)),
            colour: get(&keys.colour),
            text_colour: get(&keys.text_colour),
            pictures: pictures(keys, folder)?,
            logo: load(&book.logo, folder)?,
            barcode: barcode.transpose()?,
            spine: get(&keys.spine),
            spine_pages: get(&keys.spine_pages).map(|pages| pages.0),
            full_size: get(&keys.full_size),
            origins,
        };
        if !cover.pictures.is_on_front() && cover.is_text_lost_on_ground() {
            let error = Error::request("the cover's text would not show against its colour");
            let origin = cover.origins.of(&[CoverKey::TextColour]);
            return Err(error.at(origin).hint("make it lighter or darker, or leave it out"));
        }
        Ok(Some(cover))
    }

    /// The colour that the spec or its defaults ask for.
    pub fn ground(&self) -> Colour {
        self.colour.unwrap_or(self.style.theme.cover_colour)
    }

    /// Whether the spec's own colour for text would not show on the ground.
    pub fn is_text_lost_on_ground(&self) -> bool {
        let ground = self.ground().darkness();
        self.text_colour.is_some_and(|text| (ground - text.darkness()).abs() < LEAST_CONTRAST)
    }
}

fn load(name: &Option<Setting<FileName>>, folder: &Folder) -> Result<Option<Arc<Picture>>> {
    let Some(name) = name else { return Ok(None) };
    let picture = Picture::load(&folder.file(&name.value.0));
    picture.map(|picture| Some(picture.into())).map_err(|error| error.at(&name.origin))
}

fn pictures(keys: &CoverKeys, folder: &Folder) -> Result<CoverPictures> {
    let is_own = |key: &Option<Setting<FileName>>| key.as_ref().map(|key| !key.inherited);
    // A book's own pictures take the place of those in its defaults.
    let apart = is_own(&keys.picture).max(is_own(&keys.back_picture));
    let wrap = is_own(&keys.wrap_picture);
    if let Some(key) = keys.wrap_picture.as_ref().filter(|_| wrap == apart) {
        let error = Error::request("`wrap_picture` covers the front and the back already");
        return Err(error.at(&key.origin).hint(either(
            "leave it out, or `picture` and `back_picture`",
            "leave out `wrap_picture`, or leave out `picture` and `back_picture`",
        )));
    }
    if wrap > apart
        && let Some(picture) = load(&keys.wrap_picture, folder)?
    {
        return Ok(CoverPictures::Wrap(picture));
    }
    let (front, back) = (load(&keys.picture, folder)?, load(&keys.back_picture, folder)?);
    Ok(CoverPictures::Apart { front, back })
}

fn barcode(texts: &Texts, origin: &Origin) -> Result<String> {
    let Some(number) = &texts.isbn else {
        let error = Error::request("the barcode is made from the ISBN, and this book has none");
        return Err(error.at(origin).hint("set `isbn`, or leave out `barcode`"));
    };
    if !isbn::is_sound(&number.text) {
        let message =
            format!("{} fails an ISBN's check, so it can have no barcode", quoted(&number.text));
        return Err(Error::request(message).at(&number.origin).hint("look for a typo"));
    }
    Ok(number.text.clone())
}

fn check_cover_page(parts: &Parts, format: &Format, origins: &Origins<BookKey>) -> Result<()> {
    let mut later = parts.front_matter.iter().flatten().skip(1).chain(&parts.back_matter);
    let error = if later.any(|page| page.is(BuiltInPage::Cover)) {
        Error::request("the cover can only be the first page")
            .hint("put \"cover\" at the start of `front_matter`")
    } else if parts.starts_with_cover() && format.printer != Printer::Home {
        Error::request(format!("{} takes the cover as a file of its own", format.profile().name))
            .hint(either(
                "leave \"cover\" out of `front_matter`, and add a `[book.cover]` line",
                "take \"cover\" out of `front_matter`, and tick “Make a cover”",
            ))
    } else {
        return Ok(());
    };
    Err(error.at(origins.of(&[BookKey::FrontMatter, BookKey::BackMatter])))
}
