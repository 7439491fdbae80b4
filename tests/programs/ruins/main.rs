use std::io::Read;

type Board = [[usize; 5]; 5];

fn rotate(board: &Board, top: usize, left: usize) -> Board {
    let mut result = *board;
    for i in 0..3 {
        for j in 0..3 {
            result[top + j][left + 2 - i] = board[top + i][left + j];
        }
    }
    result
}

fn find_pieces(board: &Board) -> Vec<(usize, usize)> {
    let mut visited = [[false; 5]; 5];
    let mut pieces = Vec::new();
    for r in 0..5 {
        for c in 0..5 {
            if visited[r][c] {
                continue;
            }
            visited[r][c] = true;
            let mut group = vec![(r, c)];
            let mut head = 0;
            while head < group.len() {
                let (y, x) = group[head];
                head += 1;
                let up = (y.wrapping_sub(1), x);
                let left = (y, x.wrapping_sub(1));
                for &(ny, nx) in &[up, left, (y + 1, x), (y, x + 1)] {
                    if ny < 5 && nx < 5 && !visited[ny][nx] && board[ny][nx] == board[r][c] {
                        visited[ny][nx] = true;
                        group.push((ny, nx));
                    }
                }
            }
            if group.len() >= 3 {
                pieces.extend(group);
            }
        }
    }
    pieces
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|s| s.parse::<usize>().unwrap());
    let k = numbers.next().unwrap();
    let m = numbers.next().unwrap();
    let mut board = [[0; 5]; 5];
    for i in 0..25 {
        board[i / 5][i % 5] = numbers.next().unwrap();
    }
    let mut wall = numbers.take(m);

    let mut answer = Vec::new();
    for _ in 0..k {
        let mut best = 0;
        let mut best_board = board;
        for times in 1..=3 {
            for left in 0..3 {
                for top in 0..3 {
                    let mut turned = board;
                    for _ in 0..times {
                        turned = rotate(&turned, top, left);
                    }
                    let value = find_pieces(&turned).len();
                    if value > best {
                        best = value;
                        best_board = turned;
                    }
                }
            }
        }
        if best == 0 {
            break;
        }
        board = best_board;
        let mut total = 0;
        loop {
            let mut pieces = find_pieces(&board);
            if pieces.is_empty() {
                break;
            }
            total += pieces.len();
            pieces.sort_by_key(|&(r, c)| (c, 4 - r));
            for (r, c) in pieces {
                board[r][c] = wall.next().unwrap();
            }
        }
        answer.push(total.to_string());
    }
    println!("{}", answer.join(" "));
}
