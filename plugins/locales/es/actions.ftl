# A subject that is the reader is left unsaid. `{-se}`, `le` and `me` are clitics: see words-forms.toml.
# Only a pronoun knows that it is reflexive ("se examina"), but a list would repeat it. So one name
# gets its clitic from PRONOUN, and several get theirs from VERB.

## Shared checks

disobey = {NOM($actor)} no {-tener} ganas de hacer eso.
reach-distant = {$it} {-estar} fuera de alcance.
reach-closed = {$box} {-estorbar}.
hold-first = {NOM($actor)} no {-tener} {OBJ($it)} en la mano.
unworn-first = {$actor} {-llevar} {AGREE("puesto", $it)} {$it}.
footing-first = {$actor} {-necesitar} tener los pies en el suelo.

## Handling

take = {$actor} {-tomar} {OBJ($thing)}.
take-self = {NOM($actor)} no {-se} {-poder} llevar en brazos.
take-person = {NOM($thing)} no {-se} {-dejar} llevar en brazos.
take-part = {$thing} {-formar} parte de {$whole}.
take-fixed = {NOM($thing)} no {-se} {-poder} mover de su sitio.
take-held = {NOM($actor)} ya {-tener} {OBJ($thing)}.
take-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
take-under = {$actor} {-necesitar} salir antes de {$thing}.
take-full = {NOM($actor)} no {-poder} llevar nada más.
drop = {$actor} {-dejar} {OBJ($thing)}.
drop-part = {$thing} {-formar} parte de {$whole}.
drop-unheld = {NOM($actor)} no {-llevar} {OBJ($thing)}.
put_on = {$actor} {-poner} {OBJ($thing)} sobre {$support}.
put_on-unfit = No se {-puede} poner nada sobre {$support}.
put_on-itself = {NOM($thing)} no {-poder} acabar encima de sí {AGREE("mismo", $thing)}.
put_on-there = {NOM($thing)} ya {-estar} sobre {$support}.
put_on-full = No {-queda} espacio sobre {$support}.
put_in = {$actor} {-meter} {OBJ($thing)} en {$box}.
put_in-unfit = No se {-puede} meter nada en {$box}.
put_in-itself = {NOM($thing)} no {-poder} acabar dentro de sí {AGREE("mismo", $thing)}.
put_in-there = {NOM($thing)} ya {-estar} en {$box}.
put_in-closed = {$box} {-estar} {AGREE("cerrado", $box)}.
put_in-full = No {-queda} espacio en {$box}.
empty-unfit = {NOM($thing)} no {-se} {-poder} vaciar.
empty-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
empty-closed = {$thing} {-estar} {AGREE("cerrado", $thing)}.
empty-bare = {NOM($thing)} ya {-estar} {AGREE("vacío", $thing)}.
push = {$actor} {-empujar} {OBJ($thing)}, sin resultado.
push-person = {NOM($thing)} no {-se} {-dejar} empujar.
push_to = {$actor} {-empujar} {OBJ($thing)} contra {$target}.
push_to-person = {NOM($thing)} no {-se} {-dejar} empujar.
push_to-fixed = {NOM($thing)} no {-se} {-poder} mover de su sitio.
push_to-itself = {NOM($thing)} no {-se} {-poder} empujar contra sí {AGREE("mismo", $thing)}.
push_to-aloft = No {-hay} paso libre hasta {$target}.
push_to-shut-in = {NOM($actor)} no {-poder} llegar hasta {$thing}.
push_to-held = {$actor} {-necesitar} soltar antes {OBJ($thing)}.
push_to-raised = {NOM($thing)} no {-estar} en el suelo.
push_to-there = {NOM($thing)} ya {-estar} contra {$target}.
throw = {$actor} {-lanzar} {OBJ($thing)} contra {$target}, sin resultado.
throw-2 = {$actor} {-lanzar} {OBJ($thing)} al suelo.
throw-itself = {NOM($thing)} no {-se} {-poder} lanzar contra sí {AGREE("mismo", $thing)}.
throw-person = {NOM($target)} no {-querer} servir de blanco.

