//! Slows training down, so that a class can watch it.

/// At a slow pace, a shift is this much time's worth of games.
const PACED_SHIFT_SECONDS: f64 = 0.1;
/// Evolution finishes an individual, so a shift may run over by its games. Any more is from a
/// shift that began at a faster pace.
const MOST_OVERSHOOT: f64 = 10.0;

#[derive(Debug, Default)]
pub struct Pace {
    /// Games a second for each condition; 0 is as fast as it can.
    pub games: u32,
    /// Games that it allows now; a debt if evolution has overshot.
    credit: f64,
}

impl Pace {
    pub fn is_slow(&self) -> bool {
        self.games > 0
    }

    fn shift(&self) -> f64 {
        (f64::from(self.games) * PACED_SHIFT_SECONDS).ceil()
    }

    /// Allows a shift of each condition at once.
    pub fn refill(&mut self, conditions: f64) {
        self.credit = self.shift() * conditions;
    }

    pub fn earn(&mut self, seconds: f64, conditions: f64) {
        let earned = seconds * f64::from(self.games) * conditions;
        self.credit = (self.credit + earned).min(self.shift() * conditions);
    }

    /// The games for the next shift; none if it must wait.
    pub fn allowance(&self) -> Option<u32> {
        if self.is_slow() {
            (self.credit > 0.0).then(|| self.shift() as u32)
        } else {
            Some(u32::MAX)
        }
    }

    /// For a shift that is handed out.
    pub fn spend(&mut self) {
        self.credit -= self.shift();
    }

    /// For one that is back, having really `played` so many.
    pub fn settle(&mut self, played: u32) {
        // A shift of final games alone costs nothing.
        let least = if played == 0 { -self.shift() } else { 0.0 };
        self.credit -= (f64::from(played) - self.shift()).clamp(least, MOST_OVERSHOOT);
    }
}
