//! A genome as a short code that survives being read aloud, retyped or pasted from a chat.
//!
//! `docs/garden-files.md` has the format.

use alloc::{string::String, vec, vec::Vec};

use crc::{CRC_16_IBM_3740, Crc, NoTable};

use super::{Gene, Genome, Kind, MOST_GENES, Place};

const PREFIX: &str = "GDN";
const VERSION: u8 = 1;
/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);
const GROUP: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadCode {
    #[error("a plant's code begins with {PREFIX}")]
    Prefix,
    #[error("this code has {0:?} in it, which no code has")]
    Letter(char),
    #[error("this code is too short: some of it is missing")]
    Short,
    #[error("this code is longer than any plant's")]
    Long,
    #[error("this code fails its check: a letter is wrong, missing or out of order")]
    Check,
    #[error("this code is from a newer Tickreel")]
    Newer,
    #[error("this code's genes do not make a plant")]
    Tree,
}

impl Genome {
    pub fn code(&self) -> String {
        let slots = |place: Place| -> u8 {
            let taken = place.children().filter(|&child| self.at(child).is_some());
            taken.map(|child| 1 << child.slot() as u8).sum()
        };
        let mut bytes = vec![VERSION << 4 | slots(Place::SEED)];
        bytes.extend(self.0.iter().map(|gene| (gene.kind as u8) << 3 | slots(gene.place)));
        bytes.extend(CHECK.checksum(&bytes).to_be_bytes());

        let mut code = String::from(PREFIX);
        for (index, digit) in regrouped(&bytes, 8, 5).into_iter().enumerate() {
            code.extend(index.is_multiple_of(GROUP).then_some('-'));
            code.push(ALPHABET[usize::from(digit)].into());
        }
        code
    }

    /// In any letter case, and with any spaces, dashes and quotes.
    pub fn from_code(code: &str) -> Result<Self, BadCode> {
        let is_noise = |c: char| {
            c.is_whitespace()
                || "-_.`'\"‘’“”\u{feff}\u{200b}".contains(c)
                || ('‐'..='―').contains(&c)
        };
        let mut letters = code.chars().filter(|&c| !is_noise(c)).map(|c| c.to_ascii_uppercase());
        if !letters.by_ref().take(PREFIX.len()).eq(PREFIX.chars()) {
            return Err(BadCode::Prefix);
        }
        let longest = ((MOST_GENES + 3) * 8).div_ceil(5);
        let digits = letters.take(2 * longest).map(digit).collect::<Result<Vec<_>, _>>()?;
        let mut bytes = regrouped(&digits, 5, 8);
        bytes.truncate(digits.len() * 5 / 8);
        let (body, check) =
            bytes.split_last_chunk().filter(|it| it.0.len() > 1).ok_or(BadCode::Short)?;
        if CHECK.checksum(body).to_be_bytes() != *check || regrouped(&bytes, 8, 5) != digits {
            return Err(if digits.len() > longest { BadCode::Long } else { BadCode::Check });
        } else if body[0] >> 4 > VERSION {
            return Err(BadCode::Newer);
        }
        let (mut genes, mut rest) = (Vec::new(), &body[1..]);
        grow(Place::SEED, body[0] & 15, &mut rest, &mut genes)?;
        Self::new(genes)
            .ok()
            .filter(|_| rest.is_empty() && body[0] >> 4 == VERSION)
            .ok_or(BadCode::Tree)
    }
}

fn digit(letter: char) -> Result<u8, BadCode> {
    let meant = match letter {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let place = ALPHABET.iter().position(|&one| char::from(one) == meant);
    place.map(|place| place as u8).ok_or(BadCode::Letter(letter))
}

/// Reads the genes in some of a place's slots, and all that they carry.
fn grow(place: Place, slots: u8, rest: &mut &[u8], genes: &mut Vec<Gene>) -> Result<(), BadCode> {
    for slot in super::Slot::ALL.into_iter().filter(|&slot| slots >> slot as u8 & 1 != 0) {
        let (place, &byte) = place.child(slot).zip(rest.split_off_first()).ok_or(BadCode::Tree)?;
        let &kind = Kind::ALL.get(usize::from(byte >> 3)).ok_or(BadCode::Newer)?;
        genes.push(Gene { place, kind });
        grow(place, byte & 7, rest, genes)?;
    }
    Ok(())
}

/// The same bits in groups of another size, the highest first, with zeros to fill the last.
fn regrouped(groups: &[u8], from: usize, to: usize) -> Vec<u8> {
    let bit =
        |at: usize| groups.get(at / from).map_or(0, |group| group >> (from - 1 - at % from) & 1);
    let group = |index: usize| (0..to).fold(0, |group, at| group << 1 | bit(index * to + at));
    (0..(groups.len() * from).div_ceil(to)).map(group).collect()
}
