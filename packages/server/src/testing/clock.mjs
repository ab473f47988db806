// Loaded into a program under test, so that the test can set its date. The clock runs on from there.
const realNow = Date.now
let offsetMs = process.env.TEST_NOW ? Date.parse(process.env.TEST_NOW) - realNow() : 0
Date.now = () => realNow() + offsetMs

process.on('message', ({ now, skipMs = 0 }) => {
  offsetMs = (now === undefined ? offsetMs : now - realNow()) + skipMs
  process.send('done')
})
