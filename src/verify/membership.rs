//! Tests points against a set by plain arithmetic, which is far cheaper than asking isl for each.

use crate::poly::{Aff, BasicSet, Dim, Map, Set, Val};
use ethnum::I256;
use smallvec::SmallVec;

/// A set as a union of systems of constraints. Its variables are the model's parameters, its own
/// dimensions, and then the floors of quotients that each system defines.
#[derive(Default)]
pub struct Members {
    systems: Vec<System>,
}

struct System {
    /// Each dividend, over the variables before it, and its divisor.
    floors: Vec<(Linear, I256)>,
    /// Each is 0 if marked as an equality, else at least 0.
    constraints: Vec<(Linear, bool)>,
}

struct Linear {
    constant: I256,
    terms: Vec<(usize, I256)>,
}

impl Linear {
    /// `positions` gives the variable of each coefficient.
    fn new(positions: &[(Dim, usize, usize)], constant: Val, coefficient: impl Fn(Dim, usize) -> Val) -> Option<Self> {
        let mut terms = Vec::new();
        for &(tuple, position, variable) in positions {
            let factor = coefficient(tuple, position);
            if !factor.is_zero() {
                terms.push((variable, number(&factor)?));
            }
        }
        Some(Self { constant: number(&constant)?, terms })
    }

    fn at(&self, point: &[I256]) -> I256 {
        self.terms
            .iter()
            .fold(self.constant, |sum, &(variable, factor)| sum.wrapping_add(point[variable].wrapping_mul(factor)))
    }
}

fn number(value: &Val) -> Option<I256> {
    value.to_string().parse().ok()
}

impl Members {
    /// `None` if `set` has a parameter that is not among `parameters`, or a number beyond 256 bits.
    pub fn of_set(set: &Set, parameters: &[String]) -> Option<Self> {
        let set = set.clone().drop_unused_params().compute_divs();
        let variable = |position: usize| {
            let name = set.dim_id(Dim::Param, position).name()?;
            Some((Dim::Param, position, parameters.iter().position(|known| *known == name)?))
        };
        let named: Vec<_> = (0..set.dim(Dim::Param)).map(variable).collect::<Option<_>>()?;
        let systems = set.basic_sets().into_iter().map(|part| System::new(&part, &named, parameters.len()));
        Some(Self { systems: systems.collect::<Option<_>>()? })
    }

    /// The pairs of `map`, each as one point.
    pub fn of_map(map: &Map, parameters: &[String]) -> Option<Self> {
        Self::of_set(&map.clone().wrap(), parameters)
    }

    /// Whether the set holds the point whose coordinates are those of `parts` in turn.
    pub fn contains(&self, parameters: &[i128], parts: &[&[i64]]) -> bool {
        let mut point: SmallVec<[I256; 24]> = parameters.iter().map(|&value| value.into()).collect();
        point.extend(parts.iter().flat_map(|part| part.iter().map(|&value| I256::from(value))));
        let len = point.len();
        self.systems.iter().any(|system| {
            point.truncate(len);
            system.floors.iter().for_each(|(dividend, divisor)| point.push(dividend.at(&point).div_euclid(*divisor)));
            system
                .constraints
                .iter()
                .all(|(form, is_equality)| if *is_equality { form.at(&point) == 0 } else { form.at(&point) >= 0 })
        })
    }
}

impl System {
    fn new(part: &BasicSet, named: &[(Dim, usize, usize)], first_own: usize) -> Option<Self> {
        let (dimensions, floors) = (part.dim(Dim::Out), part.dim(Dim::Div));
        // A function calls the dimensions of its domain inputs.
        let positions = |own: Dim| -> Vec<_> {
            let own = (0..dimensions).map(|position| (own, position, first_own + position));
            let floors = (0..floors).map(|position| (Dim::Div, position, first_own + dimensions + position));
            named.iter().copied().chain(own).chain(floors).collect()
        };
        let (of_function, of_set) = (positions(Dim::In), positions(Dim::Out));
        let floor = |position: usize| {
            let quotient: Aff = part.div(position);
            let divisor = quotient.denominator();
            let dividend = Linear::new(&of_function, quotient.constant_term().mul(&divisor), |tuple, at| {
                quotient.coefficient(tuple, at).mul(&divisor)
            })?;
            let is_in_order = dividend.terms.iter().all(|&(variable, _)| variable < first_own + dimensions + position);
            Some((dividend, number(&divisor).filter(|&divisor| is_in_order && divisor > 0)?))
        };
        let constraints = part.constraints().into_iter().map(|constraint| {
            let form =
                Linear::new(&of_set, constraint.constant(), |tuple, position| constraint.coefficient(tuple, position))?;
            Some((form, constraint.is_equality()))
        });
        Some(Self {
            floors: (0..floors).map(floor).collect::<Option<_>>()?,
            constraints: constraints.collect::<Option<_>>()?,
        })
    }
}
