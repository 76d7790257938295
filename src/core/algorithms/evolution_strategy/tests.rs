//! Selection, mutation and crossover.

use super::EsConfig;
use crate::models::AnyModel;
use crate::test_support::*;
use crate::training::Individual;

fn parse_es_config(overrides: &str) -> EsConfig {
    parse_algorithm(&format!("preset=es-mlp&{overrides}"))
}

#[test]
fn survivors_are_copied_exactly_and_each_has_mutated_child() {
    let population: Vec<_> = (0..6).map(|i| create_corner_table([i as f32 * 10.1; 4])).collect();
    let evaluated = population.iter().cloned().zip([5., 9., 1., 7., 9., 2.]);
    let individuals =
        evaluated.map(|(genotype, fitness)| Individual { genotype, learned: None, fitness });
    let config = parse_es_config("parents=3&offspring=3&sigma=0.1");
    let parents =
        config.select_parents(individuals.collect()).into_iter().map(|parent| parent.genotype);
    let next = config.add_offspring(parents.collect(), &mut create_rng());
    for (rank, survivor) in [1, 4, 3].into_iter().enumerate() {
        assert_eq!(next[rank].compute_fingerprint(), population[survivor].compute_fingerprint());
        for (child, parent) in next[3 + rank].weights().iter().zip(population[survivor].weights()) {
            assert!(*child != parent && (child - parent).abs() < 0.5);
        }
    }
    assert_eq!(next.len(), 6);
}

#[test]
fn crossover_mixes_weights_of_two_parents() {
    let parents = vec![create_corner_table([1.0; 4]), create_corner_table([2.0; 4])];
    let count_mixed_children = |crossover| {
        let config =
            parse_es_config(&format!("parents=2&offspring=400&sigma=0&crossover={crossover}"));
        let children = config.add_offspring(parents.clone(), &mut create_rng());
        assert!(children.iter().flat_map(AnyModel::weights).all(|w| w == 1.0 || w == 2.0));
        children.iter().filter(|child| !parents.contains(child)).count()
    };
    // With probability 1/8, crossover takes all four weights from the same parent.
    assert!(
        count_mixed_children(0.0) == 0
            && (150..200).contains(&count_mixed_children(0.5))
            && (330..370).contains(&count_mixed_children(1.0))
    );
}
