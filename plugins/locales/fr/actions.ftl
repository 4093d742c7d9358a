# Where the reader can be the object, a choice puts "me" or "te" before the verb.

## Shared checks

disobey = {NOM($actor)} ne {-avoir} aucune envie de faire cela.
reach-distant = {$it} {VERB("être")} hors de portée.
reach-closed = {$box} {-faire} obstacle.
hold-first = {NOM($actor)} ne {-avoir} pas {$it} en main.
unworn-first = {$actor} {-porter} encore {$it}.
footing-first = {$actor} {-devoir} d'abord poser les pieds par terre.

## Handling

take = {$actor} {-prendre} {$thing}.
take-self = {NOM($actor)} ne {-pouvoir} pas {-se} porter.
take-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("porté", $thing)}.
take-part = {$thing} {VERB("faire partie")} de {$whole}.
take-fixed = {NOM($thing)} ne {-pouvoir} pas être {AGREE("déplacé", $thing)}.
take-held = {$actor} {-avoir} déjà {$thing}.
take-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
take-under = {$actor} {-devoir} d'abord quitter {$thing}.
take-full = {NOM($actor)} ne {-pouvoir} rien porter de plus.
drop = {$actor} {-poser} {$thing}.
drop-part = {$thing} {VERB("faire partie")} de {$whole}.
drop-unheld = {NOM($actor)} ne {-avoir} pas {$thing}.
put_on = {$actor} {-poser} {$thing} sur {$support}.
put_on-unfit = {VERB("on ne peut")} rien poser sur {$support}.
put_on-itself = Poser {$thing} sur {$support} ? Rien ne peut reposer sur soi-même.
put_on-there = {$thing} {VERB("être")} déjà sur {$support}.
put_on-full = {VERB("il n'y a")} plus de place sur {$support}.
put_in = {$actor} {-mettre} {$thing} dans {$box}.
put_in-unfit = {VERB("on ne peut")} rien mettre dans {$box}.
put_in-itself = Mettre {$thing} dans {$box} ? Rien ne peut se contenir soi-même.
put_in-there = {$thing} {VERB("être")} déjà dans {$box}.
put_in-closed = {$box} {VERB("être")} {AGREE("fermé", $box)}.
put_in-full = {VERB("il n'y a")} plus de place dans {$box}.
empty-unfit = {NOM($thing)} ne {-pouvoir} pas être {AGREE("vidé", $thing)}.
empty-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
empty-closed = {$thing} {VERB("être")} {AGREE("fermé", $thing)}.
empty-bare = {$thing} {VERB("être")} déjà {AGREE("vide", $thing)}.
push = {$actor} {-pousser} {$thing}, sans résultat.
push-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("bousculé", $thing)}.
push_to = {$actor} {-pousser} {$thing} contre {$target}.
push_to-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("bousculé", $thing)}.
push_to-fixed = {NOM($thing)} ne {-pouvoir} pas être {AGREE("déplacé", $thing)}.
push_to-itself = {NOM($thing)} ne {-pouvoir} pas être {AGREE("poussé", $thing)} contre {REFLEXIVE($thing)}.
push_to-aloft = {VERB("il n'y a")} pas de passage libre vers {$target}.
push_to-shut-in = {NOM($actor)} ne {-pouvoir} pas atteindre {$thing}.
push_to-held = {$actor} {-devoir} d'abord poser {$thing}.
push_to-raised = Il faudrait d'abord mettre {$thing} par terre.
push_to-there = {$thing} {VERB("être")} déjà contre {$target}.
throw = {$actor} {-lancer} {$thing} contre {$target}, sans résultat.
throw-2 = {$actor} {-jeter} {$thing} par terre.
throw-itself = {NOM($thing)} ne {-pouvoir} pas être {AGREE("lancé", $thing)} contre {REFLEXIVE($thing)}.
throw-person = {NOM($target)} ne {-tenir} pas à servir de cible.

## Looking

examine = {NOM($actor)} {$thing ->
        [first] me {-examiner}
        [second] te {-examiner}
       *[other] {-examiner} {$thing}
    }.
examine-dark = {VERB("il fait")} trop sombre pour {$thing ->
        [first] me distinguer
        [second] te distinguer
       *[other] distinguer {$thing}
    }.
