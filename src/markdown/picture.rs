//! A picture in Markdown: `![words](file.png)`, perhaps with `{width=40mm}` after it.

use super::Reader;
use crate::content::{SizedPicture, Width};
use crate::draw::Length;
use crate::error::{Result, quoted};
use percent_encoding::percent_decode_str;
use pulldown_cmark::Event;
use std::ops::Range;

/// So many characters are searched for the end of what looks like a picture.
const LONGEST_PICTURE: usize = 400;

/// Whether a path leads to another machine. One letter before a colon is a Windows drive.
fn is_remote(path: &str) -> bool {
    let is_scheme =
        |start: &str| start.len() > 1 && start.chars().all(|symbol| symbol.is_ascii_alphanumeric());
    path.split_once(':').is_some_and(|(start, _)| is_scheme(start))
        || path.replace('\\', "/").starts_with("//")
}

/// `my%20logo.png` is `my logo.png`.
pub fn decoded(path: &str) -> String {
    percent_decode_str(path).decode_utf8_lossy().into()
}

impl Reader<'_> {
    /// The picture that has just been opened at `span`, and where it ends in the file.
    pub(super) fn picture(
        &mut self,
        path: &str,
        span: Range<usize>,
    ) -> Result<(SizedPicture, usize)> {
        self.skip_description();
        let path = decoded(path);
        if is_remote(&path) {
            let message =
                format!("{} is an address, and nothing is fetched from a network", quoted(&path));
            let hint = "save the picture beside this file, and write its name here";
            return Err(self.fault(span, message).hint(hint));
        }
        if path.trim().is_empty() {
            let error = self.fault(span, "this picture names no file");
            return Err(error.hint("write it as `![a description](picture.png)`"));
        }
        let origin = self.origin(span.clone());
        let picture = self.surroundings.picture(&path).map_err(|error| error.at(&origin))?;
        let line = self.source.text[span.end..].lines().next().unwrap_or("");
        let spaced = line.trim_start();
        let braces = if spaced.starts_with("{width") { spaced } else { line };
        let Some((setting, after)) = braces.strip_prefix('{').and_then(|rest| rest.split_once('}'))
        else {
            return Ok((SizedPicture { picture, width: None }, span.end));
        };
        let end = span.end + line.len() - after.len();
        let width = self.width(setting).ok_or_else(|| {
            self.fault(span.end..end, format!("{} is not a picture's width", quoted(setting)))
                .hint("write `{width=40mm}`, or a share of the column: `{width=50%}`")
        })?;
        Ok((SizedPicture { picture, width: Some(width) }, end))
    }

    /// Markdown takes a picture whose name has a space for plain text, which nobody means.
    pub(super) fn check_is_no_picture(&self, span: &Range<usize>) -> Result<()> {
        let (before, rest) = self.source.text.split_at(span.start);
        let Some(rest) = rest.strip_prefix("![").filter(|_| !before.ends_with('\\')) else {
            return Ok(());
        };
        let rest: String =
            rest.chars().take(LONGEST_PICTURE).take_while(|&symbol| symbol != '\n').collect();
        let name = rest.split_once("](").and_then(|(_, rest)| rest.split_once(')'));
        let Some((name, _)) = name.filter(|(name, _)| name.contains(' ')) else { return Ok(()) };
        let error = self.fault(span.clone(), "this picture's name has a space");
        Err(error.hint(format!("put it in angle brackets: `![](<{name}>)`")))
    }

    /// The words in a picture's brackets are for those who cannot see it, and are not printed.
    fn skip_description(&mut self) {
        let mut open = 1;
        while open > 0 {
            match self.events.next() {
                Some((Event::Start(_), _)) => open += 1,
                Some((Event::End(_), _)) | None => open -= 1,
                Some(_) => {}
            }
        }
    }

    fn width(&self, setting: &str) -> Option<Width> {
        let value = setting.trim().strip_prefix("width")?.trim_start().strip_prefix('=')?;
        let value = value.trim().trim_matches('"');
        let Some(percent) = value.strip_suffix('%') else {
            let length = self.surroundings.length(value).ok()?;
            return (length > Length::ZERO).then_some(Width::Exactly(length));
        };
        let percent: f32 = percent.trim().parse().ok()?;
        (percent > 0.0 && percent <= 100.0).then_some(Width::Share(percent / 100.0))
    }
}
