export { Help } from './help-screen'
export { SettingsForm } from './settings-screen'
