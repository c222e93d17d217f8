# A tag like v1.2.3, which must be the version in Cargo.toml, publishes binaries and an image under this repository.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  # A draft until everything is in it, so that nobody meets half a release.
  draft:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    outputs:
      image: ${{ steps.name.outputs.image }}
    steps:
      - uses: actions/checkout@v6
      - name: Match the tag to Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - id: name
        name: Name the image, in lower case
        run: echo "image=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_OUTPUT"

  binary:
    needs: draft
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15, target: universal-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq musl-tools
      - uses: taiki-e/upload-rust-binary-action@v1
        id: upload
        with:
          bin: bullpen
          target: ${{ matrix.target }}
          profile: dist
          build-tool: cargo
          locked: true
          include: README.md,CHANGELOG.md,LICENSE,bullpen.service,docs
          checksum: sha256
          token: ${{ github.token }}
      - name: Play a game with what is in the archive
        shell: bash
        run: |
          mkdir unpacked && cd unpacked
          if [ "$RUNNER_OS" = Windows ]; then 7z x "../$ZIP"; else tar xzf "../$TAR"; fi
          echo 6732 | ./bullpen play --secret 6732 | grep 'Total score'
        env:
          ZIP: ${{ steps.upload.outputs.zip }}
          TAR: ${{ steps.upload.outputs.tar }}

  image:
    needs: draft
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, arch: amd64 }
          - { runner: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - uses: docker/build-push-action@v7
        with:
          build-args: PROFILE=dist
          labels: org.opencontainers.image.source=${{ github.server_url }}/${{ github.repository }}
          tags: ${{ needs.draft.outputs.image }}:${{ github.ref_name }}-${{ matrix.arch }}
          push: true
      - run: echo 6732 | docker run --rm --interactive --read-only "$IMAGE" play --secret 6732 | grep 'Total score'
        env:
          IMAGE: ${{ needs.draft.outputs.image }}:${{ github.ref_name }}-${{ matrix.arch }}

  publish:
    needs: [draft, binary, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Join the two images under one name
        run: >-
          docker buildx imagetools create --tag "$IMAGE:$GITHUB_REF_NAME" --tag "$IMAGE:latest"
          "$IMAGE:$GITHUB_REF_NAME-amd64" "$IMAGE:$GITHUB_REF_NAME-arm64"
        env:
          IMAGE: ${{ needs.draft.outputs.image }}
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
