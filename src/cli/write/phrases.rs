//! Short texts that are written once, and then copied for row after row.

/// A text for each byte, padded so that writing one is a copy of fixed size.
#[derive(Debug)]
pub struct Phrases {
    texts: Box<[[u8; Self::MAX_LEN]; 256]>,
    lens: [u8; 256],
}

impl Phrases {
    const MAX_LEN: usize = 32;

    /// The texts that `write` appends for each of `keys`. The other bytes have none.
    pub fn new(keys: impl IntoIterator<Item = u8>, write: impl Fn(&mut Vec<u8>, u8)) -> Self {
        let (mut texts, mut lens) = (Box::new([[0; Self::MAX_LEN]; 256]), [0; 256]);
        let mut text = Vec::new();
        for key in keys {
            text.clear();
            write(&mut text, key);
            texts[usize::from(key)][..text.len()].copy_from_slice(&text);
            lens[usize::from(key)] = text.len() as u8;
        }
        Self { texts, lens }
    }

    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>, key: u8) {
        let end = out.len() + usize::from(self.lens[usize::from(key)]);
        out.extend_from_slice(&self.texts[usize::from(key)]);
        out.truncate(end);
    }

    /// Writes the text of each of `keys`, one after another.
    pub fn write_all(&self, out: &mut Vec<u8>, keys: &[u8]) {
        // As many texts of 4 bytes as a byte can count the length of.
        const GROUP: usize = 63;
        let (groups, rest) = match self.lens.iter().max() {
            Some(..=4) => keys.as_chunks::<GROUP>(),
            _ => (&[][..], keys),
        };
        // With a byte for its length, no write can pass the end of this, and none is checked.
        let mut text = [0; 256 + 4];
        for group in groups {
            let mut len = 0u8;
            for &key in group {
                text[usize::from(len)..][..4].copy_from_slice(&self.texts[usize::from(key)][..4]);
                len += self.lens[usize::from(key)];
            }
            out.extend_from_slice(&text[..usize::from(len)]);
        }
        rest.iter().for_each(|&key| self.write(out, key));
    }
}
