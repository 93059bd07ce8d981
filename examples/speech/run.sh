#!/usr/bin/env bash
# The whole example, on a mesh of its own that is gone afterwards. Takes --measure, or the arguments of interpret.py.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
PATH="$here/../../.venv/bin:$PATH"

# The models' packages are large, so they have an environment of their own.
environment=${WAYPOST_SPEECH_ENV:-$here/.venv}
python=$environment/bin/python
test -x "$environment/bin/pip" || python -m venv "$environment"
echo "Installing the example's packages in $environment" >&2
"$python" -m pip install --quiet --disable-pip-version-check -r "$here/requirements.txt" -e "$here/../.." >&2

unset WAYPOST_URL WAYPOST_TOKEN WAYPOST_URL_FILE WAYPOST_TOKEN_FILE
WAYPOST_HOME=$(mktemp -d)
export WAYPOST_HOME TRANSFORMERS_VERBOSITY=error HF_HUB_DISABLE_PROGRESS_BARS=1
# The agents share this machine's cores, so none may spin while it waits.
export OMP_WAIT_POLICY=PASSIVE
trap 'kill $(jobs -p) 2>/dev/null || true; wait; waypost down >&2; rm -r "$WAYPOST_HOME"' EXIT
waypost up --port 0 >&2

agents=(recognition translation synthesis)
for agent in "${agents[@]}"; do
    token=$(waypost token --subject "$agent" --agent "$agent" --scope translation:read --scope synthesis:read)
    WAYPOST_TOKEN=$token "$python" -m waypost run "$here/$agent.py" >&2 &
    pids+=($!)
done
for agent in "${agents[@]}"; do
    until waypost agents | grep "^ *$agent" >/dev/null; do
        for pid in "${pids[@]}"; do kill -0 "$pid" 2>/dev/null; done
        sleep 1
    done
done

if [ "${1:-}" = --measure ]; then "$python" "$here/measure.py"; else "$python" "$here/interpret.py" "$@"; fi
