// The least that any page must do for a key: move one box.
const box = document.getElementById('game')
box.style.cssText = 'position: absolute; width: 24px; height: 24px; background: #58c'
let x = 0
addEventListener('keydown', () => (box.style.left = `${(x = 24 - x)}px`))
window.restart = () => {}
