//! The attributes that LLVM's x86 back end needs, to leave code that runs in step as we wrote it.

use super::Generator;
use crate::ir::{Attribute, AttributeValue, Type};

const LEGAL_WIDTH: &str = "\"min-legal-vector-width\"";
const FEATURES: &str = "\"target-features\"";
/// LLVM splits wider vectors, unless the function has no limit or a higher one.
const USUAL_BITS: usize = 256;

impl Generator<'_, '_> {
    pub fn tune_back_end(&mut self) {
        let (module, patch) = (self.facts.module, &mut self.out.patch);
        let jams = || self.plan.loops.iter().filter_map(|planned| planned.jam);
        if self.plan.vector_bits > USUAL_BITS && jams().any(|jam| jam.width > 1) {
            patch.retain_attributes(|attribute| attribute.name != LEGAL_WIDTH);
        }
        // LLVM would turn the loads of several rows into gathers, which on many processors take several times as long.
        // The feature against that is known to each version whose x86 layout aligns `i128` to its size.
        let is_known = module.triple.starts_with("x86_64") && module.layout.abi_align(&Type::Int(128)) == 16;
        let own = module.signature(self.facts.function).function.get(FEATURES);
        if let Some(AttributeValue::Text(features)) = own.filter(|_| is_known && jams().next().is_some())
            && features.contains("+avx2")
            && !features.contains("gather")
        {
            let value = AttributeValue::Text(format!("{features},+prefer-no-gather,+prefer-no-scatter").into());
            patch.set_attribute(Attribute { name: FEATURES.into(), value });
        }
    }
}
