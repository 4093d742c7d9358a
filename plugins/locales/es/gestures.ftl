dig = Cavar en {$thing} no serviría de nada.

## Senses

smell = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-olfatear} {LEAN(OBJ($thing))} y no {-notar} nada raro.
smell-2 = {$actor} {-olfatear} el aire y no {-notar} nada raro.
listen = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-escuchar} {LEAN(OBJ($thing))} y no {-descubrir} nada nuevo.
listen-2 = {$actor} {-escuchar} un momento y no {-descubrir} nada nuevo.
touch = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-tocar} {LEAN(OBJ($thing))} con {$tool}, sin resultado.
touch-2 = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-tocar} {LEAN(OBJ($thing))} y no {-notar} nada raro.
taste = {$actor} {-probar} {OBJ($thing)} y no {-notar} nada raro.
taste-person = {NOM($thing)} no {-se} {-dejar} probar.
look_through = {$actor} {-mirar} a través de {$thing} y no {-ver} nada nuevo.
look_through-2 = {NOM($actor)} no {-poder} ver nada a través de {$thing}.
look_through-dark = No {-hay} luz suficiente para distinguir {OBJ($thing)}.
reach_in = No se {-puede} meter la mano en {$thing}.
consult = {NOM($actor)} no {-encontrar} nada sobre eso en {$thing}.
find = {$thing} {-estar} aquí mismo.
find-2 = {$place} {-tener} {OBJ($thing)}.
find-3 = {$thing} {-estar} sobre {$place}.
find-4 = {$thing} {-estar} en {$place}.
count = Contar{VERB("me", $thing)} {LEAN(OBJ($thing))} no aclararía nada.
measure = Medir{VERB("me", $thing)} {LEAN(OBJ($thing))} no aclararía nada.

## Force

attack = Atacar{VERB("me", $thing)} {LEAN(OBJ($thing))} solo empeoraría las cosas.
hit = Golpear{VERB("me", $thing)} {LEAN(OBJ($thing))} no serviría de nada.
kick = Patear{VERB("me", $thing)} {LEAN(OBJ($thing))} no serviría de nada.
break = Romper{VERB("me", $thing)} {LEAN(OBJ($thing))} no ayudaría a nadie.
cut = Cortar{VERB("me", $thing)} {LEAN(OBJ($thing))} no ayudaría a nadie.
tear = Rasgar{VERB("me", $thing)} {LEAN(OBJ($thing))} no ayudaría a nadie.
pierce = Agujerear{VERB("me", $thing)} {LEAN(OBJ($thing))} no ayudaría a nadie.
bend = {$thing} {-estar} mejor con esa forma.
pry = {NOM($thing)} no {-ceder} a la fuerza.
burn = Prender{VERB("le", $thing)} fuego {DAT($thing)} sería una temeridad.
melt = {NOM($thing)} no {-dar} señales de derretir{-se}.
shoot = Disparar contra {$thing} con {$tool} solo empeoraría las cosas.
shoot-2 = No {-hay} motivo para disparar contra {$thing}.
throw_way = Lanzar{VERB("me", $thing)} {LEAN(OBJ($thing))} hacia allí no serviría de nada.
throw_over = Lanzar {OBJ($thing)} más allá de {$target} no serviría de nada.

## Fiddling

