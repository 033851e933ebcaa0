//! One directive of OpenMP.

use std::ops::Range;

/// The words that a directive's name is made of, where it has several.
const CONSTRUCTS: [&str; 16] = [
    "parallel",
    "for",
    "do",
    "simd",
    "target",
    "teams",
    "distribute",
    "taskloop",
    "loop",
    "sections",
    "master",
    "masked",
    "workshare",
    "enter",
    "exit",
    "data",
];
const LOOPS: [&str; 6] = ["for", "do", "simd", "distribute", "taskloop", "loop"];
/// These govern no statement.
const STANDALONE: [&str; 15] = [
    "barrier",
    "flush",
    "taskwait",
    "taskyield",
    "threadprivate",
    "declare",
    "end",
    "begin",
    "cancel",
    "cancellation",
    "requires",
    "depobj",
    "scan",
    "allocate",
    "assumes",
];

/// The clauses of loop directives and of those that start threads.
const CLAUSES: &str = "aligned allocate collapse copyin default defaultmap depend device dist_schedule final \
    firstprivate grainsize has_device_addr if in_reduction is_device_ptr lastprivate linear map mergeable nogroup \
    nontemporal nowait num_tasks num_teams num_threads order ordered priority private proc_bind reduction safelen \
    schedule shared simdlen thread_limit untied bind filter";
/// These give each thread a copy of what they list.
const COPYING: [&str; 6] = ["private", "firstprivate", "lastprivate", "linear", "reduction", "in_reduction"];

#[derive(Debug)]
pub struct Directive {
    /// From its start to the end of the statement that it governs.
    pub range: Range<usize>,
    /// Where that statement starts.
    pub statement: usize,
    /// Its name, such as `parallel for`.
    pub words: Vec<String>,
    /// Each with what stands in its brackets, without spaces. So has the name of `threadprivate(x)`.
    clauses: Vec<(String, String)>,
    /// The preprocessor may leave it out and keep its statement.
    pub is_optional: bool,
    /// It runs past the last column of fixed form, which a flag may move.
    pub is_cut: bool,
    /// Nothing that the other threads may still be running comes just before it.
    pub follows_barrier: bool,
}

impl Directive {
    /// `text` is what follows `omp`, without comments.
    pub fn new(text: &str, range: Range<usize>) -> Self {
        let (mut words, mut clauses, mut rest) = (Vec::new(), Vec::new(), text);
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        while let Some(start) = rest.find(is_word) {
            let (word, after) =
                rest[start..].split_at(rest[start..].find(|letter| !is_word(letter)).unwrap_or(rest.len() - start));
            rest = after.trim_start();
            let mut inside = String::new();
            if rest.starts_with('(') {
                let mut depth = 0;
                let closes = |letter: char| {
                    depth += i32::from(letter == '(') - i32::from(letter == ')');
                    depth == 0
                };
                let end = rest.find(closes).unwrap_or(rest.len());
                (inside, rest) = (rest[1..end].split_whitespace().collect(), &rest[end..]);
            }
            let is_name = words.is_empty()
                || clauses.is_empty() && inside.is_empty() && (CONSTRUCTS.contains(&word) || words == ["end"]);
            words.extend(is_name.then(|| word.to_owned()));
            clauses.extend((!is_name || !inside.is_empty()).then(|| (word.to_owned(), inside)));
        }
        Self { statement: range.end, range, words, clauses, is_optional: false, is_cut: false, follows_barrier: false }
    }

    pub fn add(&mut self, clause: &str) {
        self.clauses.push((clause.into(), String::new()));
    }

