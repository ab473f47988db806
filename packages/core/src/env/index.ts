export { createEnv, type Env, type EnvOptions } from './env'
export type { Features, Move } from './moves'
