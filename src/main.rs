//! The `tilebase` command.

fn main() -> std::process::ExitCode {
    tilebase::cli::main()
}
