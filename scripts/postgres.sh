#!/usr/bin/env bash
# Runs a throwaway PostgreSQL for the tests, on a free loopback port:
#
#   dir=$(mktemp -d)
#   export CRUX_TEST_POSTGRES=$(scripts/postgres.sh start "$dir")
#   scripts/postgres.sh stop "$dir"
#
# start prints the server's URL and nothing else. stop leaves DIR for you to remove.
set -euo pipefail

fail() {
	echo "postgres.sh: $1" >&2
	exit "${2:-1}"
}

[[ $# -eq 2 && -n $2 && ($1 == start || $1 == stop) ]] || fail "usage: scripts/postgres.sh start|stop DIR" 2
[[ $1 == start || -d $2 ]] || exit 0
mkdir -p -- "$2"
dir=$(cd -- "$2" && pwd)
home=$dir/postgres

# Debian keeps the server's programs off PATH.
for bin in /usr/lib/postgresql/*/bin; do PATH=$PATH:$bin; done
pg_ctl=$(command -v pg_ctl) || fail "pg_ctl is not on PATH or in /usr/lib/postgresql; install PostgreSQL"

# PostgreSQL refuses to run as root.
owner=$(id -un)
if [[ $EUID -eq 0 ]]; then
	owner=nobody
	if id postgres &>/dev/null; then owner=postgres; fi
fi
as_owner() {
	if [[ $EUID -eq 0 ]]; then
		(cd / && setpriv --reuid "$owner" --regid "$(id -g "$owner")" --clear-groups "$@")
	else
		"$@"
	fi
}
control() { as_owner "$pg_ctl" --pgdata "$home/data" "$@"; }

if [[ $1 == stop ]]; then
	if control status &>/dev/null; then control stop --silent --mode immediate; fi
	exit 0
fi

if control status &>/dev/null; then
	cat "$home/url"
	exit 0
fi

if [[ ! -f $home/data/PG_VERSION ]]; then
	install -d -m 700 -o "$owner" "$home"
	if [[ $EUID -eq 0 ]]; then chmod o+x "$dir"; fi
	as_owner test -w "$home" || fail "the user $owner cannot reach $dir; choose a folder under /tmp"
	od -An -N16 -tx1 /dev/urandom | tr -d ' \n' | as_owner tee "$home/password" >/dev/null
	as_owner "$(dirname "$pg_ctl")/initdb" --pgdata "$home/data" --username crux --pwfile "$home/password" \
		--auth scram-sha-256 --encoding UTF8 --locale C --no-sync >/dev/null
fi

# Only binding a port proves it free, so try another when that fails.
for _ in 1 2 3 4 5 6 7 8; do
	port=$((20000 + RANDOM % 12000))
	if control start --silent --wait --log "$home/log" \
		--options "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=" </dev/null &>/dev/null; then
		echo "postgres://crux:$(cat "$home/password")@127.0.0.1:$port/postgres?sslmode=disable" | tee "$home/url"
		exit 0
	fi
done
tail -n 5 "$home/log" >&2
fail "the server did not start; its log is $home/log"
