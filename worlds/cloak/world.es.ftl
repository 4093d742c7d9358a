title = La capa de la oscuridad
intro = La lluvia te ha perseguido por toda la calle hasta las puertas de la ópera. Parece que esta noche no ha venido nadie más.

foyer-description = Los dorados y la felpa roja suben hasta un techo cuajado de lámparas de araña. La calle queda a tu espalda, al norte. Hay entradas al sur y al oeste.
cloakroom-description = Unas hileras de agujeros muestran dónde estuvieron los ganchos. Solo queda uno, pequeño y de latón.
bar-description = Después del vestíbulo, el bar resulta desnudo y deslucido. Alguien ha trazado un mensaje en el serrín del suelo.
cloak-description = Terciopelo negro, mojado en los hombros. Es tan negro que se bebe la luz de alrededor.
hook-description = Un gancho sencillo, atornillado a la pared.

stay-inside = {$actor} {-acabar} de entrar, y la lluvia arrecia.
keep-cloak = Este no es lugar para dejar una buena capa.
scuff = Algo se remueve bajo tus pies en la oscuridad.
message-legible = Las letras del serrín se leen con claridad. Dicen: HAS GANADO.
message-trampled = Alguien ha pisoteado todo el serrín. A duras penas se lee: HAS PERDIDO.

# The hook is the only thing here that anything can be put on.
put_on = {$actor} {-colgar} {$thing} en {$support}.
put_on-there = {NOM($thing)} ya {-estar} en {$support}.
things-on = En {$place} {-hay} {A($things)}.
nothing-on = No {-hay} nada en {$place}.
