//! What drives the recommendation's price, in words.

use crate::{Narrator, Words, say};
use rackwright_engine::{Advice, Amount, Edit, PriceDriver, Unit};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

#[derive(Debug, Clone, PartialEq)]
pub struct DriverText {
    /// "Document search: Model".
    pub question: String,
    /// "Qwen3 32B instead of Qwen3 14B".
    pub answer: String,
    pub price: String,
    /// "+$8,200".
    pub change: String,
    pub is_dearer: bool,
    /// All of it in one line.
    pub sentence: String,
    pub edit: Edit,
}

pub fn drivers(words: Words, advice: &Advice, drivers: &[PriceDriver]) -> Vec<DriverText> {
    let Some(present) = advice
        .recommended()
        .and_then(|index| advice.suggestions.get(index))
    else {
        return Vec::new();
    };
    let narrator = Narrator::new(words, &advice.project, &present.report);
    let money =
        |sum: Decimal| narrator.amount(Amount::new(sum.to_f64().unwrap_or(0.0), Unit::Money));
    let text = |driver: &PriceDriver| {
        let mut question = words.phrase(&driver.question);
        if let Some(workload) = driver
            .workload
            .as_ref()
            .filter(|_| advice.project.workloads.len() > 1)
        {
            question = say!(
                words,
                "requirement-of",
                workload = words.phrase(workload),
                name = question
            );
        }
        let (other, assumed) = (words.phrase(&driver.other), words.phrase(&driver.assumed));
        let answer = say!(words, "driver-answer", other = other, assumed = assumed);
        let difference = driver.price.saturating_sub(present.report.bill.total);
        let is_dearer = difference.is_sign_positive();
        let change = format!(
            "{}{}",
            if is_dearer { "+" } else { "−" },
            money(difference.abs())
        );
        let price = money(driver.price);
        DriverText {
            sentence: say!(
                words,
                "driver-sentence",
                question = &question,
                answer = &answer,
                price = &price,
                change = &change
            ),
            edit: driver.edit.clone(),
            question,
            answer,
            price,
            change,
            is_dearer,
        }
    };
    drivers.iter().map(text).collect()
}
