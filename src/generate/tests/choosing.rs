//! Bands of effort, variety, and the `effort` key.

use super::{failure_of, file, line, sections};
use crate::generate::seen::Trace;
use crate::generate::stream::Stream;
use crate::generate::tasks::Task;
use crate::generate::{BookPuzzles, Seen, fresh_contents, tasks};
use crate::kinds::{Band, KindRef, Level, Puzzle};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::testing::{
    SAMPLES, book, first_book, keys_of, make, offers, puzzles, refusal, sweep_cases,
};

fn contents(keys: &str) -> BookPuzzles {
    fresh_contents(&book(keys).unwrap(), &Monitor::new()).unwrap_or_else(|error| panic!("{error}"))
}

/// Worked out afresh, since a puzzle's own figure may be its maker's.
fn efforts(puzzles: &[Puzzle]) -> Vec<f64> {
    assert!(puzzles.iter().all(|puzzle| puzzle.effort() == puzzle.solved.effort()));
    puzzles.iter().map(Puzzle::effort).collect()
}

fn band_of(puzzle: &Puzzle) -> Option<Band> {
    let board = puzzle.board();
    Some(board.offer().standard(puzzle.level)?.band)
}

fn is_in_its_band(puzzle: &Puzzle) -> bool {
    band_of(puzzle).is_none_or(|band| band.contains(puzzle.solved.effort()))
}

fn with_hardest(puzzles: &[Puzzle], technique: &str) -> usize {
    let hardest = puzzles.iter().filter_map(|puzzle| puzzle.solved.grade().hardest);
    hardest.filter(|hardest| hardest.name == technique).count()
}

/// Each quarter of `band` must hold an eighth of the puzzles at least, and nothing lie outside it.
fn assert_spread_across(puzzles: &[Puzzle], band: Band) {
    let efforts = efforts(puzzles);
    assert!(efforts.iter().all(|&effort| band.contains(effort)), "{band}: {efforts:?}");
    for quarter in (0..4).map(|index| band.slice(index, 4)) {
        let inside = efforts.iter().filter(|&&effort| quarter.contains(effort)).count();
        assert!(inside >= efforts.len() / 8, "{} {quarter}: {efforts:?}", puzzles[0].board());
    }
}

#[test]
fn classic_100_climbs_through_its_bands_by_a_minute_at_most_and_varies_its_experts() {
    for seed in [2026, 1, 2] {
        let spec = include_str!("../../../books.toml").replacen("2026", &seed.to_string(), 1);
        let made = fresh_contents(&first_book(&spec).unwrap(), &Monitor::new()).unwrap();
        let made = &made.sections[0];
        let efforts = efforts(made);
        let climbs = |pair: &[f64]| (0.0..=1.0).contains(&(pair[1] - pair[0]));
        assert!(efforts.windows(2).all(climbs), "{efforts:?}");
        assert_spread_across(&made[..30], Band::new(3.0, 7.0));
        assert_spread_across(&made[30..60], Band::new(7.0, 11.0));
        assert_spread_across(&made[60..85], Band::new(11.0, 15.0));
        assert_spread_across(&made[85..], Band::new(15.0, 20.0));
        assert!(with_hardest(&made[85..], "xy-wing") <= 11);
    }
}

#[test]
fn every_level_of_every_kind_and_size_keeps_to_its_band() {
    for puzzle in SAMPLES.iter() {
        assert!(is_in_its_band(puzzle), "{:?}", puzzle.record());
    }
    // With no level asked for, each puzzle is in the band of the level that it has.
    let made = puzzles("count=60");
    assert!(made.iter().all(is_in_its_band));
    assert!(Level::Hard.and_below().iter().all(|&level| made.iter().any(|p| p.level == level)));
}

#[test]
#[ignore = "slow: 32 puzzles of every level, kind and size"]
fn every_level_with_puzzles_to_spare_is_spread_across_its_band() {
    let is_plentiful = |&(kind, size, _): &(KindRef, crate::kinds::GridSize, Level)| {
        size.side() != 6 || !["sudoku", "diagonal"].contains(&kind.id())
    };
    for offer in sweep_cases(offers().into_iter().filter(is_plentiful)) {
        let made = make(offer, "count=32");
        band_of(&made[0]).inspect(|&band| assert_spread_across(&made, band));
    }
}

