tools: []
$defs:
  D0: { prefixItems: [&r0 { $ref: "#/$defs/D1" }, *r0, *r0, *r0, *r0, *r0, *r0, *r0, *r0, *r0] }
  D1: { prefixItems: [&r1 { $ref: "#/$defs/D2" }, *r1, *r1, *r1, *r1, *r1, *r1, *r1, *r1, *r1] }
  D2: { prefixItems: [&r2 { $ref: "#/$defs/D3" }, *r2, *r2, *r2, *r2, *r2, *r2, *r2, *r2, *r2] }
  D3: { prefixItems: [&r3 { $ref: "#/$defs/D4" }, *r3, *r3, *r3, *r3, *r3, *r3, *r3, *r3, *r3] }
  D4: { prefixItems: [&r4 { $ref: "#/$defs/D5" }, *r4, *r4, *r4, *r4, *r4, *r4, *r4, *r4, *r4] }
  D5: { prefixItems: [&r5 { $ref: "#/$defs/D6" }, *r5, *r5, *r5, *r5, *r5, *r5, *r5, *r5, *r5] }
  D6: { prefixItems: [&r6 { $ref: "#/$defs/D7" }, *r6, *r6, *r6, *r6, *r6, *r6, *r6, *r6, *r6] }
  D7: { prefixItems: [&r7 { $ref: "#/$defs/D8" }, *r7, *r7, *r7, *r7, *r7, *r7, *r7, *r7, *r7] }
  D8: { prefixItems: [&r8 { $ref: "#/$defs/D9" }, *r8, *r8, *r8, *r8, *r8, *r8, *r8, *r8, *r8] }
  D9: { prefixItems: [&r9 { $ref: "#/$defs/D10" }, *r9, *r9, *r9, *r9, *r9, *r9, *r9, *r9, *r9] }
  D10: { prefixItems: [&r10 { $ref: "#/$defs/D11" }, *r10, *r10, *r10, *r10, *r10, *r10, *r10, *r10, *r10] }
  D11: { prefixItems: [&r11 { $ref: "#/$defs/D12" }, *r11, *r11, *r11, *r11, *r11, *r11, *r11, *r11, *r11] }
  D12: { type: string }
