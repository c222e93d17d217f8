name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  image:
    strategy:
      matrix:
        # amd64 and arm64, each on a machine of its own kind.
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: docker build --tag bullpen .
      - name: Play a game in the image
        run: echo 6732 | docker run --rm --interactive --read-only bullpen play --secret 6732 | grep 'Total score'
      - name: Keep the image under 30 MB
        run: test "$(docker image inspect --format '{{.Size}}' bullpen)" -le 30000000
