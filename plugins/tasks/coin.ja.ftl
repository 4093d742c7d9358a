### Model-written, and not reviewed by native speakers.

## coin.toml

# title = The Lost Coin
title = なくしたコイン

# intro = A coin is lying somewhere in or around this house. Find it and take it.
intro = この家の中か周りのどこかに、コインが一枚落ちている。見つけて拾おう。
