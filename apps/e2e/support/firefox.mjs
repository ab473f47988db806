import puppeteer from 'puppeteer-core'
import { findProgram } from './chromium.mjs'

/** The one that `BLOCKS_FIREFOX` names, or one on the PATH. Undefined if there is none. */
export const firefoxPath = process.env.BLOCKS_FIREFOX || findProgram(['firefox-esr', 'firefox'])

const OFF = [
  'app.normandy.enabled',
  'app.update.auto',
  'browser.newtabpage.enabled',
  'browser.region.update.enabled',
  'browser.safebrowsing.downloads.enabled',
  'browser.safebrowsing.malware.enabled',
  'browser.safebrowsing.phishing.enabled',
  'browser.search.update',
  'browser.topsites.contile.enabled',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'dom.push.connection.enabled',
  'extensions.blocklist.enabled',
  'extensions.getAddons.cache.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'messaging-system.rsexperimentloader.enabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.http.http3.enable',
  'network.prefetch-next',
  'security.remote_settings.crlite_filters.enabled',
  'security.remote_settings.intermediates.enabled',
  'toolkit.telemetry.unified',
]

/** Playwright drives only its own build of Firefox, so this goes through Puppeteer. */
export const launchFirefox = () =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: 120_000,
    // Without this a release build ignores the address of its settings server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      ...Object.fromEntries(OFF.map((name) => [name, false])),
      'browser.region.network.url': '',
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      // Tests use loopback addresses, so no name needs looking up.
      'network.dns.disabled': true,
      'network.trr.mode': 5,
    },
  })
