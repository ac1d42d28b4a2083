//! The techniques, against HoDoKu's library of test positions.

use super::{assert_sound, only_solution, parse, sudoku};
use puzzlebook_logic::{Candidate, Cell, DigitTechnique, Position, ladder};

/// HoDoKu's codes for the cases that each technique is defined to cover.
const HODOKU_CODES: &[(DigitTechnique, &[&str])] = {
    use DigitTechnique::*;
    &[
        (NakedSingle, &["0000", "0003"]),
        (HiddenSingle, &["0002"]),
        (Pointing, &["0100"]),
        (Claiming, &["0101"]),
        (NakedPair, &["0110", "0200"]),
        (HiddenPair, &["0210"]),
        (NakedTriple, &["0111", "0201"]),
        (HiddenTriple, &["0211"]),
        (NakedQuad, &["0202"]),
        (HiddenQuad, &["0212"]),
        (XWing, &["0300"]),
        (Swordfish, &["0301"]),
        (XyWing, &["0800"]),
        (Skyscraper, &["0400"]),
        (TwoStringKite, &["0401"]),
        (XyzWing, &["0801"]),
        (WWing, &["0803"]),
        (UniqueRectangle, &["0600", "0601", "0603"]),
        (Jellyfish, &["0302"]),
        (XChain, &["0403", "0701"]),
        (XyChain, &["0702", "0703"]),
        (AlternatingChain, &["0707", "0708"]),
    ]
};

/// Every technique must be sound in every position; each must find as many cases as the manual says.
#[test]
#[ignore = "needs HoDoKu's reglib file, named by HODOKU_REGLIB"]
fn the_techniques_are_sound_in_hodoku_s_positions() {
    let text = std::fs::read_to_string(std::env::var("HODOKU_REGLIB").unwrap()).unwrap();
    let marks = |list: &str| -> Vec<Candidate> {
        let mark = |mark: &[u8]| Candidate {
            digit: mark[0] - b'0',
            cell: Cell::new(usize::from(mark[1] - b'1') * 9 + usize::from(mark[2] - b'1')),
        };
        list.split_whitespace().map(str::as_bytes).map(mark).collect()
    };
    let rules = sudoku(9);
    let mut tally = std::collections::BTreeMap::<DigitTechnique, (usize, usize)>::new();
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').chain([""; 3]).collect();
        let givens = parse(&fields[3].replace('+', ""));
        let Some(solution) = only_solution(&rules, &givens) else { continue };
        let mut position = Position::new(&rules, &givens);
        let placed = fields[3]
            .match_indices('+')
            .enumerate()
            .map(|(earlier, (at, _))| Cell::new(at - earlier));
        position.given = position.given - placed.collect();
        marks(fields[4]).into_iter().for_each(|mark| position.strike(mark));
        for &(technique, codes) in HODOKU_CODES {
            let steps = ladder::find_all(&position, technique);
            assert_sound(&position, &[technique], &solution);
            if codes.contains(&&fields[1][..4]) && !fields[1].ends_with('x') {
                let found: Vec<Candidate> = steps
                    .iter()
                    .flat_map(|step| step.struck.iter().copied().chain(step.placed))
                    .collect();
                let is_found = marks(fields[5])
                    .iter()
                    .chain(&marks(fields[6]))
                    .all(|mark| found.contains(mark));
                let entry = tally.entry(technique).or_default();
                *entry = (entry.0 + usize::from(is_found), entry.1 + 1);
                if !is_found {
                    println!("missed {} {}", fields[1], fields[7]);
                }
            }
        }
    }
    let manual = include_str!("../../../../docs/method/grading.md");
    for (technique, _) in HODOKU_CODES {
        let (found, cases) = tally[technique];
        let row = format!("| {} | {found} of {cases} |", technique.name().replace('-', " "));
        assert!(
            manual.to_lowercase().replace('-', " ").contains(&row),
            "the manual does not say {row}"
        );
    }
}
