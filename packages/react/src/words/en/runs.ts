/** The set-up of a run, and its summary. */
export const runWords = {
  setUp: 'Set up a run',
  freshSeed: 'Fresh seed',
  speedSlow: 'Slow',
  speedMedium: 'Medium',
  speedFast: 'Fast',
  speedSprint: 'Sprint',
  seed: 'Seed',
  on: 'On',
  off: 'Off',
  firstRun: 'Your first run under these conditions.',
  runRank: 'Place {rank} of {count} runs under these conditions.',
  earlierScores: 'Earlier scores',
  earlierRuns: 'Earlier runs',
}
