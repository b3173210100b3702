//! Any text is an error, or a board that prints and reads back.

#![no_main]

use tilebase::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Ok(board) => assert_eq!(format!("{board:#}").parse(), Ok(board)),
        Err(error) => assert!(!error.to_string().contains('\n')),
    }
});
