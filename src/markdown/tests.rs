use super::*;
use crate::content::{Cell, SizedPicture, Text, Width};
use crate::draw::Emphasis;
use crate::error::Error;
use crate::text::{Inline, Script};
use base64::prelude::*;
use proptest::prelude::*;

/// Gives one picture for any path, and notes the paths.
#[derive(Default)]
struct Asked(Vec<String>);

impl Surroundings for Asked {
    fn picture(&mut self, path: &str) -> Result<Arc<Picture>> {
        self.0.push(path.into());
        Picture::load(&crate::disk::file("tests/images/classic.png".as_ref())).map(Arc::new)
    }

    fn embedded_picture(&mut self, bytes: &[u8], name: String) -> Result<Arc<Picture>> {
        self.0.push(name.clone());
        Picture::from_bytes(bytes, name).map(Arc::new)
    }

    fn words(&self) -> &Words {
        Words::english()
    }

    fn length(&self, text: &str) -> Result<Length> {
        let millimetres = text.strip_suffix("mm").and_then(|number| number.parse().ok());
        millimetres.map(Length::mm).ok_or_else(|| Error::request("no length"))
    }
}

fn read_with(text: &str, asked: &mut Asked) -> Result<Vec<Block>> {
    read(&Arc::new(Source { name: "page.md".into(), text: text.into() }), asked)
}

/// The blocks in a short notation: `/` for italics, `*` for bold, `@` for a link, `~` for
/// words struck out, and `^` or `_` before those that are raised or lowered.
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
                let link = if marks.address.is_some() { "@" } else { "" };
                let strike = if marks.is_struck { "~" } else { "" };
                let script =
                    marks.script.map_or("", |own| if own == Script::Raised { "^" } else { "_" });
                let words = words.replace(crate::text::WORD_JOINER, "");
                format!("{link}{script}{strike}{sign}{words}{sign}{strike}")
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
            .map(|item| format!("[{} {}]", item.marker.text(), described(&item.blocks)))
            .collect(),
        Block::Quotation(inner) => format!("«{}»", described(inner)),
        Block::Callout(inner) => format!("Callout({})", described(inner)),
        Block::Footnotes(own) => {
            format!("Notes({})", Vec::from_iter(own.notes.iter().map(words)).join(";"))
        }
        Block::Table(table) => {
            let cell = |cell: &Cell| "▣".repeat(cell.pictures.len()) + &words(&cell.text);
            let row = |row: &Vec<Cell>| row.iter().map(cell).collect::<Vec<_>>().join(",");
            format!(
                "{:?} {}",
                table.columns,
                table.rows.iter().map(row).collect::<Vec<_>>().join(";")
            )
        }
        Block::Pictures(row) => {
            let caption = |own: &SizedPicture| Some(format!("({})", words(own.caption.as_ref()?)));
            format!("{} pictures{}", row.len(), String::from_iter(row.iter().filter_map(caption)))
        }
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
        ("a\n\\pagebreak\nb \\pagebreak", "a | break | b \\pagebreak"),
        ("---\ntitle: A\n---\n## B", "ChapterTitle(B)"),
        ("---\n# A\n\n---\nb", "break | ChapterTitle(A) | break | b"),
        ("![](a.png) {width=5mm} b \\![](a b.png)", "1 pictures | b ![](a b.png)"),
        ("a ![x](a.png) ![y *z*](b.png){width=5mm} b", "a | 2 pictures | b"),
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
fn nothing_private_is_printed_or_loaded() {
    for (text, wanted) in [
        ("a <!-- x --> b<!-- x -->c", "a bc"),
        ("a\n<!-- x\n\n![](x.png)\n-->\nb", "a | b"),
        ("a <!-- x\n\n# x\n\nx --> b", "a b"),
        ("a <!-- x\n\n```\nx --> b <!-- x -->\n\nc", "a b | c"),
        ("<div>\n<!-- x\n\nx -->\na\n</div>", "a"),
        ("- a\n  <!-- x\n\nx -->\n- b", "[• a][• b]"),
        ("<!-- x --> **a**\n\n    <!-- x -->", "*a*"),
        ("a|b\n-|-\n|1 <!-- x|x -->|2|\n<!-- |x|x| -->\n|3|4|", "[Left, Left] a,b;1,2;3,4"),
        ("1. a\n\n<!-- -->\n\n1. b", "[1. a] | [1. b]"),
        ("[//]: # (x)\n\n[comment]: <> (x)\n\n[x]: # \"x\"\na", "a"),
        ("a\n[//]: # (x)\n[//]: # x x\n\n[//]: # (x (x)\n\nx)\nb", "a | b"),
        ("a <SCRIPT>x\n\nx</script> b\n<style>\nx {}\n\n</style>", "a b"),
        ("<div hidden><div>x</div>\n\n![](x.png)\n\n</div>a <i style='display: none'>x</i>", "a"),
        ("<!DOCTYPE html><head><title>x</title></head><template>x</template>a", "a"),
        ("\n---\n# x\nlast edited: x\n\ny: <!--\n---\na", "a"),
        ("+++\nx = 1\n+++\na", "a"),
    ] {
        let mut asked = Asked::default();
        assert_eq!(described(&read_with(text, &mut asked).unwrap()), wanted, "{text:?}");
        assert_eq!(asked.0, [""; 0]);
    }
}

