//! Expressions as text, in LLVM's notation.

use super::{Expr, Kind, MinMax, NoWrap, Scev};
use crate::arena::HashMap;
use crate::ir::{Printer, Type};

/// The no-wrap flags that the parts of an expression had at some time. Later queries may prove more.
#[derive(Clone, Default)]
pub struct FlagsThen(HashMap<Expr, NoWrap>);

impl Scev<'_> {
    pub fn flags_now(&self, e: Expr) -> FlagsThen {
        let mut then = FlagsThen::default();
        self.walk(e, |part| {
            if matches!(self.kind(part), Kind::Add(_) | Kind::Mul(_) | Kind::Rec(..)) {
                then.0.insert(part, self.flags(part));
            }
            true
        });
        then
    }

    pub fn display(&self, e: Expr, printer: &Printer) -> String {
        self.display_as_of(e, &FlagsThen::default(), printer)
    }

    pub fn display_as_of(&self, e: Expr, then: &FlagsThen, printer: &Printer) -> String {
        let text = |&part: &Expr| self.display_as_of(part, then, printer);
        let join = |separator: &str| self.operands(e).iter().map(text).collect::<Vec<_>>().join(separator);
        let cast =
            |name: &str, from: Expr| format!("({name} {} {} to i{})", self.type_name(from), join(""), self.bits(e));
        let flags = match then.0.get(&e).copied().unwrap_or_else(|| self.flags(e)) {
            NoWrap::NW => "<nw>",
            flags => ["", "<nuw>", "<nsw>", "<nuw><nsw>"][usize::from(flags.bits() >> 1)],
        };
        match self.kind(e) {
            Kind::Constant(value) if self.bits(e) == 1 => (value != 0).to_string(),
            Kind::Constant(_) => self.int(e).map(|int| int.signed().to_string()).unwrap_or_default(),
            Kind::Trunc(from) => cast("trunc", from),
            Kind::ZExt(from) => cast("zext", from),
            Kind::SExt(from) => cast("sext", from),
            Kind::PtrToInt(from) => cast("ptrtoint", from),
            Kind::Add(_) => format!("({}){flags}", join(" + ")),
            Kind::Mul(_) => format!("({}){flags}", join(" * ")),
            Kind::UDiv(..) => format!("({})", join(" /u ")),
            Kind::Rec(_, of) => format!("{{{}}}{flags}<{}>", join(",+,"), printer.block(self.loops.header(of))),
            Kind::MinMax(which, _) => {
                let name = match which {
                    MinMax::SMax => " smax ",
                    MinMax::UMax => " umax ",
                    MinMax::SMin => " smin ",
                    MinMax::UMin => " umin ",
                    MinMax::SequentialUMin => " umin_seq ",
                };
                format!("({})", join(name))
            }
            Kind::Opaque(value) => printer.operand(value),
        }
    }

    fn type_name(&self, e: Expr) -> String {
        match self.as_opaque(e).map(|value| self.function.ty(value)) {
            Some(Type::Ptr { address_space: 0, .. }) => "ptr".into(),
            Some(Type::Ptr { address_space, .. }) => format!("ptr addrspace({address_space})"),
            _ => format!("i{}", self.bits(e)),
        }
    }
}