examine-plain = {NOM($actor)} ne {-remarquer} rien de particulier sur {$thing}.
examine-vague = {$actor} {-avoir} du mal à {$thing ->
        [first] me distinguer
        [second] te distinguer
       *[other] distinguer {$thing}
    }.
examine-openable = {$thing} {VERB("être")} {AGREE("ouvert", $thing)}.
examine-openable-2 = {$thing} {VERB("être")} {AGREE("fermé", $thing)}.
examine-device = {$thing} {VERB("être")} {AGREE("allumé", $thing)}.
examine-device-2 = {$thing} {VERB("être")} {AGREE("éteint", $thing)}.
look_way = De ce côté, {$actor} {-voir} {$gate}.
look_way-2 = {VERB("il y a")} un passage qui mène {TOWARD($way)}.
look_way-3 = {NOM($actor)} ne {-voir} rien de notable de ce côté.
look_way-dark = {VERB("il fait")} trop sombre pour voir quoi que ce soit.
look_in = {$actor} {-regarder} dans {$thing}.
look_in-dark = {VERB("il fait")} trop sombre pour {$thing ->
        [first] me distinguer
        [second] te distinguer
       *[other] distinguer {$thing}
    }.
look_in-solid = {VERB("on ne peut")} pas regarder à l'intérieur de {$thing}.
look_in-closed = {$thing} {VERB("être")} {AGREE("fermé", $thing)}.
search = {NOM($actor)} {$thing ->
        [first] me {-fouiller}
        [second] te {-fouiller}
       *[other] {-fouiller} {$thing}
    }.
search-2 = {$actor} {-fouiller} {$thing} sans rien trouver d'intéressant.
search-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("fouillé", $thing)}.
search-closed = {$thing} {VERB("être")} {AGREE("fermé", $thing)}.
look_under = {NOM($actor)} ne {-trouver} rien d'intéressant sous {$thing}.
look_behind = {NOM($actor)} ne {-trouver} rien d'intéressant derrière {$thing}.
discover = {$actor} {-fouiller} {$thing} et {-trouver} {A($find)}.
read = {$actor} {-lire} {$thing}.
read-dark = {VERB("il fait")} trop sombre pour lire {$thing}.

## Locks

open = {$actor} {-ouvrir} {$thing}.
open-unfit = {NOM($thing)} ne {-pouvoir} pas être {AGREE("ouvert", $thing)}.
open-already = {$thing} {VERB("être")} déjà {AGREE("ouvert", $thing)}.
open-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
open-key = {$thing} {-rester} {AGREE("verrouillé", $thing)}.
open-locked = {$thing} {VERB("être")} {AGREE("fermé", $thing)} à clé.
open-blocked = {NOM($thing)} ne {-se} {-ouvrir} pas : {VERB("il y a")} un obstacle de l'autre côté.
close = {$actor} {-fermer} {$thing}.
close-unfit = {NOM($thing)} ne {-pouvoir} pas être {AGREE("fermé", $thing)}.
close-already = {$thing} {VERB("être")} déjà {AGREE("fermé", $thing)}.
close-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
unlock = {$actor} {VERB("déverrouiller")} {$thing} avec {$key}.
unlock-unfit = {NOM($thing)} ne {-avoir} pas de serrure.
unlock-already = {NOM($thing)} ne {VERB("être")} pas {AGREE("fermé", $thing)} à clé.
unlock-unheld = {NOM($actor)} ne {-avoir} pas {$key} en main.
unlock-wrong = {NOM($key)} ne {-entrer} pas dans la serrure de {$thing}.
lock = {$actor} {-verrouiller} {$thing} avec {$key}.
lock-unfit = {NOM($thing)} ne {-avoir} pas de serrure.
lock-already = {$thing} {VERB("être")} déjà {AGREE("fermé", $thing)} à clé.
lock-unheld = {NOM($actor)} ne {-avoir} pas {$key} en main.
lock-wrong = {NOM($key)} ne {-entrer} pas dans la serrure de {$thing}.
lock-open = {$thing} {VERB("être")} {AGREE("ouvert", $thing)}.

## Travel

go = {NOM($actor)} {$way ->
        [upward] {-monter}
        [downward] {-descendre}
       *[other] {-aller} {TOWARD($way)}
    }.
