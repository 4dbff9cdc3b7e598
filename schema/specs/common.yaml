# What the Zero Slop and TradeScript specs share. A file without tools generates nothing itself.
$defs:
  Count:
    type: integer
    minimum: 0
    maximum: 2147483647
