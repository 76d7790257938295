//! A figure's claims, in a form that `verdicts` can check.

/// A statement about a figure's results, with its test.
#[derive(Debug, PartialEq)]
pub struct Claim {
    /// The claim, for display.
    pub statement: &'static str,
    /// The paper's own value, or where it says so.
    pub paper: &'static str,
    /// The test that decides whether it holds.
    pub check: Check,
}

impl Claim {
    pub(super) const fn new(statement: &'static str, paper: &'static str, check: Check) -> Self {
        Self { statement, paper, check }
    }
}

/// The change in score from early training (5 to 25% of the budget) to the last quarter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Trend {
    /// The confidence interval of the change lies below 0.
    Falls,
    /// The mean change is a gain, or a loss of under 5%.
    Holds,
    /// The confidence interval of the change lies above 0.
    Rises,
}

/// A test of a claim. Conditions are given by their indices in the figure.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Check {
    /// The mean of the measure over runs is within tolerance of this value.
    MeanNear(usize, Measure, f64),
    /// The highest final score of any run is within tolerance of this value.
    BestRun(usize, f64),
    /// The first is significantly higher than the second in this measure.
    GreaterThan(usize, usize, Measure),
    /// The lowest mean final score is within tolerance of the highest.
    WithinTolerance(&'static [usize]),
    /// The confidence interval of the difference in final score includes 0.
    NoDifference(usize, usize),
    /// The learning curve has this trend.
    Trend(usize, Trend),
    /// A minimum fraction of the runs reach a high score, and end with a low one.
    Collapses(usize),
    /// The runs reach this fitness.
    ReachesFitness(usize, f64),
    /// Every run of the first, but not of the second, ends over this score.
    MoreReliable(usize, usize, f64),
    /// After this many episodes the first is ahead of the second's final score.
    GreaterAfter(usize, u32, usize),
    /// In most runs, under 1% of the final evaluation's moves are into a wall.
    AvoidsWalls(usize),
    /// In the networks with these indices, some inputs have larger weights than others.
    LargerWeights(usize, &'static [usize], InputGroup),
    /// In a factorial figure, the factor with this index raises the score.
    PositiveEffect(usize),
    /// The first is ahead of the second, or only a little behind.
    NotInferior(usize, usize),
}

/// A statistic of one run.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Measure {
    /// The final evaluation score.
    Final,
    /// Evolution's best of population over the last quarter of the budget: what the paper plots.
    Fitness,
    /// The mean of the curve's points in the first tenth of the budget.
    Start,
    /// The same, from 5% to 25% of the budget.
    Early,
    /// The curve's point after this many episodes.
    After(u32),
    /// The mean of the final evaluation's first episodes.
    HistogramMean,
    /// The highest score of those episodes.
    HistogramMax,
    /// The mean score of the training episodes, where those are random.
    RandomScore,
    /// The mean length of the training episodes, in steps.
    RandomSteps,
}

/// The inputs whose weights Yuan, Li & Chen compare (Section 4, Figure 5).
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum InputGroup {
    /// The wall that the network's own move would meet, against the other seven.
    WallAhead,
    /// The same for food, against the other three.
    FoodAhead,
    /// The other twelve, against the ghost's two.
    Ghost,
}