#[test]
fn what_only_looks_like_markup_is_printed() {
    for text in [
        "a < b, b > c, a<b and c>d, x <3 y",
        "<your name here>",
        "2 ** 3 ** 4 at 10:100:1, :no_such_name: and **",
        "Dear <name>, of <address>, on <date of birth>: <a word> <title> <style> <?why?>",
        "[^a-z] and {#1} at $5 or $6, ~5 to ~6",
    ] {
        assert_eq!(outline(text), text);
    }
    for (text, wanted) in [
        ("<name>\n**a**", "<name> *a*"),
        ("<p>a < b <name@a.example> &lt;i&gt; x <y", "a < b <name@a.example> <i> x <y"),
        ("\\<b>a\\</b> \\<!-- b --> 1\\. c\\! \\-", "<b>a</b> <!-- b --> 1. c! -"),
        ("`<!-- a -->`\n```\n<!-- b\n<br>\n```", "<!-- a --> | <!-- b\n<br>"),
        ("# The set {1, 2}\n# \\{#a}", "ChapterTitle(The set {1, 2}) | ChapterTitle({#a})"),
        ("[up][top]\n\n[top]: #", "up"),
    ] {
        assert_eq!(outline(text), wanted);
    }
}

#[test]
fn html_becomes_the_blocks_that_markdown_would() {
    for (text, wanted) in [
        ("a<br>b <BR/>\nc &amp; &eacute;", "a\nb\nc & é"),
        ("<b>a <i>b</i></b> <del>c</del> x<sup>2</sup>H<sub>2</sub>", "*a **/b*/ ~c~ x^2H_2"),
        ("<b>a\n\nb</b> <span class=c>c</span> <q>d</q>", "*a* | b c “d”"),
        ("<h1 align=center>A</h1>\n<p>b\n  *c*<p>d<hr>", "ChapterTitle(A) | b *c* | d | divider"),
        ("<ol start=3><li>a<ul><li>b</ul><li>c</ol>", "[3. a | [• b]][4. c]"),
        (
            "<details open>\n<summary>A</summary>\n- *b*\n</details>\n# C",
            "MinorHeading(A) | [• /b/] | ChapterTitle(C)",
        ),
        ("> <div>\n> *a*\n> </div>", "«/a/»"),
        ("<a href='https://a.example'>b</a> <a name=c></a>", "@b (a.example)"),
        ("<pre>\n a  &lt;\n<b>b</b></pre>", " a  <\nb"),
        ("a\n\n<div style='page-break-after: always'></div>\n\nb", "a | break | b"),
        ("a|b\n-|-\n1<br>2|<ul><li>x<li>y</ul>", "[Left, Left] a,b;1\n2,•\u{a0}x\n•\u{a0}y"),
        (
            "<table><caption>T</caption><tr><th colspan=2>a<tr><td rowspan=2>*<td align=right>*<tr><td>3</table>",
            "MinorHeading(T) | [Left, Right] a,;*,*;,3",
        ),
        ("<table><tbody><tr><td><img src=a.png>b</td></tr></tbody></table>", "[Left] ;▣b"),
    ] {
        assert_eq!(outline(text), wanted, "{text:?}");
    }
}

