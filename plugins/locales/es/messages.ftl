## When a line goes no further

empty-line = Escribe una orden, como «mirar» o «ayuda».
long-line = Esa línea supera el límite de {$limit} bytes, así que no se ha ejecutado nada.
long-chain = Esa línea supera el límite de {$limit} órdenes, así que el resto no se ha ejecutado.
deep-phrase = Ahí hay más de {$limit} lugares o dueños seguidos, que es el límite.
deep-order = Ahí hay más de {$limit} órdenes una dentro de otra, que es el límite.
unknown-verb = No conozco el verbo «{$words}».
unknown-grammar = Conozco el verbo «{$verb}», pero no entiendo el resto de «{$words}».
negated = De acuerdo, no se hace nada.
aborted = No importa.
rest-dropped = Queda sin hacer: «{$words}»
corrected = Entiendo «{$typed}» como «{$words}».
suggestion = Aquí no hay nada llamado «{$typed}». ¿Querías decir «{$words}»?
not-here = {NOM($actor)} no {-ver} nada como «{$words}» por aquí.
not-there = {NOM($actor)} no {-encontrar} nada como «{$words}» en {$place}.
unclear-pronoun = No está claro a qué se refiere «{$words}».
nothing-suitable = {NOM($actor)} no {-tener} aquí nada con que hacer eso.
too-few = {NOM($actor)} solo {-ver} {$count} {$count ->
        [one] cosa que responda
       *[other] cosas que respondan
    } a «{$words}».
only-one = Eso solo se puede hacer con una cosa cada vez, no con «{$words}».
not-offered = {NOM($actor)} no {-poder} hacer eso con «{$words}».
nothing-happens = No {-pasa} nada.
speechless = {NOM($actor)} no {-poder} hablar.
not-followed = {NOM($actor)} no lo {-entender}.
order-done = {$actor} {-obedecer}.
order-failed = {NOM($actor)} no {-poder} hacer eso.
out-of-fuel = Las reglas han superado su límite, así que se ha anulado el turno. La cadena era: {$chain}

## The game itself

game-over = La partida ha terminado. Las opciones son «deshacer», «cargar», «reiniciar» y «terminar».
won = Has ganado, con {$score} {$score ->
        [one] punto
       *[other] puntos
    } en {$turns} {$turns ->
        [one] turno
       *[other] turnos
    }.
lost = Has perdido, con {$score} {$score ->
        [one] punto
       *[other] puntos
    } en {$turns} {$turns ->
        [one] turno
       *[other] turnos
    }.
undone = Se ha deshecho el último turno.
nothing-to-undo = No hay ningún turno que deshacer.
nothing-to-repeat = No hay ninguna orden que repetir.
nothing-to-correct = No hay ninguna palabra que corregir.
saved = Partida guardada como {$name}.
restored = Partida cargada de {$name}.
recording = La transcripción se está guardando en {$name}.
not-recording = Ya no se guarda ninguna transcripción.
file-failed = No ha sido posible con «{$name}»: {$cause}. La partida sigue como estaba.
no-files = Este juego no puede usar archivos.
shared-world = Este mundo es compartido, así que nadie puede deshacer, reiniciar, guardar, cargar ni escribir archivos.
untranslated = Este mundo no está traducido al idioma {$wanted}. Está en: {$languages}.
verbatim = {$words}

## Questions

ask-which = ¿{WHICH($thing)} ({$options})?
ask-what = ¿{$command}?
relay-which = {$actor} {-preguntar}: «¿{WHICH($thing)} ({$options})?»
relay-what = {$actor} {-preguntar}: «¿{$command}?»

## Places

room-title = {BARE($room)}
room-title-within = {BARE($room)} (en {$place})
dark-title = Oscuridad
dark = Todo {VERB("está")} a oscuras y {NOM($actor)} no {-poder} ver nada.
unseeing = {NOM($actor)} no {-poder} ver absolutamente nada.
things-here = {$actor} {-poder} ver {A(OBJ($things))}.
people-here = {A($things)} {-estar} aquí.
things-in = En {$place} {-hay} {A($things)}.
things-on = Sobre {$place} {-hay} {A($things)}.
things-near = Contra {$place} {-hay} {A($things)}.
carrying = {$actor} {-llevar} {A(OBJ($things))}.
wearing = {$actor} {-llevar} {AGREE("puesto", $things)} {A($things)}.
empty-handed = {NOM($actor)} no {-llevar} nada.
nothing-in = {$place} {-estar} {AGREE("vacío", $place)}.
nothing-on = No {-hay} nada sobre {$place}.
exits = {$actor} {-poder} ir {TOWARD($ways)}.
door-exit = {A($door)} {-llevar} {TOWARD($way)} y {-estar} {$open ->
        [1] {AGREE("abierto", $door)}
       *[0] {AGREE("cerrado", $door)}
    }.

## Names that need a place to tell them apart

name-in = {$thing} en {$place}
name-on = {$thing} sobre {$place}
name-owned = {$place ->
        [third] {$thing} de {$place}
       *[other] {$thing ->
            [elided] {$thing} {$place ->
                [first] mí
               *[other] tuy
            }{$thing ->
                [f] a
               *[other] o
            }
           *[other] {POSSESSIVE($place)}{$thing ->
                [pl] s
               *[other] {""}
            } {BARE($thing)}
        }
    }
