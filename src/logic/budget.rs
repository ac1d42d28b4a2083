//! Limits on searching, counted in work so that no result depends on the machine's speed.

/// The work that a search may still do. A unit is very roughly a tenth of a microsecond.
#[derive(Debug, Clone)]
pub struct Budget {
    limit: u64,
    spent: u64,
}

/// A search ran out of work before it had an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exhausted;

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.spent += work as u64;
        if self.spent > self.limit { Err(Exhausted) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Runs a search that is cheaper to abandon than to finish. `None` if it passed `limit`.
    pub fn within<T>(
        &mut self,
        limit: u64,
        search: impl FnOnce(&mut Budget) -> Result<T, Exhausted>,
    ) -> Result<Option<T>, Exhausted> {
        let mut share = Budget::new(limit);
        let found = search(&mut share).ok();
        self.spend(share.spent as usize)?;
        Ok(found)
    }
}
