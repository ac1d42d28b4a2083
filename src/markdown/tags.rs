//! What HTML's tags mean on a printed page.

use super::html::HtmlTag;
use super::tree::Element;
use crate::draw::Align;
use crate::text::Script;

/// The elements that part the text around them into paragraphs.
pub const BLOCKS: &str = "address article aside blockquote body caption center dd details div dl dt \
    figcaption figure footer h1 h2 h3 h4 h5 h6 head header hr html li main nav ol p pre section \
    summary table tbody td tfoot th thead tr ul";
/// The names that are tags even with no end tag. A lone `<title>` or `<address>` may be a blank for
/// the reader to fill in.
pub const NEVER_WORDS: &str = "aside b blockquote br center dd div dl dt em figcaption font h1 h2 h3 \
    h4 h5 h6 hr i img li ol p pre span strong sub sup table tbody td tfoot th thead tr u ul wbr";
/// The elements whose text is never read as Markdown.
pub const ONLY_HTML: &str = "dl h1 h2 h3 h4 h5 h6 ol p pre table ul";
/// The attributes that need no value, or often have an empty one.
pub const FLAGS: &str = "allowfullscreen alt autoplay checked class controls disabled hidden href id \
    loop markdown muted noshade nowrap open reversed src style title";
/// The elements whose text a browser does not show.
const UNSEEN: &str = "head iframe noscript script style template title";
/// The elements that have no content, and so no end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";

/// Whether `name` is one of `names`, which have a space between them.
pub fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|own| own == name)
}

/// The open elements that a start tag ends, since HTML lets their end tags be left out.
pub fn ended_by(name: &str) -> &'static [&'static str] {
    match name {
        "a" => &["a"],
        "p" => &["p"],
        "li" => &["li"],
        "dt" | "dd" => &["dt", "dd"],
        "td" | "th" => &["td", "th"],
        "tr" => &["tr", "td", "th"],
        _ => &[],
    }
}

impl HtmlTag {
    pub fn is_hidden(&self) -> bool {
        is_among(&self.name, UNSEEN)
            || self.attribute("hidden").is_some()
            || self.has_style("display", "none")
            || self.has_style("visibility", "hidden")
    }

    fn has_style(&self, property: &str, value: &str) -> bool {
        self.style(property).is_some_and(|own| own.to_ascii_lowercase().starts_with(value))
    }

    pub fn breaks_page(&self) -> bool {
        ["page-break-before", "page-break-after"].iter().any(|own| self.has_style(own, "always"))
            || ["break-before", "break-after"].iter().any(|own| self.has_style(own, "page"))
    }

    /// What it opens; none if it holds nothing.
    pub fn element(&self) -> Option<Element> {
        let name = self.name.as_str();
        if is_among(name, VOID) || (self.is_empty && !matches!(name, "td" | "th")) {
            return None;
        }
        let number = |attribute| self.attribute(attribute).and_then(|own| own.parse::<u32>().ok());
        let span = |attribute| number(attribute).map_or(1, |span| span.max(1) as usize);
        Some(match name {
            _ if self.is_hidden() => Element::Hidden,
            "ul" => Element::List(None),
            "ol" => Element::List(Some(number("start").map_or(1, u64::from))),
            "li" => Element::Item,
            "table" => Element::Table(vec![]),
            "tr" => Element::Row,
            "td" | "th" => Element::Cell {
                is_heading: name == "th",
                align: self.align(),
                columns: span("colspan"),
                rows: span("rowspan"),
            },
            // Any other would take in all the rest of the file.
            _ if !self.has_end => return None,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Element::Heading(name[1..].parse().ok()?),
            "blockquote" => Element::Quotation,
            "aside" => Element::Callout(None),
            "pre" => Element::Code,
            "figcaption" => Element::Caption,
            "a" => self.attribute("href").map_or(Element::Plain, |to| Element::Link(to.into())),
            "summary" | "dt" | "caption" => Element::Label,
            "b" | "strong" => Element::Bold,
            "i" | "em" | "cite" | "dfn" | "var" => Element::Italic,
            "s" | "del" | "strike" => Element::Struck,
            "code" | "kbd" | "samp" | "tt" => Element::InlineCode,
            "sup" => Element::Script(Script::Raised),
            "sub" => Element::Script(Script::Lowered),
            _ => Element::Plain,
        })
    }

    fn align(&self) -> Align {
        let align = self.style("text-align").or(self.attribute("align")).unwrap_or_default();
        match align.to_ascii_lowercase().as_str() {
            "center" => Align::Centre,
            "right" => Align::Right,
            _ => Align::Left,
        }
    }
}
