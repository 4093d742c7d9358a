dig = Creuser {$thing} n'avancerait à rien.

## Senses

smell = {NOM($actor)} {$thing ->
        [first] me {-renifler}
        [second] te {-renifler}
       *[other] {-renifler} {$thing}
    } sans rien remarquer d'inhabituel.
smell-2 = {$actor} {-humer} l'air sans rien remarquer d'inhabituel.
listen = {NOM($actor)} {$thing ->
        [first] me {VERB("écouter")}
        [second] te {VERB("écouter")}
       *[other] {VERB("écouter")} {$thing}
    } sans rien apprendre de nouveau.
listen-2 = {$actor} {-tendre} l'oreille un instant sans rien apprendre de nouveau.
touch = {NOM($actor)} {$thing ->
        [first] me {-palper}
        [second] te {-palper}
       *[other] {-toucher} {$thing}
    } avec {$tool}, sans résultat.
touch-2 = {NOM($actor)} {$thing ->
        [first] me {-palper}
        [second] te {-palper}
       *[other] {-toucher} {$thing}
    } sans rien sentir d'inhabituel.
taste = {$actor} {VERB("goûter")} {$thing} sans rien remarquer d'inhabituel.
taste-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("goûté", $thing)}.
look_through = {$actor} {-regarder} à travers {$thing} sans rien voir de nouveau.
look_through-2 = {NOM($actor)} ne {-voir} rien à travers {$thing}.
look_through-dark = {VERB("il fait")} trop sombre pour voir à travers {$thing}.
reach_in = {VERB("on ne peut")} pas plonger la main dans {$thing}.
consult = {NOM($actor)} ne {-trouver} rien à ce sujet dans {$thing}.
find = {$thing} {VERB("être")} ici même.
find-2 = {$place} {-avoir} {$thing}.
find-3 = {$thing} {VERB("être")} sur {$place}.
find-4 = {$thing} {VERB("être")} dans {$place}.
count = Compter {$thing} n'avancerait à rien.
measure = Il ne servirait à rien {$thing ->
        [first] de me mesurer
        [second] de te mesurer
       *[other] de mesurer {$thing}
    }.

## Force

attack = Ce serait aggraver les choses que {$thing ->
        [first] de m'attaquer
        [second] de t'attaquer
       *[other] d'attaquer {$thing}
    }.
hit = Il ne servirait à rien {$thing ->
        [first] de me frapper
        [second] de te frapper
       *[other] de frapper {$thing}
    }.
kick = Il ne servirait à rien {$thing ->
        [first] de me donner un coup de pied
        [second] de te donner un coup de pied
       *[other] de donner un coup de pied à {$thing}
    }.
break = Personne ne gagnerait à {$thing ->
        [first] me briser
        [second] te briser
       *[other] briser {$thing}
    }.
cut = Personne ne gagnerait à {$thing ->
        [first] me couper
        [second] te couper
       *[other] couper {$thing}
    }.
tear = Personne ne gagnerait à {$thing ->
        [first] me déchirer
        [second] te déchirer
       *[other] déchirer {$thing}
    }.
pierce = Personne ne gagnerait à faire un trou dans {$thing}.
bend = Mieux vaut ne pas changer la forme de {$thing}.
pry = {NOM($thing)} ne {VERB("céder")} pas à la force.
burn = Il serait imprudent {$thing ->
        [first] de me mettre le feu
        [second] de te mettre le feu
       *[other] de mettre le feu à {$thing}
    }.
melt = {NOM($thing)} ne {-sembler} pas près de fondre.
shoot = Tirer sur {$thing} avec {$tool} ne ferait qu'aggraver les choses.
shoot-2 = {VERB("il n'y a")} aucune raison de tirer sur {$thing}.
throw_way = Lancer {$thing} de ce côté n'avancerait à rien.
throw_over = {VERB("il n'y a")} rien à gagner à lancer {$thing} au-delà de {$target}.

## Fiddling

