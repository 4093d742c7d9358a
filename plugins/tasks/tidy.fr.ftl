### Model-written, and not reviewed by native speakers.

## tidy.toml

# title = A Place for Everything
title = Chaque chose à sa place

# intro = Things have been left lying about this house. Pick up each one, and put it where it belongs.
intro = Des affaires traînent dans cette maison. Ramasse-les toutes, et range chacune à sa place.

# Can also use $source
# settled = {$thing} {-be} already in the right place.
settled = {$thing} {VERB("être")} déjà à sa place.

# misplaced = Nobody would think of looking for {$thing} there, so the house is no tidier than before.
misplaced = Personne n'irait chercher {$thing} à cet endroit : la maison n'est pas mieux rangée qu'avant.

# tidied = That is just the place for {$thing}. {$astray ->
#         [0] Everything has been put away.
#         [1] One more thing is still out of place.
#        *[other] {$astray} more things are still out of place.
#     }
tidied = C'est bien la place de {$thing}. {$astray ->
        [0] Tout est rangé.
        [1] Il reste une chose à ranger.
       *[other] Il reste {$astray} choses à ranger.
    }

# Can also use $thing
# eaten = That was meant to be put away.
eaten = C'était à ranger, pas à manger.
