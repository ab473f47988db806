const element = document.createElement('blocks-game')
const { options, defaultSettings, ...attributes } = window.setup ?? {}
for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
if (defaultSettings) element.defaultSettings = defaultSettings
if (options) element.setAttribute('start-level', options.startLevel)
document.getElementById('game').append(element)
window.restart = () => {
  element.restart()
  element.game.start()
  element.focus()
}
