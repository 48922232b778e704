//! The engine behind the Gomocup protocol, on standard input and output.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    wuziqi::run_gomocup()
}

/// `wasm-pack test` builds every program for wasm32 too. There, `tools/pbrain.mjs` does this job.
#[cfg(target_arch = "wasm32")]
fn main() {}
