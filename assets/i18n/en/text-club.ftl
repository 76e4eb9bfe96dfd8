# Text mode: the club, tournaments and HexaFlip.
