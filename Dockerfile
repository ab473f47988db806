# The Blocks server, with its owner's page. docs/deploy.md has the steps.
ARG BASE=docker.io/library/node:22-bookworm-slim

FROM $BASE AS build
WORKDIR /source
COPY . .
RUN npm install --global "$(node -p 'require("./package.json").packageManager')"
RUN pnpm install --frozen-lockfile --filter blocks --filter '@blocks/server...'
RUN for folder in packages/embed apps/admin packages/server; do node $folder/build.mjs || exit 1; done
# The built server alone, with the versions of its dependencies that the lockfile names.
RUN pnpm --filter @blocks/server --config.inject-workspace-packages=true deploy --prod /server

FROM $BASE
COPY --from=build /server /server
RUN ln -s /server/dist/main.js /usr/local/bin/blocks-server && mkdir /data && chown node:node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 BLOCKS_DATA=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["blocks-server"]
