### Model-written, and not reviewed by native speakers.

## errand.toml

# title = The Right One
title = Le Bon Objet

# intro = Your neighbour has left some things in this house, and has come to collect them. Give her what she asks for. She will take offence if you hand her anything that is not hers.
intro = Ta voisine a laissé des affaires dans cette maison, et vient les reprendre. Donne-lui ce qu'elle demande. Elle se vexera si tu lui tends quelque chose qui n'est pas à elle.

# state_request = “Please bring me my {BARE($thing)},” says {$neighbour}.
state_request = « Apporte-moi {OWNED(COMMAND($thing))}, s'il te plaît », dit {$neighbour}.

# state_choice = “I mean {$thing},” says {$neighbour}.
state_choice = « Je parle de {$thing} », dit {$neighbour}.

# Can also use $person, $topic
# clarify-stranger = Only {$neighbour} can answer that.
clarify-stranger = Seule {$neighbour} peut répondre à cela.

# Can also use $thing
# offend = “That is not what I asked for,” says {$person}, and she leaves in a huff.
offend = « Ce n'est pas ce que j'ai demandé », dit {$person}, et elle s'en va, vexée.

# Can also use $thing, $person
# deliver = “That is the one, thank you.”
deliver = « C'est bien cela, merci. »
