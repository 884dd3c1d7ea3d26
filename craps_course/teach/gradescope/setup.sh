#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, to build the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

find_python() {
    for python in python3 python3.11; do
        if "$python" -c 'import ensurepip, sys, tomllib; assert sys.version_info[3] == "final"' \
            2>/dev/null; then
            return 0
        fi
    done
    return 1
}

export DEBIAN_FRONTEND=noninteractive
if ! find_python; then
    apt-get update
    apt-get install -y python3-venv
fi
if ! find_python; then
    # Ubuntu 22.04's own Python is 3.10, and its python3.11 is only a release candidate.
    apt-get install -y gnupg software-properties-common
    add-apt-repository -y ppa:deadsnakes/ppa
    apt-get update
    apt-get install -y python3.11 python3.11-venv
    find_python || { echo "No finished release of Python 3.11 could be installed." >&2; exit 1; }
fi

"$python" -m venv venv
venv/bin/python -m pip install --no-cache-dir --requirement requirements.txt

# Where there is no Landlock, student code runs as the user nobody, whom this keeps out.
chmod -R go-rwx solutions

# Fail now, and not at the deadline, if the answers do not earn full marks here.
venv/bin/python -m craps_course.teach.gradescope.autograder --trial ..
