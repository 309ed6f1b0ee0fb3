//! What the design asks of the building, as lists of figures for the window and for paper.

use crate::racks::{self, counted};
use crate::{Column, Narrator, Status, Table, Words, facility, say};
use rackwright_catalog::Phases;
use rackwright_catalog::units::{CubicMetresPerHour, Ratio};
use rackwright_engine::{
    Budget, Check, Circuit, CoolingMethod, Figure, RackClass, RackKind, Water,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub label: String,
    pub value: String,
    /// For "why this number?". `None` where the value is a choice and not a result.
    pub figure: Option<Figure>,
    /// Where the value is held against a limit: how it stands, and the share of the limit that it takes.
    pub standing: Option<(Status, Option<f64>)>,
}

/// "400 V line to line, three phases, 63 A".
pub fn circuit_name(words: Words, circuit: &Circuit) -> String {
    let key = match circuit.phases {
        Phases::One => "site-circuit-one-phase",
        Phases::Three => "site-circuit-three-phases",
    };
    say!(
        words,
        key,
        volts = words.voltage(circuit.volts),
        amperes = words.current(circuit.amperes)
    )
}

pub fn cooling_method_name(words: Words, method: CoolingMethod) -> &'static str {
    words.get(match method {
        CoolingMethod::RoomAir => "site-room-air",
        CoolingMethod::Containment => "site-containment",
        CoolingMethod::PassiveRearDoor => "site-passive-rear-door",
        CoolingMethod::ActiveRearDoor => "site-active-rear-door",
        CoolingMethod::DirectLiquid => "site-direct-liquid",
    })
}

/// Sections as one table of labels, values and statuses.
pub fn table(words: Words, sections: &[Section]) -> Table {
    let mut table = Table::new([Column::left(""), Column::right(""), Column::right("")]);
    for section in sections {
        table.section(&section.title);
        for line in &section.lines {
            let status = line.standing.map(|(status, _)| status);
            let word = status.map_or("", |status| words.get(status.key()));
            let row = table.row([line.label.as_str(), &line.value, word]);
            if let Some(status) = status {
                row.colour(2, status.colour());
            }
        }
    }
    table
}

/// The load, then the racks' feeds, the towers' outlets and the UPS, as far as the design has them.
pub fn power(narrator: Narrator<'_>) -> Vec<Section> {
    let (words, site, report) = (narrator.words, &narrator.project.site, narrator.report);
    let (power, budget) = (&report.power, &report.budgets.power);
    let mut load = Writer::new(narrator, "site-load");
    load.figure("site-idle", &power.total.idle);
    load.figure("site-typical", &power.total.typical);
    load.figure("site-maximum", &power.total.maximum);
    let label = say!(words, "site-facility", pue = words.number(site.pue.0, 2));
    load.line(
        label,
        narrator.figure(&power.facility),
        Some(&power.facility),
    );
    load.budget("site-against-cap", budget, "site-cap");
    let mut sections = vec![load.section];
    sections.extend(feeds(narrator));
    if !report.racks.loose.is_empty() {
        let mut outlet = Writer::new(narrator, "site-outlet");
        outlet.text("site-outlet-each", circuit_name(words, &site.outlet));
        outlet.figure("site-continuous", &power.outlet);
        outlet.budget("site-outlet-current", budget, "outlet");
        sections.push(outlet.section);
    }
    sections.extend(ups(narrator));
    sections
}

/// One section for each way in which racks are fed.
fn feeds(narrator: Narrator<'_>) -> Vec<Section> {
    let (words, report) = (narrator.words, narrator.report);
    let feeding = |class: &RackClass| report.power.rack.feeding(class.kind);
    let mut alike: Vec<Vec<&RackClass>> = Vec::new();
    let mut classes = Vec::from_iter(&report.racks.classes);
    classes.sort_by_key(|class| class.kind == RackKind::Support);
    for class in classes {
        match alike
            .iter_mut()
            .find(|known| feeding(known[0]) == feeding(class))
        {
            Some(known) => known.push(class),
            None => alike.push(vec![class]),
        }
    }
    let section = |classes: &Vec<&RackClass>| {
        let fullest = most(classes, |class| &class.maximum)?;
        let (own, mut feeds) = (feeding(fullest), Writer::new(narrator, "site-rack-feeds"));
        if alike.len() > 1 {
            let kind = facility::kind_name(words, classes[0].kind);
            feeds.section.title = say!(words, "site-feeds-of", kind = kind);
        }
        feeds.text("site-each-feed", circuit_name(words, &own.circuit));
        let racks: u64 = classes.iter().map(|class| class.places.len() as u64).sum();
        let all = racks * u64::from(own.feeds);
        feeds.text(
            "site-feeds",
            say!(words, "site-feed-count", each = own.feeds, all = all),
        );
        feeds.figure("site-continuous", &own.feed);
        let label = say!(
            words,
            "site-fullest-rack",
            feeds = failover(narrator, fullest)
        );
        feeds.check(label, &racks::verdict(narrator, fullest).power);
        feeds.current(most(classes, |class| &class.current)?);
        if let Some(pdu) = &own.pdu {
            feeds.text(
                "site-pdus",
                counted(words, all, &narrator.part_short_name(pdu)),
            );
        }
        Some(feeds.section)
    };
    alike.iter().filter_map(section).collect()
}