## Looking

examine = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-examinar} {LEAN(OBJ($thing))}.
examine-dark = No {-hay} luz suficiente para distinguir {OBJ($thing)}.
examine-plain = {NOM($actor)} no {-ver} nada especial en {$thing}.
examine-vague = {NOM($actor)} apenas {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-distinguir} {LEAN(OBJ($thing))}.
examine-openable = {$thing} {-estar} {AGREE("abierto", $thing)}.
examine-openable-2 = {$thing} {-estar} {AGREE("cerrado", $thing)}.
examine-device = {$thing} {-estar} {AGREE("encendido", $thing)}.
examine-device-2 = {$thing} {-estar} {AGREE("apagado", $thing)}.
look_way = {$actor} {-ver} allí {$gate}.
look_way-2 = Un camino {-lleva} {TOWARD($way)}.
look_way-3 = {NOM($actor)} no {-ver} nada de interés en esa dirección.
look_way-dark = No {-hay} luz suficiente para ver nada.
look_in = {$actor} {-mirar} en {$thing}.
look_in-dark = No {-hay} luz suficiente para distinguir {OBJ($thing)}.
look_in-solid = No se {-puede} mirar dentro de {$thing}.
look_in-closed = {$thing} {-estar} {AGREE("cerrado", $thing)}.
search = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-registrar} {LEAN(OBJ($thing))}.
search-2 = {$actor} {-registrar} {OBJ($thing)} y no {-encontrar} nada de interés.
search-person = {NOM($thing)} no {-se} {-dejar} registrar.
search-closed = {$thing} {-estar} {AGREE("cerrado", $thing)}.
look_under = {NOM($actor)} no {-encontrar} nada de interés debajo de {$thing}.
look_behind = {NOM($actor)} no {-encontrar} nada de interés detrás de {$thing}.
discover = {$actor} {-registrar} {OBJ($thing)} y {-encontrar} {A(OBJ($find))}.
read = {$actor} {-leer} {OBJ($thing)}.
read-dark = No {-hay} luz suficiente para leer {$thing}.

## Locks

open = {$actor} {-abrir} {OBJ($thing)}.
open-unfit = {NOM($thing)} no {-se} {-poder} abrir.
open-already = {NOM($thing)} ya {-estar} {AGREE("abierto", $thing)}.
open-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
open-key = {$thing} {-seguir} {AGREE("cerrado", $thing)} con llave.
open-locked = {$thing} {-estar} {AGREE("cerrado", $thing)} con llave.
open-blocked = {NOM($thing)} no {-se} {-abrir}: {-hay} algo apoyado al otro lado.
close = {$actor} {-cerrar} {OBJ($thing)}.
close-unfit = {NOM($thing)} no {-se} {-poder} cerrar.
close-already = {NOM($thing)} ya {-estar} {AGREE("cerrado", $thing)}.
close-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
unlock = {$actor} {-abrir} la cerradura de {$thing} con {$key}.
unlock-unfit = {NOM($thing)} no {-tener} cerradura.
unlock-already = {NOM($thing)} no {-estar} {AGREE("cerrado", $thing)} con llave.
unlock-unheld = {NOM($actor)} no {-tener} {OBJ($key)} en la mano.
unlock-wrong = {NOM($key)} no {-encajar} en {$thing}.
lock = {$actor} {-cerrar} {OBJ($thing)} con {$key}.
lock-unfit = {NOM($thing)} no {-tener} cerradura.
lock-already = {NOM($thing)} ya {-estar} {AGREE("cerrado", $thing)} con llave.
lock-unheld = {NOM($actor)} no {-tener} {OBJ($key)} en la mano.
lock-wrong = {NOM($key)} no {-encajar} en {$thing}.
lock-open = {$thing} {-estar} {AGREE("abierto", $thing)}.

## Travel

