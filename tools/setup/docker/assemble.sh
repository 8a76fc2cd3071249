#!/bin/sh
# Run in a copy of the sources: builds them, and lays out in the given folder all that the image holds.
set -eu
app=$1

npm run build
npm prune --omit=dev --ignore-scripts
mkdir -p "$app/bin"
mv package.json LICENSE dist node_modules "$app"
# Where the image of isputnik.games had its client, for settings that still name it.
ln -s dist/client "$app/web"
cp tools/setup/docker/health.js "$app/bin"
install -m 755 tools/setup/docker/entry.sh "$app/bin/isputnik-games"
