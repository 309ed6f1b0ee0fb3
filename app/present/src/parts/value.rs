//! What a field of a part holds, whatever its type in the catalog.

use rackwright_catalog::units::{
    Amperes, Celsius, CubicMetresPerHour, Gbps, GigabytesPerSecond, Kilograms, LitresPerMinute,
    Metres, Ratio, Seconds, Teraflops, VoltAmperes, Volts, WattHours, Watts,
};
use rackwright_catalog::{
    Cage, ChassisForm, DimmKind, DriveForm, DriveInterface, Ecc, GpuCooling, GpuForm, GpuLink,
    GpuTopology, Medium, MemoryType, OrderCode, PartId, PartKind, Phases, Price, PriceBasis,
    PriceDate, Protocol, Raid, Role, StorageTier,
};
use rust_decimal::Decimal;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Unknown, or whatever else the field says that having none means. Never zero.
    Empty,
    /// In the catalog's unit.
    Number(f64),
    /// In US dollars.
    Money(Decimal),
    Text(String),
    Flag(bool),
    /// One of the names in [`Control::Choice`].
    Choice(&'static str),
    Choices(Vec<&'static str>),
    Part(PartId),
    Parts(Vec<PartId>),
}

/// How a value is asked for.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Control {
    Count {
        most: u32,
    },
    Number,
    Money,
    Text,
    Flag,
    /// Each name is a message's key, or an acronym that no language changes.
    Choice(Vec<&'static str>),
    Choices(Vec<&'static str>),
    Part(PartKind),
    Parts(PartKind),
}

/// A place in a part that a value can be read from and written to.
pub(super) trait Slot {
    fn control(&self) -> Control;

    fn get(&self) -> Value;

    /// A value of another kind changes nothing.
    fn set(&mut self, value: &Value);

    fn may_be_empty(&self) -> bool {
        false
    }
}

/// A type that is one value.
pub(super) trait Scalar: Sized {
    fn control() -> Control;

    fn to_value(&self) -> Value;

    fn from_value(value: &Value) -> Option<Self>;
}

impl<T: Scalar> Slot for T {
    fn control(&self) -> Control {
        T::control()
    }

    fn get(&self) -> Value {
        self.to_value()
    }

    fn set(&mut self, value: &Value) {
        if let Some(value) = T::from_value(value) {
            *self = value;
        }
    }
}

impl<T: Scalar> Slot for Option<T> {
    fn control(&self) -> Control {
        T::control()
    }

    fn get(&self) -> Value {
        self.as_ref().map_or(Value::Empty, T::to_value)
    }

    fn set(&mut self, value: &Value) {
        let new = T::from_value(value);
        if new.is_some() || *value == Value::Empty {
            *self = new;
        }
    }

    fn may_be_empty(&self) -> bool {
        true
    }
}

macro_rules! scalars {
    ($($kind:ty: $control:expr, |$own:ident| $to:expr, $pattern:pat => $from:expr;)*) => {$(
        impl Scalar for $kind {
            fn control() -> Control {
                $control
            }

            fn to_value(&self) -> Value {
                let $own = self;
                $to
            }

            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    $pattern => Some($from),
                    _ => None,
                }
            }
        }
    )*};
}

macro_rules! counts {
    ($($kind:ty),*) => {scalars! {$(
        $kind: Control::Count { most: <$kind>::MAX.into() }, |own| Value::Number((*own).into()),
            Value::Number(number) => *number as $kind;
    )*}};
}

macro_rules! quantities {
    ($($kind:ident),*) => {scalars! {$(
        $kind: Control::Number, |own| Value::Number(own.0), Value::Number(number) => $kind(*number);
    )*}};
}

counts!(u8, u16, u32);
quantities! {
    Amperes, Celsius, CubicMetresPerHour, Gbps, GigabytesPerSecond, Kilograms, LitresPerMinute, Metres, Ratio, Seconds,
    Teraflops, VoltAmperes, Volts, WattHours, Watts
}
scalars! {
    f64: Control::Number, |own| Value::Number(*own), Value::Number(number) => *number;
    bool: Control::Flag, |own| Value::Flag(*own), Value::Flag(flag) => *flag;
    String: Control::Text, |own| Value::Text(own.clone()), Value::Text(text) => text.clone();
    Price: Control::Money, |own| Value::Money(own.usd),
        Value::Money(usd) => Price { usd: *usd, basis: PriceBasis::Quoted };
    PriceDate: Control::Text, |own| Value::Text(own.to_string()), Value::Text(text) => PriceDate::parse(text)?;
    Vec<String>: Control::Text, |own| Value::Text(own.join("; ")), Value::Text(text) => items(text).collect();
    Vec<OrderCode>: Control::Text, |own| Value::Text(Vec::from_iter(own.iter().map(|code| &*code.0)).join("; ")),
        Value::Text(text) => items(text).map(OrderCode).collect();
}

/// Of a list that is typed in one box.
fn items(text: &str) -> impl Iterator<Item = String> {
    let items = text.split(';').map(str::trim);
    items.filter(|item| !item.is_empty()).map(str::to_owned)
}

