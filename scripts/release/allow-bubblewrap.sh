#!/usr/bin/env bash
# Lets the gate use bubblewrap on a throwaway Ubuntu runner. It loosens a kernel setting, so it refuses any other machine.
set -euo pipefail
if [[ ${RUNNER_ENVIRONMENT:-} != github-hosted ]]; then
  echo 'This is only for GitHub-hosted runners.' >&2
  exit 1
fi
sudo apt-get update -qq
sudo apt-get install -y -qq bubblewrap
sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
