//! A private assistant for twenty staff in Brazil, in Portuguese.

use crate::{errors, speaking, take_home, what_if};
use egui::Key;
use rackwright_engine::Rule;
use rust_decimal::Decimal;

#[test]
fn a_small_business_in_brazil() {
    const CARD: &str = "GeForce RTX 4090 24 GB";
    let window = &mut speaking("Português");
    window.click("Em branco");
    window.drop_part(CARD, window.canvas(0.5, 0.5));
    window.drop_part(CARD, window.card("Workstation").center());
    window.assert_shows("Memória: 48 GiB VRAM, No limite");
    window.click("Instalar 128 GiB");
    window.assert_shows("Memória: 48 GiB VRAM, Dentro");

    window.click("Racks");
    window.pick("Tipo de tomada", "127 10");
    window.assert_shows("10,5 A de 10 A");
    assert_eq!(errors(window), [Rule::CircuitLoad]);
    window.click("Usar circuito de 220 V");
    window.assert_shows("6 A de 10 A");
    window.click("No-break");
    window.pick("Modelo", "2 kVA");

    window.click("Escopo");
    window.click(window.words().get("workload-kind-serving"));
    window.pick("Modelo", "Llama 2 13B");
    window.pick("Pesos", "INT4");
    window.fill("Simultâneos", "20");
    window.click("Preço");
    window.pick("Moeda", "BRL");
    window.fill("1 dólar vale", "5,40");
    window.click("14 dias");
    window.click("Novo imposto");
    window.fill("Alíquota", "18");
    window.click("Por dentro");
    window.click("Novo serviço ou item");
    window.click("Instalação");
    window.fill("Preço de lista", "2.500");
    // 2,500 / (1 − 0.18).
    window.assert_shows("R$ 3.048,78");
    window.click("Escopo");
    window.fill("Orçamento", "150.000");
    assert_eq!(errors(window), []);

    window.fill("Entrada, tokens", "3.584");
    what_if(window, |window| {
        window.pick("Modelo", "Llama 3.1 70B");
        assert_eq!(errors(window), [Rule::ServingFit]);
    });
    window.shortcut(Key::Z);
    window.click("Solução");
    what_if(window, |window| {
        window.drop_part("L40S 48 GB", window.card("Workstation").center());
        // Two of them alone are 2 × $10,737 × 5.40 / (1 − 0.18), or R$141,000 of the R$150,000.
        assert_eq!(errors(window), [Rule::PassiveAirflow, Rule::BudgetCap]);
        window.assert_shows("Esta alteração");
    });
    window.click("Escopo");
    what_if(window, |window| {
        window.click("Não pode parar");
        assert_eq!(errors(window), [Rule::RamEcc]);
    });
    window.click("Comparar");
    let desktop = window.report().bill.total;
    window.click("Cotar outra");
    window.click("Z8 Fury G5");
    window.wait_for("Opção A");
    assert!(window.report().bill.total > desktop);
    window.command("Opção A");

    window.click("Preço");
    window.fill("1 dólar vale", "5,70");
    let dearer = window.report().bill.total;
    window.fill("Todo o pedido", "8");
    let paid = window.report().bill.total;
    assert!(dearer > desktop);
    assert!((paid * Decimal::from(100) - dearer * Decimal::from(92)).abs() <= 1.into());
    assert!(!window.shows("Margem"));
    assert!((4..=6).contains(&take_home(window)));
}
