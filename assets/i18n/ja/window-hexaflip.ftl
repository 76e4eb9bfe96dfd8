# The window: HexaFlip.
