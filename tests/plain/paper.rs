//! A puzzle as its reader has it: the printed rules, the entries so far, and pencil marks.

use crate::{Rules, addends, rules};
use serde_json::Value;

/// Where a twin's key starts, after its two grids.
pub const KEY: usize = 162;

/// Cells, each added (1) or taken (-1).
pub type Terms = Vec<(usize, i32)>;

#[derive(Clone)]
pub struct Paper<'a> {
    pub rules: &'a Layout,
    pub entries: Vec<usize>,
    /// What each cell may hold, as bits. A filled one has only its entry.
    pub marks: Vec<u32>,
}

pub struct Layout {
    pub printed: Rules,
    pub givens: Vec<usize>,
    /// How many places a row of the record has.
    pub stride: usize,
    /// So many houses come first: a row, a column and a box in turn, grid by grid.
    pub plain_houses: usize,
}

impl Layout {
    pub fn of(record: &Value) -> Self {
        let mut printed = rules(record);
        let clues = record["clues"].as_str().unwrap_or(".........").chars();
        let mut givens: Vec<usize> =
            clues.map(|clue| clue.to_digit(17).unwrap_or(0) as usize).collect();
        let size = record["size"].as_u64().unwrap() as usize;
        let (stride, grids) = match record["kind"].as_str().unwrap() {
            "samurai" => (21, 5),
            "twin" => (9, 2),
            "suko" => (3, 0),
            "kakuro" | "suguru" => (size, 0),
            _ => (size, 1),
        };
        if printed.twin {
            printed.houses.push((KEY..KEY + 9).collect());
            givens.extend([0; 9]);
        }
        Self { printed, givens, stride, plain_houses: 3 * size * grids }
    }

    fn groups(&self) -> impl Iterator<Item = &Vec<usize>> {
        let cages = self.printed.cages.iter().map(|(cells, _)| cells);
        self.printed.houses.iter().chain(cages).chain(&self.printed.blocks)
    }

    pub fn sees(&self, one: usize, other: usize) -> bool {
        one != other && self.groups().any(|group| group.contains(&one) && group.contains(&other))
    }

    pub fn total_of(&self, cells: &[usize]) -> i32 {
        self.printed.cages.iter().find(|(own, _)| own == cells).expect("it has a total").1 as i32
    }
}

impl<'a> Paper<'a> {
    pub fn new(rules: &'a Layout) -> Self {
        let all = (1 << (rules.printed.digits + 1)) - 2;
        let count = rules.givens.len();
        let mut paper = Self { rules, entries: vec![0; count], marks: vec![all; count] };
        for house in &rules.printed.houses {
            house.iter().for_each(|&cell| paper.marks[cell] &= (2 << house.len()) - 1);
        }
        let givens = rules.givens.iter().enumerate().filter(|(_, given)| **given != 0);
        givens.for_each(|(cell, &given)| paper.place(cell, given));
        paper
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        for &other in self.rules.groups().filter(|group| group.contains(&cell)).flatten() {
            self.marks[other] &= !(1 << digit);
        }
        (self.entries[cell], self.marks[cell]) = (digit, 1 << digit);
    }

    pub fn places(&self, house: &[usize], digit: usize) -> Vec<usize> {
        house.iter().copied().filter(|&cell| self.marks[cell] >> digit & 1 == 1).collect()
    }

