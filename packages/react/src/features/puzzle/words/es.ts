import type { puzzleWords as english } from './en'

export const puzzleWords: typeof english = {
  goal: 'Objetivo',
  goalLines: { one: 'Elimina {count} línea', other: 'Elimina {count} líneas' },
  goalClear: { one: 'Elimina una sola línea', other: 'Elimina {count} líneas a la vez' },
  goalNoSpin: { one: 'Elimina una sola línea sin giro', other: 'Elimina {count} líneas a la vez sin giro' },
  goalFullSpin: { one: 'Elimina {count} línea con un T-spin', other: 'Elimina {count} líneas con un T-spin' },
  goalMiniSpin: { one: 'Elimina {count} línea con un mini giro', other: 'Elimina {count} líneas con un mini giro' },
  goalTimes: '{goal}, {count} veces',
  goalCombo: 'Haz un combo de {count}',
  goalPerfect: 'Vacía el tablero',
  goalDig: 'Elimina toda la basura',
  goalRowsLeft: { one: 'queda {count} fila', other: 'quedan {count} filas' },
  goalSoFar: '{done} de {all}',
  goalDone: 'hecho',
  solved: '¡Resuelto!',
  notSolved: 'Sin resolver',
  outOfPieces: 'No quedan piezas',
  outOfReach: 'El objetivo ya es inalcanzable',
  hintSearching: 'Buscando…',
  hintUnknown: 'No se encontró una pista',
}
