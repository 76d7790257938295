/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />
export interface TrainOptions {
  preset: string;
  /** The same seed and settings give the same run, to the last bit. */
  seed?: SettingValue;
  /** Training games for each run. Evolution rounds down to whole generations. */
  games?: SettingValue;
  /** Burrow & Lucas used ms-pacman-1, and Yuan, Li & Chen pacman. */
  maze?: SettingValue;
  /** How many there are, from 0 to 4. */
  ghosts?: SettingValue;
  /** How each in turn chases her: by the shortest path, in a straight line, by rows plus columns (manhattan), or at random. */
  ghost_rules?: SettingValue;
  /** From 1 to 9. */
  lives?: SettingValue;
  /** The ticks for which a power pill lets her eat the ghosts; 30 ticks are a second. */
  edible_ticks?: SettingValue;
  /** Clamped to 0, as at the left wall, or left free. */
  goal_velocity?: SettingValue;
  /** An attempt is cut off after this many steps. */
  step_cap?: SettingValue;
  /** What it knows of each move. The paper used the escape margin and the distance to a pill; a table takes exactly two. */
  features?: SettingValue;
  /** She decides at every tick, as in the paper, or only on each tile, which is four times less work. */
  stride?: SettingValue;
  /** How far each update moves a value towards its target. */
  alpha?: SettingValue;
  /** α is a half after so many games, a third after twice as many, and so on. With 0 it stays as it is. */
  alpha_halved?: SettingValue;
  /** What a reward one decision later is worth now. */
  gamma?: SettingValue;
  /** With 0 a value learns from the next step alone, as in the paper; with 1, from all that follows. */
  lambda?: SettingValue;
  /** The share of its decisions in training that are random. */
  epsilon?: SettingValue;
  /** The paper's K. */
  reward_death?: SettingValue;
  /** The paper's P, for a pill of either kind. */
  reward_pill?: SettingValue;
  /** Paid at every step, whatever happens. */
  reward_tick?: SettingValue;
  /** Paid for each point of the game's score. */
  reward_score?: SettingValue;
  /** Paid for each move into one. */
  reward_wall?: SettingValue;
  /** In the update, an explicit zero or the approximator's own estimate. */
  end_value?: SettingValue;
  /** How many of the best live on into the next generation. */
  parents?: SettingValue;
  /** How many new individuals each generation has. */
  offspring?: SettingValue;
  /** The standard deviation of the noise added to each weight. CMA-ES adapts it as it goes. */
  sigma?: SettingValue;
  /** Fitness is the mean score of this many games. */
  games_each?: SettingValue;
  /** The chance that a child takes each weight from either of two survivors. */
  crossover?: SettingValue;
  /** After each round the networks train again, and play the next. With 0 every game is random and they train once, as in the paper. */
  round_games?: SettingValue;
  /** The share of moves that are still random after the first round. */
  exploration?: SettingValue;
  /** How many moves before a fatal one share its score, less and less. */
  blame?: SettingValue;
  /** What a move that loses the life is taken to be worth. */
  score_death?: SettingValue;
  /** The same for a move that gets stuck. */
  score_wall?: SettingValue;
  /** The same for a move that gains points. */
  score_food?: SettingValue;
  /** The same for any other move. */
  score_other?: SettingValue;
  /** These samples are not trained on, and tell when to stop. */
  held_out?: SettingValue;
  /** Training stops after this many epochs with no new low on the held-out samples. */
  patience?: SettingValue;
  /** It stops after this many in any case. */
  epochs?: SettingValue;
  /** This much of the squared weights is added to the summed error, which keeps them small. */
  weight_decay?: SettingValue;
  /** Levenberg-Marquardt starts each training with this. A large one makes its first steps short. */
  damping?: SettingValue;
  /** Games that a person played, which take the place of the first random ones. */
  own_games?: SettingValue;
  /** She turns back only if that beats every other move by this much. */
  u_turn_margin?: SettingValue;
  /** The width of the network's one hidden layer. With 0 it is a plain weighted sum. */
  hidden?: SettingValue;
  /** A tanh keeps values within ±1. */
  output?: SettingValue;
  /** The standard deviation of the random weights it starts from. */
  initial_sd?: SettingValue;
  /** Points along a side, for each of the tables that are averaged. */
  layers?: SettingValue;
  /** Each layer follows its own error by its share of α (split) or by all of it (own), or the average's error (shared). */
  layer_update?: SettingValue;
  /** With none it is a plain table: a place has the value of its nearest point. */
  interpolation?: SettingValue;
  /** The margins, in nodes, that become inputs -1 and 1. */
  margin_range?: SettingValue;
  /** The same for the distance to a ghost. */
  ghost_range?: SettingValue;
  /** The same for the distance to a pill. */
  pill_range?: SettingValue;
  /** For the escape margin and the distance to a ghost, only Pac-Man moves (stale, as in the paper) or a whole tick is simulated. */
  lookahead?: SettingValue;
  /** Another learner (evolution for TD; for evolution, TD or the opener) plays this many of the games first, and this one starts from its controller. */
  handover?: SettingValue;
  /** The learner that plays before the handover. */
  opener?: SettingValue;
  /** Those of a controller to start from; empty to start from nothing. */
  start_weights?: SettingValue;
  /** The best share of a generation, to which the next one's distribution is fitted; at least one individual. */
  elite_fraction?: SettingValue;
  /** Added to each weight's variance in every generation, as a share of σ², so that the search does not stop early. */
  extra_variance?: SettingValue;
}
/* tslint:disable */
/* eslint-disable */