    /// Every choice of marks, one for each term, that makes `total`.
    pub fn ways(&self, terms: &[(usize, i32)], total: i32) -> Vec<Vec<usize>> {
        let mut ways = vec![vec![]];
        for (index, &(cell, _)) in terms.iter().enumerate() {
            let seen: Vec<usize> =
                (0..index).filter(|&earlier| self.rules.sees(cell, terms[earlier].0)).collect();
            let longer = |way: &Vec<usize>| -> Vec<Vec<usize>> {
                let is_free = |digit: &usize| {
                    self.marks[cell] >> digit & 1 == 1 && seen.iter().all(|&at| way[at] != *digit)
                };
                (1..=9).filter(is_free).map(|digit| [&way[..], &[digit]].concat()).collect()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.retain(|way| {
            way.iter().zip(terms).map(|(&digit, term)| digit as i32 * term.1).sum::<i32>() == total
        });
        ways
    }

    /// Keeps the marks that can make each printed total, or one such less another inside it.
    pub fn keep_to_totals(&mut self) {
        if self.rules.printed.has_runs {
            return self.keep_to_runs();
        }
        self.keep_to_clues();
        let cages = &self.rules.printed.cages;
        let mut sums = cages.clone();
        for ((outer, more), (inner, less)) in
            cages.iter().flat_map(|outer| cages.iter().map(move |inner| (outer, inner)))
        {
            if inner.len() < outer.len() && inner.iter().all(|cell| outer.contains(cell)) {
                sums.push((
                    outer.iter().copied().filter(|cell| !inner.contains(cell)).collect(),
                    more - less,
                ));
            }
        }
        for (cells, total) in sums {
            let terms: Terms = cells.iter().map(|&cell| (cell, 1)).collect();
            let ways = self.ways(&terms, total as i32);
            for (index, &cell) in cells.iter().enumerate() {
                self.marks[cell] = ways.iter().fold(0, |marks, way| marks | 1 << way[index]);
            }
        }
    }

    /// Keeps the digits that are in some combination for the rest of each run, whatever its marks.
    fn keep_to_runs(&mut self) {
        for (cells, total) in &self.rules.printed.cages {
            let (open, filled): (Vec<usize>, Vec<usize>) =
                cells.iter().partition(|&&cell| self.entries[cell] == 0);
            let filled = filled.iter().map(|&cell| self.entries[cell]);
            let unused = filled.clone().fold(!1, |unused, digit| unused & !(1 << digit));
            let usable = addends(unused, open.len(), total - filled.sum::<usize>()).unwrap();
            open.iter().for_each(|&cell| self.marks[cell] &= usable);
        }
    }

    /// Keeps the marks that suit each sign, and each cage of two empty cells or six ways at most.
    fn keep_to_clues(&mut self) {
        let rules = self.rules;
        for clue in &rules.printed.clues {
            let ways = clue.ways(&self.marks, &|one, other| rules.sees(one, other));
            let empty = clue.cells.iter().filter(|&&cell| self.marks[cell].count_ones() > 1);
            if empty.count() <= 2 || ways.len() <= 6 {
                clue.keep(&ways, &mut self.marks);
            }
        }
    }

    /// All that the rules alone let a reader write in.
    pub fn fill_in(&mut self) {
        let once = |paper: &mut Self| {
            paper.place_singles();
            if paper.rules.printed.twin {
                paper.use_the_key();
            }
            paper.keep_to_totals();
        };
        while self.marks_go(once) {}
    }

    /// Whether `work` changes anything.
    pub fn marks_go(&mut self, work: fn(&mut Self)) -> bool {
        let before = (self.entries.clone(), self.marks.clone());
        work(self);
        (&self.entries, &self.marks) != (&before.0, &before.1)
    }

    pub fn place_singles(&mut self) {
        for cell in 0..self.marks.len() {
            if self.entries[cell] == 0 && self.marks[cell].count_ones() == 1 {
                self.place(cell, self.marks[cell].trailing_zeros() as usize);
            }
        }
        for house in &self.rules.printed.houses {
            for digit in 1..=self.rules.printed.digits {
                let places = self.places(house, digit);
                let single = places
                    .iter()
                    .find(|&&cell| places.len() == 1 || self.marks[cell] == 1 << digit);
                if let Some(&cell) = single.filter(|&&cell| self.entries[cell] == 0) {
                    self.place(cell, digit);
                }
            }
        }
    }

    fn use_the_key(&mut self) {
        for cell in 0..81 {
            let source = |image| (1..=9).find(|from| self.entries[KEY + from - 1] == image);
            let found = match (self.entries[cell], self.entries[81 + cell]) {
                (0, 0) => None,
                (0, to) => source(to).map(|from| (cell, from)),
                (from, 0) => Some((81 + cell, self.entries[KEY + from - 1])),
                (from, to) => Some((KEY + from - 1, to)),
            };
            if let Some((cell, digit)) = found.filter(|&(_, digit)| digit != 0) {
                self.place(cell, digit);
            }
        }
    }

    /// The cell called `r3c5`, `B r3c5` or `the key’s entry for 4`.
    pub fn cell(&self, name: &str) -> usize {
        if let Some(digit) = name.strip_prefix("the key’s entry for ") {
            return KEY + digit.parse::<usize>().unwrap() - 1;
        }
        let (grid, rest) = name.split_once('r').unwrap_or_else(|| panic!("{name} is no cell"));
        let (row, column) = rest.split_once('c').unwrap_or_else(|| panic!("{name} is no cell"));
        let [row, column] = [row, column].map(|number| number.parse::<usize>().unwrap() - 1);
        usize::from(grid == "B ") * 81 + row * self.rules.stride + column
    }

    /// The cells of the row, box, cage or the like that is called `name`.
    pub fn group(&self, name: &str) -> Vec<usize> {
        let Layout { printed, plain_houses, .. } = self.rules;
        let (plain, others) = printed.houses.split_at(*plain_houses);
        let cages = || printed.cages.iter().map(|(cells, _)| cells);
        let words: Vec<&str> = name.trim_end_matches(')').split(' ').collect();
        let starts_at = |cell: &str| {
            let cell = self.cell(cell);
            move |group: &&Vec<usize>| group[0] == cell
        };
        let sort =
            |word: &str| ["row", "column", "box"].iter().position(|sort| *sort == word).unwrap();
        let found = match words[..] {
            ["the", "grid" | "key"] => others.first(),
            ["the", "run", way, "from", cell] => {
                let is_across = |run: &&Vec<usize>| run[1] == run[0] + 1;
                cages().filter(|run| is_across(run) == (way == "across")).find(starts_at(cell))
            }
            ["the", "2×2", "block", "at", cell] => printed.blocks.iter().find(starts_at(cell)),
            ["the", "region", "at", cell] if !printed.blocks.is_empty() => {
                others.iter().find(starts_at(cell))
            }
            ["the", up, side, "circle"] => {
                cages().nth(3 + usize::from(up == "bottom") * 2 + usize::from(side == "right"))
            }
            ["the", "cage" | "region", "at", cell] if !printed.cages.is_empty() => {
                cages().find(starts_at(cell))
            }
            ["the", "box" | "region", "at", cell] => {
                plain.iter().skip(2).step_by(3).find(starts_at(cell))
            }
            ["the", "window" | "diagonal", _, cell] | ["the", "set", .., "like", cell, _, _, _] => {
                others.iter().find(starts_at(cell))
            }
            [line, _, "(from", cell, ..] => {
                plain.iter().skip(sort(line)).step_by(3).find(starts_at(cell))
            }
            [house, number, ..] => {
                let grid = usize::from(name.ends_with("of grid B"));
                plain.get(
                    (grid * printed.digits + number.parse::<usize>().unwrap() - 1) * 3
                        + sort(house),
                )
            }
            _ => None,
        };
        found.unwrap_or_else(|| panic!("nothing is called {name}")).clone()
    }
}
