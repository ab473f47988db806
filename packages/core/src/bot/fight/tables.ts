/**
 * The tables of weights that judge a position, each by where it starts in one list. A position picks entries from
 * them, and is worth their sum. Each comment says what picks an entry, and a table's length is added to its name on
 * the next line. A step is the difference in height from one column to the next, from -3 to 3.
 */
export const enum Table {
  // One weight each, times a count.
  Cells = 0,
  Garbage = Cells + 1,
  Holes = Garbage + 1,
  HoleRows = Holes + 1,
  /** Runs of holes, one above another, after a column's first. */
  DeeperHoles = HoleRows + 1,
  /** Cells that lie above a hole. */
  Cover = DeeperHoles + 1,
  /** Rows that have to go before the highest hole is open. */
  Digging = Cover + 1,
  /** Rows by which steps pass 3: beside the well, and elsewhere. */
  WellCliffs = Digging + 1,
  Cliffs = WellCliffs + 1,
  /** Holes with a filled cell on both sides. */
  NarrowHoles = Cliffs + 1,
  BackToBack = NarrowHoles + 1,

  /** The height of the highest column, and that of the highest of the middle four, with any garbage. */
  Top = BackToBack + 1,
  Middle = Top + 23,
  Combo = Middle + 23,
  Spare = Combo + 10,
  /** With a T put aside: how soon another comes. */
  SecondT = Spare + 8,
  /** How unevenly the stack covers a chequered board, which only a T or a clear puts right. */
  Parity = SecondT + 7,
  /** For a stack that four rows would clear away: half its cells. */
  NearlyEmpty = Parity + 5,

  /** For the lowest column, which is the well: how far it is from a wall, and how many rows an I would clear there. */
  Well = NearlyEmpty + 20,
  /** Those rows, and how soon an I comes. */
  WellWait = Well + 5 * 6,
  /** The step across the well, and the steps outward from its two rims. */
  Rims = WellWait + 5 * 4,
  /** The two steps next to a wall. */
  Edge = Rims + 4 * 5 * 5,
  /** Any three steps in a row. */
  Steps = Edge + 7 * 7,

  /** For a column's highest hole, if it is shut in: the thickness of its roof. */
  Shut = Steps + 7 * 7 * 7,
  /** If it is open to one side: its own height, and how the next two columns on that side lie to it. */
  Overhang = Shut + 6,

  /** For a T-slot that would clear one row at most: whether it is upright, and the cells that its rows lack. */
  Unfinished = Overhang + 3 * 4 * 5,
  /** For the same: how soon a T comes. */
  UnfinishedWait = Unfinished + 2 * 10,
  /** For one that is ready: flat, upright with two rows or with three, and how soon a T comes. */
  Ready = UnfinishedWait + 7,
  /** For another that the first one's clear would leave. */
  ReadyNext = Ready + 3 * 7,
  End = ReadyNext + 3,
}
