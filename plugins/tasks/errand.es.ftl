### Model-written, and not reviewed by native speakers.

## errand.toml

# title = The Right One
title = Justo lo que pide

# intro = Your neighbour has left some things in this house, and has come to collect them. Give her what she asks for. She will take offence if you hand her anything that is not hers.
intro = Tu vecina se dejó unas cosas en esta casa y ha venido a buscarlas. Hay que darle lo que pida. Se ofenderá si recibe algo que no sea suyo.

# state_request = “Please bring me my {BARE($thing)},” says {$neighbour}.
state_request = «Tráigame mi {BARE($thing)}, por favor», dice {$neighbour}.

# state_choice = “I mean {$thing},” says {$neighbour}.
state_choice = «Me refiero a {$thing}», dice {$neighbour}.

# Can also use $person, $topic
# clarify-stranger = Only {$neighbour} can answer that.
clarify-stranger = A eso solo puede responder {$neighbour}.

# Can also use $thing
# offend = “That is not what I asked for,” says {$person}, and she leaves in a huff.
offend = «Eso no es lo que he pedido», dice {$person}, y se marcha muy ofendida.

# Can also use $thing, $person
# deliver = “That is the one, thank you.”
deliver = «Eso es, gracias».
