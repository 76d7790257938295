// One line for each term. A pattern that comes earlier wins where two overlap.

/** @type {[pattern: string, meaning: string][]} */
export const GLOSSARY = [
  [
    "TD(?: learning)?",
    "Temporal difference learning: after each move, nudge its value towards the reward plus the next move's value.",
  ],
  ["basic rationality", "Learning with no teacher: food is good, and a wall or a death is bad."],
  [
    "evolution",
    "Keep the players that score best, and replace the rest with slightly changed copies of them.",
  ],
  [
    "CMA-ES",
    "Evolution that moves and stretches a whole cloud of possible weights towards the better scorers.",
  ],
  [
    "Darwinian",
    "Individuals learn during their lives, but pass on only the weights they were born with.",
  ],
  ["Lamarckian", "Individuals learn during their lives, and pass on what they learned."],
  ["controllers?", "A learned player: it values each open move, and takes the best."],
  ["fresh games?", "Games that training never saw, so a score on them cannot be memorised."],
  [
    "(?:95% )?intervals?",
    "The range in which the true mean most likely lies; such ranges hold it 19 times in 20.",
  ],
  ["seeds?", "The number that fixes every random choice. The same seed gives the same result."],
  ["runs?", "One learner trained once, from one seed."],
  ["conditions?", "One learner with one choice of settings."],
  [
    "fixed rules?",
    "Players that follow a set recipe, and do not learn: random, greedy and cautious.",
  ],
  [
    "best of population",
    "The top fitness in a generation. It is picked for being high, so luck flatters it.",
  ],
  [
    "log scale",
    "Each step along the axis is ten times the last, which shows the first few games clearly.",
  ],
  ["escape margin", "Her head start on the ghosts to the nearest way out, in quarter tiles."],
  ["distance to a pill", "How far the nearest pill is through the maze, in quarter tiles."],
  [
    "features?",
    "A number that describes a move, such as the distance to a pill. They are all that a controller sees.",
  ],
  [
    "values?",
    "How good a controller thinks a move is. For TD, the reward that it expects to follow.",
  ],
  ["rewards?", "A number paid to the learner after each move. It is not the game's score."],
  ["target", "What a value should have been, judging by the reward and the next move's value."],
  ["errors?", "How far an answer is from its target."],
  ["learning rate", "α: the share of the error that one update tries to remove."],
  [
    "trace",
    "λ: how much of the target comes from later moves' own targets, and not the next value.",
  ],
  ["discount", "γ: what a reward one move later is worth now."],
  ["exploring", "Making a random move now and then, to find out about moves that look bad."],
  ["slope", "How much the value rises when this one weight does."],
  ["weights?", "The adjustable numbers inside a controller. Learning changes only these."],
  ["bias", "A weight that is added whatever the inputs are."],
  ["hidden units?", "A middle step in a network: a weighted sum of the inputs, squashed by tanh."],
  ["activations?", "What a unit puts out for these inputs, from −1 to 1."],
  ["networks?", "Weighted sums, squashed and summed again, that turn features into a value."],
  ["tanh", "A smooth step that squashes any number into −1 to 1."],
  ["layers?", "One grid of stored values. A table averages a fine one with coarser ones."],
  ["fitness", "An individual's mean score over its few games, by which evolution ranks it."],
  ["generations?", "One round of evolution: score everyone, drop the worse, and breed the better."],
  ["mutation", "Small random noise added to each of a child's weights."],
  ["ticks?", "One step of the game, in which she moves a quarter of a tile; 30 are a second."],
  ["epochs?", "One pass of fitting over all the samples."],
  ["samples?", "One move: what she saw, what she did, and how well it went."],
  ["held out", "Samples kept from training, to tell when a network has begun to memorise."],
  ["blame", "Marking down the few moves before a death, as well as the fatal one."],
  ["fingerprint", "A short code made from a controller's weights; equal weights give equal codes."],
];
