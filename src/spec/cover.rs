//! A book's cover, with its defaults resolved and its picture loaded.

use super::keys::{CoverKey, CoverKeys};
use super::table::{Keys, Setting, get};
use super::texts::{Texts, Wording};
use super::value::FileName;
use crate::draw::{Colour, Length, Picture, Style};
use crate::error::{Error, Result};
use crate::printing::Profile;
use crate::world::Folder;
use std::sync::Arc;

/// Text that differs less than this from its ground, in darkness, does not show.
const LEAST_CONTRAST: f32 = 0.25;

#[derive(Debug, Clone)]
pub struct Cover {
    /// The book's, but in colour whatever the pages are printed in.
    pub style: Arc<Style>,
    /// None leaves it to the book's. It may be empty.
    pub title: Option<Wording>,
    pub subtitle: Option<Wording>,
    pub author: Option<Wording>,
    pub blurb: Option<Wording>,
    pub colour: Colour,
    pub text_colour: Colour,
    pub picture: Option<Arc<Picture>>,
    pub logo: Option<Arc<Picture>>,
    pub spine: Option<Length>,
}

impl Cover {
    pub(super) fn resolve(
        table: &Setting<CoverKeys>,
        book: &Texts,
        logo: &Option<Setting<FileName>>,
        style: Arc<Style>,
        printer: &Profile,
        folder: &Folder,
    ) -> Result<Self> {
        let keys = &table.value;
        let origins = keys.origins(&table.origin);
        let load = |name: &Setting<FileName>| {
            let picture = Picture::load(&folder.file(&name.value.0));
            picture.map(Arc::new).map_err(|error| error.at(&name.origin))
        };
        let picture = keys.picture.as_ref().map(load).transpose()?;
        let logo = logo.as_ref().map(load).transpose()?;
        if keys.spine.is_none() && printer.cover.as_ref().is_some_and(|rules| rules.spine.is_none())
        {
            return Err(Error::request(format!("{} publishes no formula for the spine", printer.name))
                .at(&table.origin)
                .hint("add `spine = \"0.25in\"` to the cover, with the width that its template gives for your page count"));
        }
        let colour = get(&keys.colour).unwrap_or(style.theme.cover_colour);
        let text_colour = get(&keys.text_colour).unwrap_or(colour.contrast());
        if (colour.darkness() - text_colour.darkness()).abs() < LEAST_CONTRAST {
            let error = Error::request("the cover's text would not show against its colour");
            return Err(error
                .at(origins.of(&[CoverKey::TextColour]))
                .hint("make it lighter or darker, or leave it out"));
        }
        // An empty text of the cover's own keeps the book's off it.
        let own_or = |own: &Option<Setting<String>>, book: &Option<Wording>| {
            if own.is_some() { Wording::unless_blank(own) } else { book.clone() }
        };
        Ok(Self {
            style,
            title: keys.title.as_ref().map(Wording::of),
            subtitle: own_or(&keys.subtitle, &book.subtitle),
            author: own_or(&keys.author, &book.author),
            blurb: Wording::unless_blank(&keys.blurb),
            colour,
            text_colour,
            picture,
            logo,
            spine: get(&keys.spine),
        })
    }
}