/// Selects what a message says is lost: 1 for nothing, 0 for a side with several of the rack's feeds, else one feed.
fn failover(narrator: Narrator<'_>, class: &RackClass) -> u8 {
    let feeding = narrator.report.power.rack.feeding(class.kind);
    match feeding.feeds - feeding.live {
        0 => 1,
        1 => feeding.feeds,
        _ => 0,
    }
}

fn ups(narrator: Narrator<'_>) -> Option<Section> {
    let report = narrator.report.power.ups.as_ref()?;
    let mut ups = Writer::new(narrator, "site-ups");
    let name = narrator.part_short_name(&report.part);
    ups.text(
        "site-ups-units",
        counted(narrator.words, report.units, &name),
    );
    if report.units > 1 {
        ups.text(
            "site-ups-arranged",
            facility::ups_arrangement(narrator.words, report),
        );
        let scope = match (report.plug_in, report.sides) {
            (true, _) => "site-ups-fullest",
            (false, 1) => "site-ups",
            (false, _) => "site-ups-each-side",
        };
        narrator.words.get(scope).clone_into(&mut ups.section.title);
    }
    ups.figure("site-ups-power-needed", &report.power_needed);
    ups.figure("site-ups-power", &report.power);
    ups.figure("site-ups-apparent-needed", &report.apparent_needed);
    ups.figure("site-ups-apparent", &report.apparent_power);
    ups.budget("site-ups-load", &narrator.report.budgets.power, "ups");
    ups.figure("site-ups-battery", &report.battery_needed);
    ups.figure("site-ups-runtime", &report.runtime);
    Some(ups.section)
}

/// The heat, then the air and the coolant that carry it away.
pub fn cooling(narrator: Narrator<'_>) -> Vec<Section> {
    let (words, site, report) = (
        narrator.words,
        &narrator.project.site.cooling,
        narrator.report,
    );
    let (cooling, budget) = (&report.cooling, &report.budgets.cooling);
    let liquid = cooling.liquid.value() > 0.0;
    let mut heat = Writer::new(narrator, "site-heat");
    heat.figure("site-heat-maximum", &cooling.heat);
    heat.figure("site-heat-btu", &cooling.btu_per_hour);
    heat.figure("site-heat-tons", &cooling.tons);
    for (key, part) in [
        ("site-to-air", &cooling.air),
        ("site-to-liquid", &cooling.liquid),
    ] {
        if liquid {
            let share = words.percent(Ratio(part.value() / cooling.heat.value()));
            heat.line(
                say!(words, key, share = share),
                narrator.figure(part),
                Some(part),
            );
        }
    }
    let mut air = Writer::new(narrator, "site-air");
    if report.racks.count() > 0 {
        // Options share a room. One without cold plates uses only the contained air that goes with them.
        let method = match site.method {
            CoolingMethod::DirectLiquid if !liquid => CoolingMethod::Containment,
            method => method,
        };
        air.text("site-method", cooling_method_name(words, method).to_owned());
    }
    air.budget("site-hottest-rack", budget, "rack-air");
    air.budget("site-room-heat", budget, "room-air");
    let metric = Narrator {
        words: words.with_measures(crate::Measures::Metric),
        ..narrator
    };
    let label = say!(
        words,
        "site-airflow",
        rise = words.temperature_rise(site.air_rise)
    );
    air.line(
        label,
        metric.figure(&cooling.airflow),
        Some(&cooling.airflow),
    );
    let cfm = words.cfm(CubicMetresPerHour(cooling.airflow.value()));
    let cfm = if cooling.airflow.unknown > 0 {
        narrator.at_least(cfm)
    } else {
        cfm
    };
    air.line(
        words.get("site-airflow-cfm").to_owned(),
        cfm,
        Some(&cooling.airflow),
    );
    air.text("site-inlet", words.temperature(site.inlet));
    air.text("site-altitude", words.length(site.altitude));
    let mut sections = vec![heat.section, air.section];
    if liquid {
        let mut coolant = Writer::new(narrator, "site-coolant");
        coolant.budget("site-hottest-rack", budget, "rack-liquid");
        let label = say!(
            words,
            "site-coolant-flow",
            rise = narrator.figure(&Water::rise(narrator.project))
        );
        coolant.line(
            label,
            narrator.figure(&cooling.coolant_flow),
            Some(&cooling.coolant_flow),
        );
        coolant.text("site-glycol", words.percent(site.glycol));
        if let Some(plant) = &cooling.plant {
            let name = narrator.part_short_name(&plant.part);
            coolant.text("site-coolant-units", counted(words, plant.units, &name));
        }
        coolant.budget("site-plant-heat", budget, "coolant-plant");
        coolant.budget("site-plant-flow", budget, "coolant-flow");
        sections.push(coolant.section);
    }
    sections
}

