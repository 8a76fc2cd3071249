FROM node:26-trixie-slim AS build
# For compiling SQLite, where no ready-made build fits.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++ && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY . .
RUN sh tools/setup/docker/assemble.sh /app

FROM node:26-trixie-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4200 DB_PATH=/config/games.sqlite PUID=1000 PGID=1000
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH
VOLUME /config
EXPOSE 4200
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["node", "/app/bin/health.js"]
# It starts as root only to hand /config to PUID:PGID, and then becomes that user.
ENTRYPOINT ["isputnik-games"]
