export { sound } from './sound'
