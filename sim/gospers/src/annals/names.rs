//! Made-up names. Those that are given one after another sound nothing alike.

use alloc::{format, string::String};

use super::Annals;

const STARTS: [&str; 23] = [
    "Bel", "Bram", "Cor", "Dun", "Fen", "Gal", "Hob", "Isk", "Jun", "Kel", "Lum", "Mor", "Nim",
    "Osp", "Pell", "Quin", "Ros", "Sab", "Tarn", "Ul", "Vesp", "Wick", "Zan",
];
const MIDDLES: [&str; 11] = ["", "ar", "el", "ib", "ond", "um", "ast", "er", "ol", "ut", "ig"];
const ENDS: [&str; 13] =
    ["a", "ia", "us", "et", "ox", "ine", "o", "ix", "ory", "een", "ula", "ow", "is"];
const ILLS: [&str; 7] = ["pox", "blight", "fever", "rot", "wilt", "ague", "rust"];

impl Annals {
    pub(crate) fn lineage_name(&self, id: u32) -> String {
        self.word(self.named(id).and_then(|lineage| lineage.name).unwrap_or(0), &ENDS, "")
    }

    pub(super) fn next_name(&mut self) -> u32 {
        self.names_given = self.names_given.wrapping_add(1);
        self.names_given
    }

    pub(crate) fn plague_name(&self, id: u32) -> String {
        self.word(id, &ILLS, "y ")
    }

    /// The lists' lengths are different primes, so no name comes again until all have been used.
    fn word(&self, number: u32, ends: &[&str], joint: &str) -> String {
        let number = u64::from(number) * 5 + (self.key >> 32);
        let [start, middle, end] = [&STARTS[..], &MIDDLES, ends]
            .map(|parts| parts[(number % parts.len() as u64) as usize]);
        format!("{start}{middle}{joint}{end}")
    }
}
