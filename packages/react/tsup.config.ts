import { readFile, writeFile } from 'node:fs/promises'
import { defineConfig } from 'tsup'

export default defineConfig({
  // Only `index.ts` has 'use client'. The labels are plain data, which a server component can pass as a prop.
  entry: ['src/index.ts', 'src/labels/*.ts', '!**/*.test.*'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // npm looks up even an optional peer by name, so only `peerDependenciesMeta`, which pnpm and Yarn read, has the engine.
  external: ['@blocks/core'],
  splitting: false,
  // This merges each file's imports of React into one, which a user's bundler would otherwise keep one by one.
  treeshake: true,
  // It also drops the directive.
  async onSuccess() {
    for (const file of ['dist/index.js', 'dist/index.cjs']) {
      await writeFile(file, `'use client';\n${await readFile(file, 'utf8')}`)
    }
  },
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
