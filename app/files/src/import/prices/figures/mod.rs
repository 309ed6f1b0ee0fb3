//! What a cell or a heading says about money: the amount, its currency and its scale.

pub(super) mod amount;
pub(super) mod currency;
pub(super) mod scale;
