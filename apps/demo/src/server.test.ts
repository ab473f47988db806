import { expect, test, vi } from 'vitest'

test.each([
  ['', ['daily', 'online']],
  ['data-without="online"', ['daily']],
  ['data-without="daily"', ['online']],
  ['data-without="online daily"', []],
])('the demo offers only what its server has: %s', async (attribute, offered) => {
  document.head.innerHTML = `<meta name="blocks-server" content="./" ${attribute} />`
  vi.resetModules()
  const { activityAt, ON_OFFER } = await import('./activities/find')
  const { readLink } = await import('./link/link')
  const { MATCH_IDS } = await import('./link/read-match')

  expect(ON_OFFER.filter(({ needsServer }) => needsServer).map(({ id }) => id)).toEqual(offered)
  expect(MATCH_IDS.includes('online')).toBe(offered.includes('online'))
  for (const id of ['daily', 'online']) {
    const { refusal } = activityAt(readLink(`http://localhost/?play=${id}`))
    expect(refusal).toBe(offered.includes(id) ? undefined : 'activityNotOnServer')
  }
})
