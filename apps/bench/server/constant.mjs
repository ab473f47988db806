// The floor: the server's HTTP library, which parses each body and answers with a constant.
import { fromServer } from './dependencies.mjs'

const app = fromServer('fastify')()
app.all('/*', async () => ({ score: 0, lines: 0, timeMs: 0, rank: 1 }))
console.log(`The constant server is at ${await app.listen({ host: '127.0.0.1', port: 0 })}`)
