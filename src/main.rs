/// Answering an interaction is mostly small allocations, which this makes faster than the system's
/// allocator does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    bullpen::run()
}
