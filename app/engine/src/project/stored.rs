//! A project as it is written: its public fields, with what its supplement holds put in place among them.

use crate::project::{
    Assumptions, BandwidthTest, Brief, Design, Details, Needs, Phase, Pricing, Project,
    ProposalSettings, Site, Work,
};
use rackwright_catalog::Catalog;
use rackwright_catalog::units::Bytes;
use rackwright_predict::Model;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Project")]
pub(super) struct Stored {
    #[serde(default)]
    details: Details,
    #[serde(default)]
    needs: Needs,
    #[serde(default)]
    brief: Brief,
    #[serde(default)]
    workloads: Vec<Work>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    models: Vec<Model>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bandwidth_tests: Vec<BandwidthTest>,
    site: Site,
    #[serde(default)]
    assumptions: Assumptions,
    #[serde(default, skip_serializing_if = "Pricing::is_plain")]
    pricing: Pricing,
    #[serde(default, skip_serializing_if = "ProposalSettings::is_plain")]
    proposal: ProposalSettings,
    #[serde(default)]
    later_phases: Vec<Phase>,
    options: Vec<Design>,
    #[serde(default)]
    current: usize,
    parts: Catalog,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    needs_cuda: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assumes_support: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    data_size: Option<Bytes>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name_prefix: String,
}

impl From<Project> for Stored {
    fn from(project: Project) -> Self {
        Self {
            workloads: project.work().into_owned(),
            needs_cuda: project.needs_cuda(),
            assumes_support: project.assumes_support(),
            data_size: project.data_size(),
            name_prefix: project.name_prefix().to_owned(),
            details: project.details,
            needs: project.needs,
            brief: project.brief,
            models: project.models,
            bandwidth_tests: project.bandwidth_tests,
            site: project.site,
            assumptions: project.assumptions,
            pricing: project.pricing,
            proposal: project.proposal,
            later_phases: project.later_phases,
            options: project.options,
            current: project.current,
            parts: project.parts,
        }
    }
}

impl From<Stored> for Project {
    fn from(stored: Stored) -> Self {
        let mut project = Self {
            workloads: Vec::new(),
            details: stored.details,
            needs: stored.needs,
            brief: stored.brief,
            models: stored.models,
            bandwidth_tests: stored.bandwidth_tests,
            site: stored.site,
            assumptions: stored.assumptions,
            pricing: stored.pricing,
            proposal: stored.proposal,
            later_phases: stored.later_phases,
            options: stored.options,
            current: stored.current,
            parts: stored.parts,
        };
        project.set_data_size(stored.data_size);
        project.set_name_prefix(stored.name_prefix);
        project.set_needs_cuda(stored.needs_cuda);
        project.set_assumes_support(stored.assumes_support);
        // Format 1 has no ids, so its workloads get their places, by which its approvals name them.
        project.hold_work(super::supplement::identified(
            stored.workloads,
            BTreeSet::new(),
        ));
        project
    }
}

/// Projects are equal if they would be written alike.
impl PartialEq for Project {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            workloads: _,
            details,
            needs,
            brief,
            models,
            bandwidth_tests,
            site,
            assumptions,
            pricing,
            proposal,
            later_phases,
            options,
            current,
            parts,
        } = self;
        self.work() == other.work()
            && self.needs_cuda() == other.needs_cuda()
            && self.assumes_support() == other.assumes_support()
            && self.data_size() == other.data_size()
            && self.name_prefix() == other.name_prefix()
            && *details == other.details
            && *needs == other.needs
            && *brief == other.brief
            && *models == other.models
            && *bandwidth_tests == other.bandwidth_tests
            && *site == other.site
            && *assumptions == other.assumptions
            && *pricing == other.pricing
            && *proposal == other.proposal
            && *later_phases == other.later_phases
            && *options == other.options
            && *current == other.current
            && *parts == other.parts
    }
}
