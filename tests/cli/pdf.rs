//! Reads a written PDF back: its glyphs and lines with their places, as a viewer would find them.

use lopdf::{Dictionary, Document, Object};
use serde_json::Value;
use std::collections::HashMap;

pub struct Pdf {
    pub file: Document,
    pub pages: Vec<Page>,
}

/// Measures are in points from the top left.
#[derive(Default)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub glyphs: Vec<Glyph>,
    /// Every point of every path.
    pub points: Vec<(f32, f32)>,
    pub shapes: Vec<Shape>,
    pub operators: Vec<String>,
    /// Each colour that is set: one number for a grey, three for RGB, four for CMYK.
    pub colours: Vec<Vec<f32>>,
    /// Its text as a viewer copies it, with a line break wherever the baseline moves.
    pub copied: String,
    pub dictionary: Dictionary,
}

/// One run of a path, from a move to the next.
pub struct Shape {
    pub points: Vec<(f32, f32)>,
    /// The width of the line that is set when it is drawn.
    pub weight: f32,
}

pub struct Glyph {
    pub character: char,
    /// The middle of a digit's ink, near enough.
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub font: String,
    /// As in [`Page::colours`].
    pub colour: Vec<f32>,
}

struct Font {
    name: String,
    characters: HashMap<u16, String>,
    widths: HashMap<u16, f32>,
}

type Matrix = [f32; 6];

fn apply(m: Matrix, x: f32, y: f32) -> (f32, f32) {
    (m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5])
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().filter_map(|object| object.as_float().ok()).collect()
}

/// A text string, as bookmarks and metadata hold them.
pub fn string(object: &Object) -> String {
    lopdf::decode_text_string(object).unwrap()
}

fn font(file: &Document, font: &Dictionary) -> Font {
    let map = font
        .get_deref(b"ToUnicode", file)
        .unwrap()
        .as_stream()
        .unwrap()
        .get_plain_content()
        .unwrap();
    let hex = |word: &str| u32::from_str_radix(word.trim_matches(['<', '>']), 16).ok();
    let text = |word: &str| {
        let units = word.trim_matches(['<', '>']).as_bytes().chunks(4);
        let units = units.map(|unit| Some(hex(str::from_utf8(unit).ok()?)? as u16));
        String::from_utf16(&units.collect::<Option<Vec<_>>>()?).ok()
    };
    let pairs = String::from_utf8(map).unwrap();
    let pairs = pairs
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(code, to)| Some((hex(code)? as u16, text(to)?)));
    let inner = font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0].as_dict().unwrap();
    let descriptor = inner.get_deref(b"FontDescriptor", file).unwrap().as_dict().unwrap();
    assert!(descriptor.has(b"FontFile2") || descriptor.has(b"FontFile3"), "a font is not embedded");
    let runs = inner.get(b"W").unwrap().as_array().unwrap().chunks(2);
    let widths = runs.flat_map(|run| {
        (run[0].as_i64().unwrap() as u16..).zip(numbers(run[1].as_array().unwrap()))
    });
    let name =
        String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap()).into_owned();
    assert!(name.find('+') == Some(6), "{name} is not subset");
    Font { name, characters: pairs.collect(), widths: widths.collect() }
}

impl Pdf {
    /// Also insists that every font is embedded and subset.
    pub fn read(bytes: &[u8]) -> Self {
        let file = Document::load_mem(bytes).unwrap();
        let first = file.page_iter().next().unwrap();
        let fonts: HashMap<Vec<u8>, Font> = file
            .get_page_fonts(first)
            .unwrap()
            .into_iter()
            .map(|(id, about)| (id, font(&file, about)))
            .collect();
        let pages = file.page_iter().map(|id| Page::read(&file, id, &fonts)).collect();
        Self { file, pages }
    }

    pub fn page(&self, number: &Value) -> &Page {
        &self.pages[super::number(number) - 1]
    }