go-nowhere = {NOM($actor)} ne {-pouvoir} pas aller par là.
go-seated = {$actor} {-devoir} d'abord poser les pieds par terre.
go-closed = {VERB("on ne peut")} pas passer : {VERB("c'est")} fermé.
go-arrive = {A($actor)} {-arriver}.
go_to-here = {$actor} {VERB("être")} déjà dans {$place}.
go_to-unknown = {NOM($actor)} ne {VERB("connaître")} aucun chemin d'ici à {$place}.
go_to-thing = {$actor} {-se} {-approcher} de {$place}.
head_for-lost = {NOM($actor)} ne {VERB("connaître")} aucun chemin d'ici à {$place}.
enter = {$actor} {-se} {-installer} sur {$place}.
enter-2 = {$actor} {-entrer} dans {$place}.
enter-unfit = {VERB("on ne peut")} prendre place ni dans ni sur {$place}.
enter-already = {$actor} {VERB("être")} déjà là.
enter-owned = {$owner} {-avoir} {$place} et ne {-vouloir} pas lâcher prise.
enter-held = {$actor} {-devoir} d'abord poser {$place}.
enter-elsewhere = {$actor} {-devoir} d'abord poser les pieds par terre.
enter-closed = {$place} {VERB("être")} {AGREE("fermé", $place)}.
enter-full = {NOM($place)} ne {-avoir} plus de place libre.
get_out = {$actor} {-quitter} {$place}.
get_out-2 = {$actor} {-sortir} de {$place}.
get_out-outside = {NOM($actor)} ne {VERB("être")} ni dans ni sur {$place}.
get_out-closed = {$place} {VERB("être")} {AGREE("fermé", $place)}.
stand = {$actor} {VERB("être")} déjà debout.
exit = Aucune sortie ne s'impose ici ; indique une direction.
push_way-person = {NOM($thing)} ne {-tenir} pas à être {AGREE("bousculé", $thing)}.
push_way-fixed = {NOM($thing)} ne {-pouvoir} pas être {AGREE("déplacé", $thing)}.
push_way-raised = Il faudrait d'abord mettre {$thing} par terre.
push_way-nowhere = {NOM($thing)} ne {-pouvoir} pas aller par là.
push_way-along = {$actor} {-avancer} en poussant {$thing}.
follow = {NOM($actor)} {$person ->
        [first] me {VERB("emboîter")} le pas
        [second] te {VERB("emboîter")} le pas
       *[other] {VERB("emboîter")} le pas à {$person}
    }.
follow-still = {NOM($person)} ne {-aller} nulle part.
stay = {$actor} {-rester} sur place.
wait = Le temps {-passe}.

## Gear

wear = {$actor} {-enfiler} {$thing}.
wear-unfit = {NOM($thing)} ne {-pouvoir} pas servir de vêtement.
wear-already = {$actor} {-porter} déjà {$thing}.
take_off = {$actor} {-enlever} {$thing}.
take_off-unworn = {NOM($actor)} ne {-porter} pas {$thing}.
eat = {$actor} {-manger} {$thing}.
eat-unfit = {NOM($thing)} ne {VERB("être")} manifestement pas {AGREE("comestible", $thing)}.
drink = {$actor} {-boire} {$thing}.
drink-unfit = {NOM($thing)} ne {VERB("être")} manifestement pas {AGREE("buvable", $thing)}.
drink-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
switch_on = {$actor} {-allumer} {$thing}.
switch_on-unfit = {NOM($thing)} ne {-pouvoir} pas être {AGREE("allumé", $thing)}.
switch_on-already = {$thing} {VERB("être")} déjà {AGREE("allumé", $thing)}.
switch_on-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
switch_off = {$actor} {VERB("éteindre")} {$thing}.
switch_off-unfit = {NOM($thing)} ne {-pouvoir} pas être {AGREE("éteint", $thing)}.
switch_off-already = {$thing} {VERB("être")} déjà {AGREE("éteint", $thing)}.
switch_off-owned = {$owner} {-avoir} {$thing} et ne {-vouloir} pas lâcher prise.
use = Comment utiliser {$thing} sur {$target} ? Précise ce qu'il faut faire.
use-2 = Comment utiliser {$thing} ? Précise ce qu'il faut faire.

## Talk

