//! Rewrites the sets of a text report so that isl can read them.
//!
//! The text has LLVM's names, such as `Stmt_%6__TO__%13` or a parameter `and`. They are found by
//! their place: a name can only stand where an operand can.

use super::notation::{self, Role};
use crate::arena::IndexSet;
use crate::report::{Invariant, Parameter, Scop, names};

/// Names the parameters of `scop`, gives `isl_name`s where needed, and uses them in all its sets.
pub fn respell(scop: &mut Scop) {
    name_parameters(scop);
    // A hoisted load still names its statement, which may be gone.
    let removed = scop.invariant_accesses.iter().filter_map(|invariant| match invariant {
        Invariant::Hoisted { access, .. } => Some(first_tuple(&access.relation)?.to_owned()),
        Invariant::Unused { .. } => None,
    });
    let old: Vec<String> = (scop.parameters.iter().map(|parameter| parameter.name.clone()))
        .chain(scop.arrays.iter().map(|array| array.name.clone()))
        .chain(scop.statements.iter().map(|statement| statement.name.clone()))
        .chain(removed)
        .chain(scop.statements.iter().flat_map(|statement| &statement.accesses).map(|access| access.array.clone()))
        .collect();
    let new = names::substitutes(&old);
    let slots = (scop.parameters.iter_mut().map(|parameter| &mut parameter.isl_name))
        .chain(scop.arrays.iter_mut().map(|array| &mut array.isl_name))
        .chain(scop.statements.iter_mut().map(|statement| &mut statement.isl_name));
    slots.zip(&new).for_each(|(slot, new)| slot.clone_from(new));

    // A name that is listed twice means the first, except in a statement's own sets.
    let mut seen = IndexSet::default();
    let firsts = old.iter().zip(&new).filter(|(old, _)| seen.insert(*old));
    let mut changes: Vec<(&str, &str)> = firsts
        .filter_map(|(old, new)| Some((old.as_str(), new.as_deref()?)))
        .filter(|(old, _)| !old.is_empty())
        .collect();
    changes.sort_by_key(|(old, _)| std::cmp::Reverse(old.len()));
    let first_statement = scop.parameters.len() + scop.arrays.len();
    for (role, text) in notation::pieces(scop) {
        let own = match role {
            Role::Domain(at) | Role::OfInstances(at) => {
                new[first_statement + at].as_deref().map(|new| (old[first_statement + at].as_str(), new))
            }
            _ => None,
        };
        let present =
            own.into_iter().chain(changes.iter().copied()).filter(|(old, _)| !old.is_empty() && text.contains(old));
        let present: Vec<(&str, &str)> = present.collect();
        if !present.is_empty() {
            *text = rewrite(text, &present);
        }
    }
}

/// Gives the lists of `scop` the names that the model had.
pub fn unescape(scop: &mut Scop) {
    let mut listed: Vec<&mut String> = scop.parameters.iter_mut().map(|parameter| &mut parameter.name).collect();
    for array in &mut scop.arrays {
        listed.extend(array.base_pointer_origin.iter_mut().chain([&mut array.name]));
    }
    for statement in &mut scop.statements {
        listed.extend(statement.accesses.iter_mut().map(|access| &mut access.array).chain([&mut statement.name]));
    }
    for invariant in &mut scop.invariant_accesses {
        if let Invariant::Hoisted { access, .. } = invariant {
            listed.push(&mut access.array);
        }
    }
    listed.extend(scop.alias_groups.iter_mut().flatten().map(|footprint| &mut footprint.array));
    for name in listed.into_iter().filter(|name| name.contains('\\')) {
        *name = names::from_text(name);
    }
}

/// The names in the leading `[…] ->`.
fn parameters(text: &str) -> impl Iterator<Item = &str> {
    let list = text.split_once("->").and_then(|(head, _)| head.trim().strip_prefix('[')?.strip_suffix(']'));
    list.into_iter().flat_map(|list| list.split(',')).map(str::trim).filter(|name| !name.is_empty())
}

fn first_tuple(text: &str) -> Option<&str> {
    Some(text.split_once('{')?.1.split_once('[')?.0.trim())
}

