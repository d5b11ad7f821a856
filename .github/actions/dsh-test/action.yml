name: dsh-test
description: Checks that a DeepSeek Harness plugin installs, boots, works and uninstalls on a real host.

inputs:
  plugin:
    description: A directory, a tarball, name@version, or a git URL with a 40-digit commit.
    required: true
  dsh-version:
    description: The exact host version, or several with commas between.
    required: true
  config:
    description: A scenario file.
    default: ''
  output:
    description: The directory for the reports. Each run gets its own by default.
    default: ''
  artifact-name:
    description: The name of the uploaded reports. Each run gets its own by default.
    default: ''
  check-name:
    description: The title of the annotations and of the check.
    default: ''
  artifact-retention-days:
    description: How long the reports are kept.
    default: '14'
  args:
    description: More flags for dsh-test, split on spaces.
    default: ''
  args-json:
    description: More flags as a JSON array of strings, in place of args.
    default: '[]'
  publish-junit-check:
    description: Also creates a check run, for which the job needs the checks write permission.
    default: 'false'

outputs:
  report:
    description: The path of report.json.
    value: ${{ steps.run.outputs.report }}
  exit-code:
    description: The exit code of dsh-test.
    value: ${{ steps.run.outputs.exit-code }}
  output:
    description: The directory with the reports.
    value: ${{ steps.run.outputs.output }}
  artifact-name:
    description: The name of the artifact.
    value: ${{ steps.run.outputs.artifact-name }}
  artifact-id:
    description: The id of the artifact.
    value: ${{ steps.upload.outputs.artifact-id }}
  artifact-url:
    description: Where to download the artifact.
    value: ${{ steps.upload.outputs.artifact-url }}
  artifact-digest:
    description: The SHA-256 of the artifact.
    value: ${{ steps.upload.outputs.artifact-digest }}

runs:
  using: composite
  steps:
    # Only on a throwaway machine. If this fails, or anywhere else, dsh-test uses the sandbox that it finds.
    - name: Set up bubblewrap
      if: runner.os == 'Linux' && runner.environment == 'github-hosted'
      continue-on-error: true
      shell: bash
      run: |
        command -v bwrap || { sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap; }
        sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0

    - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
      with:
        node-version: 26
        package-manager-cache: false

    - name: Build dsh-test
      shell: bash
      working-directory: ${{ github.action_path }}/../../..
      run: |
        npx -y pnpm@12.31.0 install --frozen-lockfile --filter reins --filter '@dsh-reins/testkit...'
        npx -y pnpm@12.31.0 --filter @dsh-reins/testkit --config.verify-deps-before-run=false build

    - name: Run dsh-test
      id: run
      shell: bash
      env:
        INPUTS: ${{ toJSON(inputs) }}
      run: node "$GITHUB_ACTION_PATH/run.ts"

    - name: Annotate the job
      if: always() && steps.run.outputs.report != ''
      uses: mikepenz/action-junit-report@d9f48fc87bc235f7e214acf696ca5abc0a986f16 # v6.4.2
      with:
        report_paths: ${{ steps.run.outputs.output }}/junit.xml
        check_name: ${{ steps.run.outputs.check-name }}
        annotate_only: ${{ inputs.publish-junit-check != 'true' }}
        job_summary: false

    - name: Upload the reports
      id: upload
      if: always() && steps.run.outputs.report != ''
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: ${{ steps.run.outputs.artifact-name }}
        path: ${{ steps.run.outputs.output }}
        retention-days: ${{ inputs.artifact-retention-days }}
        # The default directory is under .dsh-testkit.
        include-hidden-files: true

    - name: Exit with the verdict
      if: always()
      shell: bash
      env:
        CODE: ${{ steps.run.outputs.exit-code }}
      run: exit "${CODE:-3}"
