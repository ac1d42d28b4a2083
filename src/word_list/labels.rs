//! What people call the columns of a word list, in the languages of the books.

use super::cell::{Case, case, is_number, unquoted, weight};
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
    /// A column of notes or the like, which is not read.
    Other,
    Blank,
}

const NAMES: [(Label, &str); 6] = [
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
        "answer term solution entry entries item vocabulary vocab spellingword vocabularyword \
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

/// Each column's `Topic`, `Word`, `Clue`, `Other` or `Blank`, if `row` is a header.
///
/// A row of words may hold "answer" or "title" by chance, so one label among unknown names counts
/// only in a spreadsheet, and only where it is hardly anything else.
pub fn header(row: &[String], is_spreadsheet: bool) -> Option<Vec<Label>> {
    use Label::*;
    let own_label = |cell: &String| if is_numbered_title(cell) { Other } else { label(cell) };
    let mut labels: Vec<Label> = row.iter().map(own_label).collect();
    if labels == [Language, Language] {
        return Some(vec![Word, Clue]);
    }
    let is_plain = labels.contains(&Word) || labels[0] == Topic && labels.len() > 2;
    let part = if labels.contains(&Topic) { Other } else { Topic };
    for label in &mut labels {
        *label = match *label {
            Part => part,
            Answer => Word,
            Language => Other,
            label => label,
        };
    }
    let kinds = [Topic, Word, Clue].iter().filter(|kind| labels.contains(kind)).count();
    let unknown = row.iter().zip(&labels).filter(|&(cell, &own)| own == Other && !is_number(cell));
    let unknown: Vec<&String> = unknown.map(|(cell, _)| cell).collect();
    let names_clues = labels == [Other, Clue] && row.iter().all(|cell| case(cell) != Case::Small);
    let is_likely = unknown.iter().all(|cell| weight(cell) < 3) && (is_plain || names_clues);
    let is_header = match kinds {
        0 => false,
        1 => unknown.is_empty() || is_spreadsheet && is_likely,
        _ => is_spreadsheet || unknown.len() <= 1,
    };
    // "Bonus words" holds words too, and is not to be passed over.
    let names_words =
        |cell: &str| cell.rsplit_once(' ').is_some_and(|(_, last)| label(last) == Word);
    for (label, cell) in labels.iter_mut().zip(row) {
        if *label == Other && names_words(cell) && !cell.contains(" of ") {
            *label = Word;
        }
    }
    if labels == [Word, Other] {
        labels[1] = Clue;
    } else if !labels.contains(&Word) {
        // The words are in the first unnamed column, or without clues, in all of them.
        let count = if labels.contains(&Clue) { 1 } else { labels.len() };
        let unnamed = labels.iter_mut().filter(|label| matches!(label, Other | Blank));
        unnamed.take(count).for_each(|label| *label = Word);
    }
    is_header.then_some(labels)
}
