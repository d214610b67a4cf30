SITE ?= dist/web
PORT ?= 8080
BENCH ?= .
COUNT ?= 1
FUZZTIME ?= 1m

LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/$(ACTIONLINT_VERSION)/actionlint
SUITES := window,browser,webkit
WASM := GOOS=js GOARCH=wasm

.PHONY: test soak soak-bots soak-screens soak-kills soak-packs fuzz
.PHONY: bench bench-frames lint web serve screenshots film icons
.PHONY: dist dist-check android ios

# The tests' heaps are small, so by default they would spend a fifth of their time collecting.
test:
	GOGC=400 go test ./...
	sh .ci/suite determinism
	sh .ci/suite window
	sh .ci/suite browser
	sh .ci/suite webkit

# Go caches a shard that passes, so a soak that was stopped goes on from there. With -j, shards run side by side.
SHARDS := 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19
shard = SOAK=$$(($* * $(1) + 1))-$$(($* * $(1) + $(1))) go test -v -timeout 2h -run Soak

soak: soak-bots soak-screens soak-kills soak-packs
soak-bots: $(SHARDS:%=soak-bots-%)
soak-screens: $(SHARDS:%=soak-screens-%)

soak-bots-%:
	$(call shard,50000) ./engine/internal/soak

# A sitting is a thousand gestures.
soak-screens-%:
	$(call shard,50) -p 1 ./scenes ./scenes/internal/rooms/combat

soak-kills:
	go test -count=1 -v -timeout 2h ./game/internal/platform/saves -run Killed -kills 1000

# Linux only. 500 random packs, one shard at a time even with -j, since each may take its 2 GB.
# Go's own timeout comes first, so that a shard that hangs prints where.
bounded = go test -count=1 -v -timeout 9m -exec 'prlimit --data=2147483648 timeout 10m'
soak-packs:
	for shard in $(SHARDS); do \
		export PACKS="$(CURDIR)/dist/packs/$$shard"; rm -rf "$$PACKS"; \
		$(bounded) ./engine/internal/anypack -run AnyPack -packs $$((shard * 25 + 1))-$$((shard * 25 + 25)) || exit; \
		$(bounded) ./scenes/internal/rooms/combat -run RandomPacks || exit; \
	done

# Go fuzzes one target at a time. Left to itself, it would spend the time minimising.
fuzz:
	git grep -oE '^func Fuzz\w+' -- '*_test.go' | while IFS=': ' read -r file _ target; do \
		go test "./$$(dirname $$file)" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x || exit; \
	done

# One package at a time, so that no benchmark competes with another.
bench:
	go test -p 1 -run '^$$' -bench "$(BENCH)" -count $(COUNT) ./...

# Linux only. Needs a display and Chromium; without a display, use xvfb-run make bench-frames.
# LP_NO_RAST leaves out the GPU's work where Mesa's software renderer stands in for one.
bench-frames:
	LP_NO_RAST=1 go run ./game/internal/tools/framebench native
	go run ./game/internal/tools/framebench wasm
	LP_NO_RAST=1 go run ./game/internal/tools/framebench -size 2560x1440@1 memory

lint: $(LINT) $(ACTIONLINT)
	$(ACTIONLINT)
	go vet -tags $(SUITES) ./...
	$(WASM) go vet -tags $(SUITES) ./...
	$(LINT) run
	$(WASM) $(LINT) run
	@# A fused multiply-add rounds differently, and bots must play alike on every processor.
	! GOARCH=arm64 go build -gcflags=-S ./engine/bot 2>&1 | grep -E 'FN?M(ADD|SUB)D'

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

dist:
	go run ./game/internal/tools/dist -version "$(VERSION)" $(TARGETS)

dist-check:
	go test -count=1 ./game/internal/tools/dist -run BuiltArchives -built "$(CURDIR)/dist/release"

android ios:
	go run ./mobile/internal/build $@

web:
	go run ./web -dir "$(SITE)" -ldflags "$(STAMP)"

serve:
	go run ./web -dir "$(SITE)" -serve -port $(PORT)

# Needs a display; without one, use xvfb-run make screenshots. SHOTS has any flags.
screenshots:
	go run ./game/internal/tools/screenshots $(SHOTS)

# Records the animation that opens the README. It needs a display too.
film:
	go run ./game/internal/tools/screenshots -film docs/images/turn.gif

# Redraws every icon from game/internal/tools/icons/icon.svg. Needs rsvg-convert and pngquant.
icons:
	go run ./game/internal/tools/icons
