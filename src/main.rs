//! The `gridcoil` program.

fn main() -> std::process::ExitCode {
    gridcoil::main()
}