export type Direction = "up" | "right" | "down" | "left";
export interface GameOptions { seed?: number; game?: "ms-pacman" | "one-ghost"; maze?: string | string[]; ghosts?: number; ghost_rules?: string[]; lives?: number; edible_ticks?: number }
export type SettingValue = string | number | number[] | string[] | undefined;


/**
 * Both parts are still percent-encoded, and have no leading `?` or `#`.
 */
export interface Address {
    /**
     * The query's parameters, without tracking parameters or any that define an experiment.
     */
    query: string;
    /**
     * The link's parameters, including any that were given in the query.
     */
    fragment: string;
}

/**
 * Positions are in nodes, a quarter of a tile each.
 */
export interface GameState {
    tick: number;
    score: number;
    lives: number;
    level: number;
    over: boolean;
    ending: "no-lives-left" | "time-out" | "cleared" | null;
    pacman: NodePosition;
    ghosts: GhostState[];
}

/**
 * The outcome of one claim's check.
 */
export interface ClaimResult {
    /**
     * The claim's statement.
     */
    claim: string;
    /**
     * The paper's own value or wording.
     */
    paper: string;
    /**
     * The measured value, as text; empty until two runs have ended.
     */
    ours: string;
    /**
     * The criterion, as one sentence.
     */
    rule: string;
    /**
     * Whether the criterion is met; false until enough runs have ended.
     */
    holds: boolean;
}

/**
 * The overall result of a figure's claims.
 */
export type Verdict = "reproduced" | "partly" | "differs";

/**
 * The watched run, and the snapshots of it that the slider goes through.
 */
export interface HistoryText {
    run: number;
    /**
     * That of the same condition.
     */
    firstRun: number;
    snapshot: number;
    snapshots: number;
    moment: string;
}

/**
 * `edible` and `wait` are ticks left.
 */
export interface GhostState {
    x: number;
    y: number;
    edible: number;
    wait: number;
}

export interface Anatomy {
    heading: string;
    inputNames: string[];
    /**
     * Scaled, as it receives them.
     */
    inputs: number[];
    /**
     * Empty for a weighted sum or a table.
     */
    hidden: number[];
    /**
     * A network's, in the order of the controller file, and by how much the update on show moves each.
     */
    weights: number[];
    changes: number[];
    layers: LayerText[];
    value: string;
    /**
     * How the value comes from the last units, or from the layers.
     */
    sum: string;
}

export interface Axes {
    logScale: boolean;
    /**
     * Training is counted in seconds, not games.
     */
    seconds: boolean;
    /**
     * In the one-ghost game: a histogram of one run's scores, in place of the curves.
     */
    spread: boolean;
    /**
     * In a factorial figure: its effects, in place of the curves.
     */
    effects: boolean;
    /**
     * Single runs are left out, until a lesson reveals them.
     */
    meansOnly?: boolean;
}

export interface Bar {
    title: string;
    /**
     * What the feature means, and its value for each of the two moves.
     */
    detail: string;
    amount: string;
    /**
     * From -1 to 1.
     */
    length: number;
}

export interface BroodText {
    generation: number;
    stage: number;
    /**
     * Some have yet to play.
     */
    isScoring: boolean;
    sentence: string;
    /**
     * In the order in which they stand.
     */
    cards: CardText[];
    selected: number;
    /**
     * The selected one's, and what becomes of them.
     */
    weights: DataTable;
}

export interface CardText {
    individual: number;
    name: string;
    /**
     * Its fitness, or where it comes from.
     */
    note: string;
    /**
     * Empty, "culled" or "new".
     */
    fate: string;
}

