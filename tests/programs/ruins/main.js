const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [K] = input[0].trim().split(' ').map(Number);
let board = input.slice(1, 6).map((line) => line.trim().split(' ').map(Number));
const wall = input[6].trim().split(' ').map(Number);

function rotate(map, r, c) {
  const result = map.map((row) => [...row]);
  for (let i = 0; i < 3; i++) {
    for (let j = 0; j < 3; j++) result[r + j][c + 2 - i] = map[r + i][c + j];
  }
  return result;
}

function findPieces(map) {
  const visited = Array.from({ length: 5 }, () => Array(5).fill(false));
  const pieces = [];
  for (let r = 0; r < 5; r++) {
    for (let c = 0; c < 5; c++) {
      if (visited[r][c]) continue;
      visited[r][c] = true;
      const queue = [[r, c]];
      for (let head = 0; head < queue.length; head++) {
        const [y, x] = queue[head];
        for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
          if (ny < 0 || ny > 4 || nx < 0 || nx > 4) continue;
          if (visited[ny][nx] || map[ny][nx] !== map[r][c]) continue;
          visited[ny][nx] = true;
          queue.push([ny, nx]);
        }
      }
      if (queue.length >= 3) pieces.push(...queue);
    }
  }
  return pieces;
}

const answer = [];
for (let turn = 0; turn < K; turn++) {
  let best = 0;
  let bestBoard = null;
  for (let times = 1; times <= 3; times++) {
    for (let c = 0; c < 3; c++) {
      for (let r = 0; r < 3; r++) {
        let turned = board;
        for (let i = 0; i < times; i++) turned = rotate(turned, r, c);
        const value = findPieces(turned).length;
        if (value > best) {
          best = value;
          bestBoard = turned;
        }
      }
    }
  }
  if (bestBoard === null) break;
  board = bestBoard;
  let total = 0;
  for (let pieces = findPieces(board); pieces.length > 0; pieces = findPieces(board)) {
    total += pieces.length;
    pieces.sort((a, b) => a[1] - b[1] || b[0] - a[0]);
    for (const [r, c] of pieces) board[r][c] = wall.shift();
  }
  answer.push(total);
}
console.log(answer.join(' '));
