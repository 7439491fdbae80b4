import java.util.StringTokenizer

val dr = intArrayOf(-1, 1, 0, 0)
val dc = intArrayOf(0, 0, -1, 1)

fun rotate(board: IntArray, top: Int, left: Int): IntArray {
    val result = board.copyOf()
    for (i in 0..2) {
        for (j in 0..2) {
            result[(top + j) * 5 + left + 2 - i] = board[(top + i) * 5 + left + j]
        }
    }
    return result
}

fun findPieces(board: IntArray): List<Int> {
    val visited = BooleanArray(25)
    val pieces = ArrayList<Int>()
    for (start in 0 until 25) {
        if (visited[start]) continue
        visited[start] = true
        val group = arrayListOf(start)
        var head = 0
        while (head < group.size) {
            val cur = group[head++]
            for (d in 0..3) {
                val r = cur / 5 + dr[d]
                val c = cur % 5 + dc[d]
                if (r !in 0..4 || c !in 0..4) continue
                val cell = r * 5 + c
                if (visited[cell] || board[cell] != board[start]) continue
                visited[cell] = true
                group.add(cell)
            }
        }
        if (group.size >= 3) pieces.addAll(group)
    }
    return pieces
}

fun main() {
    val st = StringTokenizer(System.`in`.bufferedReader().readText())
    val k = st.nextToken().toInt()
    val m = st.nextToken().toInt()
    var board = IntArray(25) { st.nextToken().toInt() }
    val wall = IntArray(m) { st.nextToken().toInt() }
    var used = 0

    val answer = ArrayList<Int>()
    for (turn in 1..k) {
        var best = 0
        var bestBoard = board
        for (times in 1..3) {
            for (left in 0..2) {
                for (top in 0..2) {
                    var turned = board
                    for (i in 1..times) turned = rotate(turned, top, left)
                    val value = findPieces(turned).size
                    if (value > best) {
                        best = value
                        bestBoard = turned
                    }
                }
            }
        }
        if (best == 0) break
        board = bestBoard
        var total = 0
        while (true) {
            val pieces = findPieces(board)
            if (pieces.isEmpty()) break
            total += pieces.size
            for (c in 0..4) {
                for (r in 4 downTo 0) {
                    if (r * 5 + c in pieces) board[r * 5 + c] = wall[used++]
                }
            }
        }
        answer.add(total)
    }
    println(answer.joinToString(" "))
}
