//! Released links, and links that embed a pretrained controller.

use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::link;
use paclab_test_support::*;

#[test]
fn released_links_train_to_same_weights() {
    for (link, fingerprint) in [
        ("preset=td-table&seed=3&games=200&maze=pacman", "7894530af3b2df71"),
        ("preset=td-mlp&seed=3&games=200&maze=ms-pacman-1&hidden=9", "d0ce431e7ec2a203"),
        ("preset=es-mlp&seed=3&games=450&maze=ms-pacman-2", "41c4c0f6312fb00e"),
    ] {
        assert_eq!(
            train_to_completion(link).controller().model.compute_fingerprint(),
            fingerprint,
            "{link}"
        );
    }
}

#[test]
fn small_controller_round_trips_through_link() {
    for preset in ["es-mlp", "champion", "rationality", "car-mlp"] {
        let file = ControllerFile { name: "Ann & Bo = <b>+1%".into(), ..load_pretrained(preset) };
        let link = link::write_controller(&file).unwrap();
        assert_eq!(link::read_controller(&format!("#{link}&seed=4")).unwrap(), Some(file));
        assert_eq!(link::read(&link).unwrap(), link::read("seed=1").unwrap());
        assert_error_contains(link::read_controller(&link[..500]), "controller: the file is");
    }
    assert_error_contains(link::write_controller(&load_pretrained("es-table")), "too many weights");
}
