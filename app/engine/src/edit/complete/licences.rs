//! Offers software and support, each counted by its own unit.

use crate::explain::Refusal;
use crate::project::{
    Charge, Completion, Counted, ExtraId, ExtraKind, Money, Offered, Piece, Project,
};
use rackwright_catalog::{Licence, Metric};

impl Project {
    pub(super) fn offer_licences(&mut self, plan: &Completion) -> Result<(), Refusal> {
        for (piece, kind) in [
            (Piece::Software, ExtraKind::Software),
            (Piece::Support, ExtraKind::Support),
        ] {
            let design = self.design();
            if !plan.wants(piece) {
                let own = (design.counted.iter())
                    .filter(|own| own.offered.is_some_and(|offered| offered.piece == piece));
                own.map(|own| own.extra)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|id| self.remove_extra(id));
                continue;
            }
            // A line of that kind, whoever wrote it, is taken to cover it.
            if (self.pricing.extras.iter().chain(&design.extras)).any(|extra| extra.kind == kind) {
                continue;
            }
            for licence in (Licence::bundled().iter())
                .filter(|licence| licence.name.is_empty() == (piece == Piece::Support))
            {
                let (currency, mut extra) = (&self.pricing.currency, self.new_extra(kind));
                let price = Some(currency.round(currency.convert(Money::Dollars(licence.usd))));
                (extra.name, extra.charge) = (licence.name.clone(), Charge::PerNode { price });
                self.set_extra(&extra, false);
                self.design_mut()?.counted.push(Counted {
                    extra: extra.id,
                    metric: licence.metric,
                    vendor: licence.vendor.clone(),
                    included_with: licence.included_with.clone(),
                    offered: Some(Offered {
                        piece,
                        usd: licence.usd,
                        assumed: licence.source.is_none(),
                    }),
                });
            }
        }
        Ok(())
    }

    /// A line of every option is counted alike in each.
    pub(in crate::edit) fn set_metric(
        &mut self,
        extra: ExtraId,
        metric: Metric,
    ) -> Result<(), Refusal> {
        let (current, is_shared) = (
            self.current,
            self.pricing.extras.iter().any(|own| own.id == extra),
        );
        self.design_mut()?;
        for (_, design) in (self.options.iter_mut().enumerate())
            .filter(|(option, _)| is_shared || *option == current)
        {
            match design.counted.iter_mut().find(|own| own.extra == extra) {
                Some(own) => own.metric = metric,
                None => design.counted.push(Counted {
                    extra,
                    metric,
                    vendor: None,
                    included_with: Vec::new(),
                    offered: None,
                }),
            }
        }
        Ok(())
    }
}
