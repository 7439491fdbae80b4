//! The catalogue of mistakes in atelier, in words.

use super::MistakeText;
use crate::judge::atelier::Mistake::{self, *};
use crate::language::{Language, say};

pub fn describe(mistake: Mistake, language: Language) -> MistakeText {
    let (does, code) = symptom_and_fix(mistake, language);
    MistakeText { does, rule: rule(mistake, language), code }
}

fn rule(mistake: Mistake, language: Language) -> String {
    match mistake {
        CountCells { .. } | WhiteScores => say!(
            language,
            "The score is 7R + 5B + 3G + 2Y, where each letter is a sum of qualities. White scores nothing.",
            "점수는 7R + 5B + 3G + 2Y이고, 각 글자는 그 색 칸들의 품질 합입니다. 흰색은 0점입니다.",
        ),
        KilnNotRestored { .. } => say!(
            language,
            "Every recipe starts from an empty kiln.",
            "모든 경우는 빈 가마에서 시작합니다.",
        ),
        ClampAtEnd | NoUpperClamp | NoLowerClamp => say!(
            language,
            "After each ingredient, a quality below 0 becomes 0 and one above 9 becomes 9.",
            "재료를 넣을 때마다 품질이 음수면 0, 9를 넘으면 9가 됩니다.",
        ),
        WhiteRepaints | WhiteSkipsEfficacy => say!(
            language,
            "A white element adds its efficacy like any other, and leaves the colour as it was.",
            "흰색 원소도 효능은 똑같이 더하고, 칸의 색만 그대로 둡니다.",
        ),
        NoRotation | ElementsNotRotated => say!(
            language,
            "Each ingredient may turn by any multiple of 90°, efficacies and elements together.",
            "재료는 90도 단위로 회전할 수 있고, 효능과 원소가 함께 돌아갑니다.",
        ),
        ThreeRotationsPinnedCorner { .. } | SymmetryUsedTwice => say!(
            language,
            "Turning the whole kiln keeps the score. That pays for one short cut, not two.",
            "가마 전체를 돌려도 점수는 같습니다. 이 대칭으로 줄일 수 있는 것은 한 가지뿐입니다.",
        ),
        DistinctCorners => say!(
            language,
            "Each ingredient goes into any of the four corners. Corners may repeat.",
            "재료는 네 위치 중 어디에나 넣을 수 있고, 같은 위치에 겹쳐 넣어도 됩니다.",
        ),
        FixedOrder | IngredientReused(_) => say!(
            language,
            "Three different ingredients go in, in any order.",
            "서로 다른 재료 세 개를 원하는 순서로 넣습니다.",
        ),
    }
}

