import type { StorybookConfig } from '@storybook/react-vite'
import tailwind from '@tailwindcss/vite'
import { mergeConfig } from 'vite'
// @ts-expect-error -- plain JavaScript, shared with the other Vite set-ups
import { sourceAliases } from '../source-aliases.mjs'

export default {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/stories/*.mdx', '../packages/react/{src,stories}/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    // The default reader does not follow `forwardRef`'s type arguments to the props.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: 'packages/react/tsconfig.json',
      include: ['packages/react/src/**/*.tsx'],
      exclude: ['**/*.stories.tsx', '**/*.test.tsx', '**/testing/**'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // Leaves out the attributes of a `div`, and the one prop that only the embed uses.
      propFilter: ({ name, parent }) => !parent?.fileName.includes('node_modules') && name !== 'suspended',
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      plugins: [tailwind()],
      resolve: { alias: sourceAliases },
      // Older targets would rewrite `light-dark()`, and Storybook's own chunks are large.
      build: { cssTarget: 'chrome125', chunkSizeWarningLimit: 2000 },
    }),
} satisfies StorybookConfig
