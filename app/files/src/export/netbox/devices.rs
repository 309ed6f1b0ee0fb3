//! Devices, and the makers, roles and types that they refer to.

use super::{LONGEST_DESCRIPTION, LONGEST_NAME, PLANNED, headed, label, room};
use crate::export::names::{self, Names, Slugs};
use crate::export::svg::hex;
use rackwright_catalog::{Chassis, ChassisForm, PartId, Switch};
use rackwright_engine::{GroupId, GroupReport, GroupRole, Outside};
use rackwright_present::racks::Holding;
use rackwright_present::{Colour, Narrator, say};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const NO_VENDOR: &str = "Generic";

const TRAY_ROLE: &str = "Compute tray";

#[derive(Serialize)]
struct DeviceType {
    manufacturer: String,
    model: String,
    slug: String,
    u_height: u8,
    is_full_depth: bool,
}

/// A role, and a place among the types.
type Kind = (&'static str, usize);

#[derive(Default)]
pub(super) struct Kinds {
    /// By the name in small letters, so that two spellings are one maker.
    makers: BTreeMap<String, String>,
    roles: BTreeMap<&'static str, Colour>,
    types: Vec<DeviceType>,
    models: BTreeSet<String>,
    slugs: Slugs,
    /// Of a group's members, and of their trays if they have any.
    groups: BTreeMap<GroupId, (Kind, Option<Kind>)>,
    /// The ends of links that are no members of a group.
    outside: BTreeMap<Outside, Kind>,
}

impl Kinds {
    pub fn new(narrator: Narrator<'_>) -> Self {
        let (narrator, mut kinds) = (names::in_english(narrator), Self::default());
        let mut by_part: BTreeMap<&PartId, (usize, Option<usize>)> = BTreeMap::new();
        for group in &narrator.report.groups {
            let (whole, tray) = *by_part.entry(&group.part).or_insert_with(|| {
                let part = narrator.project.part(&group.part);
                let vendor = part.map_or("", |part| &part.vendor);
                let model = narrator.model_name(&group.part);
                let has_trays = group.server().is_some_and(|server| server.nodes > 1);
                (
                    kinds.add_type(vendor, &model, height(narrator, group)),
                    has_trays.then(|| kinds.add_type(vendor, &format!("{model} tray"), 0)),
                )
            });
            let holding = Holding::of(narrator, group.id);
            let whole = kinds.with_role(role(holding), holding.colour(), whole);
            let tray = tray.map(|tray| kinds.with_role(TRAY_ROLE, holding.colour(), tray));
            kinds.groups.insert(group.id, (whole, tray));
        }
        let mut by_role: BTreeMap<&str, Kind> = BTreeMap::new();
        for end in narrator.report.outside_ends() {
            let role = match end {
                Outside::FabricManager => "Fabric manager",
                Outside::Border => "Client network",
                Outside::Pdu { .. } => "PDU",
                Outside::Shelf { .. } => "Power shelf or link tray",
            };
            let kind = by_role.entry(role).or_insert_with(|| {
                let device_type = kinds.add_type("", role, 0);
                kinds.with_role(role, Colour::MUTED, device_type)
            });
            kinds.outside.insert(end, *kind);
        }
        kinds
    }

    fn with_role(&mut self, role: &'static str, colour: Colour, device_type: usize) -> Kind {
        self.roles.insert(role, colour);
        (role, device_type)
    }

    fn add_type(&mut self, vendor: &str, model: &str, u_height: u8) -> usize {
        let mut vendor = label(vendor, LONGEST_NAME);
        if vendor.is_empty() {
            NO_VENDOR.clone_into(&mut vendor);
        }
        let manufacturer = self.makers.entry(vendor.to_lowercase()).or_insert(vendor);
        let slug = self.slugs.unique(model, "device");
        // Devices find their type by its model, so two parts of one name are told apart.
        let mut model = label(model, LONGEST_NAME);
        let mut turn = self.types.len();
        let stem = label(&model, LONGEST_NAME - 10);
        while model.is_empty() || !self.models.insert(model.to_lowercase()) {
            turn += 1;
            model = label(&format!("{stem} ({turn})"), LONGEST_NAME);
        }
        self.types.push(DeviceType {
            manufacturer: manufacturer.clone(),
            model,
            slug,
            u_height,
            is_full_depth: u_height > 0,
        });
        self.types.len() - 1
    }

    pub fn manufacturers(&self) -> Vec<u8> {
        let (mut csv, mut slugs) = (headed("name,slug"), Slugs::default());
        for name in self.makers.values() {
            csv.row([name, &slugs.unique(name, "maker")]);
        }
        csv.finish()
    }

    pub fn roles(&self) -> Vec<u8> {
        let (mut csv, mut slugs) = (headed("name,slug,color"), Slugs::default());
        for (name, colour) in &self.roles {
            let slug = slugs.unique(name, "role");
            csv.row([name, slug.as_str(), hex(*colour).trim_start_matches('#')]);
        }
        csv.finish()
    }

    /// A document for each type. NetBox tells YAML by the dashes that it starts with.
    pub fn types(&self) -> Vec<u8> {
        // NetBox reads YAML 1.1, in which a bare `no`, `1:30` or `2027-03-01` is not text.
        let options = || serde_saphyr::ser_options! { quote_all: true };
        let documents = self.types.iter().map(|device_type| {
            // Plain text and numbers always serialise.
            let fields = serde_saphyr::to_string_with_options(device_type, options());
            format!("---\n{}", fields.unwrap_or_default())
        });
        documents.collect::<String>().into()
    }
}

/// A tower takes no units.
fn height(narrator: Narrator<'_>, group: &GroupReport) -> u8 {
    let parts = &narrator.project.parts;
    match parts.typed::<Chassis>(&group.part) {
        Some(chassis) if chassis.form == ChassisForm::Tower => 0,
        Some(chassis) => chassis.height.max(1),
        None => (parts.typed::<Switch>(&group.part)).map_or(1, |switch| switch.height.max(1)),
    }
}

fn role(holding: Holding) -> &'static str {
    match holding {
        Holding::GpuServers => "GPU server",
        Holding::StorageServers => "Storage server",
        Holding::CpuServers => "CPU server",
        Holding::ComputeSwitches => "Compute switch",
        Holding::StorageSwitches => "Storage switch",
        Holding::ManagementSwitches => "Management switch",
    }
}