export interface ConditionFields {
    preset: string;
    task: string;
    title: string;
    description: string;
    /**
     * All the settings that it has, shared ones too.
     */
    keys: string[];
    fields: Field[];
    /**
     * Its values for the shared fields, should it take the place of another game's learners.
     */
    alone: Field[];
}

export interface DataTable {
    caption: string;
    columns: string[];
    rows: string[][];
}

export interface DecisionText {
    sentence: string;
    /**
     * A row for each move.
     */
    table: DataTable;
    /**
     * Of each column after the first.
     */
    meanings: string[];
    chosen: number | undefined;
    focus: number | undefined;
}

export interface Download {
    name: string;
    text: string;
}

export interface Entry {
    id: string;
    kind: EntryKind;
    title: string;
    /**
     * What the user has renamed it to.
     */
    name?: string;
    detail: string;
    /**
     * The share of its training that is done.
     */
    progress: number;
    /**
     * Its experiment file, controller file or marking.
     */
    text: string;
}

export interface ExhibitText {
    /**
     * Its game's name, or "on-show".
     */
    group: string;
    title: string;
    about: string;
    preset: string | undefined;
    own: ScoreText | undefined;
    hasMazes: boolean;
    /**
     * Empty until it is tested on them.
     */
    mazes: ScoreText[];
}

export interface ExportedEntry {
    entry: Entry;
    /**
     * In milliseconds since 1970.
     */
    saved: number;
    runs: StoredRun[];
}

export interface Field {
    key: string;
    label: string;
    help: string;
    value: string;
    /**
     * Each one's value and title; empty for a field that is typed in.
     */
    choices: [string, string][];
    /**
     * For a list that is ticked: each item's name, title and meaning.
     */
    ticks: [string, string, string][];
}

export interface FigureText {
    id: string;
    title: string;
    summary: string;
    task: string;
    /**
     * It carries out a paper's future work.
     */
    isSequel: boolean;
    /**
     * What it has learned matters more than its curves.
     */
    showsSurfaces: boolean;
    axes: Axes;
}

export interface Form {
    figure: string | undefined;
    shared: Field[];
    conditions: ConditionFields[];
    /**
     * One for each preset, to add.
     */
    blanks: ConditionFields[];
    /**
     * The key and label of each setting that can be swept.
     */
    sweepable: [string, string][];
}

export interface HomeworkViewModel {
    task: string;
    game: string;
    seed: number;
    games: number;
    status: string;
    advice: string | undefined;
    isDone: boolean;
    rows: LeaderboardRowViewModel[];
}

export interface LaneText {
    key: string;
    title: string;
    colour: string;
    canClose: boolean;
    hasFailed: boolean;
    score: string;
    /**
     * What the score was measured on.
     */
    basis: string;
    note: string;
    /**
     * The values at the two ends of its colour scale.
     */
    valueRange: [string, string];
    /**
     * Where its surface can show any two: each feature's name and title, and the two on show.
     */
    features: [string, string][];
    pair: string[];
    /**
     * Empty until it has learned something.
     */
    fingerprint: string;
}

export interface LayerText {
    side: number;
    /**
     * The points that it reads: the first column and row, and how many of each.
     */
    frame: [number, number, number, number];
    value: string;
    /**
     * Those points, each times its share.
     */
    sum: string;
}

export interface LeaderboardRowViewModel {
    id: number;
    rank: string;
    source: string;
    name: string;
    score: string | undefined;
    /**
     * The interval's low end, the mean and the high end, each from 0 to 1.
     */
    bar: number[];
    duplicate: string | undefined;
    note: string | undefined;
    error: string | undefined;
}

export interface LibraryFile {
    entries: ExportedEntry[];
    /**
     * The games played by hand, a line for each.
     */
    attempts: string;
    /**
     * The maze editor's draft, or empty.
     */
    draft: string;
}

export interface MazeText {
    picture: string;
    verdict: string;
    isPlayable: boolean;
    canUndo: boolean;
}

export interface MicroscopeText {
    title: string;
    task: string;
    slide: Slide;
    slides: Slide[];
    canGoBack: boolean;
    board: WatchText;
    decision: DecisionText;
    /**
     * None at the end of a game.
     */
    anatomy: Anatomy | undefined;
    update: UpdateText | undefined;
    brood: BroodText | undefined;
}

export interface Move {
    move: Direction;
    x: number;
    y: number;
    /**
     * Those asked for, or else the escape margin and the pill distance; with one ghost, the 14 inputs.
     */
    features: number[];
}

