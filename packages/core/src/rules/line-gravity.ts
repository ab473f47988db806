import { emptyCell, fillCell, isBlocked, type Board } from '../board'

// Sticky and cascade gravity. Marked groups count from 1; a piece that locks takes a negative number of its own.

/** Numbers the groups afresh: all touching cells, or with `byPiece` only those that held together before. */
export function markGroups(board: Board, byPiece: boolean) {
  const { width } = board
  const before = board.groups!
  const groups = new Int32Array(before.length)
  let count = 0
  const spread = (x: number, y: number, piece: number) => {
    const at = y * width + x
    if (x < 0 || x >= width || y < 0 || y >= board.top || groups[at] || !isBlocked(board, x, y)) return
    if (byPiece && before[at] !== piece) return
    groups[at] = count
    spread(x - 1, y, piece)
    spread(x + 1, y, piece)
    spread(x, y - 1, piece)
    spread(x, y + 1, piece)
  }
  forEachCell(board, (x, y, at) => {
    if (groups[at]) return
    count++
    spread(x, y, before[at]!)
  })
  board.groups = groups
}

/** Visits the filled cells, lowest first. */
function forEachCell(board: Board, visit: (x: number, y: number, at: number) => void) {
  for (let y = 0; y < board.top; y++) {
    for (let x = 0; x < board.width; x++) if (isBlocked(board, x, y)) visit(x, y, y * board.width + x)
  }
}

/** The groups that neither stand on the floor nor on a group that does. Two hooked together hold up neither. */
export function looseGroups(board: Board): Set<number> {
  const groups = board.groups!
  const loose = new Set<number>()
  forEachCell(board, (_x, _y, at) => loose.add(groups[at]!))
  for (let before = 0; loose.size !== before;) {
    before = loose.size
    forEachCell(board, (x, y, at) => {
      if (y === 0 || (isBlocked(board, x, y - 1) && !loose.has(groups[at - board.width]!))) loose.delete(groups[at]!)
    })
  }
  return loose
}

/** Moves those groups down one row. */
export function dropGroups(board: Board, loose: ReadonlySet<number>) {
  forEachCell(board, (x, y, at) => {
    const group = board.groups![at]!
    if (!loose.has(group)) return
    fillCell(board, x, y - 1, board.letters[at]!, group)
    emptyCell(board, x, y)
  })
  while (board.top && !board.masks[board.top - 1]) board.top--
}
