/** The manual's stand-in for the address of the site's downloads, and the real one. */
const STAND_IN = 'https://example.com/blocks/VERSION/'
const DOWNLOADS = new URL(document.documentElement.dataset.downloads, location.href).href

const make = (tag, properties) => Object.assign(document.createElement(tag), properties)

function showRealAddress(code) {
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replaceAll(STAND_IN, DOWNLOADS)
}

function play(address) {
  const frame = make('iframe', { src: address, title: 'The sample', allow: 'gamepad; fullscreen' })
  frame.addEventListener('load', () => {
    const { body } = frame.contentDocument
    new ResizeObserver(() => (frame.style.height = `${body.scrollHeight}px`)).observe(body)
  })
  return frame
}

function run(address) {
  const output = make('output', { ariaBusy: 'true' })
  const worker = new Worker(address, { type: 'module' })
  // The worker lives on, since a sample may still print from a timer.
  const finish = () => (output.ariaBusy = 'false')
  worker.onmessage = ({ data }) => (data === null ? finish() : output.append(`${data}\n`))
  worker.onerror = ({ message }) => {
    output.append(message ?? 'The sample could not be loaded. Check the connection.')
    output.dataset.failed = ''
    finish()
  }
  return output
}

const WAYS = { play: { label: 'Play it here', start: play }, run: { label: 'Run it here', start: run } }

function tryButton(figure) {
  const { label, start } = WAYS[figure.dataset.kind]
  const button = make('button', { type: 'button', className: 'try', textContent: label })
  button.onclick = () => {
    figure.querySelector('iframe, output')?.remove()
    figure.append(start(figure.dataset.sample))
    button.textContent = 'Start again'
  }
  return button
}

function copyButton(code) {
  const button = make('button', { type: 'button', textContent: 'Copy', ariaLive: 'polite' })
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent)
      button.textContent = 'Copied'
    } catch {
      getSelection().selectAllChildren(code)
      button.textContent = 'Selected: now copy it'
    }
  }
  button.onblur = () => (button.textContent = 'Copy')
  return button
}

/** Gives a block of code the site's own address, and its buttons. */
export function addCodeTools(figure) {
  if (figure.dataset.language === 'text') return
  const code = figure.querySelector('code')
  showRealAddress(code)
  const tools = make('div', { className: 'tools' })
  tools.append(...(figure.dataset.sample ? [tryButton(figure)] : []), copyButton(code))
  figure.append(tools)
}
