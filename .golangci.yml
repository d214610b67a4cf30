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
  enable: [depguard, errorlint, exhaustive, gocritic, misspell, revive, unconvert, unparam]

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
          allow: [$gostd, github.com/glasswick/glasswick/assets, github.com/glasswick/glasswick/scenes/sound]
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
        text:
          files: [$all, "!${base-path}/scenes/internal/gfx/typeset/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten/v2/text, desc: all text goes through scenes/internal/gfx/typeset}

    errcheck:
      # Printing to a terminal or a buffer has no failure worth handling.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]

    exhaustive:
      default-signifies-exhaustive: true

    misspell:
      locale: UK
      # Comments only: identifiers and CSS follow the spelling of the APIs that they use.
      mode: restricted
      ignore-rules: [color, center, dialog]

  exclusions:
    warn-unused: false
    rules:
      - path: _test\.go
        linters: [unparam]
