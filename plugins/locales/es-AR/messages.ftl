empty-line = Escribí una orden, como «mirar» o «ayuda».
won = Ganaste, con {$score} {$score ->
        [one] punto
       *[other] puntos
    } en {$turns} {$turns ->
        [one] turno
       *[other] turnos
    }.
lost = Perdiste, con {$score} {$score ->
        [one] punto
       *[other] puntos
    } en {$turns} {$turns ->
        [one] turno
       *[other] turnos
    }.
undone = Se deshizo el último turno.
take = {$actor} {-agarrar} {OBJ($thing)}.
throw-2 = {$actor} {-tirar} {OBJ($thing)} al piso.
switch_on = {$actor} {-prender} {OBJ($thing)}.
switch_on-already = {NOM($thing)} ya {-estar} {AGREE("prendido", $thing)}.
examine-device = {$thing} {-estar} {AGREE("prendido", $thing)}.
quit = Chau.
help = Decí qué hacer, con palabras sencillas: «mirá», «examiná la puerta», «agarrá la lámpara y andá al norte», «meté todo menos la llave en la caja», «preguntale a Bob por el libro», «Alice y Bob, bajen». Para abreviar están «m» (mirar), «x» (examinar), «i» (inventario), «z» (esperar) y «n», «s», «e», «o» y demás direcciones. «Ir a» lleva de vuelta a cualquier lugar ya visitado.

    Sobre el juego en sí: «deshacer», «repetir», «ups» y la palabra correcta, «puntos», «guardar» y «cargar» (con nombre, «guardar como…» y «cargar partida…»), «transcripción», «reiniciar» y «terminar».