/// The rack of each racked member, and its lowest unit unless NetBox would refuse that.
fn places(
    narrator: Narrator<'_>,
    names: &Names,
) -> BTreeMap<(GroupId, u32), (String, Option<u32>)> {
    let mut places = BTreeMap::new();
    for (name, rack, units) in room::filled(narrator, names) {
        // Items come from the floor up.
        let mut lowest_free = 1;
        for item in &rack.items {
            for offset in 0..item.count {
                let unit = item.unit + offset * item.height;
                let fits = unit >= lowest_free && unit + item.height <= units + 1;
                if fits {
                    lowest_free = unit + item.height;
                }
                let place = (name.clone(), fits.then_some(unit));
                places.insert((item.group, item.first + offset), place);
            }
        }
    }
    places
}

pub(super) fn devices(
    narrator: Narrator<'_>,
    names: &Names,
    kinds: &Kinds,
    site: &str,
    warnings: &mut Vec<String>,
) -> Vec<u8> {
    let mut csv =
        headed("name,role,manufacturer,device_type,status,site,rack,position,face,description");
    let mut row = |name: &str, (role, index): Kind, rack: &str, unit: Option<u32>, about: &str| {
        let DeviceType {
            manufacturer,
            model,
            ..
        } = &kinds.types[index];
        let position = unit.map(|unit| unit.to_string()).unwrap_or_default();
        let face = unit.map_or("", |_| "front");
        csv.row([
            name,
            role,
            manufacturer,
            model,
            PLANNED,
            site,
            rack,
            &position,
            face,
            about,
        ]);
    };
    let (places, mut unplaced) = (places(narrator, names), Vec::new());
    for group in &narrator.report.groups {
        let Some(&(whole, tray)) = kinds.groups.get(&group.id) else {
            continue;
        };
        let about = label(&narrator.group_name(group.id), LONGEST_DESCRIPTION);
        let series = names.of(group.id);
        for member in 0..group.count {
            let (name, place) = (
                series.member(member.into()),
                places.get(&(group.id, member)),
            );
            let (rack, unit) = place.map_or(("", None), |(rack, unit)| (rack.as_str(), *unit));
            row(&name, whole, rack, unit, &about);
            // The system takes the rack's units, so its trays take none.
            if let Some(tray) = tray {
                let first = u64::from(member) * series.trays;
                for node in first..first + series.trays {
                    row(&series.node(node), tray, rack, None, &about);
                }
            }
            if place.is_some() && unit.is_none() {
                unplaced.push(name);
            }
        }
    }
    let is_bought =
        (narrator.report.groups.iter()).any(|group| group.role == GroupRole::FabricManager);
    for (&end, &kind) in &kinds.outside {
        let about = match end {
            Outside::FabricManager if is_bought => narrator.words.get("netbox-manager-ports"),
            Outside::FabricManager => narrator.words.get("netbox-manager"),
            _ => "",
        };
        let rack = end
            .rack()
            .map(|place| names.rack(place))
            .unwrap_or_default();
        row(&names.outside(end), kind, &rack, None, about);
    }
    if let Some(first) = unplaced.first() {
        let (words, count) = (narrator.words, unplaced.len());
        warnings.push(say!(words, "netbox-unplaced", count = count, first = first));
    }
    csv.finish()
}