export interface NodePosition {
    x: number;
    y: number;
}

export interface Outcome {
    answer: string;
    /**
     * The numbers to fill in, by name.
     */
    facts: [string, string][];
}

export interface Overlays {
    paths: boolean;
    escape: boolean;
    window: boolean;
    offset: boolean;
    values: boolean;
}

export interface PageText {
    state: State;
    revision: number;
    /**
     * The library's entries to open again after a reload.
     */
    kept: string[];
    task: string;
    /**
     * That of the watched board, which an opened file may have brought.
     */
    boardTask: string;
    /**
     * The experiment's maze and rules, unless they are an arcade game's.
     */
    ownGame: string | undefined;
    seed: number;
    runs: number;
    workers: number;
    /**
     * Training games played, and to be played, over all runs.
     */
    games: number;
    budget: number;
    status: string;
    /**
     * The name of the controller that a download would save.
     */
    download: string | undefined;
    watched: string;
    /**
     * Each one's name and description.
     */
    baselines: [string, string][];
    /**
     * Every condition, then any opened file.
     */
    players: PlayerText[];
    lanes: LaneText[];
    history: HistoryText | undefined;
    hasBeside: boolean;
    /**
     * How many games the user has played in this world.
     */
    attempts: number;
    /**
     * While the user plays.
     */
    race: RaceText | undefined;
    colourScale: string;
}

export interface PlayerText {
    key: string;
    title: string;
    colour: string;
    isDashed: boolean;
    /**
     * Its marker, as a CSS shape 12 pixels square.
     */
    marker: string;
    isOpened: boolean;
    evolves: boolean;
}

export interface RaceText {
    rival: string;
    /**
     * Each one's key and title.
     */
    rivals: [string, string][];
}

export interface Reading {
    /**
     * Each line's colour, name and value.
     */
    lines: [string, string, string][];
    /**
     * The run that a click would choose.
     */
    run: number | undefined;
}

export interface ReasonsText {
    heading: string;
    bars: Bar[];
}

export interface ResultsText {
    /**
     * More than a race of a few learners, one run each.
     */
    isLaboratory: boolean;
    title: string;
    extent: string;
    caption: string;
    spreadCaption: string;
    effectsCaption: string;
    rows: RowText[];
    /**
     * Each is the two names, the difference and the sentence.
     */
    pairs: [string, string, string][];
    figure: FigureText | undefined;
    findings: ClaimResult[];
    /**
     * None until every run has ended.
     */
    verdict: Verdict | undefined;
    tally: string;
}

export interface RowText {
    colour: string;
    /**
     * The name, score, runs, range and best of population.
     */
    cells: [string, string, string, string, string];
}

export interface ScoreText {
    place: string;
    /**
     * None until its first games are played.
     */
    score: string | undefined;
    /**
     * The games behind it, until they are all played.
     */
    soFar: string | undefined;
    /**
     * As a share of the best in this game.
     */
    length: number;
    /**
     * How it compares with the score in its own maze.
     */
    kept: string;
}

export interface SightText {
    /**
     * The tiles around her in reading order: whether each is a wall, and whether it has food.
     */
    tiles: [[boolean, boolean], [boolean, boolean], [boolean, boolean], [boolean, boolean], [boolean, boolean], [boolean, boolean], [boolean, boolean], [boolean, boolean]];
    ghost: string;
    /**
     * Each network's output as text and as a number, and whether its move is made.
     */
    outputs: [[string, number, boolean], [string, number, boolean], [string, number, boolean], [string, number, boolean]];
}

export interface StoredRun {
    run: number;
    /**
     * A run is the same whoever trains it, so of two copies the one with more `Record::progress` is kept.
     */
    games: number;
    record: Uint8Array;
}

export interface TourText {
    /**
     * None unless a run of the rationality agent is watched.
     */
    stop: Stop | undefined;
    note: string;
    /**
     * Latest first: the move, walls, ghost, food, what happened and the score.
     */
    rows: [string, string, string, string, string, string][];
    /**
     * The samples so far for each network.
     */
    counts: [number, number, number, number];
    /**
     * A controller of the one-ghost game is watched.
     */
    hasEyes: boolean;
    /**
     * What it sees; none between games.
     */
    sight: SightText | undefined;
}

export interface TrainedRun {
    /**
     * The text of the controller file.
     */
    controller: string;
    games: number;
    ticks: number;
    fingerprint: string;
}

