//! The design as files for NetBox's bulk import, numbered in the order in which they go in.

mod cabling;
mod devices;
mod room;

use super::CsvWriter;
use super::csv::inert;
use super::names::{Names, Slugs};
use super::set::Member;
use rackwright_present::Narrator;

const PLANNED: &str = "planned";
/// The shortest of NetBox's limits on a name, which is a device's.
const LONGEST_NAME: usize = 64;
const LONGEST_DESCRIPTION: usize = 200;

/// Every file is there even if it has no rows, so that none is left over from an earlier export.
pub(super) fn files(narrator: Narrator<'_>, warnings: &mut Vec<String>) -> Vec<Member> {
    let (details, names) = (&narrator.project.details, Names::new(narrator));
    let site = ([&details.client, &details.title].into_iter())
        .map(|name| label(name, LONGEST_NAME))
        .find(|name| !name.is_empty())
        .unwrap_or_else(|| "Planned site".to_owned());
    let mut sites = headed("name,slug,status,description");
    sites.row([
        site.as_str(),
        &Slugs::default().unique(&site, "site"),
        PLANNED,
        &label(&details.title, LONGEST_DESCRIPTION),
    ]);
    let kinds = devices::Kinds::new(narrator);
    let [panels, feeds] = room::power(narrator, &names, &site);
    let [interfaces, cables] = cabling::files(narrator, &names, &site);
    let devices = devices::devices(narrator, &names, &kinds, &site, warnings);
    let mut guide = narrator.words.get("netbox-guide").to_owned() + "\n";
    if narrator.project.site.assumed {
        guide += &format!("\n{}\n", narrator.words.get("netbox-assumed"));
    }
    vec![
        ("01-sites.csv", sites.finish()),
        ("02-manufacturers.csv", kinds.manufacturers()),
        ("03-device-roles.csv", kinds.roles()),
        ("04-device-types.yaml", kinds.types()),
        ("05-racks.csv", room::racks(narrator, &names, &site)),
        ("06-devices.csv", devices),
        ("07-interfaces.csv", interfaces),
        ("08-power-panels.csv", panels),
        ("09-power-feeds.csv", feeds),
        ("10-cables.csv", cables),
        ("README.txt", guide.into()),
    ]
}

fn headed(columns: &str) -> CsvWriter {
    let mut csv = CsvWriter::default();
    csv.row(columns.split(','));
    csv
}

/// One trimmed line that fits. It is made inert here, so that the YAML and the CSV spell a name alike.
fn label(text: &str, longest: usize) -> String {
    let text = text.replace(super::svg::is_foreign_to_xml, " ");
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut: String = inert(&line).chars().take(longest).collect();
    cut.trim_end().to_owned()
}
