//! Whether the figures in a description are those of a part.

use super::index::Profile;
use super::text::{Text, Unit};
use super::vocabulary::{EDITIONS, VARIANTS};
use rackwright_catalog::{
    Cable, CableKind, Cage, Dimm, DimmKind, Drive, DriveForm, DriveInterface, Gpu, GpuForm, Medium,
    MemoryType, Nic, Spec,
};

/// From worst to best, so that the worst of several decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Contradicted,
    /// Something that tells it from its siblings is not stated.
    Open,
    Agreed,
}

use Fit::{Agreed, Contradicted, Open};

/// Of something that has to be stated.
fn needed(mut stated: impl Iterator<Item = bool>) -> Fit {
    match stated.next() {
        None => Open,
        Some(first) if first || stated.any(|agrees| agrees) => Agreed,
        Some(_) => Contradicted,
    }
}

/// Of something that may be left unsaid.
fn optional(stated: impl Iterator<Item = bool>) -> Fit {
    match needed(stated) {
        Open => Agreed,
        fit => fit,
    }
}

fn worst<const N: usize>(fits: [Fit; N]) -> Fit {
    fits.into_iter().min().unwrap_or(Agreed)
}

fn equal(text: &Text, unit: Unit, own: f64) -> impl Iterator<Item = bool> {
    text.values(unit)
        .map(move |value| (value - own).abs() <= 0.005 * own)
}

/// For each of the words that the text has, whether it means the part's value.
fn says<'a, T: PartialEq>(
    text: &'a Text,
    own: T,
    meanings: &'a [(&str, T)],
) -> impl Iterator<Item = bool> {
    let stated = meanings.iter().filter(|(word, _)| text.has(word));
    stated.map(move |(_, value)| *value == own)
}

impl Profile<'_> {
    pub(super) fn fit(&self, text: &Text) -> Fit {
        let of_spec = match &self.part.spec {
            Spec::Gpu(own) => gpu(own, text),
            Spec::Cpu(own) => optional(
                equal(text, Unit::Cores, own.cores.into())
                    .zip(
                        text.measures
                            .iter()
                            .filter(|measure| measure.unit == Unit::Cores),
                    )
                    .filter(|(_, measure)| measure.value < 1_000.0)
                    .map(|(agrees, _)| agrees),
            ),
            Spec::Dimm(own) => dimm(own, text),
            Spec::Drive(own) => drive(own, text, self.model.is_empty()),
            Spec::Nic(own) => nic(own, text),
            Spec::Cable(own) => cable(own, self, text),
            Spec::Switch(own) => optional(
                speed(text)
                    .filter(|_| own.uplinks.is_none())
                    .into_iter()
                    .map(|speed| speed >= own.ports.speed.0),
            ),
            Spec::Rack(own) => needed(equal(text, Unit::RackUnits, own.height.into())),
            Spec::Pdu(own) => needed(equal(text, Unit::Amperes, own.current.0)),
            Spec::Ups(own) => needed(equal(
                text,
                Unit::Kilovoltamperes,
                own.apparent_power.0 / 1e3,
            )),
            Spec::CoolantUnit(own) => needed(equal(text, Unit::Kilowatts, own.heat.0 / 1e3)),
            Spec::Chassis(_) => return Agreed,
        };
        let is_foreign = |word: &String| VARIANTS.holds(word) && !self.words.contains(word);
        let is_edition =
            |word: &String| EDITIONS.holds(word) && matches!(self.part.spec, Spec::Gpu(_));
        let has_editions = self.name.words.iter().any(is_edition);
        let editions = (text
            .words
            .iter()
            .filter(|word| has_editions && is_edition(word)))
        .map(|word| self.words.contains(word));
        let lacks_edition = (self.name.words.iter())
            .any(|word| is_edition(word) && word != "workstation" && !text.has(word));
        match () {
            () if text.words.iter().any(is_foreign) || optional(editions) == Contradicted => {
                Contradicted
            }
            () if lacks_edition => of_spec.min(Open),
            () => of_spec,
        }
    }

    /// How many words that tell it from a sibling the text leaves out.
    pub(super) fn unstated(&self, text: &Text) -> usize {
        let is_telling =
            |word: &&String| VARIANTS.holds(word) || word.starts_with("sxm") || *word == "pcie";
        let is_stated = |word: &String| {
            text.has(word)
                || (word.starts_with("sxm") && text.words.iter().any(|own| own.starts_with("sxm")))
        };
        (self.name.words.iter().filter(is_telling))
            .filter(|word| !is_stated(word))
            .count()
    }
}

