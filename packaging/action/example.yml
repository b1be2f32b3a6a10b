# Copy this to .github/workflows/ of an InferenceX repository. Set the repository variables SWEEPSCOPE_REPOSITORY
# (OWNER/NAME) and SWEEPSCOPE_REF (a commit) to the Sweepscope that you trust.
name: Sweepscope
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the merge base needs history
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.SWEEPSCOPE_REPOSITORY }}
          ref: ${{ vars.SWEEPSCOPE_REF }}
          path: .sweepscope-action
          persist-credentials: false
      - uses: ./.sweepscope-action/packaging/action