#[test]
fn what_google_docs_notion_and_github_add_is_read() {
    for (text, wanted) in [
        ("# {#a}\n## **A** {#it's-*a*_(b)}\nB {#b .c}\n---", "ChapterTitle(*A*) | ChapterTitle(B)"),
        ("# ![](a.png) A", "1 pictures | ChapterTitle(A)"),
        ("a ~~b *c*~~", "a ~b ~~/c/~"),
        ("- [ ] a\n- [x]  b\n\n1. [X] c\n\n2. d", "[☐ a][☑ b] | [1. [☑ c]][2. d]"),
        ("> [!WARNING]\n> a", "Callout(MinorHeading(Warning) | a)"),
        ("<aside>\n💡 **a**\n\nb\n</aside>\n\nc", "Callout(💡 *a* | b) | c"),
        ("<aside>\n💡\n\na\n\n</aside>", "Callout(💡 a)"),
        (
            "<aside>\n<img src=\"/icons/a.svg\" alt=\"/icons/a.svg\" />\n\na\n\n</aside>",
            "Callout(a)",
        ),
        ("**Note: **a **b:**c", "*Note: *a *b:*c"),
        (":star::+1: :white_check_mark: `:star:`", "⭐👍 ✅ :star:"),
        ("[Part two](Part%20two%201a2b.md)", "Part two"),
        ("[Plans](https://www.notion.so/Plans-1a2b?pvs=21)", "Plans"),
    ] {
        assert_eq!(outline(text), wanted, "{text:?}");
    }
}

#[test]
fn footnotes_are_numbered_in_the_order_of_their_marks() {
    let text = "a[^z][^A] b[^z]\n\n[^a]: c[^in]\n\n    d\n\n[^z]: *e*\n[^in]: f[^a]\n[^idle]: x";
    assert_eq!(outline(text), "a^1^,2 b^1 | Notes(/e/;c^3\nd;f^2)");
}

#[test]
fn quotes_are_curled_across_emphasis_but_not_in_code_or_addresses() {
    for (text, wanted) in [
        ("\"*a*\" *\"b\"* **c**'s", "“/a/” /“b”/ *c*’s"),
        ("\"`it's \"x\"`\" \\\"a\\\" \\\\\"b", "“it's \"x\"” \"a\" \\\"b"),
        ("'[it's](https://a.example/it's)'", "‘@it’s (a.example/it's)’"),
        ("\"a[^1]\"\n\n[^1]: it's", "“a^1” | Notes(it’s)"),
    ] {
        assert_eq!(outline(text), wanted, "{text:?}");
    }
}

#[test]
fn a_caption_is_a_title_a_figcaption_or_a_description_that_is_repeated() {
    for (text, wanted) in [
        ("![a](a.png \"It's b\") ![c](c.png)", "2 pictures(It’s b)"),
        (
            "<figure><img src=a.png>\n<figcaption>A <i>b</i></figcaption></figure>",
            "1 pictures(A /b/)",
        ),
        ("![It's b](a.png)\n\nIt's b\n\nc", "1 pictures(It’s b) | c"),
        ("![a](a.png)\n\nb\n\na", "1 pictures | b | a"),
    ] {
        assert_eq!(outline(text), wanted, "{text:?}");
    }
}

