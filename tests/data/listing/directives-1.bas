; tenprint-prg/1 keep-lines
65535 SYS2066
5
; tenprint-prg/1 end A2 00
; tenprint-prg/1 bytes $0812: EE 20 D0 60