pull = {$actor} {-tirar} de {$thing}, sin resultado.
pull-person = {NOM($thing)} no {-se} {-dejar} arrastrar.
turn = {$actor} {-intentar} girar {OBJ($thing)}, sin resultado.
turn-person = {NOM($thing)} no {-se} {-dejar} girar.
turn_over = {$thing} {-estar} mejor en esa posición.
set = {NOM($thing)} no {-se} {-poder} ajustar así.
adjust = {NOM($thing)} no {-necesitar} ningún ajuste.
lift = Levantar{VERB("me", $thing)} {LEAN(OBJ($thing))} no serviría de nada.
lower = Bajar{VERB("me", $thing)} {LEAN(OBJ($thing))} no serviría de nada.
move_with = {NOM($tool)} no {-ser} de ayuda para mover {OBJ($thing)}.
put_under = No {-hay} un buen sitio para {$thing} debajo de {$target}.
put_behind = No {-hay} un buen sitio para {$thing} detrás de {$target}.
put_through = {NOM($thing)} no {-caber} por {$target}.
cover = Cubrir{VERB("me", $thing)} {LEAN(OBJ($thing))} con {$tool} no serviría de nada.
squeeze = {$actor} {-apretar} {OBJ($thing)}, sin resultado.
squeeze-person = {NOM($thing)} no {-se} {-dejar} estrujar.
rub = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-frotar} {LEAN(OBJ($thing))}, sin resultado.
rub-person = {NOM($thing)} no {-se} {-dejar} frotar.
shake = {$actor} {-sacudir} {OBJ($thing)} y no {-cae} nada.
shake-person = {NOM($thing)} no {-se} {-dejar} sacudir.
wave_thing = {$actor} {-agitar} {OBJ($thing)} en el aire, sin resultado.
swing = Balancear{VERB("me", $thing)} {LEAN(OBJ($thing))} no serviría de nada.
point = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {VERB("señalar")} {LEAN(OBJ($thing))} con {$tool}.
point-2 = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {VERB("señalar")} {LEAN(OBJ($thing))}.
knock = {$actor} {-dar} unos golpes en {$thing} y nadie {-responde}.
knock-person = {NOM($thing)} no {-se} {-dejar} dar golpecitos.
ring = {NOM($actor)} no {-lograr} hacer sonar {OBJ($thing)}.
blow = {$actor} {-soplar} sobre {$thing}, sin resultado.
play = {NOM($thing)} no {-ser} para jugar.
wind = No se {-puede} enrollar {OBJ($thing)} ni dar{VERB("le", $thing)} cuerda.
fold = No {-hace} falta doblar {OBJ($thing)}.
unfold = {NOM($thing)} no {-se} {-poder} desplegar.
inflate = {NOM($thing)} no {-se} {-poder} inflar.
deflate = {NOM($thing)} no {-se} {-poder} desinflar.
type_on = No se {-puede} teclear nada en {$thing}.
type = {NOM($actor)} no {-tener} a mano nada donde teclear eso.

## Fastening

tie = Atar{VERB("me", $thing)} {LEAN(OBJ($thing))} a {$target} no serviría de nada.
tie-2 = Atar{VERB("me", $thing)} {LEAN(OBJ($thing))} no serviría de nada.
untie = {NOM($thing)} no {-estar} {AGREE("atado", $thing)} a nada.
attach = {NOM($thing)} no {-se} {-poder} fijar a {$target}.
detach = {NOM($thing)} no {-se} {-poder} separar de nada.
fasten = {NOM($thing)} no {-tener} nada que abrochar.
unfasten = {NOM($thing)} no {-tener} nada que desabrochar.
plug = {NOM($thing)} no {-se} {-poder} enchufar.
unplug = {NOM($thing)} no {-estar} {AGREE("enchufado", $thing)}.
screw = {NOM($thing)} no {-tener} nada que atornillar.
unscrew = {NOM($thing)} no {-tener} nada que desatornillar.
repair = {NOM($actor)} no {-ver} nada que arreglar en {$thing}.
dismantle = {$thing} {-estar} mejor de una pieza.

## Chores

fill = {NOM($thing)} no {-se} {-poder} llenar con {$source}.
fill-2 = {NOM($actor)} no {-tener} con qué llenar {OBJ($thing)}.
pour = Verter {OBJ($thing)} sobre {$target} solo lo ensuciaría todo.
pour-2 = Verter {OBJ($thing)} solo lo ensuciaría todo.
water = {$thing} {-estar} mejor {AGREE("seco", $thing)}.
dip = Sumergir{VERB("me", $thing)} {LEAN(OBJ($thing))} en {$target} no serviría de nada.
mix = {NOM($thing)} no {-se} {-poder} mezclar con {$target}.
mix-2 = No {-hace} falta remover {OBJ($thing)}.
clean = {NOM($thing)} ya {-estar} bastante {AGREE("limpio", $thing)}.
dry = No {-hace} falta secar{VERB("me", $thing)} {LEAN(OBJ($thing))}.
oil = No {-hace} falta engrasar{VERB("me", $thing)} {LEAN(OBJ($thing))}.
sharpen = No {-hace} falta afilar{VERB("me", $thing)} {LEAN(OBJ($thing))}.
cook = {NOM($thing)} no {-mejorar} con el calor.
paint = {NOM($thing)} no {-necesitar} adornos.
write = {$thing} {-estar} mejor sin marcas.
bury = No {-hay} motivo para ocultar{VERB("me", $thing)} {LEAN(OBJ($thing))}.

## The body