go = {$actor} {-ir} {TOWARD($way)}.
go-nowhere = {NOM($actor)} no {-poder} ir por ahí.
go-seated = {$actor} {-necesitar} tener los pies en el suelo.
go-closed = El paso {VERB("está")} cerrado.
go-arrive = {VERB("llegar", $actor)} {A(NOM($actor))}.
go_to-here = {NOM($actor)} ya {-estar} en {$place}.
go_to-unknown = {NOM($actor)} no {-conocer} ningún camino desde aquí hasta {$place}.
head_for-lost = {NOM($actor)} no {-conocer} ningún camino desde aquí hasta {$place}.
go_to-thing = {$actor} {-se} {-acercar} a {$place}.
enter = {$actor} {-se} {-acomodar} en {$place}.
enter-2 = {$actor} {-entrar} en {$place}.
enter-unfit = {NOM($actor)} no {-poder} entrar en {$place} ni poner{-se} encima.
enter-already = {NOM($actor)} ya {-estar} ahí.
enter-owned = {$owner} {-tener} {OBJ($place)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
enter-held = {$actor} {-necesitar} soltar antes {OBJ($place)}.
enter-elsewhere = {$actor} {-necesitar} tener los pies en el suelo.
enter-closed = {$place} {-estar} {AGREE("cerrado", $place)}.
enter-full = No {-queda} espacio en {$place}.
get_out = {$actor} {-se} {-levantar} de {$place}.
get_out-2 = {$actor} {-salir} de {$place}.
get_out-outside = {NOM($actor)} no {-estar} en {$place}.
get_out-closed = {$place} {-estar} {AGREE("cerrado", $place)}.
stand = {NOM($actor)} ya {-estar} de pie.
exit = No hay una única salida; hace falta indicar una dirección.
push_way-person = {NOM($thing)} no {-se} {-dejar} empujar.
push_way-fixed = {NOM($thing)} no {-se} {-poder} mover de su sitio.
push_way-raised = {NOM($thing)} no {-estar} en el suelo.
push_way-nowhere = {NOM($thing)} no {-poder} ir por ahí.
push_way-along = {$actor} {-llegar} empujando {OBJ($thing)}.
follow = {$actor} {-empezar} a seguir{VERB("me", $person)} {DAT($person)}.
follow-still = {NOM($person)} no {-ir} a ninguna parte.
stay = {$actor} {-se} {-quedar} {AGREE("quieto", $actor)}.
wait = El tiempo {-pasa}.

## Clothing, food and devices

wear = {$actor} {-se} {-poner} {$thing}.
wear-unfit = {NOM($actor)} no {-se} {-poder} poner {OBJ($thing)}.
wear-already = {NOM($actor)} ya {-llevar} {AGREE("puesto", $thing)} {$thing}.
take_off = {$actor} {-se} {-quitar} {$thing}.
take_off-unworn = {NOM($actor)} no {-llevar} {AGREE("puesto", $thing)} {$thing}.
eat = {$actor} {-se} {-comer} {OBJ($thing)}.
eat-unfit = {NOM($thing)} no {-parecer} {AGREE("comestible", $thing)}.
drink = {$actor} {-se} {-beber} {$thing}.
drink-unfit = {NOM($thing)} no {-se} {-poder} beber.
drink-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
switch_on = {$actor} {-encender} {OBJ($thing)}.
switch_on-unfit = {NOM($thing)} no {-se} {-poder} encender.
switch_on-already = {NOM($thing)} ya {-estar} {AGREE("encendido", $thing)}.
switch_on-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
switch_off = {$actor} {-apagar} {OBJ($thing)}.
switch_off-unfit = {NOM($thing)} no {-se} {-poder} apagar.
switch_off-already = {NOM($thing)} ya {-estar} {AGREE("apagado", $thing)}.
switch_off-owned = {$owner} {-tener} {OBJ($thing)} y no {-estar} {AGREE("dispuesto", $owner)} a ceder.
use = No está claro cómo usar {OBJ($thing)} con {$target}; hace falta un verbo más concreto.
use-2 = No está claro cómo usar {OBJ($thing)}; hace falta un verbo más concreto.

## Talk

order-deaf = {NOM($person)} no {-aceptar} órdenes.
give = {NOM($actor)} {VERB("le", $person)} {-dar} {OBJ($thing)} {DAT($person)}.
give-lifeless = {NOM($person)} no {-poder} recibir nada.
give-self = {NOM($actor)} no {-ganar} nada con eso.
give-has = {NOM($person)} ya {-tener} {OBJ($thing)}.
give-unwanted = {NOM($person)} no {-querer} {$thing}.
give-full = {NOM($person)} no {-poder} llevar nada más.
ask_for = {NOM($person)} {VERB("le", $actor)} {-dar} {OBJ($thing)} {DAT($actor)}.
ask_for-lifeless = No {-tiene} sentido pedir{VERB("le", $person)} nada {DAT($person)}.
ask_for-lacking = {NOM($person)} no {-poder} entregar {OBJ($thing)}.
ask_for-kept = {$person} {-preferir} quedar{-se} con {$thing}.
ask_for-shut = {$box} {-estorbar}.
ask_for-full = {NOM($actor)} no {-poder} llevar nada más.
show = {$person} {-mirar} {OBJ($thing)} sin mucho interés.
show-lifeless = {NOM($person)} no {-poder} ver nada.
ask = {NOM($person)} no {-tener} nada que decir sobre eso.
ask-lifeless = No {-tiene} sentido hablar con {$person}.
tell = {NOM($person)} no {-mostrar} interés en eso.
tell-lifeless = No {-tiene} sentido hablar con {$person}.
greet = {NOM($actor)} {$person ->
        [1] {PRONOUN(DIRECT($person))}
       *[other] {VERB("me", $person)}
    } {-saludar} {DAT($person)}.
greet-lifeless = No {-tiene} sentido hablar con {$person}.
introduce = {$actor} {-se} {-presentar} ante {$person}.
introduce-lifeless = No {-tiene} sentido hablar con {$person}.
introduce-answer = {NOM($actor)} ya {-conocer} {OBJ($person)} por su nombre.
say = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-decir} {DAT($person)}: «{$words}»
say-2 = {$actor} {-decir}: «{$words}»
shout = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-gritar} {DAT($person)}: «{$words}»
shout-2 = {$actor} {-gritar}: «{$words}»
whisper = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-susurrar} {DAT($person)}: «{$words}»