    /// All that draws the user's PDF pages and SVGs.
    pub fn form_operations(&self) -> Vec<lopdf::content::Operation> {
        let streams = self.file.objects.values().filter_map(|object| object.as_stream().ok());
        let contents = streams
            .filter(|stream| stream.dict.has(b"BBox"))
            .map(|form| form.decompressed_content().unwrap());
        contents
            .flat_map(|content| lopdf::content::Content::decode(&content).unwrap().operations)
            .collect()
    }

    /// Each colour that is set in the user's PDF pages and SVGs.
    pub fn form_colours(&self) -> Vec<Vec<f32>> {
        let is_colour = |operator: &str| ["g", "rg", "k"].contains(&&*operator.to_lowercase());
        let settings =
            self.form_operations().into_iter().filter(|operation| is_colour(&operation.operator));
        settings.map(|operation| numbers(&operation.operands)).collect()
    }

    /// Whether these bytes are anywhere in it, once all its streams are unpacked.
    pub fn holds(&self, wanted: &[u8]) -> bool {
        let (mut file, mut plain) = (self.file.clone(), vec![]);
        file.decompress();
        file.save_to(&mut plain).unwrap();
        plain.windows(wanted.len()).any(|part| part == wanted)
    }

    /// The pictures in it.
    pub fn images(&self) -> Vec<&lopdf::Stream> {
        let streams = self.file.objects.values().filter_map(|object| object.as_stream().ok());
        streams.filter(|stream| stream.dict.has(b"Width")).collect()
    }

    pub fn bookmarks(&self) -> Vec<(usize, String, usize)> {
        self.file
            .get_toc()
            .unwrap()
            .toc
            .into_iter()
            .map(|entry| (entry.level, entry.title, entry.page))
            .collect()
    }
}

impl Page {
    fn read(file: &Document, id: lopdf::ObjectId, fonts: &HashMap<Vec<u8>, Font>) -> Self {
        let dictionary = file.get_dictionary(id).unwrap().clone();
        let media = numbers(dictionary.get(b"MediaBox").unwrap().as_array().unwrap());
        let mut page = Self { width: media[2], height: media[3], dictionary, ..Self::default() };
        let flip = [1.0, 0.0, 0.0, -1.0, 0.0, page.height];
        let (mut stack, mut matrix, mut line, mut font) = (vec![], flip, flip, None);
        let (mut fill, mut weight) = (vec![0.0], 1.0);
        let (mut baseline, mut is_replaced) = (0.0, false);
        for operation in file.get_and_decode_page_content(id).unwrap().operations {
            let (operands, values) = (&operation.operands, numbers(&operation.operands));
            match operation.operator.as_str() {
                "q" => stack.push((matrix, fill.clone())),
                "Q" => (matrix, fill) = stack.pop().unwrap(),
                "g" | "rg" | "k" => {
                    fill = values.clone();
                    page.colours.push(values);
                }
                "G" | "RG" | "K" => page.colours.push(values),
                "cm" => {
                    let turn = [matrix[0], matrix[1], matrix[2], matrix[3], 0.0, 0.0];
                    let (across, up, origin) = (
                        apply(turn, values[0], values[1]),
                        apply(turn, values[2], values[3]),
                        apply(matrix, values[4], values[5]),
                    );
                    matrix = [across.0, across.1, up.0, up.1, origin.0, origin.1];
                }
                "w" => weight = values[0],
                operator @ ("m" | "l" | "c") => {
                    let points = values.chunks(2).map(|point| apply(matrix, point[0], point[1]));
                    page.points.extend(points.clone());
                    page.shapes.extend((operator == "m").then(|| Shape { points: vec![], weight }));
                    page.shapes.last_mut().unwrap().points.extend(points);
                }
                "Tf" => font = Some((&fonts[operands[0].as_name().unwrap()], values[0])),
                "Tm" => {
                    line = values.try_into().unwrap();
                    let y = apply(matrix, line[4], line[5]).1;
                    // An accent may stand higher than the letter whose text it shares.
                    let is_accent =
                        is_replaced && page.operators.last().is_some_and(|last| last != "BDC");
                    if !is_accent
                        && (y - std::mem::replace(&mut baseline, y)).abs() > 1.0
                        && !is_replaced
                    {
                        page.copied.push('\n');
                    }
                }
                "BDC" => {
                    page.copied +=
                        &string(operands[1].as_dict().unwrap().get(b"ActualText").unwrap());
                    is_replaced = true;
                }
                "EMC" => is_replaced = false,
                "TJ" => {
                    let ((font, size), mut pen) = (font.unwrap(), 0.0);
                    for item in operands[0].as_array().unwrap() {
                        pen -= item.as_float().unwrap_or(0.0);
                        for code in item
                            .as_str()
                            .unwrap_or(&[])
                            .chunks(2)
                            .map(|code| u16::from_be_bytes([code[0], code[1]]))
                        {
                            let middle = apply(
                                line,
                                (pen + font.widths[&code] / 2.0) * size / 1000.0,
                                size * 0.32,
                            );
                            let (x, y) = apply(matrix, middle.0, middle.1);
                            page.glyphs.push(Glyph {
                                character: font.characters[&code].chars().next().unwrap(),
                                x,
                                y,
                                size,
                                font: font.name.clone(),
                                colour: fill.clone(),
                            });
                            if !is_replaced {
                                page.copied += &font.characters[&code];
                            }
                            pen += font.widths[&code];
                        }
                    }
                }
                _ => {}
            }
            page.operators.push(operation.operator);
        }
        page
    }

