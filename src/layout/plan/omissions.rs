//! Warnings for what a spec asked to have printed with its puzzles, and did not get.

use super::{Plan, Run};
use crate::finding::Finding;
use crate::kinds::{Aids, Purpose};
use crate::spec::Book;

pub fn omissions(book: &Book, plan: &Plan) -> Vec<Finding> {
    let mut findings: Vec<Finding> = vec![];
    for (run, tilings) in &plan.runs {
        let wanted = book.aids(&book.sections[run.section], run.board);
        let printed = tilings.puzzles.figure.aids;
        let mut own = Vec::from_iter(no_code(book, run));
        if wanted.candidates && !printed.candidates {
            own.push(Finding::warning("candidates", too_small(book, run, "pencil marks", wanted)));
        }
        if wanted.coordinates && !printed.coordinates {
            let alone = Aids { candidates: false, ..wanted };
            own.push(Finding::warning("coordinates", too_small(book, run, "coordinates", alone)));
        }
        own.retain(|finding| findings.iter().all(|known| known.message != finding.message));
        findings.extend(own);
    }
    findings
}

fn too_small(book: &Book, run: &Run, what: &str, aids: Aids) -> String {
    let figure = run.board.figures(&run.symbols(book), aids, Purpose::Puzzle)[0];
    format!(
        "each {} is too small for its {what}, which are left out: they need a grid {:.0} mm wide, so use larger paper, or a lower `per_page` if you have set one",
        run.board,
        figure.least_width(&book.style).to_mm().ceil()
    )
}

fn no_code(book: &Book, run: &Run) -> Option<Finding> {
    let message = format!(
        "a {} has no QR code, since {{clues}} would not be the whole puzzle: use {{number}} in `qr`",
        run.board.kind.id()
    );
    (!book.parts.qr.as_ref()?.suits(run.board)).then(|| Finding::warning("qr", message))
}