fn symptom_and_fix(mistake: Mistake, language: Language) -> (String, String) {
    match mistake {
        CountCells { .. } => (
            say!(
                language,
                "The score counts cells instead of summing their quality.",
                "품질을 더하지 않고 칸의 개수로 점수를 계산합니다."
            ),
            say!(
                language,
                "It says `score += 7` or `red++`. Use `score += 7 * quality[r][c]`.",
                "`score += 7`이나 `red++`로 되어 있는 경우입니다. `score += 7 * quality[r][c]`로 고치세요.",
            ),
        ),
        KilnNotRestored { .. } => (
            say!(
                language,
                "What one recipe put in the kiln is still there for the next.",
                "앞의 경우에서 넣은 재료가 다음 경우의 가마에 남아 있습니다."
            ),
            say!(
                language,
                "The kiln is shared, or its copy is shallow (`clone()`, `kiln[:]`). Copy every row before each branch.",
                "가마를 공유하거나 얕은 복사(`clone()`, `kiln[:]`)를 하는 경우입니다. 분기마다 행까지 복사하세요.",
            ),
        ),
        ClampAtEnd => (
            say!(
                language,
                "Qualities are clamped once, after all three ingredients.",
                "재료 세 개를 다 넣은 뒤에야 품질을 0~9로 맞춥니다."
            ),
            say!(
                language,
                "The clamp is in the scoring code. Move it to where an efficacy is added.",
                "점수를 계산할 때 보정하는 경우입니다. 효능을 더하는 곳으로 옮기세요.",
            ),
        ),
        NoUpperClamp => (
            say!(language, "A quality can rise above 9.", "품질이 9를 넘어도 그대로 둡니다."),
            say!(
                language,
                "There is only `max(0, q)`. Use `min(9, max(0, q))`.",
                "`max(0, q)`만 있는 경우입니다. `min(9, max(0, q))`로 고치세요.",
            ),
        ),
        NoLowerClamp => (
            say!(language, "A quality can fall below 0.", "품질이 음수가 되어도 그대로 둡니다."),
            say!(
                language,
                "There is only `min(9, q)`. Use `min(9, max(0, q))`.",
                "`min(9, q)`만 있는 경우입니다. `min(9, max(0, q))`로 고치세요.",
            ),
        ),
        WhiteScores => (
            say!(
                language,
                "White cells score their quality once.",
                "흰색 칸의 품질이 점수에 그대로 더해집니다."
            ),
            say!(
                language,
                "An unpainted cell matches no branch and keeps a weight of 1. Start the kiln as `W`, and give that 0.",
                "칠해지지 않은 칸이 어느 분기에도 걸리지 않는 경우입니다. 가마를 `W`로 초기화하고 가중치 0을 주세요.",
            ),
        ),
        WhiteRepaints => (
            say!(
                language,
                "A white element turns the cell white.",
                "흰색 원소가 칸을 흰색으로 덮어씁니다."
            ),
            say!(
                language,
                "The colour is always assigned. Assign it only `if (element != 'W')`.",
                "색을 항상 대입하는 경우입니다. `if (element != 'W')`일 때만 대입하세요.",
            ),
        ),
        WhiteSkipsEfficacy => (
            say!(
                language,
                "A white element adds no efficacy.",
                "원소가 흰색이면 효능을 더하지 않습니다."
            ),
            say!(
                language,
                "A `continue` for `W` comes before the addition. Add first, and skip only the colour.",
                "덧셈보다 먼저 `W`에서 `continue`하는 경우입니다. 효능은 먼저 더하고 색만 건너뛰세요.",
            ),
        ),
        NoRotation => (
            say!(language, "Ingredients are never rotated.", "재료를 회전하지 않습니다."),
            say!(
                language,
                "The rotation loop is missing, or its result is thrown away. Try all four for each ingredient.",
                "회전 반복문이 없거나 회전 결과를 버리는 경우입니다. 재료마다 네 방향을 모두 시도하세요.",
            ),
        ),
        ElementsNotRotated => (
            say!(
                language,
                "Efficacies rotate, but elements stay where they were.",
                "효능만 회전하고 원소는 회전하지 않습니다."
            ),
            say!(
                language,
                "Only one of the two arrays is rotated. Rotate both in the same way.",
                "두 배열 중 하나만 회전하는 경우입니다. 둘 다 똑같이 회전하세요.",
            ),
        ),
        ThreeRotationsPinnedCorner { .. } => (
            say!(
                language,
                "Only three rotations are tried, and the first ingredient's corner is pinned.",
                "회전을 세 방향만 시도하면서 첫 재료의 위치도 고정합니다.",
            ),
            say!(
                language,
                "The rotation loop runs three times. Run it four times, 0° included.",
                "회전 반복문이 세 번만 도는 경우입니다. 0도를 포함해 네 번 도세요.",
            ),
        ),
        DistinctCorners => (
            say!(
                language,
                "No two ingredients ever share a corner.",
                "두 재료를 같은 위치에 넣는 경우를 빠뜨립니다."
            ),
            say!(
                language,
                "Corners are marked as used, like ingredients. Mark only the ingredients.",
                "재료처럼 위치에도 방문 표시를 하는 경우입니다. 재료에만 표시하세요.",
            ),
        ),
        SymmetryUsedTwice => (
            say!(
                language,
                "The first ingredient's corner and rotation are both pinned.",
                "첫 재료의 위치와 회전을 둘 다 고정합니다."
            ),
            say!(
                language,
                "The first ingredient is placed outside the loops. Pin its corner or its rotation, not both.",
                "첫 재료를 반복문 밖에서 넣는 경우입니다. 위치와 회전 중 하나만 고정하세요.",
            ),
        ),
        FixedOrder => (
            say!(
                language,
                "Ingredients only go in in the input's order.",
                "재료를 입력된 순서대로만 넣습니다."
            ),
            say!(
                language,
                "It uses combinations (`j = i + 1`). Use permutations: clamping and colours depend on the order.",
                "조합(`j = i + 1`)을 쓰는 경우입니다. 순서에 따라 품질과 색이 달라지므로 순열을 쓰세요.",
            ),
        ),
        IngredientReused(_) => (
            say!(
                language,
                "One ingredient can go in more than once.",
                "같은 재료를 두 번 이상 넣습니다."
            ),
            say!(
                language,
                "`used[i]` is not checked, or one of `i != j`, `j != k` and `i != k` is missing.",
                "`used[i]`를 확인하지 않거나 `i != j`, `j != k`, `i != k` 중 하나가 빠진 경우입니다.",
            ),
        ),
    }
}
