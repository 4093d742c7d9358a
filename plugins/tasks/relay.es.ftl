### Model-written, and not reviewed by native speakers.

## relay.toml

# title = Eyes and Hands
title = Ojos y manos

# intro = You are the guide. Things of certain colours must go into your basket, one at a time, but only the porter may pick them up, and the porter cannot see colours. Point out the right thing, have it handed to you, and put it in the basket. If the porter picks up a wrong one, you both lose.
intro = Te toca ser el guía. Hay que meter en tu cesta, de una en una, cosas de ciertos colores, pero solo el porteador puede recogerlas, y el porteador no distingue los colores. Tu tarea es señalar la cosa correcta, hacer que te la entregue y meterla en la cesta. Si el porteador recoge una que no es, la partida está perdida para los dos.

# intro-2 = You are the porter. Things of certain colours must go into the guide's basket, one at a time. Only you may pick them up, but only the guide can see colours. Learn from the guide which thing is right, take it, and give it to the guide. If you pick up a wrong one, you both lose.
intro-2 = Te toca ser el porteador. Hay que meter en la cesta del guía, de una en una, cosas de ciertos colores. Nadie más puede recogerlas, pero solo el guía distingue los colores. Tu tarea es saber por el guía cuál es la cosa correcta, recogerla y dársela. Recoger una que no es hace perder a los dos.

# announce = The colour that is wanted now is {$colour}.
announce = El color que se busca ahora es el {$colour}.

# Can also use $thing, $source
# hands-off = Only the porter may pick that up.
hands-off = Solo el porteador puede recoger eso.

# Can also use $thing, $box
# packer = Only the guide may pack the basket.
packer = Solo el guía puede llenar la cesta.

# Can also use $source
# blunder = {$thing} {-be} the wrong colour.
blunder = {NOM($thing)} no {-ser} del color que se busca.
