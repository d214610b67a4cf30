# yaml-language-server: $schema=pack.schema.json
pack:
  id: $ID # players' saves go by it, so keep it
  title: $TITLE
  version: 0.1.0
  description: One road, and something at the end of it. # on the title screen
  standalone: true # none of Glasswick's cards, enemies or pictures are here
