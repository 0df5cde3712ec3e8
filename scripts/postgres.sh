#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL on loopback:
#   scripts/postgres.sh COMMAND [ARGUMENT...]
# TEST_DATABASE_CONTROL names a program that passes its arguments, such as stop or start, to that server's pg_ctl.
set -euo pipefail

# Debian keeps the server's programs off PATH.
initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
if [[ ! -x $initdb ]]; then
  echo 'PostgreSQL was not found. Install version 15 or later, and put its initdb on PATH.' >&2
  exit 1
fi
bin=$(dirname "$(realpath "$initdb")")
folder=$(mktemp -d /tmp/hearthline-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
owner=(env)
if ((EUID == 0)); then
  chown nobody "$folder"
  owner=(runuser -u nobody --)
fi
postgres_tool() { (cd "$folder" && "${owner[@]}" "$bin/$1" "${@:2}"); }

clean_up() {
  if [[ -f $folder/data/postmaster.pid ]]; then postgres_tool pg_ctl stop -s -D data -m immediate || true; fi
  rm -rf "$folder"
}
trap clean_up EXIT

port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log('%s', String(s.address().port)); s.close(); })")
password=$(node -p 'crypto.randomUUID()')

postgres_tool initdb -D data -U postgres -E UTF8 --locale=C --auth-local=trust --auth-host=scram-sha-256 --no-sync >/dev/null
options="-h 127.0.0.1 -p $port -k $folder -c fsync=off -c max_connections=200"
cat >"$folder/control" <<END
#!/usr/bin/env bash
cd "$folder" && exec ${owner[*]} "$bin/pg_ctl" -s -w -D data -l log -o "$options" "\$@"
END
chmod +x "$folder/control"
bash "$folder/control" start || { cat "$folder/log" >&2; exit 1; }

# No superuser, as on a hosted database: a superuser would hide a missing grant and bypass row-level security.
postgres_tool psql -X -q -h "$folder" -p "$port" -U postgres -v ON_ERROR_STOP=1 \
  -c "CREATE ROLE hearthline LOGIN CREATEDB CREATEROLE PASSWORD '$password'" \
  -c 'CREATE DATABASE hearthline OWNER hearthline'

TEST_DATABASE_CONTROL="$folder/control" TEST_DATABASE_URL="postgres://hearthline:$password@127.0.0.1:$port/hearthline" "$@"