    /// One of its boxes, in inches: left, bottom, right and top.
    pub fn inches(&self, name: &str) -> [f32; 4] {
        let corners = numbers(self.dictionary.get(name.as_bytes()).unwrap().as_array().unwrap());
        std::array::from_fn(|at| (corners[at] / 72.0 * 1000.0).round() / 1000.0)
    }

    pub fn text(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.character).collect()
    }

    /// The 9x9 grid in a reported box, from the glyphs that pass `wanted`. Each must be centred.
    pub fn grid(&self, area: &Value, wanted: impl Fn(&Glyph) -> bool) -> String {
        let [left, top, width, height] = [0, 1, 2, 3].map(|at| area[at].as_f64().unwrap() as f32);
        let mut cells = ['.'; 81];
        for glyph in self.glyphs.iter().filter(|glyph| wanted(glyph)) {
            let (column, row) = ((glyph.x - left) / width * 9.0, (glyph.y - top) / height * 9.0);
            if (0.0..9.0).contains(&column) && (0.0..9.0).contains(&row) {
                assert!(
                    (column.fract() - 0.5).abs() < 0.06 && (row.fract() - 0.5).abs() < 0.06,
                    "a digit is off centre"
                );
                assert_eq!(
                    std::mem::replace(
                        &mut cells[row as usize * 9 + column as usize],
                        glyph.character
                    ),
                    '.'
                );
            }
        }
        cells.iter().collect()
    }

    pub fn annotations<'a>(&'a self, pdf: &'a Pdf) -> impl Iterator<Item = &'a Dictionary> {
        let all =
            self.dictionary.get(b"Annots").into_iter().flat_map(|all| all.as_array().unwrap());
        all.map(|link| pdf.file.get_dictionary(link.as_reference().unwrap()).unwrap())
    }

    /// The pages, from 1, that its links lead to.
    pub fn links(&self, pdf: &Pdf) -> Vec<usize> {
        let target = |link: &Dictionary| {
            link.get(b"Dest").unwrap().as_array().unwrap()[0].as_reference().unwrap()
        };
        self.annotations(pdf)
            .map(|link| pdf.file.page_iter().position(|id| id == target(link)).unwrap() + 1)
            .collect()
    }
}
