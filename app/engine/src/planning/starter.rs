//! A first design from a server and a count: its standard build, wired and racked.

use crate::explain::{Fact, Message, Refusal};
use crate::project::{Circuit, Edit, FabricShape, Project, Rule};
use rackwright_catalog::units::{Amperes, Ratio, Volts, Watts};
use rackwright_catalog::{Catalog, Chassis, ChassisForm, Network, PartId, Phases, Role};

/// Whatever is `None` is chosen to suit the server.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Starter {
    pub server: PartId,
    pub count: u32,
    pub switch: Option<PartId>,
    pub oversubscription: Option<Ratio>,
    pub planes: Option<u8>,
    pub manager_ports: Option<u32>,
    pub per_rack: Option<u32>,
    /// These five describe each feed of each rack, or the outlet of a tower.
    pub feeds: Option<u8>,
    pub phases: Option<Phases>,
    pub volts: Option<Volts>,
    pub amperes: Option<Amperes>,
    /// `None` is 80% for North American voltages and breaker sizes, and otherwise 100%.
    pub derating: Option<Ratio>,
    pub rack_cooling: Option<Watts>,
    pub client: String,
    /// Whether to add all that an order needs.
    pub complete: bool,
}

impl Starter {
    pub fn new(server: PartId, count: u32) -> Self {
        let (switch, oversubscription, planes, manager_ports, per_rack, rack_cooling, client) =
            Default::default();
        let (feeds, phases, volts, amperes, derating) = Default::default();
        Self {
            server,
            count,
            switch,
            oversubscription,
            planes,
            manager_ports,
            per_rack,
            feeds,
            phases,
            volts,
            amperes,
            derating,
            rack_cooling,
            client,
            complete: false,
        }
    }

    pub fn build(&self) -> Result<Project, Refusal> {
        let project = self.wired()?;
        match self.complete {
            true => project.edited(&project.completing()),
            false => Ok(project),
        }
    }

    fn wired(&self) -> Result<Project, Refusal> {
        let not_a_server =
            || Message::new("not-a-server").with("part", Fact::Text(self.server.to_string()));
        let chassis = Catalog::bundled()
            .typed::<Chassis>(&self.server)
            .ok_or_else(not_a_server)?;
        let mut project = Project::default().edited(&Edit::Add {
            part: self.server.clone(),
            at: None,
        })?;
        project.details.client.clone_from(&self.client);
        project.needs.production = chassis.role != Role::Workstation;
        let group = project.design().groups.first().ok_or_else(not_a_server)?.id;
        project = project.edited(&Edit::Several(vec![
            Edit::SetCount {
                group,
                phase: 0,
                count: self.count,
            },
            Edit::SetPerRack {
                group,
                per_rack: self.per_rack,
            },
        ]))?;
        if let Some(site) = self.site(&project, chassis.form == ChassisForm::Tower) {
            project = project.edited(&site)?;
        }
        let asked = self.switch.is_some()
            || self.planes.is_some_and(|planes| planes != 1)
            || self
                .oversubscription
                .is_some_and(|ratio| ratio != Ratio(1.0))
            || self.manager_ports.is_some_and(|ports| ports > 0);
        let network = match chassis.standard.nics.first() {
            Some(nics) if self.count > 1 || asked => nics.network,
            None if asked => Network::Compute,
            _ => return Ok(project),
        };
        project = project.edited(&Edit::BuildFabric {
            members: vec![group],
            network,
            switch: self.switch.clone(),
        })?;
        let Some(mut fabric) = project.design().fabrics.first().cloned() else {
            return Ok(project);
        };
        fabric.oversubscription = self.oversubscription.unwrap_or(fabric.oversubscription);
        fabric.planes = self.planes.unwrap_or(fabric.planes);
        fabric.manager_ports = self.manager_ports.unwrap_or(0);
        // Two servers need no switch, unless one was asked for.
        if asked && u64::from(self.count) * u64::from(chassis.nodes) <= 2 {
            fabric.shape = FabricShape::OneSwitch;
        }
        project = project.edited(&Edit::SetFabric(fabric))?;
        // Somebody must run an InfiniBand subnet manager, and a new design has only its servers to do it.
        let report = project.report();
        let manager = report
            .findings
            .iter()
            .find(|finding| finding.rule == Rule::SubnetManager);
        match manager.and_then(|finding| finding.fixes.first()) {
            Some(fix) => project.edited(&fix.edit),
            None => Ok(project),
        }
    }

    fn site(&self, project: &Project, tower: bool) -> Option<Edit> {
        let mut site = project.site.clone();
        let circuit = if tower {
            &mut site.outlet
        } else {
            &mut site.feed
        };
        let phases = self.phases.unwrap_or(circuit.phases);
        let usual_volts = if phases == circuit.phases {
            circuit.volts
        } else {
            Volts(if phases == Phases::One { 230.0 } else { 400.0 })
        };
        let sized = Circuit::feed(
            phases,
            self.volts.unwrap_or(usual_volts),
            self.amperes.unwrap_or(circuit.amperes),
        );
        *circuit = Circuit {
            derating: self.derating.unwrap_or(sized.derating),
            power_factor: circuit.power_factor,
            ..sized
        };
        if self.phases.is_some()
            || self.volts.is_some()
            || self.amperes.is_some()
            || self.derating.is_some()
        {
            site.share_circuit();
        }
        site.feeds = self.feeds.unwrap_or(site.feeds);
        site.cooling.air_per_rack = self.rack_cooling;
        let described = self.feeds.is_some() || self.volts.is_some() || self.amperes.is_some();
        (described || site != project.site).then(|| Edit::SetSite(Box::new(site)))
    }
}
