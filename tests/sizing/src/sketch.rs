//! A project under test, drawn with the same edits that the window makes.

use rackwright_catalog::units::{Amperes, Ratio, Volts};
use rackwright_catalog::{Build, Chassis, Fitted, Network, Nics, Part, Phases, Spec, Switch};
use rackwright_engine::{
    Bundle, Circuit, Edit, Fabric, Finding, GroupId, Needs, NetworkReport, Project, Report, Rule,
    Site, Starter,
};

#[derive(Debug, Clone, Default)]
pub struct Sketch(pub Project);

pub fn fitted(part: &str, count: u16) -> Option<Fitted> {
    Some(Fitted {
        part: part.into(),
        count,
    })
}

/// Edits without a group apply to the group that was added last.
impl Sketch {
    pub fn new(server: &str, count: u32) -> Self {
        Self::started(server, count, |_| {})
    }

    pub fn started(server: &str, count: u32, flags: impl FnOnce(&mut Starter)) -> Self {
        let mut starter = Starter::new(server.into(), count);
        flags(&mut starter);
        Self(starter.build().unwrap())
    }

    /// Servers with nothing wired, and nothing asked of them.
    pub fn bare(part: &str, count: u32) -> Self {
        Self::default().add(part, count)
    }

    #[track_caller]
    pub fn edit(self, edit: Edit) -> Self {
        Self(self.0.edited(&edit).unwrap())
    }

    pub fn last(&self) -> GroupId {
        self.0.design().groups.last().unwrap().id
    }

    pub fn id(&self, index: usize) -> GroupId {
        self.0.design().groups[index].id
    }

    pub fn add(self, part: &str, count: u32) -> Self {
        self.drop_on_canvas(part).count(count)
    }

    pub fn drop_on_canvas(self, part: &str) -> Self {
        self.edit(Edit::Add {
            part: part.into(),
            at: None,
        })
    }

    pub fn count(self, count: u32) -> Self {
        let group = self.last();
        self.edit(Edit::SetCount {
            group,
            phase: 0,
            count,
        })
    }

    /// Adds a phase a year, by the end of which the first group has so many members.
    pub fn growing_to(self, counts: &[u32]) -> Self {
        let (group, years) = (self.id(0), 1..=counts.len() as u32);
        let phases = years.map(|year| rackwright_engine::Phase { month: 12 * year });
        let planned = self.edit(Edit::SetPhases(phases.collect()));
        (1..).zip(counts).fold(planned, |sketch, (phase, &count)| {
            sketch.edit(Edit::SetCount {
                group,
                phase,
                count,
            })
        })
    }

    pub fn per_rack(self, count: u32) -> Self {
        let group = self.last();
        self.edit(Edit::SetPerRack {
            group,
            per_rack: Some(count),
        })
    }

    /// Drops a component into the server.
    #[track_caller]
    pub fn fit(self, part: &str) -> Self {
        let group = self.last();
        self.edit(Edit::Fit {
            group,
            part: part.into(),
            network: None,
        })
    }

    pub fn build(self, change: impl FnOnce(&mut Build)) -> Self {
        let group = self.last();
        let mut build = self.0.design().group(group).unwrap().build.clone();
        change(&mut build);
        self.edit(Edit::SetBuild { group, build })
    }

    pub fn gpus(self, part: &str, count: u16) -> Self {
        self.build(|build| build.gpus = fitted(part, count))
    }

    pub fn dimms(self, part: &str, count: u16) -> Self {
        self.build(|build| build.dimms = fitted(part, count))
    }

    /// Makes these the server's only adapters.
    pub fn nics(self, part: &str, count: u16) -> Self {
        self.build(|build| {
            build.nics = vec![Nics {
                part: part.into(),
                count,
                network: Network::Compute,
                socket: None,
            }]
        })
    }

    pub fn part(self, id: &str, change: impl FnOnce(&mut Part)) -> Self {
        let mut part = self.0.part(&id.into()).unwrap().clone();
        change(&mut part);
        self.edit(Edit::SetPart(Box::new(part)))
    }

    pub fn chassis(self, id: &str, change: impl FnOnce(&mut Chassis)) -> Self {
        self.part(id, |part| match &mut part.spec {
            Spec::Chassis(chassis) => change(chassis),
            _ => panic!("{id} is no chassis"),
        })
    }

    pub fn switch(self, id: &str, change: impl FnOnce(&mut Switch)) -> Self {
        self.part(id, |part| match &mut part.spec {
            Spec::Switch(switch) => change(switch),
            _ => panic!("{id} is no switch"),
        })
    }

    /// Gives a switch so many cages of one port each.
    pub fn radix(self, id: &str, ports: u16) -> Self {
        self.switch(id, |switch| {
            (
                switch.ports.cages,
                switch.ports.ports,
                switch.ports.breakouts,
            ) = (ports, ports, Vec::new())
        })
    }

