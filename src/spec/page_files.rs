//! Reading the user's page files and pictures, each once however often it is used.

use super::format::Format;
use super::node::{Node, Raw};
use super::value::Value;
use crate::content::Block;
use crate::draw::{Length, PdfPage, Picture, is_pdf};
use crate::error::{Error, Origin, Result, Source};
use crate::markdown::{self, Surroundings};
use crate::message::either;
use crate::text::Words;
use crate::world::{File, Folder, LazyDigest, Limit};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PageFileType {
    Markdown,
    Picture,
    Pdf,
}

impl PageFileType {
    /// The usual ones. A picture or a PDF is told by its content, whatever its name ends in.
    pub const ENDINGS: [(&str, PageFileType); 11] = [
        ("md", PageFileType::Markdown),
        ("markdown", PageFileType::Markdown),
        ("png", PageFileType::Picture),
        ("jpg", PageFileType::Picture),
        ("jpeg", PageFileType::Picture),
        ("jfif", PageFileType::Picture),
        ("webp", PageFileType::Picture),
        ("svg", PageFileType::Picture),
        // These are refused with the way to get a JPEG.
        ("heic", PageFileType::Picture),
        ("heif", PageFileType::Picture),
        ("pdf", PageFileType::Pdf),
    ];

    const ADVICE: &str =
        "save it as Markdown (.md), as a PDF, or as a JPEG, PNG, WebP or SVG picture";

    fn of_file(file: &File, name: &str) -> Result<Self> {
        let by_name = Self::of(name);
        if by_name == Some(PageFileType::Markdown) {
            return Ok(PageFileType::Markdown);
        }
        let start = file.read_start(Limit::PDF)?;
        let by_content = if Picture::is_recognised(&start) {
            Some(PageFileType::Picture)
        } else {
            is_pdf(&start).then_some(PageFileType::Pdf)
        };
        by_content
            .or(by_name)
            .ok_or_else(|| Error::request(format!("{file} is not a page file")).hint(Self::ADVICE))
    }

    pub fn of(name: &str) -> Option<Self> {
        let (_, own) = name.rsplit_once('.')?;
        let known = Self::ENDINGS.iter().find(|(ending, _)| ending.eq_ignore_ascii_case(own));
        known.map(|&(_, file_type)| file_type)
    }
}

pub struct PageFile {
    /// As the spec has it.
    pub name: String,
    pub origin: Origin,
    pub content: FileContent,
}

pub enum FileContent {
    Text(Vec<Block>),
    Picture(Arc<Picture>),
    Pdf(Vec<Arc<PdfPage>>),
}

impl PageFile {
    /// Whether its name says that it is one, or else it is a few words that are no legal notice.
    pub fn is_dedication(&self) -> bool {
        const LONGEST: usize = 300;
        const SIGNS_OF_A_NOTICE: [&str; 5] = ["©", "(c)", "copyright", "imprint", "isbn"];
        let name = self.name.rsplit(['/', '\\']).next().unwrap_or("").to_lowercase();
        let is_a_few_words = |words: String| {
            let is_shown = |sign: &&str| words.contains(sign) || name.contains(sign);
            words.chars().count() <= LONGEST && !SIGNS_OF_A_NOTICE.iter().any(is_shown)
        };
        name.contains("dedication")
            || matches!(&self.content, FileContent::Text(blocks)
                if matches!(&blocks[..], [Block::Paragraph(text)] if is_a_few_words(text.words().to_lowercase())))
    }
}

impl std::fmt::Debug for PageFile {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.name)
    }
}

pub struct PageFiles<'a> {
    folder: &'a Folder,
    format: &'a Format,
    words: Words,
    pages: HashMap<PathBuf, Arc<PageFile>>,
    pictures: HashMap<PathBuf, Arc<Picture>>,
}

impl<'a> PageFiles<'a> {
    pub fn new(folder: &'a Folder, format: &'a Format, words: Words) -> Self {
        Self { folder, format, words, pages: HashMap::new(), pictures: HashMap::new() }
    }

    /// A picture in the ink of the book's pages.
    pub fn picture(&mut self, file: &File) -> Result<Arc<Picture>> {
        if let Some(known) = self.pictures.get(&file.path) {
            return Ok(known.clone());
        }
        let picture = self.in_the_ink_of_the_pages(&Picture::load(file)?);
        self.pictures.insert(file.path.clone(), picture.clone());
        Ok(picture)
    }

    pub fn in_the_ink_of_the_pages(&self, picture: &Picture) -> Arc<Picture> {
        if !self.format.is_black_only() {
            return Arc::new(picture.clone());
        }
        self.folder.world.cached(&picture.name, picture, || Arc::new(picture.greyed()))
    }

    /// `origin` is where the spec names it.
    pub fn page(&mut self, name: &str, origin: &Origin) -> Result<Arc<PageFile>> {
        let file = self.folder.file(name);
        if let Some(known) = self.pages.get(&file.path) {
            return Ok(known.clone());
        }
        let content = PageFileType::of_file(&file, name).and_then(|file_type| match file_type {
            PageFileType::Markdown => self.text(&file).map(FileContent::Text),
            PageFileType::Picture => self.picture(&file).map(FileContent::Picture),
            PageFileType::Pdf => self.pdf(&file).map(FileContent::Pdf),
        });
        let content = content.map_err(|error| {
            let error = error.into_request().at(origin);
            if file.exists() {
                error
            } else {
                error.hint(either(
                    "a file's name starts from the spec's folder",
                    "add that file, or choose another",
                ))
            }
        })?;
        let page = Arc::new(PageFile { name: name.into(), origin: origin.clone(), content });
        self.pages.insert(file.path, page.clone());
        Ok(page)
    }

    fn text(&mut self, file: &File) -> Result<Vec<Block>> {
        let source = Source { name: file.to_string(), text: file.read_text(Limit::TEXT_PAGES)? };
        let mut beside = BesideText { files: self, folder: file.folder() };
        let blocks = markdown::read(&Arc::new(source), &mut beside)?;
        if blocks.iter().all(|block| matches!(block, Block::PageBreak)) {
            let error = Error::request(format!("{file} has nothing to print"));
            return Err(error.hint("write something in it, or leave it out of the book"));
        }
        Ok(blocks)
    }

    fn pdf(&self, file: &File) -> Result<Vec<Arc<PdfPage>>> {
        PdfPage::load_all(file, self.format.bleed().outer, self.format.is_black_only())
    }
}

/// A Markdown file's pictures are named from its own folder.
struct BesideText<'a, 'b> {
    files: &'a mut PageFiles<'b>,
    folder: Folder,
}

impl Surroundings for BesideText<'_, '_> {
    fn picture(&mut self, path: &str) -> Result<Arc<Picture>> {
        let file = self.folder.file(path);
        self.files.picture(&file).map_err(|error| {
            if file.exists() {
                error
            } else {
                error.hint(either(
                    "a picture's name starts from this file's folder",
                    "add a picture of that name, with Add files… under the list that has this page",
                ))
            }
        })
    }

    fn embedded_picture(&mut self, bytes: &[u8], name: String) -> Result<Arc<Picture>> {
        let read = || Picture::from_bytes(bytes, name.clone());
        let picture = self.folder.world.try_cached(&name, &LazyDigest::new(bytes), read)?;
        Ok(self.files.in_the_ink_of_the_pages(&picture))
    }

    fn words(&self) -> &Words {
        &self.files.words
    }

    fn length(&self, text: &str) -> Result<Length> {
        Length::read(&Node { raw: Raw::Scalar(text.into()), origin: Origin::Nowhere })
    }
}
