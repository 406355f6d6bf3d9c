//! The integers that a sweep computes with, and its vector passes over them.

use std::ops::Add;

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};

use crate::game::{Rules, Score};

/// An integer that holds every score. The narrower it is, the more lanes a vector has.
pub(super) trait Lane: Copy + Ord + Add<Output = Self> + Into<i32> + Send + Sync {
    /// 512 bits of lanes: one register or several, as the processor has them.
    type Vector<S: Simd>: SimdBase<S, Element = Self> + Add<Output = Self::Vector<S>>;

    /// A dead end. It stays negative whatever points are added to it.
    const DEAD: Self;

    fn new(points: Score) -> Self;

    /// The answer that a lane stands for.
    #[inline(always)]
    fn score(self) -> Score {
        self.max(Self::new(0)).into() as Score
    }
}

impl Lane for i16 {
    type Vector<S: Simd> = i16x32<S>;

    const DEAD: i16 = i16::MIN;

    fn new(points: Score) -> i16 {
        points as i16
    }
}

impl Lane for i32 {
    type Vector<S: Simd> = i32x16<S>;

    const DEAD: i32 = i32::MIN;

    fn new(points: Score) -> i32 {
        points as i32
    }
}

/// Whether `i16` lanes will do.
pub(super) fn is_narrow(rules: &Rules) -> bool {
    rules.score_limit() <= i16::MAX as Score
}

/// The lowest and the highest of some lanes.
pub(super) fn extremes<L: Lane>(lanes: &[L]) -> (L, L) {
    dispatch!(Level::new(), _ => {
        let (mut low, mut high) = (lanes[0], lanes[0]);
        for &lane in lanes {
            (low, high) = (low.min(lane), high.max(lane));
        }
        (low, high)
    })
}

/// In how many lanes the answers differ.
pub(super) fn count_differences<L: Lane>(ours: &[L], theirs: &[L]) -> u32 {
    dispatch!(Level::new(), _ => {
        let (zero, mut count) = (L::new(0), 0);
        for (&ours, &theirs) in ours.iter().zip(theirs) {
            count += u32::from(ours.max(zero) != theirs.max(zero));
        }
        count
    })
}
