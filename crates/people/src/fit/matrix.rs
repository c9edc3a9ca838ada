//! The little linear algebra that a fit of a dozen habits needs.

/// Symmetric and positive definite.
#[derive(Clone)]
pub(super) struct Matrix(Vec<Vec<f64>>);

impl Matrix {
    pub(super) fn diagonal(size: usize, value: f64) -> Self {
        let row = |at| (0..size).map(|column| if column == at { value } else { 0.0 }).collect();
        Self((0..size).map(row).collect())
    }

    /// Adds the product of a vector with itself.
    pub(super) fn add_square(&mut self, vector: &[f64]) {
        for (row, factor) in self.0.iter_mut().zip(vector) {
            row.iter_mut().zip(vector).for_each(|(sum, other)| *sum += factor * other);
        }
    }

    pub(super) fn times(&self, vector: &[f64]) -> Vec<f64> {
        self.0.iter().map(|row| dot(row, vector)).collect()
    }

    /// The vector that it turns into `product`. Such a matrix needs no pivoting.
    pub(super) fn solve(&self, product: &[f64]) -> Vec<f64> {
        let (mut rows, mut right) = (self.0.clone(), product.to_vec());
        for at in 0..rows.len() {
            let pivot = rows[at].clone();
            for other in (0..rows.len()).filter(|&other| other != at) {
                let factor = rows[other][at] / pivot[at];
                rows[other].iter_mut().zip(&pivot).for_each(|(own, by)| *own -= factor * by);
                right[other] -= factor * right[at];
            }
        }
        (0..rows.len()).map(|at| right[at] / rows[at][at]).collect()
    }
}

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
