# The printed board is lost: this one is our own design.
legend: { p: plains }
grid: |
  . . . . . . . p . . . . . . .
  . . . . . p p p p p . . . . .
  . . . p p p p p p p p p . . .
  . p p p p p p p p p p p p p .
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  p p p p p p p p p p p p p p p
  . . p p p p p p p p p p p . .
  . . . . p p p p p p p . . . .
  . . . . . . p p p . . . . . .
