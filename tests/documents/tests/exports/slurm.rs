//! The rules of `topology.conf(5)`.

use crate::{Design, designs, rows, unzipped};
use rackwright_document_tests::starter;
use rackwright_files::{Export, examples};
use std::collections::{BTreeMap, BTreeSet};

/// `a-[01-03,07],b` as five names.
fn expand(mut list: &str) -> Vec<String> {
    let mut names = Vec::new();
    while !list.is_empty() {
        let (prefix, rest) = list.split_at(list.find(['[', ',']).unwrap_or(list.len()));
        list = rest;
        if let Some(rest) = rest.strip_prefix('[') {
            let ranges;
            (ranges, list) = rest.split_once(']').unwrap();
            for range in ranges.split(',') {
                let (first, last) = range.split_once('-').unwrap_or((range, range));
                let (numbers, digits) = (
                    first.parse::<u64>().unwrap()..=last.parse().unwrap(),
                    first.len(),
                );
                names.extend(numbers.map(|number| format!("{prefix}{number:0digits$}")));
            }
        } else {
            names.push(prefix.to_owned());
        }
        list = list.trim_start_matches(',');
    }
    names
}

/// Each line's name, its second key, and its children.
fn lines(text: &str, start: &str) -> Vec<(String, String, Vec<String>)> {
    let lines = text.lines().filter_map(|line| line.strip_prefix(start));
    let parsed = lines.map(|line| {
        let (name, rest) = line.split_once(' ').unwrap();
        let (key, children) = rest.split_once('=').unwrap();
        assert!(
            name.len() <= 64 && !children.contains([' ', '=', '#']),
            "{line}"
        );
        (name.to_owned(), key.to_owned(), expand(children))
    });
    parsed.collect()
}

/// Returns the nodes under each leaf, and the number of switches without a parent.
fn tree(design: &Design) -> (Vec<Vec<String>>, usize) {
    let text = design.text(Export::Slurm);
    // Slurm reads one kind of topology, so beside blocks the tree is a comment.
    let (live, tree) = match text.contains("\nBlockSizes=") {
        true => ("Block", "#SwitchName="),
        false => ("SwitchName=", "SwitchName="),
    };
    let is_known = |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with(live);
    assert!(text.lines().all(is_known), "{text}");
    let (mut names, mut tops, mut leaves) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for (name, key, children) in lines(&text, tree) {
        match key.as_str() {
            "Nodes" => leaves.push(children),
            "Switches" => assert!(children.iter().all(|child| tops.remove(child)), "{name}"),
            other => panic!("{other}"),
        }
        assert!(names.insert(name.clone()) && tops.insert(name));
    }
    (leaves, tops.len())
}

pub fn check(design: &Design) {
    let (leaves, tops) = tree(design);
    let mut leaf_of = BTreeMap::new();
    for (leaf, nodes) in leaves.iter().enumerate() {
        assert!(
            nodes
                .iter()
                .all(|node| leaf_of.insert(node, leaf).is_none())
        );
    }
    let devices = rows(unzipped(&design.bytes(Export::Netbox))["06-devices.csv"].as_bytes());
    let devices: BTreeSet<_> = devices.iter().map(|row| &row["name"]).collect();
    assert!(leaf_of.keys().all(|node| devices.contains(node)));
    let with_gpus = design
        .report
        .server_groups()
        .filter(|(_, server)| server.gpus > 0);
    let hosts: u32 = with_gpus
        .map(|(group, server)| group.count * server.nodes)
        .sum();
    assert!(leaf_of.len() >= hosts as usize);
    // Nodes that are cabled to one switch are under one leaf.
    let mut leaf_of_switch = BTreeMap::new();
    for link in rows(&design.bytes(Export::CablesCsv)) {
        if let (Some(leaf), "Compute") = (leaf_of.get(&link["From device"]), &*link["Network"]) {
            assert_eq!(
                *leaf_of_switch
                    .entry(link["To device"].clone())
                    .or_insert(leaf),
                leaf
            );
        }
    }
    assert_eq!(design.warnings(Export::Slurm).is_empty(), tops == 1);
}

fn example(name: &str) -> Design {
    let example = examples().iter().find(|example| example.name == name);
    Design::of(example.unwrap().project.clone())
}

#[test]
fn every_design_is_a_tree_of_netboxs_devices() {
    designs().for_each(|design| check(&design));
}

#[test]
fn each_scalable_unit_is_one_leaf_under_one_top_switch() {
    let (leaves, tops) = tree(&Design::of(starter("dgx-h100", 70)));
    let sizes: Vec<_> = leaves.iter().map(Vec::len).collect();
    assert_eq!((sizes, tops), (vec![32, 32, 6], 1));
    assert_eq!(leaves[1][0], "gpu-server-033");
}

#[test]
fn a_campus_has_pods_between_its_leaves_and_its_top() {
    let campus = example("24576-gpu-roce-campus");
    let (leaves, tops) = tree(&campus);
    let nodes: BTreeSet<_> = leaves.iter().flatten().collect();
    assert_eq!((nodes.len(), tops), (24_576 / 8, 1));
    let top = lines(&campus.text(Export::Slurm), "SwitchName=")
        .pop()
        .unwrap();
    // Meta's published cluster of this size has eight pods.
    assert_eq!((top.0.as_str(), top.2.len()), ("core-001", 8));
}

#[test]
fn rack_scale_systems_are_blocks() {
    let design = example("nvl72-liquid");
    let text = design.text(Export::Slurm);
    let blocks = lines(&text, "BlockName=")
        .into_iter()
        .map(|(.., nodes)| nodes);
    let blocks: Vec<_> = blocks.collect();
    assert!(blocks.iter().all(|nodes| nodes.len() == 18));
    assert_eq!(blocks.concat(), tree(&design).0.concat());
    assert!(text.contains("\nBlockSizes=18,36,72,144\n"));
}

#[test]
fn servers_that_cannot_reach_each_other_have_no_common_switch() {
    let mut project = starter("dgx-h100", 3);
    project.options[0].fabrics.clear();
    project.options[0].bundles.clear();
    let design = Design::of(project);
    assert_eq!(tree(&design).1, 3);
    assert!(design.warnings(Export::Slurm).contains("3 separate sets"));
}
