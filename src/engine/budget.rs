//! How much work a job may do, and when it pauses.

use super::Limits;

/// Milliseconds since any fixed moment.
pub type Clock = fn() -> f64;

const NODES_BETWEEN_CLOCK_READINGS: u64 = 512;

pub struct Budget {
    clock: Clock,
    started: f64,
    time_ms: Option<f64>,
    max_nodes: u64,
    nodes: u64,
    pause_at: u64,
    next_check: u64,
    stopped: bool,
    spent: bool,
}

impl Budget {
    pub fn new(clock: Clock, limits: Limits) -> Self {
        Self {
            clock,
            started: clock(),
            time_ms: limits.time_ms,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            nodes: 0,
            pause_at: u64::MAX,
            next_check: 0,
            stopped: false,
            spent: false,
        }
    }

    /// Lets work go on for this many more nodes.
    pub fn resume(&mut self, nodes: u64) {
        self.pause_at = self.nodes.saturating_add(nodes);
        self.check();
    }

    pub fn of_nodes(nodes: u64) -> Self {
        Self::new(|| 0.0, Limits::nodes(nodes))
    }

    /// Runs work that must stop after at most this many nodes, and tells how many it took.
    pub fn run_for<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> (T, u64) {
        let (before, pause_at) = (self.nodes, self.pause_at);
        self.resume(nodes.min(pause_at.saturating_sub(before)));
        let result = work(self);
        self.pause_at = pause_at;
        self.check();
        (result, self.nodes - before)
    }

    /// Counts a node, and tells whether work must stop.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
        self.stopped
    }

    #[cold]
    fn check(&mut self) {
        self.spent |= self.share_used() >= 1.0;
        self.stopped = self.spent || self.nodes >= self.pause_at;
        let next_reading = self.nodes + NODES_BETWEEN_CLOCK_READINGS;
        self.next_check = next_reading.min(self.pause_at).min(self.max_nodes);
    }

    /// Whether work must stop, for now or for good.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn has_node_limit(&self) -> bool {
        self.max_nodes < u64::MAX
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed_ms(&self) -> f64 {
        (self.clock)() - self.started
    }

    /// The greater of the shares of time and of nodes that have gone.
    pub fn share_used(&self) -> f64 {
        let share = |used: f64, allowed: f64| if allowed > 0.0 { used / allowed } else { 1.0 };
        let time = self.time_ms.map_or(0.0, |time| share(self.elapsed_ms(), time));
        time.max(share(self.nodes as f64, self.max_nodes as f64))
    }
}
