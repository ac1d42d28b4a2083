//! Loading the theme and the fonts that a book names.

use super::keys::{FontKeys, ThemeKey, ThemeKeys};
use super::node::Node;
use super::table::{Keys, Setting, chosen, get};
use super::value::FileName;
use crate::draw::{Font, OwnFonts, THEMES, Theme, Weight};
use crate::error::{Error, Result, quoted};
use crate::named::{Named, fold};
use crate::world::Folder;

/// A built-in theme, or a file.
pub fn theme(name: &str, folder: &Folder) -> Result<Theme> {
    let parse = |&(name, text): &(&str, &str)| Node::parse(name.into(), text.into());
    let folded = fold(name).replace(['\'', '’'], "");
    let built_in =
        THEMES.iter().find(|(known, _)| [fold(known), fold(known) + "s"].contains(&folded));
    let table = if let Some(file) = folder.own_file(name) {
        Node::load(&file)?
    } else if let Some(theme) = built_in {
        parse(theme)?
    } else {
        let names: Vec<&str> = THEMES.iter().map(|&(name, _)| name).collect();
        return Err(Error::request(format!("unknown theme {}", quoted(name))).suggest(name, &names));
    };
    let mut keys = ThemeKeys::from_table(&table)?;
    keys.inherit(&ThemeKeys::from_table(&parse(&THEMES[0])?)?);
    let theme = resolve(&keys).expect("the default theme sets every key");
    for (colour, key) in
        [(theme.accent, ThemeKey::Accent), (theme.line_colour, ThemeKey::LineColour)]
    {
        if colour.darkness() < 0.3 {
            let error =
                Error::request(format!("`{}` is too pale to read on white paper", key.name()));
            return Err(error
                .at(keys.origins(&Default::default()).of(&[key]))
                .hint("choose a darker colour"));
        }
    }
    Ok(theme)
}

fn resolve(keys: &ThemeKeys) -> Option<Theme> {
    Some(Theme {
        title_font: chosen(&keys.title_font)?,
        text_font: chosen(&keys.text_font)?,
        digit_font: chosen(&keys.digit_font)?,
        accent: get(&keys.accent)?,
        cover_colour: get(&keys.cover_colour)?,
        line_colour: get(&keys.line_colour)?,
        cell_line_colour: get(&keys.cell_line_colour)?,
        cell_line: get(&keys.cell_line)?.0 as f32,
        box_line: get(&keys.box_line)?.0 as f32,
        border_line: get(&keys.border_line)?.0 as f32,
        tint: get(&keys.tint)?.0 as f32,
        box_tint: get(&keys.box_tint)?.0 as f32,
        heading: chosen(&keys.heading)?,
        pips: chosen(&keys.pips)?,
        blanks: get(&keys.blanks)?.into_iter().map(|blank| blank.0).collect(),
    })
}

pub fn fonts(keys: &FontKeys, folder: &Folder) -> Result<OwnFonts> {
    let load = |name: &FileName, origin, weight| {
        Font::load(&folder.file(&name.0), weight).map_err(|error| error.at(origin))
    };
    let one = |key, weight| {
        let key: Option<&Setting<FileName>> = Option::as_ref(key);
        key.map(|key| load(&key.value, &key.origin, weight)).transpose()
    };
    let fallback = keys
        .fallback
        .iter()
        .flat_map(|key| key.value.iter().map(|name| load(name, &key.origin, Weight::Regular)));
    let regular = one(&keys.regular, Weight::Regular)?;
    let is_variable = regular.as_ref().is_some_and(|font| font.variable_weight.is_some());
    Ok(OwnFonts {
        regular_made_bold: if is_variable { one(&keys.regular, Weight::Bold)? } else { None },
        regular,
        bold: one(&keys.bold, Weight::Bold)?,
        italic: one(&keys.italic, Weight::Regular)?,
        title: one(&keys.title, Weight::Bold)?,
        fallback: fallback.collect::<Result<_>>()?,
    })
}
