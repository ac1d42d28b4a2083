//! A backtracking search over places that each hold 0, 1 or 2.

/// For each place, a bit for each value that it may still hold.
pub type Domains = [u8];

pub fn may_be(domain: u8, value: usize) -> bool {
    domain >> value & 1 == 1
}

pub fn only(domain: u8) -> Option<usize> {
    domain.is_power_of_two().then(|| domain.ilog2() as usize)
}

enum Test {
    Total(usize),
    /// The values that the places may have together.
    Among(Vec<Vec<usize>>),
}

struct Rule {
    places: Vec<usize>,
    test: Test,
}

/// False once the places that are known break it.
type Check = Box<dyn Fn(&Domains) -> bool>;

pub struct Rules {
    start: Vec<u8>,
    rules: Vec<Rule>,
    /// For each place, the rules that it is in.
    rules_at: Vec<Vec<usize>>,
    checks: Vec<Check>,
}

impl Rule {
    /// What each of its places may still hold.
    fn narrowed(&self, domains: &Domains) -> Vec<u8> {
        let own = self.places.iter().map(|&place| domains[place]);
        match &self.test {
            Test::Total(total) => {
                let ends = |domain: u8| (domain.trailing_zeros() as usize, domain.ilog2() as usize);
                let least: usize = own.clone().map(|domain| ends(domain).0).sum();
                let most: usize = own.clone().map(|domain| ends(domain).1).sum();
                let narrow = |domain: u8| {
                    let (low, high) = ends(domain);
                    let fits =
                        |value: &usize| (least - low + value..=most - high + value).contains(total);
                    domain & (0..3).filter(fits).fold(0, |all, value| all | 1 << value)
                };
                own.map(narrow).collect()
            }
            Test::Among(ways) => {
                let mut kept = vec![0; self.places.len()];
                for way in ways {
                    if own.clone().zip(way).all(|(domain, &value)| may_be(domain, value)) {
                        kept.iter_mut().zip(way).for_each(|(kept, value)| *kept |= 1 << value);
                    }
                }
                kept
            }
        }
    }
}

impl Rules {
    pub fn new(domains: impl Iterator<Item = u8>) -> Self {
        let start: Vec<u8> = domains.collect();
        Self { rules_at: vec![vec![]; start.len()], start, rules: vec![], checks: vec![] }
    }

    fn add(&mut self, places: Vec<usize>, test: Test) {
        places.iter().for_each(|&place| self.rules_at[place].push(self.rules.len()));
        self.rules.push(Rule { places, test });
    }

    pub fn total(&mut self, places: Vec<usize>, total: usize) {
        if places.is_empty() {
            self.check(move |_| total == 0);
        }
        self.add(places, Test::Total(total));
    }

    /// For a few places, whose values together must pass a test.
    pub fn require(&mut self, places: Vec<usize>, is_allowed: impl Fn(&[usize]) -> bool) {
        let mut ways = vec![vec![]];
        for &place in &places {
            let values = (0..3).filter(|&value| may_be(self.start[place], value));
            let longer = |value| ways.iter().map(move |way| [&way[..], &[value]].concat());
            ways = values.flat_map(longer).collect();
        }
        ways.retain(|way| is_allowed(way));
        self.add(places, Test::Among(ways));
    }

    pub fn check(&mut self, may_hold: impl Fn(&Domains) -> bool + 'static) {
        self.checks.push(Box::new(may_hold));
    }

    /// Up to two.
    pub fn solutions(&self) -> Vec<Vec<usize>> {
        let mut found = vec![];
        let mut domains = self.start.clone();
        if self.settle(&mut domains, (0..self.rules.len()).collect()) {
            self.search(domains, &mut found);
        }
        found
    }

    /// Applies the `waiting` rules, and all that they stir. False if one cannot be met.
    fn settle(&self, domains: &mut Domains, mut waiting: Vec<usize>) -> bool {
        while let Some(rule) = waiting.pop() {
            let rule = &self.rules[rule];
            for (&place, domain) in rule.places.iter().zip(rule.narrowed(domains)) {
                if domain == 0 {
                    return false;
                }
                if std::mem::replace(&mut domains[place], domain) != domain {
                    waiting.extend(&self.rules_at[place]);
                }
            }
        }
        self.checks.iter().all(|may_hold| may_hold(domains))
    }

    /// The positions that each value of a place leads to, but for those that fail at once.
    fn branches(&self, domains: &Domains, place: usize) -> Vec<Vec<u8>> {
        let branch = |value: usize| {
            let mut next = domains.to_vec();
            next[place] = 1 << value;
            self.settle(&mut next, self.rules_at[place].clone()).then_some(next)
        };
        (0..3).filter(|&value| may_be(domains[place], value)).filter_map(branch).collect()
    }

    /// It tries every place, takes what is forced, and guesses where that settles the most.
    fn search(&self, mut domains: Vec<u8>, found: &mut Vec<Vec<usize>>) {
        let open =
            |domains: &Domains| domains.iter().filter(|&&domain| only(domain).is_none()).count();
        let before = open(&domains);
        if before == 0 {
            return found.push(domains.into_iter().filter_map(only).collect());
        }
        let mut best = (0, vec![]);
        for place in 0..domains.len() {
            if only(domains[place]).is_some() {
                continue;
            }
            let mut branches = self.branches(&domains, place);
            let gain = branches.iter().map(|next| before - open(next)).product();
            match branches.len() {
                0 => return,
                1 => domains = branches.remove(0),
                _ if gain > best.0 => best = (gain, branches),
                _ => {}
            }
        }
        let branches = if open(&domains) < before { vec![domains] } else { best.1 };
        for next in branches {
            if found.len() < 2 {
                self.search(next, found);
            }
        }
    }
}