/// The figures of one rack of a class.
pub fn rack(narrator: Narrator<'_>, class: &RackClass) -> Section {
    let (words, verdict) = (narrator.words, racks::verdict(narrator, class));
    let mut rack = Writer::titled(narrator, racks::class_name(words, class));
    rack.text("rack-units", racks::units(narrator, class));
    rack.figure("site-typical", &class.typical);
    rack.check(
        say!(
            words,
            "site-rack-maximum",
            feeds = failover(narrator, class)
        ),
        &verdict.power,
    );
    if let Some(cap) = &verdict.cap {
        rack.check(words.get("check-rack-cap").to_owned(), cap);
    }
    rack.current(class);
    rack.check(words.get("rack-air").to_owned(), &verdict.air);
    rack.figure("rack-airflow", &class.airflow);
    if let Some(liquid) = &verdict.liquid {
        rack.check(words.get("rack-liquid").to_owned(), liquid);
        rack.figure("rack-coolant-flow", &class.coolant_flow);
    }
    rack.check(words.get("rack-weight").to_owned(), &verdict.weight);
    if verdict.too_deep {
        let [amount, limit] = [class.deepest, narrator.report.power.rack.depth]
            .map(|depth| words.short_length(depth));
        let value = say!(words, "site-of", amount = amount, limit = limit);
        rack.line(words.get("rack-depth").to_owned(), value, None)
            .standing = Some((Status::Over, Some(1.0)));
    }
    rack.section
}

fn most<'a>(classes: &[&'a RackClass], by: fn(&RackClass) -> &Figure) -> Option<&'a RackClass> {
    (classes.iter().copied()).max_by(|one, other| by(one).value().total_cmp(&by(other).value()))
}

pub(crate) struct Writer<'a> {
    narrator: Narrator<'a>,
    pub section: Section,
}

impl<'a> Writer<'a> {
    pub fn new(narrator: Narrator<'a>, key: &str) -> Self {
        Self::titled(narrator, narrator.words.get(key).to_owned())
    }

    fn titled(narrator: Narrator<'a>, title: String) -> Self {
        Self {
            narrator,
            section: Section {
                title,
                lines: Vec::new(),
            },
        }
    }

    pub fn line(&mut self, label: String, value: String, figure: Option<&Figure>) -> &mut Line {
        self.section.lines.push_mut(Line {
            label,
            value,
            figure: figure.cloned(),
            standing: None,
        })
    }

    pub fn text(&mut self, key: &str, value: String) {
        self.line(self.narrator.words.get(key).to_owned(), value, None);
    }

    pub fn figure(&mut self, key: &str, figure: &Figure) {
        let label = self.narrator.words.get(key).to_owned();
        self.line(label, self.narrator.figure(figure), Some(figure));
    }

    fn current(&mut self, class: &RackClass) {
        let feeds = failover(self.narrator, class);
        let label = say!(self.narrator.words, "site-line-current", feeds = feeds);
        if let Some(phase) = racks::verdict(self.narrator, class).phase {
            return self.check(label, &phase);
        }
        self.line(
            label,
            self.narrator.figure(&class.current),
            Some(&class.current),
        );
    }

    fn check(&mut self, label: String, check: &Check) {
        let (words, amount) = (self.narrator.words, self.narrator.figure(&check.demand));
        let value = match &check.capacity {
            Some(limit) => say!(
                words,
                "site-of",
                amount = amount,
                limit = self.narrator.figure(limit)
            ),
            None => say!(words, "site-no-limit", amount = amount),
        };
        self.line(label, value, Some(&check.demand)).standing =
            Some((check.status.into(), check.share()));
    }

    /// The budget's check with this label, if it has one.
    pub fn budget(&mut self, key: &str, budget: &Budget, label: &str) {
        if let Some(check) = budget.checks.iter().find(|check| check.label == label) {
            self.check(self.narrator.words.get(key).to_owned(), check);
        }
    }
}
