//! Controller panels, snapshots and the comparison board.

use super::support::*;
use crate::actions::Action;
use crate::text::watch::WatchText;
use paclab_core::formatting::format_integer;
use paclab_lab::formats::controller_file::ControllerFile;

#[test]
fn evolution_panel_shows_evaluation_score_and_best_fitness() {
    let page = PageFixture::start_training("preset=es-mlp&games=600").run_to_completion();
    let (record, text) = (&page.app.study().records()[0], &page.get_view_model().lanes[0]);
    let best_fitness = format_integer(record.points[3].training_score.unwrap());
    assert_eq!(text.note, format!("Best of population: {best_fitness} in 5 games"));
    assert_eq!(text.score, record.score().unwrap().to_string());
}

#[test]
fn snapshot_matches_shorter_run_and_plays_on_comparison_board() {
    let mut page =
        PageFixture::start_training("preset=td-mlp&runs=2&seed=4&games=200").run_to_completion();
    page.dispatch(Action::WatchRun { run: 1 });
    page.dispatch(Action::ToggleBeside);
    page.dispatch(Action::WatchSnapshot { snapshot: 5 });
    let expected_file =
        ControllerFile::from_run(&train_to_completion("preset=td-mlp&seed=5&games=5"));
    assert_eq!(page.app.stage.downloadable(), Some(&expected_file));
    let get_boards = |page: &PageFixture| WatchText::all(&page.app.stage);
    let players: Vec<_> = get_boards(&page).into_iter().map(|board| board.player).collect();
    assert_eq!(players, ["TD network, run 2, after 5 games", "TD network, run 2, after 200 games"]);

    // With the same policy on both boards, the episodes are identical at every step.
    page.dispatch(Action::WatchRun { run: 1 });
    for _ in 0..3_000 {
        page.dispatch(Action::Step);
        let [first, second] = &get_boards(&page)[..] else { panic!() };
        assert_eq!((&first.caption, &first.clock), (&second.caption, &second.clock));
    }
    assert!(page.app.stage.watch.game_index > 0);
}

#[test]
fn opened_controller_persists_across_restart() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=200");
    page.app.open(include_str!("../../../tests/fixtures/version-1-table.json")).unwrap();
    page.dispatch(Action::Restart);
    let text = page.run_to_completion().get_view_model();
    assert_eq!(
        (&*text.lanes[1].key, &*text.lanes[1].basis, text.games),
        ("opened", "1,000 fresh games", 200.0)
    );
}