pull = {$actor} {-tirer} sur {$thing}, sans résultat.
pull-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("tiraillé", $thing)}.
turn = {$actor} {-essayer} de tourner {$thing}, sans résultat.
turn-person = {NOM($thing)} ne {-tenir} pas à servir de toupie.
turn_over = {$thing} {VERB("être")} très bien dans ce sens.
set = {NOM($thing)} ne {-pouvoir} pas être {AGREE("réglé", $thing)} ainsi.
adjust = {NOM($thing)} ne {-avoir} besoin d'aucun réglage.
lift = Il ne servirait à rien {$thing ->
        [first] de me soulever
        [second] de te soulever
       *[other] de soulever {$thing}
    }.
lower = Il ne servirait à rien {$thing ->
        [first] de me baisser
        [second] de te baisser
       *[other] de baisser {$thing}
    }.
move_with = {NOM($tool)} ne {VERB("être")} d'aucune aide pour déplacer {$thing}.
put_under = {VERB("il n'y a")} pas de bonne place pour {$thing} sous {$target}.
put_behind = {VERB("il n'y a")} pas de bonne place pour {$thing} derrière {$target}.
put_through = {NOM($thing)} ne {-pouvoir} pas passer à travers {$target}.
cover = Il ne servirait à rien {$thing ->
        [first] de me couvrir
        [second] de te couvrir
       *[other] de couvrir {$thing}
    } avec {$tool}.
squeeze = {$actor} {-serrer} {$thing}, sans résultat.
squeeze-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("serré", $thing)}.
rub = {NOM($actor)} {$thing ->
        [first] me {-frotter}
        [second] te {-frotter}
       *[other] {-frotter} {$thing}
    }, sans résultat.
rub-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("frotté", $thing)}.
shake = {$actor} {-secouer} {$thing} sans rien en faire tomber.
shake-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("secoué", $thing)}.
wave_thing = {$actor} {-agiter} {$thing}, sans résultat.
swing = Il ne servirait à rien {$thing ->
        [first] de me balancer
        [second] de te balancer
       *[other] de balancer {$thing}
    }.
point = {$actor} {-pointer} {$tool} vers {$thing}.
point-2 = {NOM($actor)} {$thing ->
        [first] me {-montrer}
        [second] te {-montrer}
       *[other] {-montrer} {$thing}
    } du doigt.
knock = {$actor} {-frapper} à {$thing}, sans obtenir de réponse.
knock-person = {NOM($thing)} ne {-tenir} pas à servir de porte.
ring = {NOM($actor)} ne {-pouvoir} tirer aucun son de {$thing}.
blow = {$actor} {-souffler} sur {$thing}, sans résultat.
play = {NOM($thing)} ne {-avoir} rien d'un jouet ni d'un instrument.
wind = {NOM($thing)} ne {-pouvoir} être ni {AGREE("remonté", $thing)} ni {AGREE("enroulé", $thing)}.
fold = {NOM($thing)} ne {-avoir} pas besoin d'être {AGREE("plié", $thing)}.
unfold = {NOM($thing)} ne {-pouvoir} pas être {AGREE("déplié", $thing)}.
inflate = {NOM($thing)} ne {-pouvoir} pas être {AGREE("gonflé", $thing)}.
deflate = {NOM($thing)} ne {-pouvoir} pas être {AGREE("dégonflé", $thing)}.
type_on = {VERB("on ne peut")} rien taper sur {$thing}.
type = {NOM($actor)} ne {-avoir} rien sous la main pour saisir cela.

## Fastening

tie = Il ne servirait à rien {$thing ->
        [first] de m'attacher
        [second] de t'attacher
       *[other] d'attacher {$thing}
    } à {$target}.
tie-2 = Il ne servirait à rien {$thing ->
        [first] de m'attacher
        [second] de t'attacher
       *[other] d'attacher {$thing}
    }.
