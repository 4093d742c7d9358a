### Model-written, and not reviewed by native speakers.

## coin.toml

# title = The Lost Coin
title = La Pièce perdue

# intro = A coin is lying somewhere in or around this house. Find it and take it.
intro = Une pièce de monnaie traîne quelque part dans cette maison ou aux alentours. Trouve-la et prends-la.
