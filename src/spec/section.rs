//! A section with its defaults resolved, and refused at once if no puzzle could meet it.

use super::choices::Order;
use super::clues::ClueCount;
use super::inherit::meaningful;
use super::keys::SectionKeys;
use super::measures::PerPage;
use super::mix::Mix;
use super::table::{Keys, Origins, chosen, get};
use super::value::path_in;
use crate::draw::Length;
use crate::error::{Error, Origin, Result};
use crate::kinds::{self, KindRef, Problem, make::Symmetry, paint::Symbols};
use crate::logic::{Boxes, Level, Technique};
use crate::named::{Named, fold, list};
use std::path::{Path, PathBuf};

const DEFAULT_COUNT: usize = 12;

#[derive(Debug, Clone)]
pub struct Section {
    pub title: Option<String>,
    pub id: String,
    pub kind: KindRef,
    pub size: usize,
    /// With `from`, the boxes of the puzzles that do not show their own.
    pub boxes: Option<Boxes>,
    pub count: Option<usize>,
    /// None where neither a level nor a mix is set.
    pub mix: Option<Mix>,
    pub requires: Option<Technique>,
    pub order: Order,
    pub per_page: Option<PerPage>,
    pub grid_width: Option<Length>,
    /// Unset, digging is half-turn and files may have any symmetry.
    pub symmetry: Option<Symmetry>,
    pub clues: Option<ClueCount>,
    pub supply: Supply,
    pub symbols: Symbols,
    /// Levels of an inherited mix that this kind does not have.
    pub dropped_levels: Vec<Level>,
    /// The keys that choose its puzzles, as the spec has them: no default, and nothing narrowed.
    pub written: Vec<(&'static str, String)>,
    pub origins: Origins,
    folder: PathBuf,
}

/// Where a section's puzzles come from. Files are named as in the spec.
#[derive(Debug, Clone, PartialEq)]
pub enum Supply {
    Dig,
    Pattern(Vec<String>),
    Derive(String),
    DeriveShifted,
    From(String),
}

impl Section {
    pub(super) fn resolve(keys: &SectionKeys, table: &Origin, folder: &Path) -> Result<Self> {
        let kind = chosen(&keys.kind).unwrap_or_else(kinds::default_kind);
        let (written, keys) = (keys.written(), &meaningful(keys, kind)?);
        let origins = keys.origins(table);
        let size = get(&keys.size).map_or(kind.sizes()[0], |size| size.0);
        let supply = match (get(&keys.pattern), get(&keys.from), get(&keys.derive)) {
            (Some(names), ..) => Supply::Pattern(names.into_iter().map(|name| name.0).collect()),
            (_, Some(file), _) => Supply::From(file.0),
            (.., Some(file)) if fold(&file.0) == "shifted" => Supply::DeriveShifted,
            (.., Some(file)) => Supply::Derive(file.0),
            _ => Supply::Dig,
        };
        let is_read = matches!(supply, Supply::From(_));
        let is_readable = |kind: &KindRef| kind.readable_sizes().contains(&size);
        // A file may hold any kind, unless the section names one.
        if !(is_read && keys.kind.is_none() && KindRef::all().iter().any(is_readable)) {
            let sizes = if is_read { kind.readable_sizes() } else { kind.sizes() };
            kinds::check_size(kind, size, sizes)
                .map_err(|error| error.at(origins.of(&["size"])))?;
        }
        let mut section = Self {
            title: get(&keys.title),
            id: String::new(),
            kind,
            size,
            boxes: chosen(&keys.boxes),
            count: get(&keys.count).map(|count| count.0),
            mix: get(&keys.mix).or(chosen(&keys.level).map(|level| Mix::even([level]))),
            requires: chosen(&keys.requires),
            order: chosen(&keys.order).unwrap_or(Order::Ramp),
            per_page: get(&keys.per_page),
            grid_width: get(&keys.grid_width),
            symmetry: chosen(&keys.symmetry),
            clues: None,
            supply,
            symbols: chosen(&keys.symbols).unwrap_or(Symbols::Digits),
            dropped_levels: vec![],
            written,
            origins,
            folder: folder.to_owned(),
        };
        section.check_boxes(keys.boxes.as_ref().is_some_and(|boxes| boxes.inherited))?;
        section.check_technique()?;
        section.check_levels(keys.mix.as_ref().is_some_and(|mix| mix.inherited))?;
        section.count =
            section.count.or(section.mix.as_ref().filter(|_| keys.mix.is_some()).map(Mix::total));
        section.check_symmetry()?;
        section.clues = section.clue_count(keys)?;
        section.id = get(&keys.id).unwrap_or_else(|| section.default_id());
        if section.symbols == Symbols::Shapes && size > Symbols::MOST_SHAPES {
            let error = section
                .refusal(&["symbols"], format!("there are 9 shapes, and this grid needs {size}"));
            return Err(error.hint("use letters or digits"));
        }
        Ok(section)
    }