#[test]
fn the_default_book_of_each_kind_never_gets_quicker() {
    for &kind in KindRef::all() {
        let made = contents(&keys_of(kind));
        let puzzles = &made.sections[0];
        // Within a level, puzzles with topics keep the order of those.
        let climbs = match puzzles[0].solved.provenance() {
            Some(_) => puzzles.is_sorted_by_key(|puzzle| puzzle.level),
            None => efforts(puzzles).is_sorted(),
        };
        assert!(climbs && made.findings.is_empty(), "{}", kind.id());
    }
}

#[test]
fn the_manual_gives_every_band_and_no_two_overlap() {
    let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/kinds")).unwrap();
    let manual: String =
        pages.map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap()).collect();
    for &kind in KindRef::all() {
        for size in kind.about().sizes.listed() {
            let offer = crate::kinds::Board::of_size(kind, size).offer();
            let bands: Vec<Band> = offer.standards.iter().map(|standard| standard.band).collect();
            if bands.is_empty() {
                continue;
            }
            assert_eq!(bands.len(), offer.levels.len());
            assert!(bands.windows(2).all(|pair| pair[0].most <= pair[1].least));
            let cells: String = bands.iter().map(|band| format!(" {band} |")).collect();
            let row = format!("| `{}` | {} |{cells}", kind.id(), crate::kinds::written_size(size));
            assert!(manual.contains(&row), "{row}");
        }
    }
}

#[test]
fn any_run_of_experts_or_masters_is_varied() {
    let experts = puzzles("level=expert count=24");
    for count in 2..=experts.len() {
        assert!(with_hardest(&experts[..count], "xy-wing") * 4 <= count * 3, "{count}");
    }
    assert!(with_hardest(&puzzles("level=expert effort=12-18 count=8"), "xy-wing") <= 6);
    let masters = puzzles("level=master count=16");
    assert_spread_across(&masters, Band::new(20.0, 35.0));
    for count in 3..=masters.len() {
        let newest = masters[count - 1].grade().hardest.unwrap();
        assert!(with_hardest(&masters[..count], newest.name) * 3 <= count, "{count}");
    }
}

#[test]
fn a_longer_run_starts_with_the_same_puzzles_on_any_number_of_threads() {
    let on_threads = |threads: usize, flags: &str| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| puzzles(flags).iter().map(Puzzle::record).collect::<Vec<_>>())
    };
    for flags in ["level=hard", "level=expert", "kind=suko level=hard", "level=easy effort=5-9"] {
        let few = on_threads(1, &format!("{flags} count=7"));
        assert_eq!(few, on_threads(5, &format!("{flags} count=19"))[..7], "{flags}");
    }
}

#[test]
fn a_range_of_effort_replaces_the_band_and_is_spread_across_too() {
    assert_spread_across(&puzzles("level=easy effort=6-10 count=16"), Band::new(6.0, 10.0));
    // A range with no real end does not pile the puzzles up at the limit of what exists.
    let open_ended = efforts(&puzzles("level=hard effort=0-999 count=16"));
    assert!(open_ended.iter().any(|&effort| effort < 11.0), "{open_ended:?}");
    for flags in ["clues=30", "requires=pointing", "pattern=heart", "derive=shifted level=easy"] {
        let made = efforts(&puzzles(&format!("{flags} effort=6,5-9 count=4")));
        assert!(made.iter().all(|effort| (6.5..=9.0).contains(effort)), "{flags}: {made:?}");
    }
    assert_eq!(
        with_hardest(&puzzles("requires=naked-single effort=3-4 count=4"), "naked-single"),
        4
    );
}

#[test]
fn a_range_with_no_level_takes_the_levels_that_it_reaches_and_climbs_through_them() {
    let made = contents("effort = [5, 13]").sections.remove(0);
    let levels: Vec<Level> = made.iter().map(|puzzle| puzzle.level).collect();
    assert_eq!(levels, [&[Level::Easy; 3][..], &[Level::Medium; 6], &[Level::Hard; 3]].concat());
    assert!(puzzles("effort=3-7.01 count=10").iter().all(|puzzle| puzzle.level == Level::Easy));
    let efforts = efforts(&made);
    assert!(efforts.is_sorted() && efforts[0] >= 5.0 && efforts[11] <= 13.0, "{efforts:?}");
    assert_eq!(puzzles("effort=40-60")[0].level, Level::Master);
}

#[test]
fn the_levels_of_a_mix_share_a_range_out_in_order() {
    for range in ["[5, 13]", "[4, 10]"] {
        let made =
            contents(&format!("effort = {range}\nmix = {{ easy = 6, medium = 6, hard = 6 }}"));
        assert!(efforts(&made.sections[0]).is_sorted(), "{range}");
    }
}

