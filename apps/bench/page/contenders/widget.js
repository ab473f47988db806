const element = document.createElement('blocks-game')
if (window.setup) {
  element.setAttribute('mode', window.setup.mode)
  element.setAttribute('start-level', window.setup.options.startLevel)
}
document.getElementById('game').append(element)
window.restart = () => {
  element.restart()
  element.game.start()
  element.focus()
}
