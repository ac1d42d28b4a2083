//! Links to puzz.link, pzv.jp and any other site that runs pzpr: `p?slither/5/5/a8cg7137dg7b0`.
//!
//! After the `?` come the genre, any flags, the columns, the rows and the body, with slashes between.

use super::{Body, damaged};
use crate::error::{Error, Result, quoted};
use crate::kinds::reading::foreign;
use crate::kinds::{GridSize, KindRef, Record};
use crate::named::Named;

/// None if it is no link of pzpr.
pub fn read_link(link: &str) -> Option<Result<Record>> {
    let (page, query) = link.rsplit_once('?')?;
    let (genre, rest) = query.split(['&', '#', ',']).find_map(|part| part.split_once('/'))?;
    // The editor and the player are asked for as `m+slither`, `slither_edit` or `slither_play`.
    let genre = genre.trim_start_matches("m+").split('_').next()?;
    let known = KindRef::all().iter().find_map(|&kind| {
        Some((kind, kind.about().genre.filter(|known| known.names.contains(&genre))?))
    });
    let Some((kind, known)) = known else {
        let is_pzpr = page.ends_with("/p") || page.ends_with("/p.html");
        return is_pzpr.then(|| Err(unknown(genre)));
    };
    Some(size_and_body(kind, rest).and_then(|(size, mut body)| {
        let record = (known.read)(size, &mut body)?;
        // Only a slash, or the end of a sentence, may follow the last cell.
        let is_whole = body.0.trim_matches(['/', '.', '!', ':', '*', '|']).is_empty();
        is_whole.then(|| Record { kind: kind.id().into(), ..record }).ok_or_else(damaged)
    }))
}

/// The error for a saved game, or for a genre whose rules no kind has.
pub fn unknown(genre: &str) -> Error {
    if genre.starts_with("pzprv3") {
        return Error::failure("this is a saved game of pzprv3, which cannot be read")
            .hint("open it at puzz.link, and copy its link from File, Export URL");
    }
    foreign(&format!("the rules of puzz.link's {}", quoted(genre)))
}

fn size_and_body(kind: KindRef, text: &str) -> Result<(GridSize, Body<'_>)> {
    let mut parts = text.trim_start_matches('/').splitn(3, '/');
    let mut side = || match parts.next().ok_or_else(damaged)? {
        flag if flag.starts_with(char::is_alphabetic) => {
            Err(foreign(&format!("the variant rule {}", quoted(flag))))
        }
        side => side.parse().ok().filter(|&side| side > 0).ok_or_else(damaged),
    };
    let size = GridSize { columns: side()?, rows: side()? };
    // A Kakuro's link leaves out a row and a column, so a small size is judged with the record.
    if size.columns.max(size.rows) > 16 {
        kind.check_size(size, kind.about().readable_sizes).map_err(Error::into_failure)?;
    }
    Ok((size, Body(parts.next().unwrap_or(""))))
}
