//! What the unit tests share.

use fearless_simd::{Level, Simd};
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

/// Every instruction set that this processor can run.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut)]
    let mut levels = vec![Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_sse4_2().map(Simd::level));
        levels.extend(best.as_avx2().map(Simd::level));
    }
    levels.sort_by_key(|level| format!("{level:?}"));
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

/// The same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A case as text with these line ends, and perhaps with one byte replaced.
pub fn damaged(case: &impl ToString, line_end: &str, damage: Option<(Index, u8)>) -> Vec<u8> {
    let mut bytes = case.to_string().replace('\n', line_end).into_bytes();
    if let Some((place, byte)) = damage {
        *place.get_mut(&mut bytes) = byte;
    }
    bytes
}
