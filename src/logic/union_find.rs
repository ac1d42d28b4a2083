//! Union-find, for islands that bridges join and for cells that share a region.

/// Disjoint sets of things, as each thing's parent.
pub struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Each of `count` things on its own.
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The member that stands for a thing's whole group: its first.
    pub fn root(&mut self, mut thing: usize) -> usize {
        while self.0[thing] as usize != thing {
            let grandparent = self.0[self.0[thing] as usize];
            self.0[thing] = grandparent;
            thing = grandparent as usize;
        }
        thing
    }

    /// Joins the groups of two things. False if they were in one group already.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other)] = one.min(other) as u32;
        one != other
    }
}

/// Replaces each label by its place in the order in which they first come, after the `fixed` ones.
pub fn number_in_order(labels: &mut [u8], fixed: &[u8]) {
    let mut seen = fixed.to_vec();
    for label in labels {
        if !seen.contains(label) {
            seen.push(*label);
        }
        *label = seen.iter().take_while(|known| *known != label).count() as u8;
    }
}
