### Model-written, and not reviewed by native speakers.

## tidy.toml

# title = A Place for Everything
title = Cada cosa en su sitio

# intro = Things have been left lying about this house. Pick up each one, and put it where it belongs.
intro = Han quedado cosas tiradas por esta casa. Hay que recogerlas todas y poner cada una en su sitio.

# Can also use $source
# settled = {$thing} {-be} already in the right place.
settled = {NOM($thing)} ya {-estar} en su sitio.

# misplaced = Nobody would think of looking for {$thing} there, so the house is no tidier than before.
misplaced = A nadie se le ocurriría buscar ahí {$thing}, así que la casa no está más ordenada que antes.

# tidied = That is just the place for {$thing}. {$astray ->
#         [0] Everything has been put away.
#         [1] One more thing is still out of place.
#        *[other] {$astray} more things are still out of place.
#     }
tidied = Ese es justo el sitio de {$thing}. {$astray ->
        [0] Ya está todo recogido.
        [1] Queda una cosa fuera de su sitio.
       *[other] Quedan {$astray} cosas fuera de su sitio.
    }

# Can also use $thing
# eaten = That was meant to be put away.
eaten = Eso había que guardarlo.
