### Model-written, and not reviewed by native speakers.

## coin.toml

# title = The Lost Coin
title = La moneda perdida

# intro = A coin is lying somewhere in or around this house. Find it and take it.
intro = Hay una moneda en algún lugar de esta casa o de sus alrededores. Hay que encontrarla y recogerla.