export interface UpdateText {
    story: string;
    /**
     * By name: `value`, `alpha`, `reward`, `gamma`, `next`, `lambda`, `later`, `target`, `error`,
     * `asked` (what the equation gives) and `after` (what the weights then give).
     */
    terms: [string, string][];
    /**
     * Why those last two differ; empty if they do not.
     */
    gap: string;
    weights: DataTable;
}

export interface WatchText {
    player: string;
    score: string;
    lives: number;
    tick: number;
    clock: string;
    /**
     * The move about to be made; empty at the end of a game.
     */
    direction: string;
    caption: string;
}

export type Action = "train" | "pause" | "restart" | "cancel" | { set: { key: string; value: string } } | { followLink: { link: string } } | { applySettings: { pairs: [string, string][]; pinned: boolean } } | { setGame: { pairs: [string, string][] } } | { setUp: { link: string } } | { launch: { link: string; live: boolean } } | { setPace: { pace: number } } | { setWorkers: { count: number } } | { watch: { player: string } } | { watchRun: { run: number } } | { watchSnapshot: { snapshot: number } } | "toggleBeside" | "nextGame" | "step" | "closeOpened" | { plot: { lane: string; axis: number; feature: string } } | { goTo: { stop: Stop } } | "togglePlay" | { steer: { direction: string } } | { race: { player: string } } | "learnFromAttempts" | "clearAttempts" | { loadAttempts: { text: string } } | { mergeAttempts: { text: string } } | { fillGallery: { pretrained: string[] } } | { testOnMazes: { exhibit: number } } | { watchExhibit: { exhibit: number; maze: number | undefined } } | { beginMarking: { seed: number; pretrained: string[] } } | { configureMarking: { game: string; seed: string; games: string } } | { setMarkingRules: { pairs: [string, string][] } } | { watchSubmission: { id: number } } | { removeSubmission: { id: number } } | "clearSubmissions" | "keepController" | { restore: { entry: Entry; runs: StoredRun[] } } | { mergeStored: { entry: Entry; runs: StoredRun[] } } | { renameEntry: { id: string; name: string } } | { forget: { id: string } } | { undoForget: { id: string } } | "saveFinished" | { answer: { ticket: number; answer: Uint8Array } } | { workerCrashed: { worker: number; message: string } } | "tick" | "saveNow";

export type Command = { kind: "work"; worker: number; ticket: number; helps: boolean; job: Uint8Array } | { kind: "endWorker"; worker: number } | { kind: "pushLink"; link: string } | { kind: "replaceLink"; link: string } | { kind: "loadExperiment"; id: string } | { kind: "rename"; id: string; name: string | undefined } | { kind: "save"; entry: Entry; runs: StoredRun[] } | { kind: "saveAttempts"; text: string } | { kind: "tell"; message: string };

export type EntryKind = "experiment" | "controller" | "marking";

export type Export = "curves" | "means" | "scores" | "svg" | "experiment" | "trials" | "weights";

export type Jump = "back" | "next" | "junction" | "pill" | "death";

export type Question = "against-rule" | "race" | "trend" | "cliffs" | "versus" | "luck" | "ratio" | "weakest";

export type Slide = "decision" | "update" | "generation";

export type State = "idle" | "training" | "paused" | "done";

export type Stop = "samples" | "networks" | "agent";


/**
 * A trained player.
 */
export class Controller {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    choose(game: Game): Direction;
    /**
     * Reads the text of a controller file.
     */
    static fromJson(text: string): Controller;
    toJson(): string;
    readonly fingerprint: string;
    /**
     * "ms-pacman", "one-ghost" or "mountain-car".
     */
    readonly game: string;
    /**
     * The maze it was trained on, or "mountain-car".
     */
    readonly maze: string;
    readonly name: string;
}

/**
 * One game of Ms. Pac-Man, or of the one-ghost game.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The legal moves, in the order up, right, down, left; none once the game is over. With one
     * ghost a move into a wall is legal, and leaves Pac-Man where she is.
     */
    moves(features?: string[]): Move[];
    constructor(options?: GameOptions);
    state(): GameState;
    /**
     * Plays one tick. If a wall is in the way, Pac-Man goes straight on if she can; with one ghost,
     * she stays.
     */
    step(direction: Direction): void;
}

