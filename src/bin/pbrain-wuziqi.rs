//! The engine behind the Gomocup protocol, on standard input and output.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    use std::io::{BufRead, Write, stdin, stdout};

    use wuziqi::protocol::Reply;

    let mut brain = wuziqi::native::brain();
    for line in stdin().lock().split(b'\n') {
        match brain.hear(&String::from_utf8_lossy(&line?)) {
            Reply::Nothing => {}
            Reply::Say(text) => writeln!(stdout(), "{text}").and_then(|()| stdout().flush())?,
            Reply::Exit => break,
        }
    }
    Ok(())
}

/// `wasm-pack test` builds every program for wasm32 too. There, `tools/pbrain.mjs` does this job.
#[cfg(target_arch = "wasm32")]
fn main() {}
