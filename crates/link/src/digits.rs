//! Whole numbers as letters and digits. Half of the 62 signs end a number and the other half
//! continue it, so numbers need no separator.

use crate::LinkError;

const SIGNS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u64 = 31;
/// Enough for any `u64`.
const MOST_DIGITS: u32 = 13;

pub(crate) fn push(text: &mut String, mut number: u64) {
    while number >= BASE {
        text.push(SIGNS[(BASE + number % BASE) as usize].into());
        number /= BASE;
    }
    text.push(SIGNS[number as usize].into());
}

/// Takes one number from the front of `rest`.
pub(crate) fn take(rest: &mut &[u8]) -> Result<u64, LinkError> {
    let mut number = 0_u128;
    for place in 0..MOST_DIGITS {
        let sign = rest.split_off_first().ok_or(LinkError::LinkCutShort)?;
        let digit = SIGNS
            .iter()
            .position(|known| known == sign)
            .ok_or(LinkError::LinkAltered)? as u64;
        number += u128::from(digit % BASE) * u128::from(BASE).pow(place);
        if digit < BASE {
            return number.try_into().map_err(|_| LinkError::LinkAltered);
        }
    }
    Err(LinkError::LinkAltered)
}

/// The last `width` digits of `number` in base 62.
pub(crate) fn fixed_width(number: u32, width: u32) -> String {
    (0..width)
        .map(|place| char::from(SIGNS[(number / 62_u32.pow(place) % 62) as usize]))
        .collect()
}
