//! What people call the columns of a word list, in the languages of the books.

use super::cell::{Case, case, is_number, is_prose, most, unquoted};
use super::rows::{Row, repeats};
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Topic,
    /// "Week" or "Puzzle", which with a number is itself a title.
    Part,
    Word,
    /// A name for the words that is as likely to be one of them.
    Answer,
    Clue,
    Language,
    /// "Across" or "Down".
    Direction,
    /// A column of notes or the like, which is not read.
    Aside,
    Other,
    Blank,
}

/// Columns beyond these are more likely a topic's words, and may be sparse by chance.
const MOST_FIELDS: usize = 6;

const NAMES: [(Label, &str); 8] = [
    (
        Label::Topic,
        "topic theme category categories title subject heading group puzzletitle puzzlename \
         thema themen kategorie titel thème catégorie titre sujet tema categoría categoria título \
         titulo titolo argomento onderwerp categorie",
    ),
    (
        Label::Part,
        "week unit list lesson puzzle chapter woche liste lektion rätsel semaine leçon semana \
         lista unidad settimana lijst puzzel",
    ),
    (
        Label::Word,
        "word wordlist wort wörter wortliste mot palabra \
         parola parole palavra woord woorden woordenlijst",
    ),
    (
        Label::Answer,
        "answer term solution entry entries item vocabulary vocab spelling spellingword vocabularyword \
         keyword antwort begriff lösung lösungswort réponse reponse terme respuesta término \
         termino solución risposta termine soluzione resposta termo solução antwoord begrip oplossing",
    ),
    (
        Label::Clue,
        "clue definition hint question meaning description translation synonym hinweis hinweise \
         frage fragen bedeutung beschreibung übersetzung définition indice traduction pista \
         definición definicion pregunta significado traducción definizione definizioni indizio \
         domanda traduzione dica definição pergunta tradução omschrijving aanwijzing definitie \
         vraag betekenis vertaling",
    ),
    (
        Label::Language,
        "english german french spanish italian portuguese dutch latin deutsch englisch \
         französisch français anglais español inglés italiano inglese português inglês \
         nederlands engels",
    ),
    (
        Label::Direction,
        "across down waagerecht waagrecht senkrecht horizontal vertical horizontalement \
         verticalement horizontales verticales orizzontali verticali horizontais verticais \
         horizontaal verticaal",
    ),
    (
        Label::Aside,
        "no nr number id note comment level difficulty length letters example sentence source \
         direction partofspeech nummer notiz notizen beispiel niveau exemple nota nivel ejemplo",
    ),
];

static LABELS: LazyLock<BTreeMap<&str, Label>> = LazyLock::new(|| {
    NAMES.iter().flat_map(|&(label, names)| names.split(' ').map(move |own| (own, label))).collect()
});

/// What `cell` would label, whatever its case, its number and a plural's s.
pub fn label(cell: &str) -> Label {
    let name: String = cell.to_lowercase().chars().filter(|own| own.is_alphabetic()).collect();
    match LABELS.get(&*name).or_else(|| LABELS.get(name.strip_suffix('s')?)) {
        Some(&label) => label,
        None if cell.trim().is_empty() => Label::Blank,
        None => Label::Other,
    }
}

pub fn is_numbered(cell: &str) -> bool {
    unquoted(cell).ends_with(char::is_numeric)
}

/// "Week 1" or "Topic 2".
pub fn is_numbered_title(cell: &str) -> bool {
    is_numbered(cell) && matches!(label(cell), Label::Topic | Label::Part)
}

/// Each column's `Topic`, `Word`, `Clue`, `Other` or `Blank`, if `row` is a header over `below`.
///
/// A row of words may hold "answer" or "title" by chance. So in typed text every cell must be a
/// label, or be over what is no list of words. A spreadsheet may have a few others.
pub fn header(row: &Row, below: &[Row], is_spreadsheet: bool) -> Option<Vec<Label>> {
    use Label::*;
    let mut labels: Vec<Label> = row.cells.iter().map(|cell| column_label(cell)).collect();
    if labels == [Language, Language] {
        return Some(vec![Word, Clue]);
    }
    let is_over_words = |&at: &usize| {
        let is_other = |own: &Row| is_prose(own.cell(at)) || is_number(own.cell(at));
        at >= MOST_FIELDS || !most(below, is_other) && !repeats(below, at)
    };
    let unknown = (0..labels.len()).filter(|&at| is_unknown(row.cell(at)));
    let (cells, unknown) = (row.filled().count(), unknown.filter(is_over_words).count());
    let has_clues = labels.contains(&Clue) && (labels.contains(&Word) || cells == 2);
    // `Title` in the corner labels the titles under it, but `Subjects` is itself one.
    let has_titles = labels[0] == Topic
        && cells > 2
        && !row.cell(0).ends_with(['s', 'S'])
        && most(below, |own| case(own.cell(0)) != Case::Small);
    let is_likely = unknown * 3 < cells || has_clues && unknown * 2 <= cells || has_titles;
    let part = if labels.contains(&Topic) { Other } else { Topic };
    for label in &mut labels {
        *label = match *label {
            Part => part,
            Answer => Word,
            Language | Direction | Aside => Other,
            label => label,
        };
    }
    let is_header = (unknown == 0 || is_spreadsheet && is_likely)
        && !row.cell(0).starts_with("# ")
        && !row.filled().any(is_prose)
        && labels.iter().any(|label| matches!(label, Topic | Word | Clue));
    if labels == [Word, Other] {
        labels[1] = Clue;
    } else if !labels.contains(&Word) {
        // The words are in the first unnamed column, or without clues, in all of them.
        let count = if labels.contains(&Clue) { 1 } else { labels.len() };
        let unnamed = labels.iter_mut().zip(&row.cells);
        let unnamed =
            unnamed.filter(|(_, cell)| matches!(column_label(cell), Other | Blank | Language));
        unnamed.take(count).for_each(|(label, _)| *label = Word);
    }
    is_header.then_some(labels)
}

fn column_label(cell: &str) -> Label {
    let last = cell.rsplit_once(' ').filter(|_| !cell.contains(" of ")).map(|own| label(own.1));
    match label(cell) {
        _ if is_numbered_title(cell) => Label::Other,
        // Such as "Bonus words".
        Label::Other if last == Some(Label::Word) => Label::Word,
        label => label,
    }
}

/// Whether it could as well be a word or a title. "#" and "2" could not.
pub fn is_unknown(cell: &str) -> bool {
    column_label(cell) == Label::Other && cell.contains(char::is_alphabetic)
}
