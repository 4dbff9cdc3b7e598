format: 1
$defs:
  Unused: { minLenght: 1 }
