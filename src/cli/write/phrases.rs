//! Short texts that are written once, and then copied for row after row.

use super::column::Column;
use crate::cli::copy::COPY;

/// A text for each byte, padded so that writing one is a copy of fixed size.
#[derive(Debug)]
pub struct Phrases {
    texts: Box<[[u8; COPY]; 256]>,
    lens: [u8; 256],
}

impl Phrases {
    /// The texts that `write` appends for each of `keys`. The other bytes have none.
    pub fn new(keys: impl IntoIterator<Item = u8>, write: impl Fn(&mut Vec<u8>, u8)) -> Self {
        let (mut texts, mut lens) = (Box::new([[0; COPY]; 256]), [0; 256]);
        let mut text = Vec::new();
        for key in keys {
            text.clear();
            write(&mut text, key);
            texts[usize::from(key)][..text.len()].copy_from_slice(&text);
            lens[usize::from(key)] = text.len() as u8;
        }
        Self { texts, lens }
    }

    pub fn get(&self, key: u8) -> &[u8] {
        &self.texts[usize::from(key)][..self.lens[usize::from(key)].into()]
    }

    /// Makes `column` of the texts for `keys`.
    #[inline(always)]
    pub fn fill(&self, column: &mut Column, keys: impl ExactSizeIterator<Item = u8>) {
        let most = keys.len() * COPY;
        let cell = |key: usize| (&self.texts[key][..], self.lens[key].into());
        column.copy(most, keys.map(|key| cell(key.into())));
    }

    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>, key: u8) {
        let end = out.len() + usize::from(self.lens[usize::from(key)]);
        out.extend_from_slice(&self.texts[usize::from(key)]);
        out.truncate(end);
    }
}
