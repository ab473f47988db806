import { BlocksGame, type BlocksGameProps } from '@blocks/react'
import './brand.css'

// A fixed theme underneath keeps the colours that you leave alone from changing with the visitor's system.
export const Brand = (props: BlocksGameProps) => <BlocksGame {...props} theme="light" className="bakery" />
