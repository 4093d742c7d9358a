shared_join-arrive = {A(NOM($actor))} entra en el juego.
shared_leave = {NOM($actor)} sale del juego.
shared_emote = Los demás ven tu nombre y: {$words}
shared_emote-others = {NOM($actor)} {$words}
shared_free_will = Nadie puede dar órdenes a otro jugador.
game-over = La partida ha terminado. Aún se puede hablar con los demás, hasta que el anfitrión empiece otra.
