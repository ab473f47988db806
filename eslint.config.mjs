import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import ts from 'typescript-eslint'
import { folderOrder } from './scripts/folder-order.mjs'

const forbidImports = (...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group }] }] })

export default ts.config(
  { ignores: ['**/dist', '**/.next', '**/.turbo', 'storybook-static', 'site', '**/test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['apps/e2e/**'],
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['packages/core/src/**'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: {
      ...forbidImports('@blocks/*', 'node:*', 'react'),
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'setTimeout', 'setInterval'],
    },
  },
  { files: ['**/*.{cjs,cts}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['packages/react/src/**'], rules: forbidImports('@blocks/embed') },
  {
    files: ['packages/react/src/**'],
    ignores: ['**/*.{test,stories}.*', '**/testing/**'],
    plugins: { blocks: { rules: { 'folder-order': folderOrder } } },
    rules: { 'blocks/folder-order': 'error' },
  },
  { files: ['packages/embed/src/**'], rules: forbidImports('**/react/src/**') },
  { files: ['apps/demo/src/**'], rules: forbidImports('**/packages/**', '@blocks/react/internal') },
)