/// A type with a few values, each of which has a name.
pub(super) trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        let found = Self::NAMES.iter().find(|(choice, _)| *choice == self);
        found.map_or("amount-unknown", |(_, name)| name)
    }

    fn named(name: &str) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(_, own)| *own == name);
        found.map(|(choice, _)| *choice)
    }

    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|(_, name)| *name).collect()
    }
}

/// What a cable is, without the figures that go with that.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CableForm {
    Assembly,
    Transceiver,
    Fibre,
}

macro_rules! named {
    ($($kind:ident { $($choice:ident $(($inner:literal))? = $name:literal),* })*) => {$(
        impl Named for $kind {
            const NAMES: &[(Self, &str)] = &[$((Self::$choice $(($inner))?, $name)),*];
        }

        scalars! {
            $kind: Control::Choice(Self::names()), |own| Value::Choice(own.name()),
                Value::Choice(name) => Self::named(name)?;
        }
    )*};
}

named! {
    CableForm { Assembly = "choice-assembly", Transceiver = "choice-transceiver", Fibre = "choice-fibre" }
    Cage {
        Rj45 = "RJ45", Sfp28 = "SFP28", Qsfp28 = "QSFP28", Qsfp56 = "QSFP56", Qsfp112 = "QSFP112", QsfpDd = "QSFP-DD",
        Qsfp112Dd = "QSFP112-DD", OsfpFlat = "choice-osfp-flat", OsfpFinned = "choice-osfp-finned"
    }
    ChassisForm { Tower = "spec-tower", Rack = "choice-racked", RackScale = "spec-whole-rack" }
    DimmKind { Unbuffered = "UDIMM", Registered = "RDIMM", Soldered = "choice-soldered" }
    DriveForm { M2 = "M.2", U2 = "U.2", U3 = "U.3", E1s = "E1.S", E3s = "E3.S", Small = "choice-small", Large = "choice-large", Array = "choice-array" }
    DriveInterface {
        Sata = "SATA", Nvme(3) = "NVMe Gen3", Nvme(4) = "NVMe Gen4", Nvme(5) = "NVMe Gen5", Nvme(6) = "NVMe Gen6"
    }
    Ecc { Yes = "spec-yes", Optional = "choice-optional", No = "spec-no" }
    GpuCooling { Host = "choice-host", Passive = "choice-passive", Active = "choice-active", Liquid = "choice-liquid" }
    GpuForm { Pcie = "PCIe", Sxm = "SXM", Oam = "OAM", Superchip = "Superchip" }
    GpuLink {
        None = "spec-pcie", NvlinkSwitched = "spec-nvlink", NvlinkBridge = "spec-bridge", XgmiMesh = "choice-xgmi",
        RoceMesh = "choice-roce"
    }
    GpuTopology {
        PcieDirect = "choice-direct", PcieSwitched = "choice-pcie-switch", Mesh = "spec-mesh", Switched = "choice-link-switch"
    }
    Medium {
        Copper = "choice-copper", Multimode = "choice-multimode", SingleMode = "choice-single-mode",
        SingleModeDuplex = "choice-duplex"
    }
    MemoryType { Ddr4 = "DDR4", Ddr5 = "DDR5", Lpddr5x = "LPDDR5X" }
    Phases { One = "1", Three = "3" }
    Protocol { InfiniBand = "name-infiniband", Ethernet = "spec-ethernet" }
    Raid { Stripe = "build-stripe", Mirror = "build-mirror", SingleParity = "build-raid5", DoubleParity = "build-raid6" }
    Role {
        Gpu = "name-gpu-server", Workstation = "name-workstation", Storage = "name-storage", Management = "name-management"
    }
    StorageTier { Fast = "build-fast", Capacity = "build-capacity", Archive = "build-archive" }
}

impl<T: Named> Scalar for Vec<T> {
    fn control() -> Control {
        Control::Choices(T::names())
    }

    fn to_value(&self) -> Value {
        Value::Choices(self.iter().map(|choice| choice.name()).collect())
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Choices(names) => names.iter().map(|name| T::named(name)).collect(),
            _ => None,
        }
    }
}

/// A reference to another part, or to none.
pub(super) struct Reference(pub PartKind, pub Option<PartId>);

impl Slot for Reference {
    fn control(&self) -> Control {
        Control::Part(self.0)
    }

    fn get(&self) -> Value {
        self.1.clone().map_or(Value::Empty, Value::Part)
    }

    fn set(&mut self, value: &Value) {
        match value {
            Value::Part(id) => self.1 = Some(id.clone()),
            Value::Empty => self.1 = None,
            _ => {}
        }
    }

    fn may_be_empty(&self) -> bool {
        true
    }
}

pub(super) struct References<'a>(pub PartKind, pub &'a mut Vec<PartId>);

impl Slot for References<'_> {
    fn control(&self) -> Control {
        Control::Parts(self.0)
    }

    fn get(&self) -> Value {
        Value::Parts(self.1.clone())
    }

    fn set(&mut self, value: &Value) {
        if let Value::Parts(ids) = value {
            self.1.clone_from(ids);
        }
    }
}

/// A socket's number, which files count from zero and people from one.
#[derive(Clone, Copy)]
pub(super) struct SocketNumber(pub u8);

scalars! {
    SocketNumber: Control::Count { most: u8::MAX.into() }, |own| Value::Number(f64::from(own.0) + 1.0),
        Value::Number(number) => SocketNumber((number - 1.0) as u8);
}
