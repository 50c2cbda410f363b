name: Claude Code releases

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
    inputs:
      release:
        description: The release to record, such as 2.1.358. The newest by default.

permissions:
  contents: read

jobs:
  record:
    # Later images forbid the unprivileged user namespaces that bubblewrap needs.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: pnpm
      - run: sudo apt-get update && sudo apt-get install --yes bubblewrap
      - run: pnpm install --frozen-lockfile
      - name: Compare the model with the release
        env:
          RELEASE: ${{ inputs.release }}
        shell: bash
        run: pnpm exec tsx test/recorder/check-release.ts --write ${RELEASE:+"$RELEASE"} | tee report.txt
      - name: Keep the report and the recordings
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: recordings
          path: |
            report.txt
            test/conformance/cases
