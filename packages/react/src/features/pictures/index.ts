import { complain } from '../../base/complain'
import type { Stop } from '../../base/signal'
import { whileTrue } from '../../base/store'
import type { Runtime } from '../../runtime/runtime'

const VARIABLES = /* @__PURE__ */ ['piece', 'garbage', 'well', 'body', ...'abcdefhijklmnopqrstuvwxyz'].map(
  (name) => `--blocks-${name}-image`,
)

const MOST_PIXELS = 4096

/** Why a picture cannot be used, if it cannot. */
async function faultOf(address: string) {
  const image = Object.assign(new Image(), { src: address })
  const hasLoaded = await new Promise((settle) =>
    Object.assign(image, { onload: () => settle(true), onerror: () => settle(false) }),
  )
  if (!hasLoaded) return 'it is missing, or is not a picture that this browser can show'
  if (Math.max(image.naturalWidth, image.naturalHeight) > MOST_PIXELS) return `a side is over ${MOST_PIXELS} pixels`
}

/**
 * The stylesheet draws a host's pictures, and says nothing of one that fails. So whenever play begins they are looked at,
 * and a bad one is named and switched off, which gives its cells their colour back.
 */
export function createPictureCheck() {
  const faults = new Map<string, Promise<string | undefined>>()
  const switchedOff = new Set<string>()

  async function check(root: HTMLElement, variable: string, value: string) {
    const address = /^url\(\s*(['"]?)(.*?)\1\s*\)$/is.exec(value)?.[2]?.replace(/\\(.)/g, '$1')
    if (!faults.has(value)) {
      const isDrawn = /\(|^none$/.test(value)
      const fault = address ? faultOf(address) : Promise.resolve(isDrawn ? undefined : 'it must be written as url(…)')
      faults.set(value, fault)
      void fault.then((reason) => reason && complain(`The picture ${variable}`, address ?? value, reason))
    }
    if (!(await faults.get(value))) return
    switchedOff.add(variable)
    root.style.setProperty(variable, 'initial')
  }

  function checkAll(root: HTMLElement) {
    // The host may have mended one since.
    for (const variable of switchedOff)
      if (root.style.getPropertyValue(variable) === 'initial') root.style.removeProperty(variable)
    const style = getComputedStyle(root)
    for (const variable of VARIABLES) {
      const value = style.getPropertyValue(variable).trim()
      if (value) void check(root, variable, value)
    }
    return () => {}
  }

  return ({ session, router }: Runtime): Stop =>
    whileTrue(
      session.store,
      ({ status }) => status === 'playing',
      () => checkAll(router.root()!),
    )
}