export class MazeEditor {
    free(): void;
    [Symbol.dispose](): void;
    beginChange(): void;
    /**
     * Its value for the `maze` setting. Throws if it cannot be played.
     */
    name(): string;
    constructor(maze: string);
    /**
     * With the pen on the tile at that `column` and `row`.
     */
    paint(element: HTMLCanvasElement, column: number, row: number, is_mirrored: boolean): void;
    /**
     * Returns any notice of what the parser changed. Throws a message, and then has changed nothing.
     */
    paste(picture: string): string | undefined;
    static referenceRules(): string[];
    /**
     * A maze's name, or nothing for a blank one.
     */
    startFrom(maze: string): void;
    /**
     * `ends` are a column and a row, twice.
     */
    stroke(ends: Uint32Array | number[], symbol: string, is_mirrored: boolean): void;
    text(): MazeText;
    undo(): void;
}

export class Microscope {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Marks a sum by hand. Throws if it is no number.
     */
    byHand(typed: string): Outcome | undefined;
    download(): Download;
    /**
     * Returns whether that is a change.
     */
    focus(option?: number | null): boolean;
    goToStage(stage: number): void;
    /**
     * Throws a message, and then has changed nothing.
     */
    jump(jump: Jump): void;
    layerPixels(layer: number): Uint8Array | undefined;
    constructor(page: Page);
    /**
     * Returns where each move's label is, as shares across and down the canvas.
     */
    paintBoard(canvas: HTMLCanvasElement): Float64Array;
    /**
     * Returns where each move is, in the same way; nothing if there is no surface.
     */
    paintSurface(page: Page, element: HTMLCanvasElement): Float64Array;
    select(individual: number): void;
    show(slide: Slide): void;
    spread(): Outcome | undefined;
    text(): MicroscopeText;
    thumbnail(individual: number, width: number, height: number): Uint8Array | undefined;
    /**
     * Scores one more of the generation. Returns whether any are left.
     */
    work(): boolean;
}

/**
 * The page's state and painters. Part of the page, not of the library.
 */
export class Page {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * At a `speed` of 0 the boards stand still. Returns whether the page needs a refresh.
     */
    advanceGame(seconds: number, speed: number): boolean;
    /**
     * Throws if a file of so many bytes is not to be read.
     */
    static checkFileSize(bytes: number): void;
    /**
     * Throws if a library file of so many bytes is not to be read.
     */
    static checkLibrarySize(byte_count: number): void;
    /**
     * For the controller that a download would save. Throws if it has none.
     */
    controllerLink(): string;
    /**
     * Behind the chart with these `axes` or, with none, behind what has been learned.
     */
    dataTables(axes?: Axes | null): DataTable[];
    /**
     * From a file's first bytes.
     */
    static detectFileType(start: Uint8Array | number[]): "library" | "archive" | "text";
    /**
     * Throws a message for the user, and then has changed nothing.
     */
    dispatch(action: Action, seconds: number): void;
    download(): Download | undefined;
    exportAttempts(): Download;
    exportHomework(): Download;
    export(_export: Export, axes: Axes): Download;
    static figures(): FigureText[];
    fileStem(): string;
    /**
     * The settings as they are, or as they are by default.
     */
    form(defaults: boolean): Form;
    gallery(): ExhibitText[];
    /**
     * The experiment's or the marking's maze, and then the text of each of its rules.
     */
    gameSettings(is_marking: boolean): string[];
    homework(): HomeworkViewModel;
    static isMazeFile(name: string, text: string): boolean;
    link(): string;
    /**
     * Opens on the link's experiment or, if the link is wrong, on the default one.
     */
    constructor(link: string);
    /**
     * Throws a message for the user, and then has changed nothing.
     */
    open(text: string): void;
    /**
     * None until what it asks about has been played.
     */
    outcome(question: Question): Outcome | undefined;
    paintBoards(canvases: HTMLCanvasElement[], overlays: Overlays): void;
    /**
     * Returns what is at the pointer, if there is one.
     */
    paintCurves(canvas: HTMLCanvasElement, axes: Axes, x?: number | null, y?: number | null): Reading | undefined;
    paintErrors(canvas: HTMLCanvasElement): void;
    /**
     * A heat map, or with a `yaw` the 3D view.
     */
    paintSurface(canvas: HTMLCanvasElement, key: string, yaw?: number | null): void;
    /**
     * Splits a URL into its normalised query and fragment.
     */
    static parseAddress(text: string): Address;
    poster(axes: Axes): HTMLCanvasElement;
    static pretrainedPaths(): string[];
    static randomSeed(): number;
    static readLibrary(bytes: Uint8Array | number[]): LibraryFile;
    reasons(): ReasonsText | undefined;
    results(): ResultsText;
    setDark(is_dark: boolean): void;
    /**
     * What to fill in for a learner to start from the controller that a download would save.
     */
    startingFields(preset: string, keys: string[], values: string[]): Field[];
    /**
     * Empties `files`. Returns the paths of the rows that a different file replaced. Throws a
     * message, and then has changed nothing.
     */
    submit(files: SubmissionFiles): string[];
    takeCommands(): Command[];
    text(): PageText;
    tourText(): TourText;
    watchTexts(): WatchText[];
    static writeLibrary(library: LibraryFile): Uint8Array<ArrayBuffer>;
    /**
     * What the library calls the experiment on show.
     */
    readonly id: string;
    /**
     * Whether it is waiting on the clock or on a worker.
     */
    readonly isBusy: boolean;
    readonly isTraining: boolean;
    /**
     * The library's id for the marking; empty before one is begun.
     */
    readonly markingId: string;
    /**
     * Differs whenever another experiment or player is on show.
     */
    readonly subject: string;
}

