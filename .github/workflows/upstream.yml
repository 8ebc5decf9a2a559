# Fails when the newest packaged LLVM writes something that reginc does not.
name: Newest LLVM

on:
  schedule:
    - cron: "43 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
      - name: Install the newest llvm-tblgen
        run: |
          micromamba create --yes --prefix "$RUNNER_TEMP/llvm" --channel conda-forge llvmdev
          echo "LLVM_VERSION=$("$RUNNER_TEMP/llvm/bin/llvm-config" --version)" >>"$GITHUB_ENV"
      - name: Check out the descriptions of its targets
        uses: actions/checkout@v4
        with:
          repository: llvm/llvm-project
          ref: llvmorg-${{ env.LLVM_VERSION }}
          path: llvm-project
          sparse-checkout: "*.td"
          sparse-checkout-cone-mode: false
      - name: Check every target
        run: >
          cargo xtask corpus build llvm-project "$RUNNER_TEMP/reference"
          --tblgen "$RUNNER_TEMP/llvm/bin/llvm-tblgen"
      - name: Check random descriptions against its Target.td
        run: >
          cargo xtask fuzz --tblgen "$RUNNER_TEMP/llvm/bin/llvm-tblgen"
          -I llvm-project/llvm/include --cases 2000
