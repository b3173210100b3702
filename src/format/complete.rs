//! The header of a complete table.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::preamble::{KindCode, check_len, seal, unseal};
use super::{Defect, FormatError, HEADER_LEN, Recipe};
use crate::index::{Indexer, UNREACHABLE};
use crate::parallel;
use crate::puzzle::{Metric, Shape};

/// The cells that a view has room for, and the views of each orientation. The format fixes it.
const VIEW_CELLS: usize = 16;

/// What a header says about its table.
#[derive(Debug, Clone)]
pub(crate) struct Header {
    /// As it was asked for. The transposed shape has the same planes.
    pub(crate) shape: Shape,
    pub(crate) metric: Metric,
    pub(crate) indexer: Indexer,
    pub(crate) data_checksum: u32,
    /// For each plane, the number of boards at each distance.
    pub(crate) counts: Vec<Vec<u64>>,
}

/// The header after the preamble, field for field as it is in the file.
#[derive(Serialize, Deserialize, PartialEq)]
struct Body {
    rows: u8,
    columns: u8,
    /// An explicit number, because bincode would store an enum by the order of its variants.
    metric: u8,
    planes: u8,
    data_checksum: u32,
    plane_len: u64,
    /// By the goal's blank: for boards of this shape, then for their transposes.
    views: [[StoredView; VIEW_CELLS]; 2],
    counts: Vec<Vec<u64>>,
}

#[derive(Serialize, Deserialize, PartialEq, Default)]
struct StoredView {
    order: [u8; VIEW_CELLS],
    plane: u16,
    parity: u16,
}

impl Header {
    /// Works out the header of `data`, which holds the planes.
    pub(crate) fn describe(
        shape: Shape,
        metric: Metric,
        indexer: Indexer,
        data: &[u8],
        threads: usize,
    ) -> Self {
        let planes = data.chunks(indexer.plane_len());
        Self {
            shape,
            metric,
            data_checksum: crc32fast::hash(data),
            counts: planes.map(|plane| histogram(plane, threads)).collect(),
            indexer,
        }
    }

    /// Reads the header of `file`, and checks it and the file's length.
    pub(crate) fn read(file: &[u8]) -> Result<Self, FormatError> {
        let body: Body = unseal(file, KindCode::Complete)?;
        let (shape, indexer) = Shape::new(body.rows.into(), body.columns.into())
            .ok()
            .and_then(|shape| Some((shape, Indexer::new(shape)?)))
            .ok_or(Defect::Header("no table has its shape"))?;
        let metric = match body.metric {
            0 => Metric::Single,
            1 => Metric::Multi,
            _ => return Err(Defect::Header("its metric is unknown").into()),
        };
        let header = Self {
            shape,
            metric,
            indexer,
            data_checksum: body.data_checksum,
            counts: body.counts.clone(),
        };
        if header.body() != body || !header.counts_fill_the_planes() {
            return Err(Defect::Header("it does not fit its own shape").into());
        }
        check_len(file, HEADER_LEN + header.indexer.data_len())
            .map_err(|defect| defect.in_table(header.recipe()))?;
        Ok(header)
    }

    pub(crate) fn recipe(&self) -> Recipe {
        Recipe::complete(self.shape, self.metric)
    }

    pub(crate) fn to_bytes(&self) -> [u8; HEADER_LEN] {
        seal(KindCode::Complete, &self.body())
    }

    fn counts_fill_the_planes(&self) -> bool {
        let fills_plane = |counts: &Vec<u64>| {
            let total: u128 = counts.iter().copied().map(u128::from).sum();
            total == self.indexer.plane_len() as u128 && counts.len() <= usize::from(UNREACHABLE)
        };
        self.counts.len() == self.indexer.plane_count() && self.counts.iter().all(fills_plane)
    }

    fn body(&self) -> Body {
        let stored_view = |shape: Shape, goal_blank: usize| {
            if goal_blank >= shape.cells() {
                return StoredView::default();
            }
            let view = self.indexer.view(shape, goal_blank);
            StoredView {
                order: view.order,
                plane: view.plane.into(),
                parity: view.parity,
            }
        };
        Body {
            rows: self.shape.rows() as u8,
            columns: self.shape.columns() as u8,
            metric: match self.metric {
                Metric::Single => 0,
                Metric::Multi => 1,
            },
            planes: self.indexer.plane_count() as u8,
            data_checksum: self.data_checksum,
            plane_len: self.indexer.plane_len() as u64,
            views: [self.shape, self.shape.transposed()]
                .map(|shape| std::array::from_fn(|cell| stored_view(shape, cell))),
            counts: self.counts.clone(),
        }
    }
}

/// The number of entries with each value, up to the greatest.
fn histogram(plane: &[u8], threads: usize) -> Vec<u64> {
    let total = Mutex::new([0; 256]);
    parallel::for_each(threads, plane.chunks(1 << 22), |part| {
        // Neighbouring entries are often equal, and one tally would wait on its own last store.
        let mut tallies = [[0u32; 256]; 4];
        for entries in part.chunks(4) {
            for (tally, &distance) in tallies.iter_mut().zip(entries) {
                tally[usize::from(distance)] += 1;
            }
        }
        for (distance, count) in parallel::lock(&total).iter_mut().enumerate() {
            *count += tallies
                .iter()
                .map(|tally| u64::from(tally[distance]))
                .sum::<u64>();
        }
    });
    let total = parallel::lock(&total);
    let len = total
        .iter()
        .rposition(|&count| count > 0)
        .map_or(0, |greatest| greatest + 1);
    total[..len].to_vec()
}