#[test]
fn an_embedded_picture_is_read_once_and_does_not_count_as_text() {
    let mut png = include_bytes!("../../tests/images/classic.png").to_vec();
    png.resize(1 << 20, 0);
    let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    let text = format!("![][a] ![][a] ![][a]\n\n<img src=\"{address}\">\n\n[a]: <{address}>");
    let mut asked = Asked::default();
    assert_eq!(described(&read_with(&text, &mut asked).unwrap()), "3 pictures | 1 pictures");
    assert_eq!(asked.0, ["embedded picture 1 of page.md", "embedded picture 2 of page.md"]);
}

#[test]
fn html_gives_a_picture_s_size_in_pixels_or_as_a_share() {
    let mut asked = Asked::default();
    let text = "<img src='a.png?raw=true' width=96> <img src='b#1.png' style='width: 25%'>";
    let blocks = read_with(text, &mut asked).unwrap();
    let [Block::Pictures(row)] = &blocks[..] else { panic!("{}", described(&blocks)) };
    assert!(matches!(row[0].width, Some(Width::Exactly(width)) if width == Length::inches(1.0)));
    assert!(matches!(row[1].width, Some(Width::Share(0.25))));
    assert_eq!(asked.0, ["a.png", "b#1.png"]);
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
        ("<img src='https://a.example/x.png'>", 3, "nothing is fetched"),
        ("<!-- a\n\nb -->\n<div>\nc\n![][gone]", 8, "does not say which picture"),
        ("a\nb[^2]", 4, "no footnote for this mark"),
        ("a[^1]\n\n[^1]: ![](x.png)", 5, "cannot stand in a footnote"),
        ("a\nb <!-- private\n\nc", 4, "never closed"),
        ("a\n[//]: # (private\n\nc", 4, "never closed"),
        ("<script>\nprivate", 3, "never closed"),
        ("![](data:image/png;base64,A)", 3, "data is damaged"),
        (&format!("a\n[b]: <data:image/png;base64,{}>", "A".repeat(300)), 4, "as if it were text"),
        ("<svg><text>a</text></svg>", 3, "a drawing cannot be printed"),
        ("<table>\n<tr><td colspan=4000000000>a", 4, "the limit is 12"),
        (&format!("{}a</div>", "<div>".repeat(100_000)), 3, "only 50 deep"),
        (&format!("{0}a{0}", "*".repeat(100_000)), 3, "only 50 deep"),
        (&"<ul><li>".repeat(100_000), 3, "only 6 deep"),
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

    #[test]
    fn no_text_makes_the_reader_panic(
        text in r#"([-*\[\]()<>!#{}:'"`|&;=\\^~ \t\r\n\x00é💡a1]|\n\n|\*\*|<div>|</div>|<a |<!--|-->|<td>|<style>|</style>|\[//\]: # |&#13;|!\[\]\(a\)|\[\^1\]:?){0,30}"#,
    ) {
        if let Err(error) = read_with(&text, &mut Asked::default()) {
            prop_assert!(error.place().is_some() && !error.to_string().is_empty(), "{text:?}");
        }
    }

    #[test]
    fn tags_in_any_order_lose_no_word_and_print_no_comment(marks in proptest::collection::vec(
        r"( ?</?(div|aside|p|b|table|tr|td|ul|li|h2|pre|blockquote|br)>|\n|\n\n|\n- |\n> |\n# |\*|é|\[|'|<!-- private(\n|\n\n|\n# |<p>)private -->){0,4}",
        1..14,
    )) {
        let text: String = marks.iter().enumerate().map(|(index, mark)| format!("{mark}w{index}w")).collect();
        if let Ok(blocks) = read_with(&text, &mut Asked::default()) {
            let printed = described(&blocks);
            let is_lost = |index: &usize| !printed.contains(&format!("w{index}w"));
            prop_assert_eq!((0..marks.len()).find(is_lost), None, "{:?}", text);
            prop_assert!(!printed.contains("private") && !printed.contains('<'), "{text:?} {printed:?}");
        }
    }
}
