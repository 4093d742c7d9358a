## When a line goes no further

empty-line = Tape une commande, par exemple « regarder » ou « aide ».
long-line = Cette ligne dépasse la limite de {$limit} octets : rien n'en a été exécuté.
long-chain = Cette ligne dépasse la limite de {$limit} commandes : la suite n'a pas été exécutée.
deep-phrase = Cela fait plus de {$limit} lieux ou propriétaires à la suite, ce qui dépasse la limite.
deep-order = Cela fait plus de {$limit} ordres imbriqués, ce qui dépasse la limite.
unknown-verb = « {$words} » n'est pas un verbe que je connais.
unknown-grammar = Je connais le verbe « {$verb} », mais je ne comprends pas le reste de « {$words} ».
negated = Entendu, on n'en fait rien.
aborted = N'en parlons plus.
rest-dropped = Non exécuté : « {$words} »
corrected = Je lis « {$words} » au lieu de « {$typed} ».
suggestion = Il n'y a pas de « {$typed} » ici. Voulais-tu dire « {$words} » ?
not-here = {NOM($actor)} ne {-voir} rien ici qui corresponde à « {$words} ».
not-there = {NOM($actor)} ne {-trouver} rien qui corresponde à « {$words} » dans ou sur {$place}.
unclear-pronoun = Je ne sais pas ce que désigne « {$words} » ici.
nothing-suitable = {NOM($actor)} ne {-avoir} rien ici qui s'y prête.
too-few = {NOM($actor)} ne {-voir} {$count ->
        [0] rien qui corresponde
        [one] qu'une chose qui corresponde
       *[other] que {$count} choses qui correspondent
    } à « {$words} ».
only-one = Cela ne peut se faire qu'avec une chose à la fois, pas avec « {$words} ».
not-offered = {NOM($actor)} ne {-pouvoir} pas faire cela avec « {$words} ».
nothing-happens = Il ne se {-passe} rien.
speechless = {NOM($actor)} ne {-pouvoir} pas parler.
not-followed = {NOM($actor)} ne {-comprendre} pas.
order-done = {$actor} {-se} {VERB("exécuter")}.
order-failed = {NOM($actor)} ne {-pouvoir} pas faire cela.
out-of-fuel = Les règles ont dépassé leur limite, et le tour a été annulé. L'enchaînement était : {$chain}

## The game itself

game-over = La partie est terminée. Tu peux taper « annuler », « charger », « recommencer » ou « quitter ».
won = Tu as gagné, avec un score de {$score} en {$turns} {$turns ->
        [one] tour
       *[other] tours
    }.
lost = Tu as perdu, avec un score de {$score} en {$turns} {$turns ->
        [one] tour
       *[other] tours
    }.
undone = Le dernier tour est annulé.
nothing-to-undo = Il n'y a aucun tour à annuler.
nothing-to-repeat = Il n'y a aucune commande à répéter.
nothing-to-correct = Il n'y a aucun mot à corriger.
saved = Partie sauvegardée sous {$name}.
restored = Partie chargée depuis {$name}.
recording = La partie est transcrite dans {$name}.
not-recording = Aucune transcription n'est en cours.
file-failed = Cela n'a pas fonctionné pour « {$name} » : {$cause}. La partie reste inchangée.
no-files = Ce jeu ne peut pas utiliser de fichiers.
shared-world = Ce monde est partagé : personne ne peut annuler, recommencer, sauvegarder, charger ni écrire de fichiers.
untranslated = Ce monde n'est pas traduit en {$wanted}. Il existe en : {$languages}.
verbatim = {$words}

## Questions

ask-which = {WHICH($thing)} ({$options}) ?
ask-what = {$command} ?
relay-which = {$actor} {-demander} : « {WHICH($thing)} ({$options}) ? »
relay-what = {$actor} {-demander} : « {$command} ? »

## Places

room-title = {BARE($room)}
room-title-within = {BARE($room)} ({$on ->
        [1] sur
       *[0] dans
    } {$place})
dark-title = Obscurité
dark = {VERB("il fait")} noir comme dans un four, et {NOM($actor)} ne {-voir} rien.
unseeing = {NOM($actor)} ne {-voir} rien du tout.
things-here = {$actor} {-voir} {A($things)}.
people-here = {A($things)} {VERB("être")} là.
things-in = Dans {$place}, {VERB("il y a")} {A($things)}.
things-on = Sur {$place}, {VERB("il y a")} {A($things)}.
things-near = Contre {$place}, {VERB("il y a")} {A($things)}.
carrying = {$actor} {-avoir} {A($things)}.
wearing = {$actor} {-porter} {A($things)}.
empty-handed = {$actor} {-avoir} les mains vides.
nothing-in = {$place} {VERB("être")} {AGREE("vide", $place)}.
nothing-on = {VERB("il n'y a")} rien sur {$place}.
exits = {$actor} {-pouvoir} aller {TOWARD($ways)}.
door-exit = {A($door)}, {$open ->
        [1] {AGREE("ouvert", $door)}
       *[0] {AGREE("fermé", $door)}
    }, {VERB("mener", $door)} {TOWARD($way)}.

## Names that need a place to tell them apart

name-in = {$thing} dans {$place}
name-on = {$thing} sur {$place}
name-owned = {$place ->
        [first] {OWNED(COMMAND($thing))}
        [second] {OWNED($thing)}
       *[other] {$thing} de {$place}
    }
