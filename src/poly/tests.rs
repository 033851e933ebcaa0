//! Holds the arithmetic and the shortcuts of `isl/` to what they stand in for.

use super::{Constraint, Dim, LocalSpace, Set, Space, Val, budget};
use ethnum::I256;
use fastrand::Rng;

unsafe extern "C" {
    safe fn polly_rs_switch_elimination(on: bool);
}

methods!(Val = "val" {
    fn plus(self, other: Val) -> Val = "add";
    fn over(self, other: Val) -> Val = "div";
    fn rounded_down(self) -> Val = "floor";
    fn rounded_up(self) -> Val = "ceil";
    fn rounded_inwards(self) -> Val = "trunc";
    fn common_divisor(self, other: Val) -> Val = "gcd";
    fn size(self) -> Val = "abs";
    fn least(self, other: Val) -> Val = "min";
});

/// Often next to a size at which numbers change their form.
fn number(random: &mut Rng) -> i128 {
    let size = match random.bool() {
        true => (1 << random.choice([0, 31, 32, 61, 62, 63, 64, 125, 126]).unwrap()) + random.i128(-2..=2),
        false => random.i128(0..) >> random.u32(..127),
    };
    if random.bool() { size } else { -size }
}

fn gcd(a: I256, b: I256) -> I256 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

#[test]
fn numbers_of_every_size_are_exact() {
    let mut random = Rng::with_seed(1);
    for _ in 0..3000 {
        let [a, b, c] = [(); 3].map(|()| number(&mut random));
        let ([x, y, z], c) = ([a, b, c.max(1)].map(I256::from), c.max(1));
        let (sum, floor) = (x * y + z, |value: I256| value.div_euclid(z));
        let expected = [x + y, x - y, sum, x.min(y), gcd(x * y, y * z), floor(sum), -floor(-sum), sum / z];
        let found = budget(0, || {
            assert_eq!(Val::int(a).to_i128(), Some(a));
            let [a, b, c] = [a, b, c].map(|value| move || Val::int(value));
            let sum = || a().mul(b()).plus(c());
            let (divisor, ratio) = (a().mul(b()).common_divisor(b().mul(c())).size(), || sum().over(c()));
            let rounded = [ratio().rounded_down(), ratio().rounded_up(), ratio().rounded_inwards()];
            let all = [a().plus(b()), a().sub(b()), sum(), a().least(b()), divisor].into_iter().chain(rounded);
            all.map(|value| value.to_string()).collect::<Vec<_>>()
        });
        assert_eq!(found.unwrap(), expected.map(|value| value.to_string()), "{a}, {b}, {c}");
    }
}

/// A conjunction with coefficients up to `largest`, and some bounds as wide as those of a 64-bit parameter.
fn conjunction(seed: u64, largest: i128) -> Set {
    let mut random = Rng::with_seed(seed);
    let variables = random.usize(1..=5);
    let space = Space::for_set(0, variables);
    (0..random.usize(2..=10)).fold(Set::universe(&space), |set, _| {
        let (local, is_equality) = (LocalSpace::new(&space), random.u8(..8) == 0);
        let constant = if random.u8(..10) == 0 { i128::from(i64::MAX) } else { random.i128(-4..=6) };
        let row = if is_equality { Constraint::equality(local) } else { Constraint::inequality(local) };
        let row = (0..random.usize(1..=3)).fold(row.set_constant(Val::int(constant)), |row, _| {
            row.set_coefficient(Dim::SET, random.usize(..variables), Val::int(random.i128(-largest..=largest)))
        });
        set.add_constraint(row)
    })
}

#[test]
fn elimination_gives_the_answers_of_isl() {
    let (mut empty, mut open, mut decided) = (0, 0, 0);
    for seed in 0..6000 {
        let set = || conjunction(seed, [1, 1, 2, 3, 7, 100][seed as usize % 6]);
        let answers = |eliminates: bool| {
            polly_rs_switch_elimination(eliminates);
            let hull = || Set::from_basic_set(set().affine_hull()).to_string();
            budget(0, || (set().is_empty(), set().detect_equalities().to_string(), hull())).ok()
        };
        let (Some(theirs), ours) = (answers(false), answers(true)) else { panic!("isl failed on seed {seed}") };
        assert_eq!(ours.as_ref(), Some(&theirs), "seed {seed}");
        // isl's own search needs more than one operation.
        let fresh = budget(0, set).unwrap();
        if !fresh.plain_is_empty() && !fresh.plain_is_universe() {
            (open, empty) = (open + 1, empty + usize::from(theirs.0));
            decided += usize::from(budget(1, || fresh.is_empty()) == Ok(theirs.0));
        }
    }
    assert!(empty > 100 && decided * 10 > open * 9, "of {open}, {empty} are empty and {decided} decided");
}
