//! The engine behind the Gomocup protocol, on standard input and output.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    use std::io::{BufRead, ErrorKind, Write, stdin, stdout};
    use std::sync::mpsc::channel;

    use wuziqi::protocol::Reply;

    // Lines are read beside the search, so that one can stop it.
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        let read = stdin().lock().split(b'\n').map_while(Result::ok);
        read.map(Some).chain([None]).try_for_each(|line| sender.send(line))
    });
    let mut brain = wuziqi::native::brain();
    loop {
        let awaited = match brain.work() {
            Reply::Idle => lines.recv().ok(),
            Reply::Say(text) => match stdout().write_all(text.as_bytes()) {
                // A manager that has gone is as good as an END.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                written => written.and_then(|()| stdout().flush()).map(|()| None)?,
            },
            Reply::Exit => return Ok(()),
        };
        for line in awaited.into_iter().chain(lines.try_iter()) {
            match line {
                Some(line) => brain.hear(&String::from_utf8_lossy(&line)),
                None => brain.close(),
            }
        }
    }
}

/// `wasm-pack test` builds every program for wasm32 too. There, `tools/pbrain.mjs` does this job.
#[cfg(target_arch = "wasm32")]
fn main() {}
