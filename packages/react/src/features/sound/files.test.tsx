import { act, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { fakeAudio, fakeMusic } from '../../testing/audio'
import { begin, mountMatch } from '../../testing/match'
import { choose, click, mount, setHidden, tap, wait } from '../../testing/page'

const FILES = {
  '/thud.wav': () => new Response('sound of 1 s'),
  '/long.wav': () => new Response('sound of 11 s'),
  '/page.html': () => new Response('<html>'),
  '/missing.wav': () => new Response('', { status: 404 }),
  '/huge.mp3': () => new Response(' '.repeat(2_000_001)),
  '/offline.wav': () => Promise.reject(new TypeError('Failed to fetch')),
}

function setUp() {
  const fetch = vi.fn(async (address) => FILES[address]())
  vi.stubGlobal('fetch', fetch)
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})
  return { ...fakeAudio(), ...fakeMusic(), fetch, complaints: () => complaints.mock.calls.flat() }
}

const play = (props) => mount({ mode: 'marathon', storageKey: null, ...props })

describe('sounds', () => {
  const untilHeard = (heard) =>
    vi.waitFor(() => {
      wait(100)
      tap('X')
      expect(heard()).toContain('sound of 1 s')
    })

  test('are fetched once play begins, each file once, and stand in for our cues', async () => {
    const { fetch, heard, complaints } = setUp()
    const game = play({ sounds: { rotate: '/thud.wav', hold: '/thud.wav', move: null } })
    wait(1000)
    expect(fetch).not.toHaveBeenCalled()
    click('Play')
    await untilHeard(heard)
    game.update({ sounds: { rotate: '/thud.wav', hold: '/thud.wav', move: null } })
    tap('ArrowLeft')
    expect(heard()).toEqual([])
    tap('Space')
    expect(heard()).toEqual([expect.stringContaining('samples')])
    expect([fetch.mock.calls.length, complaints()]).toEqual([1, []])
  })

  test('are not fetched for a muted game, or for the bot', () => {
    const { fetch } = setUp()
    const muted = play({ sounds: { lock: '/thud.wav' }, defaultSettings: { sound: false } })
    tap('Space')
    muted.unmount()
    play({ sounds: { lock: '/thud.wav' }, autoplay: true })
    wait(2000)
    expect(fetch).not.toHaveBeenCalled()
  })

  test('are cut off by a pause', async () => {
    const { heard, sounding } = setUp()
    play({ sounds: { rotate: '/thud.wav' } })
    click('Play')
    await untilHeard(heard)
    expect(sounding()).toEqual(['sound of 1 s'])
    tap('P')
    expect(sounding()).toEqual([])
  })

  test.each([
    [{ lock: '/missing.wav' }, 'The sound "lock" (/missing.wav) was left out: the server answered 404.'],
    [{ lock: '/offline.wav' }, 'it could not be fetched'],
    [{ lock: '/page.html' }, 'it is not a sound'],
    [{ lock: '/long.wav' }, 'longer than 10 seconds'],
    [{ lock: '/huge.mp3' }, 'larger than 2 MB'],
    [{ lock: 7 }, 'it must be an address'],
    [{ drop: '/thud.wav' }, 'the names are move, '],
  ])('%j gets one message, and leaves our cue', async (sounds, message) => {
    const { heard, complaints } = setUp()
    play({ sounds })
    click('Play')
    await vi.waitFor(() => expect(complaints()).toHaveLength(1))
    tap('P', 'P')
    wait(1500)
    tap('Space')
    wait(100)
    expect(heard()).toEqual([expect.stringContaining('samples')])
    expect(complaints()).toEqual([expect.stringContaining(message)])
  })
})

describe('music', () => {
  test('plays while the game does, and obeys a pause, mute and a hidden tab', () => {
    const { tracks, isPlaying } = setUp()
    const game = play({ music: '/loop.mp3' })
    expect(tracks).toEqual([])
    tap('Space')
    expect(tracks).toMatchObject([{ src: '/loop.mp3', loop: true, paused: false, volume: 0.4 }])
    for (const [stop, goOn] of [
      [() => tap('P'), () => tap('P')],
      [() => click('Sound'), () => click('Sound')],
      [() => setHidden(true), () => (setHidden(false), tap('P'))],
    ]) {
      stop()
      expect(isPlaying()).toBe(false)
      goOn()
      wait(1500)
      expect(isPlaying()).toBe(true)
    }
    game.unmount()
    expect([tracks.length, isPlaying()]).toEqual([1, false])
  })

  test('has a switch and a volume, which a game without music has not', () => {
    const { tracks, isPlaying } = setUp()
    const game = play({})
    click('Settings')
    expect(screen.queryByLabelText('Music')).toBeNull()
    game.update({ music: '/loop.mp3' })
    choose(/^Music volume/, 75)
    click(screen.getByLabelText('Music'))
    click('Close')
    tap('Space')
    expect(tracks).toEqual([])
    act(() => game.controls.changeSettings({ music: true }))
    expect([isPlaying(), tracks[0].volume]).toEqual([true, 0.75])
  })

  test('that fails gets one message, and is not asked for again', () => {
    const { tracks, complaints, isPlaying } = setUp()
    const game = play({ music: '/missing.mp3' })
    tap('Space')
    tracks[0].onerror()
    tap('Space', 'Space')
    expect([game.snapshot().pieces, isPlaying()]).toEqual([3, false])
    expect(complaints()).toEqual([expect.stringContaining('The music (/missing.mp3) was left out')])
  })

  test('plays once in a match of two people, until the round is over', () => {
    const { tracks, isPlaying } = setUp()
    const match = mountMatch({ opponent: 'local', music: '/loop.mp3' })
    begin()
    expect([tracks.length, isPlaying()]).toEqual([1, true])
    match.lose(1)
    expect(isPlaying()).toBe(false)
  })
})
