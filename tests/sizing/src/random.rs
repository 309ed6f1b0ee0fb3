//! Designs and edits drawn from seeds. A failing run shrinks to the few seeds that matter.

use crate::Sketch;
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rackwright_catalog::units::{Celsius, Gbps, Kilograms, Metres, Ratio, Seconds, Watts};
use rackwright_catalog::{Catalog, Network, PartId, PartKind, Raid};
use rackwright_engine::*;

/// Sizes that leave blocks part filled.
pub const AWKWARD: [u32; 5] = [1, 2, 3, 33, 257];

/// Checks a property on the same cases in every run. `PROPTEST_CASES` asks for more.
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// The seed of a first design, and one for each edit after it.
pub fn histories(most_edits: usize) -> impl Strategy<Value = (u64, Vec<u64>)> {
    let seed = || any::<u64>().no_shrink();
    (seed(), proptest::collection::vec(seed(), 0..=most_edits))
}

/// The design after a history. Edits that are refused are skipped.
pub fn design((first, edits): &(u64, Vec<u64>)) -> Project {
    edits
        .iter()
        .fold(Dice(*first).first_design(), |project, seed| {
            project
                .edited(&Dice(*seed).edit(&project))
                .unwrap_or(project)
        })
}

/// Unfolds one seed into as many choices as an edit needs.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, end: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % end.max(1)
    }

    pub fn of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    fn any<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut all: Vec<T> = choices.into_iter().collect();
        (!all.is_empty()).then(|| all.swap_remove(self.below(all.len())))
    }

    fn part(&mut self, kinds: &[PartKind]) -> PartId {
        let kind = self.of(kinds);
        self.any(Catalog::bundled().iter().filter(|part| part.kind() == kind))
            .unwrap()
            .id
            .clone()
    }

    pub fn first_design(&mut self) -> Project {
        let (server, count) = (self.part(&[PartKind::Chassis]), self.of(&AWKWARD));
        match self.below(3) {
            0 => {
                Sketch::bare(server.as_str(), count.min(33))
                    .add(self.part(&[PartKind::Switch]).as_str(), self.of(&[1, 2, 8]))
                    .0
            }
            _ => Sketch::new(server.as_str(), count).0,
        }
    }

    /// An edit that the window could make, sensible or not.
    pub fn edit(&mut self, project: &Project) -> Edit {
        let report = project.report();
        loop {
            let edit = match self.below(11) {
                10 => Some(project.completing()),
                0..=2 => self.equipment_edit(project, &report),
                3..=5 => self.network_edit(project, &report),
                6 => self.build_edit(project),
                7 => Some(self.site_edit(project)),
                8 => Some(self.project_edit(project)),
                _ => self
                    .any(&report.findings)
                    .map(|finding| match self.any(&finding.fixes) {
                        Some(fix) => fix.edit.clone(),
                        None => finding.accept("Agreed with the client".into()),
                    }),
            };
            if let Some(edit) = edit {
                return edit;
            }
        }
    }

    fn equipment_edit(&mut self, project: &Project, report: &Report) -> Option<Edit> {
        use PartKind::*;
        let group = self
            .any(&report.groups)
            .map_or(GroupId(1), |group| group.id);
        Some(match self.below(14) {
            0..=2 => Edit::Add {
                part: self.part(&[
                    Chassis,
                    Chassis,
                    Switch,
                    Switch,
                    Gpu,
                    Rack,
                    Pdu,
                    Ups,
                    CoolantUnit,
                ]),
                at: None,
            },
            3..=5 => Edit::Fit {
                group,
                part: self.part(&[Gpu, Cpu, Dimm, Nic, Nic, Drive]),
                network: self.of(&[
                    None,
                    None,
                    Some(Network::Storage),
                    Some(Network::Management),
                ]),
            },
            6 => Edit::Replace {
                group,
                part: self.part(&[Chassis, Switch]),
            },
            7 | 8 => Edit::SetCount {
                group,
                phase: self.below(2),
                count: self.of(&[0, 1, 2, 3, 4, 8, 33, 257]),
            },
            9 => Edit::SetPerRack {
                group,
                per_rack: self.of(&[None, Some(1), Some(4), Some(9)]),
            },
            10 => Edit::Split {
                group,
                count: self.of(&[1, 2, 17]),
            },
            11 => Edit::Pin(Pin {
                group,
                member: self.below(3) as u32,
                rack: self.below(3) as u32,
                unit: self.of(&[None, Some(1), Some(20), Some(41)]),
            }),
            12 => Edit::Paste {
                clipping: Box::new(project.copy(&[(group, Point(0, 0))])?),
                offset: Point(40, 40),
            },
            _ => Edit::Remove(vec![Subject::Group(group)]),
        })
    }

    fn network_edit(&mut self, project: &Project, report: &Report) -> Option<Edit> {
        let (design, network) = (project.design(), self.of(&Network::ALL));
        Some(match self.below(11) {
            0..=3 => Edit::Wire {
                from: self.any(&report.groups)?.id,
                to: self.any(&report.groups)?.id,
            },
            4 => Edit::BuildFabric {
                members: design.groups.iter().map(|group| group.id).collect(),
                network,
                switch: self.flip().then(|| self.part(&[PartKind::Switch])),
            },
            5 => Edit::DetachFabric(self.any(&design.fabrics)?.id),
            6 => Edit::SetNetwork(
                network,
                NetworkSettings {
                    technology: self.of(&Technology::ALL),
                    optics_only: self.flip(),
                    host_subnet_manager: self.flip(),
                },
            ),
            7 => {
                let mut bundle = self.any(&design.bundles)?.clone();
                match self.below(3) {
                    0 => bundle.links = self.of(&[None, Some(1), Some(2), Some(3), Some(16)]),
                    1 => {
                        bundle.pattern =
                            self.of(&[Pattern::Blocks, Pattern::Rails, Pattern::Spread])
                    }
                    _ => bundle.speed = self.of(&[None, Some(Gbps(100.0)), Some(Gbps(400.0))]),
                }
                Edit::SetBundle(bundle)
            }
            _ => {
                let mut fabric = self.any(&design.fabrics)?.clone();
                self.change_fabric(&mut fabric);
                Edit::SetFabric(fabric)
            }
        })
    }

    pub fn change_fabric(&mut self, fabric: &mut Fabric) {
        use FabricShape::*;
        match self.below(11) {
            0 | 1 => {
                fabric.shape =
                    self.of(&[Automatic, BackToBack, OneSwitch, Pair, TwoTiers, ThreeTiers])
            }
            2 => {
                (fabric.layout, fabric.servers_per_leaf) =
                    (FabricLayout::TopOfRack, self.of(&[None, Some(2), Some(40)]))
            }
            3 => fabric.oversubscription = Ratio(self.of(&[1.5, 2.0, 3.0])),
            4 => fabric.core_oversubscription = Ratio(self.of(&[2.0, 7.0])),
            5 => fabric.planes = self.of(&[2, 3, 4]),
            6 => fabric.share_leaves = !fabric.share_leaves,
            7 => fabric.manager_ports = self.of(&[1, 4]),
            8 => fabric.servers_per_pod = self.of(&[Some(2), Some(64), Some(5_000)]),
            9 => fabric.uplink_speed = Some(Gbps(self.of(&[100.0, 200.0, 400.0]))),
            _ => (fabric.switch, fabric.spine) = (self.part(&[PartKind::Switch]), None),
        }
    }

    fn build_edit(&mut self, project: &Project) -> Option<Edit> {
        let group = self.any(
            project
                .design()
                .groups
                .iter()
                .filter(|group| group.build.parts().count() > 0),
        )?;
        let (mut build, count) = (group.build.clone(), self.of(&[1, 2, 3, 4, 6, 8, 12]));
        let mut some = |kind| crate::fitted(self.part(&[kind]).as_str(), count);
        let (gpus, dimms, cpus) = (
            some(PartKind::Gpu),
            some(PartKind::Dimm),
            some(PartKind::Cpu),
        );
        match self.below(10) {
            0 => build.gpus = gpus,
            1 => build.gpus.as_mut()?.count = count,
            2 => build.dimms = dimms.filter(|_| self.flip()),
            3 => build.dimms.as_mut()?.count = count,
            4 => build.cpus = cpus.filter(|_| self.flip()),
            5 => build.nics.first_mut()?.count = count,
            6 => build.nics.first_mut()?.socket = Some(0),
            7 => build.drives.first_mut()?.raid = self.of(&[Raid::Stripe, Raid::DoubleParity]),
            8 => build.drives.clear(),
            _ => build.gpu_power_limit = Some(Watts(250.0)),
        }
        Some(Edit::SetBuild {
            group: group.id,
            build,
        })
    }

    fn site_edit(&mut self, project: &Project) -> Edit {
        let mut site = project.site.clone();
        let (watts, preset) = (
            Watts(self.of(&[1e3, 8e3, 21e3, 300e3])),
            self.any(Circuit::presets()).unwrap(),
        );
        let weight = Some(Kilograms(self.of(&[300.0, 630.0])));
        match self.below(16) {
            0..=2 if preset.outlet => site.outlet = preset.circuit,
            0..=2 => site.feed = preset.circuit,
            3 => site.feeds = self.of(&[1, 2, 3]),
            4 => (site.power_cap, site.cap_includes_facility) = (Some(watts), self.flip()),
            5 => site.cooling.method = self.of(&CoolingMethod::ALL),
            6 => site.cooling.air_per_rack = Some(watts),
            7 => site.cooling.liquid_per_rack = watts,
            8 => site.cooling.room = Some(watts),
            9 => {
                (site.cooling.inlet, site.cooling.altitude) = (
                    Celsius(self.of(&[24.0, 33.0])),
                    Metres(self.of(&[0.0, 2_240.0, 3_600.0])),
                )
            }
            10 => {
                (site.cooling.coolant_unit, site.cooling.coolant_units) =
                    (Some("cdu-100kw".into()), Some(1))
            }
            11 => {
                site.ups = Some(UpsPlan {
                    part: self.part(&[PartKind::Ups]),
                    units: Some(1),
                    runtime: Seconds(self.of(&[600.0, 36_000.0])),
                })
            }
            12 => site.floor.load_limit = weight,
            13 => (site.floor.lift_limit, site.floor.rack_limit) = (weight, Some(4)),
            14 => site.floor.slack = Metres(self.of(&[0.0, 60.0, 1_000.0])),
            _ => site.cooling.required_liquid_share = Some(Ratio(0.9)),
        }
        let own = &mut site.floor.distribution;
        match self.below(12) {
            0 => own.ups = self.of(&[UpsScheme::SpareModule, UpsScheme::SpareSide]),
            1 => own.support_circuit = Some(preset.circuit).filter(|_| !preset.outlet),
            2 => own.support_feeds = self.of(&[None, Some(1)]),
            3 => site.cooling.coolant_supply = Some(Celsius(self.of(&[20.0, 45.0]))),
            4 => site.feed.volts.0 = 480.0,
            _ => {}
        }
        Edit::SetSite(Box::new(site))
    }

    fn project_edit(&mut self, project: &Project) -> Edit {
        let needs = project.needs.clone();
        match self.below(10) {
            0 => Edit::DuplicateOption,
            1 => self.of(&[
                Edit::SelectOption(0),
                Edit::RemoveOption,
                Edit::Tidy,
                Edit::UnpinAll,
            ]),
            2 | 3 => Edit::SetPhases(vec![Phase { month: 12 }; self.below(3)]),
            4 | 5 => Edit::SetNeeds(Needs {
                production: !needs.production,
                ..needs
            }),
            6 => Edit::SetNeeds(Needs {
                data: self.of(&[DataKind::DecodedImages, DataKind::Video]),
                ..needs
            }),
            7 => Edit::SetNeeds(Needs {
                budget: Some(self.of(&[30_000, 2_000_000]).into()),
                ..needs
            }),
            _ => {
                let assumption = self.of(Assumption::ALL);
                let (lowest, highest) = assumption.range().into_inner();
                Edit::SetAssumption(assumption, self.of(&[lowest, highest]))
            }
        }
    }
}
