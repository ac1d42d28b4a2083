use super::*;
use crate::content::Width;
use crate::draw::Emphasis;
use crate::text::Inline;
use proptest::prelude::*;

/// Gives one picture for any path, and notes the paths.
#[derive(Default)]
struct Asked(Vec<String>);

impl Surroundings for Asked {
    fn picture(&mut self, path: &str) -> Result<Arc<Picture>> {
        self.0.push(path.into());
        Picture::load(&crate::disk::file("tests/images/classic.png".as_ref())).map(Arc::new)
    }

    fn length(&self, text: &str) -> Result<Length> {
        let millimetres = text.strip_suffix("mm").and_then(|number| number.parse().ok());
        millimetres.map(Length::mm).ok_or_else(|| Error::request("no length"))
    }
}

fn read_with(text: &str, asked: &mut Asked) -> Result<Vec<Block>> {
    read(&Arc::new(Source { name: "page.md".into(), text: text.into() }), asked)
}

/// The blocks in a short notation: `/` for italics, `*` for bold, `@` for a link.
fn outline(text: &str) -> String {
    described(&read_with(text, &mut Asked::default()).unwrap())
}

fn described(blocks: &[Block]) -> String {
    let words = |text: &Text| -> String {
        let run = |run: &Inline| match run {
            Inline::Marked(words, marks) => {
                let sign = match marks.emphasis {
                    None => "",
                    Some(Emphasis::Italic) => "/",
                    Some(Emphasis::Bold) => "*",
                    Some(Emphasis::BoldItalic) => "*/",
                };
                format!("{}{sign}{words}{sign}", if marks.address.is_some() { "@" } else { "" })
            }
            Inline::Text(words) => words.clone(),
            Inline::Symbol(_) => unreachable!(),
        };
        text.runs.iter().map(run).collect()
    };
    let block = |block: &Block| match block {
        Block::Heading(text) => format!("{:?}({})", text.role, words(text)),
        Block::Paragraph(text) => words(text),
        Block::List { items, .. } => items
            .iter()
            .map(|item| format!("[{} {}]", item.marker, described(&item.blocks)))
            .collect(),
        Block::Quotation(inner) => format!("«{}»", described(inner)),
        Block::Table(table) => {
            let row = |row: &Vec<Text>| row.iter().map(words).collect::<Vec<_>>().join(",");
            format!(
                "{:?} {}",
                table.columns,
                table.rows.iter().map(row).collect::<Vec<_>>().join(";")
            )
        }
        Block::Pictures(row) => format!("{} pictures", row.len()),
        Block::PageBreak => "break".into(),
        _ => "divider".into(),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join(" | ")
}

#[test]
fn each_part_of_markdown_becomes_its_block() {
    for (text, wanted) in [
        ("## A\n### B\n#### C", "ChapterTitle(A) | Subheading(B) | MinorHeading(C)"),
        ("a *b* **c** ***d***\ne  \nf", "a /b/ *c* */d*/ e\nf"),
        ("3. a\n   - b\n4. c", "[3. a | [• b]][4. c]"),
        ("> a\n>\n> b", "«a | b»"),
        ("a|b\n:-:|--:\n1|\n2 \\| 3|4", "[Centre, Right] a,b;1,;2 | 3,4"),
        ("a\n\n---\n\nb\n\n\\pagebreak\n\nc\n\n* * *", "a | break | b | break | c | divider"),
        ("a\n\\pagebreak\nb \\pagebreak", "a  | break | b \\pagebreak"),
        ("---\ntitle: A\n---\n## B", "ChapterTitle(B)"),
        ("---\n# A\n\n---\nb", "break | ChapterTitle(A) | break | b"),
        ("![](a.png) {width=5mm} b \\![](a b.png)", "1 pictures | b ![](a b.png)"),
        ("a ![x](a.png) ![y *z*](b.png){width=5mm} b", "a  | 2 pictures | b"),
    ] {
        assert_eq!(outline(text), wanted);
    }
}

#[test]
fn a_link_prints_its_address_once_and_leads_only_to_the_web() {
    for (text, wanted) in [
        ("[shop](https://a.example/b/)", "@shop (a.example/b)"),
        ("<https://a.example> <b@a.example>", "@https://a.example @b@a.example"),
        ("[a.example](https://a.example)", "@a.example"),
        ("[run](javascript:go) [up](#top)", "run (javascript:go) up"),
    ] {
        assert_eq!(outline(text), wanted);
    }
}

#[test]
fn raw_html_stays_text_and_loads_nothing() {
    let mut asked = Asked::default();
    let text = "a <b>b</b> <img src='x.png'>\n\n<script>\ngo()\n</script>\n\n<!-- note -->";
    let blocks = read_with(text, &mut asked).unwrap();
    assert_eq!(
        described(&blocks),
        "a <b>b</b> <img src='x.png'> | <script>\ngo()\n</script> | <!-- note -->"
    );
    assert_eq!(asked.0, [""; 0]);
}

#[test]
fn a_picture_has_its_path_decoded_and_its_width_read() {
    let mut asked = Asked::default();
    let blocks =
        read_with("![](my%20logo.png){width=50%}![](C:/b.png){ width = 40mm }", &mut asked)
            .unwrap();
    let [Block::Pictures(row)] = &blocks[..] else { panic!("{}", described(&blocks)) };
    assert!(matches!(row[0].width, Some(Width::Share(0.5))));
    assert!(matches!(row[1].width, Some(Width::Exactly(width)) if width == Length::mm(40.0)));
    assert_eq!(asked.0, ["my logo.png", "C:/b.png"]);
}

#[test]
fn a_fault_has_its_line_and_an_address_is_never_asked_for() {
    let columns = format!("{}|\n{}|", "|a".repeat(13), "|-".repeat(13));
    for (text, line, cause) in [
        ("![](https://a.example/x.png)", 3, "nothing is fetched"),
        ("![](//a.example/x.png)", 3, "nothing is fetched"),
        ("![](%5C%5Chost%5Cx.png)", 3, "nothing is fetched"),
        ("a\n![me](my photo.png)", 4, "has a space"),
        ("a|b\n-|-\n\\pagebreak", 5, "a page break cannot stand in a table"),
        ("a\n##\u{a0}Title", 4, "no-break space"),
        ("![]()", 3, "names no file"),
        ("a\n![](x.png){height=2mm}", 4, "not a picture's width"),
        ("# ![](x.png)", 3, "cannot stand in a heading"),
        ("a|b\n-|-\n1|2\n1|2|3", 6, "more cells"),
        (&columns, 3, "the limit is 12"),
        (&">".repeat(100_000), 3, "only 6 deep"),
        ("- - - - - - - a", 3, "only 6 deep"),
    ] {
        let mut asked = Asked::default();
        let error = read_with(&format!("Fine.\n\n{text}"), &mut asked).err().expect(cause);
        assert!(error.message().contains(cause) && !error.hints().is_empty(), "{error}");
        assert_eq!(error.place().unwrap().line, line, "{error}");
        assert!(asked.0.iter().all(|path| path == "x.png"));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn no_word_of_any_page_is_lost(marks in proptest::collection::vec(r"[-*_>#|`<\n\n\n é\\]{0,4}|1\. |\n-\|-\n", 1..14)) {
        let text: String = marks.iter().enumerate().map(|(index, mark)| format!("{mark}w{index}w")).collect();
        if let Ok(blocks) = read_with(&text, &mut Asked::default()) {
            let printed = described(&blocks);
            // The words after a code fence name its language, and are not printed.
            let is_lost = |index: &usize| !printed.contains(&format!("w{index}w")) && !text.contains("```");
            prop_assert_eq!((0..marks.len()).find(is_lost), None, "{:?}", text);
        }
    }
}
