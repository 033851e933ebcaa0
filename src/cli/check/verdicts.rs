//! Verdicts as the text of a golden file. It holds no line numbers, so it survives lines that move.

use crate::arena::IndexMap;
use crate::compare::{Change, Difference};
use crate::report::Escaped;
use crate::report::loops::{self as words, Loop};

/// The loops of one function. A loop is known by its place in the nests: 2.1 is the first one in the second.
pub fn text(loops: &[Loop]) -> String {
    let (mut path, mut out): (Vec<usize>, _) = (Vec::new(), String::new());
    for next in loops {
        path.resize(next.depth, 0);
        path[next.depth - 1] += 1;
        let number = path.iter().map(usize::to_string).collect::<Vec<_>>().join(".");
        out += &format!("{}, loop {number}\n  {}\n", Escaped(&next.function_name), next.verdict.word());
        let mut facts: Vec<String> = next.conditions.iter().map(|condition| format!("if {}", condition.text)).collect();
        facts.extend(next.parallel_if.iter().map(|supposition| format!("parallel if {supposition}")));
        facts.extend(words::grouped(&next.clauses));
        facts = facts.iter().map(|fact| format!("  {}\n", Escaped(&words::without_lines(fact)))).collect();
        facts.sort();
        out.extend(facts);
    }
    out
}

fn read(text: &str) -> IndexMap<&str, Vec<&str>> {
    let (mut loops, mut current): (IndexMap<_, Vec<_>>, _) = (IndexMap::default(), "golden file");
    for line in text.lines().map(str::trim_end).filter(|line| !line.is_empty() && !line.starts_with("# ")) {
        match line.strip_prefix("  ") {
            Some(fact) => loops.entry(current).or_default().push(fact),
            None => (current, _) = (line, loops.entry(line).or_default()),
        }
    }
    loops
}

/// Functions may change their order.
pub fn compare(golden: &str, current: &str) -> Vec<Difference> {
    let ([old, new], none) = ([golden, current].map(read), Vec::new());
    let differ = |name: &&str| {
        let [before, after] = [&old, &new].map(|loops| loops.get(name).unwrap_or(&none));
        let only = |label: &str, own: &[&str], other: &[&str]| -> Vec<String> {
            own.iter().filter(|fact| !other.contains(fact)).map(|fact| format!("{label}: {fact}")).collect()
        };
        let change = match (old.contains_key(name), new.contains_key(name)) {
            (true, true) if before == after => return None,
            (true, true) => Change::Changed,
            (true, false) => Change::Removed,
            (false, _) => Change::Added,
        };
        let details = [only("golden", before, after), only("current", after, before)].concat();
        Some(Difference { scop: (*name).into(), change, subject: "verdict".into(), details })
    };
    old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))).filter_map(differ).collect()
}