/**
 * The files of one drop or choice. Each path begins with the name of what was dropped or chosen.
 */
export class SubmissionFiles {
    free(): void;
    [Symbol.dispose](): void;
    addDirectory(path: string[]): void;
    addFile(path: string[], bytes: Uint8Array | number[]): void;
    addUnreadable(path: string[], reason: string): void;
    /**
     * Throws for a file that is not to be read; the message is for `addUnreadable`.
     */
    static checkReadable(name: string, byte_count: number): void;
    /**
     * Whether a directory's member is to be left out, with all that is inside it.
     */
    static isSkipped(name: string): boolean;
    constructor();
    /**
     * After `addFile`, each of these needs a `setText` until there are no more.
     */
    peekUndecoded(): Uint8Array<ArrayBuffer> | undefined;
    setText(text: string): void;
}

/**
 * One job under way. Part of the page, not of the library.
 */
export class Work {
    free(): void;
    [Symbol.dispose](): void;
    finish(): Uint8Array;
    gather(parts: Uint8Array[], is_last: boolean): void;
    constructor(job: Uint8Array | number[]);
    /**
     * Returns its part of a batch, which waits for its crew's; nothing once it is over.
     */
    proceed(): Uint8Array | undefined;
    readonly isDue: boolean;
    readonly isLeader: boolean;
}

/**
 * Trains a preset, with any settings changed. It blocks, and plays training games only.
 */
