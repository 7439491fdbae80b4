//! The jobs that the code of every solution does.

pub use crate::judge::{INPUT, OUTPUT};
use crate::judge::{Reach, Role};
use crate::language::text;

pub const ROTATION: &Role =
    &Role::new("rotation", text!("used in turning the block", "격자를 회전하는 데 쓰이는 코드"));
pub const SEARCH: &Role =
    &Role::new("search", text!("used in searching for relics", "유물을 찾는 데 쓰이는 코드"));
pub const CHOICE: &Role =
    &Role::new("choice", text!("used in choosing the move", "회전을 고르는 데 쓰이는 코드"))
        .reaching(Reach::RunsOn);
pub const REMOVAL: &Role =
    &Role::new("removal", text!("used in removing the relics", "유물을 제거하는 데 쓰이는 코드"));
pub const REFILL: &Role =
    &Role::new("refill", text!("used in refilling the board", "빈칸을 채우는 데 쓰이는 코드"));
pub const TURNS: &Role =
    &Role::new("turns", text!("used in playing the turns", "턴을 진행하는 데 쓰이는 코드"))
        .reaching(Reach::Frame);
pub const CHAIN: &Role = &Role::new(
    "turns",
    text!("used in playing out a chain", "연쇄 획득을 진행하는 데 쓰이는 코드"),
)
.reaching(Reach::Frame);
/// Never suspected. It keeps the loops that copy a board out of the roles around them.
pub const COPY: &Role =
    &Role::new("turns", text!("used in copying a board", "격자를 복사하는 데 쓰이는 코드"))
        .reaching(Reach::Chore);

/// The role of a loop or a call that holds the work of several.
pub fn of_several(roles: &[&'static Role]) -> &'static Role {
    match [ROTATION, SEARCH, REMOVAL, REFILL].map(|role| roles.contains(&role)) {
        [true, _, _, true] | [true, false, true, _] => TURNS,
        [true, true, _, false] => CHOICE,
        [true, false, false, false] => ROTATION,
        [false, true, _, true] => CHAIN,
        [false, true, _, false] => SEARCH,
        [false, false, _, true] => REFILL,
        [false, false, _, false] => REMOVAL,
    }
}
