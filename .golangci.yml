version: "2"

run:
  build-tags: [window, browser, webkit]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, forbidigo, gochecksumtype, gocritic, misspell, revive, unconvert, unparam]

  settings:
    # Imports run one way: main, mobile → game → scenes → engine.
    depguard:
      rules:
        assets:
          files: ["${base-path}/assets/**", "!$test"]
          list-mode: strict
          allow: [$gostd]
        engine:
          files: ["${base-path}/engine/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: the engine runs without a window}
            - {pkg: github.com/glasswick/glasswick/scenes, desc: the engine knows no scene}
        rules:
          files: ["${base-path}/engine/*.go", "${base-path}/engine/content/**", "!$test"]
          deny:
            - {pkg: time, desc: the rules know no clock}
            - {pkg: math/rand$, desc: chance comes from the run's seeded streams}
            - {pkg: crypto/rand, desc: chance comes from the run's seeded streams}
        sound:
          files: ["${base-path}/scenes/sound/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/glasswick/glasswick/assets, github.com/glasswick/glasswick/engine/music, github.com/glasswick/glasswick/scenes/sound]
        below-game:
          files: ["${base-path}/engine/**", "${base-path}/scenes/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/game, desc: "game imports scenes and engine, never the reverse"}
            - {pkg: github.com/glasswick/glasswick/mobile, desc: nothing imports the binding}
            - {pkg: github.com/hajimehoshi/ebiten/v2/inpututil, desc: raw input belongs in game}
            - {pkg: github.com/ebitengine/oto, desc: the sound device belongs in game}
            - {pkg: github.com/hajimehoshi/ebiten/v2/audio, desc: the sound device belongs in game}
            - {pkg: syscall/js, desc: whatever touches the platform belongs in game}
        entry-points:
          files: ["${base-path}/*.go", "${base-path}/mobile/**", "!$test"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes, desc: go through game}
            - {pkg: github.com/glasswick/glasswick/engine, desc: go through game}
        command-line:
          files: ["${base-path}/game/internal/cli/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: commands need no display}
            - {pkg: github.com/glasswick/glasswick/scenes, desc: commands need no display}
        screens:
          files: ["${base-path}/scenes/internal/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/rooms, desc: "no screen imports another: take a screen.Route"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus/, desc: "no screen imports another: take a screen.Route"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/guide, desc: "no screen imports another: take a screen.Route"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/replay, desc: "no screen imports another: take a screen.Route"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/review, desc: "no screen imports another: take a screen.Route"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/workshop, desc: "no screen imports another: take a screen.Route"}
            - {pkg: github.com/glasswick/glasswick/scenes$, desc: "a screen knows only its screen.Host"}
        rooms:
          files: ["${base-path}/scenes/internal/rooms/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        shell:
          files: ["${base-path}/scenes/*.go", "!${base-path}/scenes/router.go"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/rooms, desc: "only the router knows the screens"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "only the router knows the screens"}
        # Each layer of scenes/internal imports only those before it.
        layer-gfx:
          files: ["${base-path}/scenes/internal/gfx/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/ui, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/art, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/prefs, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/screen, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/widget, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-ui:
          files: ["${base-path}/scenes/internal/ui/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/art, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/prefs, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/screen, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/widget, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-art:
          files: ["${base-path}/scenes/internal/art/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/prefs, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/screen, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/widget, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-prefs:
          files: ["${base-path}/scenes/internal/prefs/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/screen, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/widget, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-screen:
          files: ["${base-path}/scenes/internal/screen/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/widget, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-widget:
          files: ["${base-path}/scenes/internal/widget/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-play:
          files: ["${base-path}/scenes/internal/play/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/saves, desc: "it is a later layer"}
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        layer-saves:
          files: ["${base-path}/scenes/internal/saves/**"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/menus, desc: "it is a later layer"}
        test-support:
          files: ["${base-path}/scenes/**", "!$test"]
          deny:
            - {pkg: github.com/glasswick/glasswick/scenes/internal/play/playtest, desc: "it is only for tests"}
        platform:
          files: ["${base-path}/game/internal/platform/**", "${base-path}/game/internal/packs/**", "!$test"]
          deny:
            - {pkg: github.com/glasswick/glasswick/game/internal/cli, desc: "commands are built on these, never the reverse"}
        shipped:
          files: ["${base-path}/game/**", "!${base-path}/game/internal/tools/**", "!$test"]
          deny:
            - {pkg: github.com/glasswick/glasswick/game/internal/tools, desc: "tools are not shipped"}
        wording:
          files: ["${base-path}/engine/wording/**", "!$test"]
          deny:
            - {pkg: github.com/glasswick/glasswick/engine$, desc: "text is worded from content alone"}
        text:
          files: [$all, "!${base-path}/scenes/internal/gfx/typeset/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten/v2/text, desc: all text goes through scenes/internal/gfx/typeset}

    errcheck:
      # Printing to a terminal or a buffer has no failure worth handling.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]

    exhaustive:
      default-signifies-exhaustive: false
      # The YAML lexer's kinds of token are its own, and few of them nest.
      ignore-types: ['^github\.com/goccy/go-yaml/token\.Type$']

    gochecksumtype:
      default-signifies-exhaustive: false

    forbidigo:
      forbid:
        - {pattern: ^paint\.RGB$, msg: a screen takes its colours from the theme}

    misspell:
      locale: UK
      # Comments only: identifiers and CSS follow the spelling of the APIs that they use.
      mode: restricted
      ignore-rules: [color, center, dialog, dialogs]

  exclusions:
    warn-unused: false
    rules:
      - path: _test\.go
        linters: [unparam]
      - path-except: scenes/internal/(rooms|menus|play|guide|replay|review|workshop|saves|screen)/
        linters: [forbidigo]
