name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/check.yml

  build:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: The tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run site
        env:
          BLOCKS_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Pack all as one, for npm
        if: vars.NPM_NAME != ''
        run: node scripts/pack.mjs packs/npm --name "$NPM_NAME"
        env:
          NPM_NAME: ${{ vars.NPM_NAME }}
      - run: mkdir -p packs && cp site/*/*.tgz packs
      - uses: actions/upload-artifact@v4
        with:
          name: packs
          path: packs
      # The branch `published` remembers the folders of earlier versions.
      - name: Add the site to what is published
        run: |
          published="$RUNNER_TEMP/published"
          if [ -n "$(git ls-remote --heads origin published || echo unknown)" ]; then
            git fetch --depth=1 origin published:published
            git worktree add "$published" published
          else
            git worktree add --orphan -b published "$published"
          fi
          node apps/site/publish.mjs "$published"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/published
      - name: Remember it
        working-directory: ${{ runner.temp }}/published
        run: |
          git add --all
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "Publish $GITHUB_REF_NAME"
          git push origin published

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  packs:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packs
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz --notes 'CHANGELOG.md says what is new, and how to upgrade.'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  npm:
    needs: build
    if: vars.NPM_NAME != ''
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packs
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Publish
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish ./npm/*.tgz --access public
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
