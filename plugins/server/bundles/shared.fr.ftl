shared_join-arrive = {A(NOM($actor))} entre dans le jeu.
shared_leave = {NOM($actor)} quitte le jeu.
shared_emote = Les autres voient ton nom, puis : {$words}
shared_emote-others = {NOM($actor)} {$words}
shared_free_will = Personne ne peut donner d'ordres à un autre joueur.
game-over = La partie est terminée. Tu peux encore parler aux autres, jusqu'à ce que l'hôte en lance une nouvelle.
