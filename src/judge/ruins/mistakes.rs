//! The catalogue of mistakes in ruins, each as a deviation from the official [`Rules`].

use super::Rung;
use crate::grid::{Cells, Position, Rotation};
use crate::judge;
use crate::ruins::rules::{DeadTurn, Haul, Official, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    VisitOnPop(Scan),
    DiagonalNeighbours,
    GroupsOfTwo,
    GroupsOfFour,
    OneRelicOnly { largest: bool },
    Rotate90Only,
    TooFewCentres { last_row: usize, last_col: usize },
    RefillFromTop,
    RefillByRow { from_bottom: bool },
    NoChain,
    ChooseByChainTotal,
    TieRowBeforeColumn,
    TieLastCentre(Scan),
    TieLargestAngle { counter_clockwise: bool },
    TieAngleAfterCentre,
    WallRestartsEachTurn,
    StopAfterFirstTurn,
    NoStop { prints_zero: bool },
    ZeroForLastTurn { until_turn_k: bool },
}

/// The order in which nested loops visit cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scan {
    ByRow,
    ByColumn,
}

/// A decision that a program makes in only one way.
#[derive(PartialEq)]
enum Slot {
    Counting,
    Neighbours,
    SmallestRelic,
    Angles,
    Centres,
    RefillOrder,
    Chaining,
    Appraisal,
    CentreOrder,
    AngleOrder,
    TiePriority,
    Wall,
    Ending,
}

use Mistake::*;

impl judge::Mistake for Mistake {
    type Rung = Rung;

    const ALL: &[Self] = &[
        VisitOnPop(Scan::ByRow),
        VisitOnPop(Scan::ByColumn),
        DiagonalNeighbours,
        GroupsOfTwo,
        GroupsOfFour,
        OneRelicOnly { largest: false },
        OneRelicOnly { largest: true },
        Rotate90Only,
        TooFewCentres { last_row: 3, last_col: 3 },
        TooFewCentres { last_row: 3, last_col: 4 },
        TooFewCentres { last_row: 4, last_col: 3 },
        RefillFromTop,
        RefillByRow { from_bottom: false },
        RefillByRow { from_bottom: true },
        NoChain,
        ChooseByChainTotal,
        TieRowBeforeColumn,
        TieLastCentre(Scan::ByRow),
        TieLastCentre(Scan::ByColumn),
        TieLargestAngle { counter_clockwise: false },
        TieLargestAngle { counter_clockwise: true },
        TieAngleAfterCentre,
        WallRestartsEachTurn,
        StopAfterFirstTurn,
        NoStop { prints_zero: false },
        NoStop { prints_zero: true },
        ZeroForLastTurn { until_turn_k: false },
        ZeroForLastTurn { until_turn_k: true },
    ];

    fn id(self) -> &'static str {
        self.entry().0
    }

    fn rung(self) -> Rung {
        self.entry().1
    }

    fn combines_with(self, other: Self) -> bool {
        self.entry().2 != other.entry().2
    }
}

impl Mistake {
    fn entry(self) -> (&'static str, Rung, Slot) {
        match self {
            VisitOnPop(_) => ("visit-on-pop", Rung::Groups, Slot::Counting),
            DiagonalNeighbours => ("diagonal-neighbours", Rung::Groups, Slot::Neighbours),
            GroupsOfTwo => ("groups-of-two", Rung::Groups, Slot::SmallestRelic),
            GroupsOfFour => ("groups-of-four", Rung::Groups, Slot::SmallestRelic),
            OneRelicOnly { .. } => ("one-relic-only", Rung::Groups, Slot::Counting),
            Rotate90Only => ("rotate-90-only", Rung::Rotation, Slot::Angles),
            TooFewCentres { .. } => ("too-few-centres", Rung::Rotation, Slot::Centres),
            RefillFromTop => ("refill-from-top", Rung::Refill, Slot::RefillOrder),
            RefillByRow { .. } => ("refill-by-row", Rung::Refill, Slot::RefillOrder),
            NoChain => ("no-chain", Rung::Refill, Slot::Chaining),
            ChooseByChainTotal => ("choose-by-chain-total", Rung::Choice, Slot::Appraisal),
            TieRowBeforeColumn => ("tie-row-before-column", Rung::TieBreak, Slot::CentreOrder),
            TieLastCentre(_) => ("tie-last-centre", Rung::TieBreak, Slot::CentreOrder),
            TieLargestAngle { .. } => ("tie-largest-angle", Rung::TieBreak, Slot::AngleOrder),
            TieAngleAfterCentre => ("tie-angle-after-centre", Rung::TieBreak, Slot::TiePriority),
            WallRestartsEachTurn => ("wall-restarts-each-turn", Rung::Turns, Slot::Wall),
            StopAfterFirstTurn => ("stop-after-first-turn", Rung::Turns, Slot::Ending),
            NoStop { .. } => ("no-stop", Rung::Stop, Slot::Ending),
            ZeroForLastTurn { .. } => ("zero-for-last-turn", Rung::Stop, Slot::Ending),
        }
    }
}

