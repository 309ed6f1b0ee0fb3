//! The names of devices and ports. Every export takes them from here, so that they agree.

use rackwright_engine::{GroupId, GroupReport, Outside, Port, ScheduledLink};
use rackwright_present::{Narrator, Words, racks};
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// As it is printed on a switch.
pub(super) const MANAGEMENT_PORT: &str = "mgmt";

/// With every suffix, a name stays within the 63 characters of a host name.
const LONGEST_STEM: usize = 40;
const LONGEST_PREFIX: usize = 16;

/// Host names, such as `gpu-server-012` and `rack-scale-system-003-t18`. They are the same in every language.
pub(super) struct Names {
    groups: BTreeMap<GroupId, Series>,
    /// Empty, or ending in a hyphen.
    pub prefix: String,
}

/// The names of one group.
pub(super) struct Series {
    stem: String,
    /// The hosts in each member.
    pub trays: u64,
}

impl Names {
    pub fn new(narrator: Narrator<'_>) -> Self {
        let (narrator, mut slugs) = (in_english(narrator), Slugs::default());
        let prefix: String = slug(narrator.project.name_prefix())
            .chars()
            .take(LONGEST_PREFIX)
            .collect();
        let prefix = match prefix.trim_end_matches('-') {
            "" => String::new(),
            prefix => format!("{prefix}-"),
        };
        let series = |group: &GroupReport| {
            let fallback = group.server().map_or("switch", |_| "server");
            let name = Some(slug(&narrator.group_name(group.id))).filter(|name| !name.is_empty());
            let name = format!("{prefix}{}", name.as_deref().unwrap_or(fallback));
            let series = Series {
                stem: slugs.unique(&name, fallback),
                trays: (group.server()).map_or(1, |server| server.nodes.max(1).into()),
            };
            (group.id, series)
        };
        Self {
            groups: narrator.report.groups.iter().map(series).collect(),
            prefix,
        }
    }

    pub fn of(&self, group: GroupId) -> &Series {
        // Links and racks only refer to the report's groups.
        static NONE: Series = Series {
            stem: String::new(),
            trays: 1,
        };
        self.groups.get(&group).unwrap_or(&NONE)
    }

    /// Of the devices at the two ends of a link.
    pub fn ends(&self, link: &ScheduledLink) -> [String; 2] {
        let of = |port: Port| self.of(port.group).node(port.node);
        let near = link.from.map_or_else(
            || self.outside(link.outside.unwrap_or(Outside::FabricManager)),
            of,
        );
        [near, of(link.to)]
    }

    /// No group's names end as these do.
    pub fn outside(&self, end: Outside) -> String {
        let in_rack =
            |place, kind, number: u8| format!("{}-{kind}{}", slug(&rack(place)), number + 1);
        let name = match end {
            Outside::FabricManager => "fabric-manager".to_owned(),
            Outside::Border => "client-network".to_owned(),
            Outside::Pdu { rack, number } => in_rack(rack, "pdu", number),
            Outside::Shelf { rack, number } => in_rack(rack, "shelf", number),
        };
        format!("{}{name}", self.prefix)
    }

    /// NetBox wants a rack's name to be its own within a site.
    pub fn rack(&self, place: u32) -> String {
        format!("{}{}", self.prefix, rack(place))
    }
}

impl Series {
    /// A server, a switch or a whole rack-scale system, from zero.
    pub fn member(&self, member: u64) -> String {
        format!("{}-{:03}", self.stem, member + 1)
    }

    pub fn node(&self, node: u64) -> String {
        let (prefix, number, digits) = self.numbered(node);
        format!("{prefix}{number:0digits$}")
    }

    /// A node's name as what comes before its last number, that number, and the digits that it is padded to.
    pub fn numbered(&self, node: u64) -> (String, u64, usize) {
        match self.trays {
            1 => (format!("{}-", self.stem), node + 1, 3),
            trays => (self.member(node / trays) + "-t", node % trays + 1, 2),
        }
    }
}

/// For names that a machine reads, which must not change with the language of an export.
pub(super) fn in_english(narrator: Narrator<'_>) -> Narrator<'_> {
    Narrator::new(Words::default(), narrator.project, narrator.report)
}

fn rack(place: u32) -> String {
    racks::name(Words::default(), place)
}

/// The cage and the link within it at each end, from one. The fabric manager and the border have a cage for each link.
#[derive(Default)]
pub(super) struct Sockets {
    manager_cages: u64,
}

impl Sockets {
    /// Call it for every link, in the schedule's order.
    pub fn of(&mut self, link: &ScheduledLink) -> [(u64, u64); 2] {
        [link.from, Some(link.to)].map(|port| match port {
            Some(port) => (port.cage + 1, port.lane + 1),
            None if link.outside.and_then(Outside::rack).is_some() => (1, 1),
            None => {
                self.manager_cages += 1;
                (self.manager_cages, 1)
            }
        })
    }
}

/// Hands out names of small letters, digits and hyphens, each once.
#[derive(Default)]
pub(super) struct Slugs {
    taken: BTreeSet<String>,
    turns: BTreeMap<String, u32>,
}

impl Slugs {
    /// A repeated name gets `-g2`, `-g3` and so on. One without a Latin letter or digit becomes `fallback`.
    pub fn unique(&mut self, name: &str, fallback: &str) -> String {
        let mut plain = slug(name);
        if plain.is_empty() {
            fallback.clone_into(&mut plain);
        }
        let turn = self.turns.entry(plain.clone()).or_insert(1);
        let mut slug = plain.clone();
        while !self.taken.insert(slug.clone()) {
            *turn += 1;
            slug = format!("{plain}-g{turn}");
        }
        slug
    }
}

fn slug(name: &str) -> String {
    let mut slug = String::new();
    let bare = name.nfkd().filter(|letter| !is_combining_mark(*letter));
    for letter in bare.flat_map(char::to_lowercase) {
        match letter {
            _ if slug.len() >= LONGEST_STEM => break,
            'a'..='z' | '0'..='9' => slug.push(letter),
            // Unicode does not take these apart.
            'ß' => slug.push_str("ss"),
            'æ' => slug.push_str("ae"),
            'ø' => slug.push('o'),
            'ł' => slug.push('l'),
            _ if slug.is_empty() || slug.ends_with('-') => {}
            _ => slug.push('-'),
        }
    }
    slug.trim_end_matches('-').to_owned()
}
