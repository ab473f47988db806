export type * from '../../../../packages/server/src/owner/api'