/// The rules as a program with these mistakes has them.
pub struct Flawed<'a>(pub &'a [Mistake]);

impl Flawed<'_> {
    fn has(&self, mistake: Mistake) -> bool {
        self.0.contains(&mistake)
    }

    /// The official decision, as each mistake in turn amends it.
    fn amend<T>(&self, official: T, amend: impl Fn(T, Mistake) -> T) -> T {
        self.0.iter().copied().fold(official, amend)
    }

    /// How many cells a breadth-first search counts if it marks them as they leave the queue. It
    /// then reaches each cell once for every shortest path to it.
    fn count_with_repeats(&self, relic: Cells, scan: Scan) -> u32 {
        let start = match scan {
            Scan::ByRow => relic.first(),
            Scan::ByColumn => relic.iter().min_by_key(|cell| cell.col()),
        };
        let (mut queue, mut unmarked, mut count) = (Vec::from_iter(start), relic, 0);
        while !queue.is_empty() {
            count += queue.len() as u32;
            unmarked = unmarked - queue.iter().copied().collect();
            let next = |&cell: &Position| (self.neighbours(cell.into()) & unmarked).iter();
            queue = queue.iter().flat_map(next).collect();
        }
        count
    }
}

impl Rules for Flawed<'_> {
    fn tries(&self, centre: Position) -> bool {
        self.amend(true, |tries, mistake| match mistake {
            TooFewCentres { last_row, last_col } => {
                centre.row() <= last_row && centre.col() <= last_col
            }
            _ => tries,
        })
    }

    fn rotation(&self, angle: Rotation) -> Rotation {
        let angle = if self.has(Rotate90Only) { Rotation::Quarter } else { angle };
        if self.has(TieLargestAngle { counter_clockwise: true }) { angle.reversed() } else { angle }
    }

    fn neighbours(&self, cells: Cells) -> Cells {
        let sides = Official.neighbours(cells);
        if self.has(DiagonalNeighbours) { sides | cells.beside().above_or_below() } else { sides }
    }

    fn smallest_relic(&self) -> u32 {
        self.amend(Official.smallest_relic(), |size, mistake| match mistake {
            GroupsOfTwo => 2,
            GroupsOfFour => 4,
            _ => size,
        })
    }

    fn collect(&self, mut relics: impl Iterator<Item = Cells>) -> Haul {
        match self.0.iter().find(|mistake| mistake.entry().2 == Slot::Counting) {
            Some(OneRelicOnly { largest: false }) => Official.collect(relics.next().into_iter()),
            Some(OneRelicOnly { largest: true }) => {
                Official.collect(relics.min_by_key(|relic| -i64::from(relic.len())).into_iter())
            }
            Some(&VisitOnPop(scan)) => {
                let mut value = 0;
                let counted =
                    relics.inspect(|&relic| value += self.count_with_repeats(relic, scan));
                let cells = Official.collect(counted).cells;
                Haul { cells, value }
            }
            _ => Official.collect(relics),
        }
    }

    fn looks_ahead(&self) -> bool {
        self.has(ChooseByChainTotal)
    }

    fn tie_key(&self, centre: Position, angle: Rotation) -> [i8; 3] {
        let official = Official.tie_key(centre, angle);
        let [angle, major, minor] =
            self.amend(official, |[angle, col, row], mistake| match mistake {
                TieRowBeforeColumn => [angle, row, col],
                TieLastCentre(Scan::ByRow) => [angle, -row, -col],
                TieLastCentre(Scan::ByColumn) => [angle, -col, -row],
                TieLargestAngle { counter_clockwise: false } => [-angle, col, row],
                _ => [angle, col, row],
            });
        if self.has(TieAngleAfterCentre) { [major, minor, angle] } else { [angle, major, minor] }
    }

    fn refill_key(&self, hole: Position) -> [i8; 2] {
        self.amend(Official.refill_key(hole), |[col, upwards], mistake| match mistake {
            RefillFromTop => [col, -upwards],
            RefillByRow { from_bottom: false } => [-upwards, col],
            RefillByRow { from_bottom: true } => [upwards, col],
            _ => [col, upwards],
        })
    }

    fn chains(&self) -> bool {
        !self.has(NoChain)
    }

    fn wall_for_turn<'a>(&self, unused: &'a [u8], whole: &'a [u8]) -> &'a [u8] {
        if self.has(WallRestartsEachTurn) { whole } else { unused }
    }

    fn turns(&self, k: usize) -> usize {
        if self.has(StopAfterFirstTurn) { 1 } else { k }
    }

    fn dead_turn(&self) -> DeadTurn {
        self.amend(Official.dead_turn(), |official, mistake| match mistake {
            NoStop { prints_zero } => DeadTurn { prints_zero, rotates: true, ends_game: false },
            ZeroForLastTurn { until_turn_k } => {
                DeadTurn { prints_zero: true, ends_game: !until_turn_k, ..official }
            }
            _ => official,
        })
    }
}
