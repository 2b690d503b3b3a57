appId: org.vegasblackjack.game
copyright: Copyright © 2026 The Vegas Blackjack authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
publish: null

# Everything is bundled, so there are no modules to pack or rebuild.
files:
  - out/**
  - '!out/main/{launcher,odds,lab}.cjs'
  - '!node_modules'
npmRebuild: false
extraResources:
  - LICENSE
  - THIRD-PARTY-NOTICES.md
  - from: out
    to: licences
    filter: '*/LICENCES.md'

# Cookie encryption stays off: there are no cookies, and it would ask for the player's keychain.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing fuses breaks Electron's own signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

# Signing and notarisation turn on when their credentials are in the environment: see docs/reference/testing.md.
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: build/icons/icon.icns
  category: public.app-category.card-games
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  # Electron's licences lie beside its app on macOS, so they would be left behind.
  extraResources:
    - from: node_modules/electron/dist
      to: licences
      filter: LICENSE*

win:
  target: [nsis, portable]
  icon: build/icons/icon.ico
nsis:
  artifactName: ${name}-${version}-setup-${arch}.${ext}
  # Uninstalling must never cost a player the bankroll.
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${name}-${version}-portable-${arch}.${ext}
  # A folder for each launch, or a second would delete the first one's files. The option's own help has this backwards.
  unpackDirName: true

# build/setup/deb.ts makes the deb.
linux:
  target: [tar.gz, AppImage]
  executableName: vegas-blackjack
  icon: build/icons
  category: Game;CardGame
  synopsis: Blackjack on a 1994 Macintosh
  syncDesktopName: true
  # The AppImage gets an entry from electron-builder. This one is for the tar.gz.
  extraFiles:
    - from: build/vegas-blackjack.desktop
      to: vegas-blackjack.desktop
    - from: build/icons/256x256.png
      to: vegas-blackjack.png
appImage:
  # The default would turn Chromium's sandbox off.
  executableArgs: []
toolsets:
  # The default runtime needs FUSE 2, which Ubuntu no longer installs.
  appimage: 1.0.3
