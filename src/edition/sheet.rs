//! How many puzzles fill one sheet of paper.

use super::Edition;
use crate::error::Result;
use crate::layout;
use crate::monitor::Monitor;
use crate::spec::Book;

/// `with_count` gives the sheet with any number of puzzles, or with its usual number. The user's
/// own words and messages take as many puzzles as they need.
pub fn filling_count(with_count: impl Fn(Option<usize>) -> Result<Book>) -> Result<usize> {
    let usual = with_count(None)?;
    if let Some(count) =
        usual.sections.iter().filter_map(|own| own.loaded_material()?.count()).max()
    {
        return Ok(count);
    }
    let most = layout::sheet_capacity(&layout::check(&usual)?)?;
    let pages = usual.format.fold.signature();
    let messages = usual.sections.iter().map(|own| own.messages.len()).max().unwrap_or(0);
    if messages > 0 && pages == 1 {
        return Ok(messages);
    }
    let has_more_pages = messages > 0
        || usual.parts.hints
        || usual.sections.iter().any(|own| own.symbols.are_pictures());
    if pages == 1 || !has_more_pages || usual.numbering.versions.is_some() {
        return Ok(most);
    }
    // Only the puzzles themselves show how long their hints are.
    for count in (1..=most).rev() {
        let edition = Edition::compose(with_count(Some(count))?, &Monitor::new())?;
        if edition.layout.pages.page_count <= pages {
            return Ok(count);
        }
    }
    Ok(most)
}
