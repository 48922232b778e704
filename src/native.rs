//! The engine outside a browser: the system's clock, and the networks built in.

use std::io::{self, BufRead, ErrorKind, Write, stdin, stdout};
use std::sync::LazyLock;
use std::sync::mpsc::channel;
use std::time::Instant;

use crate::engine::{Engine, NETWORKS, built_in};
use crate::protocol::{Brain, Reply};

pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// An engine with every network loaded.
pub fn engine() -> Engine {
    let mut engine = Engine::new(clock);
    for network in &NETWORKS {
        engine.load_network(network.name, network.bytes).expect("the built-in networks are whole");
    }
    engine
}

/// A brain that loads a network when its rule is played.
pub fn brain() -> Brain {
    let network =
        |name: &str| built_in(name).map(<[u8]>::to_vec).ok_or_else(|| "it is not built in".into());
    Brain::new(Engine::new(clock), Box::new(network), getrandom::u32().unwrap_or(0).into())
}

/// Plays by the Gomocup protocol, with Yixin-Board's additions, on standard input and output. It
/// returns at `END` or when the input closes. This is all that the program `pbrain-wuziqi` does.
pub fn run_gomocup() -> io::Result<()> {
    // Lines are read beside the search, so that one can stop it.
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        let read = stdin().lock().split(b'\n').map_while(Result::ok);
        read.map(Some).chain([None]).try_for_each(|line| sender.send(line))
    });
    let mut brain = brain();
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
