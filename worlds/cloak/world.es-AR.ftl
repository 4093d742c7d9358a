intro = La lluvia te persiguió por toda la calle hasta las puertas de la ópera. Parece que esta noche no vino nadie más.
bar-description = Después del vestíbulo, el bar resulta desnudo y deslucido. Alguien trazó un mensaje en el aserrín del piso.
message-legible = Las letras del aserrín se leen con claridad. Dicen: GANASTE.
message-trampled = Alguien pisoteó todo el aserrín. A duras penas se lee: PERDISTE.
