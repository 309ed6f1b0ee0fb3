//! Cuts a group down to the budget. Switches, cables and racks go in steps, so only whole bills tell the count.

use crate::evaluation::evaluate;
use crate::explain::{Message, Refusal};
use crate::project::{GroupId, Project};

const FEW_MORE: usize = 3;

impl Project {
    pub(super) fn fit_budget(
        &mut self,
        id: GroupId,
        phase: usize,
        pod: u32,
    ) -> Result<(), Refusal> {
        let group = self.group_mut(id)?;
        let drawn = group.count_in(phase);
        let least = (phase.checked_sub(1)).map_or(1, |earlier| group.count_in(earlier).max(1));
        let with = |count: u32| {
            let mut project = self.clone();
            project.set_count(id, phase, count)?;
            project.follow(self)?;
            project.suit_site();
            project.settle_parts();
            Ok::<_, Refusal>(project)
        };
        let fits = |count: u32| {
            let mut project = with(count)?;
            // Predictions take most of an evaluation's time, and change no price.
            project.set_work(Vec::new());
            let total = evaluate(&project, project.current, phase).bill.total;
            Ok::<_, Refusal>(project.needs.budget.is_none_or(|budget| total <= budget))
        };
        if !fits(least)? {
            return Err(Message::new("beyond-budget"));
        }
        let (mut most, mut too_many) = (least, drawn.saturating_add(1));
        while too_many.saturating_sub(most) > 1 {
            let middle = most.midpoint(too_many);
            if fits(middle)? {
                most = middle;
            } else {
                too_many = middle;
            }
        }
        // A few more servers can cost less, where their switches move and shorter cables will do.
        for count in (most + 2..=drawn).take(FEW_MORE) {
            if fits(count)? {
                most = count;
            }
        }
        let whole_pods = most - most % pod.max(1);
        *self = with(if whole_pods >= least {
            whole_pods
        } else {
            most
        })?;
        Ok(())
    }
}