    pub fn refusal(&self, keys: &[&str], message: String) -> Error {
        Error::request(message).at(self.origins.of(keys))
    }

    pub fn nothing_to_dig(&self) -> Error {
        let message =
            "\"minimal\" is a way of digging, and these clues stand where their source has them";
        self.refusal(&["clues"], message.into())
            .hint("leave `clues` out, or give a range to choose by")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        path_in(&self.folder, name)
    }

    /// Its grid, with nothing in it.
    pub fn blank(&self) -> Problem {
        Problem::blank(self.kind, self.size).with_boxes(self.boxes.unwrap_or_default())
    }

    /// `9x9 sudoku`.
    pub fn grid_name(&self) -> String {
        format!("{0}x{0} {1}", self.size, self.kind.id())
    }

    /// Whether its puzzles are found in a file, so that the file decides which levels there are.
    pub fn selects(&self) -> bool {
        matches!(self.supply, Supply::From(_) | Supply::Derive(_))
    }

    /// How many puzzles it holds, unless that is all of a file.
    pub fn total(&self) -> Option<usize> {
        self.count.or((!matches!(self.supply, Supply::From(_))).then_some(DEFAULT_COUNT))
    }

    /// The levels of an even mix: the kind's, up to expert.
    pub fn usual_levels(&self) -> Vec<Level> {
        let mut levels = Level::usual(self.kind.levels(self.size));
        levels.retain(|level| !self.barren_levels().contains(level));
        levels
    }

    /// The kind's levels that its symmetry rules out.
    fn barren_levels(&self) -> &'static [Level] {
        self.symmetry.map_or(&[], |symmetry| self.kind.barren_levels(self.size, symmetry))
    }

    /// How many puzzles of each level; `usual` are the levels to use if it names none.
    pub fn quotas(&self, usual: Vec<Level>) -> Vec<(Level, usize)> {
        self.mix
            .clone()
            .unwrap_or_else(|| Mix::even(usual))
            .share(self.count.unwrap_or(DEFAULT_COUNT))
    }

    /// Tall boxes need a grid that can have them. A file's puzzles may be of any size.
    fn check_boxes(&mut self, inherited: bool) -> Result<()> {
        let is_read = matches!(self.supply, Supply::From(_));
        if is_read || kinds::has_oblong_boxes(self.kind, self.size) {
            return Ok(());
        }
        if self.boxes.take() == Some(Boxes::Tall) && !inherited {
            let error =
                self.refusal(&["boxes"], format!("{} has no oblong boxes", self.grid_name()));
            return Err(error.hint("remove `boxes`; it applies to boxes at sizes 6, 8, 10 and 12"));
        }
        Ok(())
    }

