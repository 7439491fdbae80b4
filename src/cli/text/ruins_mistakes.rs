//! The catalogue of mistakes in ruins, in words.

use super::MistakeText;
use crate::judge::ruins::Mistake::{self, *};
use crate::language::{Language, say};

pub fn describe(mistake: Mistake, language: Language) -> MistakeText {
    let (does, code) = symptom_and_fix(mistake, language);
    MistakeText { does, rule: rule(mistake, language), code }
}

fn rule(mistake: Mistake, language: Language) -> String {
    match mistake {
        VisitOnPop(_) | DiagonalNeighbours | GroupsOfTwo | GroupsOfFour => say!(
            language,
            "A relic is three or more equal pieces joined through their sides, worth one point a piece.",
            "같은 조각이 상하좌우로 3개 이상 이어지면 유물이고, 가치는 조각의 개수입니다.",
        ),
        OneRelicOnly { .. } => say!(
            language,
            "Every relic on the board counts, and all are removed together.",
            "격자에 있는 유물을 모두 세고, 한꺼번에 제거합니다.",
        ),
        Rotate90Only | TooFewCentres { .. } => say!(
            language,
            "There are 27 candidates: centres in rows and columns 2 to 4, at 90°, 180° and 270°.",
            "후보는 27가지입니다. 중심은 2~4행, 2~4열이고 각도는 90도, 180도, 270도입니다.",
        ),
        RefillFromTop | RefillByRow { .. } => say!(
            language,
            "Holes are filled column by column from the left, each from the bottom up.",
            "빈칸은 왼쪽 열부터, 같은 열에서는 아래 행부터 채웁니다.",
        ),
        NoChain => say!(
            language,
            "Removing and refilling repeat until no relic is left.",
            "유물이 없어질 때까지 제거와 채우기를 반복합니다(연쇄 획득).",
        ),
        ChooseByChainTotal => say!(
            language,
            "Only the relics straight after the rotation decide. Chains do not count.",
            "회전 직후의 1차 획득 가치만 비교합니다. 연쇄 획득은 넣지 않습니다.",
        ),
        TieRowBeforeColumn | TieLastCentre(_) | TieLargestAngle { .. } | TieAngleAfterCentre => {
            say!(
                language,
                "Ties go to the smaller clockwise angle, then the smaller column, then the smaller row.",
                "동점이면 시계 방향 각도, 중심의 열, 중심의 행 순으로 작은 쪽을 고릅니다.",
            )
        }
        WallRestartsEachTurn => say!(
            language,
            "A wall piece is used once in the whole game.",
            "벽면의 조각은 탐사 전체에서 한 번씩만 씁니다.",
        ),
        StopAfterFirstTurn => say!(
            language,
            "The game goes on for K turns, unless a turn makes no relic.",
            "유물을 얻지 못하는 턴이 나오지 않는 한 K턴까지 진행합니다.",
        ),
        NoStop { .. } | ZeroForLastTurn { .. } => say!(
            language,
            "If no candidate makes a relic, the game ends at once and that turn prints nothing.",
            "어떤 회전으로도 유물이 생기지 않으면 즉시 끝내고, 그 턴은 출력하지 않습니다.",
        ),
    }
}

