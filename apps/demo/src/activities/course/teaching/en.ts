import type { Teaching } from '.'

export const en: Teaching = {
  'first-line': ['A first line', 'Move the piece over the gap and drop it: a row with no gaps disappears.'],
  turn: ['Turn it', 'Turn the piece until it has the shape of the gap; its outline shows where it will land.'],
  steps: ['Steps', 'An upright S or Z needs a step one cell high: S goes down to the right, and Z to the left.'],
  hold: ['Put it aside', 'When a piece fits nowhere, put it in hold and play the next one.'],
  'four-lines': [
    'Four at once',
    'Fill everything but one column, then send the I down it to clear four lines at once.',
  ],
  'top-down': ['From the top', 'A covered gap opens when the row above it clears, so dig from the top down.'],
  'keep-it-open': [
    'Keep it open',
    'Fill the top gap so that what is left of the piece does not lie over the next one.',
  ],
  skim: ['Skim', 'Clear a single line to take the lid off a deep shaft, and keep the I for the shaft.'],
  'three-holes': [
    'Look two gaps down',
    'With one piece for each row, every leftover must miss all the gaps that are still to come.',
  ],
  'first-tuck': ['Under the roof', 'Lower a piece with the soft drop, and it can still slide sideways under a roof.'],
  'long-tuck': [
    'The far end first',
    'Slide the first piece all the way under the ledge, before the second one shuts the way.',
  ],
  'foot-first': ['Foot first', 'A tuck needs room beside it, so hold the I and slide the foot of the L in first.'],
  's-twist': ['The S twist', 'Turn the S clockwise, stand its low end in the gap, and turn it clockwise again.'],
  'z-twist': ['The Z twist', 'Z is the mirror image of S, so the same twist works with two anticlockwise turns.'],
  'l-twist': ['The L twist', 'Hang the L in the opening with its long side down, and a clockwise turn kicks it flat.'],
  't-spin-single': [
    'A first T-spin',
    'Lower the T upright beside the roof, and turn it into the slot as its very last move.',
  ],
  't-spin-double': [
    'T-spin double',
    'Go down with the flat side of the T toward the roof, then turn it to point at the floor.',
  ],
  mini: ['A mini', 'Lay the T flat against the wall and turn it clockwise: the wall kicks it into the gap.'],
  roof: ['Build the roof', 'A slot needs a roof over one corner, and a flat Z or S makes one as it fills the row.'],
  'save-the-t': ['Save the T', 'Keep the T in hold while the other pieces finish both rows and the roof.'],
  'two-doubles': [
    'Back to back',
    'One spin uncovers the next slot, whose roof is on the other side, so turn the other way.',
  ],
  't-spin-triple': [
    'T-spin triple',
    'Slide the flat T under the ledge and turn it clockwise: the kick takes it two rows down.',
  ],
  'triple-roof': [
    'A ledge for a triple',
    'A triple needs a ledge over its opening, with one free row under it for the T to slide along.',
  ],
  'two-in-a-row': [
    'Two in a row',
    'A combo counts the pieces in a row that each clear a line, and one that clears nothing ends it.',
  ],
  'one-at-a-time': [
    'One at a time',
    'To make a combo last, clear one line with each piece and leave a shape that the next can use.',
  ],
  'four-wide': [
    'Four wide',
    'In a shaft four wide with three cells in it, each piece can clear a line and leave three again.',
  ],
  'long-combo': ['A long combo', 'Read the previews before each move, and use hold when a piece would break the run.'],
  'let-it-fall': [
    'Let it fall',
    'Here loose pieces fall after a clear, and can fill a gap that you could never reach.',
  ],
  'cut-a-piece': ['Cut a piece', 'What a clear leaves of your own piece falls too, so leave it over the hidden gap.'],
  chain: ['A chain', 'Put a spare cell over each hidden gap, and one clear sets off all the others.'],
  pair: ['A pair', 'Two Js, or two Ls, make a box four wide when one of them is upside down.'],
  box: ['A box of three', 'An L and a J wrap around an S to fill a box four wide and three tall.'],
  'from-nothing': [
    'From nothing',
    'Five pieces fill two rows exactly: think of the well as boxes, and keep every cell below the third row.',
  ],
  'mid-clear': [
    'Clear on the way',
    'A line that clears on the way joins the gaps above and below it into a new shape.',
  ],
  'four-rows': [
    'Four rows',
    'Sixteen empty cells take four of your five pieces; never wall off a gap that is not a multiple of four.',
  ],
}
