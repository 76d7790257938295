//! Which jobs are out, and with which worker. `Purpose` is what the caller wants each answer for.

use crate::actions::Command;
use paclab_lab::msgpack::to_msgpack;
use paclab_lab::protocol::Job;

pub const MOST_WORKERS: usize = 32;
/// A worker that was killed from outside says nothing, so silence this long counts as a crash. It
/// doubles until that worker answers, in case its jobs really are that slow.
const FIRST_PATIENCE_SECONDS: f64 = 20.0;

#[derive(Debug)]
pub struct Pool<Purpose> {
    /// By worker.
    waits: Vec<Wait>,
    /// What a worker that has just answered is allowed: well over the slowest answer so far.
    patience: f64,
    tickets: Vec<Ticket<Purpose>>,
    last_ticket: u32,
    pub commands: Vec<Command>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Wait {
    /// Seconds for which the worker has had work and not answered.
    silence: f64,
    /// How often it has been given up on since it last answered.
    lapses: u32,
}

#[derive(Debug)]
struct Ticket<Purpose> {
    number: u32,
    worker: usize,
    /// Shared by jobs that wait for each other.
    crew: u32,
    /// None once the answer is no longer wanted; the worker is still busy with it.
    purpose: Option<Purpose>,
}

impl<Purpose: Copy> Pool<Purpose> {
    pub fn new(size: usize) -> Self {
        Self {
            waits: vec![Wait::default(); size],
            patience: FIRST_PATIENCE_SECONDS,
            tickets: Vec::new(),
            last_ticket: 0,
            commands: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.waits.len()
    }

    pub fn is_busy(&self) -> bool {
        !self.tickets.is_empty()
    }

    /// Returns the purposes of the jobs that are lost by it.
    pub fn resize(&mut self, size: usize) -> Vec<Purpose> {
        let size = size.clamp(1, MOST_WORKERS);
        let lost = (size..self.size()).flat_map(|worker| self.end(worker)).collect();
        self.waits.resize(size, Wait::default());
        lost
    }

    /// Whether any worker has fewer jobs than `depth`.
    pub fn has_room(&self, depth: usize) -> bool {
        (0..self.size()).any(|worker| self.load(worker) < depth)
    }

    pub fn idle_workers(&self) -> usize {
        (0..self.size()).filter(|&worker| self.load(worker) == 0).count()
    }

    /// Of the jobs that are out and still wanted.
    pub fn count(&self, is_counted: impl Fn(&Purpose) -> bool) -> usize {
        self.tickets
            .iter()
            .filter(|ticket| ticket.purpose.as_ref().is_some_and(&is_counted))
            .count()
    }

    fn load(&self, worker: usize) -> usize {
        self.tickets.iter().filter(|ticket| ticket.worker == worker).count()
    }

    /// The `jobs` of one crew, its leader's first, to the least busy workers.
    pub fn send(&mut self, purpose: Purpose, mut jobs: Vec<Job>) {
        jobs.rotate_left(1);
        let crew = self.last_ticket;
        for (index, job) in jobs.iter().enumerate() {
            let worker = (0..self.size()).min_by_key(|&worker| self.load(worker)).unwrap_or(0);
            self.last_ticket = self.last_ticket.wrapping_add(1);
            let (ticket, helps) = (self.last_ticket, index + 1 < jobs.len());
            self.tickets.push(Ticket { number: ticket, worker, crew, purpose: Some(purpose) });
            self.commands.push(Command::Work { worker, ticket, helps, job: to_msgpack(job) });
        }
    }

    /// None for an answer that is no longer wanted.
    pub fn answered(&mut self, number: u32) -> Option<Purpose> {
        let ticket = self.tickets.remove(self.tickets.iter().position(|t| t.number == number)?);
        let wait = std::mem::take(&mut self.waits[ticket.worker]);
        self.patience = self.patience.max(3.0 * wait.silence);
        ticket.purpose
    }

    /// Stops wanting some answers, and returns their purposes.
    pub fn withdraw(&mut self, is_unwanted: impl Fn(&Purpose) -> bool) -> Vec<Purpose> {
        self.tickets.iter_mut().filter_map(|t| t.purpose.take_if(|p| is_unwanted(p))).collect()
    }

    /// Ends a worker, and any that would wait for it; their next jobs start others. Returns the
    /// purposes of the jobs that they had.
    pub fn end(&mut self, worker: usize) -> Vec<Purpose> {
        self.commands.push(Command::EndWorker { worker });
        self.waits[worker].silence = 0.0;
        let lost: Vec<_> = self.tickets.extract_if(.., |ticket| ticket.worker == worker).collect();
        let mut purposes: Vec<_> = lost.iter().filter_map(|ticket| ticket.purpose).collect();
        while let Some(mate) = self.tickets.iter().find(|t| lost.iter().any(|l| l.crew == t.crew)) {
            purposes.extend(self.end(mate.worker));
        }
        purposes
    }

    /// Lets time pass, and ends any worker that has been silent for too long.
    pub fn wait(&mut self, seconds: f64) -> Vec<Purpose> {
        let mut lost = Vec::new();
        for worker in 0..self.size() {
            let is_waiting = self.load(worker) > 0;
            let wait = &mut self.waits[worker];
            // A long gap means that the whole tab slept.
            wait.silence = if is_waiting { wait.silence + seconds.min(1.0) } else { 0.0 };
            if wait.silence > self.patience * libm::exp2(wait.lapses.into()) {
                wait.lapses += 1;
                lost.extend(self.end(worker));
            }
        }
        lost
    }
}
