import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import which from 'which'
import { findChromium } from './chromium'

if (!findChromium() && !existsSync(chromium.executablePath())) {
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })
  const command = canUseApt
    ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
    : 'npx playwright install chromium'
  console.log(`No Chrome or Chromium was found, so running: ${command}`)
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}
