//! JSON is Unicode, and users' files need not be.

use std::borrow::Cow;

/// `bytes` as text, with `backslash` and `xe9` for a byte such as 0xE9 that is not UTF-8.
///
/// The usual U+FFFD would make different ids the same.
pub fn escape_invalid_utf8<'a>(bytes: &'a [u8], backslash: &str) -> Cow<'a, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        let escape = |byte| format!("{backslash}x{byte:02x}");
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(escape));
    }
    text.into()
}