    pub fn is(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub fn is_standalone(&self) -> bool {
        self.words.first().is_none_or(|first| STANDALONE.contains(&first.as_str()))
            || self.is("enter")
            || self.is("exit")
            || self.is("target") && self.clause("update").is_some()
            || self.is("ordered") && self.clause("depend").or(self.clause("doacross")).is_some()
    }

    pub fn is_loop(&self) -> bool {
        !self.is_standalone() && LOOPS.iter().any(|word| self.is(word))
    }

    /// Whether it starts the threads that run its statement.
    pub fn starts_team(&self) -> bool {
        self.is("parallel") || self.is("teams")
    }

    /// Whether all threads have passed it before any goes on.
    pub fn ends_in_barrier(&self) -> bool {
        ["barrier", "for", "do", "single", "sections"].iter().any(|word| self.is(word))
            && self.clause("nowait").is_none()
    }

    pub fn clause(&self, name: &str) -> Option<&str> {
        self.clauses.iter().find(|clause| clause.0 == name).map(|clause| clause.1.as_str())
    }

    /// The variables that the clauses of this name list, each with its operator, modifier or step.
    pub fn items<'d>(&'d self, name: &'d str) -> impl Iterator<Item = (&'d str, &'d str)> {
        self.clauses.iter().filter(move |clause| clause.0 == name).flat_map(move |(_, inside)| {
            let is_colon = |&(at, _): &(usize, &str)| {
                !inside[..at].ends_with(':') && !inside[at + 1..].starts_with(':') && !inside[..at].contains('[')
            };
            let (list, extra) = match inside.match_indices(':').find(is_colon) {
                Some((at, _)) if name == "linear" => (&inside[..at], &inside[at + 1..]),
                Some((at, _)) => (&inside[at + 1..], inside[..at].rsplit(',').next().unwrap_or_default()),
                None => (inside.as_str(), ""),
            };
            let variable = |item: &'d str| {
                item.split('[').next().and_then(|whole| whole.trim_end_matches(')').rsplit([':', '(']).next())
            };
            list.split(',').filter_map(variable).map(move |item| (item, extra))
        })
    }

    /// A common block in the list may hold any variable.
    pub fn lists(&self, clause: &str, variable: &str) -> bool {
        self.items(clause).any(|(item, _)| item == variable || item.starts_with('/'))
    }

    /// What its clauses give each thread a copy of, as they spell it.
    pub fn copied(&self) -> impl Iterator<Item = &str> {
        COPYING.iter().flat_map(|clause| self.items(clause)).map(|item| item.0)
    }

    /// Whether it has a word in the place of a clause that is none, and so must be a macro.
    pub fn has_strange_clause(&self) -> bool {
        self.clauses.iter().any(|clause| CLAUSES.split(' ').all(|known| known != clause.0))
    }

    /// Whether a reduction names only a section of the array.
    pub fn reduces_a_section(&self, array: &str) -> bool {
        let lists = self.clauses.iter().filter(|clause| clause.0 == "reduction");
        lists
            .flat_map(|clause| clause.1.split([':', ',']))
            .any(|item| item.split_once('[').is_some_and(|item| item.0 == array))
    }

    /// Whether it gives each thread a copy of `variable`.
    pub fn copies(&self, variable: &str) -> bool {
        COPYING.iter().any(|clause| self.lists(clause, variable))
            || self.clause("default").is_some_and(|kind| kind.ends_with("private")) && !self.lists("shared", variable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_lists_are_told_apart() {
        let directive =
            Directive::new("parallel for private (a, n::b),reduction(task, + : s[0:4], t) linear(k:2) nowait", 0..0);
        assert_eq!(directive.words, ["parallel", "for"]);
        assert_eq!(directive.items("private").collect::<Vec<_>>(), [("a", ""), ("b", "")]);
        assert_eq!(directive.items("reduction").collect::<Vec<_>>(), [("s", "+"), ("t", "+")]);
        assert_eq!(directive.items("linear").collect::<Vec<_>>(), [("k", "2")]);
        assert!(directive.is_loop() && !directive.ends_in_barrier());
        assert!(!Directive::new("declare simd", 0..0).is_loop());
        assert_eq!(Directive::new("for private(é", 0..0).clause("private"), Some("é"));
    }
}
