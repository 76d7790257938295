//! One learner, stopped and taken a step at a time: a decision, a TD update or a generation. It works
//! on a copy, so the run is never changed.

mod anatomy;
mod brood;
mod brood_text;
mod decision;
mod update_text;
mod updates;

use crate::app::App;
use crate::board::pilot::Pilot;
use crate::board::play::Play;
use crate::board::policy::is_repeating_action;
use crate::board::watch::Watch;
use crate::error::create_error;
use crate::stage::lane::Lane;
use crate::text::watch::WatchText;
pub use anatomy::{Anatomy, layer_pixels};
pub use brood::Brood;
use brood_text::BroodText;
pub use decision::Decision;
use decision::DecisionText;
use paclab_core::algorithms::td::TdConfig;
use paclab_core::formatting::{format_game_count, truncate_text};
use paclab_core::{AnyPolicy, Controller, Result, Run, RunConfig};
use paclab_lab::experiments::MAX_NAME_CHARS;
use paclab_lab::formats::controller_file::ControllerFile;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
pub use update_text::{Sums, UpdateText};
pub use updates::Updates;

const MOST_STEPS_BACK: usize = 1_000;
/// A jump gives up after so many decisions.
const LONGEST_JUMP: usize = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Slide {
    Decision,
    Update,
    Generation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Jump {
    Back,
    Next,
    Junction,
    Pill,
    /// In Mountain Car, the goal.
    Death,
}

#[derive(Debug)]
pub struct Microscope {
    pub slide: Slide,
    /// The candidate move under the pointer.
    pub focus: Option<usize>,
    title: String,
    watch: Watch,
    earlier: VecDeque<Watch>,
    pub updates: Option<Updates>,
    pub brood: Option<Brood>,
}

/// The lane's run where it stands, if it was saved there.
fn run_of(app: &App, lane: &Lane) -> Option<Run> {
    let pick = lane.pick?;
    let saved = app.study().records()[pick.run].progress.state.clone();
    Run::resume(
        app.experiment().get_run_config(pick.run),
        saved.filter(|_| pick.point.is_none())?.0,
    )
    .ok()
}

impl Microscope {
    /// On the watched controller or, while a fixed rule or a person plays, the first learner.
    pub fn of(app: &App) -> Self {
        let stage = &app.stage;
        let lane = stage.lane(&stage.watched).unwrap_or(&stage.lanes()[0]);
        // A file that was edited, or moved to another maze, is no longer what its settings train.
        let fits = |settings: &RunConfig| {
            let blank = lane.controller().model.map_weights(|_| 0.0);
            let ours = Controller { model: blank, ..*lane.controller() };
            settings.environment_config() == lane.file.environment
                && settings.create_controller(settings.create_zeroed_model()) == ours
        };
        let own = || lane.file.run_config.clone().filter(fits);
        let settings = lane.pick.map(|pick| app.experiment().get_run_config(pick.run)).or_else(own);
        let run = run_of(app, lane);
        let (controller, games) = match &run {
            Some(run) => (run.controller().clone(), run.episode_count()),
            None => (
                lane.controller().clone(),
                lane.file.run_config.as_ref().map_or(0, |s| s.episode_limit),
            ),
        };
        let player = AnyPolicy::Controller(controller.clone());
        let mut watch = Watch::new(player.clone(), lane.file.environment, stage.watch.seed);
        if lane.key == stage.watched && matches!(stage.watch.pilot, Pilot::Machine(_)) {
            watch = stage.watch.clone();
            watch.hand_over(player);
        }
        watch.waits = false;
        let title = match lane.pick {
            Some(_) if games > 0 => format!("{} after {}", lane.title, format_game_count(games)),
            _ => lane.description(),
        };
        let (slide, earlier) = (Slide::Decision, VecDeque::new());
        let mut scope =
            Self { slide, focus: None, title, watch, earlier, updates: None, brood: None };
        scope.settle();
        settings.inspect(|settings| scope.mount(settings, games, controller, run));
        scope
    }

    fn mount(
        &mut self,
        settings: &RunConfig,
        games: u32,
        controller: Controller,
        run: Option<Run>,
    ) {
        let learner = settings.get_phase_config(games).into_owned();
        if let Some(td) = learner.algorithm.downcast_ref::<TdConfig>() {
            self.updates = Some(Updates::of_run(&learner, td.clone(), games, controller.model));
        } else if learner.algorithm.population().is_some() {
            // No population is kept with a snapshot or a file, so there it is the run's first.
            let run = run.or_else(|| {
                (settings.pretraining_episode_count == 0).then(|| Run::new(settings.clone()))
            });
            self.brood = run.and_then(|run| Some(Brood::new(learner, run.clone_generation()?)));
            self.updates = self.brood.as_ref().and_then(Brood::updates);
        }
    }

    pub fn slides(&self) -> Vec<Slide> {
        let more = [
            self.updates.as_ref().map(|_| Slide::Update),
            self.brood.as_ref().map(|_| Slide::Generation),
        ];
        [Slide::Decision].into_iter().chain(more.into_iter().flatten()).collect()
    }

    pub fn show(&mut self, slide: Slide) {
        if self.slides().contains(&slide) {
            (self.slide, self.focus) = (slide, None);
        }
        if self.slide == Slide::Generation {
            self.change_brood(|_| ());
        }
    }

    /// Whoever is then selected takes the board.
    pub fn change_brood(&mut self, change: impl FnOnce(&mut Brood)) {
        let Some(brood) = &mut self.brood else { return };
        change(brood);
        if brood.title() != self.title {
            let Watch { world, seed, .. } = self.watch;
            self.watch = Watch::new(AnyPolicy::Controller(brood.controller()), world, seed);
            (self.title, self.updates, self.focus) = (brood.title(), brood.updates(), None);
            self.earlier.clear();
        }
    }

    pub fn jump(&mut self, jump: Jump) -> Result<()> {
        self.focus = None;
        if let Some(updates) = self.updates.as_mut().filter(|_| self.slide == Slide::Update) {
            return updates.jump(jump);
        }
        let before = self.watch.clone();
        if jump == Jump::Back {
            self.watch = self.earlier.pop_back().unwrap_or(before);
        } else if (0..LONGEST_JUMP).any(|_| self.decide_once(jump)) {
            self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(MOST_STEPS_BACK));
            self.earlier.push_back(before);
        } else {
            self.watch = before;
            return Err(create_error("none comes in the games ahead"));
        }
        Ok(())
    }

    /// Returns whether the `jump` ends here. One to a pill or a death ends at the decision before it.
    fn decide_once(&mut self, jump: Jump) -> bool {
        self.watch.step();
        self.settle();
        let coming = || Decision::of(&self.watch).outcome();
        match jump {
            Jump::Back | Jump::Next => true,
            Jump::Junction => self.watch.play.is_at_junction(),
            Jump::Pill => coming().is_some_and(|taken| taken.events.ate_pill),
            Jump::Death => coming().is_some_and(|taken| taken.is_terminal),
        }
    }

    /// Plays out the present stride, in which nothing is decided.
    fn settle(&mut self) {
        while matches!(&self.watch.play, Play::Maze(play) if play.next.is_some() && is_repeating_action(controller_of(&self.watch), &play.game().to_borrowed()))
        {
            self.watch.step();
        }
        self.watch.hold_still();
    }

    fn updates_on_show(&self) -> Option<&Updates> {
        self.updates.as_ref().filter(|_| self.slide == Slide::Update)
    }

    pub fn board(&self) -> &Watch {
        self.updates_on_show().map_or(&self.watch, |updates| &updates.board)
    }

    pub fn decision(&self) -> Decision {
        Decision::of(self.board())
    }

    /// The weights on show; under a TD update, those before it.
    pub fn controller(&self) -> Controller {
        self.updates_on_show()
            .map_or_else(|| controller_of(&self.watch).clone(), Updates::controller)
    }

    pub fn file(&self) -> ControllerFile {
        let name = self.updates_on_show().map_or(self.title.clone(), Updates::file_name);
        let name = truncate_text(&name, MAX_NAME_CHARS - 1);
        ControllerFile {
            name,
            environment: self.board().world,
            controller: self.controller(),
            run_config: None,
        }
    }

    pub fn text(&self) -> MicroscopeText {
        let (decision, updates) = (self.decision(), self.updates_on_show());
        let focused = self.focus.and_then(|focus| decision.options.get(focus));
        let option = focused.or(decision.chosen().filter(|_| updates.is_none()));
        let (subject, probe) = match (option, updates.and_then(Updates::update)) {
            (Some(option), _) => (format!("the move {}", option.name), Some(option.probe)),
            (None, update) => ("s, before the update".into(), update.map(|update| update.features)),
        };
        let after = updates.filter(|_| focused.is_none()).map(Updates::values_after);
        let (controller, task) = (self.controller(), self.board().world.id());
        MicroscopeText {
            title: self.title.clone(),
            task: task.name(),
            slide: self.slide,
            slides: self.slides(),
            can_go_back: updates.map_or(!self.earlier.is_empty(), Updates::can_go_back),
            board: WatchText::of(self.board(), updates.map(Updates::moment).unwrap_or_default()),
            anatomy: probe
                .map(|probe| Anatomy::of(&controller, task, &probe, &subject, after.as_ref())),
            decision: decision.text(self.focus),
            update: updates.and_then(UpdateText::of),
            brood: self
                .brood
                .as_ref()
                .filter(|_| self.slide == Slide::Generation)
                .map(BroodText::of),
        }
    }
}

fn controller_of(watch: &Watch) -> &Controller {
    match &watch.pilot {
        Pilot::Machine(AnyPolicy::Controller(controller)) => controller,
        _ => unreachable!("only controllers come under the microscope"),
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MicroscopeText {
    pub title: String,
    pub task: &'static str,
    pub slide: Slide,
    pub slides: Vec<Slide>,
    pub can_go_back: bool,
    pub board: WatchText,
    pub decision: DecisionText,
    /// None at the end of a game.
    pub anatomy: Option<Anatomy>,
    pub update: Option<UpdateText>,
    pub brood: Option<BroodText>,
}