fn gpu(own: &Gpu, text: &Text) -> Fit {
    // Vendors round a GPU's memory differently: the B200 is sold as 180 GB and as 192.
    let sizes = text.values(Unit::Giga).filter(|size| *size < 400.0);
    let sizes = sizes.map(|size| (size / f64::from(own.advertised_gb) - 1.0).abs() < 0.07);
    let is_module = text
        .words
        .iter()
        .any(|word| word.starts_with("sxm") || word == "oam" || word == "hgx");
    let form = (is_module || text.has("pcie")).then_some(is_module != (own.form == GpuForm::Pcie));
    worst([optional(sizes), optional(form.into_iter())])
}

fn dimm(own: &Dimm, text: &Text) -> Fit {
    use DimmKind::{Registered, Unbuffered};
    let kinds = [
        ("rdimm", Registered),
        ("registered", Registered),
        ("reg", Registered),
        ("udimm", Unbuffered),
        ("unbuffered", Unbuffered),
    ];
    let types = [
        ("ddr4", MemoryType::Ddr4),
        ("pc4", MemoryType::Ddr4),
        ("ddr5", MemoryType::Ddr5),
        ("pc5", MemoryType::Ddr5),
    ];
    let has_ecc = text.has("ecc") && !text.has("non");
    worst([
        needed(equal(text, Unit::Giga, own.capacity_gib.into())),
        needed(equal(text, Unit::Transfers, own.memory_transfers.into())),
        needed(says(text, own.dimm_kind, &kinds)),
        optional(says(text, own.memory_type, &types)),
        optional(
            (own.dimm_kind == Unbuffered)
                .then_some(has_ecc == own.ecc)
                .into_iter(),
        ),
    ])
}

fn drive(own: &Drive, text: &Text, is_generic: bool) -> Fit {
    use DriveForm::{E1s, E3s, M2, U2, U3};
    let forms = [
        ("m2", M2),
        ("u2", U2),
        ("u3", U3),
        ("e1s", E1s),
        ("e3s", E3s),
    ];
    let media = [
        ("hdd", true),
        ("rpm", true),
        ("festplatte", true),
        ("ssd", false),
        ("nvme", false),
    ];
    let buses = [("sata", Some(false)), ("nvme", Some(true)), ("sas", None)];
    let generations = [
        ("gen3", 3),
        ("gen4", 4),
        ("gen5", 5),
        ("3.0", 3),
        ("4.0", 4),
        ("5.0", 5),
        ("pcie4", 4),
        ("pcie5", 5),
    ];
    let size = needed(
        equal(text, Unit::Terabytes, own.capacity_tb)
            .chain(equal(text, Unit::Giga, own.capacity_tb * 1e3).filter(|agrees| *agrees)),
    );
    // A maker's model settles what a generic drive has to state.
    let required = |stated: &mut dyn Iterator<Item = bool>| {
        if is_generic {
            needed(stated)
        } else {
            optional(stated)
        }
    };
    let (bus, medium) = (
        Some(own.interface != DriveInterface::Sata),
        says(text, own.spinning, &media),
    );
    match own.interface {
        DriveInterface::Nvme(generation) => worst([
            size,
            optional(medium),
            optional(says(text, bus, &buses)),
            required(&mut says(text, own.form, &forms)),
            required(&mut says(text, generation, &generations)),
        ]),
        DriveInterface::Sata => worst([
            size,
            needed(medium),
            required(&mut says(text, bus, &buses)),
            optional(says(text, own.form, &forms)),
        ]),
    }
}

