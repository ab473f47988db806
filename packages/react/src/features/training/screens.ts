export { Statistics } from './statistics-screen'
export { TrainingSettings } from './training-settings'
export { Drill } from './drill'
