const game = document.querySelector('blocks-game')
const [nameField, message, retry, scores] = ['name', 'message', 'retry', 'scores'].map((id) =>
  document.getElementById(id),
)

/** Gives the server's answer, which has `error` if it refused. Throws if the server failed or cannot be reached. */
async function ask(method, path, body) {
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) })
  if (response.status >= 500) throw new Error(`The server answered ${response.status}.`)
  return response.json()
}

/** Runs a step until it gets through, each time the player asks. So a lost connection loses no game. */
async function persist(step) {
  for (;;) {
    try {
      return await step()
    } catch {
      const before = message.textContent
      message.textContent = 'The server cannot be reached.'
      retry.hidden = false
      await new Promise((resolve) => retry.addEventListener('click', resolve, { once: true }))
      retry.hidden = true
      message.textContent = before
    }
  }
}

async function showScores() {
  const best = await ask('GET', '/scores')
  scores.replaceChildren()
  for (const { name, score, lines } of best) {
    const row = scores.insertRow()
    // As text, never as HTML: a name is whatever a stranger sent.
    for (const value of [name, score, lines]) row.insertCell().textContent = value
  }
}

game.addEventListener('blocks:gameover', async ({ detail: { replay, snapshot } }) => {
  const post = () => ask('POST', '/scores', { name: nameField.value, seed: snapshot.seed, replay })
  const { error, score, rank } = await persist(post)
  message.textContent = error ?? `You scored ${score}${rank ? `, which is number ${rank}` : ''}.`
  // A seed counts once, and a new one starts the next game.
  const { seed } = await persist(() => ask('POST', '/seeds'))
  game.setAttribute('seed', seed)
  await persist(showScores)
})

persist(showScores)
