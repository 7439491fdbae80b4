//! What each rung of a ladder tests, worded as the place to look.

use crate::judge::{atelier, ruins};
use crate::language::{Language, say};

/// A rung's short name. In English that is its id.
pub fn name(id: &str, language: Language) -> String {
    let korean = match id {
        "groups" => "유물 찾기",
        "rotation" => "회전",
        "refill" => "채우기",
        "choice" => "회전 선택",
        "tie-break" => "동점 처리",
        "turns" => "여러 턴",
        "stop" => "종료 조건",
        "limits" => "경계값",
        "score" => "점수 계산",
        "clamp" => "품질 보정",
        "white" => "흰색",
        "placement" => "위치",
        "order" => "순서",
        "selection" => "재료 선택",
        "speed" => "속도",
        _ => id,
    };
    say!(language, "{id}", "{korean}")
}

pub fn ruins(rung: ruins::Rung, language: Language) -> String {
    use ruins::Rung::*;
    match rung {
        Groups => say!(
            language,
            "Its cases have one 90° rotation and no chain. Check how you read the input, rotate a block, and find and count relics.",
            "90도로 한 번만 회전하고 연쇄 획득은 없는 입력입니다. 입력 읽기, 3x3 회전, 유물 찾기와 개수 세기를 확인하세요.",
        ),
        Rotation => say!(
            language,
            "Check that you try all nine centres at 90°, 180° and 270°, each from the turn's own board.",
            "중심 9곳에서 90도, 180도, 270도를 모두 시도하는지, 매번 그 턴의 원래 격자에서 시작하는지 확인하세요.",
        ),
        Refill => say!(
            language,
            "Check the refill order (columns from the left, each from the bottom up), and that you repeat until no relic is left.",
            "채우는 순서(왼쪽 열부터, 같은 열에서는 아래부터)와, 유물이 없을 때까지 반복하는지 확인하세요.",
        ),
        Choice => say!(
            language,
            "Check that candidates are compared by their first removal alone.",
            "후보를 1차 획득 가치만으로 비교하는지 확인하세요.",
        ),
        TieBreak => say!(
            language,
            "Check the order of the tie-breaks: smaller angle, then smaller column, then smaller row.",
            "동점일 때의 순서를 확인하세요. 각도, 열, 행 순으로 작은 쪽을 고릅니다.",
        ),
        Turns => say!(
            language,
            "Check what carries over from turn to turn: the board and the wall's position do, the best value and the total do not.",
            "턴이 바뀔 때를 확인하세요. 격자와 벽면의 위치는 이어지고, 최댓값과 합계는 초기화해야 합니다.",
        ),
        Stop => say!(
            language,
            "Check the turn in which no rotation makes a relic: the game ends and prints nothing more.",
            "유물을 만들 수 없는 턴을 확인하세요. 그 즉시 끝내고 아무것도 더 출력하지 않아야 합니다.",
        ),
        Limits => say!(
            language,
            "Check array sizes and edges: K = 10, M = 10, M = 300, long chains, and a wall used to its last piece.",
            "배열 크기와 경계를 확인하세요. K = 10, M = 10, M = 300, 긴 연쇄, 벽면을 끝까지 쓰는 입력입니다.",
        ),
    }
}

pub fn atelier(rung: atelier::Rung, language: Language) -> String {
    use atelier::Rung::*;
    match rung {
        Score => say!(
            language,
            "Its cases need no clamp, white or rotation. Check how you read the input, fill a fresh kiln, and add up 7R + 5B + 3G + 2Y.",
            "품질 보정, 흰색, 회전이 필요 없는 입력입니다. 입력 읽기, 가마 초기화, 7R + 5B + 3G + 2Y 계산을 확인하세요.",
        ),
        Clamp => say!(
            language,
            "Check that every quality is clamped to 0..9 after each ingredient.",
            "재료를 넣을 때마다 품질을 0~9로 맞추는지 확인하세요.",
        ),
        White => say!(
            language,
            "Check white: it adds its efficacy, leaves the colour as it was, and scores nothing.",
            "흰색을 확인하세요. 효능은 더하고, 칸의 색은 그대로 두며, 점수는 0입니다.",
        ),
        Rotation => say!(
            language,
            "Check that efficacies and elements turn together, through all four rotations, with no mirroring.",
            "효능과 원소를 함께, 네 방향 모두 회전하는지 확인하세요. 뒤집으면 안 됩니다.",
        ),
        Placement => say!(
            language,
            "Check that every ingredient can go into any of the four corners, repeats included.",
            "재료마다 네 위치를 모두 시도하는지 확인하세요. 같은 위치에 겹쳐 넣어도 됩니다.",
        ),
        Order => say!(
            language,
            "Check that you try all six orders of three ingredients, each with its own cells.",
            "재료 세 개를 넣는 순서 6가지를 모두 시도하는지, 재료 번호를 제대로 쓰는지 확인하세요.",
        ),
        Selection => say!(
            language,
            "Its cases have n > 3. Check that you try every three different ingredients of the list.",
            "n > 3인 입력입니다. 서로 다른 재료 세 개를 고르는 모든 경우를 시도하는지 확인하세요.",
        ),
        Speed => say!(
            language,
            "Its cases have n = 10. Check array sizes, loop bounds and running time.",
            "n = 10인 입력입니다. 배열 크기, 반복 범위, 실행 시간을 확인하세요.",
        ),
    }
}
