//! The tour of the rationality algorithm.

use super::support::*;
use crate::actions::Action;
use crate::app::App;
use crate::board::tour::Stop;
use crate::text::tour::TourText;
use paclab_lab::formats::link;

#[test]
fn tour_replays_all_samples_and_advances_until_step_is_selected() {
    let mut app = App::new(link::read("preset=rationality").unwrap());
    let get_tour_step = |app: &App| TourText::of(app).stop.unwrap();
    advance_time(&mut app, 30, 10.0);
    let samples = u64::from(TourText::of(&app).counts.iter().sum::<u32>());
    assert_eq!(
        (get_tour_step(&app), samples),
        (Stop::Samples, train_to_completion("preset=rationality").tick_count())
    );

    dispatch_action(&mut app, Action::Train);
    let tour_steps = [3, 3, 4].map(|seconds| {
        advance_time(&mut app, seconds, 1.0);
        get_tour_step(&app)
    });
    assert_eq!(tour_steps, [Stop::Samples, Stop::Networks, Stop::Agent]);

    dispatch_action(&mut app, Action::Restart);
    dispatch_action(&mut app, Action::GoTo { stop: Stop::Networks });
    advance_time(&mut app, 20, 1.0);
    assert_eq!(get_tour_step(&app), Stop::Networks);
}
