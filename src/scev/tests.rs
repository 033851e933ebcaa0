//! Expressions and counts of small functions, and ranges against their members.

use super::*;
use crate::ir::{Predicate, Printer, Style};

fn analyse<T>(body: &str, query: impl FnOnce(&Scev, Expr, &dyn Fn(Expr) -> String) -> T) -> T {
    let text = format!("define void @f(i32 %n, i32 %m, ptr %p) {{\nentry:\n{body}\nret void\n}}\n");
    let module = crate::parse::parse(&text).unwrap().module;
    let function = &module.functions[0];
    let (structure, uses) = (Structure::new(function), Uses::new(function));
    let scev = Scev::new(&module, function, &structure, &uses);
    let printer = Printer::new(&module, function, Style::Opt);
    let (x, _) = function.values.iter().find(|(_, value)| value.name.text() == Some("x")).unwrap();
    query(&scev, scev.of(x), &|e| scev.display(e, &printer))
}

/// The expression of `%x`.
fn expression(body: &str) -> String {
    analyse(body, |_, x, show| show(x))
}

/// A loop over `%i` that holds `body`.
fn counted(ty: &str, start: &str, test: &str, update: &str, body: &str) -> String {
    format!(
        "br label %head\nhead:\n%i = phi {ty} [{start}, %entry], [%next, %body]\n%c = icmp {test}
        br i1 %c, label %body, label %done\nbody:\n{body}\n%next = {update}\nbr label %head\ndone:"
    )
}

#[test]
fn arithmetic_folds() {
    assert_eq!(expression("%a = mul i32 %m, %n\n%x = add i32 %a, %m"), "((1 + %n) * %m)");
    assert_eq!(expression("%a = shl i32 %n, 2\n%x = sub i32 %a, %n"), "(3 * %n)");
    assert_eq!(expression("%x = and i32 %n, 7"), "(zext i3 (trunc i32 %n to i3) to i32)");
    assert_eq!(expression("%c = icmp slt i32 %n, %m\n%x = select i1 %c, i32 %m, i32 %n"), "(%n smax %m)");
    assert_eq!(expression("%x = sdiv i32 %n, 2"), "%x");
}

#[test]
fn a_flag_counts_only_if_poison_would_be_fatal() {
    assert_eq!(expression("%x = add nsw i32 %n, %m"), "(%n + %m)");
    assert_eq!(expression("%x = add nsw i32 %n, %m\n%q = udiv i32 1, %x"), "(%n + %m)<nsw>");
}

#[test]
fn an_extension_enters_only_a_recurrence_that_cannot_wrap() {
    let widened = |update| expression(&counted("i32", "%m", "ne i32 %i, %n", update, "%x = sext i32 %i to i64"));
    assert_eq!(widened("add nsw i32 %i, 1"), "{(sext i32 %m to i64),+,1}<nsw><%head>");
    assert_eq!(widened("add i32 %i, 1"), "(sext i32 {%m,+,1}<%head> to i64)");
}

#[test]
fn counts_agree_with_running_the_loop() {
    use Predicate::*;
    let predicates = [(Ne, "ne"), (Ult, "ult"), (Ule, "ule"), (Ugt, "ugt"), (Slt, "slt"), (Sgt, "sgt"), (Sge, "sge")];
    let (mut rng, mut known) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..600 {
        let (start, step, bound, (predicate, name)) =
            (rng.i8(..), rng.i8(-9..10), rng.i8(..), predicates[rng.usize(..7)]);
        let value = |k: i128| Int::new(8, i128::from(start) + k * i128::from(step));
        let last = (0..256).map(value).find(|value| !value.satisfies(predicate, Int::new(8, bound.into())));
        let (test, update) = (format!("{name} i8 %i, {bound}"), format!("add i8 %i, {step}"));
        let body = counted("i8", &start.to_string(), &test, &update, "%x = add i8 %i, 0");
        if let Some(found) = analyse(&body, |scev, x, _| scev.int(scev.at_scope(x, None))).filter(|_| step != 0) {
            assert_eq!(Some(found), last, "{body}");
            known += 1;
        }
    }
    assert!(known > 400, "only {known} loops were counted");
}

#[test]
fn a_flat_offset_splits_into_subscripts() {
    let body = counted(
        "i32",
        "0",
        "slt i32 %i, %n",
        "add i32 %i, 1",
        "%a = mul i32 %i, %m\n%b = add i32 %a, 3\n%x = mul i32 %b, 8",
    );
    analyse(&body, |scev, x, show| {
        let mut terms = Vec::new();
        scev.parametric_terms(x, &mut terms);
        let sizes = scev.array_dimensions(terms, scev.constant(32, 8));
        assert_eq!(sizes.iter().map(|&e| show(e)).collect::<Vec<_>>(), ["%m", "8"]);
        let subscripts = scev.subscripts(x, &sizes).unwrap();
        assert_eq!(subscripts.into_iter().map(show).collect::<Vec<_>>(), ["{0,+,1}<nuw><%head>", "3"]);
    });
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let link = |k: usize| format!("%v{} = {} i32 %v{k}, %m\n", k + 1, ["udiv", "add"][k % 2]);
    let body = format!("%v0 = add i32 %n, 1\n{}%x = and i32 %v20000, 15", (0..20_000).map(link).collect::<String>());
    assert_eq!(analyse(&body, |scev, x, _| scev.signed_range(x).signed_max()), 15);
}

#[test]
fn range_operations_lose_no_member() {
    let numbers = || (0..8).map(|value| Int::new(3, value));
    let ranges = || numbers().flat_map(move |low| numbers().map(move |high| Range::new(low, high)));
    for (a, b) in ranges().flat_map(|a| ranges().map(move |b| (a, b))) {
        let (sum, product, quotient, rest) = (a.plus(b), a.times(b), a.divided(b), a.remainder(b));
        let (both, either) = (a.intersect(b, None), a.union(b, None));
        for x in numbers().filter(|&x| a.contains(x)) {
            assert!(either.contains(x) && (both.contains(x) || !b.contains(x)));
            for y in numbers().filter(|&y| b.contains(y)) {
                assert!(either.contains(y) && sum.contains(x + y) && product.contains(x * y));
                assert!(
                    y.is_zero()
                        || quotient.contains(x.quotient(y, Sign::Unsigned))
                            && rest.contains(x.remainder(y, Sign::Unsigned))
                );
            }
        }
    }
}

#[test]
fn signed_no_wrap_does_not_survive_regrouping() {
    let body = "%a = add nsw i32 %n, %m\n%x = add nsw i32 %a, 3\n%q = udiv i32 1, %x";
    assert_eq!(expression(body), "(3 + %n + %m)");
}
