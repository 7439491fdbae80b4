//! The `rotagrid` command.

fn main() -> std::process::ExitCode {
    rotagrid::cli::run()
}
