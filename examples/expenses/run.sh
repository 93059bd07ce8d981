#!/usr/bin/env bash
# The whole example, on a mesh of its own that is gone afterwards.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
PATH="$here/../../.venv/bin:$PATH"

unset WAYPOST_URL WAYPOST_TOKEN WAYPOST_URL_FILE WAYPOST_TOKEN_FILE
WAYPOST_HOME=$(mktemp -d)
WAYPOST_OFFICE_PASSWORD=$(python -c 'import secrets; print(secrets.token_hex())')
export WAYPOST_HOME WAYPOST_OFFICE_PASSWORD WAYPOST_EXPENSES_CHECK_SECONDS=3
trap 'kill $(jobs -p) 2>/dev/null || true; wait; waypost down; rm -r "$WAYPOST_HOME"' EXIT
cd "$WAYPOST_HOME"

waypost up --port 0 --agents prereview
python "$here/receipts.py"

# The office prints its address once it is listening.
mkfifo office
python "$here/office.py" --port 0 >office &
read -r url <office
WAYPOST_OFFICE_URL=$url waypost run "$here/expenses.py" &
until waypost agents | grep expenses >/dev/null; do kill -0 $!; sleep 1; done

printf '\n== A claim, until the office approves it\n'
waypost call expenses.claim --key visit-1 --follow \
    --input '{"purpose": "Customer visit", "receipts": []}' --file receipts=lunch.png --file receipts=taxi.png

printf '\n== The same taxi ride in another claim\n'
! waypost call expenses.claim --key visit-2 --input '{"purpose": "Airport", "receipts": []}' --file receipts=taxi.png
