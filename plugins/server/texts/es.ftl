## The lobby

welcome =
    Escribe una de estas órdenes:
      create NOMBRE    para crear una cuenta
      connect NOMBRE   si ya tienes una
      language CÓDIGO  para jugar en {$languages}
    La contraseña se pide después, o puede ir tras el nombre. Telnet la envía sin cifrar.
lobby-help = Escribe primero «create NOMBRE» o «connect NOMBRE».
lobby-time = Nadie ha iniciado sesión en {$minutes} minutos. Hasta pronto.
ask-password = Tu contraseña:
ask-new-password = La nueva contraseña:
ask-password-again = La misma otra vez:
passwords-differ = Las dos contraseñas no coinciden.
no-password = La contraseña no puede estar vacía.
short-password = Una contraseña de menos de {$limit} caracteres es fácil de adivinar. Escribe «contraseña» para cambiarla.
password-changed = La contraseña se ha cambiado.
password-usage = Escribe solo «contraseña», y se te pedirá.
wrong-password = El nombre o la contraseña no son correctos.
bad-name = Un nombre es una palabra de hasta {$limit} letras y cifras, de un solo alfabeto, y empieza por una letra.
split-name = En {$language} no se podría escribir ese nombre, porque se lee como varias palabras. Prueba con otra grafía.
name-taken = Ese nombre ya es de un jugador o de una palabra del juego.
no-more-accounts = Este servidor ha llegado a su límite de {$limit} cuentas.
too-many-failures = Demasiados intentos fallidos. Prueba de nuevo dentro de {$seconds} s.
too-many-newcomers = Demasiadas altas desde tu dirección. Prueba de nuevo dentro de {$seconds} s.
entering-often = Has entrado y salido muchas veces. Podrás entrar dentro de {$seconds} s como mucho.
expired = Inicia sesión de nuevo.
entered = Hola, {$name}. Escribe «ayuda» para ver las órdenes.
replaced = Te has conectado desde otro lugar, así que esta conexión termina.

## Commands

help =
    Este mundo es compartido: no se puede deshacer, guardar, cargar, reiniciar ni transcribir. Sí hay:
      di PALABRAS o 'PALABRAS      para hablar a todos los presentes
      susurra PALABRAS a NOMBRE    para hablar a una persona
      emote PALABRAS o :PALABRAS   para que te vean hacer algo
      quién                        para ver quién está conectado
      idioma CÓDIGO                para cambiar de idioma o de dialecto
      filtro NOMBRE, filtro off    para jugar con un filtro
      color on, color off          en un terminal
      contraseña                   para cambiarla
      terminar                     para irte, con lo que llevas
who = Conectados ({$count}): {$names}
languages = Tu idioma es {$language}. Escribe «idioma» y uno de estos: {$languages}
filters =
    Tus filtros: {$own}
    Escribe «filtro» y uno de estos para activarlo o desactivarlo: {$offered}
chosen = Idioma: {$language}. Filtros: {$own}
too-many-filters = Este servidor ha llegado a su límite de {$limit} combinaciones de filtros.
colour-on = El color está activado.
colour-off = El color está desactivado.

word-who = quién quien
word-language = idioma
word-filter = filtro filtros filters
word-colour = color
word-password = contraseña
word-create = crear
word-connect = conectar
word-help = ayuda ?
word-quit = desconectar
word-begin = empezar
word-resume = continuar

## Trouble

long-line = Esa línea supera el límite de {$limit} bytes, así que no se ha hecho nada.
not-utf8 = Esa línea no es UTF-8, así que no se ha hecho nada. Configura tu cliente en UTF-8.
bad-message = Ese mensaje es demasiado largo o no tiene sentido, así que no se ha hecho nada.
too-fast = Has superado el límite de {$limit} líneas por segundo, así que tus líneas tienen que esperar.
crowded = Este servidor ha llegado a su límite de conexiones. Prueba más tarde.
failed = Algo ha fallado en el servidor. Se ha avisado al anfitrión.
paused = El servidor no puede escribir en su disco, así que el juego está en pausa. Una orden sin respuesta aún no está guardada.
refused-while-paused = El servidor no puede escribir en su disco, así que eso no se ha hecho.
resumed = El servidor ya puede escribir, y el juego continúa.
closing = El servidor se está deteniendo.

## Studies

study-welcome = Escribe «empezar» para participar, o «continuar CÓDIGO» para seguir con tu partida. Se registra lo que escribes.
study-code = Si se pierde la conexión, escribe «resume {$code}» para seguir.
study-unknown = No hay ninguna partida con ese código.
study-full = Este estudio ya tiene todos los participantes que necesita. Gracias.
study-over = Tu partida ha terminado. Gracias. Tu código es {$code}

## The web page

page-name = Nombre
page-password = Contraseña
page-connect = Iniciar sesión
page-create = Crear una cuenta
page-begin = Empezar
page-recorded = Se registra lo que escribes.
page-command = Orden
page-send = Enviar
page-transcript = Transcripción
page-answers = Respuestas
page-language = Idioma
page-map = Mapa
page-here = Estás aquí
page-unexplored = sin explorar
page-leave = Salir
page-again = Volver a conectar
page-reconnecting = Se ha perdido la conexión. Reconectando…
page-unanswered = Esta línea no tuvo respuesta, y quizá no se haya hecho.
page-too-long = Esa línea es demasiado larga.
page-hint = Pulsa un nombre para examinarlo, o para añadirlo a lo que has escrito.
