//! The pictures that a Markdown page names.

use crate::markdown::parser;
use crate::markdown::picture::{addresses, decoded};
use std::ops::Range;

/// Their paths, which start from the page's folder.
pub fn paths(markdown: &str) -> Vec<String> {
    addresses(markdown).into_iter().map(|(address, _)| decoded(&address)).collect()
}

/// The page with the file called `new` in place of the picture at `old`. None if it spells that
/// path in a way that cannot be found.
pub fn renamed(markdown: &str, old: &str, new: &str) -> Option<String> {
    let parser = parser(markdown);
    let definitions = parser.reference_definitions().iter();
    let definitions = definitions.map(|(_, own)| (own.dest.to_string(), own.span.clone()));
    let mentions =
        addresses(markdown).into_iter().chain(definitions).filter(|(own, _)| decoded(own) == old);
    let places = mentions.filter_map(|(address, span)| {
        let start = span.start + markdown[span].rfind(&address)?;
        Some(start..start + address.len())
    });
    let mut places: Vec<Range<usize>> = places.collect();
    places.sort_unstable_by_key(|place| place.start);
    let address = new.replace(' ', "%20").replace('(', "%28").replace(')', "%29");
    let mut text = markdown.to_owned();
    for place in places.into_iter().rev() {
        text.replace_range(place, &address);
    }
    paths(&text).iter().all(|path| path != old).then_some(text)
}

#[cfg(test)]
#[test]
fn a_picture_is_renamed_wherever_it_is_shown_and_nowhere_else() {
    let page = |name: &str| {
        format!("a b.png ![a%20b.png]({name}) `![](a%20b.png)` ![][x] ![](c.png)\n\n[x]: {name}\n")
    };
    assert_eq!(paths(&page("a%20b.png")), ["a b.png", "a b.png", "c.png"]);
    assert_eq!(renamed(&page("a%20b.png"), "a b.png", "a b-2.png"), Some(page("a%20b-2.png")));
}
