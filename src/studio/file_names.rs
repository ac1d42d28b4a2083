//! The names under which the studio may write in the spec's folder.

use super::store::{Store, differ_only_in_case};
use crate::spec::is_plain_file_name;
use crate::world::{File, Folder, Limit};

const LONGEST_STEM: usize = 80;

/// A path's folder, with its last slash if it has one, and the name that follows.
pub fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(['/', '\\']).map_or(0, |slash| slash + 1))
}

/// A path in one spelling, so that `./a\b.png` is `a/b.png`.
pub fn normalised(path: &str) -> String {
    Vec::from_iter(path.split(['/', '\\']).filter(|&part| part != ".")).join("/")
}

/// The stem and the ending of a name, without any folder or anything that some system forbids.
fn plain_parts(path: &str) -> (String, &str) {
    let (_, name) = split_folder(path);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_plain = |symbol: char| symbol.is_alphanumeric() || " -_.()".contains(symbol);
    let stem: String = stem.chars().map(|own| if is_plain(own) { own } else { '-' }).collect();
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].trim_matches(['.', ' ', '-']);
    let stem = if is_plain_file_name(stem) { stem.into() } else { format!("file-{stem}") };
    (stem, ending)
}

/// Whether two files have one name, whatever their folders and their letter case.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] =
        [one, other].map(plain_parts).map(|(stem, ending)| format!("{stem}.{ending}"));
    one.to_lowercase() == other.to_lowercase()
}

pub fn holds(file: &File, bytes: &[u8]) -> bool {
    file.is_file() && file.read(Limit::PUZZLES).is_ok_and(|own| own == bytes)
}

/// A path within `subfolder` for a file called `name`: one that is free, or has these very bytes.
pub fn free_name(subfolder: &str, name: &str, bytes: &[u8], folder: &Folder) -> String {
    let (stem, ending) = plain_parts(name);
    let serves = |file: &File| !file.exists() || holds(file, bytes);
    first_serving(&format!("{subfolder}{stem}"), ending, folder, serves)
}

/// A name for a new file, which nothing in the folder has.
pub fn unused_name(stem: &str, ending: &str, folder: &Folder) -> String {
    first_serving(stem, ending, folder, |file| !file.exists())
}

/// The first of `stem.ending`, `stem-2.ending` and so on that `serves`. It never differs from another
/// file's name only in letter case, since the two could not be copied to Windows or macOS.
fn first_serving(
    stem: &str,
    ending: &str,
    folder: &Folder,
    serves: impl Fn(&File) -> bool,
) -> String {
    let usual = format!("{stem}.{ending}");
    let others = folder.file(&usual).folder().files();
    let has_twin =
        |file: &File| others.iter().any(|other| differ_only_in_case(&other.path, &file.path));
    let mut paths =
        [usual].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{ending}")));
    let is_fit = |path: &String| {
        let file = folder.file(path);
        !has_twin(&file) && serves(&file)
    };
    paths.find(is_fit).unwrap_or_default()
}

/// Where the old version of a file is kept. It keeps its ending, so that it can be chosen again.
pub fn name_for_old(path: &str, folder: &Folder) -> String {
    let (stem, ending) = path.rsplit_once('.').unwrap_or((path, ""));
    let mut paths = (1..).map(|number| format!("{stem}.old-{number}.{ending}"));
    paths.find(|path| !folder.file(path).exists()).unwrap_or_default()
}

/// Whether a normalised path stays within the folder, with no link on the way that could lead out.
pub fn is_within(path: &str, folder: &Folder, store: &dyn Store) -> bool {
    let mut ends = path.match_indices('/').map(|(slash, _)| slash).chain([path.len()]);
    path.split('/').all(is_plain_file_name)
        && ends.all(|end| !store.is_link(&folder.file(&path[..end]).path))
}