/// The text lists the parameters' values, but only the sets have their names.
fn name_parameters(scop: &mut Scop) {
    let mut unclaimed: IndexSet<String> = parameters(&scop.context).map(String::from).collect();
    let in_order = unclaimed.len() == scop.parameters.len();
    for (_, text) in notation::pieces(scop) {
        unclaimed.extend(parameters(text).map(String::from));
    }
    for (index, parameter) in scop.parameters.iter_mut().enumerate() {
        let numbered = format!("p_{index}");
        let named = parameter.expression.trim_start_matches(['%', '@']).trim_matches('"').replace(['.', '+'], "_");
        let is_numbered =
            |name: &&String| name.strip_prefix(&numbered).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'));
        let by_name = unclaimed.get(&named).or_else(|| unclaimed.iter().find(is_numbered));
        parameter.name =
            by_name.filter(|_| !in_order).or(unclaimed.first().filter(|_| in_order)).cloned().unwrap_or(numbered);
        // Where the context lists them all, it does so in order, unless someone has respelt it.
        if in_order && unclaimed.contains(&named) {
            parameter.name = named;
        }
        unclaimed.shift_remove(&parameter.name);
    }
    scop.parameters.extend(unclaimed.into_iter().map(|name| Parameter {
        name,
        isl_name: None,
        expression: String::new(),
    }));
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '\'')
}

/// Replaces names in isl notation. Where several could match, the first in `changes` does.
fn rewrite(text: &str, changes: &[(&str, &str)]) -> String {
    let mut out = String::with_capacity(text.len());
    let (mut rest, mut wants_operand) = (text, true);
    while let Some(first) = rest.chars().next() {
        if wants_operand && let Some((factor, new, after)) = changed_name(rest, &out, changes) {
            out.extend([factor, if factor.is_empty() { "" } else { "*" }, new]);
            (rest, wants_operand) = (after, false);
            continue;
        }
        let length = if is_in_word(first) {
            rest.find(|next| !is_in_word(next)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let (token, after) = rest.split_at(length);
        wants_operand = match token {
            " " | "not" | "exists" => wants_operand,
            ")" | "]" => false,
            _ if is_in_word(first) => !wants_operand,
            _ => true,
        };
        out.push_str(token);
        rest = after;
    }
    out
}

/// If `text` starts with a changed name, perhaps after a factor: the factor, the new name and what follows.
fn changed_name<'a>(text: &'a str, before: &str, changes: &[(&str, &'a str)]) -> Option<(&'a str, &'a str, &'a str)> {
    const LONGEST_FACTOR: usize = 100;
    let digits = text.bytes().take(LONGEST_FACTOR).take_while(u8::is_ascii_digit).count();
    (0..=digits).map(|length| text.split_at(length)).find_map(|(factor, rest)| {
        changes.iter().find_map(|&(old, new)| {
            let after = rest.strip_prefix(old).filter(|after| !after.starts_with(is_in_word))?;
            let is_function = after.trim_start().starts_with('(');
            let is_truth = matches!(old, "true" | "false")
                && before.trim_end().ends_with(':')
                && after.trim_start().starts_with('}');
            let is_number = !factor.is_empty() && old.bytes().all(|byte| byte.is_ascii_digit());
            (!is_function && !is_truth && !is_number).then_some((factor, new, after))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_told_from_keywords_by_their_place() {
        let changes = [
            ("Stmt_%6-x", "S"),
            ("floor", "f"),
            ("false", "z"),
            ("a_b'", "c"),
            ("and", "a"),
            ("mod", "m"),
            ("2é", "e"),
        ];
        assert_eq!(
            rewrite(
                "[and, mod, a_b, a_b'] -> { Stmt_%6-x[i0] : and > 0 and (mod) mod 2 = -and and 2*floor((floor)/2) < 3and + a_b' - a_b + 32é }",
                &changes
            ),
            "[a, m, a_b, c] -> { S[i0] : a > 0 and (m) mod 2 = -a and 2*floor((f)/2) < 3*a + c - a_b + 3*e }"
        );
        assert_eq!(rewrite("[false] -> {  : false }", &changes), "[z] -> {  : false }");
    }
}
