//! Exit codes.

/// How a run ended. Of several outcomes, the greatest counts.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub enum Status {
    #[default]
    Success = 0,
    /// A requested check failed.
    Failed = 1,
    /// Bad input or usage.
    BadInput = 2,
    /// A fault of this program.
    Internal = 3,
}

impl Status {
    pub fn raise(&mut self, to: Status) {
        *self = (*self).max(to);
    }
}