/// The highest that it states, in figures or by InfiniBand's name for it.
fn speed(text: &Text) -> Option<f64> {
    let names = [
        ("edr", 100.0),
        ("hdr100", 100.0),
        ("hdr", 200.0),
        ("ndr200", 200.0),
        ("ndr", 400.0),
        ("xdr", 800.0),
    ];
    let named = names
        .into_iter()
        .filter(|(name, _)| text.has(name))
        .map(|(_, speed)| speed);
    // A DPU's memory is in gigabytes too, and no link runs at 16 or 32.
    let figures = text
        .values(Unit::Giga)
        .filter(|value| value % 25.0 == 0.0 || *value == 10.0 || *value == 40.0);
    figures.chain(named).reduce(f64::max)
}

const CAGES: [(&str, &[Cage]); 6] = [
    ("sfp28", &[Cage::Sfp28]),
    ("qsfp28", &[Cage::Qsfp28, Cage::Qsfp56]),
    ("qsfp56", &[Cage::Qsfp56]),
    ("qsfp112", &[Cage::Qsfp112]),
    ("dd", &[Cage::QsfpDd, Cage::Qsfp112Dd]),
    ("osfp", &[Cage::OsfpFlat, Cage::OsfpFinned]),
];

fn cages(text: &Text, own: Cage) -> impl Iterator<Item = bool> {
    let stated = CAGES.iter().filter(|(word, _)| text.has(word));
    stated.map(move |(_, cages)| cages.contains(&own))
}

fn nic(own: &Nic, text: &Text) -> Fit {
    let counts = [("single", 1), ("dual", 2), ("quad", 4)];
    let multiplied = (text.measures.iter())
        .filter_map(|measure| measure.times.filter(|_| measure.unit == Unit::Giga));
    let ports = (says(text, own.ports, &counts).chain(equal(text, Unit::Ports, own.ports.into())))
        .chain(multiplied.map(|times| times == u32::from(own.ports)));
    let speeds = speed(text).into_iter().map(|speed| speed == own.speed.0);
    worst([
        needed(speeds),
        optional(ports),
        optional(cages(text, own.cage)),
    ])
}

/// A cable without its code is at best likely, since descriptions leave out what its ends fit.
fn cable(own: &Cable, profile: &Profile<'_>, text: &Text) -> Fit {
    let any = |words: &[&str]| words.iter().any(|word| text.has(word));
    let stated = match () {
        () if any(&["transceiver", "transceptor", "optic", "optics"]) => Some(0),
        () if any(&["aoc"])
            || (any(&["active", "aktiv", "ativo", "activo"])
                && any(&["optical", "optico", "fiber", "fibre", "optisch"])) =>
        {
            Some(1)
        }
        () if any(&[
            "dac",
            "acc",
            "copper",
            "cobre",
            "kupfer",
            "kupferkabel",
            "twinax",
        ]) =>
        {
            Some(2)
        }
        () if any(&["fibre", "fiber", "fibra", "mpo", "mpo12", "glasfaserkabel"]) => Some(3),
        () => None,
    };
    let (sort, cage, legs) = match own.kind {
        CableKind::Transceiver { cage, .. } => (0, Some(cage), 1),
        CableKind::Assembly { head, legs, .. } => (
            if own.medium == Medium::Copper { 2 } else { 1 },
            Some(head),
            legs,
        ),
        CableKind::Fibre => (3, None, 1),
    };
    let reaches = [
        "sr4", "sr8", "dr4", "dr8", "fr4", "lr4", "cwdm4", "cat6", "cat6a", "cat5e",
    ]
    .into_iter();
    let reaches = reaches.filter(|word| text.words.iter().any(|own| own.ends_with(word)));
    let is_split = any(&["splitter", "breakout"])
        || (text.measures.iter()).any(|measure| measure.times > Some(1));
    let total = own.speed.0 * f64::from(own.links);
    let modes = [
        ("mmf", true),
        ("multimode", true),
        ("om3", true),
        ("om4", true),
        ("smf", false),
        ("singlemode", false),
        ("os2", false),
    ];
    worst([
        Open,
        optional(stated.into_iter().map(|stated| stated == sort)),
        optional(cage.into_iter().flat_map(|cage| cages(text, cage))),
        optional(reaches.map(|word| profile.words.contains(word))),
        optional(
            speed(text)
                .filter(|_| sort != 3)
                .into_iter()
                .map(|speed| speed == total || speed == own.speed.0),
        ),
        optional((legs > 1).then_some(is_split).into_iter()),
        optional(says(text, own.medium == Medium::Multimode, &modes)),
    ])
}
