//! An input makes thousands of small allocations, on which the system's allocator spends a sixth
//! of the time.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