## Digging

diggable-spent = {NOM($thing)} ya {-estar} {AGREE("excavado", $thing)}.
diggable-tool = {$actor} {-necesitar} algo mejor para cavar en {$thing}.
diggable-dig = {$actor} {-cavar} en {$thing} y {-desenterrar} {A(OBJ($find))}.
diggable-dig-2 = {$actor} {-cavar} en {$thing} y no {-encontrar} nada.

## The game itself

cancel = De acuerdo.
verbosity = Los lugares se describen siempre por completo.
version = Este juego funciona con Wordglass.
quit = Hasta pronto.
score = La puntuación es de {$score} {$score ->
        [one] punto
       *[other] puntos
    } en {$turns} {$turns ->
        [one] turno
       *[other] turnos
    }.
help = Basta con decir qué hacer, con palabras sencillas: «mirar», «examina la puerta», «toma la lámpara y ve al norte», «mete todo menos la llave en la caja», «pregunta a Bob por el libro», «Alice y Bob, bajen». Para abreviar están «m» (mirar), «x» (examinar), «i» (inventario), «z» (esperar) y «n», «s», «e», «o» y demás direcciones. «Ir a» lleva de vuelta a cualquier lugar ya visitado.

    Sobre el juego en sí: «deshacer», «repetir», «ups» y la palabra correcta, «puntos», «guardar» y «cargar» (con nombre, «guardar como…» y «cargar partida…»), «transcripción», «reiniciar» y «terminar».