    pub fn site(self, change: impl FnOnce(&mut Site)) -> Self {
        let mut site = self.0.site.clone();
        change(&mut site);
        self.edit(Edit::SetSite(Box::new(site)))
    }

    pub fn outlet(self, volts: f64, amperes: f64, derating: f64) -> Self {
        self.site(|site| site.outlet = plain_circuit(Phases::One, volts, amperes, derating))
    }

    /// Feeds at a power factor of one, without derating.
    pub fn feeds(self, feeds: u8, phases: Phases, volts: f64, amperes: f64) -> Self {
        self.site(|site| {
            (site.feeds, site.feed) = (feeds, plain_circuit(phases, volts, amperes, 1.0))
        })
    }

    pub fn needs(self, change: impl FnOnce(&mut Needs)) -> Self {
        let mut needs = self.0.needs.clone();
        change(&mut needs);
        self.edit(Edit::SetNeeds(needs))
    }

    pub fn production(self) -> Self {
        self.needs(|needs| needs.production = true)
    }

    /// Builds a fabric for every server.
    pub fn network(self, network: Network, switch: Option<&str>) -> Self {
        let members = self
            .0
            .design()
            .groups
            .iter()
            .map(|group| group.id)
            .collect();
        self.edit(Edit::BuildFabric {
            members,
            network,
            switch: switch.map(Into::into),
        })
    }

    /// Changes the fabric that was built last.
    pub fn fabric(self, change: impl FnOnce(&mut Fabric)) -> Self {
        let mut fabric = self.0.design().fabrics.last().unwrap().clone();
        change(&mut fabric);
        self.edit(Edit::SetFabric(fabric))
    }

    /// Wires two groups, by their places in the design.
    #[track_caller]
    pub fn wire(self, from: usize, to: usize) -> Self {
        let (from, to) = (self.id(from), self.id(to));
        self.edit(Edit::Wire { from, to })
    }

    /// Changes the bundle that was wired last.
    pub fn bundle(self, change: impl FnOnce(&mut Bundle)) -> Self {
        let mut bundle = self.0.design().bundles.last().unwrap().clone();
        change(&mut bundle);
        self.edit(Edit::SetBundle(bundle))
    }

    pub fn report(&self) -> Report {
        self.0.report()
    }

    pub fn compute(&self) -> NetworkReport {
        self.report()
            .network(Network::Compute)
            .expect("a compute network")
            .clone()
    }

    /// Leaves, spines and cores; then the links from nodes, from leaves and from spines.
    pub fn counts(&self) -> ([u64; 3], [u64; 3]) {
        let network = self.compute();
        let tier = |index: usize| {
            network
                .tiers
                .get(index)
                .map_or((0, 0), |tier| (tier.switches, tier.uplinks))
        };
        (
            [0, 1, 2].map(|index| tier(index).0),
            [network.node_links, tier(0).1, tier(1).1],
        )
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.report()
            .findings
            .iter()
            .any(|finding| finding.rule == rule)
    }

    #[track_caller]
    pub fn finding(&self, rule: Rule) -> Finding {
        let findings = self.report().findings;
        let keys: Vec<_> = findings.iter().map(|finding| finding.message.key).collect();
        let found = findings.into_iter().find(|finding| finding.rule == rule);
        let Some(found) = found else {
            panic!("no {rule:?} among {keys:?}")
        };
        found
    }

    /// Clicks one of a finding's fixes.
    #[track_caller]
    pub fn fix(self, rule: Rule, key: &str) -> Self {
        let fixes = self.finding(rule).fixes;
        let keys: Vec<_> = fixes.iter().map(|fix| fix.message.key).collect();
        let Some(fix) = fixes.into_iter().find(|fix| fix.message.key == key) else {
            panic!("no {key} among {keys:?}")
        };
        self.edit(fix.edit)
    }

    /// The keys of its errors.
    pub fn errors(&self) -> Vec<&'static str> {
        let findings = self.report().findings;
        findings
            .iter()
            .filter(|finding| finding.is_open_error())
            .map(|finding| finding.message.key)
            .collect()
    }

    /// How many of a part the bill holds.
    pub fn billed(&self, part: &str) -> i64 {
        let lines = self.report().bill.lines;
        lines
            .iter()
            .filter(|line| line.part.as_str() == part)
            .map(|line| line.quantity)
            .sum()
    }
}

fn plain_circuit(phases: Phases, volts: f64, amperes: f64, derating: f64) -> Circuit {
    Circuit {
        phases,
        volts: Volts(volts),
        amperes: Amperes(amperes),
        derating: Ratio(derating),
        power_factor: Ratio(1.0),
    }
}