    fn check_technique(&mut self) -> Result<()> {
        let Some(technique) = self.requires else { return Ok(()) };
        let offered = self.kind.practice(self.size);
        if matches!(self.supply, Supply::From(_)) {
            return Ok(());
        }
        if !offered.contains(&technique) && !self.selects() {
            let message = format!(
                "`{technique}` is never, or too rarely, the hardest step of {}",
                self.grid_name()
            );
            return Err(self.refusal(&["requires"], message).hint(match offered {
                [] => "use `level` for this kind and size".into(),
                _ => format!("require {}", list(offered, "or")),
            }));
        }
        let level = technique.level();
        if self.mix.as_ref().is_some_and(|mix| mix.0.keys().any(|&other| other != level)) {
            let error = self
                .refusal(&["level", "mix"], format!("`{technique}` makes every puzzle {level}"));
            return Err(error.hint("leave the level out"));
        }
        self.mix.get_or_insert_with(|| Mix::even([level]));
        Ok(())
    }

    fn check_levels(&mut self, inherited: bool) -> Result<()> {
        let offered = if self.selects() { Level::ALL } else { self.kind.levels(self.size) };
        let Some(mix) = &mut self.mix else { return Ok(()) };
        let lacking: Vec<Level> =
            mix.0.keys().copied().filter(|level| !offered.contains(level)).collect();
        let Some(level) = lacking.first() else { return Ok(()) };
        if inherited && lacking.len() < mix.0.len() {
            mix.0.retain(|level, _| offered.contains(level));
            self.dropped_levels = lacking;
            return Ok(());
        }
        let error =
            self.refusal(&["level", "mix"], format!("there is no {level} {}", self.grid_name()));
        Err(error.hint(format!("it comes in {}", list(offered, "and"))))
    }

    fn check_symmetry(&self) -> Result<()> {
        let Some(symmetry) = self.symmetry.filter(|_| !self.selects()) else { return Ok(()) };
        let mut levels = self.quotas(self.usual_levels()).into_iter().map(|quota| quota.0);
        let Some(level) = levels.find(|level| self.barren_levels().contains(level)) else {
            return Ok(());
        };
        let message = format!("no {level} {} has {} symmetry", self.grid_name(), symmetry.name());
        let hint = format!("remove `symmetry`, or ask for {}", list(self.usual_levels(), "or"));
        Err(self.refusal(&["symmetry"], message).hint(hint))
    }

    /// The settings, besides counts and order, that decide which puzzles it holds.
    pub fn recipe(&self) -> Vec<(&'static str, String)> {
        let supply = match &self.supply {
            Supply::Dig => None,
            Supply::Pattern(names) => {
                let spell =
                    |name: &String| if name.contains('.') { name.clone() } else { fold(name) };
                Some(("pattern", names.iter().map(spell).collect::<Vec<_>>().join(",")))
            }
            Supply::Derive(file) => Some(("derive", file.clone())),
            Supply::DeriveShifted => Some(("derive", "shifted".into())),
            Supply::From(file) => Some(("from", file.clone())),
        };
        let usual = if self.supply == Supply::Dig { Some(Symmetry::HalfTurn) } else { None };
        let settings = [
            Some(("kind", self.kind.id().into())),
            Some(("size", self.size.to_string())),
            self.boxes
                .filter(|&boxes| boxes == Boxes::Tall)
                .map(|boxes| ("boxes", boxes.to_string())),
            self.symmetry
                .filter(|_| self.symmetry != usual)
                .map(|symmetry| ("symmetry", symmetry.name().into())),
            self.clues.map(|clues| ("clues", clues.to_string())),
            self.requires.map(|technique| ("requires", technique.name().into())),
            supply,
        ];
        settings.into_iter().flatten().collect()
    }

    /// File names are left out, so that moving a file changes no puzzle.
    fn default_id(&self) -> String {
        let part = |(key, value)| {
            if ["pattern", "derive", "from"].contains(&key) { String::from(key) } else { value }
        };
        self.recipe().into_iter().map(part).collect::<Vec<_>>().join("-")
    }
}
