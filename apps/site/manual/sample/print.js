// A sample for Node runs in a worker, which sends the page each line that it prints, and null when it is done.
const textOf = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value))

console.log = (...values) => postMessage(values.map(textOf).join(' '))