jump = {$actor} {-saltar} y {-caer} en el mismo sitio.
jump_over = Saltar por encima de {$thing} no serviría de nada.
climb = No se {-puede} trepar por {$thing}.
climb_down = No se {-puede} bajar por {$thing}.
cross = {NOM($thing)} no {-se} {-poder} cruzar.
ride = {NOM($thing)} no {-ir} a ninguna parte de ese modo.
swim = No se {-puede} nadar en {$thing}.
swim-2 = {NOM($actor)} no {-tener} dónde nadar.
fly = {NOM($actor)} no {-poder} volar.
hide = {NOM($thing)} no {-ser} un buen escondite.
hide-2 = {NOM($actor)} no {-ver} ningún buen escondite.
lean = {$actor} {-se} {-apoyar} un momento en {$thing}.
kneel = {$actor} {-se} {-agachar} un momento.
stretch = {$actor} {-se} {-estirar}.
dance = {$actor} {-dar} unos pasos de baile alrededor de {$person}.
dance-2 = {$actor} {-dar} unos pasos de baile.
sleep = {NOM($actor)} no {-tener} nada de sueño.
wake_up = {NOM($actor)} no {-estar} durmiendo.
breathe = {$actor} {-respirar} hondo.
yawn = {$actor} {-bostezar}.
cough = {$actor} {-toser}.
think = {$actor} {-pensar} un rato, sin dar con ninguna idea nueva.
pray = {$actor} {-rezar}, sin obtener respuesta.
sing = {$actor} {-cantar} unos compases.
whistle = {$actor} {-silbar} unas notas.
yell = {$actor} {-soltar} un grito.
cast = {NOM($actor)} no {-conocer} esa magia.
xyzzy = Esa palabra no {-tiene} ningún poder aquí.

## Manners and trade

yes = {$actor} {-decir} que sí, sin que nadie lo pregunte.
no = {$actor} {-decir} que no, sin que nadie lo pregunte.
sorry = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-pedir} perdón {DAT($person)}.
sorry-2 = {$actor} {-pedir} disculpas.
thank = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-dedicar} unas palabras amables {DAT($person)}.
goodbye = {$actor} {-se} {-despedir} de {$person}.
goodbye-2 = {$actor} {-se} {-despedir}.
call = {NOM($actor)} {$person ->
        [1] {PRONOUN(DIRECT($person))}
       *[other] {VERB("me", $person)}
    } {-llamar} {DAT($person)}.
wave = {NOM($actor)} {$person ->
        [1] {PRONOUN(DIRECT($person))}
       *[other] {VERB("me", $person)}
    } {-saludar} {DAT($person)} con la mano.
wave-2 = {$actor} {-saludar} con la mano.
nod = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-hacer} un gesto de asentimiento {DAT($person)}.
nod-2 = {$actor} {-asentir}.
shrug = {$actor} {-se} {-encoger} de hombros.
bow = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-hacer} una reverencia {DAT($person)}.
bow-2 = {$actor} {-hacer} una reverencia.
smile = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {VERB("sonreír")} {DAT($person)}.
smile-2 = {$actor} {VERB("sonreír")}.
laugh = {$actor} {-se} {VERB("reír")} de {$person}.
laugh-2 = {$actor} {-se} {VERB("reír")}.
cry = {$actor} {-se} {-dejar} llevar un momento por la tristeza.
clap = {$actor} {-aplaudir}.
curse = {$actor} {-mascullar} una grosería.
insult = Insultar{VERB("me", $person)} {LEAN(OBJ($person))} no es forma de hacer amigos.
threaten = Amenazar{VERB("me", $person)} {LEAN(OBJ($person))} no es forma de hacer amigos.
kiss = No {-es} momento de besar{VERB("me", $person)} {LEAN(OBJ($person))}.
hug = No {-es} momento de abrazar{VERB("me", $person)} {LEAN(OBJ($person))}.
pat = {NOM($actor)} {$thing ->
        [1] {PRONOUN(DIRECT($thing))}
       *[other] {VERB("me", $thing)}
    } {-acariciar} {LEAN(OBJ($thing))}.
shake_hands = {NOM($actor)} {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-estrechar} la mano {DAT($person)}.
shake_hands-lifeless = {NOM($person)} no {-tener} mano que estrechar.
wake = {NOM($person)} no {-estar} durmiendo.
feed = {NOM($person)} no {-parecer} tener hambre.
assist = {NOM($person)} no {-necesitar} ayuda por ahora.
buy = {NOM($thing)} no {-estar} en venta.
sell = Nadie {-quiere} comprar {OBJ($thing)}.
pay = {NOM($actor)} no {$person ->
        [1] {PRONOUN(INDIRECT($person))}
       *[other] {VERB("le", $person)}
    } {-deber} nada {DAT($person)}.
