//! The user's own puzzles: proved, graded, and chosen from.

use super::seen::{Seen, Signature};
use crate::error::{Error, Result};
use crate::finding::{Finding, Subject};
use crate::import::{Assumed, FilePuzzle, PuzzleFile};
use crate::kinds::{Band, Board, ClueCount, Level, Originals, Pattern, Puzzle};
use crate::message::either;
use crate::monitor::Monitor;
use crate::named::{counted, list};
use crate::parallel;
use crate::spec::{Book, Section, SectionKey, Supply};
use crate::world::LazyDigest;

/// Puzzles are proved this many at a time, so that a huge file is read only as far as needed.
pub const BATCH: usize = 512;

pub fn open(section: &Section, key: SectionKey, name: &str) -> Result<PuzzleFile> {
    PuzzleFile::open(&section.folder.file(name))
        .map_err(|error| error.into_request().at(section.origins.of(&[key])))
}

/// What a section says of the puzzles that its file does not describe.
pub fn assumed(section: &Section) -> Assumed {
    let stated = &section.stated;
    Assumed {
        kind: stated.kind,
        boxes: stated.boxes,
        option: (!section.settings.0.is_empty()).then_some(section.board.option),
    }
}

/// Proves and grades a file's puzzles in order, until `visit` returns false.
fn each_proved(
    file: &PuzzleFile,
    section: &Section,
    monitor: &Monitor,
    mut visit: impl FnMut(usize, Puzzle) -> Result<bool>,
) -> Result<()> {
    let mut problems = file.entries(assumed(section));
    let inputs = (LazyDigest::new(file.text.as_bytes()), section.effort_range().is_some());
    for start in (0..).step_by(BATCH) {
        let batch: Vec<_> = problems.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let prove = |index: usize| {
            monitor.check()?;
            let &FilePuzzle { line, ref problem, .. } =
                batch[index].as_ref().map_err(Error::clone)?;
            let solved = problem.solve_proper().map_err(|error| error.at(&file.place(line)))?;
            let puzzle = Puzzle::graded(solved);
            if section.effort_range().is_some() {
                // Filtering needs the effort. Computing it here does so in parallel.
                puzzle.effort();
            }
            Ok((line, puzzle))
        };
        let prove_all = || {
            let proved: Vec<Result<_>> = parallel::map(batch.len(), prove);
            monitor.check().map(|()| proved)
        };
        // No more of a huge file is kept than a book could hold.
        let proved = if start < Book::MOST_PUZZLES {
            let Assumed { kind, boxes, option } = assumed(section);
            let key = (&file.name, kind, boxes, option, start);
            section.folder.world.try_cached(&key, &inputs, prove_all)?
        } else {
            prove_all()?
        };
        // A bad puzzle after the last one wanted is ignored, even if it is in the same batch.
        for entry in proved {
            let (line, puzzle) = entry?;
            if !visit(line, puzzle)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Whether clue positions have a section's symmetry and number of clues, where it sets them.
pub fn suits(section: &Section, board: Board, pattern: &Pattern) -> bool {
    let counted = match section.clues {
        Some(ClueCount::Between(fewest, most)) => (fewest..=most).contains(&pattern.clue_count()),
        _ => true,
    };
    counted
        && section.symmetry.is_none_or(|symmetry| {
            board.kind.orbits(board.size, symmetry).are_respected_by(pattern)
        })
}

/// Whether a file's puzzle meets every key that the section sets, but for its levels.
fn admits(section: &Section, puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    section.stated.kind.is_none_or(|kind| kind == board.kind)
        && section.stated.size.is_none_or(|size| size == board.grid_size())
        && puzzle.problem().meets(&section.settings)
        && suits(section, board, &Pattern::of(&puzzle.problem().record()))
        && has_symmetry_of_its_kind(section, puzzle)
        && meets_effort(section, puzzle)
        && section.requires.is_none_or(|technique| puzzle.grade().hardest == Some(technique))
}

fn meets_effort(section: &Section, puzzle: &Puzzle) -> bool {
    section.effort_range().is_none_or(|range| range.contains(puzzle.effort()))
}

/// Cages count only where the section names their kind: a `symmetry` that is meant for a file's
/// clues must not leave its killers out.
fn has_symmetry_of_its_kind(section: &Section, puzzle: &Puzzle) -> bool {
    let symmetry = section.symmetry.filter(|_| section.stated.kind.is_some());
    symmetry.is_none_or(|symmetry| puzzle.problem().respects(symmetry))
}

/// Whether its clues are its whole solution.
fn is_complete(puzzle: &Puzzle) -> bool {
    puzzle.problem().record().clues == Some(puzzle.solved.solution())
}

pub const FILTER_HINT: &str = "`kind`, `size`, `symmetry`, `clues`, `blanks`, `requires` and `effort` choose among them; leave those out to use them all";

/// The puzzles that a `from` section prints, in the file's order, and a warning if repeats were
/// left out. It stops once it has more than `limit`.
pub fn select(
    section: &Section,
    limit: usize,
    seen: &mut Seen,
    monitor: &Monitor,
) -> Result<(Vec<Puzzle>, Option<Finding>)> {
    let Supply::From(name) = &section.supply else { return Ok((vec![], None)) };
    let file = open(section, SectionKey::From, name)?;
    // Without a count, a level takes all that there are of it.
    let wanted = section.total_for_all_copies();
    let mut room = [if section.mix.is_some() { 0 } else { usize::MAX }; Level::ALL.len()];
    let quotas = section.mix.clone().map(|mix| match wanted {
        Some(_) => section.quotas_for_all_copies(mix),
        None => mix.share(usize::MAX),
    });
    for (level, quota) in quotas.into_iter().flatten() {
        room[level as usize] = quota;
    }
    let mut chosen = vec![];
    // So that all versions of a class set have the same mix, a puzzle is chosen only once there is
    // one of its board and level for every version.
    let mut unmatched: Vec<(Puzzle, Signature)> = vec![];
    // An unmatched puzzle counts towards no quota, and stays free for a later section.
    let mut waiting = Seen::default();
    let mut repeats = vec![];
    let mut missed_efforts = vec![];
    let mut held = [0; Level::ALL.len()];
    each_proved(&file, section, monitor, |line, puzzle| {
        if is_complete(&puzzle) {
            let error = Error::failure("this grid is complete, so there is nothing to solve");
            return Err(error.at(&file.place(line)).hint(either(
                "`derive` digs puzzles from completed grids",
                "`section.derive` makes puzzles from completed grids",
            )));
        }
        if !meets_effort(section, &puzzle) {
            missed_efforts.push(puzzle.effort());
        }
        if !admits(section, &puzzle) {
            return Ok(true);
        }
        held[puzzle.level as usize] += 1;
        let room = &mut room[puzzle.level as usize];
        if *room == 0 {
            return Ok(Some(chosen.len()) != wanted);
        }
        let signature = Signature::of(&puzzle);
        if seen.avoids(signature)
            || seen.repeats(signature, false)
            || !waiting.admit(signature, false)
        {
            repeats.push(line);
            return Ok(true);
        }
        let group = (puzzle.board(), puzzle.level);
        let is_in_group = |other: &Puzzle| (other.board(), other.level) == group;
        unmatched.push((puzzle, signature));
        if unmatched.iter().filter(|(other, _)| is_in_group(other)).count() == section.copies {
            *room = room.saturating_sub(section.copies);
            for (puzzle, signature) in unmatched.extract_if(.., |(other, _)| is_in_group(other)) {
                seen.note(&puzzle, signature);
                chosen.push(puzzle);
            }
        }
        Ok(Some(chosen.len()) != wanted && chosen.len() <= limit)
    })?;
    let skipped = repeats.first().map(|line| {
        format!("left out {} of {}, from line {line} on, that would repeat another, perhaps in disguise", counted(repeats.len(), "puzzle"), file.name)
    });
    // A file may run out before the pages do, unless a cycle or versions need exact numbers.
    let may_run_out = section.fills && section.cycle.is_none() && section.copies == 1;
    if chosen.len() < wanted.filter(|_| !may_run_out).unwrap_or(1) {
        let levels = Level::ALL.iter().zip(held).filter(|&(_, count)| count > 0);
        let message = match chosen.len() {
            _ if section.copies > 1 => format!(
                "{} has too few puzzles to give {} versions the same mix",
                file.name, section.copies
            ),
            0 => format!("{} has no puzzle for this section", file.name),
            few => format!("{} has only {} for this section", file.name, counted(few, "puzzle")),
        };
        let advice = match list(levels.map(|(level, count)| format!("{count} {level}")), "and") {
            held if held.is_empty() => FILTER_HINT.into(),
            held => format!("ask for what it holds: {held}"),
        };
        let keys = [SectionKey::Count, SectionKey::Mix, SectionKey::Level, SectionKey::From];
        let hints = [Some(advice), skipped, left_out_by_effort(missed_efforts)];
        return Err(hints.into_iter().flatten().fold(section.refusal(&keys, message), Error::hint));
    }
    let warning = skipped
        .map(|message| Finding::warning("repeats", section.remedy(SectionKey::From), message));
    Ok((chosen, warning.map(|warning| warning.about(Subject::Section(section.index)))))
}

fn left_out_by_effort(mut efforts: Vec<f64>) -> Option<String> {
    efforts.sort_by(f64::total_cmp);
    let span = Band::new(*efforts.first()?, *efforts.last()?);
    Some(format!("`effort` left out {}, of {span} minutes", counted(efforts.len(), "puzzle")))
}

/// What a `derive` section works from. Every source is proved before any is used.
pub fn originals(section: &Section, name: &str, monitor: &Monitor) -> Result<Originals> {
    let file = open(section, SectionKey::Derive, name)?;
    let mut sources = Originals::new(section.board.size);
    each_proved(&file, section, monitor, |line, puzzle| {
        let board = puzzle.board();
        let boxes = board.boxes;
        if board.kind != section.board.kind || board.size != section.board.size {
            let message = format!("this is {board}, and the section is {}", section.board);
            return Err(Error::request(message).at(&file.place(line)).hint(either(
                "set `kind` and `size` to match the file",
                "set `section.kind` and `section.size` to match the file",
            )));
        }
        if boxes != section.board.boxes {
            let error = Error::request(format!("this has {boxes} boxes, and the section has not"));
            return Err(error.at(&file.place(line)).hint(either(
                format!("set boxes = \"{boxes}\""),
                format!("set `section.boxes = \"{boxes}\"`"),
            )));
        }
        if is_complete(&puzzle) {
            let is_offered = |technique| section.offer().techniques.contains(&technique);
            if !section.requires.is_none_or(is_offered) {
                let message = "that technique is too rare to dig for".into();
                let hint = either(
                    "`puzzlebook list techniques` shows those that can be found",
                    "choose another under `requires`",
                );
                return Err(section.refusal(&[SectionKey::Requires], message).hint(hint));
            }
            sources.add(&puzzle.solved.solution(), None);
        } else if section.clues == Some(ClueCount::Minimal) {
            return Err(section.nothing_to_dig());
        } else if puzzle.level != Level::Beyond && admits(section, &puzzle) {
            sources.add(&puzzle.problem().record().clues.unwrap_or_default(), Some(puzzle.level));
        }
        Ok(true)
    })?;
    if sources.is_empty() {
        let message = format!("no puzzle in {} suits this section", file.name);
        let error = section.refusal(&[SectionKey::Derive], message).hint(FILTER_HINT);
        return Err(error.hint("puzzles that are beyond the techniques are never used"));
    }
    Ok(sources)
}
