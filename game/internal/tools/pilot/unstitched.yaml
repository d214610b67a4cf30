# Opens the way to the optional act, which no bot pays for.
counters:
  - {id: stitches_cut, title: Black Thread, holder: run, lasts: run, start: 3}
