//! A weighted Gram matrix. Libraries' matrix products use fused multiply-add where it exists, and
//! so give other bits in wasm.

use nalgebra::DMatrix;
use wide::f32x4;

const LANES: usize = 4;
/// Vectors are buffered in batches of this size, so that a tile's sums stay in registers.
const BATCH: usize = 64;
/// A tile of the result is one SIMD vector wide, and this many tall.
const TILE: usize = 2;

#[derive(Debug)]
pub(crate) struct Gram {
    size: usize,
    /// The buffered vectors times the square roots of their weights, by chunk of four entries.
    buffer: Vec<[f32x4; BATCH]>,
    count: usize,
    /// Column by column; only the lower triangle is summed.
    sums: Vec<f32x4>,
}

impl Gram {
    pub(crate) fn new(size: usize) -> Self {
        let chunk_count = size.div_ceil(LANES).next_multiple_of(TILE);
        let sums = vec![f32x4::ZERO; chunk_count * chunk_count * LANES];
        Self { size, buffer: vec![[f32x4::ZERO; BATCH]; chunk_count], count: 0, sums }
    }

    pub(crate) fn add(&mut self, vector: &[f32], weight: f32) {
        let (chunks, rest) = vector.as_chunks::<LANES>();
        let last = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(0.0));
        for (chunk, &entries) in self.buffer.iter_mut().zip(chunks.iter().chain([&last])) {
            chunk[self.count] = f32x4::from_array(entries) * weight.sqrt();
        }
        self.count += 1;
        if self.count == BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let (chunk_count, count) = (self.buffer.len(), std::mem::take(&mut self.count));
        for (column_chunk, columns) in self.buffer.iter().enumerate() {
            let tiles = self.buffer.as_chunks::<TILE>().0.iter().enumerate();
            for (row_tile, rows) in tiles.skip(column_chunk / TILE) {
                let mut tile = [[f32x4::ZERO; TILE]; LANES];
                for (vector, columns) in columns[..count].iter().enumerate() {
                    for (sums, &entry) in tile.iter_mut().zip(columns.as_array()) {
                        sums.iter_mut()
                            .zip(rows)
                            .for_each(|(sum, row)| *sum += row[vector] * entry);
                    }
                }
                for (lane, sums) in tile.iter().enumerate() {
                    let totals = &mut self.sums
                        [(column_chunk * LANES + lane) * chunk_count + row_tile * TILE..];
                    totals.iter_mut().zip(sums).for_each(|(total, &sum)| *total += sum);
                }
            }
        }
    }

    /// Returns the lower triangle, which is all that a Cholesky decomposition reads.
    pub(crate) fn finish(mut self) -> DMatrix<f32> {
        self.flush();
        let chunk_count = self.buffer.len();
        DMatrix::from_fn(self.size, self.size, |row, column| {
            self.sums[column * chunk_count + row / LANES].as_array()[row % LANES]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn result_equals_naive_sum_at_any_size() {
        for (size, count) in [(1, 1), (4, 64), (8, 3), (13, 200), (161, 70)] {
            let entry = |vector: usize, index: usize| ((vector * 7 + index * 3) % 11) as f32 - 5.0;
            let weight = |vector: usize| [1.0, 4.0, 9.0][vector % 3];
            let mut gram = Gram::new(size);
            for v in 0..count {
                gram.add(&(0..size).map(|index| entry(v, index)).collect::<Vec<_>>(), weight(v));
            }
            let gram = gram.finish();
            for (row, column) in (0..size).flat_map(|row| (0..=row).map(move |c| (row, c))) {
                let terms = (0..count).map(|v| weight(v) * entry(v, row) * entry(v, column));
                assert_eq!(gram[(row, column)], terms.sum::<f32>());
            }
        }
    }
}
