//! Moving a rack's equipment by typing where it goes.

use crate::context::Context;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_engine::{Edit, Pin};
use rackwright_present::racks::Elevations;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, place: u32) {
    let words = cx.words;
    widgets::fold(ui, "moving", words.get("racks-move"), |ui| {
        let devices = Elevations::new(cx.narrator).devices(cx.narrator, place);
        let id = ui.make_persistent_id("moved device");
        let remembered = ui.data(|data| data.get_temp(id));
        let mut listed = devices.iter().rev();
        let found = listed
            .clone()
            .find(|device| Some((device.group, device.member)) == remembered);
        let Some(device) = found.or(listed.next()) else {
            return;
        };
        let named = devices
            .iter()
            .rev()
            .map(|each| ((each.group, each.member), each.name(cx.narrator)));
        let (group, member) = (device.group, device.member);
        let chosen = Field::new(words.get("racks-move-device")).choice(ui, &(group, member), named);
        ui.data_mut(|data| data.insert_temp(id, chosen.unwrap_or((group, member))));
        let racks = cx.report.racks.places.len() as u32;
        if let Some(rack) = Field::new(words.get("racks-move-rack"))
            .range(1..=racks + 1)
            .count(ui, place + 1)
        {
            cx.edit(Edit::Pin(Pin {
                group,
                member,
                rack: rack - 1,
                unit: None,
            }));
        }
        let highest = (cx.report.power.rack.units + 1)
            .saturating_sub(device.height)
            .max(1);
        if let Some(unit) = Field::new(words.get("racks-move-unit"))
            .range(1..=highest)
            .count(ui, device.unit)
        {
            cx.edit(Edit::Pin(Pin {
                group,
                member,
                rack: place,
                unit: Some(unit),
            }));
        }
    });
}
