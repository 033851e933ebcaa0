//! Reads a JSCoP file, keeping the place of each part, and says why one does not fit its model.

use crate::transform::{ArrayEntry, Description, Fault, Flaw, Located, StatementEntry};
use serde::Deserialize;
use serde_json::value::RawValue;

/// What is wrong with a file, and at which byte.
pub type Problem = Located<String>;

#[derive(Deserialize)]
struct File<'a> {
    #[serde(borrow)]
    context: &'a RawValue,
    #[serde(borrow, default)]
    arrays: Vec<&'a RawValue>,
    #[serde(borrow)]
    statements: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(expecting = "an array with its name, sizes and type")]
struct Array {
    name: String,
    sizes: Vec<String>,
    r#type: String,
}

#[derive(Deserialize)]
#[serde(expecting = "a statement with its schedule and accesses")]
struct Statement<'a> {
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    #[serde(borrow)]
    domain: Option<&'a RawValue>,
    #[serde(borrow)]
    schedule: &'a RawValue,
    #[serde(borrow)]
    accesses: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(expecting = "an access with its relation")]
struct Access<'a> {
    #[serde(borrow)]
    relation: &'a RawValue,
}

pub fn description(path: &str, text: &str) -> Result<Description, Problem> {
    let file: File = parse(text, text)?.value;
    let array = |entry: &&RawValue| {
        let Located { at, value: Array { name, sizes, r#type } } = parse(text, entry.get())?;
        Ok(Located { at, value: ArrayEntry { name, sizes, element: r#type } })
    };
    let statement = |entry: &RawValue| {
        let Statement { name, domain, schedule, accesses } = parse(text, entry.get())?.value;
        let string = |part: &RawValue| parse(text, part.get());
        let relation = |access: &RawValue| string(parse::<Access>(text, access.get())?.value.relation);
        Ok(StatementEntry {
            name: name.map(string).transpose()?,
            domain: domain.map(string).transpose()?,
            schedule: string(schedule)?,
            accesses: list(text, accesses, relation)?,
        })
    };
    Ok(Description {
        path: path.into(),
        text: text.into(),
        context: parse(text, file.context.get())?,
        arrays: file.arrays.iter().map(array).collect::<Result<_, _>>()?,
        statements: list(text, file.statements, statement)?,
    })
}

fn list<T>(
    text: &str,
    part: &RawValue,
    each: impl Fn(&RawValue) -> Result<T, Problem>,
) -> Result<Located<Vec<T>>, Problem> {
    let Located { at, value } = parse::<Vec<&RawValue>>(text, part.get())?;
    Ok(Located { at, value: value.into_iter().map(each).collect::<Result<_, _>>()? })
}

/// `part` is a slice of `text`.
fn parse<'a, T: Deserialize<'a>>(text: &str, part: &'a str) -> Result<Located<T>, Problem> {
    let at = part.as_ptr().addr() - text.as_ptr().addr();
    serde_json::from_str(part).map(|value| Located { at, value }).map_err(|problem| {
        let lines: usize = part.split_inclusive('\n').take(problem.line().saturating_sub(1)).map(str::len).sum();
        let message = problem.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        // A missing field is noticed at the end of its object, but belongs to the whole.
        let within = if cause.starts_with("missing field") { 0 } else { lines + problem.column().saturating_sub(1) };
        Located { at: at + within, value: format!("this is no JSCoP file: {cause}") }
    })
}

pub fn in_words(fault: &Fault) -> Problem {
    let plural =
        |count: usize, noun: &str, ending: &str| format!("{count} {noun}{}", if count == 1 { "" } else { ending });
    let value = match &fault.value {
        Flaw::NoSet => "this is no set in isl's notation, such as `[n] -> { : n > 0 }`".into(),
        Flaw::NoMap => "this is no map in isl's notation, such as `[n] -> { Stmt[i, j] -> [j, i] }`".into(),
        Flaw::NoParameterSet => "the context may constrain only parameters, as `[n] -> { : n > 0 }` does".into(),
        Flaw::UnknownParameter(name) => format!("the SCoP has no parameter `{name}`"),
        Flaw::StatementCount(count) => format!("the SCoP has {}", plural(*count, "statement", "s")),
        Flaw::AccessCount(count) => format!("the statement has {}", plural(*count, "access", "es")),
        Flaw::Counters(count) => format!("the statement has {}", plural(*count, "counter", "s")),
        Flaw::Subscripts(count) => format!("the array has {}", plural(*count, "dimension", "s")),
        Flaw::OtherStatement(name) => {
            format!("this is the place of {name}: the statements keep their order in the file")
        }
        Flaw::ChangedDomain => "this is not the statement's domain, which a JSCoP file cannot change".into(),
        Flaw::NoFunction => "the schedule must give each instance of the statement exactly one time".into(),
        Flaw::UnknownArray(name) => format!("neither the SCoP nor the file's list of arrays has an array `{name}`"),
        Flaw::ChangedArray => "the SCoP has this array with another type or other sizes".into(),
        Flaw::UnknownType(name) => format!("a new array holds integers, floats or pointers, not `{name}`"),
        Flaw::BadSize(text) => format!("each size of a new array is a positive 32-bit number, which `{text}` is not"),
        Flaw::PartialRead => "a read needs a cell for each instance of its statement".into(),
        Flaw::UnfitAccess => {
            "code can be generated only if each instance gets one cell in memory of the value's size, \
                              and not for a call or a scalar that is used after the SCoP"
                .into()
        }
        Flaw::OutOfBounds => "a subscript can leave its dimension".into(),
    };
    Located { at: fault.at, value }
}
