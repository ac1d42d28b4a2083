//! Whether the fonts can print the user's text.

use crate::error::{Error, Origin, Result};
use crate::spec::Book;

/// A character that no font has would print as a box.
pub fn check(book: &Book) -> Result<()> {
    let mut texts: Vec<(&str, Option<&str>, &Origin)> = vec![];
    let of_book = [
        ("title", Some(&book.title)),
        ("subtitle", book.subtitle.as_ref()),
        ("author", book.author.as_ref()),
        ("isbn", book.isbn.as_ref()),
        ("copyright", book.copyright.as_ref()),
        ("introduction", book.introduction.as_ref()),
        ("seed", book.imprint.as_ref()),
    ];
    texts.extend(
        of_book.map(|(key, text)| (key, text.map(String::as_str), book.origins.of(&[key]))),
    );
    texts.extend(
        book.sections
            .iter()
            .map(|section| ("title", section.title.as_deref(), section.origins.of(&["title"]))),
    );
    texts.extend(
        book.words
            .own
            .iter()
            .map(|(key, origin)| (key.as_str(), Some(book.words.get(key)), origin)),
    );
    if let Some(cover) = &book.cover {
        let of_cover = [
            ("title", Some(&cover.title)),
            ("subtitle", cover.subtitle.as_ref()),
            ("author", cover.author.as_ref()),
            ("blurb", cover.blurb.as_ref()),
        ];
        texts.extend(
            of_cover.map(|(key, text)| (key, text.map(String::as_str), cover.origins.of(&[key]))),
        );
    }
    for (key, text, origin) in texts {
        if let Some(character) = text.and_then(|text| book.style.missing(text)) {
            let message = format!(
                "no font has the character {character:?} (U+{:04X}) in `{key}`",
                u32::from(character)
            );
            return Err(Error::request(message).at(origin).hint(
                "remove it, or name a font that has it: `fonts = { fallback = \"MyFont.ttf\" }`",
            ));
        }
    }
    Ok(())
}
