# The product name fixes the save folder, and the app id the Windows install. Never change them.
appId: games.soulshift.app
productName: SoulShift
copyright: Copyright © SoulShift
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build
files:
  - dist/**
  - dist-electron/*.cjs
  # libsql has a native build for each system. Only the target's ships.
  - "!node_modules/@libsql/!(*-${arch}|*-${arch}-gnu|*-${arch}-msvc)/**"
asarUnpack: node_modules/@libsql/**
beforePack: ./tools/packaging/install-libsql-build.mjs
afterPack: ./tools/packaging/after-pack.mjs
extraResources:
  - from: dist/third-party-notices.txt
    to: third-party-notices.txt
  - from: dist-electron/third-party-notices.txt
    to: third-party-notices-server.txt
npmRebuild: false
publish: null
toolsets:
  # The default needs FUSE 2, which Ubuntu 24.04 lacks, and always passes --no-sandbox.
  appimage: 1.0.3

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping fuses breaks the ad hoc signature that an unsigned arm64 build needs to start.
  resetAdHocDarwinSignature: true

win:
  icon: build/icon.ico
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  icon: build/icon.icns
  category: public.app-category.action-games
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  icon: build/icons
  executableName: soulshift
  category: Game;ActionGame
  # Debian's format demands an address. The release workflow supplies the repository's.
  maintainer: SoulShift <maintainers@soulshift.example>
  target: [deb, AppImage, tar.gz]
  extraFiles:
    - from: build/linux-readme.txt
      to: README.txt
deb:
  depends:
    # What the package imports. Packaging fails if one is left out.
    - libasound2t64 | libasound2
    - libatk-bridge2.0-0t64 | libatk-bridge2.0-0
    - libatk1.0-0t64 | libatk1.0-0
    - libatspi2.0-0t64 | libatspi2.0-0
    - libcairo2
    - libcups2t64 | libcups2
    - libdbus-1-3
    - libdrm2
    - libexpat1
    - libgbm1
    - libglib2.0-0t64 | libglib2.0-0
    - libgtk-3-0t64 | libgtk-3-0
    - libnspr4
    - libnss3
    - libpango-1.0-0
    - libudev1
    - libx11-6
    - libxcb1
    - libxcomposite1
    - libxdamage1
    - libxext6
    - libxfixes3
    - libxkbcommon0
    - libxrandr2
    # The rest of electron-builder's defaults, which this list replaces.
    - libnotify4
    - libsecret-1-0
    - libuuid1
    - libxss1
    - libxtst6
    - xdg-utils
