name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            system: linux
          - os: windows-2025
            system: win
          - os: macos-15
            system: mac
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run check && npm test

      - name: Package, and sign if there are secrets
        env:
          SYSTEM: ${{ matrix.system }}
          CERTIFICATE: ${{ matrix.system == 'mac' && secrets.MAC_CERTIFICATE || matrix.system == 'win' && secrets.WINDOWS_CERTIFICATE || '' }}
          CERTIFICATE_PASSWORD: ${{ matrix.system == 'mac' && secrets.MAC_CERTIFICATE_PASSWORD || matrix.system == 'win' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          options=("--$SYSTEM" "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
          options+=("-c.linux.maintainer=SoulShift <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>")
          # electron-builder takes an empty CSC_LINK for a path, so it is only set when it has a value.
          if [ -n "$CERTIFICATE" ]; then
            export CSC_LINK="$CERTIFICATE" CSC_KEY_PASSWORD="$CERTIFICATE_PASSWORD"
          else
            export CSC_IDENTITY_AUTO_DISCOVERY=false
          fi
          npm run dist -- "${options[@]}"

      - name: Install and play the deb
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./release/*.deb xvfb libgl1-mesa-dri
          xvfb-run -a npm run smoke -- /opt/SoulShift/soulshift
      - name: Play the tar.gz, with the cure from its README
        if: matrix.system == 'linux'
        run: |
          mkdir "$RUNNER_TEMP/game"
          tar -xzf release/*.tar.gz -C "$RUNNER_TEMP/game" --strip-components=1
          (cd "$RUNNER_TEMP/game" && grep '^  sudo ' README.txt | bash -e)
          xvfb-run -a npm run smoke -- "$RUNNER_TEMP/game/soulshift"
      - name: Play the AppImage, as on a system that allows it a sandbox
        if: matrix.system == 'linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run -a npm run smoke -- release/*.AppImage
      - name: Play the Windows app
        if: matrix.system == 'win'
        run: npm run smoke -- release/win-unpacked/SoulShift.exe --enable-unsafe-swiftshader
      - name: Play the macOS app
        if: matrix.system == 'mac'
        run: npm run smoke -- release/mac-arm64/SoulShift.app/Contents/MacOS/SoulShift --enable-unsafe-swiftshader

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage
            release/*.tar.gz
            ${{ matrix.system == 'linux' && 'release/*-web.zip' || '' }}

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: installers
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" installers/* --draft --generate-notes
