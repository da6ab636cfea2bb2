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
beforePack: ./tools/support/install-libsql-build.mjs
extraResources:
  - from: dist/third-party-notices.txt
    to: third-party-notices.txt
  - from: dist-electron/third-party-notices.txt
    to: third-party-notices-server.txt
npmRebuild: false
publish: null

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
