//! Every message in the source, held to what someone with no terminal and no text editor can act on.

use super::project;
use super::structure::code;

/// No message of theirs reaches the studio's form.
const OUTSIDE_THE_FORM: [&str; 6] = ["cli/", "api/", "server/", "export/", "logic/", "main.rs"];

/// In lower case, and each with any space that it needs.
const UNFIT: [&str; 17] = [
    "`--",
    " --",
    "`puzzlebook",
    "`generate",
    "command",
    " flag",
    "terminal",
    "text editor",
    "budget",
    "toml",
    "[book",
    "[defaults",
    " spec ",
    " spec's ",
    " key ",
    " keys ",
    "= { ",
];

/// Texts that are no messages for the form, by their file and their start.
const EXCEPTIONS: &[(&str, &str)] = &[
    // What is written into files, or printed on a sheet that the command makes.
    ("generate/lock.rs", "# The puzzles of a frozen book"),
    ("generate/lock.rs", "per_turn = "),
    ("spec/schema.rs", "Any book or section key"),
    ("spec/schema.rs", "puzzlebook spec"),
    ("spec/book.rs", "--answers back"),
    ("spec/book.rs", "puzzlebook {}  ·"),
    ("studio/samples.rs", "[[book]]"),
    // Only the command reports these.
    ("import/mod.rs", "note: read with tall boxes"),
    ("layout/furniture/master/foot.rs", "a word of the sheet's command"),
    // A slip in the text of a spec or a theme can only be mended in that text.
    ("spec/node.rs", "set each key once"),
    ("spec/node.rs", "each line is `key = value`"),
];

/// The length of the literal that `code` starts with, if it starts with one.
fn literal_length(code: &str) -> Option<usize> {
    if let Some(raw) = code.strip_prefix("r#\"") {
        return Some(raw.find("\"#")? + 5);
    }
    if let Some(character) =
        ["'\"'", "'('", "')'", "','"].iter().find(|own| code.starts_with(**own))
    {
        return Some(character.len());
    }
    let mut is_escaped = false;
    let end = code.strip_prefix('"')?.find(|symbol| {
        let is_end = symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        is_end
    });
    Some(end? + 2)
}

/// The strings in `code`, but for those that `either` keeps for a terminal and those of a panic.
fn texts_for_the_form(mut code: &str) -> Vec<&str> {
    let mut texts = vec![];
    // How many brackets are open in the argument that is being passed over.
    let mut passing: Option<usize> = None;
    while let Some(symbol) = code.chars().next() {
        let mut length = symbol.len_utf8();
        let call =
            ["either(", ".expect(", "panic!("].into_iter().find(|call| code.starts_with(call));
        if let Some(literal) = literal_length(code) {
            length = literal;
            texts.extend((symbol == '"' && passing.is_none()).then(|| &code[1..literal - 1]));
        } else if let (Some(call), None) = (call, passing) {
            (length, passing) = (call.len(), Some(0));
        } else {
            passing = match (symbol, passing) {
                (',' | ')', Some(0)) => None,
                ('(', Some(open)) => Some(open + 1),
                (')', Some(open)) => Some(open - 1),
                _ => passing,
            };
        }
        code = &code[length..];
    }
    texts
}

fn is_unfit(text: &str) -> bool {
    let padded = format!(" {} ", text.to_lowercase().replace([',', ':', ';'], " "));
    text.trim().contains(' ') && UNFIT.iter().any(|unfit| padded.contains(unfit))
}

#[test]
fn no_message_for_the_form_names_a_flag_a_command_a_work_budget_or_toml() {
    let mut files = code(&project("src"));
    files.retain(|path, _| !OUTSIDE_THE_FORM.iter().any(|outside| path.starts_with(outside)));
    let mut unfit = vec![];
    for (path, code) in &files {
        let is_excepted = |text: &str| {
            EXCEPTIONS.iter().any(|(own, start)| own == path && text.starts_with(start))
        };
        let texts = texts_for_the_form(code).into_iter();
        let found = texts.filter(|text| is_unfit(text) && !is_excepted(text));
        unfit.extend(found.map(|text| format!("{path}: {text}")));
    }
    assert!(unfit.is_empty(), "word these for the form too, with `either`:\n{}", unfit.join("\n"));
}

#[test]
fn only_the_terminal_s_half_of_a_message_is_passed_over() {
    let code = r#"hint(either(format!("add `--{}`, {}", one(',', 2), "x y"), "say \"which\"")).hint("run `puzzlebook init`")"#;
    let texts = texts_for_the_form(code);
    assert_eq!(texts, [r#"say \"which\""#, "run `puzzlebook init`"]);
    assert_eq!(Vec::from_iter(texts.into_iter().map(is_unfit)), [false, true]);
}