#[test]
fn an_inherited_range_is_left_aside_by_a_kind_that_comes_nowhere_near_it() {
    let made = contents(
        "effort = [5, 9]\ncount = 1\n[[book.section]]\n[[book.section]]\nkind = 'killer'\n[[book.section]]\nsize = 4",
    );
    assert!(made.sections[0][0].effort() >= 5.0 && is_in_its_band(&made.sections[1][0]));
    let notes: Vec<&str> = made.findings.iter().map(|note| note.message.as_str()).collect();
    assert!(notes.len() == 2 && notes[0].contains("9x9 killer does not take 5-9"), "{notes:?}");
    assert!(refusal("effort = [5, 9]\nkind = 'killer'").contains("takes over 13 minutes"));
}

#[test]
fn any_effort_or_a_key_that_fixes_the_clues_turns_the_choosing_off() {
    for flags in ["effort=any", "clues=minimal", "blanks=66%", "requires=pointing", "pattern=any"] {
        let made = puzzles(&format!("level=medium count=30 {flags}"));
        assert!(!made.iter().all(is_in_its_band), "{flags}");
    }
}

#[test]
fn a_range_chooses_among_a_file_s_puzzles() {
    let own = puzzles("level=easy count=8");
    let quick: Vec<String> = own.iter().filter(|puzzle| puzzle.effort() <= 5.0).map(line).collect();
    assert!((2..7).contains(&quick.len()));
    let (_file, name) = file(own.iter().map(line));
    assert_eq!(sections(&format!("from = {name}\norder = 'file'\neffort = [0, 5]"))[0], quick);
    assert!(
        refusal(&format!("from = {name}\neffort = [50, 60]"))
            .contains("`effort` left out 8 puzzles")
    );
}

#[test]
fn the_quickest_effort_that_can_be_asked_for_still_leaves_blanks() {
    assert!(puzzles("effort=2-2.2 count=8").iter().all(|puzzle| line(puzzle).contains('.')));
}

#[test]
fn a_bad_or_hopeless_range_is_refused_with_the_way_to_mend_it() {
    for (keys, wanted) in [
        ("effort = 10", "such as [8, 12]"),
        ("effort = [7, 9, 11]", "a range of minutes"),
        ("effort = [-1, 7]", "a range of minutes"),
        ("effort = [1, inf]", "a range of minutes"),
        ("effort = [11, 7]", "put the smaller number first"),
        ("effort = [1, 4]\nlevel = 'expert'", "expert 9x9 sudoku takes over 5.1 minutes"),
        ("effort = [1, 4]\nlevel = 'expert'", "usually take 15 to 20 minutes"),
    ] {
        let message = refusal(keys);
        assert!(message.contains(wanted) && message.contains("effort = "), "{message}");
    }
    let book = book("effort = [50, 60]\nlevel = 'easy'").unwrap();
    let message = failure_of(&book, |stream| stream.patience = 200_000);
    assert!(message.contains("effort = [50, 60]") && message.contains("3 to 7"), "{message}");
}

#[test]
fn a_later_volume_with_the_same_seed_keeps_its_band_however_much_it_must_pass_over() {
    let book = book("level = 'medium'\ncount = 160").unwrap();
    let monitor = Monitor::new();
    let mut seen = Seen::default();
    let earlier = fresh_contents(&book, &monitor).unwrap().sections.remove(0);
    seen.avoid(earlier.iter().map(|puzzle| Trace::of(&*puzzle.solved)));
    let task = tasks::for_mix(&book.sections[0], &monitor).unwrap().remove(0);
    let mut stream = Stream::new(Task { count: 16, ..task }, "1", &book.sections[0], &monitor);
    stream.patience = 400_000;
    let later: Vec<Puzzle> =
        std::iter::from_fn(|| stream.next_batch(&mut seen).unwrap()).flatten().collect();
    assert_spread_across(&later, Band::new(7.0, 11.0));
    assert_eq!(stream.findings().count(), 0);
}

#[test]
fn a_level_with_too_few_puzzles_gives_up_its_spread_and_then_its_band_before_it_repeats() {
    for (count, keeps_its_band, wanted) in
        [(80, true, "by effort alone"), (176, false, "any effort")]
    {
        let made =
            contents(&format!("kind = 'diagonal'\nsize = 6\nlevel = 'medium'\ncount = {count}"));
        let [note] = &made.findings[..] else { panic!("{:?}", made.findings) };
        assert!(note.rule == "effort" && note.message.contains(wanted), "{note}");
        assert_eq!(made.sections[0].iter().all(is_in_its_band), keeps_its_band);
    }
}