export function train(options: TrainOptions): TrainedRun;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_controller_free: (a: number, b: number) => void;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly __wbg_mazeeditor_free: (a: number, b: number) => void;
    readonly __wbg_microscope_free: (a: number, b: number) => void;
    readonly __wbg_page_free: (a: number, b: number) => void;
    readonly __wbg_submissionfiles_free: (a: number, b: number) => void;
    readonly __wbg_work_free: (a: number, b: number) => void;
    readonly controller_choose: (a: number, b: number) => [number, number, number];
    readonly controller_fingerprint: (a: number) => [number, number];
    readonly controller_fromJson: (a: any) => [number, number, number];
    readonly controller_game: (a: number) => [number, number];
    readonly controller_maze: (a: number) => [number, number];
    readonly controller_name: (a: number) => [number, number];
    readonly controller_toJson: (a: number) => [number, number];
    readonly game_moves: (a: number, b: any) => [number, number, number, number];
    readonly game_new: (a: any) => [number, number, number];
    readonly game_state: (a: number) => [number, number, number];
    readonly game_step: (a: number, b: any) => [number, number];
    readonly mazeeditor_beginChange: (a: number) => void;
    readonly mazeeditor_name: (a: number) => [number, number, number, number];
    readonly mazeeditor_new: (a: number, b: number) => [number, number, number];
    readonly mazeeditor_paint: (a: number, b: any, c: number, d: number, e: number) => [number, number];
    readonly mazeeditor_paste: (a: number, b: number, c: number) => [number, number, number, number];
    readonly mazeeditor_referenceRules: () => [number, number];
    readonly mazeeditor_startFrom: (a: number, b: number, c: number) => [number, number];
    readonly mazeeditor_stroke: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly mazeeditor_text: (a: number) => [number, number, number];
    readonly mazeeditor_undo: (a: number) => void;
    readonly microscope_byHand: (a: number, b: number, c: number) => [number, number, number];
    readonly microscope_download: (a: number) => [number, number, number];
    readonly microscope_focus: (a: number, b: number) => number;
    readonly microscope_goToStage: (a: number, b: number) => void;
    readonly microscope_jump: (a: number, b: any) => [number, number];
    readonly microscope_layerPixels: (a: number, b: number) => [number, number];
    readonly microscope_new: (a: number) => number;
    readonly microscope_paintBoard: (a: number, b: any) => [number, number, number, number];
    readonly microscope_paintSurface: (a: number, b: number, c: any) => [number, number, number, number];
    readonly microscope_select: (a: number, b: number) => void;
    readonly microscope_show: (a: number, b: any) => [number, number];
    readonly microscope_spread: (a: number) => [number, number, number];
    readonly microscope_text: (a: number) => [number, number, number];
    readonly microscope_thumbnail: (a: number, b: number, c: number, d: number) => [number, number];
    readonly microscope_work: (a: number) => number;
    readonly page_advanceGame: (a: number, b: number, c: number) => number;
    readonly page_checkFileSize: (a: number) => [number, number];
    readonly page_checkLibrarySize: (a: number) => [number, number];
    readonly page_controllerLink: (a: number) => [number, number, number, number];
    readonly page_dataTables: (a: number, b: number) => [number, number, number, number];
    readonly page_detectFileType: (a: number, b: number) => [number, number];
    readonly page_dispatch: (a: number, b: any, c: number) => [number, number];
    readonly page_download: (a: number) => [number, number, number];
    readonly page_export: (a: number, b: any, c: any) => [number, number, number];
    readonly page_exportAttempts: (a: number) => [number, number, number];
    readonly page_exportHomework: (a: number) => [number, number, number];
    readonly page_figures: () => [number, number, number, number];
    readonly page_fileStem: (a: number) => [number, number];
    readonly page_form: (a: number, b: number) => [number, number, number];
    readonly page_gallery: (a: number) => [number, number, number, number];
    readonly page_gameSettings: (a: number, b: number) => [number, number];
    readonly page_homework: (a: number) => [number, number, number];
    readonly page_id: (a: number) => [number, number];
    readonly page_isBusy: (a: number) => number;
    readonly page_isMazeFile: (a: number, b: number, c: number, d: number) => number;
    readonly page_isTraining: (a: number) => number;
    readonly page_link: (a: number) => [number, number, number, number];
    readonly page_markingId: (a: number) => [number, number];
    readonly page_new: (a: number, b: number) => [number, number, number];
    readonly page_open: (a: number, b: number, c: number) => [number, number];
    readonly page_outcome: (a: number, b: any) => [number, number, number];
    readonly page_paintBoards: (a: number, b: number, c: number, d: any) => [number, number];
    readonly page_paintCurves: (a: number, b: any, c: any, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly page_paintErrors: (a: number, b: any) => [number, number];
    readonly page_paintSurface: (a: number, b: any, c: number, d: number, e: number, f: number) => [number, number];
    readonly page_parseAddress: (a: number, b: number) => [number, number, number];
    readonly page_poster: (a: number, b: any) => [number, number, number];
    readonly page_pretrainedPaths: () => [number, number];
    readonly page_randomSeed: () => [number, number, number];
    readonly page_readLibrary: (a: number, b: number) => [number, number, number];
    readonly page_reasons: (a: number) => [number, number, number];
    readonly page_results: (a: number) => [number, number, number];
    readonly page_setDark: (a: number, b: number) => void;
    readonly page_startingFields: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly page_subject: (a: number) => [number, number];
    readonly page_submit: (a: number, b: number) => [number, number, number, number];
    readonly page_takeCommands: (a: number) => [number, number, number, number];
    readonly page_text: (a: number) => [number, number, number];
    readonly page_tourText: (a: number) => [number, number, number];
    readonly page_watchTexts: (a: number) => [number, number, number, number];
    readonly page_writeLibrary: (a: any) => [number, number, number, number];
    readonly report_panics: () => void;
    readonly submissionfiles_addDirectory: (a: number, b: number, c: number) => [number, number];
    readonly submissionfiles_addFile: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly submissionfiles_addUnreadable: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly submissionfiles_checkReadable: (a: number, b: number, c: number) => [number, number];
    readonly submissionfiles_isSkipped: (a: number, b: number) => number;
    readonly submissionfiles_new: () => number;
    readonly submissionfiles_peekUndecoded: (a: number) => [number, number];
    readonly submissionfiles_setText: (a: number, b: number, c: number) => void;
    readonly train: (a: any) => [number, number, number];
    readonly work_finish: (a: number) => [number, number];
    readonly work_gather: (a: number, b: number, c: number, d: number) => void;
    readonly work_isDue: (a: number) => number;
    readonly work_isLeader: (a: number) => number;
    readonly work_new: (a: number, b: number) => [number, number, number];
    readonly work_proceed: (a: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
