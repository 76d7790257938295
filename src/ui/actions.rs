//! What the page asks of the app, and what the app asks of the page in return.

use super::board::tour::Stop;
use super::library::{Entry, StoredRun};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Starts, or goes on after a pause.
    Train,
    Pause,
    /// Trains again from the start, on the same seeds.
    Restart,
    /// Stops and clears. What was done stays in the library.
    Cancel,
    /// Changes the `seed` or the `runs`.
    Set {
        key: String,
        value: String,
    },
    FollowLink {
        link: String,
    },
    /// Keys and values, as in a link. With `pinned`, the present conditions stay beside the new.
    ApplySettings {
        pairs: Vec<(String, String)>,
        pinned: bool,
    },
    /// Gives every condition this maze and these rules.
    SetGame {
        pairs: Vec<(String, String)>,
    },
    /// Sets up the experiment of a link, on the present seed, without any results from the library.
    SetUp {
        link: String,
    },
    /// The same, and trains it. Unless it is to be watched `live`, the library's results come back.
    Launch {
        link: String,
        live: bool,
    },
    /// Training games a second for each condition; 0 is as fast as it can.
    SetPace {
        pace: u32,
    },
    SetWorkers {
        count: usize,
    },

    /// The key of a lane, or the name of a baseline.
    Watch {
        player: String,
    },
    WatchRun {
        run: usize,
    },
    /// A place among the watched run's snapshots.
    WatchSnapshot {
        snapshot: usize,
    },
    /// Keeps the watched player on a second board, or takes that board away.
    ToggleBeside,
    NextGame,
    Step,
    CloseOpened,
    /// Puts a feature on a lane's surface: across (0) or up (1).
    Plot {
        lane: String,
        axis: usize,
        feature: String,
    },
    /// Shows one of the rationality agent's three stages.
    GoTo {
        stop: Stop,
    },

    /// Gives the board to the user, or takes it back.
    TogglePlay,
    Steer {
        direction: String,
    },
    /// The key of a lane or the name of a baseline; empty for nobody.
    Race {
        player: String,
    },
    /// Trains the four networks on the user's games, and on as many random ones.
    LearnFromAttempts,
    ClearAttempts,
    /// What the browser holds, which another tab may have changed.
    LoadAttempts {
        text: String,
    },

    /// From an imported library.
    MergeAttempts {
        text: String,
    },

    /// With the text of each pretrained controller's file.
    FillGallery {
        pretrained: Vec<String>,
    },
    TestOnMazes {
        exhibit: usize,
    },
    /// In its own maze, or in one of the four.
    WatchExhibit {
        exhibit: usize,
        maze: Option<usize>,
    },

    /// With a random seed for a new marking, and the text of each pretrained controller's file.
    BeginMarking {
        seed: u32,
        pretrained: Vec<String>,
    },
    ConfigureMarking {
        game: String,
        seed: String,
        games: String,
    },
    /// Gives the marking this maze and these rules.
    SetMarkingRules {
        pairs: Vec<(String, String)>,
    },
    /// One of the homework's files, in the teacher's game.
    WatchSubmission {
        id: usize,
    },
    RemoveSubmission {
        id: usize,
    },
    ClearSubmissions,

    /// Puts the controller that a download would save in the library.
    KeepController,
    /// Opens an entry of the library.
    Restore {
        entry: Entry,
        runs: Vec<StoredRun>,
    },
    /// Answers `Command::LoadExperiment`.
    MergeStored {
        entry: Entry,
        runs: Vec<StoredRun>,
    },
    RenameEntry {
        id: String,
        name: String,
    },
    /// An entry has been deleted from the library.
    Forget {
        id: String,
    },
    UndoForget {
        id: String,
    },
    /// A `Command::Save` has been committed, or has failed.
    SaveFinished,

    Answer {
        ticket: u32,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
        answer: Vec<u8>,
    },
    WorkerCrashed {
        worker: usize,
        message: String,
    },
    /// Only lets time pass.
    Tick,
    /// The page may be about to close.
    SaveNow,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Command {
    /// Starts the worker if it is not running.
    Work {
        worker: usize,
        ticket: u32,
        /// A crew's jobs come together: its helpers' in order, and then its leader's.
        helps: bool,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
        job: Vec<u8>,
    },
    EndWorker {
        worker: usize,
    },
    PushLink {
        link: String,
    },
    ReplaceLink {
        link: String,
    },
    /// Is answered only if the library has that entry.
    LoadExperiment {
        id: String,
    },
    Rename {
        id: String,
        name: Option<String>,
    },
    Save {
        entry: Entry,
        runs: Vec<StoredRun>,
    },
    SaveAttempts {
        text: String,
    },
    Tell {
        message: String,
    },
}
