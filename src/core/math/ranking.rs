//! The only sort: each instantiation of one adds to the wasm's size.

/// Returns the indices of `scores` in descending order. Ties keep their order.
#[inline(never)]
fn argsort_descending(scores: &[f64]) -> Vec<usize> {
    let mut indices: Vec<_> = (0..scores.len()).collect();
    indices.sort_unstable_by(|&a, &b| scores[b].total_cmp(&scores[a]).then(a.cmp(&b)));
    indices
}

/// Returns `items` in descending order of their `scores`. Ties keep their order.
pub fn sort_by_score<T>(items: Vec<T>, scores: &[f64]) -> impl Iterator<Item = T> + use<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    argsort_descending(scores).into_iter().filter_map(move |index| items[index].take())
}
