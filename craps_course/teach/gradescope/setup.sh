#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, to build the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

find_python() {
    for python in python3 python3.11; do
        if "$python" -c 'import ensurepip, tomllib' 2>/dev/null; then
            return 0
        fi
    done
    return 1
}

if ! find_python; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y python3-venv
    # Ubuntu 22.04's own Python is 3.10, and we need 3.11 or later.
    find_python || apt-get install -y python3.11-venv
    find_python
fi

"$python" -m venv venv
venv/bin/python -m pip install --no-cache-dir --requirement requirements.txt

# Where there is no Landlock, student code runs as the user nobody, whom this keeps out.
chmod -R go-rwx solutions

# Fail now, and not at the deadline, if the answers do not earn full marks here.
venv/bin/python -m craps_course.teach.gradescope.autograder --trial ..
