//! Polly's passes, its schedule and JSCoP files, on the way from a model to its new code.

use super::{Obstruction, Scheduler, Settings};
use crate::affine::Facts;
use crate::analyze::Analysis;
use crate::arena::IndexMap;
use crate::cfg::Extent;
use crate::codegen::{Checked, Refusal};
use crate::deps::Constraints;
use crate::pipeline::{self, Recipe, Stage, Unfit};
use crate::poly::{Failure, Id, UnionMap};
use crate::schedule::{self, Plan};
use crate::scop::Scop;
use crate::transform::{self, Description};

/// The JSCoP files of a folder. A region without one keeps its code.
#[derive(Clone, Debug)]
pub struct Imports {
    /// By name. In place of a malformed file stands the message about it.
    pub files: IndexMap<String, Result<Description, String>>,
    pub file_name: fn(&Analysis, Extent) -> String,
    pub spelling: fn(&Scop) -> Speller,
}

pub type Speller = Box<dyn Fn(&Id) -> String>;

/// A model that is ready to be ordered.
pub struct Prepared {
    pub checked: Checked,
    /// The schedule of its JSCoP file.
    pub times: Option<UnionMap>,
    pub changes: Changes,
}

/// How the new code came to differ from the program.
#[derive(Clone, Default)]
pub struct Changes {
    /// The passes that changed the model.
    pub passes: Vec<pipeline::Pass>,
    /// The accesses that its JSCoP file has changed. Nothing says that the new code then computes the same.
    pub imported_accesses: usize,
    /// Who gave it another order, if that was not our own scheduler.
    pub order: Option<Source>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Polly,
    File,
}

/// Reads the region's JSCoP file into `scop`, if there is to be one, and runs the passes.
pub fn prepare(
    analysis: &Analysis,
    facts: Facts,
    settings: &Settings,
    recipe: &Recipe,
    scop: &Scop,
) -> Result<Prepared, Obstruction> {
    let (mut times, mut changes) = (None, Changes::default());
    let checked = match &settings.imports {
        None => Checked::new(facts, scop),
        Some(imports) => {
            let file = imports.files.get(&(imports.file_name)(analysis, scop.extent));
            let file = file.and_then(|file| file.as_ref().ok()).ok_or(Obstruction::NoFile)?;
            let spelling = (imports.spelling)(scop);
            let unfit = |fault| Obstruction::Unfit(Box::new(scop.clone()), Unfit::Faulty(fault));
            let (new, changed) = transform::import_accesses(facts, scop, file, &spelling).map_err(unfit)?;
            times = Some(transform::import_schedule(facts, scop, file, &spelling).map_err(unfit)?);
            changes.imported_accesses = changed.len();
            Checked::new(facts, &Scop { assumed: new.assumed.clone(), ..scop.clone() }).map(|own| own.transformed(new))
        }
    };
    let checked = checked.and_then(|checked| checked.narrowed(facts)).map_err(Obstruction::Refused)?;
    let mut stages = pipeline::run(facts, checked.scop(), recipe);
    if stages.iter().any(Stage::is_given_up) {
        return Err(Obstruction::NoGain);
    }
    changes.passes.extend(stages.iter().filter(|stage| stage.has_changed()).map(|stage| stage.pass));
    let checked = stages.pop().map(|last| checked.transformed(last.scop)).unwrap_or(checked);
    Ok(Prepared { checked, times, changes })
}

impl Prepared {
    /// Gives the model Polly's schedule or that of its file, if it is to have one of those, and checks it.
    pub fn reorder(
        mut self,
        facts: Facts,
        settings: &Settings,
        constraints: &Result<Constraints, Failure>,
    ) -> Result<(Checked, Changes), Obstruction> {
        let mut new = self.checked.scop().clone();
        let failed = |failure: &Failure| Obstruction::Refused(Refusal::Isl(failure.clone()));
        let mut adopt = |new: &Scop, source| {
            schedule::check(constraints.as_ref().map_err(failed)?, new, &Plan::default()).map_err(
                |why| match source {
                    Source::File => Obstruction::Unfit(Box::new(new.clone()), Unfit::Illegal(why)),
                    Source::Polly => Obstruction::Illegal(Box::new(new.clone()), why),
                },
            )?;
            self.changes.order = Some(source);
            Ok(())
        };
        if let Some(times) = &self.times {
            new.follow(times);
            adopt(&new, Source::File)?;
        }
        if settings.scheduler == Scheduler::Polly {
            let constraints = constraints.as_ref().map_err(Clone::clone);
            match constraints.and_then(|_| pipeline::reschedule(facts, &new, &settings.recipe.scheduling)) {
                Ok(Some(tree)) => {
                    new.order.replacement = Some(tree);
                    adopt(&new, Source::Polly)?;
                }
                _ if settings.tuning.always || self.times.is_some() => {}
                Ok(None) => return Err(Obstruction::NoGain),
                Err(failure) => return Err(failed(&failure)),
            }
        }
        Ok((self.checked.transformed(new), self.changes))
    }
}