untie = {NOM($thing)} ne {VERB("être")} {AGREE("attaché", $thing)} à rien.
attach = {NOM($thing)} ne {-pouvoir} pas être {AGREE("fixé", $thing)} à {$target}.
detach = {NOM($thing)} ne {-pouvoir} être {AGREE("détaché", $thing)} de rien.
fasten = {NOM($thing)} ne {-avoir} aucune attache à fermer.
unfasten = {NOM($thing)} ne {-avoir} aucune attache à défaire.
plug = {NOM($thing)} ne {-pouvoir} pas être {AGREE("branché", $thing)}.
unplug = {NOM($thing)} ne {VERB("être")} pas {AGREE("branché", $thing)}.
screw = {VERB("il n'y a")} rien à visser sur {$thing}.
unscrew = {VERB("il n'y a")} rien à dévisser sur {$thing}.
repair = {NOM($actor)} ne {-voir} rien à réparer sur {$thing}.
dismantle = Mieux vaut {$thing ->
        [first] me laisser
        [second] te laisser
       *[other] laisser {$thing}
    } en un seul morceau.

## Chores

fill = {NOM($thing)} ne {-pouvoir} pas être {AGREE("rempli", $thing)} avec {$source}.
fill-2 = {NOM($actor)} ne {-avoir} rien pour remplir {$thing}.
pour = Verser {$thing} sur {$target} ne ferait que tout salir.
pour-2 = Verser {$thing} ne ferait que tout salir.
water = {$thing} {VERB("être")} mieux au sec.
dip = Tremper {$thing} dans {$target} n'avancerait à rien.
mix = {NOM($thing)} ne {-pouvoir} pas être {AGREE("mélangé", $thing)} avec {$target}.
mix-2 = {NOM($thing)} ne {-avoir} pas besoin d'être {AGREE("remué", $thing)}.
clean = {$thing} {VERB("être")} bien assez {AGREE("propre", $thing)}.
dry = {NOM($thing)} ne {-avoir} pas besoin d'être {AGREE("séché", $thing)}.
oil = {NOM($thing)} ne {-avoir} pas besoin d'être {AGREE("graissé", $thing)}.
sharpen = {NOM($thing)} ne {-avoir} pas besoin d'être {AGREE("aiguisé", $thing)}.
cook = {NOM($thing)} ne {-avoir} rien à gagner à être {AGREE("chauffé", $thing)}.
paint = {NOM($thing)} ne {-avoir} pas besoin d'être {AGREE("décoré", $thing)}.
write = Mieux vaut ne rien écrire sur {$thing}.
bury = {VERB("il n'y a")} aucune raison {$thing ->
        [first] de me faire disparaître
        [second] de te faire disparaître
       *[other] de faire disparaître {$thing}
    }.

## The body

jump = {$actor} {-sauter} et {-retomber} au même endroit.
jump_over = {VERB("il n'y a")} rien à gagner à sauter par-dessus {$thing}.
climb = {VERB("on ne peut")} pas grimper sur {$thing}.
climb_down = {VERB("on ne peut")} pas descendre par {$thing}.
cross = {VERB("on ne peut")} pas passer par {$thing}.
ride = {NOM($thing)} ne {-pouvoir} aller nulle part ainsi.
swim = {VERB("on ne peut")} pas nager dans {$thing}.
swim-2 = {NOM($actor)} ne {-avoir} nulle part où nager ici.
fly = {NOM($actor)} ne {-savoir} pas voler.
hide = {NOM($thing)} ne {-avoir} rien d'une bonne cachette.
hide-2 = {NOM($actor)} ne {-voir} aucune bonne cachette.
lean = {$actor} {-se} {-appuyer} un instant contre {$thing}.
kneel = {$actor} {-se} {-accroupir} un instant.
stretch = {$actor} {-se} {VERB("étirer")}.
dance = {$actor} {-esquisser} quelques pas de danse autour de {$person}.
dance-2 = {$actor} {-esquisser} quelques pas de danse.
sleep = {NOM($actor)} ne {-avoir} pas du tout sommeil.
wake_up = {NOM($actor)} ne {-dormir} pas.
breathe = {$actor} {-respirer} profondément.
yawn = {$actor} {VERB("bâiller")}.
cough = {$actor} {-tousser}.
think = {$actor} {VERB("réfléchir")} un moment, sans trouver d'idée neuve.
pray = {$actor} {-prier}, sans obtenir de réponse.
sing = {$actor} {-chanter} quelques mesures.
whistle = {$actor} {-siffler} quelques notes.
yell = {$actor} {-pousser} un cri.
cast = {NOM($actor)} ne {VERB("connaître")} aucun sort de ce genre.
xyzzy = Ce mot n'a aucun pouvoir ici.