fn symptom_and_fix(mistake: Mistake, language: Language) -> (String, String) {
    match mistake {
        VisitOnPop(_) => (
            say!(
                language,
                "The flood fill counts a cell twice when a relic holds a 2x2 block.",
                "유물에 2x2 덩어리가 있으면 같은 칸을 두 번 셉니다.",
            ),
            say!(
                language,
                "`visited` is set when a cell leaves the queue. Set it when the cell goes in.",
                "큐에서 꺼낼 때 `visited`를 표시하고 있는 경우입니다. 큐에 넣을 때 표시하세요.",
            ),
        ),
        DiagonalNeighbours => (
            say!(
                language,
                "Pieces that touch only at a corner are joined.",
                "대각선으로 닿은 조각도 이어진 것으로 봅니다."
            ),
            say!(
                language,
                "`dx` and `dy` hold eight directions. Keep only up, down, left and right.",
                "`dx`, `dy`에 8방향이 들어 있는 경우입니다. 상하좌우 4방향만 남기세요.",
            ),
        ),
        GroupsOfTwo => (
            say!(
                language,
                "Two equal pieces count as a relic.",
                "조각 2개만 이어져도 유물로 칩니다."
            ),
            say!(
                language,
                "The test is `size >= 2`, or the first cell is counted twice. Use `size >= 3`.",
                "조건이 `size >= 2`이거나 시작 칸을 두 번 세는 경우입니다. `size >= 3`으로 고치세요.",
            ),
        ),
        GroupsOfFour => (
            say!(
                language,
                "Three equal pieces do not count as a relic.",
                "조각 3개짜리 유물을 놓칩니다."
            ),
            say!(
                language,
                "The test is `size > 3`, or the first cell is not counted. Use `size >= 3`.",
                "조건이 `size > 3`이거나 시작 칸을 빼고 세는 경우입니다. `size >= 3`으로 고치세요.",
            ),
        ),
        OneRelicOnly { .. } => (
            say!(
                language,
                "Only one relic is taken when there are several.",
                "유물이 여러 개일 때 하나만 획득합니다."
            ),
            say!(
                language,
                "The scan returns at the first relic, or keeps a `max`. Scan all 25 cells and add up.",
                "첫 유물에서 `return`하거나 `max`만 남기는 경우입니다. 25칸을 모두 보고 합을 구하세요.",
            ),
        ),
        Rotate90Only => (
            say!(
                language,
                "180° and 270° act as 90°.",
                "180도와 270도 회전이 90도 회전과 똑같이 동작합니다."
            ),
            say!(
                language,
                "Each repeat of the rotation reads the unrotated board. Feed each result into the next.",
                "회전을 반복할 때마다 원본 격자를 읽고 있는 경우입니다. 직전 회전의 결과를 다시 회전하세요.",
            ),
        ),
        TooFewCentres { .. } => (
            say!(
                language,
                "Centres in row 4 or column 4 are never tried.",
                "4행이나 4열을 중심으로 하는 회전을 시도하지 않습니다."
            ),
            say!(
                language,
                "A loop stops one short, as `range(1, 3)` does. From 0, centres are 1, 2 and 3.",
                "`range(1, 3)`처럼 반복이 하나 모자란 경우입니다. 0부터 세면 중심은 1, 2, 3입니다.",
            ),
        ),
        RefillFromTop => (
            say!(
                language,
                "Each column is refilled from the top down.",
                "각 열의 빈칸을 위에서부터 채웁니다."
            ),
            say!(
                language,
                "The row loop counts up. Run it from the last row down to the first.",
                "행 번호가 커지는 방향으로 반복하는 경우입니다. 마지막 행부터 거꾸로 도세요.",
            ),
        ),
        RefillByRow { .. } => (
            say!(language, "Holes are refilled row by row.", "빈칸을 행 단위로 채웁니다."),
            say!(
                language,
                "The row loop is outside. Put the column loop outside, and sort holes by `(col, -row)`.",
                "바깥 반복문이 행인 경우입니다. 열을 바깥에 두거나 `(열, -행)` 순으로 정렬하세요.",
            ),
        ),
        NoChain => (
            say!(
                language,
                "Relics that a refill makes are not taken in that turn.",
                "빈칸을 채워서 생긴 유물을 그 턴에 획득하지 않습니다."
            ),
            say!(
                language,
                "Removing and refilling run once. Put both in a `while` loop.",
                "제거와 채우기를 한 번만 하는 경우입니다. 둘을 `while` 문으로 감싸세요.",
            ),
        ),
        ChooseByChainTotal => (
            say!(
                language,
                "Candidates are compared by their whole chain.",
                "후보를 연쇄 획득까지 합한 가치로 비교합니다."
            ),
            say!(
                language,
                "The trial of a candidate refills and chains. Count its relics once, and chain only the winner.",
                "후보를 평가할 때 연쇄까지 돌리는 경우입니다. 평가는 한 번만 세고, 연쇄는 고른 뒤에 하세요.",
            ),
        ),
        TieRowBeforeColumn => (
            say!(
                language,
                "Ties compare the row before the column.",
                "동점일 때 열보다 행을 먼저 비교합니다."
            ),
            say!(
                language,
                "The row loop is outside the column loop. Loop over angle, column, row in that order, or compare `(-value, angle, col, row)`.",
                "행 반복문이 열 반복문보다 바깥에 있는 경우입니다. 각도, 열, 행 순으로 돌거나 `(-가치, 각도, 열, 행)`으로 비교하세요.",
            ),
        ),
        TieLastCentre(_) => (
            say!(
                language,
                "Among equal values and angles, the last centre tried wins.",
                "가치와 각도가 같으면 마지막에 시도한 중심을 고릅니다."
            ),
            say!(
                language,
                "The best is replaced on `>=` or `angle <= bestAngle`. Replace it only by a strictly better candidate.",
                "`>=`나 `angle <= bestAngle`일 때 갱신하는 경우입니다. 확실히 더 좋은 후보일 때만 갱신하세요.",
            ),
        ),
        TieLargestAngle { .. } => (
            say!(
                language,
                "Ties prefer the larger angle, or the block turns counter-clockwise. Both give the same outputs.",
                "동점일 때 큰 각도를 고르거나, 반시계 방향으로 회전합니다. 두 실수는 출력이 같습니다.",
            ),
            say!(
                language,
                "Check the angle comparison, then the rotation: clockwise is `new[j][2 - i] = old[i][j]`.",
                "각도 비교와 회전 방향을 확인하세요. 시계 방향은 `new[j][2 - i] = old[i][j]`입니다.",
            ),
        ),
        TieAngleAfterCentre => (
            say!(
                language,
                "Ties compare the centre before the angle.",
                "동점일 때 각도보다 중심 위치를 먼저 비교합니다."
            ),
            say!(
                language,
                "The angle loop is innermost. Make it the outermost, or compare `(-value, angle, col, row)`.",
                "각도 반복문이 가장 안쪽에 있는 경우입니다. 가장 바깥으로 옮기거나 `(-가치, 각도, 열, 행)`으로 비교하세요.",
            ),
        ),
        WallRestartsEachTurn => (
            say!(
                language,
                "Every turn reads the wall from its start.",
                "턴마다 벽면을 처음부터 다시 읽습니다."
            ),
            say!(
                language,
                "The wall's index is declared or reset inside the turn loop. Keep one for the whole game.",
                "벽면 인덱스를 턴 반복문 안에서 선언하거나 초기화하는 경우입니다. 반복문 밖으로 빼세요.",
            ),
        ),
        StopAfterFirstTurn => (
            say!(language, "The game ends after turn 1.", "1턴만 진행하고 끝냅니다."),
            say!(
                language,
                "The `break` for the end of a chain leaves the turn loop, or there is no loop over K.",
                "연쇄를 끝내는 `break`가 턴 반복문을 빠져나가거나, K번 반복이 빠진 경우입니다.",
            ),
        ),
        NoStop { .. } => (
            say!(
                language,
                "A turn with no relic applies a worthless rotation, and the game goes on.",
                "유물이 생기지 않는 턴에도 회전을 적용하고 탐사를 계속합니다.",
            ),
            say!(
                language,
                "The turn is skipped with `continue`, or only its print is. `break` when the best value is 0.",
                "`continue`로 넘기거나 출력만 건너뛰는 경우입니다. 최대 가치가 0이면 `break`하세요.",
            ),
        ),
        ZeroForLastTurn { .. } => (
            say!(
                language,
                "A turn with no relic prints 0.",
                "유물이 생기지 않는 턴에 0을 출력합니다."
            ),
            say!(
                language,
                "The total is printed before it is tested, or all K slots are printed. Test for 0 first.",
                "0인지 확인하기 전에 출력하거나 K칸을 모두 출력하는 경우입니다. 0인지 먼저 확인하세요.",
            ),
        ),
    }
}
