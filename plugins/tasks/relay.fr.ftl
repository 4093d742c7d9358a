### Model-written, and not reviewed by native speakers.

## relay.toml

# title = Eyes and Hands
title = Les Yeux et les Mains

# intro = You are the guide. Things of certain colours must go into your basket, one at a time, but only the porter may pick them up, and the porter cannot see colours. Point out the right thing, have it handed to you, and put it in the basket. If the porter picks up a wrong one, you both lose.
intro = Tu es le guide. Des objets de certaines couleurs doivent aller dans ton panier, un à la fois, mais seul le porteur a le droit de les ramasser, et il ne voit pas les couleurs. Désigne le bon objet, fais-le-toi remettre, et mets-le dans le panier. Si le porteur en ramasse un mauvais, vous perdez tous les deux.

# intro-2 = You are the porter. Things of certain colours must go into the guide's basket, one at a time. Only you may pick them up, but only the guide can see colours. Learn from the guide which thing is right, take it, and give it to the guide. If you pick up a wrong one, you both lose.
intro-2 = Tu es le porteur. Des objets de certaines couleurs doivent aller dans le panier du guide, un à la fois. Toi seul as le droit de les ramasser, mais seul le guide voit les couleurs. Apprends de lui quel est le bon objet, prends-le et donne-le-lui. Si tu en ramasses un mauvais, vous perdez tous les deux.

# announce = The colour that is wanted now is {$colour}.
announce = Il faut maintenant un objet {$colour}.

# Can also use $thing, $source
# hands-off = Only the porter may pick that up.
hands-off = Seul le porteur a le droit de ramasser cela.

# Can also use $thing, $box
# packer = Only the guide may pack the basket.
packer = Seul le guide a le droit de remplir le panier.

# Can also use $source
# blunder = {$thing} {-be} the wrong colour.
blunder = {NOM($thing)} ne {VERB("être")} pas de la bonne couleur.
