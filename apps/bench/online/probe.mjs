// Loaded into the server, so that the load test can ask what it has used.
process.on('message', ({ collect }) => {
  if (collect) globalThis.gc()
  const { user, system } = process.cpuUsage()
  process.send({ cpuMs: (user + system) / 1000, ...process.memoryUsage() })
})
