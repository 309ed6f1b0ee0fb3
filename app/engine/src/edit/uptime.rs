//! What follows when a client says that the work must not stop.

use crate::project::{Edit, Needs, Project, Work};

impl Work {
    /// A service asks for a spare server. Other work stays as it is.
    #[doc(hidden)]
    pub fn with_spare(mut self) -> Self {
        self.job = self.job.asking(|level| level.spare = true);
        self
    }
}

impl Project {
    /// The edit that says so, and gives each service a spare.
    #[doc(hidden)]
    pub fn never_stopping(&self) -> Edit {
        let work = self.work().into_owned().into_iter().map(Work::with_spare);
        let needs = Needs {
            production: true,
            ..self.needs.clone()
        };
        Edit::Several(vec![Edit::SetNeeds(needs), Edit::SetWork(work.collect())])
    }
}
