#!/bin/sh
# The image's isputnik-games command. Under `docker exec` too, it never leaves a file that belongs to root.
set -eu
cli="$(dirname "$0")/../dist/host/cli.js"

[ "$(id -u)" = 0 ] || exec node "$cli" "$@"

# A setting as the host reads it, or else the default: `docker --env-file` leaves a value's quotes on it.
setting() {
  value=$(printf '%s\n' "$1" | sed -E -e ':again' -e 's/^[[:space:]]+|[[:space:]]+$//g' -e "s/^([\"'])(.*)\\1\$/\\2/" -e 't again')
  printf '%s\n' "${value:-$2}"
}

uid=$(setting "${PUID:-}" 1000)
gid=$(setting "${PGID:-}" 1000)
backups=$(setting "${BACKUP_DIR:-}" '')
case "$uid$gid" in
  *[!0-9]*)
    echo "PUID and PGID must be numbers, not \"$uid\" and \"$gid\"." >&2
    exit 1
    ;;
esac

folder=$(dirname "$(setting "${DB_PATH:-}" /config/games.sqlite)")
if [ "$folder" = / ] || [ "$folder" = . ]; then
  echo "DB_PATH must lie in a folder of its own, such as /config." >&2
  exit 1
fi
mkdir -p "$folder"
# Some mounts refuse a change of owner and are writable all the same. If not, the host says so.
chown -R "$uid:$gid" "$folder" 2>/dev/null || true
# A volume mounted for backups belongs to root at first. What is in it may be others', and stays theirs.
if [ -n "$backups" ]; then
  { mkdir -p "$backups" && chown "$uid:$gid" "$backups"; } 2>/dev/null || true
fi
exec setpriv --reuid="$uid" --regid="$gid" --clear-groups node "$cli" "$@"