## Manners

yes = {$actor} {-approuver}, bien que personne n'ait rien demandé.
no = {$actor} {-protester}, bien que personne n'ait rien demandé.
sorry = {NOM($actor)} {$person ->
        [first] me {-demander} pardon
        [second] te {-demander} pardon
       *[other] {-demander} pardon à {$person}
    }.
sorry-2 = {$actor} {-demander} pardon.
thank = {NOM($actor)} {$person ->
        [first] me {-adresser} quelques mots chaleureux
        [second] te {-adresser} quelques mots chaleureux
       *[other] {-adresser} quelques mots chaleureux à {$person}
    }.
goodbye = {NOM($actor)} {$person ->
        [first] me {-dire} au revoir
        [second] te {-dire} au revoir
       *[other] {-dire} au revoir à {$person}
    }.
goodbye-2 = {$actor} {-dire} au revoir.
call = {NOM($actor)} {$person ->
        [first] me {-appeler}
        [second] te {-appeler}
       *[other] {-appeler} {$person}
    }.
wave = {NOM($actor)} {$person ->
        [first] me {-faire} signe
        [second] te {-faire} signe
       *[other] {-faire} signe à {$person}
    }.
wave-2 = {$actor} {-agiter} la main.
nod = {NOM($actor)} {$person ->
        [first] me {-adresser} un signe de tête
        [second] te {-adresser} un signe de tête
       *[other] {-adresser} un signe de tête à {$person}
    }.
nod-2 = {$actor} {-hocher} la tête.
shrug = {$actor} {-hausser} les épaules.
bow = {$actor} {-se} {-incliner} devant {$person}.
bow-2 = {$actor} {-se} {-incliner}.
smile = {NOM($actor)} {$person ->
        [first] me {-sourire}
        [second] te {-sourire}
       *[other] {-sourire} à {$person}
    }.
smile-2 = {$actor} {-sourire}.
laugh = {$actor} {-rire} de {$person}.
laugh-2 = {$actor} {-rire}.
cry = {$actor} {VERB("céder")} un instant à la tristesse.
clap = {$actor} {-applaudir}.
curse = {$actor} {-marmonner} une grossièreté.
insult = Ce serait se faire mal voir que {$person ->
        [first] de m'insulter
        [second] de t'insulter
       *[other] d'insulter {$person}
    }.
threaten = Ce serait se faire mal voir que {$person ->
        [first] de me menacer
        [second] de te menacer
       *[other] de menacer {$person}
    }.
kiss = {VERB("ce n'est")} pas le moment {$person ->
        [first] de m'embrasser
        [second] de t'embrasser
       *[other] d'embrasser {$person}
    }.
hug = {VERB("ce n'est")} pas le moment {$person ->
        [first] de m'enlacer
        [second] de t'enlacer
       *[other] d'enlacer {$person}
    }.
pat = {NOM($actor)} {$thing ->
        [first] me {-tapoter}
        [second] te {-tapoter}
       *[other] {-tapoter} {$thing}
    }.
shake_hands = {NOM($actor)} {$person ->
        [first] me {-serrer} la main
        [second] te {-serrer} la main
       *[other] {-serrer} la main à {$person}
    }.
shake_hands-lifeless = {NOM($person)} ne {-avoir} pas de main à serrer.
wake = {NOM($person)} ne {-dormir} pas.
feed = {NOM($person)} ne {-sembler} pas avoir faim.
assist = {NOM($person)} ne {-avoir} pas besoin d'aide pour le moment.
buy = {NOM($thing)} ne {VERB("être")} pas à vendre.
sell = Personne ne propose {$thing ->
        [first] de m'acheter
        [second] de t'acheter
       *[other] d'acheter {$thing}
    }.
pay = {NOM($actor)} ne {$person ->
        [first] me {-devoir} rien
        [second] te {-devoir} rien
       *[other] {-devoir} rien à {$person}
    }.
