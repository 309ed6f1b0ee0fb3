//! What Rackwright picks by itself is the cheapest at the project's own prices.

use super::*;
use rackwright_catalog::{Network, PartId};
use rackwright_engine::Rule;

fn at(project: &Project, part: &str, price: Option<Money>, discount: &str) -> Project {
    priced(project, |pricing| {
        let terms = pricing.parts.entry(part.into()).or_default();
        (terms.list_price, terms.discount) = (price, percent(discount));
    })
}

fn dollars(amount: &str) -> Option<Money> {
    Some(Money::Dollars(exact(amount)))
}

fn switch(project: Project) -> PartId {
    let sketch = Sketch(project).network(Network::Compute, None);
    sketch.0.design().fabrics[0].switch.clone()
}

#[test]
fn a_fabric_takes_the_switch_that_the_project_buys_cheapest() {
    let usual = Sketch::bare(SERVER, 4).0;
    let first = switch(usual.clone());
    let twin = Sketch(usual).part(first.as_str(), |part| {
        (part.id, part.price) = ("twin".into(), None);
    });
    let project = at(&twin.0, first.as_str(), dollars("1000"), "0");
    assert_eq!(switch(project.clone()), first);
    for (price, discount, wins) in [
        ("999", "0", true),
        ("1200", "0", false),
        ("1200", "20", true),
    ] {
        let found = switch(at(&project, "twin", dollars(price), discount));
        assert_eq!(found == "twin".into(), wins, "{price} less {discount}%");
    }
    // At 5 to the dollar, 4,000 reais are $800 and 6,000 are $1,200.
    let project = project.edited(&real("5")).unwrap();
    for (price, wins) in [("4000", true), ("6000", false)] {
        let local = Some(Money::Local(exact(price)));
        assert_eq!(
            switch(at(&project, "twin", local, "0")) == "twin".into(),
            wins
        );
    }
}

#[test]
fn a_fix_takes_the_memory_that_the_project_buys_cheapest() {
    let short = Sketch::bare("dell-r760xa", 1)
        .gpus("a100-pcie-80", 4)
        .dimms("ddr5-rdimm-4800-32", 16);
    let modules = |project: Project| {
        let fix = Sketch(project.clone())
            .finding(Rule::RamTwiceVram)
            .fixes
            .remove(0);
        let mended = project.edited(&fix.edit).unwrap();
        mended.design().groups[0].build.dimms.clone().unwrap().part
    };
    let usual = modules(short.0.clone());
    let dear = at(&short.0, usual.as_str(), dollars("1000000"), "0");
    assert_ne!(modules(dear.clone()), usual);
    assert_eq!(
        modules(at(&dear, usual.as_str(), dollars("1000000"), "100")),
        usual
    );
}
