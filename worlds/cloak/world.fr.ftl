title = La Cape des ténèbres
intro = La pluie t'a poursuivi tout le long de la rue, jusque sous les portes de l'opéra. Personne d'autre ne semble être venu ce soir.

foyer-description = Dorures et velours rouge montent vers un plafond chargé de lustres. La rue est derrière toi, au nord. Des passages s'ouvrent au sud et à l'ouest.
cloakroom-description = Des rangées de trous de vis montrent où étaient les crochets. Il n'en reste qu'un, petit, en laiton.
bar-description = Après le foyer, le bar paraît nu et miteux. Quelqu'un a tracé un message dans la sciure qui couvre le sol.
cloak-description = Du velours noir, mouillé aux épaules. Il est si noir qu'il boit la lumière alentour.
hook-description = Un simple crochet, vissé au mur.

stay-inside = Tu viens à peine d'entrer, et la pluie redouble.
keep-cloak = Ce n'est pas un endroit où laisser une si belle cape.
scuff = Dans le noir, quelque chose glisse sous tes pieds.
message-legible = Les lettres tracées dans la sciure sont bien nettes. Elles disent : TU AS GAGNÉ.
message-trampled = Quelqu'un a piétiné toute la sciure. Tu déchiffres à grand-peine : TU AS PERDU.

# The hook is the only thing here that anything can be put on.
put_on = {$actor} {-suspendre} {$thing} à {$support}.
put_on-there = {$thing} {VERB("être")} déjà {AGREE("suspendu", $thing)} à {$support}.
things-on = {A($things)} {VERB("être")} {AGREE("suspendu", $things)} à {$place}.
nothing-on = {VERB("il n'y a")} rien à {$place}.
