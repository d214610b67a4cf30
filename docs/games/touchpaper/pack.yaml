pack:
  id: touchpaper
  title: Touchpaper
  version: 1.0.0
  author: The Glasswick authors
  description: Three hands of fireworks before the rain.
  standalone: true
