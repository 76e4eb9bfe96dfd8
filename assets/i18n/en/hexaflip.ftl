# HexaFlip's rules and records.
