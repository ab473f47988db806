import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** The first of these programs that is on the PATH. */
export const findProgram = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync)

/** The browser to test in: the one that `BLOCKS_CHROMIUM` names, or one that is installed. Undefined if none is. */
export const chromiumPath = process.env.BLOCKS_CHROMIUM || findProgram(NAMES) || INSTALLED.find(existsSync)

// Chromium reads only the last such list, so this repeats what Playwright turns off.
const FEATURES_OFF = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
  ...['HttpsFirstBalancedModeAutoEnable', 'SuppressFullscreenFromUnfocusedView', 'ThirdPartyStoragePartitioning'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'LensOverlay', 'MediaRouter', 'OptimizationHints', 'AimEnabled'],
  ...['NetworkTimeServiceQuerying', 'PreconnectToSearch'],
  // Each new window would start processes for its own toolbar, which takes a third of a short test's time.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI', 'WebUIReloadButton'],
  ...['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
]

export const launchOptions = {
  executablePath: chromiumPath,
  // Chromium cannot sandbox itself as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${FEATURES_OFF.join()}`,
  ],
}
