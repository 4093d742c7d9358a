### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## tidy.toml

# title = A Place for Everything
title = Alles an seinen Platz

# intro = Things have been left lying about this house. Pick up each one, and put it where it belongs.
intro = In diesem Haus liegen Sachen herum. Heb jede auf und leg sie dorthin, wo sie hingehört.

# Can also use $source
# settled = {$thing} {-be} already in the right place.
settled = {$thing} {-sein} schon am richtigen Platz.

# misplaced = Nobody would think of looking for {$thing} there, so the house is no tidier than before.
misplaced = Dort würde niemand {ACC($thing)} suchen, also ist das Haus nicht ordentlicher als vorher.

# tidied = That is just the place for {$thing}. {$astray ->
#         [0] Everything has been put away.
#         [1] One more thing is still out of place.
#        *[other] {$astray} more things are still out of place.
#     }
tidied = Das ist genau der richtige Platz für {ACC($thing)}. {$astray ->
        [0] Alles ist aufgeräumt.
        [1] Eine Sache ist noch nicht an ihrem Platz.
       *[other] {$astray} Sachen sind noch nicht an ihrem Platz.
    }

# Can also use $thing
# eaten = That was meant to be put away.
eaten = Das hätte aufgeräumt werden sollen.