order-deaf = {NOM($person)} ne {VERB("obéir")} à aucun ordre.
give = {NOM($actor)} {$person ->
        [first] me {-donner} {$thing}
        [second] te {-donner} {$thing}
       *[other] {-donner} {$thing} à {$person}
    }.
give-lifeless = {VERB("on ne peut")} rien donner à {$person}.
give-self = {NOM($actor)} ne {-avoir} rien à y gagner.
give-has = {$person} {-avoir} déjà {$thing}.
give-unwanted = {NOM($person)} ne {-vouloir} pas de {$thing}.
give-full = {NOM($person)} ne {-pouvoir} rien porter de plus.
ask_for = {NOM($person)} {$actor ->
        [first] me {-donner} {$thing}
        [second] te {-donner} {$thing}
       *[other] {-donner} {$thing} à {$actor}
    }.
ask_for-lifeless = Inutile {$person ->
        [first] de me demander quoi que ce soit
        [second] de te demander quoi que ce soit
       *[other] de demander quoi que ce soit à {$person}
    }.
ask_for-lacking = {NOM($person)} ne {VERB("être")} pas en mesure de donner {$thing}.
ask_for-kept = {$person} {VERB("préférer")} garder {$thing}.
ask_for-shut = {$box} {-faire} obstacle.
ask_for-full = {NOM($actor)} ne {-pouvoir} rien porter de plus.
show = {$person} {-regarder} {$thing} sans grand intérêt.
show-lifeless = {VERB("on ne peut")} rien montrer à {$person}.
ask = {NOM($person)} ne {-avoir} rien à dire à ce sujet.
ask-lifeless = Inutile de parler à {$person}.
tell = {NOM($person)} ne {-montrer} aucun intérêt pour ce sujet.
tell-lifeless = Inutile de parler à {$person}.
greet = {NOM($actor)} {$person ->
        [first] me {-saluer}
        [second] te {-saluer}
       *[other] {-saluer} {$person}
    }.
greet-lifeless = Inutile de parler à {$person}.
introduce = {$actor} {-se} {VERB("présenter")} à {$person}.
introduce-lifeless = Inutile {$person ->
        [first] de me parler
        [second] de te parler
       *[other] de parler à {$person}
    }.
introduce-answer = {$actor} {VERB("connaître")} désormais le nom de {$person}.
say = {NOM($actor)} {$person ->
        [first] me {-dire}
        [second] te {-dire}
       *[other] {-dire} à {$person}
    } : « {$words} »
say-2 = {$actor} {-dire} : « {$words} »
shout = {NOM($actor)} {$person ->
        [first] me {-crier}
        [second] te {-crier}
       *[other] {-crier} à {$person}
    } : « {$words} »
shout-2 = {$actor} {-crier} : « {$words} »
whisper = {NOM($actor)} {$person ->
        [first] me {-chuchoter}
        [second] te {-chuchoter}
       *[other] {-chuchoter} à {$person}
    } : « {$words} »

## Digging

diggable-spent = {$thing} {-avoir} déjà été {AGREE("retourné", $thing)}.
diggable-tool = {$actor} {-avoir} besoin d'un meilleur outil pour creuser {$thing}.
diggable-dig = {$actor} {-creuser} {$thing} et {VERB("déterrer")} {A($find)}.
diggable-dig-2 = {$actor} {-creuser} {$thing} sans rien trouver.

## The game itself

cancel = Entendu.
verbosity = Les lieux sont toujours décrits en entier.
version = Ce jeu fonctionne avec Wordglass.
quit = Au revoir.
score = Le score est de {$score}, après {$turns ->
        [1] un tour
        [one] {$turns} tour
       *[other] {$turns} tours
    }.
help = Dis ce qu'il faut faire avec des mots simples, à l'impératif ou à l'infinitif : « regarde », « examine la porte », « prends la lampe et va au nord », « mets tout sauf la clé dans la boîte », « interroge Bob sur le livre », « Alice et Bob, descendez ». En abrégé, il y a « r » pour regarder, « x » pour examiner, « i » pour l'inventaire, « z » pour attendre, ainsi que « n », « o », « h » (haut), « b » (bas), etc. « Va à » ramène à tout lieu déjà visité.

    Pour le jeu lui-même : « annuler », « encore », « oups » suivi du bon mot, « score », « sauvegarder » et « charger » avec ou sans nom, « transcription », « recommencer » et « quitter ».
