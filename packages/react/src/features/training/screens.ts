export { Statistics } from './statistics-screen'
export { TrainingSettings } from './training-settings'
