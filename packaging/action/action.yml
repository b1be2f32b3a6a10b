name: Sweepscope check
description: Reviews a change to InferenceX's configs against its base, with annotations and a job summary.

inputs:
  workspace:
    description: The checkout to review. It needs its history, so check it out with fetch-depth 0.
    default: .
  base:
    description: The branch, tag or commit that the change starts from. Empty checks the whole checkout.
    default: ${{ github.base_ref && format('origin/{0}', github.base_ref) || '' }}
  head:
    description: A branch, tag or commit to read instead of the work tree.
    default: ''
  pr:
    description: The pull request's number, which new changelog links must have.
    default: ${{ github.event.pull_request.number }}
  srt-slurm:
    description: A clone of srt-slurm, for recipes that live only there.
    default: ''
  fail-on-error:
    description: Whether a new error fails the step, true or false. A check that cannot run always does.
    default: 'true'

outputs:
  errors:
    description: true if there is a new error, else false.
    value: ${{ steps.check.outputs.errors }}
  summary:
    description: The path of the review as Markdown.
    value: ${{ steps.check.outputs.summary }}

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 17
    - id: sources
      name: Identify the sources
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/build" key
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/sweepscope
        key: sweepscope-${{ runner.os }}-${{ runner.arch }}-${{ steps.sources.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      name: Build Sweepscope
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/build" into "$RUNNER_TEMP/sweepscope"
    # Saved before the check, since a job that fails saves nothing at its end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/sweepscope
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - id: check
      name: Review the change
      shell: bash
      env:
        INPUT_WORKSPACE: ${{ inputs.workspace }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_HEAD: ${{ inputs.head }}
        INPUT_PR: ${{ inputs.pr }}
        INPUT_SRT_SLURM: ${{ inputs.srt-slurm }}
        INPUT_FAIL_ON_ERROR: ${{ inputs.fail-on-error }}
      run: bash "$GITHUB_ACTION_PATH/check" "$RUNNER_TEMP/sweepscope/sweepscope"
