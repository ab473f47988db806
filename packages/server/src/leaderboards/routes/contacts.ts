import { z } from 'zod'
import { lineUpTo, oneLine } from '../../config/text'
import { readAs, Refusal } from '../../http/refusal'
import type { Services } from '../../server'
import { leaveContact } from '../contacts'
import { boardOf, playerOf } from './requests'

type ForBoard = { Params: { board: string } }

const withContact = z.object(
  { contact: lineUpTo(200), consent: oneLine.optional() },
  'The body must be a JSON object with a contact.',
)

export function addContactRoutes(services: Services) {
  const { app, database } = services

  app.put<ForBoard>('/api/boards/:board/contact', async (request, reply) => {
    const player = await playerOf(services, request)
    const board = await boardOf(services, request.params.board)
    if (!board.contact) throw new Refusal(409, 'no-contact-asked', 'This board does not ask for a contact.')
    const { contact, consent = board.contact.consent } = readAs(withContact, request.body)
    if (consent !== board.contact.consent) {
      throw new Refusal(409, 'consent-changed', 'The words of consent have changed. Show the new ones, and ask again.')
    }
    await database.write((sql) =>
      leaveContact(sql, { board: board.id, player_id: player.id, contact, consent, given_at: Date.now() }),
    )
    return reply.code(204).send()
  })

  app.delete<ForBoard>('/api/boards/:board/contact', async (request, reply) => {
    const { id } = await playerOf(services, request)
    const { id: board } = await boardOf(services, request.params.board)
    await database.write((sql) =>
      sql.deleteFrom('contacts').where('board', '=', board).where('player_id', '=', id).execute(),
    )
    await database.eraseDeleted()
    return reply.code(204).send()
  })
}
