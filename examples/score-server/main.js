import { createScoreServer } from './server.js'

const { HOST = '127.0.0.1', PORT = '8080' } = process.env
const server = createScoreServer()

server.listen(Number(PORT), HOST, () => console.log(`Play at http://${HOST}:${server.address().port}/`))
