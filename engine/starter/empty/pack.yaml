# yaml-language-server: $schema=pack.schema.json
pack:
  id: $ID # keep it once you have shared the pack: updates are known by it
  title: $TITLE
  version: 0.1.0
